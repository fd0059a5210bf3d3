"""The README of a user's bundle, and the parts that ours share with it."""

import re
from collections.abc import Iterable, Iterator

from ...common import Record
from ...common.citations import Citation
from ...common.escaping import markdown
from ...common.rule_books import EVIDENCE, RULE_BOOKS
from ..corrections import notices
from ..explain_case import books
from ..pens import Cited, Pen
from ..view import Front, Grid, Heading, Listed, Part, View
from . import contents
from .contents import Edition, Situation
from .front import from_counts

MAX_CASES_SHOWN = 50
TEMPLATE = """\
# {title}

{front}This is a user's bundle, not the one that oddchip publishes. Open
[its page]({name}-casebook.html) for the same cases with pictures. Check the answers,
the CSV and the hashes by another method, with Python 3.9 or later:

    python {name}-casebook-verifier.py

If this bundle came from a stranger, do not run its script. Run oddchip's own copy of
that file instead, and give it this folder with `--directory`.

{limits}

Sentences are hashed but not proved, and hashes are no signature.

Each amount below is a link to its place on the page, so a sentence or table that you
copy brings its citations along. Check the draft with
`oddchip-verify --article DRAFT --table FOLDER`. For a reference list:

> {reference}

## The cases

{cases}
## The full table

{table}
## Sources

{sources}"""


class MarkdownPen(Pen):
    links = True

    def __init__(self, page: str) -> None:
        self.page = page

    def cite(self, citation: Citation, text: str) -> str:
        return f"[{markdown(text)}]({self.page}#{citation})" if text else ""

    def quote(self, citation: Citation, written: str) -> str:
        return f'<span data-cite="{self.page}#{citation}">{written}</span>'

    def text(self, text: str) -> str:
        return markdown(text)

    def link(self, target: str, text: str) -> str:
        return f"[{text}]({self.page if target[0] == '#' else ''}{target})"


def table(head: list[str], rows: Iterable[list[str]]) -> str:
    """A Markdown table of cells that are Markdown already."""
    lines = [head, ["---"] * len(head), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def sources(profiles: list[str]) -> str:
    """Markdown on the sources of some profiles."""
    rows = []
    for profile in profiles:
        book = RULE_BOOKS[profile]
        link = f"[{book.document}]({book.url})"
        rows.append([f"`{profile}`", link, book.evidence, book.caveat])
    documents = table(["Rule book", "Document", "Evidence", "Note"], rows)
    levels = " ".join(f"**{level}**: {meaning}" for level, meaning in EVIDENCE.items())
    return f"{documents}\n{levels}\n\n{contents.SOURCES_READ}\n"


def as_list(lines: Iterable[str]) -> str:
    """Lines as a list. Each two spaces before one are a step in."""
    return "".join(re.sub("^ *", r"\g<0>- ", line) + "\n" for line in lines)


def in_words(
    view: View, situation: Situation, corrections: list[Record], pen: Pen
) -> Iterator[str]:
    """The blocks for one situation: any comparison of rule books, then each story."""
    heading = Cited(situation[0], pen).heading()
    tellings = contents.tellings(view, situation)
    if len(tellings) > 1:
        yield f"### {heading}, side by side\n"
        rows = [[books(cases), view.summary(cases[0], pen)] for cases in tellings]
        yield table(contents.COMPARISON, rows)
    for cases in tellings:
        story = view.tell(cases, pen)
        yield f"### {Cited(cases[0], pen).heading()}\n"
        yield from (f"> {line}\n" for line in notices(corrections, cases, pen))
        yield from (f"{line}\n" for line in [story.finding, *story.notes])
        yield as_list(story.steps)
        yield from (f"{line}\n" for line in story.grounds)


def as_markdown(part: Part) -> str:
    match part:
        case Grid(head, rows):
            return table(head, rows).strip()
        case Heading(text, _, level):
            return f"{'#' * level} {text}"
        case Listed(line, _):
            return line
    return part


def opening(front: Front) -> str:
    parts = [*front.finding, *front.rest]
    return "".join(f"{as_markdown(part)}\n\n" for part in parts)


def full_table(view: View, cases: list[Record], pen: Pen) -> str:
    columns = next(view.table(cases))
    rows = [
        [pen.cite(Citation(row["row_id"], (column,)), row[column]) for column in row]
        for its_rows in contents.rows_by_case(view, cases).values()
        for row in its_rows
    ]
    return table(columns, rows)


def for_user(view: View, cases: list[Record], edition: Edition) -> str:
    """The README of a user's bundle."""
    pen = MarkdownPen(edition.page or f"{view.name}-casebook.html")
    whole = contents.side_by_side(cases)
    situations = contents.first_situations(view, whole, MAX_CASES_SHOWN)
    shown = [case for situation in situations for case in situation]
    blocks = [
        block
        for one in situations
        for block in in_words(view, one, edition.corrections, pen)
    ]
    if len(shown) < len(cases):
        blocks.insert(0, f"{contents.how_many(view, situations, whole, pen)}\n")
    return TEMPLATE.format(
        title=markdown(edition.title),
        front=opening(from_counts(view, edition.counted, cases, pen)),
        name=view.name,
        limits=contents.LIMITS,
        reference=markdown(edition.reference),
        cases="\n".join(blocks) or "No hand had a finding of its own.\n",
        table=full_table(view, shown, pen),
        sources=sources(contents.profiles(cases, edition)),
    )
