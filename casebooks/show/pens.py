"""Pens, which write a case's values as plain text or as links to their addresses."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from ..common import Record
from ..common.amounts import Amount, as_money
from ..common.citations import AS_PAID, INPUTS, Citation, Path, as_shown, citable
from ..common.escaping import visible
from ..common.rule_books import RULE_BOOKS

AnyCase = Mapping[str, Any]  # The record of a hand, or of a hand-for-hand case.
Show = Callable[[Any], str]


class Pen:
    """Writes plain text. The pens of a page and a README make each value a link."""

    links = False

    def cite(self, citation: Citation, text: str) -> str:
        return text

    def quote(self, citation: Citation, written: str) -> str:
        """A line of prose that has an address, but is no link."""
        return written

    def text(self, text: str) -> str:
        """Words of a user's that are no value by themselves."""
        return visible(text)

    def link(self, target: str, text: str) -> str:
        return text

    def strong(self, written: str) -> str:
        return written

    def command(self, text: str) -> str:
        return self.text(text)


PLAIN = Pen()


def money_of(case: AnyCase, amount: Amount) -> str:
    """An amount with the case's currency, and with cents if its unit has them."""
    has_cents = not isinstance(case.get("unit", 1), int)
    return as_money(amount, case.get("currency", ""), has_cents)


def is_derived(path: Path) -> bool:
    """Whether a value is in `citable`, which takes time, and not in the answer."""
    return not path or path[0] == INPUTS or path[:2] == AS_PAID


class Cited:
    """A case's values, each written with a pen. Users' text reaches words only so."""

    def __init__(self, case: AnyCase, pen: Pen = PLAIN) -> None:
        self.case = case
        self.expected: Any = case["expected"]
        self.pen = pen

    @cached_property
    def values(self) -> Record:
        return citable(self.case)

    def value(self, *path: str | int) -> Any:
        found: Any = self.values if is_derived(path) else self.expected
        for part in path:
            found = found[part]
        return found

    def at(self, *path: str | int, show: Show = as_shown) -> str:
        """The value at a path."""
        return self.pen.cite(Citation(self.case["id"], path), show(self.value(*path)))

    def given(self, *path: str | int, show: Show = as_shown) -> str:
        """One of the case's inputs."""
        return self.at(INPUTS, *path, show=show)

    def money(self, *path: str | int) -> str:
        return self.at(*path, show=lambda amount: money_of(self.case, amount))

    def heading(self) -> str:
        return self.given("title" if "title" in self.case else "id")

    def book(self) -> str:
        return self.given("profile", show=lambda name: RULE_BOOKS[name].name)
