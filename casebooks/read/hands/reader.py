"""From a raw odd-chip case to its plain form and a `Hand`, step by step."""

from ...common import Record
from ...common.errors import FieldError
from ...poker.hand import BOARD_FIELDS, GAMES, Hand, gives_pots
from ..fields.games import is_short_deck
from ..fields.positions import by_position, number_seats
from ..fields.stakes import AllInFor, work_out_stakes
from . import stored as typed
from .bets import post_forced_bets
from .cards import check_not_under_cards, rank_by_cards
from .fields import CASE, SEAT, with_mucked
from .level import AMOUNTS, Level, checked_level
from .seats import add_one_pot, add_pots, add_rake, add_seats, empty_hand, grains


def use_cards(case: Record, game_as_typed: str) -> None:
    """Put the ranks that any cards give in a plain case."""
    has_hole = any("hole" in seat for seat in case["seats"])
    if has_hole and (is_short_deck(game_as_typed) or case["game"] == "draw"):
        cause = "we do not rank its cards"
        raise FieldError(cause, "give each seat's rank, and no hole", "game")
    if GAMES[case["game"]].has_board and not has_hole:
        check_not_under_cards(case)
    if has_hole or case.keys() & BOARD_FIELDS:
        rank_by_cards(case)


def is_a_report(case: Record) -> bool:
    """Whether a case may need the step of posting forced bets."""
    return by_position(case) or not case.keys().isdisjoint(Level._fields)


def check_unit(case: Record, hand: Hand) -> None:
    """Refuse amounts that are off the unit while they are still as they were typed."""
    for field in AMOUNTS:
        grains(hand, case.get(field, 0), field)
    for position, seat in enumerate(case["seats"]):
        bet = seat.get("contributed", 0)
        if isinstance(bet, AllInFor):
            bet = bet.amount
        try:
            grains(hand, 0 if isinstance(bet, str) else bet, "contributed")
        except FieldError as error:
            raise error.within("seats", position) from None


def work_out_bets(case: Record, hand: Hand) -> None:
    """Turn a report's words, blinds and antes into `contributed` and `dead`."""
    if is_a_report(case):
        level = checked_level(case)
        check_unit(case, hand)
        for seat in case["seats"]:
            typed.keep_typed(seat)
        if any(case.get(field) for field in AMOUNTS):
            post_forced_bets(case, level)
            return
    work_out_stakes(case["seats"], gives_pots(case), least_call=0)


def in_order(seat: Record) -> Record:
    """A seat's fields in written order, and then those that no user gives."""
    return SEAT.in_order(seat) | seat


def read_typed_hand(raw: Record) -> tuple[Record, Hand]:
    if raw.get("game") in (None, ""):
        raw = {**raw, "game": "holdem"}
    case = CASE.read(raw)
    if later_boards := len(case.keys() & BOARD_FIELDS[1:]):
        case.setdefault("boards", 1 + later_boards)
    case["seats"] = SEAT.read_each(case, "seats", case["unit"], with_mucked)
    number_seats(case)
    hand = empty_hand(case)
    use_cards(case, raw["game"])
    work_out_bets(case, hand)
    case = CASE.in_order(case | {"seats": list(map(in_order, case["seats"]))})
    add_rake(hand, case)
    add_seats(hand, case)
    if "pot" in case:
        add_one_pot(hand, case)
    elif "pots" in case:
        add_pots(hand, case)
    return case, hand


def read_hand(raw: Record) -> tuple[Record, Hand]:
    """The case in plain form, and the hand that it describes."""
    if not typed.is_worked_out(raw):
        return read_typed_hand(raw)
    case, hand = read_typed_hand(typed.as_typed(raw))
    typed.check_unedited(raw, case)
    return case, hand
