"""An odd-chip case with its `expected`."""

from ..common import Record
from ..common.amounts import difference
from ..poker import pots as rules
from ..poker import rules_used
from ..poker.hand import BySeat, Hand
from ..poker.wrong_methods import wrong_totals
from ..read.fields.stakes import stacks_after
from ..read.hands.reader import read_hand
from ..show.hands.explain_case import summary
from .hand_record import Amounts, Audit, Expected, PotRecord, SplitRecord


def by_seat(hand: Hand, paid: BySeat) -> Amounts:
    """Amounts as the JSON has them: in seat order, and no seat with nothing."""
    return {str(seat): hand.amount(paid[seat]) for seat in sorted(paid) if paid[seat]}


def pot_record(hand: Hand, settlement: rules.Settlement, index: int) -> PotRecord:
    pot = settlement.pots[index]
    its_splits = [split for split in settlement.splits if split.pot == index]
    record: PotRecord = {
        "amount": hand.amount(pot.amount),
        "eligible": list(pot.eligible),
        "awards": by_seat(hand, rules.pay(its_splits, hand.unit)),
    }
    if hand.rake:
        record["rake"] = hand.amount(hand.rake[index])
    return record


def split_record(
    hand: Hand, settlement: rules.Settlement, split: rules.Split
) -> SplitRecord:
    shares = rules.pay([split], hand.unit)
    record: SplitRecord = {
        "pot": split.pot,
        "half": split.half,
        "amount": hand.amount(split.amount),
        "shares": {str(seat): hand.amount(shares[seat]) for seat in sorted(shares)},
        "odd_to": list(split.odd_to),
    }
    if len(settlement.contests[split.pot].boards) > 1:
        record["board"] = split.board + 1
    return record


def audit(case: Record, expected: Expected) -> Audit:
    """What was received, held against what was due and against each wrong method."""
    due, if_wrong = expected["totals"], expected["if_wrong"]
    seats = sorted(case["seats"], key=lambda seat: seat["seat"])
    received = {str(seat["seat"]): seat.get("received", 0) for seat in seats}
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


def answer_hand(raw: Record) -> Record:
    """The case in plain form, with `expected` computed afresh."""
    case, hand = read_hand(raw)
    right = rules.settle(hand)
    totals = rules.pay(right.splits, hand.unit)
    wrong = wrong_totals(hand, right, totals)
    expected: Expected = {
        "status": "settled",
        "assumptions": rules_used.assumptions(case, hand, right),
        "returned": by_seat(hand, right.returned),
        "pots": [pot_record(hand, right, index) for index in range(len(right.pots))],
        "totals": by_seat(hand, totals),
        "splits": [split_record(hand, right, split) for split in right.splits],
    }
    case["expected"] = expected
    topics = rules_used.topics(case) & hand.rules.clauses.keys()
    expected["rules"] = sorted({hand.rules.clauses[topic] for topic in topics})
    expected["flags"] = list(wrong)
    expected["if_wrong"] = {flag: by_seat(hand, paid) for flag, paid in wrong.items()}
    expected["reason"] = summary(case)
    if any("received" in seat for seat in case["seats"]):
        expected["audit"] = audit(case, expected)
    if stacks := stacks_after(case["seats"], expected):
        expected["stacks"] = stacks
    return case
