"""Answering one raw case of either casebook, under one rule book or under all."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from ..common import Record
from ..common.errors import CaseError, FieldError, Notify
from ..common.json_text import dumps
from ..common.limits import MAX_TEXT
from ..read.faults import describe
from ..read.files.case_file import ALL, Given
from ..read.hands.parsed import ParsedHand
from ..read.hiding import names_in, without_names
from ..read.raw_case import RawCase
from ..read.told.text import ToldText
from .casebook import CASEBOOKS, Casebook

IMPOSSIBLE = "warning: this hand cannot have happened"
UNCLEAR = "warning: an earlier release may have misread this case"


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


def is_stored(casebook: Casebook, raw: RawCase) -> bool:
    """Whether a case holds the answer to its inputs, as each that we wrote does."""
    if not isinstance(raw, Mapping) or not isinstance(raw.get("expected"), Mapping):
        return False
    stated = raw["expected"]
    answer = casebook.answer(casebook.layout.case.named(raw))["expected"]
    return all(stated.get(key) == answer.get(key) for key in casebook.facts)


def with_given(casebook: Casebook, raw: RawCase, given: Given) -> RawCase:
    """A profile or unit that is given replaces the case's own."""
    if isinstance(raw, ParsedHand):  # Its history was read with that unit already.
        return raw.with_setting(profile=given.profile or raw.setting.profile)
    if isinstance(raw, ToldText):
        return raw._replace(
            profile=given.profile, unit=given.unit, hides_names=given.hide_names
        )
    named = casebook.layout.case.named(raw)
    if given.profile:
        named = {**named, "profile": given.profile}
    return {**named, "unit": given.unit} if given.unit else named


def answer_one(
    casebook: Casebook, raw: RawCase, given: Given, notify: Notify, position: int = 1
) -> Record:
    if isinstance(raw, CaseError):  # Its reader could make no case of it.
        raise raw
    try:
        case = casebook.read(with_given(casebook, raw, given))
        record: Record = casebook.record(case)
        faults = [(IMPOSSIBLE, fault) for fault in casebook.impossible(case)]
        faults += [(UNCLEAR, fault) for fault in casebook.unclear(case)]
        if faults:
            warning, fault = faults[0]
            if not is_stored(casebook, raw):
                raise fault
            notify(f"{warning}: {describe(raw, position, fault, given.hide_names)}")
        return record
    except FieldError as error:
        raise CaseError(describe(raw, position, error, given.hide_names)) from None


def under_every_book(
    casebook: Casebook, raw: RawCase, given: Given, position: int, notify: Notify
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


class Entry(NamedTuple):
    """What one raw case comes to. Another process may have worked it out."""

    lines: dict[str, str]  # As in `Answers`. Under every book, there are several.
    notes: list[str]
    problems: Sequence[str] = ()
    names: list[str] = []  # Those that were hidden.
    ids_to_check: list[str] = []  # These must then hold no name of any case.


def own_id(case: Record) -> str:
    """Its id without the rule book that `under_every_book` adds."""
    return str(case["id"].removesuffix(f"-{case['profile']}"))


def as_lines(cases: list[Record]) -> dict[str, str]:
    return {case["id"]: dumps(case) for case in cases}


def entry_of(name: str, given: Given, numbered: tuple[int, RawCase]) -> Entry:
    """The casebook goes by its name, as its functions cannot be sent to a process."""
    casebook, (position, raw) = CASEBOOKS[name], numbered
    notes: list[str] = []
    try:
        if given.profile == ALL:
            cases = under_every_book(casebook, raw, given, position, notes.append)
        else:
            cases = [answer_one(casebook, raw, given, notes.append, position)]
    except CaseError as error:
        return Entry({}, notes, error.problems)
    if not given.hide_names:
        return Entry(as_lines(cases), notes)
    try:
        hidden = [casebook.answer(without_names(one, given.labels)) for one in cases]
    except FieldError as error:
        raise CaseError(f"{error.field}: {error}") from None
    ids = [own_id(case) for case in cases if given.wants(case["id"])]
    return Entry(as_lines(hidden), notes, names=names_in(cases[0]), ids_to_check=ids)
