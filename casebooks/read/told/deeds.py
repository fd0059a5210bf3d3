"""What one player's deed does to the betting."""

import re

from ...common.amounts import atoms
from ...common.errors import FieldError
from ...poker.positions import NUMBERS
from .betting import Betting, shown
from .words import Deed, Verb

RAISES_BEFORE = {"three": 1, "3": 1, "four": 2, "4": 2, "five": 3, "5": 3}  # A 3-bet.
NUMBERED = re.compile("|".join(RAISES_BEFORE))
OF_A_BLIND = ("defend", "complete")


def is_all_in_by_posting(betting: Betting, seat: int) -> bool:
    return betting.accounts[seat].behind() == 0 and not betting.has_chosen(seat)


def bet(betting: Betting, seat: int, deed: Deed) -> None:
    total = atoms(deed.amount or 0)
    if deed.verb is not Verb.STRADDLE:
        betting.bet_to(seat, total)
    elif betting.street or not betting.level.big_blind:
        raise FieldError("a straddle follows the blinds, before the flop", "write bets")
    else:
        betting.bet_to(seat, total, "straddle")


def call(betting: Betting, seat: int, deed: Deed) -> None:
    """Any amount must be what the call adds, or the bet that it matches."""
    if not (betting.street or deed.amount) and is_all_in_by_posting(betting, seat):
        return
    bet = betting.to_match()
    betting.call(seat)
    done = betting.actions[-1]
    fitting = [done.adds] if deed.is_more else [done.adds, done.street_total]
    if deed.amount in (None, *fitting):
        return
    if deed.is_more or betting.unsized or atoms(deed.amount or 0) != bet:
        cause = f"the bet is {shown(bet)}, and this call adds {shown(atoms(done.adds))}"
        remedy = 'correct the amount or the bet; for a short stack, "calls all in for"'
        raise FieldError(cause, remedy)


def learn_stack(betting: Betting, seat: int, deed: Deed) -> None:
    """From the size of an all-in."""
    size, account = atoms(deed.amount or 0), betting.accounts[seat]
    behind = size if deed.is_more else account.short_of(size)
    if behind and is_all_in_by_posting(betting, seat):
        name = betting.names[seat]
        cause = f"the blinds and antes take all of {name}'s stack"
        remedy = f'if so, write just "{name} is all in"; if not, correct the stack'
        raise FieldError(cause, remedy)
    if behind < 0 or (behind == 0 and betting.has_chosen(seat)):
        cause = f"{betting.names[seat]} has {shown(account.on_street)} in already"
        remedy = 'give the total on this street, or write "calls all in for 600 more"'
        raise FieldError(cause, remedy)
    betting.reveal(seat, behind)


def all_in(betting: Betting, seat: int, deed: Deed) -> None:
    account, is_a_call = betting.accounts[seat], deed.verb is Verb.CALL_ALL_IN
    if deed.amount and not account.folded:
        learn_stack(betting, seat, deed)
    if is_all_in_by_posting(betting, seat):
        return
    bet = betting.to_match()
    if account.stack is None and not is_a_call:
        betting.cover(seat)
    elif account.folded or betting.unsized or betting.reach(seat) <= bet:
        betting.call(seat)
    elif not is_a_call:
        betting.bet_to(seat, betting.reach(seat))
    else:
        cause = f"{betting.names[seat]} has more than the bet of {shown(bet)}"
        raise FieldError(cause, 'write "calls", or for a raise "is all in"')


def already_all_in(betting: Betting, seat: int) -> None:
    """In a hand that starts after the flop, the player has put in all before it."""
    if betting.accounts[seat].behind() == 0:
        return
    has_history = not betting.level.pot_before or betting.has_chosen(seat)
    if has_history or betting.accounts[seat].folded or not betting.is_first_street():
        cause = f"the actions before this do not put {betting.names[seat]} all in"
        remedy = 'write "is all in for 900" where it happened, or give Stacks'
        raise FieldError(cause, remedy)
    betting.reveal(seat, 0)


def check_fits_its_verb(betting: Betting, seat: int, deed: Deed) -> None:
    """Before the flop, some verbs tell of a raise before them, or of a blind."""
    name, counted = betting.names[seat], NUMBERED.match(deed.form)
    if counted and deed.verb is Verb.RAISE:
        raises = sum(one.do in ("raise", "straddle") for one in betting.actions)
        if raises < RAISES_BEFORE[counted[0]]:
            cause = "a raise before this one is missing, and its chips with it"
            raise FieldError(cause, 'add that raise, or write "raises to"')
    is_in_already = betting.accounts[seat].on_street or seat == NUMBERS["BTN"]
    if deed.form.startswith(OF_A_BLIND) and not is_in_already:
        cause = f"that is said of a blind, and {name} is in none"
        raise FieldError(cause, 'give this player the blind, or write "calls"')


def carry_out(betting: Betting, seat: int, deed: Deed) -> None:
    if not betting.street:
        check_fits_its_verb(betting, seat, deed)
    match deed.verb:
        case Verb.FOLD:
            betting.fold(seat)
        case Verb.CHECK:
            betting.check(seat)
        case Verb.CALL:
            call(betting, seat, deed)
        case Verb.BET | Verb.RAISE | Verb.STRADDLE:
            bet(betting, seat, deed)
        case Verb.ALL_IN | Verb.CALL_ALL_IN:
            all_in(betting, seat, deed)
        case Verb.ALREADY_ALL_IN:
            already_all_in(betting, seat)
    if deed.behind is not None:
        betting.leave_behind(seat, deed.behind)
