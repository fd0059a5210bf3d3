"""The game that a hand's first line names, and the cards that it is played with."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..pots.hand import GAMES, Game
from .evaluator import Five, any_five, two_and_three
from .history import History, NotAudited
from .spellings import HIGH_LOW

NAMED_GAME = re.compile(
    rf"""
    \b (?: (?P<holdem> hold['’ ]?em | nlhe? )
         | (?P<omaha> omaha | courchevel | plo[456]? )
         | (?P<stud> stud )
         | (?P<razz> razz )
         | (?P<other> draw | lowball | badugi | fusion | pineapple | drawmaha ) )
    (?! [a-z] )
    (?P<high_low> [ /-]? \(? (?: {HIGH_LOW} ) )?
    """,
    re.VERBOSE | re.IGNORECASE,
)
SHORT_DECK = re.compile(r"short ?deck|(?<![$€£.\d])6\+ ?hold", re.IGNORECASE)
DATE = re.compile(r" [0-9]{4}/[0-9]{1,2}/")


class Deal(NamedTuple):
    """The cards of a game at the showdown."""

    held: tuple[int, ...]  # How many a player may have.
    board: int
    hands: Callable[[list[str], list[str]], Iterator[Five]]


HOLDEM = Deal(held=(2,), board=5, hands=any_five)
OMAHA = Deal(held=(4, 5, 6), board=5, hands=two_and_three)
STUD = Deal(held=(7,), board=0, hands=any_five)
STUD_WITH_SHARED_CARD = Deal(held=(6,), board=1, hands=any_five)  # The deck ran out.


def deal_of(game: Game, history: History) -> Deal:
    if game.stud:
        return STUD_WITH_SHARED_CARD if history.boards else STUD
    return HOLDEM if game is GAMES["holdem"] else OMAHA


@lru_cache
def last_game(heading: str) -> str:
    """The name of a tournament, or of a mix of games, may come before the game."""
    game = ""
    for match in NAMED_GAME.finditer(heading):
        game = next(name for name, text in match.groupdict().items() if text)
        if match["high_low"]:
            game += "8"
    if game not in GAMES or SHORT_DECK.search(heading):
        raise NotAudited("we do not rank its game")
    return game


def game_in(lines: list[str]) -> str:
    """The game, which the first line has between the hand's number and its date."""
    name = last_game(DATE.split(lines[0].partition(":")[2])[0])
    text = "\n".join(lines)
    has_lows = "; LO: " in text or "\nNo low hand qualified" in text
    if has_lows and not GAMES[name].high_low:
        raise NotAudited("it has low hands, but its first line names no high-low game")
    return name
