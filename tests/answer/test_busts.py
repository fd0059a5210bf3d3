"""Places, prizes and the clock."""

import random

from casebooks import place, place_file
from casebooks.commands.casebook import HAND_FOR_HAND
from tests import exhaustive
from tests.cases import BUST_PROFILES, CasebookTest, example, inputs, published
from tests.support import ROOT, long_test, sampled

CASES = published("hand-for-hand")
PATH = ROOT / "casebooks/hand-for-hand/hand-for-hand-casebook.json"
MIXED = example("wsop-mixed")
CLOCK = example("tda-level-change")


class Place(CasebookTest):
    def test_a_published_casebook_is_valid_input(self):
        self.assertEqual(place_file(PATH), list(CASES.values()))

    def test_a_silent_answer_gives_what_is_certain_and_no_more(self):
        got = place(MIXED)["expected"]
        self.assertEqual(got["status"], "source-silent")
        self.assertNotIn("players", got)
        order = [{"table": 1, "tiers": [["A"], ["B"]]}]
        self.assertEqual(
            got["certain"], {"places": [50, 52], "prizes_due": "1000", "order": order}
        )
        for other in (
            MIXED | {"announcement_hand": True},
            MIXED | {"profile": "tda-2024"},
        ):
            self.assertEqual(
                place(other)["expected"].get("certain", {"order": []})["order"], []
            )

    def test_a_silent_answer_says_what_would_settle_it(self):
        third = {"places": [50, 52], "prize": "5000"}
        announced = place(example("announcement-unsaid"))["expected"]["would_settle"]
        self.assertHolds(
            {"field": "announcement_hand", "rules": ["TDA 2026 RP-8 A"]}, announced
        )
        self.assertEqual(announced["players"], dict.fromkeys("ABC", third))
        with_ante = place(example("ante-unsaid"))["expected"]["would_settle"]
        self.assertHolds(
            {"field": "big_blind_ante", "players": {"A": {"places": [8, 8]}}}, with_ante
        )
        self.assertNotIn("would_settle", place(MIXED)["expected"])
        result = self.run_cli("place", PATH, "--case", "announcement-unsaid")
        self.says(self.expect(result, 0), "announced", "5,000", "15,000")

    def test_only_a_silent_wsop_answer_names_rule_129(self):
        self.assertIn("Rule 129", place(MIXED)["expected"]["missing"])
        self.assertNotIn("129", place(MIXED, "tda-2024")["expected"]["missing"])

    def test_compare_says_where_stacks_are_needed(self):
        result = self.run_cli("place", PATH, "--case", "stacks-unknown", "--compare")
        self.assertRegex(self.expect(result, 0), "pokerstars .*chips")

    def test_every_finding_and_boundary_has_a_published_case(self):
        bases = {case["expected"]["basis"] for case in CASES.values()}
        self.assertEqual(
            bases,
            {
                *HAND_FOR_HAND.view.header["findings"],
                *HAND_FOR_HAND.view.header["boundaries"],
            },
        )

    def test_equal_shares_is_listed_only_when_a_prize_is_shared(self):
        tie = inputs(CASES["wsop-different-tables"])
        for change, listed in (
            ({}, ["equal-shares"]),
            ({"remaining": 60}, []),
            ({"prizes": None}, []),
        ):
            self.assertEqual(place(tie | change)["expected"]["assumptions"], listed)

    def test_up_to_three_busts_exhaustively(self):
        for count in (1, 2, 3):
            cases = sampled(exhaustive.bust_cases(count), 17)
            settled, silent = exhaustive.tally(map(exhaustive.check_busts, cases))
            self.assertTrue(settled and bool(silent) == (count > 1))

    def test_clocks_against_a_count_of_single_seconds(self):
        rng, cases = random.Random(5), []
        for n in range(150):
            length, asked = (
                rng.choice([1, 50, 120, 600]),
                rng.choice([1, 60, 120, 180, 181]),
            )
            case = CLOCK | {
                "id": f"c{n}",
                "profile": rng.choice(BUST_PROFILES[:3]),
                "level_seconds": length,
            }
            cases.append(
                case := case
                | {"seconds_left": rng.randint(1, length), "seconds_per_hand": asked}
            )
            level, left = case["level"], case["seconds_left"]
            for shown in place(case)["expected"]["after_each_hand"]:
                for _ in range(
                    120 if case["profile"] == "wsop-2026" else min(asked, 180)
                ):
                    level, left = (level, left - 1) if left > 1 else (level + 1, length)
                self.assertEqual(shown, {"level": level, "seconds_left": left})
        self.own_verdict(self.build("place", cases), 0, "150 cases")

    @long_test
    def test_the_largest_cases_read_back(self):
        busts = [
            {"name": f"{n:0200}", "table": f"Gold {n}", "chips": n + 1}
            for n in range(1000)
        ]
        prizes = {str(n): f"{n}.01" for n in range(2, 1002)}
        big = MIXED | {
            "remaining": 1001,
            "paid": 1001,
            "prizes": prizes,
            "busts": busts,
        }
        cases = [
            big,
            big | {"id": "b", "profile": "pokerstars"},
            CLOCK | {"hands": 1000, "seconds_left": 0},
        ]
        folder = self.build("place", cases)
        self.own_verdict(folder, 0)
        self.assertEqual(len(place_file(folder / PATH.name)), 3)

    def test_explanations_name_the_edition_and_rule(self):
        output = self.expect(self.run_cli("place", PATH), 0, "TDA 2026 Rule 22")
        self.says(output, "WSOP 2026", "does not say")
        self.says(output, "does not say", "WSOP 2026 Rule 126 b")
        self.says(output, "level 15", "59:00")
        self.says(output, "assum", "Rule 126 c")
        output = self.expect(
            self.run_cli("place", PATH, "--compare", "--case", "wsop-different-tables"),
            0,
        )
        self.assertRegex(
            output,
            r"\* tda-2026 .*\n  wsop-2026 .*500.*\n\* pokerstars .*1,?000",
        )
        self.expect(
            self.run_cli("place", PATH, "--profile", "roberts"), 2, "pokerstars"
        )
