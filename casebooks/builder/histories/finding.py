"""The hands among a file's lines, whatever else stands around them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...common.limits import MAX_HAND_LINES

# A mail may indent or quote a hand, and joining files may leave a BOM before one.
MARGIN = r"[\s>\ufeff]{0,200}"
FIRST_LINE = re.compile(
    rf"""
    (?P<margin> {MARGIN} )
    (?: (?: PokerStars | Poker | GGPoker ) \b | (?= [A-Z] .{{0,400}} \d:\d\d ) )
    [\w\s]{{0,40}}? \s (?: Hand | Game ) \s \# (?P<id> [\w-]{{1,40}} )
    (?: : (?! \s* [a-z] ) | \s* $ )  # In "Poker Hand #1: folds", that is a name.
    """,
    re.VERBOSE,
)
SEAT_LINE = re.compile(
    rf"(?P<margin>{MARGIN})Seat\s\d+:\s.{{1,130}}\d\sin\schips(?:,[^()]*)?\)\s*$"
)
SUMMARY = "*** SUMMARY ***"


class HandText(NamedTuple):
    line: int  # Where it starts in its file.
    id: str
    lines: list[str]  # Without margins and empty lines.
    headless: bool = False  # Whether its first line, with the id, is lost.


def start_of_hand(line: str, before: HandText | None) -> re.Match[str] | None:
    """A first line; or, after a whole hand, a seat of one that has lost that line."""
    if "#" in line and (start := FIRST_LINE.match(line)):
        return start
    if before is None or SUMMARY in before.lines:
        return SEAT_LINE.match(line)
    return None


def hands_in(lines: Iterable[str]) -> Iterator[HandText]:
    """Each hand, from its first line up to the next hand."""
    hand = None
    margin = ""
    for number, line in enumerate(lines, 1):
        if ("#" in line or "chips" in line) and (start := start_of_hand(line, hand)):
            if hand:
                yield hand
            margin = start["margin"].strip("\ufeff").rstrip()
            if start.re is FIRST_LINE:
                hand = HandText(number, start["id"], [])
            else:
                hand = HandText(number, f"line-{number}", [], headless=True)
        text = line.removeprefix(margin).replace("\xa0", " ").strip()
        if text and hand and len(hand.lines) < MAX_HAND_LINES:
            hand.lines.append(text)
    if hand:
        yield hand
