"""CSV text as a header and rows."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, pairwise

from ...common.errors import CaseError, check_limit, quoted
from ...common.limits import MAX_LINES
from ..fields.schema import Layout
from .header import (
    MAX_HEADER_ROW,
    NO_HEADER,
    Header,
    NoHeader,
    Row,
    known_columns,
    read_header,
    values_in,
)

DELIMITERS = ",;\t"
SPLIT_NUMBER = re.compile(r"(?:^|,)[$€£]?[1-9][0-9]{0,2},[0-9]{3}(?:[,.]|$)")
FIRST_GROUP = re.compile(r"(?:^|[=: ])[$€£]?[1-9][0-9]{0,2}$")
NEXT_GROUP = re.compile(r"[0-9]{3}(?:\.[0-9]+)?(?: |$)")
MAY_BE_LARGE = """
unit pot rake stack contributed dead received
small_blind big_blind big_blind_ante pot_before
remaining paid prizes chips ante seconds_left level_seconds
""".split()
NEVER_LARGE = re.compile(r"(low_)?rank.*|seat|button|boards")
QUOTE_IT = "put quotes round a value that holds the delimiter, such as 1,500"


def cells_of(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:20_000]], delimiter=delimiter), [])


def find_header(lines: io.StringIO, layout: Layout) -> Header:
    """The first row that names our columns under some delimiter."""
    known = layout.spellings()
    above: list[str] = []
    for line in islice(lines, MAX_HEADER_ROW):
        scores = {one: known_columns(cells_of(line, one), known) for one in DELIMITERS}
        delimiter = max(scores, key=lambda mark: scores[mark])
        if scores[delimiter]:
            numbered = enumerate([*above, line], 1)
            rows = [Row(n, cells_of(text, delimiter)) for n, text in numbered]
            return read_header(rows[-1], rows[:-1], delimiter, layout)
        above.append(line)
    raise NoHeader(NO_HEADER)


def too_wide(row: Row, header: Header) -> str:
    """The fault in a row that is longer than the header, unless by empty cells."""
    extra = row.cells[len(header.names) :]
    cut = extra and header.delimiter == "," and SPLIT_NUMBER.search(",".join(row.cells))
    if cut or "".join(extra).strip():
        cause = f"it has {len(row.cells)} cells and the header has {len(header.names)}"
        return f"row {row.number}: {cause}; {QUOTE_IT}"
    return ""


def possible_cuts(row: Row, header: Header) -> Iterator[int]:
    """The index of each cell that could be one number with the next, as 12 and 500."""
    columns = zip(header.names, row.cells, strict=False)
    for index, ((name, text), (_, next_text)) in enumerate(pairwise(columns)):
        is_cut = name in MAY_BE_LARGE and NEXT_GROUP.match(next_text)
        if is_cut and FIRST_GROUP.search(text):
            yield index


def cut_number(row: Row, header: Header, layout: Layout, is_long: bool) -> str:
    """The fault in a number that a comma has cut, or in a long row may have cut."""
    for index in possible_cuts(row, header):
        before, (first, second, *after) = row.cells[:index], row.cells[index:]
        place = f"row {row.number}, column {header.names[index]}"
        whole = f"{first},{second}"
        if second.startswith("0") or NEVER_LARGE.fullmatch(header.names[index + 1]):
            cause = f"a comma seems to have cut {quoted(whole)} in two"
            return f"{place}: {cause}; {QUOTE_IT}"
        mended = row._replace(cells=[*before, whole, *after])
        if is_long and values_in(mended, header.names, layout):
            cause = (
                f"the row is longer than another, so {quoted(whole)} may be one number"
            )
            remedy = "if so, put quotes round it; if not, give all rows as many commas"
            return f"{place}: {cause}; {remedy}"
    return ""


def filled_rows(text: str, header: Header) -> Iterator[Row]:
    """The rows below the header that are not empty."""
    lines = islice(io.StringIO(text, newline=None), header.row, None)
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


def checked_rows(text: str, header: Header, layout: Layout) -> Iterator[Row]:
    shortest = min((len(row.cells) for row in filled_rows(text, header)), default=0)
    for row in filled_rows(text, header):
        fault = too_wide(row, header)
        if not fault and header.delimiter == ",":
            fault = cut_number(row, header, layout, is_long=len(row.cells) > shortest)
        yield row._replace(fault=fault)


def read_csv(text: str, layout: Layout) -> tuple[Header, Iterator[Row]]:
    """The header, and each filled row below it."""
    check_limit(max(text.count("\n"), text.count("\r")), MAX_LINES, "lines")
    header = find_header(io.StringIO(text, newline=None), layout)
    return header, checked_rows(text, header, layout)
