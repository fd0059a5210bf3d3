"""A page on which each value is a link to itself. It has no script.

The first place at which a value stands in its own case is its home, and has its address
as its id. A hidden sentence says what the value is, and shows while that home is the
target of a link. For a value in a paragraph or table, that sentence stands below it.
The lists of every value repeat a few hundred sentences, so the style sheet holds those.
"""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from ...common.citations import Citation
from ...common.escaping import css_string, markup
from ...common.rule_books import EVIDENCE, RULE_BOOKS
from .. import canvas
from ..pens import Pen
from .contents import SOURCES_READ

STYLE = Path(__file__).with_name("page.css")
LINK = re.compile(r'(?:<a href|<span data-cite)="[^"#]*#([^"]+)"')
OUR_PAGES = {
    "docs/settlements.html": "The odd-chip study",
    "casebooks/odd-chip/odd-chip-casebook.html": "The odd-chip casebook",
    "casebooks/hand-for-hand/hand-for-hand-casebook.html": "The hand-for-hand casebook",
    "casebooks/engines/odd-chip-casebook.html": "What real poker engines pay",
}
FROM_THE_WEB = "Copy from this page on the web: from a disk, the links come out broken."
TEMPLATE = """\
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}
</style>
</head>
<body>
<main>
{main}
</main>
</body>
</html>
"""


def link(target: str, text: str) -> str:
    return f'<a href="{target}">{text}</a>'


def paragraph(line: str, style: str = "") -> str:
    """A line of markup. Each two spaces before it are a step in."""
    if steps := (len(line) - len(line.lstrip(" "))) // 2:
        style = f"step{steps}"
    return f'<p class="{style}">{line.strip()}</p>' if style else f"<p>{line}</p>"


def table(head: list[str], rows: Iterable[list[str]]) -> str:
    """A table of markup. The first cell of a row is its heading."""
    lines = ["".join(f'<th scope="col">{cell}</th>' for cell in head)]
    for first, *others in rows:
        cells = "".join(f"<td>{cell}</td>" for cell in others)
        lines.append(f'<th scope="row">{first}</th>{cells}')
    return "<table>\n" + "".join(f"<tr>{line}</tr>\n" for line in lines) + "</table>"


def headed(heading: str, its_table: str, tag: str = "h3") -> str:
    """A table that stays with its heading in print."""
    return f'<div class="headed">\n<{tag}>{heading}</{tag}>\n{its_table}\n</div>'


def figure(svg: str) -> str:
    """A triple click above a figure ends at its heading, and so copies none of it."""
    bare = svg.replace(canvas.STYLE_ELEMENT, "")  # The page has it once for all.
    return f'<div class="picture">\n<h3>In a picture</h3>\n{bare}</div>' if svg else ""


def other_pages(root: str, own: str) -> list[str]:
    """Links to our other pages, from a page whose way to the top folder is `root`."""
    return [link(root + path, name) for path, name in OUR_PAGES.items() if name != own]


def sources(profiles: list[str]) -> str:
    """The rule books, and how sure we are of each."""
    lines = []
    for book in (RULE_BOOKS[profile] for profile in profiles):
        document = link(book.url, markup(book.document))
        lines.append(f"{document}. {book.caveat} {EVIDENCE[book.evidence]}")
    return "\n".join(map(paragraph, [*lines, SOURCES_READ]))


class Page(Pen):
    links = True

    def __init__(self, address: str, meaning: Callable[[Citation], str]) -> None:
        self.address = address  # What stands before the "#" in a link to a value.
        self.meaning = meaning
        self.cited: dict[str, Citation] = {}
        self.ids: set[str] = set()
        self.most_homes = 0  # In one block.
        self.listed_meanings: dict[str, str] = {}  # The class that shows each.

    def cite(self, citation: Citation, text: str) -> str:
        self.cited[str(citation)] = citation
        return link(f"{self.address}#{citation}", markup(text))

    def text(self, text: str) -> str:
        return markup(text)

    def link(self, target: str, text: str) -> str:
        return link(target, text)

    def strong(self, written: str) -> str:
        return f"<b>{written}</b>"

    def command(self, text: str) -> str:
        return f'<code class="command">{markup(text)}</code>'

    def anchor(self, name: str) -> str:
        """An id attribute; or "" if the page has that id already."""
        if name in self.ids:
            return ""
        self.ids.add(name)
        return f' id="{name}"'

    def about(self, citation: Citation) -> str:
        return f"<aside hidden>{markup(self.meaning(citation))}</aside>"

    def block(self, html: str) -> str:
        """A paragraph or small table, as the home of its values that have none yet."""
        abouts: list[str] = []

        def settle_in(match: re.Match[str]) -> str:
            if not (anchor := self.anchor(match[1])):
                return match[0]
            abouts.append(self.about(self.cited[match[1]]))
            return f'{match[0]}{anchor} class="v{len(abouts)}"'

        html = LINK.sub(settle_in, html)
        self.most_homes = max(self.most_homes, len(abouts))
        return f'<div class="told">{html}{"".join(abouts)}</div>' if abouts else html

    def blocks(self, lines: Iterable[str], style: str = "") -> str:
        return "\n".join(self.block(paragraph(line, style)) for line in lines)

    def entry(self, citation: Citation, text: str) -> str:
        """A value in a list, which is its home unless it has one."""
        anchor = self.anchor(str(citation))
        if anchor:
            new = f"m{len(self.listed_meanings)}"
            style = self.listed_meanings.setdefault(self.meaning(citation), new)
            anchor += f" class={style}"
        if not text:
            return f"<i{anchor}></i>" if anchor else ""
        return f'<a href="{self.address}#{citation}"{anchor}>{markup(text)}</a>'

    def article(self, picture: str, steps: str, rule: str, *more: str) -> str:
        """A hand's picture, with its steps and its rule beside it."""
        parts = [
            picture,
            f'<div class="steps">\n<h3>Step by step</h3>\n{steps}\n</div>',
            "\n".join(["<div>\n<h3>The rule</h3>", rule, *more, "</div>"]),
        ]
        return "\n".join(["<article>", *parts, "</article>"])

    def wrong_methods(self, rows: list[list[str]]) -> str:
        head = ["The mistake", "What it would pay"]
        cells = [[method, self.blocks([pays])] for method, pays in rows]
        return headed("How it can go wrong", table(head, cells)) if rows else ""

    def footer(self, limits: str, reference: str, profiles: list[str]) -> str:
        """A browser's reader view drops a footer, so the limits stand before it."""
        how = "give" if self.address else "add this page's address to"
        lines = [
            paragraph(limits, "limits"),
            f"<footer>\n<h2{self.anchor('reference')}>How to cite</h2>",
            paragraph(
                "An underlined amount is a link to its own place here. Copy a sentence "
                "or a table into your draft, and its citations come with it. For a "
                f"reference list, {how}:"
            ),
            paragraph(reference, "reference"),
            "" if self.address else paragraph(FROM_THE_WEB),
            f"<h2{self.anchor('sources')}>Sources</h2>",
            sources(profiles),
            "</footer>",
        ]
        return "\n".join(lines)

    def html(self, title: str, main: list[str]) -> str:
        """The finished page."""
        show_about = [
            f".told:has(.v{n}:target) > aside:nth-of-type({n}) {{ display: block }}"
            for n in range(1, self.most_homes + 1)
        ]
        meanings = [
            f".{style} {{ --meaning: {css_string(meaning)} }}"
            for meaning, style in self.listed_meanings.items()
        ]
        return TEMPLATE.format(
            title=markup(title),
            style="\n".join(
                [STYLE.read_text("utf-8"), canvas.STYLE, *show_about, *meanings]
            ),
            main="\n".join(filter(None, main)),
        )
