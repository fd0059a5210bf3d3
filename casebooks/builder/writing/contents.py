"""What a bundle's page and README both show."""

import hashlib
from typing import NamedTuple

from ...common import VERSION, Record
from ...common.citations import Citation, citable, leaves
from ...common.profiles import READ_ON, RULE_BOOKS
from .casebook import Casebook
from .json_text import dumps
from .pens import Cited, Pen

MAX_WEIGHT = 6_000_000  # About as many bytes as a page's values may take.
NOT_THE_SITUATION = ("id", "title", "note", "source", "profile", "expected")
LIMITS = (
    "The amounts, places and rule numbers follow from the inputs under our reading of "
    "the rule books. Nothing here shows that the inputs are what happened, and it is "
    "no ruling."
)


class Table(NamedTuple):
    columns: list[str]
    rows_by_case: list[list[dict[str, str]]]


def table_of(casebook: Casebook, cases: list[Record]) -> Table:
    """The CSV's rows for some cases."""
    table = Table(next(casebook.table(cases)), [])
    for case in cases:
        columns, *rows = casebook.table([case])
        empty = dict.fromkeys(table.columns, "")
        table.rows_by_case.append(
            [empty | dict(zip(columns, row, strict=True)) for row in rows]
        )
    return table


def weight(casebook: Casebook, case: Record) -> int:
    """Roughly how many bytes a case's values take, each as a link with an id."""
    _, *rows = casebook.table([case])
    cells = sum(80 + 2 * len(row[0]) + len(cell) for row in rows for cell in row)
    return cells + sum(
        80 + 2 * len(str(Citation(case["id"], path))) + len(str(value))
        for path, value in leaves(citable(case))
    )


def first_cases(casebook: Casebook, cases: list[Record], most: int) -> list[Record]:
    """As many of the first cases as a reader's browser can show with ease."""
    total = 0
    for count, case in enumerate(cases[:most]):
        total += weight(casebook, case)
        if total > MAX_WEIGHT:
            return cases[:count]
    return cases[:most]


def how_many(shown: list[Record], cases: list[Record]) -> str:
    """A sentence for a page or README that cannot hold every case; else ""."""
    if len(shown) == len(cases):
        return ""
    return (
        f"This page holds the first {len(shown):,} of the bundle's {len(cases):,} "
        "cases. The CSV and the JSON have them all."
    )


def situation(case: Record) -> str:
    """What cases share if they differ only in their rule book and their labels."""
    return dumps({key: case[key] for key in case if key not in NOT_THE_SITUATION})


def side_by_side(cases: list[Record]) -> list[list[Record]]:
    """The cases in groups, each of which is one situation under different books."""
    groups: list[list[Record]] = []
    latest: dict[str, list[Record]] = {}  # By situation.
    for case in cases:
        key = situation(case)
        group = latest.get(key)
        if group and all(other["profile"] != case["profile"] for other in group):
            group.append(case)
        else:
            groups.append([case])
            latest[key] = groups[-1]
    return groups


def book_of(case: Record, pen: Pen) -> str:
    return Cited(case, pen).given("profile", show=lambda name: RULE_BOOKS[name].name)


def reference(work: str, csv_name: str, csv_data: bytes) -> str:
    """An entry for a reference list. The hash tells this table from any other."""
    short_hash = hashlib.sha256(csv_data).hexdigest()[:12]
    edition = f"oddchip ({READ_ON[:4]}), version {VERSION}"
    return f"{edition}. {work}. {csv_name}, SHA-256 {short_hash}."
