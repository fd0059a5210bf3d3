"""What a hand pays, rightly and by each wrong method."""

import csv
from decimal import Context, Decimal, localcontext

from casebooks import CaseError, settle, settle_file, split
from casebooks.builder.pots.wrong_methods import FLAGS
from tests import exhaustive
from tests.cases import POT_PROFILES, CasebookTest, example, inputs, published
from tests.forging import replaced
from tests.support import ROOT

CASES = published("odd-chip")
TWO_POTS = example("two-pots")
GIVEN = example("button-six")
STUD = example("stud-five-cards")


class Answers(CasebookTest):
    def test_real_hands_come_out_as_they_were_paid(self):
        cases = self.worked("paid-hands.json")
        self.assertEqual(len(cases), 100)
        for case in cases:
            self.assertHolds(case, settle(case))
        self.own_verdict(self.build("settle", cases), 0, "100 cases")

    def test_the_builder_agrees_with_all_rows_of_the_study(self):
        rows = list(csv.DictReader((ROOT / "settlements.csv").read_text().splitlines()))
        self.assertEqual(len(rows), 30)
        for row in rows:
            got = settle(
                TWO_POTS
                | {"unit": row["unit"], "button": "ABCDE".index(row["button"]) + 1}
            )["expected"]
            pot = got["pots"][row["pot"] == "side"]
            self.assertEqual(pot["amount"], int(row["amount"]))
            self.assertEqual(
                " ".join("ABCDE"[seat - 1] for seat in pot["eligible"]), row["eligible"]
            )
            wrong = {
                flag: got["if_wrong"].get(flag, got["totals"])
                for flag in ("merges-pots", "alternates")
            }
            columns = ["award", "hand_award", "if_merged", "if_alternated"]
            for column, paid in zip(
                columns, [pot["awards"], got["totals"], *wrong.values()], strict=True
            ):
                self.assertEqual(
                    paid, {"1": int(row[f"{column}_a"]), "2": int(row[f"{column}_b"])}
                )

    def test_each_wrong_method_pays_what_it_should(self):
        worked = {
            "merges-pots": ("two-pots", {1: 700, 2: 700}),
            "alternates": ("two-pots", {1: 700, 2: 700}),
            "pools-remainders": ("two-pots", {1: 700, 2: 700}),
            "drops-remainder": ("two-pots", {1: 600, 2: 600}),
            "all-to-one": ("three-ways", {2: 200, 5: 400, 8: 200}),
            "seat-order": ("three-ways", {2: 300, 5: 300, 8: 200}),
            "counter-clockwise": ("three-ways", {2: 300, 5: 200, 8: 300}),
            "button-first": ("button-wins", {1: 525, 4: 500}),
            "ignores-unit": ("cash-quarter", {3: Decimal("5.13"), 7: Decimal("5.12")}),
            "odd-to-low": ("high-low", {1: 525, 4: 500}),
            "cuts-every-stake": ("fault-folded-stakes", {1: 5051, 3: 5050, 5: 5049}),
            "ignores-side-pots": ("fault-ladder", {1: 340}),
            "keeps-uncalled": ("fault-uncalled", {1: 2190}),
        }
        self.assertEqual(worked.keys(), FLAGS.keys())
        for flag, (name, paid) in worked.items():
            self.assertEqual(
                settle(CASES[name])["expected"]["if_wrong"][flag],
                {str(s): paid[s] for s in paid},
            )

    def test_every_clause_of_every_profile_decides_a_published_case(self):
        for profile in POT_PROFILES:
            own = [case for case in CASES.values() if case["profile"] == profile]
            cited = {rule for case in own for rule in case["expected"]["rules"]}
            self.assertEqual(
                cited, set(exhaustive.POTS.PROFILES[profile]["clauses"].values())
            )
            self.assertLessEqual(
                {"holdem", "omaha8", "stud", "razz", "stud8"},
                {case["game"] for case in own},
            )
            self.assertTrue(all(case["title"] for case in own))

    def test_the_api(self):
        with localcontext(Context(prec=3)):
            got = split(
                "1000.25",
                unit=Decimal("0.25"),
                button=9,
                winners=[3, 7],
                profile="WSOP Live 2026",
            )
        self.assertEqual(
            repr(got["expected"]["totals"]), "{'3': Decimal('500.25'), '7': 500}"
        )
        self.assertEqual(
            settle(STUD, "roberts")["expected"]["totals"], {"2": 525, "5": 500}
        )
        self.assertEqual(
            settle_file(ROOT / "casebooks/odd-chip/odd-chip-casebook.json"),
            list(CASES.values()),
        )
        self.assertEqual(
            [TWO_POTS, GIVEN, STUD],
            [inputs(CASES[case["id"]]) for case in (TWO_POTS, GIVEN, STUD)],
        )
        with self.assertRaisesRegex(CaseError, "float"):
            settle(GIVEN | {"unit": 0.25})

    def test_extreme_amounts_stay_exact(self):
        big, tiny = 10**18 - 1, Decimal("1e-18")
        seats = [{"seat": n, "contributed": big, "rank": 1} for n in range(1, 24)]
        cases = [
            TWO_POTS
            | {
                "unit": tiny,
                "seats": [
                    *seats[:21],
                    {"seat": 99, "contributed": tiny, "folded": True},
                ],
            }
        ]
        cases.append(TWO_POTS | {"id": "all", "unit": 1, "seats": seats})
        folder = self.build("settle", cases)
        self.own_verdict(folder, 0)
        self.assertIn(
            f'"6": {big}.{1:018}', (folder / "odd-chip-casebook.json").read_text()
        )

    def test_a_seat_that_is_all_in_for_dead_money_wins_only_that(self):
        case = replaced(TWO_POTS, ("seats", 0), {"seat": 1, "dead": 200, "rank": 1})
        self.assertEqual(settle(case)["expected"]["totals"], {"1": 100, "2": 700})
        self.own_verdict(self.build("settle", case), 0)
