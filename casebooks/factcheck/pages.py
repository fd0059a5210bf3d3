"""Whether a cited page, and each figure of its bundle, is the one that its JSON gives.

No page is read for this. It is built again from the inputs, and the bytes are compared.
"""

import os
import re
from functools import cached_property
from pathlib import Path

from ..common import HOME, PROGRAM, VERSION
from ..common.errors import CaseError
from ..common.escaping import as_command
from ..common.input_files import read_bytes
from ..common.limits import TO_CITE_ANOTHER
from ..common.manifest import is_figure, listed_hashes
from .cells import Cited
from .tables import Table
from .targets import BARE, folder_and_name, real_path

STUDY_PAGE = HOME.parent / "docs" / "settlements.html"
STUDY_VERSION = re.compile(rb"oddchip \(\d+\), version (\d+\.\d+\.\d+)")


class Proof:
    """What comparing has shown of one table's pages and figures."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.json = table.path.with_suffix(".json")
        self.page = table.path.with_suffix(".html") if table.bundle else STUDY_PAGE
        self.seen: set[Path] = set()
        self.faults: dict[Path, str] = {}
        self.not_compared: dict[Path, str] = {}
        hashed = listed_hashes(table.path.parent) if table.bundle else {}
        figures = map(table.path.with_name, filter(is_figure, hashed))
        for figure in filter(os.path.isfile, figures):
            self.compare(figure)

    @cached_property
    def true_files(self) -> dict[str, bytes]:
        """Its page and its figure, as "html" and "svg"."""
        from ..commands import expected_page  # Only a page needs the builder.

        if not self.table.bundle:
            return {"html": expected_page.study_page()}
        return expected_page.rebuilt(self.table.bundle, read_bytes(self.json))

    @cached_property
    def ids(self) -> set[str]:
        return set(re.findall(r' id="([^"]+)"', self.true_files["html"].decode()))

    def remedy(self) -> str:
        if not self.table.bundle:
            return "fetch it again"
        command = "settle" if self.table.file.startswith("odd-chip") else "place"
        line = as_command([command, os.path.abspath(self.json), "--output", "NEW"])
        return f"build it again with `{PROGRAM} {line}`, and publish the folder NEW"

    def is_current(self, data: bytes) -> bool:
        if self.table.bundle:
            return self.table.bundle.get("oddchip_version") == VERSION
        version = STUDY_VERSION.search(data)
        return not version or version[1].decode() == VERSION

    def compare(self, path: Path) -> None:
        if path in self.seen:
            return
        self.seen.add(path)
        try:
            data = read_bytes(path)
            if not self.is_current(data):
                cause = "another version of oddchip made it, so it was not compared"
                self.not_compared[path] = f"{cause}; {self.remedy()}"
            elif data != self.true_files.get("svg" if is_figure(path.name) else "html"):
                cause = f"it is not what the inputs of {self.table.name} give"
                self.faults[path] = f"{cause}; {self.remedy()}"
        except CaseError as error:
            self.faults[path] = f"it cannot be compared: {error}; {self.remedy()}"

    def page_at(self, cited: Cited) -> Path:
        """Where our copy of a linked page should be.

        A user's bundle with no address may have been put on the web under any name.
        """
        target, folder = cited.route.target, self.page.parent
        on_disk = target.on_disk and Path(os.path.normpath(target.on_disk))
        if on_disk and os.path.isfile(on_disk):
            return on_disk
        if target.file:
            return self.page
        renamed = folder / (folder_and_name(cited.address.path)[1] or "index.html")
        leads_here = on_disk and real_path(on_disk.parent) == real_path(folder)
        is_fixed = leads_here or self.table.is_ours or self.table.address != BARE
        return renamed if is_fixed or os.path.isfile(renamed) else self.page

    def follow(self, cited: Cited) -> str:
        """Compare the page that a link opens, and say if the link is dead."""
        page = self.page_at(cited)
        if not os.path.isfile(page):
            remedy = self.remedy() if page == self.page else f"link to {self.page.name}"
            return f"{self.table.name} has no page {page.name:.99} beside it; {remedy}"
        self.compare(page)
        is_true = not self.faults and not self.not_compared
        if is_true and cited.value and cited.value.address not in self.ids:
            cause = f"{self.table.name}'s page leaves out {cited.value.address:.200}"
            return f"{cause}; {TO_CITE_ANOTHER}"
        return ""
