"""Which bundle a link is checked against, by the three rules in docs/fact-check.md."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain

from ..common.grammar import listed
from .addresses import Address
from .tables import Table, Tables, own_table, tables_in
from .targets import BARE, Folder, Target

ADD_IT = "add this page's own bundle to --table"
TELL_APART = "link to a folder or --address that only one has, or leave the other out"
Fit = Callable[["Route", Table], bool]


@dataclass(eq=False)
class Route:
    """The links to one target, and the bundle that answers for them."""

    target: Target
    addresses: list[Address]
    table: Table | None = None
    doubt: str = ""  # Why they are not checked.

    def has_case_in(self, table: Table) -> bool:
        is_unreadable = bool(table.fault and not table.rows)
        return is_unreadable or any(map(table.has_case_of, self.addresses))

    def could_be(self, table: Table) -> bool:
        """A page with a name of its own can only be told by its cases."""
        if self.target.file:
            return table.file == self.target.file
        is_its_folder = not self.target.folder.page and self.leads_to(table)
        return is_its_folder or self.has_case_in(table)

    def leads_to(self, table: Table) -> bool:
        """Whether it is at a bundle's address, or is a copy of its figure."""
        if self.target.figure:
            return table.has_figure(self.target.figure)
        folder = self.target.folder
        return BARE not in (folder, table.address) and folder.may_be(table.address)

    def names(self, table: Table) -> bool:
        """A user may well call a folder as we do, so ours must have the case too."""
        is_named = self.target.folder.has_name_of(table.path)
        return is_named and (not table.is_ours or self.has_case_in(table))


class Router:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.routes: dict[Target, Route] = {}
        self.on_disk: dict[Table, bool] = {}  # True unless only a figure led there.
        self.claims: dict[Table, set[Folder]] = defaultdict(set)  # Made by rule 3.

    def left(self) -> list[Route]:
        return [one for one in self.routes.values() if not (one.table or one.doubt)]

    def known(self, route: Route) -> Iterator[list[Table]]:
        """The given bundles; then those that links led to on the disk; then ours."""
        yield list(filter(route.could_be, self.tables.given_for(route.target.beside)))
        yield list(filter(route.could_be, self.on_disk))
        yield list(filter(route.could_be, self.tables.ours(route.target.file)))

    def follow_on_disk(self, route: Route) -> None:
        if file := route.target.on_disk:
            paths = [own_table(file)] if route.target.file else tables_in(file.parent)
            route.table = next(filter(route.could_be, self.tables.found(paths)), None)
        if route.table and not self.on_disk.get(route.table):
            self.on_disk[route.table] = not route.target.figure

    def is_free(self, table: Table, target: Target) -> bool:
        """Whether a bundle is not bound to another folder than a target's."""
        if table.is_ours or target.folder == BARE:
            return True
        if target.on_disk and self.on_disk.get(table):
            return False
        return all(map(target.folder.may_be, [table.address, *self.claims[table]]))

    def fitting(self, route: Route, fits: Fit) -> list[Table]:
        for tables in self.known(route):
            free = [table for table in tables if self.is_free(table, route.target)]
            if found := [table for table in free if fits(route, table)]:
                return found
        return []

    def claim(self, fits: Fit) -> None:
        """Give each route the one bundle that fits, unless two folders want that."""
        chosen = {}
        for route in self.left():
            tables = self.fitting(route, fits)
            if len(tables) == 1:
                chosen[route] = tables[0]
            elif tables:
                names = listed(table.name for table in tables)
                route.doubt = f"{names} could each be meant; {TELL_APART}"
        for route, table in chosen.items():
            if not table.is_ours and table.address == BARE:
                self.claims[table].add(route.target.folder)
        for route, table in chosen.items():
            if self.is_free(table, route.target):
                route.table = table
            else:
                route.doubt = why_taken(table)

    def is_only_folder(self, target: Target) -> bool:
        """Whether the drafts link to no other folder with a target's file name."""
        others = (one.folder for one in self.routes if one.file == target.file)
        if target.folder == BARE:
            return all(other == BARE for other in others)
        return all(map(target.folder.may_be, others))

    def leave(self, route: Route) -> None:
        """Say why no bundle is left; or send a mistyped link to one, to fail there."""
        target, known = route.target, list(chain(*self.known(route)))
        free = [table for table in known if self.is_free(table, target)]
        named = [table for table in free if target.folder.has_name_of(table.path)]
        if having := list(filter(route.has_case_in, known)):
            route.doubt = why_taken(having[0])
        elif named or target.file in self.tables.study or self.is_only_folder(target):
            route.table = next(chain(named, free, known), None)
        elif known:
            route.doubt = f"no known bundle has that case; correct it, or {ADD_IT}"

    def route(self) -> None:
        """Find a bundle, or a reason, for each route that has neither yet."""
        for route in self.left():
            self.follow_on_disk(route)
        for fits in Route.leads_to, Route.names, Route.has_case_in:
            self.claim(fits)
        for route in self.left():
            self.leave(route)


def why_taken(table: Table) -> str:
    """Why a bundle that has the cited case does not answer."""
    if table.address != BARE:
        cause = f"the address of {table.name} is {table.bundle['address']}"
        return f"{cause}; link there, or {ADD_IT}"
    cause = f"the drafts link to two folders that could each be {table.name}"
    return f"{cause}; link to one, or give --table a bundle with each one's --address"
