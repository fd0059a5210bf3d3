"""A fact is a field. Only what earlier releases stored is read for a sentence."""

from casebooks import settle, settle_file
from casebooks.common.citations import MARKS
from casebooks.common.json_text import dumps
from casebooks.read.notes import DOUBTS
from casebooks.show.hands.glossary import HOUSE_RULE
from tests.cases import exact, example
from tests.factcheck.support import DraftTest
from tests.support import ROOT

STORED = ROOT / "tests/stored"
JSON = "odd-chip-casebook.json"
SOURCE = exact((STORED / "version-2/history" / JSON).read_bytes())["cases"][0]["source"]
OLD_NOTES = {
    "The history does not show each winner's rake. If they were raked at different "
    "rates, that could explain the difference.": "rake",
    "The payout would agree with a larger unit, 5.": "unit",
    "The payout would agree if the smallest chip were 5.": "unit",
}


class Marks(DraftTest):
    def marks(self, version, header=None, **words):
        bundle = {"format_version": 2, "oddchip_version": version, **(header or {})}
        bundle["cases"] = [settle(example("paid-600-each") | words)]
        (case,) = settle_file(self.write("old.json", dumps(bundle)))
        return {key: case[key] for key in MARKS if key in case}

    def test_every_stored_history_is_known_for_one(self):
        paths = [*STORED.glob(f"*/history/{JSON}"), *STORED.glob(f"*/audit/{JSON}")]
        self.assertEqual(len(paths), 7)
        for path in paths:
            self.assertTrue(all(case["from_history"] for case in settle_file(path)))

    def test_each_released_sentence_becomes_its_field(self):
        for note, doubt in OLD_NOTES.items():
            marks = self.marks("0.3.0", source=SOURCE, note=f"We assume so.\n{note}")
            self.assertEqual(marks, {"from_history": True, "doubts": [doubt]})
        self.assertEqual(self.marks("0.4.0", note=HOUSE_RULE), {"house_rule": True})
        engines = {"counted_with": {"x": "1"}}
        marks = self.marks("0.4.0", engines, title="The study's hand in x 1")
        self.assertEqual(marks, {"studys_hand": True})
        note = "The adapter gave no answer: it hung.\nTo replay it: run this"
        marks = self.marks("0.4.0", {"counts": {"exact": 1}}, note=note)
        self.assertEqual(marks, {"no_answer": True, "replay": "run this"})

    def test_a_users_words_set_no_field(self):
        self.assertEqual(self.marks("0.4.0", note=DOUBTS["rake"]), {})
        self.assertEqual(self.marks("0.5.0", source=SOURCE, note=HOUSE_RULE), {})

    def test_a_users_words_change_no_sentence_of_ours(self):
        note = f"They were not raked at different rates.\n{HOUSE_RULE}"
        words = {"note": note, "source": "A hand history. Mine."}
        folder = self.build(
            "settle", [example("paid-600-each") | words, example("walk")]
        )
        page = folder / "odd-chip-casebook.html"
        text = page.read_text("utf-8")
        self.assertIn("exactly this payout", text)
        self.assertNotIn("this site", text)
        self.check(page, "--strict", status=0)
