"""Whether what a citation shows is the value in its cell."""

from ..common.profiles import RULE_BOOKS
from .draft import RAISED, as_seen
from .numbers import NUMBER, PLAIN, plain_value

REACH = 24  # How far from a link a sign, a digit or a word can change its number.
LOWERED = {raised: digit for digit, raised in RAISED.items()}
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
    start = shown.removesuffix("…")
    if column.startswith(("name", "table")) and start and start != shown:
        return any(form.startswith(start) for form in forms)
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
        self.start = min([start, *(one.start() for one in numbers)])
        self.end = max([end, *(one.end() for one in numbers)])
        self.shown = text[self.start : self.end]

    def is_number(self, value: str) -> bool:
        """Whether it is this number, or this fraction, and no other."""
        if not self.values:
            return self.shown.translate(LOWERED) == value
        return self.values == value.split("/") and (
            "/" not in value or "/" in self.shown
        )


def is_numeric(cell: str, column: str) -> bool:
    is_name = column.startswith("name")
    return not is_name and bool(PLAIN.fullmatch(cell.removeprefix("'")))
