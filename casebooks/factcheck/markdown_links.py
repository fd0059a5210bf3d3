"""The addresses of Markdown links: after the link's text, or in a definition."""

import html
import re
from collections.abc import Iterable
from typing import NamedTuple

from .draft import Finding, Place
from .markdown_blocks import Block

MAX_LABEL = 999
MAX_NESTING = 32  # Of brackets in an address, as on GitHub.

ANGLED = r"<[^<>\n]*>"
TITLE = r"""(?s:"(?:[^"\\]|\\.){,999}"|'(?:[^'\\]|\\.){,999}'|\([^()]{,999}\))"""
LABEL = rf"\[(?P<label>(?:[^\[\]\\]|\\.){{0,{MAX_LABEL}}})\]"
OPENING = re.compile(rf"\(\s{{0,9}}(?P<angled>{ANGLED})?")
IN_AN_ADDRESS = re.compile(r"\\[\\()]|[()\s]")
CLOSING = re.compile(rf"(?:\s+{TITLE})?\s*\)")
REFERENCE = re.compile(LABEL)
DEFINITION = re.compile(
    rf"(?m)(?!\[\^){LABEL}:\s*(?P<address>{ANGLED}|\S+)(?:\s+{TITLE})?[ \t]*$\n?"
)
ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")


class Tail(NamedTuple):
    """What makes a link of text in brackets."""

    end: int
    target: str


def target_of(address: str) -> str:
    """The address of an inline link or a definition, as a browser gets it."""
    bare = address[1:-1] if address.startswith("<") else address
    return html.unescape(ESCAPE.sub(r"\1", bare))


def address_end(text: str, start: int) -> int:
    """Where an address ends: at a space, or at a bracket that it did not open."""
    depth = 0
    for mark in IN_AN_ADDRESS.finditer(text, start):
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if mark[0].isspace() or not 0 <= depth <= MAX_NESTING:
            return mark.start()
    return start


def inline_tail(text: str, after: int) -> Tail | None:
    """The `(address "title")` that follows a link's text, if one does."""
    if not (opening := OPENING.match(text, after)):
        return None
    end = opening.end() if opening["angled"] else address_end(text, opening.end())
    closing = CLOSING.match(text, end)
    if not closing or re.search(r"\][(\[]", closing[0]):  # A link may hide in a title.
        return None
    return Tail(closing.end(), target_of(text[after + 1 : end].strip()))


def key(label: str) -> str:
    return " ".join(label.casefold().split())


class Definitions:
    """Takes a draft's definitions out of its paragraphs. A label's first counts."""

    def __init__(self, paragraphs: Iterable[Block]) -> None:
        self.by_label: dict[str, str] = {}
        self.every: list[Finding] = []
        self.used: set[str | None] = set()
        for block in paragraphs:
            text, at, line = "\n".join(block.lines), 0, block.line
            while match := DEFINITION.match(text, at):
                target = target_of(match["address"])
                self.by_label.setdefault(key(match["label"]), target)
                self.every.append(Finding(Place.at_line(line), target))
                at, line = match.end(), line + match[0].count("\n")
            block.lines = ["\n" * (line - block.line) + text[at:]]

    def target(self, label: str) -> str | None:
        target = self.by_label.get(key(label))
        self.used.add(target)
        return target

    def tail(self, text: str, opening: int, after: int) -> Tail | None:
        """The rest of the link whose bracketed text is text[opening:after], if any."""
        if inline := inline_tail(text, after):
            return inline
        reference = REFERENCE.match(text, after)
        if reference and (target := self.target(reference["label"])):
            return Tail(reference.end(), target)
        own = REFERENCE.fullmatch(text, opening, after)
        if own and (target := self.target(own["label"])):
            return Tail(after + 2 if text.startswith("[]", after) else after, target)
        return None
