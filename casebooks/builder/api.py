"""The Python API. A case goes in as a mapping, and comes back with its `expected`.

Every function raises CaseError on bad input. A `profile` replaces each case's own.
"""

import os
from collections.abc import Iterable, Mapping

from . import Record
from .amounts import Amount
from .casebook import HAND_FOR_HAND, ODD_CHIP, answer_file, answer_one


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
) -> Record:
    """Settle one pot among tied seats in a button game."""
    case = {
        "id": "split",
        "profile": profile,
        "unit": unit,
        "button": button,
        "pot": amount,
        "seats": [{"seat": seat, "rank": 1} for seat in winners],
    }
    return settle(case)


def settle_file(
    path: str | os.PathLike[str], profile: str | None = None
) -> list[Record]:
    """Settle every hand in a JSON or CSV file. One error names all the bad ones."""
    return answer_file(ODD_CHIP, os.fspath(path), profile).cases


def place_file(
    path: str | os.PathLike[str], profile: str | None = None
) -> list[Record]:
    """Answer every hand-for-hand case in a file. One error names all the bad ones."""
    return answer_file(HAND_FOR_HAND, os.fspath(path), profile).cases
