"""The hands of a run: a few that are written out, then seeded ones from small to large.

A seeded hand depends only on the seed and its number, so a longer run starts alike.
"""

from collections.abc import Iterator
from functools import partial
from itertools import chain, count, islice
from random import Random
from typing import NamedTuple

from . import dealing
from .betting import Betting, Move, Turn, played
from .dealing import Dealt
from .playable import Playable, playable

BOARD = "2c 3d 7h 8s Qc"
MAX_SEATS = 6
MAX_SIZE = 10**6  # The stacks of a table then stay far below 2**31.
OMAHA_EVERY = 5


class Written(NamedTuple):
    stacks: list[int]
    holes: str
    moves: str  # In turn. A number is a raise to that total; after the last, all check.
    game: str = "holdem"


WRITTEN = {
    "two-pots": Written(
        stacks=[5, 5, 1, 1, 12],
        holes="As 6s, Ah 6h, Ks 5s, Js 4s, 2s 2h",
        moves="call call call 5 call fold",
    ),
    "one-odd-chip": Written(
        stacks=[10, 10, 10], holes="Ks 5s, As 6s, Ah 6h", moves="call fold"
    ),
    "three-ways": Written(
        stacks=[10, 10, 10, 10],
        holes="As 6s, Ks 5s, Ah 6h, Ad 6d",
        moves="call call call",
    ),
    "uncalled-bet": Written(
        stacks=[9, 4, 9], holes="Ks 5s, As 6s, Js 4s", moves="fold 9 call"
    ),
    "all-in-with-chips-behind": Written(
        stacks=[10, 10, 2],
        holes="Ks 5s, Js 4s, As 6s",
        moves="call call call 2 call",
    ),
    "fold-on-the-turn": Written(
        stacks=[10, 10, 4],
        holes="Js 4s, Ks 5s, As 6s",
        moves="4 call call 2 call call 3 fold",
    ),
    "low-in-main-only": Written(
        stacks=[6, 6, 2, 4],
        holes="Ks Kh Kd 9d, Js Jh Ts Th, As 4s 9s 9h, Qs Qh Jd Td",
        moves="call 4 6 call",
        game="omaha8",
    ),
}


def written_hand(name: str, written: Written) -> Playable:
    moves = (int(move) if move.isdigit() else move for move in written.moves.split())
    betting = played(written.stacks, lambda turn: next(moves, "call"))
    holes = [hole.split() for hole in written.holes.split(",")]
    return playable(name, written.game, betting, Dealt(holes, BOARD.split()))


def random_move(rng: Random, size: int, turn: Turn) -> Move:
    """Mostly calls, so that hands reach a showdown with several stakes."""
    roll = rng.randrange(100)
    if turn.owed and roll >= 85:
        return "fold"
    if not turn.raises or roll >= (12 if turn.owed else 35):
        return "call"
    is_all_in = rng.randrange(5) == 0
    return turn.raises[-1] if is_all_in else rng.choice(turn.raises[: size // 3])


def random_betting(rng: Random, seats: int, size: int) -> Betting:
    """Some stacks are short, but both blinds have chips behind."""
    while True:
        stacks = [rng.randint(3, size * rng.choice([1, 3])) for _ in range(seats)]
        betting = played(stacks, partial(random_move, rng, size))
        if len(betting.live) > 1 or rng.randrange(3) == 0:
            return betting


def seeded_hand(seed: int, number: int) -> Playable:
    rng = Random(f"{seed}/{number}")
    seats = rng.randint(3, min(3 + number // 25, MAX_SEATS))
    betting = random_betting(rng, seats, size=min(6 + number**2 // 1000, MAX_SIZE))
    if number % OMAHA_EVERY:
        return playable(f"hand-{number}", "holdem", betting, dealing.holdem(rng, seats))
    return playable(f"hand-{number}", "omaha8", betting, dealing.omaha8(rng, seats))


def hands(how_many: int, seed: int) -> Iterator[Playable]:
    written = map(written_hand, WRITTEN, WRITTEN.values())
    seeded = map(partial(seeded_hand, seed), count(len(WRITTEN) + 1))
    return islice(chain(written, seeded), how_many)
