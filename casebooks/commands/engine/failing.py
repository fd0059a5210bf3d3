"""What fails a run, and what an earlier run's `--json` excuses as a baseline."""

import json
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from ...common.amounts import Amount
from ...common.errors import CaseError, quoted
from .hands import NAMED_GROUPS, SEEDED_GROUPS
from .run import Outcome, Run
from .verdicts import TOLERANCE, Stacks, due


class Baseline(NamedTuple):
    verdicts: dict[str, str] = {}  # By the hand's id.
    was_unsteady: bool = False
    misses: dict[str, Amount] = {}  # How far off each wrong hand was.


def miss(paid: Stacks, due: Sequence[Amount]) -> Amount:
    """By how many chips the seats' stacks are off, together."""
    pairs = zip(paid, due, strict=True)
    return sum(abs(Decimal(got - owed)) for got, owed in pairs)


def read_baseline(path: Path, seed: int, profile: str | None) -> Baseline:
    try:
        earlier = json.loads(path.read_bytes(), parse_float=Decimal)
        verdicts = {hand["id"]: hand["verdict"] for hand in earlier["hands"]}
        was_unsteady = bool(earlier["answered_differently"])
        wrong = [hand for hand in earlier["hands"] if hand["verdict"] == "wrong"]
        misses = {hand["id"]: miss(hand["paid"], hand["due"]) for hand in wrong}
    except (ValueError, ArithmeticError, KeyError, TypeError, RecursionError):
        remedy = "save all that `engine --json` prints, under a name of its own"
        raise CaseError(f"{path}: it is not an engine's run; {remedy}") from None
    for option, now in ("seed", seed), ("profile", profile):
        then = earlier.get(option)
        if then != now:
            given = f"no --{option}" if then is None else f"--{option} {quoted(then)}"
            remedy = "do the same here, or save a new baseline"
            raise CaseError(f"{path}: that run had {given}; {remedy}")
    return Baseline(verdicts, was_unsteady, misses)


class Demands(NamedTuple):
    profile: str | None = None  # With a rule book, a house rule fails too.
    strict: bool = False  # Every skip fails.
    baseline: Baseline = Baseline()


class Judgement:
    def __init__(self, run: Run, demands: Demands) -> None:
        self.demands = demands
        skipped = [one.playable for one in run.outcomes if one.verdict == "skipped"]
        tried = [one.playable for one in run.outcomes if one.verdict != "skipped"]
        games = {hand.game for hand in skipped} - {hand.game for hand in tried}
        groups = {hand.group for hand in skipped} - {hand.group for hand in tried}
        self.whole_games = [game for game in SEEDED_GROUPS if game in games]
        self.whole_groups = [group for group in NAMED_GROUPS if group in groups]
        self.failed: list[Outcome] = []
        self.excused: list[Outcome] = []
        for outcome in filter(self.is_faulty, run.outcomes):
            if self.is_excused(outcome):
                self.excused.append(outcome)
            else:
                self.failed.append(outcome)
        self.is_unsteady = bool(run.unsteady) and not demands.baseline.was_unsteady

    def earlier_verdict(self, outcome: Outcome) -> str | None:
        return self.demands.baseline.verdicts.get(outcome.playable.id)

    def may_skip(self, outcome: Outcome) -> bool:
        """Not if the baseline's run played the hand, for then it has become worse."""
        was_played = self.earlier_verdict(outcome) not in (None, "skipped")
        if self.demands.strict or was_played:
            return False
        hand = outcome.playable
        return hand.game in self.whole_games or hand.group in self.whole_groups

    def is_faulty(self, outcome: Outcome) -> bool:
        if outcome.verdict == "skipped":
            return not self.may_skip(outcome)
        if outcome.verdict == "house-rule":
            return self.demands.profile is not None
        return outcome.verdict != "exact"

    def is_excused(self, outcome: Outcome) -> bool:
        """Whether a faulty hand is no worse than in the baseline."""
        earlier = self.earlier_verdict(outcome)
        if outcome.verdict == "skipped" and self.demands.strict:
            return False
        if outcome.verdict == "house-rule":
            return earlier not in (None, "exact")
        if earlier == outcome.verdict == "wrong":
            return not self.is_further_off(outcome)
        return earlier == outcome.verdict

    def is_further_off(self, outcome: Outcome) -> bool:
        """Whether a wrong hand's stacks are further from what is due than they were."""
        baseline, hand = self.demands.baseline, outcome.playable
        if baseline.was_unsteady:  # Any hand could be further off by chance.
            return False
        now = miss(outcome.stacks, due(hand, self.demands.profile))
        return now > baseline.misses[hand.id] + TOLERANCE


def keys_that_were_read(outcomes: list[Outcome]) -> set[str]:
    """Those of the hands that were paid rightly. Many pay the same with any button."""
    right = [one for one in outcomes if one.verdict in ("exact", "house-rule")]
    return {key for one in right for key in one.playable.unusual_keys()} - {"button"}


def unread_keys(failed: list[Outcome], outcomes: list[Outcome]) -> list[str]:
    """Keys whose neglect could explain every hand that went wrong, if there are any."""
    read = keys_that_were_read(outcomes)
    unusual = [
        [key for key in one.playable.unusual_keys() if key not in read]
        for one in failed
        if one.verdict != "skipped"
    ]
    if not all(unusual):
        return []
    suspects: list[str] = []
    for keys in sorted(unusual, key=len):
        if not set(keys) & set(suspects):
            suspects.append(keys[0])
    return suspects
