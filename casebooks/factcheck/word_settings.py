"""What Word keeps beside its text: properties, the codes of fields, and styles."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from ..common.archive import attribute

FIELD_WORD = re.compile(r'"([^"]*)"|(\S+)')


def setting(element: Element, *path: str) -> str | None:
    """The value of a property, such as a run's ("rPr", "vanish"), if it is there."""
    if not path:
        return attribute(element, "val")
    for child in element:
        if child.tag.endswith("}" + path[0]):
            return setting(child, *path[1:])
    return None


def with_anchor(address: str, anchor: str) -> str:
    return f"{address.partition('#')[0]}#{anchor}" if anchor else address


def field_target(code: str) -> str:
    """Where a field such as HYPERLINK "address" \\l "anchor" leads; or ""."""
    words = iter(quoted or bare for quoted, bare in FIELD_WORD.findall(code))
    if next(words, "").upper() != "HYPERLINK":
        return ""
    address = anchor = ""
    for word in words:
        if word == "\\l":
            anchor = next(words, "")
        elif word in ("\\o", "\\t"):  # A tip or a frame follows.
            next(words, "")
        elif not re.fullmatch(r"\\.", word):
            address = address or word
    return with_anchor(address, anchor)


def hides(element: Element) -> bool:
    """Whether the properties of a run or a style hide text."""
    return setting(element, "rPr", "vanish") not in (None, "0", "false", "off")


def hiding_styles(styles: Element) -> set[str]:
    """The ids of the styles that hide text. "" stands for text that has no style."""
    hiding: set[str] = set()
    heirs: dict[str | None, list[str]] = defaultdict(list)
    for style in styles:
        ids = [attribute(style, "styleId")]
        if attribute(style, "default") in ("1", "true"):
            ids.append("")
        heirs[setting(style, "basedOn")] += ids
        if any(map(hides, style.iter())):
            hiding.update(ids)
    waiting = list(hiding)
    while waiting:
        found = heirs.pop(waiting.pop(), [])
        hiding.update(found)
        waiting += found
    return hiding
