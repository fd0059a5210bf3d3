"""A hand held against what was paid, and what else could explain a gap."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from ...common.amounts import grouped
from ...poker.pots import Split, pay
from ..hands.check_pots import checked_settlement
from ..notes import DOUBTS
from .history import as_amount
from .played import Played

USUAL_UNITS = sorted(
    as_amount(cents * 10**power) for cents, power in product([5, 10, 25], range(7))
)


class Caveat(NamedTuple):
    doubt: str
    text: str


class Payout(NamedTuple):
    splits: list[Split]
    off_by: dict[int, Fraction]  # By seat, in cents: received, less what was due.


def is_plainly_right(played: Played) -> bool:
    """Whether all but one seat folded, and it took the pot. Most hands end so."""
    stakes, (winner, *others) = played.stakes, played.stakes.live
    uncalled = stakes.contributed[winner] - stakes.called
    if others or uncalled < 0:
        return False
    pot = stakes.total() - uncalled - sum(played.rake)
    return 0 < pot == played.received[winner] == sum(played.received.values())


def payout_of(played: Played, profile: str) -> Payout:
    """As much of the answer as a verdict needs."""
    if is_plainly_right(played):
        return Payout(splits=[], off_by={})
    hand = played.hand(profile)
    splits = checked_settlement(hand).splits
    due = pay(splits, hand.unit)
    grains = 10**hand.decimals  # In a chip or dollar.
    off_by = {}
    for seat, cents in played.received.items():
        if gap := cents * grains - 100 * due.get(seat, 0):
            off_by[seat] = Fraction(gap, grains)
    return Payout(splits, off_by)


def could_be_rake(played: Played, payout: Payout) -> bool:
    """Whether the winners are off only by how they share the rake."""
    winners = {seat for split in payout.splits for seat in split.winners}
    is_moved = payout.off_by.keys() <= winners and not sum(payout.off_by.values())
    return is_moved and max(payout.off_by.values()) <= sum(played.rake)


def caveats(played: Played, profile: str) -> Iterator[Caveat]:
    """What could explain a difference with no fault of the site's."""
    payout = payout_of(played, profile)
    if not payout.off_by:
        return
    if could_be_rake(played, payout):
        yield Caveat("rake", DOUBTS["rake"])
    for unit in USUAL_UNITS:
        is_possible = unit > played.unit and played.is_in_units(unit)
        if is_possible and not payout_of(played._replace(unit=unit), profile).off_by:
            yield Caveat("unit", DOUBTS["unit"].format(unit=grouped(unit)))
            return
