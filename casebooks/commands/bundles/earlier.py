"""The bundle that a folder holds already, and what replacing it would lose."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ...common import HOME, VERSION, Record
from ...common.errors import CaseError, quoted
from ...common.grammar import counted, listed, plural
from ...common.input_files import decode, read_bytes
from ...common.manifest import short_hash
from ...read.files.bundle_header import Naming, read_counted, read_naming
from ...read.files.corrections import read_corrections
from ...read.files.json_file import cases_in_json, header_in, parse
from ...read.migrate import CITED_BY_CSV, migrated, was_ours
from ...show.pages.counts import is_audit, is_run
from ..casebook import Casebook
from . import bundle

MAX_NAMED = 5
ELSEWHERE = "give another --output, or delete that folder first"


class Earlier(NamedTuple):
    folder: Path = Path()
    cases: list[Record] = []
    naming: Naming = Naming()
    counts: Record = {}
    corrections: list[Record] = []
    cited_hash: str = ""  # As its entry for a reference list has it.
    is_older: bool = False  # Another release wrote it.

    def loss(self, what: str) -> CaseError:
        cause = f"the bundle there would lose {what}, and with it every link to that"
        return CaseError(f"{self.folder}: {cause}; {ELSEWHERE}")

    def check_counts_stay(self) -> None:
        if self.counts:
            raise self.loss(
                "an audit's counts" if is_audit(self.counts) else "its counts"
            )

    def check_cases_stay(self, ids: Iterable[str]) -> None:
        kept = set(ids)
        if lost := [
            quoted(case["id"]) for case in self.cases if str(case["id"]) not in kept
        ]:
            noun = plural("case", len(lost))
            if len(lost) > MAX_NAMED:
                lost[MAX_NAMED:] = [counted(len(lost) - MAX_NAMED, "other")]
            raise self.loss(f"the {noun} {listed(lost)}")

    def check_nothing_is_lost(self, cases: list[Record], counts: Record) -> None:
        """An audit may replace an audit, and an engine's run another."""
        if any(is_one(self.counts) and is_one(counts) for is_one in (is_audit, is_run)):
            return
        if counts != self.counts:
            self.check_counts_stay()
        self.check_cases_stay(case["id"] for case in cases)


def is_ours(header: Record, readme: Path) -> bool:
    """Whether a bundle is one that oddchip publishes."""
    if header.get("published") or readme.resolve().parent.parent == HOME:
        return True
    return readme.is_file() and was_ours(header, readme.read_bytes())


def read_earlier(casebook: Casebook, folder: Path) -> Earlier:
    names = bundle.file_names(casebook)
    if not (folder / names.json).is_file():
        return Earlier(folder)
    try:
        header = header_in(parse(decode(read_bytes(folder / names.json), remedy="")))
        raws = cases_in_json(header, casebook.layout)
        naming, counts = read_naming(header, ""), read_counted(header).counts
        corrections, version = read_corrections(header), header.get("oddchip_version")
        cited = folder / (names.csv if version in CITED_BY_CSV else names.json)
        cited_hash = short_hash(read_bytes(cited) if cited.is_file() else b"")
    except CaseError:  # We did not write it, so it will not be replaced.
        return Earlier(folder)
    if header and is_ours(header, folder / names.readme):
        cause = "it is oddchip's own bundle, so it stays"
        raise CaseError(f"{folder}: {cause}; give another --output")
    cases = [migrated(raw, header) for raw in raws]
    with_ids = [case for case in cases if isinstance(case, dict) and "id" in case]
    return Earlier(
        folder, with_ids, naming, counts, corrections, cited_hash, version != VERSION
    )
