"""A hand-for-hand case with its `expected`, and the same as a row of the CSV."""

from collections.abc import Iterator
from fractions import Fraction

from . import busts
from .amounts import exact
from .bust_input import read_case
from .errors import Record
from .profiles import BOUNDARIES, BUST_RULES, FINDINGS, INDIVISIBLE, SOURCES, USUAL_SECONDS
from .text import cell, listed, slug

COLUMNS = (
    "row_id case_id title kind profile status remaining paid busts best_place worst_place prizes_due "
    "largest_prize smallest_prize seconds_per_hand end_level end_seconds_left assumptions rules outcome"
).split()
Answer = tuple[str, list[str], Record, str]  # The basis, the topics to cite, the fields, and a sentence.


def due(case: Record, best: int, worst: int) -> Fraction:
    """The prizes of a run of places."""
    return sum((Fraction(case["prizes"].get(str(place), 0)) for place in range(best, worst + 1)), Fraction())


def settled_placing(case: Record, placing: busts.Placing, best: int) -> Answer:
    """Each player's places and prize."""
    players: Record = {}
    phrases, assumed = [], set()
    for tier in placing.tiers:
        worst = best + len(tier) - 1
        result: Record = {}
        phrase = (
            f"{listed(tier)} share places {best} to {worst}" if tier[1:] else f"{tier[0]} takes place {best}"
        )
        if "prizes" in case:
            prize = result["prize"] = exact(due(case, best, worst) / len(tier))
            phrase += (
                " with no prize" if prize == "0" else f" with a prize of {prize}{' each' * (worst > best)}"
            )
            if worst > best and prize != "0" and placing.basis != "field":
                assumed.add("equal-shares")
        players |= {name: {"places": [best, worst], **result} for name in tier}
        phrases.append(phrase)
        best = worst + 1
    if placing.basis == "table" and "announcement" in placing.topics:
        assumed.add("order-before-share")
    return (
        placing.basis,
        placing.topics,
        {"assumptions": sorted(assumed), "players": players},
        "; ".join(phrases),
    )


def answer_placing(case: Record) -> Answer:
    """Who finishes where; or, where the source is silent, what is certain all the same."""
    placing, best, worst = busts.place(case), busts.best_place(case), case["remaining"]
    if placing.tiers:
        return settled_placing(case, placing, best)
    certain: Record = {"places": [best, worst]}
    sentence = f"the source does not say who takes places {best} to {worst}"
    if "prizes" in case:
        certain["prizes_due"] = exact(due(case, best, worst))
        sentence += f", which pay {certain['prizes_due']} in all"
    certain["order"] = [{"table": t, "tiers": tiers} for t, tiers in placing.by_table.items() if tiers[1:]]
    for known in certain["order"]:
        sentence += f"; at table {known['table']} it puts {' above '.join(map(listed, known['tiers']))}"
    return placing.basis, placing.topics, {"certain": certain}, sentence


def answer_clock(case: Record) -> Answer:
    """The clock after each hand."""
    if not (span := BUST_RULES[case["profile"]].seconds):
        return "no-clock", ["section"], {}, "the source does not say how the clock runs"
    step = min(max(case.get("seconds_per_hand", USUAL_SECONDS), span[0]), span[1])
    shown = busts.run_clock(case, step)
    level, (minutes, seconds) = shown[-1]["level"], divmod(shown[-1]["seconds_left"], 60)
    sentence = f"each hand takes {step} seconds off the clock, so after hand {len(shown)} it shows "
    sentence += f"{minutes} min {seconds} s of level {level}"
    topics = ["clock", "blinds"] if level > case["level"] else ["clock"]
    fields = {"seconds_per_hand": step, "after_each_hand": shown}
    return "fixed-clock" if span[0] == span[1] else "clock", topics, fields, sentence


def answer_procedure(case: Record) -> Answer:
    """What happens after an all-in and a call."""
    if "all_in" not in BUST_RULES[case["profile"]].clauses:
        return "no-procedure", ["section"], {}, "the source does not say what follows an all-in and a call"
    fields = {"cards": "face-down", "dealing": "wait"}
    return "all-in", ["all_in"], fields, "the cards stay face down and the dealer waits"


def answer(raw: Record) -> Record:
    """The case in plain form, with `expected` computed afresh."""
    case = read_case(raw)
    work = {"placing": answer_placing, "clock": answer_clock, "procedure": answer_procedure}[case["kind"]]
    basis, topics, fields, sentence = work(case)
    expected: Record = {"status": "settled" if basis in FINDINGS else "source-silent", "assumptions": []}
    expected |= fields | {"basis": basis}
    if basis in FINDINGS:
        inexact = any("/" in player.get("prize", "") for player in fields.get("players", {}).values())
        expected["reason"] = f"{FINDINGS[basis]} {INDIVISIBLE}" if inexact else FINDINGS[basis]
    else:
        expected["missing"] = BOUNDARIES[basis]
    expected["rules"] = [BUST_RULES[case["profile"]].clauses[topic] for topic in topics]
    expected["outcome"] = f"Under {SOURCES[case['profile']].name}, {sentence}."
    return case | {"expected": expected}


def table(cases: list[Record]) -> Iterator[list[str]]:
    """The header, then a row for each case."""
    yield COLUMNS
    for case in cases:
        expected = case["expected"]
        row: Record = {
            key: case[key] for key in ("title", "kind", "profile", "remaining", "paid") if key in case
        }
        row |= {key: expected[key] for key in ("status", "seconds_per_hand", "outcome") if key in expected}
        row |= {"row_id": slug(case["id"]), "case_id": case["id"], "rules": "; ".join(expected["rules"])}
        row["assumptions"] = " ".join(expected["assumptions"])
        if "busts" in case:
            best = busts.best_place(case)
            row |= {"busts": len(case["busts"]), "best_place": best, "worst_place": case["remaining"]}
            if "prizes" in case:
                row["prizes_due"] = exact(due(case, best, case["remaining"]))
                if won := sorted(
                    (player["prize"] for player in expected.get("players", {}).values()), key=Fraction
                ):
                    row |= {"largest_prize": won[-1], "smallest_prize": won[0]}
        for last in expected.get("after_each_hand", [])[-1:]:
            row |= {"end_level": last["level"], "end_seconds_left": last["seconds_left"]}
        yield [cell(str(row.get(column, ""))) for column in COLUMNS]
