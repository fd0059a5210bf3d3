"""The hands of a run are legal, rightly answered, and tell the wrong methods apart."""

import json
from functools import cache
from itertools import combinations

from casebooks import settle
from casebooks.commands.engine.hands import hands, hands_of
from casebooks.commands.engine.methods import Method, methods_of, stacks_by
from casebooks.commands.engine.verdicts import due, verdict_on
from tests.cases import CasebookTest
from tests.commands.engine.planted import play
from tests.support import sampled


@cache
def default_run():
    return list(hands(1000, seed=1))


class Hands(CasebookTest):
    def replay_street(self, hand, street, put, live):
        """Follow the rules of betting, and take this street's actions off the hand."""
        seats, actions = range(len(put)), hand["actions"]
        bets = list(put) if street == 0 else [0] * len(put)
        seat, step, acted = (1 if street == 0 else -1), 2, set()
        while len(live) > 1:
            able = [s for s in seats if s in live and put[s] < hand["stacks"][s]]
            top = max(bets)
            owing = [
                s for s in able if bets[s] < top or (s not in acted and able != [s])
            ]
            if not owing:
                return
            seat = min(owing, key=lambda s: (s - seat - 1) % len(put))
            action = actions.pop(0)
            self.assertEqual((action["seat"], action["street"]), (seat, street))
            owed = min(top - bets[seat], hand["stacks"][seat] - put[seat])
            self.assertEqual(
                action["do"] == "check", not owed and action["do"] != "raise"
            )
            if action["do"] == "raise":
                self.assertGreaterEqual(action["street_total"] - top, step)
                reach = [hand["stacks"][s] - put[s] + bets[s] for s in live - {seat}]
                self.assertGreater(max(reach), top)
                step = action["street_total"] - top
            elif action["do"] == "fold":
                live.remove(seat)
            else:
                self.assertEqual(action["adds"], owed)
            acted.add(seat)
            bets[seat] += action["adds"]
            put[seat] += action["adds"]
            self.assertLessEqual(put[seat], hand["stacks"][seat])
            self.assertEqual(action["street_total"], bets[seat])
            self.assertEqual(action["hand_total"], put[seat])

    def test_the_betting_is_legal_and_no_card_comes_twice(self):
        for playable in default_run():
            hand = json.loads(playable.line())
            put = [1, 2] + [0] * (len(hand["stacks"]) - 2)
            live = set(range(len(put)))
            for street in range(4):
                self.replay_street(hand, street, put, live)
            self.assertEqual((hand["actions"], hand["contributed"]), ([], put))
            self.assertEqual({s for s, rank in enumerate(hand["ranks"]) if rank}, live)
            cards = sum(hand["holes"], hand["board"])
            self.assertEqual(len(cards), len(set(cards)))

    def test_what_is_due_agrees_with_other_arithmetic_and_with_the_cards(self):
        for playable in default_run():
            self.assertEqual(due(playable, None), play(json.loads(playable.line())))
        for playable in sampled(default_run(), 9):
            stacks = settle(playable.case(None))["expected"]["stacks"]
            self.assertEqual(list(stacks.values()), due(playable, None))

    def test_the_hands_tell_any_two_methods_apart(self):
        run = [*default_run()[:400], *hands_of(["seats"], 0, 1)]
        paid = {
            method: [stacks_by(method, one, "tda-2026") for one in run]
            for method in [Method("", ""), *methods_of(1)]
        }
        for one, other in combinations(paid, 2):
            self.assertNotEqual(paid[one], paid[other], (one, other))

    def test_a_method_that_only_moves_odd_chips_is_never_wrong(self):
        for method in methods_of(1):
            found = {
                verdict_on(one, stacks_by(method, one, "tda-2026"), "tda-2026")
                for one in sampled(default_run(), 7)
            }
            is_fault = method.flags()[0] in ("drops-remainder", "ignores-side-pots")
            if is_fault:
                self.assertIn("wrong", found, method)
            elif method.placing != "pools-remainders":  # It may pay a pot's loser.
                self.assertNotIn("wrong", found, method)

    def test_a_list_starts_with_the_study_and_a_longer_one_starts_alike(self):
        def listed(*args):
            result = self.run_cli("engine", "--list", "--groups=holdem,omaha8", *args)
            return self.expect(result, 0).splitlines()

        short, long = listed("--hands", 12), listed("--hands", 20)
        self.assertEqual((short, len(long)), (long[:12], 20))
        self.assertEqual(json.loads(short[0])["expected"], [8, 6, 0, 0, 10])
        self.assertNotEqual(short, listed("--hands", 12, "--seed", 2))
