"""A run: each hand goes to the adapter, which is started again after a failure."""

import json
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any, NamedTuple

from ...common.amounts import Amount
from ...common.errors import quoted
from .adapter import GRACE, Adapter, NoAnswer
from .playable import Playable
from .verdicts import TOLERANCE, Stacks, verdict_on

MAX_FIRST_BREAKDOWNS = 5
MAX_REPLAYS = 50
MAX_REASON = 200  # Characters.
MAX_STACK = 10**15


class Outcome(NamedTuple):
    playable: Playable
    verdict: str
    stacks: Stacks = []  # Empty if the hand was not paid.
    reason: str = ""  # Why not.
    errors: list[str] = []  # The adapter's last lines, if it failed.


class Run(NamedTuple):
    outcomes: list[Outcome]
    replayed: int
    unsteady: list[str]  # The hands that got another answer when played again.
    was_stopped: bool
    errors: list[str] = []  # The adapter's last lines at the end.


def chips(number: Decimal) -> Amount:
    """A stack. Within the tolerance of a whole number, it is that number."""
    whole = round(number)
    return whole if abs(number - whole) <= TOLERANCE else round(number, 9).normalize()


def is_stack(value: Any) -> bool:
    return type(value) in (int, Decimal) and -MAX_STACK < value < MAX_STACK


def read_reply(playable: Playable, line: bytes, profile: str | None) -> Outcome:
    shown = quoted(line.decode(errors="replace").strip(), 120)
    try:
        reply = json.loads(line, parse_float=Decimal)
    except (ValueError, ArithmeticError, RecursionError):
        raise NoAnswer(f"it wrote {shown}, which is not JSON") from None
    if not isinstance(reply, dict) or reply.get("id") != playable.id:
        raise NoAnswer(f"it wrote {shown}, which lacks the id of this hand")
    if reply.get("error") is not None:
        reason = f"it reported the error {quoted(reply['error'], MAX_REASON)}"
        return Outcome(playable, "no-answer", reason=reason)
    if reply.get("skipped") is not None and not reply.get("stacks"):
        return Outcome(playable, "skipped", reason=str(reply["skipped"])[:MAX_REASON])
    stacks = reply.get("stacks")
    is_whole = isinstance(stacks, list) and len(stacks) == len(playable.seats)
    if not is_whole or not all(map(is_stack, reply["stacks"])):
        raise NoAnswer(f"it wrote {shown}, which lacks a stack for each seat")
    stacks = [chips(Decimal(stack)) for stack in reply["stacks"]]
    return Outcome(playable, verdict_on(playable, stacks, profile), stacks)


class Engine:
    """An engine behind its adapter."""

    def __init__(self, command: list[str], seconds: float, profile: str | None) -> None:
        self.command = command
        self.seconds = seconds
        self.profile = profile
        self.adapter: Adapter | None = None
        self.breakdowns = 0

    def stop(self, grace: float = 0) -> list[str]:
        adapter, self.adapter = self.adapter, None
        return adapter.stop(grace) if adapter else []

    def play(self, playable: Playable) -> Outcome:
        self.adapter = self.adapter or Adapter(self.command)
        try:
            line = self.adapter.ask(playable.line(), self.seconds)
            return read_reply(playable, line, self.profile)
        except NoAnswer as failure:
            self.breakdowns += 1
            errors = self.stop()
            return Outcome(playable, "no-answer", reason=str(failure), errors=errors)


def most_telling(outcomes: list[Outcome]) -> list[Outcome]:
    """The paid hands. The exact ones come last, as they show least of an engine."""
    paid = [outcome for outcome in outcomes if outcome.stacks]
    return sorted(paid, key=lambda outcome: outcome.verdict == "exact")


def run(
    engine: Engine, hands: Iterable[Playable], progress: Callable[[int], None]
) -> Run:
    outcomes, has_paid = [], False
    try:
        for playable in hands:
            outcomes.append(engine.play(playable))
            progress(len(outcomes))
            has_paid = has_paid or bool(outcomes[-1].stacks)
            if engine.breakdowns == MAX_FIRST_BREAKDOWNS and not has_paid:
                return Run(outcomes, replayed=0, unsteady=[], was_stopped=True)
        replays = most_telling(outcomes)[:MAX_REPLAYS]
        unsteady = [
            first.playable.id
            for first in replays
            if engine.play(first.playable).stacks != first.stacks
        ]
        errors = engine.stop(GRACE)
        return Run(outcomes, len(replays), unsteady, was_stopped=False, errors=errors)
    finally:
        engine.stop()
