"""A hand's explanation."""

from casebooks.builder.writing.json_text import dumps
from tests.cases import CasebookTest, example
from tests.support import ROOT


class Words(CasebookTest):
    def test_split_explains_itself(self):
        line = "split 1,025 --unit 25 --button 6 --winners 1 4 --profile tda-2026"
        words = [
            "41 units",
            "500 each",
            "The last 25 goes to seat 1: first after the button (TDA 2026 Rule 21-A)",
        ]
        self.expect(
            self.run_cli(*line.split()), 0, *words, "525 to seat 1 and 500 to seat 4"
        )
        self.expect(
            self.run_cli(*line.replace("1,025", "1030").split()),
            2,
            "not a multiple of the unit",
        )
        self.expect(
            self.run_cli(*line.replace("tda-2026", "tda").split()),
            2,
            "--profile: unknown",
        )

    def test_explanations_give_each_step(self):
        for name, words in {
            "two-pots": [
                "by itself (TDA 2024 Rule 21)",
                "Eligible: seat 1 and seat 2.",
                "It pays 500 to seat 1",
            ],
            "quartered": [
                "It is halved",
                "High half, 525 (21 units). Won by seat 1.",
                "Low half",
            ],
            "two-wheels-wsop": [
                "tie both ways, so it is split whole (WSOP 2026 Rule 73)"
            ],
            "low-in-main-only": ["No eligible seat has a low"],
            "razz-lowest": [
                "seat 5: lowest card by suit of all held (Robert's Rules section Ties)"
            ],
            "three-ways": ["seat 5 and seat 8", "Assumes one-each"],
            "fault-uncalled": ["returned first: 260 to seat 1"],
        }.items():
            path = ROOT / "casebooks/odd-chip/odd-chip-casebook.json"
            self.expect(self.run_cli("settle", path, "--case", name), 0, *words)

    def test_compare_marks_where_the_books_part(self):
        path = ROOT / "casebooks/odd-chip/odd-chip-casebook.json"
        output = self.expect(
            self.run_cli("settle", path, "--compare", "--case", "two-wheels-tda"),
            0,
        )
        self.assertRegex(
            output, r"\n  tda-2026 +550 to seat 1.*\n\* wsop-2026 +525 to seat 1"
        )
        self.expect(
            self.run_cli("settle", path, "--compare", "--case", "two-pots"),
            0,
            "Every profile agrees",
        )
        self.expect(
            self.run_cli("settle", path, "--compare", "--case", "razz-ace"),
            0,
            "without all_cards",
        )

    def explained(self, case, *words, args=()):
        path = self.write("hand.json", dumps(case))
        return self.expect(self.run_cli("settle", path, *args), 0, *words)

    def test_a_payout_comes_first_and_is_an_answer(self):
        for name, sentences in {
            "paid-rightly": "The payout agrees with TDA 2026: 800 to seat 1 and 600",
            "paid-600-each": "The payout differs from TDA 2026: seat 1 was 200 short "
            "(600 received, 800 due).\nThe wrong method drops-remainder would pay "
            "exactly that: it pays the equal shares",
            "paid-strangely": "and seat 2 was 500 over (1,100 received, 600 due).\n"
            "No wrong method that we know",
        }.items():
            self.assertRegex(
                self.explained(example(name), sentences), "^.*\nThe payout"
            )

    def test_a_payout_names_what_its_verdict_assumes(self):
        self.explained(
            example("paid-rightly") | {"profile": "roberts"}, "assuming one-per-split"
        )

    def test_rake_boards_and_a_walk(self):
        self.explained(
            example("rake-one-pot"), "It held 125, and a rake of 4 came off first."
        )
        self.explained(
            example("twice-one-each"), "Rule 217)", "Board 2: 50 (50 units)."
        )
        self.explained(example("walk"), "0.04 to seat 6", "there is no pot")

    def test_inputs_that_may_surprise_their_author(self):
        self.explained(example("mucked"), "seat 3 has no rank, and counts as mucked")
        self.assertNotIn("mucked", self.explained(example("fault-walkover")))
        with_cards = example("stud-five-cards") | {"game": "holdem", "button": 1}
        self.explained(with_cards, "The cards given are not read")
        self.assertNotIn("not read", self.explained(example("stud-five-cards")))

    def test_only_methods_that_could_apply_are_shown(self):
        for name, absent in {
            "two-pots": "odd-to-low|odd-to-last-board|ignores-rake",
            "stud-five-cards": "button-first|counter-clockwise",
        }.items():
            self.assertNotRegex(
                self.explained(example(name), args=["--compare"]), absent
            )

    def test_split_takes_a_title_and_names(self):
        line = (
            "split 1025 --unit 25 --button 6 --profile roberts --title Final --winners"
        )
        self.expect(
            self.run_cli(*line.split(), 1, 4, "--names", "Ana", "Ben"),
            0,
            ": Final",
            "seat 4 (Ben)",
        )
        self.expect(
            self.run_cli(*line.split(), 1, 4, "--names", "Ana"), 2, "1 names for 2"
        )
        self.expect(
            self.run_cli(*line.split(), "A", "B"), 2, '"A" is no seat number', "--names"
        )
