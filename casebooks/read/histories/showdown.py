"""Each seat's ranks, from the cards that it showed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...common.limits import MAX_BOARDS
from ...poker.games import Game
from ...poker.hand import SeatRanks, StudCards
from ...poker.showdown import (
    STUD_WITH_SHARED_CARD,
    Cards,
    Deal,
    deal_of,
    doubled_card,
    ranks,
    stud_cards,
)
from .history import Contradiction, History, NotAudited, Player


class Showdown(NamedTuple):
    """Empty if only one seat was left."""

    boards: Sequence[list[str]] = ()  # In stud, one that has no card or a shared one.
    held: Mapping[int, list[str]] = {}  # By seat, as the others are.
    ranks: Mapping[int, SeatRanks] = {}
    stud_cards: Mapping[int, StudCards] = {}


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


def would_have_won(cards: Cards, player: Player, shown: list[Player]) -> bool:
    """Whether the cards that a player mucked match or beat all who covered the bet."""
    rivals = {p.seat: list(p.cards) for p in shown if p.chips.bets >= player.chips.bets}
    turned_up = cards._replace(held=rivals | {player.seat: list(player.mucked)})
    if len(player.mucked) != len(shown[0].cards) or doubled_card(turned_up):
        return False
    return 1 in ranks(cards.game, turned_up.bests())[player.seat].values()


def read_showdown(history: History, game: Game, live: list[Player]) -> Showdown:
    """The ranks of the seats that did not fold. A lone seat needs none."""
    if len(live) == 1:
        return Showdown()
    deal = STUD_WITH_SHARED_CARD if game.stud and history.boards else deal_of(game)
    shown = shown_hands(live, deal)
    held = {player.seat: list(player.cards) for player in shown}
    cards = Cards(game, deal, held, full_boards(history, deal))
    if card := doubled_card(cards):
        raise Contradiction("a card comes twice", f"it is {card}")
    for player in live:
        if player.seat not in held and would_have_won(cards, player, shown):
            doubt = "a hand that was mucked would have won"
            history.payout_doubt = history.payout_doubt or doubt
    bests = cards.bests()
    in_stud = {
        seat: stud_cards(held[seat], bests[0][seat]) for seat in held if game.stud
    }
    return Showdown(cards.boards, held, ranks(game, bests), in_stud)
