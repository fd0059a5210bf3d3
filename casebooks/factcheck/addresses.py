"""What a link points to, however it was wrapped on its way back to the draft."""

import re
from typing import NamedTuple
from urllib.parse import unquote

MAX_WRAPPINGS = 6  # Each redirect percent-encodes the address once more.
ABSOLUTE = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+:|/")
OUR_ROW_ID = re.compile(r"[A-E]-\d+-(main|side)|.*-(main|side\d+)-seat\d+")
MENTIONS_ADDRESS = re.compile(r"(?<!\S)\S*?(?:#|%(?:25)*23|data-cite=)\S*")


class Address(NamedTuple):
    path: str  # All before the "#".
    file: str  # The CSV or JSON file that the path names, in lower case; or "".
    row: str  # The fragment, up to any "/".
    column: str

    def names_a_cell(self) -> bool:
        """Whether this is a citation, right or wrong."""
        ours = self.file.endswith((".csv", "inputs.json"))
        return bool(
            self.row and self.column and (ours or OUR_ROW_ID.fullmatch(self.row))
        )


def split_at_fragment(target: str) -> tuple[str, str]:
    """The two sides of the "#" that follows a table's name, or else the first."""
    table = re.search(r"(?i)\.(csv|json)", target)
    at = target.find("#", table.end()) if table else -1
    if at < 0:
        at = target.find("#")
    return (target[:at], target[at + 1 :]) if at >= 0 else (target, "")


def read_address(target: str) -> Address:
    """The parts of a link's target, without redirects or tracking."""
    if target.startswith("data:"):
        return Address("data:", "", "", "")
    for _ in range(MAX_WRAPPINGS):
        target = unquote(target)
    path, fragment = split_at_fragment(target.strip())
    names = re.split(r"[/\\?=&#]", path.lower())
    files = [name for name in names if name.endswith((".csv", ".json"))]
    cell = re.split(r"[?&#;:\s]", fragment, maxsplit=1)[0]
    row, _, column = cell.partition("/")
    return Address(path, files[-1] if files else "", row, column)


def local_path(path: str) -> str:
    """The file that a relative address points to; or "" if it is not relative."""
    return "" if ABSOLUTE.match(path) else re.split(r"[?#]", path, maxsplit=1)[0]


def looks_cited(word: str) -> bool:
    """Whether a word of plain text, or an attribute's value, is part of a citation."""
    return "data-cite=" in word or read_address(word).names_a_cell()
