"""A history's bets held against its summary, what was received, and each pot's rake."""

from bisect import bisect
from itertools import accumulate
from typing import NamedTuple

from ...common.amounts import grouped
from .history import Contradiction, History, NotAudited, Payment, Player, as_amount

RAKE_LISTED = "Each pot's rake is its bets, less what was listed in the summary."
RAKE_INFERRED = (
    "The history does not show each pot's rake. It was inferred from the payouts "
    "themselves, so they cannot prove it right."
)
RAKE_ASSUMED = "The history does not show it, so we assume the main pot paid the rake."


class Money(NamedTuple):
    """In cents, by seat."""

    stakes: dict[int, int]
    dead: dict[int, int]
    received: dict[int, int]
    called: int  # The largest stake, without any uncalled bet.


def common_ante(players: list[Player]) -> int:
    """The ante that all paid. It is part of a stake, since one may be all-in for less.

    An ante beyond it, as when the big blind pays for the table, is dead money.
    """
    paid_in_full = [p.ante for p in players if p.bets or not p.is_all_in()]
    return min(paid_in_full, default=max(player.ante for player in players))


def is_total(history: History, in_pots: int) -> bool:
    """Whether the summary has this total, before rake or (from a converter) after."""
    return history.total in (in_pots, in_pots - history.rake)


def returned_in_silence(history: History, players: list[Player], uncalled: int) -> int:
    """Check the summary's total. Old hands give an uncalled bet back without a word."""
    returned = sum(player.returned for player in players)
    in_pots = sum(player.put_in() for player in players) + history.cash_drop - returned
    if not history.has_uncalled_line and is_total(history, in_pots - uncalled):
        return uncalled
    if not is_total(history, in_pots):
        made, said = (grouped(as_amount(total)) for total in (in_pots, history.total))
        detail = f"they make {made}, and the total is {said}"
        raise Contradiction("its bets do not add up to its total", detail)
    return 0


def check_all_called(players: list[Player], money: Money) -> None:
    for player in players:
        is_short = money.stakes[player.seat] < money.called
        if is_short and not player.folded and not player.is_all_in():
            detail = f"it is seat {player.seat}"
            raise Contradiction("a seat neither called, folded nor was all-in", detail)


def check_fees(history: History, money: Money, in_pots: int) -> None:
    """Let the payouts show whether a fee such as a tax came out of the pot.

    Chips that are missing accuse nobody where a fee, or a cut, could explain them.
    """
    missing = in_pots - history.rake - sum(money.received.values())
    if missing and missing == history.other_fees:
        history.rake += history.other_fees
    elif missing and history.other_fees:
        raise NotAudited("it does not show which of its fees came out of the pot")
    elif missing and history.may_be_cut:
        raise NotAudited("it seems cut off, since its payouts and rake miss its total")


def count_money(history: History, players: list[Player]) -> Money:
    """The stakes and payouts, provided that the bets add up to the summary's total."""
    ante = common_ante(players)
    stakes = {p.seat: p.bets + min(p.ante, ante) for p in players}
    dead = {p.seat: p.put_in() - stakes[p.seat] for p in players}
    *_, second, top = sorted(stakes, key=lambda seat: stakes[seat])
    uncalled = stakes[top] - stakes[second]

    # What came back is no award, whether a line says so, or the pot is said to hold it.
    taken = {p.seat: p.collected + p.returned for p in players}
    taken[top] += returned_in_silence(history, players, uncalled)
    taken[top] -= uncalled
    if taken[top] < 0:
        raise Contradiction("an uncalled bet did not come back to its player")
    money = Money(stakes, dead, taken, called=stakes[second])
    check_all_called(players, money)
    put_in = sum(player.put_in() for player in players) + history.cash_drop
    check_fees(history, money, put_in - uncalled)
    return money


def sorted_into_pots(payments: list[Payment], gross: list[int]) -> list[int]:
    """What each pot paid on one board, where the lines do not name their pots.

    They come main pot first. So lay them end to end beside the pots, to the same
    length, and give each to the pot that lies beside its middle.
    """
    paid = [0] * len(gross)
    all_paid = sum(payment.amount for payment in payments)
    pot_ends = [2 * end * all_paid for end in accumulate(gross[:-1])]
    start = 0
    for payment in payments:
        middle = (2 * start + payment.amount) * sum(gross)
        paid[bisect(pot_ends, middle)] += payment.amount
        start += payment.amount
    return paid


def paid_by_pot(history: History, gross: list[int]) -> list[int]:
    """Each pot after rake, by the lines that say who collected it."""
    payments = history.payments
    if all(payment.pot is not None for payment in payments):
        return [
            sum(payment.amount for payment in payments if payment.pot == pot)
            for pot in range(len(gross))
        ]
    on_boards = [
        sorted_into_pots([one for one in payments if one.board == board], gross)
        for board in {payment.board for payment in payments}
    ]
    return [sum(parts) for parts in zip(*on_boards, strict=True)]


def rake_by_pot(history: History, gross: list[int]) -> tuple[list[int], str]:
    """Each pot's rake, which the summary gives only as a sum, and how we know it."""
    after = history.pots or paid_by_pot(history, gross)
    if len(after) == len(gross):
        rake = [before - net for before, net in zip(gross, after, strict=True)]
        if min(rake) >= 0 and min(after) > 0 and sum(rake) == history.rake:
            return rake, RAKE_LISTED if history.pots else RAKE_INFERRED
    if sum(bool(player.collected) for player in history.players.values()) != 1:
        raise NotAudited("it does not show which pots paid the rake")
    # One player collected everything. That is right or wrong wherever the rake fell.
    rake = [history.rake] + [0] * (len(gross) - 1)
    return rake, RAKE_ASSUMED
