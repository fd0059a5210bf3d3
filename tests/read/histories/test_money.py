"""Stakes, dead money, rake and payouts, from the actions."""

from decimal import Decimal

from tests.read.histories.support import RIGHTLY_PAID, HistoryTest, history

BLINDS = "Ana: posts small blind 5; Ben: posts big blind 10;"
SIDE_POT = """Ana: bets 300; Ben: calls 300; Cy: calls 100 and is all-in;
*** RIVER *** [Kd 9s 4h 2c 7d];
Ana: shows [Qs Qc]; Ben: shows [Js Jc]; Cy: shows [As Ac];"""


class Stakes(HistoryTest):
    def test_a_raise_is_to_a_total_for_the_street_with_blinds_but_not_antes(self):
        text = history(
            f"""Ana: posts the ante 1; Ben: posts the ante 1; Cy: posts the ante 1;
            {BLINDS} *** HOLE CARDS ***; Cy: folds; Ana: raises 20 to 30; Ben: calls 20;
            *** FLOP *** [Kd 9s 4h]; Ana: bets 10; Ben: raises 40 to 50; Ana: folds;
            Uncalled bet (40) returned to Ben; Ben collected 83 from pot""",
            "83 | Rake 0",
        )
        self.agrees(text)
        self.assertEqual(
            self.column(self.case(text), "contributed"), {"Ana": 41, "Ben": 81, "Cy": 1}
        )

    def test_dead_money(self):
        posts = {
            "Cy: posts small & big blinds 15; Cy: checks": 5,
            "Cy: posts small blind 5; Cy: calls 10": 5,
            "Cy: posts missed blind 5; Cy: posts big blind 10": 5,
            "Cy: posts the ante 10; Cy: calls 10": 10,
        }
        for post, dead in posts.items():
            actions = f"{BLINDS} {post}; Ana: folds; Ben: folds;"
            paid = f"Cy collected {25 + dead} from pot"
            text = history(actions + paid, 25 + dead)
            self.agrees(text)
            self.assertEqual(self.column(self.case(text), "dead"), {"Cy": dead})

    def test_a_seat_that_is_all_in_for_part_of_the_ante_wins_that_part(self):
        text = history(
            f"""Ana: posts the ante 5; Ben: posts the ante 5; Cy: posts the ante 2;
            {BLINDS} Ana: calls 5; *** RIVER *** [Kd 9s 4h 2c 7d];
            Ana: shows [Qs Qc]; Ben: shows [Js Jc]; Cy: shows [As Ac];
            Ana collected 26 from side pot; Cy collected 6 from main pot""",
            32,
            stacks=(900, 900, 2),
        )
        self.agrees(text)

    def test_ggpoker_s_straddles_fees_and_cash_drop(self):
        text = history(
            f"""Cash Drop to Pot : total 7; {BLINDS} Cy: straddle 20; Cy: straddle 40;
            Ana: folds; Ben: calls 30; *** FLOP *** [Kd 9s 4h]; Ben: folds;
            Cy collected 89 from pot""",
            "92 | Rake 2 | Jackpot 1 | Bingo 0",
        ).replace("PokerStars Hand #7", "Poker Hand #RC7")
        self.agrees(text)
        case = self.case(text)
        self.assertEqual((case["id"], case["rake"]), ("RC7", 3))
        self.assertEqual(self.column(case, "dead"), {"the house's cash drop": 7})

    def test_an_uncalled_bet_is_no_award_however_it_is_written(self):
        start = f"{BLINDS} Cy: raises 20 to 30; Ana: folds; Ben: folds;"
        ways = {
            "Uncalled bet (20) returned to Cy; Cy collected 24 from pot": 25,
            "Cy collected 24 from pot": 25,
            "Cy collected 44 from pot": 45,
            "Uncalled bet (30) returned to Cy; Cy collected 14 from pot": 15,
            "Cy collected 24 from pot;": 24,
        }
        for ending, total in ways.items():
            text = history(start + ending, f"{total} | Rake 1")
            self.agrees(text)
            self.assertEqual(self.column(self.case(text), "received"), {"Cy": 24})

    def test_a_call_must_match_the_bet_unless_the_big_blind_is_short(self):
        actions = """Ben: posts big blind 4; Cy: calls 10; Ana: folds; Cy: folds;
        Uncalled bet (6) returned to Cy; Ben collected 8 from pot"""
        self.agrees(history(actions, 8, stacks=(900, 4, 900)))
        self.not_audited(history(actions, 8), "a call does not match")

    def test_a_second_small_blind_is_live_if_the_call_after_it_says_so(self):
        actions = f"""{BLINDS} Cy: posts small blind 5; Cy: calls 5; Ana: folds;
        Ben: folds; Cy collected 25 from pot"""
        self.assertEqual(self.column(self.case(history(actions, 25)), "dead"), {})

    def test_a_walk(self):
        actions = """Ben: posts big blind 10; Cy: folds; Ana: folds;
        Uncalled bet (10) returned to Ben"""
        self.agrees(history(actions, 0))

    def test_a_seat_that_stopped_acting_is_not_guessed_at(self):
        self.not_audited(RIGHTLY_PAID.replace("Dee: folds\n", ""), "neither called")


class Rake(HistoryTest):
    def test_each_pot_s_rake(self):
        ways = {
            "listed": ("from pot", "700 Main pot 291. Side pot 398. | Rake 11"),
            "in order": ("from pot", "700 | Rake 11"),
        }
        for name, (pot, total) in ways.items():
            paid = f"Cy collected 291 {pot}; Ana collected 398 {pot}"
            text = history(SIDE_POT + paid, total)
            self.agrees(text)
            self.assertEqual(self.case(text)["rake"], [9, 2], name)
        named = "Ana collected 398 from side pot; Cy collected 291 from main pot"
        self.agrees(history(SIDE_POT + named, "700 | Rake 11"))

    def test_a_rake_that_cannot_be_placed_is_not_guessed(self):
        paid = "Cy collected 350 from pot; Ana collected 339 from pot"
        self.not_audited(history(SIDE_POT + paid, "700 | Rake 11"), "which pots")

    def test_a_lone_collector_is_judged_wherever_the_rake_fell(self):
        text = history(f"{SIDE_POT} Cy collected 689 from pot", "700 | Rake 11")
        self.assertEqual(self.verdicts(text)[0]["explained_by"], ["ignores-side-pots"])


class Unit(HistoryTest):
    def test_it_is_a_chip_or_a_cent_and_the_note_says_which(self):
        chips = self.case(RIGHTLY_PAID)
        self.assertEqual(chips["unit"], 1)
        self.assertIn("one chip", chips["note"])
        actions = "Ana: bets $1,000; Ben: calls $1,000; Ben: folds"
        paid = "Ana collected $2,000 from pot"
        money = self.case(
            history(f"{actions}; {paid}", "$2,000", stacks=["$1,500.5"] * 2)
        )
        self.assertEqual((money["currency"], chips.get("currency")), ("$", None))
        self.assertEqual(money["unit"], Decimal("0.01"))
        self.assertEqual(money["expected"]["totals"], {"1": 2000})
        self.assertIn("the cent", money["note"])

    def test_another_unit_replaces_it(self):
        (entry,) = self.verdicts(RIGHTLY_PAID, unit=5)
        self.assertEqual(entry["off_by"], {"1": -2, "2": 2})
        self.assertEqual(entry["explained_by"], ["ignores-unit"])
        self.not_audited(RIGHTLY_PAID, "finer than the unit", unit=25)
