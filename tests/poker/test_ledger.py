"""The ledger, by itself."""

import unittest

from casebooks.poker.ledger import Ledger
from casebooks.poker.pots import pots_of


class Chips(unittest.TestCase):
    def test_a_short_stack_pays_the_ante_then_the_blind_then_the_big_blind_ante(self):
        for stack, paid in (
            (1, (1, 0, 0)),
            (7, (2, 5, 0)),
            (15, (2, 10, 3)),
            (None, (2, 10, 10)),
        ):
            ledger = Ledger({1: stack})
            ledger.post_all(1, ante=2, blind=10, big_blind_ante=10)
            chips = ledger.accounts[1]
            self.assertEqual((chips.ante, chips.bets, chips.dead), paid)

    def test_a_call_counts_the_blind_but_no_ante_or_dead_money(self):
        ledger = Ledger({1: None, 2: None})
        ledger.post_all(1, ante=2, blind=10, big_blind_ante=7)
        ledger.bet_to(2, 30)
        ledger.call(1)
        self.assertEqual(ledger.accounts[1].put_in(), 39)

    def test_a_call_may_be_of_more_than_a_short_blind_paid(self):
        ledger = Ledger({1: 4, 2: 100})
        ledger.post(1, 10, "blind")
        ledger.call(2, at_least=10)
        self.assertEqual(ledger.stakes().contributed, {1: 4, 2: 10})

    def test_streets_add_up_to_pots_and_an_uncalled_bet(self):
        ledger = Ledger({1: 50, 2: None, 3: 500})
        ledger.bet_to(2, 30)
        ledger.call(1)
        ledger.call(3)
        ledger.next_street()
        ledger.bet_to(3, 100)
        ledger.call(1)
        ledger.bet_to(2, 300)
        ledger.fold(3)
        stakes = ledger.stakes()
        self.assertEqual(stakes.contributed, {1: 50, 2: 330, 3: 130})
        self.assertEqual(stakes.uncalled(), {2: 200})
        self.assertEqual(pots_of(stakes), [(150, [1, 2]), (160, [2])])

    def test_the_stakes_stay_as_they_were_taken(self):
        ledger = Ledger({1: None, 2: None})
        stakes = ledger.stakes()
        ledger.bet_to(1, 10)
        ledger.fold(2)
        self.assertEqual((stakes.contributed, stakes.live), ({1: 0, 2: 0}, [1, 2]))
