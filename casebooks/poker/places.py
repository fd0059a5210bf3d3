"""The hand-for-hand rules: who finishes where, and what the clock shows.

tiers   the busts' names from best to worst, with ties together   [["A"], ["B", "C"]]
basis   the finding that settles a case, or its source's boundary  "tables-tie"
"""

from itertools import groupby
from typing import NamedTuple

from ..answer.bust_record import Clock, Tiers
from ..common import Record
from ..common.errors import FieldError, Member
from .bubble import Bubble, Bust

USUAL_SECONDS = 120


class Placing(NamedTuple):
    basis: str
    topics: list[str]  # The clauses to cite.
    tiers: Tiers = []  # Empty where the source is silent.
    by_table: dict[int | str, Tiers] = {}  # Then: each table's order, if it is certain.


def by_stack(bubble: Bubble, busts: list[Bust], after_ante: bool) -> Tiers:
    """Some of a bubble's busts, from the largest starting stack down."""
    if len(busts) == 1:
        return all_tied(busts)

    def stack(bust: Bust) -> int:
        if bust.chips is None:
            cause = "it is missing, and this rule book orders these busts by stack"
            member = Member("busts", bubble.busts.index(bust))
            raise FieldError(cause, "add the starting stack", "chips", member)
        return bust.chips - bust.ante if after_ante else bust.chips

    stacks = {bust.name: stack(bust) for bust in busts}
    ranked = sorted(stacks, key=lambda name: -stacks[name])
    return [sorted(tier) for _, tier in groupby(ranked, stacks.get)]


def all_tied(busts: list[Bust]) -> Tiers:
    return [sorted(bust.name for bust in busts)]


def place_by_table(bubble: Bubble, announced: bool) -> Placing:
    """The placing under a book that ranks by stack only at one table."""
    busts, order = bubble.busts, bubble.rules.order
    after_ante = order == "after-ante"
    seated: dict[int | str, list[Bust]] = {}
    for bust in busts:
        seated.setdefault(bust.table, []).append(bust)
    topics = ["order", "announcement"] if announced else ["order"]
    if len(seated) == len(busts) and not after_ante:  # No two sit together.
        return Placing("tables-tie", topics, all_tied(busts))
    if announced and len(seated) > 1:
        return Placing("share-or-order", topics)

    tables = sorted(seated, key=str)
    by_table = {table: by_stack(bubble, seated[table], after_ante) for table in tables}
    first_table = by_table[busts[0].table]
    if len(first_table) == len(busts):  # All sit together, and no two stacks are equal.
        return Placing(order, topics, first_table)
    if announced:
        return Placing("share-or-order", topics)
    if len(by_table) == 1:
        return Placing("equal-stacks", topics, by_table=by_table)
    basis = "across-tables" if after_ante else "mixed"
    return Placing(basis, topics, by_table=by_table)


def place(bubble: Bubble) -> Placing:
    """How a bubble's rule book ranks its busts."""
    order, busts = bubble.rules.order, bubble.busts
    in_the_money = bubble.remaining <= bubble.paid
    reaches_money = bubble.best_place() <= bubble.paid < bubble.remaining
    announced = bubble.announcement_hand and reaches_money
    if len(busts) == 1:
        return Placing("lone", ["section"], all_tied(busts))
    if order == "field":
        return Placing("field", ["order"], by_stack(bubble, busts, after_ante=False))
    if order == "table":
        return place_by_table(bubble, announced)
    if announced:
        return Placing("announcement", ["announcement"], all_tied(busts))
    if order == "nowhere":
        return Placing("no-ranking", ["section"])
    if in_the_money and bubble.big_blind_ante:
        return place_by_table(bubble, announced)
    return Placing("ante-rule-only", ["order"])


def run_clock(case: Record, step: int) -> list[Clock]:
    """The level and its seconds after each hand. At zero the next level starts."""
    level, left = case["level"], case["seconds_left"]
    shown: list[Clock] = []
    for _ in range(case["hands"]):
        left -= step
        if left <= 0:
            levels_ended = -left // case["level_seconds"] + 1
            level += levels_ended
            left += levels_ended * case["level_seconds"]
        shown.append({"level": level, "seconds_left": left})
    return shown
