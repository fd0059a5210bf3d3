"""The command line, on a terminal and on a pipe."""

import io
import os
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock, skipIf

from casebooks.commands import cli
from casebooks.common.escaping import for_windows
from casebooks.common.json_text import dumps
from tests.cases import CasebookTest, example
from tests.support import into_closed_pipe, python


class Quoting(CasebookTest):
    def test_powershell_leaves_a_printed_path_as_it_is(self):
        words = ["a.json", "my hand", "C:\\$5 game", "Ana's $5"]
        quoted = ["a.json", '"my hand"', "'C:\\$5 game'", "'Ana''s $5'"]
        self.assertEqual(list(map(for_windows, words)), quoted)


class Output(CasebookTest):
    def test_a_closed_pipe_and_a_full_disk_leave_no_traceback(self):
        command = "-m", "casebooks", "example", "hands"
        done = into_closed_pipe(*command)
        self.assertEqual((done.returncode, done.stderr), (2, b""))
        if os.path.exists("/dev/full"):
            with open("/dev/full", "wb") as full:
                done = python(*command, stdout=full)
            self.assertEqual(done.returncode, 2)
            self.assertRegex(done.stderr, rb"^error: standard output: No space.*\n\Z")

    @skipIf(os.name == "nt", "Windows cannot start a process with no output")
    def test_a_closed_standard_output_leaves_no_traceback(self):
        done = python(
            "-m", "casebooks", "example", "hands", preexec_fn=lambda: os.close(1)
        )
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, rb"^error: standard output is closed.*\n\Z")

    def test_a_file_for_the_other_command_names_it(self):
        for kind, command, other in (
            ("busts", "settle", "place"),
            ("hands", "place", "settle"),
        ):
            sheet = self.expect(self.run_cli("example", kind), 0)
            self.refused(command, sheet, f"`{other}`", name="a.csv")
            self.refused(command, self.answers(other, sheet), f"`{other}`")
        self.refused(
            "settle",
            "id,profile,question\na,tda-2024,all-in\n",
            "`place`",
            name="a.csv",
        )

    def test_a_profile_for_the_other_command_gets_no_wrong_guess(self):
        output = self.expect(
            self.run_cli("settle", "-", "--profile", "pokerstars"), 2, "`place`"
        )
        self.assertNotIn("did you mean", output)

    def test_progress_is_shown_only_on_a_terminal(self):
        cases = [example("tda-all-in-hold") | {"id": f"h{n}"} for n in range(1000)]
        path = self.write("many.json", dumps(cases))
        for terminal in (True, False):
            errors = io.StringIO()
            errors.isatty = mock.Mock(return_value=terminal)
            with redirect_stderr(errors), redirect_stdout(io.StringIO()):
                self.assertEqual(cli.main(["place", str(path), "--json"]), 0)
            self.assertEqual("case 800 of 1,000" in errors.getvalue(), terminal)
