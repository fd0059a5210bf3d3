"""The text of a hand as a raw odd-chip case."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import NoReturn

from ...commands.audit.files import lines_in
from ...common import Record
from ...common.errors import CaseError, FieldError, Notify, quoted
from ...common.escaping import visible
from ...common.limits import MAX_CASES
from ...common.rule_books import POT_RULES
from ...poker.hand import GAMES
from ...show.hands.glossary import THE_HOUSE
from ..files.case_file import ALL, Found, Given
from ..files.header import NO_HEADER
from ..hiding import nameless_seats
from .finding import HandText, Unread, hands_in
from .history import (
    Contradiction,
    History,
    NotAudited,
    NotUnderstood,
    Player,
    as_amount,
)
from .money import Money
from .payout import Caveat, caveats
from .played import OTHER_FORMAT, Played, read_played

USE_A_SHEET = "enter the hand in a sheet, which `example hands` prints"
SOURCE = (
    "A hand history. The ranks were read from its cards, "
    "and the verifier takes them as given."
)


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
        "name": THE_HOUSE,
        "dead": as_amount(history.cash_drop),
        "folded": True,
    }


def notes_on(played: Played, unit_is_given: bool) -> Iterator[str]:
    """What no field of a case holds: a shared card, an assumption or a doubt."""
    if GAMES[played.game].stud and played.history.boards:
        yield f"The board is {' '.join(played.history.boards[0])}."
    if not unit_is_given and played.unit == 1:
        yield "We assume that pots are split to one chip."
    elif not unit_is_given:
        yield "We assume that pots are split to the cent."
    if played.rake_note:
        yield played.rake_note
    if played.history.doubt():
        yield f"Check this hand: {played.history.doubt()}."


def as_case(hand_id: str, played: Played, given: Given) -> Record:
    """A hand as a raw case. Its note ends with any caveats."""
    history, showdown = played.history, played.showdown
    seats = [
        seat_record(player, played.money) | showdown.fields.get(player.seat, {})
        for player in played.players
    ]
    if history.cash_drop:
        seats.append(house_seat(history))
    if given.hide_names:  # The case's other words are ours, and name nobody.
        seats = nameless_seats(seats, given.labels)
    rake = list(map(as_amount, played.rake))
    doubted = shared_caveats(played, given)
    notes = [*notes_on(played, bool(given.unit)), *(one.text for one in doubted)]
    return {
        "id": hand_id,
        "title": f"Hand #{hand_id}",
        "note": "\n".join(notes),
        "source": SOURCE,
        "profile": given.profile,
        "from_history": True,
        "doubts": [one.doubt for one in doubted] or None,
        "game": played.game,
        "currency": history.currency,
        "unit": played.unit,
        "button": None if GAMES[played.game].stud else history.button,
        **showdown.board_fields(),
        "rake": rake[0] if len(rake) == 1 else rake or None,
        "seats": seats,
    }


def shared_caveats(played: Played, given: Given) -> list[Caveat]:
    """The caveats that hold under each rule book that is asked for."""
    found = []
    for profile in POT_RULES if given.profile == ALL else [chosen_profile(given)]:
        with suppress(FieldError):  # The answer under this book will report it.
            found.append(list(caveats(played, profile)))
    first, *others = found or [[]]
    return [caveat for caveat in first if all(caveat in other for other in others)]


def raw_case(hand: HandText, given: Given) -> Record | CaseError:
    """A hand's case; or why it makes none, to be reported with any other faults."""
    place = f"line {hand.line}, hand {quoted(hand.id)}"
    remedy = "correct it, choose another hand with --case ID, or run `audit`"
    try:
        played = read_played(hand, given.unit)
        if played.history.card_doubt:
            raise Contradiction(played.history.card_doubt)
        return as_case(hand.id, played, given)
    except NotAudited as refusal:
        cause = refusal.reason
        if refusal.detail and not given.hide_names:
            cause += f" ({visible(refusal.detail)})"
        if refusal.reason == OTHER_FORMAT:
            remedy = USE_A_SHEET
        elif isinstance(refusal, NotUnderstood):
            remedy = f"join any lines that a mail has wrapped, or {USE_A_SHEET}"
    except FieldError as error:
        return CaseError(f"{place}: {error.field}: {error}")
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
    chosen_profile(given)
    for text in unread:
        if text.is_history and given.case is None:
            remedy = "or choose another hand with --case ID"
            raise CaseError(f"line {text.line}: {why_unread(text)}, {remedy}")
        notify(f"the text from line {text.line} is unread: {why_unread(text)}")
    if not hands:
        raise CaseError(f"no hand has the id {quoted(given.case)}; check --case")
    return len(hands), (raw_case(hand, given) for hand in hands)


def refuse_history(data: bytes, no_sheet: CaseError) -> NoReturn:
    """For `place`, which reads no history: say so, if the file is one."""
    if any(isinstance(text, HandText) for text in texts_in(data)):
        raise CaseError("this is a hand history; run `settle` or `audit` on it")
    raise no_sheet
