"""The two kinds of casebook, and answering the cases of either."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from . import Record, busts, pots
from .errors import CaseError, FieldError, quoted
from .histories.cases import cases_in_history, refuse_history
from .limits import MAX_BYTES, TOO_MUCH
from .reading.case_file import Found, Given, Notify, read_cases
from .reading.schema import Layout, describe
from .writing.escaping import row_stem, visible
from .writing.json_text import dumps

Progress = Callable[[int, int], None]  # Told how many cases are done, of how many.


class Casebook(NamedTuple):
    name: str
    layout: Layout
    header: Record  # What a bundle's JSON says beside its cases.
    read_other: Callable[[str, Given], Found | None]  # Text that is no JSON or sheet.
    answer: Callable[[Record], Record]
    table: Callable[[list[Record]], Iterator[list[str]]]
    explain: Callable[[Record], Iterator[str]]
    summary: Callable[[Record], str]


ODD_CHIP = Casebook(
    name="odd-chip",
    layout=pots.LAYOUT,
    header=pots.HEADER,
    read_other=cases_in_history,
    answer=pots.answer_hand,
    table=pots.table,
    explain=pots.explain,
    summary=pots.summary,
)
HAND_FOR_HAND = Casebook(
    name="hand-for-hand",
    layout=busts.LAYOUT,
    header=busts.HEADER,
    read_other=refuse_history,
    answer=busts.answer_case,
    table=busts.table,
    explain=busts.explain,
    summary=busts.summary,
)


class Answers(NamedTuple):
    cases: list[Record]
    lines: list[str]  # Each case as a line of JSON.


def given_beside(casebook: Casebook, profile: object, unit: object = None) -> Given:
    """The profile and unit that a user gives beside a file, in plain form."""

    def read(option: str, value: object) -> Any:
        try:
            if value is None or value == "":
                return None
            return casebook.layout.case.readers[option](value)
        except FieldError as error:
            raise CaseError(f"--{option}: {error.cause}") from None

    return Given(read("profile", profile), read("unit", unit))


def answer_one(
    casebook: Casebook, raw: object, given: Given, position: int = 1
) -> Record:
    """One answered case. A profile or unit that is given replaces the case's own."""
    if isinstance(raw, CaseError):  # Its reader could make no case of it.
        raise raw
    try:
        named = casebook.layout.case.named(raw)
        if given.profile:
            named = {**named, "profile": given.profile}
        if given.unit:
            named = {**named, "unit": given.unit}
        return casebook.answer(named)
    except FieldError as error:
        raise CaseError(describe(raw, position, error)) from None


def answer_all(casebook: Casebook, raws: Iterable[object], given: Given) -> Answers:
    """Every case answered, or else every bad case refused at once."""
    answers = Answers([], [])
    problems: list[str] = []
    ids: dict[str, str] = {}  # By the start of their row ids.
    size = 0
    for position, raw in enumerate(raws, 1):
        try:
            case = answer_one(casebook, raw, given, position)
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
    given: Given,
    progress: Progress | None = None,
    notify: Notify = lambda note: None,
) -> Answers:
    """A file's answers, with the file's name on every problem and note."""
    name = "standard input" if path == "-" else visible(path)
    try:
        count, raws = read_cases(
            path,
            casebook.layout,
            lambda note: notify(f"{name}: {note}"),
            lambda text: casebook.read_other(text, given),
        )
        if progress:
            raws = counted(raws, count, progress)
        return answer_all(casebook, raws, given)
    except CaseError as error:
        raise CaseError(*(f"{name}: {problem}" for problem in error.problems)) from None
