"""The verdict on the stacks that an engine gives for one hand."""

from collections import Counter
from decimal import Decimal

from ...common.amounts import Amount
from ...common.rule_books import POT_RULES
from ...poker.pots import pay, pots_of, settle
from ...poker.wrong_methods import at_every_stake
from .playable import Playable

Stacks = list[Amount]

VERDICTS = ["exact", "house-rule", "wrong", "no-answer", "skipped"]
TOLERANCE = Decimal("0.000001")  # Of a chip.


def profiles_for(profile: str | None) -> list[str]:
    return [profile] if profile else list(POT_RULES)


def due(playable: Playable, profile: str | None) -> list[int]:
    """The stacks after the hand, under a rule book."""
    right = settle(playable.hand(profile), pots_of(playable.stakes))
    return playable.stacks_after(pay(right.splits, playable.unit))


def chips_made(playable: Playable, stacks: Stacks) -> Amount:
    """How many more chips there are after the hand. A rounding error is none."""
    made = Decimal(sum(stacks) - sum(playable.betting.table.stacks))
    return made if abs(made) > TOLERANCE * len(stacks) else 0


def bounds(playable: Playable) -> tuple[list[int], list[int]]:
    """The least and the most that each seat can have if only odd chips move."""
    hand = playable.hand()
    right = settle(hand, pots_of(hand.stakes))
    shares: Counter[int] = Counter()
    odd_chips: Counter[int] = Counter()
    for amount, (winners,) in at_every_stake(hand, right):
        halves = [tied for tied in winners if tied]
        left = amount
        for tied in halves:
            share = amount // hand.unit // len(halves) // len(tied) * hand.unit
            shares.update(dict.fromkeys(tied, share))
            left -= share * len(tied)
        odd_chips.update(dict.fromkeys(winners.high + winners.low, left))
    least = playable.stacks_after(shares)
    return least, playable.stacks_after(shares + odd_chips)


def verdict_on(playable: Playable, stacks: Stacks, profile: str | None) -> str:
    if any(stacks == due(playable, book) for book in profiles_for(profile)):
        return "exact"
    if chips_made(playable, stacks):
        return "wrong"
    triples = zip(stacks, *bounds(playable), strict=True)
    is_within = all(least <= stack <= most for stack, least, most in triples)
    return "house-rule" if is_within else "wrong"
