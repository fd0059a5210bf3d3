"""What every format is read into: the text that a reader sees, and its links."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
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


class Example(NamedTuple):
    """Code or a comment. A wrong citation in it is listed, but is no fault."""

    draft: "Draft"
    seen: bool  # Code is seen by the reader, and a comment is not.


@dataclass
class Draft:
    text: str = ""
    is_word: bool = False
    links: list[Link] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    breakages: list[Finding] = field(default_factory=list)  # Citations come apart.
    unread: list[Finding] = field(default_factory=list)  # What we cannot make out.
    examples: list[Example] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)  # Where each of `places` begins.
    places: list[Place] = field(default_factory=list)

    def place_of(self, offset: int) -> Place:
        return self.places[bisect_right(self.starts, offset) - 1]


class Page:
    """A draft while it is being read."""

    def __init__(self) -> None:
        self.draft = Draft()
        self.pieces: list[str] = []
        self.length = 0
        self.place = Place(1, ":1")

    def go_to_line(self, line: int) -> None:
        if line != self.place.order:
            self.place = Place(line, f":{line}")

    def append(self, text: str) -> None:
        if not self.draft.places or self.draft.places[-1] is not self.place:
            self.draft.starts.append(self.length)
            self.draft.places.append(self.place)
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

    def link(self, place: Place, start: int, target: str) -> None:
        """Make a link of all that was written since `start`.

        Word processors cut a link in two where its style changes, so parts are joined.
        """
        links = self.draft.links
        if links and (links[-1].end, links[-1].target) == (start, target):
            links[-1] = links[-1]._replace(end=self.length)
        else:
            links.append(Link(place, start, self.length, target))

    def broken(self, cause: str, place: Place | None = None) -> None:
        self.draft.breakages.append(Finding(place or self.place, cause))

    def cannot_read(self, what: str) -> None:
        """List this place as not checked, once for each kind of thing in it."""
        finding = Finding(self.place, f"{what} cannot be read; check it by eye")
        if finding not in self.draft.unread[-3:]:
            self.draft.unread.append(finding)

    def finish(self) -> Draft:
        self.draft.text = "".join(self.pieces)
        numbers = islice(re.finditer(r"\d+", self.draft.text), MAX_NUMBERS + 1)
        check_limit(sum(1 for _ in numbers), MAX_NUMBERS, "numbers")
        return self.draft
