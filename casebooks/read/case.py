"""A case once it has been read. It is frozen, and its fields are those of the JSON.

A field is None where the case leaves it out.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from ..common.amounts import Amount, difference, total
from ..poker.hand import Hand, SeatRanks, StudCards
from ..poker.places import Bubble, Clock
from ..poker.positions import Level

BoardField = Literal["board", "board_2", "board_3"]
Do = Literal["ante", "blind", "dead", "straddle", "fold", "check", "call", "raise"]

BOARD_FIELDS: tuple[BoardField, ...] = get_args(BoardField)


class Setting(NamedTuple):
    """All that a hand gives beside its seats and pots."""

    id: str
    profile: str
    game: str
    unit: Amount
    title: str | None = None
    note: str | None = None
    source: str | None = None
    from_history: bool | None = None
    doubts: list[str] | None = None
    house_rule: bool | None = None
    studys_hand: bool | None = None
    no_answer: bool | None = None
    replay: str | None = None
    tested: dict[str, str] | None = None
    currency: str | None = None
    button: int | None = None
    small_blind: Amount | None = None
    big_blind: Amount | None = None
    big_blind_ante: Amount | None = None
    ante: Amount | None = None
    players: int | None = None
    pot_before: Amount | None = None
    boards: int | None = None
    board: str | None = None
    board_2: str | None = None
    board_3: str | None = None
    rake: Amount | list[Amount] | None = None

    def board_cards(self) -> dict[BoardField, list[str]]:
        """The cards of each board that is given."""
        boards = zip(
            BOARD_FIELDS, [self.board, self.board_2, self.board_3], strict=True
        )
        return {field: cards.split() for field, cards in boards if cards is not None}

    def level(self) -> Level:
        return Level(*(getattr(self, field) or 0 for field in Level._fields))


class TypedChips(NamedTuple):
    """What a report gave for a seat. It is kept only to be read again."""

    stack: Amount | None
    contributed: Amount | str | None
    dead: Amount | None


class Seat(NamedTuple):
    seat: int
    position: str | None = None
    name: str | None = None
    stack: Amount | None = None
    contributed: Amount | None = None
    dead: Amount | None = None
    folded: bool | None = None
    mucked: bool | None = None
    hole: str | None = None
    ranks: SeatRanks = {}
    stud_cards: StudCards = {}
    received: Amount | None = None
    cashed_out: bool | None = None  # If so, the site kept what `received` gives.
    typed: TypedChips | None = None
    bet: Amount | None = None  # What it contributed beyond the ante, if there is one.

    def behind(self) -> Amount | None:
        """What it has left once it has bet, if its stack is known."""
        if self.stack is None:
            return None
        return difference(self.stack, total([self.contributed or 0, self.dead or 0]))


class Action(NamedTuple):
    seat: int
    street: int  # 0 is before the flop.
    do: Do
    adds: Amount
    street_total: Amount
    behind: Amount | None = None  # If the report gives it here.
    covers: bool | None = None  # An all-in that counts as what the others matched.
    implied: bool | None = None  # A fold that the report leaves unsaid.


class Reported(NamedTuple):
    """One of a report's own figures."""

    of: str  # A street, for its pot; "pot", for the last; or "stack", for a seat's.
    amount: Amount
    seat: int | None = None
    within: Amount | None = None  # How far ours may lie from it.


class Told(NamedTuple):
    """What a told hand gives beside its setting and its seats."""

    actions: Sequence[Action] = ()
    pot_at: Mapping[str, Amount] = {}
    last_street: int | None = None
    cards: Mapping[str, str] = {}  # By street, or by a field that is not ranked.
    given_stacks: Sequence[int] = ()
    out_of_blinds: Sequence[int] = ()  # Seats with no other position than that.
    inferred_unit: Amount | None = None
    pot_is_about: bool = False
    reported: Sequence[Reported] = ()
    is_told: bool = True


NOT_TOLD = Told(is_told=False)


class Case(NamedTuple):
    setting: Setting
    seats: Sequence[Seat]
    hand: Hand  # The same in grains, as the rules of poker take it.
    told: Told = NOT_TOLD


class BustSetting(NamedTuple):
    id: str
    title: str | None
    note: str | None
    source: str | None
    profile: str
    kind: str
    currency: str | None


class Procedure(NamedTuple):
    question: str


class BustCase(NamedTuple):
    setting: BustSetting
    situation: Bubble | Clock | Procedure
