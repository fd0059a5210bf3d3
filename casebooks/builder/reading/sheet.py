"""A spreadsheet with one row for each seat or bust, gathered into raw cases."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from .. import Record
from ..errors import CaseError, FieldError, quoted
from ..limits import MAX_BYTES, MAX_CASES, MAX_LINES
from .cell import Cell
from .choices import squashed, unknown
from .schema import Reader, Schema

MAX_HEADER_ROW = 200
SPLIT_NUMBER = re.compile(r"(?:^|,)[$€£]?[1-9][0-9]{0,2},[0-9]{3}(?:[,.]|$)")


class Layout(NamedTuple):
    """How the cases of a casebook lie in a sheet."""

    case: Schema
    field: str  # The list that the rows of one case fill, such as "seats".
    member: Schema
    limit: int  # The most members that a case may have.

    def spellings(self) -> dict[str, str]:
        """The names of the columns, by their squashed forms."""
        both = self.case.spellings | self.member.spellings
        lists = (self.field, "pots")
        return {key: name for key, name in both.items() if name not in lists}


class Header(NamedTuple):
    row: int
    delimiter: str
    names: list[str]  # In our spelling. A column with no header has "".


class Row(NamedTuple):
    number: int
    cells: list[str]


def column_names(row: int, cells: list[str], known: dict[str, str]) -> list[str]:
    """A header's cells in our spelling."""
    names = [known.get(squashed(cell), "") for cell in cells]
    for cell, name in zip(cells, names, strict=True):
        if cell.strip() and not name:
            cause = unknown("column", cell, list(dict.fromkeys(known.values())))
            remedy = "Rename or delete it, or check the command"
            raise CaseError(f"row {row}: {cause}. {remedy}")
        if name and names.count(name) > 1:
            raise CaseError(f"row {row}: the column {name} comes twice; keep one")
    if "id" not in names:
        raise CaseError(
            f"row {row}: there is no id column; add one that names each case"
        )
    return names


def find_header(lines: io.StringIO, known: dict[str, str]) -> Header:
    """The first row that has three of our columns under some delimiter."""

    def known_columns(cells: list[str]) -> int:
        return sum(squashed(cell) in known for cell in cells)

    for row, line in enumerate(islice(lines, MAX_HEADER_ROW), 1):
        cells = {
            mark: next(csv.reader([line[:20_000]], delimiter=mark), [])
            for mark in ",;\t"
        }
        delimiter = max(cells, key=lambda mark: known_columns(cells[mark]))
        if known_columns(cells[delimiter]) >= 3:
            return Header(row, delimiter, column_names(row, cells[delimiter], known))
    raise CaseError(
        "found no header row; give JSON, or CSV with columns such as id and profile "
        "(`example` prints one)"
    )


def check_width(row: Row, header: Header) -> None:
    """Refuse a filled cell with no header, and a number that a comma may have cut."""
    if extra := row.cells[len(header.names) :]:
        cut = header.delimiter == "," and SPLIT_NUMBER.search(",".join(row.cells))
        if cut or "".join(extra).strip():
            raise CaseError(
                f"row {row.number}: it has {len(row.cells)} cells and the header has "
                f"{len(header.names)}; put quotes round a value that holds the "
                "delimiter, such as 1,500"
            )
    for column, (name, text) in enumerate(
        zip(header.names, row.cells, strict=False), 1
    ):
        if not name and text.strip():
            place = f"row {row.number}, column {column}"
            raise CaseError(f"{place}: {quoted(text)} has no header; add one")


def filled_rows(lines: io.StringIO, header: Header) -> Iterator[Row]:
    """The rows below the header that are not empty."""
    csv.field_size_limit(MAX_BYTES)
    reader = csv.reader(
        lines, delimiter=header.delimiter, skipinitialspace=True, strict=True
    )
    number = header.row
    try:
        for number, cells in enumerate(reader, header.row + 1):
            if "".join(cells).strip():
                yield Row(number, cells)
    except csv.Error as error:
        cause = f"row {number + 1}: not CSV ({error})"
        raise CaseError(f"{cause}; look for a stray or unclosed quote") from None


def repeats_header(row: Row, header: Header, known: dict[str, str]) -> bool:
    pairs = zip(row.cells, header.names, strict=False)
    return all(known.get(squashed(cell), "") == name for cell, name in pairs)


def rows_by_case(
    lines: io.StringIO, header: Header, layout: Layout
) -> dict[str, list[Row]]:
    """The rows of each case. A row with no id joins the case above it."""
    known = layout.spellings()
    id_column = header.names.index("id")
    cases: dict[str, list[Row]] = {}
    case_id = ""
    for row in filled_rows(lines, header):
        check_width(row, header)
        label = row.cells[id_column].strip() if id_column < len(row.cells) else ""
        if label and repeats_header(row, header, known):
            continue
        case_id = label or case_id
        if not case_id:
            raise CaseError(f"row {row.number}, column id: it is empty; name the case")
        rows = cases.setdefault(normalize("NFC", case_id).casefold(), [])
        rows.append(row)
        if len(rows) > layout.limit + 1:  # The case's own fields may fill one row.
            place = f"row {row.number}, case {quoted(case_id)}"
            cause = f"it has over {layout.limit:,} {layout.field}, which is the limit"
            raise CaseError(f"{place}: {cause}; check the ids")
        if len(cases) > MAX_CASES:
            break  # The caller refuses the file.
    return cases


def agreed(reader: Reader, first: Cell, again: Cell) -> Cell | FieldError:
    """The first of two cells if both spell one value, and else the fault."""
    with suppress(FieldError):
        if first == again or reader(first) == reader(again):
            return first
    return FieldError(
        f"{quoted(first)} in row {first.row} differs from {quoted(again)} in row "
        f"{again.row}; make them agree, or give each case its own id"
    )


def gather(rows: list[Row], header: Header, layout: Layout) -> Record:
    """One raw case from its rows. A field on which they differ holds that fault."""
    case: Record = {}
    for row in rows:
        member = {}
        for name, text in zip(header.names, row.cells, strict=False):
            if not text.strip():
                continue
            cell = Cell(text.strip(), row.number, header.delimiter)
            if name in layout.member.readers:
                member[name] = cell
            elif name not in case:
                case[name] = cell
            elif name != "id" and isinstance(case[name], Cell):
                case[name] = agreed(layout.case.readers[name], case[name], cell)
        if member:
            case.setdefault(layout.field, []).append(member)
    return case


def cases_in_sheet(text: str, layout: Layout) -> tuple[int, Iterator[object]]:
    """How many cases a sheet has, and each raw case when it is asked for."""
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        cause = f"the file has over {MAX_LINES:,} lines, which is the limit"
        raise CaseError(f"{cause}; split it")
    lines = io.StringIO(text, newline=None)
    header = find_header(lines, layout.spellings())
    cases = rows_by_case(lines, header, layout)
    return len(cases), (gather(cases.pop(key), header, layout) for key in list(cases))
