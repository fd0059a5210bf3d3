"""A validated placing case: the players who bust on one hand, and the places paid."""

from fractions import Fraction
from typing import NamedTuple

from ..common import Record
from ..common.amounts import Amount
from ..common.rule_books import BUST_RULES, BustRules


class Bust(NamedTuple):
    name: str
    table: int | str
    chips: int | None = None  # At the start of the hand.
    ante: int = 0


class Bubble(NamedTuple):
    rules: BustRules
    busts: list[Bust]
    remaining: int  # Also the worst of the places that the busts take.
    paid: int
    prizes: dict[str, Amount] | None  # By place.
    announcement_hand: bool
    big_blind_ante: bool

    def best_place(self) -> int:
        return self.remaining - len(self.busts) + 1

    def paid_places(self) -> range:
        """The places in play that are paid."""
        return range(self.best_place(), min(self.remaining, self.paid) + 1)

    def prizes_due(self, best: int, worst: int) -> Fraction:
        """The prizes of a run of places."""
        prizes = self.prizes or {}
        due = [prizes.get(str(place), 0) for place in range(best, worst + 1)]
        return sum(map(Fraction, due), Fraction())


def bubble_of(case: Record) -> Bubble:
    """The bubble that a placing case in plain form describes."""
    return Bubble(
        rules=BUST_RULES[case["profile"]],
        busts=[Bust(**bust) for bust in case["busts"]],
        remaining=case["remaining"],
        paid=case["paid"],
        prizes=case.get("prizes"),
        announcement_hand=case.get("announcement_hand", False),
        big_blind_ante=case.get("big_blind_ante", False),
    )
