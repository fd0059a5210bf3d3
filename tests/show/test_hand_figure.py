"""A hand's figure, and users' text in every output."""

import shutil
from xml.etree import ElementTree

from casebooks.common.json_text import dumps
from casebooks.show.canvas import measure, shorten_apart
from tests.cases import CasebookTest, example, published
from tests.factcheck.support import DraftTest
from tests.forging import replaced
from tests.support import ROOT, contents, csv_rows, long_test

CASES = published("odd-chip")
TWO_POTS = example("two-pots")
MIXED = example("wsop-mixed")
NAMES = [
    "=1+1",
    "<b>&",
    "a|b",
    "\x1b[2J\n\u202e\x85\0",
    "李 שלום",
    "-3",
    " @x",
    "3-4",
    'x;=1+1; "@y',
    "＝1+1",
    '"a",b',
    "[x](y)*",
    "\U0001f600",
]


class Figures(DraftTest):
    def draw(self, case):
        """Draw a figure, and check its citations against its bundle's CSV."""
        figure = self.folder / "hand.svg"
        figure.unlink(missing_ok=True)
        table = self.build("settle", case, "--figure", figure) / "odd-chip-casebook.csv"
        self.check(figure, "--table", table, status=0, words=["hand.svg"])
        return ElementTree.parse(figure).getroot()

    def test_each_kind_of_hand_is_drawn_with_true_citations(self):
        for name in (
            "two-pots",
            "cash-quarter",
            "two-wheels-tda",
            "razz-ace",
            "big-blind-ante",
            "fault-short-blind",
            "rake-both-pots",
            "twice-high-low",
            "three-times",
            "walk",
        ):
            root = self.draw(CASES[name])
            cited = [
                node.get("data-cite").split("/")[1]
                for node in root.iter()
                if node.get("data-cite")
            ]
            self.assertEqual(
                cited.count("award"),
                sum(len(p["awards"]) for p in CASES[name]["expected"]["pots"]),
            )
            odd = sum(
                len(split["odd_to"]) for split in CASES[name]["expected"]["splits"]
            )
            self.assertEqual(
                len(root.findall("{*}path[@class='odd']")), odd + bool(odd)
            )
            self.assertIn(CASES[name]["expected"]["rules"][0], "".join(root.itertext()))

    def test_the_button_lies_by_its_seat(self):
        for button in 1, 5:
            root = self.draw(TWO_POTS | {"button": button})
            texts = root.findall("{*}text")
            at = ["".join(text.itertext()) for text in texts].index("button")
            seat = texts[at - 1]
            self.assertEqual("".join(seat.itertext()), str(button))
            self.assertEqual(seat.get("x"), texts[at].get("x"))

    def test_right_stands_beside_paid(self):
        hand = replaced(TWO_POTS, ("seats", 0, "received"), 1400)
        texts = [
            "".join(text.itertext()) for text in self.draw(hand).findall("{*}text")
        ]
        rows = "Due|Paid|Seat 1|800|1,400|Seat 2|600|nothing"
        self.assertIn(rows, "|".join(texts))

    def test_a_figure_needs_one_hand_and_spares_other_files(self):
        path = ROOT / "casebooks/odd-chip/odd-chip-casebook.json"
        self.copy(["settlement.svg"])
        for figure, args, words in (
            ("a.svg", [], "--case ID"),
            ("a.svg", ["--case", "nope"], 'no case has the id "nope"'),
            ("a.png", ["--case", "two-pots"], "ends in .svg"),
            ("settlement.svg", ["--case", "two-pots"], "so it stays"),
        ):
            self.expect(
                self.run_cli("settle", path, "--figure", self.folder / figure, *args),
                2,
                words,
            )
        self.assertEqual(
            contents(self.folder),
            {"settlement.svg": (ROOT / "settlement.svg").read_bytes()},
        )

    def assertStaysText(self, name, command, folder):
        """Check the last bundle and what its command prints, and remove it."""
        self.own_verdict(folder, 0)
        self.assertIn(dumps(name), next(folder.glob("*.json")).read_text())
        for cell in sum(csv_rows(next(folder.glob("*.csv"))), []):
            self.assertNotRegex(cell, r'(^|;)[\s"]*[-=+@＝]|^3-4|[\0-\x1f\x85\u202e]')
        readme = next(folder.glob("*.md")).read_text("utf-8")
        self.assertNotRegex(readme, r"<b>|a\|b|\[x\]|[\0\x1b\x85\u202e]")
        for flags in ([], ["--compare"]):
            result = self.run_cli(command, self.folder / "in.json", *flags)
            self.assertNotRegex(self.expect(result, 0), "[\0\x1b\x85\u202e]")
        shutil.rmtree(folder)

    @long_test
    def test_names_stay_text(self):
        for name in NAMES:
            hand = replaced(TWO_POTS, ("seats", 0, "name"), name) | {
                "id": name,
                "title": name,
            }
            tags = {node.tag.split("}")[1] for node in self.draw(hand).iter()}
            self.assertEqual(
                tags - {"g"},
                {"svg", "title", "desc", "style", "rect", "path", "text", "tspan"},
            )
            self.assertStaysText(name, "settle", self.folder / "bundle")
            busts = replaced(MIXED, ("busts", 0, "name"), name) | {"title": name}
            self.assertStaysText(name, "place", self.build("place", busts))


class LongNames(CasebookTest):
    def test_two_long_names_never_shorten_to_the_same_text(self):
        stem = "Maximilian Alexander von Hohenberg"
        for ends in (
            ["1", "2"],
            ["", "-Lindau"],
            [f" {letter} of {stem}" for letter in "AB"],
            [" Senior the Elder 1", " Senior the Elder 2", " Junior"],
        ):
            short = shorten_apart([stem + end for end in ends], 120).values()
            self.assertEqual(len(set(short)), len(ends), short)
            self.assertLessEqual(max(map(measure, short)), 120, short)
