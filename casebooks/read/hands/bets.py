"""The step before settling: blinds and antes become `contributed` and `dead`.

A report gives a player's bets with the blind and without any ante. In a plain case,
`contributed` has the ordinary ante too, and the big blind ante is `dead`. Chips that
belong to no row go on seats that are added, and have folded.
"""

from ...common import Record
from ...common.amounts import Amount, difference, grouped, total
from ...common.errors import FieldError
from ..fields.numbers import amount
from ..fields.positions import NUMBERS, POSITIONS
from ..fields.stakes import AllInFor, chips_left, room, work_out_stakes
from .level import Level

SPARE_SEATS = range(51, 100)  # For added seats that have no position.


def big_blind_ante_paid(seat: Record, level: Level) -> Amount:
    """What the big blind has for the ante, once the blind is paid."""
    if "stack" in seat:
        left = max(difference(seat["stack"], level.big_blind), 0)
        return min(level.big_blind_ante, left)
    bet = seat.get("contributed")
    is_short = isinstance(bet, AllInFor) and bet.amount < level.big_blind
    return 0 if is_short else level.big_blind_ante


def as_far_as_it_goes(seat: Record, due: Amount) -> Amount:
    return max(min(due, room(seat)), 0) if "stack" in seat else due


def post(seat: Record, level: Level) -> None:
    """Add a seat's forced bets. `all-in` and `call` take in the ante by themselves."""
    if seat.get("position") == "BB" and (paid := big_blind_ante_paid(seat, level)):
        seat["dead"] = paid
    match seat.get("contributed"):
        case None:
            forced = total([level.ante, level.blind_of(seat)])
            seat["contributed"] = as_far_as_it_goes(seat, forced)
        case AllInFor(bet):
            seat["contributed"] = AllInFor(total([level.ante, bet]))
        case str():
            pass
        case bet:
            seat["contributed"] = total([as_far_as_it_goes(seat, level.ante), bet])


def without_a_row(rows: list[Record], level: Level) -> list[Record]:
    """A folded seat for each blind and ante that has no row, or for the pot so far."""
    taken = {seat["seat"] for seat in rows}
    spare = [number for number in SPARE_SEATS if number not in taken]
    if level.pot_before:
        return [{"seat": spare[0], "dead": level.pot_before, "folded": True}]
    added = [
        {"seat": NUMBERS[position], "position": position, "folded": True}
        for position in level.blinds()
        if NUMBERS[position] not in taken
    ]
    # Without an ante, only a walk with no small blind needs another seat.
    wanted = level.players if level.ante else 2
    others = max(wanted - len(rows) - len(added), 0)
    added += [{"seat": number, "folded": True} for number in spare[:others]]
    for seat in added:
        post(seat, level)
    return added


def bet_of(seat: Record, level: Level) -> Amount:
    """What a seat put in beyond its ante."""
    return max(difference(seat.get("contributed", 0), level.ante), 0)


def check_bet(seat: Record, level: Level, rows: list[Record]) -> None:
    """Refuse a bet that the blinds, or the other bets, rule out."""
    if chips_left(seat) == 0:
        return
    bet, blind = bet_of(seat, level), level.blind_of(seat)
    if bet < blind:
        cause = f"it is less than this player's blind of {grouped(blind)}"
        raise FieldError(cause, "count the blind in it, or write all-in")
    if seat.get("folded"):
        return
    is_outbet = any(bet < bet_of(other, level) for other in rows)
    if is_outbet and "contributed" not in seat["typed"]:
        cause = "it is empty, but this player is still in the hand"
        raise FieldError(cause, "write call, all-in or the bet, or mark them folded")
    with_chips = [one for one in rows if chips_left(one) and not one.get("folded")]
    if bet < level.big_blind and seat in with_chips and len(with_chips) > 1:
        cause = f"a call is at least the big blind of {grouped(level.big_blind)}"
        raise FieldError(cause, "write call, or correct the bet")


def check_could_fold(added: Record, rows: list[Record]) -> None:
    """Refuse to take a player to have folded who had more in than any live player."""
    live = [seat["contributed"] for seat in rows if not seat.get("folded")]
    if live and added.get("contributed", 0) > max(live):
        who = POSITIONS[added["position"]].player if "position" in added else "a player"
        cause = f"{who} has no row, but had no bet to fold to"
        raise FieldError(cause, "give a row to everyone who saw the showdown", "seats")


def post_forced_bets(case: Record, level: Level) -> None:
    """Work out what each seat of a plain case put in, and add the seats with no row."""
    rows = case["seats"]
    for seat in rows:
        post(seat, level)
    least_call = total([level.ante, level.big_blind])
    work_out_stakes(rows, pots_given=False, least_call=least_call)
    for index, seat in enumerate(rows):
        try:
            check_bet(seat, level, rows)
        except FieldError as error:
            raise error.at("contributed").within("seats", index) from None
        if level.ante:
            seat["bet"] = bet_of(seat, level)
    added = without_a_row(rows, level)
    for seat in added:
        check_could_fold(seat, rows)
    case["seats"] = rows + added
    for seat in case["seats"]:
        amount(seat.get("contributed", 0))  # A sum may have passed the limit on digits.
