"""The common wrong methods, each applied to a hand to see what it would have paid."""

from collections.abc import Callable, Iterator

from .pots import Hand, Settlement, Split, Totals, contest, cut, divide, pay

FLAGS = {
    "merges-pots": "Adds up the pots that have the same winners, and splits the sum.",
    "cuts-every-stake": "Starts a new pot at every stake, a folded seat's too.",
    "ignores-side-pots": "Gives everything to the winners of the main pot.",
    "ignores-unit": "Splits down to a chip of 1, or to the last decimal place, whatever the unit.",
    "odd-to-low": "Gives a high-low pot's odd unit to the low half.",
    "keeps-uncalled": "Counts an uncalled bet as an award.",
    "drops-remainder": "Pays the equal shares and loses the odd units.",
    "all-to-one": "Gives all odd units of a split to its first seat.",
    "alternates": "Gives odd units to the tied seats that have had the fewest so far.",
    "pools-remainders": "Collects the odd units of several splits, and deals them round the table.",
    "seat-order": "Gives odd units to the lowest seat numbers.",
    "button-first": "Starts at the button, not after it.",
    "counter-clockwise": "Goes round from the button the wrong way.",
}


def wrong_pots(hand: Hand, right: Settlement) -> Iterator[tuple[str, Totals]]:
    """Totals from the methods that build or divide the pots wrongly, where they could differ."""
    unit, contests = hand.unit, right.contests
    if len(right.splits) > len(contests) or any(len(split.order) > 1 for split in right.splits):
        merged: dict[tuple[tuple[int, ...], tuple[int, ...]], int] = {}
        for amount, high, low in contests:
            merged[high, low] = merged.get((high, low), 0) + amount
        if len(merged) < len(contests):
            yield "merges-pots", pay(divide(hand, [(merged[key], *key) for key in merged], unit), unit)
        levels = {stake for seat, stake in right.stakes.items() if stake or seat in hand.live}
        if len(levels) > len(contests):
            layers = [contest(hand, layer) for layer in cut(hand, right.stakes, levels)]
            yield "cuts-every-stake", pay(divide(hand, layers, unit), unit)
        if unit > 1:
            yield "ignores-unit", pay(divide(hand, contests, 1), 1)
    if len(contests) > 1:
        everything = sum([pot.amount for pot in right.pots]), *contests[0][1:]
        yield "ignores-side-pots", pay(divide(hand, [everything], unit), unit)
    if len(right.splits) > len(contests):
        yield "odd-to-low", pay(divide(hand, contests, unit, odd_to_low=True), unit)


def wrong_seats(hand: Hand, uneven: list[Split]) -> Iterator[tuple[str, list[int]]]:
    """Who gets the odd units, under the methods that get only that wrong."""

    def first_by(key: Callable[[int], int]) -> list[int]:
        return [seat for split in uneven for seat in sorted(split.order, key=key)[: split.odd]]

    yield "drops-remainder", []
    yield "all-to-one", [split.order[0] for split in uneven for _ in range(split.odd)]
    if len(uneven) > 1:
        lucky: list[int] = []
        for split in uneven:
            lucky += sorted(split.order, key=lucky.count)[: split.odd]
        yield "alternates", lucky
        tied = sorted({seat for split in uneven for seat in split.order}, key=hand.clockwise)
        yield (
            "pools-remainders",
            [tied[turn % len(tied)] for turn in range(sum(split.odd for split in uneven))],
        )
    yield "seat-order", first_by(int)
    if not hand.game.stud:
        yield "button-first", first_by(lambda seat: hand.clockwise(seat + 1))
        yield "counter-clockwise", first_by(lambda seat: -hand.clockwise(seat + 1))


def wrong_totals(hand: Hand, right: Settlement, totals: Totals) -> dict[str, Totals]:
    """What each method that this hand catches would pay, by its flag."""
    paid = dict(wrong_pots(hand, right))
    for seat, excess in right.returned.items():
        paid["keeps-uncalled"] = {**totals, seat: totals.get(seat, 0) + excess}
    if uneven := [split for split in right.splits if split.odd]:
        deserving = sorted([seat for split in uneven for seat in split.order[: split.odd]])
        shares = totals.copy()
        for seat in deserving:
            shares[seat] -= hand.unit
        for flag, lucky in wrong_seats(hand, uneven):
            if sorted(lucky) != deserving:
                paid[flag] = wrong = shares.copy()
                for seat in lucky:
                    wrong[seat] += hand.unit
    return {flag: paid[flag] for flag in sorted(paid) if paid[flag] != totals}
