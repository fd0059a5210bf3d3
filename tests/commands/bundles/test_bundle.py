"""A user's bundle: its row ids, and what it may replace."""

import os
import re
import shutil
from itertools import product
from unittest import mock

from casebooks.commands.bundles import lock, replace
from casebooks.common.json_text import dumps
from tests.cases import CasebookTest, example, without_page
from tests.forging import replace_file
from tests.support import (
    FAILURES,
    ROOT,
    contents,
    csv_rows,
    failing,
    killed_after_renames,
    long_test,
)

TWO_POTS = example("two-pots")
MIXED = example("wsop-mixed")


class Bundles(CasebookTest):
    @without_page()
    def test_row_ids_are_unique_plain_and_stable(self):
        ids = ["a b", "a_b", "a-b", "12", "-x", "李", "王", "a.b"]
        rows = csv_rows(
            self.build("settle", [TWO_POTS | {"id": name} for name in ids])
            / "odd-chip-casebook.csv"
        )
        found = [row[0] for row in rows[1:]]
        self.assertEqual(len(set(found)), 4 * len(ids))
        self.assertTrue(
            all(re.fullmatch(r"[A-Za-z][A-Za-z0-9.-]*", name) for name in found)
        )
        self.assertEqual(
            found[0:16:4],
            [
                f"{s}-main-seat1"
                for s in ("a-b-c8687a08", "a-b-648fa9b3", "a-b", "case-12")
            ],
        )
        self.refused(
            "settle",
            [TWO_POTS | {"id": name} for name in ("12", "case-12")],
            "same row ids",
        )

    def test_only_its_own_unchanged_files_are_replaced(self):
        folder = self.build("settle", TWO_POTS)
        (folder / "notes.txt").write_text("mine")
        changed = "--unit=50", "--correction=The chip was 50.", "--output", folder
        self.run_cli("settle", self.folder / "in.json", *changed)
        self.assertIn(",700,", (folder / "odd-chip-casebook.csv").read_text("utf-8"))
        self.assertEqual((folder / "notes.txt").read_text(), "mine")
        (folder / "odd-chip-casebook-README.md").write_text("edited")
        self.write("in.json", dumps(TWO_POTS | {"unit": 50}))
        busts = self.write("busts.json", dumps(MIXED))
        ours = shutil.copytree(ROOT / "casebooks/odd-chip", self.folder / "ours")
        self.write("SHA256SUMS", "someone else's")
        for command, path, target in (
            ("settle", self.folder / "in.json", folder),
            ("settle", self.folder / "in.json", ours),
            ("settle", self.folder / "in.json", self.folder),
            ("place", busts, folder),
        ):
            before = contents(target)
            self.expect(
                self.run_cli(command, path, "--output", target), 2, "so it stays"
            )
            self.assertEqual(contents(target), before)
        self.expect(self.run_cli("place", busts, "--output", busts), 2, "cannot write")

    def test_a_users_verifier_is_the_published_file(self):
        for command, case, book in (
            ("settle", TWO_POTS, "odd-chip"),
            ("place", MIXED, "hand-for-hand"),
        ):
            folder = self.build(command, case)
            self.own_verdict(folder, 0, "a user's own casebook: 1 case,", "5 hashes")
            name = f"{book}-casebook-verifier.py"
            ours = ROOT / "casebooks" / book / name
            self.assertEqual((folder / name).read_bytes(), ours.read_bytes())

    @without_page()
    def test_a_rebuilt_copy_of_our_cases_does_not_claim_to_be_published(self):
        path = ROOT / "casebooks/odd-chip/odd-chip-casebook.json"
        self.expect(self.run_cli("settle", path, "--output", self.folder), 0)
        self.own_verdict(self.folder, 0, "a user's own casebook")


class Failures(CasebookTest):
    def setUp(self):
        super().setUp()
        self.out = self.build("settle", TWO_POTS)
        self.before = contents(self.out)
        changed = self.write("new.json", dumps([TWO_POTS, example("walk")]))
        self.command = ["settle", changed, "--output"]

    def mended(self):
        """Run the same command again, check the result, and put the old bundle back."""
        self.assertEqual(contents(self.out)["SHA256SUMS"], self.before["SHA256SUMS"])
        self.expect(self.run_cli(*self.command, self.out), 0)
        self.own_verdict(self.out, 0)
        self.assertEqual(contents(self.out).keys(), self.before.keys())
        for name, data in self.before.items():
            replace_file(self.out / name, data)

    @without_page()
    def test_a_failure_before_the_renames_changes_nothing(self):
        for target, step, error in product(
            [self.out, self.folder / "a/b"], range(6), FAILURES
        ):
            with failing(replace, "write_beside", step, error):
                result = self.run_cli(*self.command, target)
            self.expect(result, 2, "No space" if error.args else "interrupted")
            self.assertEqual(contents(self.out), self.before)
            self.assertFalse((self.folder / "a").exists())

    def test_a_failure_among_the_renames_says_so_and_is_mended(self):
        for step, error in product(range(6), FAILURES):
            with failing(os, "replace", step, error):
                self.expect(
                    self.run_cli(*self.command, self.out), 2, "same command again"
                )
            self.mended()

    def test_a_file_that_is_open_elsewhere_is_to_be_closed(self):
        with failing(os, "replace", 1, PermissionError(13, "Access is denied")):
            result = self.run_cli(*self.command, self.out)
        self.says(self.expect(result, 2), "odd-chip-casebook.csv", "close it")
        self.mended()

    def test_a_folder_that_cannot_be_locked_says_so(self):
        with failing(lock, "lock", 0, OSError(37, "No locks available")):
            output = self.expect(self.run_cli(*self.command, self.out), 2, "be locked")
        self.assertNotRegex(output, "another run|free space")

    def test_a_drive_that_gives_a_file_no_fixed_number(self):
        with mock.patch.object(os.path, "samestat", return_value=False):
            self.mended()

    @long_test
    def test_after_a_kill_another_correction_is_not_blocked(self):
        for step in 0, 1, 5:
            killed_after_renames(step, "casebooks", *self.command, self.out)
            other = self.write(
                "other.json", dumps([TWO_POTS | {"title": f"{step}"}, example("walk")])
            )
            self.expect(self.run_cli("settle", other, "--output", self.out), 0)
            self.own_verdict(self.out, 0)
            self.assertEqual(contents(self.out).keys(), self.before.keys())

    @long_test
    def test_after_a_kill_the_same_command_mends_the_folder(self):
        for step in range(6):
            done = killed_after_renames(step, "casebooks", *self.command, self.out)
            self.assertEqual(done.returncode, 9)
            self.mended()
