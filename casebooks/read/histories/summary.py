"""A hand's summary: the total, the rake, and a second account of cards and payouts."""

import re
from functools import lru_cache
from typing import NamedTuple

from . import spellings
from .actions import check_harmless
from .history import (
    OTHER_BOARD,
    History,
    KeptShare,
    NotAudited,
    NotUnderstood,
    Player,
    cards_in,
    cents,
    has_amount_or_card,
)
from .spellings import AMOUNT, CARDS

FULL_BOARD = 5
LISTED_POT = re.compile(
    rf" {{1,9}}(?:Main|Side) pot(?:[- ]\d\d?(?= \S))? ({AMOUNT})\.?"
)
FEE = re.compile(rf" {{0,9}}\| {{0,9}}([A-Za-z][A-Za-z ]{{0,30}}?):? ({AMOUNT})")
TOTAL = re.compile(
    rf"Total pot:? ({AMOUNT})\.?"
    rf"(?P<pots>(?:{LISTED_POT.pattern})*)(?P<fees>(?:{FEE.pattern})*)"
)
BOARD = re.compile(rf"(?:(?:FIRST|SECOND|THIRD) )?Board:? {{0,9}}((?:{CARDS} ?)+)")
SHOWN = re.compile(rf" (?P<verb>showed|mucked) (?P<cards>{CARDS})")
OWN_CARDS = re.compile(
    rf"(?<!showed)(?<!mucked) ({CARDS})$"
)  # A converter may add these.
WON = re.compile(rf" (?:won|collected) \(?({AMOUNT})")
WON_NOTHING = re.compile(r" (?:lost|mucked|folded|didn't show)")
# The site's words for a hand or a street, which may have digits but no amount.
DESCRIPTION = (
    r" with (?:(?! won |, AII|, EV |, Cashout| cashed | \[)[^$€£()\[\]])*| \d.. Street"
)
KNOWN = [
    SHOWN.pattern,
    OWN_CARDS.pattern,
    WON.pattern,
    DESCRIPTION,
    spellings.INSURANCE,
    spellings.TIME_BANK,
    spellings.EV_CASH_OUT,
    spellings.SHARE_UNLISTED,
]
KNOWN_PARTS = re.compile("|".join(KNOWN))


def read_total(history: History, line: str) -> None:
    total = TOTAL.fullmatch(line)
    if not total:
        raise NotUnderstood(line)
    history.total = cents(total[1]) - history.splash
    history.pots = list(map(cents, LISTED_POT.findall(total["pots"])))
    for name, amount in FEE.findall(total["fees"]):
        if name in spellings.FEES_FROM_THE_POT:
            history.rake += cents(amount)
        else:
            history.other_fees += cents(amount)


def read_board(history: History, index: int, cards: list[str]) -> None:
    """The streets may have lost a card, and GGPoker lists only a later board's own."""
    dealt = history.boards.get(index, [])
    if len(dealt) != FULL_BOARD:
        history.boards[index] = cards
    elif not set(cards) <= set(dealt):
        history.card_doubt = OTHER_BOARD


def read_cards(history: History, player: Player, text: str, is_mucked: bool) -> None:
    cards = cards_in(text)
    if is_mucked:
        player.mucked = cards
    elif set(player.cards) <= set(cards):
        player.cards = cards
    elif not set(cards) <= set(player.cards):
        history.card_doubt = "its summary has other cards than were shown"


class Result(NamedTuple):
    """What the summary says of a seat."""

    is_understood: bool
    shown: re.Match[str] | None
    own: re.Match[str] | None
    won: list[int]
    lost: bool
    kept_share: KeptShare | None


def kept_share_in(words: str) -> KeptShare | None:
    if re.search(spellings.SHARE_LISTED, words):
        return KeptShare.LISTED
    return KeptShare.UNLISTED if re.search(spellings.SHARE_UNLISTED, words) else None


@lru_cache(maxsize=2**12)  # Most seats fold, in a few forms of words.
def result_in(words: str) -> Result:
    won = [cents(amount) for amount in WON.findall(words)]
    return Result(
        is_understood=not has_amount_or_card(KNOWN_PARTS.sub("", words)),
        shown=SHOWN.search(words),
        own=OWN_CARDS.search(words),
        won=won,
        lost=not won and bool(WON_NOTHING.search(words)),
        kept_share=kept_share_in(words),
    )


def is_as_collected(player: Player, result: Result) -> bool:
    """CoinPoker sums up only the first pot that a player collected."""
    if result.lost:
        return not player.collected
    return sum(result.won) == player.collected or {*result.won} <= {*player.collections}


def read_result(history: History, player: Player, result: Result) -> None:
    """What a seat showed and won. Some converters say so only here, or not at all."""
    if shown := result.shown:
        read_cards(history, player, shown["cards"], shown["verb"] == "mucked")
    if result.own:  # They were shown only if a line says so.
        read_cards(history, player, result.own[1], is_mucked=not player.cards)
    if result.lost:
        player.gave_up = True
    if result.kept_share:
        player.cashed_out, player.kept_share = True, result.kept_share
    if not history.payments or player.is_unpaid():
        player.collected = sum(result.won)
    elif not is_as_collected(player, result):
        history.payout_doubt = "its summary has other payouts than were collected"


def may_lack_a_payout(history: History) -> bool:
    """Whether a payout could be in a part of the summary that has been cut off."""
    shares = [one.kept_share for one in history.players.values() if one.cashed_out]
    return not all(shares) if shares else not history.payments


def read_summary(history: History, lines: list[str]) -> None:
    """Add the lines after *** SUMMARY *** to a history."""
    if not lines:
        raise NotAudited("it is cut off")
    read_total(history, lines[0])
    by_label = {f"Seat {player.seat}": player for player in history.players.values()}
    boards = 0
    for line in lines[1:]:
        label, _, words = line.partition(": ")
        if player := by_label.pop(label, None):
            result = result_in(words.removeprefix(player.name))
            if not result.is_understood:
                raise NotUnderstood(line)
            read_result(history, player, result)
        elif board := BOARD.fullmatch(line):
            read_board(history, boards, cards_in(board[1]))
            boards += 1
        else:
            check_harmless(line, history)
    history.may_be_cut = len(lines) == 1 or may_lack_a_payout(history)
