"""From a raw hand to a `Case`, step by step."""

from collections.abc import Sequence
from operator import attrgetter

from ...common import Record
from ...common.errors import FieldError
from ...common.rule_books import POT_RULES
from ...poker.games import GAMES
from ...poker.hand import Hand, by_board
from ...poker.positions import Level
from ..case import Case, Seat, Setting
from .bets import with_bets
from .cards import with_ranks
from .grains import Grains
from .level import check_level
from .seats import check_seats
from .stored import as_typed, check_unedited, is_worked_out
from .typed import TypedHand, typed_hand

level_fields = attrgetter(*Level._fields)


def seats_of(typed: TypedHand, grains: Grains) -> Sequence[Seat]:
    """The seats with what each put in. Bare amounts leave nothing to work out."""
    setting = typed.setting
    if typed.by_position() or set(level_fields(setting)) != {None}:
        level = setting.level()
        check_level(typed, level)
        grains.check_report(typed, level)
        return with_bets(typed, level, is_a_report=True)
    if typed.words or any(row.stack is not None for row in typed.rows):
        return with_bets(typed, Level(), is_a_report=False)
    return typed.rows


def is_short_of_big_blind_ante(setting: Setting, seats: Sequence[Seat]) -> bool:
    """Whether the big blind cannot pay both the blind and the big blind ante."""
    if not setting.big_blind_ante:
        return False
    big_blind = next(seat for seat in seats if seat.position == "BB")
    return (big_blind.dead or 0) < setting.big_blind_ante


def case_of(typed: TypedHand) -> Case:
    setting = typed.setting
    game, grains = GAMES[setting.game], Grains(setting.unit)
    boards = setting.boards or 1
    if boards > 1 and not game.has_board:
        raise FieldError(f"{game.name} has no board", "remove this", "boards")
    seats = seats_of(with_ranks(typed, game), grains)
    rake = grains.rake(typed)
    check_seats(seats, typed)
    stakes = grains.stakes(seats)
    hand = Hand(
        rules=POT_RULES[setting.profile],
        game=game,
        unit=grains.unit,
        decimals=grains.decimals,
        button=0 if game.stud else setting.button or 0,
        boards=by_board({seat.seat: seat.ranks for seat in seats}, boards),
        stakes=stakes,
        rake=rake,
        cards={seat.seat: seat.stud_cards for seat in seats},
        given_pots=grains.pots(typed, stakes.live),
        has_pot_before=bool(setting.pot_before),
        is_short_of_big_blind_ante=is_short_of_big_blind_ante(setting, seats),
    )
    return Case(setting, seats, hand)


def read_hand(raw: Record | TypedHand) -> Case:
    if isinstance(raw, TypedHand):
        return case_of(raw)
    if not is_worked_out(raw):
        return case_of(typed_hand(raw))
    case = case_of(typed_hand(as_typed(raw)))
    check_unedited(raw, case)
    return case
