"""No-limit betting. Seats count from 0."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...common import Record
from ...read.hands.bets import post
from ...read.hands.level import Level

STREETS = 4


class Table(NamedTuple):
    stacks: list[int]
    button: int
    blinds: Sequence[int] = (1, 2)
    ante: int = 0
    big_blind_ante: int = 0

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.stacks)

    def small_blind(self) -> int:
        return self.button if len(self.stacks) == 2 else self.after(self.button)

    def big_blind(self) -> int:
        return self.after(self.small_blind())

    def forced_bets(self) -> list[Record]:
        """Each seat with its `contributed` and any `dead`, as a live hand has them."""
        small, big = self.blinds
        level = Level(small, big, self.big_blind_ante, self.ante)
        seats: list[Record] = [{"stack": stack} for stack in self.stacks]
        seats[self.small_blind()]["position"] = "SB"
        seats[self.big_blind()]["position"] = "BB"
        for seat in seats:
            post(seat, level)
        return seats


class Action(NamedTuple):
    seat: int
    street: int
    do: str  # "fold", "check", "call" or "raise"
    adds: int
    street_total: int
    hand_total: int


class Turn(NamedTuple):
    """What the player to act may do."""

    owed: int
    raises: range  # The totals for this street to which the player may raise.


Move = str | int  # "fold"; "call", which may be a check; or the total to raise to.
Player = Callable[[Turn], Move]


class Betting:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.stacks = table.stacks
        self.live = list(range(len(table.stacks)))
        seats = table.forced_bets()
        self.contributed: list[int] = [seat["contributed"] for seat in seats]
        self.dead: list[int] = [seat.get("dead", 0) for seat in seats]
        # On this street. An ante is no bet.
        self.bets = [max(paid - table.ante, 0) for paid in self.contributed]
        self.least_raise = table.blinds[1]
        self.actions: list[Action] = []

    def behind(self, seat: int) -> int:
        return self.stacks[seat] - self.contributed[seat] - self.dead[seat]

    def able_from(self, first: int) -> list[int]:
        """The seats that can still act, clockwise from one."""
        able = [seat for seat in self.live if self.behind(seat)]
        return sorted(able, key=lambda seat: (seat - first) % len(self.stacks))

    def turn(self, seat: int) -> Turn:
        """There is no raise that nobody else could put a chip towards."""
        top = max(self.bets)
        most = {other: self.bets[other] + self.behind(other) for other in self.live}
        own = most.pop(seat)
        raises = range(top + self.least_raise, own + 1)
        can_be_called = max(most.values()) > top
        return Turn(top - self.bets[seat], raises if can_be_called else range(0))

    def act(self, seat: int, street: int, move: Move) -> None:
        top = max(self.bets)
        if isinstance(move, int):
            do, adds = "raise", move - self.bets[seat]
            self.least_raise = move - top
        elif move == "call":
            adds = min(top - self.bets[seat], self.behind(seat))
            do = "call" if adds else "check"
        else:
            do, adds = "fold", 0
            self.live.remove(seat)
        self.bets[seat] += adds
        self.contributed[seat] += adds
        totals = self.bets[seat], self.contributed[seat]
        self.actions.append(Action(seat, street, do, adds, *totals))

    def play_street(self, street: int, player: Player) -> None:
        last = self.table.button if street else self.table.big_blind()
        waiting = self.able_from(self.table.after(last))
        while waiting and len(self.live) > 1:
            seat = waiting.pop(0)
            turn = self.turn(seat)
            if not turn.owed and self.able_from(seat) == [seat]:
                break  # Nobody is left to bet against.
            move = player(turn)
            self.act(seat, street, move)
            if isinstance(move, int):
                waiting = [other for other in self.able_from(seat) if other != seat]
        self.bets = [0] * len(self.stacks)
        self.least_raise = self.table.blinds[1]


def played(table: Table, player: Player) -> Betting:
    """A whole hand's betting, in which one player decides for every seat."""
    betting = Betting(table)
    for street in range(STREETS):
        betting.play_street(street, player)
    return betting
