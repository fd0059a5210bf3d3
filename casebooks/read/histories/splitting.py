"""The hands among a file's lines, and any other text that could be hands."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import NamedTuple

from ...common.input_files import refuse_archive
from ...common.limits import MAX_HAND_LINES, MAX_LINE
from .spellings import ANY_SITE, OF_RESULTS, RESULTS, SITES

# A mail may indent or quote a hand, and joining files may leave a BOM before one.
MARGIN = r"[\s>\ufeff]{0,200}"
FIRST_LINE = re.compile(
    rf"""
    (?P<margin> {MARGIN} )
    (?: (?: {SITES} ) \b | (?= [A-Z] .{{0,400}} \d:\d\d ) )
    [\w\s]{{0,40}}? \s (?: Hand | Game ) \s \# (?P<id> [\w-]{{1,40}} )
    (?: : (?! \s* [a-z] ) | \s* $ )  # In "Poker Hand #1: folds", that is a name.
    """,
    re.VERBOSE,
)
HAND_NUMBER = re.compile(r"(?:Hand|Game)\s#")  # It is much quicker to rule out.
SEAT_LINE = re.compile(
    rf"(?P<margin>{MARGIN})Seat\s\d+:\s.{{1,130}}\d\sin\schips(?:,[^()]*)?\)\s*$"
)
SUMMARY = "*** SUMMARY ***"
OF_A_SUMMARY = re.compile(r"Seat \d+:|Total pot|(?:[A-Z]+ )?Board|Hand was|Game ended")
FIRST_OF_RESULTS = re.compile(MARGIN + RESULTS)
LINE_OF_RESULTS = re.compile(f"{MARGIN}(?:{RESULTS}|{OF_RESULTS})", re.IGNORECASE)
BLOCK = 2**16  # Characters.
MAX_KEPT = 3 * MAX_HAND_LINES  # Of a stretch's lines, with the empty ones.
# Other text that has more than either of these is no mere greeting.
GREETING_CHARACTERS = 300
GREETING_LINES_WITH_DIGITS = 2


class HandText(NamedTuple):
    line: int  # Where it starts in its file.
    id: str
    text: str  # Without margins and empty lines.
    headless: bool  # Whether its first line, with the id, is lost.


class Unread(NamedTuple):
    """Text that is no hand of ours, but could be one of another kind."""

    line: int
    is_history: bool  # Whether it has words that every site uses.


class Results:
    """A tournament's summary, which holds no hand."""


@dataclass
class Stretch:
    """The lines from the start of one hand up to the next, as the file has them."""

    line: int
    id: str = ""  # The text before the first hand has none.
    headless: bool = False
    margin: str = ""
    raw_lines: list[str] = field(default_factory=list)

    def lines(self) -> list[str]:
        lines = self.raw_lines
        if self.margin:
            lines = [line.removeprefix(self.margin) for line in lines]
        return list(map(str.strip, lines))


def blocks_in(file: io.BufferedReader) -> Iterator[list[str]]:
    """A file's lines, some at a time, since it may be of any size.

    A byte that is not UTF-8 is replaced by its code, so that two names stay apart.
    """
    opening = file.peek(8)[:8]
    refuse_archive(opening)
    encoding = json.detect_encoding(opening)
    errors = "backslashreplace" if encoding.startswith("utf-8") else "replace"
    with io.TextIOWrapper(file, encoding, errors) as text:
        while block := text.read(BLOCK) + text.readline(MAX_LINE):
            lines = block.replace("\xa0", " ").removesuffix("\n").split("\n")
            if max(map(len, lines)) > MAX_LINE:
                lines = [piece for line in lines for piece in pieces_of(line)]
            yield lines


def pieces_of(line: str) -> list[str]:
    return [line[at : at + MAX_LINE] for at in range(0, len(line) or 1, MAX_LINE)]


def start_of_hand(line: str, number: int, is_in_play: bool) -> Stretch | None:
    """A first line; or, after a hand's play, a seat of one that has lost that line."""
    start = FIRST_LINE.match(line) if HAND_NUMBER.search(line) else None
    if not start and not is_in_play:
        start = SEAT_LINE.match(line)
    if not start:
        return None
    margin = start["margin"].strip("\ufeff").rstrip()
    if start.re is FIRST_LINE:
        return Stretch(number, start["id"], margin=margin)
    return Stretch(number, f"line-{number}", headless=True, margin=margin)


def stretches(lines: Iterable[str]) -> Iterator[Stretch]:
    """One process runs this loop for all, so it does little to each line."""
    stretch, is_in_play = Stretch(1), False
    for number, line in enumerate(lines, 1):
        may_start = "#" in line or (not is_in_play and "chips" in line)
        if may_start and (start := start_of_hand(line, number, is_in_play)):
            yield stretch
            stretch, is_in_play = start, True
        elif number - stretch.line == MAX_KEPT:
            yield stretch
            stretch, is_in_play = Stretch(number, margin=stretch.margin), False
        elif "SUMMARY" in line and line.removeprefix(stretch.margin).strip() == SUMMARY:
            is_in_play = False
        stretch.raw_lines.append(line)
    yield stretch


def seat_of(line: str) -> str:
    return line.partition(":")[0]


def end_of_summary(lines: list[str]) -> int:
    """Where other text starts: after an empty line, or once every seat is summed up."""
    start = lines.index(SUMMARY)
    if all(map(OF_A_SUMMARY.match, filter(None, lines[start + 1 :]))):
        return len(lines)
    waiting = {seat_of(line) for line in lines[:start] if line.startswith("Seat ")}
    for index, line in enumerate(lines[start + 1 :], start + 1):
        if OF_A_SUMMARY.match(line):
            waiting.discard(seat_of(line))
        elif line and not (waiting and lines[index - 1]):
            return index
    return len(lines)


def end_of_cut_hand(lines: list[str]) -> int:
    """With no summary: the first line after a wider gap than the hand starts with."""
    filled = [index for index, line in enumerate(lines) if line]
    for before, index in pairwise(filled):
        if index - before > filled[1] - filled[0]:
            return index
    return len(lines)


def unread_in(lines: list[str], first_line: int) -> Unread | None:
    """Text that is no hand, unless it is as slight as the mail round one."""
    text = "\n".join(filter(None, lines))
    with_digits = len(re.findall(r"\d.*", text))
    is_slight = len(text) <= GREETING_CHARACTERS and not re.search("[\0\ufffd]", text)
    if is_slight and with_digits <= GREETING_LINES_WITH_DIGITS:
        return None
    start = next(index for index, line in enumerate(lines) if line)
    return Unread(first_line + start, bool(re.search(ANY_SITE, text)))


def hands_in(file: io.BufferedReader) -> Iterator[HandText | Unread | Results]:
    """Each hand, and each stretch of other text that is worth a word."""
    is_named = has_results = False  # Both are of the text since the last hand.
    for stretch in stretches(chain.from_iterable(blocks_in(file))):
        lines, end = stretch.lines(), 0
        if stretch.id:
            has_summary = SUMMARY in lines
            end = (end_of_summary if has_summary else end_of_cut_hand)(lines)
            own = "\n".join(filter(None, lines[:end]))
            yield HandText(stretch.line, stretch.id, own, stretch.headless)
            is_named = has_results = False
        rest = lines[end:]
        if any(map(FIRST_OF_RESULTS.match, rest)):
            has_results = True
            yield Results()
        if has_results:
            rest = ["" if LINE_OF_RESULTS.match(line) else line for line in rest]
        if rest and not is_named and (unread := unread_in(rest, stretch.line + end)):
            yield unread
            is_named = True
