"""The address of every value of a case, and pens that write a value with its address.

two-pots-main-seat1/award          a cell of the CSV: its row id and its column
two-pots/if_wrong/merges-pots/1    a value of an answer, by its path under `expected`
two-pots/inputs/seats/0/name       a value that the case was given
"""

from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple
from urllib.parse import quote

from .. import Record
from ..amounts import Amount, grouped
from .escaping import visible

Path = tuple[str | int, ...]

INPUTS = "inputs"
NOT_CITED = ("expected", "prizes")  # A prize is cited in the answer, with its place.


class Citation(NamedTuple):
    start: str  # A row id, or a case's id.
    path: Path

    def __str__(self) -> str:
        """The text after the "#"."""
        return "/".join(quote(str(part), safe="") for part in (self.start, *self.path))


def citable(case: Record) -> Record:
    """All that a path can lead to. A note is cited line by line."""
    inputs = {key: case[key] for key in case if key not in NOT_CITED}
    if "note" in inputs:
        inputs["note"] = [line for line in case["note"].splitlines() if line.strip()]
    return {**case["expected"], INPUTS: inputs}


def leaves(value: object, path: Path = ()) -> Iterator[tuple[Path, object]]:
    """Each single value in some JSON, with its path."""
    if isinstance(value, dict):
        for key in value:
            yield from leaves(value[key], (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from leaves(item, (*path, index))
    else:
        yield path, value


def as_shown(value: object, show_number: Callable[[Amount], str] = grouped) -> str:
    """A single value as a reader sees it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | Decimal):
        return show_number(value)
    return visible(str(value))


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
        self.expected = case["expected"]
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
        """Words with a number that has no address. A page leaves them out."""
        return "" if self.pen.links else text

    def note(self) -> Iterator[str]:
        for line in range(len(self.values[INPUTS].get("note", []))):
            yield f"Note: {self.given('note', line)}"

    def heading(self) -> str:
        return self.given("title" if "title" in self.case else "id")
