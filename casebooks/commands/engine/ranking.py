"""What decides between two hands of cards that an engine has ranked wrongly."""

from collections.abc import Iterator
from typing import NamedTuple

from ...common.citations import with_signs
from ...poker.evaluator import ACE_HIGH, ACE_LOW, Five, Strength, high, low
from ...show.hands.explain_cards import RANKS, plain_name
from .playable import PLAYERS, best_hands
from .run import Outcome
from .verdicts import chips_made, due


class Shown(NamedTuple):
    """A player's best five cards, for high or for low."""

    player: str
    five: Five
    is_low: bool

    @property
    def strength(self) -> Strength:
        return low(self.five) if self.is_low else high(self.five)

    def named(self) -> str:
        """a pair of kings (K♠ K♦ A♥ 9♣ 7♠)"""
        name, _ = plain_name(self.strength, self.is_low)
        return f"{name} ({with_signs(' '.join(self.five))})"

    def card(self, rank: int) -> str:
        """B's jack (J♣)"""
        values = ACE_LOW if self.is_low else ACE_HIGH
        card = next(card for card in self.five if values[card[0]] == rank)
        return f"{self.player}'s {RANKS[rank]} ({with_signs(card)})"


def is_misranked(outcome: Outcome) -> bool:
    """A hand of `cards` has one pot and no odd chip, so only ranks can misplace it."""
    playable = outcome.playable
    if playable.group != "cards" or outcome.verdict != "wrong":
        return False
    return not chips_made(playable, outcome.stacks)


def compared(one: Shown, other: Shown) -> str:
    if one.strength == other.strength:
        return (
            f"no card decides: {one.player} plays {one.named()} and {other.player} "
            f"plays {other.named()}, and these tie"
        )
    loser, winner = sorted([one, other], key=lambda shown: shown.strength)
    if one.is_low:
        loser, winner = winner, loser
    if one.strength.kind != other.strength.kind:
        beaten = f"{loser.player} has only {loser.named()}"
        return f"{winner.player} has {winner.named()}, and {beaten}"
    ranks = zip(winner.strength.ranks, loser.strength.ranks, strict=True)
    better, worse = next(pair for pair in ranks if pair[0] != pair[1])
    return f"{winner.card(better)} decides, against {loser.card(worse)}"


def most_mispaid(outcome: Outcome) -> list[int]:
    """The seats that were most underpaid and most overpaid."""
    pairs = zip(outcome.stacks, due(outcome.playable, None), strict=True)
    off_by = {seat: paid - owed for seat, (paid, owed) in enumerate(pairs)}
    in_order = sorted(off_by, key=lambda seat: off_by[seat])
    return [in_order[0], in_order[-1]]


def what_decides(outcome: Outcome) -> Iterator[str]:
    playable = outcome.playable
    bests = best_hands(playable.game, playable.betting, playable.dealt)
    highs, lows = [], []
    for seat in most_mispaid(outcome):
        player = PLAYERS[seat]
        if seat not in bests:
            yield f"{player} has folded, so those cards do not count."
            return
        if five := bests[seat].high:
            highs.append(Shown(player, five, is_low=False))
        if five := bests[seat].low:
            lows.append(Shown(player, five, is_low=True))
    yield f"For the high hand, {compared(*highs)}."
    if len(lows) == 2:
        yield f"For the low hand, {compared(*lows)}."
    elif lows:
        yield f"Of those two, only {lows[0].player} has a low: {lows[0].named()}."
    elif playable.game == "omaha8":
        yield "Neither of them has a low."
