"""Runs a command: answers the cases, writes any files, and prints."""

import argparse
import gc
import io
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from . import Record, api
from .casebook import ODD_CHIP, Answers, Casebook, answer_file, given_beside
from .compare import compare
from .errors import CaseError, quoted
from .histories import report
from .histories.audit import audit_files
from .options import CASEBOOKS, read_options
from .pots import figure
from .writing import bundle
from .writing.escaping import visible
from .writing.json_text import dumps
from .writing.replace import write_all

EXAMPLES = Path(__file__).parent / "examples"
PIECE = 4096  # Text is printed in pieces of this size, so a closed pipe is noticed.


def rewrite_line(text: str) -> None:
    """Show progress on a terminal. No text wipes the line."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:<24}\r", end="", file=sys.stderr, flush=True)


def show_progress(done: int, count: int) -> None:
    last = done == count - 1
    if count >= 1000 and (done % 200 == 0 or last):
        rewrite_line("" if last else f"case {done:,} of {count:,}")


def tell(line: str) -> None:
    """Print a line on standard error, if there is one."""
    if sys.stderr:
        print(visible(line), file=sys.stderr)


def note(text: str) -> None:
    tell(f"note: {text}")


def split_pot(options: argparse.Namespace) -> Record:
    for seat in options.winners:
        if not any(map(str.isdigit, seat)):
            cause = f"{quoted(seat)} is no seat number"
            remedy = "give seats, as in --winners 1 4, and the players with --names"
            raise CaseError(f"--winners: {cause}; {remedy}")
    return api.split(
        options.amount,
        unit=options.unit,
        button=options.button,
        winners=options.winners,
        profile=options.profile,
        title=options.title,
        names=options.names,
    )


def answered(casebook: Casebook, options: argparse.Namespace) -> Answers:
    """The cases that the command line names."""
    given = given_beside(casebook, options.profile)
    if options.command == "split":
        case = split_pot(options)
        return Answers([case], [dumps(case)])
    given = given_beside(casebook, options.profile, options.unit)
    given = given._replace(case=options.case)
    answers = answer_file(casebook, options.file, given, show_progress, note)
    if options.case is None:
        return answers
    for case in answers.cases:
        if case["id"] == options.case:
            return Answers([case], [dumps(case)])
    cause = f"no case has the id {quoted(options.case)}"
    raise CaseError(f"{options.file}: {cause}; check --case")


def drawn(path: Path, cases: list[Record]) -> bytes:
    """The figure, if there is one hand and no other kind of file is in its place."""
    if len(cases) > 1:
        cause = f"--figure draws one hand, and there are {len(cases):,}"
        raise CaseError(f"{cause}; choose one with --case ID")
    if path.suffix.lower() != ".svg":
        raise CaseError(f"{path}: a figure is an SVG; give a name that ends in .svg")
    if path.exists() and not (path.is_file() and figure.is_ours(path.read_bytes())):
        cause = "it is not a figure that --figure drew, so it stays"
        raise CaseError(f"{path}: {cause}; give another name")
    return figure.draw(cases[0]).encode()


def in_words(
    casebook: Casebook, cases: list[Record], side_by_side: bool
) -> Iterator[str]:
    """A paragraph for each case, with an empty line between them."""
    for position, case in enumerate(cases):
        if position:
            yield "\n"
        heading = f"{case['id']}: {case['title']}" if "title" in case else case["id"]
        lines = compare(casebook, case) if side_by_side else casebook.explain(case)
        yield "".join(f"{visible(line)}\n" for line in [heading, *lines])


def run_casebook(options: argparse.Namespace) -> Iterable[str]:
    """Answer the cases, write any files, and return the text to print."""
    casebook = CASEBOOKS[options.command]
    answers = answered(casebook, options)
    files = {}
    if options.figure:
        files[options.figure] = drawn(options.figure, answers.cases)
    if options.output:
        files |= bundle.for_user(casebook, answers, options.output)
    text: Iterable[str]
    if options.json:
        text = [bundle.case_file({}, answers.lines)]
    else:
        text = in_words(casebook, answers.cases, options.compare)
    write_all(files)
    for path in files:
        tell(f"Wrote {path}")
    return text


def run_audit(options: argparse.Namespace) -> tuple[Iterable[str], int]:
    """The text to print, and the exit status."""
    given = given_beside(ODD_CHIP, options.profile, options.unit)
    verdicts = []
    try:
        for verdict in audit_files(options.files, given, note):
            verdicts.append(verdict)
            if len(verdicts) % 200 == 0:
                rewrite_line(f"hand {len(verdicts):,}")
    finally:
        rewrite_line("")
    status = report.exit_status(verdicts)
    if options.json:
        return [report.as_json(verdicts)], status
    return (f"{visible(line)}\n" for line in report.in_words(verdicts, given)), status


def run(options: argparse.Namespace) -> tuple[Iterable[str], int]:
    """The text to print, and the exit status."""
    if options.command == "audit":
        return run_audit(options)
    if options.command == "example":
        return [next(EXAMPLES.glob(f"{options.kind}.*")).read_text("utf-8")], 0
    return run_casebook(options), 0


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
    if isinstance(error, BrokenPipeError):
        return []
    place = error.filename or "standard output"
    return [f"{place}: {error.strerror}; check the path and the free space"]


def main(argv: list[str] | None = None) -> int:
    """Exit status: 0 done, 1 an audited hand differs, 2 could not run."""
    options = read_options(argv)
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)  # As Ctrl-C.
    gc.disable()  # Records hold no cycles, so looking for some only slows a large run.
    try:
        if sys.stdout is None:
            raise CaseError("standard output is closed; send it to a file instead")
        texts, status = run(options)
        print_all(texts)
        return status
    except CaseError as error:
        problems = list(error.problems)
    except KeyboardInterrupt:
        problems = ["interrupted"]
    except MemoryError:
        problems = ["out of memory; split the cases over several files"]
    except OSError as error:
        problems = os_problems(error)
    finally:
        gc.enable()
        signal.signal(signal.SIGTERM, handler)
    for problem in problems:
        tell(f"error: {problem}")
    return 2
