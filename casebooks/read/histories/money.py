"""A history's bets held against its summary, what was received, and each pot's rake."""

from bisect import bisect
from enum import Enum
from itertools import accumulate

from ...common.amounts import grouped
from ...poker.ledger import BySeat, Ledger, Stakes
from ..notes import RAKE_ASSUMED, RAKE_INFERRED, RAKE_LISTED
from .history import (
    Contradiction,
    History,
    KeptShare,
    NoPayout,
    NotAudited,
    Payment,
    Player,
    as_amount,
)


class RakeByPot(Enum):
    """How we know the rake of each of several pots, and the note that says so."""

    LISTED = RAKE_LISTED
    INFERRED = RAKE_INFERRED
    ASSUMED = RAKE_ASSUMED


def settle_antes(ledger: Ledger, players: list[Player]) -> None:
    """The ante that all paid is part of a stake, since one may be all-in for less.

    An ante beyond it, as when the big blind pays for the table, is dead money.
    """
    largest = max([player.chips.ante for player in players])
    if not largest:
        return
    paid_in_full = [p.chips.ante for p in players if p.chips.bets or not p.is_all_in()]
    common = min(paid_in_full, default=largest)
    for player in players:
        beyond = max(player.chips.ante - common, 0)
        ledger.post(player.seat, -beyond, "ante")
        ledger.post(player.seat, beyond, "dead")


def final_stakes(history: History, players: list[Player]) -> Stakes:
    """Those of the players who took part, and of the house."""
    ledger = history.ledger
    if len(players) < len(ledger.accounts):
        for seat in ledger.accounts.keys() - {player.seat for player in players}:
            ledger.leave(seat)
    settle_antes(ledger, players)
    if history.cash_drop:
        house = history.seat_of_the_house()
        ledger.sit(house, stack=None)
        ledger.post(house, history.cash_drop, "dead")
        ledger.fold(house)
    return ledger.stakes()


def is_total(history: History, in_pots: int) -> bool:
    """Whether the summary has this total, before rake or (from a converter) after."""
    return history.total in (in_pots, in_pots - history.rake)


def returned_in_silence(history: History, in_pots: int, uncalled: int) -> int:
    """Check the summary's total. Old hands give an uncalled bet back without a word."""
    if not history.has_uncalled_line and is_total(history, in_pots - uncalled):
        return uncalled
    if not is_total(history, in_pots):
        made, said = (grouped(as_amount(total)) for total in (in_pots, history.total))
        detail = f"they make {made}, and the total is {said}"
        raise Contradiction("its bets do not add up to its total", detail)
    return 0


def check_all_called(live: list[Player], stakes: Stakes) -> None:
    for player in live:
        is_short = stakes.contributed[player.seat] < stakes.called
        if is_short and not player.is_all_in():
            detail = f"it is seat {player.seat}"
            raise Contradiction("a seat neither called, folded nor was all-in", detail)


def check_fees(history: History, not_paid_out: int) -> None:
    """Let the payouts show whether a fee such as a tax came out of the pot.

    Chips that are missing accuse nobody where a fee, or a cut, could explain them.
    """
    missing = not_paid_out - history.rake
    if missing and missing == history.other_fees:
        history.rake += history.other_fees
    elif missing and history.other_fees:
        raise NotAudited("it does not show which of its fees came out of the pot")
    elif missing and history.may_be_cut:
        raise NotAudited("it seems cut off, since its payouts and rake miss its total")


def infer_unlisted_share(history: History, live: list[Player], in_pots: int) -> None:
    """What nobody collected is the share of the player who cashed out."""
    unlisted = [one for one in live if one.kept_share is KeptShare.UNLISTED]
    if not unlisted:
        return
    collected = sum(player.collected for player in history.players.values())
    kept = in_pots - history.rake - history.other_fees - collected
    if kept <= 0:
        return
    if len(unlisted) == 1:
        unlisted[0].collected += kept
        history.share_is_inferred = True
    elif unlisted == live and not collected:
        raise NoPayout("all who were left cashed out, and it lists no share")
    else:
        raise NotAudited("it does not list the shares of those who cashed out")


def received_by(history: History, players: list[Player], stakes: Stakes) -> BySeat:
    """The payouts, provided that the bets add up to the summary's total.

    What came back is no award, whether a line says so, or the pot is said to hold it.
    """
    put_in, uncalled = stakes.total(), stakes.uncalled()
    in_pots = put_in - sum(uncalled.values())
    returned = sum([player.returned for player in players])
    in_silence = returned_in_silence(history, put_in - returned, sum(uncalled.values()))
    live = [player for player in players if not player.chips.folded]
    infer_unlisted_share(history, live, in_pots)
    taken = {player.seat: player.collected + player.returned for player in players}
    for seat, back in uncalled.items():
        taken[seat] += in_silence - back
        if taken[seat] < 0:
            raise Contradiction("an uncalled bet did not come back to its player")
    check_all_called(live, stakes)
    check_fees(history, in_pots - sum(taken.values()))
    return taken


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


def rake_by_pot(history: History, gross: list[int]) -> tuple[list[int], RakeByPot]:
    """Each pot's rake, which the summary gives only as a sum, and how we know it."""
    after = history.pots or paid_by_pot(history, gross)
    if len(after) == len(gross):
        rake = [before - net for before, net in zip(gross, after, strict=True)]
        if min(rake) >= 0 and min(after) > 0 and sum(rake) == history.rake:
            return rake, RakeByPot.LISTED if history.pots else RakeByPot.INFERRED
    if sum(bool(player.collected) for player in history.players.values()) != 1:
        raise NotAudited("it does not show which pots paid the rake")
    # One player collected everything. That is right or wrong wherever the rake fell.
    rake = [history.rake] + [0] * (len(gross) - 1)
    return rake, RakeByPot.ASSUMED
