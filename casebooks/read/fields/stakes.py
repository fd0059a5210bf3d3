"""Stakes that a case gives as all-in or call, and the stacks after the hand."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...answer.hand_record import Amounts, Expected
from ...common import Record
from ...common.amounts import Amount, difference, grouped, plain, total
from ...common.errors import FieldError, Member, quoted
from .cell import Cell
from .choices import squashed
from .numbers import Ambiguous, amount, positive

ALL_IN, CALL = "all-in", "call"
WORDS = {"allin": ALL_IN, "call": CALL, "calls": CALL, "called": CALL}
IF_COVERING = "If this player had the others covered, write call instead"
ALL_IN_FOR = re.compile(
    r"(?i)\s*(?:(?:moves|moved|goes|went|is|was|calls|called)\s+)?"
    r"all[\s\-–]?in(?:\s*for)?[\s:(]*(\S.*?)\)?\s*"
)


class AllInFor(NamedTuple):
    amount: Amount

    def __str__(self) -> str:
        return f"all-in for {plain(self.amount)}"


def part_of(text: str, whole: str) -> str:
    """Some of a value's text, which is read as the same sheet's numbers are."""
    return Cell(text, whole.row, whole.delimiter) if isinstance(whole, Cell) else text


def sum_of_bets(text: str) -> Amount:
    """800 + 2,300, as a report gives them street by street."""
    try:
        return total([positive(part_of(bet, text)) for bet in text.split(" + ")])
    except Ambiguous as doubt:  # The unit could settle only a lone amount.
        raise FieldError(doubt.cause, doubt.remedy) from None


def stake(value: object) -> Amount | str | AllInFor:
    """An amount or a sum, one of the two words, or "all in for" and an amount."""
    if not isinstance(value, str) or len(value) > 99:
        return amount(value)
    if word := WORDS.get(squashed(value)):
        return word
    if all_in := ALL_IN_FOR.fullmatch(value):
        return AllInFor(sum_of_bets(part_of(all_in[1], value)))
    if re.match(r"\s*[^\W\d]{2}", value):
        remedy = 'write an amount, call, all-in, or a bet such as "all in for 35k"'
        raise FieldError(f"{quoted(value)} is not a number", remedy)
    return amount(sum_of_bets(value) if " + " in value else value)


def room(seat: Record) -> Amount:
    """The most that a seat with a stack can stake."""
    return difference(seat["stack"], seat.get("dead", 0))


def chips_left(seat: Record) -> Amount | None:
    """What a seat has behind once it has bet, if its stack is known."""
    if "stack" not in seat:
        return None
    return difference(room(seat), seat.get("contributed", 0))


def find_stack(seat: Record, all_in: AllInFor) -> None:
    """The stack that follows from "all in for"."""
    seat.setdefault("stack", amount(total([all_in.amount, seat.get("dead", 0)])))
    if room(seat) != all_in.amount:
        cause = "once any ante is paid from it, it does not leave the all-in's amount"
        remedy = f"correct one of them, or leave the stack out. {IF_COVERING}"
        raise FieldError(cause, remedy, "stack")
    seat["contributed"] = ALL_IN


def check_stack(seat: Record, pots_given: bool) -> None:
    given = seat.get("contributed", 0)
    if given == CALL and seat.get("folded"):
        cause = "a player who called the largest bet had nothing to fold to"
        remedy = "give what they had put in when they folded, or remove folded"
        raise FieldError(cause, remedy, "contributed")
    if "stack" not in seat:
        if given == ALL_IN:
            remedy = f'add it, or write the bet, as in "all in for 35k". {IF_COVERING}'
            raise FieldError("it is missing, and all-in needs it", remedy, "stack")
    elif pots_given:
        cause = "the pots are given outright, so the stack after the hand is unknown"
        raise FieldError(cause, "remove it, or give contributions", "stack")
    elif room(seat) < (0 if isinstance(given, str) else given):
        stack = grouped(seat["stack"])
        cause = f"with any ante or dead money it is above the stack of {stack}"
        raise FieldError(cause, "correct one of them, or write all-in", "contributed")


def work_out_stakes(seats: list[Record], pots_given: bool, least_call: Amount) -> None:
    """Put the amount in place of each all-in, and then of each call."""
    for position, seat in enumerate(seats):
        try:
            if isinstance(seat.get("contributed"), AllInFor):
                find_stack(seat, seat["contributed"])
            check_stack(seat, pots_given)
        except FieldError as error:
            raise error.within("seats", position) from None
        if seat.get("contributed") == ALL_IN:
            seat["contributed"] = room(seat)
    stakes = [seat.get("contributed", 0) for seat in seats]
    largest = max([least_call, *(one for one in stakes if one != CALL)])
    for position, seat in enumerate(seats):
        if stakes[position] == CALL:
            if not largest:
                nothing = FieldError("no bet to call", "give one", "contributed")
                raise nothing.within("seats", position)
            most = room(seat) if "stack" in seat else largest
            seat["contributed"] = min(largest, most)


def impossible_bets(case: Record) -> Iterator[FieldError]:
    """Each bet in a plain case that its player's stack shows to be impossible."""
    largest = max(seat.get("contributed", 0) for seat in case["seats"])
    for position, seat in enumerate(case["seats"]):
        left, row = chips_left(seat), Member("seats", position)
        if seat.get("folded"):
            if left == 0:
                cause = "a player who is all-in cannot fold"
                yield FieldError(cause, "correct one of them", "folded", row)
        elif left and seat.get("contributed", 0) < largest:
            cause = (
                f"it is less than the largest bet, and leaves {grouped(left)} behind"
            )
            remedy = "the player must be all-in, have folded, or have called"
            yield FieldError(cause, remedy, "contributed", row)


def stacks_after(seats: list[Record], expected: Expected) -> Amounts:
    """What each seat that gave a stack has, once it is paid its due."""
    after = {}
    for seat in sorted(seats, key=lambda seat: seat["seat"]):
        if (kept := chips_left(seat)) is not None:
            number = str(seat["seat"])
            back = expected["returned"].get(number, 0)
            after[number] = total([kept, back, expected["totals"].get(number, 0)])
    return after
