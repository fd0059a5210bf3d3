"""Pens, which write a case's values as plain text or as links to their addresses."""

from collections.abc import Callable, Iterator
from typing import Any

from ...common import Record
from ...common.citations import INPUTS, Citation, as_shown, citable


class Pen:
    """Writes plain text. The pens of a page and a README make each value a link."""

    links = False

    def cite(self, citation: Citation, text: str) -> str:
        return text


PLAIN = Pen()


class Cited:
    """A case's values, each written with a pen. Users' text reaches words only so."""

    def __init__(self, case: Record, pen: Pen = PLAIN) -> None:
        self.case = case
        self.expected: Any = case["expected"]
        self.values = citable(case)
        self.pen = pen

    def value(self, *path: str | int) -> Any:
        found: Any = self.values
        for part in path:
            found = found[part]
        return found

    def at(self, *path: str | int, show: Callable[[Any], str] = as_shown) -> str:
        """The value at a path."""
        return self.pen.cite(Citation(self.case["id"], path), show(self.value(*path)))

    def given(self, *path: str | int, show: Callable[[Any], str] = as_shown) -> str:
        """One of the case's inputs."""
        return self.at(INPUTS, *path, show=show)

    def cell(self, row: str, column: str, value: object) -> str:
        """A value that only the CSV has."""
        return self.pen.cite(Citation(row, (column,)), as_shown(value))

    def aside(self, text: str) -> str:
        """Words for the terminal only. On a page, their number could not be a link."""
        return "" if self.pen.links else text

    def note(self) -> Iterator[str]:
        for line in range(len(self.values[INPUTS].get("note", []))):
            yield f"Note: {self.given('note', line)}"

    def heading(self) -> str:
        return self.given("title" if "title" in self.case else "id")
