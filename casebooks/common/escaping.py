"""Users' text made safe for each place where it is shown."""

import hashlib
import html
import os
import re
import shlex

UNSAFE = re.compile(
    "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
NOT_IN_ROW_ID = re.compile(r"[^A-Za-z0-9.-]+")
# A spreadsheet that is set to semicolons starts a new cell after each of them.
FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[-=+@－＝＋＠﹣﹦﹢﹫])""")
NOT_IN_CSS = re.compile(r"[^\w ,.'-]")
PLAIN_WORD = re.compile(r"[\w.:/\\-]+")
DATE = re.compile(r"[0-9]+[-/][0-9]")


def visible(text: str) -> str:
    """For a terminal: controls and direction overrides are spelled out, as \\x1b."""
    return UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def csv_cell(text: str) -> str:
    """For CSV: an apostrophe stops a spreadsheet from reading a formula or a date."""
    text = FORMULA.sub("'", visible(text))
    return f"'{text}" if DATE.match(text) else text


def unguarded(cell: str) -> str:
    """A cell without the apostrophes of `csv_cell`. That of 't Hooft stays."""
    text = cell.removeprefix("'").replace(";'", ";")
    return text if csv_cell(text) == cell else cell


def markup(text: str) -> str:
    """For the content of an SVG or HTML element."""
    return html.escape(visible(text), quote=False)


def css_string(text: str) -> str:
    """For a style sheet in a page, with its quotes."""
    safe = NOT_IN_CSS.sub(lambda match: f"\\{ord(match[0]):x} ", visible(text))
    return f'"{safe}"'


def markdown(text: str) -> str:
    """For Markdown, in a table too."""
    return re.sub(r"[\\`*_\[\]|~$#]|:(?=//)|(?<=www)\.", r"\\\g<0>", markup(text))


def for_windows(word: str) -> str:
    """Double quotes do for both its shells, but PowerShell reads $ and ` in them."""
    if PLAIN_WORD.fullmatch(word):
        return word
    if {"$", "`"}.isdisjoint(word):
        return f'"{word}"'
    return "'" + re.sub("['‘’]", r"\g<0>\g<0>", word) + "'"


def as_command(words: list[str]) -> str:
    """Words that this computer's shell takes as they are, when they are pasted."""
    if os.name != "nt":
        return shlex.join(words)
    return " ".join(map(for_windows, words))


def row_stem(case_id: str) -> str:
    """The start of a case's row ids. If characters are lost, a hash keeps ids apart."""
    stem = NOT_IN_ROW_ID.sub("-", case_id)
    if stem != case_id:
        short_hash = hashlib.sha256(case_id.encode()).hexdigest()[:8]
        stem = f"{stem}-{short_hash}".replace("--", "-").lstrip("-")
    return stem if stem[0].isalpha() else f"case-{stem}"
