"""Bytes as text."""

import json
from typing import NamedTuple

from ..errors import CaseError

NOT_TEXT = (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF")


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes) -> Decoded:
    """Text from UTF-8, UTF-16 or Windows-1252."""
    encoding = json.detect_encoding(data)
    for attempt in [encoding, "cp1252"] if encoding == "utf-8" else [encoding]:
        try:
            text = data.decode(attempt)
        except UnicodeError:
            continue
        if "\0" not in text and not data.startswith(NOT_TEXT):
            return Decoded(text.lstrip("\ufeff"), attempt)
    raise CaseError(
        "this is not plain text, and may be an old or encrypted workbook; "
        "save the sheet as .xlsx with no password, or as CSV in UTF-8"
    )
