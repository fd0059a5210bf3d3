"""The facts that a hand's explanation gives, whatever its words."""

from casebooks.builder.writing.json_text import dumps
from tests.cases import CasebookTest, example

STEPS = {  # For each case, the facts that some lines must hold together.
    "two-pots": [["TDA 2024 Rule 21"], ["side pot", "900"], ["500", "400"]],
    "quartered": [["high", "525"], ["low", "525"], ["WSOP 2026 Rule 73"]],
    "two-wheels-wsop": [["both ways", "WSOP 2026 Rule 73"]],
    "low-in-main-only": [["no", "low", "high"]],
    "razz-lowest": [["seat 5", "lowest card", "section Ties"]],
    "three-ways": [["seat 5", "seat 8", "Rule 21-A"], ["assum", "one each"]],
    "fault-uncalled": [["uncalled", "260", "seat 1"]],
    "rake-one-pot": [["125", "rake", "4"]],
    "twice-one-each": [["Rule 217"], ["board 2", "50"]],
    "walk": [["0.04", "seat 6"], ["no pot"]],
    "mucked": [["seat 3", "mucked"]],
}
PAYOUTS = {  # The facts of the line that comes first.
    "paid-rightly": ["agrees", "800", "600"],
    "paid-600-each": ["200", "600", "800"],
    "paid-strangely": ["500", "1,100", "600"],
}


class Words(CasebookTest):
    def explained(self, case, *args):
        path = self.write("hand.json", dumps(case))
        return self.expect(self.run_cli("settle", path, *args), 0)

    def test_split_explains_itself(self):
        line = "split 1,025 --unit 25 --button 6 --winners 1 4 --profile tda-2026"
        output = self.expect(self.run_cli(*line.split()), 0)
        self.says(output, "25", "seat 1", "button", "TDA 2026 Rule 21-A")
        self.says(output, "525", "seat 1", "500", "seat 4")
        self.expect(self.run_cli(*line.replace("1,025", "1030").split()), 2, "multiple")
        self.expect(self.run_cli(*line.replace("-2026", "").split()), 2, "--profile")

    def test_explanations_give_each_step(self):
        for name, lines in STEPS.items():
            output = self.explained(example(name))
            for facts in lines:
                self.says(output, *facts)

    def test_compare_marks_where_the_books_part(self):
        output = self.explained(example("two-wheels-tda"), "--compare")
        self.assertRegex(output, r"\n  tda-2026 .*550.*\n\* wsop-2026 .*525")
        self.assertNotIn("*", self.explained(example("two-pots"), "--compare"))
        output = self.explained(example("razz-ace"), "--compare")
        self.says(output, "roberts", "all_cards")

    def test_a_payout_comes_first(self):
        for name, facts in PAYOUTS.items():
            self.says(self.explained(example(name)).splitlines()[1], *facts)

    def test_a_wrong_method_is_named_only_if_it_explains_the_payout(self):
        self.assertIn("drops-remainder", self.explained(example("paid-600-each")))
        self.assertNotIn("drops-remainder", self.explained(example("paid-strangely")))

    def test_a_payout_names_what_its_verdict_assumes(self):
        output = self.explained(example("paid-rightly") | {"profile": "roberts"})
        self.says(output, "agrees", "one-per-split")

    def test_inputs_that_may_surprise_their_author(self):
        self.assertNotIn("mucked", self.explained(example("fault-walkover")))
        with_cards = example("stud-five-cards") | {"game": "holdem", "button": 1}
        self.says(self.explained(with_cards), "cards", "not read")
        self.assertNotIn("not read", self.explained(example("stud-five-cards")))

    def test_only_methods_that_could_apply_are_shown(self):
        for name, absent in {
            "two-pots": "odd-to-low|odd-to-last-board|ignores-rake",
            "stud-five-cards": "button-first|counter-clockwise",
        }.items():
            self.assertNotRegex(self.explained(example(name), "--compare"), absent)

    def test_split_takes_a_title_and_names(self):
        line = "split 1025 --unit 25 --button 6 --profile roberts --title Final"
        command = *line.split(), "--winners"
        output = self.run_cli(*command, 1, 4, "--names", "Ana", "Ben")
        self.says(self.expect(output, 0, "Final"), "Ben", "500")
        self.expect(self.run_cli(*command, 1, 4, "--names", "Ana"), 2, "2 winners")
        self.expect(self.run_cli(*command, "A", "B"), 2, '"A"', "--names")
