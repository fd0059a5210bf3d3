"""A case file, in JSON or CSV and however it was saved, as raw cases."""

import json
import re
from collections.abc import Iterator

from ..errors import CaseError
from ..limits import MAX_BYTES, MAX_CASES
from .json_file import cases_in_json
from .sheet import Layout, cases_in_sheet

NOT_TEXT = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF")
STARTS_AS_JSON = re.compile(
    r'\s*(\{|\[\s*([]{["]|\Z))'
)  # "[draft]" is a sheet's title.


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252."""
    encoding = json.detect_encoding(data)
    for attempt in [encoding, "cp1252"] if encoding == "utf-8" else [encoding]:
        try:
            text = data.decode(attempt)
        except UnicodeError:
            continue
        if "\0" not in text and not data.startswith(NOT_TEXT):
            return text.lstrip("\ufeff")
    raise CaseError(
        "this is a workbook, or otherwise not plain text; "
        "save the sheet as CSV in UTF-8"
    )


def read_text(path: str) -> str:
    """A file's text. "-" is standard input."""
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CaseError(f"cannot read it ({error.strerror}); check the path") from None
    if len(data) > MAX_BYTES:
        raise CaseError("the file is over 64 MB, which is the limit; split it")
    return decode(data)


def one_by_one(cases: list[object]) -> Iterator[object]:
    """Each case in turn. The list lets go of it, so a large file needs less memory."""
    cases.reverse()
    while cases:
        yield cases.pop()


def read_cases(path: str, layout: Layout) -> tuple[int, Iterator[object]]:
    """How many cases a file has, and each raw case."""
    text = read_text(path)
    if not text.strip():
        raise CaseError("the file is empty; `example` prints one to start from")
    if STARTS_AS_JSON.match(text) or path.lower().endswith(".json"):
        found = cases_in_json(text)
        count, cases = len(found), one_by_one(found)
    else:
        count, cases = cases_in_sheet(text, layout)
    if not count:
        raise CaseError("the file holds no case; `example` prints one to start from")
    if count > MAX_CASES:
        cause = f"the file holds over {MAX_CASES:,} cases, which is the limit"
        raise CaseError(f"{cause}; split it")
    return count, cases
