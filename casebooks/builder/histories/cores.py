"""`map` on every core, in order, with only a little of its input in memory."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from itertools import islice
from typing import TypeVar

from ...common.errors import CaseError

Item = TypeVar("Item")
Result = TypeVar("Result")

SMALL_INPUT = 500  # So many items are done sooner than new processes are started.
BATCH = 100
MAX_PROCESSES = 16  # One process reads for all, and cannot feed more.


def leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def start_worker() -> None:
    """Ctrl-C is for the parent to report, and no worker outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=leave_with_parent, daemon=True).start()


def do_batch(function: Callable[[Item], Result], batch: list[Item]) -> list[Result]:
    return list(map(function, batch))


def on_every_core(
    function: Callable[[Item], Result], items: Iterator[Item]
) -> Iterator[Result]:
    processes = min(os.cpu_count() or 1, MAX_PROCESSES)
    yield from map(function, islice(items, SMALL_INPUT if processes > 1 else None))
    batch = list(islice(items, BATCH))
    if not batch:
        return
    waiting: deque[Future[list[Result]]] = deque()
    try:
        with ProcessPoolExecutor(processes, initializer=start_worker) as pool:
            while batch or waiting:
                if batch and len(waiting) < 3 * processes:
                    waiting.append(pool.submit(do_batch, function, batch))
                    batch = list(islice(items, BATCH))
                else:
                    yield from waiting.popleft().result()
    except BrokenExecutor:
        raise CaseError("a process of the audit was stopped; run it again") from None
