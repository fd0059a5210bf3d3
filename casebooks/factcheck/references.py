"""The entries of a reference list, each of which names a bundle by a hash."""

import re
from collections.abc import Iterable, Iterator

from ..builder.writing.bundle import sha256
from ..common.decoding import read_bytes
from .draft import Draft, Finding
from .tables import Table, Tables

ENTRY = re.compile(
    r"(?i)(?:oddchip|settlements\.csv|-casebook\.(?:csv|json))[^\n]{0,300}?"
    r"SHA-256:? (?P<hash>[0-9a-f]{6,64})\b"
)
# The hashes in our own entries, a line for each release from 0.2.0.
RELEASED = """
78a83f6968c0 e5e20c0548c9
e20fc4800ffc 0904e5785a98 cd386c6a8d85
4abc318632a8 3dafa79637da ba321c5fb967
""".split()


def known_hashes(tables: Tables) -> list[str]:
    """Of each bundle: its JSON, and its CSV, which the study and older entries give."""
    paths = [table.path for table in [*tables.opened.values(), *tables.ours("")]]
    paths += [path.with_suffix(".json") for path in paths]
    return RELEASED + [sha256(read_bytes(path)) for path in paths if path.is_file()]


def unknown_entries(draft: Draft, tables: Tables) -> Iterator[Finding]:
    entries = list(ENTRY.finditer(draft.text))
    hashes = known_hashes(tables) if entries else []
    for entry in entries:
        if not any(digest.startswith(entry["hash"].lower()) for digest in hashes):
            cause = f"the reference's hash {entry['hash']} is of no known bundle"
            remedy = "copy the entry from its page again, or give --table its bundle"
            yield Finding(draft.place_of(entry.start()), f"{cause}; {remedy}")


def title_pattern(tables: Iterable[Table]) -> str:
    """A bundle's title, as a heading or in its entry. A number in it is no claim."""
    titles = [table.bundle["title"] for table in tables if "title" in table.bundle]
    title = "|".join(map(re.escape, titles)) or "(?!)"
    return rf"(?m)^(?:# )?(?:{title})$|(?<=\d\. )(?:{title})(?=\. \S+-casebook\.json)"
