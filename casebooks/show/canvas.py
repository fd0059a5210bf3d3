"""An SVG that is drawn from the top down, in the look of the study's diagram."""

import re
from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate
from os.path import commonprefix

from ..common.escaping import markup, visible
from ..common.manifest import short_hash

OPENING = '<svg xmlns="http://www.w3.org/2000/svg" class="oddchip-hand"'
STYLE = """\
.oddchip-hand text { font: 16px Helvetica, Arial, sans-serif; fill: #1c2530 }
.oddchip-hand .title { font: bold 27px Georgia, "Times New Roman", serif }
.oddchip-hand .bold { font-weight: bold }
.oddchip-hand .soft { fill: #535c66 }
.oddchip-hand .red { fill: #b3261e }
.oddchip-hand .white { fill: #fff }
.oddchip-hand .mid { text-anchor: middle }
.oddchip-hand .end { text-anchor: end }
.oddchip-hand .dark { fill: #1f5f6b; stroke: #1c2530 }
.oddchip-hand .light { fill: #f2c879; stroke: #1c2530 }
.oddchip-hand .odd { fill: #fff; stroke: #1c2530; stroke-width: 1.5 }
.oddchip-hand .rule { fill: none; stroke: #1c2530 }
.oddchip-hand .dash { fill: none; stroke: #535c66; stroke-dasharray: 4 4 }
.oddchip-hand .felt { fill: #ece7da; stroke: #1c2530 }
.oddchip-hand .plain { fill: #fff; stroke: #1c2530 }
.oddchip-hand .out { fill: #fbf8f1; stroke: #535c66; stroke-dasharray: 4 4 }
.oddchip-hand .ink { fill: #1c2530 }"""
STYLE_ELEMENT = f"<style>\n{STYLE}\n</style>"
# A figure's ids hold a hash of the rest of it. So they are its own, and show any edit.
UNSEALED = "oddchip-" + "0" * 12
SEAL = re.compile(r'aria-labelledby="(oddchip-[0-9a-f]{12})-title')
WORD = re.compile(r"(?:(?:Rule|Procedure|seat) )?\S+")
MARGIN = 20
LINE = 24
SMALL_LINE = 21


def character_width(character: str) -> int:
    """A generous guess at 16 px, since no font is at hand."""
    if character in " ,.:;'|ijl":
        return 5
    if character in "MWmw@%":
        return 16
    if "A" <= character <= "Z" or character == "&":
        return 12
    if character <= "\xff":
        return 10
    return 16 if character < "\u0530" else 21  # Greek and Cyrillic; then all the rest.


def measure(text: str) -> int:
    """A generous guess at the width of text."""
    return sum(map(character_width, text))


def shorten(text: str, room: int) -> str:
    """As much of the text as fits."""
    text = visible(text[:200])
    if measure(text) <= room:
        return text
    ends = list(accumulate(map(character_width, text)))
    return text[: bisect(ends, room - 16) or 1].rstrip() + "…"


def shorten_apart(texts: Iterable[str], room: int) -> dict[str, str]:
    """Each text shortened. Where two would look alike, a part of the middle goes."""
    short = {text: shorten(text, room) for text in texts}
    by_head: dict[str, list[str]] = {}
    for text in short:
        by_head.setdefault(shorten(text, max(room // 2, 40)), []).append(text)
    for head, alike in by_head.items():
        shared = len(commonprefix(alike))
        if shared and len({short[text] for text in alike}) < len(alike):
            ends = shorten_apart([t[shared:] for t in alike], room - measure(head))
            short |= {text: head + ends[text[shared:]] for text in alike}
    return short


def wrap(text: str, room: int) -> list[str]:
    """Lines that fit. A rule's or seat's number stays beside its word."""
    lines = [""]
    for word in WORD.findall(" ".join(visible(text).split())):
        if lines[-1] and measure(f"{lines[-1]} {word}") > room:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return [shorten(line, room) for line in lines]


def as_label(number: int) -> str:
    """A seat's or pot's number, marked so that the fact check takes it for no claim."""
    return f'<tspan data-label="">{number}</tspan>'


def cited(text: str, address: str, tag: str = "tspan") -> str:
    """Text that the fact check holds against the value at an address."""
    return f'<{tag} data-cite="{address}">{markup(text)}</{tag}>'


def sealed(svg: str) -> str:
    """A figure with ids of its own."""
    return svg.replace(UNSEALED, f"oddchip-{short_hash(svg.encode())}")


def is_as_drawn(data: bytes) -> bool:
    """Whether a file is a figure of ours that nobody has edited."""
    text = data.decode(errors="replace").replace("\r\n", "\n")
    seal = SEAL.search(text.partition("\n")[0])
    return seal is not None and sealed(text.replace(seal[1], UNSEALED)) == text


class Canvas:
    """Elements so far, and `y`: the baseline of the row that is being drawn."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.right = width - MARGIN
        self.inner_width = width - 2 * MARGIN
        self.y = 8
        self.elements: list[str] = []

    def text(self, x: int, content: str, style: str = "") -> None:
        """Markup on the current row."""
        place = f'x="{x}" y="{self.y}"'
        self.elements.append(f'<text {place} class="{style}">{content}</text>')

    def line(self, content: str, style: str = "", gap: int = LINE) -> None:
        """Markup on a new row."""
        self.y += gap
        self.text(MARGIN, content, style)

    def title(self, text: str, cell: str) -> None:
        """A user's text, large, on up to three rows. A number in it cites its cell."""
        room = self.inner_width * 16 // 27  # A title is set at 27 px.
        lines = wrap(text[:200], room)
        if len(lines) > 2:
            lines[2:] = [shorten(" ".join(lines[2:]), room)]
        is_whole = " ".join(lines) == " ".join(visible(text).split())
        is_cited = is_whole and any(map(str.isdigit, text))
        if is_cited:
            self.elements.append(f'<g data-cite="{cell}">')
        for line in lines:
            self.line(markup(line), "title", 33)
        if is_cited:
            self.elements.append("</g>")

    def prose(self, text: str) -> None:
        """Our own words, wrapped. They are narrower than `measure` guesses."""
        for line in wrap(text, self.inner_width * 11 // 10):
            self.line(markup(line), "soft", SMALL_LINE)

    def quotation(self, text: str, address: str) -> None:
        """A user's words, wrapped, which cite their own address."""
        self.elements.append(f'<g data-cite="{address}">')
        for line in wrap(text, self.inner_width):
            self.line(markup(line), gap=SMALL_LINE)
        self.elements.append("</g>")

    def heading(self, content: str) -> None:
        rule = f"M{MARGIN} {self.y + 15}H{self.right}"
        self.elements.append(f'<path d="{rule}" class="rule"/>')
        self.line(content, "bold", 39)

    def box(
        self, x: int, top: int, width: int, height: int, corner: int, style: str
    ) -> None:
        size = f'width="{width}" height="{height}" rx="{corner}"'
        self.elements.append(f'<rect x="{x}" y="{top}" {size} class="{style}"/>')

    def bar(self, x: int, width: int, style: str) -> None:
        self.box(x, self.y - 15, max(width, 3), height=18, corner=4, style=style)

    def diamond(self, x: int) -> None:
        outline = f"M{x} {self.y - 12}l6 6l-6 6l-6 -6z"
        self.elements.append(f'<path d="{outline}" class="odd"/>')

    def arrow(self, x: int, y: int, upwards: bool) -> None:
        tip = -8 if upwards else 8
        outline = f"M{x} {y + tip}L{x - 7} {y - tip}H{x + 7}z"
        self.elements.append(f'<path d="{outline}" class="ink"/>')

    def svg(self, title: str, description: str) -> str:
        """The finished figure."""
        height = self.y + MARGIN
        size = f'width="{self.width}" height="{height}"'
        view = f'viewBox="0 0 {self.width} {height}"'
        labels = f'aria-labelledby="{UNSEALED}-title {UNSEALED}-desc"'
        lines = [
            f'{OPENING} {size} {view} role="img" {labels}>',
            f'<title id="{UNSEALED}-title">{markup(title)}</title>',
            f'<desc id="{UNSEALED}-desc">{markup(description)}</desc>',
            STYLE_ELEMENT,
            f'<rect {size} fill="#fbf8f1"/>',
            *self.elements,
            "</svg>\n",
        ]
        return sealed("\n".join(lines))
