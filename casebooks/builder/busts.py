"""The hand-for-hand rules: who finishes where, and what the clock shows.

tiers   the names of the busts from best to worst, with those who tie together     [["A"], ["B", "C"]]
basis   the finding that settles a case, or the boundary at which its source stops   "tables-tie"
"""

from itertools import groupby
from typing import NamedTuple

from .errors import Record
from .profiles import BUST_RULES

Tiers = list[list[str]]


class Placing(NamedTuple):
    basis: str
    topics: list[str]  # The clauses to cite.
    tiers: Tiers  # Empty where the source is silent.
    by_table: dict[int | str, Tiers]  # Then: the order at each table, if even that is certain.


def best_place(case: Record) -> int:
    """The best of the places that a case's busts take; the worst is `remaining`."""
    return int(case["remaining"]) - len(case["busts"]) + 1


def by_stack(busts: list[Record], after_ante: bool) -> Tiers:
    """The busts from the largest starting stack down."""
    ranked = sorted((bust.get("ante", 0) * after_ante - bust["chips"], bust["name"]) for bust in busts)
    return [[name for _, name in tier] for _, tier in groupby(ranked, key=lambda pair: pair[0])]


def place(case: Record) -> Placing:
    """How the case's rule book ranks its busts."""
    rules, busts = BUST_RULES[case["profile"]], case["busts"]
    everyone = sorted(bust["name"] for bust in busts)
    if len(busts) == 1:
        return Placing("lone", ["section"], [everyone], {})
    if rules.order == "field":
        return Placing("field", ["order"], by_stack(busts, False), {})
    reaches_money = best_place(case) <= case["paid"] < case["remaining"]
    announced = case.get("announcement_hand") and reaches_money
    if announced and rules.order != "table":
        return Placing("announcement", ["announcement"], [everyone], {})
    if rules.order == "nowhere":
        return Placing("no-ranking", ["section"], [], {})
    after_ante = rules.order == "after-ante"
    if after_ante and not (case.get("big_blind_ante") and case["remaining"] <= case["paid"]):
        return Placing("ante-rule-only", ["order"], [], {})

    seated: dict[int | str, list[Record]] = {}
    for bust in busts:
        seated.setdefault(bust["table"], []).append(bust)
    by_table = {table: by_stack(seated[table], after_ante) for table in sorted(seated, key=str)}
    tiers, topics = by_table[busts[0]["table"]], ["order", "announcement"] if announced else ["order"]
    if len(tiers) == len(busts):
        return Placing(rules.order, topics, tiers, {})
    if len(by_table) == len(busts) and not after_ante:
        return Placing("tables-tie", topics, [everyone], {})
    if announced:
        return Placing("share-or-order", topics, [], {})
    basis = "equal-stacks" if len(by_table) == 1 else "across-tables" if after_ante else "mixed"
    return Placing(basis, topics, [], by_table)


def run_clock(case: Record, step: int) -> list[Record]:
    """The level and its seconds after each hand. At zero the next level starts, and time runs on."""
    level, left, shown = case["level"], case["seconds_left"], []
    for _ in range(case["hands"]):
        levels_back, rest = divmod(left - step - 1, case["level_seconds"])
        level, left = level - levels_back, rest + 1
        shown.append({"level": level, "seconds_left": left})
    return shown
