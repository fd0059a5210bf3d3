"""The value that a citation names: a cell of a table, or a value of a case's answer."""

from difflib import get_close_matches
from typing import NamedTuple

from ..common.citations import Citation
from .addresses import Address
from .tables import Table

MAX_COMPARED = 2_000  # Of a case's values, in the search for the one that was meant.


class Value(NamedTuple):
    text: str
    name: str  # Its column, or the last part of its path.
    address: str  # As it should be written.
    of_case: str = ""  # The case's id, if this is a value of an answer.


def find_value(table: Table, address: Address) -> Value | None:
    row = table.rows.get(address.row, {})
    if address.column in row:
        cell = f"{address.row}/{address.column}"
        return Value(str(row[address.column]), address.column, cell)
    for case, *path in address.readings():
        text = table.values_of(case).get(tuple(path))
        if text is not None:
            return Value(text, path[-1], str(Citation(case, tuple(path))), case)
    return None


def did_you_mean(wrong: str, names: list[str]) -> str:
    near = get_close_matches(wrong[:99], names[:MAX_COMPARED], n=1)
    return f"did you mean {near[0]}?" if near else "correct the link"


def why_missing(table: Table | None, address: Address) -> str:
    """Why a citation leads to no value."""
    if table is None and not address.file:
        remedy = "put its page's address before the #, and give --table its bundle"
        return f"the link names a cell but no table; {remedy}"
    if table is None:
        return f"unknown table {address.file!r:.99}; correct its name, or give --table"
    if table.fault:
        return f"{table.name} {table.fault}"
    if address.row in table.rows and "/" not in address.column:
        remedy = did_you_mean(address.column, list(table.rows[address.row]))
        return f"{table.name} has no column {address.column!r:.99}; {remedy}"
    for case, *path in address.readings():
        if values := table.values_of(case):
            wrong = "/".join(path)
            remedy = did_you_mean(wrong, ["/".join(known) for known in values])
            return f"the case {case!r:.99} has no single value {wrong!r:.99}; {remedy}"
    remedy = "correct the link"
    if table.published:
        remedy += ", or give --table with your own CSV"
    elif not table.verified and "/" in address.column:
        remedy = "to cite a value of an answer, keep the CSV in its bundle's folder"
    return f"{table.name} has no row {address.row!r:.99}; {remedy}"


def lacks_row(table: Table, address: Address) -> bool:
    """Whether a sound table has neither the row nor the case that is cited."""
    return not (table.fault or table.has_start_of(address))


def predates_names(table: Table | None, address: Address) -> bool:
    """Whether a figure cites a name for which a version 1 table has no column."""
    if not table or table.fault or not address.column.startswith("name_"):
        return False
    row = table.rows.get(address.row, {})
    return bool(row) and not any(column.startswith("name_") for column in row)
