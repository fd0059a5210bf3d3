"""An odd-chip case with its `expected`."""

from .. import Record
from ..amounts import Amount
from . import grounds, rules
from .fields import read_hand
from .hand import BySeat, Hand
from .words import reason
from .wrong_methods import wrong_totals


def by_seat(hand: Hand, paid: BySeat) -> dict[str, Amount]:
    """Amounts as the JSON has them: in seat order, and no seat with nothing."""
    return {str(seat): hand.amount(paid[seat]) for seat in sorted(paid) if paid[seat]}


def pot_record(hand: Hand, settlement: rules.Settlement, index: int) -> Record:
    pot = settlement.pots[index]
    its_splits = [split for split in settlement.splits if split.pot == index]
    return {
        "amount": hand.amount(pot.amount),
        "eligible": list(pot.eligible),
        "awards": by_seat(hand, rules.pay(its_splits, hand.unit)),
    }


def split_record(hand: Hand, split: rules.Split) -> Record:
    shares = rules.pay([split], hand.unit)
    return {
        "pot": split.pot,
        "half": split.half,
        "amount": hand.amount(split.amount),
        "shares": {str(seat): hand.amount(shares[seat]) for seat in sorted(shares)},
        "odd_to": list(split.odd_to),
    }


def answer_hand(raw: Record) -> Record:
    """The case in plain form, with `expected` computed afresh."""
    case, hand = read_hand(raw)
    right = rules.settle(hand)
    totals = rules.pay(right.splits, hand.unit)
    wrong = wrong_totals(hand, right, totals)
    case["expected"] = {
        "status": "settled",
        "assumptions": grounds.assumptions(hand, right),
        "returned": by_seat(hand, right.returned),
        "pots": [pot_record(hand, right, index) for index in range(len(right.pots))],
        "totals": by_seat(hand, totals),
        "splits": [split_record(hand, split) for split in right.splits],
        "rules": grounds.rules_cited(hand, right),
        "flags": list(wrong),
        "if_wrong": {flag: by_seat(hand, paid) for flag, paid in wrong.items()},
    }
    case["expected"]["reason"] = reason(case)
    return case
