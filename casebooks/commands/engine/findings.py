"""The kinds of thing that a run can find, each with its smallest hand as a case."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ...common import Record
from ...common.amounts import Amount, grouped
from ...show.hands.glossary import HOUSE_RULE
from ...show.prose import STACKS_DUE, STACKS_PAID
from .betting import Table
from .hands import NAMED_GROUPS
from .playable import PLAYERS, Playable
from .ranking import is_misranked, what_decides
from .run import Outcome
from .verdicts import chips_made, due

KINDS = {
    "chips-lost": "Chips are lost",
    "chips-made": "Chips are made",
    "wrong-seat": "The wrong seat is paid",
    "no-answer": "The adapter gives no answer",
    "house-rule": "Odd chips go by a house rule",
}


class Finding(NamedTuple):
    kind: str
    outcomes: list[Outcome]  # Of one named group, or of the seeded ones.

    @property
    def smallest(self) -> Outcome:
        return min(self.outcomes, key=lambda outcome: outcome.playable.size())


def kind_of(outcome: Outcome) -> str:
    if outcome.verdict != "wrong":
        return outcome.verdict
    if made := chips_made(outcome.playable, outcome.stacks):
        return "chips-made" if made > 0 else "chips-lost"
    return "wrong-seat"


def findings(outcomes: list[Outcome]) -> list[Finding]:
    alike: dict[tuple[str, str], list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        alike[outcome.playable.named_group, kind_of(outcome)].append(outcome)
    keys = product(["", *NAMED_GROUPS], KINDS)
    return [
        Finding(kind, alike[group, kind]) for group, kind in keys if alike[group, kind]
    ]


def by_player(stacks: Sequence[Amount]) -> str:
    return ", ".join(
        f"{PLAYERS[seat]} {grouped(one)}" for seat, one in enumerate(stacks)
    )


def received(outcome: Outcome) -> list[Amount]:
    """What each seat must have been paid, to end with the stack that it was given."""
    kept = outcome.playable.stacks_after(awards={})
    return [stack - own for stack, own in zip(outcome.stacks, kept, strict=False)]


def remarks(outcome: Outcome, profile: str | None) -> Iterator[str]:
    """What a hand is for, and what was due against what was paid."""
    playable = outcome.playable
    if playable.tests:
        yield f"This hand tests that {playable.tests}."
    if outcome.verdict == "no-answer":
        yield f"The adapter gave no answer: {outcome.reason}."
    if outcome.verdict == "house-rule":
        yield HOUSE_RULE
    if is_misranked(outcome):
        yield from what_decides(outcome)
    yield forced_bets(playable.betting.table)
    yield f"{STACKS_DUE}: {by_player(due(playable, profile))}"
    if outcome.stacks:
        yield f"{STACKS_PAID}: {by_player(outcome.stacks)}"
    for seat, amount in enumerate(received(outcome)):
        if amount < 0:
            yield f"{PLAYERS[seat]} has lost chips that were never in a pot."


def forced_bets(table: Table) -> str:
    small, big = PLAYERS[table.small_blind()], PLAYERS[table.big_blind()]
    least, most = map(grouped, table.blinds)
    text = f"The blinds are {least} for {small} and {most} for {big}"
    if table.ante:
        return f"{text}, and the bets below include the ante of {table.ante}."
    if table.big_blind_ante:
        return f"{text}, with a big blind ante of {table.big_blind_ante}."
    return f"{text}."


def replay(playable: Playable, profile: str | None, adapter: str) -> str:
    """The arguments that play this hand alone."""
    options = ["--only", playable.id]
    if playable.seed not in (None, 1):
        options.append(f"--seed={playable.seed}")
    if profile:
        options += ["--profile", profile]
    return f"engine {' '.join(options)} -- {adapter}"


def paid_case(outcome: Outcome, profile: str | None) -> Record:
    """A hand as a raw case. If some payout gives the stacks, that is `received`."""
    case = outcome.playable.case(profile)
    amounts = received(outcome)
    if min(amounts, default=0) >= 0:
        for seat, amount in zip(case["seats"], amounts, strict=False):
            seat["received"] = amount
    return case


def as_case(outcome: Outcome, title: str, profile: str | None, adapter: str) -> Record:
    """The same for a bundle, with a title and a note.

    Its command is not `PROGRAM`, so that a clone and an install write the same bytes.
    """
    command = f"python -m casebooks {replay(outcome.playable, profile, adapter)}"
    notes = [*remarks(outcome, profile), f"To replay it: {command}"]
    case = paid_case(outcome, profile) | {"title": title, "note": "\n".join(notes)}
    if outcome.verdict == "house-rule":
        case["house_rule"] = True
    if outcome.verdict == "no-answer":
        case["no_answer"] = True
    return case | {"replay": command}
