"""A text file as told hands, and the refusal of one of their lines."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from ...common.amounts import Amount
from ...common.errors import CaseError, FieldError, check_limit, quoted
from ...common.limits import MAX_CASES, MAX_LINES, MAX_TOLD_LINE

HAND_LINE = re.compile(r"(?im)^[^\S\n]*hand[^\S\n]*:")
OF_A_HAND = re.compile(  # Such a line is no title.
    r"(?im)^[^\S\n]*(rule ?book|game|blinds|(big blind )?ante|players|smallest chip"
    r"|rake|boards?|stacks|cards|winner|pre-?flop|flop|turn|river)[^\S\n]*:"
)
QUOTATION = re.compile('(?s)".*"')
IN_EXAMPLES = ("Ana", "Ben")
LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
OVERLONG_LINE = re.compile(rf"(?m)^.{{{MAX_TOLD_LINE + 1}}}")
# Composing takes the square of the length of a run of accents, so it is done in pieces.
ACCENTED = re.compile(r".?[^\0-\x7f]{1,200}")
AS_ON_A_TYPEWRITER = str.maketrans(
    "‘’“”‐‑‒–—−", "''\"\"------", "\u00ad\u200b\u2060\ufeff"
)


class Said(NamedTuple):
    """A line of a hand, or a part of one."""

    line: int
    text: str

    def refused(self, cause: str, remedy: str) -> "Refusal":
        return Refusal(Problem(self, FieldError(cause, remedy)))

    def placed(self, fault: FieldError) -> "Refusal":
        return Refusal(Problem(self, fault))


class Problem(NamedTuple):
    said: Said
    fault: FieldError


class Refusal(Exception):
    def __init__(self, *problems: Problem) -> None:
        self.problems = problems


def without_names(fault: FieldError, names: Iterable[str]) -> str:
    """A cause quotes nothing but the hand's own words. An example may share a name."""
    text = f"{QUOTATION.sub('a part of it', fault.cause)}; {fault.remedy}"
    longest_first = sorted({*names, *IN_EXAMPLES}, key=len, reverse=True)
    return re.sub(
        rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)", "NAME", text
    )


class ToldText(NamedTuple):
    """One hand, from its `Hand:` line on."""

    line: int
    text: str
    profile: str | None = None  # In place of its own.
    unit: Amount | None = None  # The same.
    hides_names: bool = False

    def lines(self) -> Iterator[Said]:
        for number, text in enumerate(self.text.split("\n"), self.line):
            if words := text.split():
                yield Said(number, " ".join(words))

    def id(self) -> str:
        return next(self.lines()).text.partition(":")[2].strip()

    def describe(self, problem: Problem, names: Iterable[str]) -> str:
        if self.hides_names:
            return f"line {problem.said.line}: {without_names(problem.fault, names)}"
        place = f"line {problem.said.line}, hand {quoted(self.id())}"
        if problem.said.line != self.line:
            place += f", {quoted(problem.said.text, most=80)}"
        return f"{place}: {problem.fault}"


def as_typewritten(text: str) -> str:
    """Without a word processor's quotes, dashes and line breaks."""
    return LINE_END.sub("\n", text).translate(AS_ON_A_TYPEWRITER)


def line_at(text: str, found: re.Match[str]) -> int:
    return 1 + text.count("\n", 0, found.start())


def as_plain_text(text: str) -> str:
    """The same with each accent joined to its letter, unless a line is too long."""
    text = as_typewritten(text)
    if overlong := OVERLONG_LINE.search(text):
        cause = f"it has over {MAX_TOLD_LINE:,} characters, which is the limit"
        remedy = "give each street or label a line of its own, and leave out the checks"
        raise CaseError(f"line {line_at(text, overlong)}: {cause}; {remedy}")
    if text.isascii():
        return text
    return ACCENTED.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)


def tells_a_hand(text: str) -> bool:
    text = as_typewritten(text)
    return bool(HAND_LINE.search(text) or OF_A_HAND.search(text))


def check_title(title: str) -> None:
    """Refuse a hand's line that stands above the first hand, and would be dropped."""
    if stray := OF_A_HAND.search(title):
        cause = f"{quoted(stray[1])} belongs to no hand"
        remedy = 'start each hand with a line such as "Hand: final-hand", above this'
        raise CaseError(f"line {line_at(title, stray)}: {cause}; {remedy}")


def told_hands(text: str) -> list[ToldText]:
    """The hands in plain text; or if there are too many, one more than the limit."""
    check_limit(text.count("\n"), MAX_LINES, "lines")
    starts = [one.start() for one in islice(HAND_LINE.finditer(text), MAX_CASES + 1)]
    title = text[: min(starts, default=len(text))]
    check_title(title)
    hands, line = [], 1 + title.count("\n")
    for start, end in pairwise([*starts, len(text)]):
        hands.append(ToldText(line, text[start:end]))
        line += text.count("\n", start, end)
    return hands
