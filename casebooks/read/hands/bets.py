"""A report's blinds, antes, all-ins and calls, entered in the ledger.

A report gives a player's bets with the blind and without any ante. In a case,
`contributed` has the ordinary ante too, and the big blind ante is `dead`. Chips that
belong to no row go on seats that are added, and have folded.
"""

from decimal import Decimal

from ...common.amounts import Amount, atoms, from_atoms, grouped, total
from ...common.errors import FieldError, for_each
from ...poker.ledger import Account, Ledger
from ...poker.positions import NUMBERS, POSITIONS, Level
from ..case import Seat, TypedChips
from ..fields.numbers import amount
from ..fields.stakes import ALL_IN, CALL, AllInFor, Stake
from .parsed import ParsedHand

SPARE_SEATS = range(51, 100)  # For added seats that have no position.
IF_COVERING = "If this player had the others covered, write call instead"


def stack_of(row: Seat, stake: Stake | None, level: Level) -> Amount | None:
    """The stack that is given, or else any that follows from "all in for"."""
    if row.stack is not None or not isinstance(stake, AllInFor):
        return row.stack
    chips = [level.ante, stake.amount, row.dead or 0]
    if stake.amount >= level.big_blind:
        chips.append(level.big_blind_ante_of(row.position))
    return amount(total(chips))


class Bets:
    """The ledger of a sheet's hand. In atoms, as a stack may be off the unit."""

    def __init__(self, hand: ParsedHand, level: Level) -> None:
        self.hand = hand
        self.level = level
        self.ledger = Ledger({})

    def enter(self, row: Seat) -> None:
        """A row's chips, but for a call, which must wait for the other rows."""
        stake, level, ledger = self.hand.stake_of(row), self.level, self.ledger
        stack = stack_of(row, stake, level)
        account = ledger.sit(row.seat, None if stack is None else atoms(stack))
        ledger.post(row.seat, atoms(row.dead or 0), "dead")
        ledger.post_all(
            row.seat,
            ante=atoms(level.ante),
            blind=atoms(level.blind_of(row.position)),
            big_blind_ante=atoms(level.big_blind_ante_of(row.position)),
        )
        if isinstance(stake, int | Decimal):
            ledger.bet_to(row.seat, atoms(stake))
        elif stake not in (None, CALL):
            ledger.bet_to(row.seat, account.on_street + (account.behind() or 0))
        if row.folded:
            ledger.fold(row.seat)
        self.check_words(row, account)
        self.check_stack(row, account)

    def check_words(self, row: Seat, account: Account) -> None:
        stake = self.hand.stake_of(row)
        if isinstance(stake, AllInFor) and account.bets != atoms(stake.amount):
            cause = (
                "once any ante is paid from it, it does not leave the all-in's amount"
            )
            remedy = f"correct one of them, or leave the stack out. {IF_COVERING}"
            raise FieldError(cause, remedy, "stack")
        if stake == CALL and row.folded:
            cause = "a player who called the largest bet had nothing to fold to"
            remedy = "give what they had put in when they folded, or remove folded"
            raise FieldError(cause, remedy, "contributed")
        if stake == ALL_IN and row.stack is None:
            remedy = f'add it, or write the bet, as in "all in for 35k". {IF_COVERING}'
            raise FieldError("it is missing, and all-in needs it", remedy, "stack")

    def check_stack(self, row: Seat, account: Account) -> None:
        if account.stack is None:
            return
        if self.hand.gives_pots():
            cause = (
                "the pots are given outright, so the stack after the hand is unknown"
            )
            raise FieldError(cause, "remove it, or give contributions", "stack")
        if account.stack < max(account.put_in(), atoms(row.dead or 0)):
            stack = grouped(from_atoms(account.stack))
            cause = f"with any ante or dead money it is above the stack of {stack}"
            remedy = "correct one of them, or write all-in"
            raise FieldError(cause, remedy, "contributed")

    def enter_call(self, row: Seat) -> None:
        if self.hand.stake_of(row) != CALL:
            return
        if not (self.ledger.largest_bet() or self.level.big_blind or self.level.ante):
            raise FieldError("no bet to call", "give one", "contributed")
        self.ledger.call(row.seat, at_least=atoms(self.level.big_blind))

    def check_bet(self, row: Seat) -> None:
        """Refuse a bet that the blinds, or the other bets, rule out."""
        accounts, big_blind = self.ledger.accounts, self.level.big_blind
        own, blind = accounts[row.seat], self.level.blind_of(row.position)
        if own.behind() == 0:
            return
        if own.bets < atoms(blind):
            cause = f"it is less than this player's blind of {grouped(blind)}"
            remedy = "count the blind in it, or write all-in"
            raise FieldError(cause, remedy, "contributed")
        if row.folded:
            return
        if own.bets < self.ledger.largest_bet() and self.hand.stake_of(row) is None:
            cause = "it is empty, but this player is still in the hand"
            remedy = "write call, all-in or the bet, or mark them folded"
            raise FieldError(cause, remedy, "contributed")
        with_chips = sum(bool(a.behind()) and not a.folded for a in accounts.values())
        if own.bets < atoms(big_blind) and own.behind() and with_chips > 1:
            cause = f"a call is at least the big blind of {grouped(big_blind)}"
            raise FieldError(cause, "write call, or correct the bet", "contributed")

    def worked_out(self, row: Seat) -> Seat:
        """A row with the ledger's sums. `amount` refuses one with too many digits."""
        account = self.ledger.accounts[row.seat]
        has_bet = self.level.amounts() or self.hand.stake_of(row) is not None
        contributed = from_atoms(account.contributed())
        return row._replace(
            stack=None if account.stack is None else from_atoms(account.stack),
            contributed=amount(contributed) if has_bet else None,
            dead=from_atoms(account.dead) or row.dead,
        )

    def reported(self, row: Seat) -> Seat:
        """The same for a row of a report, which keeps what was typed."""
        stake, bet = self.hand.stake_of(row), self.ledger.accounts[row.seat].bets
        as_typed = str(stake) if isinstance(stake, AllInFor) else stake
        return self.worked_out(row)._replace(
            typed=TypedChips(row.stack, as_typed, row.dead),
            bet=from_atoms(bet) if self.level.ante else None,
        )

    def without_a_row(self) -> list[Seat]:
        """A folded seat for each blind and ante with no row, or for the pot so far."""
        level, taken = self.level, self.ledger.accounts.keys()
        spare = [number for number in SPARE_SEATS if number not in taken]
        if level.pot_before:
            return [Seat(spare[0], dead=level.pot_before, folded=True)]
        added = [
            Seat(NUMBERS[position], position, folded=True)
            for position in level.blinds()
            if NUMBERS[position] not in taken
        ]
        # Without an ante, only a walk with no small blind needs another seat.
        wanted = level.players if level.ante else 2
        others = max(wanted - len(taken) - len(added), 0)
        added += [Seat(number, folded=True) for number in spare[:others]]
        for seat in added:
            self.enter(seat)
        return list(map(self.worked_out, added))


def check_could_fold(added: Seat, rows: list[Seat]) -> None:
    """Refuse to take a player to have folded who had more in than any live player."""
    live = [row.contributed or 0 for row in rows if not row.folded]
    if live and (added.contributed or 0) > max(live):
        who = POSITIONS[added.position].player if added.position else "a player"
        cause = f"{who} has no row, but had no bet to fold to"
        raise FieldError(cause, "give a row to everyone who saw the showdown", "seats")


def with_bets(hand: ParsedHand, level: Level, is_a_report: bool) -> list[Seat]:
    """The seats of a hand, each with all that it put in."""
    bets = Bets(hand, level)
    for_each(hand.rows, "seats", bets.enter)
    for_each(hand.rows, "seats", bets.enter_call)
    if not level.amounts():
        return list(map(bets.reported if is_a_report else bets.worked_out, hand.rows))
    for_each(hand.rows, "seats", bets.check_bet)
    rows, added = list(map(bets.reported, hand.rows)), bets.without_a_row()
    for seat in added:
        check_could_fold(seat, rows)
    return rows + added
