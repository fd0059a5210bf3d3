"""An answered hand-for-hand case in words."""

from collections.abc import Iterator
from itertools import groupby

from .. import Record
from ..profiles import RULE_BOOKS
from ..writing.phrases import listed
from .grounds import ASSUMPTIONS, FINDINGS, INDIVISIBLE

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
    for name in expected["assumptions"]:
        yield f"Assumes {name}: {ASSUMPTIONS[name]}"


def summary(case: Record) -> str:
    """The outcome without the book's name, for comparing rule books."""
    text = in_words(case["expected"])
    return f"source-silent: {text}" if "missing" in case["expected"] else text
