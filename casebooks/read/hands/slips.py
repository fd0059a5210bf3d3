"""What a hand could well give by mistake. Its author must say what is meant."""

from collections.abc import Iterator

from ...common import Record
from ...common.errors import FieldError, Member
from ..fields.stakes import chips_left
from .level import level_of
from .seats import ANY_RANK
from .stored import is_row


def small_big_blind_ante(case: Record) -> Iterator[FieldError]:
    level = level_of(case)
    if 0 < level.big_blind_ante < level.small_blind:
        cause = "it is less than the small blind, like an ante that each player pays"
        remedy = (
            "if each did, move it to `ante`; if the big blind alone paid it, move it "
            "to `dead`, on a row for the big blind"
        )
        yield FieldError(cause, remedy, "big_blind_ante")


def is_short(seat: Record, largest: int) -> bool:
    return not seat.get("folded") and seat.get("contributed", 0) < largest


def short_calls(case: Record, largest: int) -> Iterator[FieldError]:
    """In a report, a call is often typed without the blind or an earlier bet."""
    for position, seat in enumerate(case["seats"]):
        if is_row(seat) and "stack" not in seat and is_short(seat, largest):
            cause = "it is less than the largest bet, but this player is still in"
            remedy = (
                'write call if they called, "all in for" before it if it was all that '
                "they had, or yes under `folded`"
            )
            yield FieldError(cause, remedy, "contributed", Member("seats", position))


def why_all_must_show(case: Record, shown: list[Record], largest: int) -> str:
    """An empty cell is a muck only in a case that gives just its winners' hands."""
    if any(str(seat["seat"]) not in case["expected"]["totals"] for seat in shown):
        return "a losing hand is given"
    ranks = sorted(seat["rank"] for seat in shown if "rank" in seat)
    if any(rank > place for place, rank in enumerate(ranks, 1)):
        return "a better rank than one that is given is missing"
    live = [seat for seat in case["seats"] if not seat.get("folded")]
    is_all_in = any(chips_left(one) == 0 or is_short(one, largest) for one in live)
    if is_all_in and any("hole" in seat for seat in shown):
        return "cards are shown after an all-in"
    return ""


def forgotten_hands(case: Record, largest: int) -> Iterator[FieldError]:
    pots = [pot for pot in case["expected"]["pots"] if len(pot["eligible"]) > 1]
    contenders = {number for pot in pots for number in pot["eligible"]}
    shown = [seat for seat in case["seats"] if seat.keys() & ANY_RANK]
    for position, seat in enumerate(case["seats"]):
        if seat["seat"] not in contenders or seat in shown or seat.get("mucked"):
            continue
        why = why_all_must_show(case, shown, largest)
        if is_row(seat) and chips_left(seat) == 0:
            why = "they are all-in"
        if why:
            field = "hole" if any("hole" in other for other in shown) else "rank"
            cause = f"it is empty, so this player would lose, though {why}"
            remedy = "fill it in, or write mucked"
            yield FieldError(cause, remedy, field, Member("seats", position))


def likely_slips(case: Record) -> Iterator[FieldError]:
    if case.get("from_history"):
        return  # Nobody typed it.
    largest = max(seat.get("contributed", 0) for seat in case["seats"])
    yield from small_big_blind_ante(case)
    yield from short_calls(case, largest)
    yield from forgotten_hands(case, largest)
