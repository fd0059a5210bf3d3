"""From the text of a told hand to a `Case`, step by step."""

from collections.abc import Sequence
from itertools import chain

from ...common import Record
from ...common.amounts import Amount, largest_chip
from ...common.errors import CaseError, FieldError
from ...poker.positions import NUMBERS, Level
from ...poker.pots import pots_of
from ..case import Case, Seat, Setting, Told
from ..hands.parsed import ParsedHand
from ..hands.reader import case_of
from ..hands.slips import finer_than_the_blinds
from . import figures, names, winners
from .betting import SEAT_OF_THE_POT, Betting
from .gaps import settled_without_a_guess
from .lines import read_report
from .play import play_streets
from .players import Players
from .report import HandReport
from .seating import check_seating
from .showdown import Showdown
from .sizes import check_covers, out_of_scale
from .start import (
    check_big_blind_ante,
    dealt,
    missing_fields,
    posted_in,
    refuse,
    unknown_table,
)
from .text import Refusal, ToldText


def played(report: HandReport, players: Players, level: Level) -> Betting:
    """A hand that gives only its pot has no actions."""
    betting = dealt(report, players, level)
    if report.streets:
        refuse(out_of_scale(report, level.pot_before))
        names.check_listed(report, players)
        play_streets(betting, players, report)
        names.check_still_in(report, players, betting)
        refuse(names.without_a_witness(report, players))
        names.check_blinds_are_apart(report, players)
        check_covers(report, players, betting)
        check_big_blind_ante(report, players, betting)
    return betting


def rows_of(report: HandReport, players: Players, betting: Betting) -> list[Seat]:
    received = players.values(report, "received")
    if received and report.starts_from_about(players.level):
        cause = "the pot is only roughly known, so no payout can be held against it"
        raise report.said["received"].refused(
            cause, "remove this, or give the exact pot"
        )
    rows = [
        Seat(
            seat=seat,
            position=player.position or None,
            name=player.name or None,
            received=received[seat].value if seat in received else None,
        )
        for seat, player in players.by_seat.items()
    ]
    if players.level.pot_before:
        rows.append(Seat(SEAT_OF_THE_POT))
    if not report.streets:
        stacks = players.values(report, "stacks")
        if stacks:
            cause = "without the actions, a stack changes nothing"
            raise report.said["stacks"].refused(cause, "remove this")
        return sorted(rows)
    return sorted(map(betting.with_chips, rows))


def inferred_unit(report: HandReport, betting: Betting) -> Amount:
    """The largest chip that makes every amount. The real one divides it."""
    amounts = [action.adds for action in betting.actions]
    for field in "small_blind", "big_blind", "big_blind_ante", "ante", "rake":
        given = report.fields.get(field, 0)
        amounts += given if isinstance(given, list) else [given]
    if report.pot and not report.streets:
        amounts.append(report.pot.amount)
    return largest_chip(amounts)


def setting_of(report: HandReport, showdown: Showdown, unit: Amount | None) -> Setting:
    """It has only the blinds and antes that are posted."""
    players = showdown.players
    fields: Record = {"game": "holdem", "currency": report.sign or None, "unit": unit}
    fields |= report.fields
    fields |= {key: value or None for key, value in players.level._asdict().items()}
    if players.level.big_blind:
        fields["small_blind"] = players.level.small_blind
    if players.by_position:
        fields["button"] = NUMBERS["BTN"]
    if showdown.board_count > 1:
        fields["boards"] = showdown.board_count
    fields |= showdown.board_fields()
    return Setting(**fields)


def parsed(
    report: HandReport, players: Players, betting: Betting, showdown: Showdown
) -> ParsedHand:
    unit = None if "unit" in report.fields else inferred_unit(report, betting)
    told = Told(
        actions=betting.actions,
        pot_at=betting.pot_at,
        last_street=betting.street if report.streets else None,
        cards=dict(showdown.as_typed()),
        given_stacks=sorted(players.values(report, "stacks")),
        out_of_blinds=players.out_of_blinds(),
        inferred_unit=unit,
        pot_is_about=report.starts_from_about(players.level),
    )
    return ParsedHand(
        setting=setting_of(report, showdown, unit),
        rows=list(map(showdown.with_hand, rows_of(report, players, betting))),
        pot=report.pot.amount if report.pot and not report.streets else None,
        told=told,
    )


def checked(case: Case, report: HandReport, showdown: Showdown) -> Case:
    """The case, once it gives all that its pots need, and the report agrees with it."""
    pots = case.hand.given_pots or pots_of(case.hand.stakes)
    winners.check_showdown(showdown, case, pots)
    settled, agreed = settled_without_a_guess(case), []
    check_seating(report, showdown.players, case, settled)
    blinds = report.fields.get("small_blind"), report.big_blind()
    if too_fine := finer_than_the_blinds(case, *blinds):
        raise too_fine
    figures.check_received(report, case)
    for said, claim in figures.reported(report, showdown.players):
        try:
            agreed.append(figures.checked(case, settled, claim))
            figures.check_holds_winnings(case, settled, claim)
        except FieldError as fault:
            raise said.placed(fault) from None
    return case._replace(told=case.told._replace(reported=agreed))


def case_in(report: HandReport) -> Case:
    level = posted_in(report)
    players = Players(report, level)
    table = unknown_table(report, players, level) if report.streets else []
    refuse(chain(missing_fields(report, level), table))
    rows: Sequence[Seat] = []
    try:
        betting = played(report, players, level)
        showdown = Showdown(report, players, betting.live())
        winners.check_first_board_is_ranked(showdown)
        winners.check_board_fits(showdown, betting)
        hand = parsed(report, players, betting, showdown)
        rows = hand.rows
        return checked(case_of(hand), report, showdown)
    except FieldError as fault:
        seat = rows[fault.member.position].seat if fault.member and rows else 0
        player = players.by_seat.get(seat)
        raise Refusal(
            report.problem(fault, player.called() if player else "")
        ) from None


def read_told(text: ToldText) -> Case:
    report = None
    try:
        report = read_report(text)
        given = {"profile": text.profile, "unit": text.unit}
        report.fields |= {field: value for field, value in given.items() if value}
        return case_in(report)
    except Refusal as refusal:
        names = [who.name for who in report.mentions() if who.name] if report else []
        lines = [text.describe(problem, names) for problem in refusal.problems]
        raise CaseError(*lines) from None
