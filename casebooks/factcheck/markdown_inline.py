"""A paragraph of Markdown as HTML: its links, pictures, code and emphasis."""

import html
import re
from typing import NamedTuple

from .addresses import cells_in
from .draft import NOTE_MARK
from .markdown_links import ESCAPE, Definitions

ATTRIBUTE = r"""\s+[A-Za-z_:][\w.:-]*(?:\s*=\s*(?:[^\s"'=<>`]+|'[^']*'|"[^"]*"))?"""
TAG = rf"</?[A-Za-z][A-Za-z0-9:-]*(?:{ATTRIBUTE}){{0,99}}\s*/?>"
COMMENT = r"<!--(?!-?>)(?:(?!--)[^\n|`]){0,9999}-->"
SYNTAX = re.compile(
    rf"""
    (?=[\\`<!\[\]*_~])
    (?: (?P<escape> {ESCAPE.pattern} )
      | (?P<ticks> `+ )
      | (?P<comment> {COMMENT} )
      | (?P<tag> {TAG} )
      | (?P<note> \[\^[\w-]+\] (?!\() )
      | (?P<opening> !?\[ )
      | (?P<closing> \] )
      | (?P<emphasis> \*+ | _+ | ~~ )
      | <
    )
    """,
    re.VERBOSE,
)
TICKS_OR_END = re.compile(r"`+|\n|(?<!\\)\|")
BEFORE_CODE = re.compile(r"""(?:^|\s)[(\[*_"'“‘~|]*\Z|>\Z""")


class Bracket(NamedTuple):
    piece: int  # Its place among the pieces of HTML.
    at: int  # Its place in the Markdown.


class Inline:
    """Turns one paragraph after another into HTML."""

    def __init__(self, definitions: Definitions) -> None:
        self.definitions = definitions
        self.trusts_code = True  # Until a backtick could pair up in two ways.

    def as_html(self, text: str, bar: str = "|") -> str:
        """`bar` takes the place of each | in the plain text."""
        self.text = text
        self.counts = {mark: text.count(mark) for mark in "*_~"}
        self.pieces: list[str] = []
        self.brackets: list[Bracket] = []
        self.trusts_code = self.trusts_code or not text  # A blank line ends the doubt.
        at = 0
        while match := SYNTAX.search(text, at):
            self.pieces.append(text[at : match.start()].replace("|", bar))
            at = self.read(match)
        return "".join(self.pieces) + text[at:].replace("|", bar)

    def read(self, match: re.Match[str]) -> int:
        """Add the HTML for one piece of syntax, and return where it ends."""
        kind, at, end = match.lastgroup, match.start(), match.end()
        if kind == "ticks":
            return self.code(at, end)
        if kind == "closing":
            end = self.close_bracket(at)
        elif kind == "opening":
            self.brackets.append(Bracket(len(self.pieces), end - 1))
            self.pieces.append(match[0])
        elif kind == "emphasis":
            self.pieces.append(self.emphasis(at, end))
        elif kind == "note":
            self.pieces.append(NOTE_MARK)
        elif kind == "tag" or (kind == "comment" and self.trusts_code):
            self.pieces.append(match[0])
        else:
            self.pieces.append(html.escape(match[0][1] if kind == "escape" else "<"))
            return end if kind == "escape" else at + 1
        self.trusts_code = self.trusts_code and "`" not in self.text[at:end]
        return end

    def as_code(self, text: str) -> str:
        """Code that holds a citation is an example, as a comment is."""
        escaped = html.escape(text, quote=False)
        return f"…<!-- {escaped} -->" if cells_in(text) else escaped

    def code(self, at: int, end: int) -> int:
        """Code is plainly that if it starts a word, and ends in its line and cell."""
        if self.trusts_code and BEFORE_CODE.search(self.text[max(at - 9, 0) : at]):
            for match in TICKS_OR_END.finditer(self.text, end):
                if match[0] == self.text[at:end]:
                    self.pieces.append(self.as_code(self.text[end : match.start()]))
                    return match.end()
                if not match[0].startswith("`"):
                    break
        self.trusts_code = False
        return end  # The backticks are dropped, since they may well be unseen.

    def emphasis(self, at: int, end: int) -> str:
        """Marks of emphasis are not seen, so they do not keep two digits apart."""
        marks = self.text[at:end]
        before, after = self.text[at - 1 : at], self.text[end : end + 1]
        alone = not before.strip() and not after.strip()
        inside_word = "_" in marks and before.isalnum() and after.isalnum()
        has_partner = self.counts[marks[0]] > len(marks)
        if alone or inside_word or not has_partner:
            return marks
        return "<br>" if marks == "~~" else ""  # Struck text stands apart.

    def close_bracket(self, at: int) -> int:
        """Make a link or a picture of the brackets, if they are one."""
        opening = self.brackets.pop() if self.brackets else None
        tail = opening and self.definitions.tail(self.text, opening.at, at + 1)
        if not opening or not tail:
            self.pieces.append("]")
            return at + 1
        target = html.escape(tail.target.replace("\n", ""))
        line_ends = "\n" * self.text.count("\n", at, tail.end)
        if self.pieces[opening.piece] == "[":
            self.pieces[opening.piece] = f'<a href="{target}">'
            self.pieces.append(f"</a{line_ends}>")
        else:
            self.pieces[opening.piece] = "<br>"
            self.pieces.append(f'<img src="{target}"{line_ends}>')
        return tail.end
