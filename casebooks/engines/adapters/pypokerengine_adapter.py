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


def play(hand: dict[str, Any]) -> list[int]:
    emulator, seats = Emulator(), len(hand["stacks"])
    emulator.set_game_rule(seats, max_round=9, small_blind_amount=1, ante_amount=0)
    players = {
        str(n): {"name": str(n), "stack": x} for n, x in enumerate(hand["stacks"])
    }
    state = emulator.generate_initial_game_state(players)
    cards = [card for hole in hand["holes"] for card in hole] + hand["board"]
    ids = [Card.from_str(suit.upper() + rank).to_id() for rank, suit in cards]
    state["table"].deck = Deck(cheat=True, cheat_card_ids=ids)
    state["table"].dealer_btn = seats - 2  # It moves on as the hand starts.
    state, _ = emulator.start_new_round(state)
    actions = hand["actions"]
    while state["street"] != PokerConstants.Street.FINISHED:
        action = actions.pop(0)
        if (action["seat"], action["street"]) != (
            state["next_player"],
            state["street"],
        ):
            sys.exit(f"seat {state['next_player']} is to act, and not {action}")
        _, call, _ = emulator.generate_possible_actions(state)
        moves = {"fold": ("fold", 0), "raise": ("raise", action["street_total"])}
        move = moves.get(action["do"], ("call", call["amount"]))
        state, _ = emulator.apply_action(state, *move)
    if actions:
        sys.exit(f"these were not played: {actions}")
    return [player.stack for player in state["table"].seats.players]


for line in sys.stdin:
    hand = json.loads(line)
    if hand["game"] == "holdem":
        reply: dict[str, Any] = {"stacks": play(hand)}
    else:
        reply = {"skipped": "the engine has no Omaha high-low"}
    print(json.dumps({"id": hand["id"], **reply}), flush=True)
