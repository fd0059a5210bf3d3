"""Whether a cited page, and each figure of its bundle, is the one that its JSON gives.

No page is read for this. It is built again from the inputs, and the bytes are compared.
"""

import os
import re
from functools import cached_property
from pathlib import Path

from ..builder.writing.bundle import HOME
from ..builder.writing.folder import is_figure, listed_hashes
from ..common import PROGRAM, VERSION
from ..common.decoding import read_bytes
from ..common.errors import CaseError
from .cells import Cited
from .tables import Table
from .targets import folder_and_name

STUDY_PAGE = HOME.parent / "docs" / "settlements.html"
STUDY_VERSION = re.compile(rb"oddchip \(\d+\), version (\d+\.\d+\.\d+)")


class Proof:
    """What comparing has shown of one table's pages and figures."""

    def __init__(self, table: Table, not_compared: dict[Path, str]) -> None:
        self.table = table
        self.json = table.path.with_suffix(".json")
        self.faults: dict[Path, str] = {}
        self.not_compared = not_compared
        self.seen: set[Path] = set()
        self.is_current = table.bundle.get("oddchip_version") == VERSION
        if table.bundle:
            for name in filter(is_figure, listed_hashes(table.path.parent)):
                self.compare(table.path.with_name(name))

    @cached_property
    def true_files(self) -> dict[str, bytes]:
        """Its page and its figure, as "html" and "svg"."""
        from ..builder import rebuilding  # Only a page needs the whole builder.

        if not self.table.bundle:
            return {"html": rebuilding.study_page()}
        return rebuilding.rebuilt(self.table.bundle, read_bytes(self.json))

    @cached_property
    def ids(self) -> set[str]:
        return set(re.findall(r' id="([^"]+)"', self.true_files["html"].decode()))

    def remedy(self) -> str:
        if not self.table.bundle:
            return "fetch it again"
        command = "settle" if self.table.file.startswith("odd-chip") else "place"
        line = f"{command} {self.json} --output NEW_FOLDER"
        return f"build it again with `{PROGRAM} {line}`, and publish that"

    def is_of_another_version(self, data: bytes) -> bool:
        if self.table.bundle:
            return not self.is_current
        version = STUDY_VERSION.search(data)
        return bool(version and version[1].decode() != VERSION)

    def compare(self, path: Path) -> None:
        if path in self.seen:
            return
        self.seen.add(path)
        if not os.path.isfile(path):
            self.not_compared[path] = f"it is not there; {self.remedy()}"
            return
        try:
            data = read_bytes(path)
            if self.is_of_another_version(data):
                cause = "another version of oddchip made it"
                self.not_compared[path] = f"{cause}; {self.remedy()}"
            elif data != self.true_files.get("svg" if is_figure(path.name) else "html"):
                cause = f"is not what the inputs of {self.table.name} give"
                self.faults[path] = f"{cause}; {self.remedy()}"
        except CaseError as error:
            self.faults[path] = f"cannot be compared: {error}; {self.remedy()}"

    def page_at(self, cited: Cited) -> Path:
        """Our copy of the page to which a link leads."""
        on_disk = cited.route.target.on_disk
        if on_disk and os.path.isfile(on_disk):
            return Path(os.path.normpath(on_disk))
        if not self.table.bundle:
            return STUDY_PAGE
        page = self.table.path.with_suffix(".html")
        renamed = page.parent / (folder_and_name(cited.address.path)[1] or "index.html")
        return renamed if os.path.isfile(renamed) else page

    def lacks(self, address: str) -> bool:
        """Whether the page leaves out a value that the bundle has."""
        return self.is_current and not self.faults and address not in self.ids
