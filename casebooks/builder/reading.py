"""A case file, in JSON or CSV and however it was saved, as raw cases."""

import json
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Any

from . import sheets
from .errors import MAX_BYTES, MAX_CASES, MAX_VALUES, CaseError, Record
from .fields import TWICE
from .profiles import FORMAT_VERSION
from .text import quoted

NOT_TEXT = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF")


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252."""
    if len(data) > MAX_BYTES:
        raise CaseError("the file is over 64 MB, which is the limit; split it")
    encoding, text = json.detect_encoding(data), "\0"
    for attempt in [encoding, "cp1252"] if encoding == "utf-8" else [encoding]:
        try:
            text = data.decode(attempt)
            break
        except UnicodeError:
            continue
    if "\0" in text or data.startswith(NOT_TEXT):
        raise CaseError("this is a workbook, or otherwise not plain text; save the sheet as CSV in UTF-8")
    return text.lstrip("\ufeff")


def count_values(text: str) -> int:
    """An upper bound on the values in JSON text."""
    return sum(map(text.count, "[{,"))


def record(pairs: list[tuple[str, Any]]) -> Record:
    """A JSON object, with a doubled key marked so that the message can name its case."""
    result = dict(pairs)
    if len(result) < len(pairs):
        result = {}
        for key, value in pairs:
            result[key] = TWICE if key in result else value
    return result


def from_json(text: str) -> list[object]:
    """The cases in one object, in a list, or under `cases`."""
    if count_values(text) > MAX_VALUES:
        raise CaseError(f"the file holds over {MAX_VALUES:,} values, which is the limit; split it")
    number = lru_cache(maxsize=1 << 14)(Decimal)
    try:
        found = json.loads(
            text, object_pairs_hook=record, parse_float=number, parse_constant=number, strict=False
        )
    except json.JSONDecodeError as error:
        raise CaseError(
            f"line {error.lineno}, column {error.colno}: not JSON ({error.msg}); "
            "look for a missing or trailing comma, a comment, or curly quotes"
        ) from None
    except (ValueError, ArithmeticError):
        raise CaseError("a number has far more than 18 digits, which is the limit; shorten it") from None
    except RecursionError:
        raise CaseError("the JSON is nested too deeply to be cases; give a list of cases") from None
    if not isinstance(found, dict):
        return found if isinstance(found, list) else [found]
    lists = [found[key] for key in found if key.strip().lower() == "cases"]
    if found.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
        raise CaseError(f"format_version {quoted(found['format_version'])} is unknown; upgrade oddchip")
    if len(lists) > 1 or lists and not isinstance(lists[0], list):
        raise CaseError("field cases: it must come once, and be a list")
    return lists[0] if lists else [found]


def read_cases(path: str, layout: sheets.Layout) -> tuple[int, Iterator[object]]:
    """The count of cases in a file ("-" is standard input), and each raw case, let go once it is taken."""
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            text = decode(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise CaseError(f"cannot read it ({error.strerror}); check the path") from None
    start = text.lstrip()[:99]
    if not start:
        raise CaseError("the file is empty; `example` prints one to start from")
    is_json = start[0] == "{" or start[0] == "[" and start[1:].lstrip()[:1] in '{["]'
    if is_json or path.lower().endswith(".json"):
        count = len(waiting := from_json(text)[::-1])
        cases: Iterator[object] = (waiting.pop() for _ in range(count))
    else:
        count, cases = sheets.from_csv(text, layout)
    if not count:
        raise CaseError("the file holds no case; `example` prints one to start from")
    if count > MAX_CASES:
        raise CaseError(f"the file holds over {MAX_CASES:,} cases, which is the limit; split it")
    return count, cases
