"""The odd-chip rules: from stakes to pots, and from pots to awards. Whole numbers only.

grain    the last decimal place of a hand's amounts     1 chip, or 0.01 where the unit is 0.25
stake    what a seat put in, less dead money            500
contest  a pot's amount with its high and low winners   (900, (1, 2), ())
split    a pot, or half of one, divided among winners   900: 400 each, and 1 odd unit
"""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from .errors import MAX_SEAT_NUMBER, Bad
from .profiles import Game, PotRules
from .text import listed

Totals = dict[int, int]
Contest = tuple[int, tuple[int, ...], tuple[int, ...]]

ACE_HIGH, ACE_LOW = (  # Each card's value: by rank, then by suit from clubs up to spades.
    {rank + suit: value for value, (rank, suit) in enumerate(product(ranks, "cdhs"))}
    for ranks in ("23456789TJQKA", "A23456789TJQK")
)


class Pot(NamedTuple):
    amount: int
    eligible: list[int]


class Hand:
    """A validated hand, with amounts in grains and seats by number."""

    def __init__(self, rules: PotRules, game: Game, unit: int, places: int, button: int) -> None:
        self.rules, self.game, self.unit, self.places = rules, game, unit, places
        self.button = button  # 0 in stud games.
        self.stakes: Totals = {}
        self.dead = 0
        self.live: list[int] = []
        self.ranks: dict[int, int] = {}
        self.low_ranks: dict[int, int] = {}
        self.cards: dict[int, dict[str, list[str]]] = {}
        self.dealt: dict[str, int] = {}  # The seat that holds each card.
        self.given: list[Pot] = []  # Pots given outright, in place of stakes.

    def clockwise(self, seat: int) -> int:
        """A key that sorts seats from the first after the button to the button."""
        return (seat - self.button - 1) % MAX_SEAT_NUMBER

    def fault(self, cause: str, field: str, seat: int) -> Bad:
        """A fault in one seat's field."""
        return Bad(cause, field, ("seats", list(self.stakes).index(seat)))


class Split(NamedTuple):
    pot: int  # 0 is the main pot.
    half: str  # "whole", "high" or "low"
    amount: int
    order: Sequence[int]  # The winners; the first `odd` of them get an odd unit.
    share: int
    odd: int


class Settlement(NamedTuple):
    returned: Totals
    stakes: Totals  # After the uncalled bet has come back.
    pots: list[Pot]
    contests: list[Contest]
    splits: list[Split]


def called(hand: Hand) -> tuple[Totals, Totals]:
    """What comes back uncalled, and the stakes that stay."""
    if len(hand.stakes) < 2:
        raise Bad("one seat's contribution makes no pot; list every seat that put chips in", "seats")
    *_, second, top = sorted(hand.stakes, key=hand.stakes.__getitem__)
    excess = hand.stakes[top] - hand.stakes[second]
    stakes = {**hand.stakes, top: hand.stakes[second]}
    if stakes[top] > max([stakes[seat] for seat in hand.live]):
        cause = f"folded seats {listed(sorted([top, second]))} matched each other above every live seat"
        raise hand.fault(f"{cause}; one of them must be live", "contributed", top)
    if not stakes[top] + hand.dead:
        raise hand.fault("nobody matched any of it, so there is no pot; add the blinds", "contributed", top)
    return {top: excess} if excess else {}, stakes


def cut(hand: Hand, stakes: Totals, levels: Iterable[int]) -> list[Pot]:
    """The pots that end at these levels of stake. Dead money joins the first."""
    pots, below = [], 0
    for level in sorted(set(levels)):
        up_to = hand.dead + sum([stake if stake < level else level for stake in stakes.values()])
        pots.append(Pot(up_to - below, [seat for seat in hand.live if stakes[seat] >= level]))
        below = up_to
    return pots


def best(ranks: dict[int, int], eligible: list[int]) -> tuple[int, ...]:
    """The eligible seats with the best rank; none if none is ranked."""
    top = min([ranks[seat] for seat in eligible if seat in ranks] or [0])
    return tuple([seat for seat in eligible if ranks.get(seat) == top])


def contest(hand: Hand, pot: Pot) -> Contest:
    """Who wins a pot, high and low. A lone seat needs no rank."""
    if len(pot.eligible) == 1:
        return pot.amount, (pot.eligible[0],), ()
    if not (high := best(hand.ranks, pot.eligible)):
        cause = f"seats {listed(pot.eligible)} contest a pot, but none has a rank; give the best hand rank 1"
        raise hand.fault(cause, "rank", pot.eligible[0])
    return pot.amount, high, best(hand.low_ranks, pot.eligible) if hand.low_ranks else ()


def is_low(game: Game, half: str) -> bool:
    """Whether low hands win this split."""
    return half == "low" or game.name == "Razz"


def card_field(hand: Hand, half: str) -> str:
    """The field whose cards place an odd unit."""
    return "all_cards" if hand.rules.stud_cards == "all" else "low_cards" if half == "low" else "cards"


def order(hand: Hand, winners: Sequence[int], half: str, ace_low: bool = True) -> list[int]:
    """Tied winners in the order in which they get odd units. Without cards, stud keeps seat order."""
    if not hand.game.stud:
        return sorted(winners, key=hand.clockwise)
    field, low = card_field(hand, half), is_low(hand.game, half)
    if any(field not in hand.cards[seat] for seat in winners):
        return sorted(winners)
    value = (ACE_LOW if low and ace_low else ACE_HIGH).__getitem__
    if low and hand.rules.low_card == "lowest":
        return sorted(winners, key=lambda seat: min(map(value, hand.cards[seat][field])))
    return sorted(winners, key=lambda seat: -max(map(value, hand.cards[seat][field])))


def divide(hand: Hand, contests: Iterable[Contest], unit: int, odd_to_low: bool = False) -> list[Split]:
    """Each pot split by itself: into halves where there is a low, then among tied seats."""
    splits = []
    for index, (amount, high, low) in enumerate(contests):
        parts = [("whole", amount, high)]
        if low and not (low == high and (len(low) == 1 or "identical" in hand.rules.clauses)):
            lower = (amount // unit + odd_to_low) // 2 * unit
            parts = [("high", amount - lower, high), ("low", lower, low)]
        for half, size, winners in parts:
            share, odd = divmod(size // unit, len(winners))
            splits.append(
                Split(index, half, size, order(hand, winners, half) if odd else winners, share * unit, odd)
            )
    return splits


def pay(splits: Iterable[Split], unit: int) -> Totals:
    """What each seat takes from some splits. A seat may be there with nothing."""
    totals: Totals = {}
    for _, _, _, winners, share, odd in splits:
        for position, seat in enumerate(winners):
            totals[seat] = totals.get(seat, 0) + (share + unit if position < odd else share)
    return totals


def settle(hand: Hand) -> Settlement:
    """The right settlement."""
    returned, stakes = ({}, {}) if hand.given else called(hand)
    pots = hand.given or cut(hand, stakes, [stakes[seat] for seat in hand.live])
    contests = [contest(hand, pot) for pot in pots]
    splits = divide(hand, contests, hand.unit)
    for split in splits if hand.game.stud else ():
        field = card_field(hand, split.half)
        for seat in split.order if split.odd else ():
            if field not in hand.cards[seat]:
                raise hand.fault(
                    f"an odd unit goes by suit here, so the {field} are needed; add them", field, seat
                )
    return Settlement(returned, stakes, pots, contests, splits)


def assumptions(hand: Hand, settlement: Settlement) -> list[str]:
    """The named assumptions that this answer rests on."""
    names = {"dead-to-main"} if hand.dead and len(settlement.pots) > 1 else set()
    for split in settlement.splits:
        if split.odd > 1 and "several" not in hand.rules.clauses:
            names.add("one-each")
        if split.odd and hand.game.stud:
            ace_high = order(hand, split.order, split.half, ace_low=False)
            if set(ace_high[: split.odd]) != set(split.order[: split.odd]):
                names.add("ace-low")
        if split.half == "low":
            _, high, low = settlement.contests[split.pot]
            awards = pay([half for half in settlement.splits if half.pot == split.pot], hand.unit)
            both = [awards[seat] for seat in high if seat in low]
            if both and max(both) - min(both) >= 2 * hand.unit:
                names.add("halves-first")
    return sorted(names)
