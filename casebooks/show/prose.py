"""A case's note or source as plain text, in which the case's own amounts are links.

A link claims that a number is that value. So a number that could be two is not linked.
"""

import re
from contextlib import suppress
from typing import NamedTuple

from ..common.citations import (
    AS_PAID,
    INPUTS,
    Citation,
    Path,
    leaves,
    owner_of,
    players_of,
)
from .pens import Cited

WINNINGS = re.compile(  # Where these are equal, they are the same chips.
    r"totals/\d+|stacks/\d+|pots/\d+/(amount|awards/\d+)|inputs/received_\d+"
    r"|(players|inputs/prizes)/.*/prize"
)
OTHER_AMOUNTS = re.compile(
    r"pots/\d+/rake|returned/\d+|pot_at/\w+|inputs/busts/\d+/chips"
    r"|inputs/((stack|contributed|dead)_\d+|unit|\w+_blind|\w*ante|pot_before)"
)
NUMBER = re.compile(
    r"(?<![^ (\"“])(?P<sign>[$€£¥]?)(?P<digits>\d+(?:,\d{3})*(?:\.\d+)?)"
    r"(?=[.,;:!?)\"”]*(?: |$))(?! (?i:bb|big bl|\w+illion|thousand|cents|per ?cent))"
)
LEAST_DIGITS = 3  # With fewer and no sign, it is as likely a seat, a rule or a count.
STACKS_DUE = "Final stacks that were due"
STACKS_PAID = "Final stacks that the engine gave"


class Value(NamedTuple):
    path: Path
    digits: str
    owner: str  # A player's name, if it is a named player's.
    is_won: bool


def bare(digits: str) -> str:
    """1025.5 for 1,025.50"""
    whole, _, decimals = digits.replace(",", "").partition(".")
    return f"{whole}.{decimals}".rstrip("0").rstrip(".")


def amounts_of(cited: Cited) -> list[Value]:
    """With each player's total first."""
    case, found = dict(cited.case), []
    for path, value in leaves(cited.values):
        address = "/".join(map(str, path))
        is_won = bool(WINNINGS.fullmatch(address))
        if is_won or OTHER_AMOUNTS.fullmatch(address):
            owner = owner_of(case, path, {}) or {}
            found.append(Value(path, bare(str(value)), owner.get("name", ""), is_won))
    return sorted(found, key=lambda value: value.path[0] != "totals")


def looks_like_an_amount(number: re.Match[str], currency: str) -> bool:
    is_long = len(bare(number["digits"])) >= LEAST_DIGITS
    return number["sign"] == currency and (bool(currency) or is_long)


def words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def named_in(text: str, cited: Cited) -> list[str]:
    """The players of whose names a text has any word."""
    said = words_in(text)
    names = [one["name"] for one in players_of(dict(cited.case)) if "name" in one]
    return [name for name in names if words_in(name) & said]


def are_the_same_chips(values: list[Value]) -> bool:
    owners = {value.owner for value in values} - {""}
    return len(owners) <= 1 and all(value.is_won for value in values)


def meant_by(digits: str, named: list[str], amounts: list[Value]) -> Path | None:
    """The one value that a number can be, if some players are named just before it."""
    fitting = [value for value in amounts if value.digits == digits]
    if named:
        fitting = [value for value in fitting if value.owner in ("", *named)]
    if len(fitting) == 1 or (fitting and are_the_same_chips(fitting)):
        return fitting[0].path
    return None


def with_links(cited: Cited, line: str) -> str:
    numbers, pen = list(NUMBER.finditer(line)), cited.pen
    amounts = amounts_of(cited) if numbers else []
    parts, start = [], 0
    for number in numbers:
        before, path = line[start : number.start()], None
        if looks_like_an_amount(number, cited.case.get("currency", "")):
            path = meant_by(bare(number["digits"]), named_in(before, cited), amounts)
        parts.append(pen.text(before))
        if path:
            parts.append(pen.cite(Citation(cited.case["id"], path), number[0]))
        else:
            parts.append(pen.text(number[0]))
        start = number.end()
    return "".join([*parts, pen.text(line[start:])])


def final_stacks(cited: Cited) -> list[str]:
    """The lines of an engine's note that its values make, as far as it has them."""
    lines = []
    for label, path in (STACKS_DUE, ("stacks",)), (STACKS_PAID, AS_PAID):
        with suppress(KeyError):
            stacks = [
                f"{cited.pen.text(seat['name'])} {cited.at(*path, str(seat['seat']))}"
                for seat in cited.case["seats"]
            ]
            lines.append(f"{label}: {', '.join(stacks)}")
    return lines


def prose(cited: Cited, *path: str | int) -> str:
    """A line of the note, or the source."""
    line, pen = cited.value(INPUTS, *path), cited.pen
    replay = cited.case.get("replay")
    if replay and line.endswith(replay):
        written = pen.text(line.removesuffix(replay)) + pen.command(replay)
    elif replay and line in (ours := final_stacks(Cited(cited.case))):
        written = final_stacks(cited)[ours.index(line)]
    else:
        written = with_links(cited, line) if pen.links else pen.text(line)
    return pen.quote(Citation(cited.case["id"], (INPUTS, *path)), written)
