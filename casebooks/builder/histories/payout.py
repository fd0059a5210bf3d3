"""A history's case held against what was paid, and what else could explain a gap."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ...common import Record
from ...common.amounts import Amount, difference, grouped, total
from ...common.errors import FieldError
from ..pots import rules
from ..pots.fields import read_hand
from .history import as_amount

BYSTANDER = {"seat", "name", "folded"}  # The fields of a seat that put in nothing.
USUAL_UNITS = sorted(
    as_amount(cents * 10**power) for cents, power in product([5, 10, 25], range(7))
)
RAKE_BY_WINNER = (
    "The history does not show each winner's rake. If they were raked at different "
    "rates, that could explain the difference."
)


class Payout(NamedTuple):
    splits: list[rules.Split]
    off_by: dict[int, Amount]  # By seat: what was received, less what was due.


def payout_of(raw: Record) -> Payout:
    """As much of the answer as a verdict needs, in half the time of the whole."""
    seats = [seat for seat in raw["seats"] if seat.keys() != BYSTANDER]
    _, hand = read_hand(raw | {"seats": seats} if len(seats) > 1 else raw)
    splits = rules.settle(hand).splits
    due = rules.pay(splits, hand.unit)
    off_by = {
        seat["seat"]: difference(seat.get("received", 0), owed)
        for seat in seats
        if seat.get("received", 0) != (owed := hand.amount(due.get(seat["seat"], 0)))
    }
    return Payout(splits, off_by)


def could_be_rake(raw: Record, payout: Payout) -> bool:
    """Whether winners who share a pot are off only by how they share the rake."""
    rake = raw.get("rake", 0)
    taken = total(rake if isinstance(rake, list) else [rake])
    winners = {seat for split in payout.splits for seat in split.winners}
    off_by = list(payout.off_by.values())
    is_moved = payout.off_by.keys() <= winners and not total(off_by)
    return is_moved and max(off_by) <= taken


def agrees_in(unit: Amount, raw: Record) -> bool:
    try:
        return not payout_of(raw | {"unit": unit}).off_by
    except FieldError:  # Some amount is no multiple of this unit.
        return False


def caveats(raw: Record) -> Iterator[str]:
    """What could explain a difference with no fault of the site's."""
    payout = payout_of(raw)
    if not payout.off_by:
        return
    if could_be_rake(raw, payout):
        yield RAKE_BY_WINNER
    for unit in USUAL_UNITS:
        if unit > raw["unit"] and agrees_in(unit, raw):
            yield f"The payout would agree with a larger unit, {grouped(unit)}."
            return
