"""The README of a user's bundle, and the parts that ours share with it."""

from collections.abc import Iterable, Iterator

from ...common import Record
from ...common.citations import Citation
from ...common.escaping import markdown
from ...common.profiles import EVIDENCE, NOTICE, READ_ON, RULE_BOOKS
from . import contents
from .casebook import Casebook
from .contents import book_of
from .pens import Cited, Pen

MAX_CASES_SHOWN = 50
OPENING = "# Your own "  # Since version 1, this has told a user's bundle from ours.
TEMPLATE = """\
{opening}{name} casebook

This is a user's bundle, not the one that oddchip publishes. Open
[its page]({name}-casebook.html) for the same cases with pictures. Check the answers,
the CSV and the hashes by another method, with Python 3.9 or later:

    python {name}-casebook-verifier.py

If this bundle came from a stranger, do not run its script. Run oddchip's own copy of
that file instead, and give it this folder with `--directory`.

{limits}

Sentences are hashed but not proved, and hashes are no signature.

Every number below is a link to its place on the page, so a sentence or table that you
copy brings its citations along. Check the draft with
`oddchip-verify --article DRAFT --table {name}-casebook.csv`. For a reference list:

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
    documents = table(["Profile", "Document", "Evidence", "Note"], rows)
    levels = " ".join(f"**{level}**: {meaning}" for level, meaning in EVIDENCE.items())
    return f"{documents}\n{levels}\n\nThe sources were read on {READ_ON}. {NOTICE}\n"


def as_list(lines: Iterable[str]) -> str:
    """Lines as a list. Each two spaces before one are a step in."""
    return "".join(
        f"{line.removesuffix(line.lstrip())}- {line.lstrip()}\n" for line in lines
    )


def in_words(casebook: Casebook, cases: list[Record], pen: Pen) -> Iterator[str]:
    """A heading and a block for each case, and for each comparison of rule books."""
    for group in contents.side_by_side(cases):
        if len(group) > 1:
            yield f"### {Cited(group[0], pen).heading()}, side by side\n"
            rows = [[book_of(case, pen), casebook.summary(case, pen)] for case in group]
            yield table(["Rule book", "Answer"], rows)
        for case in group:
            yield f"### {Cited(case, pen).heading()}, under {book_of(case, pen)}\n"
            yield as_list(casebook.explain_in_full(case, pen))


def full_table(casebook: Casebook, cases: list[Record], pen: Pen) -> str:
    columns, rows_by_case = contents.table_of(casebook, cases)
    rows = [
        [
            pen.cite(Citation(row["row_id"], (column,)), row[column])
            for column in columns
        ]
        for its_rows in rows_by_case
        for row in its_rows
    ]
    return table(columns, rows)


def for_user(casebook: Casebook, cases: list[Record], reference: str) -> str:
    """The README of a user's bundle."""
    pen = MarkdownPen(f"{casebook.name}-casebook.html")
    shown = contents.first_cases(casebook, cases, MAX_CASES_SHOWN)
    blocks = list(in_words(casebook, shown, pen))
    if how_many := contents.how_many(shown, cases):
        blocks.insert(0, f"{how_many}\n")
    return TEMPLATE.format(
        opening=OPENING,
        name=casebook.name,
        limits=contents.LIMITS,
        reference=reference,
        cases="\n".join(blocks),
        table=full_table(casebook, shown, pen),
        sources=sources(sorted({case["profile"] for case in cases})),
    )
