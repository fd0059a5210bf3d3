"""What fails an engine's run, and what the report says first and last."""

import json
import sys
from functools import cache
from unittest import mock

from casebooks.commands.engine import command, hands, run
from tests.cases import CasebookTest
from tests.commands.engine import dealer, planted
from tests.support import long_test


class DealerAtHand:
    """The dealer in place of an adapter's process, which test_run.py tests."""

    def __init__(self, command):
        self.words = tuple(command[2:])

    def ask(self, line, seconds):
        return dealer.answer(line, self.words).encode()

    def stop(self, grace=0):
        return []


@cache
def dealt_once(groups, *args):
    return list(hands.hands_of(groups, *args))


class EngineTest(CasebookTest):
    def engine(self, status, words="", *options):
        """The report on the dealer, with the faults and skips that some words name."""
        adapter = sys.executable, dealer.__file__, *words.split()
        with (
            mock.patch.object(run, "Adapter", DealerAtHand),
            mock.patch.object(
                command,
                "hands_of",
                lambda groups, *args: dealt_once(tuple(groups), *args),
            ),
        ):
            result = self.run_cli("engine", "--hands", 12, *options, "--", *adapter)
        return self.expect(result, status)

    def last_line(self, *args):
        return self.engine(*args).splitlines()[-1]

    def report(self, status, words="", *options):
        return json.loads(self.last_line(status, words, "--json", *options))


class Defaults(EngineTest):
    def test_every_group_is_played(self):
        self.assertEqual(len(self.report(0)["groups"]), 7)
        self.says(self.last_line(1, "no-wheel"), "FAILED", "3 hands paid wrongly")

    def test_a_whole_game_or_named_group_may_be_skipped_and_is_named(self):
        words = 'skip="omaha8" skip="antes"'
        self.says(self.last_line(0, words), "PASSED", "game omaha8", "group antes")
        self.assertEqual(self.report(0, words)["skipped_whole"], ["omaha8", "antes"])
        self.engine(1, words, "--strict")

    def test_any_other_skip_fails(self):
        for text in "two-pots", "wheel", "big_blind_ante", "low-in-main-only", "hand-":
            report = self.report(1, f"skip={text}")
            self.assertEqual(len(report["failed"]), report["counts"]["skipped"])
        text = self.engine(1, 'skip="omaha8" skip=three-ways')
        self.says(text, "FAILED: 1 hand skipped", "game omaha8")
        self.says(text, "fail include three-ways")

    def test_an_error_is_no_answer_and_neither_restarts_nor_stops_the_run(self):
        code = (
            "import json, sys\n"
            "for n, line in enumerate(sys.stdin):\n"
            "    hand = json.loads(line)\n"
            "    reply = {'error': f'number {n}' if n < 6 else None}\n"
            "    print(json.dumps(hand | reply), flush=True)"
        )
        args = "--groups", "seats", "--json", "--", sys.executable, "-c", code
        text = self.expect(self.run_cli("engine", *args), 1)
        counts = json.loads(text.splitlines()[-1])["counts"]
        self.assertEqual((counts["no-answer"], sum(counts.values())), (6, 11))
        self.says(self.engine(1, "error=two-pots"), "no answer", "not two-pots")


class Unit(EngineTest):
    def listed(self, *options):
        result = self.run_cli("engine", "--list", "--hands", 12, *options)
        lines = self.expect(result, 0).splitlines()
        hands = [json.loads(line) for line in lines if line.startswith("{")]
        return {hand["id"]: hand for hand in hands}

    def test_it_is_one_unless_the_rule_book_takes_it_from_the_blinds(self):
        self.assertEqual({hand["unit"] for hand in self.listed().values()}, {1})
        live = self.listed("--profile", "wsop-live-2026")
        self.assertEqual(live["two-pots"]["unit"], 1)
        self.assertEqual(live["heads-up-odd-chip"]["unit"], 5)
        self.assertEqual(live["heads-up-odd-chip"]["expected"], [100, 100])

    def test_an_engine_that_reads_it_passes(self):
        for groups in "blinds,antes", "heads-up,seats":
            self.engine(0, "", "--groups", groups, "--profile", "wsop-live-2026")

    def test_a_hand_that_it_cannot_make_is_left_out_and_that_is_said(self):
        live = "--profile", "wsop-live-2026"
        self.says(self.engine(0, "", "--groups", "blinds", *live), "left out 9 hands")
        self.engine(2, "", "--only", "short-small-blind", *live)


class Baseline(EngineTest):
    def baseline(self, status, words, *options):
        path = self.write("base.json", json.dumps(self.report(status, words, *options)))
        return "--baseline", path

    def test_known_faults_and_skips_pass_and_so_does_a_fix(self):
        known = "no-wheel skip=two-pots error=three-ways"
        baseline = self.baseline(1, known)
        self.says(self.last_line(0, known, *baseline), "PASSED", "excuses 5 hands")
        self.engine(0, "", *baseline)
        self.engine(1, known, "--strict", *baseline)

    def test_only_the_hands_that_became_worse_fail(self):
        baseline = self.baseline(1, "no-wheel")
        for words, failed in {
            "no-wheel error=two-pots": ["two-pots"],
            "no-wheel skip=wheel-is-a-straight": ["wheel-is-a-straight"],
            "pair-ignores-rank-3": [
                "pair-third-kicker",
                "four-pairs-to-the-third-kicker",
            ],
        }.items():
            self.assertEqual(self.report(1, words, *baseline)["failed"], failed)
        self.engine(1, 'skip="antes"', *baseline)

    def test_a_wrong_hand_fails_if_it_is_further_from_what_is_due(self):
        hands = "--groups", "holdem", "--hands", 40
        args = "engine", *hands, "--json", "--", sys.executable, planted.__file__
        text = self.expect(self.run_cli(*args, "drops"), 1).splitlines()[-1]
        earlier = json.loads(text)
        hand = next(one for one in earlier["hands"] if one["verdict"] == "wrong")
        for first_seat, status in (hand["due"][0] + 9, 0), (hand["due"][0], 1):
            hand["paid"] = [first_seat, *hand["due"][1:]]
            baseline = f"--baseline={self.write('base.json', json.dumps(earlier))}"
            self.expect(self.run_cli(args[0], baseline, *args[1:], "drops"), status)

    def test_a_hand_that_the_baseline_lacks_is_held_to_the_rules(self):
        baseline = self.baseline(0, "no-wheel", "--groups", "seats")
        self.engine(1, "no-wheel", *baseline)

    @long_test
    def test_chance_is_excused_only_if_the_baseline_had_it(self):
        seeded = "--groups", "holdem", "--hands", 150
        args = "engine", *seeded, "--json", "--", sys.executable, planted.__file__
        for before, status, after in ("to-one", 0, 1), ("chance", 1, 0):
            text = self.expect(self.run_cli(*args, before), status).splitlines()[-1]
            baseline = f"--baseline={self.write('base.json', text)}"
            self.expect(self.run_cli(args[0], baseline, *args[1:], "chance"), after)

    def test_another_run_or_another_file_is_refused(self):
        baseline = self.baseline(0, "")
        self.says(self.engine(2, "", "--seed", 2, *baseline), "base.json", "--seed")
        self.says(self.engine(2, "", "--profile", "roberts", *baseline), "--profile")
        for text in "", "[]", "{}", '{"hands": [1]}', "Of 12 hands:":
            wrong = self.write("wrong.json", text)
            self.says(self.engine(2, "", "--baseline", wrong), "wrong.json", "--json")


class Words(EngineTest):
    def test_a_key_that_may_be_unread_is_named_first(self):
        for fault, key in {
            "no-antes": "ante",
            "big-blind-ante-is-lost": "big_blind_ante",
            "button-is-last": "button",
        }.items():
            self.says(self.engine(1, fault).splitlines()[0], f"not read `{key}`:")
        report = self.engine(1, "fixed-blinds", "--groups", "holdem,blinds")
        self.says(report.splitlines()[0], "not read `blinds`:")

    def test_no_key_is_suspected_if_a_hand_that_needs_it_was_paid_rightly(self):
        for fault in "suits-break-ties", "all-in-blind-is-out", "antes-are-dead":
            self.assertNotIn("may not read", self.engine(1, fault), fault)

    def test_a_ranking_fault_names_what_decides_and_no_pot(self):
        for fault, words in {
            "pair-ignores-rank-2": "B's jack (J♣) decides, against A's ten (10♥)",
            "low-from-the-bottom": "A's five (5♣) decides, against B's six (6♠)",
            "no-wheel": "B has a five-high straight",
            "suits-break-ties": "no card decides",
            "folded-can-win": "C has folded",
            "nine-is-low": "Neither of them has a low",
        }.items():
            text = self.engine(1, fault, "--groups", "cards")
            self.assertIn(words, text)
            self.assertNotRegex(text, r"\bpots?\b")

    def test_seats_are_numbered_only_as_in_a_line(self):
        text = self.engine(1, "button-is-last")
        (about_seats,) = [one for one in text.splitlines() if "seat 1" in one]
        self.says(about_seats, "A is seat 0", "B is seat 1")
