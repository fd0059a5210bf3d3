"""A page on which each value is a link to itself. It has no script.

The first place at which a value stands is its home, and has its citation as its id. A
home's classes name its meaning and its case. When it is the target of a link, the style
sheet shows those two in a panel.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from ...common.citations import Citation
from ...common.escaping import markup
from .contents import Table
from .pens import Pen

STYLE = Path(__file__).with_name("page.css")
BEFORE_A_NAME = ("players", "if_wrong")  # In a path, a name or flag follows these.
HOW_TO_CITE = (
    "Every number on this page is a link to itself. Copy a sentence or a table into "
    "your draft, and its citations come with it. Follow a link to see what its "
    "value means."
)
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
<aside aria-label="About the marked value">
<a href="#closed">Close</a>
{panel}
</aside>
<span id="closed"></span>
</body>
</html>
"""


def kind_of(citation: Citation, meanings: dict[str, str]) -> str:
    """The nearest key of `meanings`: pots/awards for pots/0/awards/1."""
    words: list[str] = []
    for before, part in zip(("", *citation.path), citation.path, strict=False):
        is_name = before in BEFORE_A_NAME and words[-1:] == [before]
        if is_name:
            words.append("")
        elif not str(part).isdigit():
            words.append(re.sub(r"_\d+", "_N", str(part)))
    words = [word for word in words if word]
    for end in range(len(words), 0, -1):
        if (key := "/".join(words[:end])) in meanings:
            return key
    raise LookupError(f"{citation} has no meaning; add one to meanings.py")


def paragraphs(lines: Iterable[str]) -> str:
    """Lines of markup. Each two spaces before one are a step in."""
    parts = []
    for line in lines:
        steps = (len(line) - len(line.lstrip(" "))) // 2
        opening = f'<p class="step{steps}">' if steps else "<p>"
        parts.append(f"{opening}{line.strip()}</p>")
    return "\n".join(parts)


def article(words: str, figure: str = "") -> str:
    """Words, with any figure beside or below them."""
    picture = f"\n<figure>\n{figure}</figure>" if figure else ""
    return f"<article>\n<div>\n{words}\n</div>{picture}\n</article>"


def for_a_reference_list(entry: str) -> str:
    advice = "For a reference list, add this page's address to:"
    return f'<p>{advice}</p>\n<p class="reference">{entry}</p>'


class Page(Pen):
    links = True

    def __init__(self, name: str, meanings: dict[str, str]) -> None:
        self.name = name
        self.meanings = meanings
        self.kinds: dict[str, int] = {}  # The meanings in use, each with its number.
        self.homes: set[str] = set()
        self.case = 0  # The number of the case whose values are being written.
        self.column_labels: list[str] = []  # Style rules, for print.

    def home(self, citation: Citation) -> str:
        """The attributes of a value's home; or "" if it has one already."""
        address = str(citation)
        if address in self.homes:
            return ""
        self.homes.add(address)
        kind = self.kinds.setdefault(kind_of(citation, self.meanings), len(self.kinds))
        return f' id="{address}" class="m{kind} c{self.case}"'

    def cite(self, citation: Citation, text: str) -> str:
        """A link. It may be the value's home, so it must go on the page."""
        link = f'href="{self.name}#{citation}"{self.home(citation)}'
        return f"<a {link}>{markup(text)}</a>"

    def row(self, cells: dict[str, str]) -> str:
        parts = []
        for column, text in cells.items():
            citation = Citation(cells["row_id"], (column,))
            if column == "row_id":
                parts.append(f'<th scope="row">{self.cite(citation, text)}</th>')
            elif text:
                parts.append(f"<td>{self.cite(citation, text)}</td>")
            else:
                parts.append(f"<td{self.home(citation)}></td>")
        return f"<tr>{''.join(parts)}</tr>"

    def table(self, table: Table) -> str:
        """The rows of the CSV."""
        self.column_labels = [
            f'.wide td:nth-child({number})::before {{ content: "{column} " }}'
            for number, column in enumerate(table.columns[1:], 2)
        ]
        head = "".join(f'<th scope="col">{column}</th>' for column in table.columns)
        lines = [
            '<div class="wide" role="region" aria-label="The full table" tabindex="0">',
            f"<table>\n<thead><tr>{head}</tr></thead>\n<tbody>",
        ]
        for case, rows in enumerate(table.rows_by_case):
            self.case = case
            lines += map(self.row, rows)
        return "\n".join([*lines, "</tbody>\n</table>\n</div>"])

    def html(self, title: str, main: list[str], about_cases: list[str]) -> str:
        """The finished page, given what the panel says of each case."""
        panel = {
            f"m{number}": f"<p><b>{self.meanings[kind]}</b></p>"
            for kind, number in self.kinds.items()
        }
        panel |= {f"c{number}": about for number, about in enumerate(about_cases)}
        style = [
            STYLE.read_text("utf-8"),
            *(f"body:has(.{n}:target) .about-{n} {{ display: block }}" for n in panel),
            "@media print {",
            *self.column_labels,
            "}",
        ]
        return TEMPLATE.format(
            title=markup(title),
            style="\n".join(style),
            main="\n".join(main),
            panel="\n".join(f'<div class="about-{n}">{panel[n]}</div>' for n in panel),
        )
