"""File names such as *.txt, which Windows' shells leave to the program."""

import glob
import os
from collections.abc import Iterable


def expanded(names: Iterable[str]) -> list[str]:
    """The names, with each pattern that is no file's own replaced by its matches."""
    found = []
    for name in names:
        matches = [] if os.path.lexists(name) else sorted(glob.glob(name))
        found += matches or [name]
    return found
