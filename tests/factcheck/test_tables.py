"""Which table a citation means, whether it verifies, and the figures that cite it."""

import base64
import shutil
from pathlib import Path

from tests.cases import example
from tests.factcheck.support import CELL, GOOD, URL, DraftTest
from tests.forging import rehash, replaced
from tests.support import DATA, ROOT

CSV = "odd-chip-casebook.csv"
AWARD = f"{CSV}#two-pots-main-seat1/hand_award"  # 800 as published, and 700 in MINE.
MINE = example("two-pots") | {"unit": 50}


def edit(path, old, new):
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


class Tables(DraftTest):
    def test_the_report_names_the_table_that_it_used(self):
        folder = self.build("settle", MINE)
        self.draft(
            f"[800]({AWARD})", 0, f"Used oddchip's published {CSV}, which verified"
        )
        self.draft(f"[800](https://example.org/bundle/{AWARD})", 0, "published")
        self.draft(
            f"[700](bundle/{AWARD})", 0, f"Used {Path('bundle', CSV)}, which verified"
        )
        self.draft(f"[700]({AWARD})", 0, args=["--table", folder / CSV, "--strict"])

    def test_an_edited_table_fails_once_even_if_it_is_rehashed(self):
        folder = self.build("settle", example("two-pots"))
        edit(folder / CSV, ",800,", ",700,")
        rehash(folder)
        text = f"[700](bundle/{AWARD})\n[700](bundle/{AWARD})"
        self.draft(text, 1, "does not verify", "expected '800'", "FAILED with 1 fault")

    def test_the_folders_own_script_is_never_run(self):
        folder = self.build("settle", MINE)
        trace = self.folder / "it-ran"
        (folder / "odd-chip-casebook-verifier.py").write_text(
            f"open({str(trace)!r}, 'w')"
        )
        rehash(folder)
        self.draft(f"[700](bundle/{AWARD})", 0)
        self.assertFalse(trace.exists())

    def test_a_csv_away_from_its_bundle_is_not_used(self):
        table = self.build("settle", MINE) / CSV
        for name in CSV, "mine.csv":
            copy = shutil.copy(table, self.folder / name)
            link = f"[700]({AWARD.replace(CSV, name)})"
            self.draft(link, 1, "not the CSV of a whole bundle")
            self.draft(link, 2, name, "holds no bundle", args=["--table", copy])

    def test_a_copy_of_the_study_beside_the_draft_must_be_true(self):
        both = f"{GOOD}[200](inputs.json#blinds/big)"
        self.copy(DATA)
        self.draft(both, 0, args=["--strict"])
        edit(self.folder / "inputs.json", '"big": 200', '"big": 300')
        self.draft(both, 1, "inputs.json differs from the verified study")
        edit(self.folder / "settlements.csv", ",800,", ",700,")
        self.draft(GOOD, 1, "settlements.csv differs from the verified study")


class Figures(DraftTest):
    def test_an_embedded_figure_is_checked(self):
        svg = f'<svg>\n<text data-cite="{CELL}">1500</text></svg>'
        self.write("my figure.svg", svg)
        inline = base64.b64encode(svg.encode()).decode()
        for text in (
            "![A hand](my%20figure.svg)",
            '<img src="my figure.svg?v=2">',
            '<object data="./my figure.svg"></object>',
            f"![A hand](data:image/svg+xml;base64,{inline})",
        ):
            self.draft(GOOD + text, 1, ":2: says '1500'", "2 citations")

    def test_a_figure_that_cannot_be_read_is_listed(self):
        for address, cause in {
            "chart.png": "by eye",
            "data:image/png;base64,AAAA": "an inline picture",
            "https://example.org/a.svg": "nothing is fetched",
        }.items():
            self.draft(f"{GOOD}![]({address})", 0, "draft.md:3: ", cause, "1 item")

    def test_a_figure_whose_file_is_not_there_fails(self):
        self.write("latin.svg", "<svg>é</svg>".encode("cp1252"))
        for address, cause in ("absent.svg", "no such file"), ("latin.svg", "UTF-8"):
            self.draft(f"{GOOD}![]({address})", 1, "draft.md:3: ", cause)

    def test_the_studys_own_figures_pass_as_drafts(self):
        self.check(ROOT / "settlement.svg", ROOT / "hero.svg", "--strict", status=0)

    def test_a_figure_that_embeds_itself_is_read_once(self):
        self.draft(
            f'<svg><a href="{URL}">1400</a><image href="a.svg"/></svg>',
            0,
            "1 citation",
            name="a.svg",
        )

    def test_a_stale_figure_fails(self):
        hand = replaced(MINE, ("seats", 0, "name"), "Alexandra Konstantinopolitanskaya")
        hand = replaced(hand, ("seats", 4, "name"), "Eli")
        self.build("settle", hand, "--figure", self.folder / "hand.svg")
        text = f"[700](bundle/{AWARD}) ![](hand.svg)"
        self.assertIn("…", (self.folder / "hand.svg").read_text("utf-8"))
        self.draft(text, 0, "in draft.md and hand.svg", args=["--strict"])
        for path, value in (
            (("seats", 0, "name"), "Alexander Konstantinopolitanskaya"),
            (("seats", 4, "name"), "Elias"),
            (("profile",), "wsop-2026"),
            (("button",), 4),
        ):
            self.build("settle", replaced(hand, path, value))
            self.draft(text, 1, "hand.svg:", f"should say '{value}'")
