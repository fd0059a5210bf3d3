"""The kinds of thing that a run can find, each with its smallest hand as a case."""

from typing import NamedTuple

from ...common import Record
from ...common.amounts import grouped
from ...common.grammar import listed
from ..writing.stored_sentences import HOUSE_RULE
from .run import Outcome
from .verdicts import chips_made

KINDS = {
    "chips-lost": "Chips are lost",
    "chips-made": "Chips are made",
    "wrong-seat": "The wrong seat is paid",
    "no-answer": "The adapter gives no answer",
    "house-rule": "Odd chips go by a house rule",
}


class Finding(NamedTuple):
    kind: str
    hands: int  # How many are of this kind.
    smallest: Outcome


def kind_of(outcome: Outcome) -> str:
    if outcome.verdict != "wrong":
        return outcome.verdict
    if made := chips_made(outcome.playable, outcome.stacks):
        return "chips-made" if made > 0 else "chips-lost"
    return "wrong-seat"


def findings(outcomes: list[Outcome]) -> list[Finding]:
    found = []
    for kind in KINDS:
        if alike := [outcome for outcome in outcomes if kind_of(outcome) == kind]:
            smallest = min(alike, key=lambda outcome: outcome.playable.size())
            found.append(Finding(kind, len(alike), smallest))
    return found


def remark(outcome: Outcome) -> str:
    """What the stacks alone do not say."""
    if outcome.verdict == "no-answer":
        return f"The adapter gave no answer: {outcome.reason}."
    return HOUSE_RULE if outcome.verdict == "house-rule" else ""


def as_case(outcome: Outcome, title: str, profile: str | None) -> Record:
    """A hand as a raw case, with what the engine paid from the pots as `received`."""
    playable = outcome.playable
    case = playable.case(profile)
    notes = [remark(outcome)]
    received = [
        stack - kept
        for stack, kept in zip(outcome.stacks, playable.stacks_kept(), strict=False)
    ]
    if any(amount < 0 for amount in received):
        stacks = listed(map(grouped, outcome.stacks))
        notes.append(f"The engine left the stacks {stacks}, which no payout gives.")
    else:
        for seat, amount in zip(case["seats"], received, strict=False):
            seat["received"] = amount
    return case | {"title": title, "note": " ".join(notes).strip() or None}
