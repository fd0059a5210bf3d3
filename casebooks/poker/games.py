"""The games that we settle."""

from typing import NamedTuple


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
