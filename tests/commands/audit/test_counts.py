"""How often an odd chip matters, the hands behind that, and the use of every core."""

import gc
import random
import re
from contextlib import contextmanager
from multiprocessing import Process, active_children
from unittest import mock

import casebooks
from casebooks.commands import cores
from tests.cases import POT_PROFILES, exact, example
from tests.read.histories.dealer import Deal
from tests.read.histories.support import (
    EXAMPLE,
    RIGHTLY_PAID,
    HistoryTest,
    heads_up,
    history,
)
from tests.support import ROOT, failing, python

ROBERTS = "--profile", "roberts"
NO_TIE = heads_up("Hold'em", "Kd 9s 4h 2c 7d", "Kh Qc", "Ks Ac", (0, 21))
TWO_ODD_CHIPS = history(
    """Dee: posts the ante 1; Dee: folds; Ana: bets 11; Ben: calls 11;
    Cy: calls 10 and is all-in; *** RIVER *** [Kd 9s 4h 2c 7d];
    *** SHOW DOWN ***; Ana: shows [Ah Kh]; Ben: shows [As Kc]; Cy: shows [Qs Qc];
    Ana collected 1 from side pot; Ana collected 16 from main pot;
    Ben collected 15 from main pot""",
    "33 Main pot 31. Side pot 1. | Rake 1",
    stacks=(900, 900, 10, 900),
)
SPAWNED = """import multiprocessing, sys
from casebooks.commands import cli
from casebooks.commands import cores
multiprocessing.set_start_method("spawn")
cores.SMALL_INPUT, cores.BATCH = 3, 2
sys.exit(cli.main(sys.argv[1:]))"""


@contextmanager
def in_small_batches():
    two_cores = mock.patch("os.cpu_count", return_value=2)
    with two_cores, mock.patch.multiple(cores, SMALL_INPUT=3, BATCH=2):
        yield


class Counts(HistoryTest):
    def test_ties_and_odd_chips_are_counted_among_audited_hands(self):
        cut_off = RIGHTLY_PAID.partition("*** SUMMARY")[0]
        path = self.write("a.txt", NO_TIE + RIGHTLY_PAID + TWO_ODD_CHIPS + cut_off)
        done = python("-m", "casebooks", "audit", path, *ROBERTS, "--json")
        counts = {"hands": 4, "audited": 3, "tied": 2, "odd_chip": 2, "unread": 0}
        counts |= {"odd_chips_in_several_splits": 1, "duplicates": 0}
        self.assertEqual(exact(done.stdout)["counts"], counts)
        line = self.expect(self.run_cli("audit", path, *ROBERTS), 1).splitlines()[-2]
        self.assertEqual(re.findall(r"\d+", line), ["3", "2", "2", "1"])

    def test_the_bundle_has_those_that_differ_and_then_those_with_an_odd_chip(self):
        text = NO_TIE + RIGHTLY_PAID + "PokerStars Hand #9: Razz\n" + EXAMPLE
        out = self.folder / "out"
        result = self.run_cli(
            "audit", self.write("a.txt", text), *ROBERTS, "--output", out
        )
        self.expect(result, 1)
        self.own_verdict(out, 0)
        cases = casebooks.settle_file(out / "odd-chip-casebook.json")
        found = [(case["id"], case["expected"]["audit"]["agrees"]) for case in cases]
        self.assertEqual(found, [("1001", False), ("1001.2", True)])

    def test_the_real_hand_in_the_readme(self):
        for profile in POT_PROFILES:
            got = casebooks.settle(example("real-two-pots"), profile)["expected"]
            self.assertEqual([split["odd_to"] for split in got["splits"]], [[2], [2]])
            self.assertTrue(got["audit"]["agrees"])
        readme = " ".join((ROOT / "README.md").read_text("utf-8").split())
        paid = [f"${amount}" for amount in got["totals"].values()]
        (sentence,) = [one for one in readme.split(". ") if "#real-two-pots" in one]
        self.assertEqual(re.findall(r"\$[\d.]*\d", sentence), paid)


class Cores(HistoryTest):
    def setUp(self):
        super().setUp()
        rng = random.Random(19)
        hands = [Deal(rng, number).text() for number in range(30)]
        hands[20:20] = [EXAMPLE, "PokerStars Hand #99: Razz\n"]
        self.command = "audit", self.write("a.txt", "".join(hands)), *ROBERTS, "--json"

    def test_spawned_processes_give_the_same_output_in_the_same_order(self):
        status, alone = self.run_cli(*self.command)
        done = python("-c", SPAWNED, *self.command)
        printed = done.stderr.decode() + done.stdout.decode()
        self.assertEqual(done.returncode, status)
        self.assertEqual(printed.splitlines(), alone.splitlines())

    def test_a_host_that_starts_no_more_processes_gives_the_same_output(self):
        alone = self.run_cli(*self.command)
        for started in 0, 1:
            with in_small_batches(), failing(Process, "start", started, OSError()):
                self.assertEqual(self.run_cli(*self.command), alone)
            self.assertEqual(active_children(), [])

    def test_no_semaphore_is_needed(self):
        alone = self.run_cli(*self.command)
        with in_small_batches(), mock.patch("_multiprocessing.SemLock", None):
            self.assertEqual(self.run_cli(*self.command), alone)

    def test_a_workers_refusal_or_death_is_one_error(self):
        self.addCleanup(gc.collect)  # Windows removes no file that a traceback holds.
        hide = "--hide-names", "--address", "https://a.test/ben/"
        with in_small_batches():
            self.says(self.expect(self.run_cli(*self.command, *hide), 2), "--address")
            results = cores.on_every_core(abs, iter(range(99)))
            self.assertEqual([next(results) for _ in range(9)], list(range(9)))
            active_children()[0].kill()
            self.assertRaises(casebooks.CaseError, list, results)
        self.assertEqual(active_children(), [])

    def test_only_a_few_batches_are_read_ahead(self):
        items = iter(range(100_000))
        with mock.patch("os.cpu_count", return_value=2):
            results = cores.on_every_core(abs, items)
            first = [next(results) for _ in range(cores.SMALL_INPUT + 1)]
            results.close()
        self.assertEqual(first, list(range(len(first))))
        self.assertLess(next(items), 2_000)
