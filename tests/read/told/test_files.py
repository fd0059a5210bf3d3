"""A told hand goes wherever a case file does, however it was saved."""

import re
import shutil

from casebooks import settle_file
from tests.cases import POT_PROFILES, exact
from tests.factcheck.support import paragraph, run, word_file
from tests.read.told.support import (
    BLINDS,
    GOOD,
    SAMPLES,
    START,
    ToldTest,
    by_name,
    sample,
)
from tests.support import ROOT, call, csv_rows, load, long_test, python

ALL = "Hands from the final table\n\n" + "\n".join(map(sample, GOOD))
NAMES = "Ana Ben Dee Bell Pike Webb Knox Stu Vic Rex Ida Joy Sand Cole Ure Jes Moor Kit"


class Files(ToldTest):
    def settle(self, data, *args):
        return self.answers("settle", data, *args, name="hands.txt")

    def test_as_notepad_textedit_and_a_word_processor_save_it(self):
        text = ALL.replace("Pike", "O'Pike").replace("Ida", "Idé")
        clean = self.settle(text)
        self.assertEqual(len(clean), len(GOOD))
        typeset = text.replace("'", "’").replace("three-bet", "three–bet")
        for data in (
            text.replace("\n", "\r\n").encode("utf-8-sig"),
            text.replace("\n", "\r").encode("utf-16"),
            text.replace("\n", " \u2028\n\t").replace("é", "e\u0301"),
            typeset.replace(" ", "\u00a0").replace("calls", "ca\u00adlls"),
            text.replace(":", " : ").replace(", ", " ,  "),
        ):
            self.assertEqual(self.settle(data), clean)

    def test_letter_case_changes_no_answer(self):
        totals = [case["expected"]["totals"] for case in self.settle(ALL)]
        for text in ALL.upper(), ALL.lower(), ALL.title():
            self.assertEqual(
                [c["expected"]["totals"] for c in self.settle(text)], totals
            )

    def test_files_that_we_cannot_read_say_why(self):
        pot = sample("pot-only.txt")
        self.refused(
            "settle", pot.encode("cp1252"), "plain text in UTF-8", name="h.txt"
        )
        self.refused("settle", "{\\rtf1 " + pot, "Make Plain Text", name="h.rtf")
        in_word = word_file(paragraph(run(pot)))
        self.refused("settle", in_word, "Word document", "plain text", name="h.docx")
        self.refused("settle", pot.partition("\n")[2], "Hand: final", name="h.txt")
        self.refused("settle", "Ante: 5\n" + pot, "line 1", "no hand", name="h.txt")
        self.refused("settle", pot + pot, "line 7", "comes twice", name="h.txt")
        self.refused("place", pot, "run `settle`", name="h.txt")

    def test_a_sheet_that_wants_to_be_told_says_so(self):
        sheet = (
            "id,profile,unit,small_blind,big_blind,position,contributed,rank\n"
            "h,roberts,1,1,2,CO,400,1\n,,,,,BB,call,2\n"
        )
        self.settle(sheet)
        for old, new in (
            ("call", "400 + call"),
            ("400", "raises to 400"),
            ("CO", "straddle"),
            ("rank", "straddle"),
            ("rank", "pot"),
            ("1,2,CO", "1/2/4,2,CO"),
        ):
            text = sheet.replace(old, new).replace(",2\n", ",\n")
            self.refused("settle", text, "`example told`", name="h.csv")

    def test_one_run_reports_every_bad_hand(self):
        text = sample("refused-raises-by.txt") + sample("refused-no-answer.txt")
        self.refused("settle", text, "line 4", "line 8", name="h.txt")

    def test_standard_input_and_python(self):
        path = SAMPLES / "straddle.txt"
        done = python(
            "-m", "casebooks", "settle", "-", "--json", input=path.read_bytes()
        )
        self.assertEqual(exact(done.stdout)["cases"], settle_file(path))

    def test_options_replace_the_hands_own_lines(self):
        text = sample("refused-tie-needs-chip.txt").replace("Rule book: TDA 2026", "")
        cases = self.settle(text, "--profile", "all", "--unit", "25")
        self.assertEqual([case["profile"] for case in cases], POT_PROFILES)
        self.assertEqual(by_name(cases[0], "totals"), {"Ana": 1025, "Ben": 1025})
        result = self.run_cli("settle", SAMPLES / "three-way.txt", "--compare")
        self.expect(result, 0, "Every rule book agrees", "drops-remainder")

    def test_a_bundle_verifies_and_opens_again(self):
        path, folder = self.write("h.txt", ALL), self.folder / "out"
        self.expect(self.run_cli("settle", path, "--output", folder), 0)
        self.own_verdict(folder, 0, "ranks and actions are taken as given")
        stored = folder / "odd-chip-casebook.json"
        self.assertEqual(settle_file(stored), settle_file(path))
        header, *rows = csv_rows(stored.with_suffix(".csv"))
        units = {row[1]: row[header.index("unit")] for row in rows}
        self.assertEqual((units["family-pot"], units["three-way"]), ("", "5000"))

    @long_test
    def test_each_amount_on_the_page_and_in_the_figure_is_cited(self):
        path, folder = self.write("h.txt", ALL), self.folder / "out"
        self.expect(self.run_cli("settle", path, "--output", folder), 0)
        verify, page = load(ROOT / "verify.py").main, folder / "odd-chip-casebook.html"
        self.expect(call(verify, "--article", page, "--strict"), 0)
        for name in GOOD:
            own = self.folder / name
            args = "--output", own, "--figure", own / "hand.svg"
            self.expect(self.run_cli("settle", SAMPLES / name, *args), 0)
            self.expect(
                call(verify, "--article", own / "hand.svg", "--table", own, "--strict"),
                0,
            )
        cite = (
            "[350](out/odd-chip-casebook.html#family-pot/inputs/actions/8/street_total)"
        )
        pot = "[150](out/odd-chip-casebook.html#family-pot/pot_at/flop)"
        for name, status in ("Pike", 0), ("Bell", 1):
            draft = self.write(
                "draft.md", f"The pot is {pot}. {name} raises to {cite}."
            )
            self.expect(call(verify, "--article", draft), status)

    def test_a_bet_is_cited_by_its_street_and_its_player(self):
        verify = load(ROOT / "verify.py").main

        def checked(flop, status):
            lines = "Preflop: Ana (CO) bets 300, Cy (BTN) and Ben (BB) call\n"
            path = self.write("h.txt", f"{START}{BLINDS}{lines}{flop}\nWinner: Ana")
            shutil.rmtree(folder := self.folder / "out", ignore_errors=True)
            self.expect(self.run_cli("settle", path, "--output", folder), 0)
            readme = (folder / "odd-chip-casebook-README.md").read_text("utf-8")
            if not (draft := self.folder / "draft.md").exists():
                sentence = re.search(r"\[Ana]\(\S+ bets \[9,000]\S+", readme)[0]
                self.assertIn("#h/bets/flop/10/0)", sentence)
                self.write("draft.md", sentence)
            self.expect(call(verify, "--article", draft, "--table", folder), status)

        checked("Flop: Ana bets 9,000, Ben calls", 0)
        checked("Flop: Ben checks, Cy checks, Ana bets 9,000, Cy calls, Ben calls", 0)
        checked("Flop: Ben bets 9,000, Ana calls", 1)

    def test_names_can_be_hidden(self):
        path, folder = self.write("h.txt", ALL), self.folder / "out"
        result = self.run_cli("settle", path, "--hide-names", "--output", folder)
        texts = [self.expect(result, 0, "Player A bets $100")]
        texts += [file.read_text("utf-8") for file in folder.glob("*-casebook.*")]
        self.assertEqual(
            re.findall(rf"\b({NAMES.replace(' ', '|')})\b", "".join(texts)), []
        )
        self.own_verdict(folder, 0)
