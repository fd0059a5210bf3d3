"""From the address of a value to the sentence that says what it is."""

import re

from ...common.citations import Path

BEFORE_A_NAME = ("players", "if_wrong")  # In a path, a name or flag follows these.


def nearest_meaning(path: Path, meanings: dict[str, str]) -> str:
    """That of pots/awards for pots/0/awards/1, and that of name_N for name_5."""
    words = []
    is_name = False
    for part in map(str, path):
        if not is_name and not part.isdigit():
            words.append(re.sub(r"_\d+", "_N", part))
        is_name = not is_name and part in BEFORE_A_NAME
    for end in range(len(words), 0, -1):
        if (key := "/".join(words[:end])) in meanings:
            return meanings[key]
    raise LookupError(f"{path} has no meaning; add one to meanings.py")
