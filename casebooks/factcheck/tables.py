"""The table that a citation means, and whether it verifies."""

import csv
import io
import json
import os
import re
import runpy
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ..common import Record
from ..common.amounts import plain
from ..common.citations import COUNTS, as_shown, citable, leaves
from ..common.decoding import read_bytes
from ..common.errors import CaseError, check_limit
from ..common.limits import MAX_BYTES, MAX_LINES
from .addresses import POT_AND_SEAT, Address, table_of
from .formats import as_text
from .targets import Folder, folder_and_name

Rows = dict[str, dict[str, Any]]  # By row id, then column.
Values = dict[tuple[str, ...], str]  # By their paths in one case.

HOME = Path(__file__).resolve().parent.parent
CASEBOOKS = {  # The folder that has each casebook's verifier, by the name of its CSV.
    f"{name}-casebook.csv": HOME / name for name in ("odd-chip", "hand-for-hand")
}
PUBLISHED = {  # Our own tables, as the report names them.
    **{name: folder / name for name, folder in CASEBOOKS.items()},
    "table of engines": HOME / "engines" / "odd-chip-casebook.csv",
}
STUDY = "settlements.csv"
STUDY_VERIFIER = HOME.parent / "verify.py"
load_script = cache(runpy.run_path)


@dataclass(eq=False)
class Table:
    name: str  # As the report names it.
    path: Path
    rows: Rows
    verified: bool = False
    fault: str = ""  # Why nothing in it can be cited.
    bundle: Record = field(default_factory=dict)  # Its JSON, if that has verified.
    values: dict[str, Values] = field(default_factory=dict)  # By case, once asked for.

    @property
    def file(self) -> str:
        return self.path.name.lower()

    @cached_property
    def is_ours(self) -> bool:
        """Whether it is the study, or a casebook that we publish, or a copy of one."""
        is_copy = self.file in (STUDY, "inputs.json") or self.bundle.get("published")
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

    def takes_as_given(self, address: str) -> bool:
        """Whether an address is that of a count which the verifier cannot prove."""
        start, name, *_ = address.split("/")
        if start != COUNTS or name not in self.bundle.get(COUNTS, {}):
            return False
        recounted = load_script(str(verifier_of(self.path)))["recounted"]
        return name not in recounted(self.bundle)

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

    def has_figure(self, figure: bytes) -> bool:
        """Whether these bytes are a figure in its folder, or one on its page."""
        files = [*self.path.parent.glob("*.svg"), self.path.with_suffix(".html")]
        return any(figure in read_bytes(file) for file in files if file.is_file())

    def values_of(self, case: str) -> Values:
        """Each value that a path can cite in a case, if there is such a case."""
        if case in self.cases and case not in self.values:
            self.values[case] = {
                tuple(map(str, path)): as_shown(value, show_number=plain)
                for path, value in leaves(citable(self.cases[case]))
            }
        return self.values.get(case, {})


def own_table(path: Path) -> Path:
    return path.parent / table_of(path.name)


def tables_in(folder: Path) -> list[Path]:
    """The CSV of each bundle, or of the study, that a folder holds."""
    paths = [folder / file for file in (*CASEBOOKS, STUDY)]
    return list(filter(os.path.isfile, paths))


def read_rows(path: Path) -> Rows:
    """A CSV file's rows, also if a spreadsheet has saved it again."""
    text = as_text(read_bytes(path))
    start = re.match(r'"?row_id"?([,;\t])', text)
    if not start:
        raise CaseError("its first column is no unique row_id; give a bundle's CSV")
    check_limit(text.count("\n"), MAX_LINES, "lines")
    csv.field_size_limit(MAX_BYTES)
    lines = csv.reader(io.StringIO(text), delimiter=start[1], strict=True)
    rows: Rows = {}
    try:
        header = next(lines)
        for cells in filter(any, lines):
            if cells[0] in rows:
                raise CaseError(f"{cells[0]:.60} comes twice; give it a unique row_id")
            rows[cells[0]] = dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise CaseError(f"not CSV ({error}); fetch or build it again") from None
    return rows


def verifier_fault(script: Path, folder: Path) -> str:
    """What our own verifier first finds wrong with a folder; or "" if it verifies."""
    main = load_script(str(script))["main"]
    with redirect_stdout(io.StringIO()) as printed:
        status = main([f"--directory={folder}"])
    if status == 0:
        return ""
    first = printed.getvalue().partition("\n")[0]
    return f"does not verify ({first:.300}); fetch or build its folder again"


def verifier_of(path: Path) -> Path:
    return CASEBOOKS[path.name] / f"{path.stem}-verifier.py"


def is_in_bundle(path: Path) -> bool:
    others = [path.with_suffix(".json"), path.with_name(f"{path.stem}-verifier.py")]
    return path.name in CASEBOOKS and any(map(os.path.exists, others))


def open_table(path: Path, name: str) -> Table:
    """A table, verified if the rest of its bundle is beside it."""
    table = Table(name, path, read_rows(path))
    if is_in_bundle(path):
        table.fault = verifier_fault(verifier_of(path), path.parent)
        table.verified = not table.fault
    if table.verified:
        answers = read_bytes(path.with_suffix(".json"))
        table.bundle = json.loads(answers, parse_float=Decimal)
    return table


def differs_from_study(path: Path, rows: Rows) -> bool:
    """Whether a lone copy of one of the study's files has other values."""
    if path.suffix.lower() == ".csv":
        as_cells = {row: {k: str(v) for k, v in rows[row].items()} for row in rows}
        return read_rows(path) != as_cells
    try:
        copy = json.loads(read_bytes(path))
        return any(copy[key] != rows[key] for key in rows)
    except (ValueError, LookupError, TypeError, RecursionError):
        return True


class Tables:
    """Opens each table once: those under --table, those beside a draft, and ours."""

    def __init__(
        self, given: list[str], study: dict[str, Rows], study_folder: Path
    ) -> None:
        self.study = {
            name: Table(f"the study's {name}", study_folder / name, rows, verified=True)
            for name, rows in study.items()
        }
        self.opened: dict[str, Table] = {}  # By real path.
        self.given: list[Table] = []
        for name in given:
            try:
                self.given += self.open_given(Path(name))
            except CaseError as error:
                raise CaseError(f"{name}: {error}") from None

    def open_given(self, path: Path) -> list[Table]:
        paths = tables_in(path) if os.path.isdir(path) else [own_table(path)]
        if not paths:
            raise CaseError("it holds no bundle; give the folder that --output wrote")
        return [self.open(table, str(table)) for table in paths]

    def copy_of_study(self, path: Path, name: str) -> Table:
        """The study's table, unless the copy that readers open is not true to it."""
        table, fault = self.study[path.name.lower()], ""
        if path.parent.samefile(table.path.parent):
            return table
        beside = map(path.with_name, ["results.json", "SHA256SUMS"])
        if all(other.exists() for other in beside):
            fault = verifier_fault(STUDY_VERIFIER, path.parent)
        if not fault and differs_from_study(path, table.rows):
            fault = "differs from the verified study; fetch it again"
        return Table(name, path, {}, fault=fault) if fault else table

    def open(self, path: Path, name: str) -> Table:
        real = os.path.join(os.path.realpath(path.parent), path.name)
        if real not in self.opened:
            is_copy = path.name.lower() in self.study and path.is_file()
            open_it = self.copy_of_study if is_copy else open_table
            self.opened[real] = open_it(path, name)
        return self.opened[real]

    def found(self, paths: Iterable[Path]) -> Iterator[Table]:
        """Tables that nobody named, so that a fault in one stops only its own links."""
        for path in filter(os.path.isfile, paths):
            name = os.path.normpath(path)
            try:
                yield self.open(path, name)
            except CaseError as error:
                yield Table(name, path, {}, fault=f"cannot be read: {error}")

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

    def knows(self, file: str) -> bool:
        """Whether a file is one that a draft can cite, or a study's other data."""
        stem = file.removesuffix(".json")
        given = [table.file for table in self.given]
        named = [*given, *self.study, *CASEBOOKS, "results.json"]
        return file in named or f"{stem}.csv" in CASEBOOKS
