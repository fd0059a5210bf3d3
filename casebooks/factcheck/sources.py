"""The tables and rows that one draft cites."""

from pathlib import Path

from ..common.citations import Citation
from .addresses import Address
from .cells import find_value
from .draft import Place
from .tables import Table, Tables

MAX_OFFERS = 3


class Sources:
    def __init__(
        self, tables: Tables, folder: Path, inherited: dict[str, Table]
    ) -> None:
        self.tables = tables
        self.folder = folder
        self.inherited = inherited  # A figure may use the tables of the draft it is in.
        self.by_path: dict[str, Table | None] = {}
        self.by_file: dict[str, Table] = {}
        self.first_use: dict[Table, Place] = {}
        self.cited_rows: set[tuple[Table, str]] = set()
        self.offers: dict[str, list[str]] = {}  # Cells of the cited rows, by value.

    def find(self, address: Address) -> Table | None:
        """The table under --table, or where the link points, or else among ours."""
        if address.path not in self.by_path:
            self.by_path[address.path] = (
                self.tables.given.get(address.file)
                or self.tables.beside(address, self.folder)
                or self.inherited.get(address.file)
                or self.tables.ours(address.file)
            )
        return self.by_path[address.path]

    def note(self, address: Address, place: Place) -> None:
        """Remember that the draft cites this address."""
        table = self.find(address)
        if table is None:
            return
        self.by_file.setdefault(address.file, table)
        self.first_use.setdefault(table, place)
        if table.fault or (table, address.row) in self.cited_rows:
            return
        self.cited_rows.add((table, address.row))
        for column, value in table.rows.get(address.row, {}).items():
            self.offer(str(value), address.file, Citation(address.row, (column,)))
        found = find_value(table, address)
        if found and found.of_case:
            for path, text in table.values_of(found.of_case).items():
                self.offer(text, address.file, Citation(found.of_case, path))

    def offer(self, value: str, file: str, citation: Citation) -> None:
        """Remember an address for a value, in case the draft shows that unlinked."""
        cells = self.offers.setdefault(value, [])
        is_new = not any(cell.endswith(f"/{citation.path[-1]}") for cell in cells)
        if is_new and len(cells) < MAX_OFFERS:
            cells.append(f"{file}#{citation}")
