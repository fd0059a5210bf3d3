"""The terminal: answers on standard output, notes on standard error, and Ctrl-C."""

import errno
import io
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..common.escaping import visible
from ..read.raw_case import RawCase
from .bundles.replace import write_all

PIECE = 4096  # Text is printed in pieces of this size, so a closed pipe is noticed.
STOPS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def stop(number: int, frame: object) -> None:
    for one in STOPS:
        signal.signal(one, signal.SIG_IGN)
    raise KeyboardInterrupt


@contextmanager
def stopping_once() -> Iterator[None]:
    """A kill or a closed terminal counts as Ctrl-C, and no second one cuts the cleanup.

    A signal that is ignored already, as under nohup, stays so.
    """
    heard = [one for one in STOPS if signal.getsignal(one) != signal.SIG_IGN]
    before = {one: signal.signal(one, stop) for one in heard}
    try:
        yield
    finally:
        for one in heard:
            if signal.getsignal(one) is stop:
                signal.signal(one, before[one])


def rewrite_line(text: str) -> None:
    """Show progress on a terminal. No text wipes the line."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:<24}\r", end="", file=sys.stderr, flush=True)


def with_progress(cases: Iterator[RawCase], count: int) -> Iterator[RawCase]:
    for done, case in enumerate(cases):
        if count >= 1000 and done % 200 == 0:
            rewrite_line(f"case {done:,} of {count:,}")
        yield case
    rewrite_line("")


def tell(line: str) -> None:
    """Print a line on standard error, if there is one."""
    if sys.stderr:
        print(visible(line), file=sys.stderr)


def note(text: str) -> None:
    tell(f"note: {text}")


def write_and_tell(files: dict[Path, bytes]) -> None:
    write_all(files)
    for path in files:
        tell(f"Wrote {path}")


def print_all(texts: Iterable[str]) -> None:
    """Print in UTF-8 with LF, whatever the machine's own settings are."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    for text in texts:
        for start in range(0, len(text), PIECE):
            sys.stdout.write(text[start : start + PIECE])
    sys.stdout.flush()


def os_problems(error: OSError) -> list[str]:
    """What to say about a failure to read or print. A closed pipe needs no words."""
    if not error.filename:  # Python would try to flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # The second is Windows' word.
            return []
    place = error.filename or "standard output"
    return [f"{place}: {error.strerror}; check the path and the free space"]
