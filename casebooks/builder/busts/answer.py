"""A hand-for-hand case with its `expected`."""

from typing import NamedTuple

from ...common import Record
from ...common.amounts import exact
from ...common.errors import FieldError
from ...common.profiles import BUST_RULES
from . import rules
from .fields import read_case
from .grounds import FINDINGS
from .words import BustWords, missing, outcome, outcome_if, reason


class Answer(NamedTuple):
    basis: str
    topics: list[str]  # The clauses to cite.
    fields: Record


def players(case: Record, tiers: rules.Tiers) -> Record:
    """Each player's places and prize, from the best down."""
    result: Record = {}
    best = rules.best_place(case)
    for tier in tiers:
        worst = best + len(tier) - 1
        prize = {}
        if "prizes" in case:
            prize["prize"] = exact(rules.prizes_due(case, best, worst) / len(tier))
        for name in tier:
            result[name] = {"places": [best, worst], **prize}
        best = worst + 1
    return result


def assumptions(case: Record, placing: rules.Placing, placed: Record) -> list[str]:
    """The named assumptions that a settled placing needs."""
    names = []
    if placing.basis in ("table", "tables-tie") and case["remaining"] <= case["paid"]:
        names.append("beyond-the-bubble")
    ties = [tier for tier in placing.tiers if len(tier) > 1]
    shares_a_prize = any(placed[tie[0]].get("prize", "0") != "0" for tie in ties)
    if shares_a_prize and placing.basis != "field":  # That book itself says "equally".
        names.append("equal-shares")
    if placing.basis == "table" and "announcement" in placing.topics:
        names.append("order-before-share")
    return names


def certain(case: Record, placing: rules.Placing) -> Record:
    """What holds although the source is silent."""
    best, worst = rules.best_place(case), case["remaining"]
    known: Record = {"places": [best, worst]}
    if "prizes" in case:
        known["prizes_due"] = exact(rules.prizes_due(case, best, worst))
    known["order"] = [
        {"table": table, "tiers": tiers}
        for table, tiers in placing.by_table.items()
        if len(tiers) > 1
    ]
    return known


def would_settle(case: Record) -> Record:
    """For a silent placing: the field that would settle it, if any, and that answer."""
    for field in ("announcement_hand", "big_blind_ante"):
        try:
            placing = rules.place(case | {field: True})
        except FieldError:  # That answer would need stacks, and the case gives none.
            continue
        if placing.tiers:
            placed = players(case, placing.tiers)
            answer = {
                "field": field,
                "players": placed,
                "assumptions": assumptions(case, placing, placed),
                "rules": cited(case, placing.topics),
            }
            return {"would_settle": answer}
    return {}


def cited(case: Record, topics: list[str]) -> list[str]:
    return [BUST_RULES[case["profile"]].clauses[topic] for topic in topics]


def answer_placing(case: Record) -> Answer:
    """Who finishes where."""
    placing = rules.place(case)
    fields: Record
    if placing.tiers:
        placed = players(case, placing.tiers)
        fields = {"assumptions": assumptions(case, placing, placed), "players": placed}
    else:
        fields = {"certain": certain(case, placing), **would_settle(case)}
    return Answer(placing.basis, placing.topics, fields)


def answer_clock(case: Record) -> Answer:
    """The clock after each hand."""
    seconds = BUST_RULES[case["profile"]].seconds
    if not seconds:
        return Answer("no-clock", ["section"], {})
    least, most = seconds
    step = min(max(case.get("seconds_per_hand", rules.USUAL_SECONDS), least), most)
    shown = rules.run_clock(case, step)
    level_ends = shown[-1]["level"] > case["level"]
    assumed = (
        ["blinds-follow-clock"] if level_ends and step != rules.USUAL_SECONDS else []
    )
    return Answer(
        basis="fixed-clock" if least == most else "clock",
        topics=["clock", "blinds"] if level_ends else ["clock"],
        fields={
            "assumptions": assumed,
            "seconds_per_hand": step,
            "after_each_hand": shown,
        },
    )


def answer_procedure(case: Record) -> Answer:
    """What happens after an all-in and a call."""
    if "all_in" not in BUST_RULES[case["profile"]].clauses:
        return Answer("no-procedure", ["section"], {})
    return Answer("all-in", ["all_in"], {"cards": "face-down", "dealing": "wait"})


ANSWER = {
    "placing": answer_placing,
    "clock": answer_clock,
    "procedure": answer_procedure,
}


def answer_case(raw: Record) -> Record:
    """The case in plain form, with `expected` computed afresh."""
    case = read_case(raw)
    answer = ANSWER[case["kind"]](case)
    settled = answer.basis in FINDINGS
    expected: Record = {
        "status": "settled" if settled else "source-silent",
        "assumptions": [],
        **answer.fields,
        "basis": answer.basis,
    }
    if settled:
        expected["reason"] = reason(expected)
    else:
        expected["missing"] = missing(case["profile"], answer.basis)
    expected["rules"] = cited(case, answer.topics)
    case = case | {"expected": expected}
    expected["outcome"] = outcome(BustWords(case))
    if "would_settle" in expected:
        expected["would_settle"]["outcome"] = outcome_if(BustWords(case))
    return case
