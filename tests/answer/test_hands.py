"""What a hand pays, rightly and by each wrong method."""

import csv
from decimal import Context, Decimal, localcontext

from casebooks import CaseError, settle, settle_file, split
from casebooks.common.json_text import dumps
from casebooks.show.hands.glossary import FLAGS
from tests import exhaustive
from tests.cases import POT_PROFILES, CasebookTest, example, inputs, published
from tests.forging import replaced
from tests.support import ROOT, long_test

CASES = published("odd-chip")
TWO_POTS = example("two-pots")
GIVEN = example("button-six")
STUD = example("stud-five-cards")


class Answers(CasebookTest):
    @long_test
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
            "odd-to-last-board": ("twice-one-each", {2: 51, 5: 50}),
            "ignores-rake": ("rake-one-pot", {1: 63, 3: 62}),
            "keeps-uncalled": ("fault-uncalled", {1: 2190}),
        }
        self.assertEqual(worked.keys(), FLAGS.keys())
        for flag, (name, paid) in worked.items():
            self.assertEqual(
                settle(CASES[name])["expected"]["if_wrong"][flag],
                {str(s): paid[s] for s in paid},
            )

    def test_each_wrong_method_has_a_case_that_no_other_pays_alike(self):
        told_apart = set()
        for case in CASES.values():
            wrong = case["expected"]["if_wrong"]
            payouts = list(wrong.values())
            told_apart |= {flag for flag in wrong if payouts.count(wrong[flag]) == 1}
        self.assertEqual(told_apart, FLAGS.keys())

    def test_games_that_settle_as_another_does(self):
        for name, game in {
            "Short deck": "holdem",
            "Big O": "omaha8",
            "Courchevel": "omaha",
            "five-card Omaha": "omaha",
            "2-7 Triple Draw": "draw",
            "Badugi": "draw",
        }.items():
            self.assertEqual(settle(GIVEN | {"game": name})["game"], game)

    def test_forms_of_a_rake(self):
        hand = example("rake-both-pots")
        for rake in (
            "0.54 0.15",
            "$0.54 + $0.15",
            "0.54 €; 0.15 €",
            "0.54, 0.15",
            ("0.54", "0.15"),
        ):
            self.assertEqual(settle(hand | {"rake": rake}), settle(hand))
        self.assertEqual(
            settle(hand | {"rake": 0})["expected"]["totals"], {"1": Decimal("13.82")}
        )

    def test_a_payout_need_not_be_whole_units(self):
        seats = [
            {"seat": 1, "rank": 1, "received": 513},
            {"seat": 4, "rank": 1, "received": "512"},
        ]
        audit = settle(GIVEN | {"seats": seats})["expected"]["audit"]
        self.assertEqual(audit["explained_by"], ["ignores-unit"])
        seats[0]["received"] = Decimal("524.99")
        audit = settle(GIVEN | {"seats": seats})["expected"]["audit"]
        self.assertEqual(dumps(audit["off_by"]), '{"1": -0.01, "4": 12}')

    def test_the_cells_of_rake_boards_and_payout(self):
        table = (ROOT / "casebooks/odd-chip/odd-chip-casebook.csv").read_text("utf-8")
        rows = {row["row_id"]: row for row in csv.DictReader(table.splitlines())}
        for row_id, cells in {
            "rake-one-pot-main-seat1": "units=121 base_share=60 odd_chip=1 rake=4",
            "rake-both-pots-side1-seat1": "rake=0.15 hand_rake=0.69",
            "twice-high-low-main-seat1": "board_1_award=40.75 board_2_award=61.12 "
            "high_award=81.5 low_award=20.37 board_3_award=",
            "paid-600-each-main-seat1": "received=600 short_by=200 over_by=0 "
            "payout=differs explained_by=drops-remainder received_2=600",
            "walk-none-seat6": "returned=0.04 hand_award=0 amount=",
        }.items():
            want = dict(cell.split("=") for cell in cells.split())
            self.assertEqual({column: rows[row_id][column] for column in want}, want)

    def test_every_clause_of_every_profile_decides_a_published_case(self):
        for profile in POT_PROFILES:
            book = exhaustive.POTS.BOOKS[profile]
            own = [case for case in CASES.values() if case["profile"] == profile]
            cited = {rule for case in own for rule in case["expected"]["rules"]}
            self.assertEqual(cited, set(map(book.clause, book.rules)))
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

    def test_ace_high_is_listed_only_where_a_low_ace_would_move_the_odd_unit(self):
        hands = {  # Seat 2's cards, seat 5's, and whether the ace decides.
            "the other five is higher": ("5h 4d 3c 2s As", "5s 4c 3d 2h Ah", True),
            "the same seat has both": ("5s 4d 3c 2s As", "5h 4c 3d 2h Ah", False),
            "no straight": ("7h 4d 3c 2s As", "7s 4c 3d 2h Ah", False),
        }
        for name, (one, other, decides) in hands.items():
            for profile, field in ("wsop-2026", "cards"), ("roberts", "all_cards"):
                seats = [
                    {"seat": 2, "rank": 1, field: one},
                    {"seat": 5, "rank": 1, field: other},
                ]
                case = STUD | {"profile": profile, "seats": seats}
                got = settle(case)["expected"]
                self.assertEqual(got["totals"], {"2": 525, "5": 500}, name)
                self.assertEqual("ace-high" in got["assumptions"], decides, name)
                self.own_verdict(self.build("settle", case), 0)
