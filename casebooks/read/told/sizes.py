"""Refusing an all-in whose size is needed, and an amount whose k may be a slip."""

import re
from collections.abc import Iterator

from ...common.amounts import Amount, atoms, grouped, largest_chip
from ...common.errors import FieldError
from .betting import Betting, shown
from .labels import FREE_TEXT
from .mentions import Named
from .players import Players
from .report import HandReport
from .text import Problem, Said
from .words import Verb

TINY_STACK = 10  # One in so many of the big blind.
TINY_SHARE = 100  # The same for an ante; and beside a hand's largest amount.
MOST_SMALL_BLINDS = 10  # In a big blind.
MOST_BIG_BLINDS = 3  # In a big blind ante.
WITH_K = re.compile(r"(?i)\d ?[km]\b")
IN_FULL = "write it in full, with any k or m"


def may_be_for_less(betting: Betting, has_a_winner: bool) -> FieldError | None:
    """An all-in with no size is a raise only if an answer to it shows that."""
    if not (shove := betting.unsized):
        return None
    at, fault = betting.actions.index(shove), betting.size_is_needed(shove.seat)
    before = [one for one in betting.actions[:at] if one.street == shove.street]
    bet = max([one.street_total for one in before], default=0)
    answers = betting.actions[at + 1 :]
    folded = [one.street_total for one in answers if one.do == "fold"]
    if not bet or bet in folded or any(one.street_total > bet for one in answers):
        return None
    for seat in betting.waiting():
        if betting.accounts[seat].on_street == atoms(bet):
            name = betting.names[seat]
            remedy = f'if {name} folded, add "{name} folds"; if not, {fault.remedy}'
            return FieldError(fault.cause, remedy) if has_a_winner else None
    return fault


def check_covers(report: HandReport, players: Players, betting: Betting) -> None:
    """Refuse "covers" for the smallest of the known stacks."""
    for said, deed in report.deeds():
        if deed.covers and isinstance(who := deed.who[0], Named):
            stacks = {seat: betting.accounts[seat].stack for seat in betting.live()}
            own = stacks.pop(players.find(who).seat, None)
            if own and stacks and all(own < (other or 0) for other in stacks.values()):
                cause = "by the stacks, this player covers nobody"
                raise said.refused(cause, "correct the stacks, or these words")


def check_bet(betting: Betting, seat: int, big_blind: Amount) -> None:
    """Only an all-in is below the big blind."""
    account = betting.accounts[seat]
    if account.on_street < atoms(big_blind) and account.behind() != 0:
        cause = (
            f"a bet of {shown(account.on_street)} is below the big blind of "
            f"{grouped(big_blind)}"
        )
        remedy = (
            f'{IN_FULL}. If it was the bettor\'s last chips, write "is all in for"; if '
            'it was the caller\'s, write "is all in and covers"'
        )
        raise FieldError(cause, remedy)


def typed_amounts(report: HandReport) -> Iterator[tuple[Said, Amount]]:
    """Those that nothing else confirms, as a bet does its call."""
    first = report.streets[0]
    if first.pot:
        yield first.said, first.pot.amount
    for entry in report.entries.get("stacks", []):
        yield entry.said, entry.value
    for said, deed in report.deeds():
        if deed.amount and deed.verb is not Verb.CALL:
            yield said, deed.amount
        if deed.behind:
            yield said, deed.behind


def writes_k(report: HandReport) -> bool:
    lines = [said for key, said in report.said.items() if key not in FREE_TEXT]
    actions = [said for said, _ in report.deeds()]
    return any(WITH_K.search(said.text) for said in [*lines, *actions])


def beside_the_blinds(report: HandReport) -> Iterator[Problem]:
    """An amount that would need a smaller chip than the blinds and antes do."""
    ante, big_blind = report.fields.get("ante", 0), report.big_blind()
    scale, name = (big_blind, "big blind") if big_blind else (ante, "ante")
    chip = atoms(largest_chip([report.fields.get("small_blind", 0), big_blind, ante]))
    tiny = [
        (said, amount)
        for said, amount in typed_amounts(report)
        if amount < scale and atoms(amount) % chip
    ]
    if tiny and not writes_k(report):
        tiny = [(said, n) for said, n in tiny if atoms(n) * TINY_STACK < atoms(scale)]
    if 0 < atoms(ante) * TINY_SHARE < atoms(big_blind):
        tiny.append((report.said["ante"], ante))
    for said, amount in tiny:
        cause = f"{grouped(amount)} is small beside the {name} of {grouped(scale)}"
        remedy = f'{IN_FULL}; or if it is right, add a "Smallest chip:" line'
        yield Problem(said, FieldError(cause, remedy))


def beside_the_others(report: HandReport) -> Iterator[Problem]:
    """Without the blinds, only the hand's other amounts give a scale."""
    amounts = list(typed_amounts(report))
    largest = max(amount for _, amount in amounts)
    is_in_thousands = "unit" not in report.fields and writes_k(report)
    for said, amount in amounts:
        is_tiny = atoms(amount) * TINY_SHARE < atoms(largest)
        is_ragged = is_in_thousands and amount < 1000 and amount % 100
        if is_tiny or is_ragged:
            cause = f"{grouped(amount)} is small beside {grouped(largest)}"
            remedy = 'check any k or m on both; if they are right, add a "Blinds:" line'
            yield Problem(said, FieldError(cause, remedy))


def with_a_k_too_many(report: HandReport) -> Iterator[Problem]:
    big_blind = report.big_blind()
    for said, amount in typed_amounts(report) if big_blind else []:
        if atoms(amount) >= 1000 * atoms(big_blind) and WITH_K.search(said.text):
            cause = f"it is a thousand or more big blinds of {grouped(big_blind)}"
            remedy = "check the k here and in the blinds; if it is right, use digits"
            yield Problem(said, FieldError(cause, remedy))


def odd_level(report: HandReport) -> Iterator[Problem]:
    small, big = atoms(report.fields.get("small_blind", 0)), atoms(report.big_blind())
    remedy = f"{IN_FULL}; or if it is right, use a sheet"
    if 0 < small * MOST_SMALL_BLINDS < big:
        cause = f"the big blind is over {MOST_SMALL_BLINDS} times the small blind"
        yield Problem(report.said["big_blind"], FieldError(cause, remedy))
    if 0 < big * MOST_BIG_BLINDS < atoms(report.fields.get("big_blind_ante", 0)):
        cause = f"it is over {MOST_BIG_BLINDS} times the big blind"
        yield Problem(report.said["big_blind_ante"], FieldError(cause, remedy))


def out_of_scale(report: HandReport, pot_before: Amount) -> Iterator[Problem]:
    first, big_blind = report.streets[0], report.big_blind()
    yield from with_a_k_too_many(report)
    if not pot_before:
        yield from odd_level(report)
    if 0 < pot_before < big_blind and not first.is_main_pot:
        cause = f"the pot is below the big blind of {grouped(big_blind)}"
        yield Problem(first.said, FieldError(cause, IN_FULL))
    elif pot_before and not big_blind:
        yield from beside_the_others(report)
    elif "unit" not in report.fields:
        yield from beside_the_blinds(report)
