"""The named groups are answered correctly, and catch the faults that are planted."""

import hashlib
import json
import os
import shlex
import sys
from functools import cache

from casebooks import settle
from casebooks.commands.engine.hands import (
    NAMED_GROUPS,
    hands_of,
    written,
    written_hand,
)
from casebooks.commands.engine.verdicts import bounds, due, verdict_on
from tests.cases import CasebookTest, exact
from tests.commands.engine import dealer, planted
from tests.commands.engine.test_hands import default_run
from tests.factcheck.support import DraftTest
from tests.support import sampled

FAULTS = {
    "cards": dealer.RANKING_FAULTS,
    "blinds": ["fixed-blinds", "posts-more-than-the-stack", "all-in-blind-is-out"],
    "antes": [
        "no-antes",
        "antes-are-dead",
        "big-blind-ante-is-a-bet",
        "big-blind-ante-is-lost",
        "button-pays-the-ante",
        "short-big-blind-pays-the-whole-ante",
    ],
    "heads-up": ["heads-up-as-usual", "button-is-last", "single-precision"],
    "seats": ["six-seats-at-most", "button-is-last"],
}
ADAPTER = "--", sys.executable, planted.__file__
SEEDED = "--groups", "holdem,omaha8"


@cache
def lines_of(group):
    return [(hand, json.loads(hand.line())) for hand in hands_of([group], 0, 1)]


def verdicts(group, fault):
    for hand, line in lines_of(group):
        yield verdict_on(hand, dealer.play(line, fault), "tda-2026")


class Groups(CasebookTest):
    def test_what_we_worked_out_is_what_the_builder_and_another_dealer_pay(self):
        hands = [hand for group in written().values() for hand in group]
        self.assertEqual(len({hand["id"] for hand in hands}), len(hands))
        for hand in hands:
            playable = written_hand(hand, "any")
            stacks = settle(playable.case(None))["expected"]["stacks"]
            self.assertEqual(list(stacks.values()), hand["due"], hand["id"])
            self.assertEqual(due(playable, None), hand["due"], hand["id"])
            line = json.loads(playable.line())
            self.assertEqual(dealer.play(line), hand["due"], hand["id"])
            cards = sum(line["holes"], line["board"])
            self.assertEqual(len(cards), len(set(cards)), hand["id"])

    def test_each_group_catches_its_faults(self):
        for group, faults in FAULTS.items():
            for fault in sampled(faults, 6) if group == "cards" else faults:
                self.assertIn("wrong", verdicts(group, fault), fault)

    def test_some_faults_show_only_among_three_or_more_players(self):
        for fault in dealer.MULTIWAY_FAULTS:
            found = zip(lines_of("cards"), verdicts("cards", fault), strict=True)
            caught = [hand for (hand, _), verdict in found if verdict == "wrong"]
            players = {len(hand.betting.live) for hand in caught}
            self.assertGreaterEqual(min(players, default=0), 3, fault)

    def test_no_payout_in_cards_depends_on_a_side_pot_or_an_odd_chip(self):
        for hand, _ in lines_of("cards"):
            answer = settle(hand.case(None))["expected"]
            self.assertEqual(len(answer["pots"]), 1, hand.id)
            self.assertEqual(*bounds(hand), hand.id)

    def test_an_odd_chip_that_ignores_the_button_is_a_house_rule(self):
        for group in "heads-up", "seats":
            found = set(verdicts(group, "odd-chip-to-lowest-seat"))
            self.assertEqual(found, {"exact", "house-rule"})

    def test_nobody_calls_a_short_big_blind_since_the_tda_does_not_give_the_amount(
        self,
    ):
        for hand, line in (one for group in NAMED_GROUPS for one in lines_of(group)):
            big_blind = hand.betting.table.big_blind()
            antes = line.get("ante", 0) + line.get("big_blind_ante", 0)
            if line["stacks"][big_blind] < line["blinds"][1] + antes:
                acts = [act["do"] for act in line["actions"] if act["do"] != "fold"]
                self.assertIn(acts[:1], ([], ["raise"]), hand.id)

    def test_a_short_big_blind_may_pay_the_ante_first_since_some_houses_do(self):
        found = set(verdicts("antes", "short-big-blind-pays-the-ante-first"))
        self.assertEqual(found, {"exact"})

    def test_the_seeded_lines_are_those_of_every_release_but_for_their_unit(self):
        text = "".join(f"{hand.line()}\n" for hand in default_run())
        text = text.replace('"unit": 1, ', "")
        self.assertEqual(
            hashlib.sha256(text.encode()).hexdigest()[:16], "ccfc996a8b1092a0"
        )


class Options(DraftTest):
    def listed(self, *args):
        lines = self.expect(self.run_cli("engine", "--list", *args), 0).splitlines()
        return list(map(json.loads, lines))

    def test_groups_are_asked_for_by_name(self):
        games = [
            hand["game"] for hand in self.listed("--hands", 20, "--groups", "omaha8")
        ]
        self.assertEqual(games, ["omaha8"] * 4)
        every = self.listed("--hands", 9, "--groups", "ALL")
        self.assertEqual(every, self.listed("--hands", 9))
        self.assertEqual({hand["group"] for hand in every[9:]}, set(NAMED_GROUPS))
        for args in ("--groups", "card"), ("--only", "hand-3"), ("--only", "nothing"):
            self.expect(self.run_cli("engine", "--list", *args), 2, args[1])
        self.expect(
            self.run_cli("engine", "--hands", 3, "--groups", "omaha8,cards", *ADAPTER),
            2,
            "--hands",
        )

    def test_only_gives_the_line_that_the_run_had(self):
        run = self.listed("--hands", 20, "--seed", 7, "--groups", "all")
        for hand in run[0], run[19], run[-1]:
            self.assertEqual(self.listed("--only", hand["id"], "--seed", 7), [hand])

    def test_an_option_that_is_given_twice_plays_both(self):
        twice = self.listed("--groups", "seats", "--groups", "antes")
        self.assertEqual(twice, self.listed("--groups", "seats,antes"))
        twice = self.listed("--only", "two-pots", "--only", "quartered")
        self.assertEqual([hand["id"] for hand in twice], ["two-pots", "quartered"])

    def test_the_report_and_its_page_say_how_to_replay_a_hand(self):
        args = (
            "--groups",
            "seats",
            "--profile",
            "roberts",
            "--output",
            self.folder / "out",
        )
        text = self.expect(self.run_cli("engine", *args, *ADAPTER), 1, "(seat-order)")
        command = next(line for line in text.splitlines() if "To replay it" in line)
        words = shlex.split(command.partition("casebooks ")[2], posix=os.name != "nt")
        again = self.run_cli(*(word.strip('"') for word in words))
        self.says(self.expect(again, 1, "Of 1 hand"), "1", "house-rule")
        page = self.folder / "out/odd-chip-casebook.html"
        words = page.read_text("utf-8")
        self.says(words, "--only odd-chip-button-is-last --profile roberts")
        self.says(words, "Final stacks that were due", "B 112", "D 113")
        self.says(words, "Final stacks that the engine gave", "B 113", "D 112")
        self.draft(f"[2]({page.as_uri()}#counts/seats/house-rule)", 0)
        self.check(page, "--strict", status=0)

    def test_each_group_has_its_counts_and_its_own_wrong_method(self):
        args = (
            "--json",
            "--hands",
            60,
            "--seed",
            3,
            *SEEDED,
            *ADAPTER,
            "drops-in-holdem",
        )
        report = exact(self.expect(self.run_cli("engine", *args), 1).splitlines()[-1])
        methods = {name: one["explained_by"] for name, one in report["groups"].items()}
        self.assertEqual(methods, {"holdem": ["drops-remainder"], "omaha8": []})
        self.assertEqual((report["explained_by"], report["seed"]), ([], 3))
        wrong = {"verdict": "wrong", "due": [8, 6, 0, 0, 10], "paid": [6, 6, 0, 0, 10]}
        self.assertEqual(report["hands"][0], {"id": "two-pots"} | wrong)

    def test_a_skip_with_null_stacks_fails_only_under_strict(self):
        args = "--hands", 12, *SEEDED, *ADAPTER, "omaha8"
        self.says(self.expect(self.run_cli("engine", *args), 0), "2", "skipped")
        self.expect(self.run_cli("engine", "--strict", *args), 1, "--strict")
