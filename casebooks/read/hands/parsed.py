"""A raw hand as typed records, before anything is worked out from its fields."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, get_args

from ...common import Record
from ...common.amounts import Amount
from ...common.errors import FieldError, Member, for_each
from ...poker.games import GAMES, Game
from ...poker.hand import RankField, StudField
from ...poker.positions import NUMBERS
from ..case import BOARD_FIELDS, NOT_TOLD, Seat, Setting, Told
from ..fields.games import is_short_deck
from ..fields.positions import as_number
from ..fields.stakes import AllInFor, Stake
from .fields import CASE, POT, read_seat

RANKS: tuple[RankField, ...] = get_args(RankField)
STUD_CARDS: tuple[StudField, ...] = get_args(StudField)
MIXED = "the hand mixes seat numbers and positions"


class GivenPot(NamedTuple):
    amount: Amount
    eligible: list[int]


class ParsedHand(NamedTuple):
    setting: Setting
    rows: Sequence[Seat]
    words: Mapping[int, str | AllInFor] = {}  # By seat, in place of `contributed`.
    pot: Amount | None = None
    pots: Sequence[GivenPot] = ()
    is_short_deck: bool = False
    told: Told = NOT_TOLD  # If it was told, its rows have all that they put in.

    def gives_pots(self) -> bool:
        """Whether it gives its pots outright, in place of the bets."""
        return bool(self.pot or self.pots)

    def by_position(self) -> bool:
        return self.rows[0].position is not None

    def stake_of(self, row: Seat) -> Stake | None:
        return self.words.get(row.seat, row.contributed)

    def with_setting(self, **fields: Any) -> "ParsedHand":
        return self._replace(setting=self.setting._replace(**fields))


def place_of(row: Record, players: int | None) -> int | str:
    """A row's seat number or position, whichever field it is in."""
    if "position" in row and "seat" in row:
        raise FieldError("the row has a seat too", "keep one of them", "position")
    place: int | str = row.get("position") or row.get("seat", 0)
    if not place:
        remedy = "give the player's seat number or position"
        raise FieldError("it is missing", remedy, "seat")
    if place == "SB" and players == 2:
        return "BTN"  # Heads-up, the button posts the small blind.
    return place


def seat_of(row: Record, place: int | str) -> Seat:
    stake = row.get("contributed")
    return Seat(
        seat=as_number(place),
        position=place if isinstance(place, str) else None,
        name=row.get("name"),
        stack=row.get("stack"),
        contributed=None if isinstance(stake, str | AllInFor) else stake,
        dead=row.get("dead"),
        folded=row.get("folded"),
        mucked=row.get("mucked"),
        hole=row.get("hole"),
        ranks={field: row[field] for field in RANKS if field in row},
        stud_cards={field: row[field] for field in STUD_CARDS if field in row},
        received=row.get("received"),
        cashed_out=row.get("cashed_out"),
    )


def check_seating(seats: list[Seat]) -> None:
    taken = set()
    for index, seat in enumerate(seats):
        if (seat.position is None) != (seats[0].position is None):
            raise FieldError(MIXED, "use one kind", "seat").within("seats", index)
        if seat.seat in taken:
            twice = FieldError("this seat comes twice", "give each seat once", "seat")
            raise twice.within("seats", index)
        taken.add(seat.seat)


def button_of(given: int | str | None, game: Game, first: Seat) -> int | None:
    """The button's seat number. Positions show it by themselves."""
    if not first.position:
        if isinstance(given, str):
            raise FieldError(MIXED, "give the button's seat number", "button")
        return given
    if game.stud:
        cause = f"{game.name} has no button or blinds, and so no positions"
        raise FieldError(cause, "give seat numbers", "seat", Member("seats", 0))
    if given not in (None, "BTN"):
        raise FieldError("the positions show the button", "remove this", "button")
    return NUMBERS["BTN"]


def parsed_hand(raw: Record) -> ParsedHand:
    fields = CASE.read(raw)
    unit, players = fields["unit"], fields.get("players")
    rows = for_each(fields.pop("seats"), "seats", lambda row: read_seat(row, unit))
    pots = for_each(fields.pop("pots", []), "pots", lambda pot: POT.read(pot, unit))
    pot, game = fields.pop("pot", None), GAMES[fields.setdefault("game", "holdem")]
    seats = for_each(rows, "seats", lambda row: seat_of(row, place_of(row, players)))
    check_seating(seats)
    fields["button"] = button_of(fields.get("button"), game, seats[0])
    if later_boards := len(fields.keys() & BOARD_FIELDS[1:]):
        fields.setdefault("boards", 1 + later_boards)
    return ParsedHand(
        setting=Setting(**fields),
        rows=seats,
        words={
            seat.seat: row["contributed"]
            for seat, row in zip(seats, rows, strict=True)
            if seat.contributed is None and "contributed" in row
        },
        pot=pot,
        pots=[GivenPot(**one) for one in pots],
        is_short_deck=is_short_deck(raw.get("game") or "holdem"),
    )
