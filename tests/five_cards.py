"""The evaluator on all 2,598,960 five-card hands, against the known counts.

Usage: python -m tests.five_cards
"""

import sys
from collections import Counter
from itertools import combinations

from casebooks.poker import evaluator
from tests.cases import DECK

KNOWN = {  # How many hands there are of each kind, and how many different strengths.
    "straight flush": (40, 10),
    "four of a kind": (624, 156),
    "full house": (3_744, 156),
    "flush": (5_108, 1_277),
    "straight": (10_200, 10),
    "three of a kind": (54_912, 858),
    "two pair": (123_552, 858),
    "one pair": (1_098_240, 2_860),
    "high card": (1_302_540, 1_277),
}
EIGHT_OR_BETTER = 56 * 4**5  # Five of the eight low ranks, each in any suit.


def main():
    strengths = Counter()
    lows = 0
    for five in combinations(DECK, 5):
        kind, ranks = evaluator.high(five)
        strengths[evaluator.KINDS[kind], tuple(ranks)] += 1
        lows += evaluator.is_eight_or_better(five)
    found = {}
    for kind in KNOWN:
        counts = [count for key, count in strengths.items() if key[0] == kind]
        found[kind] = sum(counts), len(counts)
        print(f"{kind:<16} {sum(counts):>9,} hands {len(counts):>5,} classes")
    print(f"{strengths.total():,} hands, {len(strengths):,} classes, {lows:,} lows")
    return int(found != KNOWN or lows != EIGHT_OR_BETTER)


if __name__ == "__main__":
    sys.exit(main())
