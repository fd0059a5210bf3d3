import json
import os
from unittest import mock

from .support import (
    DATA,
    ROOT,
    STUDY,
    Scratch,
    call,
    contents,
    into_closed_pipe,
    load,
    nodes,
    python,
    replaced,
)

INPUTS = json.loads((ROOT / "inputs.json").read_bytes())


class Generate(Scratch):
    def setUp(self):
        super().setUp()
        self.copy(["inputs.json", "generate.py", "verify.py"])
        self.main = load(self.folder / "generate.py").main
        self.out = self.folder / "new" / "out"

    def refused(self, inputs, *words):
        self.write("inputs.json", inputs if isinstance(inputs, str | bytes) else json.dumps(inputs))
        before = contents(self.folder)
        self.expect(call(self.main), 2, "inputs.json", *words)
        self.assertEqual(contents(self.folder), before)

    def test_output_has_the_published_bytes_and_nothing_else_is_touched(self):
        before = contents(self.folder)
        for _ in range(2):
            self.expect(call(self.main, "--output", self.out), 0, "Wrote SHA256SUMS, inputs.json")
        written = contents(self.out)
        self.assertEqual(written.pop("SHA256SUMS").decode().split()[1::2], DATA)
        self.assertEqual(written, {name: (ROOT / name).read_bytes() for name in DATA})
        self.assertEqual(contents(self.folder), {**before, "new": False})

    def test_in_place_it_writes_the_published_manifest(self):
        self.copy(STUDY)
        self.expect(call(self.main), 0)
        self.assertEqual(contents(self.folder), {n: (ROOT / n).read_bytes() for n in [*STUDY, "SHA256SUMS"]})

    def test_three_files_are_a_whole_study_from_any_working_directory(self):
        self.assertEqual(python(self.folder / "generate.py", "--output", self.out).returncode, 0)
        self.assertIn(b"no published copy", python(self.folder / "verify.py", "--directory", self.out).stdout)
        self.assertEqual(python(self.folder / "generate.py").returncode, 0)
        done = python("-O", self.folder / "verify.py")
        self.assertEqual(done.stdout.splitlines()[-1], b"VERIFIED 30 rows, 15 hands, 5 hashes, 0 citations")

    def test_the_worked_rows(self):
        self.assertIn(
            b"\nE-100-main,E,100,main,500,A B C D,A B,200,100,A,300,200,1400,800,600,700,700,700,700,tda-2024"
            b"\nE-100-side,E,100,side,900,A B,A B,400,100,A,500,400,1400,800,600,700,700,700,700,tda-2024"
            b"\nE-50-main,E,50,main,500,A B C D,A B,250,0,,250,250,1400,700,700,700,700,700,700,tda-2024\n",
            (ROOT / "settlements.csv").read_bytes(),
        )

    def test_inputs_saved_on_windows_give_the_same_results(self):
        text = (ROOT / "inputs.json").read_text().replace("\n", "\r\n")
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            self.write("inputs.json", text.encode(encoding))
            self.expect(call(self.main, "--output", self.out), 0)
            self.assertEqual((self.out / "results.json").read_bytes(), (ROOT / "results.json").read_bytes())
            self.verdict(call(load(ROOT / "verify.py").main, "--directory", self.out), 0)

    def test_each_change_to_the_hand_is_refused_by_name(self):
        for field in ("seats", "contributions", "pots", "winners", "folded", "rule_profile"):
            for path, value in nodes(INPUTS[field], (field,)):
                wrong = {int: [1, 500.0], str: ["Z"], list: [[], None], dict: [{}, None]}[type(value)]
                for other in wrong:
                    self.refused(replaced(INPUTS, path, other), "/".join(map(str, path)) + " is ")

    def test_bad_units_and_buttons(self):
        for unit, pot in ((200, "main"), (250, "side"), (0, "main"), (-100, "main")):
            self.refused({**INPUTS, "units": [unit]}, f"{unit} does not divide the {pot} pot")
        for units in ([], [100, 100], [100.0], [True], 100, [[1]]):
            self.refused({**INPUTS, "units": units}, "units must be")
        self.refused({**INPUTS, "buttons": ["F"]}, "'F' is not a seat")

    def test_other_units_that_divide_are_settled(self):
        self.write("inputs.json", json.dumps({**INPUTS, "units": [1, 20], "buttons": ["A"]}))
        self.expect(call(self.main), 0)
        hands = json.loads((self.folder / "results.json").read_bytes())["hands"]
        self.assertEqual([hand["awards"] for hand in hands], [{"A": 700, "B": 700}, {"A": 680, "B": 720}])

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

    def test_a_failure_at_any_step_leaves_the_old_files(self):
        for name in ("results.json", "SHA256SUMS"):
            self.write(name, "old")
        before = contents(self.folder)
        for target, real, steps in (("os.replace", os.replace, 5), ("builtins.open", open, 7)):
            for step in range(steps):
                for error in (OSError(28, "No space left on device"), KeyboardInterrupt()):
                    effects = [mock.DEFAULT] * step + [error] + [mock.DEFAULT] * 9
                    with mock.patch(target, wraps=real, side_effect=effects):
                        result = call(self.main)
                    cause = self.folder.name if error.args else "interrupted"
                    self.expect(result, 2, cause, "Nothing was changed")
                    self.assertEqual(contents(self.folder), before)

    def test_a_folder_in_the_way_is_named_and_kept(self):
        (self.folder / "settlements.csv").mkdir()
        before = contents(self.folder)
        self.expect(call(self.main), 2, "settlements.csv'")
        self.assertEqual(contents(self.folder), before)

    def test_other_peoples_files_are_not_taken_for_the_study(self):
        self.out.mkdir(parents=True)
        for name in ("README.md", "inputs.json"):
            (self.out / name).write_text("mine")
            self.expect(call(self.main, "--output", self.out), 2, "--output")
            self.assertEqual(contents(self.out), {name: b"mine"})
            (self.out / name).unlink()

    def test_one_editorial_file_short_is_refused(self):
        self.copy(name for name in STUDY if name != "hero.svg")
        self.expect(call(self.main), 2, "lacks hero.svg;")

    def test_distance_is_clockwise_from_the_button(self):
        distance = load(ROOT / "generate.py").distance
        self.assertEqual([distance(list("ABCDE"), "C", seat) for seat in "ABCDE"], [2, 3, 4, 0, 1])

    def test_a_closed_pipe_leaves_no_traceback(self):
        done = into_closed_pipe(self.folder / "generate.py")
        self.assertEqual((done.returncode, done.stderr), (0, b""))

    def test_installed_it_needs_an_output(self):
        self.write("__init__.py", "")
        self.expect(call(self.main), 2, "--output")
        self.expect(call(self.main, "--output", self.folder), 2, "--output")
        self.expect(call(self.main, "--output", self.out), 0)
