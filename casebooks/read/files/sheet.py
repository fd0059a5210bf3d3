"""A sheet with one row for each seat or bust, gathered into raw cases."""

import re
from collections.abc import Iterator
from contextlib import suppress
from unicodedata import normalize

from ...common import Record
from ...common.errors import CaseError, FieldError, quoted
from ...common.limits import MAX_CASES
from ..fields.cell import EXACT, Cell, StoredNumber
from ..fields.choices import squashed
from ..fields.schema import Layout, Reader
from .header import Header, Row

ERROR_VALUE = re.compile(
    r"#[¡¿]?(N/?[ADV]|N/B|DIV/0|REF|VALUE|NAME|NUM|NULL|SPILL|CALC|ERROR|FIELD|BLOCKED"
    r"|BEZUG|WERT|ZAHL|VALEUR|NOM|NOMBRE|VALOR|VALORE|RIF)[!?]?|#{3,}|Err:\d{3}"
)


def error_value(text: str) -> FieldError:
    cause = f"{quoted(text)} is a spreadsheet's error, and no value"
    return FieldError(cause, "fix its formula, or type the value")


def bad_cell(row: Row, header: Header) -> str:
    """The fault in a filled cell that has no header, or in an error value."""
    for index, text in enumerate(row.cells):
        name = header.names[index] if index < len(header.names) else ""
        if not name and text.strip():
            place = f"row {row.number}, column {index + 1}"
            return f"{place}: {quoted(text)} has no header; add one"
        if ERROR_VALUE.fullmatch(text.strip()):
            return f"row {row.number}, column {name}: {error_value(text)}"
    return ""


class Grouping:
    """Sorts rows into cases. A row with no id joins the case above it."""

    def __init__(self, header: Header, layout: Layout) -> None:
        self.header = header
        self.layout = layout
        self.known = layout.spellings()
        self.id_column = header.names.index("id")
        self.cases: dict[str, list[Row]] = {}
        self.current: list[Row] = []
        self.last_row = header.row
        self.double_spaced = True  # So far, an empty row has stood before every row.

    def id_of(self, row: Row) -> str:
        has_cell = self.id_column < len(row.cells)
        return row.cells[self.id_column].strip() if has_cell else ""

    def repeats_header(self, row: Row) -> bool:
        pairs = zip(row.cells, self.header.names, strict=False)
        return all(self.known.get(squashed(cell), "") == name for cell, name in pairs)

    def has_case_fields(self, row: Row) -> bool:
        """Whether a row fills a column that is about the whole case."""
        pairs = zip(self.header.names, row.cells, strict=False)
        filled = {name for name, text in pairs if text.strip()}
        return bool(filled - {"id", "note"} - self.layout.member.readers.keys())

    def lost_id(self, row: Row, after_gap: bool) -> str:
        """The fault in a row that has no id, if it seems to start a case."""
        place = f"row {row.number}, column id"
        if not self.current:
            raise CaseError(row.fault or f"{place}: it is empty; name the case")
        if after_gap and not self.double_spaced and self.has_case_fields(row):
            cause = "it is empty, but after an empty row this looks like a new case"
            return f"{place}: {cause}; give it an id, or repeat the one above"
        return ""

    def reused_id(self, row: Row, earlier: list[Row]) -> str:
        """The fault in an id that comes back after another case, to start afresh."""
        first = earlier[0]
        afresh = self.has_case_fields(row) and not self.has_case_fields(earlier[-1])
        if afresh or self.id_of(row) != self.id_of(first):
            return (
                f"row {row.number}, column id: {quoted(self.id_of(row))} would join "
                f"{quoted(self.id_of(first))} of row {first.number}; give each case "
                "its own id, or keep a case's rows together"
            )
        return ""

    def add(self, row: Row) -> None:
        after_gap = row.number > self.last_row + 1
        self.double_spaced = self.double_spaced and after_gap
        self.last_row = row.number
        case_id = self.id_of(row)
        if case_id and self.repeats_header(row):
            return
        fault = row.fault or bad_cell(row, self.header)
        if case_id:
            rows = self.cases.setdefault(normalize("NFC", case_id).casefold(), [])
            if rows and rows is not self.current:
                fault = fault or self.reused_id(row, rows)
            self.current = rows
        else:
            fault = self.lost_id(row, after_gap) or fault
        self.current.append(row._replace(fault=fault))
        limit = self.layout.limit
        if len(self.current) > limit + 1:  # The case's own fields may fill one row.
            place = f"row {row.number}, case {quoted(self.id_of(self.current[0]))}"
            cause = f"it has over {limit:,} {self.layout.field}, which is the limit"
            earlier = [one.fault for one in self.current if one.fault]
            raise CaseError(*earlier[:1], f"{place}: {cause}; check the ids")


def agreed(reader: Reader, first: Cell, again: Cell) -> Cell | FieldError:
    """The first of two cells if both spell one value, and else the fault."""
    with suppress(FieldError):
        if first == again or reader(first) == reader(again):
            return first
    one, other = (f"{quoted(cell)} in row {cell.row}" for cell in (first, again))
    remedy = "make them agree, or give each case its own id"
    return FieldError(f"{one} differs from {other}", remedy)


def gather(rows: list[Row], header: Header, layout: Layout) -> Record | CaseError:
    """One raw case from its rows. A field on which they differ holds that fault."""
    case: Record = {}
    for row in rows:
        if row.fault:
            return CaseError(row.fault)
        member = {}
        for name, text in zip(header.names, row.cells, strict=False):
            if not text.strip():
                continue
            delimiter = EXACT if isinstance(text, StoredNumber) else header.delimiter
            cell = Cell(text.strip(), row.number, delimiter)
            if name in layout.member.readers:
                member[name] = cell
            elif name not in case:
                case[name] = cell
            elif name != "id" and isinstance(case[name], Cell):
                case[name] = agreed(layout.case.readers[name], case[name], cell)
        if member:
            case.setdefault(layout.field, []).append(member)
    return case


def cases_in_sheet(
    header: Header, rows: Iterator[Row], layout: Layout
) -> tuple[int, Iterator[Record | CaseError]]:
    """How many cases a sheet has, and each raw case when it is asked for."""
    grouping = Grouping(header, layout)
    for row in rows:
        grouping.add(row)
        if len(grouping.cases) > MAX_CASES:
            break  # The caller refuses the file.
    cases = grouping.cases
    return len(cases), (gather(cases.pop(key), header, layout) for key in list(cases))
