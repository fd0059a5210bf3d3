"""Settling a told hand, unless an odd chip depends on something that it leaves out."""

from collections.abc import Iterator
from itertools import chain, product

from ...common.errors import FieldError
from ...common.grammar import listed
from ...poker.assumptions import left_among_boards
from ...poker.positions import NUMBERS
from ...poker.pots import Settlement
from ..case import Case, Seat
from ..hands.check_pots import checked_settlement
from .betting import SEAT_OF_THE_POT


def leaves_something_over(case: Case, settled: Settlement) -> bool:
    halves = [split.amount for split in settled.splits if split.half != "whole"]
    is_uneven = halves[::2] != halves[1::2] or left_among_boards(case.hand, settled)
    return bool(is_uneven) or any(split.odd_to for split in settled.splits)


def may_be_heads_up(case: Case) -> bool:
    seats = [seat for seat in case.seats if seat.seat != SEAT_OF_THE_POT]
    in_blinds = {seat.position for seat in seats} <= {"SB", "BB", None}
    is_unknown = not case.setting.players and not case.told.out_of_blinds
    return len(seats) == 2 and in_blinds and is_unknown


def is_known_to_lead(case: Case, first: Seat, later: Seat) -> bool:
    """Whether the report shows that one seat comes before another, from the button."""
    if first.position == "SB" or later.position == "BTN":
        return True
    if first.position != "BB" or later.position:
        return bool(first.position and later.position)
    has_small_blind = any(seat.position == "SB" for seat in case.seats)
    return (
        has_small_blind
        or case.setting.players == 2
        or later.seat in case.told.out_of_blinds
    )


def rivals(case: Case, settled: Settlement) -> Iterator[tuple[Seat, Seat]]:
    """Each seat that takes an odd chip, with each that ties with it and takes none."""
    for split in settled.splits:
        if split.odd_to:
            seats = {seat.seat: seat for seat in case.seats}
            tied, count = [seats[n] for n in split.winners], len(split.odd_to)
            yield from product(tied[:count], tied[count:])


def called(*seats: Seat) -> str:
    return listed(one.name or one.position or "another player" for one in seats)


def ask_for_positions(seats: list[Seat]) -> FieldError:
    cause = f"{called(*seats)} tie, and their positions decide who takes an odd chip"
    return FieldError(cause, 'give each a position, from SB to BTN, as in "Ana (CO)"')


def check_order(case: Case, settled: Settlement) -> None:
    pairs = list(rivals(case, settled))
    unknown = [pair for pair in pairs if not is_known_to_lead(case, *pair)]
    if unknown:
        raise ask_for_positions([one for one in case.seats if one in chain(*unknown)])
    if any(taker.position == "SB" for taker, _ in pairs) and may_be_heads_up(case):
        cause = "heads-up, the odd chip of this tie would go to the other player"
        raise FieldError(cause, 'add a "Players:" line with the number dealt in')


def settled_without_a_guess(case: Case) -> Settlement:
    settled = checked_settlement(case.hand._replace(button=NUMBERS["BTN"]))
    if case.told.inferred_unit and leaves_something_over(case, settled):
        cause = "the split of a pot depends on the smallest chip"
        remedy = 'add a "Smallest chip:" line with the smallest that was in play'
        raise FieldError(cause, remedy)
    check_order(case, settled)
    return settled
