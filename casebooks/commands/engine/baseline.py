"""An earlier run's `--json`, as what a later run is allowed to get wrong."""

import json
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from ...common.amounts import Amount
from ...common.errors import CaseError, quoted
from .verdicts import Stacks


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
