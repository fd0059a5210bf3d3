"""The hands of a run, by group.

The seeded groups start with a few hands that are written out. The rest go from
small to large. A seeded hand depends only on the seed and its number, so a longer run
starts alike. Every other hand is in groups.json, with what is due as we worked it out.
"""

import json
import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, count, islice
from pathlib import Path
from random import Random

from ...common import Record
from . import dealing
from .betting import Betting, Move, Table, Turn, played
from .dealing import Dealt
from .playable import Playable, playable

SEEDED_GROUPS = ["holdem", "omaha8"]  # Each is named for its game.
NAMED_GROUPS = ["cards", "blinds", "antes", "heads-up", "seats"]
GROUPS = SEEDED_GROUPS + NAMED_GROUPS
MAX_HANDS = 100_000
MAX_SEATS = 6
MAX_SIZE = 10**6  # The stacks of a table then stay far below 2**31.
OMAHA_EVERY = 5


@cache
def written() -> dict[str, list[Record]]:
    """By group. The seeded groups' written hands are under "first"."""
    return dict(json.loads(Path(__file__).with_name("groups.json").read_bytes()))


def written_hand(hand: Record, group: str = "") -> Playable:
    """In its moves, a number is a raise to that total. After the last, all call."""
    moves = (int(move) if move.isdigit() else move for move in hand["moves"].split())
    setting: Record = {"button": len(hand["stacks"]) - 1} | hand
    table = Table(**{key: setting[key] for key in Table._fields if key in setting})
    betting = played(table, lambda turn: next(moves, "call"))
    holes = [hole.split() for hole in hand["holes"].split(",")]
    dealt = Dealt(holes, hand["board"].split())
    found = playable(hand["id"], hand.get("game", "holdem"), betting, dealt)
    return found._replace(named_group=group, tests=hand.get("tests", ""))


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
        betting = played(Table(stacks, seats - 1), partial(random_move, rng, size))
        if len(betting.live) > 1 or rng.randrange(3) == 0:
            return betting


def seeded_hand(seed: int, number: int) -> Playable:
    rng = Random(f"{seed}/{number}")
    seats = rng.randint(3, min(3 + number // 25, MAX_SEATS))
    betting = random_betting(rng, seats, size=min(6 + number**2 // 1000, MAX_SIZE))
    if number % OMAHA_EVERY:
        game, dealt = "holdem", dealing.holdem(rng, seats)
    else:
        game, dealt = "omaha8", dealing.omaha8(rng, seats)
    return playable(f"hand-{number}", game, betting, dealt)._replace(seed=seed)


def hands(how_many: int, seed: int) -> Iterator[Playable]:
    """Those of the seeded groups."""
    first = written()["first"]
    seeded = map(partial(seeded_hand, seed), count(len(first) + 1))
    return islice(chain(map(written_hand, first), seeded), how_many)


def hands_of(groups: list[str], how_many: int, seed: int) -> Iterator[Playable]:
    if set(groups) & set(SEEDED_GROUPS):
        yield from (hand for hand in hands(how_many, seed) if hand.group in groups)
    for group in NAMED_GROUPS:
        if group in groups:
            yield from (written_hand(hand, group) for hand in written()[group])


def hand_called(name: str, seed: int) -> Playable | None:
    first = len(written()["first"])
    number = re.fullmatch("hand-([1-9][0-9]{0,5})", name)
    if number and first < int(number[1]) <= MAX_HANDS:
        return seeded_hand(seed, int(number[1]))
    every_written = hands_of(GROUPS, first, seed)
    return next((hand for hand in every_written if hand.id == name), None)
