"""A hand-for-hand case with its `expected`."""

from typing import NamedTuple

from ..common import Record
from ..common.amounts import exact
from ..common.errors import FieldError
from ..common.rule_books import BUST_RULES
from ..poker import places as rules
from ..poker.bubble import Bubble, bubble_of
from ..read.busts import read_case
from ..show.busts.explain_case import if_known, outcome
from ..show.busts.glossary import FINDINGS, IF_SILENT, RULES
from ..show.busts.mentions import BustWords
from .bust_record import Certain, Expected, Player, Tiers


class Answer(NamedTuple):
    basis: str
    topics: list[str]  # The clauses to cite.
    fields: Expected


def players(bubble: Bubble, tiers: Tiers) -> dict[str, Player]:
    """Each player's places and prize, from the best down."""
    result: dict[str, Player] = {}
    best = bubble.best_place()
    for tier in tiers:
        worst = best + len(tier) - 1
        prize = exact(bubble.prizes_due(best, worst) / len(tier))
        for name in tier:
            result[name] = {"places": [best, worst]}
            if bubble.prizes is not None:
                result[name]["prize"] = prize
        best = worst + 1
    return result


def settled(bubble: Bubble, placing: rules.Placing) -> Expected:
    """The players of a settled placing, and the named assumptions that it needs."""
    placed = players(bubble, placing.tiers)
    names = []
    if placing.basis in ("table", "tables-tie") and bubble.remaining <= bubble.paid:
        names.append("beyond-the-bubble")
    ties = [tier for tier in placing.tiers if len(tier) > 1]
    shares_a_prize = any(placed[tie[0]].get("prize", "0") != "0" for tie in ties)
    if shares_a_prize and placing.basis != "field":  # That book itself says "equally".
        names.append("equal-shares")
    if placing.basis == "table" and "announcement" in placing.topics:
        names.append("order-before-share")
    return {"players": placed, "assumptions": names}


def certain(bubble: Bubble, placing: rules.Placing) -> Certain:
    """What holds although the source is silent."""
    best, worst = bubble.best_place(), bubble.remaining
    known: Certain = {"places": [best, worst]}
    if bubble.prizes is not None:
        known["prizes_due"] = exact(bubble.prizes_due(best, worst))
    known["order"] = [
        {"table": table, "tiers": tiers}
        for table, tiers in placing.by_table.items()
        if len(tiers) > 1
    ]
    return known


def would_settle(case: Record) -> Expected:
    """For a silent placing: the field that would settle it, if any, and that answer."""
    for field in ("announcement_hand", "big_blind_ante"):
        bubble = bubble_of(case | {field: True})
        try:
            placing = rules.place(bubble)
        except FieldError:  # That answer would need stacks, and the case gives none.
            continue
        if placing.tiers:
            answer: Expected = {"field": field, **settled(bubble, placing)}
            answer["rules"] = cited(case, placing.topics)
            return {"would_settle": answer}
    return {}


def cited(case: Record, topics: list[str]) -> list[str]:
    return [BUST_RULES[case["profile"]].clauses[topic] for topic in topics]


def answer_placing(case: Record) -> Answer:
    """Who finishes where."""
    bubble = bubble_of(case)
    placing = rules.place(bubble)
    if placing.tiers:
        return Answer(placing.basis, placing.topics, settled(bubble, placing))
    fields: Expected = {"certain": certain(bubble, placing), **would_settle(case)}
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
    is_assumed = level_ends and step != rules.USUAL_SECONDS
    return Answer(
        basis="fixed-clock" if least == most else "clock",
        topics=["clock", "blinds"] if level_ends else ["clock"],
        fields={
            "assumptions": ["blinds-follow-clock"] if is_assumed else [],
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
    is_settled = answer.basis in FINDINGS
    expected: Expected = {
        "status": "settled" if is_settled else "source-silent",
        "assumptions": [],
        **answer.fields,
        "basis": answer.basis,
    }
    if is_settled:
        expected["reason"] = f"{RULES[answer.basis]}."
    else:
        elsewhere = IF_SILENT.get(case["profile"], "")
        expected["missing"] = f"{RULES[answer.basis]}. {elsewhere}".strip()
    expected["rules"] = cited(case, answer.topics)
    case = case | {"expected": expected}
    words = BustWords(case)
    expected["outcome"] = outcome(words, [case])
    if "would_settle" in expected:
        expected["would_settle"]["outcome"] = " ".join(if_known(words))
    return case
