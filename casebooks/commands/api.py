"""The Python API. A case goes in as a mapping, and comes back with its `expected`.

Every function raises CaseError on bad input. A `profile` replaces each case's own.
What the command would print as a note is a warning.
"""

import os
import warnings
from collections.abc import Iterable, Mapping

from ..common import Record
from ..common.amounts import Amount
from ..common.errors import CaseError
from ..read.files.case_file import Given
from .audit.verdicts import audit_files
from .casebook import HAND_FOR_HAND, ODD_CHIP
from .many_cases import answer_file
from .one_case import answer_one, given_beside

FilePath = str | os.PathLike[str]


def settle(case: Mapping[str, object], profile: str | None = None) -> Record:
    """Settle one hand."""
    return answer_one(ODD_CHIP, case, Given(profile), warnings.warn)


def place(case: Mapping[str, object], profile: str | None = None) -> Record:
    """Answer one placing, clock or procedure case."""
    return answer_one(HAND_FOR_HAND, case, Given(profile), warnings.warn)


def split(
    amount: Amount | str,
    *,
    unit: Amount | str,
    button: int | None = None,
    winners: Iterable[int | str],
    profile: str,
    title: str | None = None,
    names: Iterable[str] | None = None,
) -> Record:
    """Settle one pot among tied seats or positions. `names` follow `winners`."""
    seats: list[Record] = [{"seat": seat, "rank": 1} for seat in winners]
    if names is not None:
        names = list(names)
        if len(names) != len(seats):
            cause = f"there are {len(names)} names for {len(seats)} winners"
            raise CaseError(f"{cause}; give one name for each, in the same order")
        for seat, name in zip(seats, names, strict=True):
            seat["name"] = name
    case = {
        "id": "split",
        "title": title,
        "profile": profile,
        "unit": unit,
        "button": button,
        "pot": amount,
        "seats": seats,
    }
    return settle(case)


def settle_file(
    path: FilePath, profile: str | None = None, unit: Amount | str | None = None
) -> list[Record]:
    """Settle every hand in a case file or history. One error names all the bad ones."""
    given = given_beside(ODD_CHIP, profile, unit)
    return answer_file(ODD_CHIP, os.fspath(path), given, warnings.warn).cases


def place_file(path: FilePath, profile: str | None = None) -> list[Record]:
    """Answer every hand-for-hand case in a file. One error names all the bad ones."""
    given = given_beside(HAND_FOR_HAND, profile)
    return answer_file(HAND_FOR_HAND, os.fspath(path), given, warnings.warn).cases


def audit(
    paths: FilePath | Iterable[FilePath], profile: str, unit: Amount | str | None = None
) -> list[Record]:
    """A verdict on every hand history in some files or folders."""
    if isinstance(paths, str | os.PathLike):
        paths = [paths]
    given = given_beside(ODD_CHIP, profile, unit)
    verdicts = audit_files([os.fspath(path) for path in paths], given, warnings.warn)
    return [verdict.entry for verdict in verdicts if not verdict.is_duplicate]
