"""The tables and rows that one draft cites."""

import re
from pathlib import Path

from ..common.citations import Citation
from .addresses import Address, read_address
from .cells import find_value
from .draft import Place
from .routes import Router, Target
from .tables import Table, Tables

MAX_OFFERS = 3
# A number in a draft that equals one of these values does so by chance.
NO_AMOUNT = re.compile(
    r"\b(seat|button|(low_)?rank(_\d)?|eligible|winners|odd_to|returned_to|table|units"
    r"|(case_)?id|title|name(_\d+)?)(/\d+)?$"
)


class Sources:
    def __init__(
        self, tables: Tables, folder: Path, inherited: list[Table], own_page: str = ""
    ) -> None:
        self.tables = tables
        self.folder = folder
        self.own_page = own_page  # The draft's name, if it is one of our pages.
        self.router = Router(tables, inherited)
        self.targets: dict[str, Target] = {}  # By the path in their links.
        self.first_use: dict[Table, Place] = {}
        self.cited_rows: set[tuple[Table, str]] = set()
        self.offers: dict[str, list[str]] = {}  # Cells of the cited rows, by value.

    def read(self, link: str) -> Address:
        """A link's address. On a page of ours, a bare one is to a value there."""
        if link.startswith("#") and "/" in link:
            link = self.own_page + link
        return read_address(link)

    def route(self, addresses: list[Address]) -> None:
        """Find the table for each page or file whose links could be citations."""
        new: dict[str, list[Address]] = {}  # By path.
        for address in addresses:
            is_on_a_page = address.row and address.column and not address.file
            could_cite = address.names_a_cell() or is_on_a_page
            if could_cite and address.path and address.path not in self.targets:
                new.setdefault(address.path, []).append(address)
        targets = [Target(path, new[path], self.folder) for path in new]
        self.targets |= {target.path: target for target in targets}
        self.router.route(targets)

    def find(self, address: Address) -> Table | None:
        target = self.targets.get(address.path)
        return self.router.routes.get(target) if target else None

    def is_in_doubt(self, address: Address) -> bool:
        """Whether a link could be to a table that we have, but none is its own."""
        return self.targets.get(address.path) in self.router.in_doubt

    def is_citation(self, address: Address) -> bool:
        if address.names_a_cell():
            return True
        has_value = bool(address.row and address.column)
        return has_value and bool(self.find(address) or self.is_in_doubt(address))

    def note(self, address: Address, place: Place) -> None:
        """Remember that the draft cites this address."""
        table = self.find(address)
        if table is None:
            return
        self.first_use.setdefault(table, place)
        if table.fault or (table, address.row) in self.cited_rows:
            return
        self.cited_rows.add((table, address.row))
        is_plain = table.answers and "?" not in address.path
        file = address.path if is_plain else table.file  # Bundles share their names.
        for column, value in table.rows.get(address.row, {}).items():
            self.offer(str(value), file, Citation(address.row, (column,)))
        found = find_value(table, address)
        if found and found.of_case:
            for path, text in table.values_of(found.of_case).items():
                self.offer(text, file, Citation(found.of_case, path))

    def offer(self, value: str, file: str, citation: Citation) -> None:
        """Remember an address for an amount, in case the draft shows that unlinked."""
        if len(value) < 2 or NO_AMOUNT.search("/".join(map(str, citation.path))):
            return
        cells = self.offers.setdefault(value, [])
        is_new = not any(cell.endswith(f"/{citation.path[-1]}") for cell in cells)
        if is_new and len(cells) < MAX_OFFERS:
            cells.append(f"{file}#{citation}")
