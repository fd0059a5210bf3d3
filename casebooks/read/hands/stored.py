"""A live hand keeps what was typed, and is worked out from that when it is read again.

Each seat that had a row has `typed`. So no ante is ever added to a sum that holds it.
"""

from ...common import Record
from ...common.errors import FieldError
from ..fields.stakes import AllInFor

TYPED = ["stack", "contributed", "dead"]
WORKED_OUT = {*TYPED, "bet", "typed"}


def keep_typed(seat: Record) -> None:
    seat["typed"] = {
        field: str(seat[field]) if isinstance(seat[field], AllInFor) else seat[field]
        for field in TYPED
        if field in seat
    }


def is_row(seat: object) -> bool:
    return isinstance(seat, dict) and isinstance(seat.get("typed"), dict)


def is_worked_out(raw: Record) -> bool:
    seats = raw.get("seats")
    return isinstance(seats, list) and any(map(is_row, seats))


def has_no_row(case: Record, seat: Record) -> bool:
    """Whether a seat of a plain case was added, to hold a blind, ante or pot so far."""
    return is_worked_out(case) and not is_row(seat)


def is_nobodys(case: Record, seat: Record) -> bool:
    """The same, if it has no position either, so that words cannot name it."""
    return has_no_row(case, seat) and "position" not in seat


def row_as_typed(seat: Record) -> Record:
    ours = WORKED_OUT | {"seat"} if "position" in seat else WORKED_OUT
    return {**{key: seat[key] for key in seat if key not in ours}, **seat["typed"]}


def as_typed(stored: Record) -> Record:
    """A stored live hand, without what was worked out for it."""
    case = stored | {"seats": list(map(row_as_typed, filter(is_row, stored["seats"])))}
    if "position" in case["seats"][0]:
        case.pop("button", None)
    return case


def worked_out_in(case: Record) -> list[object]:
    """The button, each row's number and sums, and the whole of each added seat."""
    found = [case.get("button")]
    for seat in case["seats"]:
        fields = ["seat", "bet", *TYPED]
        found.append([seat.get(field) for field in fields] if is_row(seat) else seat)
    return found


def check_unedited(stored: Record, case: Record) -> None:
    """Refuse a stored hand in which an edit would be lost without a word."""
    if worked_out_in(stored) != worked_out_in(case):
        cause = "they are not what the blinds, the antes and each seat's `typed` give"
        remedy = "correct the sheet or case that this came from, and settle that again"
        raise FieldError(cause, remedy, "seats")
