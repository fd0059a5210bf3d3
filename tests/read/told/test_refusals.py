"""Each refusal names its cause, and its remedy leads to the right answer."""

from casebooks.common.limits import MAX_ACTIONS
from tests.read.told.support import BLINDS, START, ToldTest

CALLED = "Preflop: Ana (CO) raises to 300, Ben (BB) calls\n"
THREE = "Preflop: Cy (HJ) is all in for 300, Ana (CO) and Ben (BB) call\n"
SIDE_POT = THREE + "Flop: Ana bets 100, Ben calls\n"
BOARD = "Board: Kd 9s 4h 2c 7d\n"
TIE = "Smallest chip: 50\nFlop (pot 150): {} check\nWinner: Ana and Ben"
CANNOT_HAVE_HAPPENED = {
    "card Kd comes twice": f"{CALLED}Flop Kd 9s 4h:\nTurn Kd:\nWinner: Ana",
    "faces a bet": f"{CALLED}Flop: Ana bets 100, Ben checks",
    "no more than the bet of 300": "Preflop: Ana (CO) bets 300, BB raises to 300",
    "can bet no more than 200": "Stacks: Ana 200\nPreflop: Ana (CO) raises to 300",
    "Ben folded on the flop": f"{THREE}Flop: Ana bets 100, BB folds\nTurn: Ben checks",
    "Cy is all in already": f"{THREE}Flop: Cy bets 100",
    "acts twice": f"{CALLED}Flop: Ana bets 100, Ben calls, Ana bets 200",
    "this call adds 200": "Preflop: Ana (CO) raises to 300, Ben (BB) calls 250",
    "no bet to call": f"{CALLED}Flop: Ben calls",
    "has more than the bet": "Preflop: Ana (CO) bets 300, BB calls all in for 400",
    "stack leaves 500": "Stacks: Ana 500\nPreflop: Ana (CO) is all in for 600",
    "has 300 in already": "Preflop: CO bets 300, BB bets 900, CO calls all in for 200",
    "nobody is left": "Preflop: CO is all in for 300, BB calls\nFlop: BB bets 100",
    "only Ana is in the hand": f"{CALLED}Flop: Ana bets 100, Ben folds\nTurn 2c:",
    "a straddle follows": f"{CALLED}Flop: Ana straddles 200",
    "do not put Ana all in": f"{CALLED}Flop: Ana is already all in",
    "are both in the cutoff": "Preflop: Ana (CO) calls, Ben (CO) calls",
    "another position": f"{CALLED}Flop: Ana (BTN) checks",
    "too many players": f"Players: 3\n{THREE}",
    "chips of 50": "Smallest chip: 50\nPreflop: Ana (CO) raises to 325",
    "has Kd elsewhere": f"{CALLED}Flop Kd 9s 4h:\nBoard: Kc 9s 4h\nWinner: Ana",
    "comes twice": f"{CALLED}{BOARD}Cards: Ana Kd Ah, Ben Qs Qc",
    "the best hand is Ben's": f"{CALLED}{BOARD}Cards: Ana 3d 3h, Ben QsQc\nWinner: Ana",
    "comes after the turn": f"{CALLED}Turn: Ana checks\nFlop: Ana checks",
}
WOULD_BE_A_GUESS = {
    "size of Ana's all-in": "Preflop: Cy (HJ) is all in for 900, Ana (CO) shoves, the "
    "rest fold\nWinner: Ana",
    "how much Ben has": "Preflop: Ana (CO) shoves and covers, Ben (BB) calls",
    "how much Cy has": "Preflop: Ana (CO) bets 900, Cy (BB) calls all in",
    "may have made one": f"{CALLED}Flop: Ben check-raises to 900, Ana folds",
    "size of this bet": f"{CALLED}Flop: Ben bets, Ana calls",
    "total, or what the call adds": f"{CALLED}Flop: Ben calls 300 and is all in",
    "may be heads-up": "Preflop: Ana (BTN) raises to 300, Ben (BB) folds",
    "count the antes": f"Ante: 10\n{CALLED}Winner: Ana",
    "how reports give a big blind ante": f"Ante: 100\nPlayers: 9\n{CALLED}",
    "how many players that is": "Players: 9\nPreflop: Ana (CO) bets 300, all call",
    "counted before": "Preflop: 2 others limp, CO bets 300, 2 others call, blinds fold",
    "0 unnamed players": f"{CALLED}Flop: Ana bets 100, 1 other calls",
    "one name from the start": "Preflop: Ana (CO) and 2 others and the blinds call\n"
    "Flop: Cy bets 100",
    "their positions decide": TIE.format("Ana (CO) and Ben (early position)"),
    "who takes an odd chip": TIE.format("Ana and Ben (BB)"),
    "heads-up, the odd chip": TIE.format("Ana (SB) and Ben (BB)"),
    "rank all who contest": f"{SIDE_POT}Winner: Cy",
    "Ben is at the showdown": f"{CALLED}Rank: Ana 2",
    "with its suits": f"{CALLED}{BOARD}Cards: Ana AK, Ben Qs Qc",
    "five cards": f"{CALLED}Cards: Ana Ah Kh, Ben Qs Qc",
    "rank the first board": f"{CALLED}Boards: 2\nWinner: Ana\nRank 2: Ben 1, Ana 2",
    "more than the player had in": "Preflop: Ana bets 300, Ben shoves for 900 more",
    "by now only Ana": "Preflop: Ben (HJ) limps, Ana (CO) bets 300, the blinds fold\n"
    "Flop: check-check",
    "best low": f"Game: Omaha hi-lo\n{CALLED}Winner: Ana and Ben",
    "starts later": "Stacks: Ana 900\nFlop (pot 100): Ana bets 50, Ben folds",
    "only roughly known": "Pot: about 900\nWinner: Ana\nReceived: Ana 890",
    'add "Cy calls"': "Preflop: Cy (HJ) limps, Ana (CO) bets 300, Ben (BB) calls\n"
    "Cards: Cy Ah Ad\nWinner: Ana",
    'add "Ben calls"': "Preflop: Ben (HJ) limps, Ana (CO) bets 300, BB folds\n" + BOARD,
}
PERHAPS_ONE_PLAYER = {
    "Lan Moor does not": "Preflop: Lan Moor (CO) bets 200, SB folds, Jes (BB) bets "
    "900, Moor calls",
    "Bel may be": "Preflop: Bell (CO) bets 200, SB folds, Jes (BB) bets 900, Bel "
    "calls\nWinner: Jes",
    "Forrest may be": "Ante: 10\nPlayers: 9\nPreflop: Forest (CO) bets 200, SB "
    "folds, Jes (BB) bets 900, Forrest calls\nWinner: Jes",
    "Bleu may be": "Preflop: Blue (CO) bets 200, SB folds, Jes (BB) bets 900, "
    "Bleu calls\nFlop: Blue checks\nWinner: Jes",
    "no player and value": "Preflop: Ana (CO) bets 300, BB calls\nRank: Ana 1, : 2",
    "Phil takes no part": f"Stacks: Phil 200\n{CALLED}Flop: SB folds",
    '"Ben quickly" is not': "Preflop: Ana (CO) bets 300, Ben quickly calls",
    '"the straddler" is not': "Preflop: Ana (CO) bets 300, the straddler calls",
    '"he" is not': "Preflop: Ana (CO) bets 300, he calls",
    '"3 players" is not': "Preflop: Ana (CO) bets 300, 3 players call",
    '"SB Ben" is not': "Preflop: Ana (CO) bets 300, SB Ben calls",
    '"all in" is not a position': "Preflop: Ana (CO) bets 300, Ben (all in) calls",
    '"415k" is not a position': "Preflop: Ana (415k) bets 300",
    '"smal blnd" is not a position': "Preflop: Ana (smal blnd) bets 300",
}


class Refusals(ToldTest):
    def test_what_cannot_have_happened(self):
        for cause, lines in CANNOT_HAVE_HAPPENED.items():
            with self.subTest(cause):
                self.asks(lines, cause)

    def test_what_would_be_a_guess(self):
        for cause, lines in WOULD_BE_A_GUESS.items():
            with self.subTest(cause):
                self.asks(lines, cause)

    def test_words_that_would_pass_for_another_player(self):
        for cause, lines in PERHAPS_ONE_PLAYER.items():
            with self.subTest(cause):
                self.asks(lines, cause)

    def test_like_names_are_two_players(self):
        lines = "Preflop: Dan bets 200, Moor calls, Lan Moor calls, the blinds fold\n"
        self.takes(f"{lines}Rank: Moor 1, Dan 2, Lan Moor 3", Moor=750)

    def test_a_k_that_may_be_for_both_blinds(self):
        self.asks(f"Blinds: 10/20k\n{CALLED}", "10k/20k", start=START)

    def test_remedies_lead_to_the_right_answer(self):
        shove = "Preflop: Wat (CO) {}, Ben (BB) {}\nWinner: Wat"
        self.asks(shove.format("shoves", "calls"), "Wat is all in and covers")
        covers = "is all in and covers"
        self.asks(shove.format(covers, "calls"), "Ben calls all in for 900")
        self.takes(shove.format(covers, "calls all in for 900"), Wat=1850)
        self.takes(shove.format("is all in for 900", "calls"), Wat=1850)
        steal = "Preflop: Ana (BTN) raises to 300, Ben (BB) folds\n"
        self.takes(f"{steal}Players: 2", Ana=200)
        self.takes(f"{steal}Players: 9", Ana=250)
        self.takes(f"{SIDE_POT}Rank: Cy 1, Ben 2", Cy=950, Ben=200)
        self.takes(
            "Players: 2\n" + TIE.format("Ana (SB) and Ben (BB)"), Ben=100, Ana=50
        )

    def test_one_run_reports_every_line_that_cannot_be_read(self):
        lines = (
            "Blind: 1/2\nPreflop: Ana dithers, Ben raises 9\nand so on\n"
            "Flop 150: Ana checks\nCards: Ana pocket kings"
        )
        problems = self.asks(lines, "did you mean Blinds", '"Ana dithers"', start=START)
        self.assertEqual(
            [line[:6] for line in problems], [f"line {n}" for n in "344567"]
        )

    def test_one_run_asks_for_all_that_the_start_lacks(self):
        lines = "Ante: 10\nPreflop: Ana calls"
        problems = self.asks(lines, "rule book", start=f"Hand: h\n{BLINDS}")
        self.assertEqual(len(problems), 3)

    def test_the_limit_on_actions(self):
        def war(raises):
            bets = [f"{'Ana Ben'.split()[n % 2]} bets {200 + n}" for n in range(raises)]
            return f"Preflop: {', '.join(bets)}, Ana (SB) calls\nWinner: Ben (BB)"

        self.takes(war(MAX_ACTIONS - 4), Ben=2 * (199 + MAX_ACTIONS - 4))
        self.asks(war(MAX_ACTIONS - 2), "over 1,000 actions")
        self.asks(war(MAX_ACTIONS + 1), "over 1,000 actions")
        self.asks("Preflop: " + "Ana " * 100, "over 200 characters")

    def test_too_many_names_and_too_long_a_line_are_refused_first(self):
        names = [f"Player {number}" for number in range(900)]
        street = "Preflop: " + ", ".join(f"{name} folds" for name in names)
        lists = "\n".join(f"Rank: {name} 1" for name in names[:20])
        for lines in street, f"{lists}\n{lists.replace('Rank: P', 'Stacks: Q')}":
            (problem,) = self.asks(f"{lines}\nand a bad line")
            self.assertIn("over 23 names", problem)
        self.asks("Note: a" + "\u0301\u0323" * 60_000, "line 4", "20,000 characters")
