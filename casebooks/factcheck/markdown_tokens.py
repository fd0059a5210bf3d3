"""A block of Markdown prose as tokens: text, tags, code, and the two ends of links."""

import html
import re
from dataclasses import dataclass

from .draft import NOTE_MARK
from .markdown_links import ESCAPE, REFERENCE, Definitions

ATTRIBUTE = r"""\s+[A-Za-z_:][\w.:-]*(?:\s*=\s*(?:[^\s"'=<>`]+|'[^']*'|"[^"]*"))?"""
SYNTAX = re.compile(
    rf"""
    (?=[\\`<!\[\]*_~])
    (?: (?P<escape> {ESCAPE.pattern} )
      | (?P<ticks> `+ )
      | (?P<comment> <!-- (?!-?>) (?:(?!--)[^\n|]){{0,9999}} --> )
      | (?P<tag> </?[A-Za-z][A-Za-z0-9:-]* (?:{ATTRIBUTE}){{0,99}} \s*/?> )
      | (?P<opening> !?\[ )
      | (?P<closing> \] )
      | (?P<emphasis> \*+ | _+ | ~~ )
    )
    """,
    re.VERBOSE,
)
TICKS_OR_END = re.compile(r"`+|\n|(?<!\\)\|")
BEFORE_CODE = re.compile(r"""(?:^|\s)[(\[*_"'“‘~|]*\Z|>\Z""")
LOST_REFERENCE = re.compile(r"\[[*_$€£]*\d[\d,.]*[*_]*\]\[[^\W\d]")  # [800][typo]


@dataclass(slots=True)
class Token:
    kind: str  # "text", "tag", "code", "comment", "link", "picture", "end" or "lost"
    at: int
    text: str
    targets: list[str] | None = None


class Tokenizer:
    """Cuts one block after another into tokens."""

    def __init__(self, definitions: Definitions) -> None:
        self.definitions = definitions
        self.trusts_code = True  # Until a backtick could pair up in two ways.

    def tokens(self, text: str, raw: bool) -> list[Token]:
        self.text = text
        self.raw = raw
        self.found: list[Token] = []
        self.brackets: list[Token] = []
        self.repeated = {
            mark for mark in "*_~" if re.search(rf"\{mark}[^{mark}]+\{mark}", text)
        }
        at = 0
        while match := SYNTAX.search(text, at):
            self.add_text(at, match.start())
            at = self.read(match)
        self.add_text(at, len(text))
        return self.found

    def add(self, kind: str, at: int, text: str = "") -> Token:
        self.found.append(Token(kind, at, text))
        return self.found[-1]

    def add_text(self, start: int, end: int) -> None:
        if start < end:
            self.add("text", start, self.text[start:end])

    def read(self, match: re.Match[str]) -> int:
        """Add the tokens for one piece of syntax, and return where it ends."""
        kind, at, end = match.lastgroup, match.start(), match.end()
        if kind == "ticks":
            return self.code(at, end)
        if kind == "comment" and not self.trusts_code:
            self.add_text(at, at + 1)
            return at + 1
        if kind == "closing":
            end = self.close_bracket(at)
        elif kind == "opening":
            self.brackets.append(self.add("text", at, match[0]))
        elif kind == "escape":
            self.add("text", at, html.escape(match[0][1]))
        elif kind == "emphasis":
            self.emphasis(at, end)
        else:
            self.add(str(kind), at, match[0])
        if kind != "escape" and "`" in self.text[at:end]:
            self.trusts_code = False
        return end

    def code(self, at: int, end: int) -> int:
        """Code is plainly that if it starts a word, and ends in its line and cell."""
        starts_word = BEFORE_CODE.search(self.text[max(at - 9, 0) : at])
        if self.trusts_code and starts_word and not self.raw:
            for match in TICKS_OR_END.finditer(self.text, end):
                if match[0] == self.text[at:end]:
                    self.add("code", at, self.text[end : match.start()])
                    return match.end()
                if not match[0].startswith("`"):
                    break
        self.trusts_code = False
        return end  # The backticks are dropped, since they may well be unseen.

    def emphasis(self, at: int, end: int) -> None:
        """Marks of emphasis are not seen, so they do not keep two digits apart."""
        before, mark, after = (
            self.text[at - 1 : at],
            self.text[at],
            self.text[end : end + 1],
        )
        alone = not before.strip() and not after.strip()
        inside_word = mark == "_" and before.isalnum() and after.isalnum()
        if alone or inside_word or mark not in self.repeated:
            self.add_text(at, end)
        elif mark == "~":
            self.add("tag", at, "<br>")  # Struck text stands apart from its correction.

    def close_bracket(self, at: int) -> int:
        """Make a link, picture or footnote's mark of the brackets, if they are one."""
        if not self.brackets:
            self.add_text(at, at + 1)
            return at + 1
        opening = self.brackets.pop()
        start = opening.at + len(opening.text) - 1
        if tail := self.definitions.tail(self.text, start, at + 1):
            opening.kind = "link" if opening.text == "[" else "picture"
            opening.targets = tail.targets
            self.add("end", at)
            return tail.end
        if self.text.startswith("[^", start) and self.found[-2:-1] == [opening]:
            self.found[-2:] = [Token("text", opening.at, opening.text[:-1] + NOTE_MARK)]
            return at + 1
        self.add_text(at, at + 1)
        reference = REFERENCE.match(self.text, at + 1)
        is_next_link = reference and self.text.startswith("(", reference.end())
        if reference and not is_next_link and LOST_REFERENCE.match(self.text, start):
            self.add("lost", at, self.text[start : reference.end()])
        return at + 1
