"""A stored number never changes in silence."""

import re
import shutil

from casebooks.common.json_text import dumps
from tests.cases import exact, example
from tests.factcheck.support import DraftTest
from tests.forging import rehash, replaced
from tests.support import contents
from tests.test_stored import BUNDLES, RELEASE_5

HAND = example("from-cards")
CHANGED = replaced(HAND, ("seats", 0, "name"), "Flo")
SPLIT = "split {} --unit 0.25 --winners BB CO --names Ana Ben --profile roberts"
WHY = "--correction", "2 May: the pot was <b>10.25</b>."


class Corrections(DraftTest):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "bundle"

    def wrote(self, *args):
        self.expect(self.run_cli(*args, "--output", self.out), 0)
        self.own_verdict(self.out, 0)
        return exact(self.text(".json")).get("corrections", [])

    def stays(self, args, *words):
        before = contents(self.out)
        self.expect(self.run_cli(*args, "--output", self.out), 2, *words)
        self.assertEqual(contents(self.out), before)

    def text(self, ending):
        return next(self.out.glob(f"*{ending}")).read_text("utf-8")

    def cited_hash(self):
        return re.search(r"oddchip \(.*SHA-256 (\w+)", self.text(".md"))[1]

    def settle(self, *cases):
        return "settle", self.write("in.json", dumps(list(cases)))

    def test_another_hand_under_the_same_id_is_refused(self):
        self.wrote(*SPLIT.format("8.25").split())
        words = '"split"', "Ana took 4.25", "Ana took 5.25", "another --output"
        self.stays(SPLIT.format("10.25").split(), *words, "--correction", "delete")

    def test_any_change_of_an_input_is_refused_and_no_other(self):
        self.wrote(*self.settle(HAND))
        paid = replaced(HAND, ("seats", 0, "received"), 1000)
        for case in (
            CHANGED,
            paid,
            HAND | {"profile": "roberts"},
            HAND | {"currency": "$"},
        ):
            self.stays(self.settle(case), '"from-cards" would change')
        words = {"title": "T", "note": "N", "source": "S"}
        self.assertEqual(self.wrote(*self.settle(example("walk"), HAND | words)), [])
        self.wrote("settle", self.out / "odd-chip-casebook.json", "--hide-names")

    def test_the_page_and_the_readme_show_it_above_the_finding(self):
        self.wrote(*SPLIT.format("8.25").split())
        cited = self.cited_hash()
        (entry,) = self.wrote(*SPLIT.format("10.25").split(), *WHY)
        self.assertEqual((entry["text"], entry["earlier_hash"]), (WHY[1], cited))
        for ending in ".html", ".md":
            top = self.text(ending).partition("Under Robert")[0]
            self.says(top, "Correction", "&lt;b&gt;10.25")
            self.says(top, "Ana took 4.25", "Ben took 4.00", cited)
        self.own_verdict(self.out, 0, "corrections are taken as given")
        pages = *self.out.glob("*.html"), *self.out.glob("*.md")
        self.check(*pages, "--strict", status=0)

    def test_a_rebuild_keeps_every_correction_once(self):
        self.wrote(*self.settle(HAND, example("walk")))
        self.wrote(*self.settle(CHANGED, example("walk")), *WHY)
        both = self.wrote(*self.settle(HAND, example("walk")), "--correction", "No.")
        self.assertEqual([one["cases"][0]["id"] for one in both], ["from-cards"] * 2)
        before, stored = contents(self.out), self.out / "odd-chip-casebook.json"
        self.wrote(*self.settle(HAND, example("walk")), "--correction", "No.")
        self.wrote("settle", stored)
        self.run_cli("settle", stored, "--output", self.folder / "copy")
        self.assertEqual(
            [contents(self.out), contents(self.folder / "copy")], [before] * 2
        )

    def test_places_and_prizes(self):
        bubble = example("wsop-different-tables")
        self.wrote("place", self.write("in.json", dumps(bubble)))
        for case, before in (
            (bubble | {"profile": "tda-2026"}, "A tied for 50th with 500"),
            (bubble, "the answer was"),
        ):
            self.wrote("place", self.write("in.json", dumps(case)), *WHY)
            self.assertIn(before, self.text(".html"))

    def test_it_needs_words_and_a_stored_case(self):
        self.expect(self.run_cli(*self.settle(HAND), *WHY), 2, "no stored case")
        self.wrote(*self.settle(HAND))
        self.stays([*self.settle(CHANGED), "--correction", " "], "it is empty")

    def test_an_edited_json_is_refused_without_a_traceback(self):
        self.wrote(*self.settle(HAND))
        stored = self.out / "odd-chip-casebook.json"
        stored.write_text(
            self.text(".json").replace('"totals": {', '"totals": {"9": 1, ')
        )
        rehash(self.out)
        self.stays([*self.settle(CHANGED), *WHY], "not as we wrote it")
        broken = exact(self.text(".json")) | {"corrections": [{"text": "A"}]}
        self.refused("settle", broken, "field corrections")

    def test_an_earlier_releases_bundle(self):
        for bundle in BUNDLES:
            if bundle.command != "settle" or bundle.folder.name != "history":
                continue
            shutil.rmtree(self.out, ignore_errors=True)
            shutil.copytree(bundle.folder, self.out)
            cited, args = (
                self.cited_hash(),
                ["settle", *bundle.arguments[:-1], "tda-2026"],
            )
            self.stays(args, "would change in its")
            self.assertEqual(self.wrote(*args, *WHY)[0]["earlier_hash"], cited)

    def test_the_same_text_under_a_newer_release_is_no_change(self):
        shutil.copytree(RELEASE_5 / "told", self.out)
        text = (RELEASE_5 / "told.txt").read_text("utf-8")
        text = text.replace("(pot about 52", "(main pot about 52")
        self.assertEqual(self.wrote("settle", self.write("h.txt", text)), [])
