"""The file that --figure names, provided that writing it loses and breaks nothing."""

import re
from pathlib import Path
from urllib.parse import unquote

from ...common import Record
from ...common.citations import POT_AND_SEAT
from ...common.errors import CaseError, Notify, quoted
from ...common.escaping import row_stem
from ...common.grammar import listed
from ...common.manifest import MANIFEST, is_figure, listed_hashes
from ...show.canvas import is_as_drawn
from ..casebook import Casebook
from . import bundle

CITED = re.compile(r' data-cite="[^"#]*#([^"/]+)/')  # A case's id, or a row's.


def drawn(casebook: Casebook, cases: list[Record]) -> bytes:
    """The figure; or else an error that says why there is none."""
    if data := bundle.figure(casebook, cases):
        return data
    if not cases:
        raise CaseError("--figure draws one case, and there is none; leave it out")
    if not any(casebook.view.can_draw([case]) for case in cases):
        raise CaseError("--figure draws busts, not a clock or procedure; leave it out")
    cause = f"--figure draws one case, and there are {len(cases):,}"
    remedy = f"choose one with --case ID, such as {quoted(cases[0]['id'])}"
    raise CaseError(f"{cause}; {remedy}")


def is_in(path: Path, folder: Path | None) -> bool:
    return folder is not None and path.parent.resolve() == folder.resolve()


def check_name(path: Path, output: Path | None) -> None:
    if path.suffix.lower() != ".svg":
        raise CaseError(f"{path}: a figure is an SVG; give a name that ends in .svg")
    if is_in(path, output) and not is_figure(path.name):
        raise CaseError(f"{path}: {MANIFEST} cannot hold that name; give another")


def cases_in(figure: bytes) -> set[str]:
    """Those that a figure cites, each as its row ids start."""
    starts = map(unquote, CITED.findall(figure.decode(errors="replace")))
    return {row_stem(POT_AND_SEAT.sub("", start)) for start in starts}


def check_replaceable(
    path: Path, figure: bytes, output: Path | None, notify: Notify
) -> None:
    earlier = path.read_bytes() if path.is_file() else b""
    if path.is_symlink() or (earlier and not is_as_drawn(earlier)):
        cause = "it was edited, or is not a figure that --figure drew, so it stays"
        raise CaseError(f"{path}: {cause}; give another name")
    if lost := sorted(cases_in(earlier) - cases_in(figure)):
        cause = f"it is the figure of {listed(map(quoted, lost))}, so it stays"
        raise CaseError(f"{path}: {cause}; give another name, or delete it first")
    if is_in(path, output):
        return
    if path.name in listed_hashes(path.parent):
        cause = "it is hashed with its bundle, so it stays"
        raise CaseError(f"{path}: {cause}; give that folder as --output too")
    if (path.parent / MANIFEST).is_file() and any(path.parent.glob("*-casebook.csv")):
        notify(f"{path} is not hashed; to hash it, give its folder as --output too")
