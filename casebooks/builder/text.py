"""Users' text made safe for each place where it is shown."""

import hashlib
import re
from collections.abc import Iterable

UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
NOT_IN_ROW_ID = re.compile(r"[^A-Za-z0-9.-]+")
RUNS = re.compile(r"\s*[-=+@]|[0-9]+[-/][0-9]")


def visible(text: str) -> str:
    """For a terminal: control characters and direction overrides are spelled out, as \\x1b."""
    return UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def quoted(value: object) -> str:
    """For a message: short, and in quotes."""
    text = f"a {type(value).__name__}" if isinstance(value, list | dict) else str(value)
    return f'"{visible(text[:60])}{"..." * (len(text) > 60)}"'


def cell(text: str) -> str:
    """For CSV: an apostrophe stops a spreadsheet from reading a formula or a date."""
    text = visible(text)
    return f"'{text}" if RUNS.match(text) else text


def markup(text: str) -> str:
    """For the content of an SVG or HTML element."""
    return visible(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def markdown(text: str) -> str:
    """For Markdown, in a table too."""
    return re.sub(r"[\\`*_\[\]|~$#]", r"\\\g<0>", markup(text))


def markdown_table(head: list[str], rows: Iterable[list[str]]) -> str:
    """A table of cells that are Markdown already."""
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *rows])


def slug(case_id: str) -> str:
    """The start of a case's row ids. Where characters are lost, a short hash keeps ids apart."""
    text = NOT_IN_ROW_ID.sub("-", case_id)
    if text != case_id:
        text = f"{text}-{hashlib.sha256(case_id.encode()).hexdigest()[:8]}".replace("--", "-").lstrip("-")
    return text if text[0].isalpha() else f"case-{text}"


def listed(items: Iterable[object]) -> str:
    """A, B and C"""
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last
