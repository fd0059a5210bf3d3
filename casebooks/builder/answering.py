"""Answering the cases of either casebook, one by one or from a file."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from ..common import Record
from ..common.errors import CaseError, FieldError, Notify, quoted
from ..common.escaping import row_stem, visible
from ..common.limits import MAX_BYTES, MAX_CASES, MAX_TEXT, TOO_MUCH
from .histories.cases import cases_in_history, refuse_history
from .pots import ODD_CHIP
from .pots.hiding import without_names
from .reading.case_file import ALL, Given, OtherReader, read_cases
from .reading.counts import Counted, fit
from .reading.schema import describe
from .writing.casebook import Answers, Casebook
from .writing.json_text import dumps

Progress = Callable[[Iterator[object], int], Iterator[object]]  # Passes the cases on.


def given_beside(casebook: Casebook, profile: object, unit: object = None) -> Given:
    """The profile and unit that a user gives beside a file, in plain form."""

    def read(option: str, value: object) -> Any:
        try:
            if value is None or value == "":
                return None
            if option == "profile" and str(value).lower() == ALL:
                return ALL
            return casebook.layout.case.readers[option](value)
        except FieldError as error:
            raise CaseError(f"--{option}: {error}") from None

    return Given(read("profile", profile), read("unit", unit))


def is_stored(raw: object) -> bool:
    """Whether a case has its answer, as every case that we have written does."""
    return isinstance(raw, Mapping) and "expected" in raw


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
        case = casebook.answer(named)
        if not is_stored(raw):
            for fault in casebook.impossible(case):
                raise fault
        if given.hide_names:
            return casebook.answer(without_names(case, given.labels))
        return case
    except FieldError as error:
        raise CaseError(describe(raw, position, error, given.hide_names)) from None


def under_every_book(
    casebook: Casebook, raw: object, given: Given, position: int, notify: Notify
) -> list[Record]:
    """A case as ID-PROFILE under each rule book for which it gives enough."""
    cases, refusals = [], {}
    for profile in casebook.header["profiles"]:
        try:
            case = answer_one(casebook, raw, given._replace(profile=profile), position)
        except CaseError as error:
            refusals[profile] = error
            continue
        case["id"] += f"-{profile}"
        if len(case["id"]) > MAX_TEXT:
            fault = FieldError("it is too long to take a profile", "shorten it", "id")
            raise CaseError(describe(raw, position, fault))
        cases.append(case)
    if not cases:
        raise next(iter(refusals.values()))
    for profile, refusal in refusals.items():
        notify(f"{profile} is left out for {refusal}")
    return cases


def answer_all(
    casebook: Casebook, raws: Iterable[object], given: Given, notify: Notify
) -> Answers:
    """Every case answered, or else every bad case refused at once."""
    answers = Answers([], [])
    problems: list[str] = []
    ids: dict[str, str] = {}  # By the start of their row ids.
    size = 0
    for position, raw in enumerate(raws, 1):
        try:
            if given.profile == ALL:
                cases = under_every_book(casebook, raw, given, position, notify)
            else:
                cases = [answer_one(casebook, raw, given, position)]
        except CaseError as error:
            problems += error.problems
            continue
        if is_stored(raw):
            for fault in casebook.impossible(cases[0]):
                where = describe(raw, position, fault, given.hide_names)
                notify(f"warning: this hand cannot have happened: {where}")
        stem = row_stem(cases[0]["id"])
        if stem in ids:
            cause = f"it comes twice, or gives the same row ids as {quoted(ids[stem])}"
            clash = FieldError(cause, "use another", "id")
            problems.append(describe(raw, position, clash))
        for case in cases:
            ids[row_stem(case["id"])] = case["id"]
            answers.cases.append(case)
            answers.lines.append(dumps(case))
            size += len(answers.lines[-1]) + len(",\n")
        if size > MAX_BYTES:
            raise CaseError(*problems, TOO_MUCH)
        if len(answers.cases) > MAX_CASES:
            cause = f"every rule book makes over {MAX_CASES:,} cases"
            raise CaseError(*problems, f"{cause}, which is the limit; split the file")
    if problems:
        raise CaseError(*problems)
    return answers


def kept_counts(
    counted: Counted, cases: list[Record], given: Given, notify: Notify
) -> Counted:
    """A bundle's counts, unless the options or an edit have made them untrue."""
    is_changed = given.case is not None or given.profile or given.unit
    if not counted.counts or (not is_changed and fit(counted.counts, cases)):
        return counted
    if not cases:
        cause = "it holds only counts, which this run would make untrue"
        raise CaseError(f"{cause}; run the audit or the engine again instead")
    notify("its counts are left out, as they may not hold for these answers")
    return Counted()


def answer_file(
    casebook: Casebook,
    path: str,
    given: Given,
    progress: Progress = lambda cases, count: cases,
    notify: Notify = lambda note: None,
) -> Answers:
    """A file's answers, with the file's name on every problem and note."""
    name = "standard input" if path == "-" else visible(path)

    def with_name(note: str) -> None:
        notify(f"{name}: {note}")

    read_other: OtherReader = refuse_history
    if casebook is ODD_CHIP:
        read_other = partial(cases_in_history, given, with_name)
    try:
        file = read_cases(path, casebook.layout, with_name, read_other)
        stored = {f"--{key}": text for key, text in file.naming.header().items()}
        given = given._replace(labels=stored | given.labels)
        raws = progress(file.cases, file.size)
        answers = answer_all(casebook, raws, given, with_name)
        counted = kept_counts(file.counted, answers.cases, given, with_name)
        return answers._replace(naming=file.naming, counted=counted)
    except CaseError as error:
        raise CaseError(*(f"{name}: {problem}" for problem in error.problems)) from None
