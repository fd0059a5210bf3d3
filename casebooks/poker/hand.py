"""The games, and a validated hand. Its amounts are whole numbers of grains.

grain   the last decimal place of a hand's amounts   1 chip, or 0.01 if the unit is 0.25
stake   what a seat put in, without dead money       500
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..common import Record
from ..common.amounts import Amount, shifted
from ..common.errors import FieldError, Member
from ..common.limits import MAX_SEAT_NUMBER
from ..common.rule_books import PotRules

BySeat = dict[int, int]

RANK_FIELDS = [("rank", "low_rank"), ("rank_2", "low_rank_2"), ("rank_3", "low_rank_3")]
BOARD_FIELDS = ["board", "board_2", "board_3"]


class Game(NamedTuple):
    name: str
    has_board: bool = False
    stud: bool = False  # Cards place an odd unit, not the button.
    high_low: bool = False
    low_only: bool = False

    def is_low(self, half: str) -> bool:
        """Whether low hands win this half of a pot."""
        return half == "low" or self.low_only


GAMES = {
    "holdem": Game("Hold'em", has_board=True),
    "omaha": Game("Omaha", has_board=True),
    "omaha8": Game("Omaha high-low", has_board=True, high_low=True),
    "draw": Game("Draw"),
    "stud": Game("Stud", stud=True),
    "razz": Game("Razz", stud=True, low_only=True),
    "stud8": Game("Stud high-low", stud=True, high_low=True),
}


def gives_pots(case: Record) -> bool:
    """Whether a case gives its pots outright, in place of the bets."""
    return "pots" in case or "pot" in case


def has_button(case: Record) -> bool:
    return "button" in case and not GAMES[case["game"]].stud


class Ranks(NamedTuple):
    """The showdown on one board. 1 is best."""

    high: BySeat
    low: BySeat


class Pot(NamedTuple):
    amount: int
    eligible: list[int]


@dataclass
class Hand:
    rules: PotRules
    game: Game
    unit: int
    decimals: int  # The decimal place of a grain.
    button: int  # 0 in stud games, and where the case gives none.
    boards: list[Ranks]  # One for each board. A game with no board has one too.
    stakes: BySeat = field(default_factory=dict)  # In the order of the case's seats.
    dead: int = 0
    live: list[int] = field(default_factory=list)
    rake: list[int] = field(default_factory=list)  # For each pot, if any is taken.
    cards: dict[int, dict[str, list[str]]] = field(default_factory=dict)  # Seat, field.
    holders: dict[str, int] = field(default_factory=dict)  # The seat with each card.
    given_pots: list[Pot] = field(default_factory=list)  # In place of stakes.

    def clockwise(self, seat: int) -> int:
        """A key that sorts seats from the first after the button to the button."""
        return (seat - self.button - 1) % MAX_SEAT_NUMBER

    def amount(self, grains: int) -> Amount:
        """Grains as the amount that people write."""
        return shifted(grains, self.decimals) if self.decimals else grains

    def fault(self, cause: str, remedy: str, field: str, seat: int) -> FieldError:
        """A fault in one seat's field."""
        position = list(self.stakes).index(seat)
        return FieldError(cause, remedy, field, Member("seats", position))
