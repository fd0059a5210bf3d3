"""A payout table: the prize for each place."""

import re
from collections.abc import Mapping

from ...common.amounts import Amount
from ...common.errors import FieldError, quoted
from .cell import Cell, delimiter_of
from .numbers import amount, whole
from .schema import TWICE
from .text import free_text

PLACE_LABEL = re.compile(r"(?:^|[\s;,])([0-9]+)(?:st|nd|rd|th)? *[=:]")


def prize_pairs(text: str) -> list[tuple[str, Cell]]:
    """Each place with its prize, from "49=1100 50=1000"."""
    before, *parts = PLACE_LABEL.split(free_text(text).lower())
    if before.strip() or not parts:
        cause = f"{quoted(text)} is not a list of prizes"
        raise FieldError(f"{cause}; write pairs like 49=1100 50=1000")
    return [
        (place, Cell(prize.strip().rstrip(";,"), 0, delimiter_of(text)))
        for place, prize in zip(parts[::2], parts[1::2], strict=True)
    ]


def prizes(value: object) -> dict[str, Amount]:
    """Prizes by place, from an object or from text."""
    if isinstance(value, Mapping):
        pairs = list(value.items())
    elif isinstance(value, str):
        pairs = prize_pairs(value)
    else:
        raise FieldError('it must give a prize for each place, like {"50": 1000}')
    found = {}
    for place, prize in pairs:
        number = whole(1)(place)
        if number in found or prize is TWICE:
            raise FieldError(f"place {number} comes twice; keep one")
        found[number] = amount(prize)
    return {str(place): found[place] for place in sorted(found)}
