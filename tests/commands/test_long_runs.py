"""`audit` and `engine` check their output first, and leave no process when stopped."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from unittest import mock, skipIf

from casebooks.commands.audit import command as audit_command
from casebooks.commands.engine import command as engine_command
from tests.cases import CasebookTest
from tests.read.histories.support import EXAMPLE, RIGHTLY_PAID
from tests.support import ROOT, contents, failing

ROBERTS = "--profile", "roberts"
ON_TWO_CORES = """import os, sys
from casebooks.commands import cli
from casebooks.commands import cores
os.cpu_count, cores.SMALL_INPUT, cores.BATCH = lambda: 2, 1, 1
sys.exit(cli.main(sys.argv[1:]))"""
# It says through a named pipe that it is there, and holds that open until it ends.
HANGS = "import sys, time; input(); pipe = open(sys.argv[1], 'w'); time.sleep(60)"


class Output(CasebookTest):
    def test_a_folder_that_cannot_be_used_is_refused_before_the_run(self):
        audit = "audit", self.write("a.txt", EXAMPLE), *ROBERTS
        for name in "edited", "foreign":
            self.run_cli(*audit, "--output", self.folder / name)
        self.write("edited/odd-chip-casebook.csv", "mine")
        self.write("foreign/SHA256SUMS", "someone else's")
        before = contents(self.folder)
        with (
            mock.patch.object(audit_command, "audit_files") as audits,
            mock.patch.object(engine_command, "run") as plays,
        ):
            for name in "a.txt", "a.txt/below", "edited", "foreign", "new/" + "x" * 300:
                output = "--output", self.folder / name
                self.expect(self.run_cli(*audit, *output), 2, name[:3])
                self.expect(self.run_cli("engine", *output, "--", "x"), 2, name[:3])
        self.assertEqual((audits.call_count, plays.call_count), (0, 0))
        self.assertEqual(contents(self.folder), before)

    def test_the_same_command_still_finishes_a_run_that_was_stopped(self):
        command = (
            "audit",
            self.folder / "a.txt",
            *ROBERTS,
            "--output",
            self.folder / "out",
        )
        for text, status in (EXAMPLE, 1), (RIGHTLY_PAID, 0):
            self.write("a.txt", text)
            with failing(os, "replace", 2, KeyboardInterrupt()):
                self.expect(self.run_cli(*command), 2)
            self.expect(self.run_cli(*command), status)
            self.own_verdict(self.folder / "out", 0)


@skipIf(os.name == "nt", "Windows has no such signals")
class Signals(CasebookTest):
    def start(self, *args):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [sys.executable, "-c", ON_TWO_CORES, *map(str, args)]
        process = subprocess.Popen(
            command, cwd=ROOT, start_new_session=True, preexec_fn=self.listen, **pipes
        )
        self.addCleanup(process.kill)
        return process

    def listen(self):
        """The tests themselves may run under nohup, or in the background."""
        for one in signal.SIGINT, signal.SIGHUP:
            signal.signal(one, signal.SIG_DFL)

    def assertInterrupted(self, process):
        """Its output ends only when every process that shares it has ended."""
        printed = process.communicate(timeout=30)
        self.assertEqual(
            (process.returncode, *printed), (2, b"", b"error: interrupted\n")
        )

    def test_many_presses_of_ctrl_c_end_an_audit_and_its_workers(self):
        audit = self.start("audit", "-", *ROBERTS)
        audit.stdin.write(RIGHTLY_PAID.encode() * 200)  # More than a pipe holds.
        with suppress(ProcessLookupError, PermissionError):
            for _ in range(20):
                os.killpg(audit.pid, signal.SIGINT)
        self.assertInterrupted(audit)

    def test_a_closed_terminal_or_a_kill_ends_the_adapter(self):
        for number in signal.SIGHUP, signal.SIGTERM:
            os.mkfifo(path := self.folder / number.name)
            engine = self.start("engine", "--", sys.executable, "-c", HANGS, path)
            with open(path, "rb", buffering=0) as from_adapter:
                engine.send_signal(number)
                self.assertInterrupted(engine)
                os.set_blocking(from_adapter.fileno(), False)
                self.assertEqual(from_adapter.read(), b"")  # None while it is there.
