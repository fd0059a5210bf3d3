"""An adapter's process: a line in and a line out for each hand, within a time limit."""

import shutil
import subprocess
from collections import deque
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, cast

from ...common.errors import CaseError, quoted
from ...common.grammar import plural
from .family import Family

MAX_LINE = 2**20
ERROR_LINES = 8
GRACE = 1  # Seconds in which an adapter may end by itself.


class NoAnswer(Exception):
    """The adapter crashed, hung, or wrote something else. The text says which."""


class Adapter:
    """One life of an adapter. Threads wait on its pipes, so that we never have to."""

    def __init__(self, command: list[str]) -> None:
        program = shutil.which(command[0])
        if not program:
            cause = f"there is no program {quoted(command[0])}"
            remedy = "give the whole command, as in -- python adapter.py"
            raise CaseError(f"{cause}; {remedy}")
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [program, *command[1:]],
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
        )
        self.family = Family(self.process.pid)
        self.requests: SimpleQueue[bytes] = SimpleQueue()  # An empty one is the last.
        self.replies: SimpleQueue[bytes] = SimpleQueue()
        self.errors: deque[bytes] = deque(maxlen=ERROR_LINES)
        self.listener = Thread(target=self.keep_errors, daemon=True)
        self.listener.start()
        Thread(target=self.converse, daemon=True).start()

    def keep_errors(self) -> None:
        with cast(IO[bytes], self.process.stderr) as errors:
            while line := errors.readline(MAX_LINE):
                self.errors.append(line[:300])

    def converse(self) -> None:
        stdin = cast(IO[bytes], self.process.stdin)
        stdout = cast(IO[bytes], self.process.stdout)
        with suppress(OSError), stdout, stdin:
            while request := self.requests.get():
                stdin.write(request)
                stdin.flush()
                while (reply := stdout.readline(MAX_LINE)).isspace():
                    pass
                self.replies.put(reply)
        self.replies.put(b"")

    def ask(self, line: str, seconds: float) -> bytes:
        self.requests.put(f"{line}\n".encode())
        try:
            reply = self.replies.get(timeout=seconds)
        except Empty:
            unit = plural("second", seconds)
            raise NoAnswer(f"it wrote no line in {seconds:g} {unit}") from None
        if not reply:
            raise NoAnswer("its process ended")
        return reply

    def stop(self, grace: float = 0) -> list[str]:
        """End it and all that it started, and give its last lines of error output."""
        self.requests.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(grace)
        finally:
            self.family.kill()
            self.process.kill()
            self.process.wait()
        self.listener.join(GRACE)
        return [line.decode(errors="replace").rstrip() for line in self.errors.copy()]
