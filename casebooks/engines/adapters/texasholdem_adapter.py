"""texasholdem 0.11.0. Past its public API, we replace `Deck.shuffle` to set the cards,
and set each player's chips and the button.
"""

import json
import sys
from typing import Any

from texasholdem import ActionType, Card, Deck, TexasHoldEm


def play(hand: dict[str, Any]) -> list[int]:
    count, button = len(hand["stacks"]), hand.get("button", -1)
    holes = [hand["holes"][(button + 1 + turn) % count] for turn in range(count)]
    cards = [card for hole in holes for card in hole] + hand["board"]
    Deck.shuffle = lambda deck: setattr(deck, "cards", list(map(Card, cards)))
    small, big = hand["blinds"]
    game = TexasHoldEm(0, big_blind=big, small_blind=small, max_players=count)
    for player, stack in zip(game.players, hand["stacks"], strict=True):
        player.chips = stack
    game.btn_loc = (button - 1) % count  # It moves on as the hand starts.
    game.start_hand()
    for action in hand["actions"]:
        if action["seat"] != game.current_player:
            sys.exit(f"seat {game.current_player} is to act, and not {action}")
        total = action["street_total"] if action["do"] == "raise" else None
        game.take_action(ActionType[action["do"].upper()], total=total)
    while game.is_hand_running():
        game.take_action(ActionType.CHECK)
    return [player.chips for player in game.players]


for line in sys.stdin:
    hand = json.loads(line)
    if hand["game"] != "holdem":
        reply: dict[str, Any] = {"skipped": "the engine has no Omaha high-low"}
    elif "ante" in hand or "big_blind_ante" in hand:
        reply = {"skipped": "the engine has no antes"}
    else:
        reply = {"stacks": play(hand)}
    print(json.dumps({"id": hand["id"], **reply}), flush=True)
