"""Citations of a page, and of any value of an answer by its path."""

import shutil
from urllib.parse import quote

from tests.cases import example
from tests.factcheck.support import CELL, DraftTest
from tests.forging import replaced
from tests.support import ROOT

PAGE = "bundle/odd-chip-casebook.html"
BUBBLE = {
    "id": "bubble",
    "profile": "pokerstars",
    "remaining": 51,
    "paid": 50,
    "prizes": {"50": 1000},
    "busts": [
        {"name": "Zoë / 50% #1", "table": 1, "chips": 9000},
        {"name": "Cy", "table": 2, "chips": 6000},
    ],
}


class Paths(DraftTest):
    def build_short_paid_hand(self):
        hand = replaced(example("two-pots"), ("seats", 0, "received"), 700)
        return self.build("settle", replaced(hand, ("seats", 1, "received"), 700))

    def test_the_studys_page_stands_for_its_table(self):
        self.right_and_wrong(
            {
                "on the web": f"[NNN](https://example.org/settlements.html#{CELL})",
                "relative": f"[NNN](docs/settlements.html#{CELL})",
            }
        )

    def test_a_page_and_its_table_are_judged_alike(self):
        self.build_short_paid_hand()
        for address, right, wrong in (
            ("two-pots-main-seat1/hand_award", "800", "700"),
            ("two-pots/if_wrong/merges-pots/1", "700", "800"),
            ("two-pots/splits/1/shares/2", "400", "450"),
            ("two-pots/audit/off_by/1", "−100", "100"),
            ("two-pots/audit/off_by/2", "100", "-100"),
            ("two-pots/audit/agrees", "false", "true"),
            ("two-pots/audit/explained_by/0", "alternates", "all-to-one"),
            ("two-pots/inputs/seats/0/received", "700", "800"),
        ):
            for file in PAGE, PAGE.replace(".html", ".csv"):
                with self.subTest(address, file=file):
                    self.draft(f"[{right}]({file}#{address})", 0, "1 citation")
                    self.draft(f"[{wrong}]({file}#{address})", 1, "should say")

    def test_a_name_however_often_it_was_encoded(self):
        self.build("place", BUBBLE)
        name = quote(BUBBLE["busts"][0]["name"], safe="")
        url = f"https://example.org/hand-for-hand-casebook.html#bubble/players/{name}"
        table = ["--table", self.folder / "bundle/hand-for-hand-casebook.html"]
        for target in (
            f"{url}/prize",
            f"{url}/prize".replace("%C3%AB", "ë"),
            f"{url}/prize".replace("%", "%25"),
            f"https://www.google.com/url?q={quote(f'{url}/prize', safe='')}&sa=D",
        ):
            with self.subTest(target):
                self.draft(f"[1,000]({target})", 0, args=table)
                self.draft(f"[500]({target})", 1, "should say '1,000'", args=table)

    def test_a_path_that_leads_to_no_single_value(self):
        self.build_short_paid_hand()
        for address in (
            "two-pots/if_wrong/merge-pots/1",
            "two-pots/totals",
            "two-pots/pots/-1/amount",
            "three-pots/totals/1",
        ):
            self.draft(f"[800]({PAGE}#{address})", 1, f"no row or value '{address}'")
        self.draft(f"[800]({PAGE}#two-pots)", 1, "names no value")

    def test_a_link_that_was_copied_from_a_page_on_this_computer(self):
        page = self.build_short_paid_hand() / "odd-chip-casebook.html"
        link = f"[700]({page.as_uri()}#two-pots/inputs/seats/0/received)"
        self.draft(link, 0, "this computer")

    def test_a_path_is_only_read_from_a_bundle_that_verifies(self):
        folder = self.build_short_paid_hand()
        draft = f"[800]({PAGE}#two-pots/totals/1)"
        answers = folder / "odd-chip-casebook.json"
        answers.write_bytes(answers.read_bytes() + b" ")
        self.draft(draft, 1, "does not verify")
        answers.unlink()
        self.draft(draft, 1, "not the CSV of a whole bundle")

    def test_a_bundle_of_version_1_has_paths_too(self):
        shutil.copytree(ROOT / "tests/stored/version-1/odd-chip", self.folder / "old")
        link = "(old/odd-chip-casebook.csv#Friday%20%231/totals/3)"
        self.draft(f"[3,000]{link}", 0)
        self.draft(f"[2,900]{link}", 1, "should say '3,000'")
