"""The Python API. A case goes in as a mapping, and comes back in plain form with its `expected`."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping

from .amounts import Amount
from .books import HAND_FOR_HAND, ODD_CHIP, Book, answer_all, answer_one
from .errors import CaseError, Record
from .reading import read_cases
from .text import visible


def settle(case: Mapping[str, object], profile: str | None = None) -> Record:
    """Settle one hand. `profile` replaces the case's own. Raises CaseError."""
    return answer_one(ODD_CHIP, case, profile)


def place(case: Mapping[str, object], profile: str | None = None) -> Record:
    """Answer one placing, clock or procedure case. `profile` replaces the case's own. Raises CaseError."""
    return answer_one(HAND_FOR_HAND, case, profile)


def split(
    amount: Amount | str, *, unit: Amount | str, button: int, winners: Iterable[int], profile: str
) -> Record:
    """Settle one pot among tied seats in a button game. Raises CaseError."""
    seats = [{"seat": seat, "rank": 1} for seat in winners]
    return settle(
        {"id": "split", "profile": profile, "unit": unit, "button": button, "pot": amount, "seats": seats}
    )


def settle_file(path: str | os.PathLike[str], profile: str | None = None) -> list[Record]:
    """Settle every hand in a JSON or CSV file. Raises one CaseError for all the bad ones."""
    return answer_file(ODD_CHIP, os.fspath(path), profile)[0]


def place_file(path: str | os.PathLike[str], profile: str | None = None) -> list[Record]:
    """Answer every hand-for-hand case in a JSON or CSV file. Raises one CaseError for all the bad ones."""
    return answer_file(HAND_FOR_HAND, os.fspath(path), profile)[0]


def answer_file(
    book: Book, path: str, profile: str | None, progress: Callable[[int, int], None] | None = None
) -> tuple[list[Record], list[str]]:
    """A file's answered cases and their lines of JSON, with the file's name on every problem."""

    def one_by_one(count: int, raws: Iterator[object]) -> Iterator[object]:
        for done, raw in enumerate(raws):
            if progress:
                progress(done, count)
            yield raw

    try:
        return answer_all(book, one_by_one(*read_cases(path, book.layout)), profile)
    except CaseError as error:
        name = "standard input" if path == "-" else visible(path)
        raise CaseError(*(f"{name}: {problem}" for problem in error.problems)) from None
