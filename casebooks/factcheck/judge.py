"""The one judge of every draft: its citations, its other links, its other numbers."""

import io
import re
from itertools import islice

from ..common.escaping import unguarded
from . import cells
from .addresses import MENTIONS_ADDRESS, Address, looks_cited
from .cells import Cited, Offers, Value
from .currency import in_other_currency
from .documents import Document
from .draft import BREAK, Draft, Finding, Link
from .numbers import NO_CLAIM, NUMBER, is_bare_number, plain_value
from .references import title_pattern
from .routes import Router
from .values import Reading, cell_text, is_numeric, shows_text

MAX_OFFERS = 3
CONTEXT = 30  # Characters on each side of an unlinked number.
NOTE_ANCHOR = re.compile(r"(?i)fn|ftn|note|cite|cmnt")
REFERENCE = re.compile(r"[(\[]?[1-9]\d?[)\]]?")  # The text of a link to a source.
FILLER = "x"


class Judge:
    """Judges one draft. `run` fills `faults` and `unchecked`."""

    def __init__(self, draft: Draft, document: Document, router: Router) -> None:
        self.draft = draft
        self.text = draft.text
        self.document = document
        self.router = router
        self.citations: list[Cited] = []
        self.prose: list[Cited] = []  # Links to a note or the like, in other words.
        self.other_links: list[tuple[Link, Address]] = []
        self.judged = bytearray(len(self.text))  # 1 for each character that is done.
        self.faults = list(draft.breakages)
        self.wrong_citations: list[Finding] = []
        self.unchecked = list(draft.unread)
        self.labels: list[str] = []  # What was taken for a date, a rule or a label.
        for link in draft.links:
            self.sort(self.trimmed(link))
        titles = title_pattern(router.tables.opened.values())
        untitled = re.sub(titles, self.without_no_claim, self.text)
        self.claims = self.without_marks(NO_CLAIM.sub(self.without_no_claim, untitled))

    def sort(self, link: Link) -> None:
        """Take a link for a citation, a link to prose, or an ordinary link."""
        address, route = self.document.leads[link.target]
        value = cells.find_value(route.table, address)
        cited = Cited(link, address, route, value)
        is_prose = cells.is_prose(route.table, address)
        if is_prose and not (value and self.shows(link, value)):
            self.prose.append(cited)
        elif address.names_a_cell() or route.table or route.doubt:
            self.citations.append(cited)
            self.mark(link.start, link.end)
        elif link.end - link.start < 99:
            self.other_links.append((link, address))

    def trimmed(self, link: Link) -> Link:
        """A link without the spaces at its ends."""
        shown = self.text[link.start : link.end]
        start = link.end - len(shown.lstrip())
        return link._replace(start=start, end=start + len(shown.strip()))

    def shows(self, link: Link, value: Value) -> bool:
        shown = " ".join(self.text[link.start : link.end].split())
        return shows_text(shown, cell_text(value.text), value.name)

    def mark(self, start: int, end: int) -> None:
        self.judged[start:end] = b"\1" * (end - start)

    def without_no_claim(self, match: re.Match[str]) -> str:
        """Filler for a date, a rule number or the like, unless the draft cites it."""
        if self.judged.find(1, *match.span()) >= 0:
            return match[0]
        label = match[0]
        if len(label) <= 2:  # The end of a word, such as PLO8.
            label = self.text[max(match.start() - 20, 0) : match.end()].split()[-1]
        if any(map(str.isdigit, label)):
            self.labels.append(label)
        return FILLER * len(match[0])

    def is_mark(self, link: Link, address: Address) -> bool:
        """Whether a link is a source's number, in brackets or after punctuation."""
        if self.router.tables.knows(address.file):
            return False
        shown = self.text[link.start : link.end]
        around = self.text[max(link.start - 1, 0) : link.end + 1]
        is_set_off = around[:1] in ".,;" or f"[{shown.strip('[]')}]" in around
        return is_set_off and bool(REFERENCE.fullmatch(shown))

    def without_marks(self, claims: str) -> str:
        """Filler for the marks of footnotes, so that none joins a number before it."""
        filled = io.StringIO(claims, newline="")
        for link, address in self.other_links:
            if self.is_mark(link, address):
                filled.seek(link.start)
                filled.write(FILLER * (link.end - link.start))
                self.labels.append(f"[{self.text[link.start : link.end].strip('[]')}]")
        return filled.getvalue()

    def wrong_value(self, link: Link, value: Value) -> str:
        """What is wrong with the value that a citation shows; or ""."""
        shown, right = (
            self.text[link.start : link.end],
            unguarded(cell_text(value.text)),
        )
        if is_numeric(right, value.name) and not (
            ":" in shown and self.shows(link, value)
        ):
            reading = Reading(self.claims, self.judged, link.start, link.end)
            span = reading.start, reading.end
            if shown := in_other_currency(self.text, *span, value.currency):
                right = value.currency + right
            elif reading.is_number(right):
                return ""
            shown = shown or self.text[reading.start : reading.end]
            self.mark(*span)
        elif self.shows(link, value):
            return ""
        return f"says '{shown:.200}', should say '{right:.200}'"

    def citation(self, cited: Cited) -> None:
        link, address, route, value = cited
        if value:
            if problem := self.wrong_value(link, value):
                where = f"{address.file or address.path:.200}#{value.address}"
                self.wrong_citations.append(Finding(link.place, f"{problem} ({where})"))
        elif route.doubt:
            cause = f"links to {address.path:.200} have no bundle of their own"
            self.unchecked.append(Finding(link.place, f"{cause}: {route.doubt}"))
        elif cells.predates_names(route.table, address):
            name = f"the name '{self.text[link.start : link.end]:.99}'"
            cause = "the table has names only for winners"
            self.unchecked.append(Finding(link.place, f"{name}: {cause}"))
        else:
            problem = cells.why_missing(route.table, address)
            self.wrong_citations.append(Finding(link.place, problem))

    def other_link(self, link: Link, address: Address) -> None:
        """A link to a table, row or anchor is ordinary, but not on a bare number."""
        if self.router.tables.knows(address.file):
            shown = self.text[link.start : link.end]
        elif (address.row or address.column) and not NOTE_ANCHOR.search(address.row):
            shown = self.claims[link.start : link.end]
            if REFERENCE.fullmatch(shown):  # It is listed as any unlinked number is.
                return
        else:
            return
        if is_bare_number(shown) and self.judged.find(1, link.start, link.end) < 0:
            self.mark(link.start, link.end)
            cause = f"says '{shown}', but its link names no value"
            remedy = "end the link with #ROW_ID/COLUMN, or link words, not the number"
            self.faults.append(Finding(link.place, f"{cause}; {remedy}"))

    def addresses_in_text(self) -> None:
        """A cell's address that shows as text is a citation that has come apart."""
        for match in MENTIONS_ADDRESS.finditer(self.text):
            if looks_cited(match[0]) and self.judged.find(0, *match.span()) >= 0:
                self.mark(*match.span())
                cause = f"'{match[0]:.200}' looks like a citation, but shows as text"
                remedy = "make it the address of a link on the value"
                place = self.draft.place_of(match.start())
                self.faults.append(Finding(place, f"{cause}; {remedy}"))

    def context(self, start: int, end: int) -> str:
        """A number with a few whole words round it."""
        before = self.text[max(start - CONTEXT, 0) : start]
        after = self.text[end : end + CONTEXT]
        own_words = before.rpartition(BREAK)[2], after.partition(BREAK)[0]
        if any(own_words):  # A number alone in its cell is shown with its neighbours.
            before, after = own_words
        if len(before) == CONTEXT:
            before = "…" + before.split(" ", 1)[-1]
        if len(after) == CONTEXT:
            after = after.rsplit(" ", 1)[0] + "…"
        words = f"{before}{self.text[start:end]:.60}{after}"
        return words.strip().replace(BREAK, " | ")

    def unlinked_number(self, start: int, end: int, offered: Offers) -> None:
        number = self.text[start:end]
        text = f'{number:.60} is not linked, in "{self.context(start, end)}"'
        if equal := offered.get(plain_value(number) or "no value"):
            text += f"; it equals {' or '.join(islice(equal.values(), MAX_OFFERS))}"
        self.unchecked.append(Finding(self.draft.place_of(start), text))

    def unlinked_numbers(self) -> None:
        offered = cells.offers(self.citations)
        for stretch in re.finditer(b"\0+", self.judged):
            for number in NUMBER.finditer(self.claims, *stretch.span()):
                self.unlinked_number(*number.span(), offered)

    def examples(self) -> None:
        """List what is wrong in code and comments, and any number seen in code."""
        for draft, _ in self.draft.examples:
            self.document.tell(self.router, draft)
        self.router.route()  # Only now, so that no example takes a bundle.
        for draft, seen in self.draft.examples:
            judge = Judge(draft, self.document, self.router)
            judge.links()
            if seen:
                judge.unlinked_numbers()
                self.labels += judge.labels
            self.unchecked += judge.unchecked
            for place, text in judge.wrong_citations:
                self.unchecked.append(Finding(place, f"in an example: {text}"))

    def links(self) -> None:
        for cited in self.citations:
            self.citation(cited)
        for link, address in self.other_links:
            self.other_link(link, address)
        self.addresses_in_text()

    def run(self) -> None:
        self.links()
        self.faults += self.wrong_citations
        self.unlinked_numbers()
        self.examples()
