"""What a hand could well give by mistake. Its author must say what is meant."""

from collections.abc import Iterator
from itertools import chain

from ...common.amounts import Amount, atoms, grouped
from ...common.errors import FieldError, Member
from ...common.rule_books import RULE_BOOKS
from ...poker.ledger import BySeat
from ...poker.pots import divide, pay
from ..case import Case, Seat, Setting
from .check_pots import checked_settlement

USUAL_CHIPS = (1, 5, 25, 100, 500, 1000)


def is_short(case: Case, seat: Seat) -> bool:
    """Whether a seat is live, but put in less than another."""
    stakes = case.hand.stakes.contributed
    return not seat.folded and stakes[seat.seat] < max(stakes.values())


def impossible_bets(case: Case) -> Iterator[FieldError]:
    """Each bet that its player's stack shows to be impossible."""
    for position, seat in enumerate(case.seats):
        behind = seat.behind()
        if seat.folded and behind == 0:
            cause = "a player who is all-in cannot fold"
            yield FieldError(
                cause, "correct one of them", "folded", Member("seats", position)
            )
        elif behind and is_short(case, seat):
            cause = (
                f"it is less than the largest bet, and leaves {grouped(behind)} behind"
            )
            remedy = "the player must be all-in, have folded, or have called"
            yield FieldError(cause, remedy, "contributed", Member("seats", position))


def small_big_blind_ante(setting: Setting) -> Iterator[FieldError]:
    if 0 < (setting.big_blind_ante or 0) < (setting.small_blind or 0):
        cause = "it is less than the small blind, like an ante that each player pays"
        remedy = (
            "if each did, move it to `ante`; if the big blind alone paid it, move it "
            "to `dead`, on a row for the big blind"
        )
        yield FieldError(cause, remedy, "big_blind_ante")


def short_calls(case: Case) -> Iterator[FieldError]:
    """In a report, a call is often typed without the blind or an earlier bet."""
    for position, seat in enumerate(case.seats):
        if seat.typed and seat.stack is None and is_short(case, seat):
            cause = "it is less than the largest bet, but this player is still in"
            remedy = (
                'write call if they called, "all in for" before it if it was all that '
                "they had, or yes under `folded`"
            )
            yield FieldError(cause, remedy, "contributed", Member("seats", position))


def why_all_must_show(case: Case, shown: list[Seat], paid: BySeat) -> str:
    """An empty cell is a muck only in a case that gives just its winners' hands."""
    if not all(paid.get(seat.seat) for seat in shown):
        return "a losing hand is given"
    ranks = sorted(case.hand.boards[0].high.values())
    if any(rank > place for place, rank in enumerate(ranks, 1)):
        return "a better rank than one that is given is missing"
    live = [seat for seat in case.seats if not seat.folded]
    is_all_in = any(seat.behind() == 0 or is_short(case, seat) for seat in live)
    if is_all_in and any(seat.hole for seat in shown):
        return "cards are shown after an all-in"
    return ""


def forgotten_hands(case: Case) -> Iterator[FieldError]:
    blank = [
        seat for seat in case.seats if not (seat.ranks or seat.folded or seat.mucked)
    ]
    if not blank:
        return
    settlement = checked_settlement(case.hand)
    contested = [pot.eligible for pot in settlement.pots if len(pot.eligible) > 1]
    shown = [seat for seat in case.seats if seat.ranks]
    for_all = why_all_must_show(case, shown, pay(settlement.splits, case.hand.unit))
    for seat in blank:
        why = "they are all-in" if seat.typed and seat.behind() == 0 else for_all
        if why and seat.seat in chain(*contested):
            field = "hole" if any(other.hole for other in shown) else "rank"
            cause = f"it is empty, so this player would lose, though {why}"
            row = Member("seats", case.seats.index(seat))
            yield FieldError(cause, "fill it in, or write mucked", field, row)


def pays_otherwise_in(chip: Amount, case: Case) -> bool:
    """If a pot is no whole number of such chips, any odd chip could go otherwise."""
    hand, settled = case.hand, checked_settlement(case.hand)
    coarse = atoms(chip) * hand.unit // atoms(case.setting.unit)
    if any(pot.amount % coarse for pot in settled.pots):
        return any(split.odd_to for split in settled.splits)
    in_those = pay(divide(hand, settled.contests, coarse), coarse)
    return in_those != pay(settled.splits, hand.unit)


def finer_than_the_blinds(
    case: Case, small_blind: Amount | None, big_blind: Amount | None
) -> FieldError | None:
    """Only of blinds such as 5 and 10 can we know which chips made them."""
    book, unit = RULE_BOOKS[case.setting.profile], case.setting.unit
    if not (book.blinds_set_unit and small_blind and small_blind in USUAL_CHIPS):
        return None
    if atoms(big_blind or 0) % atoms(small_blind) or unit >= small_blind:
        return None
    if not pays_otherwise_in(small_blind, case):
        return None
    rules, chip = case.hand.rules, grouped(small_blind)
    cause = (
        f"{rules.clauses['unit']} splits a pot down to {rules.unit}, which is {chip}, "
        f"and a chip of {grouped(unit)} pays otherwise"
    )
    remedy = f"give {chip}; or if the room did split finer, choose another rule book"
    return FieldError(cause, remedy, "unit")


def likely_slips(case: Case) -> Iterator[FieldError]:
    setting = case.setting
    if fault := finer_than_the_blinds(case, setting.small_blind, setting.big_blind):
        yield fault
    # Nobody typed a history, and a told hand's reader has asked already.
    if not (setting.from_history or case.told.is_told):
        yield from small_big_blind_ante(setting)
        yield from short_calls(case)
        yield from forgotten_hands(case)
