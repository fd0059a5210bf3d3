"""A bubble's figure."""

import shutil
from xml.etree import ElementTree

from tests.cases import example, published
from tests.factcheck.support import DraftTest
from tests.support import ROOT

OURS = ROOT / "casebooks/hand-for-hand/hand-for-hand-casebook.json"


class Bubbles(DraftTest):
    def rows(self, case, *args):
        """The texts of a figure from the top down, once its citations have passed."""
        shutil.rmtree(self.folder / "bundle", ignore_errors=True)
        figure = self.folder / "bundle/bubble.svg"
        self.build("place", case, "--figure", figure, *args)
        self.check(figure, "--strict", status=0)
        texts = ElementTree.parse(figure).findall(".//{*}text")
        return ["".join(text.itertext()) for text in texts]

    def test_busts_stand_by_table_and_then_by_stack(self):
        busts = [
            {"name": "Small", "table": 7, "chips": 100},
            {"name": "Alone", "table": 2, "chips": 200},
            {"name": "Large", "table": 7, "chips": 3000},
        ]
        rows = self.rows(example("wsop-mixed") | {"busts": busts})
        self.assertIn("Table 7|Large|3,000|Small|100|Table 2|Alone|200", "|".join(rows))

    def test_each_book_has_its_places_or_its_silence(self):
        rows = self.rows(example("wsop-different-tables"), "--profile", "all")
        tda, wsop, stars = map(rows.index, ["TDA 2024", "WSOP 2026", "PokerStars"])
        self.assertEqual(" ".join(rows[tda:wsop]).count("does not say"), 2)
        self.assertFalse({"A", "B"} & set(rows[tda:wsop]))
        self.assertEqual(" ".join(rows[wsop:stars]).count("ties for 50th"), 2)
        self.assertIn("|A|finishes 50th|", "|".join(rows[stars:]))

    def test_busts_without_stacks(self):
        busts = [{"name": "A", "table": 1}, {"name": "B", "table": 2}]
        rows = self.rows(example("wsop-mixed") | {"busts": busts})
        self.assertEqual(rows.count("stack not given"), 2)

    def test_a_clock_has_no_figure_and_many_cases_need_a_choice(self):
        cases = published("hand-for-hand")
        clock = next(name for name in cases if cases[name]["kind"] == "clock")
        command = "place", OURS, "--figure", self.folder / "a.svg"
        self.expect(self.run_cli(*command, "--case", clock), 2, "not a clock")
        self.expect(self.run_cli(*command), 2, "--case ID")
        self.assertFalse((self.folder / "a.svg").exists())
