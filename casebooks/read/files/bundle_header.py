"""What a bundle's JSON holds beside its cases: its title, address and any counts."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from ...common import Record
from ...common.citations import leaves
from ...common.errors import CaseError, FieldError, quoted
from ..fields.text import free_text

FOLDER_ON_THE_WEB = re.compile(r"(?i)https?://[^\s/?#@]+(/[^?#]*)?")
PAGE_IN_IT = re.compile(r"(?i)(?<=/)(index|[a-z-]+-casebook)\.html$")
WORD = re.compile(r"(?a)[\w.-]{1,40}")
MAX_COUNTS = 2_000
MAX_DEPTH = 4


class Naming(NamedTuple):
    title: str = ""
    address: str = ""  # It ends with "/".
    names_hidden: bool = False

    def with_names_hidden(self) -> "Naming":
        """A title that was given for a bundle with names may hold one."""
        return self if self.names_hidden else Naming("", self.address, True)

    def labels(self) -> dict[str, str]:
        """What must name nobody, by its option."""
        return {"--address": unquote(urlsplit(self.address).path)}


def web_address(value: object) -> str:
    """A folder's address, in a form that is safe in HTML and Markdown."""
    address = PAGE_IN_IT.sub("", free_text(value).strip())
    if not address:
        return ""
    if not FOLDER_ON_THE_WEB.fullmatch(address) or address.endswith((".html", ".htm")):
        cause = f"{quoted(value)} is not the web address of a folder"
        raise FieldError(cause, "write it like https://example.org/hands/final/")
    return quote(address, safe=":/%@+,=").removesuffix("/") + "/"


def read_naming(found: Record, prefix: str) -> Naming:
    """From a bundle's JSON, or from options. `prefix` names a field in a message."""
    texts = {}
    for key, read in ("title", free_text), ("address", web_address):
        try:
            texts[key] = " ".join(read(found.get(key) or "").split())
        except FieldError as error:
            raise CaseError(f"{prefix}{key}: {error}") from None
    return Naming(texts["title"], texts["address"], found.get("names_hidden") is True)


class Counted(NamedTuple):
    counts: Record = {}  # Whole numbers, or maps of them.
    counted_with: dict[str, str] = {}  # An audit's `profile`, or each engine's version.


def is_word(text: object) -> bool:
    return isinstance(text, str) and bool(WORD.fullmatch(text))


def is_counts(found: object, depth: int = 1) -> bool:
    if not isinstance(found, dict) or not found or depth > MAX_DEPTH:
        return False
    numbers = [key for key in found if type(found[key]) is int and found[key] >= 0]
    maps = [key for key in found if is_counts(found[key], depth + 1)]
    return len(numbers) + len(maps) == len(found) and all(map(is_word, found))


def read_counted(found: Record) -> Counted:
    counts, made_with = found.get("counts"), found.get("counted_with", {})
    if counts is None:
        return Counted()
    remedy = "remove it, or run the audit or the engine again"
    if not is_counts(counts) or len(list(leaves(counts))) > MAX_COUNTS:
        raise CaseError(f"field counts: it is no small map of whole numbers; {remedy}")
    if not isinstance(made_with, dict) or not all(map(is_word, made_with.values())):
        raise CaseError(f"field counted_with: it is no map of short words; {remedy}")
    return Counted(counts, made_with)


def fit(counts: Record, cases: list[Record]) -> bool:
    """Whether an audit's cases still show what it counted."""
    answers = [case["expected"] for case in cases]
    odd = [sum(bool(s["odd_to"]) for s in one.get("splits", [])) for one in answers]
    shown = {
        "differ": sum(bool(one.get("audit", {}).get("off_by")) for one in answers),
        "odd_chip": sum(splits > 0 for splits in odd),
        "odd_chips_in_several_splits": sum(splits > 1 for splits in odd),
    }
    return "left_out" in counts or all(counts.get(k, n) == n for k, n in shown.items())
