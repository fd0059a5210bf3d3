"""The odd-chip rules: from stakes to pots, and from pots to awards. In grains.

contest  a pot's amount, with its winners on each board   900, won by seats 1 and 2
split    a pot, a board's part of it, or half of either   900: 400 each, and 1 odd unit
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..common.rule_books import PotRules
from .evaluator import BY_SUIT_ACE_HIGH, BY_SUIT_ACE_LOW
from .games import Game
from .hand import Hand, Pot, StudField
from .ledger import BySeat, Stakes


class Winners(NamedTuple):
    high: tuple[int, ...]
    low: tuple[int, ...]


class Contest(NamedTuple):
    amount: int
    boards: tuple[Winners, ...]  # A pot that only one seat can win has just one.


class Split(NamedTuple):
    pot: int  # 0 is the main pot.
    board: int  # 0 is the first board.
    half: str  # "whole", "high" or "low"
    amount: int
    winners: Sequence[int]  # In the rule's order, if there are odd units.
    share: int  # What each gets before any odd unit.
    odd_to: Sequence[int]


class Settlement(NamedTuple):
    pots: list[Pot]  # After rake.
    contests: list[Contest]
    splits: list[Split]

    def winners(self, split: Split) -> Winners:
        """The high and low winners of a split's pot on its board."""
        return self.contests[split.pot].boards[split.board]


def levels_of(stakes: Stakes, seats: Iterable[int]) -> set[int]:
    """The stakes of some seats, without any uncalled bet."""
    return {min(stakes.contributed[seat], stakes.called) for seat in seats}


def cut(stakes: Stakes, levels: set[int]) -> list[Pot]:
    """The pots that end at these levels of stake. Dead money joins the first."""
    pots = []
    below, dead, put_in = 0, sum(stakes.dead.values()), stakes.contributed
    for level in sorted(levels):
        up_to_level = dead + sum([min(stake, level) for stake in put_in.values()])
        eligible = [seat for seat in stakes.live if put_in[seat] >= level]
        if up_to_level:  # After a walk with no small blind, there is no pot.
            pots.append(Pot(up_to_level - below, eligible))
        below = up_to_level
    return pots


def pots_of(stakes: Stakes) -> list[Pot]:
    """The pots before rake. A new one starts only where a live seat's stake ends."""
    return cut(stakes, levels_of(stakes, stakes.live))


def best(ranks: BySeat, eligible: list[int]) -> tuple[int, ...]:
    """The eligible seats with the best rank; none if none is ranked."""
    top = min([ranks[seat] for seat in eligible if seat in ranks], default=0)
    return tuple([seat for seat in eligible if ranks.get(seat) == top])


def contest(hand: Hand, pot: Pot) -> Contest:
    """Who wins a pot on each board, high and low. A lone seat needs no rank."""
    if len(pot.eligible) == 1:
        return Contest(pot.amount, (Winners(high=tuple(pot.eligible), low=()),))
    boards = []
    for ranks in hand.boards:
        low = best(ranks.low, pot.eligible) if hand.game.high_low else ()
        boards.append(Winners(best(ranks.high, pot.eligible), low))
    return Contest(pot.amount, tuple(boards))


def card_field(rules: PotRules, half: str) -> StudField:
    """The field whose cards place an odd unit."""
    if rules.stud_cards == "all":
        return "all_cards"
    return "low_cards" if half == "low" else "cards"


def lowest_goes_first(rules: PotRules, game: Game, half: str) -> bool:
    return game.is_low(half) and rules.low_card == "lowest"


def order(
    hand: Hand, winners: Sequence[int], half: str, ace_low: bool = True
) -> list[int]:
    """Tied winners in line for odd units. Without cards, stud keeps seat order."""
    if not hand.game.stud:
        return sorted(winners, key=hand.clockwise)
    field = card_field(hand.rules, half)
    if any(field not in hand.cards[seat] for seat in winners):
        return sorted(winners)
    value = BY_SUIT_ACE_LOW if hand.game.is_low(half) and ace_low else BY_SUIT_ACE_HIGH
    held = {
        seat: [value[card] for card in hand.cards[seat][field].split()]
        for seat in winners
    }
    if lowest_goes_first(hand.rules, hand.game, half):
        return sorted(winners, key=lambda seat: min(held[seat]))
    return sorted(winners, key=lambda seat: max(held[seat]), reverse=True)


def is_halved(hand: Hand, winners: Winners) -> bool:
    """Whether a pot is divided into a high and a low half."""
    if not winners.low:
        return False
    if winners.low != winners.high:
        return True
    return len(winners.low) > 1 and "identical" not in hand.rules.clauses


def parts(units: int, ways: int, odd_to_last: bool) -> list[int]:
    """Units divided among boards or halves, with the odd ones from the first on."""
    if ways == 1:
        return [units]
    share, odd = divmod(units, ways)
    sizes = [share + 1] * odd + [share] * (ways - odd)
    return sizes[::-1] if odd_to_last else sizes


def divide(
    hand: Hand,
    contests: Iterable[Contest],
    unit: int,
    odd_to_low: bool = False,
    odd_to_last_board: bool = False,
) -> list[Split]:
    """Each pot by itself: among the boards, then the halves, then the tied seats."""
    splits = []
    for pot, contest in enumerate(contests):
        in_pot = contest.amount // unit
        on_boards = parts(in_pot, len(contest.boards), odd_to_last_board)
        for board, winners in enumerate(contest.boards):
            halves = [("whole", on_boards[board], winners.high)]
            if is_halved(hand, winners):
                high, low = parts(on_boards[board], 2, odd_to_low)
                halves = [("high", high, winners.high), ("low", low, winners.low)]
            for half, units, tied in halves:
                share, odd = divmod(units, len(tied))
                line = order(hand, tied, half) if odd else tied
                amount, each, odd_to = units * unit, share * unit, line[:odd]
                splits.append(Split(pot, board, half, amount, line, each, odd_to))
    return splits


def pay(splits: Iterable[Split], unit: int) -> BySeat:
    """What each seat takes from some splits. A seat may be there with nothing."""
    totals: BySeat = {}
    for split in splits:
        for seat in split.winners:
            totals[seat] = totals.get(seat, 0) + split.share
        for seat in split.odd_to:
            totals[seat] += unit
    return totals


def settle(hand: Hand, before_rake: Sequence[Pot]) -> Settlement:
    """The right settlement of a hand's pots."""
    pots = list(before_rake)
    for index, rake in enumerate(hand.rake):
        pots[index] = Pot(pots[index].amount - rake, pots[index].eligible)
    contests = [contest(hand, pot) for pot in pots]
    return Settlement(pots, contests, divide(hand, contests, hand.unit))
