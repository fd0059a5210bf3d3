"""Checks some drafts with their figures, and tells the editor what to do next."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import shorten

from ..common.errors import CaseError
from ..common.grammar import counted, listed
from ..common.input_files import expanded
from .cells import Cited
from .documents import Document, Reader
from .draft import Finding
from .judge import Judge
from .pages import Proof
from .reach import unreachable_links
from .references import check_entries, title_pattern
from .routes import Router, stale_copies
from .tables import Rows, Table, Tables
from .targets import real_path

MAX_PLACES_SHOWN = 20
MAX_NAMES_SHOWN = 3
NOT_CHECKED = "These were not checked. Link each number, or check it yourself:"
NOTHING_CITED = "no citation found; link a number to its value, as docs/citing.md shows"
NOT_COMPARED = "this page of ours could not be compared with its inputs; build it again"


class Causes(dict[str, dict[str, None]]):
    """The places of each finding, in order, so that it is said once."""

    def add(self, name: str, findings: Iterable[Finding]) -> None:
        for place, text in sorted(findings, key=lambda one: one.place.order):
            self.setdefault(text, {})[f"{name}{place.label}"] = None

    def add_whole(self, file: object, text: str) -> None:
        self.setdefault(text, {})[str(file)] = None

    def lines(self) -> Iterator[str]:
        for text, (first, *others) in self.items():
            if (more := len(others) - MAX_PLACES_SHOWN) > 0:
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
        self.used: dict[Table, Proof] = {}

    def follow(self, cited: Cited, table: Table, document: Document) -> None:
        """Look at the bundle, and at any page, to which a citation leads."""
        if table not in self.used:
            self.used[table] = Proof(table)
        if cited.value and table.takes_as_given(cited.value.address):
            self.given_counts.add(cited.value.address)
        if cited.address.is_a_page() and (dead := self.used[table].follow(cited)):
            document.draft.broken(dead, cited.link.place)

    def judge(self, document: Document) -> int:
        """Judge a draft and its figures, once, and count their links to bundles."""
        if document in self.done:
            return self.done[document]
        judge = Judge(document, title_pattern(self.router.tables.opened.values()))
        judge.run()
        for cited in judge.citations + judge.prose:
            if (table := cited.route.table) and not table.fault:
                self.follow(cited, table, document)
        check_entries(document.draft, self.router.tables)
        self.faults.add(document.name, document.draft.faults)
        self.unchecked.add(document.name, document.draft.unchecked)
        self.unreachable.add(document.name, unreachable_links(document))
        self.labels += judge.labels
        self.citations += len(judge.citations)
        self.prose += len(judge.prose)
        self.done[document] = len(judge.citations) + len(judge.prose)
        self.done[document] += sum(map(self.judge, document.figures))
        return self.done[document]

    def articles(self, articles: list[Document]) -> None:
        for article in articles:
            if not self.judge(article):
                self.faults.add_whole(article.name, NOTHING_CITED)
        for stale, given in stale_copies(list(self.used), self.router.tables.given):
            cause = f"links lead here, but its case differs in --table's {given.name}"
            remedy = "copy that bundle over this one, or leave it out of --table"
            self.faults.add_whole(stale.name, f"{cause}; {remedy}")
        compared = {}  # Whether each page that was cited could be, by its real path.
        for proof in self.used.values():
            for path in proof.seen:
                compared[real_path(path)] = path not in proof.not_compared
            for path, fault in proof.faults.items():
                self.faults.add_whole(path, fault)
            for path, cause in proof.not_compared.items():
                self.unchecked.add_whole(path, cause)
        for article in filter(lambda one: not one.svg, articles):
            if not compared.get(real_path(article.name), not article.own_page):
                self.faults.add_whole(article.name, NOT_COMPARED)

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
        if any(proof.not_compared for proof in self.used.values()):
            parts.append("a page or figure was not compared")
        return "; ".join(parts)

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
        for table in self.used:
            folders = sorted(map(str, self.router.folders[table, False]))
            guess = f", for the links to {listed(folders):.200}" if folders else ""
            report.append(f"Used {table.name}, which verified{guess}.")
        verdict = "VERIFIED"
        if self.faults:
            verdict = f"FAILED with {counted(len(self.faults), 'fault')}:"
        elif strict and self.unchecked:
            verdict = "FAILED under --strict:"
        return int(verdict != "VERIFIED"), [*report, f"{verdict} {self.counts()}"]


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
