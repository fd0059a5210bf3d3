"""Figures in and beside a bundle: which are hashed, and which may be replaced."""

import re

from casebooks.builder.writing.json_text import dumps
from tests.cases import CasebookTest, example
from tests.support import ROOT, contents

TWO_POTS = example("two-pots")
CHANGED = TWO_POTS | {"unit": 50}


class Figures(CasebookTest):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "bundle"
        self.inside, self.beside = self.out / "hand.svg", self.folder / "hand.svg"

    def settle(self, case, *args):
        return self.run_cli("settle", self.write("in.json", dumps(case)), *args)

    def test_a_figure_in_a_bundle_is_hashed_and_redrawn_with_it(self):
        for case in TWO_POTS, CHANGED:
            self.build("settle", case, "--figure", self.inside)
            self.own_verdict(self.out, 0, "6 hashes")
        self.inside.write_bytes(self.inside.read_bytes() + b" ")
        self.own_verdict(self.out, 1, "hand.svg: changed")

    def test_an_edited_figure_stays(self):
        for figure in self.beside, self.inside:
            self.build("settle", TWO_POTS, "--figure", figure)
            figure.write_bytes(figure.read_bytes().replace(b"#1f5f6b", b"#800000"))
            before = contents(self.out), figure.read_bytes()
            result = self.settle(CHANGED, "--output", self.out, "--figure", figure)
            self.expect(result, 2, "it was edited")
            self.assertEqual((contents(self.out), figure.read_bytes()), before)

    def test_an_unedited_figure_of_any_version_is_replaced(self):
        self.copy(["hand.svg"], ROOT / "tests/stored/version-1")
        for case in TWO_POTS, CHANGED:
            before = self.beside.read_bytes()
            self.expect(self.settle(case, "--figure", self.beside), 0)
            self.assertNotEqual(self.beside.read_bytes(), before)

    def test_an_earlier_figure_is_hashed_for_as_long_as_it_is_true(self):
        self.build("settle", TWO_POTS, "--figure", self.inside)
        self.own_verdict(self.build("settle", TWO_POTS), 0, "6 hashes")
        self.expect(self.settle(CHANGED, "--output", self.out), 0, "no longer hashed")
        self.own_verdict(self.out, 0, "5 hashes")
        self.assertTrue(self.inside.exists())

    def test_a_figure_alone_never_breaks_a_bundle(self):
        self.build("settle", TWO_POTS, "--figure", self.inside)
        self.expect(self.settle(CHANGED, "--figure", self.inside), 2, "--output too")
        other = self.out / "other.svg"
        self.expect(self.settle(CHANGED, "--figure", other), 0, "is not hashed")
        self.own_verdict(self.out, 0)

    def test_two_figures_share_no_id(self):
        ids = []
        for case in TWO_POTS, CHANGED:
            self.expect(self.settle(case, "--figure", self.beside), 0)
            ids += re.findall(r' id="(.*?)"', self.beside.read_text("utf-8"))
        self.assertEqual(len(set(ids)), 4)


class OwnInput(CasebookTest):
    def test_one_case_is_not_written_over_the_bundle_that_it_came_from(self):
        out = self.build("settle", [TWO_POTS, TWO_POTS | {"id": "other"}])
        command = "settle", out / "odd-chip-casebook.json", "--output"
        before = contents(out)
        self.expect(self.run_cli(*command, out, "--case", "other"), 2, "the input")
        self.assertEqual(contents(out), before)
        self.expect(self.run_cli(*command, out, "--unit", "50"), 0)
        self.expect(self.run_cli(*command, self.folder / "one", "--case", "other"), 0)
