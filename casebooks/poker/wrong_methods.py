"""The common wrong methods, each applied to a hand to see what it would have paid."""

from collections.abc import Callable, Iterator

from .assumptions import left_among_boards
from .hand import Hand, Pot
from .ledger import BySeat
from .pots import (
    Contest,
    Settlement,
    Split,
    Winners,
    contest,
    cut,
    divide,
    levels_of,
    pay,
)


def merged(contests: list[Contest]) -> list[Contest]:
    """One contest for each set of winners."""
    sums: dict[tuple[Winners, ...], int] = {}
    for amount, boards in contests:
        sums[boards] = sums.get(boards, 0) + amount
    return [Contest(amount, boards) for boards, amount in sums.items()]


def at_every_stake(hand: Hand, right: Settlement) -> list[Contest]:
    """A contest for each layer. A pot's rake comes out of its lowest layers."""
    stakes = hand.stakes
    paying = [seat for seat, stake in stakes.contributed.items() if stake]
    levels = levels_of(stakes, paying + stakes.live)
    owed = {
        tuple(pot.eligible): rake
        for pot, rake in zip(right.pots, hand.rake, strict=False)
    }
    contests = []
    for amount, eligible in cut(stakes, levels):
        taken = min(amount, owed.get(tuple(eligible), 0))
        if taken:
            owed[tuple(eligible)] -= taken
        contests.append(contest(hand, Pot(amount - taken, eligible)))
    return contests


def wrong_pots(hand: Hand, right: Settlement) -> Iterator[tuple[str, list[Contest]]]:
    """The contests of the methods that build the pots wrongly, where they differ."""
    contests = right.contests
    if len(contests) > 1:
        everything = sum(pot.amount for pot in right.pots)
        yield "ignores-side-pots", [contests[0]._replace(amount=everything)]
    if hand.rake:
        pairs = zip(contests, hand.rake, strict=True)
        gross = [Contest(net.amount + rake, net.boards) for net, rake in pairs]
        yield "ignores-rake", gross
    if is_shared(right):
        if len(fewer := merged(contests)) < len(contests):
            yield "merges-pots", fewer
        if len(levels_of(hand.stakes, hand.stakes.contributed)) > len(contests):
            yield "cuts-every-stake", at_every_stake(hand, right)


def is_shared(right: Settlement) -> bool:
    """Whether any pot is divided at all. If none is, none can be divided wrongly."""
    has_tie = any(len(split.winners) > 1 for split in right.splits)
    return has_tie or len(right.splits) > len(right.contests)


def wrong_divisions(hand: Hand, right: Settlement) -> Iterator[tuple[str, BySeat]]:
    """Totals from building or dividing the pots wrongly, where they could differ."""
    contests, unit = right.contests, hand.unit
    for flag, others in wrong_pots(hand, right):
        yield flag, pay(divide(hand, others, unit), unit)
    if unit > 1 and is_shared(right):
        yield "ignores-unit", pay(divide(hand, contests, 1), 1)
    if any(split.half == "low" for split in right.splits):
        yield "odd-to-low", pay(divide(hand, contests, unit, odd_to_low=True), unit)
    if left_among_boards(hand, right):
        splits = divide(hand, contests, unit, odd_to_last_board=True)
        yield "odd-to-last-board", pay(splits, unit)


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


def wrong_placings(
    hand: Hand, splits: list[Split], totals: BySeat
) -> dict[str, BySeat]:
    """Totals from giving the odd units of some splits to other seats, by flag."""
    uneven = [split for split in splits if split.odd_to]
    if not uneven:
        return {}
    equal_shares = dict(totals)
    for split in uneven:
        for seat in split.odd_to:
            equal_shares[seat] -= hand.unit
    paid = {}
    for flag, takers in wrong_takers(hand, uneven):
        paid[flag] = dict(equal_shares)
        for seat in takers:
            paid[flag][seat] += hand.unit
    return paid


def wrong_totals(hand: Hand, right: Settlement, totals: BySeat) -> dict[str, BySeat]:
    """What each method that this hand catches would pay, by its flag."""
    paid = dict(wrong_divisions(hand, right))
    for seat, excess in hand.stakes.uncalled().items():
        paid["keeps-uncalled"] = totals | {seat: totals.get(seat, 0) + excess}
    paid |= wrong_placings(hand, right.splits, totals)
    return {flag: paid[flag] for flag in sorted(paid) if paid[flag] != totals}
