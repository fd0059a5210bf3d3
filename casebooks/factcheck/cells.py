"""The value that a citation names: a cell of a table, or a value of a case's answer."""

import re
from collections import defaultdict
from difflib import get_close_matches
from typing import NamedTuple

from ..common import Record
from ..common.citations import Citation
from ..common.escaping import unguarded
from .addresses import Address
from .draft import Link
from .routes import Route
from .tables import Table

Offers = dict[str, dict[str, str]]  # By value, then by name.

MAX_COMPARED = 2_000  # Of a case's values, in the search for the one that was meant.
NO_AMOUNT = re.compile(
    r"\b(seat|button|(low_)?rank(_\d)?|eligible|winners|odd_to|returned_to|table|units"
    r"|(case_)?id|title|name(_\d+)?)(/\d+)?$"
)
CORRECTED = "correct the link; or if the case was corrected, copy the sentence again"
PROSE = re.compile(r"(inputs/)?(note|title|source)(/\d+)?")


class Value(NamedTuple):
    text: str
    name: str  # Its column, or the last part of its path.
    address: str  # As it should be written.
    currency: str  # That of its case, if it is money.


class Cited(NamedTuple):
    """A link, with all that it leads to."""

    link: Link
    address: Address
    route: Route
    value: Value | None


def value_in(case: Record, text: object, citation: Citation) -> Value:
    name = "name" if "tiers" in citation.path else str(citation.path[-1])
    address = str(citation)
    is_money = "prize" in name if "busts" in case else not NO_AMOUNT.search(address)
    currency = case.get("currency", "") if is_money else ""
    return Value(str(text), name, address, currency)


def find_value(table: Table | None, address: Address) -> Value | None:
    if table is None or table.fault:
        return None
    row = table.rows.get(address.row, {})
    if address.column in row:
        its_case = table.cases.get(unguarded(row.get("case_id", "")), {})
        cell = Citation(address.row, (address.column,))
        return value_in(its_case, row[address.column], cell)
    for case, *path in address.readings():
        text = table.values_of(case).get(tuple(path))
        if text is not None:
            return value_in(table.cases[case], text, Citation(case, tuple(path)))
    return None


def is_prose(table: Table | None, address: Address) -> bool:
    """Whether a link leads to a case's note, title or source, even one that is gone."""
    return bool(
        table and PROSE.fullmatch(address.column) and table.has_case_of(address)
    )


def offers(citations: list[Cited]) -> Offers:
    """The address of each amount in the cited rows and cases."""
    found: Offers = defaultdict(dict)
    by_row = {(one.route.table, one.address.row): one.address for one in citations}
    for (table, row), address in by_row.items():
        if not table or table.fault:
            continue
        is_plain = table.bundle and "?" not in address.path
        file = address.path if is_plain else table.file  # Bundles share their names.
        cells = [((key,), str(cell)) for key, cell in table.rows.get(row, {}).items()]
        for path, text in [*cells, *table.values_of(row).items()]:
            if len(text) > 1 and not NO_AMOUNT.search("/".join(path)):
                found[text].setdefault(path[-1], f"{file}#{Citation(row, path)}")
    return found


def did_you_mean(wrong: str, names: list[str]) -> str:
    """Never a name with other numbers: another seat's amount is no remedy."""
    numbers = re.findall(r"\d+", wrong)
    alike = [one for one in names[:MAX_COMPARED] if re.findall(r"\d+", one) == numbers]
    near = get_close_matches(wrong[:99], alike, n=1, cutoff=0.8)
    return f"did you mean {near[0]}?" if near else CORRECTED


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
    if table.is_ours and table.bundle and not table.has_case_of(address):
        return f"{table.name} lacks the case; correct it, or give --table with your own"
    remedy = CORRECTED
    if not table.verified and "/" in address.column:
        remedy = "to cite a value of an answer, keep the CSV in its bundle's folder"
    return f"{table.name} has no row {address.row!r:.99}; {remedy}"


def predates_names(table: Table | None, address: Address) -> bool:
    """Whether a figure cites a name for which a version 1 table has no column."""
    row = table.rows.get(address.row, {}) if table and not table.fault else {}
    has_names = any(column.startswith("name_") for column in row)
    return bool(row) and not has_names and address.column.startswith("name_")
