"""A payout table: the prize for each place."""

import re
from collections.abc import Mapping
from decimal import Decimal

from ...common.amounts import Amount
from ...common.errors import FieldError, quoted
from ...common.limits import MAX_PLACES
from .cell import Cell, delimiter_of
from .numbers import Ambiguous, amount, whole
from .text import free_text

PLACE = r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:st|nd|rd|th)?"
PAIRS = "pairs like 49=1100 50=1000"
TO = r" ?(?:[-–]|to) ?"
PLACE_LABEL = re.compile(rf"(?:^|[\s;,])({PLACE}(?:{TO}{PLACE})?) *[=:]")


def prize_pairs(text: str) -> list[tuple[str, Cell]]:
    """Each place with its prize, from "49=1100 50-54=1000"."""
    before, *parts = PLACE_LABEL.split(free_text(text).lower())
    if before.strip() or not parts:
        cause = f"{quoted(text)} is not a list of prizes"
        raise FieldError(cause, f"write {PAIRS}")
    return [
        (place, Cell(prize.strip().rstrip(";,"), 0, delimiter_of(text)))
        for place, prize in zip(parts[::2], parts[1::2], strict=True)
    ]


def bare_prize(value: object) -> Amount:
    try:
        return amount(value)
    except Ambiguous:
        raise
    except FieldError as error:
        raise FieldError(error.cause, f"give one amount, or {PAIRS}") from None


def places_in(label: object) -> range:
    """The places that 50, "50th" or "127-135" stands for."""
    ends: list[object] = [label]
    if isinstance(label, str):
        ends = [*re.split(TO, re.sub(r"(?<=\d)(st|nd|rd|th)", "", label), maxsplit=1)]
    first, last = sorted([whole(1)(ends[0]), whole(1)(ends[-1])])
    return range(first, last + 1)


def prizes(value: object) -> dict[str, Amount] | Amount:
    """Prizes by place, from an object or from text; or one bare prize."""
    if isinstance(value, Mapping):
        pairs = list(value.items())
    elif isinstance(value, str) and re.search("[=:]", value):
        pairs = prize_pairs(value)
    elif isinstance(value, str | int | Decimal):
        return bare_prize(value)
    else:
        raise FieldError("it has no prize for each place", 'write it like {"50": 1000}')
    found: dict[int, Amount] = {}
    for label, prize in pairs:
        places = places_in(label)
        if len(places) > 1 and len(found) + len(places) > MAX_PLACES:
            raise FieldError(f"it has over {MAX_PLACES:,} places", "give those in play")
        if isinstance(prize, FieldError) or found.keys() & places:
            doubled = min(found.keys() & places, default=places[0])
            raise FieldError(f"place {doubled} comes twice", "keep one")
        found |= dict.fromkeys(places, amount(prize))
    return {str(place): found[place] for place in sorted(found)}
