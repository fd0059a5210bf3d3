"""The game that a hand's first line names, and the cards that it is played with."""

import re
from functools import lru_cache

from ...poker.games import GAMES
from .history import NotAudited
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


def game_in(first_line: str, text: str) -> str:
    """The game, which the first line has between the hand's number and its date."""
    name = last_game(DATE.split(first_line.partition(":")[2])[0])
    has_lows = "; LO: " in text or "\nNo low hand qualified" in text
    if has_lows and not GAMES[name].high_low:
        raise NotAudited("it has low hands, but its first line names no high-low game")
    return name
