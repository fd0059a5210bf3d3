"""The command `audit`: its progress, its report, and a bundle of its findings."""

import argparse
import tempfile
from pathlib import Path
from typing import IO

from .answering import answer_all, given_beside
from .histories.audit import audit_files
from .histories.cores import on_every_core
from .histories.report import Evidence, Report
from .options import chosen_naming
from .pots import ODD_CHIP
from .reading.case_file import Given
from .reading.naming import Naming
from .terminal import note, print_all, rewrite_line, write_and_tell
from .writing import folder

MAX_IN_MEMORY = 2**20  # A longer report waits in a file until the audit is whole.


def write_evidence(evidence: Evidence, output: Path, naming: Naming) -> None:
    if not evidence.count:
        note("no hand differs or has an odd chip, so no bundle is written")
        return
    answers = answer_all(ODD_CHIP, evidence.cases(), Given(), note)
    answers = answers._replace(naming=naming)
    write_and_tell(folder.for_user(ODD_CHIP, answers, output, {}, note))
    if len(answers.cases) < evidence.count:
        note(f"the bundle holds the first {len(answers.cases):,} of {evidence.count:,}")


def write_report(options: argparse.Namespace, text: IO[str]) -> int:
    """Audit the files into `text`, and give the exit status."""
    given = given_beside(ODD_CHIP, options.profile, options.unit)
    given = given._replace(hide_names=options.hide_names)
    naming = chosen_naming(options, Naming())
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
    if options.output:
        write_evidence(evidence, options.output, naming)
    return report.exit_status()


def run_audit(options: argparse.Namespace) -> int:
    """Print the report, and give the exit status."""
    with tempfile.SpooledTemporaryFile(MAX_IN_MEMORY, "w+", encoding="utf-8") as text:
        status = write_report(options, text)
        text.seek(0)
        print_all(text)
    return status
