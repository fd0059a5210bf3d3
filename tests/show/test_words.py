"""The facts that a hand's explanation gives, whatever its words."""

import random
import re
from decimal import Decimal

from casebooks import settle
from casebooks.common.citations import Citation
from casebooks.common.json_text import dumps
from casebooks.common.rule_books import rule_in_words
from casebooks.show.hands.explain_case import deciding_rules
from casebooks.show.hands.glossary import ASSUMPTIONS, FLAGS, WRONG_METHODS
from casebooks.show.hands.view import HANDS
from casebooks.show.pages.readme import MarkdownPen
from tests.cases import CasebookTest, example, published, random_hand
from tests.forging import replaced
from tests.support import rounds

FIGURE = re.compile(r"seat \d|[2-9AKQJ][♠♥♦♣]|\b(?:Ana|Ben|Cy|Dee)\b|[\d,.]*\d")
STUD_TIE = "seat 2; seat 5; 1,025; seat 2"
STEPS = {  # For each case, all the players, cards and amounts of some lines, in order.
    "two-pots": ["seat 1; seat 2; 900; seat 1; 500; seat 2; 400; seat 1; 100"],
    "quartered": [
        "seat 1; 525",
        "seat 1; seat 4; 525; seat 1; 250; seat 4; 275; seat 4; 25",
    ],
    "two-wheels-wsop": ["seat 1; seat 4; 1,050; seat 1; 525; seat 4; 525"],
    "low-in-main-only": ["seat 2; seat 3; seat 4; 600", "seat 1; 400; seat 2; 400"],
    "razz-lowest": [
        f"{STUD_TIE}; 500; seat 5; 525; seat 5; 25; seat 2; 2♥; seat 5; 2♣"
    ],
    "stud-all-cards": [
        f"{STUD_TIE}; 525; seat 5; 500; seat 2; 25; seat 2; A♠; seat 5; K♣"
    ],
    "three-ways": [
        "seat 2; seat 5; seat 8; 800; seat 2; 200; seat 5; 300; seat 8; 300; "
        "seat 5; seat 8; seat 5; 300; seat 8; 300"
    ],
    "fault-uncalled": [
        "seat 1; 900; seat 2; 10; seat 3; 640; seat 4; 640; 260; seat 1; seat 1"
    ],
    "rake-one-pot": ["4", "seat 1; seat 3; 121; seat 1; 61; seat 3; 60; seat 1; 1"],
    "twice-one-each": ["seat 5; seat 2; 51", "seat 2; seat 5; 50"],
    "walk": ["2026; seat 6; 0.04"],
    "mucked": [
        "seat 3",
        "seat 1; seat 2; seat 3; 900; seat 1; 500; seat 2; 400; seat 1; 100",
    ],
    "from-cards": [
        "K♦; 9♠; 4♥; 2♣; 7♦; Ana; A♥; K♥; Ben; A♠; K♣; Dee; Q♠; Q♣",
        "Ana; 752,000; Ben; 295,000; Cy; 290,000; Dee; 765,000",
    ],
}
REASONS = {  # What one line must say where no amount shows it.
    "two-wheels-wsop": ["both high and low", "WSOP 2026 Rule 73"],
    "low-in-main-only": ["600", "nobody", "low"],
    "razz-lowest": ["lowest card", "spades are highest"],
    "three-ways": ["assum", "different winners"],
    "mucked": ["seat 3", "mucked"],
    "from-cards": ["Ana shows A♥ K♥: a pair of kings"],
}
KICKERS = [
    (
        "Ad Kc 7s 5h 2c",
        ["Qs 4d", "9h 3h"],
        ["ace high with king and queen kickers", "ace high with king and nine kickers"],
    ),
    ("Ad Ac Ks Qh Jc", ["3s 4d", "2h 3h"], ["a pair of aces", "a pair of aces"]),
    (
        "Ah Ad Kh 7h 7c",
        ["Qh 2h", "Jh 3h"],
        [
            "an ace-high flush with the king and queen",
            "an ace-high flush with the king and jack",
        ],
    ),
    (
        "8d 6c 2s Kh Kc",
        ["As 3d Qd Qh", "Ah 4d Kd Js"],
        [
            "two pair, kings and queens (using Q♥ Q♦), and an eight-six low with the "
            "three (using A♠ 3♦)",
            "three kings (using A♥ K♦), and an eight-six low with the four (using A♥ "
            "4♦)",
        ],
    ),
]
PAYOUTS = {  # The same for the line that comes first.
    "paid-rightly": "2026; seat 1; 800; seat 2; 600",
    "paid-600-each": "2026; seat 1; 200; 600; 800",
    "paid-strangely": "2026; seat 1; 500; 300; 800; seat 2; 500; 1,100; 600",
}


def figures(line):
    return "; ".join(FIGURE.findall(line.replace("Seat", "seat")))


class Words(CasebookTest):
    def explained(self, case, *args):
        path = self.write("hand.json", dumps(case))
        return self.expect(self.run_cli("settle", path, *args), 0)

    def test_split_explains_itself(self):
        line = "split 1,025 --unit 25 --button 6 --winners 1 4 --profile tda-2026"
        output = self.expect(self.run_cli(*line.split()), 0)
        found = list(map(figures, output.splitlines()))
        shares = "seat 1; seat 4; 1,025; seat 1; 525; seat 4; 500; seat 1; 25"
        self.assertIn(shares, found)
        self.says(output, "button", "TDA 2026 Rule 21-A")
        self.expect(self.run_cli(*line.replace("1,025", "1030").split()), 2, "multiple")
        self.expect(self.run_cli(*line.replace("-2026", "").split()), 2, "--profile")

    def test_explanations_give_each_step(self):
        for name, lines in STEPS.items():
            output = self.explained(example(name))
            found = list(map(figures, output.splitlines()))
            for line in lines:
                self.assertIn(line, found)
            self.says(output, *REASONS.get(name, []))

    def test_compare_marks_where_the_books_part(self):
        output = self.explained(example("two-wheels-tda"), "--compare")
        self.assertRegex(output, r"\n  tda-2026 .*550.*\n\* wsop-2026 .*525")
        self.assertNotIn("*", self.explained(example("two-pots"), "--compare"))
        output = self.explained(example("razz-ace"), "--compare")
        self.says(output, "roberts", "all_cards")

    def test_a_payout_comes_first(self):
        for name, line in PAYOUTS.items():
            self.assertEqual(
                figures(self.explained(example(name)).split("\n")[1]), line
            )

    def test_a_wrong_method_is_named_only_if_it_explains_the_payout(self):
        for name, flags in (
            ("paid-600-each", ["drops-remainder"]),
            ("paid-strangely", []),
            ("two-pots", []),
        ):
            output = self.explained(example(name))
            named = [
                flag for flag, does in WRONG_METHODS.items() if does in output.lower()
            ]
            self.assertEqual(named, flags)

    def test_a_payout_names_what_its_verdict_assumes(self):
        output = self.explained(example("paid-rightly") | {"profile": "roberts"})
        self.says(output, "agrees", "assumption")
        self.says(output, "assumption", "each tie")

    def test_inputs_that_may_surprise_their_author(self):
        self.assertNotIn("mucked", self.explained(example("fault-walkover")))
        with_cards = example("stud-five-cards") | {"game": "holdem", "button": 1}
        self.says(self.explained(with_cards), "cards", "not read")
        self.assertNotIn("not read", self.explained(example("stud-five-cards")))

    def test_every_line_of_a_typed_note_is_shown(self):
        note = [
            "Seat 1 (Ana) shows her cards early, and is warned.",
            "The board is Kd 9s 4h 2c 7d.",
        ]
        output = self.explained(example("from-cards") | {"note": "\n".join(note)})
        self.assertEqual(output.splitlines()[2:4], note)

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
        self.assertIn("Ana; 525; Ben; 500", figures(self.expect(output, 0, "Final")))
        self.expect(self.run_cli(*command, 1, 4, "--names", "Ana"), 2, "2 winners")
        self.expect(self.run_cli(*command, "A", "B"), 2, '"A"', "--names")

    def test_a_kicker_is_named_as_far_as_it_decides(self):
        for board, holes, names in KICKERS:
            seats = [
                {"seat": number, "contributed": 10, "hole": hole}
                for number, hole in enumerate(holes, 1)
            ]
            game = "holdem" if len(holes[0]) == 5 else "omaha8"
            hand = example("two-pots") | {"unit": 1, "game": game, "board": board}
            output = self.explained(hand | {"seats": seats})
            self.assertEqual(re.findall(r"shows [^:]*: ([^.]*)", output), names)

    def test_a_short_caller_is_all_in_and_a_wrong_payout_is_not_what_one_has(self):
        self.says(self.explained(example("two-pots")), "Seat 3 is all-in for 100")
        paid = replaced(example("from-cards"), ("seats", 0, "received"), 1000)
        self.says(self.explained(paid), "Ana should have 752,000")
        self.says(self.explained(example("paid-700-each")), "paid 100 too little")

    def test_money_has_its_sign_and_cents(self):
        cash = example("cash-quarter") | {"currency": "$"}
        cash["pots"][0]["amount"] = Decimal("2410.25")
        self.says(self.explained(cash), "$1,205.25", "$1,205.00")


def linked(case):
    """Our own sentences, with their links."""
    ours = {key: case[key] for key in case if key not in ("note", "source")}
    return "\n".join(HANDS.tell([ours], MarkdownPen("")).lines())


def some_hands():
    rng = random.Random(20)
    seeded = [settle(random_hand(rng)) for _ in rounds(500)]
    return [*published("odd-chip").values(), *seeded]


class Links(CasebookTest):
    def test_the_words_cite_the_rules_of_the_answer_and_no_other(self):
        for case in some_hands():
            cited = re.findall(r"\(([^(]*)\)\.", "\n".join(deciding_rules([case])))
            rules = list(map(rule_in_words, case["expected"]["rules"]))
            later = [rule for rule in cited if rule != "Robert's Rules"]
            self.assertEqual(set(later), set(rules), case)

    def test_the_stakes_add_up_to_the_pots(self):
        def total(text, address):
            amounts = re.findall(rf"\[\D*([\d,.]+)\]\(#\S*/{address}\)", text)
            return sum(Decimal(amount.replace(",", "")) for amount in amounts)

        for case in some_hands():
            # test_live.py has the blinds.
            if case["expected"]["pots"] and not case.keys() & {"pots", "big_blind"}:
                answer = {k: v for k, v in case["expected"].items() if k != "audit"}
                text = linked(case | {"expected": answer}).replace("\\", "")
                put_in = total(text, r"(?:contributed|dead)_\d+")
                taken_out = total(text, r"(?:totals/\d+|pots/\d/rake|returned/\d+)")
                self.assertEqual(put_in, taken_out, text)

    def test_no_sentence_has_a_flag_or_the_name_of_a_field(self):
        names = "|".join([*FLAGS, *ASSUMPTIONS, r"\w_\w"])
        names = re.sub(r"alternates\||counter-clockwise\|", "", names)  # Plain words.
        for case in some_hands():
            words = re.sub(r"\]\(#\S*\)|ace-high|\\", "", linked(case))
            self.assertNotRegex(words, names)

    def test_an_odd_chip_and_a_stake_link_to_what_they_mean(self):
        text = linked(settle(example("two-pots")))
        self.assertIn("[100](#two-pots-side1-seat1/odd_chip)", text)
        self.assertIn("[200](#two-pots/inputs/contributed_5)", text)

    def test_a_meaning_names_its_player_seat_and_pot(self):
        case = settle(example("from-cards"))
        for start, path, facts in (
            ("from-cards-main-seat5", ("contributed_7",), ["Cy", "seat 7"]),
            ("from-cards-side1-seat5", ("award",), ["Ana", "seat 5", "side pot"]),
            ("from-cards", ("pots", 0, "awards", "6"), ["Ben", "main pot"]),
            ("from-cards", ("inputs", "dead_8"), ["Dee", "ante"]),
        ):
            self.says(HANDS.meaning(case, Citation(start, path)), *facts)
