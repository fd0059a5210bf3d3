"""A large case file is answered on every core, with the same output."""

from unittest import mock

from casebooks.commands import many_cases
from casebooks.common.json_text import dumps
from tests.cases import CasebookTest, example
from tests.commands.audit.test_counts import SPAWNED, in_small_batches
from tests.read.histories.support import EXAMPLE
from tests.support import python

IDS = [f"hand-{number}" for number in range(9)]
SHEET = "id;profile;unit;button;seat;name;contributed;rank\n" + "".join(
    f"{name};roberts;0,25;2;1;Ana;1.500;1\n;;;;2;Ben;1500;1\n" for name in IDS
)
BUBBLES = dumps([example("wsop-same-table") | {"id": name} for name in IDS])


@mock.patch.object(many_cases, "FEW_CASES", 3)
class ManyCases(CasebookTest):
    def same_on_every_core(self, command, data, status, *args):
        command = command, self.write("cases", data), *args
        alone = self.expect(self.run_cli(*command), status)
        with in_small_batches():
            self.assertEqual(self.run_cli(*command), (status, alone))
        return alone

    def test_answers_and_notes(self):
        self.same_on_every_core("place", BUBBLES, 0, "--profile=all")
        sheet = SHEET.replace("1.500", "1.500,00")
        self.same_on_every_core("settle", sheet, 0, "--json", "--hide-names")
        history = "".join(EXAMPLE.replace("Hand #", f"Hand #{name}") for name in IDS)
        self.same_on_every_core("settle", history, 0, "--profile=roberts")

    def test_faults_keep_their_rows_and_causes(self):
        self.assertIn("row 18", self.same_on_every_core("settle", SHEET, 2))
        twice = BUBBLES.replace('"prizes": {', '"prizes": {"50": 1, ')
        printed = self.same_on_every_core("place", twice, 2)
        self.assertEqual(printed.count("place 50 comes twice"), len(IDS))

    def test_a_case_that_is_too_deep_to_send_is_refused(self):
        deep = "[" * 700 + "]" * 700
        path = self.write("deep.json", f"{BUBBLES[:-1]}, {deep}]")
        with in_small_batches():
            self.expect(self.run_cli("place", path), 2, "error:")

    def test_a_new_process_cannot_print_a_traceback(self):
        code = "from casebooks.commands.cores import without_stderr\nimport os, sys\n"
        code += (
            "with without_stderr(): os.system('echo child 1>&2')\nsys.exit('parent')"
        )
        self.assertEqual(python("-c", code).stderr.split(), [b"parent"])

    def test_processes_that_start_afresh(self):
        command = "place", self.write("bubbles.json", BUBBLES), "--json"
        few = "from casebooks.commands import many_cases; many_cases.FEW_CASES = 3"
        done = python("-c", f"{few}\n{SPAWNED}", *command)
        self.assertEqual(
            (done.returncode, done.stdout.decode()), self.run_cli(*command)
        )
