"""The two casebooks, and answering many cases of either."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from . import bust_answer, bust_input, bust_text, hand_answer, hand_input, hand_text, profiles
from .amounts import dumps
from .errors import MAX_BYTES, Bad, CaseError, Record
from .fields import describe
from .mistakes import FLAGS
from .sheets import Layout
from .text import quoted, slug

TOO_MUCH = "the answers would be over 64 MB, which is the limit for a file; split the cases"


class Book(NamedTuple):
    name: str
    layout: Layout
    header: Record  # What a bundle says beside its cases.
    answer: Callable[[Record], Record]
    table: Callable[[list[Record]], Iterator[list[str]]]
    explain: Callable[[Record], Iterator[str]]
    summary: Callable[[Record], str]


ODD_CHIP = Book(
    "odd-chip",
    hand_input.LAYOUT,
    profiles.published(profiles.POT_RULES) | {"assumptions": profiles.POT_ASSUMPTIONS, "flags": FLAGS},
    hand_answer.answer,
    hand_answer.table,
    hand_text.explain,
    hand_text.summary,
)
HAND_FOR_HAND = Book(
    "hand-for-hand",
    bust_input.LAYOUT,
    profiles.published(profiles.BUST_RULES)
    | {"assumptions": profiles.BUST_ASSUMPTIONS, "findings": profiles.FINDINGS}
    | {"boundaries": profiles.BOUNDARIES, "indivisible": profiles.INDIVISIBLE},
    bust_answer.answer,
    bust_answer.table,
    bust_text.explain,
    bust_text.summary,
)


def answer_one(book: Book, raw: object, profile: str | None, position: int = 1) -> Record:
    """One answered case. A profile that is given replaces the case's own."""
    try:
        named = book.layout.case.named(raw)
        return book.answer({**named, "profile": profile} if profile else named)
    except Bad as bad:
        raise CaseError(describe(raw, position, bad)) from None


def answer_all(book: Book, raws: Iterable[object], profile: str | None) -> tuple[list[Record], list[str]]:
    """Every case answered, as a record and as a line of JSON; or every bad case refused at once."""
    cases, lines, size = [], [], 0
    problems: list[str] = []
    taken: dict[str, str] = {}
    for position, raw in enumerate(raws, 1):
        try:
            case = answer_one(book, raw, profile, position)
        except CaseError as error:
            problems += error.problems
            continue
        if (key := slug(case["id"])) in taken:
            cause = f"it comes twice, or gives the same row ids as {quoted(taken[key])}; use another"
            problems.append(describe(raw, position, Bad(cause, "id")))
        taken[key] = case["id"]
        cases.append(case)
        lines.append(dumps(case))
        size += len(lines[-1]) + 2
        if size > MAX_BYTES:
            raise CaseError(*problems, TOO_MUCH)
    if problems:
        raise CaseError(*problems)
    return cases, lines


def under_each_profile(book: Book, case: Record) -> dict[str, str]:
    """A case's outcome in a few words, by profile."""
    outcomes = {}
    for profile in book.header["profiles"]:
        try:
            outcomes[profile] = book.summary(book.answer({**case, "profile": profile}))
        except Bad as bad:
            outcomes[profile] = f"cannot tell without {bad.field}"
    return outcomes


def compare(book: Book, case: Record) -> Iterator[str]:
    """A case under every profile, marked where it parts from its own; for a hand, the wrong methods."""
    outcomes = under_each_profile(book, case)
    own = outcomes[case["profile"]]
    for profile, outcome in outcomes.items():
        yield f"{' ' if outcome == own else '*'} {profile:<18} {outcome}"
    agree = set(outcomes.values()) == {own}
    yield "Every profile agrees." if agree else f"* differs from {case['profile']}."
    if book is ODD_CHIP:
        yield from hand_text.mistakes(case)
