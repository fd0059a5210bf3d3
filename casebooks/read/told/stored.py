"""A told hand as we stored it. Its actions are played again, so no edit goes unseen."""

import re
from collections.abc import Callable, Sequence
from typing import get_args

from ...common import Record
from ...common.amounts import atoms, grouped
from ...common.errors import FieldError, for_each, quoted
from ...common.limits import MAX_SEATS
from ...poker.ledger import STREETS
from ...poker.positions import NUMBERS
from ..case import Action, Case, Do, Reported, Seat, Setting, Told
from ..fields.choices import choice, yes_or_no
from ..fields.numbers import amount, positive, whole
from ..fields.positions import position_in, seat_number
from ..fields.schema import Schema, list_of_at_most
from ..hands.check_blinds import check_counted_once, check_forced_bets
from ..hands.fields import CASE, SEAT, seat_numbers
from ..hands.parsed import ParsedHand, parsed_hand
from ..hands.reader import case_of
from . import figures
from .amounts import slacks
from .betting import Betting
from .board import first_board
from .cards import shown
from .gaps import settled_without_a_guess

OF_CARDS = re.compile(r"flop|turn|river|board(_[23])?|hole_[1-9][0-9]?")
EDITED = FieldError(
    "they do not give the blinds, the seats and the amounts that the case has",
    "correct the told hand that this came from, and settle that again",
    "actions",
)


def one_of(kind: str, names: list[str]) -> Callable[[object], str]:
    return choice(kind, {name: [] for name in names})


def cards_as_typed(value: object) -> dict[str, str]:
    if not isinstance(value, dict) or not all(map(OF_CARDS.fullmatch, map(str, value))):
        raise FieldError(f"{quoted(value)} is not a hand's cards", "remove it")
    return {key: shown(str(text)).text for key, text in value.items()}


def claims(value: object) -> list[Reported]:
    raws = list_of_at_most(MAX_SEATS + len(STREETS))(value)
    return [Reported(**REPORTED.read(raw)) for raw in raws]


ACTION = Schema(
    required=["seat", "street", "do", "adds", "street_total"],
    seat=seat_number,
    street=whole(0, len(STREETS) - 1),
    do=one_of("action", list(get_args(Do))),
    adds=amount,
    street_total=amount,
    behind=amount,
    covers=yes_or_no,
    implied=yes_or_no,
)
REPORTED = Schema(
    required=["of", "amount"],
    of=one_of("figure", [*STREETS[1:], "pot", "stack"]),
    seat=seat_number,
    amount=amount,
    within=positive,
)
TOLD = Schema(
    required=[],
    last_street=whole(0, len(STREETS) - 1),
    cards=cards_as_typed,
    given_stacks=seat_numbers,
    out_of_blinds=seat_numbers,
    inferred_unit=positive,
    pot_is_about=yes_or_no,
    reported=claims,
)


def is_stored_told(raw: Record) -> bool:
    return "actions" in raw or "told" in raw


def do_again(betting: Betting, action: Action) -> None:
    seat, total = action.seat, atoms(action.street_total)
    if action.do == "fold":
        betting.fold(seat)
    elif action.do == "check":
        betting.check(seat)
    elif action.do == "call":
        betting.call(seat)
    elif action.covers:
        betting.cover(seat)
    else:
        betting.bet_to(seat, total, action.do)
    if action.behind is not None:
        betting.leave_behind(seat, action.behind)


def replayed(setting: Setting, rows: Sequence[Seat], told: Told) -> Betting:
    level, betting = setting.level(), Betting(setting.level(), setting.unit)
    for row in rows:
        betting.sit(row.seat, f"seat {row.seat}", row.stack)
    if level.pot_before:
        betting.start_from_the_pot(told.actions[0].street + 1)
    betting.post_all()
    for action in told.actions[len(betting.actions) :]:
        if action.street > betting.street:
            betting.close_street()
            betting.go_to(action.street)
        if not action.implied:
            do_again(betting, action)
    betting.close_street()
    betting.go_to(told.last_street or 0)
    return betting


def names_only_its_seats(parsed: ParsedHand, told: Told) -> bool:
    seats = {row.seat for row in parsed.rows}
    named = {one.seat for one in told.actions} | set(told.out_of_blinds)
    named |= {one.seat or 0 for one in told.reported if one.of == "stack"}
    named |= {int(key[5:]) for key in told.cards if key.startswith("hole_")}
    with_stacks = {row.seat for row in parsed.rows if row.stack}
    return seats >= named and with_stacks >= set(told.given_stacks)


def has_its_players(parsed: ParsedHand) -> bool:
    """Each position has its fixed seat, and each blind and ante has its player."""
    level, placed = parsed.setting.level(), [row for row in parsed.rows if row.position]
    return (
        all(NUMBERS.get(row.position or "") == row.seat for row in placed)
        and parsed.setting.button == (NUMBERS["BTN"] if placed else None)
        and level.blinds().keys() <= {row.position for row in placed}
        and (not level.ante or level.players == len(parsed.rows))
    )


def with_pots(parsed: ParsedHand, told: Told) -> Told:
    """The same with `pot_at`, provided that the actions give what the case has."""
    if parsed.gives_pots() and not told.actions and told.last_street is None:
        return told
    is_rough_without_a_pot = told.pot_is_about and not parsed.setting.pot_before
    if parsed.gives_pots() or not told.actions or is_rough_without_a_pot:
        raise EDITED
    try:
        betting = replayed(parsed.setting, parsed.rows, told)
    except FieldError as fault:
        raise fault.at("actions") from None
    if (betting.actions, betting.street) != (told.actions, told.last_street):
        raise EDITED
    if list(map(betting.with_chips, parsed.rows)) != parsed.rows:
        raise EDITED
    return told._replace(pot_at=betting.pot_at)


def told_in(raw: Record, setting: Setting) -> Told:
    """A unit that is no longer the inferred one has been given since."""
    try:
        fields = TOLD.read(raw.get("told") or {})
    except FieldError as fault:
        raise fault.at("told") from None
    if fields.get("inferred_unit") != setting.unit:
        fields["inferred_unit"] = None
    raws = CASE.read(raw).get("actions", [])
    actions = for_each(raws, "actions", lambda one: Action(**ACTION.read(one)))
    return Told(actions=actions, **fields)


def with_positions(raw: Record) -> ParsedHand:
    """Unlike a sheet, a told hand may give a position to only some of its seats."""
    rows = for_each(CASE.read(raw)["seats"], "seats", SEAT.named)
    numbered = [row | {"position": None} for row in rows]
    parsed = parsed_hand(raw | {"seats": numbered, "actions": None, "told": None})
    positions = [position_in(str(row.get("position"))) or None for row in rows]
    seats = zip(parsed.rows, positions, strict=True)
    return parsed._replace(rows=[row._replace(position=at) for row, at in seats])


def check_cards(parsed: ParsedHand, told: Told) -> None:
    """A street's cards are the board's, and no cards are kept twice."""
    ranked = parsed.setting.board_cards()
    holes = {f"hole_{row.seat}" for row in parsed.rows if row.hole}
    undealt = STREETS[(told.last_street or 0) + 1 :]
    if stray := told.cards.keys() & {*ranked, *holes, *undealt}:
        cause = f"it has cards for {min(stray)} that the hand cannot have"
        raise FieldError(cause, EDITED.remedy, "told")
    piles = {"board": ranked["board"]} if "board" in ranked else {}
    for key in told.cards.keys() & {*STREETS, "board"}:
        cards = shown(told.cards[key])  # 0.5.0 compared suits only if all had them.
        piles[key] = cards.each() if cards.has_suits else [c[0] for c in cards.each()]
    try:
        first_board(dict(sorted(piles.items())))
    except FieldError as fault:
        raise FieldError(fault.cause, EDITED.remedy, "told") from None


def read_stored_told(raw: Record) -> Case:
    parsed = with_positions(raw)
    told = told_in(raw, parsed.setting)
    check_counted_once(parsed, parsed.setting.level())
    check_forced_bets(parsed.setting.level(), parsed.setting.small_blind)
    if not (names_only_its_seats(parsed, told) and has_its_players(parsed)):
        raise EDITED
    check_cards(parsed, told)
    case = case_of(parsed._replace(told=with_pots(parsed, told)))
    settled = settled_without_a_guess(case)
    for claim in told.reported:
        if claim.within and claim.within not in slacks(claim.amount):
            cause = f"no figure of {grouped(claim.amount)} may be that far from ours"
            raise FieldError(cause, EDITED.remedy, "told")
        figures.checked(case, settled, claim)
    return case
