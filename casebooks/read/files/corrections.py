"""A bundle's `corrections`: why some cases changed, and what they said before."""

from collections.abc import Callable

from ...common import Record
from ...common.errors import CaseError, FieldError
from ...common.limits import MAX_BUSTS, MAX_CASES
from ...common.rule_books import RULE_BOOKS
from ..fields.numbers import amount, positive, whole
from ..fields.schema import Schema, list_of_at_most, profile_among
from ..fields.text import currency, free_text, matching

MAX_CORRECTIONS = 1_000


def list_of(read: Callable[[object], object], limit: int) -> Callable[[object], object]:
    return lambda value: list(map(read, list_of_at_most(limit)(value)))


def one_line(value: object) -> str:
    if not (text := " ".join(free_text(value).split())):
        raise FieldError("it is empty", "say what was wrong")
    return text


PLAYER = Schema(
    required=[],
    name=free_text,
    called=free_text,  # If there is no name, or once it is hidden.
    took=amount,
    places=list_of(whole(1), 2),
    prize=matching(r"\d{1,30}(\.\d{1,30}|/[1-9]\d{,9})?", "a prize"),
)
BEFORE = Schema(
    required=["id", "profile"],
    id=free_text,
    profile=profile_among(RULE_BOOKS),
    currency=currency,
    unit=positive,
    players=list_of(PLAYER.read, MAX_BUSTS),
    outcome=free_text,  # Of a case that places no players.
)
CORRECTION = Schema(
    required=["text", "earlier_hash", "cases"],
    text=one_line,
    earlier_hash=matching("[0-9a-f]{12}", "the start of a hash"),
    cases=list_of(BEFORE.read, MAX_CASES),
)


def read_corrections(header: Record) -> list[Record]:
    if "corrections" not in header:
        return []
    try:
        raws = list_of_at_most(MAX_CORRECTIONS)(header["corrections"])
        return list(map(CORRECTION.read, raws))
    except FieldError as error:
        cause = f"it is not as --correction wrote it: {error.cause}"
        raise CaseError(f"field corrections: {cause}; fetch the file again") from None
