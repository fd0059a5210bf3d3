"""Markdown as a draft. It is turned into HTML line for line, and read as that."""

import html
import re
from collections.abc import Iterator

from .addresses import cells_in, looks_cited
from .draft import Draft, Finding, Place
from .markdown_blocks import Block, Blocks
from .markdown_inline import COMMENT, TAG, Inline
from .markdown_links import Definitions
from .markup import read_markup

RAW = re.compile(rf"{COMMENT}|{TAG}|\[(?P<label>[^][<]*)\]|<")
LOST_REFERENCE = re.compile(r"(?<!\w)\[[$€£]?\d[\d,.]*\]\[[^\W\d][^][]{,60}\]")
INDENTED = "this is indented as code is, so readers may see its citation as it is typed"


def as_raw_html(text: str, definitions: Definitions) -> str:
    """Markdown makes no link in a block of HTML, so a citation is left to show."""

    def as_shown(match: re.Match[str]) -> str:
        target = definitions.target(match["label"] or "") or ""
        if looks_cited(target):
            return html.escape(f"{match[0]}({target})")
        return "&lt;" if match[0] == "<" else match[0]

    return RAW.sub(as_shown, text)


def as_html(block: Block, inline: Inline) -> str:
    text = "\n".join(block.lines)
    if block.kind == "comment":
        comment, end, rest = text.partition("-->")
        return comment + end + as_raw_html(rest, inline.definitions)
    if block.kind == "html":
        return as_raw_html(text, inline.definitions)
    if block.kind == "code":
        return "<p>\n".join(map(inline.as_code, block.lines))
    if block.opening:
        cells = inline.as_html(text.strip().removeprefix("|"), bar="<td>")
        return f"{block.opening}<td>{cells.removesuffix('<td>')}</tr>"
    return inline.as_html(text)


def perhaps_shown_as_typed(blocks: list[Block]) -> Iterator[Finding]:
    """Such a citation is checked as a link, and listed as code."""
    for block in blocks:
        text = " ".join(block.lines) if block.may_be_code else ""
        if cells_in(text) or "][" in text:
            yield Finding(Place.at_line(block.line), INDENTED)


def read_markdown(text: str) -> Draft:
    blocks = Blocks(text.split("\n")).read()
    indented = list(perhaps_shown_as_typed(blocks))
    definitions = Definitions(block for block in blocks if block.kind == "prose")
    inline = Inline(definitions)
    draft = read_markup("<p>\n".join(as_html(block, inline) for block in blocks))
    draft.unchecked += indented
    for place, target in definitions.every:
        if target not in definitions.used and looks_cited(target):
            cause = f"no link uses this definition of {target:.200}"
            draft.broken(f"{cause}; check its label", place)
    for lost in LOST_REFERENCE.finditer(draft.text):
        cause = f"{lost[0]} has no definition; check its label"
        draft.broken(cause, draft.place_of(lost.start()))
    return draft
