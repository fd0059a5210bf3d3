"""The first board, from the lines that give its cards; and the one deck."""

from collections.abc import Iterator, Mapping

from ...common.errors import FieldError
from ...common.grammar import counted
from ...poker.ledger import STREETS
from .report import HandReport
from .text import Said

DEALT_BY = [0, 3, 4, 5]  # The cards on the board, by street.
SUITS = 4


def may_be_same(one: str, other: str) -> bool:
    """A rank agrees with any suit."""
    return one.startswith(other) or other.startswith(one)


def end_of(key: str, cards: list[str]) -> int:
    """How many cards the board has, once those of a street or of "board" are on it."""
    if key == "board":
        if len(cards) not in DEALT_BY[1:]:
            cause = f"it has {counted(len(cards), 'card')}"
            raise FieldError(cause, "give three, four or five", key)
        return len(cards)
    street = STREETS.index(key)
    end, new = DEALT_BY[street], DEALT_BY[street] - DEALT_BY[street - 1]
    if len(cards) not in (new, end):
        cause = f"the {key} is {counted(new, 'card')}"
        raise FieldError(cause, 'correct it. A pot is "(pot 900)"', key)
    return end


def first_board(piles: Mapping[str, list[str]]) -> list[str]:
    """From the cards of each street and of "board". One that is not given is ""."""
    board: dict[int, str] = {}
    for key, cards in piles.items():
        for place, card in enumerate(cards, end_of(key, cards) - len(cards)):
            known = board.get(place, "")
            if not may_be_same(known, card):
                cause = f"the board has {known} elsewhere, where this has {card}"
                raise FieldError(cause, "correct one of them", key)
            if card[1:] and card != known and card in board.values():
                raise FieldError(f"the card {card} comes twice", "a deck has one", key)
            board[place] = max(known, card, key=len)
    return [board.get(place, "") for place in range(max(board, default=-1) + 1)]


def padded(cards: list[str], count: int) -> list[str]:
    return cards + [""] * (count - len(cards))


def not_on(first: list[str], later: list[str]) -> list[str]:
    """A later board's own cards. If it has fewer than five, they are its last."""
    shared = padded(first, DEALT_BY[-1])[DEALT_BY[-1] - len(later) : DEALT_BY[-1]]
    pairs = zip(later, shared, strict=False)
    return [card for card, twin in pairs if not (twin and may_be_same(card, twin))]


def piles_dealt(
    report: HandReport, board: list[str]
) -> Iterator[tuple[Said, list[str]]]:
    yield report.line_of("board"), list(filter(None, board))
    for key, cards in report.boards.items():
        if key != "board":
            yield report.said[key], not_on(board, cards.each())
    for entry in report.entries.get("cards", []):
        if entry.value:
            yield entry.said, entry.value.each()


def check_deck(report: HandReport, board: list[str]) -> None:
    """Refuse a card that comes twice, and a fifth of one rank."""
    dealt, ranks = set(), ""
    for said, cards in piles_dealt(report, board):
        for card in cards:
            ranks += card[0]
            if card[1:] and card in dealt:
                raise said.refused(f"the card {card} comes twice", "a deck has one")
            if ranks.count(card[0]) > SUITS:
                cause = f"the rank {card[0]} comes five times"
                raise said.refused(cause, "a deck has four")
            dealt.add(card)
