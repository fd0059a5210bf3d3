"""A told hand, read back."""

from casebooks.commands.casebook import ODD_CHIP
from tests.read.told.support import (
    BLINDS,
    START,
    ToldTest,
    explanation,
    sample,
    settled,
)


def read_back(name):
    return explanation(settled(sample(name)))


def told(lines):
    return explanation(settled(START + BLINDS + lines))


class ReadBack(ToldTest):
    def test_each_street_has_its_pot_and_its_actions(self):
        text = read_back("family-pot.txt")
        self.says(
            text,
            "Before the flop",
            "Bell, under the gun, raises to $30",
            "Two others call",
        )
        self.says(
            text,
            "2♣ 10♦ 2♠",
            "the pot is $150",
            "Bell bets $100",
            "Pike raises to $350",
        )
        self.says(read_back("short-big-blind.txt"), "Pia", "700", "all-in")

    def test_it_says_what_we_supplied(self):
        text = read_back("family-pot.txt")
        self.says(text, "We take it that the big blind and two others fold")
        self.says(text, "The report agrees", "$150 on the flop", "$850 on the turn")
        text = read_back("covers.txt")
        self.says(text, "We take it that Webb covers")
        self.says(text, "Webb's all-in counts as the 730,000")
        self.says(text, "not checked Webb's stack of about 2,700,000")

    def test_what_we_supplied_stands_under_the_finding(self):
        text = told(
            "Note: The blinds are a guess.\nStacks: Ana 900, Ben 700\n"
            "Preflop: Ana (CO) shoves, Ben (BB) calls\nWinner: Ana"
        )
        finding, supplied, note, *_ = text.splitlines()
        self.says(finding, "Ana takes 1,450")
        self.says(
            supplied, "small blind folds", "follow from the stacks", "No pot or stack"
        )
        self.says(note, "a guess")
        self.assertNotIn("No pot or stack", read_back("family-pot.txt"))

    def test_a_note_is_in_the_figure(self):
        case = settled(sample("covers.txt") + "Note: The <blinds> are a guess.")
        self.assertIn("The &lt;blinds&gt; are a guess.", ODD_CHIP.view.draw([case]))

    def test_each_thing_is_told_in_its_turn(self):
        text = told(
            "Preflop: 3 others limp, Ana (BTN) bets 500, SB folds, Ben (BB) calls\n"
            "Flop: Ana shoves for 900, Ben calls all in for 600\nRiver 2c:\nWinner: Ana"
        )
        self.says(text, "Before the flop, three players limp")
        self.says(text, "On the flop", "Nobody calls the last 300")
        text = told("Preflop: Ana (CO) bets 300, Ben (BB) calls\nWinner: Ana")
        self.assertRegex(text, "300. We take it that the small blind folds. Ben")
        text = told(
            "Players: 6\nPreflop: Ana (UTG) straddles 200, all call\nWinner: Ana"
        )
        self.assertRegex(text, r"others call\. Ana checks\.\n")

    def test_a_whole_board_is_not_called_the_turn(self):
        start = "Preflop: Ana (CO) bets 300, Ben (BB) calls\nRank: Ana 1, Ben 2\n"
        text = told(f"{start}Turn Kd 9s 4h 2c:")
        self.says(text, "On the turn, the board is K♦ 9♠ 4♥ 2♣")
        text = told(
            f"{start}Flop Kd 9s 4h:\nTurn 2c:\nBoard 2: Kd 9s 4h Qc 3d\n"
            "Rank 2: Ana 1, Ben 2\nSmallest chip: 25"
        )
        for words in "The flop is K♦", "The first turn is 2♣", "They run it twice":
            self.says(text, words)

    def test_a_final_pot_says_what_else_it_counts(self):
        start = "Preflop: Ana (CO) bets 300, BB calls\nFlop: Ana bets 900, BB folds\n"
        self.says(told(f"{start}Pot: 1,550"), "1,550", "650", "Ana's uncalled 900")
        self.says(told(f"{start}Rake: 10\nPot: 650"), "650", "640", "the rake of 10")
        self.says(told(f"{start}Pot: 650"), "agrees with us on the final pot of 650")

    def test_one_pot_is_no_main_pot(self):
        lines = "Turn (main pot 900): Cy is already all in\nRank: Cy 1, Ana 2"
        case = settled(START + lines)
        figure = ODD_CHIP.view.draw([case])
        self.assertNotRegex(explanation(case) + figure, "(?i)main(?!-)|can win only")
        self.assertIn("puts in from the turn", figure)

    def test_a_rough_figure_is_said_to_agree_only_roughly(self):
        case = settled(sample("family-pot.txt").replace("pot 850", "pot about 880"))
        self.says(explanation(case), "only roughly on the pot of about $880")

    def test_a_later_board_keeps_its_number(self):
        text = explanation(
            settled(
                "Hand: h\nRule book: TDA 2026\nSmallest chip: 25\n"
                "Flop K 9 4 (pot 200):\nBoard 2: K 9 4 2 3\n"
                "Rank: Ana 1, Ben 2\nRank 2: Ben 1, Ana 2"
            )
        )
        self.says(text, "The second board is K 9 4 2 3")

    def test_it_states_nothing_that_was_not_given(self):
        case = settled(sample("joined-late.txt"))
        for text in explanation(case), ODD_CHIP.view.draw([case]):
            self.assertNotRegex(
                text, r"(?i)\bseats? \d|button|UTG|smallest chip is|starts with"
            )
            self.assertNotIn("mucked", text)

    def test_an_amount_that_holds_a_rough_pot_is_rough(self):
        case = settled(sample("joined-late.txt"))
        for text in explanation(case), ODD_CHIP.view.draw([case]):
            self.assertNotRegex(
                text, r"(?<!about )(<[^<>]*>|(?<![>\d]))(52|94|154|282),000"
            )
            self.assertNotRegex(text, r"about (<[^<>]*>)?230,000")
            self.assertIn("230,000", text)
        self.assertEqual(case["expected"]["assumptions"], ["rough-pot"])
