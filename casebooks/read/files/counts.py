"""The counts of an audit or of an engine's run, as a bundle's JSON keeps them."""

import re
from typing import NamedTuple

from ...common import Record
from ...common.citations import leaves
from ...common.errors import CaseError

WORD = re.compile(r"(?a)[\w.-]{1,40}")
MAX_COUNTS = 2_000
MAX_DEPTH = 4


class Counted(NamedTuple):
    counts: Record = {}  # Whole numbers, or maps of them.
    counted_with: dict[str, str] = {}  # An audit's `profile`, or each engine's version.


def is_word(text: object) -> bool:
    return isinstance(text, str) and bool(WORD.fullmatch(text))


def is_counts(found: object, depth: int = 1) -> bool:
    if not isinstance(found, dict) or not found or depth > MAX_DEPTH:
        return False
    numbers = [key for key in found if type(found[key]) is int and found[key] >= 0]
    maps = [key for key in found if is_counts(found[key], depth + 1)]
    return len(numbers) + len(maps) == len(found) and all(map(is_word, found))


def read_counted(found: Record) -> Counted:
    counts, made_with = found.get("counts"), found.get("counted_with", {})
    if counts is None:
        return Counted()
    remedy = "remove it, or run the audit or the engine again"
    if not is_counts(counts) or len(list(leaves(counts))) > MAX_COUNTS:
        raise CaseError(f"field counts: it is no small map of whole numbers; {remedy}")
    if not isinstance(made_with, dict) or not all(map(is_word, made_with.values())):
        raise CaseError(f"field counted_with: it is no map of short words; {remedy}")
    return Counted(counts, made_with)


def fit(counts: Record, cases: list[Record]) -> bool:
    """Whether an audit's cases still show what it counted."""
    answers = [case["expected"] for case in cases]
    odd = [sum(bool(s["odd_to"]) for s in one.get("splits", [])) for one in answers]
    shown = {
        "differ": sum(bool(one.get("audit", {}).get("off_by")) for one in answers),
        "odd_chip": sum(splits > 0 for splits in odd),
        "odd_chips_in_several_splits": sum(splits > 1 for splits in odd),
    }
    return "left_out" in counts or all(counts.get(k, n) == n for k, n in shown.items())
