"""PyPokerEngine 1.0.1, through its `Emulator`. Past that, we put its own cheat deck on
the table and set the button.
"""

import json
import sys
from typing import Any

from pypokerengine.api.emulator import Emulator
from pypokerengine.engine.card import Card
from pypokerengine.engine.deck import Deck
from pypokerengine.engine.poker_constants import PokerConstants


def why_skipped(hand: dict[str, Any]) -> str:
    if hand["game"] != "holdem":
        return "the engine has no Omaha high-low"
    if "big_blind_ante" in hand:
        return "the engine has no big blind ante"
    count, ante = len(hand["stacks"]), hand.get("ante", 0)
    if count == 2:
        return "heads-up, the engine's small blind is not the button"
    forced = [ante] * count
    for turn, blind in enumerate(hand["blinds"], 1):
        forced[(hand.get("button", -1) + turn) % count] += blind
    if any(stack < due for stack, due in zip(hand["stacks"], forced, strict=True)):
        return "the engine deals out a player who is short of a blind or the ante"
    return ""


def next_action(state: Any, actions: list[dict[str, Any]]) -> dict[str, Any]:
    seat, street = state["next_player"], state["street"]
    if not state["table"].seats.players[seat].stack:  # All-in for a blind or the ante.
        return {"do": "check", "street_total": 0}
    if actions[0]["do"] == "check" and actions[0]["street"] < street:
        actions.pop(0)  # With antes, the engine does not ask the big blind.
    action = actions.pop(0)
    if (action["seat"], action["street"]) != (seat, street):
        sys.exit(f"seat {seat} is to act, and not {action}")
    return action


def play(hand: dict[str, Any]) -> list[int]:
    emulator, seats = Emulator(), len(hand["stacks"])
    small_blind, ante = hand["blinds"][0], hand.get("ante", 0)
    emulator.set_game_rule(seats, 9, small_blind, ante)
    players = {
        str(n): {"name": str(n), "stack": x} for n, x in enumerate(hand["stacks"])
    }
    state = emulator.generate_initial_game_state(players)
    cards = [card for hole in hand["holes"] for card in hole] + hand["board"]
    ids = [Card.from_str(suit.upper() + rank).to_id() for rank, suit in cards]
    state["table"].deck = Deck(cheat=True, cheat_card_ids=ids)
    # The button moves on as the hand starts.
    state["table"].dealer_btn = (hand.get("button", -1) - 1) % seats
    state, _ = emulator.start_new_round(state)
    actions = hand["actions"]
    while state["street"] != PokerConstants.Street.FINISHED:
        action = next_action(state, actions)
        _, call, _ = emulator.generate_possible_actions(state)
        moves = {"fold": ("fold", 0), "raise": ("raise", action["street_total"])}
        move = moves.get(action["do"], ("call", call["amount"]))
        state, _ = emulator.apply_action(state, *move)
    if actions:
        sys.exit(f"these were not played: {actions}")
    return [player.stack for player in state["table"].seats.players]


for line in sys.stdin:
    hand = json.loads(line)
    reason = why_skipped(hand)
    reply = {"skipped": reason} if reason else {"stacks": play(hand)}
    print(json.dumps({"id": hand["id"], **reply}), flush=True)
