"""Showdown ranks against pokerkit's, on seeded hands of every game.

Usage: python .ci/cards.py [SHOWDOWNS_FOR_EACH_GAME]
"""

import random
import sys
from pathlib import Path

import pokerkit

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from casebooks.poker import showdown  # noqa: E402
from casebooks.poker.games import GAMES  # noqa: E402

HIGH, OMAHA = pokerkit.StandardHighHand, pokerkit.OmahaHoldemHand
OMAHA_LOW = pokerkit.OmahaEightOrBetterLowHand
TRIALS = [  # Our game, its deal, the cards held, and pokerkit's hand for each field.
    ("holdem", showdown.HOLDEM, 2, {"rank": HIGH}),
    *(("omaha", showdown.OMAHA, held, {"rank": OMAHA}) for held in (4, 5, 6)),
    *(
        ("omaha8", showdown.OMAHA, held, {"rank": OMAHA, "low_rank": OMAHA_LOW})
        for held in (4, 5, 6)
    ),
    ("stud", showdown.STUD, 7, {"rank": HIGH}),
    ("razz", showdown.STUD, 7, {"rank": pokerkit.RegularLowHand}),
    (
        "stud8",
        showdown.STUD,
        7,
        {"rank": HIGH, "low_rank": pokerkit.EightOrBetterLowHand},
    ),
]
# The smaller decks make ties, wheels, flushes and full houses common.
DECKS = [
    [rank + suit for rank in ranks for suit in suits]
    for ranks, suits in [
        ("23456789TJQKA", "shdc"),
        ("A234569K", "shdc"),
        ("23456789TJQKA", "sh"),
    ]
]


def their_ranks(cards, kinds):
    fields = {seat: {} for seat in cards.held}
    for field, kind in kinds.items():
        hands = {
            seat: kind.from_game_or_none("".join(held), "".join(cards.boards[0]))
            for seat, held in cards.held.items()
        }
        made = {seat: hand for seat, hand in hands.items() if hand is not None}
        for seat, hand in made.items():
            fields[seat][field] = 1 + sum(other > hand for other in made.values())
    return fields


def main(count):
    rng = random.Random(1)
    wrong = 0
    for game, deal, size, kinds in TRIALS:
        for _ in range(count):
            deck = rng.sample(rng.choice(DECKS), 3 * size + deal.board)
            held = {seat: deck[seat * size :][:size] for seat in range(3)}
            cards = showdown.Cards(GAMES[game], deal, held, [deck[3 * size :]])
            if showdown.ranks(cards.game, cards.bests()) != their_ranks(cards, kinds):
                print(f"differs: {game} {held} {cards.boards}")
                wrong += 1
    print(f"{count * len(TRIALS):,} showdowns of three hands, {wrong} ranked otherwise")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 150))
