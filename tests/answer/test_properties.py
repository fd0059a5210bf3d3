"""What holds for every hand."""

import random

from casebooks import settle
from tests import exhaustive
from tests.cases import POT_PROFILES, CasebookTest, inputs, random_hand
from tests.exhaustive import Shape
from tests.support import long_test, sampled


def moved_and_scaled(case, moved, scale):
    """The same hand with its seats moved round the table and its amounts multiplied."""
    other = inputs(case) | {
        "unit": case["unit"] * scale,
        "button": moved[case["button"]],
    }
    other["rake"] = [rake * scale for rake in case.get("rake", [0])]
    for seat in other["seats"]:
        seat["seat"] = moved[seat["seat"]]
        for field in seat.keys() & {"contributed", "dead", "received"}:
            seat[field] *= scale
    return other


class Properties(CasebookTest):
    def setUp(self):
        super().setUp()
        self.rng = random.Random(3)
        self.hands = [settle(random_hand(self.rng)) for _ in range(400)]

    def test_chips_are_conserved(self):
        for case in self.hands:
            got = case["expected"]
            put_in = [
                seat["contributed"] + seat.get("dead", 0) for seat in case["seats"]
            ]
            out = [
                *got["totals"].values(),
                *got["returned"].values(),
                *case.get("rake", []),
            ]
            self.assertEqual(sum(put_in), sum(out))

    def test_seats_and_scale_change_nothing_else(self):
        for case in self.hands:
            turn, scale = self.rng.randrange(10), self.rng.choice([3, 1000])
            moved = {n: (n + turn) % 10 + 1 for n in range(1, 11)}
            other = moved_and_scaled(case, moved, scale)
            self.rng.shuffle(other["seats"])
            got, again = case["expected"], settle(other)["expected"]
            for before, after in zip(got["pots"], again["pots"], strict=True):
                awards = before["awards"].items()
                want = {str(moved[int(seat)]): award * scale for seat, award in awards}
                self.assertEqual(want, after["awards"])
            self.assertEqual(got["assumptions"], again["assumptions"])
            self.assertEqual(got["rules"], again["rules"])

    def test_what_is_due_and_what_is_off_add_up_to_what_was_received(self):
        audited = [case for case in self.hands if "audit" in case["expected"]]
        self.assertGreater(len(audited), 50)
        for case in audited:
            due, off_by = (
                case["expected"]["totals"],
                case["expected"]["audit"]["off_by"],
            )
            for seat in case["seats"]:
                number = str(seat["seat"])
                self.assertEqual(
                    due.get(number, 0) + off_by.get(number, 0), seat["received"]
                )

    @long_test
    def test_small_hands_exhaustively(self):
        for shape, profiles in (
            (Shape("holdem", 3, 2), ["tda-2024"]),
            (Shape("omaha8", 2, 3), POT_PROFILES),
            (Shape("stud8", 2, 3), POT_PROFILES),
            (Shape("draw", 2, 2), POT_PROFILES),
            (Shape("holdem", 2, 2, boards=3), ["wsop-live-2026", "roberts"]),
            (Shape("holdem", 2, 2, boards=2, raked=True), ["wsop-live-2026"]),
        ):
            hands = sampled(exhaustive.hands(shape, profiles), 17)
            settled, refused, moves = exhaustive.tally(
                map(exhaustive.check_hand, hands)
            )
            self.assertTrue(moves and settled and refused)
