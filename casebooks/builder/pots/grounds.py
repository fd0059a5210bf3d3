"""What a settlement rests on: the rule book's clauses, and our named assumptions."""

from .hand import Hand
from .rules import Settlement, Split, order, pay

ASSUMPTIONS = {
    "ace-low": "An ace is the lowest card in razz and in a low half, "
    "as it is in those hands.",
    "dead-to-main": "Dead money joins the main pot. "
    "That is common practice; we found no rule text.",
    "halves-first": "The pot is halved and then each half is split, "
    "as the clauses are written.",
    "one-each": "Several odd units go one each, in the profile's order. "
    "Only Robert's Rules says so.",
}


def rules_cited(hand: Hand, settlement: Settlement) -> list[str]:
    """The clauses that decide something in this hand."""
    topics = {"unit"}
    if len(settlement.pots) > 1:
        topics.add("side_pots")
    for split in settlement.splits:
        if split.half != "whole":
            topics.add("high_low")
        elif len(split.winners) > 1 and settlement.contests[split.pot].low:
            topics.add("identical")
        if split.odd_to:
            topics.add("stud" if hand.game.stud else "button")
    return sorted({hand.rules.clauses[topic] for topic in topics})


def ace_decides(hand: Hand, split: Split) -> bool:
    """Whether an ace counted high would move an odd unit."""
    otherwise = order(hand, split.winners, split.half, ace_low=False)
    return set(otherwise[: len(split.odd_to)]) != set(split.odd_to)


def halving_parts_equals(hand: Hand, settlement: Settlement, pot: int) -> bool:
    """Whether two seats that share both halves end two or more units apart."""
    contest = settlement.contests[pot]
    awards = pay([split for split in settlement.splits if split.pot == pot], hand.unit)
    both_ways = [awards[seat] for seat in contest.high if seat in contest.low]
    return bool(both_ways) and max(both_ways) - min(both_ways) >= 2 * hand.unit


def assumptions(hand: Hand, settlement: Settlement) -> list[str]:
    """The named assumptions that this answer needs."""
    names = set()
    if hand.dead and len(settlement.pots) > 1:
        names.add("dead-to-main")
    for split in settlement.splits:
        if len(split.odd_to) > 1 and "several" not in hand.rules.clauses:
            names.add("one-each")
        if split.odd_to and hand.game.stud and ace_decides(hand, split):
            names.add("ace-low")
        if split.half == "low" and halving_parts_equals(hand, settlement, split.pot):
            names.add("halves-first")
    return sorted(names)
