"""What a link points to, however it was wrapped on its way back to the draft."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from ..common.citations import COUNTS, POT_AND_SEAT

MAX_WRAPPINGS = 6  # Each redirect percent-encodes the address once more.
ABSOLUTE = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+:|/")
FILE_URL = re.compile(r"(?i)file://(?:/(?=[a-z]:)|(?=/))")  # Before /home or C:/Users.
OUR_FRAGMENT = re.compile(  # How we address a value, on a page of any name.
    r"[A-E]-\d+-(main|side)/|[^/]*-(main|side\d+)-seat\d+/|"
    r"counts/|[^/]+/(inputs|totals|stacks|returned|pots|splits|if_wrong|audit)/"
    r"|[^/]+/((would_settle/)?players/[^/]+/(prize|places)|certain/|after_each_hand/)"
)
PAGE_NAMES = "settlements|odd-chip-casebook|hand-for-hand-casebook"
PAGE = re.compile(rf"(?i)({PAGE_NAMES})\.html")
BARE_PAGE = re.compile(rf"(?i)(?<![^/])({PAGE_NAMES})(?=$|[?&])")  # With no ".html".
TABLE_NAME = re.compile(r"(?i)(\.(csv|json)|(settlements|-casebook)\.html)(?![\w.])")
TRACKING = re.compile(r"(?s)[?&#;:\s].*")  # What may follow a fragment.
IN_A_WORD = r"""[^\s"'()<>]"""
WORD_WITH_FRAGMENT = re.compile(
    rf"(?<!{IN_A_WORD}){IN_A_WORD}*?(?:#|%(?:25)*23|data-cite=){IN_A_WORD}*"
)


class Address(NamedTuple):
    path: str  # All before the "#".
    file: str  # The CSV or JSON file named, in lower case. A page stands for its CSV.
    row: str  # The fragment, up to any "/".
    column: str
    fragments: tuple[str, ...] = ()  # The fragment as each wrapping came off.

    def names_a_cell(self) -> bool:
        """Whether this is a citation, right or wrong."""
        ours = self.file.endswith((".csv", "inputs.json"))
        is_our_form = OUR_FRAGMENT.match(f"{self.row}/{self.column}")
        return bool(self.row and self.column and (ours or is_our_form))

    def could_cite(self) -> bool:
        is_on_a_page = self.row and self.column and not self.file
        return bool(self.path and (is_on_a_page or self.names_a_cell()))

    def stem(self) -> str:
        """What its case's row ids start with. Many bundles have counts: say which."""
        if self.row == COUNTS:
            return f"{COUNTS}/{self.column.partition('/')[0]}"
        return POT_AND_SEAT.sub("", self.row)

    def is_a_page(self) -> bool:
        """Whether it leads to a page, and not to a table or other data."""
        return not self.file or self.file not in self.path.lower()

    def readings(self) -> Iterator[list[str]]:
        """The case and path that the fragment may mean.

        A name in it is percent-encoded, but a word processor may encode it again, or
        decode it.
        """
        for fragment in self.fragments:
            yield [unquote(part) for part in TRACKING.sub("", fragment).split("/")]
        for fragment in self.fragments:
            yield fragment.split("/")


def table_of(name: str) -> str:
    """A file's name, or for one of our pages the name of its CSV."""
    return f"{name[: -len('.html')]}.csv" if PAGE.fullmatch(name) else name


def split_at_fragment(target: str) -> tuple[str, str]:
    """The two sides of the "#" that follows a table's name, or else the first."""
    table = TABLE_NAME.search(target)
    start = table.end() if table and "#" in target[table.end() :] else 0
    rest, _, fragment = target[start:].partition("#")
    return target[:start] + rest, fragment


def file_cited(path: str, row: str) -> str:
    """The last CSV or JSON file that a path names, or "" if it names none."""
    if row == "contributions" and "settlements.html" in path.lower():
        return "inputs.json"  # The study's page shows the bets, which its CSV lacks.
    names = map(table_of, re.split(r"[/\\?=&#]", path.lower()))
    files = [name for name in names if name.endswith((".csv", ".json"))]
    return files[-1] if files else ""


def read_address(target: str) -> Address:
    """The parts of a link's target, without redirects or tracking."""
    if target.startswith("data:"):
        return Address("data:", "", "", "")
    forms = [target]  # As it is, and after each of its percent-encodings comes off.
    while "%" in forms[-1] and len(forms) <= MAX_WRAPPINGS:
        forms.append(unquote(forms[-1]))
    sides = [split_at_fragment(form.strip()) for form in forms]
    path, fragment = sides[-1]
    if "/" in fragment:
        path = BARE_PAGE.sub(r"\1.html", path)
    row, _, column = TRACKING.sub("", fragment).partition("/")
    fragments = tuple(dict.fromkeys(fragment for _, fragment in sides))
    address = Address(path, file_cited(path, row), row, column, fragments)
    if not column and address.file.endswith("-casebook.csv"):  # A case's id was cut.
        for case, *rest in address.readings():
            if rest:
                return address._replace(row=case, column="/".join(rest))
    return address


def local_path(path: str) -> str:
    """The file that a relative address points to; or "" if it is not relative.

    A link that was copied from a page on this computer points to a file too.
    """
    if on_this_computer := FILE_URL.match(path):
        path = path[on_this_computer.end() :]
    elif ABSOLUTE.match(path):
        return ""
    return re.split(r"[?#]", path, maxsplit=1)[0]


def cells_in(text: str) -> list[re.Match[str]]:
    """The words of some plain text that are part of a citation."""
    return [word for word in WORD_WITH_FRAGMENT.finditer(text) if looks_cited(word[0])]


def looks_cited(word: str) -> bool:
    """Whether a word of plain text, or an attribute's value, is part of a citation."""
    return "data-cite=" in word or read_address(word).names_a_cell()
