"""A workbook's merged cells. Only the first cell of a range stores its value."""

import re
from collections.abc import Iterator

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


def spread(
    ranges: list[str], rows: list[Row], header: Header, layout: Layout
) -> Iterator[Row]:
    """The rows, with a case's field repeated down all that it is merged over.

    Any other merged value is a fault: 300 over two seats may be each stake, or the sum.
    """
    by_number = {row.number: row for row in rows}
    if len(by_number) < len(rows):
        raise CaseError("two rows have one number; open it, and save it again")
    covered = 0
    for match in filter(None, map(RANGE.fullmatch, ranges)):
        left, right = column_of(match[1]) - 1, column_of(match[3])
        top, numbers = int(match[2]), range(int(match[2]) + 1, int(match[4]) + 1)
        cells = by_number[top].cells if top in by_number else []
        names = [name for name in header.names[left:right] if name]
        if not names or not "".join(cells[left : left + 1]):
            continue
        covered += len(numbers)
        if covered > MAX_VALUES:
            raise CaseError(f"over {MAX_VALUES:,} cells are merged; unmerge them")
        below = [by_number[number] for number in numbers if number in by_number]
        if len(names) > 1 or (below and names[0] in layout.member.readers):
            remedy = "unmerge them, and give each cell its own value"
            fault = f"row {top}: the cells {match[0]} are merged; {remedy}"
            by_number[top] = by_number[top]._replace(fault=fault)
        else:
            for row in below:
                by_number[row.number] = with_cell(row, left, cells[left])
    return iter(by_number.values())
