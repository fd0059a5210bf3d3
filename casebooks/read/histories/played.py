"""All that a hand's text says, read and checked. Amounts are in cents."""

import re
from math import gcd
from typing import NamedTuple

from ...common.amounts import Amount, plain
from ...common.limits import MAX_HAND_LINES, MAX_SEAT_NUMBER, MAX_SEATS
from ...common.rule_books import POT_RULES
from ...poker.games import GAMES
from ...poker.hand import Hand, by_board
from ...poker.ledger import BySeat, Stakes
from ...poker.pots import levels_of
from ..hands.check_pots import checked_pots
from ..hands.grains import Grains
from .actions import is_another_format, read_actions, read_heading
from .games import game_in
from .history import (
    Contradiction,
    History,
    NoPayout,
    NotAudited,
    OtherFormat,
    Player,
    as_amount,
)
from .money import RakeByPot, final_stakes, rake_by_pot, received_by
from .showdown import Showdown, read_showdown
from .spellings import CURRENCY
from .splitting import SUMMARY, HandText
from .summary import read_summary

PAYOUT = re.compile(rf" (?:collected|won) \(?{CURRENCY}?[0.,]*[1-9]")


class Played(NamedTuple):
    game: str
    history: History
    players: list[Player]
    stakes: Stakes
    received: BySeat
    showdown: Showdown
    unit: Amount
    rake: list[int]  # For each pot, if any is taken.
    rake_by_pot: RakeByPot | None

    def hand(self, profile: str) -> Hand:
        """The hand that its case would give, without the time that a case takes."""
        game, grains = GAMES[self.game], Grains(self.unit, least_decimals=2)
        in_a_cent = 10 ** (grains.decimals - 2)
        return Hand(
            rules=POT_RULES[profile],
            game=game,
            unit=grains.unit,
            decimals=grains.decimals,
            button=0 if game.stud else self.history.button or 0,
            boards=by_board(self.showdown.ranks, len(self.showdown.boards) or 1),
            stakes=self.stakes.times(in_a_cent),
            rake=[cents * in_a_cent for cents in self.rake],
            cards=self.showdown.stud_cards,
        )

    def is_in_units(self, unit: Amount) -> bool:
        """Whether all that was put in, and raked, is a multiple of a unit."""
        top, bottom = unit.as_integer_ratio()
        return gcd(*self.stakes.amounts(), *self.rake) * bottom % (100 * top) == 0


def read_history(hand: HandText, all_lines: list[str]) -> tuple[str, History]:
    """The game, and all that a whole hand's text says."""
    if hand.headless:
        raise NotAudited("its first line is missing or damaged")
    button, lines = read_heading(all_lines[1:])
    game = game_in(all_lines[0], hand.text)
    if len(all_lines) > MAX_HAND_LINES:
        raise NotAudited(f"it has over {MAX_HAND_LINES:,} lines, which is the limit")
    if SUMMARY not in lines:
        raise NotAudited("it is cut off")
    end = lines.index(SUMMARY)
    history = read_actions(lines[:end])
    history.button = button
    read_summary(history, lines[end + 1 :])
    return game, history


def is_seat(number: int) -> bool:
    return 1 <= number <= MAX_SEAT_NUMBER


def dealt_in(history: History) -> list[Player]:
    """The players who took part."""
    players = [p for p in history.players.values() if p.dealt_in or p.collected]
    seats = [player.seat for player in players]
    if history.cash_drop:
        seats.append(history.seat_of_the_house())
    if seats and not (is_seat(min(seats)) and is_seat(max(seats))):
        raise NotAudited(f"a seat is not numbered from 1 to {MAX_SEAT_NUMBER}")
    if len(players) < 2 or len(seats) > MAX_SEATS:
        raise NotAudited(f"it does not have 2 to {MAX_SEATS} players")
    if all(player.chips.folded for player in players):
        raise Contradiction("every player folded")
    return players


def own_unit(first_line: str, history: History, amounts: list[int]) -> Amount:
    """The smallest amount that the table can pay: a cent, or a chip."""
    plays_money = history.currency and "tournament" not in first_line.lower()
    return as_amount(1) if plays_money or gcd(history.rake, *amounts) % 100 else 1


def rake_of(history: History, stakes: Stakes) -> tuple[list[int], RakeByPot | None]:
    """The rake of each pot, and how we know it."""
    if not history.rake:
        return [], None
    if len(levels_of(stakes, stakes.live)) == 1:
        return [history.rake], None
    return rake_by_pot(history, [pot.amount for pot in checked_pots(stakes)])


def read_played(hand: HandText, unit: Amount | None) -> Played:
    """A hand's text, read. Raises NotAudited rather than guess at any part of it."""
    lines = hand.text.split("\n")
    if "Hand cancelled" in lines:
        if any(map(PAYOUT.search, lines)):
            raise Contradiction("it was cancelled, yet a player is paid")
        raise NoPayout("it was cancelled")
    try:
        game, history = read_history(hand, lines)
    except NotAudited:
        if is_another_format(lines):
            raise OtherFormat from None
        raise
    if not GAMES[game].stud and not is_seat(history.button or 0):
        raise NotAudited("it does not say where the button is")
    players = dealt_in(history)
    stakes = final_stakes(history, players)
    received = received_by(history, players, stakes)
    live = [player for player in players if not player.chips.folded]
    showdown = read_showdown(history, GAMES[game], live)
    unit = unit or own_unit(
        lines[0], history, [*stakes.contributed.values(), *received.values()]
    )
    rake, known_by = rake_of(history, stakes)
    played = Played(
        game, history, players, stakes, received, showdown, unit, rake, known_by
    )
    if not played.is_in_units(unit):
        raise NotAudited("its bets or rake are finer than the unit", plain(unit))
    return played
