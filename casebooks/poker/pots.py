"""The odd-chip rules: from stakes to pots, and from pots to awards. In grains.

contest  a pot's amount, with its winners on each board   900, won by seats 1 and 2
split    a pot, a board's part of it, or half of either   900: 400 each, and 1 odd unit
"""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from ..common.amounts import plain
from ..common.errors import FieldError
from ..common.grammar import counted, listed
from ..common.rule_books import PotRules
from .hand import BySeat, Game, Hand, Pot


def card_values(ranks: str) -> dict[str, int]:
    """Each card's value: by rank, then by suit from clubs up to spades."""
    deck = [rank + suit for rank, suit in product(ranks, "cdhs")]
    return {card: value for value, card in enumerate(deck)}


ACE_HIGH = card_values("23456789TJQKA")
ACE_LOW = card_values("A23456789TJQK")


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
    returned: BySeat
    stakes: BySeat  # After the uncalled bet has come back.
    pots: list[Pot]  # After rake.
    contests: list[Contest]
    splits: list[Split]

    def winners(self, split: Split) -> Winners:
        """The high and low winners of a split's pot on its board."""
        return self.contests[split.pot].boards[split.board]


def return_uncalled(hand: Hand) -> tuple[BySeat, BySeat]:
    """What comes back uncalled, and the stakes that stay."""
    if len(hand.stakes) < 2:
        cause = "one seat's contribution makes no pot"
        raise FieldError(cause, "list the others, folded ones too", "seats")
    *_, second, top = sorted(hand.stakes, key=lambda seat: hand.stakes[seat])
    called = hand.stakes[second]
    stakes = hand.stakes | {top: called}
    if called > max(stakes[seat] for seat in hand.live):
        cause = "it and another folded seat matched each other above every live seat"
        raise hand.fault(cause, "one of them must be live", "contributed", top)
    excess = hand.stakes[top] - called
    return ({top: excess} if excess else {}), stakes


def cut(hand: Hand, stakes: BySeat, levels: Iterable[int]) -> list[Pot]:
    """The pots that end at these levels of stake. Dead money joins the first."""
    pots = []
    below = 0
    for level in sorted(set(levels)):
        up_to_level = hand.dead + sum([min(stake, level) for stake in stakes.values()])
        eligible = [seat for seat in hand.live if stakes[seat] >= level]
        if up_to_level:  # After a walk with no small blind, there is no pot.
            pots.append(Pot(up_to_level - below, eligible))
        below = up_to_level
    return pots


def take_rake(hand: Hand, pots: list[Pot]) -> list[Pot]:
    """The pots after rake. No source says which pot pays it, so the case must."""
    if not hand.rake:
        return pots
    if not pots:
        raise FieldError("there is no pot to rake", "remove it", "rake")
    sizes = listed(plain(hand.amount(pot.amount)) for pot in pots)
    cause = f"the hand has {counted(len(pots), 'pot')}, of {sizes} before rake"
    if len(hand.rake) != len(pots):
        remedy = "give one amount for each, main pot first, and 0 where none was taken"
        raise FieldError(cause, remedy, "rake")
    after = [
        Pot(pot.amount - rake, pot.eligible)
        for pot, rake in zip(pots, hand.rake, strict=True)
    ]
    if any(pot.amount <= 0 for pot in after):
        raise FieldError(cause, "the rake must leave something in each", "rake")
    return after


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
    if not boards[0].high:
        cause = "this seat contests a pot in which no seat has a rank"
        remedy = "give the cards under hole, or rank all the hands: 1 is best of all"
        raise hand.fault(cause, remedy, "rank", pot.eligible[0])
    return Contest(pot.amount, tuple(boards))


def card_field(rules: PotRules, half: str) -> str:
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
    value = ACE_LOW if hand.game.is_low(half) and ace_low else ACE_HIGH
    held = {seat: [value[card] for card in hand.cards[seat][field]] for seat in winners}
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


def require_cards(hand: Hand, split: Split) -> None:
    """Refuse an odd unit in stud unless each tied seat shows the cards for it."""
    field = card_field(hand.rules, split.half)
    for seat in split.winners:
        if field not in hand.cards[seat]:
            cause = f"an odd unit goes by suit here, so the {field} are needed"
            raise hand.fault(cause, "add them", field, seat)


def settle(hand: Hand) -> Settlement:
    """The right settlement."""
    returned: BySeat = {}
    stakes: BySeat = {}
    pots = hand.given_pots
    if not pots:
        returned, stakes = return_uncalled(hand)
        pots = take_rake(hand, cut(hand, stakes, [stakes[seat] for seat in hand.live]))
    contests = [contest(hand, pot) for pot in pots]
    splits = divide(hand, contests, hand.unit)
    for split in splits:
        if hand.game.stud and split.odd_to:
            require_cards(hand, split)
        elif split.odd_to and not hand.button:
            cause = "it is missing, and an odd chip depends on it"
            remedy = "give the button's seat number, or positions in place of seats"
            raise FieldError(cause, remedy, "button")
    return Settlement(returned, stakes, pots, contests, splits)
