"""What an editor copies passes while it is true, and fails once it is false."""

import re
import shutil

from casebooks.common.json_text import dumps
from tests.cases import example
from tests.factcheck.support import GOOD, PAGE, DraftTest
from tests.forging import replaced

CARDS = example("from-cards")
for seat in CARDS["seats"]:
    seat.pop("rank", None)
CASH = example("real-two-pots")
BUBBLE = example("wsop-different-tables")
AT_ONE_TABLE = replaced(BUBBLE, ("busts", 1, "table"), 1)
MIXED = example("wsop-mixed")
NO_PRIZES = {key: BUBBLE[key] for key in BUBBLE.keys() - {"prizes", "expected"}}
CORRECTIONS = {  # A case, some words of a sentence on it, and the corrected case.
    "another wins the side pot": (
        CARDS,
        "wins the side pot",
        replaced(CARDS, ("seats", 3, "hole"), "9d 9c"),
    ),
    "another shares the pot, for the same amounts": (
        CARDS,
        "split the main pot",
        replaced(
            replaced(CARDS, ("seats", 1, "hole"), "Qs Qc"),
            ("seats", 3, "hole"),
            "As Kc",
        ),
    ),
    "a card was misreported": (
        CARDS,
        "a pair of queens",
        replaced(CARDS, ("seats", 3, "hole"), "Js Jc"),
    ),
    "one who was out has chips left": (
        CARDS,
        "After the hand",
        replaced(CARDS, ("seats", 3, "hole"), "9d 9c"),
    ),
    "another gets the odd chip": (CARDS, "gets the odd chip", CARDS | {"button": 5}),
    "the busts do not tie": (
        NO_PRIZES,
        "ties for",
        replaced(NO_PRIZES, ("busts", 1, "table"), 1),
    ),
    "the other finishes higher": (
        AT_ONE_TABLE,
        "finishes",
        replaced(AT_ONE_TABLE, ("busts", 1, "chips"), 99_000),
    ),
    "a silent book orders one table otherwise": (
        MIXED,
        "does put",
        replaced(MIXED, ("busts", 1, "chips"), 99_000),
    ),
}


class Copies(DraftTest):
    def bundle(self, case):
        shutil.rmtree(self.folder / "bundle", ignore_errors=True)
        return self.build("place" if "busts" in case else "settle", case)

    def test_a_sentence_on_who_won_fails_after_a_correction(self):
        for name, (case, words, corrected) in CORRECTIONS.items():
            with self.subTest(name):
                folder = self.bundle(case)
                readme = next(folder.glob("*.md")).read_text("utf-8")
                copy = next(one for one in re.split(r"\.\s", readme) if words in one)
                self.draft(copy, 0, args=["--table", folder])
                self.bundle(corrected)
                self.draft(copy, 1, "Fix these", args=["--table", folder])

    def test_a_reference_from_before_a_correction_says_to_reread(self):
        folder = self.bundle(CARDS)
        readme = next(folder.glob("*.md")).read_text("utf-8")
        entry = next(line for line in readme.splitlines() if line.startswith("> "))
        path = self.write("new.json", dumps(CARDS | {"button": 5}))
        args = "settle", path, "--output", folder, "--correction", "The button moved."
        self.expect(self.run_cli(*args), 0)
        self.draft(GOOD + entry, 1, "since been corrected", args=["--table", folder])

    def test_a_sentence_that_is_still_true_passes_when_another_wins(self):
        folder = self.bundle(CARDS)
        readme = next(folder.glob("*.md")).read_text("utf-8")
        copy = next(one for one in re.split(r"\.\s", readme) if "and folds" in one)
        self.bundle(replaced(CARDS, ("seats", 3, "hole"), "9d 9c"))
        self.draft(copy, 0, "3 citations", args=["--table", folder])

    def test_money_is_in_its_cases_currency_or_in_none(self):
        self.bundle(CASH)
        right = "{5.95}|{$5.95}|US${5.95}|{5.95} dollars|{USD 5.95}|a {$5.95} chip"
        wrong = "{€5.95}|C{$5.95}|£{5.95}|EUR {5.95}|{5.95} €|"
        wrong += "{5.95 cents}|{5.95}c|{5.95} chips"
        for address in "real-two-pots/totals/2", "real-two-pots-main-seat2/hand_award":
            link = rf"[\1](bundle/{PAGE}#{address})"
            self.draft(re.sub("{(.*?)}", link, right), 0, "6 citations")
            text = re.sub("{(.*?)}", link, wrong.replace("|", "\n\n"))
            self.draft(text, 1, "8 faults", "should say '$5.95'")

    def test_a_hand_with_no_currency_takes_no_sign(self):
        self.bundle(CARDS)
        link = f"(bundle/{PAGE}#from-cards/inputs/unit)"
        unit = CARDS["unit"]
        self.draft(f"[{unit} chips]{link}", 0)
        for text in f"[${unit}]{link}", f"€[{unit}]{link}", f"[{unit}]{link} dollars":
            self.draft(text, 1, f"should say '{unit:,}'", "`currency`")

    def test_a_stack_is_in_chips_and_only_a_fraction_is_rounded(self):
        self.bundle(
            example("tda-announcement") | {"prizes": {"50": 2500}, "currency": "$"}
        )
        case = "bundle/hand-for-hand-casebook.html#tda-announcement"
        right = "$833.33", "$833.33, a third of $2,500", "a third of $2,500"
        wrong = "$833.34", "$833", "€833.33", "less than a third of $2,500"
        text = "".join(f"[{one}]({case}/players/A/prize)\n\n" for one in right + wrong)
        report = self.draft(f"{text}[9,000 chips]({case}/inputs/busts/0/chips)", 1)
        self.assertEqual(tuple(re.findall(r"says '(.*?)'", report)), wrong)

    def test_a_link_to_prose_may_have_any_words(self):
        self.bundle(MIXED | {"note": "On day 4.", "source": "A report"})
        case = "bundle/hand-for-hand-casebook.html#wsop-mixed"
        for path in "inputs/note/0", "inputs/note/7", "inputs/source", "title":
            words = "1 link to prose", ":1: 999 is not linked"
            self.draft(f"[some 999 others]({case}/{path})", 0, *words)
        self.draft(f"[On day 4.]({case}/inputs/note/0)", 0, args=["--strict"])
        self.draft(f"[settled]({case}/status)", 1, "should say 'source-silent'")
        self.draft(f"[a note]({case}-typo/inputs/note/0)", 1, "no row")
