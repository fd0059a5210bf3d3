"""Single values as people write them, each read into its one plain form or refused with `Bad`."""

import re
from collections.abc import Callable
from decimal import Decimal

from .amounts import Amount, plain, shifted
from .errors import MAX_DIGITS, MAX_TEXT, Bad
from .text import quoted

Reader = Callable[[object], object]

LARGEST = 10**MAX_DIGITS
TOO_LONG = f"the number has more than {MAX_DIGITS} digits, which is the limit"
NUMBER = re.compile(
    r"(?P<whole>[0-9]*|[1-9][0-9]{0,2}(?P<group>[,.' ])[0-9]{3}(?:(?P=group)[0-9]{3})*)"
    r"(?:(?P<mark>(?!(?P=group))[.,])(?P<part>[0-9]+))?"
)
CARD = re.compile(r"([2-9TJQKA])([SHDC])")
DECK = frozenset(rank + suit for rank in "23456789TJQKA" for suit in "shdc")
SUITS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f,;")
FLAGS = {
    **dict.fromkeys(["yes", "y", "x", "true", "1", "✓", "wahr", "vrai", "verdadero"], True),
    **dict.fromkeys(["no", "n", "false", "0", "falsch", "faux", "falso"], False),
}
LEFT_OUT = "several boards, run it twice, draw and non-standard games, and bounties"
NOT_MODELLED = re.compile(r"board|twice|runit|bount|draw|badugi|lowball|shortdeck|^27")


class Cell(str):
    """Text from a spreadsheet. Its file's delimiter hints at what a comma or a point means."""

    __slots__ = ("delimiter", "row")
    row: int
    delimiter: str

    def __new__(cls, text: str, row: int, delimiter: str) -> "Cell":
        cell = super().__new__(cls, text)
        cell.row, cell.delimiter = row, delimiter
        return cell


class Ambiguous(Bad):
    """A number with two readings."""

    def __init__(self, text: str, *readings: Amount) -> None:
        either = " or ".join(map(plain, readings))
        super().__init__(f"{quoted(text)} is ambiguous: it could mean {either}; write one of those")
        self.readings = readings


def squashed(text: str) -> str:
    """A name without its letter case, spacing and punctuation."""
    return "".join(filter(str.isalnum, text.casefold()))


def unknown(kind: str, value: object, names: list[str]) -> str:
    """The cause and remedy for a name that is none of ours."""
    import difflib

    key = squashed(str(value)[:99]) if isinstance(value, str) else ""
    if NOT_MODELLED.search(key):
        return f"{quoted(value)} is not modelled: we leave out {LEFT_OUT}"
    nearest = difflib.get_close_matches(key, names, n=1, cutoff=0.5)
    guess = f"did you mean {nearest[0]}? If not, " if nearest else ""
    return f"unknown {kind} {quoted(value)}; {guess}the choices are {', '.join(names)}"


def choice(kind: str, aliases: dict[str, list[str]]) -> Callable[[object], str]:
    """A reader of one of several names, however it is spelled."""
    spellings = {squashed(alias): name for name in aliases for alias in [name, *aliases[name]]}

    def read(value: object) -> str:
        if type(value) is str and value in aliases:
            return value
        if isinstance(value, str) and (name := spellings.get(squashed(value[:99]))):
            return name
        raise Bad(unknown(kind, value, list(aliases)))

    return read


def from_digits(whole: str, part: str = "") -> Amount:
    """The amount with these digits before and after the decimal mark."""
    whole, part = whole.lstrip("0"), part.rstrip("0")
    if len(whole + part) > MAX_DIGITS:
        raise Bad(TOO_LONG)
    return shifted(int(whole + part or "0"), len(part))


def from_text(text: str) -> Amount:
    """An amount from 1,500 or 1 500 or $5.25, or from 5,25 where commas are not the delimiter."""
    bare = " ".join(text[:99].split()).replace("’", "'").strip("$€£¥ ")
    match = NUMBER.fullmatch(bare) if bare and len(text) < 99 else None
    if not match:
        cause = "is negative" if re.match(r"[-−(][$€£]?[0-9]", bare) else "is not a finite number"
        if re.fullmatch(r"[0-9.,]+[eE][-+]?[0-9]+", bare):
            cause = "is in scientific notation, which may have lost digits"
        raise Bad(
            f"{quoted(text)} {cause}; write it in full, in up to {MAX_DIGITS} digits, like 1500 or 5.25"
        )
    whole, mark, part = re.sub(r"\D", "", match["whole"]), match["mark"], match["part"] or ""
    delimiter = text.delimiter if isinstance(text, Cell) else ","
    if not match["group"] and mark and re.fullmatch(r"[1-9][0-9]{0,2}.[0-9]{3}", bare):
        if mark == "," and delimiter != ";":
            return from_digits(whole + part)
        if delimiter != ",":
            raise Ambiguous(text, from_digits(whole + part), from_digits(whole, part))
    elif not match["group"] and mark == "," and delimiter == ",":
        raise Ambiguous(text, from_digits(whole + part), from_digits(whole, part))
    return from_digits(whole, part)


def amount(value: object) -> Amount:
    """An exact amount, zero or more."""
    if type(value) is int and 0 <= value < LARGEST:
        return value
    if isinstance(value, str):
        return from_text(value)
    if isinstance(value, float):
        raise Bad(f"{value} is a float, which is not exact; give a Decimal or a string")
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise Bad(f"{quoted(value)} is not a number; write one like 1500")
    number = Decimal(value)
    if not number.is_finite() or number < 0:
        raise Bad(f"{quoted(number)} is {'negative' if number.is_finite() else 'not finite'}; give 0 or more")
    if not number:
        return 0
    if abs(number.adjusted()) > MAX_DIGITS:  # Refused before 1e999999999 is written out.
        raise Bad(TOO_LONG)
    return from_digits(*f"{number.copy_abs():f}".split("."))


def positive(value: object) -> Amount:
    """An exact amount above zero."""
    if not (number := amount(value)):
        raise Bad("it is 0; give an amount above zero")
    return number


def whole(least: int, most: int = LARGEST - 1) -> Callable[[object], int]:
    """A reader of whole numbers in a range."""

    def read(value: object) -> int:
        if type(value) is int and least <= value <= most:
            return value
        if isinstance(value, str) and re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", value):
            thousands = int(value[:-4] + value[-3:])  # A count has no decimals, so 4.500 is 4500.
            if value.endswith(".000") and getattr(value, "delimiter", ",") == "," and thousands <= most:
                raise Ambiguous(value, thousands, thousands // 1000)
            value = thousands if thousands <= most else from_digits(value[:-4], value[-3:])
        number = value if type(value) is int and abs(value) < LARGEST else amount(value)
        if not isinstance(number, int) or not least <= number <= most:
            span = f"from {least} to {most:,}" if most < LARGEST - 1 else f"of {least} or more"
            raise Bad(f"{quoted(value)} is out of range; give a whole number {span}")
        return number

    return read


def flag(value: object) -> bool:
    """Yes or no."""
    if isinstance(value, bool):
        return value
    if not isinstance(value, str | int) or (found := FLAGS.get(str(value).strip().lower())) is None:
        raise Bad(f"{quoted(value)} is neither yes nor no; write yes, no, true or false")
    return found


def text(value: object) -> str:
    """Free text. A whole number counts as its digits."""
    if not isinstance(value, str):
        if type(value) is not int:
            raise Bad(f"{quoted(value)} is not text; put it in quotes")
        return str(amount(value))
    if len(value) > MAX_TEXT:
        raise Bad(f"the text is longer than {MAX_TEXT:,} characters, which is the limit; shorten it")
    if not value.isascii() and re.search("[\ud800-\udfff]", value):
        raise Bad(f"{quoted(value)} holds half of a character; type it again")
    return str(value)


def cards(value: object) -> str:
    """Cards in the form "Ks Th", from 10h, TH or T♥."""
    if type(value) is str and len(DECK.intersection(value.split(" "))) * 3 == len(value) + 1:
        return value  # In that form already.
    if isinstance(value, list) and all(isinstance(card, str) for card in value):
        value = " ".join(value)
    letters = "".join(text(value).upper().translate(SUITS).split()).replace("10", "T")
    found = [rank + suit.lower() for rank, suit in CARD.findall(letters)]
    if 2 * len(found) != len(letters):
        raise Bad(f'{quoted(value)} is not a list of cards; write them like "Ks Qd 10c 9h 2s"')
    if len(set(found)) < len(found):
        raise Bad(f"the card {max(found, key=found.count)} comes twice; a deck has one")
    return " ".join(found)
