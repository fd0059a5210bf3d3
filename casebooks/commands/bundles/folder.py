"""The files in a bundle's folder: which are ours, and which a run may replace."""

import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from ...answer.answers import Answers
from ...common.errors import CaseError, Notify
from ...common.manifest import MANIFEST, is_figure, listed_hashes, manifest, sha256
from ..casebook import Casebook
from . import bundle
from .bundle import FileNames
from .lock import lock_file_of
from .replace import beside


def earlier_hashes(folder: Path, names: FileNames) -> dict[str, set[str]]:
    """What earlier runs wrote under each name, also one that was stopped."""
    found: dict[str, set[str]] = defaultdict(set)
    for sums in folder / MANIFEST, beside(folder / MANIFEST):
        hashes = listed_hashes(folder, sums.name)
        others = {name for name in hashes if not is_figure(name)}
        if {names.json, names.csv} <= others <= set(names):
            for name, digest in (hashes | {MANIFEST: hash_of(sums)}).items():
                found[name].add(digest)
    return found


def hash_of(path: Path) -> str:
    """A plain file's hash; or "" for anything else."""
    is_plain = path.is_file() and not path.is_symlink()
    return sha256(path.read_bytes()) if is_plain else ""


def unedited_figures(casebook: Casebook, folder: Path) -> list[str]:
    hashes = earlier_hashes(folder, bundle.file_names(casebook))
    figures = filter(is_figure, sorted(hashes))
    return [name for name in figures if hash_of(folder / name) in hashes[name]]


def check_replaceable(
    casebook: Casebook, folder: Path, files: dict[str, bytes]
) -> None:
    """Refuse a bundle's file, unless an earlier run wrote it or it has these bytes."""
    names = bundle.file_names(casebook)
    hashes = earlier_hashes(folder, names)
    for name in *names, MANIFEST:
        path, new = folder / name, sha256(files.get(name, b""))
        if os.path.lexists(path) and hash_of(path) not in {new, *hashes[name]} - {""}:
            cause = (
                f"it is not an unchanged file of your own {casebook.view.name} bundle"
            )
            remedy = "move it, or give another --output"
            raise CaseError(f"{path}: {cause}, so it stays; {remedy}")


def check_holds_only(folder: Path, names: Iterable[str]) -> None:
    """For --hide-names: any other file could hold a name, and be published too."""
    paths = [folder / name for name in [*names, MANIFEST]]
    ours = {*paths, *map(beside, paths), *map(lock_file_of, paths)}
    for path in sorted(set(folder.iterdir()) - ours):
        cause = "it may show names, and this run would not replace it"
        raise CaseError(f"{path}: {cause}; move it, or give another --output")


def for_user(
    casebook: Casebook,
    answers: Answers,
    folder: Path,
    figures: dict[str, bytes],
    notify: Notify,
) -> dict[Path, bytes]:
    """A user's bundle by path, with the figures that go into its folder."""
    files = bundle.build(casebook, answers, notify=notify) | figures
    files[MANIFEST] = manifest(files)
    check_replaceable(casebook, folder, files)
    if answers.naming.names_hidden:
        check_holds_only(folder, files)
    for name in filter(is_figure, listed_hashes(folder)):
        if name not in files and (folder / name).exists():
            cause = "this run cannot draw it again, so it could show an old answer"
            raise CaseError(f"{folder / name}: {cause}; move it out of the folder")
    return {folder / name: data for name, data in files.items()}
