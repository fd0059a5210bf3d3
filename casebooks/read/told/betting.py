"""A hand's actions, entered in the ledger and written down. Amounts are in atoms.

An action that cannot have happened is refused. Turns and the size of a raise are not
judged.
"""

from ...common.amounts import Amount, atoms, from_atoms, grouped
from ...common.errors import FieldError
from ...common.grammar import ON_THE
from ...common.limits import MAX_ACTIONS
from ...poker.ledger import STREETS, Forced, Ledger
from ...poker.positions import NUMBERS, Level
from ..case import Action, Do, Seat
from ..fields.numbers import amount

SEAT_OF_THE_POT = 51  # It holds the pot that a hand starts from, and has folded.
CHOICES = ("straddle", "check", "call", "raise")


def shown(count: int) -> str:
    return grouped(from_atoms(count))


class Betting:
    def __init__(self, level: Level, unit: Amount | None) -> None:
        self.level = level
        self.unit = atoms(unit or 0)
        self.ledger = Ledger({})
        self.accounts = self.ledger.accounts
        self.names: dict[int, str] = {}  # For messages.
        self.street = 0
        self.least_call = atoms(level.big_blind)
        self.acted: set[int] = set()  # Since the last bet.
        self.unsized: Action | None = None  # An all-in whose size we are not told.
        self.actions: list[Action] = []
        self.pot_at: dict[str, Amount] = {}

    def sit(self, seat: int, name: str, stack: Amount | None = None) -> None:
        self.names[seat] = name
        self.ledger.sit(seat, None if stack is None else atoms(stack))

    def write(self, seat: int, do: Do, adds: int = 0) -> None:
        if self.unit and adds % self.unit:
            cause = f"{shown(adds)} cannot be made of chips of {shown(self.unit)}"
            raise FieldError(cause, "correct the amount, or the smallest chip")
        if len(self.actions) >= MAX_ACTIONS:
            cause = f"the hand has over {MAX_ACTIONS:,} actions, which is the limit"
            raise FieldError(cause, "leave out the checks")
        on_street = from_atoms(self.accounts[seat].on_street)
        self.actions.append(Action(seat, self.street, do, from_atoms(adds), on_street))

    def post(self, seat: int, size: Amount, kind: Forced) -> None:
        if paid := self.ledger.post(seat, atoms(size), kind):
            self.write(seat, kind, paid)

    def post_all(self) -> None:
        """The forced bets, in the order in which a short stack pays them."""
        for seat in sorted(self.accounts) if self.level.ante else []:
            self.post(seat, self.level.ante, "ante")
        for position, blind in self.level.blinds().items():
            self.post(NUMBERS[position], blind, "blind")
        if self.level.big_blind_ante:
            self.post(NUMBERS["BB"], self.level.big_blind_ante, "dead")

    def start_from_the_pot(self, street: int) -> None:
        """The pot so far goes in just before the first street that is told."""
        self.street = street - 1
        self.sit(SEAT_OF_THE_POT, "the pot")
        self.post(SEAT_OF_THE_POT, self.level.pot_before, "dead")
        self.ledger.fold(SEAT_OF_THE_POT)
        self.write(SEAT_OF_THE_POT, "fold")

    def to_match(self) -> int:
        return max(self.ledger.largest_bet(), self.least_call)

    def can_act(self, seat: int) -> bool:
        if self.unsized and self.unsized.seat == seat:
            return False
        return not self.accounts[seat].folded and self.accounts[seat].behind() != 0

    def able(self) -> list[int]:
        return sorted(filter(self.can_act, self.accounts))

    def live(self) -> list[int]:
        return [seat for seat, own in self.accounts.items() if not own.folded]

    def waiting(self) -> list[int]:
        """Those who have yet to match the bet, or fold."""
        if self.unsized:
            return self.able()
        largest = self.ledger.largest_bet()
        short = [seat for seat, own in self.accounts.items() if own.on_street < largest]
        return sorted(filter(self.can_act, short))

    def has_chosen(self, seat: int, since: int = 0) -> bool:
        """Whether a seat has checked, called or bet by choice, from some street on."""
        own = [one for one in self.actions if one.seat == seat]
        return any(one.do in CHOICES and one.street >= since for one in own)

    def is_first_street(self) -> bool:
        return len(self.pot_at) <= 1

    def or_its_size(self, remedy: str) -> str:
        """We take an all-in with no size for a raise, which it may not have been."""
        if not self.unsized:
            return remedy
        name = self.names[self.unsized.seat]
        return f'if {name} did not raise, write "is all in for"; otherwise {remedy}'

    def why_folded(self, seat: int) -> FieldError:
        name = self.names[seat]
        *_, fold = (one for one in self.actions if one.seat == seat)
        if not fold.implied:
            cause = f"{name} folded {ON_THE[fold.street]}"
            return FieldError(cause, self.or_its_size("correct the name, or that fold"))
        cause = f"{name} is not said to match the bet {ON_THE[fold.street]}"
        remedy = (
            'if the call is there under another name, a position or "others", use one '
            f'name from the start; if it is not, add "{name} calls"'
        )
        return FieldError(cause, remedy)

    def take_turn(self, seat: int) -> None:
        name = self.names[seat]
        if self.accounts[seat].folded:
            raise self.why_folded(seat)
        if not self.can_act(seat):
            raise FieldError(f"{name} is all in already", "correct the name or stack")
        if seat in self.acted:
            cause = f"{name} acts twice with no bet between"
            raise FieldError(cause, "add the bet, or start the next street's line")
        self.acted.add(seat)

    def check_opposed(self, seat: int) -> None:
        """Once all the others are out or all-in, a player can only answer their bet."""
        owes = self.unsized or self.accounts[seat].on_street < self.to_match()
        if not owes and not any(self.can_act(s) for s in self.accounts if s != seat):
            cause = f"nobody is left to bet against {self.names[seat]}"
            remedy = "name the player who called or folded, or remove this"
            raise FieldError(cause, remedy)

    def fold(self, seat: int) -> None:
        self.take_turn(seat)
        self.check_opposed(seat)
        self.ledger.fold(seat)
        self.write(seat, "fold")

    def check(self, seat: int) -> None:
        self.take_turn(seat)
        if seat in self.waiting():
            cause = f"{self.names[seat]} faces a bet, and cannot check"
            remedy = "write calls or folds. A check before the bet may be left out"
            raise FieldError(cause, self.or_its_size(remedy))
        self.write(seat, "check")

    def call(self, seat: int) -> None:
        """An all-in that has no size is called with the caller's whole stack."""
        self.take_turn(seat)
        if self.unsized:
            self.write(seat, "call", self.ledger.bet_to(seat, self.reach(seat)))
        elif adds := self.ledger.call(seat, self.least_call):
            self.write(seat, "call", adds)
        elif self.least_call:  # "The blinds call", in a pot that nobody raised.
            self.write(seat, "check")
        else:
            remedy = 'add it before this, as in "Ana bets 300"'
            raise FieldError(f"{self.names[seat]} has no bet to call", remedy)

    def reach(self, seat: int) -> int:
        """A seat's total on this street, if it were all-in."""
        reach = self.accounts[seat].reach()
        if reach is None:
            name = self.names[seat]
            remedy = (
                f'write "{name} calls all in for 900", with the total on this street'
            )
            raise FieldError(f"we are not told how much {name} has", remedy)
        return reach

    def size_is_needed(self, seat: int) -> FieldError:
        name = self.names[seat]
        remedy = (
            f'write "{name} is all in for 900", with the total on this street; or, if '
            f'{name} had more than the others in the pot, "{name} is all in and covers"'
        )
        if self.level.pot_before and self.is_first_street():
            remedy += (
                f'; or, if it was on an earlier street, "{name} is already all in"'
            )
        return FieldError(f"the payout depends on the size of {name}'s all-in", remedy)

    def check_sized(self) -> None:
        if self.unsized:
            raise self.size_is_needed(self.unsized.seat)

    def bet_to(self, seat: int, total: int, do: Do = "raise") -> None:
        self.take_turn(seat)
        self.check_sized()
        self.check_opposed(seat)
        bet, reach = self.to_match(), self.accounts[seat].reach()
        if total <= bet:
            cause = f"it is no more than the bet of {shown(bet)}"
            remedy = "give the total on this street, with any k or m; or write calls"
            raise FieldError(cause, remedy)
        if reach is not None and total > reach:
            cause = f"{self.names[seat]} can bet no more than {shown(reach)}"
            raise FieldError(
                cause, 'correct the bet or the stack, or write "is all in"'
            )
        self.write(seat, do, self.ledger.bet_to(seat, total))
        self.acted = set() if do == "straddle" else {seat}

    def cover(self, seat: int) -> None:
        """An all-in with no size. It is entered once we see what the others match."""
        self.take_turn(seat)
        self.check_sized()
        self.check_opposed(seat)
        self.write(seat, "raise")
        self.unsized = self.actions[-1]
        self.acted = {seat}

    def reveal(self, seat: int, behind: int) -> None:
        """Learn a stack from what is left of it."""
        known = self.accounts[seat].behind()
        if known not in (None, behind):
            cause = (
                f"{self.names[seat]}'s stack leaves {shown(known or 0)} at this point, "
                f"and these words make it {shown(behind)}"
            )
            remedy = "correct one of them. Stacks are counted before blinds and antes"
            raise FieldError(cause, remedy)
        self.ledger.reveal(seat, behind)

    def leave_behind(self, seat: int, behind: Amount) -> None:
        """The same, if the report says so after an action."""
        self.reveal(seat, atoms(behind))
        self.actions[-1] = self.actions[-1]._replace(behind=behind)

    def close_street(self, rest_said_to_fold: bool = False) -> None:
        """Whoever has not matched the bet folded to it."""
        for seat in self.waiting():
            self.ledger.fold(seat)
            self.write(seat, "fold")
            if not rest_said_to_fold:
                self.actions[-1] = self.actions[-1]._replace(implied=True)
        if self.unsized and self.unsized.street == self.street:
            seat, index = self.unsized.seat, self.actions.index(self.unsized)
            self.actions[index] = self.unsized._replace(
                adds=from_atoms(self.ledger.call(seat)),
                street_total=from_atoms(self.accounts[seat].on_street),
                covers=True,
            )

    def go_to(self, street: int) -> None:
        """From a closed street to a later one."""
        while self.street < street:
            self.street += 1
            pot = from_atoms(self.ledger.stakes().in_the_middle())
            self.pot_at[STREETS[self.street]] = pot
            self.ledger.next_street()
            self.least_call, self.acted = 0, set()

    def with_chips(self, seat: Seat) -> Seat:
        """A seat with the ledger's sums. `amount` refuses one with too many digits."""
        own = self.accounts[seat.seat]
        return seat._replace(
            stack=None if own.stack is None else amount(from_atoms(own.stack)),
            contributed=amount(from_atoms(own.contributed())),
            dead=from_atoms(own.dead) or None,
            folded=own.folded or None,
        )
