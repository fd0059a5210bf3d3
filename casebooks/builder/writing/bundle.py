"""The five files of a bundle, ours or a user's."""

import csv
import hashlib
import io
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from .. import FORMAT_VERSION, Record
from ..casebook import Answers, Casebook
from ..errors import CaseError
from ..limits import MAX_BYTES, MAX_VALUES, TOO_MUCH, count_values
from . import readme

HOME = Path(__file__).resolve().parents[2]  # The published bundles are folders in it.
MANIFEST = "SHA256SUMS"


class FileNames(NamedTuple):
    json: str
    csv: str
    verifier: str
    readme: str


def file_names(casebook: Casebook) -> FileNames:
    """The files that a bundle's manifest lists."""
    stem = f"{casebook.name}-casebook"
    return FileNames(
        f"{stem}.json", f"{stem}.csv", f"{stem}-verifier.py", f"{stem}-README.md"
    )


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def case_file(header: Record, lines: list[str]) -> str:
    """JSON: any header, then a case to a line. Refused if too large to read back."""
    opening = "{"
    if header:
        opening = json.dumps(header, indent=1).removesuffix("\n}") + ",\n "
    text = opening + '"cases": [\n' + ",\n".join(lines) + "\n]}\n"
    if len(text) > MAX_BYTES or count_values(text) > MAX_VALUES:
        raise CaseError(TOO_MUCH)
    return text


def csv_file(rows: Iterable[list[str]]) -> bytes:
    """CSV in UTF-8 with LF. Refused if it could not be read back."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in rows:
        writer.writerow(row)
        if text.tell() > MAX_BYTES:
            break
    data = text.getvalue().encode()
    if len(data) > MAX_BYTES:
        raise CaseError(TOO_MUCH)
    return data


def build(
    casebook: Casebook, answers: Answers, readme_text: str, published: bool = False
) -> dict[str, bytes]:
    """A bundle's bytes by file name, with the manifest last."""
    header: Record = {"format": f"{casebook.name}-casebook"}
    if published:
        header["published"] = True
    header |= {"format_version": FORMAT_VERSION, "count": len(answers.cases)}
    names = file_names(casebook)
    files = {
        names.json: case_file(header | casebook.header, answers.lines).encode(),
        names.csv: csv_file(casebook.table(answers.cases)),
        names.verifier: (HOME / casebook.name / names.verifier).read_bytes(),
        names.readme: readme_text.encode(),
    }
    sums = "".join(f"{sha256(files[name])}  {name}\n" for name in sorted(files))
    return files | {MANIFEST: sums.encode()}


def earlier_hashes(folder: Path, names: FileNames) -> dict[str, str]:
    """The hash of each file of the user's earlier bundle; nothing if there is none."""
    if not (folder / MANIFEST).is_file():
        return {}
    sums = (folder / MANIFEST).read_bytes()
    hashes = {}
    for line in sums.decode("utf-8-sig", "replace").strip().splitlines():
        digest, _, name = line.partition(" ")
        hashes[name.strip(" *")] = digest.lower()
    if not {names.json, names.csv} <= hashes.keys() <= set(names):
        return {}
    its_readme = folder / names.readme
    if its_readme.is_file() and not its_readme.read_bytes().startswith(
        readme.OPENING.encode()
    ):
        return {}
    return hashes | {MANIFEST: sha256(sums)}


def for_user(casebook: Casebook, answers: Answers, folder: Path) -> dict[Path, bytes]:
    """A user's bundle by path, provided that writing it would lose nothing.

    A file may be replaced if an earlier run wrote it, or if it has these bytes already.
    """
    files = build(casebook, answers, readme.for_user(casebook, answers.cases))
    earlier = earlier_hashes(folder, file_names(casebook))
    for name, data in files.items():
        path = folder / name
        if not os.path.lexists(path):
            continue
        plain = path.is_file() and not path.is_symlink()
        if not plain or sha256(path.read_bytes()) not in (
            sha256(data),
            earlier.get(name),
        ):
            cause = f"it is not an unchanged file of your own {casebook.name} bundle"
            remedy = "move it, or give another --output"
            raise CaseError(f"{path}: {cause}, so it stays; {remedy}")
    return {folder / name: data for name, data in files.items()}
