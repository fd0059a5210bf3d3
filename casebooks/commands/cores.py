"""`map` on every core, in order, with only a little of its input in memory.

Each worker has a pipe of its own. That needs no semaphore, which some hosts lack, and
leaves no lock on which an interrupted run could wait.
"""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, islice
from multiprocessing import Pipe, Process, parent_process
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from ..common.errors import CaseError

Item = TypeVar("Item")
Result = TypeVar("Result")

SMALL_INPUT = 300  # So many items are done sooner than new processes are started.
BATCH = 200
MAX_PROCESSES = 16  # One process reads for all, and cannot feed more.


def leave_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def work(function: Callable[[Item], Result], pipe: Connection) -> None:
    """Send the results of the last batch, or its refusal, and wait for the next."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It is for the parent to report.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    batch: list[Item] = []
    with suppress(EOFError, OSError, KeyboardInterrupt):
        while True:
            try:
                pipe.send(list(map(function, batch)))
            except Exception as error:  # Our own stderr leads nowhere.
                pipe.send(error)
            batch = pipe.recv()


@contextmanager
def without_stderr() -> Iterator[None]:
    """Ctrl-C may reach a new process before `work` does, and Python would say so."""
    with open(os.dup(2), "wb") as kept, open(os.devnull, "wb") as nowhere:
        try:
            os.dup2(nowhere.fileno(), 2)
            yield
        finally:
            os.dup2(kept.fileno(), 2)


def start_worker(function: Callable[[Item], Result], at_end: ExitStack) -> Connection:
    ours, theirs = Pipe()
    with theirs, without_stderr():
        worker = Process(target=work, args=(function, theirs), daemon=True)
        worker.start()
    at_end.callback(worker.join)
    at_end.callback(worker.kill)
    return at_end.enter_context(ours)


def exchange(pipe: Connection, batch: list[Item]) -> list[Any]:
    """Take a worker's results, and give it the next batch."""
    try:
        results = pipe.recv()
        pipe.send(batch)
    except (EOFError, OSError):
        raise CaseError("a process of this run was stopped; run it again") from None
    except RecursionError:
        raise CaseError("a case is nested too deeply; give a list of cases") from None
    if isinstance(results, Exception):
        raise results
    return list(results)


def on_every_core(
    function: Callable[[Item], Result], items: Iterator[Item]
) -> Iterator[Result]:
    cores = min(os.cpu_count() or 1, MAX_PROCESSES)
    yield from map(function, islice(items, SMALL_INPUT if cores > 1 else None))
    if not (batch := list(islice(items, BATCH))):
        return
    with ExitStack() as at_end:
        try:
            pipes = deque(start_worker(function, at_end) for _ in range(cores))
        except OSError:  # This host starts no more processes.
            yield from map(function, chain(batch, items))
            return
        while batch:
            yield from exchange(pipes[0], batch)
            pipes.rotate(-1)
            batch = list(islice(items, BATCH))
        for pipe in pipes:
            yield from exchange(pipe, [])
