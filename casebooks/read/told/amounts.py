"""Amounts as a report gives them: chips, the blinds, and its own rounded figures."""

import re
from functools import lru_cache
from typing import NamedTuple

from ...common.amounts import ABOUT_IS_ONE_IN, Amount, atoms, divided, shifted
from ...common.errors import FieldError, quoted
from ...common.limits import MAX_DIGITS
from ..fields.cell import Cell
from ..fields.numbers import SCALED, amount, last_digit

ABOUT = re.compile(r"(?i)(?:about|around|roughly|approximately|~) ?(.*)")
CURRENCIES = frozenset("$€£¥")
SIGN = re.compile(r"(?<![^ /(:])[$€£¥](?= ?\d)|(?<=\d) ?[$€£¥](?!\w)")


class Figure(NamedTuple):
    """An amount of the report's, which ours must come `within` so much of."""

    amount: Amount
    within: Amount
    is_about: bool

    def as_about(self) -> "Figure":
        slack = divided(self.amount, ABOUT_IS_ONE_IN)
        return Figure(self.amount, amount(max(self.within, slack)), is_about=True)


@lru_cache(maxsize=2**14)
def chips(text: str) -> Amount:
    """An amount, as a sheet with commas has it."""
    return amount(Cell(text, 0, ","))


@lru_cache(maxsize=2**14)
def figure(text: str) -> Figure:
    """850 is exact, 1.2m is rounded, and about 850 is within 5%."""
    about = ABOUT.fullmatch(text[:200])
    number = about[1] if about else text[:200]
    found = Figure(chips(number), divided(last_digit(number), 2), is_about=False)
    return found.as_about() if about else found


def slacks(size: Amount) -> list[Amount]:
    """Each `within` that this figure may have, after "about" or by a k or m."""
    up_to_a_million = range(MAX_DIGITS + 7)
    places = [shifted(10**zeros, MAX_DIGITS) for zeros in up_to_a_million]
    rounded = [divided(one, 2) for one in places if not atoms(size) % atoms(one)]
    return [divided(size, ABOUT_IS_ONE_IN), *rounded]


def is_none(text: str) -> bool:
    """For the blinds, or a low."""
    return text.lower().rstrip(".") in ("none", "no blinds", "no low")


@lru_cache(maxsize=4096)
def blinds(text: str) -> tuple[Amount, Amount]:
    if is_none(text):
        return 0, 0
    parts = [part.strip() for part in re.split("[/-]", text[:200])]
    if len(parts) > 2:
        cause = "a third number may be an ante, a big blind ante or a straddle"
        remedy = (
            'give two, and then a line such as "Big blind ante: 1,000" (usual in a '
            'tournament) or "Ante: 100", or an action such as "Ana straddles 10"'
        )
        raise FieldError(cause, remedy)
    if len(parts) < 2:
        remedy = 'write them like "500/1,000", with 0 if nobody posted a small blind'
        raise FieldError(f"{quoted(text)} is not two blinds", remedy)
    small, big = map(chips, parts)
    scaled = SCALED.fullmatch(parts[1])
    if scaled and not SCALED.fullmatch(parts[0]) and 0 < small <= chips(scaled[1]):
        cause = f"the {quoted(scaled[2])} may belong to both blinds"
        raise FieldError(cause, f"write {parts[0]}{scaled[2]}/{parts[1]}")
    return small, big


def currency_of(line: str, so_far: str) -> str:
    """The one sign on a hand's amounts, with those of this line."""
    if CURRENCIES.isdisjoint(line):
        return so_far
    signs = {sign.strip() for sign in SIGN.findall(line)} | set(so_far)
    if len(signs) > 1:
        raise FieldError(f"the hand has both {' and '.join(sorted(signs))}", "use one")
    return "".join(signs)
