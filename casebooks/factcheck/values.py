"""Whether what a citation shows is the value in its cell."""

import glob
import re
from decimal import Decimal
from fnmatch import fnmatchcase
from fractions import Fraction

from ..common import Record
from ..common.amounts import (
    ABOUT_IS_ONE_IN,
    as_clock,
    as_money,
    exact,
    plain,
    to_the_cent,
)
from ..common.citations import CARDS, Citation, with_signs
from ..common.escaping import unguarded
from ..common.grammar import ORDINALS
from ..common.rule_books import RULE_BOOKS
from ..poker.ledger import STREETS
from .currency import in_other_currency
from .draft import RAISED, Link, as_seen
from .names import owner_among
from .numbers import NUMBER, PLAIN, last_place, plain_value

Numbers = list[re.Match[str]]

REACH = 24  # How far from a link a sign, a digit or a word can change its number.
LOWERED = {raised: digit for digit, raised in RAISED.items()}
SHARE = re.compile(r"(?i)\W*(?:an?|one)[ -](\S+) of ")
ROUGHLY = re.compile(r"(?i)\b(about|roughly|nearly|some) ([A-Z]{,3} ?\W?)\Z")
WAYS = {word: ways for ways, word in ORDINALS.items() if ways > 2}
NO_AMOUNT = re.compile(
    r"(^|/)(seat|button|(low_)?rank(_\d)?|eligible|winners|odd_to|returned_to|table"
    r"|street|last_street|given_stacks|out_of_blinds"
    r"|players|boards?|pot|units|(case_)?id|title|name(_\d+)?)(/\d+)?$"
)
NO_CURRENCY = "; drop the sign or, if it is money, give its case a `currency`"
PUNCTUATION = " .,;:!?()\"'“”‘’"


class Value:
    """A value that a citation names. The study's values have no case."""

    def __init__(self, cell: str, at: Citation, case: Record, row: Record) -> None:
        self.cell = as_seen(cell).strip()  # With any ' that guards it in a spreadsheet.
        self.text = unguarded(self.cell)
        self.name = "name" if "tiers" in at.path else str(at.path[-1])
        self.address = str(at)
        self.case = case
        self.row_id: str = row.get("row_id", "")
        self.owner, self.rivals = owner_among(case, at, row)
        self.is_number = not self.name.startswith("name") and PLAIN.fullmatch(self.text)
        self.is_amount = self.is_number and not NO_AMOUNT.search(self.address)
        is_money = "prize" in self.name if "busts" in case else self.is_amount
        self.currency: str = case.get("currency", "") if is_money else ""

    def as_shown(self) -> str:
        """As its page has it: 635,000, $5.90 or 17:26:00."""
        if not self.is_amount or len(self.text) > 99:
            return self.text
        if self.name.endswith("seconds_left"):
            return as_clock(int(self.text))
        size = (
            to_the_cent(Fraction(self.text)) if "/" in self.text else Decimal(self.text)
        )
        return as_money(size, self.currency, isinstance(self.case.get("unit"), Decimal))


def shows_text(shown: str, value: Value) -> bool:
    """Whether text is the cell's, or its rule book's name, or a name cut short."""
    shown, cell, column = " ".join(shown.split()), value.cell, value.name
    forms = [cell, cell.removeprefix("'").replace(";'", ";").strip()]  # Unguarded too.
    if column.endswith("profile") and cell in RULE_BOOKS:
        forms.append(RULE_BOOKS[cell].name)
    if column.endswith("seconds_left") and cell.isdigit():
        forms = [as_clock(int(cell))]
    if column.startswith((*CARDS, "board", *STREETS)):
        forms.append(with_signs(cell))
    if column.startswith(("name", "table")) and "…" in shown[1:] and shown not in forms:
        pattern = glob.escape(shown).replace("…", "*")
        return any(fnmatchcase(form, pattern) for form in forms)
    return shown in forms or shown.strip(PUNCTUATION) in forms


def numbers_at(link: Link, claims: str, cited: bytearray) -> Numbers:
    """The numbers that a link shows, each with whatever touches it."""
    # A citation beside this one is a number by itself, unless the two touch.
    _, start, end, _ = link
    low, high = max(start - REACH, 0), end + REACH
    if not any(cited[start - 1 : start]):
        low = max(low, cited.rfind(1, low, start) + 1)
    if not any(cited[end : end + 1]) and cited.find(1, end, high) >= 0:
        high = cited.find(1, end, high)
    near = NUMBER.finditer(claims, low, high)
    return [one for one in near if one.start() < end and one.end() > start]


def is_about(ours: Fraction, number: str, word: str) -> bool:
    """Ours rounds to the number and is within 5%; after "nearly", it is no larger."""
    theirs = Fraction(plain_value(number) or 0)
    room = min(last_place(number) / 2, abs(theirs) / ABOUT_IS_ONE_IN)
    return abs(ours - theirs) <= room and (word.lower() != "nearly" or ours <= theirs)


def shows_number(text: str, link: Link, numbers: Numbers, ours: str) -> bool:
    """A fraction may be rounded to the cent, and any number after "about"."""
    if not numbers:
        return text[link.start : link.end].translate(LOWERED) == ours
    shown, first = [plain_value(one[0]) for one in numbers], numbers[0]
    is_fraction = "/" in ours and len(ours) < 99
    rounded = plain(to_the_cent(Fraction(ours))) if is_fraction else ours
    share = SHARE.match(text, first.end() if len(shown) == 2 else link.start, link.end)
    if share and share[1].lower() in WAYS:  # "a third of $1,000"
        whole = exact(Fraction(ours) * WAYS[share[1].lower()])
        return shown in ([whole], [rounded, whole])
    is_rough = ROUGHLY.search(text, max(first.start() - REACH, 0), first.start())
    if is_rough and len(shown) == 1 and shown[0] and len(first[0]) < 99:
        return is_about(Fraction(ours), first[0], is_rough[1])
    has_slash = "/" in text[first.start() : numbers[-1].end()]
    return shown == [rounded] or (has_slash and shown == ours.split("/"))


def wrong_value(text: str, link: Link, numbers: Numbers, value: Value) -> str:
    """What is wrong with the value that a citation shows; or ""."""
    start = min([link.start, *(one.start() for one in numbers)])
    end = max([link.end, *(one.end() for one in numbers)])
    shown = text[start:end]
    if not value.is_number or (":" in shown and shows_text(shown, value)):
        is_right = shows_text(shown, value)
    elif value.case and (other := in_other_currency(text, start, end, value.currency)):
        remedy = f"should say '{value.as_shown()}'"
        return f"says '{other:.200}', {remedy}{'' if value.currency else NO_CURRENCY}"
    else:
        is_right = shows_number(text, link, numbers, value.text)
    return (
        "" if is_right else f"says '{shown:.200}', should say '{value.as_shown():.200}'"
    )
