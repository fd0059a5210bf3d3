"""Which of the rule book's clauses, and which of our assumptions, a hand needs."""

from collections.abc import Iterator

from ..answer.hand_record import SplitRecord
from ..common import Record
from ..common.amounts import in_units
from .hand import GAMES, RANK_FIELDS, Hand
from .pots import ACE_HIGH, Settlement, Split, card_field, order, pay


def left_among_boards(hand: Hand, settlement: Settlement) -> int:
    """The most units that any pot leaves over when it is divided among the boards."""
    left = [pot.amount // hand.unit % len(pot.boards) for pot in settlement.contests]
    return max(left, default=0)


def has_low(case: Record, split: SplitRecord) -> bool:
    """Whether a player who can win a split's pot has a low on its board."""
    _, field = RANK_FIELDS[split.get("board", 1) - 1]
    eligible = case["expected"]["pots"][split["pot"]]["eligible"]
    return any(field in seat and seat["seat"] in eligible for seat in case["seats"])


def ties_both_ways(case: Record, split: SplitRecord) -> bool:
    is_tied = split["half"] == "whole" and len(split["shares"]) > 1
    return is_tied and has_low(case, split)


def is_uneven_among_boards(case: Record, split: SplitRecord) -> bool:
    """Whether a split's pot leaves units over when it is divided among the boards."""
    if "board" not in split:
        return False
    amount = case["expected"]["pots"][split["pot"]]["amount"]
    return bool(in_units(amount, case["unit"]) % case["boards"])


def topics(case: Record) -> set[str]:
    """The topics that decide something in an answered hand."""
    found = {"unit", "side_pots"} if len(case["expected"]["pots"]) > 1 else {"unit"}
    for split in case["expected"]["splits"]:
        if is_uneven_among_boards(case, split):
            found.add("boards")
        if split["half"] != "whole":
            found.add("high_low")
        if ties_both_ways(case, split):
            found.add("identical")
        if split["odd_to"]:
            found.add("stud" if GAMES[case["game"]].stud else "button")
    return found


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


def is_short_of_big_blind_ante(case: Record) -> bool:
    """Whether the big blind cannot pay both the blind and the big blind ante."""
    if not case.get("big_blind_ante"):
        return False
    big_blind = next(seat for seat in case["seats"] if seat.get("position") == "BB")
    return bool(big_blind.get("dead", 0) < case["big_blind_ante"])


def assumptions(case: Record, hand: Hand, settlement: Settlement) -> list[str]:
    """The named assumptions that this answer needs."""
    names: set[str] = set()
    for split in settlement.splits:
        names.update(split_assumptions(hand, settlement, split))
    if is_short_of_big_blind_ante(case):
        names.add("blind-first")
    if hand.dead and len(settlement.pots) > 1 and not case.get("pot_before"):
        names.add("dead-to-main")
    placed_by_the_book = 1 if "boards" in hand.rules.clauses else 0
    if left_among_boards(hand, settlement) > placed_by_the_book:
        names.add("first-board")
    takers = [seat for split in settlement.splits for seat in split.odd_to]
    if "several" in hand.rules.clauses and len(set(takers)) < len(takers):
        names.add("one-per-split")
    return sorted(names)
