"""Which hand is better. tests/five_cards.py and .ci/cards.py go much further."""

import unittest
from itertools import pairwise

from casebooks.poker import evaluator


def five(text):
    return tuple(text.split())


class Order(unittest.TestCase):
    def test_high_hands_from_best_to_worst(self):
        hands = {
            "Ah Kh Qh Jh Th": "straight flush",
            "5c 4c 3c 2c Ac": "straight flush",
            "2c 2d 2h 2s 3c": "four of a kind",
            "3c 3d 3h 2s 2c": "full house",
            "2c 2d 2h As Ac": "full house",
            "7d 5d 4d 3d 2d": "flush",
            "6c 5d 4h 3s 2c": "straight",
            "Ac 5d 4h 3s 2c": "straight",
            "Ac Ad Ah Ks Qc": "three of a kind",
            "Kc Kd 2h 2s 3c": "two pair",
            "Qc Qd Jh Js Ac": "two pair",
            "2c 2d 5h 4s 3c": "one pair",
            "Kc Ad 2h 3s 4c": "high card",
        }
        strengths = [evaluator.high(five(hand)) for hand in hands]
        self.assertEqual(
            [evaluator.KINDS[strength.kind] for strength in strengths],
            list(hands.values()),
        )
        for better, worse in pairwise(strengths):
            self.assertGreater(better, worse)

    def test_lows_from_best_to_worst(self):
        hands = {
            "5c 4c 3c 2c Ac": True,
            "7c 6d 5h 4s 3c": True,
            "8c 4d 3h 2s Ac": True,
            "9c 4d 3h 2s Ac": False,
            "Kc Qd Jh Ts 9c": False,
            "Ac Ad 2h 3s 4c": False,
            "2c 2d Ah 3s 4c": False,
            "Ac Ad 2h 2s 3c": False,
        }
        for better, worse in pairwise(map(five, hands)):
            self.assertLess(evaluator.low(better), evaluator.low(worse))
        for hand, qualifies in hands.items():
            self.assertEqual(evaluator.is_eight_or_better(five(hand)), qualifies, hand)

    def test_suits_break_no_tie(self):
        self.assertEqual(
            evaluator.high(five("As Ks Qs Js 9s")),
            evaluator.high(five("Ac Kc Qc Jc 9c")),
        )
