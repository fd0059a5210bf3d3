"""A bundle's page: a front, and a section for each case, shown one at a time."""

from itertools import groupby

from ...common import Record
from ...common.citations import COUNTS, Citation, as_shown, leaves
from ...common.errors import Notify
from ...common.escaping import markup
from ...common.grammar import counted
from ...common.limits import TO_CITE_ANOTHER
from ...common.rule_books import rule_in_words
from ..corrections import notices
from ..explain_case import book_name
from ..pens import Cited
from ..view import View
from . import contents, counts, front, lists
from .contents import Edition, Situation
from .front import Block
from .page import Page, figure, headed, link, other_pages, paragraph, table

MAX_CASES_SHOWN = 200
OPEN_CASE = '<section class="case">'
CLOSED_CASE = '<section class="case listed" hidden="until-found">'


def row_label(cells: dict[str, str], case: Record) -> str:
    if not cells.get("seat") or cells["pot"] == "none":
        return "The row of the CSV"
    main = "the main pot" if len(case["expected"]["pots"]) > 1 else "the pot"
    pot = cells["pot"].replace("main", main).replace("side", "side pot ")
    if "actions" in case and not cells.get("position"):  # A told hand has no seats.
        return f"A row for {pot}"
    seat = cells.get("position") or f"seat {cells['seat']}"
    return f"The row for {seat} and {pot}"


class CasebookPage(Page):
    def __init__(self, view: View, cases: list[Record], edition: Edition):
        super().__init__(edition.page, self.meaning_of)
        self.view = view
        self.edition = edition
        self.rows = contents.rows_by_case(view, cases)
        self.case_of_cell = {
            Citation(row["row_id"], (column,)): case
            for case in cases
            for row in self.rows[case["id"]]
            for column in row
        }
        self.cases = {case["id"]: case for case in cases}
        self.counts = {
            Citation(COUNTS, path): count
            for path, count in leaves(edition.counted.counts)
        }

    def meaning_of(self, citation: Citation) -> str:
        if citation in self.counts:
            return counts.meaning(self.edition.counted.counts, citation.path)
        case = self.case_of_cell.get(citation) or self.cases[citation.start]
        return self.view.meaning(case, citation)

    def quote(self, citation: Citation, written: str) -> str:
        self.cited[str(citation)] = citation
        page = self.address or f"{self.view.name}-casebook.html"
        return f'<span data-cite="{page}#{citation}">{written}</span>'

    def picture(self, cases: list[Record]) -> str:
        can_draw = self.view.can_draw(cases[:1])
        return figure(self.view.draw(cases)) if can_draw else ""

    def comparison(self, tellings: list[Situation]) -> str:
        """What each rule book answers. Its values have their homes in their cases."""
        rows = []
        for cases in tellings:
            books = ", ".join(front.to_case(case, book_name(case)) for case in cases)
            rows.append([books, self.view.summary(cases[0], self)])
        return table(contents.COMPARISON, rows)

    def folds(self, case: Record) -> str:
        """A case's rows, and then its answer and inputs."""
        cited, expected = Cited(case, self), case["expected"]
        context = f"{cited.heading()}, under {book_name(case)}."
        if expected["status"] == "settled":
            context = f"{cited.heading()}, by {rule_in_words(*expected['rules'])}."
        folds = [
            lists.row_list(self, cells, row_label(cells, case), context)
            for cells in self.rows[case["id"]]
        ]
        name = f"{Citation(case['id'], ())}:values"
        values = lists.nested(self, cited)
        last = lists.fold(self, name, "The answer and the inputs", context, values)
        return "\n".join([f"<h4>Under {book_name(case)}</h4>", *folds, last])

    def section(self, cases: Situation, others: list[Situation], opening: str) -> str:
        """One case, told once for all the rule books that agree on it."""
        story = self.view.tell(cases, self)
        names = [str(Citation(case["id"], ())) for case in cases]
        is_ours = self.edition.is_ours
        mistakes = self.view.mistakes(cases[0], self) if is_ours else []
        comparison = self.comparison(others)
        parts = [
            "".join(f"<span{self.anchor(name)} tabindex=-1></span>" for name in names),
            self.block(f"<h2>{Cited(cases[0], self).heading()}</h2>"),
            self.blocks(notices(self.edition.corrections, cases, self), "correction"),
            self.blocks([story.finding], "finding"),
            self.blocks(story.notes, "note"),
            self.article(
                self.picture(cases),
                self.blocks(story.steps),
                self.blocks(story.grounds),
                headed("Other rule books", comparison) if others else "",
                self.wrong_methods(mistakes),
            ),
            '<div class="values">',
            "<h3>Every value</h3>",
            *map(self.folds, cases),
        ]
        content = "\n".join(filter(None, parts))
        return f"{opening}\n{content}\n</div>\n</section>"

    def sections(self, situation: Situation, opening: str) -> list[str]:
        tellings = contents.tellings(self.view, situation)
        return [
            self.section(cases, [one for one in tellings if one is not cases], opening)
            for cases in tellings
        ]

    def navigation(self, has_front: bool) -> str:
        stem = f"{self.view.name}-casebook"
        links = [link("#cases", "All cases")] if has_front else []
        links.append(link(f"{stem}.csv", "CSV"))
        links += [link(f"{stem}.json", "JSON"), link(f"{stem}-README.md", "README")]
        links.append(link("#reference", "How to cite"))
        if self.edition.is_ours and "flags" in self.view.header:
            links.append(link("#wrong-methods", "Wrong methods"))
        if self.edition.is_ours or any("tested" in one for one in self.cases.values()):
            links += other_pages("../../", self.edition.title)
        return f"<nav>{' '.join(links)}</nav>"

    def side_by_side(self, situation: Situation) -> str:
        """The front of a bundle of one situation, if its rule books disagree."""
        tellings = contents.tellings(self.view, situation)
        if len(tellings) == 1:
            return ""
        title = f"{Cited(situation[0], self).heading()}, side by side"
        can_draw = self.view.can_draw(situation)
        picture = self.picture(situation) if can_draw else ""
        return headed(title, self.comparison(tellings), tag="h2") + picture

    def finding(self, cases: list[Record]) -> list[Block]:
        """What the counts show, and then any count that those words leave out."""
        found = front.from_counts(self.view, self.edition.counted, cases, self)
        blocks = front.opening(self, found)
        others = [one for one in self.counts if str(one) not in self.ids]
        entries = [
            (str(one), self.entry(one, as_shown(self.counts[one]))) for one in others
        ]
        if entries:
            listing = lists.labelled(entries)
            fold = lists.fold(self, "counts:others", "Other counts", "", listing)
            blocks.append(Block(fold))
        return blocks

    def index(self, situations: list[Situation]) -> list[Block]:
        """The front of a bundle of several."""
        view, is_ours = self.view, self.edition.is_ours
        listing = front.case_list(view, situations, self, is_ours)
        if not is_ours:
            return listing
        return [
            *front.opening(self, front.rules_compared(view, situations)),
            Block(paragraph(view.about)),
            *listing,
            Block(front.wrong_methods(view, situations)),
        ]

    def whole_front(
        self, situations: list[Situation], cases: list[Record]
    ) -> list[Block]:
        blocks = self.finding(cases) if self.counts else []
        if len(situations) == 1:
            return [*blocks, Block(self.side_by_side(situations[0]))]
        listed = {block.leads_to for block in blocks}
        others = [one for one in situations if one[0]["id"] not in listed]
        return blocks + self.index(others) if others else blocks


def interleaved(blocks: list[Block], sections: dict[str, str]) -> list[str]:
    """Each case just after its line on the front, so that Tab goes on from there."""
    parts = []
    for case_id, run in groupby(blocks, key=lambda block: block.leads_to):
        html = "\n".join(block.html for block in run)
        parts += [f'<div class="front">\n{html}\n</div>', sections.pop(case_id, "")]
    return [*parts, *sections.values()]


def write_page(
    view: View, cases: list[Record], edition: Edition, notify: Notify
) -> str:
    """The text of a bundle's page."""
    whole = contents.side_by_side(cases)
    situations = contents.first_situations(view, whole, MAX_CASES_SHOWN)
    shown = [case for situation in situations for case in situation]
    page = CasebookPage(view, shown, edition)
    tag = OPEN_CASE if len(situations) == 1 else CLOSED_CASE
    sections = {one[0]["id"]: "\n".join(page.sections(one, tag)) for one in situations}
    blocks = page.whole_front(situations, cases)
    has_front = any(block.html for block in blocks)
    if len(shown) < len(cases):
        size = counted(len(whole), view.noun)
        notify(f"the page holds {len(situations):,} of {size}; {TO_CITE_ANOTHER}")
        holds = contents.how_many(view, situations, whole, page)
        blocks.insert(0, Block(paragraph(holds)))
    main = [
        f"<h1{page.anchor('cases')}>{markup(edition.title)}</h1>",
        page.navigation(has_front),
        *interleaved(blocks, sections),
        page.footer(
            contents.LIMITS,
            markup(edition.reference),
            contents.profiles(cases, edition),
        ),
    ]
    return page.html(edition.title, main)
