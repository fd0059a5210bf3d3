"""A sheet's header row, and the title rows that may stand above it."""

from typing import NamedTuple

from ...common.errors import CaseError, FieldError
from ..fields.choices import squashed, unknown
from ..fields.numbers import Ambiguous
from ..fields.schema import Layout
from ..fields.text import free_text

MAX_HEADER_ROW = 200
NO_HEADER = (
    "found no header row; give JSON, a hand history from its first line on, a told "
    'hand that starts with "Hand:", '
    "or a sheet with columns such as id and profile (`example` prints one)"
)


class NoHeader(CaseError):
    """Text that is no sheet at all."""


class Header(NamedTuple):
    row: int
    delimiter: str
    names: list[str]  # In our spelling. A column with no header has "".


class Row(NamedTuple):
    number: int
    cells: list[str]
    fault: str = ""  # Why it cannot be read. That refuses only its own case.


def column_names(row: int, cells: list[str], known: dict[str, str]) -> list[str]:
    """A header's cells in our spelling."""
    names = [known.get(squashed(cell), "") for cell in cells]
    for cell, name in zip(cells, names, strict=True):
        if cell.strip() and not name:
            fault = unknown("column", cell, list(dict.fromkeys(known.values())))
            remedy = "Rename or delete it, or check the command"
            raise CaseError(f"row {row}: {fault}. {remedy}")
        if name and names.count(name) > 1:
            raise CaseError(f"row {row}: the column {name} comes twice; keep one")
    if "id" not in names:
        raise CaseError(f"row {row}: there is no id column; add one to name each case")
    return names


def known_columns(cells: list[str], known: dict[str, str]) -> int:
    """How many of our columns a row names; or 0 if they are too few for a header."""
    names = [known[squashed(cell)] for cell in cells if squashed(cell) in known]
    return len(names) if len(names) >= 3 or {"id", "profile"} <= set(names) else 0


def values_in(row: Row, names: list[str], layout: Layout) -> int:
    """How many values a row has that are not free text; or 0 if one does not fit."""
    values = 0
    for name, text in zip(names, row.cells, strict=False):
        if name and text.strip() and layout.reader(name) is not free_text:
            try:
                layout.reader(name)(text.strip())
            except Ambiguous:
                pass
            except FieldError:
                return 0
            values += 1
    return values


def is_data(row: Row, names: list[str], layout: Layout) -> bool:
    return values_in(row, names, layout) >= 3


def read_header(row: Row, above: list[Row], delimiter: str, layout: Layout) -> Header:
    """A header, provided that no case stands above it and would be dropped."""
    if row.fault:
        raise CaseError(row.fault)
    names = column_names(row.number, row.cells, layout.spellings())
    for title in above:
        if is_data(title, names, layout):
            cause = f"it looks like a case, but is above the header in row {row.number}"
            raise CaseError(f"row {title.number}: {cause}; move the header to the top")
    return Header(row.number, delimiter, names)
