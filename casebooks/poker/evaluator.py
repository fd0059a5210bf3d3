"""Which poker hand is better. A card is its rank and suit, such as "Ah" or "Td"."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

Five = tuple[str, ...]

ACE_HIGH = dict(zip("23456789TJQKA", range(2, 15), strict=True))
ACE_LOW = ACE_HIGH | {"A": 1}
WHEEL = [14, 5, 4, 3, 2]  # The lowest straight, in which the ace counts as 1.
KINDS = [  # From the worst high hand to the best.
    "high card",
    "one pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
]
KIND_BY_GROUPS = {
    (1, 1, 1, 1, 1): "high card",
    (2, 1, 1, 1): "one pair",
    (2, 2, 1): "two pair",
    (3, 1, 1): "three of a kind",
    (3, 2): "full house",
    (4, 1): "four of a kind",
}


def card_values(ranks: str) -> dict[str, int]:
    """Each card's value: by rank, then by suit from clubs up to spades."""
    deck = [rank + suit for rank, suit in product(ranks, "cdhs")]
    return {card: value for value, card in enumerate(deck)}


BY_SUIT_ACE_HIGH = card_values("23456789TJQKA")
BY_SUIT_ACE_LOW = card_values("A23456789TJQK")


class Strength(NamedTuple):
    """The greater one wins a high pot, and the lesser one wins a low pot."""

    kind: int  # Its place in KINDS.
    ranks: list[int]  # In the order in which they break a tie: K K 9 9 A is 13, 9, 14.


def by_count(ranks: Iterable[int]) -> tuple[str, list[int]]:
    """What the equal ranks make, and the ranks with the largest group first."""
    count = Counter(ranks)
    in_order = sorted(count, key=lambda rank: (count[rank], rank), reverse=True)
    return KIND_BY_GROUPS[tuple(count[rank] for rank in in_order)], in_order


@cache
def high_by_ranks(letters: str, one_suit: bool) -> Strength:
    kind, ranks = by_count(ACE_HIGH[letter] for letter in letters)
    if ranks == WHEEL:
        ranks = [5, 4, 3, 2, 1]
    in_a_row = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    if in_a_row and one_suit:
        kind = "straight flush"
    elif one_suit:
        kind = "flush"
    elif in_a_row:
        kind = "straight"
    return Strength(KINDS.index(kind), ranks)


@cache
def low_by_ranks(letters: str) -> Strength:
    kind, ranks = by_count(ACE_LOW[letter] for letter in letters)
    return Strength(KINDS.index(kind), ranks)


def high(five: Five) -> Strength:
    """The strength of five cards as a high hand."""
    text = "".join(five)
    letters, suits = text[0::2], text[1::2]
    return high_by_ranks(letters, suits == suits[0] * 5)


@cache
def unsuited(letters: str) -> Strength:
    return high_by_ranks(letters, one_suit=False)


def best_high(hands: list[Five], cards: list[str]) -> Five:
    """The best of the hands that some cards make. Where no flush can, ranks suffice."""
    if max(map("".join(cards).count, "shdc")) >= 5:
        return max(hands, key=high)
    strengths = [unsuited("".join(five)[0::2]) for five in hands]
    return hands[strengths.index(max(strengths))]


def low(five: Five) -> Strength:
    """Their strength as a low: the ace is 1, and straights and flushes do not count."""
    return low_by_ranks("".join(five)[0::2])


def is_eight_or_better(five: Five) -> bool:
    """Whether they may win a low half: five different ranks, and none above eight."""
    strength = low(five)
    return KINDS[strength.kind] == "high card" and strength.ranks[0] <= 8


def best_first(cards: list[str]) -> list[str]:
    """By rank, then by suit. So of equal hands, that in higher suits comes first."""
    return sorted(cards, key=lambda card: BY_SUIT_ACE_HIGH[card], reverse=True)


def any_five(held: list[str], board: list[str]) -> Iterator[Five]:
    """The hands that a player can make in Hold'em and stud."""
    return combinations(best_first(held + board), 5)


def two_and_three(held: list[str], board: list[str]) -> Iterator[Five]:
    """The hands that a player can make in Omaha: two held cards, three of the board."""
    twos, threes = combinations(best_first(held), 2), combinations(best_first(board), 3)
    return (two + three for two, three in product(twos, threes))
