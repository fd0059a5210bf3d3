"""Answering the cases of either casebook, one by one or from a file."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from typing import Any

from ..common import Record
from ..common.errors import CaseError, FieldError, Notify, quoted
from ..common.escaping import row_stem, visible
from ..common.json_text import dumps
from ..common.limits import MAX_BYTES, MAX_CASES, MAX_TEXT, TOO_MUCH
from ..read.faults import describe
from ..read.files.case_file import ALL, Given, OtherReader, read_cases
from ..read.files.counts import Counted, fit
from ..read.hands.typed import TypedHand
from ..read.hiding import (
    holds_a_name,
    name_words,
    names_a_player,
    names_in,
    without_names,
)
from ..read.histories.cases import cases_in_history, refuse_history
from .casebook import ODD_CHIP, Answers, Casebook

IMPOSSIBLE = "warning: this hand cannot have happened"
UNCLEAR = "warning: an earlier release may have misread this case"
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


def is_stored(casebook: Casebook, raw: object) -> bool:
    """Whether a case holds the answer to its inputs, as each that we wrote does."""
    if not isinstance(raw, Mapping) or not isinstance(raw.get("expected"), Mapping):
        return False
    stated = raw["expected"]
    answer = casebook.answer(casebook.layout.case.named(raw))["expected"]
    return all(stated.get(key) == answer.get(key) for key in casebook.facts)


def with_given(casebook: Casebook, raw: object, given: Given) -> object:
    """A profile or unit that is given replaces the case's own."""
    if isinstance(raw, TypedHand):  # Its history was read with that unit already.
        return raw.with_setting(profile=given.profile or raw.setting.profile)
    named = casebook.layout.case.named(raw)
    if given.profile:
        named = {**named, "profile": given.profile}
    return {**named, "unit": given.unit} if given.unit else named


def answer_one(
    casebook: Casebook, raw: object, given: Given, notify: Notify, position: int = 1
) -> Record:
    if isinstance(raw, CaseError):  # Its reader could make no case of it.
        raise raw
    try:
        case = casebook.read(with_given(casebook, raw, given))
        record: Record = casebook.record(case)
        faults = [(IMPOSSIBLE, fault) for fault in casebook.impossible(case)]
        faults += [(UNCLEAR, fault) for fault in casebook.unclear(case)]
        for warning, fault in faults[:1]:
            if not is_stored(casebook, raw):
                raise fault
            notify(f"{warning}: {describe(raw, position, fault, given.hide_names)}")
        return record
    except FieldError as error:
        raise CaseError(describe(raw, position, error, given.hide_names)) from None


def under_every_book(
    casebook: Casebook, raw: object, given: Given, position: int, notify: Notify
) -> list[Record]:
    """A case as ID-PROFILE under each rule book for which it gives enough."""
    cases, refusals = [], {}
    notify_once = cache(notify)
    for profile in casebook.view.header["profiles"]:
        try:
            under = given._replace(profile=profile)
            case = answer_one(casebook, raw, under, notify_once, position)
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


class Hider:
    """Takes the names out of each case, and then holds each id against them all."""

    def __init__(self, casebook: Casebook, given: Given) -> None:
        self.casebook = casebook
        self.given = given
        self.names: set[str] = set()
        self.refusals: dict[str, str] = {}  # By id: what to say if it holds a name.

    def hidden(self, case: Record, raw: object, position: int) -> Record:
        self.names |= name_words(names_in(case))
        if self.given.wants(case["id"]):
            own_id = case["id"].removesuffix(f"-{case['profile']}")
            fault = names_a_player("id")
            self.refusals[own_id] = describe(raw, position, fault, hide=True)
        try:
            hidden = without_names(case, self.given.labels)
            return dict(self.casebook.answer(hidden))
        except FieldError as error:
            raise CaseError(f"{error.field}: {error}") from None

    def problems(self) -> Iterator[str]:
        for case_id, refusal in self.refusals.items():
            if holds_a_name(case_id, self.names):
                yield refusal


def answer_all(
    casebook: Casebook, raws: Iterable[object], given: Given, notify: Notify
) -> Answers:
    """Every case answered, or else every bad case refused at once."""
    answers = Answers([], [])
    problems: list[str] = []
    ids: dict[str, str] = {}  # By the start of their row ids.
    size, hider = 0, Hider(casebook, given)
    for position, raw in enumerate(raws, 1):
        try:
            if given.profile == ALL:
                cases = under_every_book(casebook, raw, given, position, notify)
            else:
                cases = [answer_one(casebook, raw, given, notify, position)]
        except CaseError as error:
            problems += error.problems
            continue
        if given.hide_names:
            cases = [hider.hidden(case, raw, position) for case in cases]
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
    problems += hider.problems()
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
    notify: Notify,
    progress: Progress = lambda cases, count: cases,
) -> Answers:
    """A file's answers, with the file's name on every problem and note."""
    name = "standard input" if path == "-" else visible(path)

    def with_name(note: str) -> None:
        notify(f"{name}: {note}")

    read_other: OtherReader = refuse_history
    if casebook is ODD_CHIP:
        read_other = partial(cases_in_history, given, with_name)
    try:
        file = read_cases(path, casebook.layout, read_other)
        given = given._replace(
            hide_names=given.hide_names or file.naming.names_hidden,
            labels=file.naming.labels() | given.labels,
        )
        raws = progress(file.cases, file.size)
        answers = answer_all(casebook, raws, given, with_name)
        counted = kept_counts(file.counted, answers.cases, given, with_name)
        return answers._replace(naming=file.naming, counted=counted)
    except CaseError as error:
        raise CaseError(*(f"{name}: {problem}" for problem in error.problems)) from None
