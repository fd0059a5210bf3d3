"""Cards that often tie. No board allows a flush, so equal ranks make equal hands."""

from random import Random
from typing import NamedTuple

SUITS = "shdc"
NO_STRAIGHT = "AKQJ9876432"  # Every straight has a five or a ten.
LOW_RANKS = "A2345678"
HIGH_RANKS = "KQJT9"


class Dealt(NamedTuple):
    holes: list[list[str]]
    board: list[str]


class Deck:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.suits_left = {rank: list(SUITS) for rank in LOW_RANKS + HIGH_RANKS}

    def take(self, rank: str, suit: str = "") -> str:
        suit = suit or self.rng.choice(self.suits_left[rank])
        self.suits_left[rank].remove(suit)
        return rank + suit

    def board(self, ranks: list[str]) -> list[str]:
        """Five cards, with at most two of any suit."""
        suits = self.rng.sample(SUITS * 2, len(ranks))
        return list(map(self.take, self.rng.sample(ranks, len(ranks)), suits))

    def one_of(self, pairs: list[str]) -> list[str]:
        """Two cards with the ranks of one of these pairs; or, if none is left, any."""
        left = [pair for pair in pairs if all(self.suits_left[rank] for rank in pair)]
        if left:
            return list(map(self.take, self.rng.choice(left)))
        ranks = [rank for rank, suits in self.suits_left.items() if suits]
        return list(map(self.take, self.rng.sample(ranks, 2)))


def holdem(rng: Random, seats: int) -> Dealt:
    """The higher hole card decides, so that no engine's evaluator is on trial."""
    deck = Deck(rng)
    on_board = [*rng.sample(NO_STRAIGHT[:-1], 4), "2"]  # So that a hole card plays.
    best, second, third, fourth, *low = (r for r in NO_STRAIGHT if r not in on_board)
    pairs = [best + low[0]] * 3 + [second + low[1], third + low[0], fourth + low[1]]
    board = deck.board(on_board)
    return Dealt([deck.one_of(pairs) for _ in range(seats)], board)


def omaha8(rng: Random, seats: int) -> Dealt:
    """Each seat has two pairs of ranks out of a few, and most boards allow a low."""
    deck = Deck(rng)
    lows = rng.choice([2, 3, 3, 3, 3, 4])
    board = deck.board(rng.sample(LOW_RANKS, lows) + rng.sample(HIGH_RANKS, 5 - lows))
    low_pairs = ["".join(rng.sample(LOW_RANKS, 2)) for _ in range(2)]
    high_pairs = ["".join(rng.sample(HIGH_RANKS, 2)) for _ in range(3)]
    holes = [
        deck.one_of(high_pairs) + deck.one_of(low_pairs + high_pairs)
        for _ in range(seats)
    ]
    return Dealt(holes, board)
