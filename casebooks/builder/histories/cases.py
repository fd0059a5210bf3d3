"""The text of a hand as a raw odd-chip case."""

import io
from fractions import Fraction
from itertools import chain, islice
from typing import NamedTuple

from ...common import Record
from ...common.amounts import Amount, plain
from ...common.errors import CaseError, FieldError, quoted
from ...common.escaping import visible
from ...common.limits import MAX_CASES, MAX_HAND_LINES, MAX_SEATS
from ...common.profiles import POT_RULES
from ..pots import rules
from ..pots.fields import read_hand
from ..pots.hand import GAMES
from ..reading.case_file import Found, Given
from .actions import read_actions
from .finding import SUMMARY, HandText, hands_in
from .games import game_in
from .history import History, NotAudited, Player, as_amount
from .money import Money, count_money, rake_by_pot
from .showdown import Showdown, read_showdown
from .summary import read_summary

NO_HAND = (
    "found no hand history; give PokerStars' or GGPoker's text, "
    'from the line with "Hand #" to the end of the summary'
)
SOURCE = (
    "A hand history. The ranks were read from its cards, "
    "and the verifier takes them as given."
)


class Reading(NamedTuple):
    case: Record
    doubt: str  # Why the payout cannot be said to agree, though it may differ.


def read_history(hand: HandText) -> History:
    """All that a whole hand's text says."""
    if "Hand cancelled" in hand.lines:
        raise NotAudited("it was cancelled")
    if SUMMARY not in hand.lines:
        if len(hand.lines) == MAX_HAND_LINES:
            raise NotAudited(
                f"it has over {MAX_HAND_LINES:,} lines, which is the limit"
            )
        raise NotAudited("it is cut off")
    end = hand.lines.index(SUMMARY)
    history = read_actions(hand.lines[1:end])
    read_summary(history, hand.lines[end + 1 :])
    return history


def dealt_in(history: History) -> list[Player]:
    """The players who took part."""
    players = [p for p in history.players.values() if p.dealt_in or p.collected]
    if len({player.seat for player in players}) < len(players):
        raise NotAudited("two players have the same seat")
    if not 2 <= len(players) <= MAX_SEATS:
        raise NotAudited(f"it does not have 2 to {MAX_SEATS} players")
    if all(player.folded for player in players):
        raise NotAudited("every player folded")
    return players


def seat_record(player: Player, money: Money) -> Record:
    seat: Record = {"seat": player.seat, "name": player.name}
    if money.stakes[player.seat]:
        seat["contributed"] = as_amount(money.stakes[player.seat])
    if money.dead[player.seat]:
        seat["dead"] = as_amount(money.dead[player.seat])
    if player.folded:
        seat["folded"] = True
    if money.received[player.seat] or not player.folded:
        seat["received"] = as_amount(money.received[player.seat])
    return seat


def house_seat(history: History) -> Record:
    """Dead money needs a seat, so the house's goes on one beyond the table's own."""
    return {
        "seat": max(player.seat for player in history.players.values()) + 1,
        "name": "the house's cash drop",
        "dead": as_amount(history.cash_drop),
        "folded": True,
    }


def own_unit(hand: HandText, history: History, money: Money) -> tuple[Amount, str]:
    """The smallest amount that the table can pay, and a sentence that says so."""
    plays_money = history.has_currency and "tournament" not in hand.lines[0].lower()
    amounts = [history.rake, *money.stakes.values(), *money.received.values()]
    if plays_money or any(amount % 100 for amount in amounts):
        return as_amount(1), "The table plays money, so the unit is taken as one cent."
    return 1, "The table plays chips, so the unit is taken as one chip."


def check_unit(unit: Amount, history: History, money: Money) -> None:
    step = Fraction(unit) * 100
    for amount in (history.rake, *money.stakes.values(), *money.dead.values()):
        if amount % step:
            detail = f"{plain(as_amount(amount))} is no multiple of {plain(unit)}"
            raise NotAudited("its bets or rake are finer than the unit", detail)


def gross_pots(case: Record) -> list[int]:
    """The pots of a case that has no rake yet, in cents. All books agree on them."""
    _, hand = read_hand(case | {"profile": "roberts"})
    _, stakes = rules.return_uncalled(hand)
    pots = rules.cut(hand, stakes, [stakes[seat] for seat in hand.live])
    return [pot.amount * 100 // 10**hand.decimals for pot in pots]


def rake_of(
    case: Record, history: History, money: Money, live: list[Player]
) -> tuple[Amount | list[Amount], list[str]]:
    """The rake of a lone pot; or that of each pot, with a note on how we know it."""
    levels = {min(money.stakes[player.seat], money.called) for player in live}
    if len(levels) == 1:
        return as_amount(history.rake), []
    rake, how = rake_by_pot(history, gross_pots(case))
    return list(map(as_amount, rake)), [how]


def seat_records(
    history: History, players: list[Player], money: Money, showdown: Showdown
) -> list[Record]:
    seats = [seat_record(p, money) | showdown.fields.get(p.seat, {}) for p in players]
    if history.cash_drop:
        seats.append(house_seat(history))
    return seats


def read_case(hand: HandText, profile: str, unit: Amount | None) -> Reading:
    """A hand as a case. Raises NotAudited rather than guess at any part of it."""
    if hand.headless:
        raise NotAudited("its first line is missing or damaged")
    game = game_in(hand.lines[0])
    history = read_history(hand)
    if history.button is None and not GAMES[game].stud:
        raise NotAudited("it does not say where the button is")
    players = dealt_in(history)
    live = [player for player in players if not player.folded]
    money = count_money(history, players)
    showdown = read_showdown(history, GAMES[game], live)
    notes = list(showdown.notes)
    if unit is None:
        unit, sentence = own_unit(hand, history, money)
        notes.append(sentence)
    else:
        check_unit(unit, history, money)
    case: Record = {
        "id": hand.id,
        "title": f"Hand #{hand.id}",
        "source": SOURCE,
        "profile": profile,
        "game": game,
        "unit": unit,
        "button": None if GAMES[game].stud else history.button,
        "boards": showdown.boards if showdown.boards > 1 else None,
        "seats": seat_records(history, players, money, showdown),
    }
    if history.rake:
        case["rake"], rake_notes = rake_of(case, history, money, live)
        notes += rake_notes
    if history.doubt:
        notes.append(f"Check this hand: {history.doubt}.")
    case["note"] = "\n".join(notes)
    return Reading(case, history.doubt)


def raw_case(hand: HandText, profile: str, unit: Amount | None) -> Record | CaseError:
    """A hand's case; or why it makes none, to be reported with any other faults."""
    place = f"line {hand.line}, hand {quoted(hand.id)}"
    try:
        return read_case(hand, profile, unit).case
    except NotAudited as refusal:
        cause = refusal.reason
        if refusal.detail:
            cause += f" ({visible(refusal.detail)})"
    except FieldError as error:
        cause = f"{error.field}: {error.cause}"
    remedy = "correct it, choose another hand with --case ID, or run `audit`"
    return CaseError(f"{place}: {cause}; {remedy}")


def chosen_profile(given: Given) -> str:
    if not given.profile:
        cause = "a hand history names no rule book, and we never guess one"
        raise CaseError(f"{cause}; give --profile, one of {', '.join(POT_RULES)}")
    return given.profile


def cases_in_history(given: Given, text: str) -> Found | None:
    """The raw cases in the text, if it is a history. Only those asked for are read."""
    hands = hands_in(io.StringIO(text, newline=None))
    first = next(hands, None)
    if first is None:
        return None
    profile = chosen_profile(given)
    wanted = (hand for hand in chain([first], hands) if given.wants(hand.id))
    chosen = list(islice(wanted, MAX_CASES + 1))
    if not chosen:
        raise CaseError(f"no hand has the id {quoted(given.case)}; check --case")
    return len(chosen), (raw_case(hand, profile, given.unit) for hand in chosen)


def refuse_history(given: Given, text: str) -> None:
    """For `place`, which reads no history: say so, if the text is one."""
    if next(hands_in(io.StringIO(text, newline=None)), None):
        raise CaseError("this is a hand history; run `settle` or `audit` on it")
