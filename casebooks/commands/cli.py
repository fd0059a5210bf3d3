"""Runs a command: answers the cases, writes any files, and prints."""

import argparse
import gc
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..answer.answers import Answers
from ..common import Record
from ..common.errors import CaseError, quoted
from ..common.escaping import visible
from ..common.input_files import expanded
from ..read.fields.positions import position_in
from ..read.files.bundle_header import Naming
from ..read.files.case_file import ALL, Given
from ..show.pens import PLAIN
from . import api, terminal
from .audit.command import run_audit
from .casebook import Casebook
from .compare import compare
from .cores import on_every_core
from .engine.command import run_engine
from .many_cases import answer_all, answer_file
from .one_case import own_id
from .options import command_line
from .outputs import Outputs, outputs_of
from .terminal import note, print_all

EXAMPLES = Path(__file__).parent / "examples"
FEW_SEARCHES = 100_000  # Records hold no cycles, so searching often only slows a run.
ONE_BOOK_WRITTEN = (
    "--compare shows every rule book, but the bundle has each case under only one; "
    "to bundle them all, give --profile all"
)


def split_pot(options: argparse.Namespace) -> Record:
    for seat in options.winners:
        if not any(map(str.isdigit, seat)) and not position_in(seat):
            cause = f"{quoted(seat)} is no seat number or position"
            remedy = "write --winners 1 4 or --winners BB CO, and players under --names"
            raise CaseError(f"--winners: {cause}; {remedy}")
    return api.split(
        options.amount,
        unit=options.unit,
        button=options.button,
        winners=options.winners,
        profile="roberts",  # Any will do, as the one that is given replaces it.
        title=options.title,
        names=options.names,
    )


def answered(casebook: Casebook, options: argparse.Namespace, given: Given) -> Answers:
    """The cases that the command line names."""
    if options.command == "split":
        return answer_all(casebook, [split_pot(options)], given, note)
    file, *others = expanded([options.file])
    if others:
        cause = f"it names {len(others) + 1:,} files, and {options.command} reads one"
        raise CaseError(f"{options.file}: {cause}; name that one")
    answers = answer_file(
        casebook, file, given, note, terminal.with_progress, on_every_core
    )
    if given.case is None:
        return answers
    lines = {name: line for name, line in answers.lines.items() if given.wants(name)}
    if not lines:
        cause = f"no case has the id {quoted(given.case)}"
        raise CaseError(f"{file}: {cause}; check --case")
    if lines == answers.lines:
        return answers
    of_a_part = Naming(names_hidden=answers.naming.names_hidden)  # It is another work.
    return Answers(lines, of_a_part)


def once_each(cases: list[Record]) -> list[Record]:
    """Of the cases that `--profile all` made of each, the first, under its own id."""
    firsts: dict[str, Record] = {}
    for case in cases:
        firsts.setdefault(own_id(case), case | {"id": own_id(case)})
    return list(firsts.values())


def in_words(casebook: Casebook, cases: list[Record], compared: bool) -> Iterator[str]:
    """A paragraph for each case, with an empty line between them."""
    for position, case in enumerate(cases):
        if position:
            yield "\n"
        heading = f"{case['id']}: {case['title']}" if "title" in case else case["id"]
        if compared:
            lines = list(compare(casebook, case))
        else:
            lines = casebook.view.tell([case], PLAIN).lines()
        yield "".join(f"{visible(line)}\n" for line in [heading, *lines])


def run_casebook(options: argparse.Namespace, outputs: Outputs) -> Iterable[str]:
    """Answer the cases, write any files, and return the text to print."""
    casebook, given = outputs.casebook, outputs.given
    answers = answered(casebook, options, given)
    text: Iterable[str]
    if options.json:
        text = [answers.as_json(header={})]
    elif options.compare and given.profile == ALL:
        text = in_words(casebook, once_each(answers.cases), compared=True)
    else:
        text = in_words(casebook, answers.cases, options.compare)
    outputs.write(answers)
    if options.compare and options.output and given.profile != ALL:
        note(ONE_BOOK_WRITTEN)
    return text


def run(options: argparse.Namespace) -> int:
    """Carry out a command, and give the exit status."""
    if options.command == "example":
        print_all([next(EXAMPLES.glob(f"{options.kind}.*")).read_text("utf-8")])
        return 0
    names_a_bundle = options.address or (options.title and options.command != "split")
    if names_a_bundle and not options.output:
        note("--title and --address are for a bundle; to write one, give --output")
    with outputs_of(options) as outputs:
        if options.command == "audit":
            return run_audit(options, outputs)
        if options.command == "engine":
            return run_engine(options, outputs)
        text = run_casebook(options, outputs)
    print_all(text)
    return 0


def main(argv: list[str] | None = None) -> int:
    """Exit status: 0 done, 1 a history or engine paid otherwise, 2 could not run."""
    options = command_line().parse_args(argv)
    usual = gc.get_threshold()
    gc.set_threshold(FEW_SEARCHES)
    try:
        if sys.stdout is None:
            raise CaseError("standard output is closed; send it to a file instead")
        with terminal.stopping_once():
            return run(options)
    except CaseError as error:
        problems = list(error.problems)
    except KeyboardInterrupt:
        problems = ["interrupted"]
    except MemoryError:
        problems = ["out of memory; split the cases over several files"]
    except OSError as error:
        problems = terminal.os_problems(error)
    finally:
        gc.set_threshold(*usual)
    for problem in problems:
        terminal.tell(f"error: {problem}")
    return 2
