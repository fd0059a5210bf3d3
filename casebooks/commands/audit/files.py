"""The files that an audit is given."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...common.errors import CaseError
from ...common.escaping import visible
from ...common.input_files import expanded
from ...common.manifest import MANIFEST, is_figure, listed_hashes

BUNDLE_FILE = re.compile(r".*-casebook(\.(json|csv|html)|-verifier\.py|-README\.md)")


class Place(NamedTuple):
    path: str
    passed_over: str = ""  # Why it is not opened, if it is not.
    alias: str = ""  # What to call it, if not by its path.

    def name(self) -> str:
        return self.alias or visible(self.path)


def files_of_a_bundle(folder: Path) -> list[str]:
    """What an earlier --output wrote in a folder, which is no history."""
    hashed = listed_hashes(folder)
    ours = [one for one in hashed if is_figure(one) or BUNDLE_FILE.fullmatch(one)]
    return [*ours, MANIFEST] if ours else []


def is_hidden(name: str) -> bool:
    """Whether a system hides this file. Windows adds two of its own to any folder."""
    return name.startswith(".") or name.lower() in ("desktop.ini", "thumbs.db")


def places_in(folder: Path) -> Iterator[Place]:
    """All that is in and below a folder, in order, unless it is hidden."""
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        yield Place(str(folder), f"cannot read it ({error.strerror}); check its rights")
        return
    ours = files_of_a_bundle(folder)
    for path in [folder / one for one in names if not (is_hidden(one) or one in ours)]:
        if os.path.isfile(path):
            yield Place(str(path))
        elif not os.path.isdir(path):
            yield Place(str(path), "it is a broken link, or no file that can be read")
        elif path.is_symlink():
            yield Place(str(path), "it is a link to a folder; name it to audit it too")
        else:
            yield from places_in(path)


def is_link_into(path: str, folders: list[str]) -> bool:
    """Whether a path is a link to a folder that is audited in any case."""
    is_link = os.path.islink(path) and os.path.isdir(path)
    return is_link and any(map(Path(path).resolve().is_relative_to, folders))


def places(names: list[str]) -> list[Place]:
    """The files that are named, and what is in the folders."""
    found: list[Place] = []
    names = expanded(names)
    for name in names:
        if name != "-" and os.path.isdir(name):
            found += places_in(Path(name))
        elif name == "-" or os.path.exists(name):
            found.append(Place(name, alias="standard input" if name == "-" else ""))
        else:
            raise CaseError(f"{visible(name)}: there is no such file; check the path")
    folders = [os.path.realpath(name) for name in names if os.path.isdir(name)]
    return [one for one in found if not is_link_into(one.path, folders)]
