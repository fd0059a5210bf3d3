import csv
import random
from decimal import Context, Decimal, localcontext

from casebooks import CaseError, settle, settle_file, split
from casebooks.builder.mistakes import FLAGS

from . import exhaustive
from .casebook import POT_PROFILES, Casebook, inputs, published, random_hand
from .support import ROOT, replaced

CASES = published("odd-chip")
TWO_POTS, GIVEN, STUD = (inputs(CASES[name]) for name in ("two-pots", "button-six", "stud-five-cards"))


class Answers(Casebook):
    def test_the_worked_cases_are_published_with_their_answers(self):
        for case in self.worked("odd-chip.json"):
            self.assertHolds(case, settle(case))
            self.assertHolds(case, CASES[case["id"]])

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
            got = settle(TWO_POTS | {"unit": row["unit"], "button": "ABCDE".index(row["button"]) + 1})[
                "expected"
            ]
            pot = got["pots"][row["pot"] == "side"]
            self.assertEqual(pot["amount"], int(row["amount"]))
            self.assertEqual(" ".join("ABCDE"[seat - 1] for seat in pot["eligible"]), row["eligible"])
            wrong = {flag: got["if_wrong"].get(flag, got["totals"]) for flag in ("merges-pots", "alternates")}
            columns = ["award", "hand_award", "if_merged", "if_alternated"]
            for column, paid in zip(columns, [pot["awards"], got["totals"], *wrong.values()], strict=True):
                self.assertEqual(paid, {"1": int(row[f"{column}_a"]), "2": int(row[f"{column}_b"])})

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
                settle(CASES[name])["expected"]["if_wrong"][flag], {str(s): paid[s] for s in paid}
            )

    def test_every_clause_of_every_profile_decides_a_published_case(self):
        for profile in POT_PROFILES:
            own = [case for case in CASES.values() if case["profile"] == profile]
            cited = {rule for case in own for rule in case["expected"]["rules"]}
            self.assertEqual(cited, set(exhaustive.POTS.PROFILES[profile]["clauses"].values()))
            self.assertLessEqual(
                {"holdem", "omaha8", "stud", "razz", "stud8"}, {case["game"] for case in own}
            )
            self.assertTrue(all(case["title"] for case in own))

    def test_split_explains_itself(self):
        line = "split 1,025 --unit 25 --button 6 --winners 1 4 --profile tda-2026"
        words = [
            "41 units",
            "500 each",
            "The last 25 goes to seat 1: first after the button (TDA 2026 Rule 21-A)",
        ]
        self.expect(self.run_cli(*line.split()), 0, *words, "525 to seat 1 and 500 to seat 4")
        self.expect(self.run_cli(*line.replace("1,025", "1030").split()), 2, "not a multiple of the unit")
        self.expect(self.run_cli(*line.replace("tda-2026", "tda").split()), 2, "--profile: unknown")

    def test_explanations_give_each_step(self):
        for name, words in {
            "two-pots": [
                "by itself (TDA 2024 Rule 21)",
                "Eligible: seat 1 and seat 2.",
                "It pays 500 to seat 1",
            ],
            "quartered": ["It is halved", "High half, 525 (21 units). Won by seat 1.", "Low half"],
            "two-wheels-wsop": ["tie both ways, so it is split whole (WSOP 2026 Rule 73)"],
            "low-in-main-only": ["No eligible seat has a low"],
            "razz-lowest": ["seat 5: lowest card by suit of all held (Robert's Rules section Ties)"],
            "three-ways": ["seat 5 and seat 8", "Assumes one-each"],
            "fault-uncalled": ["returned first: 260 to seat 1"],
        }.items():
            path = ROOT / "casebooks/odd-chip/odd-chip-casebook.json"
            self.expect(self.run_cli("settle", path, "--case", name), 0, *words)

    def test_compare_marks_where_the_books_part(self):
        path = ROOT / "casebooks/odd-chip/odd-chip-casebook.json"
        output = self.expect(self.run_cli("settle", path, "--compare", "--case", "two-wheels-tda"), 0, *FLAGS)
        self.assertRegex(output, r"\n  tda-2026 +550 to seat 1.*\n\* wsop-2026 +525 to seat 1")
        self.expect(
            self.run_cli("settle", path, "--compare", "--case", "two-pots"), 0, "Every profile agrees"
        )
        self.expect(self.run_cli("settle", path, "--compare", "--case", "razz-ace"), 0, "without all_cards")

    def test_the_api(self):
        with localcontext(Context(prec=3)):
            got = split("1000.25", unit=Decimal("0.25"), button=9, winners=[3, 7], profile="WSOP Live 2026")
        self.assertEqual(repr(got["expected"]["totals"]), "{'3': Decimal('500.25'), '7': 500}")
        self.assertEqual(settle(STUD, "roberts")["expected"]["totals"], {"2": 525, "5": 500})
        self.assertEqual(
            settle_file(ROOT / "casebooks/odd-chip/odd-chip-casebook.json"), list(CASES.values())
        )
        self.assertEqual(
            [TWO_POTS, GIVEN, STUD], [inputs(CASES[case["id"]]) for case in (TWO_POTS, GIVEN, STUD)]
        )
        with self.assertRaisesRegex(CaseError, "float"):
            settle(GIVEN | {"unit": 0.25})

    def test_extreme_amounts_stay_exact(self):
        big, tiny = 10**18 - 1, Decimal("1e-18")
        seats = [{"seat": n, "contributed": big, "rank": 1} for n in range(1, 24)]
        cases = [
            TWO_POTS
            | {"unit": tiny, "seats": [*seats[:21], {"seat": 99, "contributed": tiny, "folded": True}]}
        ]
        cases.append(TWO_POTS | {"id": "all", "unit": 1, "seats": seats})
        folder = self.build("settle", cases)
        self.own_verdict(folder, 0)
        self.assertIn(f'"6": {big}.{1:018}', (folder / "odd-chip-casebook.json").read_text())

    def test_a_seat_that_is_all_in_for_dead_money_wins_only_that(self):
        case = replaced(TWO_POTS, ("seats", 0), {"seat": 1, "dead": 200, "rank": 1})
        self.assertEqual(settle(case)["expected"]["totals"], {"1": 100, "2": 700})
        self.own_verdict(self.build("settle", case), 0)


class Properties(Casebook):
    def test_chips_are_conserved_and_seats_and_scale_change_nothing_else(self):
        rng = random.Random(3)
        for _ in range(400):
            case, turn, scale = random_hand(rng), rng.randrange(10), rng.choice([3, 1000])
            got = settle(case)["expected"]
            put_in = sum(seat["contributed"] + seat.get("dead", 0) for seat in case["seats"])
            self.assertEqual(sum([*got["totals"].values(), *got["returned"].values()]), put_in)
            moved = {n: (n + turn) % 10 + 1 for n in range(1, 11)}
            other = inputs(case) | {"unit": case["unit"] * scale, "button": moved[case["button"]]}
            rng.shuffle(other["seats"])
            for seat in other["seats"]:
                seat |= {"seat": moved[seat["seat"]]} | {
                    k: seat[k] * scale for k in {"contributed", "dead"} & set(seat)
                }
            again = settle(other)["expected"]
            for before, after in zip(got["pots"], again["pots"], strict=True):
                self.assertEqual(
                    {str(moved[int(s)]): x * scale for s, x in before["awards"].items()}, after["awards"]
                )
            self.assertEqual((got["assumptions"], got["rules"]), (again["assumptions"], again["rules"]))

    def test_random_hands_pass_the_verifier(self):
        rng = random.Random(4)
        self.own_verdict(
            self.build("settle", [random_hand(rng, f"h{n}") for n in range(1500)]), 0, "1500 cases"
        )

    def test_small_hands_exhaustively(self):
        for bounds in (
            ("holdem", 3, 2, ["tda-2024"]),
            ("omaha8", 2, 3, POT_PROFILES),
            ("stud8", 2, 3, POT_PROFILES),
        ):
            settled, refused, moves = exhaustive.run_hands(bounds)
            self.assertTrue(moves > settled > refused > 0)


class Refusals(Casebook):
    def test_impossible_hands_name_the_case_seat_and_field(self):
        folded = [{"seat": n, "contributed": 900, "folded": True} for n in (7, 8)]
        for base, path, value, words in (
            (TWO_POTS, ("seats", 1, "contributed"), 550, "seat 2, field contributed: 550 is not a multiple"),
            (TWO_POTS, ("seats", 1, "contributed"), -100, 'seat 2, field contributed: "-100" is negative'),
            (TWO_POTS, ("seats", 1, "contributed"), float("nan"), "not finite"),
            (TWO_POTS, ("seats", 1, "contributed"), True, "not a number"),
            (TWO_POTS, ("seats", 1, "contributed"), 10**18, "18 digits"),
            (TWO_POTS, ("seats", 1, "contributed"), None, "seat 2, field contributed: a live seat"),
            (TWO_POTS, ("seats", 1, "seat"), 1, "seat 1, field seat: this seat comes twice"),
            (TWO_POTS, ("seats", 1, "seat"), 0, "from 1 to 99"),
            (TWO_POTS, ("seats", 1, "rank"), 1.5, "field rank"),
            (TWO_POTS, ("seats", 4, "rank"), 1, "seat 5, field rank: a folded seat"),
            (TWO_POTS, ("seats", 1, "low_rank"), 1, "seat 2, field low_rank: Hold'em has no low"),
            (TWO_POTS, ("seats", 1, "rnak"), 1, "did you mean rank?"),
            (TWO_POTS, ("seats", 1), 7, "seat entry 2"),
            (TWO_POTS, ("seats",), folded, "no live seat"),
            (TWO_POTS, ("seats",), TWO_POTS["seats"] + folded, "folded seats 7 and 8 matched each other"),
            (TWO_POTS, ("seats",), TWO_POTS["seats"][:1], "makes no pot"),
            (TWO_POTS, ("seats",), [TWO_POTS["seats"][0], {"seat": 2, "folded": True}], "no pot"),
            (TWO_POTS, ("seats",), [{"seat": n} for n in range(1, 25)], "limit is 23"),
            (TWO_POTS, ("profile",), "tda-2025", "did you mean tda-202"),
            (TWO_POTS, ("profile",), None, "field profile: it is missing"),
            (TWO_POTS, ("unit",), None, "field unit: it is missing"),
            (TWO_POTS, ("unit",), 0, "above zero"),
            (TWO_POTS, ("button",), None, "field button"),
            (TWO_POTS, ("game",), "holdum", "did you mean holdem?"),
            (TWO_POTS, ("game",), "2-7 Triple Draw", "not modelled"),
            (TWO_POTS, ("boards",), 2, "not modelled"),
            (TWO_POTS, ("title",), "\ud800", "half of a character"),
            (TWO_POTS, ("title",), "x" * 10_001, "limit"),
            (TWO_POTS, ("pot",), 500, "either pots or contributions"),
            (GIVEN, ("pot",), 500, "has pots too"),
            (GIVEN, ("seats",), [{"seat": 1}, {"seat": 4}], "field rank: seats 1 and 4 contest"),
            (GIVEN, ("pots", 0, "eligible"), [1, 2], "field eligible: seat 2"),
            (GIVEN, ("pots", 0, "eligible"), [1, 1], "field eligible: seat 1"),
            (STUD, ("seats", 1, "cards"), None, "seat 5, field cards: an odd unit goes by suit"),
            (STUD, ("seats", 1, "cards"), "9h 8d 7c 6h 5d", "9h comes twice: seat 2"),
            (STUD, ("seats", 1, "cards"), "9s 9s 7c 6h 5d", "9s comes twice"),
            (STUD, ("seats", 1, "cards"), "9d 8d 7c 6h 5d", "not among"),
            (STUD, ("seats", 1, "cards"), "9s", "give five"),
            (STUD, ("seats", 1, "cards"), "1s 8d 7c 6h 5d", "not a list of cards"),
        ):
            with self.subTest(words):
                output = self.refused("settle", replaced(base, path, value), f'case "{base["id"]}"', words)
                self.assertEqual(output.count("\n"), 1)

    def test_cards_are_needed_only_for_an_odd_unit(self):
        case = STUD | {
            "pots": [{"amount": 1050, "eligible": [2, 5]}],
            "seats": [{"seat": n, "rank": 1} for n in (2, 5)],
        }
        self.own_verdict(self.build("settle", case), 0)

    def test_one_run_reports_every_bad_case(self):
        cases = [TWO_POTS, GIVEN | {"unit": 7}, TWO_POTS, STUD, "text", STUD | {"id": "x", "game": "chess"}]
        output = self.refused("settle", cases, '"button-six"', '"two-pots", field id', "case 5", '"x"')
        self.assertEqual(output.count("\n"), 4)
