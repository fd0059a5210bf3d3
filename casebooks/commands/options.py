"""The commands and their options."""

import argparse
from functools import cache
from pathlib import Path

from ..common import PROGRAM, VERSION
from ..read.files.case_file import Given
from .casebook import HAND_FOR_HAND, ODD_CHIP
from .engine.hands import GROUPS, SEEDED_GROUPS
from .one_case import given_beside

BY_COMMAND = {"split": ODD_CHIP, "settle": ODD_CHIP, "place": HAND_FOR_HAND}
SUMMARIES = {
    "split": "split one pot among tied seats",
    "settle": "settle the hands in a file",
    "place": "answer the hand-for-hand cases in a file",
}
POT_BOOKS = ", ".join(ODD_CHIP.view.header["profiles"])
UNIT_OF_A_HISTORY = "A history's is one chip, or one cent at a money table"


def add_version(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"oddchip {VERSION}")


def add_hide_names(command: argparse.ArgumentParser) -> None:
    command.add_argument("--hide-names", action="store_true", help="name no player")


def add_bundle(command: argparse.ArgumentParser, of_what: str) -> None:
    """The options that write a bundle, and give it a name and a home."""
    add = command.add_argument
    add("--output", metavar="DIR", type=Path, help=f"write a bundle {of_what}")
    add("--title", metavar="TEXT", help="the bundle's name; for split, the case's too")
    add("--address", metavar="URL", help="where the bundle's folder will be published")
    add("--correction", metavar="TEXT", help="why a case of that bundle changes")


def add_input(command: argparse.ArgumentParser, name: str) -> None:
    """The arguments that say what to answer."""
    add = command.add_argument
    profiles = ", ".join(BY_COMMAND[name].view.header["profiles"]) + ", or all"
    if name == "split":
        add("amount", help="the size of the pot")
        add("--unit", required=True, help="the smallest chip in play")
        add("--button", metavar="SEAT", help="needless if the winners are positions")
        add("--winners", required=True, metavar="SEAT", nargs="+", help="or BB, CO...")
        add("--names", metavar="NAME", nargs="+", help="the winners' names, in order")
        add("--profile", required=True, metavar="NAME", help=profiles)
    else:
        forms = "JSON, CSV or .xlsx"
        if name == "settle":
            forms = f"a told hand, a hand history, {forms}"
            add("--unit", help=f"in place of each case's own. {UNIT_OF_A_HISTORY}")
            add_hide_names(command)
        add("file", help=f"{forms}; - is standard input")
        add("--profile", metavar="NAME", help=f"for every case: {profiles}")
        add("--case", metavar="ID", help="keep only this case")


def add_output(command: argparse.ArgumentParser) -> None:
    """The options that say what to print and write."""
    one_of = command.add_mutually_exclusive_group().add_argument
    one_of("--json", action="store_true", help="print JSON, not an explanation")
    one_of("--compare", action="store_true", help="show every book and wrong method")
    add_bundle(command, "with a page, CSV, JSON, README, verifier and hashes")
    command.add_argument("--figure", metavar="FILE.svg", type=Path, help="draw a case")


def add_audit(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("files", metavar="FILE", nargs="+", help="or a folder; - is standard input")
    add("--profile", required=True, metavar="NAME", help=POT_BOOKS)
    add("--unit", help=f"the smallest chip. {UNIT_OF_A_HISTORY}")
    add("--json", action="store_true", help="print a verdict on every hand as JSON")
    add_hide_names(command)
    add_bundle(command, "of the hands that differ or have an odd chip")


def add_engine(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("adapter", metavar="COMMAND", nargs="*", help="the adapter to run, after --")
    add("--list", action="store_true", help="print the hands, with their final stacks")
    groups, seeded = ", ".join(GROUPS), " and ".join(SEEDED_GROUPS)
    add("--groups", metavar="NAME,...", action="append", help=f"{groups}; default: all")
    add("--only", metavar="ID", action="append", help="play this hand; may be repeated")
    add("--strict", action="store_true", help="fail if any hand is skipped")
    add("--baseline", metavar="FILE", type=Path, help="an earlier run's --json")
    add("--hands", metavar="N", type=int, default=1000, help=f"of {seeded}: 1000")
    add("--seed", metavar="S", type=int, default=1, help="default: 1")
    add("--profile", metavar="NAME", help=f"hold it to one rule book: {POT_BOOKS}")
    add("--timeout", metavar="SECONDS", type=float, default=10, help="for each hand")
    add("--json", action="store_true", help="print a verdict on every hand as JSON")
    add_bundle(command, "of the hands that the report shows")


@cache
def command_line() -> argparse.ArgumentParser:
    """The commands and their options."""
    parser = argparse.ArgumentParser(
        prog=PROGRAM,
        description="Settle pots, audit histories and place bust-outs by a rule book.",
    )
    parser.set_defaults(case=None, unit=None, figure=None, hide_names=False)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in SUMMARIES.items():
        command = commands.add_parser(name, help=summary, description=summary)
        add_input(command, name)
        add_output(command)
    summary = "hold hand histories against a rule book"
    add_audit(commands.add_parser("audit", help=summary, description=summary))
    summary = "test what a poker engine pays, through its adapter"
    add_engine(commands.add_parser("engine", help=summary, description=summary))
    example = commands.add_parser("example", help="print a file to start from")
    example.add_argument(
        "kind",
        choices=["told", "history", "hands", "busts"],
        help="told, history and hands are for settle; busts is for place",
    )
    for each in (parser, *commands.choices.values()):
        add_version(each)
    return parser


def given_in(options: argparse.Namespace) -> Given:
    """What the options say beside a file."""
    casebook = BY_COMMAND.get(options.command, ODD_CHIP)
    unit = None if options.command == "split" else options.unit
    return given_beside(casebook, options.profile, unit)._replace(case=options.case)
