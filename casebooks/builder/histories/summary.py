"""A hand's summary: the total, the rake, and a second account of cards and payouts."""

import re

from .history import AMOUNT, History, NotAudited, Player, cards_in, cents

FULL_BOARD = 5
TOTAL = re.compile(rf"Total pot ({AMOUNT})")
LISTED_POT = re.compile(rf"(?:Main|Side) pot(?:-[0-9]+)? ({AMOUNT})")
FEE = re.compile(rf"\| *[A-Za-z ]{{1,30}}? ({AMOUNT})")  # Rake, Jackpot, Bingo, ...
BOARD = re.compile(r"(?:(?:FIRST|SECOND|THIRD) )?Board *\[(.*)\]")
CARDS = re.compile(r" (?P<verb>showed|mucked) \[(?P<cards>[^]]{0,40})\]")
WON = re.compile(rf" (?:won|collected) \(?({AMOUNT})")


def read_total(history: History, line: str) -> None:
    total = TOTAL.match(line)
    if not total:
        raise NotAudited("it is cut off")
    history.total = cents(total[1])
    history.pots = [cents(amount) for amount in LISTED_POT.findall(line)]
    history.rake = sum(map(cents, FEE.findall(line)))


def read_board(history: History, index: int, cards: list[str]) -> None:
    """The streets may have lost a card, and GGPoker lists only a later board's own."""
    dealt = history.boards.get(index, [])
    if len(dealt) != FULL_BOARD:
        history.boards[index] = cards
    elif not set(cards) <= set(dealt):
        history.doubt = "its summary has another board than was dealt"


def read_result(history: History, player: Player, result: str) -> None:
    """What a seat showed and won. Some converters say so only here."""
    if match := CARDS.search(result):
        cards = cards_in(match["cards"])
        if match["verb"] == "mucked":
            player.mucked = cards
        elif set(player.cards) <= set(cards):
            player.cards = cards
        elif not set(cards) <= set(player.cards):
            history.doubt = "its summary has other cards than were shown"
    won = sum(map(cents, WON.findall(result)))
    if not history.payments:
        player.collected = won
    elif won != player.collected:
        history.doubt = "its summary has other payouts than were collected"


def read_summary(history: History, lines: list[str]) -> None:
    """Add the lines after *** SUMMARY *** to a history."""
    read_total(history, lines[0] if lines else "")
    by_label = {f"Seat {player.seat}": player for player in history.players.values()}
    boards = 0
    for line in lines[1:]:
        label, _, result = line.partition(": ")
        if player := by_label.pop(label, None):
            if "(didn't bet)" not in result or player.collected:
                read_result(history, player, result.removeprefix(player.name))
        elif board := BOARD.fullmatch(line):
            read_board(history, boards, cards_in(board[1]))
            boards += 1
