"""Cash-outs, and the forms in which CoinPoker differs from PokerStars."""

from tests.cases import exact
from tests.read.histories.support import RIGHTLY_PAID, HistoryTest
from tests.read.histories.test_understanding import ROBERTS, form

STARS, COINPOKER = form("stars-cashout"), form("coinpoker-cashout")


class CashOuts(HistoryTest):
    def settled(self, text):
        """What the terminal, the page and the figure say, once the bundle verifies."""
        out = self.folder / f"out-{len(list(self.folder.iterdir()))}"
        path = self.write("a.txt", text)
        printed = self.expect(self.run_cli("settle", path, *ROBERTS), 0)
        self.expect(self.run_cli("settle", path, *ROBERTS, "--output", out), 0)
        self.own_verdict(out, 0, "1 case")
        files = [*out.glob("*.html"), *out.rglob("*.svg")]
        return printed + "".join(file.read_text("utf-8") for file in files)

    def test_a_share_that_was_not_awarded_counts_and_is_never_called_paid(self):
        self.agrees(STARS)
        case = self.case(STARS)
        self.assertEqual(self.column(case, "cashed_out"), {"Ana": True, "Cy": True})
        self.assertEqual(self.column(case, "received")["Ana"], exact("58.5"))
        short = STARS.replace("($58.50)", "($58)")
        for text, words in (
            (STARS, "Ana is due $58.50"),
            (short, "Ana's share is $0.50"),
        ):
            said = self.settled(text)
            self.says(said, words, "Ana and Cy cashed out")
            self.says(said, "keeps any share of seats 1, 3")
            self.assertNotRegex(said, "(?i)was (really )?paid|>Paid<")

    def test_a_share_that_goes_to_the_loser_differs(self):
        swapped = STARS.replace("Ah Kh", "Ah Th")
        self.assertEqual(self.verdicts(swapped)[0]["verdict"], "differs")

    def test_ggpoker_pays_the_pot_as_usual(self):
        case = self.case(form("gg-cashout-right"))
        self.assertEqual(self.column(case, "cashed_out"), {})

    def test_a_share_that_is_not_listed_is_what_nobody_collected(self):
        self.agrees(COINPOKER)
        case = self.case(COINPOKER)
        self.assertEqual(self.column(case, "received")["Ana"], exact("19.23"))
        self.says(case["note"], "inferred")
        unpaid_winner = COINPOKER.replace("Ah Kh", "Ah Th")
        self.assertEqual(self.verdicts(unpaid_winner)[0]["verdict"], "differs")

    def test_two_shares_that_are_not_listed_cannot_be_told_apart(self):
        both = COINPOKER.replace("lost with One Pair", "cashed out for ₮3")
        self.not_audited(both, "lists no share")
        paid = both.replace("*** SUMMARY", "Cy collected ₮1 from pot\n*** SUMMARY")
        self.not_audited(paid, "does not list the shares")


class ForcedBets(HistoryTest):
    def test_an_auto_blind_is_in_the_stake_but_in_no_later_streets_raise(self):
        text = form("coinpoker-autobb").replace(
            "Hero: bets ₮1.20", "0e6a7d19: bets ₮0.25\nHero: raises ₮1.20 to ₮1.45"
        )
        text = text.replace("₮1.85", "₮2.35").replace("₮1.75", "₮2.25")
        self.agrees(text)
        stakes = self.column(self.case(text), "contributed")
        self.assertEqual(stakes["Hero"], exact("2.2"))

    def test_a_blind_goes_as_far_as_the_stack_and_the_total_must_show_it(self):
        text = form("coinpoker-blind-allin").replace("270 ALLIN", "400")
        self.agrees(text)
        self.not_audited(text.replace("2,170", "2,300"), "do not add up")

    def test_only_a_known_forced_bet_is_understood(self):
        for words in "time charge", "a bounty", "big blind fee", "antechamber":
            text = RIGHTLY_PAID.replace("posts big blind", f"posts {words}")
            self.not_audited(text, f"posts {words} 100")

    def test_a_summary_may_list_one_pot_but_no_other_amount(self):
        text = form("coinpoker-summary-first-pot")
        self.not_audited(text.replace("(2,776.20)", "(2,776)"), "other payouts")
