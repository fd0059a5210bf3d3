"""What past releases wrote still verifies, opens, and gives the same answers."""

import re
import shutil
from typing import NamedTuple

from casebooks.common import VERSION
from tests.cases import CasebookTest, exact, inputs, verifier
from tests.support import ROOT, call, csv_rows, load

VERSION_1 = ROOT / "tests/stored/version-1"
VERSION_2 = ROOT / "tests/stored/version-2"
PAGES = ROOT / "tests/stored/pages"
# A later release may reword a sentence or name another assumption, but not move these.
FACTS = """
status returned pots totals splits flags if_wrong audit
basis players certain would_settle seconds_per_hand after_each_hand cards dealing
""".split()


class Bundle(NamedTuple):
    folder: object
    book: str
    command: str
    source: str  # The file beside the folder from which it was built.
    options: tuple = ()

    def file(self, ending):
        return self.folder / f"{self.book}-casebook{ending}"

    def cases(self):
        return exact(self.file(".json").read_bytes())["cases"]

    def arguments(self):
        return self.command, self.folder.parent / self.source, *self.options


BUNDLES = [
    Bundle(VERSION_1 / "odd-chip", "odd-chip", "settle", "hands.csv"),
    Bundle(VERSION_1 / "hand-for-hand", "hand-for-hand", "place", "busts.csv"),
    Bundle(VERSION_2 / "odd-chip", "odd-chip", "settle", "hands.csv"),
    Bundle(VERSION_2 / "hand-for-hand", "hand-for-hand", "place", "busts.csv"),
    Bundle(
        VERSION_2 / "history",
        "odd-chip",
        "settle",
        "history.txt",
        ("--profile", "roberts"),
    ),
]


class Study(CasebookTest):
    def test_it_verifies(self):
        main = load(ROOT / "verify.py").main
        self.verdict(call(main, "--directory", VERSION_1 / "study"), 0, "30 rows")

    def test_it_is_written_as_it_was(self):
        out = shutil.copytree(VERSION_1 / "study", self.folder / "study")
        self.expect(call(load(ROOT / "generate.py").main, "--output", out), 0)
        self.assertEqual(
            csv_rows(out / "settlements.csv"),
            csv_rows(VERSION_1 / "study/settlements.csv"),
        )


class Bundles(CasebookTest):
    def answered(self, *args):
        return exact(self.expect(self.run_cli(*args, "--json"), 0))["cases"]

    def test_each_verifies_with_every_hash(self):
        for bundle in BUNDLES:
            result = call(verifier(bundle.book).main, "--directory", bundle.folder)
            hashed = len(list(bundle.folder.iterdir())) - 1
            self.verdict(result, 0, f"{hashed} hashes")

    def test_its_json_opens_with_the_same_inputs(self):
        for bundle in BUNDLES:
            today = self.answered(bundle.command, bundle.file(".json"))
            for old, new in zip(bundle.cases(), today, strict=True):
                self.assertEqual(inputs(old), inputs(new))

    def test_its_json_and_its_source_give_the_same_amounts_and_places(self):
        for bundle in BUNDLES:
            for args in (bundle.command, bundle.file(".json")), bundle.arguments():
                for old, new in zip(bundle.cases(), self.answered(*args), strict=True):
                    self.assertHolds(inputs(old), inputs(new))
                    for key in old["expected"].keys() & FACTS:
                        self.assertEqual(old["expected"][key], new["expected"][key])

    def test_each_is_rebuilt_in_place_with_every_cell_as_it_was(self):
        for number, bundle in enumerate(BUNDLES):
            out = shutil.copytree(bundle.folder, self.folder / str(number))
            self.expect(self.run_cli(*bundle.arguments(), "--output", out), 0)
            self.own_verdict(out, 0)
            before = csv_rows(bundle.file(".csv"))
            after = csv_rows(out / bundle.file(".csv").name)
            for old, new in zip(before, after, strict=True):
                # New columns come last, and more assumptions are named.
                for column, was, now in zip(before[0], old, new, strict=False):
                    if column == "assumptions":
                        self.assertLessEqual(set(was.split()), set(now.split()))
                    else:
                        self.assertEqual(was, now)


class Citations(CasebookTest):
    def test_a_figure_of_version_1_checks_against_its_table(self):
        table = VERSION_1 / "odd-chip/odd-chip-casebook.csv"
        args = "--article", VERSION_1 / "hand.svg", "--table", table
        self.verdict(call(load(ROOT / "verify.py").main, *args), 0)

    def test_the_pages_readmes_and_figure_of_version_2_pass_strictly(self):
        drafts = [
            path
            for path in VERSION_2.glob("*/*")
            if path.suffix in (".html", ".md", ".svg")
        ]
        self.assertEqual(len(drafts), 7)
        main = load(ROOT / "verify.py").main
        self.verdict(call(main, "--strict", "--article", *drafts), 0)

    def test_a_changed_page_or_figure_needs_a_new_version(self):
        """If this fails, raise the version and store what it writes beside the rest."""
        drafts = [*PAGES.glob("*/*/*.html"), *PAGES.glob("*/*/*.svg")]
        main = load(ROOT / "verify.py").main
        for draft in drafts:
            report = self.verdict(call(main, "--strict", "--article", draft), 0)
            is_current = draft.parent.parent.name == VERSION
            self.assertEqual("not compared" not in report, is_current, draft)
        self.assertTrue((PAGES / VERSION).is_dir())

    def test_our_pages_have_every_address_that_they_offered(self):
        pages = [ROOT / "docs/settlements.html", *ROOT.glob("casebooks/*/*.html")]
        by_name = {page.stem: page.read_text("utf-8") for page in pages}
        for name in "settlements", "odd-chip-casebook", "hand-for-hand-casebook":
            offered = (VERSION_2 / f"addresses/{name}.txt").read_text("utf-8").split()
            ids = re.findall(' id="([^"]+)"', by_name[name])
            self.assertEqual(set(offered) - set(ids), set())
