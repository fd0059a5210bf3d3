"""One answered hand as an SVG in the look of the study's diagram. Every amount cites the CSV."""

from fractions import Fraction

from .amounts import Amount, grouped, total
from .errors import Record
from .hand_answer import first_by, pot_name, row_id, seats
from .hand_text import setting
from .profiles import POT_ASSUMPTIONS, SOURCES
from .text import markup, visible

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
MARGIN, LINE, NAMES = 20, 24, 176


def measure(text: str) -> int:
    """A generous guess at the width of text at 16 px, as no font is at hand."""
    widths = (
        5 if c in " ,.:;'|ijl" else 16 if c in "MWmw@%" else 12 if "A" <= c <= "Z" or c == "&" else 10
        for c in text
    )
    return sum(widths) + sum(6 if c < "\u0530" else 11 for c in text if c > "\xff")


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


class Drawing:
    """A column of rows, drawn from the top down."""

    def __init__(self, case: Record) -> None:
        self.case, self.expected = case, case["expected"]
        self.pots = self.expected["pots"]
        self.seats = {seat["seat"]: seat for seat in sorted(case["seats"], key=lambda seat: seat["seat"])}
        amounts = [
            total([pot["amount"] for pot in self.pots]),
            *(s.get("contributed", 0) for s in case["seats"]),
        ]
        decimals = len(grouped(case["unit"]).partition(".")[2])
        self.digits = measure(grouped(int(max(amounts)))) + 10 * decimals + 16  # Room for any amount.
        self.width = max(480, 2 * MARGIN + NAMES + max(24 * len(self.pots), 90 + self.digits) + self.digits)
        self.right, self.y = self.width - MARGIN, 8
        self.parts: list[str] = []

    def cite(self, amount: Amount, column: str, pot: int = 0, seat: str = "") -> str:
        """An amount, bound to its cell."""
        row = row_id(self.case, pot, seat or next(iter(self.pots[pot]["awards"])))
        return f'<tspan data-cite="odd-chip-casebook.csv#{row}/{column}">{grouped(amount)}</tspan>'

    def text(self, x: int, content: str, style: str = "") -> None:
        self.parts.append(f'<text x="{x}" y="{self.y}" class="{style}">{content}</text>')

    def line(self, content: str, style: str = "", gap: int = LINE) -> None:
        self.y += gap
        self.text(MARGIN, content, style)

    def prose(self, text: str) -> None:
        for line in wrap(
            text, (self.right - MARGIN) * 11 // 10
        ):  # Our own words are narrower than the guess.
            self.line(markup(line), "soft", 21)

    def heading(self, content: str) -> None:
        self.parts.append(f'<path d="M{MARGIN} {self.y + 15}H{self.right}" class="rule"/>')
        self.line(content, "bold", 39)

    def bar(self, x: int, width: int, pot: int) -> None:
        shade = "light" if pot % 2 else "dark"
        self.parts.append(
            f'<rect x="{x}" y="{self.y - 15}" width="{max(width, 3)}" height="18" rx="4" class="{shade}"/>'
        )

    def diamond(self, x: int) -> None:
        self.parts.append(f'<path d="M{x} {self.y - 12}l6 6l-6 6l-6 -6z" class="odd"/>')

    def seat(self, number: int, room: int, style: str = "", x: int = MARGIN) -> None:
        """Start a row with a seat's number and name."""
        self.y += LINE
        if name := self.seats[number].get("name"):
            self.text(x + 18, str(number), f"bold end {style}")
            self.text(x + 26, markup(shorten(name, room - 34)), style)
        else:
            self.text(x, f"Seat {number}", style)

    def layers(self) -> None:
        """A row for each seat and a column for each pot: how much of that layer the seat paid."""
        stakes = {n: Fraction(seat.get("contributed", 0)) for n, seat in self.seats.items()}
        called = sorted(stakes.values())[-2]
        tops = [min(called, *(stakes[n] for n in pot["eligible"])) for pot in self.pots]
        step = (self.right - MARGIN - NAMES - self.digits) // len(tops)
        self.heading("The stakes, in layers")
        self.text(self.right, "not to scale", "soft end")
        self.line("Seat", "soft")
        for index in range(len(tops)):
            label = (f"Side {index}" if index else "Main") if step > 56 else str(index or "M")
            self.text(MARGIN + NAMES + index * step + step // 2 - 2, label, "soft mid")
        for number, seat in self.seats.items():
            self.seat(number, NAMES, "soft" if seat.get("folded") else "")
            for index, (low, top) in enumerate(zip([Fraction(), *tops], tops, strict=False)):
                if stakes[number] > low and top > low:
                    part = (min(stakes[number], top) - low) / (top - low)
                    self.bar(MARGIN + NAMES + index * step, int(part * (step - 4)), index)
            if "contributed" in seat:
                self.text(self.right, self.cite(seat["contributed"], f"contributed_{number}"), "end")
        self.y += 4
        if step <= 56:
            self.prose("M is the main pot; the others are side pots.")
        if folded := [number for number, seat in self.seats.items() if seat.get("folded")]:
            self.prose(f"Folded: {seats(folded)}.")
        for back_to, back in self.expected["returned"].items():
            self.line(f"Seat {back_to} takes back {self.cite(back, 'returned')} uncalled.", "soft")
        if dead := total([seat.get("dead", 0) for seat in self.seats.values()]):
            self.line(f"Dead money of {self.cite(dead, 'dead')} joins the main pot.", "soft")

    def pot(self, index: int, pot: Record) -> None:
        """A pot, who could win it, and a bar for each award."""
        splits = [split for split in self.expected["splits"] if split["pot"] == index]
        self.line(f"{pot_name(index)}: {self.cite(pot['amount'], 'amount', index)}", "bold", 30)
        self.prose(f"{seats(pot['eligible']).capitalize()} can win")
        room = self.right - MARGIN - NAMES - self.digits
        for seat, award in pot["awards"].items():
            self.seat(int(seat), NAMES)
            width = max(int(room * Fraction(award) / Fraction(max(pot["awards"].values()))), 36)
            self.bar(MARGIN + NAMES, width, index)
            odd = [self.case["unit"] for split in splits if int(seat) in split["odd_to"]]
            for count in range(len(odd)):
                self.diamond(MARGIN + NAMES + width - 11 - 14 * count)
            self.text(self.right, self.cite(award, "award", index, seat), "bold end")
            halves = [
                f"{split['half']} {self.cite(split['shares'][seat], split['half'] + '_award', index, seat)}"
                for split in splits
                if split["half"] != "whole" and seat in split["shares"]
            ]
            if halves:
                self.y += 21
                self.text(MARGIN + NAMES, " + ".join(halves), "soft")
        if splits[0]["amount"] != splits[-1]["amount"]:
            self.prose("The odd chip between the halves goes to high.")

    def totals(self) -> None:
        """The dark box with what each seat takes."""
        totals = self.expected["totals"]
        box = (
            f'x="{MARGIN}" y="{self.y + 18}" width="{self.right - MARGIN}" height="{40 + LINE * len(totals)}"'
        )
        self.parts.append(f'<rect {box} rx="6" class="ink"/>')
        self.y += 43
        self.text(MARGIN + 14, "Gross awards", "bold white")
        for seat, won in totals.items():
            self.seat(int(seat), self.right - MARGIN - 28 - self.digits, "white", MARGIN + 14)
            pot = next(index for index, pot in enumerate(self.pots) if seat in pot["awards"])
            self.text(self.right - 14, self.cite(won, "hand_award", pot, seat), "bold white end")
        self.y += 20


def draw(case: Record) -> str:
    """The figure's text."""
    page, expected = Drawing(case), case["expected"]
    title = str(case.get("title", case["id"]))
    lines = wrap(title[:200], (page.right - MARGIN) * 16 // 27)
    for line in lines[:2] + [shorten(" ".join(lines[2:]), (page.right - MARGIN) * 16 // 27)] * bool(
        lines[2:]
    ):
        page.line(markup(line), "title", 33)
    page.y += 5
    page.prose(f"{setting(case)}.")
    page.line(f"The smallest chip is {page.cite(case['unit'], 'unit')}.", "soft", 21)
    if "pots" not in case:
        page.layers()
    page.heading("Each pot is split by itself" if page.pots[1:] else "The pot")
    orders = sorted({first_by(case, split["half"]) for split in expected["splits"] if split["odd_to"]})
    if orders:
        page.diamond(page.right - 80)
        page.text(page.right, "odd chip", "soft end")
    for index, pot in enumerate(page.pots):
        page.pot(index, pot)
    page.totals()
    if orders:
        page.prose(f"Odd chips: {'; '.join(orders)}.")
    page.prose(f"{', '.join(expected['rules'])}.".replace(f", {SOURCES[case['profile']].name}", ","))
    for name in expected["assumptions"]:
        page.prose(f"Assumed: {POT_ASSUMPTIONS[name]}")
    size = f'width="{page.width}" height="{page.y + MARGIN}"'
    return "\n".join(
        [
            f'{OPENING} {size} viewBox="0 0 {page.width} {page.y + MARGIN}" '
            'role="img" aria-labelledby="title desc">',
            f'<title id="title">{markup(title)}</title>',
            f'<desc id="desc">{markup(expected["reason"])}</desc>',
            f"<style>\n{STYLE}\n</style>",
            f'<rect {size} fill="#fbf8f1"/>',
            *page.parts,
            "</svg>\n",
        ]
    )
