"""No-limit betting. Seats count from 0."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...poker.ledger import STREETS, Ledger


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

    def with_forced_bets(self) -> Ledger:
        ledger = Ledger(dict(enumerate(self.stacks)))
        blinds = dict(
            zip([self.small_blind(), self.big_blind()], self.blinds, strict=True)
        )
        for seat in ledger.accounts:
            big_blind_ante = self.big_blind_ante if seat == self.big_blind() else 0
            ledger.post_all(seat, self.ante, blinds.get(seat, 0), big_blind_ante)
        return ledger


class DealtAction(NamedTuple):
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
    """The order of play, on top of the ledger."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.ledger = table.with_forced_bets()
        self.live = list(range(len(table.stacks)))
        self.least_raise = table.blinds[1]
        self.actions: list[DealtAction] = []

    def behind(self, seat: int) -> int:
        return self.table.stacks[seat] - self.ledger.accounts[seat].put_in()

    def on_street(self, seat: int) -> int:
        return self.ledger.accounts[seat].on_street

    def able_from(self, first: int) -> list[int]:
        """The seats that can still act, clockwise from one."""
        able = [seat for seat in self.live if self.behind(seat)]
        return sorted(able, key=lambda seat: (seat - first) % len(self.table.stacks))

    def turn(self, seat: int) -> Turn:
        """There is no raise that nobody else could put a chip towards."""
        top = self.ledger.largest_bet()
        most = {one: self.on_street(one) + self.behind(one) for one in self.live}
        own = most.pop(seat)
        raises = range(top + self.least_raise, own + 1)
        can_be_called = max(most.values()) > top
        return Turn(top - self.on_street(seat), raises if can_be_called else range(0))

    def act(self, seat: int, street: int, move: Move) -> None:
        chips, before = self.ledger.accounts[seat], self.on_street(seat)
        if isinstance(move, int):
            self.least_raise = move - self.ledger.largest_bet()
            self.ledger.bet_to(seat, move)
            do = "raise"
        elif move == "call":
            self.ledger.call(seat)
            do = "call" if chips.on_street > before else "check"
        else:
            self.ledger.fold(seat)
            self.live.remove(seat)
            do = "fold"
        adds = chips.on_street - before
        totals = chips.on_street, chips.contributed()
        self.actions.append(DealtAction(seat, street, do, adds, *totals))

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
        self.ledger.next_street()
        self.least_raise = self.table.blinds[1]


def played(table: Table, player: Player) -> Betting:
    """A whole hand's betting, in which one player decides for every seat."""
    betting = Betting(table)
    for street in range(len(STREETS)):
        betting.play_street(street, player)
    return betting
