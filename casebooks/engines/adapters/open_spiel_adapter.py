"""open_spiel 2.0.2, through the public API of its game `universal_poker`."""

import json
import sys
from typing import Any

import pyspiel

FOLD, CALL = 0, 1


def new_state(stacks: list[int]) -> Any:
    rules = {
        "betting": "nolimit",
        "bettingAbstraction": "fullgame",
        "numPlayers": len(stacks),
        "stack": " ".join(map(str, stacks)),
        "blind": "1 2" + " 0" * (len(stacks) - 2),
        "firstPlayer": "3 1 1 1",
        "numRounds": 4,
        "numSuits": 4,
        "numRanks": 13,
        "numHoleCards": 2,
        "numBoardCards": "0 3 1 1",
    }
    return pyspiel.load_game("universal_poker", rules).new_initial_state()


def play(hand: dict[str, Any]) -> list[float]:
    state, actions = new_state(hand["stacks"]), hand["actions"]
    cards = [card for hole in hand["holes"] for card in hole] + hand["board"]
    while not state.is_terminal():
        if state.is_chance_node():
            rank, suit = cards.pop(0)
            state.apply_action("23456789TJQKA".index(rank) * 4 + "cdhs".index(suit))
            continue
        action = actions.pop(0)
        if action["seat"] != state.current_player():
            sys.exit(f"seat {state.current_player()} is to act, and not {action}")
        moves = {"fold": FOLD, "raise": action["hand_total"]}
        state.apply_action(moves.get(action["do"], CALL))
    if actions:
        sys.exit(f"these were not played: {actions}")
    return [sum(pair) for pair in zip(hand["stacks"], state.returns(), strict=True)]


for line in sys.stdin:
    hand = json.loads(line)
    if hand["game"] == "holdem":
        reply: dict[str, Any] = {"stacks": play(hand)}
    else:
        reply = {"skipped": "the engine has no Omaha high-low"}
    print(json.dumps({"id": hand["id"], **reply}), flush=True)
