"""A hand as an SVG. Its amounts, names and rule book cite the bundle's CSV."""

import re
from fractions import Fraction
from itertools import pairwise

from ...answer.hand_facts import (
    award_parts,
    by_position,
    cashed_out,
    dead_total,
    gives_unit,
    hand_total,
    has_button,
    is_nobodys,
    is_told,
    is_uneven_among_boards,
    splits_of,
    starts_from_about,
)
from ...answer.hand_record import HandRecord
from ...answer.hand_rows import any_row_id, row_id
from ...common.amounts import Amount, total
from ...common.citations import CARDS, INPUTS, Citation, citable, with_signs
from ...common.escaping import markup
from ...common.grammar import capitalised
from ...common.rule_books import rule_in_words
from ...poker.games import GAMES
from ...read.case import BOARD_FIELDS
from ..canvas import (
    LINE,
    MARGIN,
    SMALL_LINE,
    Canvas,
    as_label,
    cited,
    measure,
    shorten,
    shorten_apart,
)
from ..explain_case import assumptions, book_name
from ..pens import money_of
from .explain_case import summary
from .explain_payout import what_was_paid
from .glossary import ASSUMPTIONS, RULES, excuse, rule_says
from .mentions import HandWords, by_place, pot_name, seat_list, the_pot
from .seating import can_draw_table, draw_table, label_width, seat_label

CSV = "odd-chip-casebook.csv"
NAMES = 176  # The width of the column of seats and names.
PADDING = 14  # Inside the boxes of totals.
OF_A_POT = ("amount", "dead")  # Columns.
ROOM_FOR_LABEL = 56  # A narrower column of layers gets a short heading.


def shade(pot: int) -> str:
    return "light" if pot % 2 else "dark"


def in_colour(case: HandRecord, field: str) -> str:
    """Cards that cite their input, with hearts and diamonds in red."""
    cards = markup(with_signs(citable(case)[INPUTS][field]))
    red = re.sub(r"\S+[♥♦]", r'<tspan class="red">\g<0></tspan>', cards)
    address = Citation(case["id"], (INPUTS, field))
    return f'<tspan data-cite="{CSV}#{address}">{red}</tspan>'


def what_is_put_in(case: HandRecord) -> str:
    if not case.get("pot_before"):
        return "What each player puts in"
    streets = list(case["expected"].get("pot_at", []))
    if streets:
        return f"What each player puts in from the {streets[0]}"
    return "What each player adds to the pot"


def amounts_width(case: HandRecord) -> int:
    """Room for any amount of the hand."""
    largest = max(
        hand_total(case), *(seat.get("contributed", 0) for seat in case["seats"])
    )
    widest = total([int(largest), case["unit"] % 1])  # With every decimal place.
    amounts = [widest, *(seat.get("received", 0) for seat in case["seats"])]
    about = measure("about ") if starts_from_about(case) else 0
    return about + max(measure(money_of(case, amount)) for amount in amounts) + 16


class HandFigure(Canvas):
    def __init__(self, case: HandRecord) -> None:
        self.case = case
        self.expected = case["expected"]
        self.pots = self.expected["pots"]
        in_order = sorted(case["seats"], key=lambda seat: seat["seat"])
        drawn = [seat for seat in in_order if not is_nobodys(case, seat)]
        self.seats = {seat["seat"]: seat for seat in drawn}
        self.names = NAMES + label_width(case) if by_position(case) else NAMES
        self.bars = MARGIN + self.names  # Where the bars start.
        self.amounts_width = amounts_width(case)
        least_for_bars = max(24 * len(self.pots), 90 + self.amounts_width)
        least = self.bars + least_for_bars + self.amounts_width + MARGIN
        super().__init__(max(480, least))
        self.bars_width = self.right - self.bars - self.amounts_width

    def cell(self, column: str, pot: int = 0, seat: str = "") -> str:
        """A cell's address. Without a seat, any row of the pot will do."""
        row = row_id(self.case, pot, seat) if seat else any_row_id(self.case, pot)
        return f"{CSV}#{row}/{column}"

    def cite_text(self, text: str, column: str, pot: int = 0, seat: str = "") -> str:
        return cited(text, self.cell(column, pot, seat))

    def cite(self, amount: Amount, column: str, pot: int = 0, seat: str = "") -> str:
        text = self.cite_text(money_of(self.case, amount), column, pot, seat)
        holds_main_pot = not pot and (column.endswith("award") or column in OF_A_POT)
        return (
            f"about {text}" if holds_main_pot and starts_from_about(self.case) else text
        )

    def first_pot_of(self, seat: str) -> int:
        return next(i for i, pot in enumerate(self.pots) if seat in pot["awards"])

    def cite_name(self, name: str, seat: str) -> str:
        """A seat's name. Only a winner has a row of its own."""
        if seat in self.expected["totals"]:
            return self.cite_text(name, "name", self.first_pot_of(seat), seat)
        return self.cite_text(name, f"name_{seat}")

    def setting(self, cases: list[HandRecord]) -> None:
        """The game, each rule book, the button and the smallest chip."""
        books = [
            cited(book_name(case), f"{CSV}#{any_row_id(case)}/profile")
            for case in cases
        ]
        text = f"{markup(GAMES[self.case['game']].name)} under {books[0]}"
        for start in range(1, len(books), 2):
            self.line(f"{text},", "soft", SMALL_LINE)
            text = ", ".join(books[start : start + 2])
        self.line(f"{text}.", "soft", SMALL_LINE)
        if has_button(self.case) and not by_position(self.case):
            button = self.cite_text(str(self.case["button"]), "button")
            self.line(f"The button is on seat {button}.", "soft", SMALL_LINE)
        if gives_unit(self.case):
            unit = self.cite(self.case["unit"], "unit")
            self.line(f"The smallest chip is {unit}.", "soft", SMALL_LINE)

    def note(self) -> None:
        """That of a told hand may say what its author guessed."""
        for number, line in enumerate(citable(self.case)[INPUTS].get("note", [])):
            address = Citation(self.case["id"], (INPUTS, "note", number))
            self.y += 4
            self.quotation(line, f"{CSV}#{address}")

    def seat(self, number: int, room: int, style: str = "", x: int = MARGIN) -> None:
        """Start a row with a seat's number or position, and its name."""
        self.y += LINE
        label, width = seat_label(self.case, number), label_width(self.case)
        if name := self.seats[number].get("name"):
            self.text(x + width, label, f"bold end {style}")
            names = [seat["name"] for seat in self.seats.values() if "name" in seat]
            short = shorten_apart(names, room - width - 16)[name]
            self.text(x + width + 8, self.cite_name(short, str(number)), style)
        elif not label:
            unnamed = capitalised(by_place(self.case, number))
            self.text(x + width + 8, unnamed, style)
        elif by_position(self.case):
            self.text(x + width, label, f"bold end {style}")
        else:
            self.text(x, f"Seat {number}", style)

    def cards(self) -> None:
        """Each board, and the cards of each player who shows any."""
        boards = [field for field in BOARD_FIELDS if field in self.case]
        shown = {
            number: next(field for field in CARDS if field in seat)
            for number, seat in self.seats.items()
            if seat.keys() & CARDS and not seat.get("folded")
        }
        if boards or shown:
            self.heading("The cards")
        for count, field in enumerate(boards, 1):
            self.line(f"Board {as_label(count)}" if len(boards) > 1 else "Board")
            self.text(self.right, in_colour(self.case, field), "bold end")
        for number, held in shown.items():
            self.seat(number, self.names)
            self.text(self.right, in_colour(self.case, f"{held}_{number}"), "bold end")

    def streets(self) -> None:
        """The pot as each street of a told hand is dealt."""
        self.heading("The pot on each street")
        hand = HandWords(self.case)
        for street, pot in self.expected["pot_at"].items():
            address = f"{CSV}#{Citation(self.case['id'], ('pot_at', street))}"
            amount = cited(money_of(self.case, pot), address)
            self.line(street.title())
            self.text(self.right, hand.about("pot_at", street) + amount, "end")

    def stake_bars(self, step: int) -> None:
        """A row for each seat, with a bar for how much of each pot's layer it paid."""
        seats = self.case["seats"]
        stakes = {seat["seat"]: Fraction(seat.get("contributed", 0)) for seat in seats}
        called = sorted(stakes.values())[-2]
        tops = [min(called, *(stakes[n] for n in pot["eligible"])) for pot in self.pots]
        for number, seat in self.seats.items():
            self.seat(number, self.names, "soft" if seat.get("folded") else "")
            for index, (low, top) in enumerate(pairwise([Fraction(), *tops])):
                paid = min(stakes[number], top) - low
                if paid > 0:
                    width = int(paid / (top - low) * (step - 4))
                    self.bar(self.bars + index * step, width, shade(index))
            if "contributed" in seat:
                stake = self.cite(seat["contributed"], f"contributed_{number}")
                self.text(self.right, stake, "end")

    def stake_notes(self) -> None:
        """Who folded, what came back, and any dead money."""
        case = self.case
        if case.get("ante"):
            self.prose("Each amount includes the ante.")
            if len(self.seats) < len(case["seats"]):
                self.prose("The pots also hold the antes of players who are not shown.")
        if folded := [n for n, seat in self.seats.items() if seat.get("folded")]:
            self.prose(f"Folded: {seat_list(case, folded)}.")
        if any("covers" in action for action in case.get("actions", [])):
            self.prose("An all-in of unknown size counts as what the others matched.")
        for seat, back in self.expected["returned"].items():
            bettor = markup(shorten(capitalised(seat_list(case, [int(seat)])), NAMES))
            amount = self.cite(back, "returned")
            self.line(f"{bettor} takes back {amount} uncalled.", "soft")
        if dead := dead_total(case):
            what = "The earlier pot" if case.get("pot_before") else "Dead money"
            if dead == case.get("big_blind_ante"):
                what = "The big blind ante"
            amount = self.cite(dead, "dead")
            self.line(f"{what} of {amount} goes in {the_pot(case, 0)}.", "soft")

    def layers(self) -> None:
        """The stakes, with a column for each pot."""
        step = self.bars_width // len(self.pots)
        roomy = step > ROOM_FOR_LABEL
        self.heading(what_is_put_in(self.case))
        self.text(self.right, "not to scale", "soft end")
        heading = "Position" if by_position(self.case) else "Seat"
        self.line("Player" if is_told(self.case) else heading, "soft")
        for index in range(len(self.pots)):
            if index == 0:
                label = pot_name(self.case, 0).split()[0] if roomy else "M"
            else:
                label = f"Side {index}" if roomy else as_label(index)
            self.text(self.bars + index * step + step // 2 - 2, label, "soft mid")
        self.stake_bars(step)
        self.y += 4
        if not roomy:
            self.prose("M is the main pot; the others are side pots.")
        self.stake_notes()

    def award(self, index: int, seat: str) -> None:
        """A bar for what one seat takes from one pot, with its odd chips and halves."""
        awards, splits = self.pots[index]["awards"], splits_of(self.case, index)
        self.seat(int(seat), self.names)
        part = Fraction(awards[seat]) / Fraction(max(awards.values()))
        odd_chips = sum(int(seat) in split["odd_to"] for split in splits)
        width = max(int(self.bars_width * part), 36, 14 * odd_chips + 8)
        self.bar(self.bars, width, shade(index))
        for count in range(odd_chips):
            self.diamond(self.bars + width - 11 - 14 * count)
        self.text(self.right, self.cite(awards[seat], "award", index, seat), "bold end")
        parts = award_parts(splits, seat)
        halves = [
            f"{half} {self.cite(parts[f'{half}_award'], f'{half}_award', index, seat)}"
            for half in ("high", "low")
            if parts.get(f"{half}_award")
        ]
        if halves:
            self.y += SMALL_LINE
            self.text(self.bars, " + ".join(halves), "soft")
        for board in range(1, self.case.get("boards", 1) + 1):
            column = f"board_{board}_award"
            if parts.get(column):
                amount = self.cite(parts[column], column, index, seat)
                self.y += SMALL_LINE
                self.text(self.bars, f"board {as_label(board)}: {amount}", "soft")

    def pot(self, index: int) -> None:
        """A pot, who could win it, and each award."""
        pot, splits = self.pots[index], splits_of(self.case, index)
        amount = self.cite(pot["amount"], "amount", index)
        self.line(f"{pot_name(self.case, index)}: {amount}", "bold", 30)
        self.prose(capitalised(f"{seat_list(self.case, pot['eligible'])} can win it"))
        if pot.get("rake"):
            rake = self.cite(pot["rake"], "rake", index)
            self.line(f"A rake of {rake} has come off.", "soft", SMALL_LINE)
        for seat in pot["awards"]:
            self.award(index, seat)
        if is_uneven_among_boards(self.case, splits[0]):
            self.prose("An odd chip between boards goes to an earlier board.")
        halves = [split["amount"] for split in splits if split["half"] != "whole"]
        if halves[::2] != halves[1::2]:
            self.prose("The odd chip between high and low goes to high.")

    def due(self, number: int) -> str:
        seat = str(number)
        if won := self.expected["totals"].get(seat):
            return self.cite(won, "hand_award", self.first_pot_of(seat), seat)
        return "nothing"

    def received(self, number: int) -> str:
        if amount := self.seats[number].get("received"):
            return self.cite(amount, f"received_{number}")
        return "nothing"

    def totals(self) -> None:
        """A dark box with what each seat is due; beside it, a frame with any payout."""
        audit = self.expected.get("audit")
        off_by = audit["off_by"] if audit else {}
        numbers = sorted(map(int, self.expected["totals"] | off_by))
        column = max(self.amounts_width, measure("nothing")) + PADDING
        paid_width = column + PADDING
        dark_width = self.inner_width - (paid_width + 12 if audit else 0)
        due_end, paid_end = MARGIN + dark_width - PADDING, self.right - PADDING
        top, height = self.y + 18, 40 + LINE * len(numbers)
        self.box(MARGIN, top, dark_width, height, corner=6, style="ink")
        self.y += 43
        self.text(MARGIN + PADDING, "Winnings", "bold white")
        if audit:
            self.box(self.right - paid_width, top, paid_width, height, 6, style="dash")
            self.text(due_end, "Due", "bold white end")
            self.text(paid_end, "Site" if cashed_out(self.case) else "Paid", "bold end")
        for number in numbers:
            self.seat(number, dark_width - PADDING - column, "white", MARGIN + PADDING)
            self.text(due_end, self.due(number), "bold white end")
            if audit:
                self.text(paid_end, self.received(number), "bold end")
        self.y += 20
        self.prose("Winnings are not profit.")
        if kept := cashed_out(self.case):
            seats = seat_list(self.case, kept)
            self.prose(f"The site keeps any share of {seats}, who cashed out.")
        if audit:
            differs = f"not what was due{excuse(self.case)}"
            verdict = "what was due" if audit["agrees"] else differs
            self.prose(f"{what_was_paid(self.case).capitalize()} is {verdict}.")

    def grounds(self, cases: list[HandRecord]) -> None:
        """Each book's rules, and the assumptions."""
        for case in cases:
            self.prose(f"{rule_in_words(*case['expected']['rules'])}.")
        for line in assumptions(cases, ASSUMPTIONS):
            self.prose(line)


def draw_pots(page: HandFigure) -> None:
    """The stakes, each pot, the totals, and how odd chips were placed."""
    case = page.case
    if "pots" not in case:
        page.layers()
    page.heading(RULES["side_pots"] if len(page.pots) > 1 else "The pot")
    uneven = [split for split in page.expected["splits"] if split["odd_to"]]
    if uneven:
        page.diamond(page.right - 80)
        page.text(page.right, "odd chip", "soft end")
    for index in range(len(page.pots)):
        page.pot(index)
    page.totals()
    if uneven:
        page.prose(
            f"{rule_says('stud' if GAMES[case['game']].stud else 'button', case)}."
        )


def draw(cases: list[HandRecord]) -> str:
    """The text of one hand's figure, under rule books that agree on it."""
    case = cases[0]
    page = HandFigure(case)
    title = case.get("title") or case["id"]
    page.title(title, page.cell("title" if "title" in case else "case_id"))
    page.y += 5
    page.setting(cases)
    if is_told(case):
        page.note()
    if can_draw_table(case):
        draw_table(page, case)
    page.cards()
    if "pot_at" in page.expected:
        page.streets()
    if page.pots:
        draw_pots(page)
    else:
        page.heading("Nobody called, so there is no pot")
        page.stake_notes()
        if "audit" in page.expected:
            page.totals()
    page.grounds(cases)
    return page.svg(title, summary(case))


def can_draw(cases: list[HandRecord]) -> bool:
    """Whether cases of one situation have a figure, whatever their rule books say."""
    return len(cases) == 1
