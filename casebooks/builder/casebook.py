"""The two kinds of casebook, and answering the cases of either."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from . import Record, busts, pots
from .errors import CaseError, FieldError, quoted
from .limits import MAX_BYTES, TOO_MUCH
from .reading.case_file import Notify, read_cases
from .reading.schema import Layout, describe
from .writing.escaping import row_stem, visible
from .writing.json_text import dumps

Progress = Callable[[int, int], None]  # Told how many cases are done, of how many.


class Casebook(NamedTuple):
    name: str
    layout: Layout
    header: Record  # What a bundle's JSON says beside its cases.
    answer: Callable[[Record], Record]
    table: Callable[[list[Record]], Iterator[list[str]]]
    explain: Callable[[Record], Iterator[str]]
    summary: Callable[[Record], str]


ODD_CHIP = Casebook(
    name="odd-chip",
    layout=pots.LAYOUT,
    header=pots.HEADER,
    answer=pots.answer_hand,
    table=pots.table,
    explain=pots.explain,
    summary=pots.summary,
)
HAND_FOR_HAND = Casebook(
    name="hand-for-hand",
    layout=busts.LAYOUT,
    header=busts.HEADER,
    answer=busts.answer_case,
    table=busts.table,
    explain=busts.explain,
    summary=busts.summary,
)


class Answers(NamedTuple):
    cases: list[Record]
    lines: list[str]  # Each case as a line of JSON.


def answer_one(
    casebook: Casebook, raw: object, profile: str | None, position: int = 1
) -> Record:
    """One answered case. A profile that is given replaces the case's own."""
    try:
        named = casebook.layout.case.named(raw)
        return casebook.answer({**named, "profile": profile} if profile else named)
    except FieldError as error:
        raise CaseError(describe(raw, position, error)) from None


def answer_all(
    casebook: Casebook, raws: Iterable[object], profile: str | None
) -> Answers:
    """Every case answered, or else every bad case refused at once."""
    answers = Answers([], [])
    problems: list[str] = []
    ids: dict[str, str] = {}  # By the start of their row ids.
    size = 0
    for position, raw in enumerate(raws, 1):
        try:
            case = answer_one(casebook, raw, profile, position)
        except CaseError as error:
            problems += error.problems
            continue
        stem = row_stem(case["id"])
        if stem in ids:
            cause = f"it comes twice, or gives the same row ids as {quoted(ids[stem])}"
            clash = FieldError(f"{cause}; use another", "id")
            problems.append(describe(raw, position, clash))
        ids[stem] = case["id"]
        line = dumps(case)
        answers.cases.append(case)
        answers.lines.append(line)
        size += len(line) + len(",\n")
        if size > MAX_BYTES:
            raise CaseError(*problems, TOO_MUCH)
    if problems:
        raise CaseError(*problems)
    return answers


def counted(raws: Iterator[object], count: int, progress: Progress) -> Iterator[object]:
    """The same raw cases, with progress reported before each."""
    for done, raw in enumerate(raws):
        progress(done, count)
        yield raw


def answer_file(
    casebook: Casebook,
    path: str,
    profile: str | None,
    progress: Progress | None = None,
    notify: Notify = lambda note: None,
) -> Answers:
    """A file's answers, with the file's name on every problem and note."""
    name = "standard input" if path == "-" else visible(path)
    try:
        count, raws = read_cases(
            path, casebook.layout, lambda note: notify(f"{name}: {note}")
        )
        if progress:
            raws = counted(raws, count, progress)
        return answer_all(casebook, raws, profile)
    except CaseError as error:
        raise CaseError(*(f"{name}: {problem}" for problem in error.problems)) from None
