"""A spreadsheet with one row for each seat or bust, gathered into raw cases."""

import csv
import io
import re
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from .errors import MAX_BYTES, MAX_CASES, MAX_LINES, Bad, CaseError, Record
from .fields import Schema
from .text import quoted
from .values import Cell, Reader, squashed, unknown

SPLIT_NUMBER = re.compile(r"(?:^|,)[$€£]?[1-9][0-9]{0,2},[0-9]{3}(?:[,.]|$)")


class Layout(NamedTuple):
    case: Schema
    field: str  # The list that the rows of one case fill.
    member: Schema
    limit: int

    def spellings(self) -> dict[str, str]:
        """The names of the columns, by their squashed forms."""
        both = self.case.spellings | self.member.spellings
        return {key: name for key, name in both.items() if name not in (self.field, "pots")}


def find_header(lines: io.StringIO, layout: Layout) -> tuple[int, str, list[str]]:
    """The header's row number, delimiter and column names, after any title rows."""
    known = layout.spellings()
    for row, line in enumerate(islice(lines, 200), 1):
        splits = {mark: next(csv.reader([line[:20_000]], delimiter=mark), []) for mark in ",;\t"}
        scores = {mark: sum(squashed(cell) in known for cell in splits[mark]) for mark in splits}
        mark = max(scores, key=lambda mark: scores[mark])
        if scores[mark] < 3:
            continue
        names = [known.get(squashed(cell), "") for cell in splits[mark]]
        for cell, name in zip(splits[mark], names, strict=True):
            if cell.strip() and not name:
                cause = unknown("column", cell, list(dict.fromkeys(known.values())))
                raise CaseError(f"row {row}: {cause}. Rename or delete it")
            if name and names.count(name) > 1:
                raise CaseError(f"row {row}: the column {name} comes twice; keep one")
        if "id" not in names:
            raise CaseError(f"row {row}: there is no id column; add one that names each case")
        return row, mark, names
    raise CaseError(
        "found no header row; give JSON, or CSV with columns such as id and profile (`example` prints one)"
    )


def same(reader: Reader, one: Cell, other: Cell) -> bool:
    """Whether two cells are spellings of one value."""
    try:
        return one == other or reader(one) == reader(other)
    except Bad:
        return False


def read_row(row: int, cells: list[str], names: list[str], mark: str) -> dict[str, Cell]:
    """A row's filled cells by column."""
    extra = cells[len(names) :]  # Even blank ones are suspect if a comma may have cut a number in two.
    if extra and ("".join(extra).strip() or mark == "," and SPLIT_NUMBER.search(",".join(cells))):
        raise CaseError(
            f"row {row}: it has {len(cells)} cells and the header has {len(names)}; "
            "put quotes round a value that holds the delimiter, such as 1,500"
        )
    filled = {}
    for column, (name, text) in enumerate(zip(names, cells, strict=False), 1):
        if text := text.strip():
            if not name:
                raise CaseError(f"row {row}, column {column}: {quoted(text)} has no header; add one")
            cell = filled[name] = Cell(text)
            cell.row, cell.delimiter = row, mark
    return filled


def add_row(case: Record, filled: dict[str, Cell], layout: Layout) -> str | None:
    """Add a row's fields to its case; return the fault, if it contradicts an earlier row."""
    member, fault = {}, None
    for name, cell in filled.items():
        if name in layout.member.readers:
            member[name] = cell
        elif name != "id" and not same(layout.case.readers[name], first := case.setdefault(name, cell), cell):
            fault = (
                f"row {cell.row}, case {quoted(case['id'])}, column {name}: {quoted(cell)} differs from "
                f"{quoted(first)} in row {first.row}; make them agree, or give each case its own id"
            )
    if member:
        case.setdefault(layout.field, []).append(member)
    return fault


def from_csv(text: str, layout: Layout) -> list[object]:
    """The raw cases. A row with no id belongs to the case above it, and an id's letter case is ignored."""
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise CaseError(f"the file has over {MAX_LINES:,} lines, which is the limit; split it")
    lines = io.StringIO(text, newline=None)
    row, mark, names = find_header(lines, layout)
    csv.field_size_limit(MAX_BYTES)
    cases: dict[str, Record] = {}
    case, faults, known = None, [], layout.spellings()
    try:
        for cells in csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True):
            row += 1
            if not any(cells) or all(
                known.get(squashed(c), "") == n for c, n in zip(cells, names, strict=False)
            ):
                continue  # An empty row, or the header again.
            if not (filled := read_row(row, cells, names, mark)):
                continue
            if "id" in filled:
                case = cases.setdefault(normalize("NFC", filled["id"]).casefold(), {"id": filled["id"]})
            if case is None:
                raise CaseError(f"row {row}, column id: it is empty; name the case")
            if fault := add_row(case, filled, layout):
                faults.append(fault)
            if len(case.get(layout.field, ())) > layout.limit:
                too_many = f"it has over {layout.limit:,} {layout.field}, which is the limit"
                raise CaseError(f"row {row}, case {quoted(case['id'])}: {too_many}; check the ids")
            if max(len(cases), len(faults)) > MAX_CASES:
                break
    except csv.Error as error:
        raise CaseError(f"row {row + 1}: not CSV ({error}); look for a stray or unclosed quote") from None
    if faults:
        raise CaseError(*faults)
    return list(cases.values())
