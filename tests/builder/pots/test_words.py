"""A hand's explanation."""

from casebooks.builder.pots.wrong_methods import FLAGS
from tests.cases import CasebookTest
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
            *FLAGS,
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
