"""A workbook's merged cells. Only the first cell of a range stores its value."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...common.errors import CaseError
from ...common.limits import MAX_VALUES
from ..fields.schema import Layout
from .header import Header, Row

RANGE = re.compile(r"([A-Z]{1,3})([0-9]{1,7}):([A-Z]{1,3})([0-9]{1,7})")


def column_of(reference: str) -> int:
    """1 for "A7", and 27 for "AA7"."""
    column = 0
    for letter in re.sub("[^A-Z]", "", reference[:9]):
        column = column * 26 + ord(letter) - ord("A") + 1
    return column


def with_cell(row: Row, index: int, text: str) -> Row:
    cells = row.cells + [""] * (index + 1 - len(row.cells))
    cells[index] = text
    return row._replace(cells=cells)


class Merged(NamedTuple):
    """A range whose first cell has a value, in some of our columns."""

    address: str  # Such as J2:J3.
    top: int
    below: range  # The numbers of its other rows.
    left: int
    names: list[str]  # Of its columns.


def with_values(
    ranges: list[str], rows: dict[int, Row], header: Header
) -> Iterator[Merged]:
    for match in filter(None, map(RANGE.fullmatch, ranges)):
        left, right = column_of(match[1]) - 1, column_of(match[3])
        top, bottom = int(match[2]), int(match[4])
        cells = rows[top].cells if top in rows else []
        names = [name for name in header.names[left:right] if name]
        if names and "".join(cells[left : left + 1]):
            yield Merged(match[0], top, range(top + 1, bottom + 1), left, names)


def spread_one(merged: Merged, rows: dict[int, Row], layout: Layout) -> None:
    """Repeat a case's field down all that it is merged over.

    Any other merged value is a fault: 300 over two seats may be each stake, or the sum.
    """
    top = rows[merged.top]
    below = [rows[number] for number in merged.below if number in rows]
    if len(merged.names) > 1 or (below and merged.names[0] in layout.member.readers):
        remedy = "unmerge them, and give each cell its own value"
        fault = f"row {top.number}: the cells {merged.address} are merged; {remedy}"
        rows[top.number] = top._replace(fault=fault)
    else:
        for row in below:
            rows[row.number] = with_cell(row, merged.left, top.cells[merged.left])


def spread(
    ranges: list[str], rows: list[Row], header: Header, layout: Layout
) -> Iterator[Row]:
    """The rows, with the value of each merged range in all its cells, or its fault."""
    by_number = {row.number: row for row in rows}
    if len(by_number) < len(rows):
        raise CaseError("two rows have one number; open it, and save it again")
    covered = 0
    for merged in with_values(ranges, by_number, header):
        covered += len(merged.below)
        if covered > MAX_VALUES:
            raise CaseError(f"over {MAX_VALUES:,} cells are merged; unmerge them")
        spread_one(merged, by_number, layout)
    return iter(by_number.values())
