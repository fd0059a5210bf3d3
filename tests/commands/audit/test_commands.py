"""`audit`, and `settle` on a history."""

import io
import json
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock

import casebooks
from casebooks.commands import cli
from tests.cases import exact
from tests.read.histories.support import EXAMPLE, RIGHTLY_PAID, HistoryTest
from tests.support import ROOT, long_test, python

ROBERTS = "--profile", "roberts"
CUT_OFF = RIGHTLY_PAID.partition("*** SUMMARY")[0].replace("#1001", "#1002")


def numbered(hand, count):
    """So many hands that differ only in their numbers."""
    return "".join(hand.replace("Hand #", f"Hand #{n}-") for n in range(count))


class Audit(HistoryTest):
    def audit(self, text, *args):
        return self.run_cli("audit", self.write("a.txt", text), *ROBERTS, *args)

    def test_json_and_exit_status(self):
        agrees = {"id": "1001", "verdict": "agrees"}
        cut_off = {"id": "1002", "verdict": "not-audited", "reason": "it is cut off"}
        differs = {
            "id": "1001",
            "verdict": "differs",
            "off_by": {"1": -1, "2": 1},
            "explained_by": ["counter-clockwise"],
        }
        for text, status, hands in [
            (RIGHTLY_PAID, 0, [agrees]),
            (RIGHTLY_PAID + CUT_OFF, 1, [agrees, cut_off]),
            (CUT_OFF + EXAMPLE + RIGHTLY_PAID, 1, [cut_off, differs, agrees]),
            (CUT_OFF, 2, [cut_off]),
        ]:
            printed = self.expect(self.audit(text, "--json"), status)
            self.assertEqual(exact(printed[printed.index("{") :])["hands"], hands)

    def test_differences_then_reasons_then_counts(self):
        printed = self.expect(self.audit(CUT_OFF + EXAMPLE + RIGHTLY_PAID), 1)
        difference, reason, setting, counts, _, _ = printed.splitlines()
        self.assertRegex(difference, r"^#1001 .*a.txt, line 33.*Ana.*counter-clockwise")
        self.says(reason, "cut off", "#1002")
        self.says(setting, "Robert's Rules", "one chip")
        self.says(counts, "3 hands", "1 agree", "1 differ", "1 not audited")

    def test_a_dropped_odd_chip_differs(self):
        (entry,) = self.verdicts(EXAMPLE.replace("collected 938", "collected 937"))
        self.assertEqual(entry["explained_by"], ["drops-remainder"])

    def test_a_folder_is_read_in_order_and_other_files_are_named(self):
        (self.folder / "b").mkdir()
        self.write("b/late.txt", CUT_OFF)
        self.write("a.log", RIGHTLY_PAID)
        self.write(".hidden", EXAMPLE)
        self.write("picture.png", b"\x89PNG\r\n\0\x81")
        printed = self.run_cli("audit", self.folder, *ROBERTS)
        self.expect(printed, 1, "picture.png: we found no hand", "2 hands: 1 agree")
        with self.assertWarnsRegex(UserWarning, "picture.png"):
            entries = casebooks.audit([self.folder], "roberts")
        self.assertEqual([entry["id"] for entry in entries], ["1001", "1002"])

    def test_what_cannot_be_audited_at_all_gets_one_error(self):
        self.expect(self.audit("Dear editor"), 2, "a.txt: found no hand history")
        self.expect(self.audit(EXAMPLE, "--unit", "0"), 2, "--unit: it is 0")
        missing = self.run_cli("audit", self.folder / "a.txt", "gone.txt", *ROBERTS)
        self.assertEqual(len(self.expect(missing, 2, "gone.txt").splitlines()), 1)
        self.expect(self.run_cli("audit", self.folder / "a.txt"), 2, "--profile")

    def test_standard_input(self):
        done = python("-m", "casebooks", "audit", "-", *ROBERTS, input=EXAMPLE.encode())
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"standard input, line 1", done.stdout)

    def test_progress_is_shown_only_on_a_terminal(self):
        path = self.write("many.txt", numbered(RIGHTLY_PAID, 200))
        for terminal in (True, False):
            errors = io.StringIO()
            errors.isatty = mock.Mock(return_value=terminal)
            with redirect_stderr(errors), redirect_stdout(io.StringIO()):
                self.assertEqual(cli.main(["audit", str(path), *ROBERTS]), 0)
            self.assertEqual("hand 200" in errors.getvalue(), terminal)

    @long_test
    def test_real_hands_get_the_verdicts_of_a_separate_program(self):
        folder = ROOT.parent / "shared" / "histories"
        if not folder.is_dir():
            self.skipTest("the real hands are not here")
        for name, theirs in json.loads((folder / "verdicts.json").read_bytes()).items():
            entries = casebooks.audit(folder / name, "roberts")
            self.assertEqual(len(entries), theirs["hands"])
            for entry in entries:
                if entry["id"] in [*theirs["open"], "2877"]:  # That has a card twice.
                    self.assertNotEqual(entry["verdict"], "differs", entry)
                else:
                    want = "differs" if entry["id"] in theirs["differs"] else "agrees"
                    self.assertEqual(entry["verdict"], want, entry)
            if name == "cash.txt":  # That program left 137 cash-outs open.
                self.assertFalse([one for one in entries if "reason" in one])

    def test_real_hands_of_coinpoker(self):
        path = ROOT.parent / "shared/histories/coinpoker.txt"
        if not path.is_file():
            self.skipTest("the real hands are not here")
        found = Counter(entry["verdict"] for entry in casebooks.audit(path, "roberts"))
        self.assertEqual(found, {"agrees": 96, "differs": 1})

    def test_only_a_few_ids_are_printed_for_each_reason(self):
        printed = self.expect(self.audit(numbered(CUT_OFF, 40)), 2, "35 more")
        self.assertEqual(printed.count("#"), 5)

    def test_a_pattern_that_names_no_file_is_expanded(self):
        for name in "a.txt", "b.txt", "c.log":
            self.write(name, RIGHTLY_PAID.replace("#1001", f"#{name[0]}1"))
        self.expect(
            self.run_cli("audit", self.folder / "*.txt", *ROBERTS), 0, "2 hands"
        )
        self.expect(self.run_cli("settle", self.folder / "*.log", *ROBERTS), 0)
        self.expect(self.run_cli("settle", self.folder / "*.txt"), 2, "2 files")
        self.expect(self.run_cli("audit", self.folder / "*.md", *ROBERTS), 2, "no such")


class Settle(HistoryTest):
    def test_the_profile_is_never_guessed(self):
        output = self.refused("settle", EXAMPLE * 2, "--profile", name="a.txt")
        self.assertEqual(len(output.splitlines()), 1)

    def test_place_names_the_right_commands(self):
        self.refused("place", EXAMPLE, "`settle` or `audit`", name="a.txt")

    def test_a_bad_hand_is_named_and_another_can_be_chosen(self):
        command = "settle", self.write("a.txt", EXAMPLE + CUT_OFF), *ROBERTS
        self.expect(self.run_cli(*command), 2, 'line 40, hand "1002": it is cut off')
        self.expect(self.run_cli(*command, "--case", "9"), 2, "check --case")
        chosen = self.run_cli(*command, "--case", "1001")
        self.says(self.expect(chosen, 0), "Ana", "1,628")

    def test_its_json_is_a_case_file_and_its_bundle_verifies(self):
        cases = self.answers("settle", EXAMPLE, *ROBERTS, "--unit", "5")
        self.assertEqual(cases[0]["expected"]["totals"], {"1": 1630, "2": 1625})
        self.assertIn("ranks were read from its cards", cases[0]["source"])
        self.own_verdict(self.build("settle", cases), 0, "1 case,")
