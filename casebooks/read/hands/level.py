"""A hand's blinds, antes and pot so far, provided that they leave nothing to guess."""

from typing import NamedTuple

from ...common import Record
from ...common.amounts import Amount
from ...common.errors import FieldError, Member
from ...poker.hand import gives_pots
from ..fields.positions import by_position

AMOUNTS = ["small_blind", "big_blind", "big_blind_ante", "ante", "pot_before"]
PERHAPS_HEADS_UP = [{"BTN", "BB"}, {"SB", "BB"}, {"BTN"}]  # The positions with a row.


class Level(NamedTuple):
    small_blind: Amount = 0
    big_blind: Amount = 0
    big_blind_ante: Amount = 0
    ante: Amount = 0
    pot_before: Amount = 0
    players: int = 0

    def blinds(self) -> dict[str, Amount]:
        """The blinds that are posted, by position."""
        small = "BTN" if self.players == 2 else "SB"
        blinds = {small: self.small_blind, "BB": self.big_blind}
        return {position: blind for position, blind in blinds.items() if blind}

    def blind_of(self, seat: Record) -> Amount:
        return self.blinds().get(seat.get("position", ""), 0)


def level_of(case: Record) -> Level:
    return Level(**{field: case[field] for field in Level._fields if field in case})


def check_counted_once(case: Record, level: Level) -> None:
    """Refuse fields that would put the same chips in twice."""
    given = [field for field in AMOUNTS if case.get(field)]
    if given and gives_pots(case):
        cause = "a pot that is given outright holds these chips already"
        raise FieldError(cause, "remove this, or give the bets in its place", given[0])
    if level.pot_before and len(given) > 1:
        cause = "pot_before holds the blinds and antes already"
        remedy = "remove this, and count each stack and bet from that moment"
        raise FieldError(cause, remedy, given[0])
    if level.big_blind_ante and level.ante:
        cause = "with big_blind_ante, the ante would be paid twice"
        remedy = "keep only this if each player paid, and otherwise remove it"
        raise FieldError(cause, remedy, "ante")


def check_dead_money(case: Record, level: Level) -> None:
    """Refuse dead money that the big blind ante, or the pot so far, holds already."""
    for index, seat in enumerate(case["seats"]):
        pays_ante = level.big_blind_ante and seat.get("position") == "BB"
        if seat.get("dead") and (level.pot_before or pays_ante):
            holder = "big_blind_ante" if pays_ante else "pot_before"
            cause = f"with {holder}, these chips would be counted twice"
            raise FieldError(cause, "remove this", "dead", Member("seats", index))


def check_blinds(case: Record, level: Level) -> None:
    if not level.big_blind:
        if level.small_blind or level.big_blind_ante:
            cause = "it is missing or 0, and a small blind or big blind ante needs it"
            raise FieldError(cause, "add it", "big_blind")
        return
    if "small_blind" not in case:
        cause = "it is missing, and is never guessed"
        raise FieldError(cause, "add it, or 0 if nobody posted one", "small_blind")
    if level.small_blind > level.big_blind:
        raise FieldError("it is above the big blind", "swap them", "small_blind")
    if not by_position(case):
        cause = "seat numbers do not show who posted the blinds"
        remedy = "give each player's position, such as SB, BB or CO"
        raise FieldError(cause, remedy, "seat", Member("seats", 0))
    if level.ante >= level.big_blind:
        cause = "an ante as large as the big blind is how reports give a big blind ante"
        remedy = (
            "if the big blind paid it for the table, move it to `big_blind_ante`; in a "
            "bomb pot, where each player pays it and nobody posts, leave the blinds out"
        )
        raise FieldError(cause, remedy, "ante")


def check_players(case: Record, level: Level) -> None:
    positions = {seat["position"] for seat in case["seats"] if "position" in seat}
    least = len(case["seats"]) + len(level.blinds().keys() - positions)
    remedy = "give the number of players who were dealt in"
    if level.players:
        if level.players < least:
            cause = f"the rows and the blinds make {least} players"
            raise FieldError(cause, remedy, "players")
        if level.players == 2 and positions - {"BTN", "BB"}:
            cause = "heads-up, there are only the button and the big blind"
            raise FieldError(cause, "correct this, or the positions", "players")
    elif level.ante:
        cause = "it is missing, and without it we cannot count every player's ante"
        raise FieldError(cause, remedy, "players")
    elif level.big_blind and positions in PERHAPS_HEADS_UP:
        cause = (
            "it is missing, and the hand may be heads-up, where the button posts "
            "the small blind and an odd chip goes the other way"
        )
        raise FieldError(cause, remedy, "players")


def checked_level(case: Record) -> Level:
    level = level_of(case)
    check_counted_once(case, level)
    check_dead_money(case, level)
    check_blinds(case, level)
    check_players(case, level)
    return level
