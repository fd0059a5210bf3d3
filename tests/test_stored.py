"""What past releases wrote still verifies, opens, and gives the same answers."""

import shutil

from tests.cases import CasebookTest, exact, inputs, verifier
from tests.support import ROOT, call, csv_rows, load

STORED = ROOT / "tests/stored/version-1"
SHEETS = {"odd-chip": ("settle", "hands.csv"), "hand-for-hand": ("place", "busts.csv")}
# A later release may reword a sentence or name another assumption, but not move these.
FACTS = """
status returned pots totals splits flags if_wrong
basis players certain seconds_per_hand after_each_hand cards dealing
""".split()


def stored_cases(book):
    return exact((STORED / book / f"{book}-casebook.json").read_bytes())["cases"]


class Stored(CasebookTest):
    def test_the_study_verifies(self):
        main = load(ROOT / "verify.py").main
        self.verdict(call(main, "--directory", STORED / "study"), 0, "30 rows")

    def test_the_study_is_written_as_it_was(self):
        out = shutil.copytree(STORED / "study", self.folder / "study")
        self.expect(call(load(ROOT / "generate.py").main, "--output", out), 0)
        self.assertEqual(
            csv_rows(out / "settlements.csv"),
            csv_rows(STORED / "study/settlements.csv"),
        )

    def test_the_bundles_verify(self):
        for book in SHEETS:
            result = call(verifier(book).main, "--directory", STORED / book)
            self.verdict(result, 0, "format version 1", "3 hashes")

    def test_the_figure_checks_against_its_table(self):
        table = STORED / "odd-chip/odd-chip-casebook.csv"
        main = load(ROOT / "verify.py").main
        self.verdict(call(main, "--article", STORED / "hand.svg", "--table", table), 0)

    def test_bundles_and_sheets_give_the_same_amounts_and_places(self):
        for book, (command, sheet) in SHEETS.items():
            for path in (STORED / book / f"{book}-casebook.json", STORED / sheet):
                today = self.answers(command, path.read_bytes(), name=path.name)
                for old, new in zip(stored_cases(book), today, strict=True):
                    self.assertEqual(inputs(old), inputs(new))
                    for key in old["expected"].keys() & FACTS:
                        self.assertEqual(old["expected"][key], new["expected"][key])

    def test_a_bundle_is_rebuilt_in_place_with_every_cell_as_it_was(self):
        for book, (command, sheet) in SHEETS.items():
            out = shutil.copytree(STORED / book, self.folder / book)
            self.expect(self.run_cli(command, STORED / sheet, "--output", out), 0)
            self.own_verdict(out, 0)
            name = f"{book}-casebook.csv"
            before, after = csv_rows(STORED / book / name), csv_rows(out / name)
            for old, new in zip(before, after, strict=True):
                # New columns come last, and more assumptions are named.
                for column, was, now in zip(before[0], old, new, strict=False):
                    if column == "assumptions":
                        self.assertLessEqual(set(was.split()), set(now.split()))
                    else:
                        self.assertEqual(was, now)
