"""The command `audit`: its progress, its report, and a bundle of its findings."""

import argparse
import tempfile
from typing import IO

from .histories.audit import audit_files
from .histories.cores import on_every_core
from .histories.report import Evidence, Report
from .options import given_in
from .outputs import check_output, write_bundle
from .reading.counts import Counted
from .terminal import note, print_all, rewrite_line

MAX_IN_MEMORY = 2**20  # A longer report waits in a file until the audit is whole.


def write_evidence(
    report: Report, evidence: Evidence, options: argparse.Namespace
) -> None:
    cases, counts = list(evidence.cases()), report.counts_of_a_bundle()
    if len(cases) < evidence.count:
        counts["left_out"] = evidence.count - len(cases)
        note(f"the bundle holds the first {len(cases):,} of {evidence.count:,}")
    write_bundle(cases, Counted(counts, {"profile": report.profile}), options)


def write_report(options: argparse.Namespace, text: IO[str]) -> int:
    """Audit the files into `text`, and give the exit status."""
    given = given_in(options)
    check_output(options)
    report, evidence = Report(given, options.json), Evidence()
    unread: list[str] = []
    try:
        for verdict in audit_files(options.files, given, unread.append, on_every_core):
            text.write(report.add(verdict))
            if options.output:
                evidence.add(verdict)
            if report.count["hands"] % 200 == 0:
                rewrite_line(f"hand {report.count['hands']:,}")
    finally:
        rewrite_line("")
    for place in unread:
        note(f"unread: {place}")
    report.count["unread"] = len(unread)
    text.write(report.ending())
    if options.output and not report.count["audited"]:
        note("no hand could be audited, so no bundle is written or replaced")
    elif options.output:
        write_evidence(report, evidence, options)
    if options.json and report.exit_status():
        note(report.conclusion())
    return report.exit_status()


def run_audit(options: argparse.Namespace) -> int:
    """Print the report, and give the exit status."""
    with tempfile.SpooledTemporaryFile(MAX_IN_MEMORY, "w+", encoding="utf-8") as text:
        status = write_report(options, text)
        text.seek(0)
        print_all(text)
    return status
