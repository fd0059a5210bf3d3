"""A verdict on every hand in some files: agrees, differs, or not-audited."""

import io
import json
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...common import Record
from ...common.amounts import Amount
from ...common.decoding import decode
from ...common.errors import CaseError, FieldError, Notify
from ...common.escaping import visible
from ...common.limits import MAX_LINE
from ...common.phrases import listed
from ..pots import rules
from ..pots.answer import answer_hand
from ..pots.explanation import off_in_words
from ..pots.fields import read_hand
from ..pots.words import HandWords
from ..reading.case_file import ALL, Given
from .cases import NO_HAND, chosen_profile, read_case
from .finding import HandText, hands_in
from .history import NotAudited

BYSTANDER = {"seat", "name", "folded"}  # The fields of a seat that put in nothing.


class Verdict(NamedTuple):
    entry: Record  # As the JSON has it.
    place: str  # The file and line at which the hand starts.
    difference: str = ""  # Who was short or over.


def files_in(paths: Iterable[str]) -> list[str]:
    """The files that are named, and those in and below each folder, unless hidden."""
    files = []
    for name in paths:
        path = Path(name)
        if path.is_dir():
            for file in sorted(path.rglob("*"), key=lambda file: file.parts):
                hidden = any(part[0] == "." for part in file.relative_to(path).parts)
                if file.is_file() and not hidden:
                    files.append(str(file))
        elif name == "-" or path.exists():
            files.append(name)
        else:
            raise CaseError(f"{visible(name)}: there is no such file; check the path")
    return files


def lines_in(path: str) -> Iterator[str]:
    """A file's lines, one at a time, since it may be of any size.

    "-" is standard input. Each line is decoded as a whole case file is.
    """
    with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
        encoding = json.detect_encoding(file.peek(4)[:4])
        text = io.TextIOWrapper(file, encoding, errors="surrogateescape")
        for line in iter(partial(text.readline, MAX_LINE), ""):
            if encoding == "utf-8" and not line.isascii():
                line = decode(line.encode(errors="surrogateescape")).text
            yield line


def is_paid_rightly(raw: Record) -> bool:
    """What the whole answer would say, in half the time. Most hands need no more."""
    seats = [seat for seat in raw["seats"] if seat.keys() != BYSTANDER]
    _, hand = read_hand(raw | {"seats": seats} if len(seats) > 1 else raw)
    due = rules.pay(rules.settle(hand).splits, hand.unit)
    return all(
        seat.get("received", 0) == hand.amount(due.get(seat["seat"], 0))
        for seat in seats
    )


def differing(raw: Record, place: str) -> Verdict:
    case = answer_hand(raw)
    audit = case["expected"]["audit"]
    seats = listed(off_in_words(HandWords(case), seat) for seat in audit["off_by"])
    entry = {
        "id": case["id"],
        "verdict": "differs",
        "off_by": audit["off_by"],
        "explained_by": audit["explained_by"],
    }
    return Verdict(entry, place, seats)


def judge(hand: HandText, place: str, profile: str, unit: Amount | None) -> Verdict:
    """Settle one hand, and hold that against what was paid."""
    try:
        raw, reason = read_case(hand, profile, unit)
        if not is_paid_rightly(raw):
            return differing(raw, place)
    except NotAudited as refusal:
        reason = refusal.reason
    except FieldError as error:
        reason = f"its field {error.field} is refused: {error.cause.split(';')[0]}"
    if reason:
        return Verdict(
            {"id": hand.id, "verdict": "not-audited", "reason": reason}, place
        )
    return Verdict({"id": hand.id, "verdict": "agrees"}, place)


def audit_file(path: str, profile: str, unit: Amount | None) -> Iterator[Verdict]:
    """A verdict on each hand of a file. One that is no text at all holds no hand."""
    name = "standard input" if path == "-" else visible(path)
    found = False
    try:
        for hand in hands_in(lines_in(path)):
            found = True
            yield judge(hand, f"{name}, line {hand.line}", profile, unit)
    except OSError as error:
        cause = f"cannot read it ({error.strerror})"
        raise CaseError(f"{name}: {cause}; check the path") from None
    except (CaseError, UnicodeError):
        if found:
            cause = "after some hands, it stops being text"
            raise CaseError(f"{name}: {cause}; save it again in UTF-8") from None


def audit_files(paths: list[str], given: Given, notify: Notify) -> Iterator[Verdict]:
    """A verdict on each hand of some files and folders. Files with none are named."""
    profile = chosen_profile(given)
    if profile == ALL:
        raise CaseError("--profile: an audit is under one rule book; name it")
    files = files_in(paths)
    without_hands = []
    for path in files:
        verdict = None
        for verdict in audit_file(path, profile, given.unit):
            yield verdict
        if verdict is None:
            without_hands.append(path)
    if without_hands == files:
        raise CaseError(f"{visible(', '.join(paths))}: {NO_HAND}")
    for path in without_hands:
        notify(f"{path}: it holds no hand history")
