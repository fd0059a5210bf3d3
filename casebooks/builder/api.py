"""The Python API. A case goes in as a mapping, and comes back with its `expected`.

Every function raises CaseError on bad input. A `profile` replaces each case's own.
"""

import os
from collections.abc import Iterable, Mapping

from . import Record
from .amounts import Amount
from .casebook import HAND_FOR_HAND, ODD_CHIP, answer_file, answer_one
from .errors import CaseError


def settle(case: Mapping[str, object], profile: str | None = None) -> Record:
    """Settle one hand."""
    return answer_one(ODD_CHIP, case, profile)


def place(case: Mapping[str, object], profile: str | None = None) -> Record:
    """Answer one placing, clock or procedure case."""
    return answer_one(HAND_FOR_HAND, case, profile)


def split(
    amount: Amount | str,
    *,
    unit: Amount | str,
    button: int,
    winners: Iterable[int],
    profile: str,
    title: str | None = None,
    names: Iterable[str] | None = None,
) -> Record:
    """Settle one pot among tied seats in a button game. `names` follow `winners`."""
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
    path: str | os.PathLike[str], profile: str | None = None
) -> list[Record]:
    """Settle every hand in a file. One error names all the bad ones."""
    return answer_file(ODD_CHIP, os.fspath(path), profile).cases


def place_file(
    path: str | os.PathLike[str], profile: str | None = None
) -> list[Record]:
    """Answer every hand-for-hand case in a file. One error names all the bad ones."""
    return answer_file(HAND_FOR_HAND, os.fspath(path), profile).cases
