"""How a sentence mentions a hand-for-hand case's players, places and prizes."""

from decimal import Decimal
from fractions import Fraction
from itertools import groupby

from ...answer.bust_record import BustCaseRecord, BustExpected, PlayerRecord
from ...answer.bust_rows import before_sharing
from ...common.amounts import to_the_cent
from ...common.grammar import ORDINALS, ordinal, with_article
from ...poker.places import Tiers
from ..pens import PLAIN, AnyCase, Cited, Pen, money_of


def tiers_of(players: dict[str, PlayerRecord]) -> Tiers:
    """The names from best to worst, with ties together."""
    return [list(names) for _, names in groupby(players, key=players.get)]


def prize_of(case: AnyCase, prize: str) -> str:
    """$15,000 for "15000", and $833.33 for "2500/3"."""
    amount = to_the_cent(Fraction(prize)) if "/" in prize else Decimal(prize)
    return money_of(case, amount)


def share_of(case: BustCaseRecord, prize: str, ways: int) -> str:
    """The same, but "2500/3" among three is $833.33, a third of $2,500."""
    if "/" not in prize or ways not in ORDINALS:
        return prize_of(case, prize)
    shared = prize_of(case, before_sharing(prize, ways))
    part = f"{with_article(ORDINALS[ways])} of {shared}"
    return f"{prize_of(case, prize)}, {part}"


class BustWords(Cited):
    case: BustCaseRecord
    expected: BustExpected

    def __init__(self, case: BustCaseRecord, pen: Pen = PLAIN) -> None:
        super().__init__(case, pen)
        busts = case.get("busts", [])
        self.positions = {bust["name"]: index for index, bust in enumerate(busts)}

    def name(self, name: str) -> str:
        return self.given("busts", self.positions[name], "name")

    def prize(self, *path: str | int, ways: int = 0) -> str:
        """A prize. Told among how many it is shared, it gives a fraction in words."""
        return self.at(*path, show=lambda prize: share_of(self.case, prize, ways))

    def place(self, *path: str | int) -> str:
        return self.at(*path, show=ordinal)

    def places(self, *path: str | int) -> str:
        """50th to 51st"""
        return f"{self.place(*path, 'places', 0)} to {self.place(*path, 'places', 1)}"
