"""Whether a workbook's format shows a number as the amount that its cell holds."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from xml.etree.ElementTree import Element

from ...common.archive import name_of

BUILT_IN = {  # A code that stands for each such format that a workbook need not list.
    **dict.fromkeys([1, 3, 5, 6, 37, 38, 41, 42], "0"),
    **dict.fromkeys([2, 4, 7, 8, 39, 40, 43, 44], "0.00"),
    **dict.fromkeys([9, 10, 67, 68], "0%"),
    **dict.fromkeys([*range(14, 23), *range(27, 37), *range(45, 48)], "yyyy"),
    **dict.fromkeys([*range(50, 59), *range(71, 82)], "yyyy"),
}
# Quoted or escaped text; or padding, a colour, a currency or a test. [h] counts hours.
LITERAL = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[(?![hms]+\])[^][]*\]')
SECTION = re.compile(r'(?:"[^"]*"|[\\_*].|[^;])*;')
TEST = re.compile(r"\[(?P<signs>[<>=]{1,2}) *(?P<bound>-?[0-9]+(\.[0-9]+)?)\]")
SIGNS = {Decimal(-1): "<", Decimal(0): "=", Decimal(1): ">"}
DIGITS = re.compile(r"[0#?](?:\.(?P<places>[0#?]*))?(?P<commas>,*)[^0#?]*$")
ZEROS = {"k": 3, "thousand": 3, "m": 6, "mm": 6, "mil": 6, "million": 6}
ZEROS |= {"b": 9, "bn": 9, "billion": 9, "%": -2, "¢": -2, "cents": -2}


def section_for(number: Decimal, code: str) -> str:
    """The first section whose test a positive number passes. Any with none will do."""
    for section in SECTION.findall(f"{code};"):
        test = TEST.search(section)
        if not test or SIGNS[number.compare(Decimal(test["bound"]))] in test["signs"]:
            return str(section)
    return "general"


def digits_shown(number: Decimal, bare: str) -> Fraction:
    """The number as a format rounds it. Each comma after the digits drops thousands."""
    if re.search("general|@|e[-+]|/", bare):  # Also an exponent, or a fraction.
        return Fraction(number)
    if digits := DIGITS.search(bare):
        scaled = Fraction(number) / 1000 ** len(digits["commas"])
        return Fraction(round(scaled, len(digits["places"] or "")))
    return Fraction(0)


@lru_cache(maxsize=2**14)
def shown_as(number: Decimal, code: str) -> str:
    """What a format makes of a number, such as "a date"; or "" if the same amount."""
    section = section_for(number, code[:255].lower())
    bare = LITERAL.sub("", section)
    if "%" in bare:
        return "a percentage"
    if re.search("[ymdhs]", bare):
        return "a date"
    text = "".join(quoted + escaped for quoted, escaped in LITERAL.findall(section))
    words = re.findall(r"[^\W\d]+|[%¢]", f"{text} {bare}")
    scale = Fraction(10) ** sum(ZEROS.get(word, 0) for word in words)
    is_same = digits_shown(number, bare) * scale == number
    if number > 0 and (not is_same or re.search(r"\d|\bbb\b", text)):
        return "another amount"
    return ""


def codes_by_style(styles: Element) -> dict[str, str]:
    """The format code of each style, by the position that a cell gives."""
    lists = {name_of(child): list(child) for child in styles}
    codes = {str(number): code for number, code in BUILT_IN.items()}
    for own in lists.get("numFmts", []):
        codes[own.get("numFmtId", "")] = own.get("formatCode", "")
    return {
        str(position): codes.get(style.get("numFmtId", ""), "")
        for position, style in enumerate(lists.get("cellXfs", []))
    }
