"""Markdown cut into blocks: prose, HTML, and what is plainly code.

This is no full parser. After a fence that could be read in two ways, nothing more is
taken for a fence or a comment, since an opening can no longer be told from a closing.
"""

import re
from dataclasses import dataclass

from .markdown_indents import Indents

MARKER = r"(?:[-+*]|\d{1,9}[.)])[ \t]"
LINE = re.compile(rf"((?:[ \t]*(?:>|{MARKER})){{0,50}}[ \t]*)(.*)")  # Quotes and lists.
FENCE = re.compile(r"`{3,}(?=[^`]*$)|~{3,}")
PLAIN_PREFIX = re.compile(r"(> ?){0,9}( {0,3}|[-+*] |1[.)] )")
HEADING = re.compile(r"#{1,6}(?:[ \t]|$)")
RULE = re.compile(r"[-=_*| :]*$")  # It ends a paragraph, as a blank line does.
UNDER_A_HEAD = re.compile(r"(?=.*-)[-|:> ]+$")  # The second line of a table.
BLANK = r"^[ \t>]*$"
BLOCK_TAGS = """
address article aside base basefont blockquote body caption center col colgroup dd
details dialog dir div dl dt fieldset figcaption figure footer form frame frameset
h[1-6] head header hr html iframe legend li link main menu menuitem nav noframes ol
optgroup option p param search section summary table tbody td tfoot th thead title tr
track ul
""".split()
HTML_BLOCKS = {  # How CommonMark starts a block of HTML, and the line that ends it.
    r"(?i)<(pre|script|style|textarea)\b": r"(?i)</(pre|script|style|textarea)>",
    "<!--": "-->",
    r"<\?": r"\?>",
    r"<!\[CDATA\[": "]]>",
    "<![A-Za-z]": ">",
    rf"(?i)</?({'|'.join(BLOCK_TAGS)})(\s|/?>|$)": BLANK,
}
LONE_TAG = re.compile(r"""</?[A-Za-z][\w-]*(\s("[^"]*"|'[^']*'|[^<>"'])*)?/?>\s*$""")


@dataclass(slots=True)
class Block:
    kind: str  # "prose", "code", "html", or "comment" for HTML that starts with one
    line: int
    lines: list[str]  # Of prose: without the marks of quotes, lists and headings.
    opening: str = ""  # For a row of a table, the tags that start it.
    may_be_code: bool = False  # It is indented, so a reader may see it as it is typed.


def closing_fence(lines: list[str], start: int, prefix: str, fence: str) -> int | None:
    """The line that closes a fence, if all up to it is indented as the fence is."""
    indent = re.sub(r"[^>\t]", " ", prefix)
    for index in range(start + 1, len(lines)):
        line = lines[index]
        if not line.startswith(indent) and line.rstrip(" ") != indent.rstrip(" "):
            return None
        bare = line[len(indent) :].strip(" \t")
        if bare.startswith(fence) and not bare.strip(fence[0]):
            return index if line.startswith(indent + fence) else None
    return None


def rows_in(lines: list[str]) -> dict[int, str]:
    """The tags that start each line of a table, by its index."""
    rows: dict[int, str] = {}
    for index, line in enumerate(lines):
        if not index or "|" not in line or "|" not in lines[index - 1]:
            continue
        if index - 1 not in rows and UNDER_A_HEAD.match(line):
            rows[index - 1] = "<table><tr>"
        if index - 1 in rows:
            rows[index] = "<tr>"
    return rows


class Blocks:
    """Puts every line in a block."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.found: list[Block] = []
        self.paragraph: Block | None = None  # That a line could go on with.
        self.html_ends: set[str] = set()  # Of the blocks of HTML that may be open.
        self.in_doubt = False
        self.in_list = False
        self.after_a_list = False  # Until a paragraph has plainly ended it.
        self.rows = rows_in(lines)
        self.indents = Indents()

    def add_fence(self, index: int, prefix: str, fence: str) -> int | None:
        """Add a fence, if it is plainly one, and give its last line."""
        is_indented = prefix.isspace() and not self.lines[index - 1].strip()
        is_plain = not self.html_ends and (
            is_indented or PLAIN_PREFIX.fullmatch(prefix)
        )
        end = closing_fence(self.lines, index, prefix, fence) if is_plain else None
        if end:
            inside = self.lines[index + 1 : end]
            self.found.append(Block("code", index + 1, ["", *inside, ""]))
            self.paragraph = None
        self.in_doubt = not end
        return end

    def open_html(self, index: int, prefix: str, rest: str) -> None:
        """Note a block of HTML that starts here. A lone tag may go on with prose."""
        ends = [end for start, end in HTML_BLOCKS.items() if re.match(start, rest)]
        starts_block = not self.paragraph or prefix.strip()
        if not ends and starts_block and LONE_TAG.match(rest):
            ends = [BLANK]
        if ends and not self.html_ends:
            is_comment = ends == ["-->"] and not prefix and not self.in_doubt
            self.found.append(Block("comment" if is_comment else "html", index + 1, []))
        self.html_ends.update(ends)

    def add_html(self, text: str) -> None:
        self.html_ends = {end for end in self.html_ends if not re.search(end, text)}
        self.found[-1].lines.append(text)
        self.paragraph = None

    def add_prose(self, index: int, prefix: str, rest: str) -> None:
        """In a paragraph, "800." is a wrapped number, and starts no list."""
        marker = prefix.strip(" \t>")
        is_wrapped = (
            self.paragraph and not self.in_list and re.match(r"(?!1[.)])\d", marker)
        )
        is_item = bool(marker) and not is_wrapped
        heading = HEADING.match(rest)
        is_row = index in self.rows or rest.startswith("|")
        if not self.paragraph or is_item or heading or is_row or not rest:
            self.in_list = is_item or (self.in_list and not (rest and not prefix))
            self.paragraph = Block("prose", index + 1, [], self.rows.get(index, ""))
            self.found.append(self.paragraph)
        text = rest if is_item else prefix.lstrip(" \t>") + rest
        self.paragraph.lines.append(text.lstrip("#") if heading else text)
        if heading or RULE.match(rest):
            self.paragraph = None

    def is_indented(self, prefix: str, rest: str) -> bool:
        """An indent cannot make code of a line that goes on with a paragraph."""
        goes_on = self.paragraph and not prefix.strip(" \t>")
        if not rest or self.html_ends or goes_on:
            return False
        return self.indents.makes_code(prefix, rest)

    def is_plainly_code(self, index: int, prefix: str) -> bool:
        """Whether no reader of Markdown takes an indented line for anything else."""
        if self.after_a_list or self.in_doubt or self.indents.is_inside_something():
            return False
        before = self.lines[index - 1] if index else ""
        is_set_off = not before.strip() or HEADING.match(before)
        return prefix.isspace() and bool(is_set_off or self.found[-1].kind == "code")

    def add_line(self, index: int, prefix: str, rest: str) -> None:
        is_indented = self.is_indented(prefix, rest)
        if prefix.strip(" \t>"):
            self.after_a_list = True
        elif rest and not prefix and not self.lines[index - 1].strip():
            self.after_a_list = False
        if is_indented and self.is_plainly_code(index, prefix):
            self.found.append(Block("code", index + 1, [rest]))
            return
        if rest.startswith("<"):
            self.open_html(index, prefix, rest)
        if self.html_ends:
            self.add_html(self.lines[index])
        else:
            self.add_prose(index, prefix, rest)
        self.found[-1].may_be_code |= is_indented

    def read(self) -> list[Block]:
        fenced_to = -1
        for index, text in enumerate(self.lines):
            if index <= fenced_to:
                continue
            prefix, rest = LINE.findall(text)[0]
            fence = None if self.in_doubt else FENCE.match(rest)
            if fence and (end := self.add_fence(index, prefix, fence[0])):
                fenced_to = end
                continue
            self.add_line(index, prefix, rest)
        return self.found
