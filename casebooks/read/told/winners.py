"""Refusing a showdown that leaves open who wins a pot, or disagrees with itself."""

from collections.abc import Sequence

from ...common.grammar import listed
from ...poker.hand import RANK_FIELDS, Pot
from ...poker.ledger import BySeat
from ...poker.pots import best
from ..case import BOARD_FIELDS, Case
from .betting import Betting
from .board import DEALT_BY
from .labels import LABELS
from .names import why_not_at_showdown
from .partial_cards import check_could_win, check_lows_are_listed
from .showdown import Showdown

OR_SAY_WHO_WON = 'or add a line such as "Winner: Ana" or "Rank: Ana 1, Ben 2"'
LOW_CARDS = set("A2345678")
LOW_CARDS_NEEDED = 3  # On the board.


def check_first_board_is_ranked(showdown: Showdown) -> None:
    ranked_later = showdown.ranks["rank_2"].keys() | showdown.ranks["rank_3"].keys()
    is_whole = showdown.is_by_cards or showdown.stated("rank").keys() >= ranked_later
    if showdown.winners and not is_whole:
        cause = "it leaves out a player who has a rank on a later board"
        remedy = 'in its place, rank the first board, as in "Rank: Ana 1, Ben 2"'
        raise showdown.report.said["winner"].refused(cause, remedy)


def check_board_fits(showdown: Showdown, betting: Betting) -> None:
    """A board that goes on after all but one have folded tells of a call."""
    if len(showdown.board) <= DEALT_BY[betting.street] or len(showdown.live) > 1:
        return
    said = showdown.report.line_of("board")
    shown = [seat for seat, entry in showdown.held.items() if entry.value]
    for fold in [action for action in betting.actions if action.do == "fold"]:
        if fold.implied and betting.has_chosen(fold.seat):
            raise said.placed(why_not_at_showdown(betting, fold.seat))
        if fold.seat in shown and fold.street == betting.street:
            name = betting.names[fold.seat]
            cause = f"the board goes on after {name} folds, and {name} shows cards"
            remedy = "if that was a call, say so; if not, give only the cards dealt"
            raise said.refused(cause, remedy)


def why_not_ranked(showdown: Showdown, seat: int) -> tuple[str, str]:
    name = showdown.players.by_seat[seat].called()
    if seat not in showdown.held:
        remedy = f'give them on a Cards line, or "{name} mucks" there'
        return f"{name} is at the showdown with no cards", remedy
    if showdown.report.is_short_deck:
        return "we do not rank short-deck hands", "use a sheet"
    if not showdown.has_whole_hand(seat):
        cause = f"{name}'s cards are not a hand of {showdown.game.name} with its suits"
        return cause, "correct them or the Game"
    if not showdown.has_whole_boards():
        return "the cards need each board's five cards, with suits", "give them"
    return "a winner's cards are not whole, so none are ranked", "correct them"


def nobody_is_better(stated: BySeat, eligible: list[int]) -> bool:
    """Whether a pot has a ranked player, and each better rank is given to another."""
    top = min((stated[seat] for seat in eligible if seat in stated), default=0)
    return 0 < top <= 1 + sum(rank < top for rank in stated.values())


def check_decided(showdown: Showdown, case: Case, eligible: list[int]) -> None:
    """A named player with no rank loses only to one whom the report puts first."""
    seats = [seat for seat in case.seats if seat.seat in eligible]
    blank = [one.seat for one in seats if "rank" not in one.ranks and not one.mucked]
    named = [seat for seat in blank if not showdown.players.is_unnamed(seat)]
    if len(eligible) == 1 or not named:
        return
    for field, _ in RANK_FIELDS[: showdown.board_count]:
        stated = showdown.stated(field) or showdown.stated("rank")
        if not nobody_is_better(stated, eligible):
            cause, remedy = why_not_ranked(showdown, named[0])
            other = OR_SAY_WHO_WON
            if stated:
                other = 'or rank all who contest a pot, as in "Rank: Ana 1, Ben 2"'
            raise showdown.report.line_of("cards").refused(cause, f"{remedy}; {other}")


def check_is_a_tie(showdown: Showdown, pots: Sequence[Pot]) -> None:
    """Without cards or ranks, two winners may each have won a part."""
    report, winners = showdown.report, showdown.winners.keys()
    if len(winners) < 2 or showdown.is_by_cards or showdown.ranks["rank"]:
        return
    if showdown.game.high_low and "low_rank" not in report.without_low:
        cause = "these may tie, or one may have the best high and one the best low"
        remedy = 'in its place, write a "Rank" line and a "Low rank" line'
        raise report.said["winner"].refused(cause, remedy)
    if any(0 < len(winners & pot.eligible) < len(winners) for pot in pots):
        cause = "these may tie, or one may have won the main pot and one a side pot"
        remedy = 'in its place, write a line such as "Rank: Ana 1, Ben 2"'
        raise report.said["winner"].refused(cause, f"{remedy}. Equal ranks tie")


def check_winners(showdown: Showdown, case: Case) -> None:
    """`Winner` must agree with any cards or ranks."""
    found = best(case.hand.boards[0].high, showdown.live)
    if set(found) != showdown.winners.keys():
        names = listed(showdown.players.by_seat[seat].called() for seat in found)
        by = LABELS["cards" if showdown.is_by_cards else "rank"]
        cause = f"by the {by} line, the best hand is {names}'s"
        remedy = "correct one of them. Winner is the best hand, or hands that tie"
        raise showdown.report.said["winner"].refused(cause, remedy)


def allows_a_low(showdown: Showdown, board: int) -> bool:
    """Whether enough of a board's cards are low, or are not given."""
    cards = showdown.board
    if board:
        later = showdown.boards.get(BOARD_FIELDS[board])
        cards = later.each() if later else []
    ranks = [card[0] for card in cards if card]
    unknown = DEALT_BY[-1] - len(ranks)
    return len(LOW_CARDS.intersection(ranks)) + unknown >= LOW_CARDS_NEEDED


def has_an_unseen_hand(showdown: Showdown, case: Case) -> bool:
    """A hand that starts from its pot may name only its winner, until someone folds."""
    showing = [one.seat for one in case.seats if not (one.folded or one.mucked)]
    if len(showing) > 1:
        return not all(map(showdown.is_ranked, showing))
    return len(showdown.players.by_seat) == 1


def check_low(showdown: Showdown, case: Case, board: int, is_open: bool) -> None:
    """It `is_open` if a player whose cards we do not rank may have a low."""
    _, field = RANK_FIELDS[board]
    report, label, lows = showdown.report, LABELS[field], showdown.stated(field)
    if field in report.without_low:
        if case.hand.boards[board].low:
            cause = "the hand gives a player a low"
            raise report.said[field].refused(cause, "remove this, or correct that")
    elif not allows_a_low(showdown, board):
        if lows:
            cause = "the board has too few low cards for any low"
            raise report.said[field].refused(cause, "remove this, or correct the board")
    elif is_open and 1 not in lows.values():
        cause = "the game is high-low, and we are not told who has the best low"
        remedy = f'list every low, as in "{label}: Ana 1, Ben 2"; or "{label}: none"'
        raise report.line_of(field).refused(cause, remedy)


def check_showdown(showdown: Showdown, case: Case, pots: Sequence[Pot]) -> None:
    for pot in pots:
        check_decided(showdown, case, pot.eligible)
    if showdown.winners and len(showdown.live) > 1:
        check_is_a_tie(showdown, pots)
        check_winners(showdown, case)
    if showdown.game.high_low:
        is_open = has_an_unseen_hand(showdown, case)
        for board in range(showdown.board_count):
            check_low(showdown, case, board, is_open)
    if len(showdown.live) > 1:
        check_could_win(showdown)
    if len(showdown.live) > 1 and showdown.game.high_low:
        check_lows_are_listed(showdown)
