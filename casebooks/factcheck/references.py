"""The entries of a reference list, each of which names a bundle by a hash."""

import hashlib
import re
from collections.abc import Iterable

from ..common.decoding import read_bytes
from .tables import Table

ENTRY = re.compile(
    r"(?i)(?:oddchip|settlements\.csv|-casebook\.(?:csv|json))[^\n]{0,300}?"
    r"SHA-256:? (?P<hash>[0-9a-f]{6,64})\b"
)
RELEASED = {  # The hashes in the entries that our casebooks had in version 0.2.0.
    "odd-chip-casebook.csv": "78a83f6968c0",
    "hand-for-hand-casebook.csv": "e5e20c0548c9",
}


def hashes_of(table: Table) -> list[str]:
    """That of its JSON; and that of its CSV, which the study and older entries give."""
    paths = [table.answers, table.path] if table.answers else [table.path]
    found = [hashlib.sha256(read_bytes(path)).hexdigest() for path in paths]
    if table.bundle.get("published"):
        found.append(RELEASED[table.file])
    return found


def title_pattern(tables: Iterable[Table]) -> str:
    """A bundle's title, as a heading or in its entry. A number in it is no claim."""
    titles = [table.bundle["title"] for table in tables if "title" in table.bundle]
    title = "|".join(map(re.escape, titles)) or "(?!)"
    return rf"(?m)^(?:# )?(?:{title})$|(?<=\d\. )(?:{title})(?=\. \S+-casebook\.json)"
