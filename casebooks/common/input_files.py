"""The files that a user names: their patterns, their bytes and their text."""

import glob
import json
import os
from collections.abc import Iterable
from io import BufferedReader
from pathlib import Path

from .errors import CaseError
from .limits import MAX_BYTES

ARCHIVES = (b"PK\3\4", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a")


def open_bytes(path: str | Path) -> BufferedReader:
    """The text "-" is standard input."""
    return open(0 if path == "-" else path, "rb", closefd=path != "-")


def read_bytes(path: str | Path) -> bytes:
    try:
        with open_bytes(path) as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CaseError(f"cannot read it ({error.strerror}); check the path") from None
    if len(data) > MAX_BYTES:
        raise CaseError("it is too large: over 64 MB, which is the limit; split it")
    return data


def refuse_archive(data: bytes) -> None:
    if data.startswith(ARCHIVES):
        cause = "it is an archive, or a document that is packed as one"
        raise CaseError(f"{cause}; unzip it, or save the hands as plain text")


def decode(data: bytes, remedy: str) -> str:
    """Unicode text. Any other bytes could stand for several letters."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise CaseError(f"it is not Unicode text; {remedy}") from None


def matches_of(pattern: str) -> list[str]:
    """`**` is any depth of folders. A folder that matches stands for all in it."""
    matches = sorted(set(glob.glob(pattern, recursive=True)))
    paths = set(map(Path, matches))
    return [match for match in matches if paths.isdisjoint(Path(match).parents)]


def expanded(names: Iterable[str]) -> list[str]:
    """Each pattern such as *.txt as its matches, since Windows' shells leave it so."""
    found = []
    for name in names:
        found += [name] if os.path.lexists(name) else matches_of(name) or [name]
    return found
