"""All that a hand's text says, read and checked. Amounts are in cents."""

import re
from dataclasses import dataclass, field, replace

from ...common.amounts import Amount, plain
from ...common.limits import MAX_HAND_LINES, MAX_SEAT_NUMBER, MAX_SEATS
from ...poker import pots as rules
from ...poker.hand import GAMES, Hand
from ..hands.seats import add_cards, add_ranks, empty_hand
from .actions import is_another_format, read_actions, read_heading
from .finding import SUMMARY, HandText
from .games import game_in
from .history import Contradiction, History, NoPayout, NotAudited, Player, as_amount
from .money import Money, count_money, rake_by_pot
from .showdown import Showdown, read_showdown
from .spellings import CURRENCY
from .summary import read_summary

OTHER_FORMAT = "we do not read its site's format or its language"
PAYOUT = re.compile(rf" (?:collected|won) \(?{CURRENCY}?[0.,]*[1-9]")


def in_grains(hand: Hand, cents: int) -> int:
    return int(cents * 10**hand.decimals // 100)


@dataclass
class Played:
    game: str
    history: History
    players: list[Player]
    money: Money
    showdown: Showdown
    unit: Amount
    rake: list[int] = field(default_factory=list)  # For each pot, if any is taken.
    rake_note: str = ""  # How we know that of several pots.

    def hand(self, profile: str) -> Hand:
        """The hand that its case would give, without the time that a case takes."""
        hand = empty_hand(
            {
                "profile": profile,
                "game": self.game,
                "unit": self.unit,
                "button": self.history.button,
                "boards": len(self.showdown.bests) or 1,
            }
        )
        stakes = self.money.stakes
        hand.stakes = {seat: in_grains(hand, stakes[seat]) for seat in stakes}
        dead = sum(self.money.dead.values()) + self.history.cash_drop
        hand.dead = in_grains(hand, dead)
        hand.rake = [in_grains(hand, cents) for cents in self.rake]
        hand.live = sorted(player.seat for player in self.players if not player.folded)
        for number in hand.live:
            seat = {"seat": number, **self.showdown.fields.get(number, {})}
            add_ranks(hand, seat)
            if hand.game.stud:
                add_cards(hand, seat)
        return hand

    def is_in_units(self, unit: Amount) -> bool:
        """Whether all that was put in, and raked, is a multiple of a unit."""
        top, bottom = unit.as_integer_ratio()
        amounts = [*self.money.stakes.values(), *self.money.dead.values(), *self.rake]
        amounts.append(self.history.cash_drop)
        return not any(cents * bottom % (100 * top) for cents in amounts)


def read_history(hand: HandText) -> tuple[str, History]:
    """The game, and all that a whole hand's text says."""
    if hand.headless:
        raise NotAudited("its first line is missing or damaged")
    button, lines = read_heading(hand.lines[1:])
    game = game_in(hand.lines)
    if len(hand.lines) > MAX_HAND_LINES:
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
    if len({player.seat for player in players}) < len(players):
        raise Contradiction("two players have the same seat")
    if not all(is_seat(player.seat) for player in players):
        raise NotAudited(f"a seat is not numbered from 1 to {MAX_SEAT_NUMBER}")
    if not 2 <= len(players) <= MAX_SEATS:
        raise NotAudited(f"it does not have 2 to {MAX_SEATS} players")
    if all(player.folded for player in players):
        raise Contradiction("every player folded")
    return players


def own_unit(hand: HandText, history: History, money: Money) -> Amount:
    """The smallest amount that the table can pay: a cent, or a chip."""
    plays_money = history.currency and "tournament" not in hand.lines[0].lower()
    amounts = [history.rake, *money.stakes.values(), *money.received.values()]
    return as_amount(1) if plays_money or any(one % 100 for one in amounts) else 1


def place_rake(played: Played) -> None:
    """Find the rake of each pot. All rule books agree on the pots."""
    money, history = played.money, played.history
    live = [player.seat for player in played.players if not player.folded]
    if len({min(money.stakes[seat], money.called) for seat in live}) == 1:
        played.rake = [history.rake]
        return
    hand = replace(played, unit=as_amount(1)).hand("roberts")
    _, stakes = rules.return_uncalled(hand)
    pots = rules.cut(hand, stakes, [stakes[seat] for seat in live])
    played.rake, played.rake_note = rake_by_pot(history, [pot.amount for pot in pots])


def read_played(hand: HandText, unit: Amount | None) -> Played:
    """A hand's text, read. Raises NotAudited rather than guess at any part of it."""
    if "Hand cancelled" in hand.lines:
        if any(map(PAYOUT.search, hand.lines)):
            raise Contradiction("it was cancelled, yet a player is paid")
        raise NoPayout("it was cancelled")
    try:
        game, history = read_history(hand)
    except NotAudited:
        if is_another_format(hand.lines):
            raise NotAudited(OTHER_FORMAT) from None
        raise
    if not GAMES[game].stud and not is_seat(history.button or 0):
        raise NotAudited("it does not say where the button is")
    players = dealt_in(history)
    money = count_money(history, players)
    live = [player for player in players if not player.folded]
    showdown = read_showdown(history, GAMES[game], live)
    unit = unit or own_unit(hand, history, money)
    played = Played(game, history, players, money, showdown, unit)
    if history.rake:
        place_rake(played)
    if not played.is_in_units(unit):
        raise NotAudited("its bets or rake are finer than the unit", plain(unit))
    return played
