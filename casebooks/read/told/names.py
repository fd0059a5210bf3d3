"""Refusing a name that may be nobody, or another player under a second name."""

from collections import Counter
from collections.abc import Iterator

from ...common.errors import FieldError, quoted
from ..hands.parsed import RANKS
from .betting import Betting
from .mentions import Named
from .players import Players
from .report import HandReport
from .text import Problem, Said
from .words import NO_AMOUNT

AMOUNTS = ["stacks", "received", "afterwards"]
AT_THE_SHOWDOWN = ["cards", "winner", *RANKS]


def paying_without_a_place(report: HandReport, players: Players) -> dict[int, Said]:
    """The seats of those who put chips in and have no position, and where they do."""
    seats: dict[int, Said] = {}
    if all(player.has_place() for player in players.by_name.values()):
        return seats
    for said, deed in report.deeds():
        for who in deed.who if deed.verb not in NO_AMOUNT else []:
            if isinstance(who, Named) and not players.find(who).has_place():
                seats.setdefault(players.find(who).seat, said)
    return seats


def without_a_witness(report: HandReport, players: Players) -> Iterator[Problem]:
    """A name that puts chips in has a position, or straddles, or comes twice."""
    if not (paying := paying_without_a_place(report, players)):
        return
    acting = [who for _, deed in report.deeds() for who in deed.who]
    turns = Counter(players.find(who).seat for who in acting if isinstance(who, Named))
    listed = {seat for key in report.entries for seat in players.values(report, key)}
    for seat, said in paying.items():
        name = players.by_seat[seat].name
        is_a_phrase = " " in name and report.lacks_a_capital(name)  # "both limpers"
        if seat not in listed and (turns[seat] == 1 or is_a_phrase):
            cause = f"nothing else in the hand shows that {quoted(name)} is a player"
            remedy = (
                "if it is a second name for one, use the first. Otherwise give the "
                "position in brackets; or say how the hand ended, as in "
                f'"{name} folds" or "Cards: {name} mucks"; or write "1 other" instead'
            )
            yield Problem(said, FieldError(cause, remedy))


def check_blinds_are_apart(report: HandReport, players: Players) -> None:
    """A blind who is named only in a list may be in the actions under another name."""
    if not (paying := paying_without_a_place(report, players)):
        return
    acting = {players.find(who).seat for who in report.acting}
    blinds = [players.by_position[position] for position in players.level.blinds()]
    for blind in [blind for blind in blinds if blind.seat not in acting]:
        for seat, said in paying.items():
            lists = [players.values(report, key).keys() for key in report.entries]
            if not any(seats >= {blind.seat, seat} for seats in lists):
                name = players.by_seat[seat].name
                cause = (
                    f"{blind.called()} never acts, and {name} may be the same player"
                )
                remedy = f"if so, use one name; if not, give {name} a position"
                raise said.refused(cause, remedy)


def check_listed(report: HandReport, players: Players) -> None:
    """Refuse an amount for a player who takes no part, and may be another who does."""
    if report.entries.keys().isdisjoint(AMOUNTS):
        return
    in_play = {players.find(who).seat for who in report.mentions(AT_THE_SHOWDOWN)}
    posting = {players.by_position[one].seat for one in players.level.blinds()}
    stacks = players.values(report, "stacks").keys()
    for key in AMOUNTS:
        for seat, entry in players.values(report, key).items():
            if seat in in_play or seat in posting:
                continue
            player, others = players.by_seat[seat], in_play | posting
            if seat in stacks:
                others -= stacks
            if any(player.may_be(players.by_seat[other]) for other in others):
                cause = f"{player.called()} takes no part in the hand"
                remedy = (
                    "write the name as the actions do, or add that this player folds "
                    "or is all in"
                )
                raise entry.said.refused(cause, remedy)


def how_all_in(betting: Betting, seat: int) -> str:
    """How to say that a player was all in before a bet; or "" if that cannot be."""
    name, account = betting.names[seat], betting.accounts[seat]
    if account.stack is not None:
        return ""
    if betting.has_chosen(seat) and account.put_in():
        return f'change their last bet or call to "{name} is all in for", with its size'
    if betting.level.pot_before:
        return f'start with "{name} is already all in"'
    return "give their chips on a Stacks line" if account.put_in() else ""


def why_not_at_showdown(betting: Betting, seat: int) -> FieldError:
    """A player who stops acting may have called, or may have had nothing left."""
    fault = betting.why_folded(seat)
    if not any(one.seat == seat and one.implied for one in betting.actions):
        return fault
    name = betting.names[seat]
    remedies = [f"if {name} folded, say so", fault.remedy]
    if how := how_all_in(betting, seat):
        remedies.insert(0, f"if {name} was all in by then, {how}")
    return FieldError(fault.cause, "; ".join(remedies))


def check_still_in(report: HandReport, players: Players, betting: Betting) -> None:
    """A player with a rank did not fold, nor did one with cards fold in silence."""
    silent = {one.seat for one in betting.actions if one.implied}
    for key in [key for key in report.entries if key in AT_THE_SHOWDOWN]:
        for seat, entry in players.values(report, key).items():
            if seat in silent or (betting.accounts[seat].folded and key != "cards"):
                raise entry.said.placed(why_not_at_showdown(betting, seat))
