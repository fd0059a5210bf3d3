"""No-limit betting that every engine agrees on: full blinds, and only full raises.

Seats count from 0, which is the small blind. The last is the button.
"""

from collections.abc import Callable
from typing import NamedTuple

BLINDS = (1, 2)
STREETS = 4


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
    def __init__(self, stacks: list[int]) -> None:
        self.stacks = stacks
        self.live = list(range(len(stacks)))
        self.contributed = [*BLINDS] + [0] * (len(stacks) - len(BLINDS))
        self.bets = list(self.contributed)  # On this street.
        self.least_raise = BLINDS[1]
        self.actions: list[Action] = []

    def behind(self, seat: int) -> int:
        return self.stacks[seat] - self.contributed[seat]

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
        waiting = self.able_from(0 if street else len(BLINDS))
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
        self.least_raise = BLINDS[1]


def played(stacks: list[int], player: Player) -> Betting:
    """A whole hand's betting, in which one player decides for every seat."""
    betting = Betting(stacks)
    for street in range(STREETS):
        betting.play_street(street, player)
    return betting
