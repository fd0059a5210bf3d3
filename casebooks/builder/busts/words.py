"""An answered hand-for-hand case in words."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby

from .. import Record
from ..amounts import exact, grouped
from ..profiles import RULE_BOOKS
from ..writing.phrases import listed
from .grounds import ASSUMPTIONS, BOUNDARIES, FINDINGS, INDIVISIBLE
from .rules import best_place, prizes_due

CONDITIONS = {
    "announcement_hand": "If this was the hand on which hand-for-hand play was "
    "announced, set announcement_hand.",
    "big_blind_ante": "If a big blind ante was in play, set big_blind_ante, and give "
    "the ante of any bust who posted it.",
}
FIXED_OUTCOMES = {  # By basis.
    "all-in": "the cards stay face down and the dealer waits",
    "no-procedure": "the source does not say what follows an all-in and a call",
    "no-clock": "the source does not say how the clock runs",
}


def tier_in_words(names: list[str], result: Record) -> str:
    """A and B share places 50 to 51 with a prize of 500 each"""
    best, worst = result["places"]
    if len(names) == 1:
        text, each = f"{names[0]} takes place {best}", ""
    else:
        text, each = f"{listed(names)} share places {best} to {worst}", " each"
    if "prize" not in result:
        return text
    if result["prize"] == "0":
        return f"{text} with no prize"
    return f"{text} with a prize of {result['prize']}{each}"


def places_in_words(players: Record) -> str:
    tiers = groupby(players, key=lambda name: players[name])
    return "; ".join(tier_in_words(list(names), result) for result, names in tiers)


def silence_in_words(certain: Record) -> str:
    best, worst = certain["places"]
    text = f"the source does not say who takes places {best} to {worst}"
    if "prizes_due" in certain:
        text += f", which pay {certain['prizes_due']} in all"
    for known in certain["order"]:
        order = " above ".join(map(listed, known["tiers"]))
        text += f"; at table {known['table']} it puts {order}"
    return text


def clock_in_words(step: int, shown: list[Record]) -> str:
    minutes, seconds = divmod(shown[-1]["seconds_left"], 60)
    return (
        f"each hand takes {step} seconds off the clock, so after hand {len(shown)} "
        f"it shows {minutes} min {seconds} s of level {shown[-1]['level']}"
    )


def in_words(expected: Record) -> str:
    """An answer as a clause that does not name the rule book."""
    if "players" in expected:
        return places_in_words(expected["players"])
    if "certain" in expected:
        return silence_in_words(expected["certain"])
    if "after_each_hand" in expected:
        return clock_in_words(expected["seconds_per_hand"], expected["after_each_hand"])
    return FIXED_OUTCOMES[expected["basis"]]


def outcome(profile: str, expected: Record) -> str:
    """An answer as a sentence."""
    return f"Under {RULE_BOOKS[profile].name}, {in_words(expected)}."


def outcome_if(case: Record, answer: Record) -> str:
    """The answer that a silent placing would have with one more field set."""
    text = f"{CONDITIONS[answer['field']]} Then {listed(answer['rules'])} settles it: "
    text += places_in_words(answer["players"])
    if "prizes" in case:
        due = exact(prizes_due(case, best_place(case), case["remaining"]))
        text += f", out of {grouped(Decimal(due))} in all"
    return f"{text}."


def missing(profile: str, basis: str) -> str:
    """What a rule book leaves open, and where the book itself sends such a question."""
    return f"{BOUNDARIES[basis]} {RULE_BOOKS[profile].if_silent}".strip()


def reason(expected: Record) -> str:
    """Why an answer is settled."""
    finding = FINDINGS[expected["basis"]]
    prizes = [
        player.get("prize", "") for player in expected.get("players", {}).values()
    ]
    has_a_fraction = any("/" in prize for prize in prizes)
    return f"{finding} {INDIVISIBLE}" if has_a_fraction else finding


def explain(case: Record) -> Iterator[str]:
    """The outcome, then its reason or what is missing, with the edition and rule."""
    expected, rules = case["expected"], "; ".join(case["expected"]["rules"])
    yield expected["outcome"]
    for number, shown in enumerate(expected.get("after_each_hand", ()), 1):
        minutes, seconds = divmod(shown["seconds_left"], 60)
        left = f"{minutes}:{seconds:02} left"
        yield f"  After hand {number}: level {shown['level']}, {left}"
    if "missing" in expected:
        yield f"{rules} is source-silent here. {expected['missing']}"
    else:
        yield f"{rules}: {expected['reason']}"
    assumed = expected["assumptions"]
    if "would_settle" in expected:
        yield expected["would_settle"]["outcome"]
        assumed = expected["would_settle"]["assumptions"]
    for name in assumed:
        yield f"Assumes {name}: {ASSUMPTIONS[name]}"


def summary(case: Record) -> str:
    """The outcome without the book's name, for comparing rule books."""
    expected = case["expected"]
    text = in_words(expected)
    if other := expected.get("would_settle"):
        text += f"; with {other['field']}, {places_in_words(other['players'])}"
    return f"source-silent: {text}" if "missing" in expected else text
