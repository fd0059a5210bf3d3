"""Whether the positions that place an odd chip can be trusted."""

from ...common.errors import FieldError
from ...poker.pots import Settlement
from ..case import Case, Seat
from .gaps import ask_for_positions, called, rivals
from .mentions import Named
from .players import BLINDS, Players
from .report import HandReport, Street
from .turns import last_to_speak, speakers, straddlers, turn_of
from .words import Verb

FULL_TABLE = 9
EITHER_WAY = [{"MP", "UTG+2"}, {"MP", "UTG+3"}]  # Either of these may sit first.
AT_A_SHORT_TABLE = [{"LJ", other} for other in ("UTG+1", "UTG+2", "UTG+3", "MP")]
COUNT_ALIKE = (
    "count both positions in one way: back from the button, as CO, HJ and LJ; or on "
    "from the blinds, as UTG, UTG+1 and UTG+2"
)


def first_turns(street: Street, players: Players) -> dict[int, int]:
    """The place among a street's deeds of each seat's first."""
    turns: dict[int, int] = {}
    for index, deed in enumerate(street.deeds):
        for who in deed.who:
            if isinstance(who, Named):
                turns.setdefault(players.find(who).seat, index)
    return turns


def in_spoken_order(street: Street, players: Players, pair: list[Seat]) -> list[Seat]:
    """Two seats as they first spoke; or nothing, if the street does not show that."""
    turns = first_turns(street, players)
    if len({turns[seat.seat] for seat in pair if seat.seat in turns}) < 2:
        return []
    first, second = sorted(pair, key=lambda seat: turns[seat.seat])
    before = {deed.verb for deed in street.deeds[: turns[second.seat]]}
    if street.number and before - {Verb.CHECK, Verb.ALREADY_ALL_IN}:
        return []  # The second may have checked before that bet.
    return [first, second]


def check_fits(street: Street, spoken: list[Seat], last: str) -> None:
    """If we do not know who speaks last, the blinds may speak first."""
    first, second = (str(seat.position) for seat in spoken)
    if not last and BLINDS & {first, second}:
        return
    if turn_of(first, last or "BB") > turn_of(second, last or "BB"):
        cause = (
            f"{called(*spoken)} tie for an odd chip, and by their positions "
            f"{called(spoken[1])} would speak first"
        )
        remedy = f"{COUNT_ALIKE}. If they are right, tell the actions in their order"
        raise street.said.refused(cause, remedy)


def check_table_size(pair: list[Seat], players: int) -> None:
    positions = {seat.position for seat in pair}
    cause = f"{called(*pair)} tie for an odd chip, and either may sit first"
    if positions in EITHER_WAY:
        raise FieldError(cause, COUNT_ALIKE)
    if positions in AT_A_SHORT_TABLE and players < FULL_TABLE:
        remedy = f'{COUNT_ALIKE}. With {FULL_TABLE} players, a "Players:" line will do'
        raise FieldError(cause, remedy)


def may_be_the_small_blind(report: HandReport, players: Players, seat: Seat) -> bool:
    """Where no blind is posted, it may: unless the two share a street or a list."""
    small_blind, player = players.by_position.get("SB"), players.by_seat[seat.seat]
    if not small_blind or player.has_place() or players.level.big_blind:
        return False
    together = [set(first_turns(street, players)) for street in report.streets]
    together += [set(players.values(report, key)) for key in report.entries]
    return not any(seats >= {small_blind.seat, seat.seat} for seats in together)


def check_seating(
    report: HandReport, players: Players, case: Case, settled: Settlement
) -> None:
    street = next((street for street in report.streets if street.deeds), None)
    actions = case.told.actions
    for taker, other in rivals(case, settled):
        if taker.position == "BB" and may_be_the_small_blind(report, players, other):
            raise ask_for_positions([taker, other])
        if not (taker.position and other.position):
            continue
        speaking = set(speakers(actions)).difference(straddlers(actions))
        both_speak = {taker.seat, other.seat} <= speaking
        pair = [taker, other]
        if street and both_speak and (spoken := in_spoken_order(street, players, pair)):
            last = "BTN" if street.number else last_to_speak(actions, players)
            check_fits(street, spoken, last)
        else:
            check_table_size(pair, players.level.players)
