"""open_spiel 2.0.2, through the public API of its game `universal_poker`."""

import json
import sys
from typing import Any

import pyspiel

FOLD, CALL = 0, 1


def blind_seats(hand: dict[str, Any]) -> tuple[int, int]:
    count = len(hand["stacks"])
    small = (hand.get("button", -1) + (count > 2)) % count
    return small, (small + 1) % count


def why_skipped(hand: dict[str, Any]) -> str:
    if hand["game"] != "holdem":
        return "the engine has no Omaha high-low"
    if "ante" in hand or "big_blind_ante" in hand:
        return "universal_poker has no antes"
    blinds = zip(blind_seats(hand), hand["blinds"], strict=True)
    if any(hand["stacks"][seat] < blind for seat, blind in blinds):
        return "the engine refuses a stack below its blind"
    return ""


def new_state(hand: dict[str, Any]) -> Any:
    stacks, (small, big) = hand["stacks"], blind_seats(hand)
    blinds = [0] * len(stacks)
    blinds[small], blinds[big] = hand["blinds"]
    last = [big, *[hand.get("button", -1)] * 3]  # To act, on each street.
    rules = {
        "betting": "nolimit",
        "bettingAbstraction": "fullgame",
        "numPlayers": len(stacks),
        "stack": " ".join(map(str, stacks)),
        "blind": " ".join(map(str, blinds)),
        "firstPlayer": " ".join(str((seat + 1) % len(stacks) + 1) for seat in last),
        "numRounds": 4,
        "numSuits": 4,
        "numRanks": 13,
        "numHoleCards": 2,
        "numBoardCards": "0 3 1 1",
    }
    return pyspiel.load_game("universal_poker", rules).new_initial_state()


def play(hand: dict[str, Any]) -> list[float]:
    state, actions = new_state(hand), hand["actions"]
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
    reason = why_skipped(hand)
    reply = {"skipped": reason} if reason else {"stacks": play(hand)}
    print(json.dumps({"id": hand["id"], **reply}), flush=True)
