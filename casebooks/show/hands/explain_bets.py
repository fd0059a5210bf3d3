"""The sentences on what goes into the pots: the blinds, the antes and the bets."""

from collections.abc import Iterator

from ...answer.hand_facts import (
    bet_of,
    gives_stack,
    hand_total,
    has_no_row,
    is_all_in,
    is_nobodys,
    level_of,
)
from ...answer.hand_record import SeatRecord
from ...common.citations import INPUTS
from ...common.grammar import listed, sentence
from ...poker.positions import Level
from .mentions import HandWords, place


def the_level(hand: HandWords, level: Level) -> Iterator[str]:
    """The blinds are 2,000 and 4,000. The big blind ante is 4,000."""
    given = {field: hand.money(INPUTS, field) for field in level.amounts()}
    if level.players == 2:
        posts = ", so the button posts the small blind" if level.small_blind else ""
        yield f"The hand is heads-up{posts}."
    elif level.players:
        yield f"There are {hand.given('players')} players."
    if level.small_blind:
        yield f"The blinds are {given['small_blind']} and {given['big_blind']}."
    elif level.big_blind:
        yield f"The big blind is {given['big_blind']}, and there is no small blind."
    if level.big_blind_ante:
        yield f"The big blind ante is {given['big_blind_ante']}."
    if level.ante:
        yield f"Each player antes {given['ante']}."
    if level.pot_before:
        yield f"The pot already holds {given['pot_before']}."


def bet(hand: HandWords, seat: SeatRecord) -> str:
    """All that a seat bet, as a report gives it."""
    return hand.of_seat(seat["seat"], "bet" if "bet" in seat else "contributed")


def ante_and_blind(hand: HandWords, level: Level, seat: SeatRecord) -> Iterator[str]:
    """What a seat posts first, and where it falls short."""
    if seat.get("contributed", 0) < level.ante:
        yield f"can pay only {hand.of_seat(seat['seat'], 'contributed')} of the ante"
    elif level.ante:
        yield "pays the ante"
    if blind := level.blind_of(seat.get("position")):
        which = "big" if seat["position"] == "BB" else "small"
        if bet_of(hand.case, seat) < blind:
            yield f"is short of the {which} blind"
        else:
            yield f"posts a blind of {hand.money(INPUTS, f'{which}_blind')}"


def dead_money(hand: HandWords, level: Level, seat: SeatRecord) -> Iterator[str]:
    """What a seat pays of the big blind ante, or posts towards no bet."""
    dead = hand.of_seat(seat["seat"], "dead") if seat.get("dead") else ""
    if not level.big_blind_ante_of(seat.get("position")):
        if dead:
            yield f"posts {dead} in dead money"
    elif seat.get("dead") == level.big_blind_ante:
        yield f"pays the big blind ante of {dead}"
    else:
        left = f"only {dead}" if dead else "nothing"
        yield f"has {left} left for the big blind ante"


def betting(hand: HandWords, level: Level, seat: SeatRecord) -> Iterator[str]:
    """How a seat's part in the betting ends."""
    amount, blind = bet_of(hand.case, seat), level.blind_of(seat.get("position"))
    if is_all_in(hand.case, seat):
        yield f"is all-in for {bet(hand, seat)}" if amount else "is all-in"
    elif amount > blind:
        yield f"puts in {bet(hand, seat)}{' (including the blind)' if blind else ''}"
    elif level.pot_before:
        yield "puts in nothing more"


def one_seat(hand: HandWords, level: Level, seat: SeatRecord) -> str:
    """What a seat does before the showdown; or "" if there is nothing to say."""
    number = seat["seat"]
    deeds = [
        *ante_and_blind(hand, level, seat),
        *dead_money(hand, level, seat),
        *betting(hand, level, seat),
    ]
    # "All-in for" tells a stack that was all bet.
    is_all_bet = seat.get("stack") == bet_of(hand.case, seat) != 0
    if gives_stack(seat) and not is_all_bet:
        stack = hand.of_seat(number, "stack")
        has = f"has {stack} behind" if level.pot_before else f"starts with {stack}"
        deeds.insert(0, has)
    if deeds and seat.get("folded"):
        deeds.append("folds")
    if has_no_row(hand.case, seat):
        return f"We take it that {hand.player(number)} {listed(deeds)}."
    if deeds:
        return sentence(f"{hand.seated(number)} {listed(deeds)}")
    if "name" in seat and not seat.get("folded"):
        return f"{hand.name(number)} is {place(seat)}."
    return ""


def in_all(hand: HandWords) -> Iterator[str]:
    if len(pots := hand.expected["pots"]) > 1:
        amount = hand.cell("hand_total", hand_total(hand.case))
        raked = " after the rake" if any(pot.get("rake") for pot in pots) else ""
        yield f"The pots hold {amount} in all{raked}, and each is split separately."


def outcome(hand: HandWords) -> Iterator[str]:
    """What comes back, and what stays in the pots."""
    pots = hand.expected["pots"]
    for seat in hand.expected["returned"] if pots else []:
        back, bettor = hand.money("returned", seat), hand.player(seat)
        yield (
            f"Nobody calls the last {back} of {bettor}'s bet, so {bettor} takes it "
            "back."
        )
    yield from in_all(hand)


def bets(hand: HandWords) -> list[str]:
    """A paragraph; or if the blinds and antes were worked out, a line for each seat."""
    level = level_of(hand.case)
    seats = [seat for seat in hand.seats.values() if not is_nobodys(hand.case, seat)]
    by_seat = list(filter(None, (one_seat(hand, level, seat) for seat in seats)))
    if level.ante and len(seats) < len(hand.seats):
        by_seat.append("We take it that everyone else pays the ante and folds.")
    opening, closing = " ".join(the_level(hand, level)), " ".join(outcome(hand))
    paragraphs = [" ".join([*by_seat, closing]).strip()]
    if opening:
        paragraphs = [opening, *(f"  {line}" for line in by_seat), closing]
    return list(filter(None, paragraphs))
