"""A hand's seats and actions, read line by line.

Each pattern must match a whole line, and the name in it must be a seated player's. So a
name may hold anything, and chat (Ana said, "...") is never taken for an action. A line
that none matches stops the hand, unless it is plainly harmless.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from ...poker.ledger import Ledger
from . import spellings
from .history import (
    OTHER_BOARD,
    Contradiction,
    History,
    NotAudited,
    NotUnderstood,
    Payment,
    Player,
    cards_in,
    cents,
    has_amount_or_card,
)
from .spellings import AMOUNT, CARDS, CURRENCY, NAME, SIGNS_AS_BYTES

BUTTON = re.compile(rf"(?:{spellings.TABLE})?Seat #([0-9]{{1,3}}) is the button")
OF_THE_HEADING = re.compile(rf"{spellings.TABLE}|{spellings.END_OF_FIRST_LINE}")
SEAT = re.compile(
    rf"Seat (?P<seat>[0-9]{{1,3}}): {{1,9}}(?P<name>{NAME}) {{1,9}}"
    rf"\((?P<stack>{AMOUNT})(?: in [Cc]hips)?(?:, [^()]*)?\)"
    r"(?: is sitting out| out of hand.*| \[[A-Za-z]+\])?"
)
ACTION = re.compile(
    rf"""
    (?P<name> {NAME} ) :\ {{1,9}}
    (?:
        (?P<verb> folds | checks | mucks | shows | doesn't\ show )
        (?: \ hand | \ (?P<cards> {CARDS} ) )?
        (?: \ \( [^()]{{0,200}} \) )?  # The site's words for the hand are not read.
    |
        (?: raises\ {AMOUNT}\ (?=to) )?
        (?P<bet> calls | bets | to | completes(?:\ it)?\ to | brings\ in\ for
               | straddles? | posts (?-x: {spellings.POSTED})? )
        \ (?P<amount> {AMOUNT} )
        (?P<all_in> ,?\ and\ (?: is\ all-in | has\ reached\ the\ {AMOUNT}\ cap ) )?
    )
    """,
    re.VERBOSE,
)
STREET = re.compile(
    r"\*\*\* (?:(?P<board>FIRST|SECOND|THIRD|FOURTH) )?"
    r"(?P<street>(?i:HOLE CARDS|PRE-?FLOP|FLOP|TURN|RIVER|SHOW ?DOWN|\d.. STREET))"
    rf" \*\*\*(?P<cards>(?: {{0,9}}{CARDS})*)"
)
COLLECTED = re.compile(
    rf"(?P<name>{NAME}) collected (?P<amount>{AMOUNT}) from "
    r"(?P<kind>main |side )?pot(?:[- ](?P<number>[0-9]{1,2}))?"
)
UNCALLED = re.compile(rf"Uncalled bet \((?P<back>{AMOUNT})\) returned to (?P<name>.+)")
CASH_DROP = re.compile(rf"Cash Drop to Pot ?: total (?P<amount>{AMOUNT})")
CASH_OUT = re.compile(spellings.CASH_OUT)
AUTO_BLIND = re.compile(spellings.AUTO_BLIND)
HARMLESS = re.compile("|".join(spellings.HARMLESS))
BOARDS = {None: 0, "FIRST": 0, "SECOND": 1, "THIRD": 2, "FOURTH": 3}
DEALING = ("HOLE CARDS", "PRE-FLOP", "PREFLOP", "3RD STREET")  # The blinds stay live.


class ActionLine(NamedTuple):
    """The groups of ACTION."""

    name: str
    verb: str
    cards: str
    bet: str
    amount: str
    all_in: str


@lru_cache(maxsize=2**12)  # Most lines, such as "Ana: folds", come again and again.
def action_in(line: str) -> ActionLine | None:
    match = ACTION.fullmatch(line)
    return ActionLine._make(match.groups("")) if match else None


class Table:
    """A history, as far as it has been read."""

    def __init__(self) -> None:
        self.ledger = Ledger({})
        self.history = History(self.ledger)
        self.players = self.history.players
        self.blinds: dict[str, int] = {}  # The largest of each kind so far.
        self.has_short_blind = False
        self.auto_blinds: dict[int, int] = {}  # By seat, on this street.
        self.board = 0  # The board that is being dealt or paid.
        self.dealt: set[tuple[int, str]] = set()  # Each board's streets so far.

    def sit(self, match: re.Match[str]) -> None:
        number, name, stack = match.groups()
        seat = int(number)
        if name in self.players:
            raise Contradiction("two seats have the same name")
        if seat in self.ledger.accounts:
            raise Contradiction("two players have the same seat")
        if not self.players and (sign := re.match(CURRENCY, stack)):
            self.history.currency = SIGNS_AS_BYTES.get(sign[0], sign[0])
        chips = self.ledger.sit(seat, cents(stack))
        self.players[name] = Player(seat, name, chips)

    def post_blind(self, seat: int, kind: str, amount: int) -> None:
        """It is live, unless a newcomer owes it."""
        live = amount
        second_small = "small" in kind and kind in self.blinds
        if "small & big" in kind:
            live = min(amount, self.blinds.get("posts big blind", amount))
        elif "missed" in kind or "dead" in kind or second_small:
            live = 0
        self.blinds[kind] = max(amount, self.blinds.get(kind, 0))
        self.ledger.post(seat, live, "blind")
        if live < amount:
            self.ledger.post(seat, amount - live, "dead")

    def call(self, player: Player, adds: int) -> None:
        """It must match the bet, unless the caller or a blind is short of chips."""
        total = player.chips.on_street + adds
        short = self.ledger.largest_bet() - total
        self.ledger.bet_to(player.seat, total)
        if (short > 0 and player.is_all_in()) or (short < 0 and self.has_short_blind):
            return
        if short > 0 and short == player.chips.dead:
            # One converter counts a dead blind towards the call, so we make it live.
            self.ledger.post(player.seat, -short, "dead")
            self.ledger.call(player.seat)
        elif short:
            detail = f"it is by seat {player.seat}"
            raise Contradiction("a call does not match the bet before it", detail)

    def put_chips_in(self, player: Player, kind: str, amount: int) -> None:
        chips, adds = player.chips, amount
        if kind.startswith(("to", "completes")) or "straddle" in kind:
            adds += self.auto_blinds.get(player.seat, 0) - chips.on_street
        if kind.endswith(("posts", "blind", "blinds")):
            # CoinPoker prints a whole blind for a player who cannot pay it.
            self.post_blind(player.seat, kind, adds)
        elif chips.as_far_as_it_goes(adds) < adds:
            detail = f"it is seat {player.seat}"
            raise Contradiction("a seat bets more than its stack", detail)
        elif kind == "calls":
            self.call(player, adds)
        elif "ante" in kind:
            self.ledger.post(player.seat, adds, "ante")
        else:
            self.ledger.bet_to(player.seat, chips.on_street + adds)
        if kind.startswith(("posts", "brings")) and player.is_all_in():
            self.has_short_blind = True

    def act(self, player: Player, action: ActionLine) -> None:
        """Any action but a fold or a check."""
        if action.bet:
            player.all_in = player.all_in or bool(action.all_in)
            self.put_chips_in(player, action.bet, cents(action.amount))
        elif action.verb == "shows":
            player.cards = max(player.cards, cards_in(action.cards), key=len)
        else:
            player.gave_up = True

    def deal(self, street: str, cards: list[str]) -> None:
        """A street's line repeats the earlier cards of its board."""
        if (self.board, street) in self.dealt:
            raise NotAudited("a street is dealt twice, with no word on its board")
        self.dealt.add((self.board, street))
        earlier = self.history.boards.get(self.board, [])
        if len(cards) > len(earlier) and not set(earlier) <= set(cards):
            self.history.card_doubt = OTHER_BOARD
        self.history.boards[self.board] = cards

    def start_street(self, match: re.Match[str]) -> None:
        self.board = BOARDS[match["board"]]
        if match["cards"]:
            self.deal(match["street"], cards_in(match["cards"]))
        if match["street"].upper() not in DEALING:
            self.ledger.next_street()
            self.has_short_blind = False
            self.auto_blinds.clear()

    def post_auto_blind(self, match: re.Match[str]) -> None:
        player, amount = self.players[match["name"]], cents(match["amount"])
        player.dealt_in = True
        self.auto_blinds[player.seat] = amount
        self.put_chips_in(player, "posts auto big blind", amount)

    def collect(self, match: re.Match[str]) -> None:
        amount = cents(match["amount"])
        pots = {None: None, "main ": 0, "side ": int(match["number"] or 1)}
        player = self.players[match["name"]]
        player.collections += (amount,)
        player.collected += amount
        self.history.payments.append(Payment(self.board, pots[match["kind"]], amount))

    def of_a_player(self, pattern: re.Pattern[str], line: str) -> re.Match[str] | None:
        match = pattern.fullmatch(line)
        return match if match and match["name"] in self.players else None

    def take_in(self, line: str) -> bool:
        """Record a line in PokerStars' words. Return whether it is one."""
        action = action_in(line) if ": " in line else None
        if action and (player := self.players.get(action.name)):
            player.dealt_in = True
            if action.verb == "folds":
                self.ledger.fold(player.seat)
            elif action.verb != "checks":
                self.act(player, action)
            return True
        if match := STREET.fullmatch(line):
            self.start_street(match)
        elif " collected " in line and (match := self.of_a_player(COLLECTED, line)):
            self.collect(match)
        elif match := self.of_a_player(UNCALLED, line):
            self.players[match["name"]].returned += cents(match["back"])
            self.history.has_uncalled_line = True
        elif match := CASH_DROP.fullmatch(line):
            self.history.cash_drop += cents(match["amount"])
        return match is not None

    def take_in_other(self, line: str) -> None:
        """Record a line in another site's words, or pass over one that does no harm."""
        if HARMLESS.fullmatch(line):
            return
        for theirs, ours in spellings.IN_OUR_WORDS.items():
            match = re.fullmatch(theirs, line)
            if match and self.take_in(match.expand(ours)):
                return
        if match := self.of_a_player(CASH_OUT, line):
            self.players[match["name"]].cashed_out = True
        elif match := self.of_a_player(AUTO_BLIND, line):
            self.post_auto_blind(match)
        elif match := re.fullmatch(spellings.SPLASH, line):
            self.history.splash += cents(match["amount"])
        elif SEAT.fullmatch(line) or BUTTON.fullmatch(line):
            raise NotAudited("it is cut off, and runs into a hand with no first line")
        else:
            check_harmless(line, self.history)


def check_harmless(line: str, history: History) -> None:
    """Refuse an unknown line that has an amount or a card, or is part of some chat."""
    if HARMLESS.fullmatch(line):
        return
    words = line
    for name in sorted(history.players, key=len, reverse=True):
        words = re.sub(rf"(?<!\S){re.escape(name)}(?![^\s:])", "", words, count=1)
    if has_amount_or_card(words) or '"' in words:
        raise NotUnderstood(line)


def read_heading(lines: list[str]) -> tuple[int | None, list[str]]:
    """The button, from the lines before the seats; and the lines from the seats on.

    Any unknown line here stops the hand, as it may hold the rest of the game's name.
    """
    button = None
    for index, line in enumerate(lines):
        if SEAT.fullmatch(line):
            return button, lines[index:]
        if match := BUTTON.fullmatch(line):
            button = int(match[1])
        elif not OF_THE_HEADING.fullmatch(line) and not HARMLESS.fullmatch(line):
            raise NotUnderstood(line)
    raise NotAudited("it is cut off")


def read_actions(lines: list[str]) -> History:
    """What the lines from a hand's first seat up to its summary say."""
    table = Table()
    for line in lines:
        if not (match := SEAT.fullmatch(line)):
            break
        table.sit(match)
    for line in lines[len(table.players) :]:
        if not table.take_in(line):
            table.take_in_other(line)
    return table.history


def is_another_format(lines: list[str]) -> bool:
    """Whether a hand goes on after its seats, but never with an action that we know."""
    others = [line for line in lines[2:] if not SEAT.fullmatch(line)]
    return len(others) > 3 and not any(map(action_in, others))
