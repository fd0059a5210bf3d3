"""Cards that are too few to rank may still show that a stated result is wrong."""

from collections.abc import Iterator
from itertools import product
from math import prod

from ...poker.evaluator import is_eight_or_better
from ...poker.showdown import Cards, deal_of, ranks
from ..fields.text import DECK
from .board import DEALT_BY, padded
from .showdown import Showdown

MOST_WAYS = 2_500  # With more ways to fill in the cards, we take the report's word.


def hole_of(showdown: Showdown, seat: int) -> list[str]:
    """A card that is not given is ""."""
    entry = showdown.held.get(seat)
    cards = entry.value.each() if entry and entry.value else []
    return padded(cards, min(deal_of(showdown.game).held))


def ways_to_fill(cards: list[str]) -> Iterator[list[str]] | None:
    """Each way to make whole cards of these; or None, if there are too many."""
    free = sorted(DECK - set(cards))
    choices = [
        [c] if c in DECK else [f for f in free if f.startswith(c)] for c in cards
    ]
    if prod(map(len, choices)) > MOST_WAYS:
        return None
    return (list(way) for way in product(*choices) if len(set(way)) == len(way))


def could_be_so(showdown: Showdown, better: int, other: int, is_a_tie: bool) -> bool:
    board = padded(showdown.board, DEALT_BY[-1])
    first, second = hole_of(showdown, better), hole_of(showdown, other)
    deal = deal_of(showdown.game)
    ways = ways_to_fill([*first, *second, *board])
    if ways is None or not len(first) == len(second) <= max(deal.held):
        return True
    for way in ways:
        held = {better: way[: len(first)], other: way[len(first) : -len(board)]}
        cards = Cards(showdown.game, deal, held, [way[-len(board) :]])
        found = ranks(showdown.game, cards.bests())
        if (found[better]["rank"], found[other]["rank"]) == (1, 1 if is_a_tie else 2):
            return True
    return False


def check_could_win(showdown: Showdown) -> None:
    """The best stated hand is held against each other that has cards."""
    stated = showdown.stated("rank")
    if showdown.is_by_cards or showdown.report.is_short_deck or not stated:
        return
    best = min(stated, key=lambda seat: stated[seat])
    for seat, entry in showdown.held.items():
        if entry.value and seat != best and seat in showdown.live:
            is_a_tie = stated.get(seat) == stated[best]
            if not could_be_so(showdown, best, seat, is_a_tie):
                name = showdown.players.by_seat[best].called()
                verb = "tie with" if is_a_tie else "beat"
                cause = f"whatever cards are not given, {name} cannot {verb} these"
                raise entry.said.refused(cause, "correct the cards, or who won")


def check_lows_are_listed(showdown: Showdown) -> None:
    """A low needs no suits, so the ranks of the cards may show one."""
    board = [f"{card[0]}s" for card in showdown.board if card]
    for seat, entry in showdown.held.items():
        if not entry.value or seat not in showdown.live or showdown.is_ranked(seat):
            continue
        hole = [f"{card[0]}h" for card in entry.value.each()]
        hands = deal_of(showdown.game).hands(hole, board)
        if seat not in showdown.ranks["low_rank"] and any(
            map(is_eight_or_better, hands)
        ):
            cause = "these cards make a low, which Low rank does not list"
            raise entry.said.refused(cause, "add it there, or correct the cards")
