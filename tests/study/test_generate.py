"""generate.py: its inputs, its outputs, and what it may replace."""

import json
import os
import re
import shutil
from itertools import product
from pathlib import Path

from tests.forging import (
    nodes,
    rehash,
    replaced,
)
from tests.support import (
    DATA,
    FAILURES,
    ROOT,
    STUDY,
    Scratch,
    call,
    contents,
    failing,
    into_closed_pipe,
    killed_after_renames,
    load,
    python,
)

INPUTS = json.loads((ROOT / "inputs.json").read_bytes())


class Generate(Scratch):
    def setUp(self):
        super().setUp()
        self.copy(["inputs.json", "generate.py", "verify.py"])
        self.main = load(self.folder / "generate.py").main
        self.out = self.folder / "new" / "out"

    def refused(self, inputs, *words):
        self.write(
            "inputs.json",
            inputs if isinstance(inputs, str | bytes) else json.dumps(inputs),
        )
        before = contents(self.folder)
        self.expect(call(self.main), 2, "inputs.json", *words)
        self.assertEqual(contents(self.folder), before)

    def test_output_has_the_published_bytes_and_nothing_else_is_touched(self):
        before = contents(self.folder)
        for _ in range(2):
            self.expect(
                call(self.main, "--output", self.out),
                0,
                "Wrote SHA256SUMS, inputs.json",
            )
        written = contents(self.out)
        self.assertEqual(written.pop("SHA256SUMS").decode().split()[1::2], DATA)
        self.assertEqual(written, {name: (ROOT / name).read_bytes() for name in DATA})
        self.assertEqual(contents(self.folder), {**before, "new": False})

    def test_in_place_it_writes_the_published_manifest(self):
        self.copy(STUDY)
        self.expect(call(self.main), 0)
        self.assertEqual(
            contents(self.folder),
            {n: (ROOT / n).read_bytes() for n in [*STUDY, "SHA256SUMS"]},
        )

    def test_in_place_it_replaces_stale_outputs_and_leaves_the_inputs_alone(self):
        self.write("results.json", "stale")
        self.expect(
            call(self.main), 0, "Wrote SHA256SUMS, results.json, settlements.csv"
        )

    def test_three_files_are_a_whole_study_from_any_working_directory(self):
        self.assertEqual(
            python(self.folder / "generate.py", "--output", self.out).returncode, 0
        )
        self.assertIn(
            b"no published copy",
            python(self.folder / "verify.py", "--directory", self.out).stdout,
        )
        self.assertEqual(python(self.folder / "generate.py").returncode, 0)
        done = python("-O", self.folder / "verify.py")
        self.assertEqual(
            done.stdout.splitlines()[-1],
            b"VERIFIED 30 rows, 15 hands, 5 hashes, 0 citations",
        )

    def test_the_worked_rows(self):
        rows = (ROOT / "settlements.csv").read_text().splitlines()
        for pot, hand in (
            ("E-100-main,E,100,main,500,A B C D,A B,200,100,A,300,200", "800,600"),
            ("E-100-side,E,100,side,900,A B,A B,400,100,A,500,400", "800,600"),
            ("E-50-main,E,50,main,500,A B C D,A B,250,0,,250,250", "700,700"),
        ):
            self.assertIn(f"{pot},1400,{hand},700,700,700,700,tda-2024", rows)

    def test_inputs_saved_on_windows_give_the_same_results(self):
        text = (ROOT / "inputs.json").read_text().replace("\n", "\r\n")
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            self.write("inputs.json", text.encode(encoding))
            self.expect(call(self.main, "--output", self.out), 0)
            self.assertEqual(
                (self.out / "results.json").read_bytes(),
                (ROOT / "results.json").read_bytes(),
            )
            self.verdict(
                call(load(ROOT / "verify.py").main, "--directory", self.out), 0
            )

    def test_each_change_to_the_hand_is_refused_by_name(self):
        for field in (
            "seats",
            "contributions",
            "pots",
            "winners",
            "folded",
            "rule_profile",
        ):
            for path, value in nodes(INPUTS[field], (field,)):
                wrong = {
                    int: [1, 500.0],
                    str: ["Z"],
                    list: [[], None],
                    dict: [{}, None],
                }[type(value)]
                for other in wrong:
                    self.refused(
                        replaced(INPUTS, path, other), "/".join(map(str, path)) + " is "
                    )

    def test_bad_units_and_buttons(self):
        for unit, pot in ((200, "main"), (250, "side"), (0, "main"), (-100, "main")):
            self.refused(
                {**INPUTS, "units": [unit]}, f"{unit} does not divide the {pot} pot"
            )
        for units in ([], [100, 100], [100.0], [True], 100, [[1]]):
            self.refused({**INPUTS, "units": units}, "units must be")
        self.refused({**INPUTS, "buttons": ["F"]}, "'F' is not a seat")

    def test_other_units_that_divide_are_settled(self):
        self.write(
            "inputs.json", json.dumps({**INPUTS, "units": [1, 20], "buttons": ["A"]})
        )
        self.expect(call(self.main), 0)
        hands = json.loads((self.folder / "results.json").read_bytes())["hands"]
        self.assertEqual(
            [hand["awards"] for hand in hands],
            [{"A": 700, "B": 700}, {"A": 680, "B": 720}],
        )

    def test_unreadable_inputs(self):
        self.refused("", "line 1")
        self.refused("[]", "not a JSON object")
        self.refused('{"a": 1, "a": 1}', "'a' comes twice")
        self.refused("[" * 200_000)
        self.refused(json.dumps(INPUTS).ljust(5_000_001), "over 5 MB")
        self.write("inputs.json", json.dumps(INPUTS).ljust(5_000_000))
        self.expect(call(self.main), 0)
        (self.folder / "inputs.json").unlink()
        self.expect(call(self.main), 2, "inputs.json", "check the path")

    def test_a_folder_in_the_way_is_named_and_kept(self):
        (self.folder / "settlements.csv").mkdir()
        before = contents(self.folder)
        self.expect(call(self.main), 2, "settlements.csv'", "Nothing was changed")
        self.assertEqual(contents(self.folder), before)

    def test_one_editorial_file_short_is_refused(self):
        self.copy(name for name in STUDY if name != "hero.svg")
        self.expect(call(self.main), 2, "lacks hero.svg;")

    def test_distance_is_clockwise_from_the_button(self):
        distance = load(ROOT / "generate.py").distance
        self.assertEqual(
            [distance(list("ABCDE"), "C", seat) for seat in "ABCDE"], [2, 3, 4, 0, 1]
        )

    def test_a_closed_pipe_leaves_no_traceback(self):
        done = into_closed_pipe(self.folder / "generate.py")
        self.assertEqual((done.returncode, done.stderr), (0, b""))

    def test_installed_it_needs_an_output(self):
        self.write("__init__.py", "")
        self.expect(call(self.main), 2, "--output")
        self.expect(call(self.main, "--output", self.folder), 2, "--output")
        self.expect(call(self.main, "--output", self.out), 0)


class Replacing(Scratch):
    def setUp(self):
        super().setUp()
        self.main = load(ROOT / "generate.py").main
        self.out = self.folder / "new" / "out"

    def generate(self, status, *words):
        return self.expect(call(self.main, "--output", self.out), status, *words)

    def earlier_output(self):
        """An honest earlier output in which every file differs from today's."""
        self.out.mkdir(parents=True, exist_ok=True)
        for name in DATA:
            (self.out / name).write_bytes((ROOT / name).read_bytes() + b"\n")
        (self.out / "SHA256SUMS").unlink(missing_ok=True)
        rehash(self.out)
        return contents(self.out)

    def stays(self, name):
        before = contents(self.out)
        self.generate(2, name, "so it stays", "Nothing was changed")
        self.assertEqual(contents(self.out), before)

    def mended(self):
        self.generate(0)
        self.assertEqual(sorted(contents(self.out)), ["SHA256SUMS", *DATA])
        self.verdict(call(load(ROOT / "verify.py").main, "--directory", self.out), 0)

    def test_an_earlier_output_is_replaced(self):
        self.earlier_output()
        self.mended()

    def test_a_whole_earlier_study_is_replaced(self):
        self.earlier_output()
        for name in STUDY[len(DATA) :]:
            shutil.copy(ROOT / name, self.out)
        rehash(self.out)
        self.generate(0)

    def test_a_resaved_manifest_is_still_ours(self):
        sums = self.earlier_output()["SHA256SUMS"].decode()
        resaved = re.sub(r"\w{64}  ", lambda start: f"{start[0][:-1].upper()}*", sums)
        (self.out / "SHA256SUMS").write_text(
            f"{resaved}\n", "utf-8-sig", newline="\r\n"
        )
        self.mended()

    def test_an_unrelated_file_stays(self):
        self.out.mkdir(parents=True)
        for name in [*DATA, "SHA256SUMS"]:
            (self.out / name).write_text("mine")
            self.stays(name)
            (self.out / name).unlink()

    def test_an_unrelated_readme_is_not_taken_for_the_studys(self):
        self.out.mkdir(parents=True)
        (self.out / "README.md").write_text("mine")
        self.generate(2, "--output")
        self.assertEqual(contents(self.out), {"README.md": b"mine"})

    def test_a_casebooks_manifest_stays(self):
        shutil.copytree(ROOT / "casebooks/odd-chip", self.out)
        self.stays("SHA256SUMS")

    def test_a_manifest_of_more_or_fewer_files_is_not_the_studys(self):
        self.earlier_output()
        (self.out / "notes.txt").write_text("mine")
        rehash(self.out)
        self.stays("results.json")
        for name in ("notes.txt", "inputs.json"):
            (self.out / name).unlink()
        rehash(self.out)
        self.stays("results.json")

    def test_an_edited_output_stays(self):
        self.generate(0)
        (self.out / "settlements.csv").write_text("my edits")
        self.stays("settlements.csv")

    def test_a_link_stays(self):
        self.out.mkdir(parents=True)
        self.link(self.out / "results.json", ROOT / "results.json")
        self.stays("results.json")

    def test_a_failure_before_the_renames_changes_nothing(self):
        for step, error in product(range(4), FAILURES):
            with failing(Path, "write_bytes", step, error):
                self.generate(2, self.words(error), "Nothing was changed")
            self.assertEqual(contents(self.folder), {})
        before = self.earlier_output()
        for step, error in product(range(4), FAILURES):
            with failing(Path, "write_bytes", step, error):
                self.generate(2, "Nothing was changed")
            self.assertEqual(contents(self.out), before)

    def words(self, error):
        return f"{self.out.name}': No space" if error.args else "interrupted"

    def test_a_failure_among_the_renames_says_so_and_is_mended(self):
        for step, error in product(range(4), FAILURES):
            before = self.earlier_output()
            with failing(os, "replace", step, error):
                output = self.generate(2, self.words(error), "the same command again")
            self.assertNotIn("Nothing was changed", output)
            self.assertEqual(contents(self.out).keys(), before.keys())
            self.mended()

    def test_after_a_kill_each_file_is_whole_and_the_same_command_mends_it(self):
        for step in range(4):
            before = self.earlier_output()
            done = killed_after_renames(step, "generate", "--output", self.out)
            self.assertEqual(done.returncode, 9)
            after = contents(self.out)
            self.assertEqual(after["SHA256SUMS"], before["SHA256SUMS"])
            for name in DATA:
                self.assertIn(after[name], (before[name], (ROOT / name).read_bytes()))
            self.mended()

    def test_a_link_in_place_of_a_waiting_file_is_not_written_through(self):
        self.out.mkdir(parents=True)
        mine = self.write("mine", "mine")
        self.link(self.out / ".results.json.oddchip-new", mine)
        self.mended()
        self.assertEqual(mine.read_text(), "mine")
