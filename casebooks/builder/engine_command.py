"""The command `engine`: its hands, its progress, its report, and a bundle."""

import argparse
import shlex
from collections.abc import Iterable

from ..common.errors import CaseError, quoted
from ..common.escaping import visible
from .conformance.findings import KINDS, as_case
from .conformance.hands import (
    DEFAULT_GROUPS,
    MAX_HANDS,
    NAMED_GROUPS,
    hand_called,
    hands_of,
)
from .conformance.playable import Playable
from .conformance.report import Report, error_lines
from .conformance.run import Engine, run
from .conformance.verdicts import due
from .options import given_in
from .outputs import check_output, write_bundle
from .reading.case_file import ALL
from .reading.counts import Counted
from .terminal import note, print_all, rewrite_line

MAX_SECONDS = 3_600


def check_options(options: argparse.Namespace) -> None:
    if not 1 <= options.hands <= MAX_HANDS:
        raise CaseError(f"--hands: give a number from 1 to {MAX_HANDS:,}")
    if not 0 < options.timeout <= MAX_SECONDS:
        raise CaseError(f"--timeout: give over 0 and at most {MAX_SECONDS:,} seconds")
    if options.list and (options.adapter or options.output):
        raise CaseError("--list only prints the hands; give it no adapter or --output")
    if not options.list and not options.adapter:
        raise CaseError("no adapter is given; end with -- python adapter.py, say")


def chosen_hands(options: argparse.Namespace) -> Iterable[Playable]:
    every_group = DEFAULT_GROUPS + NAMED_GROUPS
    groups = [name.strip().lower() for name in options.groups.split(",")]
    for name in groups:
        if name not in [*every_group, ALL]:
            remedy = f"choose from {', '.join(every_group)}, or give all"
            raise CaseError(f"--groups: there is no group {quoted(name)}; {remedy}")
    if options.only is None:
        return hands_of(
            every_group if ALL in groups else groups, options.hands, options.seed
        )
    if hand := hand_called(options.only, options.seed):
        return [hand]
    remedy = "`engine --list --groups all` prints every id"
    raise CaseError(f"--only: no hand is called {quoted(options.only)}; {remedy}")


def write_findings(report: Report, options: argparse.Namespace) -> None:
    cases = [
        as_case(finding.smallest, KINDS[finding.kind], report.profile, "YOUR_ADAPTER")
        for finding in report.findings
    ]
    if report.paid:
        write_bundle(cases, Counted(report.counts | report.named_counts()), options)
    else:
        note("the adapter paid no hand, so no bundle is written")


def run_engine(options: argparse.Namespace) -> int:
    """Print the report, and give the exit status."""
    check_options(options)
    check_output(options)
    profile = given_in(options).profile
    if profile == ALL:
        profile = None
    to_play = chosen_hands(options)
    if options.list:
        print_all(f"{hand.line(expected=due(hand, profile))}\n" for hand in to_play)
        return 0

    def progress(done: int) -> None:
        rewrite_line(f"hand {done:,}")

    engine = Engine(options.adapter, options.timeout, profile)
    try:
        played = run(engine, to_play, progress)
    finally:
        rewrite_line("")
    report = Report(played, profile, options.strict)
    if not played.outcomes:
        raise CaseError("--hands: so few hands have none of that group; give more")
    if options.json and not report.paid:
        for line in *error_lines(played.outcomes[-1].errors), report.conclusion():
            note(line)
    adapter = shlex.join(options.adapter)
    lines = [report.as_json(options.seed)] if options.json else report.lines(adapter)
    print_all(f"{visible(line)}\n" for line in lines)
    if options.output:
        write_findings(report, options)
    return report.exit_status()
