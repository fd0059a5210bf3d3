"""The text of a hand as a raw odd-chip case."""

import io
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from typing import NamedTuple, NoReturn

from ...common import Record
from ...common.amounts import Amount, plain
from ...common.errors import CaseError, FieldError, Notify, quoted
from ...common.escaping import visible
from ...common.limits import MAX_CASES, MAX_HAND_LINES, MAX_SEATS
from ...common.profiles import POT_RULES
from ..pots import rules
from ..pots.fields import read_hand
from ..pots.hand import GAMES
from ..reading.case_file import ALL, Found, Given
from ..reading.header import NO_HEADER
from .actions import is_another_format, read_actions, read_heading
from .files import lines_in
from .finding import SUMMARY, HandText, Unread, hands_in
from .games import game_in
from .history import History, NotAudited, NotUnderstood, Player, as_amount
from .money import Money, count_money, rake_by_pot
from .payout import caveats
from .showdown import Showdown, read_showdown
from .summary import read_summary

OTHER_FORMAT = "we do not read its site's format or its language"
USE_A_SHEET = "enter the hand in a sheet, which `example hands` prints"
SOURCE = (
    "A hand history. The ranks were read from its cards, "
    "and the verifier takes them as given."
)


class Reading(NamedTuple):
    case: Record
    doubt: str  # Why the payout cannot be said to agree, though it may differ.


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
    plays_money = history.currency and "tournament" not in hand.lines[0].lower()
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
    if "Hand cancelled" in hand.lines:
        raise NotAudited("it was cancelled")
    try:
        game, history = read_history(hand)
    except NotAudited:
        if is_another_format(hand.lines):
            raise NotAudited(OTHER_FORMAT) from None
        raise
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


def with_caveats(case: Record) -> Record:
    """A case whose note starts with the caveats that hold under each book asked for."""
    found = []
    for profile in POT_RULES if case["profile"] == ALL else [case["profile"]]:
        with suppress(FieldError):  # The answer under this book will report it.
            found.append(list(caveats(case | {"profile": profile})))
    shared = [one for one in chain(*found[:1]) if all(one in each for each in found)]
    return case | {"note": "\n".join([*shared, case["note"]]).strip()}


def raw_case(hand: HandText, profile: str, unit: Amount | None) -> Record | CaseError:
    """A hand's case; or why it makes none, to be reported with any other faults."""
    place = f"line {hand.line}, hand {quoted(hand.id)}"
    remedy = "correct it, choose another hand with --case ID, or run `audit`"
    try:
        return with_caveats(read_case(hand, profile, unit).case)
    except NotAudited as refusal:
        cause = refusal.reason
        if refusal.detail:
            cause += f" ({visible(refusal.detail)})"
        if refusal.reason == OTHER_FORMAT:
            remedy = USE_A_SHEET
        elif isinstance(refusal, NotUnderstood):
            remedy = f"join any lines that a mail has wrapped, or {USE_A_SHEET}"
    except FieldError as error:
        cause = f"{error.field}: {error.cause}"
    return CaseError(f"{place}: {cause}; {remedy}")


def why_unread(text: Unread) -> str:
    if text.is_history:
        return f"it looks like a hand history, but {OTHER_FORMAT}; {USE_A_SHEET}"
    return "it is no hand that we read; any in it has another format or encoding"


def chosen_profile(given: Given) -> str:
    if not given.profile:
        cause = "a hand history names no rule book, and we never guess one"
        raise CaseError(f"{cause}; give --profile, one of {', '.join(POT_RULES)}")
    return given.profile


def texts_in(data: bytes) -> Iterator[HandText | Unread]:
    return hands_in(lines_in(io.BufferedReader(io.BytesIO(data))))


def cases_in_history(
    given: Given, notify: Notify, data: bytes, no_sheet: CaseError
) -> Found:
    """The raw cases in a file that is no sheet. Only those asked for are read."""
    hands: list[HandText] = []
    unread, has_hands = [], False
    for text in texts_in(data):
        if isinstance(text, Unread):
            unread.append(text)
            continue
        has_hands = True
        if given.wants(text.id) and len(hands) <= MAX_CASES:
            hands.append(text)
    if not has_hands:
        if str(no_sheet) == NO_HEADER and unread and unread[0].is_history:
            raise CaseError(why_unread(unread[0]))
        raise no_sheet
    profile = chosen_profile(given)
    for text in unread:
        notify(f"the text from line {text.line} is unread: {why_unread(text)}")
    if not hands:
        raise CaseError(f"no hand has the id {quoted(given.case)}; check --case")
    return len(hands), (raw_case(hand, profile, given.unit) for hand in hands)


def refuse_history(data: bytes, no_sheet: CaseError) -> NoReturn:
    """For `place`, which reads no history: say so, if the file is one."""
    if any(isinstance(text, HandText) for text in texts_in(data)):
        raise CaseError("this is a hand history; run `settle` or `audit` on it")
    raise no_sheet
