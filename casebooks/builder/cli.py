"""The command line."""

import argparse
import gc
import io
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from . import api, bundle, figure
from .amounts import dumps
from .books import HAND_FOR_HAND, ODD_CHIP, Book, compare
from .errors import Bad, CaseError, Record
from .files import write_all
from .text import quoted, visible

BOOKS = {"split": ODD_CHIP, "settle": ODD_CHIP, "place": HAND_FOR_HAND}


def parser() -> argparse.ArgumentParser:
    """The commands and their options."""
    top = argparse.ArgumentParser(
        prog="python -m casebooks" if __package__ == "casebooks.builder" else "oddchip-casebook",
        description="Settle pots and place bust-outs under a named rule book.",
    )
    commands = top.add_subparsers(dest="command", required=True)
    for name, summary in {
        "split": "split one pot among tied seats",
        "settle": "settle the hands in a file",
        "place": "answer the hand-for-hand cases in a file",
    }.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(figure=None, case=None)
        add, profiles = command.add_argument, ", ".join(BOOKS[name].header["profiles"])
        if name == "split":
            add("amount", help="the size of the pot")
            add("--unit", required=True, help="the smallest chip in play")
            add("--button", required=True, metavar="SEAT")
            add("--winners", required=True, metavar="SEAT", nargs="+")
            add("--profile", required=True, metavar="NAME", help=profiles)
        else:
            add("file", help="JSON or CSV; - is standard input")
            add("--profile", metavar="NAME", help=f"in place of each case's own: {profiles}")
            add("--case", metavar="ID", help="keep only this case")
        shown = command.add_mutually_exclusive_group()
        shown.add_argument("--json", action="store_true", help="print JSON, not an explanation")
        shown.add_argument("--compare", action="store_true", help="show every profile, and wrong methods")
        add("--output", metavar="DIR", type=Path, help="write a bundle: JSON, CSV, README, verifier, hashes")
        if name != "place":
            add("--figure", metavar="FILE.svg", type=Path, help="draw one hand")
    example = commands.add_parser("example", help="print a spreadsheet to start from")
    example.add_argument("kind", choices=["hands", "busts"], help="hands for settle, busts for place")
    return top


def show_progress(done: int, count: int) -> None:
    """A counter that rewrites its line, and wipes it at the end."""
    if count >= 1000 and (done % 200 == 0 or done == count - 1):
        text = "" if done == count - 1 else f"case {done:,} of {count:,}"
        print(f"\r{text:<24}\r", end="", file=sys.stderr, flush=True)


def answered(book: Book, options: argparse.Namespace) -> tuple[list[Record], list[str]]:
    """The cases that the command line names, and their lines of JSON."""
    if options.profile is not None:
        try:
            book.layout.case.readers["profile"](options.profile)
        except Bad as bad:
            raise CaseError(f"--profile: {bad.cause}") from None
    if options.command == "split":
        given = {name: getattr(options, name) for name in ("unit", "button", "winners", "profile")}
        cases = [api.split(options.amount, **given)]
    else:
        progress = show_progress if sys.stderr.isatty() else None
        cases, lines = api.answer_file(book, options.file, options.profile, progress)
        if options.case is None:
            return cases, lines
        if not (cases := [case for case in cases if case["id"] == options.case]):
            raise CaseError(f"{options.file}: no case has the id {quoted(options.case)}; check --case")
    return cases, [dumps(cases[0])]


def drawn(path: Path, cases: list[Record]) -> bytes:
    """The figure, provided that there is one hand and that no other kind of file is in its place."""
    if len(cases) > 1:
        raise CaseError(f"--figure draws one hand, and there are {len(cases):,}; choose one with --case ID")
    if path.suffix.lower() != ".svg":
        raise CaseError(f"{path}: a figure is an SVG; give a name that ends in .svg")
    opening = figure.OPENING.encode()
    if path.exists() and not (path.is_file() and opening.startswith(path.read_bytes()[: len(opening)])):
        raise CaseError(f"{path}: it is not a figure that --figure drew, so it stays; give another name")
    return figure.draw(cases[0]).encode()


def in_words(book: Book, cases: list[Record], side_by_side: bool) -> Iterator[str]:
    """A paragraph for each case."""
    for position, case in enumerate(cases):
        lines = [""] * bool(position) + [f"{case['id']}: {case['title']}" if "title" in case else case["id"]]
        lines += compare(book, case) if side_by_side else book.explain(case)
        yield "".join(f"{visible(line)}\n" for line in lines)


def run(options: argparse.Namespace) -> Iterable[str]:
    """Write any files; return the text to print."""
    if options.command == "example":
        return [(Path(__file__).parent / "examples" / f"{options.kind}.csv").read_text("utf-8")]
    book = BOOKS[options.command]
    cases, lines = answered(book, options)
    files = {options.figure: drawn(options.figure, cases)} if options.figure else {}
    if options.output:
        bundle.check_replaceable(book, options.output)
        files |= {options.output / name: data for name, data in bundle.files(book, cases, lines).items()}
    text = [bundle.document(lines, {})] if options.json else in_words(book, cases, options.compare)
    write_all(files)
    for path in files:
        print(f"Wrote {visible(str(path))}", file=sys.stderr)
    return text


def main(argv: list[str] | None = None) -> int:
    """Exit status: 0 done, 2 could not run."""
    options = parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)  # Undo half-written files then too.
    gc.disable()  # Records hold no cycles, so looking for some only slows a large run.
    try:
        for text in run(options):
            for start in range(0, len(text), 4096):  # In pieces, so that a closed pipe is noticed.
                sys.stdout.write(text[start : start + 4096])
        sys.stdout.flush()
        return 0
    except CaseError as error:
        problems = list(error.problems)
    except KeyboardInterrupt:
        problems = ["interrupted"]
    except MemoryError:
        problems = ["out of memory; split the cases over several files"]
    except OSError as error:
        problems = [
            f"{error.filename or 'standard output'}: {error.strerror}; check the path and the free space"
        ]
        if not error.filename:  # Python would try to flush again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            problems = []
    finally:
        gc.enable()
        signal.signal(signal.SIGTERM, handler)
    sys.stderr.writelines(f"error: {visible(problem)}\n" for problem in problems)
    return 2
