"""Hands that cannot happen."""

from tests.cases import CasebookTest, example
from tests.forging import replaced

TWO_POTS = example("two-pots")
GIVEN = example("button-six")
TWICE = example("twice-one-each")
STUD = example("stud-five-cards")


class Refusals(CasebookTest):
    def test_impossible_hands_name_the_case_seat_and_field(self):
        folded = [{"seat": n, "contributed": 900, "folded": True} for n in (7, 8)]
        for base, path, value, words in (
            (
                TWO_POTS,
                ("seats", 1, "contributed"),
                550,
                "seat 2, field contributed: 550 is not a multiple",
            ),
            (
                TWO_POTS,
                ("seats", 1, "contributed"),
                -100,
                'seat 2, field contributed: "-100" is negative',
            ),
            (TWO_POTS, ("seats", 1, "contributed"), float("nan"), "not finite"),
            (TWO_POTS, ("seats", 1, "contributed"), True, "not a number"),
            (TWO_POTS, ("seats", 1, "contributed"), 10**18, "18 digits"),
            (
                TWO_POTS,
                ("seats", 1, "contributed"),
                None,
                "seat 2, field contributed: a live seat",
            ),
            (
                TWO_POTS,
                ("seats", 1, "seat"),
                1,
                "seat 1, field seat: this seat comes twice",
            ),
            (TWO_POTS, ("seats", 1, "seat"), 0, "from 1 to 99"),
            (TWO_POTS, ("seats", 1, "rank"), 1.5, "field rank"),
            (TWO_POTS, ("seats", 4, "rank"), 1, "seat 5, field rank: a folded seat"),
            (
                TWO_POTS,
                ("seats", 1, "low_rank"),
                1,
                "seat 2, field low_rank: Hold'em has no low",
            ),
            (TWO_POTS, ("seats", 1, "rnak"), 1, "did you mean rank?"),
            (TWO_POTS, ("seats", 1), 7, "seat entry 2"),
            (TWO_POTS, ("seats",), folded, "no live seat"),
            (
                TWO_POTS,
                ("seats",),
                TWO_POTS["seats"] + folded,
                "seat 8, field contributed: it and another folded seat",
            ),
            (TWO_POTS, ("seats",), TWO_POTS["seats"][:1], "makes no pot"),
            (TWO_POTS, ("seats",), [{"seat": n} for n in range(1, 25)], "limit is 23"),
            (TWO_POTS, ("profile",), "tda-2025", "did you mean tda-202"),
            (TWO_POTS, ("profile",), None, "field profile: it is missing"),
            (TWO_POTS, ("unit",), None, "field unit: it is missing"),
            (TWO_POTS, ("unit",), 0, "above zero"),
            (TWO_POTS, ("button",), None, "field button"),
            (TWO_POTS, ("game",), "holdum", "did you mean holdem?"),
            (TWO_POTS, ("game",), "Badeucy", "not modelled"),
            (TWO_POTS, ("bounty",), 2, "not modelled"),
            (TWO_POTS, ("boards",), 4, "cannot settle"),
            (TWO_POTS, ("boards",), 2, "seat 1, field rank_2: it is missing"),
            (STUD, ("boards",), 2, "Stud has no board"),
            (TWO_POTS, ("seats", 1, "rank_2"), 1, "no such board"),
            (TWICE, ("seats", 0, "rank"), None, "seat 2, field rank: it is missing"),
            (TWICE, ("seats", 0, "low_rank_2"), 1, "has no low half"),
            (TWICE, ("seats", 2, "rank_2"), 1, "a folded seat"),
            (TWO_POTS, ("rake",), 100, "2 pots, of 500 and 900 before rake"),
            (TWO_POTS, ("rake",), [500, 0], "must leave something"),
            (TWO_POTS, ("rake",), [50, 0], "not a multiple of the unit"),
            (TWO_POTS, ("rake",), "100 200", "write 100200, or 100 + 200"),
            (GIVEN, ("rake",), 25, "after rake already"),
            (example("walk"), ("rake",), "0.01", "no pot to rake"),
            (TWO_POTS, ("seats", 0, "received"), -1, "negative"),
            (TWO_POTS, ("profile",), "PokerStars", "only for bust-outs (`place`)"),
            (TWO_POTS, ("title",), "\ud800", "half of a character"),
            (TWO_POTS, ("title",), "x" * 10_001, "limit"),
            (TWO_POTS, ("pot",), 500, "give pots or contributions"),
            (GIVEN, ("pot",), 500, "has pots too"),
            (
                GIVEN,
                ("seats",),
                [{"seat": 1}, {"seat": 4}],
                "seat 1, field rank: this seat contests",
            ),
            (GIVEN, ("pots", 0, "eligible"), [1, 2], "field eligible: seat 2"),
            (GIVEN, ("pots", 0, "eligible"), [1, 1], "field eligible: seat 1"),
            (
                STUD,
                ("seats", 1, "cards"),
                None,
                "seat 5, field cards: an odd unit goes by suit",
            ),
            (STUD, ("seats", 1, "cards"), "9h 8d 7c 6h 5d", "9h comes twice: seat 2"),
            (STUD, ("seats", 1, "cards"), "9s 9s 7c 6h 5d", "9s comes twice"),
            (STUD, ("seats", 1, "cards"), "9d 8d 7c 6h 5d", "not among"),
            (STUD, ("seats", 1, "cards"), "9s", "give five"),
            (STUD, ("seats", 1, "cards"), "1s 8d 7c 6h 5d", "not a list of cards"),
        ):
            with self.subTest(words):
                output = self.refused(
                    "settle", replaced(base, path, value), f'case "{base["id"]}"', words
                )
                self.assertEqual(output.count("\n"), 1)

    def test_cards_are_needed_only_for_an_odd_unit(self):
        case = STUD | {
            "pots": [{"amount": 1050, "eligible": [2, 5]}],
            "seats": [{"seat": n, "rank": 1} for n in (2, 5)],
        }
        self.own_verdict(self.build("settle", case), 0)

    def test_one_run_reports_every_bad_case(self):
        cases = [
            TWO_POTS,
            GIVEN | {"unit": 7},
            TWO_POTS,
            STUD,
            "text",
            STUD | {"id": "x", "game": "chess"},
        ]
        output = self.refused(
            "settle", cases, '"button-six"', '"two-pots", field id', "case 5", '"x"'
        )
        self.assertEqual(output.count("\n"), 4)
