"""One of a few names, or yes or no, however it is spelled."""

import difflib
import re
from collections.abc import Callable

from ..errors import FieldError, quoted

YES = ["yes", "y", "x", "true", "1", "✓", "wahr", "vrai", "verdadero"]
NO = ["no", "n", "false", "0", "falsch", "faux", "falso"]
LEFT_OUT = "several boards, run it twice, draw and non-standard games, and bounties"
NOT_MODELLED = re.compile(r"board|twice|runit|bount|draw|badugi|lowball|shortdeck|^27")


def squashed(text: str) -> str:
    """A name without its letter case, spacing and punctuation."""
    return "".join(filter(str.isalnum, text.casefold()))


def unknown(kind: str, value: object, names: list[str]) -> str:
    """The cause and remedy for a name that is none of ours."""
    key = squashed(value[:99]) if isinstance(value, str) else ""
    if NOT_MODELLED.search(key):
        return f"{quoted(value)} is not modelled: we leave out {LEFT_OUT}"
    nearest = difflib.get_close_matches(key, names, n=1, cutoff=0.5)
    guess = f"did you mean {nearest[0]}? If not, " if nearest else ""
    return f"unknown {kind} {quoted(value)}; {guess}the choices are {', '.join(names)}"


def choice(kind: str, aliases: dict[str, list[str]]) -> Callable[[object], str]:
    """A reader of one of several names, however it is spelled."""
    spellings = {
        squashed(alias): name for name in aliases for alias in [name, *aliases[name]]
    }

    def read(value: object) -> str:
        if type(value) is str and value in aliases:
            return value
        if isinstance(value, str) and (name := spellings.get(squashed(value[:99]))):
            return name
        raise FieldError(unknown(kind, value, list(aliases)))

    return read


def yes_or_no(value: object) -> bool:
    """True or False, from any word that a spreadsheet writes for them."""
    if isinstance(value, bool):
        return value
    word = str(value).strip().lower() if isinstance(value, str | int) else ""
    if word not in YES + NO:
        cause = f"{quoted(value)} is neither yes nor no"
        raise FieldError(f"{cause}; write yes, no, true or false")
    return word in YES
