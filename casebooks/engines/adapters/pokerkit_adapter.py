"""pokerkit 0.7.7, through its public API. With the argument `holdem`, it skips Omaha.

pokerkit names no game of no-limit Omaha high-low, so that is a subclass of its own.
"""

import json
import sys
from typing import Any

import pokerkit
from pokerkit import Automation


class NoLimitOmahaHighLow(pokerkit.PotLimitOmahaHoldem):  # type: ignore[misc]
    betting_structure = pokerkit.BettingStructure.NO_LIMIT
    hand_types = pokerkit.OmahaHoldemHand, pokerkit.OmahaEightOrBetterLowHand


GAMES = {"holdem": pokerkit.NoLimitTexasHoldem, "omaha8": NoLimitOmahaHighLow}
BY_HAND = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}


def play(hand: dict[str, Any]) -> list[int]:
    automations = tuple(step for step in Automation if step not in BY_HAND)
    game = GAMES[hand["game"]](automations, True, 0, hand["blinds"], 2)
    state = game(hand["stacks"], len(hand["stacks"]))
    for hole in hand["holes"]:
        state.deal_hole("".join(hole))
    streets = ["".join(hand["board"][:3]), *hand["board"][3:]]
    actions = hand["actions"]
    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
            state.deal_board(streets.pop(0))
            continue
        action = actions.pop(0)
        if action["seat"] != state.actor_index:
            sys.exit(f"seat {state.actor_index} is to act, and not {action}")
        if action["do"] == "fold":
            state.fold()
        elif action["do"] == "raise":
            state.complete_bet_or_raise_to(action["street_total"])
        else:
            state.check_or_call()
    if actions:
        sys.exit(f"these were not played: {actions}")
    return list(state.stacks)


for line in sys.stdin:
    hand = json.loads(line)
    if hand["game"] in (sys.argv[1:] or GAMES):
        reply: dict[str, Any] = {"stacks": play(hand)}
    else:
        reply = {"skipped": "this run is without that game"}
    print(json.dumps({"id": hand["id"], **reply}), flush=True)
