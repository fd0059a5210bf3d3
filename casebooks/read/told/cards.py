"""Cards as a report gives them: with their suits, or perhaps without."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ...common.errors import FieldError, quoted
from ..fields.text import cards

SUIT = "[shdc♠♥♦♣][\ufe0e\ufe0f]?"
ALL_WITH_SUITS = re.compile(f"(?ai)((10|[2-9tjqka]){SUIT}[ ,-]*)+")
LOOSE = re.compile(f"(?ai)((10|[2-9tjqka])({SUIT}|[xo])?[ ,-]*)+(suited|off-?suit)?")
CARD = re.compile(f"(?ai)[2-9tjqka](?:{SUIT})?")
SUITEDNESS = re.compile("(?ai)(?<=[2-9tjqka]{2})s$|suited$|off-?suit$")  # AKs
MAX_CARDS_TEXT = 99


class Shown(NamedTuple):
    text: str  # As "Ks Th" if every card has its suit, and else as it was typed.
    has_suits: bool

    def each(self) -> list[str]:
        """Each card, such as "Ks"; or just its rank, if it has no suit."""
        if self.has_suits:
            return self.text.split()
        found = CARD.findall(SUITEDNESS.sub("", self.text.replace("10", "T")))
        return [cards(one) if one[1:] else one.upper() for one in found]


@lru_cache(maxsize=4096)
def shown(text: str) -> Shown:
    bare = text.strip("[]() ")
    if 0 < len(bare) <= MAX_CARDS_TEXT:
        if ALL_WITH_SUITS.fullmatch(bare):
            return Shown(cards(bare), has_suits=True)
        if LOOSE.fullmatch(bare):
            return Shown(bare, has_suits=False)
        with suppress(FieldError):  # A sheet takes more forms, such as "Heart A".
            return Shown(cards(text), has_suits=True)
    remedy = 'write them like "Ks 10c", or without suits like "K 10" or "AKs"'
    raise FieldError(f"{quoted(text)} is not a list of cards", remedy)
