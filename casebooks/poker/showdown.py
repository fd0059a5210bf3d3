"""Each seat's ranks, from its cards and the boards."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from . import evaluator
from .evaluator import Five, Strength, best_high, high, is_eight_or_better, low
from .games import GAMES, Game
from .hand import FIVE_CARDS, RANK_FIELDS, RankField, StudCards, StudField


class Deal(NamedTuple):
    """The cards of a game at the showdown."""

    held: tuple[int, ...]  # How many a player may have.
    board: int
    hands: Callable[[list[str], list[str]], Iterator[Five]]


HOLDEM = Deal(held=(2,), board=5, hands=evaluator.any_five)
OMAHA = Deal(held=(4, 5, 6), board=5, hands=evaluator.two_and_three)
STUD = Deal(held=(7,), board=0, hands=evaluator.any_five)
STUD_WITH_SHARED_CARD = STUD._replace(held=(6,), board=1)  # The deck ran out.


def deal_of(game: Game) -> Deal:
    if game.stud:
        return STUD
    return HOLDEM if game is GAMES["holdem"] else OMAHA


class Best(NamedTuple):
    """A seat's best hands on one board. Razz has only a low; many hands have none."""

    high: Five | None
    low: Five | None


Bests = list[dict[int, Best]]  # On each board, by seat.


def own_cards(board: list[str], first: list[str]) -> list[str]:
    """A later board may start with the cards of the first, and these are the rest."""
    return [card for card, twin in zip(board, first, strict=True) if card != twin]


class Cards(NamedTuple):
    """What lies on the table at a showdown."""

    game: Game
    deal: Deal
    held: dict[int, list[str]]  # By seat.
    boards: list[list[str]]

    def best(self, seat: int, board: list[str]) -> Best:
        hands = list(self.deal.hands(self.held[seat], board))
        if self.game.low_only:
            return Best(None, min(hands, key=low))
        lows = filter(is_eight_or_better, hands) if self.game.high_low else []
        return Best(
            best_high(hands, self.held[seat] + board), min(lows, key=low, default=None)
        )

    def bests(self) -> Bests:
        return [
            {seat: self.best(seat, board) for seat in self.held}
            for board in self.boards
        ]

    def dealt(self) -> list[str]:
        cards = [card for held in self.held.values() for card in held] + self.boards[0]
        for board in self.boards[1:]:
            cards += own_cards(board, self.boards[0])
        return cards


def doubled_card(cards: Cards) -> str:
    """A card that comes twice, if one does."""
    dealt = cards.dealt()
    return max(dealt, key=dealt.count) if len(set(dealt)) < len(dealt) else ""


def places(strengths: dict[int, Strength], greatest_wins: bool) -> dict[int, int]:
    """Each seat's rank: 1, and one more for each seat that beats it."""
    in_order = sorted(strengths.values(), reverse=greatest_wins)
    return {seat: in_order.index(strength) + 1 for seat, strength in strengths.items()}


def ranks(game: Game, bests: Bests) -> dict[int, dict[RankField, int]]:
    """Each seat's rank fields. In razz, `rank` is that of the low."""
    fields: dict[int, dict[RankField, int]] = {seat: {} for seat in bests[0]}
    for on_board, (rank, low_rank) in zip(bests, RANK_FIELDS, strict=False):
        highs = {seat: high(best.high) for seat, best in on_board.items() if best.high}
        lows = {seat: low(best.low) for seat, best in on_board.items() if best.low}
        for seat, place in places(highs, greatest_wins=True).items():
            fields[seat][rank] = place
        for seat, place in places(lows, greatest_wins=False).items():
            fields[seat][rank if game.low_only else low_rank] = place
    return fields


def stud_cards(held: list[str], best: Best) -> StudCards:
    """The cards that may place an odd unit. A shared card is no one seat's."""
    fields: dict[StudField, str] = {"all_cards": " ".join(held)}
    fives = [five for five in best if five]
    for name, five in zip(FIVE_CARDS, fives, strict=False):
        if set(five) <= set(held):
            fields[name] = " ".join(five)
    return fields
