"""The table that a citation means, and whether it verifies."""

import csv
import io
import json
import os
import runpy
from collections.abc import Iterable
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ..common import HOME, Record
from ..common.amounts import plain
from ..common.citations import COUNTS, POT_AND_SEAT, as_shown, citable, leaves
from ..common.errors import CaseError
from ..common.input_files import read_bytes
from .addresses import Address, table_of
from .targets import Folder, folder_and_name, real_path

Rows = dict[str, dict[str, Any]]  # By row id, then column.
Values = dict[tuple[str, ...], str]  # By their paths in one case.

CASEBOOKS = {  # The folder that has each casebook's verifier, by the name of its CSV.
    f"{name}-casebook.csv": HOME / name for name in ("odd-chip", "hand-for-hand")
}
PUBLISHED = {  # Our own tables, as the report names them.
    **{name: folder / name for name, folder in CASEBOOKS.items()},
    "table of engines": HOME / "engines" / "odd-chip-casebook.csv",
}
STUDY = "settlements.csv"
STUDY_FILES = (STUDY, "inputs.json", "results.json")
AWAY = "is not the CSV of a whole bundle; use the folder that --output wrote"
load_script = cache(runpy.run_path)


@dataclass(eq=False)
class Table:
    name: str  # As the report names it.
    path: Path
    rows: Rows
    fault: str = ""  # Why nothing in it can be cited.
    is_away: bool = False  # Whether that is because the rest of its bundle is missing.
    bundle: Record = field(default_factory=dict)  # Its JSON, if that has verified.
    values: dict[str, Values] = field(default_factory=dict)  # By case, once asked for.

    @property
    def file(self) -> str:
        return self.path.name.lower()

    @cached_property
    def is_ours(self) -> bool:
        """Whether it is the study, or a casebook that we publish, or a copy of one."""
        is_copy = self.file in STUDY_FILES or self.bundle.get("published")
        return bool(is_copy) or self.path.resolve() in PUBLISHED.values()

    @cached_property
    def address(self) -> Folder:
        return folder_and_name(unquote(self.bundle.get("address", "")))[0]

    @cached_property
    def cases(self) -> dict[str, Record]:
        """By id. Its counts are cited as the answer of one more case would be."""
        cases = {case["id"]: case for case in self.bundle.get("cases", [])}
        if counts := self.bundle.get(COUNTS):
            namesake = cases.get(COUNTS, {"expected": {}})
            cases[COUNTS] = namesake | {"expected": counts | namesake["expected"]}
        return cases

    def earlier_hashes(self) -> list[str]:
        """Those by which its bundle was cited before each correction."""
        return [one.get("earlier_hash") for one in self.bundle.get("corrections", [])]

    def takes_as_given(self, address: str) -> bool:
        """Whether an address is that of a count which the verifier cannot prove."""
        start, name, *_ = address.split("/")
        if start != COUNTS or name not in self.bundle.get(COUNTS, {}):
            return False
        return name not in verifier_of(self.path)["recounted"](self.bundle)

    @cached_property
    def stems(self) -> set[str]:
        counts = {f"{COUNTS}/{path[0]}" for path in self.values_of(COUNTS)}
        return counts | {POT_AND_SEAT.sub("", row) for row in self.rows}

    def has_case_of(self, address: Address) -> bool:
        """Whether it has the cited case, though perhaps not the cited row of it."""
        if address.stem() in self.stems:
            return True
        # A count fits by its stem alone.
        cases = {case for case, *_ in address.readings()} - {COUNTS}
        return any(case in self.cases for case in cases)

    @cached_property
    def pictures(self) -> list[bytes]:
        """The figures in its folder, and its page."""
        files = [*self.path.parent.glob("*.svg"), self.path.with_suffix(".html")]
        return [read_bytes(file) for file in files if file.is_file()]

    def values_of(self, case: str) -> Values:
        """Each value that a path can cite in a case, if there is such a case."""
        if case in self.cases and case not in self.values:
            self.values[case] = {
                tuple(map(str, path)): as_shown(value, show_number=plain)
                for path, value in leaves(citable(self.cases[case]))
            }
        return self.values.get(case, {})


def is_our_file(file: str) -> bool:
    """Whether a name is that of a table, or of the other data beside one."""
    return file in (*CASEBOOKS, *STUDY_FILES) or file.endswith("-casebook.json")


def tables_in(folder: Path) -> list[Path]:
    """The CSV of each bundle, or of the study, that a folder holds."""
    paths = [folder / file for file in (*CASEBOOKS, STUDY)]
    return list(filter(os.path.isfile, paths))


def verifier_of(path: Path) -> dict[str, Any]:
    """Our own copy of a table's verifier. The one in its folder is never run."""
    name = path.name.lower()
    return load_script(str(CASEBOOKS[name] / name.replace(".csv", "-verifier.py")))


def verifier_fault(path: Path) -> str:
    """What is first found wrong with a table's bundle; or "" if it verifies."""
    with redirect_stdout(io.StringIO()) as printed:
        status = verifier_of(path)["main"]([f"--directory={path.parent}"])
    if status == 0:
        return ""
    first = printed.getvalue().partition("\n")[0]
    return f"does not verify ({first:.300}); fetch or build its folder again"


def is_in_bundle(path: Path) -> bool:
    return path.name.lower() in CASEBOOKS and os.path.exists(path.with_suffix(".json"))


def open_bundle(path: Path, name: str) -> Table:
    """A bundle's table. Nothing is read from it unless the whole bundle verifies."""
    if not is_in_bundle(path):
        return Table(name, path, {}, fault=AWAY, is_away=True)
    if fault := verifier_fault(path):
        return Table(name, path, {}, fault=fault)
    bundle = json.loads(read_bytes(path.with_suffix(".json")), parse_float=Decimal)
    rows = csv.DictReader(io.StringIO(read_bytes(path).decode("utf-8-sig"), newline=""))
    return Table(name, path, {row["row_id"]: row for row in rows}, bundle=bundle)


class Tables:
    """Opens each table once: those under --table, those beside a draft, and ours."""

    def __init__(
        self, given: list[str], study: dict[str, Rows], study_folder: Path
    ) -> None:
        self.study = {
            name: Table(f"the study's {name}", study_folder / name, rows)
            for name, rows in study.items()
        }
        self.opened: dict[tuple[str, str], Table] = {}  # By real folder and name.
        self.given = [table for name in given for table in self.open_given(name)]

    def open_given(self, name: str) -> list[Table]:
        path = Path(name)
        own = path.parent / table_of(path.name)
        paths = tables_in(path) if os.path.isdir(path) else [own]
        tables = [table for table in self.found(paths) if not table.is_away]
        if not tables:
            remedy = "give the folder that --output wrote, with all its files"
            raise CaseError(f"{name}: it holds no bundle, and is in none; {remedy}")
        return tables

    def copy_of_study(self, path: Path, name: str) -> Table:
        """The study's table, unless the copy that readers open is not true to it."""
        table = self.study[path.name.lower()]
        if read_bytes(path).splitlines() == read_bytes(table.path).splitlines():
            return table
        return Table(name, path, {}, "differs from the verified study; fetch it again")

    def open(self, path: Path, name: str) -> Table:
        real = real_path(path.parent), os.path.normcase(path.name)
        if real not in self.opened:
            is_copy = path.name.lower() in self.study
            open_it = self.copy_of_study if is_copy else open_bundle
            self.opened[real] = open_it(path, name)
        return self.opened[real]

    def found(self, paths: Iterable[Path]) -> list[Table]:
        """The tables at those of some paths that exist."""
        files = filter(os.path.isfile, paths)
        return [self.open(path, os.path.normpath(path)) for path in files]

    def given_for(self, folder: Path) -> list[Table]:
        """Those under --table, and any casebook in the folder of a draft."""
        beside = self.found(filter(is_in_bundle, tables_in(folder)))
        return list(dict.fromkeys([*self.given, *beside]))

    def ours(self, file: str) -> list[Table]:
        """Our own tables with this file name; or with none, all that have a page."""
        found = [
            self.open(path, f"oddchip's published {name}")
            for name, path in PUBLISHED.items()
            if file in ("", path.name)
        ]
        study = self.study.get(file or STUDY)
        return [*found, study] if study else found
