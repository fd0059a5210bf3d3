"""The tables and rows that one draft cites."""

from pathlib import Path

from .addresses import Address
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
            cells = self.offers.setdefault(str(value), [])
            is_new_column = not any(cell.endswith(f"/{column}") for cell in cells)
            if is_new_column and len(cells) < MAX_OFFERS:
                cells.append(f"{address.file}#{address.row}/{column}")
