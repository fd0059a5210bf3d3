"""Ranks come from the cards, in every game that we rank."""

import re

from tests.read.histories.support import RIGHTLY_PAID, HistoryTest, heads_up, history

HOLDEM = "Hold'em No Limit"
SHOWDOWNS = {  # Game, board, Ana's cards, Ben's cards, and what each is due.
    "a kicker": (HOLDEM, "Kd 9s 4h 2c 7d", "Kh Qc", "Ks Ac", (0, 21)),
    "the board plays": (HOLDEM, "Ad Kd Qs Jh Tc", "2c 2d", "9c 8c", (11, 10)),
    "one heart is no flush in Omaha": (
        "Omaha Pot Limit",
        "Kh 9h 4h 2h 7d",
        "Ah Ac 3s 3d",
        "Ks Kc Qd Jd",
        (0, 21),
    ),
    "the sixth card counts": (
        "6 Card Omaha Pot Limit",
        "Kh 9h 4h 2c 7d",
        "Ks Kc Qd Jd Ts 8s",
        "5h 3c 3d 6s Js 6h",
        (0, 21),
    ),
    "a low half": (
        "Omaha Hi/Lo Pot Limit",
        "Kh 8h 4s 2c Jd",
        "Ac 3d Qs Ts",
        "Ks Kc Qd 9d",
        (10, 11),
    ),
    "two low cards on the board make no low": (
        "5 Card Omaha Hi/Lo Pot Limit",
        "Kh 9h 4s 2c Jd",
        "Ac 3d 5s 6s 7c",
        "Ks Kc Qd 9d 8d",
        (0, 21),
    ),
    "the odd chip goes by suit in stud": (
        "7 Card Stud Limit",
        "",
        "Ah Kd Qc Jd Tc 2c 3d",
        "As Kc Qd Jh Th 2d 4c",
        (10, 11),
    ),
    "a shared card in stud": (
        "7 Card Stud Limit",
        "9h",
        "Ah Ad Qc Jd 5c 2c",
        "9s 9c Qd Jh 4h 2d",
        (0, 21),
    ),
    "a pair loses at razz": (
        "HORSE (Razz Limit)",
        "",
        "Ah Ad 2c 2d 3c 3d 4c",
        "Ks Qc Jd Th 9h 9d Kc",
        (0, 21),
    ),
    "stud high-low": (
        "8-Game (7 Card Stud Hi/Lo Limit)",
        "",
        "Ah 2d 3c 4d 8c Kd Qc",
        "Ks Kc Jd Th 9h 9d 2c",
        (10, 11),
    ),
}


class Ranks(HistoryTest):
    def test_each_game_pays_by_its_cards(self):
        for name, (game, board, ana, ben, due) in SHOWDOWNS.items():
            with self.subTest(name):
                self.agrees(heads_up(game, board, ana, ben, due))
                (swapped,) = self.verdicts(heads_up(game, board, ana, ben, due[::-1]))
                self.assertEqual(swapped["verdict"], "differs")

    def test_the_site_s_description_is_not_read(self):
        text = RIGHTLY_PAID.replace("(a pair of Queens)", "(a Royal Flush)")
        self.assertEqual(
            self.column(self.case(text), "rank"), {"Ana": 1, "Ben": 1, "Cy": 3}
        )

    def test_the_case_has_the_cards(self):
        case = self.case(RIGHTLY_PAID)
        self.assertNotRegex(case["note"], "Cy|Qs|Kd")
        self.assertEqual(case["board"], "Kd 9s 4h 2c 7d")
        self.assertEqual(self.column(case, "hole")["Cy"], "Qs Qc")
        self.assertEqual(self.column(case, "cards"), {})
        stud = self.case(heads_up(*SHOWDOWNS["stud high-low"]))
        self.assertEqual(self.column(stud, "low_cards"), {"Ana": "Ah 8c 4d 3c 2d"})
        self.assertEqual(self.column(stud, "cards")["Ben"], "Ks Kc Jd 9h 9d")

    def test_the_note_has_a_shared_card_in_stud_since_no_field_does(self):
        case = self.case(heads_up(*SHOWDOWNS["a shared card in stud"]))
        self.assertEqual(re.findall(r"\b[2-9TJQKA][shdc]\b", case["note"]), ["9h"])

    def test_a_hand_run_twice_is_ranked_on_each_board(self):
        text = history(
            """Ana: bets 10; Ben: calls 10; *** FLOP *** [Kd 9s 4h];
            *** FIRST RIVER *** [Kd 9s 4h 2c] [7d];
            *** SECOND RIVER *** [Kd 9s 4h 2c] [Qd];
            Ana: shows [Kh Ah]; Ben: shows [Qs Qc];
            Ana collected 10 from pot; Ben collected 9 from pot""",
            "20 | Rake 1",
            rest="FIRST Board [Kd 9s 4h 2c 7d]; SECOND Board [Qd]",
        )
        self.agrees(text)
        self.assertEqual(self.column(self.case(text), "rank_2"), {"Ana": 2, "Ben": 1})

    def test_a_winner_with_too_few_cards_is_not_audited(self):
        text = heads_up(HOLDEM, "Kd 9s 4h 2c 7d", "Kh XX", "Qs Qc", (21, 0))
        self.not_audited(text, "too few cards")

    def test_a_mucked_hand_loses_but_is_doubted_if_it_was_better(self):
        hand = HOLDEM, "Kd 9s 4h 2c 7d", "Qs Qc", "", (21, 0)
        self.agrees(heads_up(*hand, rest="Seat 2: Ben mucked [Js Jc]"))
        self.not_audited(heads_up(*hand, rest="Seat 2: Ben mucked [Ks Jc]"), "mucked")

    def test_a_doubled_card_is_not_audited(self):
        self.not_audited(RIGHTLY_PAID.replace("As Kc", "As Kh"), "comes twice")
        harmless = heads_up(HOLDEM, "5d Ks 7c Jc 7d", "5d Kd", "3s 2s", (21, 0))
        self.not_audited(harmless, "comes twice")

    def test_the_summary_mends_a_street_that_lost_a_card(self):
        self.agrees(RIGHTLY_PAID.replace("[Kd 9s 4h 2c] [7d]", "[Kd 9s 4h] [7d]"))

    def test_each_spelling_of_high_low(self):
        _, *rest = SHOWDOWNS["a low half"]
        for name in (
            "Omaha 8 or Better",
            "Omaha High/Low",
            "Omaha/8",
            "PLO8",
            "Omaha H/L",
        ):
            self.agrees(heads_up(f"{name} Pot Limit", *rest))
        self.assertEqual(self.case(heads_up("Omaha 8-max", *rest))["game"], "omaha")
        unnamed = heads_up("Omaha Split", *rest).replace("Ts]", "Ts] (HI: x; LO: y)")
        self.not_audited(unnamed, "high-low")

    def test_the_game_is_the_last_one_named(self):
        text = RIGHTLY_PAID.replace("USD Hold'em", "Omaha Fans' Razz Night Hold'em")
        self.assertEqual(self.case(text)["game"], "holdem")
        for game in ("6+ Hold'em", "ShortDeck", "Badugi", "5 Card Draw", "Snap"):
            self.not_audited(RIGHTLY_PAID.replace("Hold'em", game), "its game")
