"""Who the players of a told hand are. Each gets a seat number of our own.

A position has its fixed number. Any other player takes a free one between the blinds
and the button, which decides nothing: `gaps` asks for a position that would.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from ...common.limits import MAX_SEAT_NUMBER, MAX_SEATS
from ...poker.positions import NUMBERS, POSITIONS, Level
from .betting import SEAT_OF_THE_POT
from .mentions import Named
from .report import Entry, HandReport
from .text import Said
from .words import Verb

BETWEEN = range(NUMBERS["BB"] + 1, NUMBERS["BTN"])
SPARE = range(SEAT_OF_THE_POT + 1, MAX_SEAT_NUMBER + 1)
BLINDS = {"SB", "BB"}
# At a short table, one seat has a position of each kind: UTG may be the lojack.
FROM_THE_BLINDS = {"UTG", "UTG+1", "UTG+2", "UTG+3", "MP"}
FROM_THE_BUTTON = {"LJ", "HJ", "CO", "MP"}


@dataclass
class Player:
    said: Said  # Where the report first names them.
    name: str = ""
    position: str = ""
    is_out_of_blinds: bool = False
    seat: int = 0

    def has_place(self) -> bool:
        return bool(self.position) or self.is_out_of_blinds

    def may_be(self, other: "Player") -> bool:
        """Whether their positions leave it open that the two are one player."""
        both = {self.position, other.position}
        if self.position and other.position:
            may_overlap = both & FROM_THE_BLINDS and both & FROM_THE_BUTTON
            return bool(may_overlap) and not (self.name and other.name)
        return not (both & BLINDS and (self.is_out_of_blinds or other.is_out_of_blinds))

    def called(self) -> str:
        """In a message."""
        if self.name or not self.position:
            return self.name or "an unnamed player"
        return POSITIONS[self.position].player


class Players:
    def __init__(self, report: HandReport, level: Level) -> None:
        self.level = level
        self.by_name: dict[str, Player] = {}
        self.by_position: dict[str, Player] = {}
        self.by_seat: dict[int, Player] = {}
        mentions = report.mentions()
        for who, said in mentions.items():
            if who.name:
                self.learn(said, who)
        self.take_straddlers(report)
        self.take_positions()
        for who, said in mentions.items():
            if not who.name:
                self.add_position(said, self.position_of(who))
        if level.players == 2:
            self.take_the_other_seat(report)
        self.spoken_of = set(self.by_position)
        for position in level.blinds():
            self.add_position(report.line_of("big_blind"), position)
        self.take_seats()

    def position_of(self, who: Named) -> str:
        """Heads-up, the button posts the small blind."""
        is_button = who.position == "SB" and self.level.players == 2
        return "BTN" if is_button else who.position

    def learn(self, said: Said, who: Named) -> None:
        """A position may come with any mention of a name."""
        player = self.by_name.setdefault(who.name.casefold(), Player(said, who.name))
        positions = {player.position, self.position_of(who)} - {""}
        player.is_out_of_blinds |= who.is_out_of_blinds
        if len(positions) > 1 or (player.is_out_of_blinds and positions & BLINDS):
            cause = f"{player.name} has another position elsewhere"
            raise said.refused(cause, "give one, or give two players different names")
        player.position = "".join(positions)

    def take_straddlers(self, report: HandReport) -> None:
        """A straddler is in no blind."""
        for deed in report.streets[0].deeds if report.streets else []:
            if deed.verb is Verb.STRADDLE and isinstance(who := deed.who[0], Named):
                player = self.by_name.get(who.name.casefold())
                if player and not player.position:
                    player.is_out_of_blinds = True

    def take_positions(self) -> None:
        middle = [one for one in self.by_name.values() if one.position == "MP"]
        for player in middle if len(middle) > 1 else []:  # Reports say so of several.
            player.position, player.is_out_of_blinds = "", True
        for player in self.by_name.values():
            if not player.position:
                continue
            other = self.by_position.setdefault(player.position, player)
            if other is not player:
                place = POSITIONS[player.position].place
                cause = f"{other.name} and {player.name} are both {place}"
                raise player.said.refused(cause, "correct a name or a position")

    def add_position(self, said: Said, position: str) -> None:
        self.by_position.setdefault(position, Player(said, position=position))

    def take_the_other_seat(self, report: HandReport) -> None:
        """Heads-up, one player's position shows that of the other name that acts."""
        free = {"BTN", "BB"} - self.by_position.keys()
        others = [one for one in self.by_name.values() if not one.has_place()]
        if not self.level.big_blind or not len(free) == len(others) == 1:
            return
        (player,), (position,) = others, free
        acts = any(
            who.name.casefold() == player.name.casefold() for who in report.acting
        )
        if acts and not report.lacks_a_capital(player.name):
            player.position, self.by_position[position] = position, player

    def take_seats(self) -> None:
        for position, player in self.by_position.items():
            self.sit(player, NUMBERS[position])
        free = (seat for seat in chain(BETWEEN, SPARE) if seat not in self.by_seat)
        for player in self.by_name.values():
            if not player.position:
                self.sit(player, next(free))

    def sit(self, player: Player, seat: int) -> int:
        most = self.level.players or MAX_SEATS
        if len(self.by_seat) >= min(most, MAX_SEATS - bool(self.level.pot_before)):
            cause = f"with {player.called()}, the hand has too many players"
            remedy = "check the names, the positions and any Players line"
            if not all(self.by_position[one].name for one in self.level.blinds()):
                remedy = f'name each blind, as in "Ana (BB)"; and {remedy}'
            raise player.said.refused(cause, remedy)
        player.seat, self.by_seat[seat] = seat, player
        return seat

    def add_unnamed(self, said: Said, count: int) -> Iterator[int]:
        free = (seat for seat in SPARE if seat not in self.by_seat)
        for _ in range(count):
            yield self.sit(Player(said), next(free))

    def without_a_seat(self) -> int:
        """How many more were dealt in, if the hand says so."""
        return max(self.level.players - len(self.by_seat), 0)

    def out_of_blinds(self) -> list[int]:
        """The seats whose position we know only to be no blind."""
        seats = self.by_seat.items()
        return sorted(n for n, one in seats if one.has_place() and not one.position)

    def is_unnamed(self, seat: int) -> bool:
        return not self.by_seat[seat].name and not self.by_seat[seat].position

    def find(self, who: Named) -> Player:
        if who.name:
            return self.by_name[who.name.casefold()]
        return self.by_position[self.position_of(who)]

    def values(self, report: HandReport, key: str) -> dict[int, Entry]:
        """What a list says, by seat."""
        entries: dict[int, Entry] = {}
        for entry in report.entries.get(key, []):
            player = self.find(entry.who)
            if entries.setdefault(player.seat, entry) is not entry:
                raise entry.said.refused(f"{player.called()} comes twice", "keep one")
        return entries
