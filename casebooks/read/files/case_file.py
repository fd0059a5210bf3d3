"""A case file, in JSON, CSV or .xlsx and however it was saved, as raw cases."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...common import Record
from ...common.amounts import Amount
from ...common.errors import CaseError, check_limit
from ...common.input_files import decode, read_bytes
from ...common.limits import MAX_CASES
from ...common.rule_books import RULE_BOOKS
from ..fields.schema import Layout
from ..migrate import migrated
from ..raw_case import RawCase
from .bundle_header import Counted, Naming, read_counted, read_naming
from .corrections import read_corrections
from .csv_file import read_csv
from .json_file import cases_in_json, header_in, parse
from .sheet import cases_in_sheet
from .workbook import read_workbook

Found = tuple[int, Iterator[RawCase]]  # How many cases there are, and each raw case.
OtherReader = Callable[[bytes, CaseError], Found]  # For a file that is no sheet.

ALL = "all"  # As a profile: every rule book.
ZIP = b"PK\3\4"
RICH_TEXT = b"{\\rtf"
STARTS_AS_JSON = re.compile(r'\s*(\{|\[\s*([]{["]|\Z))')  # "[draft]" is a title row.
SAVE_AS = 'save it as "CSV UTF-8", or as .xlsx with no password'


class Given(NamedTuple):
    """What the user says beside a file."""

    profile: str | None = None  # In place of each case's own.
    unit: Amount | None = None  # The same.
    case: str | None = None  # The id of the only case to keep.
    hide_names: bool = False
    labels: dict[str, str] = {}  # What must then name nobody, by its option.

    def wants(self, case_id: str) -> bool:
        """Whether to keep a case. Under every book, ID stands for each ID-PROFILE."""
        if self.case in (None, case_id):
            return True
        return self.profile == ALL and any(
            case_id == f"{self.case}-{book}" or self.case == f"{case_id}-{book}"
            for book in RULE_BOOKS
        )


class CaseFile(NamedTuple):
    size: int  # How many cases there are.
    cases: Iterator[RawCase]
    naming: Naming = Naming()
    counted: Counted = Counted()
    corrections: list[Record] = []


def one_by_one(cases: list[RawCase]) -> Iterator[RawCase]:
    """Each case in turn. The list lets go of it, so a large file needs less memory."""
    cases.reverse()
    while cases:
        yield cases.pop()


def text_of(data: bytes) -> str:
    text = decode(data, SAVE_AS)
    if not text.strip():
        raise CaseError("the file is empty; `example` prints one to start from")
    return text


def cases_in(path: str, layout: Layout, other: OtherReader) -> CaseFile:
    """The cases, by the reader that the file's form calls for."""
    data = read_bytes(path)
    if data.startswith(ZIP):
        return CaseFile(*cases_in_sheet(*read_workbook(data, layout), layout))
    if data.startswith(RICH_TEXT):
        remedy = "save it as plain text: in TextEdit, choose Format, Make Plain Text"
        raise CaseError(f"it is rich text; {remedy}")
    try:
        text = text_of(data)
        is_json = STARTS_AS_JSON.match(text) or path.lower().endswith(".json")
        sheet = None if is_json else read_csv(text, layout)
    except CaseError as no_sheet:
        return CaseFile(*other(data, no_sheet))
    if sheet:
        return CaseFile(*cases_in_sheet(*sheet, layout))
    found = parse(text)
    cases, header = cases_in_json(found, layout), header_in(found)
    naming, counted = read_naming(header, "field "), read_counted(header)
    raws = (migrated(case, header) for case in one_by_one(cases))
    return CaseFile(len(cases), raws, naming, counted, read_corrections(header))


def read_cases(path: str, layout: Layout, other: OtherReader) -> CaseFile:
    """A file's cases, provided that there are some or counts, and not too many."""
    file = cases_in(path, layout, other)
    if not file.size and not file.counted.counts:
        raise CaseError("the file holds no case; `example` prints one to start from")
    check_limit(file.size, MAX_CASES, "cases")
    return file
