"""Who an action is about: names, positions, "3 others" or "the rest"."""

import re
from functools import lru_cache
from typing import NamedTuple

from ...common.errors import FieldError, quoted
from ...common.grammar import CARDINALS
from ...poker.positions import POSITIONS
from ..fields.choices import squashed
from ..fields.positions import position_in


class Named(NamedTuple):
    name: str = ""
    position: str = ""
    is_out_of_blinds: bool = False  # For a position that is none of ours.


class Others(NamedTuple):
    """Players whom the report only counts."""

    how_many: int


class TheRest(NamedTuple):
    """Those who have yet to answer."""

    how_many: int | None = None


Mention = Named | Others | TheRest

BLINDS = (Named(position="SB"), Named(position="BB"))
GROUPS: dict[str, tuple[Mention, ...]] = {
    **dict.fromkeys(["the blinds", "both blinds", "blinds"], BLINDS),
    **dict.fromkeys(["the rest", "rest", "the others", "all"], (TheRest(),)),
    **dict.fromkeys(["everyone", "everyone else"], (TheRest(),)),
    **dict.fromkeys(["everybody", "everybody else"], (TheRest(),)),
    **dict.fromkeys(["both", "both players"], (TheRest(how_many=2),)),
}
COUNTS = {word: count for count, word in CARDINALS.items()}
COUNTS |= {str(count): count for count in CARDINALS}
OTHERS = re.compile(r"(\S+) (?:others?|other players?)")
WITH_BRACKETS = re.compile(r"([^()]*?) ?\(([^()]*)\)")
AND = re.compile(r"(?i) (?:and|&) ")
ADDS_NOTHING = re.compile(r"(?i) (all|both|each|also|then)$")
IN_NO_BLIND = re.compile(  # What brackets may hold beside our own positions.
    r"(in)?((early|late)position|ep|lp|(utg|underthegun|mp)(plus)?\d)"
)
# Words that stand for someone else, or for nobody. To come twice makes them no name.
STAND_INS = frozenset(
    """
    he she they it him his her them their who the another other others
    someone somebody anyone anybody everyone everybody noone
    no not nobody none doesn't didn't action opponent player's players blind blinds
    """.split()
)
HOW_TO_NAME = (
    'write a name, with any position in brackets, as in "Ana (BB)"; or a position, '
    '"2 others" or "the rest"'
)


def is_name(text: str) -> bool:
    """Whether words look like a name. `names.py` asks the hand for more proof."""
    words = text.split()
    if not 1 <= len(words) <= 5 or re.search("[():]", text) or position_in(text):
        return False
    first, *later = words
    if first.lower() in COUNTS or STAND_INS.intersection([first.lower(), *later]):
        return False
    if not later:
        return any(map(str.isalpha, first))
    has_position = not POSITIONS.keys().isdisjoint(words)
    is_article = first in ("a", "an") and later[0].islower()
    is_phrase = first[0].isupper() and later[-1].islower()  # "Ana quickly"
    return not (has_position or is_article or is_phrase)


@lru_cache(maxsize=4096)
def one_player(text: str) -> Named:
    if position := position_in(text):
        return Named(position=position)
    bracketed = WITH_BRACKETS.fullmatch(text)
    name, place = bracketed.groups() if bracketed else (text, None)
    if not is_name(name):
        cause = f"{quoted(name)} is not a player's name, or holds a word we do not know"
        raise FieldError(cause, HOW_TO_NAME)
    if place is None:
        return Named(name)
    if position := position_in(place):
        return Named(name, position)
    if not IN_NO_BLIND.fullmatch(squashed(place)):
        remedy = (
            "write one such as SB, BB, CO or early position, or leave the brackets "
            "out. Chips go on a Stacks line, cards on a Cards line, and a straddle is "
            '"Ana straddles 10"'
        )
        raise FieldError(f"{quoted(place)} is not a position", remedy)
    return Named(name, is_out_of_blinds=True)


def one_mention(text: str) -> tuple[Mention, ...]:
    if group := GROUPS.get(text.lower()):
        return group
    others = OTHERS.fullmatch(text.lower())
    if others and others[1] in COUNTS:
        return (Others(COUNTS[others[1]]),)
    return (one_player(text),)


@lru_cache(maxsize=4096)
def mentions_in(text: str) -> tuple[Mention, ...]:
    """Ana (CO) and 2 others"""
    parts = AND.split(ADDS_NOTHING.sub("", text))
    return tuple(mention for part in parts for mention in one_mention(part))
