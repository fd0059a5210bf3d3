"""Bundles, figures, and what is left when a run goes wrong."""

import io
import os
import re
import shutil
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock
from xml.etree import ElementTree

from casebooks.builder import books, cli, publish
from casebooks.builder.amounts import dumps

from .casebook import Casebook, inputs, published
from .support import ROOT, call, contents, csv_rows, into_closed_pipe, load, python, replaced

CASES = published("odd-chip")
TWO_POTS, MIXED = inputs(CASES["two-pots"]), inputs(published("hand-for-hand")["wsop-mixed"])
NAMES = [
    "=1+1",
    "<b>&",
    "a|b",
    "\x1b[2J\n\u202e\x85\0",
    "李 שלום",
    "-3",
    " @x",
    "3-4",
    '"a",b',
    "[x](y)*",
    "\U0001f600",
]


class Bundles(Casebook):
    def test_the_published_files_are_what_the_builder_writes(self):
        for book in (books.ODD_CHIP, books.HAND_FOR_HAND):
            there = contents(ROOT / "casebooks" / book.name)
            there.pop("__pycache__", None)
            self.assertEqual(publish.rebuilt(book), there)
            self.own_verdict(ROOT / "casebooks" / book.name, 0, "the published casebook")

    def test_a_users_verifier_differs_only_in_its_list(self):
        folder = self.build("settle", TWO_POTS)
        self.own_verdict(folder, 0, "a user's own casebook: 1 cases, 4 rows, 4 hashes")
        name = "odd-chip-casebook-verifier.py"
        ours, theirs = ((f / name).read_text().splitlines() for f in (ROOT / "casebooks/odd-chip", folder))
        self.assertEqual(len(ours) - len(theirs), len(CASES) + 1)
        self.assertEqual(set(theirs) - set(ours), {"PUBLISHED: dict[str, tuple[str, str]] = {}"})

    def test_four_files_work_alone(self):
        source = ROOT / "casebooks/hand-for-hand"
        self.copy([path.name for path in source.glob("hand-*")], source)
        done = python("-I", "-O", self.folder / "hand-for-hand-casebook-verifier.py")
        self.verdict((done.returncode, done.stdout.decode()), 0, "no hashes")

    def test_row_ids_are_unique_plain_and_stable(self):
        ids = ["a b", "a_b", "a-b", "12", "-x", "李", "王", "a.b"]
        rows = csv_rows(
            self.build("settle", [TWO_POTS | {"id": name} for name in ids]) / "odd-chip-casebook.csv"
        )
        found = [row[0] for row in rows[1:]]
        self.assertEqual(len(set(found)), 4 * len(ids))
        self.assertTrue(all(re.fullmatch(r"[A-Za-z][A-Za-z0-9.-]*", name) for name in found))
        self.assertEqual(
            found[0:16:4], [f"{s}-main-seat1" for s in ("a-b-c8687a08", "a-b-648fa9b3", "a-b", "case-12")]
        )
        self.refused("settle", [TWO_POTS | {"id": name} for name in ("12", "case-12")], "same row ids")

    def test_only_its_own_unchanged_files_are_replaced(self):
        folder = self.build("settle", TWO_POTS)
        (folder / "notes.txt").write_text("mine")
        self.own_verdict(self.build("settle", TWO_POTS | {"unit": 50}), 0)
        self.assertEqual((folder / "notes.txt").read_text(), "mine")
        (folder / "odd-chip-casebook-README.md").write_text("edited")
        busts = self.write("busts.json", dumps(MIXED))
        ours = shutil.copytree(ROOT / "casebooks/odd-chip", self.folder / "ours")
        self.write("SHA256SUMS", "someone else's")
        for command, path, target in (
            ("settle", self.folder / "in.json", folder),
            ("settle", self.folder / "in.json", ours),
            ("settle", self.folder / "in.json", self.folder),
            ("place", busts, folder),
        ):
            before = contents(target)
            self.expect(self.run_cli(command, path, "--output", target), 2, "so it stays")
            self.assertEqual(contents(target), before)
        self.expect(self.run_cli("place", busts, "--output", busts), 2, "cannot write")

    def test_a_failure_at_any_step_leaves_everything_as_it_was(self):
        folder, path = self.build("settle", TWO_POTS), self.write("new.json", dumps(TWO_POTS | {"unit": 50}))
        before = contents(folder)
        for target, renames in ((folder, 10), (self.folder / "new" / "deep", 5)):
            for step in range(renames):
                for error in (OSError(28, "No space left on device"), KeyboardInterrupt()):
                    effects = [mock.DEFAULT] * step + [error] + [mock.DEFAULT] * 9
                    with mock.patch("os.replace", wraps=os.replace, side_effect=effects):
                        result = self.run_cli("settle", path, "--output", target)
                    self.expect(result, 2, "No space" if error.args else "interrupted")
                    self.assertEqual(contents(folder), before)
                    self.assertFalse((self.folder / "new").exists())

    def test_a_closed_pipe_and_a_full_disk_leave_no_traceback(self):
        example = "-m", "casebooks", "example", "hands"
        for args in (example, *([path] for path in ROOT.glob("casebooks/*/*-verifier.py"))):
            done = into_closed_pipe(*args)
            self.assertEqual((done.returncode, done.stderr), (2, b""))
        if os.path.exists("/dev/full"):
            with open("/dev/full", "wb") as full:
                done = python(*example, stdout=full)
            self.assertEqual(done.returncode, 2)
            self.assertRegex(done.stderr, rb"^error: standard output: No space.*\n\Z")

    def test_progress_is_shown_only_on_a_terminal(self):
        path = self.write("many.json", dumps([TWO_POTS | {"id": f"h{n}"} for n in range(1000)]))
        for terminal in (True, False):
            errors = io.StringIO()
            errors.isatty = mock.Mock(return_value=terminal)
            with redirect_stderr(errors), redirect_stdout(io.StringIO()):
                self.assertEqual(cli.main(["settle", str(path), "--json"]), 0)
            self.assertEqual("case 800 of 1,000" in errors.getvalue(), terminal)


class Figures(Casebook):
    def draw(self, case):
        """Build a bundle with a figure, and check the figure's citations against the bundle's CSV."""
        figure = self.folder / "hand.svg"
        table = self.build("settle", case, "--figure", figure) / "odd-chip-casebook.csv"
        self.verdict(call(self.checker, "--article", figure, "--table", table), 0, "hand.svg")
        return ElementTree.parse(figure).getroot()

    def setUp(self):
        super().setUp()
        self.checker = load(ROOT / "verify.py").main

    def test_each_kind_of_hand_is_drawn_with_true_citations(self):
        for name in (
            "two-pots",
            "cash-quarter",
            "two-wheels-tda",
            "razz-ace",
            "big-blind-ante",
            "fault-short-blind",
        ):
            root = self.draw(CASES[name])
            cited = [node.get("data-cite").split("/")[1] for node in root.iter() if node.get("data-cite")]
            self.assertEqual(
                cited.count("award"), sum(len(p["awards"]) for p in CASES[name]["expected"]["pots"])
            )
            odd = sum(len(split["odd_to"]) for split in CASES[name]["expected"]["splits"])
            self.assertEqual(len(root.findall("{*}path[@class='odd']")), odd + bool(odd))
            self.assertIn(CASES[name]["expected"]["rules"][0], "".join(root.itertext()))

    def test_a_figure_needs_one_hand_and_spares_other_files(self):
        path = ROOT / "casebooks/odd-chip/odd-chip-casebook.json"
        self.copy(["settlement.svg"])
        for figure, args, words in (
            ("a.svg", [], "--case ID"),
            ("a.svg", ["--case", "nope"], 'no case has the id "nope"'),
            ("a.png", ["--case", "two-pots"], "ends in .svg"),
            ("settlement.svg", ["--case", "two-pots"], "so it stays"),
        ):
            self.expect(self.run_cli("settle", path, "--figure", self.folder / figure, *args), 2, words)
        self.assertEqual(contents(self.folder), {"settlement.svg": (ROOT / "settlement.svg").read_bytes()})

    def test_names_stay_text(self):
        for name in NAMES:
            hand = replaced(TWO_POTS, ("seats", 0, "name"), name) | {"id": name, "title": name}
            tags = {node.tag.split("}")[1] for node in self.draw(hand).iter()}
            self.assertEqual(tags, {"svg", "title", "desc", "style", "rect", "path", "text", "tspan"})
            for command, case in (
                ("settle", hand),
                ("place", replaced(MIXED, ("busts", 0, "name"), name) | {"title": name}),
            ):
                shutil.rmtree(self.folder / "bundle")
                folder = self.build(command, case)
                self.own_verdict(folder, 0)
                self.assertIn(dumps(name), next(folder.glob("*.json")).read_text())
                for cell in sum(csv_rows(next(folder.glob("*.csv"))), []):
                    self.assertNotRegex(cell, r"^\s*[-=+@]|^3-4|[\0-\x1f\x85\u202e]")
                readme = next(folder.glob("*.md")).read_text("utf-8")
                self.assertNotRegex(readme, r"<b>|a\|b|\[x\]|[\0\x1b\x85\u202e]")
                for flags in ([], ["--compare"]):
                    shown = self.expect(self.run_cli(command, self.folder / "in.json", *flags), 0)
                    self.assertNotRegex(shown, "[\0\x1b\x85\u202e]")
            shutil.rmtree(self.folder / "bundle")
