"""An SVG that is drawn from the top down, in the look of the study's diagram."""

from .escaping import markup, visible

OPENING = '<svg xmlns="http://www.w3.org/2000/svg" class="oddchip-hand"'
STYLE = """\
.oddchip-hand text { font: 16px Helvetica, Arial, sans-serif; fill: #1c2530 }
.oddchip-hand .title { font: bold 27px Georgia, "Times New Roman", serif }
.oddchip-hand .bold { font-weight: bold }
.oddchip-hand .soft { fill: #535c66 }
.oddchip-hand .white { fill: #fff }
.oddchip-hand .mid { text-anchor: middle }
.oddchip-hand .end { text-anchor: end }
.oddchip-hand .dark { fill: #1f5f6b; stroke: #1c2530 }
.oddchip-hand .light { fill: #f2c879; stroke: #1c2530 }
.oddchip-hand .odd { fill: #fff; stroke: #1c2530; stroke-width: 1.5 }
.oddchip-hand .rule { fill: none; stroke: #1c2530 }
.oddchip-hand .ink { fill: #1c2530 }"""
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
    while measure(text) > room - 16:
        text = text[:-1]
    return text.rstrip() + "…"


def wrap(text: str, room: int) -> list[str]:
    """Lines that fit."""
    lines = [""]
    for word in visible(text).split():
        if lines[-1] and measure(f"{lines[-1]} {word}") > room:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return [shorten(line, room) for line in lines]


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
        self.elements.append(
            f'<text x="{x}" y="{self.y}" class="{style}">{content}</text>'
        )

    def line(self, content: str, style: str = "", gap: int = LINE) -> None:
        """Markup on a new row."""
        self.y += gap
        self.text(MARGIN, content, style)

    def title(self, text: str) -> None:
        """A user's text, large, on up to three rows."""
        room = self.inner_width * 16 // 27  # A title is set at 27 px.
        lines = wrap(text[:200], room)
        if len(lines) > 2:
            lines[2:] = [shorten(" ".join(lines[2:]), room)]
        for line in lines:
            self.line(markup(line), "title", 33)

    def prose(self, text: str) -> None:
        """Our own words, wrapped. They are narrower than `measure` guesses."""
        for line in wrap(text, self.inner_width * 11 // 10):
            self.line(markup(line), "soft", SMALL_LINE)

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

    def svg(self, title: str, description: str) -> str:
        """The finished figure."""
        height = self.y + MARGIN
        size = f'width="{self.width}" height="{height}"'
        view = f'viewBox="0 0 {self.width} {height}"'
        lines = [
            f'{OPENING} {size} {view} role="img" aria-labelledby="title desc">',
            f'<title id="title">{markup(title)}</title>',
            f'<desc id="desc">{markup(description)}</desc>',
            f"<style>\n{STYLE}\n</style>",
            f'<rect {size} fill="#fbf8f1"/>',
            *self.elements,
            "</svg>\n",
        ]
        return "\n".join(lines)
