"""What a settlement rests on: the rule book's clauses, and our named assumptions."""

from collections.abc import Iterator

from .hand import Hand
from .rules import ACE_HIGH, Settlement, Split, card_field, order, pay

ASSUMPTIONS = {
    "ace-high": "The ace of a five-high straight counts as the highest card for a stud "
    "high hand's odd chip. The books say only highest card by suit.",
    "ace-low": "An ace is the lowest card in razz and in a low half, "
    "as it is in those hands.",
    "dead-to-main": "Dead money joins the main pot. "
    "That is common practice; we found no rule text.",
    "draw-like-board": "A draw game's odd chip goes as a board game's does. The TDA "
    "names only board games; the WSOP and Robert's Rules treat all button games alike.",
    "first-board": "Chips left over among the boards go one each, from the first board "
    "on. WSOP Live 2026 Rule 217 gives one odd chip to the main board.",
    "halves-first": "The pot is halved and then each half is split, "
    "as the clauses are written.",
    "one-each": "Several odd chips go one each, in the rule book's order. "
    "Only Robert's Rules says so.",
    "one-per-split": "Robert's limit of one odd chip for a player holds for each "
    "split, not for the whole hand, since it also splits every pot by itself.",
}


def left_among_boards(hand: Hand, settlement: Settlement) -> int:
    """The most units that any pot leaves over when it is divided among the boards."""
    left = [pot.amount // hand.unit % len(pot.boards) for pot in settlement.contests]
    return max(left, default=0)


def rules_cited(hand: Hand, settlement: Settlement) -> list[str]:
    """The clauses that decide something in this hand."""
    topics = {"unit"}
    if len(settlement.pots) > 1:
        topics.add("side_pots")
    if "boards" in hand.rules.clauses and left_among_boards(hand, settlement):
        topics.add("boards")
    for split in settlement.splits:
        if split.half != "whole":
            topics.add("high_low")
        elif len(split.winners) > 1 and settlement.winners(split).low:
            topics.add("identical")
        if split.odd_to:
            topics.add("stud" if hand.game.stud else "button")
    return sorted({hand.rules.clauses[topic] for topic in topics})


def top_card_with_low_wheel(piles: dict[str, list[str]], field: str) -> int:
    """A seat's highest card in a field, if the ace of a five-high straight is low."""
    played = piles.get("cards", piles[field])
    ranks = {card[0] for card in played}
    held = {ACE_HIGH[card] for card in piles[field]}
    if ranks >= set("A2345") and "6" not in ranks:
        held.remove(max(ACE_HIGH[card] for card in played))
    return max(held)


def ace_decides(hand: Hand, split: Split) -> bool:
    """Whether an ace counted the other way, high or low, would move an odd unit."""
    if hand.game.is_low(split.half):
        otherwise = order(hand, split.winners, split.half, ace_low=False)
    else:
        field = card_field(hand.rules, split.half)
        otherwise = sorted(
            split.winners,
            key=lambda seat: -top_card_with_low_wheel(hand.cards[seat], field),
        )
    return set(otherwise[: len(split.odd_to)]) != set(split.odd_to)


def halving_parts_equals(hand: Hand, settlement: Settlement, half: Split) -> bool:
    """Whether two seats that share both halves end two or more units apart."""
    winners = settlement.winners(half)
    both = [s for s in settlement.splits if (s.pot, s.board) == (half.pot, half.board)]
    awards = pay(both, hand.unit)
    both_ways = [awards[seat] for seat in winners.high if seat in winners.low]
    return bool(both_ways) and max(both_ways) - min(both_ways) >= 2 * hand.unit


def split_assumptions(
    hand: Hand, settlement: Settlement, split: Split
) -> Iterator[str]:
    """The named assumptions that one split needs."""
    if split.half == "low" and halving_parts_equals(hand, settlement, split):
        yield "halves-first"
    if not split.odd_to:
        return
    if len(split.odd_to) > 1 and "several" not in hand.rules.clauses:
        yield "one-each"
    if hand.game.stud:
        if ace_decides(hand, split):
            yield "ace-low" if hand.game.is_low(split.half) else "ace-high"
    elif not hand.game.has_board and hand.rules.button_games == "board":
        yield "draw-like-board"


def assumptions(hand: Hand, settlement: Settlement) -> list[str]:
    """The named assumptions that this answer needs."""
    names: set[str] = set()
    for split in settlement.splits:
        names.update(split_assumptions(hand, settlement, split))
    if hand.dead and len(settlement.pots) > 1:
        names.add("dead-to-main")
    placed_by_the_book = 1 if "boards" in hand.rules.clauses else 0
    if left_among_boards(hand, settlement) > placed_by_the_book:
        names.add("first-board")
    takers = [seat for split in settlement.splits for seat in split.odd_to]
    if "several" in hand.rules.clauses and len(set(takers)) < len(takers):
        names.add("one-per-split")
    return sorted(names)
