"""A stored report is worked out again from its `typed`, so no ante is added twice."""

from typing import Any

from ...common import Record
from ...common.errors import FieldError
from ..case import Case, Seat

SUMS = ["stack", "contributed", "dead", "bet"]


def is_row(seat: object) -> bool:
    return isinstance(seat, dict) and isinstance(seat.get("typed"), dict)


def is_worked_out(raw: Record) -> bool:
    seats = raw.get("seats")
    return isinstance(seats, list) and any(map(is_row, seats))


def row_as_typed(seat: Record) -> Record:
    ours = [*SUMS, "typed", "seat"] if "position" in seat else [*SUMS, "typed"]
    return {**{key: seat[key] for key in seat if key not in ours}, **seat["typed"]}


def as_typed(stored: Record) -> Record:
    """A stored live hand, without what was worked out for it."""
    case = stored | {"seats": list(map(row_as_typed, filter(is_row, stored["seats"])))}
    if "position" in case["seats"][0]:
        case.pop("button", None)
    return case


def is_unedited(stored: Any, seat: Seat) -> bool:
    """A row's number and sums must stand, and the whole of a seat that was added."""
    fields = {key: one for key, one in seat._asdict().items() if one not in (None, {})}
    if not seat.typed:
        return bool(stored == fields)
    keys = ["seat", *SUMS]
    return is_row(stored) and all(stored.get(key) == fields.get(key) for key in keys)


def check_unedited(stored: Record, case: Case) -> None:
    """Refuse a stored hand in which an edit would be lost without a word."""
    seats = stored["seats"]
    same_seats = len(seats) == len(case.seats) and all(
        map(is_unedited, seats, case.seats)
    )
    if not same_seats or stored.get("button") != case.setting.button:
        cause = "they are not what the blinds, the antes and each seat's `typed` give"
        remedy = "correct the sheet or case that this came from, and settle that again"
        raise FieldError(cause, remedy, "seats")
