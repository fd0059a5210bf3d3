"""A hand-for-hand case's record in the JSON: its inputs, and its `expected`."""

from collections.abc import Callable
from typing import NamedTuple, cast

from ..common.amounts import exact
from ..common.errors import FieldError, Member
from ..common.rule_books import BUST_RULES, BustRules
from ..poker.places import (
    USUAL_SECONDS,
    Bubble,
    Bust,
    Clock,
    Placing,
    StackNeeded,
    Tiers,
    place,
)
from ..read.case import BustCase, Procedure
from . import written
from .bust_record import (
    BustCaseRecord,
    BustExpected,
    Certain,
    ClockRecord,
    PlayerRecord,
)


class Answer(NamedTuple):
    basis: str
    topics: list[str]  # The clauses to cite.
    fields: BustExpected
    is_settled: bool = True


class Wording(NamedTuple):
    """What gives a record's sentences."""

    rule: Callable[[str, str], str]  # From its basis and its profile.
    outcome: Callable[[BustCaseRecord], str]
    if_known: Callable[[BustCaseRecord], str]


def players(bubble: Bubble, tiers: Tiers) -> dict[str, PlayerRecord]:
    """Each player's places and prize, from the best down."""
    result: dict[str, PlayerRecord] = {}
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


def settled(bubble: Bubble, placing: Placing) -> BustExpected:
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


def certain(bubble: Bubble, placing: Placing) -> Certain:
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


def would_settle(bubble: Bubble, rules: BustRules) -> BustExpected:
    """For a silent placing: the field that would settle it, if any, and that answer."""
    others = {
        "announcement_hand": bubble._replace(announcement_hand=True),
        "big_blind_ante": bubble._replace(big_blind_ante=True),
    }
    for field, other in others.items():
        try:
            placing = place(other, rules)
        except StackNeeded:
            continue
        if placing.tiers:
            answer: BustExpected = {"field": field, **settled(other, placing)}
            answer["rules"] = [rules.clauses[topic] for topic in placing.topics]
            return {"would_settle": answer}
    return {}


def answer_placing(bubble: Bubble, rules: BustRules) -> Answer:
    """Who finishes where."""
    try:
        placing = place(bubble, rules)
    except StackNeeded as needed:
        cause = "it is missing, and this rule book orders these busts by stack"
        member = Member("busts", bubble.busts.index(needed.bust))
        raise FieldError(cause, "add the starting stack", "chips", member) from None
    if placing.tiers:
        return Answer(placing.basis, placing.topics, settled(bubble, placing))
    fields: BustExpected = {
        "certain": certain(bubble, placing),
        **would_settle(bubble, rules),
    }
    return Answer(placing.basis, placing.topics, fields, is_settled=False)


def answer_clock(clock: Clock, rules: BustRules) -> Answer:
    """The clock after each hand."""
    if not rules.seconds:
        return Answer("no-clock", ["section"], {}, is_settled=False)
    least, most = rules.seconds
    step = min(max(clock.seconds_per_hand or USUAL_SECONDS, least), most)
    shown: list[ClockRecord] = [
        {"level": level, "seconds_left": left}
        for level, left in clock.after_each_hand(step)
    ]
    level_ends = shown[-1]["level"] > clock.level
    is_assumed = level_ends and step != USUAL_SECONDS
    return Answer(
        basis="fixed-clock" if least == most else "clock",
        topics=["clock", "blinds"] if level_ends else ["clock"],
        fields={
            "assumptions": ["blinds-follow-clock"] if is_assumed else [],
            "seconds_per_hand": step,
            "after_each_hand": shown,
        },
    )


def answer_to(situation: Bubble | Clock | Procedure, rules: BustRules) -> Answer:
    if isinstance(situation, Bubble):
        return answer_placing(situation, rules)
    if isinstance(situation, Clock):
        return answer_clock(situation, rules)
    if "all_in" not in rules.clauses:
        return Answer("no-procedure", ["section"], {}, is_settled=False)
    return Answer("all-in", ["all_in"], {"cards": "face-down", "dealing": "wait"})


def inputs_of(case: BustCase) -> BustCaseRecord:
    fields = case.setting._asdict() | case.situation._asdict()
    if isinstance(case.situation, Bubble):
        busts = case.situation.busts
        fields["busts"] = [written(bust._asdict(), Bust._fields) for bust in busts]
    return cast(BustCaseRecord, written(fields, BustCaseRecord.__annotations__))


def bust_case_record(case: BustCase, wording: Wording) -> BustCaseRecord:
    profile, record = case.setting.profile, inputs_of(case)
    answer = answer_to(case.situation, BUST_RULES[profile])
    expected: BustExpected = {
        "status": "settled" if answer.is_settled else "source-silent",
        "assumptions": [],
        **answer.fields,
        "basis": answer.basis,
    }
    record["expected"] = expected
    if answer.is_settled:
        expected["reason"] = wording.rule(answer.basis, profile)
    else:
        expected["missing"] = wording.rule(answer.basis, profile)
    expected["rules"] = [BUST_RULES[profile].clauses[topic] for topic in answer.topics]
    expected["outcome"] = wording.outcome(record)
    if "would_settle" in expected:
        expected["would_settle"]["outcome"] = wording.if_known(record)
    return record
