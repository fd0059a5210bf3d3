"""Whether what a citation shows is the value in its cell."""

import glob
import re
from fnmatch import fnmatchcase
from fractions import Fraction

from ..common.amounts import as_clock, exact, plain, to_the_cent
from ..common.citations import CARDS, with_signs
from ..common.grammar import ORDINALS
from ..common.profiles import RULE_BOOKS
from .draft import RAISED, as_seen
from .numbers import NUMBER, PLAIN, plain_value

REACH = 24  # How far from a link a sign, a digit or a word can change its number.
LOWERED = {raised: digit for digit, raised in RAISED.items()}
SHARE = re.compile(r"(?i)\W*(?:an?|one)[ -](\S+) of ")
WAYS = {word: ways for ways, word in ORDINALS.items() if ways > 2}
PUNCTUATION = " .,;:!?()\"'“”‘’"


def cell_text(cell: object) -> str:
    """A cell as it is shown. A casebook puts ' before what a spreadsheet would run."""
    return as_seen(str(cell)).strip()


def shows_text(shown: str, cell: str, column: str) -> bool:
    """Whether text is the cell's, or its rule book's name, or a name cut short."""
    # Pages of version 0.2.0 dropped any apostrophe at the start of a cell.
    forms = [cell, cell.removeprefix("'").replace(";'", ";").strip()]
    if column.endswith("profile") and cell in RULE_BOOKS:
        forms.append(RULE_BOOKS[cell].name)
    if column.endswith("seconds_left") and cell.isdigit():
        forms = [as_clock(int(cell))]
    if column.startswith((*CARDS, "board")):
        forms.append(with_signs(cell))
    if column.startswith(("name", "table")) and "…" in shown[1:] and shown not in forms:
        pattern = glob.escape(shown).replace("…", "*")
        return any(fnmatchcase(form, pattern) for form in forms)
    return shown in forms or shown.strip(PUNCTUATION) in forms


class Reading:
    """The numbers that a link shows, together with whatever touches them."""

    def __init__(self, text: str, cited: bytearray, start: int, end: int) -> None:
        # A citation beside this one is a number by itself, unless the two touch.
        low, high = max(start - REACH, 0), end + REACH
        if not any(cited[start - 1 : start]):
            low = max(low, cited.rfind(1, low, start) + 1)
        if not any(cited[end : end + 1]) and cited.find(1, end, high) >= 0:
            high = cited.find(1, end, high)
        near = NUMBER.finditer(text, low, high)
        numbers = [one for one in near if one.start() < end and one.end() > start]
        self.values = [plain_value(one[0]) for one in numbers]
        after_rounded = numbers[0].end() if len(numbers) == 2 else start
        share = SHARE.match(text, after_rounded, end)  # "a third of $1,000"
        self.ways = WAYS.get(share[1].lower(), 0) if share else 0
        self.start = min([start, *(one.start() for one in numbers)])
        self.end = max([end, *(one.end() for one in numbers)])
        self.shown = text[self.start : self.end]

    def is_number(self, value: str) -> bool:
        """Whether it is this number. A fraction may be rounded to the cent."""
        if not self.values:
            return self.shown.translate(LOWERED) == value
        is_fraction = "/" in value and len(value) < 99
        rounded = plain(to_the_cent(Fraction(value))) if is_fraction else value
        if self.ways:
            whole = exact(Fraction(value) * self.ways)
            return self.values in ([whole], [rounded, whole])
        lacks_slash = "/" in value and "/" not in self.shown
        is_exact = self.values == value.split("/") and not lacks_slash
        return is_exact or self.values == [rounded]


def is_numeric(text: str, column: str) -> bool:
    return not column.startswith("name") and bool(PLAIN.fullmatch(text))
