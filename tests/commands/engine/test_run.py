"""`engine`, against adapters with planted faults."""

import json
import sys
import time
from functools import cache
from unittest import mock

from casebooks.commands.engine import hands as dealt
from casebooks.commands.engine.adapter import NoAnswer
from casebooks.commands.engine.hands import hands
from casebooks.commands.engine.run import read_reply
from tests.cases import CasebookTest, exact
from tests.commands.engine import planted
from tests.support import long_test, python


@mock.patch.object(dealt, "seeded_hand", cache(dealt.seeded_hand))  # Deal each once.
class Run(CasebookTest):
    def engine(self, faults, *options, hands=12):
        adapter = sys.executable, planted.__file__, *faults.split(" ", 3)
        seeded = "--groups", "holdem,omaha8", "--hands", hands
        return self.run_cli("engine", *seeded, *options, "--", *adapter)

    def report(self, faults, status, *options, hands=150):
        result = self.engine(faults, "--json", *options, hands=hands)
        return json.loads(self.expect(result, status).splitlines()[-1])

    def test_a_right_engine(self):
        report = self.report("", 0, "--profile", "tda-2026")
        self.assertEqual(report["counts"]["exact"], 150)
        self.assertEqual(report["explained_by"] + report["answered_differently"], [])
        self.assertEqual(report["hands"][0], {"id": "two-pots", "verdict": "exact"})

    def test_a_house_rule_fails_only_under_a_rule_book_and_is_no_fault(self):
        for options, status in ((), 0), (("--profile", "roberts"), 1):
            text = self.expect(self.engine("to-one", *options), status, "house rule")
            self.assertNotIn("fault", text)

    @long_test
    def test_a_method_is_named_only_if_it_explains_the_whole_run(self):
        for faults, status, flags in (
            ("drops", 1, ["drops-remainder"]),
            ("to-one omaha8", 0, ["all-to-one"]),
            ("merges to-one", 0, ["merges-pots", "all-to-one"]),
            ("fractions omaha8", 0, []),
            ("rounds-up", 1, []),
        ):
            self.assertEqual(self.report(faults, status)["explained_by"], flags, faults)

    def test_the_smallest_hand_is_shown_with_a_line_that_replays_it(self):
        text = self.expect(self.engine("rounds-up"), 1, "Chips are made")
        self.assertRegex(text, r"due: +A 9, B 11, C 10\n.*gave: +A 9, B 11, C 11\n")
        line = next(line for line in text.splitlines() if line.startswith("{"))
        again = python(planted.__file__, "rounds-up", input=line.encode())
        self.assertEqual(json.loads(again.stdout)["stacks"], [9, 11, 11])

    def test_a_lost_uncalled_bet_is_named(self):
        result = self.engine("loses-uncalled", "--only", "uncalled-bet")
        self.expect(result, 1, "A has lost chips that were never in a pot")

    def test_chance_fails_and_changes_no_count(self):
        report = self.report("chance", 1)
        self.assertEqual(report["failed"], [])
        self.assertTrue(report["answered_differently"])
        self.assertEqual(sum(report["counts"].values()), 150)

    def test_the_adapter_starts_again_after_a_crash_or_other_words(self):
        for fault, cause in ("crashes", "process ended"), ("chatters", "dealing..."):
            text = self.expect(
                self.engine(f"{fault} three-ways"), 1, cause, "last words"
            )
            self.says(text, "11", "exact")

    @long_test
    def test_a_hang_leaves_no_process_behind(self):
        result = self.engine(f"child hangs three-ways {self.folder}", "--timeout", 2)
        self.says(self.expect(result, 1, "no line in 2 seconds"), "11", "exact")
        beats = (self.folder / "beat").read_text()
        time.sleep(0.2)
        self.assertEqual((self.folder / "beat").read_text(), beats)

    def test_an_adapter_that_pays_nothing(self):
        self.says(self.expect(self.engine("crashes always"), 2, "stopped"), "5 hands")
        self.expect(self.engine("crashes always", "--json"), 2, "last words")
        text = self.expect(self.engine("holdem omaha8"), 2, "not today", "every hand")
        self.assertNotIn("flush", text)

    def test_a_bundle_has_the_payout_as_received(self):
        for faults, paid in ("drops", 2), ("fractions", exact("2.5")):
            self.engine(faults, "--output", self.folder / faults, "--title", "Mine")
            self.own_verdict(self.folder / faults, 0)
            bundle = exact(
                (self.folder / faults / "odd-chip-casebook.json").read_bytes()
            )
            self.assertEqual(bundle["title"], "Mine")
            received = [seat["received"] for seat in bundle["cases"][0]["seats"]]
            self.assertEqual(received, [0, paid, paid])

    def test_stacks_that_no_payout_gives_still_make_a_bundle(self):
        code = (
            "import json, sys\nfor line in sys.stdin: hand = json.loads(line); "
            "print(json.dumps(hand | {'stacks': [0] * len(hand['ranks'])}), flush=True)"
        )
        args = "--hands", 3, "--output", self.folder, "--", sys.executable, "-c", code
        self.expect(self.run_cli("engine", *args), 1)
        self.own_verdict(self.folder, 0)

    def test_bad_options(self):
        for args, word in (
            ((), "adapter"),
            (("--", "no-such-program"), "no-such-program"),
            (("--list", "--hands", 0), "--hands"),
            (("--list", "--timeout", "nan"), "--timeout"),
            (("--list", "--profile", "pokerstars"), "--profile"),
        ):
            self.expect(self.run_cli("engine", *args), 2, word)


class Replies(CasebookTest):
    def verdict_of(self, stacks):
        line = f'{{"id": "two-pots", "stacks": {stacks}}}\r\n'.encode()
        return read_reply(next(hands(1, 1)), line, None).verdict

    def test_the_studys_hand(self):
        for stacks, verdict in {
            "[8, 6, 0, 0, 10]": "exact",
            "[8.0000009, 5.9999991, 1e-999999, 0, 1e1]": "exact",
            "[7, 7, 0, 0, 10]": "house-rule",
            "[6, 8, 0, 0, 10]": "house-rule",
            "[7.3333333, 6.6666666, 0, 0, 10]": "house-rule",
            "[8.00001, 6, 0, 0, 10]": "wrong",
            "[9, 5, 0, 0, 10]": "wrong",
            "[7, 6, 1, 0, 10]": "wrong",
            "[6, 6, 0, 0, 10]": "wrong",
        }.items():
            self.assertEqual(self.verdict_of(stacks), verdict, stacks)

    def test_what_is_no_stack(self):
        for first in "NaN", "true", '"8"', "null", "1e999999", "8, 0", "[" * 9999:
            with self.assertRaises(NoAnswer):
                self.verdict_of(f"[{first}, 6, 0, 0, 10]")
