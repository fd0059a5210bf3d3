"""The report's own figures, held against ours."""

from collections.abc import Iterator

from ...common.amounts import Amount, difference, grouped, total
from ...common.errors import FieldError
from ...poker.pots import Settlement, pay, pots_of
from ..case import Case, Reported
from .amounts import Figure
from .players import Players
from .report import HandReport
from .text import Said

IF_WRONG = (
    "If it is the report that is wrong, leave this figure out; if it is rough, write "
    '"about"'
)
REMEDY = f"look for a call, a blind or an ante that is missing or mistyped. {IF_WRONG}"


def reported(report: HandReport, players: Players) -> Iterator[tuple[Said, Reported]]:
    """Each figure that is ours to check."""
    later = report.streets[1:] if players.level.pot_before else report.streets
    all_are_about = report.starts_from_about(players.level)

    def claim(of: str, figure: Figure, seat: int | None = None) -> Reported:
        figure = figure.as_about() if all_are_about else figure
        return Reported(of, figure.amount, seat, figure.within or None)

    for street in later:
        if street.pot:
            yield street.said, claim(street.name(), street.pot)
    if report.pot and report.streets:
        yield report.said["pot"], claim("pot", report.pot)
    for seat, entry in players.values(report, "afterwards").items():
        yield entry.said, claim("stack", entry.value, seat)


def taken_by(seat: int, case: Case, settled: Settlement) -> Amount:
    """With any uncalled bet."""
    hand = case.hand
    won, back = pay(settled.splits, hand.unit), hand.stakes.uncalled()
    return hand.amount(won.get(seat, 0) + back.get(seat, 0))


def ours(case: Case, settled: Settlement, claim: Reported) -> list[Amount]:
    """What a figure may be, the usual one first; or nothing, if we cannot tell."""
    hand, uncalled = case.hand, case.hand.stakes.uncalled()
    if claim.of == "pot":
        rake, back = sum(hand.rake), sum(uncalled.values())
        pot = hand.stakes.in_the_middle()
        return list(map(hand.amount, [pot, pot + back, pot - rake, pot + back - rake]))
    if claim.of != "stack":
        return [case.told.pot_at.get(claim.of, 0)]
    (seat,) = (seat for seat in case.seats if seat.seat == claim.seat)
    if (behind := seat.behind()) is None:
        return []
    return [total([behind, taken_by(seat.seat, case, settled)])]


def remedy_for(case: Case, claim: Reported) -> str:
    """Just to leave the figure out could hide our own misreading."""
    before_the_flop = {one.do for one in case.told.actions if not one.street}
    if before_the_flop == {"ante"} and claim.of == "flop":
        return (
            "if there were blinds or bets before the flop, remove the Ante line, since "
            f"this pot holds the antes; if not, {REMEDY}"
        )
    if claim.of == "stack":
        return f"check who won and the stack before the hand, or {REMEDY}"
    if len(pots_of(case.hand.stakes)) > 1:
        return f"if it is the main pot alone, add any side pot to it; if not, {REMEDY}"
    return REMEDY


def checked(case: Case, settled: Settlement, claim: Reported) -> Reported:
    """A figure that agrees. If it does so exactly, it needs no `within`."""
    fitting = ours(case, settled, claim)
    if claim.amount in fitting:
        return claim._replace(within=None)
    gaps = [
        difference(max(one, claim.amount), min(one, claim.amount)) for one in fitting
    ]
    if gaps and min(gaps) > (claim.within or 0):
        way = "less" if fitting[0] < claim.amount else "more"
        cause = (
            f"the report has {grouped(claim.amount)}, but the actions give "
            f"{grouped(fitting[0])}, which is {grouped(gaps[0])} {way}"
        )
        raise FieldError(cause, remedy_for(case, claim), "told")
    return claim


def check_holds_winnings(case: Case, settled: Settlement, claim: Reported) -> None:
    """Whatever was left behind, a stack after the hand holds what its player took."""
    taken = taken_by(claim.seat, case, settled) if claim.seat else 0
    if total([claim.amount, claim.within or 0]) < taken:
        cause = (
            f"the report has {grouped(claim.amount)}, but this player takes "
            f"{grouped(taken)} from the hand"
        )
        raise FieldError(cause, f"check any k or m, and who won. {IF_WRONG}")


def check_received(report: HandReport, case: Case) -> None:
    if "received" not in report.entries:
        return
    hand, paid = case.hand, total([seat.received or 0 for seat in case.seats])
    given = sum(pot.amount for pot in hand.given_pots)
    put_in = hand.amount(given or hand.stakes.total())
    if paid > put_in:
        cause = f"{grouped(paid)} is more than all that was put in, {grouped(put_in)}"
        remedy = "correct it, or look for a bet or a call that is missing"
        raise report.said["received"].refused(cause, remedy)
