"""A verifier refuses inputs that cannot happen, and accepts those at each limit.

Each refusal is held to its own message, so that no other check can stand in for it.
"""

import json
import random
from contextlib import suppress
from decimal import Decimal

from casebooks import CaseError, place
from tests import exhaustive
from tests.cases import example, inputs, random_hand
from tests.forging import nodes, replaced
from tests.support import long_test, rounds, sampled
from tests.verifiers import support


class Inputs:
    def refused_as(self, name, path, value, cause):
        """Check that a published case with one input changed fails for this cause."""
        with self.subTest(name, path=path, value=value):
            self.own(example(name))
            self.edited(("cases", 0, *path), value, 1, cause)

    def test_every_input_of_the_wrong_type(self):
        for name in self.varied:
            self.own(example(name))
            for path, _ in sampled(nodes(example(name), ("cases", 0)), 7):
                for wrong in (None, -1, [], {"x": -1}):
                    text = json.dumps(replaced(self.document, path, wrong))
                    self.caught(self.json, text, f"{self.json}: case ")
                self.edited(path, "\ud800", 1, f"{self.json}: case ")

    def test_a_needed_field_is_missing_or_an_unknown_one_is_there(self):
        for name, path, keys in self.needed:
            self.own(example(name))
            record = dict(nodes(self.document))[("cases", 0, *path)]
            for key in keys.split():
                fewer = {other: record[other] for other in record if other != key}
                self.edited(
                    ("cases", 0, *path), fewer, 1, f"the field {key} is missing"
                )
            self.edited(
                ("cases", 0, *path, "extra"), 1, 1, "the field extra is unknown"
            )

    def test_values_out_of_range(self):
        for name, path, values in self.out_of_range:
            for value in values:
                self.refused_as(
                    name, path, value, f"the field {path[-1]} is unknown, or cannot"
                )

    def test_cases_that_cannot_happen(self):
        for cause, (name, path, value) in self.impossible.items():
            self.refused_as(name, path, value, cause)


class OddChip(Inputs, support.OddChip):
    varied = [
        "paid-700-each",
        "stud8-two-wheels",
        "rake-both-pots",
        "three-times",
        "short-of-the-ante",
    ]
    needed = [
        ("two-pots", (), "id profile game unit seats"),
        ("two-pots", ("seats", 0), "seat"),
        ("button-six", ("pots", 0), "amount eligible"),
    ]
    out_of_range = [
        ("two-pots", ("profile",), ["pokerstars"]),
        ("two-pots", ("game",), ["chess"]),
        ("two-pots", ("title",), ["", 5]),
        ("two-pots", ("unit",), [0, True, "100", 10**18]),
        ("two-pots", ("boards",), [0, 4, True]),
        ("from-cards", ("board",), ["Kd 9s 4h 2c 7x"]),
        ("short-big-blind", ("big_blind",), ["6000", 10**18]),
        ("short-big-blind", ("players",), [0, True]),
        ("short-big-blind", ("seats", 0, "position"), ["big blind"]),
        ("short-big-blind", ("seats", 0, "typed"), [{"bet": 1}, {"stack": True}]),
        ("two-pots", ("rake",), ["0", [], [0, -1]]),
        ("two-pots", ("button",), [0, 100, True]),
        ("two-pots", ("seats",), [[], [{}] * 24, "seats"]),
        ("two-pots", ("seats", 0, "contributed"), [-100, 10**18]),
        ("two-pots", ("seats", 0, "rank"), [0, True]),
        ("two-pots", ("seats", 4, "folded"), [1]),
        ("button-six", ("pots", 0, "amount"), [0]),
        ("button-six", ("pots", 0, "eligible"), [[], [True, 4]]),
        ("razz-ace", ("seats", 0, "cards"), ["7h 7h 4d 2h As", "7x 5c 4d 2h As"]),
    ]
    impossible = {
        "seat 1 put in an amount that is off": (
            "two-pots",
            ("seats", 0, "contributed"),
            550,
        ),
        "seat 2 put in an amount that is off": ("two-pots", ("seats", 1, "dead"), 50),
        "seat 1 contributes, but": ("button-six", ("seats", 0, "contributed"), 25),
        "seat 4 contributes, but": ("button-six", ("seats", 1, "dead"), 25),
        "seat 3 is live, but put in nothing": ("two-pots", ("seats", 2), {"seat": 3}),
        "seat 5 folded, but has a rank": ("two-pots", ("seats", 4, "rank"), 9),
        "seat 1 folded, but has a rank": (
            "high-low",
            ("seats", 0),
            {"seat": 1, "folded": True, "low_rank": 1},
        ),
        "seat 1 has a low in holdem": ("two-pots", ("seats", 0, "low_rank"), 1),
        "seat 2 has a low in razz": ("razz-ace", ("seats", 0, "low_cards"), ""),
        "stud has no board": (
            "stud-five-cards",
            (),
            example("stud-five-cards") | {"boards": 2, "seats": [{"seat": 2}]},
        ),
        "a board that the hand lacks": ("two-pots", ("seats", 0, "rank_2"), 1),
        "a rank on every board": ("twice-one-each", ("boards",), 3),
        "a rake needs contributions": ("button-six", ("rake",), 25),
        "one amount for each pot": ("two-pots", ("rake",), 100),
        "a rake must be whole units": ("two-pots", ("rake",), [50, 0]),
        "less than its pot": ("two-pots", ("rake",), [500, 0]),
        "stack needs a stake that it covers": ("from-cards", ("seats", 0, "stack"), 1),
        "seat 8's stack needs a stake": ("from-cards", ("seats", 3, "stack"), 434_000),
        "seat 5 starts the hand with no chips": (
            "two-pots",
            ("seats", 4),
            {"seat": 5, "stack": 0, "folded": True},
        ),
        "seat 1's stack needs a stake": ("button-six", ("seats", 0, "stack"), 1),
        "mucked, but has a rank": ("two-pots", ("seats", 0, "mucked"), True),
        "seat 2 does not stand for SB": (
            "heads-up-tie",
            ("seats", 1, "position"),
            "SB",
        ),
        "on the seat of BTN": ("heads-up-tie", ("button",), 2),
        "a seat comes twice": ("two-pots", ("seats", 3, "seat"), 3),
        "a card comes twice": ("razz-ace", ("seats", 0, "cards"), "7s 5c 4d 2h As"),
        "cards must be five cards": ("razz-ace", ("seats", 0, "cards"), "7h 5c 4d 2h"),
        "seat 2 must hold five to seven": (
            "razz-ace",
            ("seats", 0, "all_cards"),
            "7h 5c 4d 2h As Kc Kd Kh",
        ),
        "seat 5 must hold five to seven": (
            "razz-ace",
            ("seats", 1, "all_cards"),
            "Qs Qh Qd Qc Js",
        ),
        "must hold five to seven cards": (
            "razz-ace-roberts",
            ("seats", 0, "all_cards"),
            "7h 5c 4d Ad",
        ),
        "depends on cards that are not given": (
            "stud-all-cards",
            ("seats", 1),
            {"seat": 5, "rank": 1},
        ),
        "[4, 1] are not live and in order": (
            "button-six",
            ("pots", 0, "eligible"),
            [4, 1],
        ),
        "[1, 4] are not live and in order": (
            "button-six",
            ("seats", 1),
            {"seat": 4, "folded": True},
        ),
        "none of the seats [1, 4] has a rank": (
            "button-six",
            ("seats",),
            [{"seat": 1}, {"seat": 4}],
        ),
        "chips that no live seat can win": (
            "two-pots",
            ("seats",),
            [
                {"seat": 1, "contributed": 100},
                {"seat": 2, "contributed": 200, "folded": True},
                {"seat": 3, "contributed": 200, "folded": True},
            ],
        ),
    }

    def test_hands_at_the_limits_pass(self):
        big, tiny = 10**18 - 1, Decimal("1e-18")
        full = [{"seat": n, "contributed": big, "rank": n} for n in range(1, 24)]
        small = [{"seat": n, "contributed": tiny, "folded": True} for n in (98, 99)]
        only_dead = {"seat": 1, "dead": 200, "rank": 1}
        main = example("button-six")["pots"][0]
        idle = {"seat": 9, "folded": True}
        five = replaced(
            example("razz-ace"), ("seats", 0, "all_cards"), "7h 5c 4d 2h As"
        )
        no_cards = [{"seat": n, "rank": 1} for n in (1, 2)]
        hand = example("two-pots")
        self.own(
            hand | {"id": "full", "unit": 1, "seats": full},
            hand | {"id": "fine", "unit": tiny, "seats": full[:21] + small},
            hand | {"id": "dead", "seats": [only_dead, *hand["seats"][1:], idle]},
            five,
            example("stud8-two-wheels"),
            example("razz-ace") | {"id": "ace"},
            example("button-six") | {"pots": [main, main | {"amount": 50}]},
            hand | {"id": "no-rake", "rake": 0},
            example("cash-quarter")
            | {"unit": Decimal("0.005"), "pots": None, "pot": Decimal("0.015")},
            {
                "id": "even",
                "profile": "roberts",
                "game": "stud",
                "unit": 1,
                "pot": 2,
                "seats": no_cards,
            },
            replaced(hand, ("seats", 0, "cards"), " ") | {"id": "blank", "title": None},
        )
        self.check(0)

    def test_the_ace_of_a_wheel_needs_an_assumption_only_where_it_decides(self):
        for game, aces, assumptions in (
            ("stud", ("Ad", "Ac"), ["ace-high"]),
            ("stud", ("Ac", "Ad"), []),
            ("razz", ("Ad", "Ac"), ["ace-low"]),
            ("razz", ("Ac", "Ad"), []),
        ):
            seats = [
                {"seat": 1, "rank": 1, "cards": f"{aces[0]} 5h 4h 3h 2s"},
                {"seat": 2, "rank": 1, "cards": f"{aces[1]} 5s 4s 3s 2h"},
            ]
            self.own(
                {"id": "wheels", "profile": "wsop-2026", "game": game}
                | {"unit": 1, "pot": 3, "seats": seats}
            )
            self.assertEqual(self.expected()["assumptions"], assumptions)
            self.check(0)

    def test_the_button_may_be_left_out_only_if_no_odd_chip_needs_it(self):
        self.own(example("no-remainder") | {"button": None})
        self.check(0)
        self.own(example("button-six"))
        del self.document["cases"][0]["button"]
        self.forged(self.json, json.dumps(self.document), 1, "a button that is not")

    def test_a_big_blind_who_can_just_pay_both_needs_no_assumption(self):
        hand = example("short-big-blind") | {
            "seats": [
                {"position": "BB", "stack": 12000, "contributed": "all-in", "rank": 1},
                {"position": "CO", "contributed": "call"},
            ],
            "button": None,
        }
        short_with_no_ante = replaced(hand, ("seats", 0, "stack"), 500)
        self.own(hand, short_with_no_ante | {"id": "b", "big_blind_ante": None})
        self.assertEqual(self.expected()["assumptions"], [])
        self.check(0)

    def test_a_row_may_keep_all_three_typed_amounts(self):
        self.own(example("short-big-blind"))
        typed = {"stack": 90000, "contributed": 14000, "dead": 0}
        self.edited(("cases", 0, "seats", 1, "typed"), typed, 0)

    def test_a_seat_that_put_in_nothing_keeps_its_stack(self):
        hand = example("two-pots")
        hand["seats"].append({"seat": 9, "folded": True, "stack": 700})
        self.own(hand)
        self.assertEqual(self.expected()["stacks"], {"9": 700})
        self.check(0)

    def test_cards_are_not_ranked_and_the_verdict_says_so(self):
        self.own(example("from-cards"))
        hole = ("cases", 0, "seats", 0, "hole")
        self.edited(hole, "3c 5d", 0, "ranks and bets are taken as given")

    def test_pots_that_are_given_outright_are_never_cut_at_a_stake(self):
        pots = [{"amount": amount, "eligible": [1, 4]} for amount in (1050, 25)]
        self.own(example("button-six") | {"pots": pots})
        self.assertNotIn("cuts-every-stake", self.expected()["flags"])
        self.check(0)

    def test_random_hands_pass(self):
        rng = random.Random(4)
        self.own(*(random_hand(rng, f"h{n}") for n in rounds(1500)))
        self.check(0, f"{len(rounds(1500))} cases")


class HandForHand(Inputs, support.HandForHand):
    varied = ["wsop-mixed", "tda-three-minute-cap", "tda-all-in-hold"]
    needed = [
        ("wsop-mixed", (), "id profile remaining paid busts"),
        ("wsop-mixed", ("busts", 0), "name table"),
        ("tda-level-change", (), "level seconds_left level_seconds hands"),
        ("tda-all-in-hold", (), "question"),
    ]
    out_of_range = [
        ("wsop-mixed", ("profile",), ["roberts"]),
        ("wsop-mixed", ("title",), ["", 5]),
        ("wsop-mixed", ("paid",), [0, True, 10**18]),
        ("wsop-mixed", ("announcement_hand",), [1]),
        ("wsop-mixed", ("level",), [1]),
        (
            "wsop-mixed",
            ("prizes",),
            [{"050": 1}, {"50": -1}, {"50": True}, {"50": 10**18}],
        ),
        ("wsop-mixed", ("busts",), [[], [{}] * 1001, "busts"]),
        ("wsop-mixed", ("busts", 0, "table"), ["", -1, True]),
        ("wsop-mixed", ("busts", 0, "chips"), [0]),
        ("tda-level-change", ("hands",), [0, 1001]),
        ("tda-all-in-hold", ("question",), ["fold"]),
    ]
    impossible = {
        "an ante is above its stack": ("wsop-mixed", ("busts", 0, "ante"), 9001),
        "chips that are not given": (
            "wsop-mixed",
            ("busts", 0),
            {"name": "A", "table": 1},
        ),
        "depends on chips": (
            "wsop-announcement-one-table",
            ("busts", 0),
            {"name": "A", "table": 1},
        ),
        "a name comes twice": ("wsop-mixed", ("busts", 1, "name"), "A"),
        "nobody is left": ("wsop-mixed", ("remaining",), 3),
        "place 50 is paid and in play": ("wsop-mixed", ("prizes",), {}),
        "place 6 is paid and in play": (
            "pokerstars-equal-stacks",
            ("prizes",),
            {"5": 75},
        ),
        "place 51 is not paid": ("wsop-mixed", ("prizes", "51"), 1),
        "more seconds are left": ("tda-level-change", ("seconds_left",), 3601),
    }

    @long_test
    def test_cases_at_the_limits_pass(self):
        busts = [
            {"name": f"{n:0200}", "table": n, "chips": 1, "ante": 1}
            for n in range(1000)
        ]
        prizes = {str(n): f"{n}.01" for n in range(2, 1001)} | {"1001": 0}
        many = {"remaining": 1001, "paid": 1000, "prizes": prizes, "busts": busts}
        self.own(
            example("wsop-mixed") | many,
            replaced(example("stacks-unknown"), ("busts", 0, "ante"), 5),
            example("tda-lone-bust") | {"prizes": {"1": 10**18 - 1}, "paid": 1},
        )
        self.check(0)

    def test_clocks_at_the_limits_pass(self):
        clock = example("tda-level-change")
        self.own(
            clock | {"id": "at-zero", "hands": 1000, "seconds_left": 0},
            clock
            | {"id": "full", "hands": 1, "seconds_left": 3600, "seconds_per_hand": 1},
            clock | {"id": "short", "level_seconds": 1, "seconds_left": 1},
        )
        self.check(0)

    def test_every_small_case_passes(self):
        cases = [*exhaustive.bust_cases(1), *exhaustive.bust_cases(2)]
        cases += random.Random(7).sample(
            list(exhaustive.bust_cases(3)), len(rounds(600))
        )
        for case in list(cases):
            with suppress(CaseError):  # Stacks are needed, unless this passes.
                cases.append(
                    inputs(
                        place(replaced(case, ("busts", 0), {"name": "A", "table": 0}))
                    )
                )
        self.own(*(case | {"id": f"c{n}"} for n, case in enumerate(cases)))
        self.check(0)
