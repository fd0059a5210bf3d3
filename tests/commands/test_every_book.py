"""--profile all: each case under every rule book that applies."""

from casebooks import place, settle
from casebooks.common.json_text import dumps
from tests.cases import BUST_PROFILES, POT_PROFILES, CasebookTest, example
from tests.support import csv_rows

WHEELS = example("two-wheels-wsop") | {"id": "wheels"}
MIXED = example("wsop-mixed") | {"id": "mixed"}


class EveryBook(CasebookTest):
    def under_all(self, command, cases, *args):
        args = "--profile", "ALL", *args
        return self.answers(command, dumps(cases), *args, name="in.json")

    def test_each_answer_is_that_books_own(self):
        for command, answer, case, profiles in (
            ("settle", settle, WHEELS, POT_PROFILES),
            ("place", place, MIXED, BUST_PROFILES),
        ):
            want = [
                answer(case, profile) | {"id": f"{case['id']}-{profile}"}
                for profile in profiles
            ]
            self.assertEqual(self.under_all(command, case), want)

    def test_the_comparison_is_a_bundle_that_verifies(self):
        self.own_verdict(
            self.build("settle", WHEELS, "--profile", "all"),
            0,
            f"{len(POT_PROFILES)} cases",
        )

    def test_a_book_that_needs_more_is_left_out_aloud(self):
        busts = [{"name": "A", "table": 1}, {"name": "B", "table": 2}]
        path = self.write("in.json", dumps(MIXED | {"busts": busts}))
        result = self.run_cli("place", path, "--profile", "all")
        output = self.expect(result, 0, "pokerstars is left out", "mixed-wsop-2026")
        self.assertNotIn("mixed-pokerstars", output)

    def test_a_bad_case_is_refused_once(self):
        path = self.write("in.json", dumps(WHEELS | {"unit": 0}))
        output = self.expect(self.run_cli("settle", path, "--profile", "all"), 2)
        self.assertEqual(len(output.splitlines()), 1)

    def test_a_case_is_chosen_with_or_without_its_book(self):
        cases = [WHEELS, WHEELS | {"id": "other"}]
        self.assertEqual(
            len(self.under_all("settle", cases, "--case", "wheels")), len(POT_PROFILES)
        )
        (one,) = self.under_all("settle", cases, "--case", "wheels-roberts")
        self.assertEqual(one["profile"], "roberts")

    def test_a_history_and_a_split(self):
        history = self.run_cli("example", "history")[1]
        cases = self.answers("settle", history, "--profile", "all", name="hand.txt")
        self.assertEqual([c["id"] for c in cases], [f"1001-{p}" for p in POT_PROFILES])
        split = "split 1025 --unit 25 --button 6 --winners 1 4 --profile all"
        self.expect(self.run_cli(*split.split()), 0, "split-tda-2024", "split-roberts")

    def test_an_audit_needs_one_book(self):
        path = self.write("hand.txt", self.run_cli("example", "history")[1])
        self.expect(self.run_cli("audit", path, "--profile", "all"), 2, "--profile")

    def test_compare_writes_one_book_and_says_how_to_write_all(self):
        args = "place", self.write("in.json", dumps(MIXED)), "--compare", "--output"
        self.expect(self.run_cli(*args, self.folder), 0, "give --profile all")
        table = self.folder / "hand-for-hand-casebook.csv"
        self.assertEqual(len(csv_rows(table)), 2)
        every = self.folder / "all"
        output = self.expect(self.run_cli(*args, every, "--profile", "all"), 0)
        self.assertNotIn("note:", output)
        self.assertEqual(output.count("* differs from"), 1)
        self.assertEqual(len(csv_rows(every / table.name)), 5)
