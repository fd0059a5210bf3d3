"""The text of a hand as a `ParsedHand`, such as a sheet gives."""

import io
from collections.abc import Iterator
from contextlib import suppress

from ...common.errors import CaseError, FieldError, Notify, quoted
from ...common.escaping import visible
from ...common.limits import MAX_CASES
from ...common.rule_books import POT_RULES
from ...poker.games import GAMES
from .. import notes
from ..case import Seat, Setting
from ..fields.numbers import amount
from ..files.case_file import ALL, Found, Given
from ..files.header import NoHeader
from ..hands.parsed import ParsedHand
from ..hiding import check_labels
from .history import OTHER_FORMAT, USE_A_SHEET, Contradiction, NotAudited, as_amount
from .payout import Caveat, caveats
from .played import Played, read_played
from .splitting import HandText, Results, Unread, hands_in


def rows_of(played: Played, hide_names: bool) -> Iterator[Seat]:
    """`amount` refuses a sum of payouts or drops that has too many digits."""
    stakes, showdown = played.stakes, played.showdown
    # A case has no field for stud's shared card, without which a hand is not whole.
    has_shared_card = GAMES[played.game].stud and played.history.boards
    held = {} if has_shared_card else showdown.held
    for player in played.players:
        seat, folded = player.seat, player.chips.folded
        received = amount(as_amount(played.received[seat]))
        yield Seat(
            seat=seat,
            name=None if hide_names else player.name,
            contributed=as_amount(stakes.contributed[seat]) or None,
            dead=as_amount(stakes.dead[seat]) or None,
            folded=folded or None,
            hole=" ".join(held.get(seat, [])) or None,
            ranks=showdown.ranks.get(seat, {}),
            stud_cards=showdown.stud_cards.get(seat, {}),
            received=received if received or not folded else None,
            cashed_out=player.is_unpaid() or None,
        )
    if dropped := amount(as_amount(played.history.cash_drop)):
        house = played.history.seat_of_the_house()
        yield Seat(house, name=notes.THE_HOUSE, dead=dropped, folded=True)


def notes_on(played: Played, unit_is_given: bool) -> Iterator[str]:
    """What no field of a case holds: a shared card, an assumption or a doubt."""
    if GAMES[played.game].stud and played.history.boards:
        yield notes.SHARED_CARD.format(cards=" ".join(played.history.boards[0]))
    if not unit_is_given:
        yield notes.UNIT_IS_A_CHIP if played.unit == 1 else notes.UNIT_IS_A_CENT
    if played.rake_by_pot:
        yield played.rake_by_pot.value
    if played.history.share_is_inferred:
        yield notes.SHARE_INFERRED
    if played.history.doubt():
        yield notes.CHECK_THIS_HAND.format(doubt=played.history.doubt())


def as_case(hand_id: str, played: Played, given: Given) -> ParsedHand:
    """Its note ends with any caveats. Its words are ours, and name nobody."""
    if given.hide_names:
        check_labels(given.labels, [player.name for player in played.players])
    is_stud, doubted = GAMES[played.game].stud, shared_caveats(played, given)
    lines = [*notes_on(played, bool(given.unit)), *(one.text for one in doubted)]
    boards = [] if is_stud else list(map(" ".join, played.showdown.boards))
    board, board_2, board_3, *_ = *boards, None, None, None
    rake = list(map(as_amount, played.rake))
    setting = Setting(
        id=hand_id,
        profile=chosen_profile(given),
        game=played.game,
        unit=played.unit,
        title=f"Hand #{hand_id}",
        note="\n".join(lines) or None,
        source=notes.FROM_A_HISTORY,
        from_history=True,
        doubts=[one.doubt for one in doubted] or None,
        currency=played.history.currency or None,
        button=None if is_stud else played.history.button,
        boards=len(boards) if len(boards) > 1 else None,
        board=board,
        board_2=board_2,
        board_3=board_3,
        rake=rake[0] if len(rake) == 1 else rake or None,
    )
    return ParsedHand(setting, list(rows_of(played, given.hide_names)))


def shared_caveats(played: Played, given: Given) -> list[Caveat]:
    """The caveats that hold under each rule book that is asked for."""
    found = []
    for profile in POT_RULES if given.profile == ALL else [chosen_profile(given)]:
        with suppress(FieldError):  # The answer under this book will report it.
            found.append(list(caveats(played, profile)))
    first, *others = found or [[]]
    return [caveat for caveat in first if all(caveat in other for other in others)]


def raw_case(hand: HandText, given: Given) -> ParsedHand | CaseError:
    """A hand's case; or why it makes none, to be reported with any other faults."""
    place = f"line {hand.line}, hand {quoted(hand.id)}"
    try:
        played = read_played(hand, given.unit)
        if played.history.card_doubt:
            raise Contradiction(played.history.card_doubt)
        return as_case(hand.id, played, given)
    except NotAudited as refusal:
        cause = refusal.reason
        if refusal.detail and not given.hide_names:
            cause += f" ({visible(refusal.detail)})"
        return CaseError(f"{place}: {cause}; {refusal.remedy}")
    except FieldError as error:
        return CaseError(f"{place}: {error.field}: {error}")


def why_unread(text: Unread) -> str:
    if text.is_history:
        return f"it looks like a hand history, but {OTHER_FORMAT}; {USE_A_SHEET}"
    return "it is no hand that we read; any in it has another format or encoding"


def chosen_profile(given: Given) -> str:
    if not given.profile:
        cause = "a hand history names no rule book, and we never guess one"
        raise CaseError(f"{cause}; give --profile, one of {', '.join(POT_RULES)}")
    return given.profile


def texts_in(data: bytes) -> Iterator[HandText | Unread | Results]:
    return hands_in(io.BufferedReader(io.BytesIO(data)))


def report_unread(unread: list[Unread], given: Given, notify: Notify) -> None:
    """Another site's hand is left out only if one case is chosen."""
    for text in unread:
        if text.is_history and given.case is None:
            remedy = "or choose another hand with --case ID"
            raise CaseError(f"line {text.line}: {why_unread(text)}, {remedy}")
        notify(f"the text from line {text.line} is unread: {why_unread(text)}")


def cases_in_history(
    given: Given, notify: Notify, data: bytes, no_sheet: CaseError
) -> Found:
    """The raw cases in a file that is no sheet. Only those asked for are read."""
    hands: list[HandText] = []
    unread, has_hands = [], False
    for text in texts_in(data):
        if isinstance(text, Unread):
            unread.append(text)
        elif isinstance(text, HandText):
            has_hands = True
            if given.wants(text.id) and len(hands) <= MAX_CASES:
                hands.append(text)
    if not has_hands:
        if isinstance(no_sheet, NoHeader) and unread and unread[0].is_history:
            raise CaseError(why_unread(unread[0]))
        raise no_sheet
    chosen_profile(given)
    report_unread(unread, given, notify)
    if not hands:
        raise CaseError(f"no hand has the id {quoted(given.case)}; check --case")
    return len(hands), (raw_case(hand, given) for hand in hands)
