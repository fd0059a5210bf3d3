"""What the words of a told hand mean, and what it may leave unsaid."""

from decimal import Decimal

from casebooks.read.told.words import VERBS, Verb
from tests.read.told.support import (
    GOOD,
    RIGHT,
    START,
    ToldTest,
    by_name,
    sample,
    settled,
)

CALLED = "Preflop: Ana (CO) raises to 300, Ben (BB) calls\n"  # The pot is 650.


class Samples(ToldTest):
    def test_each_kind_of_hand(self):
        for name in GOOD:
            case, right = settled(sample(name)), RIGHT[name]
            self.assertEqual(by_name(case, "totals"), right["takes"], name)
            if "stacks" in right:
                self.assertEqual(by_name(case, "stacks"), right["stacks"], name)
            if "pot_at" in right:
                self.assertEqual(case["expected"]["pot_at"], right["pot_at"], name)

    def test_each_kind_of_refusal(self):
        for name in RIGHT.keys() - GOOD:
            self.asks(sample(name), "line ", RIGHT[name]["refusal_mentions"], start="")

    def test_what_is_stored(self):
        case = settled(sample("covers.txt"))
        keys = "seat", "street", "do", "adds"
        self.assertEqual(
            [tuple(action[key] for key in keys) for action in case["actions"]],
            [
                (11, 0, "blind", 20_000),
                (2, 0, "blind", 40_000),
                (2, 0, "dead", 40_000),
                (11, 0, "raise", 710_000),
                (2, 0, "call", 690_000),
            ],
        )
        stakes = [(seat["contributed"], seat.get("dead")) for seat in case["seats"]]
        self.assertEqual(stakes, [(730_000, 40_000), (730_000, None)])


class Words(ToldTest):
    def test_every_form_of_every_verb(self):
        uses = {
            Verb.FOLD: ("Flop: Ana bets 100, Ben {}", 650),
            Verb.CHECK: ("Flop: Ana {}", 650),
            Verb.CALL: ("Flop: Ana bets 100, Ben {}", 850),
            Verb.BET: ("Flop: Ana {} 100, Ben calls", 850),
            Verb.RAISE: ("Flop: Ben bets 100, Ana {} to 300, Ben calls", 1250),
            Verb.ALL_IN: ("Flop: Ana {} for 100, Ben calls", 850),
            Verb.CALL_ALL_IN: ("Flop: Ana bets 900, Ben {} 100", 850),
        }
        for row, verb in VERBS.items():
            for form in row.split(", ") if verb in uses else []:
                street, pot = uses[verb]
                for spelt in form, form.upper().replace(" ", "-"):
                    self.takes(f"{CALLED}{street.format(spelt)}\nWinner: Ana", Ana=pot)

    def test_ways_to_go_all_in(self):
        for words in (
            "raises all in to 1,000",
            "3-bets all-in for 1k",
            "raises to 1,000 and is all in",
            "bets 1000 with 0 behind",
            "shoves 1 000",
        ):
            case = self.takes(
                f"Preflop: Ana (CO) {words}, Ben (BB) calls\nWinner: Ben", Ben=2050
            )
            self.assertEqual(by_name(case, "stacks"), {"Ana": 0}, words)

    def test_ways_to_part_actions_and_list_players(self):
        for text in (
            "Ana (CO) opens to 300; Ben (BTN) calls. The blinds call.",
            "Ana (CO) opens to 300, and then Ben (BTN) calls, but both blinds call",
            "Ana (CO) opens to 300 and Ben (BTN) and the blinds all call",
            "Ana (CO) opens to 300, Ben (BTN), the small blind and the big blind call",
            "Ana (CO) opens to 300,Ben (BTN) calls, the rest call",
            "Ana (CO) opens to 300, one other and SB and BB call",
        ):
            self.takes(f"Preflop: {text}\nWinner: Ana", Ana=1200)

    def test_names(self):
        for name in "J.C. Tran", "Mr. Blue", "Player 1", "A", "van der Berg", "李娜":
            lines = f"Stacks: {name} 500\nPreflop: {name} (CO) shoves, BB calls\n"
            self.takes(f"{lines}Winner: {name.upper()}", **{name: 1050})

    def test_a_position_and_a_name_are_one_player(self):
        streets = (
            "Preflop: Ana (CO) limps, BB checks\nFlop: Ben (BB) bets 200, CO folds"
        )
        self.takes(streets, Ben=250)

    def test_a_sign_gives_the_currency(self):
        lines = "Title: A $1,500 event\nBlinds: €0.25/€0.50\nPreflop: the rest fold"
        case = self.takes(lines, START + "Players: 6\n", BB=Decimal("0.5"))
        self.assertEqual(case["currency"], "€")

    def test_cards_on_the_streets_make_the_board(self):
        streets = "Flop Kd 9s 4h:\nTurn [2c]\nRiver Kd 9s 4h 2c 7d:\n"
        self.takes(f"{CALLED}{streets}Cards: Ana QhQs, Ben has K♠ 10♣", Ben=650)

    def test_rake_and_a_second_board(self):
        boards = "Board: Kd 9s 4h 2c 7d\nBoard 2: Kd 9s 4h Qc 3d\nRake: 50\n"
        lines = f"{CALLED}{boards}Cards: Ana Qh Qs, Ben Ks Tc\nPot: 600"
        self.takes(lines, Ana=300, Ben=300)


class Unsaid(ToldTest):
    def test_the_rest_are_those_who_are_still_in(self):
        limped = "Preflop: Ana (HJ) limps, Cy (BTN) calls, Ben (BB) raises to 400, "
        self.takes(f"Ante: 10\nPlayers: 9\n{limped}all call\nWinner: Cy", Cy=1340)
        family = "Players: 9\nPreflop: Ana (UTG) raises to 300, all call\nWinner: Ana"
        self.takes(family, Ana=2700)
        folds = "Preflop: Ana (UTG) raises to 300, the rest fold, Ben (BB) calls"
        self.takes(f"{folds}\nWinner: Ben", Ben=650)

    def test_others_come_back(self):
        lines = (
            "Preflop: 3 others limp, Ana (BTN) raises to 500, the blinds fold, two "
            "others call\nFlop (pot 1,750): Ana bets 1,000, 1 other calls\nWinner: Ana"
        )
        self.takes(lines, Ana=3750)

    def test_a_call_is_the_whole_big_blind(self):
        lines = "Preflop: Ana (CO) calls, Cy (SB) calls, Ben (BB) is all in for 60\n"
        case = self.takes(f"{lines}Rank: Ben 1, Ana 2, Cy 3", Ben=180, Ana=80)
        self.assertEqual(by_name(case, "stacks"), {"Ben": 180})

    def test_a_short_big_blind_pays_the_blind_first(self):
        lines = (
            "Big blind ante: 100\nStacks: Ben 130\nPreflop: Ana (CO) calls, Ben (BB)"
        )
        case = self.takes(f"{lines} is all in\nWinner: Ben", Ben=280)
        self.assertEqual(case["expected"]["assumptions"], ["blind-first"])

    def test_an_all_in_with_no_size(self):
        self.takes("Preflop: Ana (CO) shoves, the blinds fold", Ana=250)
        self.takes(f"{CALLED}Flop: Ben bets 200, Ana jams, Ben folds", Ana=1050)
        lines = (
            "Preflop: Cy (HJ) is all in for 400, Ana (CO) shoves, SB folds, Ben (BB) "
            "calls all in for 900\nRank: Cy 1, Ana 2, Ben 3"
        )
        case = self.takes(lines, Cy=1250, Ana=1000)
        self.assertEqual(by_name(case, "stacks"), {"Cy": 1250, "Ben": 0})

    def test_blind_against_blind_needs_no_count_of_players(self):
        self.takes("Preflop: Ana (SB) calls, Ben (BB) checks\nWinner: Ana", Ana=200)

    def test_an_odd_chip_needs_only_the_positions_that_decide_it(self):
        pot = "Smallest chip: 25\nFlop (pot 125): "
        for players in (
            "Ana (early position) and Ben (BB)",
            "Ana (BTN) and Ben",
            "Ana, Cy and Ben (SB)",
        ):
            self.takes(f"{pot}{players} check\nWinner: Ana and Ben", Ben=75, Ana=50)

    def test_a_raised_bet_needs_no_size_if_nobody_folds(self):
        lines = f"{CALLED}Flop: Ben check-raises to 900, Ana calls\nWinner: Ana"
        self.takes(lines, Ana=2450)

    def test_a_reporters_turns_of_phrase(self):
        self.takes(
            "Preflop: Ana (CO) makes it 200 to go, Cy (SB) comes along, Ben (BB) makes "
            "the call\nFlop: checked around\nTurn: Cy knuckles, Ben open-shoves 900, "
            "Ana lays it down, Cy calls all in for less\nStacks: Cy 500\nWinner: Cy",
            Cy=1200,
        )

    def test_figures_that_agree(self):
        start = (
            START + "Blinds: 50k/100k\nPreflop: Ana (CO) opens 605k, Ben (BB) calls\n"
        )
        for figure in "1,260,000", "1.3m", "1.26 million", "about 1.2m", "1m":
            lines = f"Flop (pot {figure}): Ana bets 1m, Ben folds"
            self.takes(lines, start, Ana=1_260_000)
        for figure in "1,260,000", "2,260,000":
            lines = f"Flop: Ana bets 1m, Ben folds\nPot: {figure}"
            self.takes(lines, start, Ana=1_260_000)
        for figure in "1,260,001", "1.2m", "1.25m", "1,200k", "about 1,190,000":
            self.asks(
                f"Flop (pot {figure}): Ana checks\nWinner: Ana",
                "1,260,000",
                start=start,
            )

    def test_after_a_rough_pot_every_figure_is_rough(self):
        lines = "Flop (pot {}): Ana bets 500, Ben (BB) calls\nTurn (pot 2,080):\n"
        lines += "Winner: Ana"
        self.takes(lines.format("about 1,000"), Ana=2000)
        self.asks(lines.format("1,000"), "2,080", "2,000", "80 less")
