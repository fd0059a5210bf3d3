"""A text is accepted only if every hand that it can tell pays the same."""

from casebooks.common.errors import CaseError
from tests.cases import exact
from tests.read.told.support import SLIPS, START, ToldTest, by_name, settled

CALLED = "Preflop: Ana (CO) raises to 300, Ben (BB) calls\n"  # The pot is 650.
HIGH_LOW = f"Game: Omaha hi-lo\n{CALLED}"
SECOND_NAMES = {
    "in the middle of a war": "Lopez bets 300, Ben (BTN) bets 900, the blinds fold, CO "
    "bets 2,000, Ben bets 5,000, Lopez calls",
    "for a blind who then folds": "Lopez bets 300, Ben (BB) bets 900, SB folds",
    "for a straddler": "Lopez straddles 200, SB folds, Ben (BB) calls, Ana bets 900, "
    "Ben calls",
    "at a short table": "Lopez (LJ) bets 300, Ben (BTN) bets 900, UTG calls",
    "a wrong position": "Lopez (CO) bets 300, Ben (BB) bets 900, the button calls",
    "for one of the others": "2 others call, SB folds, Ben (BB) bets 900, Lopez calls",
}
SHOWN_TO_BE_TWO = {
    "by their positions": ("Ana (HJ) bets 300, Cy (CO) bets 900, Ben (BB) calls", 2150),
    "by a fold": (
        "Ana bets 300, Cy bets 900, Ben calls, the blinds and Ana fold",
        2250,
    ),
    "by the order": (
        "2 others call, Cy (CO) bets 900, Ben (BTN) and the blinds call",
        3800,
    ),
    "by a straddle": ("Ana straddles 200, Cy (CO) bets 900, Ben (BB) calls", 2050),
}
BELIED = {
    "thousand or more big blinds": f"{CALLED}Flop: Ana bets 800k, Ben folds",
    "times the big blind": f"Big blind ante: 1,000\n{CALLED}Winner: Ana",
    "a raise before this one": "Preflop: Ana (CO) 3-bets to 900, Ben (BB) folds",
    "said of a blind": "Preflop: Ana (HJ) bets 300, Ben defends, the blinds fold",
    "the board goes on": f"{CALLED}Flop: Ana bets 100, Ben folds\nBoard: 2 7 9 J 3\n"
    "Cards: Ben 9h 9d",
    "covers nobody": "Stacks: Ana 300, Ben 500\nPreflop: Ana (CO) jams and covers, Ben "
    "(BB) calls\nWinner: Ana",
    "each cover the other": "Preflop: CO shoves and covers, BB shoves and covers",
    '"Board 2:"': f"{CALLED}Board: 2 7 9 J 3\nBoard: 2 7 9 K K",
}
WITHOUT_A_K = {
    "an all-in": "Blinds: 5k/10k\nPreflop: Ana (CO) is all in for 415, Ben (BB) checks",
    "a stack": "Blinds: 5k/10k\nStacks: Ana 35\nPreflop: Ana (CO) calls",
    "an ante": "Blinds: 5k/10k\nAnte: 1\nPlayers: 9\nPreflop: Ana (CO) calls",
    "a late pot": "Blinds: 5k/10k\nFlop (pot 1,500): Ana and Ben check",
    "a bet with no blinds": "Flop (pot 49k): Ana bets 35, Ben (BB) calls",
}


class Slips(ToldTest):
    def test_each_kind(self):
        for name, right in exact((SLIPS / "right.json").read_bytes()).items():
            with self.subTest(name):
                try:
                    case = settled((SLIPS / name).read_text("utf-8"))
                except CaseError as error:
                    if not right.get("or_refused"):
                        self.assertIn(right.get("refusal_mentions", name), str(error))
                else:
                    self.assertEqual(by_name(case, "totals"), right.get("takes"))

    def test_a_second_name(self):
        for name, actions in SECOND_NAMES.items():
            with self.subTest(name):
                self.asks(f"Preflop: {actions}\nWinner: Ben", "may be the same player")
        late = "Flop (pot 900):\nTurn: Lopez bets 100, Ben bets 300, Ana calls"
        self.asks(f"{late}\nRank: Ben 1, Ana 2", "Lopez", "Ana may be")
        listed = (
            "Stacks: Joy (BB) 5,000\nPreflop: Ana (CO) bets 300, SB folds, Lopez calls"
        )
        self.asks(f"{listed}\nWinner: Lopez", "Joy never acts")
        stack = (
            "Stacks: CO 200\nPreflop: Ana calls, SB folds, Ben (BB) bets 900, Ana calls"
        )
        self.asks(f"{stack}\nWinner: Ana", "the cutoff takes no part")

    def test_players_who_are_shown_to_be_two(self):
        for name, (actions, pot) in SHOWN_TO_BE_TWO.items():
            with self.subTest(name):
                self.takes(f"Preflop: {actions}\nWinner: Ben\nCards: Cy mucks", Ben=pot)

    def test_each_witness_of_a_name(self):
        lines = "Preflop: Ana (CO) bets 300, {} calls, the blinds fold\nWinner: Ana\n"
        self.asks(lines.format("Cy"), '"Cy" is a player', '"Cards: Cy mucks"')
        self.takes(lines.format("Cy") + "Cards: Cy mucks", Ana=750)
        for label in "Cy (LP)", "Cy (MP+2)", "Cy (late position)", "1 other":
            self.takes(lines.format(label), Ana=750)
        twice = lines + "Flop: Ana bets 100, {0} call"
        self.asks(twice.replace("{}", "{0}").format("both limpers"), "both limpers")

    def test_the_rest_are_not_counted_where_they_could_be_fewer_or_more(self):
        for lines in (
            "Flop (pot 900): Ben checks, Ana bets 100, the rest call",
            "Players: 7\nPreflop: Ana (BTN) straddles 200, BB calls, the rest call",
            "Players: 7\nPreflop: Ana straddles 200, the blinds call, the rest call",
            "Preflop: HJ calls, Ana (CO) bets 300, BB bets 900, Ana bets 2k, all call",
        ):
            self.asks(f"{lines}\nWinner: Ana", "how many players that is")

    def test_an_amount_without_its_k(self):
        for name, lines in WITHOUT_A_K.items():
            with self.subTest(name):
                self.asks(f"{lines}\nWinner: Ana", "k or m", start=START)
        right = f"Smallest chip: 5\n{WITHOUT_A_K['an all-in']}\nWinner: Ana"
        self.takes(right, START, Ana=1245, Ben=9170)
        self.takes(f"{CALLED}Flop: Ana bets 50 with 0 behind, Ben folds", Ana=650)

    def test_an_all_in_with_no_size_may_be_for_less(self):
        shove = "Preflop: Ana (CO) bets 900, Cy (BTN) is all in, the blinds fold"
        self.asks(f"{shove}\nWinner: Cy", '"Ana folds"', "size of Cy's all-in")
        self.takes(f"{shove}, Ana folds\nWinner: Cy", Cy=1950)
        self.takes(shove, Cy=1950)

    def test_lows(self):
        self.asks("Game: O8\nPot: 900\nWinner: Ana", "Low rank")
        self.asks(f"{HIGH_LOW}Winner: Ana\nLow rank: Ben 2", "best low")
        self.asks(f"{HIGH_LOW}Rank: Ana 1\nRank 2: Ben 1, Ana 2\nBoards: 2", "rank")
        self.takes(f"{HIGH_LOW}Board: K Q J 3 2\nWinner: Ana", Ana=650)
        self.takes(f"{HIGH_LOW}Winner: Ana\nCards: Ben mucks", Ana=650)
        cards = f"{HIGH_LOW}Board: 3d 6s 8h Kc Kd\nCards: Ana Ah 2h Js Jd"
        self.asks(f"{cards}\nWinner: Ana\nLow rank: none", "gives a player a low")

    def test_cards_that_are_too_few_to_rank_but_rule_the_result_out(self):
        for cards in (
            "Board: Ks Qs Js 2d 3c\nCards: Ben As Ts",
            "Board: 9c 7d 9s Js\nCards: Ana Ah Kd, Ben 9h 9d",
            "Board: 2c 7d 9s Js 3h\nCards: Ana AA, Ben 9h 9d",
        ):
            self.asks(f"{CALLED}{cards}\nWinner: Ana", "Ana cannot beat")
        flush = "Board: 2s 7s 9s Js 3h\nCards: Ana AA, Ben 9h 9d"
        self.takes(f"{CALLED}{flush}\nWinner: Ana", Ana=650)
        low = f"{HIGH_LOW}Board: 2 7 8 K Q\nCards: Ben A 3 4 9\nWinner: Ana\nLow rank: "
        self.asks(f"{low}none", "make a low")
        self.takes(f"{low}Ben 1\nSmallest chip: 25", Ana=325, Ben=325)

    def test_words_that_the_rest_of_the_hand_belies(self):
        for cause, lines in BELIED.items():
            with self.subTest(cause):
                self.asks(lines, cause)
        self.asks(f"Blinds: 5/10,000\n{CALLED}", "times the small blind", start=START)
        deep = f"{CALLED}Flop: Ana bets 800,000, Ben calls\nWinner: Ana"
        self.takes(deep, Ana=1_600_650)

    def test_one_deck(self):
        for lines, cause in {
            "Cards: Ana Kd J, Ben Kd Q": "Kd comes twice",
            "Flop K K 9:\nCards: Ana K K, Ben AKs": "five times",
            "Board: K 9 4 2 7d\nBoard 2: K 9 4 7d 3": "7d comes twice",
        }.items():
            self.asks(f"{CALLED}{lines}\nRank: Ana 1, Ben 2", cause)
        self.takes(f"{CALLED}Cards: Ana AKs, Ben AK suited\nWinner: Ana", Ana=650)

    def test_positions_that_may_sit_either_way(self):
        tie = "Smallest chip: 25\nPot: 125\nWinner: Ana (LJ) and Ben (MP)"
        self.asks(tie, "either may sit first")
        self.takes(f"{tie}\nPlayers: 9", Ben=75, Ana=50)
        self.takes(tie.replace("MP", "HJ"), Ana=75, Ben=50)


class Remedies(ToldTest):
    def test_a_player_who_stops_acting_may_have_been_all_in(self):
        text = (SLIPS / "all-in-forgotten.txt").read_text("utf-8")
        self.asks(text, '"Joy is all in for"', '"Joy calls"', start="")
        obeyed = text.replace("Joy calls", "Joy is all in for 900")
        self.takes(obeyed, "", Joy=4300, Ida=4000)
        late = "Flop (pot 900): Ana bets 100, Ben calls\nRank: Cy 1, Ana 2, Ben 3"
        self.asks(late, '"Cy is already all in"')

    def test_a_fourth_board(self):
        for line in "Boards: 4", "Board 4: 2c 3c 4c 5c 6c", "Rank 4: Ana 1":
            (problem,) = self.asks(f"{CALLED}{line}", "cannot settle")
            self.assertNotIn("3", problem.partition('": ')[2])

    def test_all_in_for_just_the_ante(self):
        lines = "Ante: 10\nPlayers: 6\nStacks: Cy 10\nPreflop: Cy (HJ) is all in{}, "
        lines += "Ana (CO) calls, Ben (BB) checks\nRank: Cy 1, Ana 2, Ben 3"
        for size in " for 10", " for 0":
            self.asks(lines.format(size), "just", 'is all in"')
        self.takes(lines.format(""), Cy=60, Ana=250)

    def test_no_smallest_chip_is_suggested(self):
        (problem,) = self.asks(
            "Pot: 1,000\nWinner: Ana and Ben", "smallest chip", start=START
        )
        self.assertNotRegex(problem.partition('": ')[2], r"\d")

    def test_heads_up_one_position_shows_the_other(self):
        for actions in "Ana (BTN) bets 300, Ben calls", "Ana bets 300, Ben (BB) calls":
            self.takes(f"Players: 2\nPreflop: {actions}\nWinner: Ana", Ana=600)

    def test_a_big_blind_who_is_all_in_for_the_blind(self):
        text = (SLIPS / "big-blind-exactly.txt").read_text("utf-8")
        self.takes(f"{text}Stacks: Joy 250", "", Joy=550)

    def test_rule_152(self):
        text = (SLIPS / "rule-152-other-chip.txt").read_text("utf-8")
        self.takes(text.replace("chip: $1", "chip: $5"), "", Joy=45, Ida=40)
        self.takes(text.replace("Ida and Joy", "Ida"), "", Ida=85)
        self.takes(text.replace("$5/$10", "$3/$10"), "", Joy=42, Ida=41)
        late = "Flop (pot 85): Joy (BB) and Ida (CO) check\nWinner: Ida and Joy"
        self.asks(text.partition("Preflop")[0] + late, "Rule 152", start="")
        path = self.write("h.txt", text.replace("WSOP Live", "TDA"))
        self.says(self.expect(self.run_cli("settle", path, "--compare"), 0), "Rule 152")
