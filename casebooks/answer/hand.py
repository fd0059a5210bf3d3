"""A hand's record in the JSON: its inputs, and its `expected`."""

from collections.abc import Callable
from typing import Any, cast

from ..common.amounts import Amount, difference, total
from ..poker.assumptions import assumptions
from ..poker.hand import Hand
from ..poker.ledger import STREETS, BySeat
from ..poker.pots import Settlement, Split, pay
from ..poker.wrong_methods import wrong_totals
from ..read.case import Action, Case, Reported, Seat, Told, TypedChips
from ..read.hands.check_pots import checked_settlement
from . import written
from .hand_facts import all_ins, topics
from .hand_record import (
    Amounts,
    Audit,
    Expected,
    HandRecord,
    PotRecord,
    SeatRecord,
    SplitRecord,
    ToldRecord,
)


def by_seat(hand: Hand, paid: BySeat) -> Amounts:
    """Amounts as the JSON has them: in seat order, and no seat with nothing."""
    return {str(seat): hand.amount(paid[seat]) for seat in sorted(paid) if paid[seat]}


def pot_record(hand: Hand, settlement: Settlement, index: int) -> PotRecord:
    pot = settlement.pots[index]
    its_splits = [split for split in settlement.splits if split.pot == index]
    record: PotRecord = {
        "amount": hand.amount(pot.amount),
        "eligible": list(pot.eligible),
        "awards": by_seat(hand, pay(its_splits, hand.unit)),
    }
    if hand.rake:
        record["rake"] = hand.amount(hand.rake[index])
    return record


def split_record(hand: Hand, settlement: Settlement, split: Split) -> SplitRecord:
    less, more = hand.amount(split.share), hand.amount(split.share + hand.unit)
    record: SplitRecord = {
        "pot": split.pot,
        "half": split.half,
        "amount": hand.amount(split.amount),
        "shares": {
            str(seat): more if seat in split.odd_to else less
            for seat in sorted(split.winners)
        },
        "odd_to": list(split.odd_to),
    }
    if len(settlement.contests[split.pot].boards) > 1:
        record["board"] = split.board + 1
    return record


def seat_record(seat: Seat) -> SeatRecord:
    fields = seat._asdict()
    fields.update([*seat.ranks.items(), *seat.stud_cards.items()])
    if seat.typed:
        fields["typed"] = written(seat.typed._asdict(), TypedChips._fields)
    return cast(SeatRecord, written(fields, SeatRecord.__annotations__))


def as_record(fields: Action | Reported) -> Any:
    pairs = zip(fields._fields, fields, strict=True)
    return {key: value for key, value in pairs if value is not None}


def told_record(told: Told) -> ToldRecord:
    """Without what is empty. 0 is a street."""
    fields = told._replace(reported=list(map(as_record, told.reported)))._asdict()
    given = {key: value or None for key, value in fields.items()}
    given["last_street"] = told.last_street
    return cast(ToldRecord, written(given, ToldRecord.__annotations__))


def inputs_of(case: Case) -> HandRecord:
    hand = case.hand
    record: HandRecord = written(case.setting._asdict(), HandRecord.__annotations__)
    if hand.given_pots:
        record["pots"] = [
            {"amount": hand.amount(pot.amount), "eligible": list(pot.eligible)}
            for pot in hand.given_pots
        ]
    record["seats"] = list(map(seat_record, case.seats))
    if case.told.is_told:
        record["actions"] = list(map(as_record, case.told.actions))
        record["told"] = told_record(case.told)
    return record


def audit(seats: list[Seat], expected: Expected) -> Audit:
    """What was received, held against what was due and against each wrong method."""
    due, if_wrong = expected["totals"], expected["if_wrong"]
    received = {str(seat.seat): seat.received or 0 for seat in seats}
    off_by = {
        seat: difference(amount, due.get(seat, 0))
        for seat, amount in received.items()
        if amount != due.get(seat, 0)
    }
    paid = {seat: amount for seat, amount in received.items() if amount}
    return {
        "agrees": not off_by,
        "off_by": off_by,
        "explained_by": [flag for flag in if_wrong if if_wrong[flag] == paid],
    }


def stacks_after(seats: list[Seat], expected: Expected) -> Amounts:
    """What each seat that gave a stack has, once it is paid its due."""
    after = {}
    for seat in seats:
        if (kept := seat.behind()) is not None:
            number = str(seat.seat)
            back = expected["returned"].get(number, 0)
            after[number] = total([kept, back, expected["totals"].get(number, 0)])
    return after


def bets_of(record: HandRecord) -> dict[str, dict[str, list[Amount]]]:
    """A seat's total on the street after each straddle, bet, raise and all-in call."""
    last_chips = all_ins(record)
    bets: dict[str, dict[str, list[Amount]]] = {}
    for index, action in enumerate(record["actions"]):
        do = action["do"]
        if do in ("straddle", "raise") or (do == "call" and index in last_chips):
            on_street = bets.setdefault(STREETS[action["street"]], {})
            on_street.setdefault(str(action["seat"]), []).append(action["street_total"])
    return bets


def hand_record(case: Case, in_words: Callable[[HandRecord], str]) -> HandRecord:
    """`in_words` gives the record's one sentence, from the rest of it."""
    hand, record = case.hand, inputs_of(case)
    right = checked_settlement(hand)
    totals = pay(right.splits, hand.unit)
    wrong = wrong_totals(hand, right, totals)
    expected: Expected = {
        "status": "settled",
        "assumptions": assumptions(hand, right),
        "returned": by_seat(hand, hand.stakes.uncalled()),
        "pots": [pot_record(hand, right, index) for index in range(len(right.pots))],
        "totals": by_seat(hand, totals),
        "splits": [split_record(hand, right, split) for split in right.splits],
    }
    record["expected"] = expected
    clauses = hand.rules.clauses
    expected["rules"] = sorted(
        {clauses[one] for one in topics(record) & clauses.keys()}
    )
    expected["flags"] = list(wrong)
    expected["if_wrong"] = {flag: by_seat(hand, paid) for flag, paid in wrong.items()}
    expected["reason"] = in_words(record)
    seats = sorted(case.seats)
    if any(seat.received is not None for seat in seats):
        expected["audit"] = audit(seats, expected)
    if stacks := stacks_after(seats, expected):
        expected["stacks"] = stacks
    if case.told.pot_at:
        expected["pot_at"] = dict(case.told.pot_at)
    if case.told.actions and (bets := bets_of(record)):
        expected["bets"] = bets
    return record
