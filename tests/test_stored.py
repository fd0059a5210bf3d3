"""What past releases wrote still verifies, opens, and gives the same answers."""

import gzip
import re
import shutil
import sys
from typing import NamedTuple

from casebooks.common.citations import MARKS
from tests.cases import CasebookTest, exact, inputs, verifier
from tests.commands.engine import planted
from tests.support import ROOT, call, csv_rows, load, long_test, study_verifier

STORED = ROOT / "tests/stored"
VERSION_1 = STORED / "version-1"
VERSION_2 = STORED / "version-2"
RELEASE_3 = STORED / "release-0.3.0"
RELEASE_4 = STORED / "release-0.4.0"
RELEASE_5 = STORED / "release-0.5.0"
OUR_PAGES = {
    "study": ROOT / "docs/settlements.html",
    "odd-chip": ROOT / "casebooks/odd-chip/odd-chip-casebook.html",
    "hand-for-hand": ROOT / "casebooks/hand-for-hand/hand-for-hand-casebook.html",
    "engines": ROOT / "casebooks/engines/odd-chip-casebook.html",
}
JSON = "odd-chip-casebook.json"
GONE = {"table", "values"}  # They led to no value, and no doc showed them.
ROBERTS = "--profile", "roberts"
ENGINE = "--hands", 12, "--", sys.executable, planted.__file__, "drops"
SEEDED = "--groups", "holdem,omaha8"
WITH_CARDS = "--groups", "holdem,omaha8,cards"
ALL_BOOKS = "--profile", "all"
# A later release may reword a sentence or name another assumption, but not move these.
FACTS = """
status returned pots totals splits flags if_wrong audit stacks pot_at
basis players certain would_settle seconds_per_hand after_each_hand cards dealing
""".split()


class Bundle(NamedTuple):
    folder: object
    command: str
    arguments: tuple  # With which the command wrote it.
    status: int = 0

    @property
    def book(self):
        return "hand-for-hand" if self.command == "place" else "odd-chip"

    @property
    def reader(self):
        """The command that opens its JSON."""
        return "place" if self.command == "place" else "settle"

    def file(self, ending):
        return self.folder / f"{self.book}-casebook{ending}"


BUNDLES = [
    Bundle(VERSION_1 / "odd-chip", "settle", (VERSION_1 / "hands.csv",)),
    Bundle(VERSION_1 / "hand-for-hand", "place", (VERSION_1 / "busts.csv",)),
    Bundle(VERSION_2 / "odd-chip", "settle", (VERSION_2 / "hands.csv",)),
    Bundle(VERSION_2 / "hand-for-hand", "place", (VERSION_2 / "busts.csv",)),
    Bundle(VERSION_2 / "history", "settle", (VERSION_2 / "history.txt", *ROBERTS)),
    Bundle(RELEASE_3 / "live", "settle", (RELEASE_3 / "hands.csv",)),
    Bundle(RELEASE_3 / "history", "settle", (RELEASE_3 / "history.txt", *ROBERTS)),
    Bundle(RELEASE_3 / "audit", "audit", (RELEASE_3 / "histories.txt", *ROBERTS), 1),
    Bundle(RELEASE_3 / "engine", "engine", (*SEEDED, *ENGINE), 1),
    Bundle(RELEASE_3 / "bubble", "place", (RELEASE_3 / "busts.csv", *ALL_BOOKS)),
    Bundle(RELEASE_4 / "live", "settle", (RELEASE_4 / "hands.csv",)),
    Bundle(RELEASE_4 / "history", "settle", (RELEASE_4 / "history.txt", *ROBERTS)),
    Bundle(RELEASE_4 / "audit", "audit", (RELEASE_4 / "histories.txt", *ROBERTS), 1),
    Bundle(RELEASE_4 / "engine", "engine", (*WITH_CARDS, *ENGINE), 1),
    Bundle(RELEASE_4 / "bubble", "place", (RELEASE_4 / "busts.csv", *ALL_BOOKS)),
    Bundle(RELEASE_5 / "live", "settle", (RELEASE_5 / "hands.csv",)),
    Bundle(RELEASE_5 / "history", "settle", (RELEASE_5 / "history.txt", *ROBERTS)),
    Bundle(RELEASE_5 / "audit", "audit", (RELEASE_5 / "histories.txt", *ROBERTS), 1),
    Bundle(RELEASE_5 / "engine", "engine", (*WITH_CARDS, *ENGINE), 1),
    Bundle(RELEASE_5 / "bubble", "place", (RELEASE_5 / "busts.csv", *ALL_BOOKS)),
    Bundle(RELEASE_5 / "one-told", "settle", (RELEASE_5 / "one-told.txt",)),
    # What these came from is refused today, so they are built again from their JSON.
    Bundle(RELEASE_5 / "told", "settle", (RELEASE_5 / "told" / JSON,)),
    Bundle(RELEASE_5 / "misread", "settle", (RELEASE_5 / "misread" / JSON,)),
    Bundle(RELEASE_5 / "rule-152", "settle", (RELEASE_5 / "rule-152" / JSON,)),
]


def stored_json(folder):
    return exact(next(folder.glob("*.json")).read_bytes())


class Study(CasebookTest):
    def test_it_verifies(self):
        main = study_verifier().main
        self.verdict(call(main, "--directory", VERSION_1 / "study"), 0, "30 rows")

    def test_it_is_written_as_it_was(self):
        out = shutil.copytree(VERSION_1 / "study", self.folder / "study")
        self.expect(call(load(ROOT / "generate.py").main, "--output", out), 0)
        self.assertEqual(
            csv_rows(out / "settlements.csv"),
            csv_rows(VERSION_1 / "study/settlements.csv"),
        )


class Bundles(CasebookTest):
    def assertSameFacts(self, old, new):
        for key in old["expected"].keys() & FACTS:
            was, now = old["expected"][key], new["expected"][key]
            if key == "would_settle":
                was, now = was | {"outcome": ""}, now | {"outcome": ""}
            self.assertEqual(was, now)

    def assertSameCells(self, before, after):
        """New columns come last, and more assumptions may be named."""
        for old, new in zip(before, after, strict=True):
            for column, was, now in zip(before[0], old, new, strict=False):
                if column == "assumptions":
                    self.assertLessEqual(set(was.split()), set(now.split()))
                elif not column.startswith("outcome"):  # That is a sentence.
                    self.assertEqual(was, now)

    def test_each_verifies_with_every_hash(self):
        for bundle in BUNDLES:
            result = call(verifier(bundle.book).main, "--directory", bundle.folder)
            hashed = len(list(bundle.folder.iterdir())) - 1
            self.verdict(result, 0, f"{hashed} hashes")

    def test_its_json_opens_with_the_same_inputs_amounts_and_places(self):
        for bundle in BUNDLES:
            result = self.run_cli(bundle.reader, bundle.file(".json"), "--json")
            output = self.expect(result, 0)
            today = exact(output[output.index('{"cases"') :])["cases"]
            for old, new in zip(
                stored_json(bundle.folder)["cases"], today, strict=True
            ):
                kept = {key: new[key] for key in new if key in old or key not in MARKS}
                self.assertEqual(inputs(old), inputs(kept))
                self.assertSameFacts(old, new)

    @long_test
    def test_its_command_builds_it_again_in_place_with_every_fact_and_cell(self):
        for number, bundle in enumerate(BUNDLES):
            out = shutil.copytree(bundle.folder, self.folder / str(number))
            result = self.run_cli(bundle.command, "--output", out, *bundle.arguments)
            self.expect(result, bundle.status)
            self.own_verdict(out, 0)
            before, after = stored_json(bundle.folder), stored_json(out)
            for old, new in zip(before["cases"], after["cases"], strict=True):
                if bundle.command in ("audit", "engine") or "source" in old:
                    old.pop("note", "")  # Our own notes may be reworded.
                self.assertHolds(inputs(old), inputs(new))
                self.assertSameFacts(old, new)
            table = bundle.file(".csv")
            self.assertSameCells(csv_rows(table), csv_rows(out / table.name))

    def test_what_is_refused_today_opens_and_says_so_where_it_can(self):
        for source in "misread.txt", "rule-152.csv":
            self.expect(self.run_cli("settle", RELEASE_5 / source), 2)
        result = self.run_cli("settle", RELEASE_5 / "rule-152" / JSON)
        self.expect(result, 0, "may have misread", "Rule 152", "Joy takes 43")


class Citations(CasebookTest):
    def test_a_figure_of_version_1_checks_against_its_table(self):
        table = VERSION_1 / "odd-chip/odd-chip-casebook.csv"
        args = "--article", VERSION_1 / "hand.svg", "--table", table
        self.verdict(call(study_verifier().main, *args), 0)

    @long_test
    def test_what_was_copied_from_later_pages_passes_on_its_numbers(self):
        """A README has its page's sentences. Not every page is kept, so cite CSVs."""
        for number, bundle in enumerate(BUNDLES[2:]):
            readme = bundle.file("-README.md").read_text("utf-8")
            text = readme.replace("-casebook.html#", "-casebook.csv#")
            drafts = [self.write(f"{number}.md", text), *bundle.folder.glob("*.svg")]
            args = "--article", *drafts, "--table", bundle.folder
            self.verdict(call(study_verifier().main, *args), 0)

    @long_test
    def test_an_older_page_is_no_draft_that_can_pass(self):
        pages = list(STORED.glob("*/*/*.html"))
        self.assertEqual(len(pages), 7)
        for page in pages:
            result = call(study_verifier().main, "--article", page)
            self.verdict(result, 1, "1 fault", "could not be compared")

    def test_our_pages_have_every_address_that_they_offered(self):
        for name, page in OUR_PAGES.items():
            listing = gzip.decompress(
                (STORED / f"addresses/{name}.txt.gz").read_bytes()
            )
            ids = re.findall(' id="([^"]+)"', page.read_text("utf-8"))
            self.assertEqual(set(listing.decode().split()) - set(ids) - GONE, set())
