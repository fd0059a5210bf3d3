"""Answered hand-for-hand cases as rows of the CSV."""

from collections.abc import Iterator
from fractions import Fraction

from ..common import Record
from ..common.amounts import exact
from ..common.escaping import row_stem
from .bust_record import BustCaseRecord, BustExpected

COLUMNS = """
row_id case_id title kind profile status remaining paid busts best_place worst_place
prizes_due largest_prize smallest_prize seconds_per_hand end_level end_seconds_left
assumptions rules outcome would_settle outcome_then
""".split()


def before_sharing(prize: str, ways: int) -> str:
    return exact(Fraction(prize) * ways)


def placing_cells(case: BustCaseRecord) -> Record:
    expected = case["expected"]
    cells: Record = {
        "remaining": case["remaining"],
        "paid": case["paid"],
        "busts": len(case["busts"]),
        "best_place": case["remaining"] - len(case["busts"]) + 1,
        "worst_place": case["remaining"],
    }
    if "certain" in expected:
        cells["prizes_due"] = expected["certain"].get("prizes_due", "")
    elif "prizes" in case:
        won = [Fraction(player["prize"]) for player in expected["players"].values()]
        cells["prizes_due"] = exact(sum(won, Fraction()))
        cells["largest_prize"] = exact(max(won))
        cells["smallest_prize"] = exact(min(won))
    return cells


def clock_cells(expected: BustExpected) -> Record:
    last = expected["after_each_hand"][-1]
    return {
        "seconds_per_hand": expected["seconds_per_hand"],
        "end_level": last["level"],
        "end_seconds_left": last["seconds_left"],
    }


def row(case: BustCaseRecord) -> list[str]:
    expected = case["expected"]
    cells = {
        "row_id": row_stem(case["id"]),
        "case_id": case["id"],
        "title": case.get("title", ""),
        "kind": case["kind"],
        "profile": case["profile"],
        "status": expected["status"],
        "assumptions": " ".join(expected["assumptions"]),
        "rules": "; ".join(expected["rules"]),
        "outcome": expected["outcome"],
    }
    if "busts" in case:
        cells |= placing_cells(case)
    if "would_settle" in expected:
        cells["would_settle"] = expected["would_settle"]["field"]
        cells["outcome_then"] = expected["would_settle"]["outcome"]
    if "after_each_hand" in expected:
        cells |= clock_cells(expected)
    return [str(cells.get(column, "")) for column in COLUMNS]


def table(cases: list[BustCaseRecord]) -> Iterator[list[str]]:
    """The header, then a row for each case."""
    yield COLUMNS
    yield from map(row, cases)
