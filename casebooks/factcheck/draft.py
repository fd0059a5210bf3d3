"""What every format is read into: the text that a reader sees, and its links."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ..common.errors import check_limit

BREAK = "\n"  # Between paragraphs, cells and the like. Nothing touches across it.
NOTE_MARK = "†"  # Stands for the mark of a footnote.
MAX_MARKS = 2_000_000  # Lines, tags and brackets. This keeps memory under 1 GB.
MAX_NUMBERS = 500_000

INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufeff]")
SPACES = re.compile(r"\s{2,}|[^\S ]")
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def as_seen(text: str) -> str:
    """Text without invisible characters, and with every run of spaces as one."""
    if text.isascii() and text.isprintable() and "  " not in text:
        return text
    return SPACES.sub(" ", INVISIBLE.sub("", text))


@dataclass(slots=True)
class Place:
    order: int
    label: str  # What follows the file's name: ":3", or ", paragraph 3 (...)".

    @staticmethod
    def at_line(line: int) -> "Place":
        return Place(line, f":{line}")


class Link(NamedTuple):
    place: Place
    start: int  # Its text is draft.text[start:end].
    end: int
    target: str


class Figure(NamedTuple):
    """A picture, a chart or anything else that is embedded."""

    place: Place
    address: str
    data: bytes | None = None  # Its bytes, if it is an SVG inside the draft's file.


class Finding(NamedTuple):
    place: Place
    text: str


@dataclass(slots=True)
class Row:
    start: int
    starts: list[int]  # Of its cells.
    first_rows: dict[int, "Row"]  # Of its table, by their numbers of cells.
    end: int = 0  # Until it is known.

    def cell(self, column: int) -> range:
        return range(self.starts[column], [*self.starts, self.end][column + 1])


class Draft:
    """A reader writes into it, and then calls `finish`."""

    def __init__(self, is_word: bool = False) -> None:
        self.is_word = is_word
        self.text = ""
        self.links: list[Link] = []
        self.figures: list[Figure] = []
        self.faults: list[Finding] = []  # Such as citations that have come apart.
        self.unchecked: list[Finding] = []  # Such as what we cannot make out.
        self.pieces: list[str] = []  # Of the text.
        self.length = 0
        self.place = Place.at_line(1)
        self.places: list[Place] = []
        self.starts: list[int] = []  # Where each of `places` begins.
        self.row_start = 0  # Where the latest row of a table begins.
        self.borders: set[int] = set()  # Where a BREAK parts two cells of a row.
        self.first_rows: dict[int, Row] = {}  # Of the latest table.
        self.rows: list[Row] = []

    def place_of(self, offset: int) -> Place:
        return self.places[bisect_right(self.starts, offset) - 1]

    def go_to_line(self, line: int) -> None:
        if line != self.place.order:
            self.place = Place.at_line(line)

    def append(self, text: str) -> None:
        if not self.places or self.places[-1] is not self.place:
            self.starts.append(self.length)
            self.places.append(self.place)
        self.pieces.append(text)
        self.length += len(text)

    def write(self, text: str, raised: bool = False) -> None:
        """Add text. A short raised number is a footnote's mark or a power."""
        text = as_seen(text)
        if not self.pieces or self.pieces[-1].endswith((" ", BREAK)):
            text = text.lstrip()
        if raised and not re.search(r"\d{3}", text):
            text = text.translate(RAISED)
        if text:
            self.append(text)

    def write_break(self) -> None:
        if self.pieces and self.pieces[-1] != BREAK:
            self.append(BREAK)

    def next_table(self) -> None:
        self.first_rows = {}

    def next_row(self) -> None:
        self.end_row()
        self.write_break()
        self.row_start = self.length
        self.rows.append(Row(self.length, [], self.first_rows))

    def end_row(self) -> None:
        if self.rows and not (row := self.rows[-1]).end:
            row.end = self.length
            row.first_rows.setdefault(len(row.starts), row)

    def cell_and_head(self, offset: int) -> tuple[range, range]:
        """A column's head is in the first row with as many cells. Both may be empty."""
        index = bisect_right(self.rows, offset, key=lambda row: row.start)
        if not index or offset >= (row := self.rows[index - 1]).end:
            return range(0), range(0)
        head, column = (
            row.first_rows.get(len(row.starts)),
            bisect_right(row.starts, offset),
        )
        if not column or not head or head is row:
            return range(0), range(0)
        return row.cell(column - 1), head.cell(column - 1)

    def next_cell(self) -> None:
        self.write_break()
        if self.rows and not self.rows[-1].end:
            self.rows[-1].starts.append(self.length)
        if self.length > self.row_start:
            self.borders.add(self.length - 1)

    def link(self, place: Place, start: int, target: str) -> None:
        """Make a link of all that was written since `start`.

        Word processors cut a link in two where its style changes, so parts are joined.
        """
        last = self.links[-1] if self.links else None
        if last and (last.end, last.target) == (start, target):
            self.links[-1] = last._replace(end=self.length)
        else:
            self.links.append(Link(place, start, self.length, target))

    def broken(self, cause: str, place: Place | None = None) -> None:
        self.faults.append(Finding(place or self.place, cause))

    def cannot_read(self, what: str) -> None:
        cause = f"{what} cannot be read; check it by eye"
        self.unchecked.append(Finding(self.place, cause))

    def finish(self) -> "Draft":
        self.end_row()
        self.text = "".join(self.pieces)
        numbers = islice(re.finditer(r"\d+", self.text), MAX_NUMBERS + 1)
        check_limit(sum(1 for _ in numbers), MAX_NUMBERS, "numbers")
        return self
