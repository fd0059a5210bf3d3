"""rlcard 1.2.0. Past its public API, we call its no-limit `Judger` alone, with each
seat's stake and cards, so no betting is played. The judger's random choices are seeded.
"""

import json
import sys
from types import SimpleNamespace
from typing import Any

from numpy.random import RandomState
from rlcard.games.base import Card
from rlcard.games.nolimitholdem import Judger

JUDGER = Judger(RandomState(1))


def play(hand: dict[str, Any]) -> list[int]:
    players = [SimpleNamespace(in_chips=stake) for stake in hand["contributed"]]
    shown = [
        [Card(suit.upper(), rank) for rank, suit in hole + hand["board"]]
        if live
        else None
        for hole, live in zip(hand["holes"], hand["ranks"], strict=True)
    ]
    gains = JUDGER.judge_game(players, shown)
    return [int(sum(pair)) for pair in zip(hand["stacks"], gains, strict=True)]


for line in sys.stdin:
    hand = json.loads(line)
    if hand["game"] != "holdem":
        reply: dict[str, Any] = {"skipped": "the engine has no Omaha high-low"}
    elif "ante" in hand or "big_blind_ante" in hand:
        reply = {"skipped": "the engine has no antes"}
    else:
        reply = {"stacks": play(hand)}
    print(json.dumps({"id": hand["id"], **reply}), flush=True)
