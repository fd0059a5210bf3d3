"""The entries of a reference list, each of which names a bundle by a hash."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from ..common import VERSION
from ..common.citations import only_title
from ..common.errors import CaseError
from ..common.input_files import read_bytes
from ..common.manifest import sha256
from .draft import Draft, Finding, as_seen
from .tables import Table, Tables

ENTRY = re.compile(
    r"(?i)(?:oddchip|settlements\.csv|-casebook\.(?:csv|json))[^\n]{0,300}?"
    r"SHA-256:? (?P<hash>[0-9a-f]{6,64})\b"
)
CORRECTED_SINCE = (
    "the reference is to a bundle that has since been corrected; copy the entry again, "
    "and reread every sentence on that case, since only its links are checked"
)
OTHER_VERSION = re.compile(rf"version (?!{re.escape(VERSION)})\d+\.\d+\.\d+")


def check_entries(draft: Draft, tables: Tables) -> None:
    """An unknown hash is a fault, unless it may be of an older release of ours."""
    entries = list(ENTRY.finditer(draft.text))
    known = [*tables.opened.values(), *tables.ours("")] if entries else []
    # An entry gives the hash of a JSON file; the study's and older ones, of a CSV.
    paths = [one.path.with_suffix(end) for one in known for end in (".csv", ".json")]
    hashes = [sha256(read_bytes(path)) for path in paths if path.is_file()]
    earlier = [one for table in known for one in table.earlier_hashes()]
    for entry in entries:
        place = draft.place_of(entry.start())
        if entry["hash"].lower() in earlier:
            draft.faults.append(Finding(place, CORRECTED_SINCE))
        elif not any(digest.startswith(entry["hash"].lower()) for digest in hashes):
            cause = f"the reference's hash {entry['hash']} is of no known bundle"
            remedy = "copy the entry from its page again, or give --table its bundle"
            found = draft.unchecked if OTHER_VERSION.search(entry[0]) else draft.faults
            found.append(Finding(place, f"{cause}; {remedy}"))


def corrections_of(table: Table) -> Iterator[str]:
    """Each paragraph that its page has on a correction."""
    if "corrections" not in table.bundle:
        return
    from ..commands import expected_page  # Only a correction needs the builder.

    with suppress(CaseError):  # Then the page cannot be built again, which is a fault.
        yield from map(as_seen, expected_page.correction_notices(table.bundle))


def title_pattern(tables: Collection[Table]) -> str:
    """A bundle's title, as a heading or in its entry; and its corrections, if whole.

    A number in these is no claim.
    """
    bundles = [table.bundle for table in tables if table.bundle]
    titles = [one.get("title") or only_title(one["cases"]) for one in bundles]
    title = "|".join(re.escape(as_seen(one)) for one in titles if one) or "(?!)"
    lines = [re.escape(line) for table in tables for line in corrections_of(table)]
    whole = "|".join([title, *lines])
    return rf"(?m)^(?:# )?(?:{whole})$|(?<=\d\. )(?:{title})(?=\. \S+-casebook\.json)"
