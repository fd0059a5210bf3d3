"""The command `audit`: its progress, its report, and a bundle of its findings."""

import argparse
import tempfile
from typing import IO

from ...read.files.bundle_header import Counted
from ...show.pages.counts import is_audit
from ..cores import on_every_core
from ..outputs import Outputs
from ..terminal import note, print_all, rewrite_line
from .report import AuditReport, Evidence
from .verdicts import audit_files

MAX_IN_MEMORY = 2**20  # A longer report waits in a file until the audit is whole.


def check_folder(outputs: Outputs) -> None:
    """Refuse now what no audit could replace, as the run may be long."""
    outputs.check_files()
    earlier = outputs.earlier
    if not is_audit(earlier.counts):
        earlier.check_counts_stay()
        earlier.check_cases_stay(c["id"] for c in earlier.cases if "from_history" in c)


def write_evidence(report: AuditReport, evidence: Evidence, outputs: Outputs) -> None:
    cases, counts = list(evidence.cases()), report.counts_of_a_bundle()
    if len(cases) < evidence.count:
        counts["left_out"] = evidence.count - len(cases)
        note(f"the bundle holds the first {len(cases):,} of {evidence.count:,}")
    outputs.write_counted(cases, Counted(counts, {"profile": report.profile}))


def write_report(options: argparse.Namespace, outputs: Outputs, text: IO[str]) -> int:
    """Audit the files into `text`, and give the exit status."""
    given = outputs.given
    check_folder(outputs)
    report, evidence = AuditReport(given, options.json), Evidence()
    unread: list[str] = []
    try:
        for verdict in audit_files(options.files, given, unread.append, on_every_core):
            if line := report.add(verdict):
                text.write(line)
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
        write_evidence(report, evidence, outputs)
    if options.json and report.exit_status():
        note(report.conclusion())
    return report.exit_status()


def run_audit(options: argparse.Namespace, outputs: Outputs) -> int:
    """Print the report, and give the exit status."""
    with tempfile.SpooledTemporaryFile(MAX_IN_MEMORY, "w+", encoding="utf-8") as text:
        status = write_report(options, outputs, text)
        text.seek(0)
        print_all(text)
    return status
