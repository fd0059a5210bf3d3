"""What the lines of a told hand say, before any of it is played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...common import Record
from ...common.amounts import Amount
from ...common.errors import FieldError
from ...common.limits import MAX_SEATS
from ...poker.ledger import STREETS
from ...poker.positions import Level
from .amounts import Figure
from .cards import Shown
from .labels import KEYS, LABELS
from .mentions import Named
from .text import Problem, Said
from .words import Deed


class Street(NamedTuple):
    said: Said
    number: int
    cards: Shown | None
    pot: Figure | None
    deeds: list[Deed]
    is_main_pot: bool  # Its pot is said to have no side pot beside it.

    def name(self) -> str:
        return STREETS[self.number]


class Entry(NamedTuple):
    """What a line such as `Stacks` says of one player."""

    said: Said
    who: Named
    value: Any


@dataclass
class HandReport:
    start: Said
    fields: Record = field(default_factory=dict)  # Those of a `Setting`.
    said: dict[str, Said] = field(default_factory=dict)  # The line of each key.
    streets: list[Street] = field(default_factory=list)
    acting: dict[Named, Said] = field(default_factory=dict)  # With the first action.
    boards: dict[str, Shown] = field(default_factory=dict)
    entries: dict[str, list[Entry]] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)  # All so far, in small letters.
    without_low: set[str] = field(default_factory=set)  # Keys such as "low_rank".
    pot: Figure | None = None
    sign: str = ""  # The currency that its amounts show.
    is_short_deck: bool = False

    def line_of(self, key: str) -> Said:
        return self.said.get(key, self.start)

    def problem(self, fault: FieldError, player: str = "") -> Problem:
        """A fault that is placed in a field of the case, at the line that gave it."""
        key = {"hole": "cards"}.get(fault.field, fault.field)
        label = LABELS.get(key, "") if key not in self.said else ""
        about = " of ".join(filter(None, [label, player]))
        cause = f"{about}: {fault.cause}" if about else fault.cause
        return Problem(self.line_of(key), FieldError(cause, fault.remedy))

    def starts_from_about(self, level: Level) -> bool:
        """Whether the hand is settled from a pot that is only roughly known."""
        if not self.streets:
            return bool(self.pot and self.pot.is_about)
        first = self.streets[0].pot
        return bool(level.pot_before and first and first.is_about)

    def big_blind(self) -> Amount:
        """As it is given, also in a hand that starts later; or else 0."""
        given: Amount = self.fields.get("big_blind", 0)
        return given

    def add_name(self, who: Named) -> None:
        if who.name:
            self.names.add(who.name.casefold())
        if len(self.names) > MAX_SEATS:
            cause = f"the hand has over {MAX_SEATS} names, which is the limit"
            raise FieldError(cause, "write each player's name the same way each time")

    def lacks_a_capital(self, name: str) -> bool:
        """Whether a name is all in small letters, though another is not."""
        return name.islower() and not "".join(who.name for who in self.acting).islower()

    def add_street(self, street: Street) -> None:
        self.streets.append(street)
        self.said[street.name()] = street.said
        for deed in street.deeds:
            for who in deed.who:
                if isinstance(who, Named) and who not in self.acting:
                    self.add_name(who)
                    self.acting[who] = Said(street.said.line, deed.text)

    def deeds(self) -> Iterator[tuple[Said, Deed]]:
        for street in self.streets:
            for deed in street.deeds:
                yield Said(street.said.line, deed.text), deed

    def mentions(self, keys: Sequence[str] = KEYS) -> dict[Named, Said]:
        """Where each player is first named, in the actions or else in some lists."""
        named = dict(self.acting)
        for key, entries in self.entries.items():
            for entry in entries if key in keys else []:
                named.setdefault(entry.who, entry.said)
        return named
