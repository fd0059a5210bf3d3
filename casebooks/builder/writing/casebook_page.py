"""A bundle's page: the cases in words and pictures, the table, and all other values."""

from ...common import Record
from ...common.citations import Path, citable
from ...common.escaping import markup
from ...common.profiles import EVIDENCE, NOTICE, READ_ON, RULE_BOOKS
from . import contents
from .casebook import Casebook
from .contents import book_of
from .page import HOW_TO_CITE, Page, article, for_a_reference_list, paragraphs
from .pens import Cited

MAX_CASES_SHOWN = 200
SECTIONS = {
    "cases": "The cases",
    "table": "The full table",
    "values": "Every value",
    "reference": "Limits and reference",
    "sources": "Sources",
}
ABOUT_VALUES = (
    "Each answer is here as the bundle's JSON has it, followed by its inputs. "
    "Lists are counted from zero, as in an address."
)


def heading(section: str) -> str:
    return f'<h2 id="{section}">{SECTIONS[section]}</h2>'


def sources(profiles: list[str]) -> str:
    """The rule books, and how sure we are of each."""
    lines = []
    for profile in profiles:
        book = RULE_BOOKS[profile]
        link = f'<a href="{book.url}">{markup(book.document)}</a>'
        lines.append(f"{link}. {book.caveat} {EVIDENCE[book.evidence]}")
    return paragraphs([*lines, f"The sources were read on {READ_ON}. {NOTICE}"])


class CasebookPage(Page):
    def __init__(self, casebook: Casebook, cases: list[Record]) -> None:
        super().__init__(f"{casebook.name}-casebook.html", casebook.meanings)
        self.casebook = casebook
        self.numbers = {case["id"]: number for number, case in enumerate(cases)}

    def turn_to(self, case: Record) -> Cited:
        """Say whose values are written next."""
        self.case = self.numbers[case["id"]]
        return Cited(case, self)

    def title(self, case: Record) -> str:
        return f"{self.turn_to(case).heading()}, under {book_of(case, self)}"

    def figure(self, cases: list[Record]) -> str:
        return self.casebook.draw(cases) if self.casebook.can_draw(cases) else ""

    def comparison(self, group: list[Record]) -> str:
        """A row for each rule book's answer to one situation."""
        rows = []
        for case in group:
            self.turn_to(case)
            book, answer = book_of(case, self), self.casebook.summary(case, self)
            rows.append(f'<tr><th scope="row">{book}</th><td>{answer}</td></tr>')
        head = '<tr><th scope="col">Rule book</th><th scope="col">Answer</th></tr>'
        return f'<table class="books"><thead>{head}</thead>{"".join(rows)}</table>'

    def articles(self, group: list[Record]) -> list[str]:
        """One situation: any comparison, and then its case under each rule book."""
        joint_figure = self.figure(group) if len(group) > 1 else ""
        articles = []
        for case in group:
            title = f"<h3>{self.title(case)}</h3>"
            words = paragraphs(self.casebook.explain_in_full(case, self))
            figure = "" if joint_figure else self.figure([case])
            articles.append(article(f"{title}\n{words}", figure))
        if len(group) > 1:
            title = f"<h3>{self.turn_to(group[0]).heading()}, side by side</h3>"
            articles.insert(0, article(title + self.comparison(group), joint_figure))
        return articles

    def label(self, cited: Cited, path: Path) -> str:
        """The last key of a path, for a reader. It may be a seat or a player's name."""
        *before, key = path
        if before in (["players"], ["would_settle", "players"]):
            names = [bust["name"] for bust in cited.case["busts"]]
            return cited.given("busts", names.index(key), "name")
        return f"seat {key}" if str(key).isdigit() else str(key)

    def values(self, cited: Cited, value: object, path: Path = ()) -> str:
        """Some JSON as nested lists. What is empty is left out."""
        if isinstance(value, dict):
            entries = [
                f"<div><dt>{self.label(cited, (*path, key))}</dt>"
                f"<dd>{self.values(cited, item, (*path, key))}</dd></div>"
                for key, item in value.items()
                if item not in ([], {})
            ]
            return f"<dl>{''.join(entries)}</dl>"
        if not isinstance(value, list):
            return cited.at(*path)
        items = [self.values(cited, item, (*path, i)) for i, item in enumerate(value)]
        if isinstance(value[0], dict | list):
            return f'<ol start="0"><li>{"</li><li>".join(items)}</li></ol>'
        return ", ".join(items)

    def all_values(self, case: Record) -> str:
        title = f"<h3>{self.title(case)}</h3>"
        return f"{title}\n{self.values(self.turn_to(case), citable(case))}"

    def about(self, case: Record) -> str:
        """What the panel says of a case."""
        expected, meanings = case["expected"], self.casebook.header["assumptions"]
        assumed = expected.get("would_settle", expected)["assumptions"]
        assumptions = [f"Assumes {name}: {meanings[name]}" for name in assumed]
        lines = [
            f"The case is {self.title(case)}: {self.casebook.summary(case, self)}.",
            f"Rules: {'; '.join(expected['rules'])}.",
            *(assumptions or ["It needs no assumption of ours."]),
        ]
        return paragraphs(lines)

    def navigation(self, cases: list[Record]) -> str:
        links = [f'<a href="#{key}">{name}</a>' for key, name in SECTIONS.items()]
        if len(cases) > 1:
            items = "\n".join(f"<li>{self.title(case)}</li>" for case in cases)
            summary = "<summary>Find a case</summary>"
            links.append(f"<details>{summary}<ul>\n{items}\n</ul></details>")
        return f"<nav>{' '.join(links)}</nav>"


def write_page(
    casebook: Casebook, cases: list[Record], title: str, reference: str
) -> str:
    """The text of a bundle's page."""
    shown = contents.first_cases(casebook, cases, MAX_CASES_SHOWN)
    page = CasebookPage(casebook, shown)
    groups = contents.side_by_side(shown)
    # In this order, so that a value's home is in the words if they have it.
    articles = [text for group in groups for text in page.articles(group)]
    table = page.table(contents.table_of(casebook, shown))
    values = "\n".join(map(page.all_values, shown))
    opening = [contents.how_many(shown, cases), HOW_TO_CITE]
    main = [
        '<p class="kicker">oddchip · worked cases</p>',
        f"<h1>{title}</h1>",
        paragraphs(filter(None, opening)),
        page.navigation(shown),
        heading("cases"),
        *articles,
        heading("table"),
        table,
        heading("values"),
        paragraphs([ABOUT_VALUES]),
        f'<div class="values">\n{values}\n</div>',
        heading("reference"),
        paragraphs([contents.LIMITS]),
        for_a_reference_list(reference),
        heading("sources"),
        sources(sorted({case["profile"] for case in cases})),
    ]
    return page.html(title, main, list(map(page.about, shown)))
