"""Each seat's ranks, from the cards that it showed, and those hands in words."""

from collections.abc import Iterator
from typing import NamedTuple

from ...common import Record
from ...common.limits import MAX_BOARDS
from ..pots.fields import RANK_FIELDS
from ..pots.hand import Game
from .evaluator import KINDS, Five, Strength, high, is_eight_or_better, low
from .games import Deal, deal_of
from .history import History, NotAudited, Player


class Best(NamedTuple):
    """A seat's best hands on one board. Razz has only a low; many hands have none."""

    high: Five | None
    low: Five | None


Bests = list[dict[int, Best]]  # On each board, by seat.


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
        return Best(max(hands, key=high), min(lows, key=low, default=None))

    def bests(self) -> Bests:
        return [
            {seat: self.best(seat, board) for seat in self.held}
            for board in self.boards
        ]

    def dealt(self) -> list[str]:
        """Every card. A later board may start with the cards of the first."""
        cards = [card for held in self.held.values() for card in held] + self.boards[0]
        for board in self.boards[1:]:
            pairs = zip(board, self.boards[0], strict=True)
            cards += [card for card, twin in pairs if card != twin]
        return cards


class Showdown(NamedTuple):
    boards: int
    fields: dict[int, Record]  # By seat: its ranks, and in stud its cards.
    notes: list[str]


def places(strengths: dict[int, Strength], greatest_wins: bool) -> dict[int, int]:
    """Each seat's rank: 1, and one more for each seat that beats it."""
    in_order = sorted(strengths.values(), reverse=greatest_wins)
    return {seat: in_order.index(strength) + 1 for seat, strength in strengths.items()}


def ranks(game: Game, bests: Bests) -> dict[int, Record]:
    """Each seat's rank fields. In razz, `rank` is that of the low."""
    fields: dict[int, Record] = {seat: {} for seat in bests[0]}
    for on_board, (rank, low_rank) in zip(bests, RANK_FIELDS, strict=False):
        highs = {seat: high(best.high) for seat, best in on_board.items() if best.high}
        lows = {seat: low(best.low) for seat, best in on_board.items() if best.low}
        for seat, place in places(highs, greatest_wins=True).items():
            fields[seat][rank] = place
        for seat, place in places(lows, greatest_wins=False).items():
            fields[seat][rank if game.low_only else low_rank] = place
    return fields


def stud_cards(held: list[str], best: Best) -> Record:
    """The cards that may place an odd unit. A shared card is no one seat's."""
    fields = {"all_cards": " ".join(held)}
    fives = [five for five in best if five]
    for name, five in zip(["cards", "low_cards"], fives, strict=False):
        if set(five) <= set(held):
            fields[name] = " ".join(five)
    return fields


def as_played(five: Five, strength: Strength) -> str:
    """Five cards in the order in which they count: Kh Kd 9s 9c Ah."""
    letters = ["?A23456789TJQKA"[rank] for rank in strength.ranks]
    return " ".join(sorted(five, key=lambda card: letters.index(card[0])))


def hand_in_words(game: Game, best: Best) -> str:
    """flush (Ah Jh 7h 4h 2h), and a low (7h 4h 3c 2h Ah)"""
    words = []
    if best.high:
        strength = high(best.high)
        words.append(f"{KINDS[strength.kind]} ({as_played(best.high, strength)})")
    if best.low:
        words.append(f"a low ({as_played(best.low, low(best.low))})")
    elif game.high_low:
        words.append("no low")
    return ", and ".join(words)


def in_words(cards: Cards, bests: Bests, shown: list[Player]) -> Iterator[str]:
    """Each board, and what each player makes with it."""
    for index, board in enumerate(cards.boards):
        if board:
            label = f"Board {index + 1}" if len(cards.boards) > 1 else "The board"
            yield f"{label} is {' '.join(board)}."
        for player in shown:
            made = hand_in_words(cards.game, bests[index][player.seat])
            held = " ".join(player.cards)
            yield f"Seat {player.seat} ({player.name}) shows {held}: {made}."


def shown_hands(live: list[Player], deal: Deal) -> list[Player]:
    """The players who showed a whole hand. One who lost without that has mucked."""
    whole = max(len(player.cards) for player in live)
    shown = [player for player in live if len(player.cards) == whole]
    hidden = [player for player in live if len(player.cards) < whole]
    if whole not in deal.held or any(player.collected for player in hidden):
        raise NotAudited("a winner showed too few cards to be ranked")
    for player in hidden:
        if not player.gave_up and not player.cards:
            detail = f"it is seat {player.seat}"
            raise NotAudited("a seat neither showed, mucked nor folded", detail)
    return shown


def full_boards(history: History, deal: Deal) -> list[list[str]]:
    count = max(history.boards, default=0) + 1
    if count > MAX_BOARDS:
        raise NotAudited(f"it has more than {MAX_BOARDS} boards")
    boards = [history.boards.get(index, []) for index in range(count)]
    if any(len(board) != deal.board for board in boards):
        raise NotAudited("its board is not complete")
    return boards


def doubled_card(cards: Cards) -> str:
    """A card that comes twice, if one does."""
    dealt = cards.dealt()
    return max(dealt, key=dealt.count) if len(set(dealt)) < len(dealt) else ""


def would_have_won(cards: Cards, player: Player, shown: list[Player]) -> bool:
    """Whether the cards that a player mucked match or beat all who covered the bet."""
    rivals = {p.seat: p.cards for p in shown if p.bets >= player.bets}
    turned_up = cards._replace(held=rivals | {player.seat: player.mucked})
    if len(player.mucked) != len(shown[0].cards) or doubled_card(turned_up):
        return False
    return 1 in ranks(cards.game, turned_up.bests())[player.seat].values()


def read_showdown(history: History, game: Game, live: list[Player]) -> Showdown:
    """The ranks of the seats that did not fold. A lone seat needs none."""
    if len(live) == 1:
        return Showdown(1, {}, [])
    deal = deal_of(game, history)
    shown = shown_hands(live, deal)
    held = {player.seat: player.cards for player in shown}
    cards = Cards(game, deal, held, full_boards(history, deal))
    if card := doubled_card(cards):
        raise NotAudited("a card comes twice", f"it is {card}")
    bests = cards.bests()
    fields = ranks(game, bests)
    if game.stud:
        for seat in held:
            fields[seat] |= stud_cards(held[seat], bests[0][seat])
    for player in live:
        if player.seat not in held and would_have_won(cards, player, shown):
            history.doubt = "a hand that was mucked would have won"
    return Showdown(len(bests), fields, list(in_words(cards, bests, shown)))
