"""A hand's amounts in grains, provided that each is a whole number of units."""

from collections.abc import Sequence
from functools import cache

from ...common.amounts import Amount, plain
from ...common.errors import FieldError, for_each
from ...poker.hand import Pot
from ...poker.ledger import Stakes
from ...poker.positions import Level
from ..case import Seat
from ..fields.stakes import AllInFor
from .parsed import GivenPot, ParsedHand


@cache
def decimals_of(unit: Amount) -> int:
    """A unit with decimals has at least cents."""
    return 0 if isinstance(unit, int) else max(2, len(plain(unit).partition(".")[2]))


class Grains:
    def __init__(self, unit: Amount, least_decimals: int = 0) -> None:
        self.as_typed = unit
        self.decimals = max(decimals_of(unit), least_decimals)
        top, bottom = unit.as_integer_ratio()
        self.unit: int = top * 10**self.decimals // bottom

    def of(self, value: Amount, field: str) -> int:
        top, bottom = value.as_integer_ratio()
        count, rest = divmod(top * 10**self.decimals, bottom)
        if rest or count % self.unit:
            unit = plain(self.as_typed)
            cause = f"{plain(value)} is not a multiple of the unit, {unit}"
            raise FieldError(cause, "correct one of them", field)
        return int(count)

    def stakes(self, seats: Sequence[Seat]) -> Stakes:
        contributed, dead = {}, {}

        def count(seat: Seat) -> None:
            contributed[seat.seat] = self.of(seat.contributed or 0, "contributed")
            if seat.dead:
                dead[seat.seat] = self.of(seat.dead, "dead")

        for_each(seats, "seats", count)
        return Stakes.of(
            contributed, dead, [one.seat for one in seats if not one.folded]
        )

    def rake(self, hand: ParsedHand) -> list[int]:
        """A rake of nothing is no rake, however many pots there are."""
        rake = hand.setting.rake or []
        taken = [
            self.of(one, "rake") for one in (rake if isinstance(rake, list) else [rake])
        ]
        if any(taken) and hand.gives_pots():
            cause = "pots that are given outright are after rake already"
            raise FieldError(cause, "remove this, or give contributions", "rake")
        return taken if any(taken) else []

    def pot(self, pot: GivenPot, live: list[int]) -> Pot:
        for number in pot.eligible:
            if number not in live or pot.eligible.count(number) > 1:
                cause = f"seat {number} is folded, absent or listed twice"
                raise FieldError(cause, "list live seats once", "eligible")
        return Pot(self.of(pot.amount, "amount"), pot.eligible)

    def pots(self, hand: ParsedHand, live: list[int]) -> list[Pot]:
        """Those that are given outright. Every live seat can win a lone `pot`."""
        if not hand.pot:
            return for_each(hand.pots, "pots", lambda pot: self.pot(pot, live))
        if hand.pots:
            raise FieldError("the case has pots too", "keep one of them", "pot")
        return [Pot(self.of(hand.pot, "pot"), live)]

    def check_report(self, hand: ParsedHand, level: Level) -> None:
        """Refuse amounts while they are still as they were typed, and not summed."""

        def check(row: Seat) -> None:
            stake = hand.stake_of(row)
            bet = stake.amount if isinstance(stake, AllInFor) else row.contributed
            self.of(bet or 0, "contributed")

        for field, value in level.amounts().items():
            self.of(value, field)
        for_each(hand.rows, "seats", check)
