"""The hand-for-hand rules: who finishes where, and what the clock shows.

tiers   the busts' names from best to worst, with ties together   [["A"], ["B", "C"]]
basis   the finding that settles a case, or its source's boundary  "tables-tie"
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from ..common.amounts import Amount
from ..common.rule_books import BustRules

Tiers = list[list[str]]

USUAL_SECONDS = 120


class Bust(NamedTuple):
    name: str
    table: int | str
    chips: int | None = None  # At the start of the hand.
    ante: int | None = None


class Bubble(NamedTuple):
    remaining: int  # Also the worst of the places that the busts take.
    paid: int
    prizes: Mapping[str, Amount] | None  # By place.
    announcement_hand: bool | None
    big_blind_ante: bool | None
    busts: Sequence[Bust]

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


class Clock(NamedTuple):
    level: int
    seconds_left: int
    level_seconds: int
    hands: int
    seconds_per_hand: int | None

    def after_each_hand(self, step: int) -> Iterator[tuple[int, int]]:
        """The level and the seconds left in it. At zero the next level starts."""
        level, left = self.level, self.seconds_left
        for _ in range(self.hands):
            left -= step
            if left <= 0:
                levels_ended = -left // self.level_seconds + 1
                level += levels_ended
                left += levels_ended * self.level_seconds
            yield level, left


@dataclass
class StackNeeded(Exception):
    bust: Bust


class Placing(NamedTuple):
    basis: str
    topics: list[str]  # The clauses to cite.
    tiers: Tiers = []  # Empty where the source is silent.
    by_table: dict[int | str, Tiers] = {}  # Then: each table's order, if it is certain.


def by_stack(busts: Sequence[Bust], after_ante: bool) -> Tiers:
    """Some busts, from the largest starting stack down."""
    if len(busts) == 1:
        return all_tied(busts)

    def stack(bust: Bust) -> int:
        if bust.chips is None:
            raise StackNeeded(bust)
        return bust.chips - (bust.ante or 0) if after_ante else bust.chips

    stacks = {bust.name: stack(bust) for bust in busts}
    ranked = sorted(stacks, key=lambda name: -stacks[name])
    return [sorted(tier) for _, tier in groupby(ranked, stacks.get)]


def all_tied(busts: Sequence[Bust]) -> Tiers:
    return [sorted(bust.name for bust in busts)]


def place_by_table(busts: Sequence[Bust], order: str, announced: bool) -> Placing:
    """The placing under a book that ranks by stack only at one table."""
    after_ante = order == "after-ante"
    seated: dict[int | str, list[Bust]] = {}
    for bust in busts:
        seated.setdefault(bust.table, []).append(bust)
    topics = ["order", "announcement"] if announced else ["order"]
    if len(seated) == len(busts) and not after_ante:  # No two sit together.
        return Placing("tables-tie", topics, all_tied(busts))
    if announced and len(seated) > 1:
        return Placing("share-or-order", topics)

    tables = sorted(seated, key=str)
    by_table = {table: by_stack(seated[table], after_ante) for table in tables}
    first_table = by_table[busts[0].table]
    if len(first_table) == len(busts):  # All sit together, and no two stacks are equal.
        return Placing(order, topics, first_table)
    if announced:
        return Placing("share-or-order", topics)
    if len(by_table) == 1:
        return Placing("equal-stacks", topics, by_table=by_table)
    basis = "across-tables" if after_ante else "mixed"
    return Placing(basis, topics, by_table=by_table)


def place(bubble: Bubble, rules: BustRules) -> Placing:
    """How a rule book ranks a bubble's busts."""
    order, busts = rules.order, bubble.busts
    in_the_money = bubble.remaining <= bubble.paid
    reaches_money = bubble.best_place() <= bubble.paid < bubble.remaining
    announced = bool(bubble.announcement_hand) and reaches_money
    if len(busts) == 1:
        return Placing("lone", ["section"], all_tied(busts))
    if order == "field":
        return Placing("field", ["order"], by_stack(busts, after_ante=False))
    if order == "table":
        return place_by_table(busts, order, announced)
    if announced:
        return Placing("announcement", ["announcement"], all_tied(busts))
    if order == "nowhere":
        return Placing("no-ranking", ["section"])
    if in_the_money and bubble.big_blind_ante:
        return place_by_table(busts, order, announced)
    return Placing("ante-rule-only", ["order"])
