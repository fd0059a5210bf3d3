"""The common wrong methods, each applied to a hand to see what it would have paid."""

from collections.abc import Callable, Iterator

from .hand import BySeat, Hand
from .rules import Contest, Settlement, Split, contest, cut, divide, pay

FLAGS = {
    "merges-pots": "Adds up the pots that have the same winners, and splits the sum.",
    "cuts-every-stake": "Starts a new pot at every stake, a folded seat's too.",
    "ignores-side-pots": "Gives everything to the winners of the main pot.",
    "ignores-unit": "Splits down to a chip of 1, or to the last decimal place, "
    "whatever the unit.",
    "odd-to-low": "Gives a high-low pot's odd unit to the low half.",
    "keeps-uncalled": "Counts an uncalled bet as an award.",
    "drops-remainder": "Pays the equal shares and loses the odd units.",
    "all-to-one": "Gives all odd units of a split to its first seat.",
    "alternates": "Gives odd units to the tied seats that have had the fewest so far.",
    "pools-remainders": "Collects the odd units of several splits, "
    "and deals them round the table.",
    "seat-order": "Gives odd units to the lowest seat numbers.",
    "button-first": "Starts at the button, not after it.",
    "counter-clockwise": "Goes round from the button the wrong way.",
}


def merged(contests: list[Contest]) -> list[Contest]:
    """One contest for each set of winners."""
    sums: dict[tuple[tuple[int, ...], tuple[int, ...]], int] = {}
    for amount, high, low in contests:
        sums[high, low] = sums.get((high, low), 0) + amount
    return [Contest(amount, high, low) for (high, low), amount in sums.items()]


def wrong_pots(hand: Hand, right: Settlement) -> Iterator[tuple[str, BySeat]]:
    """Totals from building or dividing the pots wrongly, where they could differ."""

    def paid(contests: list[Contest], unit: int = hand.unit) -> BySeat:
        return pay(divide(hand, contests, unit), unit)

    if len(right.contests) > 1:
        everything = sum(pot.amount for pot in right.pots)
        yield "ignores-side-pots", paid([right.contests[0]._replace(amount=everything)])
    halved = len(right.splits) > len(right.contests)
    if halved:
        splits = divide(hand, right.contests, hand.unit, odd_to_low=True)
        yield "odd-to-low", pay(splits, hand.unit)
    if not halved and all(len(split.winners) == 1 for split in right.splits):
        return  # Nothing is shared, so nothing can be divided wrongly.
    fewer = merged(right.contests)
    if len(fewer) < len(right.contests):
        yield "merges-pots", paid(fewer)
    levels = {
        stake for seat, stake in right.stakes.items() if stake or seat in hand.live
    }
    if len(levels) > len(right.contests):
        layers = cut(hand, right.stakes, levels)
        yield "cuts-every-stake", paid([contest(hand, layer) for layer in layers])
    if hand.unit > 1:
        yield "ignores-unit", paid(right.contests, unit=1)


def alternating(uneven: list[Split]) -> list[int]:
    """Who gets the odd units if each goes to a seat that has had the fewest."""
    takers: list[int] = []
    for split in uneven:
        takers += sorted(split.winners, key=takers.count)[: len(split.odd_to)]
    return takers


def pooled(hand: Hand, uneven: list[Split]) -> list[int]:
    """Who gets the odd units if they are collected and dealt round the table."""
    tied = {seat for split in uneven for seat in split.winners}
    ring = sorted(tied, key=hand.clockwise)
    count = sum(len(split.odd_to) for split in uneven)
    return [ring[turn % len(ring)] for turn in range(count)]


def wrong_takers(hand: Hand, uneven: list[Split]) -> Iterator[tuple[str, list[int]]]:
    """Who gets the odd units, under the methods that get only that wrong."""

    def first_by(key: Callable[[int], int]) -> list[int]:
        takers = []
        for split in uneven:
            takers += sorted(split.winners, key=key)[: len(split.odd_to)]
        return takers

    def from_button(seat: int) -> int:
        return hand.clockwise(seat + 1)

    yield "drops-remainder", []
    yield "all-to-one", [split.winners[0] for split in uneven for _ in split.odd_to]
    yield "seat-order", first_by(lambda seat: seat)
    if len(uneven) > 1:
        yield "alternates", alternating(uneven)
        yield "pools-remainders", pooled(hand, uneven)
    if not hand.game.stud:
        yield "button-first", first_by(from_button)
        yield "counter-clockwise", first_by(lambda seat: -from_button(seat))


def wrong_totals(hand: Hand, right: Settlement, totals: BySeat) -> dict[str, BySeat]:
    """What each method that this hand catches would pay, by its flag."""
    paid = dict(wrong_pots(hand, right))
    for seat, excess in right.returned.items():
        paid["keeps-uncalled"] = totals | {seat: totals.get(seat, 0) + excess}
    if uneven := [split for split in right.splits if split.odd_to]:
        equal_shares = dict(totals)
        for split in uneven:
            for seat in split.odd_to:
                equal_shares[seat] -= hand.unit
        for flag, takers in wrong_takers(hand, uneven):
            paid[flag] = dict(equal_shares)
            for seat in takers:
                paid[flag][seat] += hand.unit
    return {flag: paid[flag] for flag in sorted(paid) if paid[flag] != totals}
