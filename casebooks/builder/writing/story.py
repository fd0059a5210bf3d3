"""A case in words, for the terminal, a README and a page alike."""

from collections.abc import Iterator
from typing import NamedTuple

from ...common import Record
from ...common.phrases import listed
from ...common.profiles import RULE_BOOKS
from .pens import Cited, Pen

Telling = list[Record]  # The cases of one situation on which their rule books agree.


class Story(NamedTuple):
    """Paragraphs in a pen's markup. Each two spaces before one are a step in."""

    finding: str
    notes: list[str]
    steps: list[str]  # They name no rule book, so books that agree have the same.
    grounds: list[str]

    def lines(self) -> list[str]:
        return [self.finding, *self.notes, *self.steps, *self.grounds]


def book_name(case: Record) -> str:
    return RULE_BOOKS[case["profile"]].name


def books(cases: Telling) -> str:
    """TDA 2026 and WSOP 2026"""
    return listed(map(book_name, cases))


def one_for_each(cases: Telling, field: str) -> list[Record]:
    """The first case to have each text of a field."""
    firsts: dict[str, Record] = {}
    for case in cases:
        if field in case:
            firsts.setdefault(case[field], case)
    return list(firsts.values())


def assumed(case: Record) -> list[str]:
    """The names of the assumptions that a case's words rest on."""
    expected = case["expected"]
    return list(expected.get("would_settle", expected)["assumptions"])


def assumptions(cases: Telling, meanings: dict[str, str]) -> Iterator[str]:
    """Each assumption once, with the books that need it if not all do."""
    for name, meaning in meanings.items():
        in_need = [case for case in cases if name in assumed(case)]
        if in_need == cases:
            yield f"We assume this: {meaning}"
        elif in_need:
            yield f"For {books(in_need)}, we assume this: {meaning}"


def origins(cases: Telling, pen: Pen) -> Iterator[str]:
    for case in one_for_each(cases, "source"):
        yield f"Where the case comes from: {Cited(case, pen).given('source')}"
