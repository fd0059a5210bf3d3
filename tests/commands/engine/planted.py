"""An adapter with its own arithmetic, and the faults that its arguments name."""

import json
import os
import random
import subprocess
import sys
import time


def best(ranks, seats):
    top = min((ranks[seat] for seat in seats if ranks[seat]), default=0)
    return tuple(seat for seat in seats if ranks[seat] == top)


def pots(hand, faults):
    """Each pot's amount, with its high and low winners."""
    stakes, found, below = hand["contributed"], [], 0
    live = [seat for seat, rank in enumerate(hand["ranks"]) if rank]
    for level in sorted({stakes[seat] for seat in live}):
        amount = sum(min(stake, level) - min(stake, below) for stake in stakes)
        able = [seat for seat in live if stakes[seat] >= level]
        winners = best(hand["ranks"], able), best(hand["low_ranks"], able)
        if "merges" in faults and found and found[-1][1] == winners:
            amount += found.pop()[0]
        found.append((amount, winners))
        below = level
    return found


def shares(amount, seats, faults):
    share, odd = divmod(amount, len(seats))
    if "fractions" in faults:
        return [amount / len(seats)] * len(seats)
    if "drops" in faults:
        return [share] * len(seats)
    if "rounds-up" in faults:
        return [share + bool(odd)] * len(seats)
    if "to-one" in faults:
        return [share + odd] + [share] * (len(seats) - 1)
    paid = [share + (place < odd) for place in range(len(seats))]
    return random.sample(paid, len(paid)) if "chance" in faults else paid


def play(hand, faults=()):
    """The final stacks, as the TDA pays them."""
    if "drops-in-holdem" in faults and hand["game"] == "holdem":
        faults = ["drops"]
    stacks = [a - b for a, b in zip(hand["stacks"], hand["contributed"], strict=True)]
    if "loses-uncalled" in faults:
        *_, second, most = sorted(hand["contributed"])
        stacks[hand["contributed"].index(most)] -= most - second
    for amount, (high, low) in pots(hand, faults):
        halves = [(amount - amount // 2, high), (amount // 2, low)]
        for part, seats in halves if low else [(amount, high)]:
            for seat, share in zip(seats, shares(part, seats, faults), strict=True):
                stacks[seat] += share
    return stacks


def misbehave(faults):
    print("my last words", file=sys.stderr, flush=True)
    if "child" in faults:
        beat = "import time\nwhile True: open('beat', 'a').write('.'); time.sleep(0.02)"
        subprocess.Popen([sys.executable, "-c", beat], cwd=faults[-1])
    if "hangs" in faults:
        time.sleep(600)
    if "crashes" in faults:
        os._exit(3)
    if "chatters" in faults:
        print("dealing...")


if __name__ == "__main__":
    faults = sys.argv[1:]
    for line in sys.stdin:
        hand = json.loads(line)
        if hand["id"] in faults or "always" in faults:
            misbehave(faults)
        reply = (
            {"skipped": "not today", "stacks": None}
            if hand["game"] in faults
            else {"stacks": play(hand, faults)}
        )
        print(json.dumps({"id": hand["id"], **reply}), flush=True)
