"""Checks some drafts with their figures, and tells the editor what to do next."""

import os
from collections.abc import Iterator
from pathlib import Path

from ..common.decoding import read_bytes
from ..common.errors import CaseError
from ..common.patterns import expanded
from ..common.phrases import counted, listed
from . import figures
from .addresses import FILE_URL
from .draft import Draft, Figure, Place
from .formats import read_draft
from .judge import Finding, Judge
from .sources import Sources
from .tables import Rows, Table, Tables

MAX_PLACES_SHOWN = 20
MAX_NAMES_SHOWN = 3
LINKS_TO_FILES = (
    "Some links lead to files on this computer, which your readers cannot open. "
    "Publish the bundle, and copy from its page on the web."
)


class Causes:
    """Findings, gathered so that each cause is said once."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}  # By cause.
        self.places: dict[str, list[str]] = {}

    def __len__(self) -> int:
        return len(self.texts)

    def add(self, name: str, findings: list[Finding]) -> None:
        for place, text, cause in sorted(findings, key=lambda one: one.place.order):
            self.texts.setdefault(cause or text, text)
            self.places.setdefault(cause or text, []).append(f"{name}{place.label}")

    def lines(self) -> Iterator[str]:
        """Each cause at its first place, with its other places after it."""
        for cause, text in self.texts.items():
            first, *others = dict.fromkeys(self.places[cause])
            if len(others) > MAX_PLACES_SHOWN:
                more = len(others) - MAX_PLACES_SHOWN
                others[MAX_PLACES_SHOWN:] = [counted(more, "more place")]
            also = f" [also at {'; '.join(others)}]" if others else ""
            yield f"{first}: {text}{also}"


class Check:
    """What has been found so far."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.faults = Causes()
        self.unchecked = Causes()
        self.labels: list[str] = []
        self.citations = 0
        self.files: list[str] = []  # Those that cite anything.
        self.done: dict[str, int] = {}  # A file's citations with its figures', by path.
        self.used: list[Table] = []
        self.links_to_files = False

    def judge(self, name: str, draft: Draft, sources: Sources) -> int:
        """Judge a draft or a figure, and return its count of citations."""
        judge = Judge(draft, sources)
        judge.run()
        for table, place in sources.first_use.items():
            if table in self.used or table.fault:
                continue
            self.used.append(table)
            if not table.verified:
                cause = f"the table {table.name} was not verified"
                remedy = "keep it in its bundle's folder, under its own name"
                judge.unchecked.append(Finding(place, f"{cause}; {remedy}"))
        self.faults.add(name, judge.faults)
        self.unchecked.add(name, judge.unchecked)
        self.labels += judge.labels
        if any(FILE_URL.match(address.path) for _, address in judge.citations):
            self.links_to_files = True
        self.citations += len(judge.citations)
        return len(judge.citations)

    def figure(self, figure: Figure, name: str, outer: Sources) -> int:
        """The same for a figure in the draft with this name and these sources."""
        try:
            svg = figures.load(figure, outer.folder)
            if svg.path:
                return self.file(svg.path, svg.data, outer.by_file)
            own_name = f"{name}{figure.place.label}, in its SVG"
            sources = Sources(self.tables, outer.folder, outer.by_file)
            return self.draft(own_name, read_draft(".svg", svg.data), sources)
        except CaseError as error:
            finding = Finding(figure.place, f"{figures.label(figure)}: {error}")
            self.unchecked.add(name, [finding])
            return 0

    def draft(self, name: str, draft: Draft, sources: Sources) -> int:
        """The same for a draft with all that it embeds."""
        count = self.judge(name, draft, sources)
        return count + sum(self.figure(one, name, sources) for one in draft.figures)

    def file(self, path: Path, data: bytes, inherited: dict[str, Table]) -> int:
        """The same for a file, which is judged once however often it is named."""
        real = os.path.realpath(path)
        if real not in self.done:
            self.done[real] = 0
            sources = Sources(self.tables, path.parent, inherited)
            self.done[real] = self.draft(
                str(path), read_draft(path.name, data), sources
            )
            if self.done[real]:
                self.files.append(str(path))
        return self.done[real]

    def article(self, path: Path) -> None:
        try:
            count = self.file(path, read_bytes(path), {})
        except CaseError as error:
            raise CaseError(f"{path}: {error}") from None
        except (MemoryError, RecursionError):
            raise CaseError(
                f"{path}: it is too large or too deep to read; split it"
            ) from None
        if not count:
            cause = "no citation found, so nothing in it was checked"
            remedy = "link a number to its cell, as docs/citing.md shows"
            self.faults.add(str(path), [Finding(Place(0, ""), f"{cause}; {remedy}")])

    def counts(self) -> str:
        """How much of the drafts was checked, and how much was not."""
        parts = [counted(self.citations, "citation")]
        names = sorted(self.files)
        if len(names) > MAX_NAMES_SHOWN:
            parts[0] += f" in {len(names)} files"
        elif names:
            parts[0] += f" in {listed(names)}"
        items = sum(map(len, self.unchecked.places.values()))
        if items:
            parts.append(f"{counted(items, 'item')} not checked")
        if bare := [table.name for table in self.used if not table.verified]:
            parts.append(f"{listed(bare)} not verified")
        return "; ".join(parts)

    def verdict(self, strict: bool) -> str:
        if self.faults:
            return f"FAILED with {counted(len(self.faults), 'fault')}: {self.counts()}"
        if strict and self.unchecked:
            return f"FAILED under --strict: {self.counts()}"
        return f"VERIFIED {self.counts()}"

    def report(self, strict: bool) -> tuple[int, list[str]]:
        """The exit status, and the lines to print."""
        report = []
        if self.faults:
            report += [
                "",
                "Mend these, and check the draft again:",
                *self.faults.lines(),
            ]
        if self.unchecked:
            advice = "Link each number to its cell, or check it yourself"
            report += [
                "",
                f"These were not checked. {advice}:",
                *self.unchecked.lines(),
            ]
        report.append("")
        if self.labels:
            labels = "; ".join(dict.fromkeys(label[:99] for label in self.labels))
            report.append(f"Taken as dates, rules or labels, and not amounts: {labels}")
        for table in self.used:
            state = "which verified" if table.verified else "which was not verified"
            report.append(f"Used {table.name}, {state}.")
        if self.links_to_files:
            report.append(LINKS_TO_FILES)
        verdict = self.verdict(strict)
        return int(verdict.startswith("FAILED")), [*report, verdict]


def check(
    drafts: list[str],
    tables: list[str],
    study: dict[str, Rows],
    study_folder: Path,
    strict: bool,
) -> tuple[int, list[str]]:
    """The exit status and the report, given the rows of the study that has verified."""
    try:
        found = Check(Tables(expanded(tables), study, study_folder))
        for path in expanded(drafts):
            found.article(Path(path))
    except CaseError as error:
        return 2, [f"FAILED to run: {error}"]
    return found.report(strict)
