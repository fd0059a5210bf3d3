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


def new_state(hand: dict[str, Any], seats: list[int]) -> Any:
    automations = tuple(step for step in Automation if step not in BY_HAND)
    is_for_the_table = "big_blind_ante" in hand
    antes = {1: hand["big_blind_ante"]} if is_for_the_table else hand.get("ante", 0)
    blinds = hand["blinds"]
    game = GAMES[hand["game"]](
        automations, not is_for_the_table, antes, blinds, blinds[1]
    )
    state = game([hand["stacks"][seat] for seat in seats], len(seats))
    for seat in seats:
        state.deal_hole("".join(hand["holes"][seat]))
    return state


def play(hand: dict[str, Any]) -> list[int]:
    count = len(hand["stacks"])
    first = hand.get("button", -1) + 1  # pokerkit's button is always its last player.
    seats = [(first + turn) % count for turn in range(count)]
    state = new_state(hand, seats)
    streets = ["".join(hand["board"][:3]), *hand["board"][3:]]
    actions = hand["actions"]
    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
            state.deal_board(streets.pop(0))
            continue
        if not actions and not state.checking_or_calling_amount:
            state.check_or_call()  # Nobody else can act, and nothing is owed.
            continue
        action = actions.pop(0)
        if action["seat"] != seats[state.actor_index]:
            sys.exit(f"seat {seats[state.actor_index]} is to act, and not {action}")
        if action["do"] == "fold":
            state.fold()
        elif action["do"] == "raise":
            state.complete_bet_or_raise_to(action["street_total"])
        else:
            state.check_or_call()
    if actions:
        sys.exit(f"these were not played: {actions}")
    return [state.stacks[seats.index(seat)] for seat in range(count)]


for line in sys.stdin:
    hand = json.loads(line)
    if hand["game"] in (sys.argv[1:] or GAMES):
        reply: dict[str, Any] = {"stacks": play(hand)}
    else:
        reply = {"skipped": "this run is without that game"}
    print(json.dumps({"id": hand["id"], **reply}), flush=True)
