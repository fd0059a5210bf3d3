"""The hand-for-hand rules: who finishes where, and what the clock shows.

tiers   the busts' names from best to worst, with ties together   [["A"], ["B", "C"]]
basis   the finding that settles a case, or its source's boundary  "tables-tie"
"""

from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from ...common import Record
from ...common.errors import FieldError, Member
from ...common.profiles import BUST_RULES

Tiers = list[list[str]]

USUAL_SECONDS = 120


class Placing(NamedTuple):
    basis: str
    topics: list[str]  # The clauses to cite.
    tiers: Tiers = []  # Empty where the source is silent.
    by_table: dict[int | str, Tiers] = {}  # Then: each table's order, if it is certain.


def best_place(case: Record) -> int:
    """The best of the places that a case's busts take. The worst is `remaining`."""
    return int(case["remaining"]) - len(case["busts"]) + 1


def prizes_due(case: Record, best: int, worst: int) -> Fraction:
    """The prizes of a run of places."""
    prizes = [case["prizes"].get(str(place), 0) for place in range(best, worst + 1)]
    return sum(map(Fraction, prizes), Fraction())


def by_stack(case: Record, busts: list[Record], after_ante: bool) -> Tiers:
    """Some of a case's busts, from the largest starting stack down."""
    if len(busts) == 1:
        return all_tied(busts)
    for bust in busts:
        if "chips" not in bust:
            cause = "it is missing, and this rule book orders these busts by stack"
            member = Member("busts", case["busts"].index(bust))
            raise FieldError(f"{cause}; add the starting stack", "chips", member)

    def stack(bust: Record) -> int:
        return int(bust["chips"] - (bust.get("ante", 0) if after_ante else 0))

    ranked = sorted(busts, key=stack, reverse=True)
    return [sorted(bust["name"] for bust in tier) for _, tier in groupby(ranked, stack)]


def all_tied(busts: list[Record]) -> Tiers:
    return [sorted(bust["name"] for bust in busts)]


def place_by_table(case: Record, order: str, announced: bool) -> Placing:
    """The placing under a book that ranks by stack only at one table."""
    busts, after_ante = case["busts"], order == "after-ante"
    seated: dict[int | str, list[Record]] = {}
    for bust in busts:
        seated.setdefault(bust["table"], []).append(bust)
    topics = ["order", "announcement"] if announced else ["order"]
    if len(seated) == len(busts) and not after_ante:  # No two sit together.
        return Placing("tables-tie", topics, all_tied(busts))
    if announced and len(seated) > 1:
        return Placing("share-or-order", topics)

    by_table = {
        t: by_stack(case, seated[t], after_ante) for t in sorted(seated, key=str)
    }
    first_table = by_table[busts[0]["table"]]
    if len(first_table) == len(busts):  # All sit together, and no two stacks are equal.
        return Placing(order, topics, first_table)
    if announced:
        return Placing("share-or-order", topics)
    if len(by_table) == 1:
        return Placing("equal-stacks", topics, by_table=by_table)
    return Placing(
        "across-tables" if after_ante else "mixed", topics, by_table=by_table
    )


def place(case: Record) -> Placing:
    """How the case's rule book ranks its busts."""
    order, busts = BUST_RULES[case["profile"]].order, case["busts"]
    in_the_money = case["remaining"] <= case["paid"]
    reaches_money = best_place(case) <= case["paid"] < case["remaining"]
    announced = case.get("announcement_hand", False) and reaches_money
    if len(busts) == 1:
        return Placing("lone", ["section"], all_tied(busts))
    if order == "field":
        return Placing("field", ["order"], by_stack(case, busts, after_ante=False))
    if order == "table":
        return place_by_table(case, order, announced)
    if announced:
        return Placing("announcement", ["announcement"], all_tied(busts))
    if order == "nowhere":
        return Placing("no-ranking", ["section"])
    if in_the_money and case.get("big_blind_ante"):
        return place_by_table(case, order, announced)
    return Placing("ante-rule-only", ["order"])


def run_clock(case: Record, step: int) -> list[Record]:
    """The level and its seconds after each hand. At zero the next level starts."""
    level, left = case["level"], case["seconds_left"]
    shown = []
    for _ in range(case["hands"]):
        left -= step
        if left <= 0:
            levels_ended = -left // case["level_seconds"] + 1
            level += levels_ended
            left += levels_ended * case["level_seconds"]
        shown.append({"level": level, "seconds_left": left})
    return shown
