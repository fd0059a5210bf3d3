"""Which styles of a workbook show a number as something else: a percentage or date."""

import re
from xml.etree.ElementTree import Element

from ...common.archive import name_of

BUILT_IN = {  # A code that stands for each such format that a workbook need not list.
    **dict.fromkeys([9, 10, 67, 68], "0%"),
    **dict.fromkeys([*range(14, 23), *range(27, 37), *range(45, 48)], "yyyy"),
    **dict.fromkeys([*range(50, 59), *range(71, 82)], "yyyy"),
}
# Quoted or escaped text, padding, and a colour or currency. [h] counts hours.
LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^][]*\]')


def kind_of(code: str) -> str:
    """What a format code makes of a number: "percentage", "date" or ""."""
    code = LITERAL.sub("", code[:999].lower())
    if "%" in code:
        return "percentage"
    return "date" if re.search("[ymdhs]", code) else ""


def kinds_by_style(styles: Element) -> dict[str, str]:
    """The kind of each style, by the position that a cell gives."""
    lists = {name_of(child): list(child) for child in styles}
    codes = {str(number): code for number, code in BUILT_IN.items()}
    for own in lists.get("numFmts", []):
        codes[own.get("numFmtId", "")] = own.get("formatCode", "")
    return {
        str(position): kind_of(codes.get(style.get("numFmtId", ""), ""))
        for position, style in enumerate(lists.get("cellXfs", []))
    }
