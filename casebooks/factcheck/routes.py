"""Which bundle a link is checked against: where it leads, or the one that fits."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..common.grammar import listed
from ..common.input_files import read_bytes
from ..common.manifest import short_hash
from .addresses import Address, table_of
from .tables import Table, Tables, tables_in
from .targets import BARE, Folder, Target

CORRECT_IT = "correct the link, or give --table its own bundle"
TELL_APART = "build each bundle with its own --address, and link only there"


@dataclass(eq=False)
class Route:
    """The links to one target, and the bundle that answers for them."""

    target: Target
    addresses: list[Address]
    table: Table | None = None
    fault: str = ""  # Why no bundle answers, though some have the cited case.

    def has_case_in(self, table: Table) -> bool:
        return bool(table.fault) or any(map(table.has_case_of, self.addresses))

    def could_be(self, table: Table) -> bool:
        """A page with a name of its own can only be told by its cases."""
        if self.target.file:
            return table.file == self.target.file
        return self.leads_to(table) or self.has_case_in(table)

    def leads_to(self, table: Table) -> bool:
        """Whether it is at a bundle's address, or in a copy of its figure."""
        if self.target.figure:
            drawing = self.target.figure.rpartition(b"</style>")[2]  # As a page has it.
            return any(drawing in file for file in table.pictures)
        folder = self.target.folder
        return BARE not in (folder, table.address) and folder.may_be(table.address)

    def is_away_from(self, table: Table) -> bool:
        """Whether a user's bundle has an address, and the link leads elsewhere."""
        both_say = BARE not in (self.target.folder, table.address)
        return both_say and not table.is_ours and not self.leads_to(table)

    def fits_by_name(self, table: Table) -> bool:
        return self.target.folder.has_name_of(table.path) and self.has_case_in(table)


class Router:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.routes: dict[Target, Route] = {}
        self.on_disk: dict[Table, None] = {}  # The bundles that links led to there.
        # Where links put each bundle of the user's: on the disk, or on the web.
        self.folders: dict[tuple[Table, bool], set[Folder]] = defaultdict(set)

    def follow_on_disk(self, route: Route, file: Path) -> None:
        own = file.parent / table_of(file.name)
        paths = [own] if route.target.file else tables_in(file.parent)
        route.table = next(filter(route.could_be, self.tables.found(paths)), None)
        if route.table:
            self.on_disk[route.table] = None
            self.folders[route.table, True] |= {route.target.folder} - {BARE}

    def candidates(self, route: Route) -> list[Table]:
        """The bundles that fit best: the user's before ours, by the surest sign."""
        given = self.tables.given_for(route.target.beside)
        ours = self.tables.ours(route.target.file)
        for fits in route.leads_to, route.fits_by_name, route.has_case_in:
            for tables in given, list(self.on_disk), ours:
                if found := list(filter(fits, filter(route.could_be, tables))):
                    return found
        return []

    def choose(self, route: Route) -> None:
        found = self.candidates(route)
        free = [table for table in found if not route.is_away_from(table)]
        if broken := [table for table in free if table.fault]:
            route.table = broken[0]  # We cannot tell which cases it has.
        elif free and len(found) > 1:
            names = listed(table.name for table in found)
            route.fault = f"{names} could each be meant; {TELL_APART}"
        elif free:
            self.claim(route, free[0])
        elif found:
            cause = f"the address of {found[0].name} is {found[0].bundle['address']}"
            route.fault = f"{cause}; {CORRECT_IT}"

    def claim(self, route: Route, table: Table) -> None:
        """A user's bundle is in only one folder, whichever it is."""
        folder = route.target.folder
        others = self.folders[table, bool(route.target.on_disk)]
        if folder != BARE and not table.is_ours:
            if rivals := sorted(str(one) for one in others if not folder.may_be(one)):
                cause = f"{table.name} fits, but other links put it in {rivals[0]:.200}"
                route.fault = f"{cause}; {CORRECT_IT}"
                return
            others.add(folder)
        route.table = table

    def route(self) -> None:
        """Find a bundle, or a fault, for each route."""
        for route in self.routes.values():
            if route.target.on_disk:
                self.follow_on_disk(route, route.target.on_disk)
        for route in self.routes.values():
            if not route.table:
                self.choose(route)


def stale_copies(
    used: list[Table], given: list[Table]
) -> Iterator[tuple[Table, Table]]:
    """A cited bundle that was not given, with one that was but is cited by nothing."""
    for copy in [one for one in used if one not in given and not one.is_ours]:
        replaced = copy.earlier_hashes()
        for other in [one for one in given if one not in used and one.bundle]:
            if short_hash(read_bytes(other.path.with_suffix(".json"))) in replaced:
                continue
            shared = copy.cases.keys() & other.cases.keys()
            if any(copy.cases[name] != other.cases[name] for name in shared):
                yield copy, other
