"""Checks some drafts with their figures, and tells the editor what to do next."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import shorten

from ..builder.writing.casebook_page import LEFT_OUT
from ..common.errors import CaseError
from ..common.grammar import counted, listed
from ..common.patterns import expanded
from .cells import Cited
from .documents import Document, Reader
from .draft import Finding, Place
from .judge import Judge
from .pages import Proof
from .reach import unreachable_links
from .references import unknown_entries
from .routes import Router
from .tables import Rows, Table, Tables
from .targets import BARE

MAX_PLACES_SHOWN = 20
MAX_NAMES_SHOWN = 3
NOT_CHECKED = "These were not checked. Link each number, or check it yourself:"
WHOLE = Place(0, "")  # Of a finding on a whole file.


class Causes(dict[str, list[str]]):
    """The places of each finding, so that it is said once."""

    def add(self, name: str, findings: Iterable[Finding]) -> None:
        for place, text in sorted(findings, key=lambda one: one.place.order):
            self.setdefault(text, []).append(f"{name}{place.label}")

    def lines(self) -> Iterator[str]:
        for text, places in self.items():
            first, *others = dict.fromkeys(places)
            if len(others) > MAX_PLACES_SHOWN:
                more = len(others) - MAX_PLACES_SHOWN
                others[MAX_PLACES_SHOWN:] = [counted(more, "more place")]
            also = f" [also at {'; '.join(others)}]" if others else ""
            yield f"{first}: {text}{also}"


class Check:
    """What has been found so far."""

    def __init__(self, router: Router) -> None:
        self.router = router
        self.faults = Causes()
        self.unchecked = Causes()
        self.unreachable = Causes()
        self.labels: list[str] = []
        self.citations = 0
        self.prose = 0
        self.given_counts: set[str] = set()
        self.done: dict[Document, int] = {}  # Its links to bundles, and its figures'.
        self.not_compared: dict[Path, str] = {}  # Pages and figures, and why not.
        self.used: dict[Table, Proof] = {}

    def follow(self, cited: Cited, table: Table, judge: Judge) -> None:
        """Look at the bundle, and at any page, to which a citation leads."""
        if table not in self.used:
            self.used[table] = Proof(table, self.not_compared)
            if not table.verified:
                cause = f"the table {table.name} was not verified"
                remedy = "keep it in its bundle's folder, under its own name"
                judge.unchecked.append(Finding(cited.link.place, f"{cause}; {remedy}"))
        if cited.value and table.takes_as_given(cited.value.address):
            self.given_counts.add(cited.value.address)
        if table.verified and cited.address.is_a_page():
            proof = self.used[table]
            proof.compare(proof.page_at(cited))
            if cited.value and proof.lacks(cited.value.address):
                cause = f"{table.name}'s page leaves out {cited.value.address:.200}"
                judge.faults.append(Finding(cited.link.place, f"{cause}; {LEFT_OUT}"))

    def judge(self, document: Document) -> int:
        """Judge a draft or a figure, and count its links to bundles."""
        judge, name = Judge(document.draft, document, self.router), document.name
        judge.run()
        for cited in judge.citations + judge.prose:
            if (table := cited.route.table) and not table.fault:
                self.follow(cited, table, judge)
        entries = unknown_entries(document.draft, self.router.tables)
        judged = sum(not cited.route.doubt for cited in judge.citations)
        if judged < len(judge.citations):  # It may be the lacking bundle's entry.
            judge.unchecked += entries
        else:
            judge.faults += entries
        self.faults.add(name, judge.faults)
        self.unchecked.add(name, judge.unchecked)
        self.unreachable.add(name, unreachable_links(document))
        self.labels += judge.labels
        self.citations += judged
        self.prose += len(judge.prose)
        return judged + len(judge.prose)

    def document(self, document: Document) -> int:
        """The same, once, for a draft with all that it embeds."""
        if document not in self.done:
            self.done[document] = self.judge(document)
            self.done[document] += sum(map(self.document, document.figures))
        return self.done[document]

    def articles(self, articles: list[Document]) -> None:
        for article in articles:
            if not self.document(article):
                cause = "no citation found with a table, so nothing in it was checked"
                remedy = "link a number to its cell, as docs/citing.md shows"
                self.faults.add(article.name, [Finding(WHOLE, f"{cause}; {remedy}")])
        for proof in self.used.values():
            for path, fault in proof.faults.items():
                self.faults.add(str(path), [Finding(WHOLE, f"it {fault}")])

    def counts(self) -> str:
        """How much of the drafts was checked, and how much was not."""
        parts = [counted(self.citations, "citation")]
        files = [document for document in self.done if not document.is_inline]
        names = sorted(file.name for file in files if self.done[file])
        if len(names) > MAX_NAMES_SHOWN:
            parts[0] += f" in {len(names)} files"
        elif names:
            parts[0] += f" in {listed(names)}"
        if self.prose:
            parts.append(f"{counted(self.prose, 'link')} to prose in other words")
        if given := sorted(self.given_counts):
            parts.append(f"taken as given: {shorten(', '.join(given), 300)}")
        if items := sum(map(len, self.unchecked.values())):
            parts.append(f"{counted(items, 'item')} not checked")
        if bare := [table.name for table in self.used if not table.verified]:
            parts.append(f"{listed(bare)} not verified")
        for path in self.not_compared:
            kind = "figure" if path.suffix.lower() == ".svg" else "page"
            parts.append(f"the {kind} {path} was not compared")
        return "; ".join(parts)

    def verdict(self, strict: bool) -> str:
        if self.faults:
            return f"FAILED with {counted(len(self.faults), 'fault')}: {self.counts()}"
        if strict and self.unchecked:
            return f"FAILED under --strict: {self.counts()}"
        return f"VERIFIED {self.counts()}"

    def how_used(self, table: Table) -> str:
        """Nothing proves that a folder is this bundle's, unless it is its address."""
        state = "which verified" if table.verified else "which was not verified"
        claimed = sorted(map(str, self.router.claims[table] - {BARE}))
        guess = f", for the links to {listed(claimed):.200}" if claimed else ""
        return f"Used {table.name}, {state}{guess}."

    def report(self, strict: bool) -> tuple[int, list[str]]:
        """The exit status, and the lines to print."""
        report = []
        for heading, causes in (
            ("Fix these, and check the draft again:", self.faults),
            (NOT_CHECKED, self.unchecked),
            ("Your readers cannot follow these links:", self.unreachable),
        ):
            if causes:
                report += [heading, *causes.lines(), ""]
        if self.labels:
            labels = "; ".join(dict.fromkeys(label[:99] for label in self.labels))
            report.append(f"Taken as dates, rules or labels, and not amounts: {labels}")
        report += map(self.how_used, self.used)
        for path, why in self.not_compared.items():
            report.append(f"{path} was not compared with its inputs: {why}.")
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
        router = Router(Tables(expanded(tables), study, study_folder))
        reader = Reader(router)
        articles = [reader.article(Path(path)) for path in expanded(drafts)]
        router.route()
        found = Check(router)
        found.articles(articles)
    except CaseError as error:
        return 2, [f"FAILED to run: {error}"]
    return found.report(strict)
