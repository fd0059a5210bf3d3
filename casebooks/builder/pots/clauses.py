"""The rules that decide a hand, in our words, each with its edition and number."""

from collections.abc import Iterator

from ...common import Record
from ...common.profiles import POT_RULES
from ..writing.story import Telling
from .phrases import HandWords
from .sums import is_uneven_among_boards, ties_both_ways

SAYS = {  # By topic.
    "unit": "A pot is divided no finer than {unit}",
    "side_pots": "Each pot is split by itself",
    "boards": "An odd chip between boards goes to the first board",
    "high_low": "A high-low pot is halved, and its odd chip goes to high",
    "identical": "Hands that tie for both high and low split the whole pot",
    "button": "An odd chip goes to the first winner after the button",
    "stud": "In stud games, a card's rank and suit place an odd chip",
}


def topics(case: Record) -> set[str]:
    """The topics that decide something in a hand."""
    hand = HandWords(case)
    pots, splits = hand.expected["pots"], hand.expected["splits"]
    has_odd_chip = any(split["odd_to"] for split in splits)
    arises = {
        "unit": True,
        "side_pots": len(pots) > 1,
        "boards": any(is_uneven_among_boards(hand, pot) for pot in range(len(pots))),
        "high_low": any(split["half"] != "whole" for split in splits),
        "identical": any(ties_both_ways(hand, split) for split in splits),
        "button": has_odd_chip and not hand.game.stud,
        "stud": has_odd_chip and hand.game.stud,
    }
    return {topic for topic in arises if arises[topic]}


def rules_in_words(cases: Telling) -> Iterator[str]:
    """Each rule once, with the clause of every book that has it."""
    deciding = topics(cases[0])
    clauses: dict[str, list[str]] = {}  # By what they say.
    for topic in filter(deciding.__contains__, SAYS):
        for case in cases:
            rules = POT_RULES[case["profile"]]
            if topic in rules.clauses:
                says = SAYS[topic].format(unit=rules.unit)
                clauses.setdefault(says, []).append(rules.clauses[topic])
    for says, cited in clauses.items():
        yield f"{says} ({'; '.join(cited)})."
