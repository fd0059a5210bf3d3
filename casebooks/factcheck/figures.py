"""The figures that a draft embeds. Only an SVG has text that can be read."""

import base64
import os
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes

from ..common.decoding import read_bytes
from ..common.errors import CaseError
from .addresses import local_path
from .draft import Figure


class Svg(NamedTuple):
    data: bytes
    path: Path | None = None  # None if it lies inside the draft's own file.


def inline_svg(address: str) -> Svg:
    """The figure in a data: address."""
    kind, _, content = address.partition(",")
    if not kind.startswith("data:image/svg"):
        raise CaseError("any numbers in a picture must be checked by eye")
    data = unquote_to_bytes(content)
    try:
        return Svg(base64.b64decode(data) if kind.endswith(";base64") else data)
    except ValueError:
        raise CaseError("its data is broken; embed it again") from None


def load(figure: Figure, folder: Path) -> Svg:
    """A figure's SVG. CaseError, with the reason, if there is none at hand."""
    if figure.data is not None:
        return Svg(figure.data)
    if figure.address.startswith("data:"):
        return inline_svg(figure.address)
    if ".svg" not in figure.address.lower():
        raise CaseError("any numbers in a picture must be checked by eye")
    relative = unquote(local_path(figure.address))
    if not relative:
        raise CaseError("nothing is fetched; give your copy of it to --article too")
    path = Path(os.path.normpath(folder / relative))
    if not os.path.isfile(path):
        raise CaseError("there is no such file; correct its address")
    return Svg(read_bytes(path), path)


def label(figure: Figure) -> str:
    """A figure's name in the report."""
    return (
        "an inline picture"
        if figure.address.startswith("data:")
        else figure.address[:99]
    )
