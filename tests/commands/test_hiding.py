"""--hide-names: no name is printed, or left in the bundle's folder."""

import shutil

from casebooks import settle
from casebooks.common.json_text import dumps
from tests.cases import CasebookTest, exact, example
from tests.forging import replaced
from tests.read.histories.support import EXAMPLE
from tests.read.told import test_refusals as told
from tests.read.told.support import BLINDS, SLIPS, START
from tests.support import ROOT, contents

ROBERTS = "--profile", "roberts"
NAMES = r"(?i)\b(Ana|Ben|Cy|Dee)\b"
PAGE = "odd-chip-casebook.html"
REFUSED = [
    *told.CANNOT_HAVE_HAPPENED.values(),
    *told.WOULD_BE_A_GUESS.values(),
    *told.PERHAPS_ONE_PLAYER.values(),
]
HAND = example("from-cards")


class Hiding(CasebookTest):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "bundle"
        self.history = self.write("hand.txt", EXAMPLE), *ROBERTS

    def hidden(self, status, *args):
        """All that a run prints, once that is seen to have no name."""
        result = self.run_cli(*args, "--hide-names", "--output", self.out)
        printed = self.expect(result, status).replace(str(self.folder), "")
        self.assertNotRegex(printed, NAMES)
        return printed

    def stored_case(self):
        """The case in the bundle, once that is seen to verify and to have no name."""
        self.own_verdict(self.out, 0)
        for name, data in contents(self.out).items():
            self.assertNotRegex(data.decode(), NAMES, name)
        return exact((self.out / "odd-chip-casebook.json").read_bytes())["cases"][0]

    def test_a_history_an_audit_and_what_earlier_releases_wrote(self):
        stored = ROOT.glob("tests/stored/*/history/odd-chip-casebook.json")
        runs = [(0, "settle", *self.history), (1, "audit", *self.history)]
        for run in runs + [(0, "settle", path, "--address", "") for path in stored]:
            self.hidden(*run)
            off_by = self.stored_case()["expected"]["audit"]["off_by"]
            self.assertEqual(off_by, {"1": -1, "2": 1})
            shutil.rmtree(self.out)

    def cases(self, *cases):
        return "settle", self.write("in.json", dumps(list(cases)))

    def test_an_authors_words_are_left_out(self):
        words = {"title": "Anna wins", "note": "Benny folds", "source": "Dee_99"}
        self.build("settle", HAND | words, "--title", "Ana's night")
        self.hidden(0, *self.cases(HAND | words))
        self.assertEqual(self.stored_case().keys() & words.keys(), set())
        self.hidden(0, *self.cases(HAND | words), "--title", "The call")
        self.assertIn("The call", (self.out / PAGE).read_text("utf-8"))

    def test_a_stored_doubt_outlasts_its_note(self):
        stored = settle(HAND | {"from_history": True, "doubts": ["rake"], "note": "Cy"})
        self.hidden(0, *self.cases(stored))
        self.assertIn("different rates", self.stored_case()["note"])

    def test_a_folder_with_any_other_file_is_refused(self):
        for name in "notes.txt", "logo.svg", ".draft", "hand.svg":
            figure = ["--figure", self.out / name] if name == "hand.svg" else []
            self.build("settle", HAND, *figure)
            (self.out / name).touch()
            before = contents(self.out)
            self.assertIn(f"{name}: ", self.hidden(2, *self.cases(HAND)))
            self.assertEqual(contents(self.out), before)
        self.hidden(0, *self.cases(HAND), *figure)
        self.stored_case()

    def test_a_name_that_is_also_a_rule_books_is_seen_at_the_end_of_an_id(self):
        hand = replaced(HAND, ("seats", 0, "name"), "Roberts")
        self.hidden(0, *self.cases(hand), "--profile=all")
        self.assertIn(
            "field id", self.hidden(2, *self.cases(hand | {"id": "a-roberts"}))
        )

    def test_an_id_with_a_word_of_any_name_in_the_file_is_refused(self):
        for name, case_id in {
            "José Vale_99": "jose-wins",
            "Vale_99": "after-VALE",
            "Łucja": "LucjaOut",
            "O'Brien": "obrien2",
            "BigAl": "al-1",
            "李明": "李明赢",
            "Kim": "Kím",
        }.items():
            named = replaced(HAND, ("seats", 1, "name"), name)
            printed = self.hidden(2, *self.cases(HAND | {"id": case_id}, named))
            self.says(printed, "case 1", "field id")
            self.assertNotIn(case_id, printed)
        self.assertFalse(self.out.exists())

    def test_an_id_that_names_nobody_is_kept(self):
        hand = example("two-pots") | {"id": "a-final-for-the-player-in-seat-1"}
        names = ["A", "The Rock", "Player 1", "Al", "Robert"]
        for seat, name in zip(hand["seats"], names, strict=True):
            seat["name"] = name
        self.hidden(0, *self.cases(hand), "--profile", "all")
        self.assertEqual(self.stored_case()["id"], f"{hand['id']}-tda-2024")

    def test_an_address_or_a_figures_name_must_name_nobody_either(self):
        address = "--address", "https://a.b/ana/"
        for command in "settle", "audit":
            self.says(self.hidden(2, command, *self.history, *address), "--address")
        self.hidden(2, "settle", *self.history, "--figure", self.out / "ana.svg")
        self.build("settle", HAND, *address)
        self.says(self.hidden(2, *self.cases(HAND)), "--address")
        self.hidden(0, *self.cases(HAND), "--address", "")

    def test_a_correction_stays_hidden(self):
        figure = "--figure", self.out / "hand.svg"
        self.hidden(0, *self.cases(HAND), "--title", "The call", *figure)
        corrected = self.cases(HAND | {"title": "Ana wins", "profile": "roberts"})
        self.says(
            self.hidden(2, *corrected, "--correction", "Ana's book"), "--correction"
        )
        why = "--correction", "We named the wrong rule book."
        printed = self.expect(self.run_cli(*corrected, *why, "--output", self.out), 0)
        self.assertNotRegex(printed, NAMES)
        self.assertEqual(self.stored_case()["profile"], "roberts")
        copy = self.folder / "copy"
        self.run_cli("settle", self.out / "odd-chip-casebook.json", "--output", copy)
        self.assertEqual(contents(copy)[PAGE], contents(self.out)[PAGE])
        self.assertIn(b"The call", contents(copy)[PAGE])

    def test_a_title_must_name_nobody(self):
        for run in (
            ("settle", *self.history),
            ("audit", *self.history),
            self.cases(HAND),
        ):
            self.says(self.hidden(2, *run, "--title", "Ana's night"), "--title")

    def test_earlier_corrections_lose_their_names_or_stop_the_run(self):
        for text, status in ("The chip was wrong.", 0), ("Ana told us.", 2):
            self.build("settle", HAND)
            changed = self.cases(HAND | {"profile": "roberts"})
            self.run_cli(*changed, "--correction", text, "--output", self.out)
            self.hidden(status, *changed)
            if not status:
                self.stored_case()

    def test_a_told_hands_errors_give_the_line_and_no_name(self):
        right = exact((SLIPS / "right.json").read_bytes())
        refused = [name for name in right if "refusal_mentions" in right[name]]
        texts = [(SLIPS / name).read_text("utf-8") for name in refused]
        texts += [START + BLINDS + lines for lines in REFUSED]
        for text in texts:
            text = text.replace("Hand: ", "Hand: Lopez-")
            result = self.run_cli("settle", self.write("h.txt", text), "--hide-names")
            self.assertNotRegex(result[1], rf"{NAMES}|Ida|Joy|Kit|Lopez|Marsh|Moor|Bel")
            self.assertRegex(result[1], r"line \d")

    def test_an_unread_line_is_not_quoted_and_a_file_goes_by_its_number(self):
        (self.folder / "Ana").mkdir()
        unread = EXAMPLE.replace("Ana: checks", "Ana: antes 5").replace("1001", "1002")
        self.write("Ana/Ben.txt", EXAMPLE + unread)
        self.write("Ana/Cy.txt", "Dear editor")
        command = "audit", self.folder / "Ana", *ROBERTS
        report = self.hidden(1, *command)
        self.says(report, "#1001", "file 1, line 1")
        self.says(report, "unread", "file 2")
        self.assertRegex(report, r"(?m)\(1\): #1002$")
        self.hidden(1, *command, "--json")
        self.hidden(2, "settle", self.write("hand.txt", unread), *ROBERTS)
