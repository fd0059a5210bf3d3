"""SHA256SUMS: the files that a bundle is made of."""

import hashlib
from pathlib import Path

from .escaping import visible

MANIFEST = "SHA256SUMS"


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def short_hash(data: bytes) -> str:
    """As much of a file's hash as a reference list gives."""
    return sha256(data)[:12]


def manifest(files: dict[str, bytes]) -> bytes:
    return "".join(
        f"{sha256(files[name])}  {name}\n" for name in sorted(files)
    ).encode()


def listed_hashes(folder: Path, manifest: str = MANIFEST) -> dict[str, str]:
    """The hash of each file that a folder's manifest lists, if it has one."""
    if not (folder / manifest).is_file():
        return {}
    hashes = {}
    sums = (folder / manifest).read_text("utf-8-sig", "replace")
    for line in sums.strip().split("\n"):
        digest, _, name = line.partition(" ")
        hashes[name.strip().removeprefix("*")] = digest.lower()
    return hashes


def is_figure(name: str) -> bool:
    """Whether a manifest can list this as a figure."""
    is_plain = name == visible(name).strip() and not {"/", "\\"} & set(name)
    return is_plain and name.lower().endswith(".svg")
