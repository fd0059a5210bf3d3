"""A bubble as an SVG: the busts, then the places under each rule book."""

from ...answer.bust_record import BustCaseRecord, BustRecord
from ...common.citations import Citation, as_shown
from ...common.escaping import row_stem
from ...common.rule_books import rule_in_words
from ..canvas import LINE, MARGIN, SMALL_LINE, Canvas, cited, measure, shorten_apart
from ..explain_case import book_name
from ..pens import Pen
from .explain_case import summary
from .glossary import ASSUMPTIONS, CIRCUMSTANCES
from .mentions import BustWords, prize_of, tiers_of

CSV = "hand-for-hand-casebook.csv"
NAMES = 170  # The width of a column of names.
PADDING = 14  # Inside a rule book's box.


class FigurePen(Pen):
    links = True

    def __init__(self, busts: list[BustRecord]) -> None:
        labels = [as_shown(bust[key]) for bust in busts for key in ("name", "table")]
        self.short = shorten_apart(labels, NAMES - 10)

    def cite(self, citation: Citation, text: str) -> str:
        if citation.path[-1] in ("name", "table") or "tiers" in citation.path:
            text = self.short[text]
        return cited(text, f"{CSV}#{citation}")


def widest(cases: list[BustCaseRecord]) -> int:
    """Room for any stack, ante or prize."""
    amounts = [str(bust.get("chips", 0)) for bust in cases[0]["busts"]]
    for case in cases:
        expected = case["expected"]
        players = expected.get("players", {}).values()
        amounts += [player.get("prize", "0") for player in players]
        amounts.append(expected.get("certain", {}).get("prizes_due", "0"))
    return max(measure(prize_of(cases[0], amount)) for amount in amounts) + 16


class BubbleFigure(Canvas):
    def __init__(self, cases: list[BustCaseRecord]) -> None:
        self.amounts_width = widest(cases)
        remaining = measure(str(cases[0]["remaining"]))
        places_width = max(remaining + 110, 130)
        inner = 2 * PADDING + NAMES + places_width + self.amounts_width
        super().__init__(max(480, inner + 2 * MARGIN))

    def setting(self, words: BustWords) -> None:
        self.line(f"Players left: {words.given('remaining')}.", "soft", SMALL_LINE)
        self.line(f"Places paid: {words.given('paid')}.", "soft", SMALL_LINE)
        for field, text in CIRCUMSTANCES.items():
            if words.case.get(field):
                self.prose(text)

    def stack(self, words: BustWords, index: int, largest: int) -> None:
        """A row with a bust's name, a bar for the stack, and any ante."""
        bust = words.case["busts"][index]
        self.line(words.name(bust["name"]))
        if "chips" in bust:
            room = self.inner_width - NAMES - self.amounts_width
            self.bar(MARGIN + NAMES, room * bust["chips"] // largest, "dark")
            self.text(self.right, words.given("busts", index, "chips"), "end")
        else:
            self.text(self.right, "stack not given", "soft end")
        if bust.get("ante"):
            self.y += SMALL_LINE
            ante = words.given("busts", index, "ante")
            self.text(self.right, f"with an ante of {ante}", "soft end")

    def stacks(self, words: BustWords) -> None:
        """The busts, table by table, from the largest stack down."""
        busts = words.case["busts"]
        self.heading("Who went out")
        self.text(self.right, "stack at the start", "soft end")
        by_table: dict[object, list[int]] = {}
        for index, bust in enumerate(busts):
            by_table.setdefault(bust["table"], []).append(index)
        largest = max(bust.get("chips", 1) for bust in busts) or 1
        for indexes in by_table.values():
            table = words.given("busts", indexes[0], "table")
            self.line(f"Table {table}", "bold soft", 30)
            for index in sorted(indexes, key=lambda i: -busts[i].get("chips", 0)):
                self.stack(words, index, largest)

    def inside(self, content: str, style: str = "", gap: int = LINE) -> None:
        """A new row in a box."""
        self.y += gap
        self.text(MARGIN + PADDING, content, style)

    def places(self, words: BustWords) -> None:
        """A row for each player, with the place and the prize."""
        players = words.expected["players"]
        for tier in tiers_of(players):
            for name in tier:
                self.inside(words.name(name), "white")
                verb = "finishes" if len(tier) == 1 else "ties for"
                place = words.place("players", name, "places", 0)
                self.text(MARGIN + PADDING + NAMES, f"{verb} {place}", "white")
                if "prize" in players[name]:
                    prize = words.prize("players", name, "prize")
                    self.text(self.right - PADDING, prize, "bold white end")

    def silence(self, words: BustWords) -> None:
        """What is certain, and no more."""
        certain = words.expected["certain"]
        self.inside("It does not say who finishes where")
        self.inside(f"from {words.places('certain')}.", gap=SMALL_LINE)
        if "prizes_due" in certain:
            due = words.prize("certain", "prizes_due")
            self.inside(f"Those places pay {due} in all.", "soft")
        for index, known in enumerate(certain["order"]):
            table = words.at("certain", "order", index, "table")
            self.inside(f"Its order at table {table}:", "soft")
            for position, tier in enumerate(known["tiers"]):
                for turn in range(len(tier)):
                    name = words.at("certain", "order", index, "tiers", position, turn)
                    lead = "level with" if turn else "then" if position else ""
                    self.inside(f"{lead} {name}", "soft", SMALL_LINE)

    def book(self, words: BustWords) -> None:
        """One rule book's answer in a dark box, or its silence in an empty frame."""
        expected, settled = words.expected, "players" in words.expected
        top, behind = self.y + 16, len(self.elements)
        self.y = top + 2
        book = words.book()
        self.inside(book, "bold white" if settled else "bold")
        if settled:
            if "prizes" in words.case:
                self.text(self.right - PADDING, "prize", "white end")
            self.places(words)
        else:
            self.silence(words)
        self.y += PADDING
        style = "ink" if settled else "dash"
        self.box(MARGIN, top, self.inner_width, self.y - top, corner=6, style=style)
        self.elements.insert(behind, self.elements.pop())
        self.prose(f"{rule_in_words(*expected['rules'])}.")
        for name in expected["assumptions"]:
            self.prose(f"Our assumption: {ASSUMPTIONS[name]}")


def can_draw(cases: list[BustCaseRecord]) -> bool:
    """Whether cases of one situation have a figure."""
    return bool(cases[0]["kind"] == "placing")


def draw(cases: list[BustCaseRecord]) -> str:
    """The text of the figure of one set of busts, under each case's rule book."""
    page = BubbleFigure(cases)
    pen = FigurePen(cases[0]["busts"])
    each = [BustWords(case, pen) for case in cases]
    title = cases[0].get("title") or "Who finishes where?"
    page.title(title, f"{CSV}#{row_stem(cases[0]['id'])}/title")
    page.y += 5
    page.setting(each[0])
    page.stacks(each[0])
    page.heading("Who finishes where")
    for words in each:
        page.book(words)
    return page.svg(
        title, " ".join(f"{book_name(one)}: {summary(one)}" for one in cases)
    )
