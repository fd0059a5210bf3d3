"""The command `engine`: its hands, its progress, its report, and a bundle."""

import argparse
from collections.abc import Iterable, Iterator

from ...common.errors import CaseError, quoted
from ...common.escaping import as_command, visible
from ...common.grammar import counted
from ...read.files.bundle_header import Counted
from ...read.files.case_file import ALL
from ...show.pages.counts import is_run
from ..outputs import Outputs
from ..terminal import note, print_all, rewrite_line
from .failing import Baseline, Demands, read_baseline
from .findings import KINDS, as_case
from .hands import GROUPS, MAX_HANDS, hand_called, hands_of
from .one_finding import error_lines
from .playable import Playable
from .report import RunReport
from .run import Engine, run
from .verdicts import due

MAX_SECONDS = 3_600
TOO_FINE = "amounts that this rule book's smallest chip cannot make"


def check_options(options: argparse.Namespace) -> None:
    if not 1 <= options.hands <= MAX_HANDS:
        raise CaseError(f"--hands: give a number from 1 to {MAX_HANDS:,}")
    if not 0 < options.timeout <= MAX_SECONDS:
        raise CaseError(f"--timeout: give over 0 and at most {MAX_SECONDS:,} seconds")
    if options.list and (options.adapter or options.output or options.baseline):
        remedy = "give it no adapter, --output or --baseline"
        raise CaseError(f"--list only prints the hands; {remedy}")
    if not options.list and not options.adapter:
        raise CaseError("no adapter is given; end with -- python adapter.py, say")


def chosen_groups(options: argparse.Namespace) -> list[str]:
    given = ",".join(options.groups or [ALL])
    groups = [name.strip().lower() for name in given.split(",")]
    for name in groups:
        if name == ALL:
            continue
        if name not in GROUPS:
            remedy = f"choose from {', '.join(GROUPS)}, or give all"
            raise CaseError(f"--groups: there is no group {quoted(name)}; {remedy}")
        if not any(hands_of([name], options.hands, options.seed)):
            raise CaseError(f"--hands: so few have none of the group {name}; give more")
    return GROUPS if ALL in groups else groups


def in_whole_chips(
    hands: Iterable[Playable], profile: str | None
) -> Iterator[Playable]:
    """The hands that can be dealt under a rule book, each with that book's unit."""
    left_out = 0
    for hand in hands:
        if hand.under(profile).is_in_whole_chips():
            yield hand.under(profile)
        else:
            left_out += 1
    if left_out:
        rewrite_line("")
        note(f"left out {counted(left_out, 'hand')} with {TOO_FINE}")


def only_hand(name: str, seed: int, profile: str | None) -> Playable:
    hand = hand_called(name, seed)
    if not hand:
        remedy = "`engine --list` prints every id"
        raise CaseError(f"--only: no hand is called {quoted(name)}; {remedy}")
    if not hand.under(profile).is_in_whole_chips():
        raise CaseError(f"--only: {hand.id} has {TOO_FINE}; give no --profile")
    return hand.under(profile)


def chosen_hands(
    options: argparse.Namespace, profile: str | None
) -> Iterable[Playable]:
    groups = chosen_groups(options)
    if options.only:
        names = dict.fromkeys(options.only)
        return [only_hand(name, options.seed, profile) for name in names]
    return in_whole_chips(hands_of(groups, options.hands, options.seed), profile)


def check_folder(outputs: Outputs) -> None:
    """Refuse now what no run could replace, as this one may be long."""
    outputs.check_files()
    earlier = outputs.earlier
    if not is_run(earlier.counts):
        earlier.check_counts_stay()
        ids = [case["id"] for case in earlier.cases]
        earlier.check_cases_stay(name for name in ids if hand_called(name, seed=1))


def write_findings(report: RunReport, outputs: Outputs) -> None:
    cases = [
        as_case(finding.smallest, KINDS[finding.kind], report.profile, "YOUR_ADAPTER")
        for finding in report.findings
    ]
    if report.paid:
        outputs.write_counted(cases, Counted(report.counts | report.named_counts()))
    else:
        note("the adapter paid no hand, so no bundle is written")


def run_engine(options: argparse.Namespace, outputs: Outputs) -> int:
    """Print the report, and give the exit status."""
    check_options(options)
    check_folder(outputs)
    profile = outputs.given.profile
    if profile == ALL:
        profile = None
    to_play = chosen_hands(options, profile)
    if options.list:
        print_all(f"{hand.line(expected=due(hand, profile))}\n" for hand in to_play)
        return 0

    def progress(done: int) -> None:
        rewrite_line(f"hand {done:,}")

    baseline = Baseline()
    if options.baseline:
        baseline = read_baseline(options.baseline, options.seed, profile)
    engine = Engine(options.adapter, options.timeout, profile)
    try:
        played = run(engine, to_play, progress)
    finally:
        rewrite_line("")
    report = RunReport(played, Demands(profile, options.strict, baseline))
    if options.json and not report.paid:
        for line in error_lines(played.outcomes[-1].errors):
            note(line)
    if options.json and report.exit_status():
        note(report.conclusion())
    adapter = as_command(options.adapter)
    lines = [report.as_json(options.seed)] if options.json else report.lines(adapter)
    print_all(f"{visible(line)}\n" for line in lines)
    if options.output:
        write_findings(report, outputs)
    return report.exit_status()
