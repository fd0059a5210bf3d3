"""The order in which players speak, as far as their positions show it."""

from collections.abc import Iterable, Sequence

from ...poker.positions import NUMBERS
from ..case import Action
from .players import BLINDS, Player, Players

SPOKEN = ("fold", "check", "call", "raise")  # A straddle is no turn.


def speakers(actions: Iterable[Action]) -> list[int]:
    return [one.seat for one in actions if one.do in SPOKEN and not one.implied]


def straddlers(actions: Iterable[Action]) -> list[int]:
    return [one.seat for one in actions if one.do == "straddle"]


def last_to_speak(actions: Sequence[Action], players: Players) -> str:
    """The position that ends the first round before the flop; or "" if it is unknown.

    A straddler with no position may be on the button, so that the blinds speak first.
    """
    if not (straddling := straddlers(actions)):
        return "BB"
    if position := players.by_seat[straddling[-1]].position:
        return position
    seats = dict.fromkeys(speakers(one for one in actions if not one.street))
    in_blinds = [players.by_seat[seat].position in BLINDS for seat in seats]
    a_blind_follows = in_blinds != sorted(in_blinds, reverse=True)
    return "BB" if a_blind_follows or "BTN" in players.by_position else ""


def turn_of(position: str, last: str) -> int:
    """A key that sorts positions into a round that ends with the last."""
    return (NUMBERS[position] - NUMBERS[last] - 1) % len(NUMBERS)


def speaks_before(one: Player, other: Player, last: str) -> bool:
    """Whether their positions show it. A player without one is in no blind."""
    if not last or not other.position:
        return False
    if not one.position:
        is_usual = turn_of("BTN", last) < turn_of("SB", last)
        return is_usual and other.position in BLINDS
    return turn_of(one.position, last) < turn_of(other.position, last)
