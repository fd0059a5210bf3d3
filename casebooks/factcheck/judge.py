"""The one judge of every draft: its citations, its other links, its other numbers."""

import io
import re

from . import cells
from .addresses import PAGE, Address, cells_in
from .cells import Cited
from .documents import Document
from .draft import BREAK, Finding, Link
from .numbers import NO_CLAIM, NUMBER, is_bare_number, plain_value
from .owners import given_to_others
from .tables import is_our_file
from .values import numbers_at, shows_text, wrong_value

MAX_OFFERS = 3
CONTEXT = 30  # Characters on each side of an unlinked number.
NOTE_ANCHOR = re.compile(r"(?i)fn|ftn|note|cite|cmnt")
REFERENCE = re.compile(r"[(\[]?[1-9]\d?[)\]]?")  # The text of a link to a source.
FILLER = "x"


class Judge:
    """Judges one draft. `run` adds to its faults, and to what is unchecked."""

    def __init__(self, document: Document, titles: str) -> None:
        self.document = document
        self.draft = draft = document.draft
        self.text = draft.text
        self.citations: list[Cited] = []
        self.prose: list[Cited] = []  # Links to a note or the like, in other words.
        self.other_links: list[tuple[Link, Address]] = []
        self.judged = bytearray(len(self.text))  # 1 for each character that is done.
        self.labels: list[str] = []  # What was taken for a date, a rule or a label.
        for link in draft.links:
            self.sort(link)
        untitled = re.sub(titles, self.without_no_claim, self.text)
        self.claims = self.without_marks(NO_CLAIM.sub(self.without_no_claim, untitled))

    def sort(self, link: Link) -> None:
        """Take a link for a citation, a link to prose, or an ordinary link."""
        shown = self.shown(link)
        start = link.end - len(shown.lstrip())
        link = link._replace(start=start, end=start + len(shown.strip()))
        address, route = self.document.leads[link.target]
        value = cells.find_value(route.table, address) if route.table else None
        cited = Cited(link, address, route, value)
        is_prose = route.table and cells.is_prose(route.table, address)
        if is_prose and not (value and shows_text(shown, value)):
            self.prose.append(cited)
        elif address.names_a_cell() or route.table or route.fault:
            self.citations.append(cited)
            self.mark(link.start, link.end)
        elif link.end - link.start < 99:
            self.other_links.append((link, address))

    def shown(self, link: Link) -> str:
        return self.text[link.start : link.end]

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

    def without_marks(self, claims: str) -> str:
        """Filler for a source's number, so that it joins no number before it."""
        filled = io.StringIO(claims, newline="")
        for link, address in self.other_links:
            shown, mark = self.shown(link), f"[{self.shown(link).strip('[]')}]"
            around = self.text[max(link.start - 1, 0) : link.end + 1]
            is_set_off = around[:1] in ".,;" or mark in around
            is_mark = is_set_off and REFERENCE.fullmatch(shown)
            if is_mark and not is_our_file(address.file):
                filled.seek(link.start)
                filled.write(FILLER * len(shown))
                self.labels.append(mark)
        return filled.getvalue()

    def citation(self, cited: Cited) -> None:
        link, address, route, value = cited
        if not value:
            self.draft.broken(cells.why_missing(route, address), link.place)
            return
        numbers = numbers_at(link, self.claims, self.judged) if value.is_number else []
        for number in numbers:
            self.mark(*number.span())
        if problem := wrong_value(self.text, link, numbers, value):
            self.draft.faults.append(cited.finding(problem))

    def other_link(self, link: Link, address: Address) -> None:
        """A link to a table, row or anchor is ordinary, but not on a bare number."""
        if is_our_file(address.file) or PAGE.search(address.path):
            shown = self.shown(link)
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
            self.draft.broken(f"{cause}; {remedy}", link.place)

    def addresses_in_text(self) -> None:
        """A cell's address that shows as text is a citation that has come apart."""
        for match in cells_in(self.text):
            if self.judged.find(0, *match.span()) >= 0:
                self.mark(*match.span())
                cause = f"'{match[0]:.200}' looks like a citation, but shows as text"
                remedy = "link the value to it; in Markdown, not in a block of HTML"
                place = self.draft.place_of(match.start())
                self.draft.broken(f"{cause}; {remedy}", place)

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

    def unlinked_numbers(self) -> None:
        offered = cells.offers(self.citations)
        for stretch in re.finditer(b"\0+", self.judged):
            for number in NUMBER.finditer(self.claims, *stretch.span()):
                context = self.context(*number.span())
                text = f'{number[0]:.60} is not linked, in "{context}"'
                if equal := offered.get(plain_value(number[0]) or "no value"):
                    text += f"; it equals {' or '.join(equal[:MAX_OFFERS])}"
                place = self.draft.place_of(number.start())
                self.draft.unchecked.append(Finding(place, text))

    def run(self) -> None:
        for cited in self.citations:
            self.citation(cited)
        self.draft.faults += given_to_others(self.draft, self.citations, self.judged)
        for link, address in self.other_links:
            self.other_link(link, address)
        self.addresses_in_text()
        self.unlinked_numbers()
