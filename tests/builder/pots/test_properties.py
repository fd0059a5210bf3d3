"""What holds for every hand."""

import random

from casebooks import settle
from tests import exhaustive
from tests.cases import POT_PROFILES, CasebookTest, inputs, random_hand


class Properties(CasebookTest):
    def test_chips_are_conserved_and_seats_and_scale_change_nothing_else(self):
        rng = random.Random(3)
        for _ in range(400):
            case, turn, scale = (
                random_hand(rng),
                rng.randrange(10),
                rng.choice([3, 1000]),
            )
            got = settle(case)["expected"]
            put_in = sum(
                seat["contributed"] + seat.get("dead", 0) for seat in case["seats"]
            )
            self.assertEqual(
                sum([*got["totals"].values(), *got["returned"].values()]), put_in
            )
            moved = {n: (n + turn) % 10 + 1 for n in range(1, 11)}
            other = inputs(case) | {
                "unit": case["unit"] * scale,
                "button": moved[case["button"]],
            }
            rng.shuffle(other["seats"])
            for seat in other["seats"]:
                seat |= {"seat": moved[seat["seat"]]} | {
                    k: seat[k] * scale for k in {"contributed", "dead"} & set(seat)
                }
            again = settle(other)["expected"]
            for before, after in zip(got["pots"], again["pots"], strict=True):
                self.assertEqual(
                    {
                        str(moved[int(s)]): x * scale
                        for s, x in before["awards"].items()
                    },
                    after["awards"],
                )
            self.assertEqual(
                (got["assumptions"], got["rules"]),
                (again["assumptions"], again["rules"]),
            )

    def test_small_hands_exhaustively(self):
        for bounds in (
            ("holdem", 3, 2, ["tda-2024"]),
            ("omaha8", 2, 3, POT_PROFILES),
            ("stud8", 2, 3, POT_PROFILES),
        ):
            settled, refused, moves = exhaustive.run_hands(bounds)
            self.assertTrue(moves > settled > refused > 0)
