"""A spreadsheet with one row for each seat or bust, gathered into raw cases."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from .errors import MAX_BYTES, MAX_CASES, MAX_LINES, Bad, CaseError, Record
from .fields import Schema
from .text import quoted
from .values import Cell, Reader, squashed, unknown

Rows = list[tuple[int, list[str]]]  # Each with its number in the sheet.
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
                raise CaseError(f"row {row}: {cause}. Rename or delete it, or check the command")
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
        return reader(one) == reader(other)
    except Bad:
        return False


def check_width(row: int, cells: list[str], names: list[str], mark: str) -> None:
    """Refuse a filled cell that has no header, and blank ones if a comma may have cut a number in two."""
    extra = cells[len(names) :]
    if extra and ("".join(extra).strip() or mark == "," and SPLIT_NUMBER.search(",".join(cells))):
        raise CaseError(
            f"row {row}: it has {len(cells)} cells and the header has {len(names)}; "
            "put quotes round a value that holds the delimiter, such as 1,500"
        )
    for column, (name, text) in enumerate(zip(names, cells, strict=False), 1):
        if not name and text.strip():
            raise CaseError(f"row {row}, column {column}: {quoted(text)} has no header; add one")


def gather(rows: Rows, names: list[str], mark: str, layout: Layout) -> Record:
    """One raw case from its rows. A field on which they contradict each other holds that fault."""
    case: Record = {}
    for row, cells in rows:
        member = {}
        for name, text in zip(names, cells, strict=False):
            if not (text := text.strip()):
                continue
            cell = Cell(text, row, mark)
            if name in layout.member.readers:
                member[name] = cell
            elif isinstance(first := case.setdefault(name, cell), Cell) and first != cell and name != "id":
                cause = f"{quoted(first)} in row {first.row} differs from {quoted(cell)} in row {row}"
                fault = Bad(f"{cause}; make them agree, or give each case its own id")
                case[name] = first if same(layout.case.readers[name], first, cell) else fault
        if member:
            case.setdefault(layout.field, []).append(member)
    return case


def from_csv(text: str, layout: Layout) -> tuple[int, Iterator[object]]:
    """The count of cases, and each raw case when it is asked for. A row with no id joins the case above."""
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise CaseError(f"the file has over {MAX_LINES:,} lines, which is the limit; split it")
    lines = io.StringIO(text, newline=None)
    row, mark, names = find_header(lines, layout)
    csv.field_size_limit(MAX_BYTES)
    cases: dict[str, Rows] = {}
    rows, at, above, known, gaps = None, names.index("id"), "", layout.spellings(), "" in names
    try:
        for cells in csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True):
            row += 1
            if not "".join(cells).strip():
                continue
            if gaps or len(cells) > len(names):
                check_width(row, cells, names, mark)
            if (label := "".join(cells[at : at + 1]).strip()) and label != above:
                if all(known.get(squashed(c), "") == name for c, name in zip(cells, names, strict=False)):
                    continue  # The header again.
                rows, above = cases.setdefault(normalize("NFC", label).casefold(), []), label
            if rows is None:
                raise CaseError(f"row {row}, column id: it is empty; name the case")
            rows.append((row, cells))
            if len(rows) > layout.limit + 1:  # The case's own fields may have a row to themselves.
                too_many = f"it has over {layout.limit:,} {layout.field}, which is the limit"
                raise CaseError(f"row {row}, case {quoted(above)}: {too_many}; check the ids")
            if len(cases) > MAX_CASES:
                break
    except csv.Error as error:
        raise CaseError(f"row {row + 1}: not CSV ({error}); look for a stray or unclosed quote") from None
    return len(cases), (gather(cases.pop(key), names, mark, layout) for key in list(cases))
