"""The sentences that open the page of an audit."""

from collections.abc import Iterator

from ...common import Record
from ...common.grammar import listed
from ...common.rule_books import POT_RULES, RULE_BOOKS
from ...read.files.bundle_header import Counted
from ..explain_case import no_rule_found
from ..pens import Pen
from ..view import Front
from .counts import CountWords

REASONS = {
    "no_payout": "had a cancellation, or a cash-out that we could not judge",
    "contradictory": "had lines that cannot all be true",
    "not_understood": "had a part missing, or something that we cannot read",
}
WHAT_IS_LISTED = (
    "This bundle lists the hands that were not paid as the rule book says, and then "
    "those with an odd chip. The others are only counted."
)


def audit_finding(words: CountWords, cases: list[Record], book: str) -> Iterator[str]:
    text = (
        f"Of {words.count('hand', 'hands')} read, {words.were('audited')} audited, and "
        f"{words.were('differ')} not paid as {book} says"
    )
    if raked := sum("rake" in case.get("doubts", []) for case in cases):
        is_all = raked == words.value("differ")
        which = "every difference" if is_all else "some of the differences"
        excuse = "winners who were raked at different rates"
        text += f", though {excuse} could explain {which}"
    yield f"{text}."
    yield (
        f"Of {words.count('audited hand', 'audited')}, {words.at('tied')} had a tie, "
        f"and {words.at('odd_chip')} had an odd chip."
    )


def why_not_audited(words: CountWords) -> str:
    """An earlier release's bundle has no reasons."""
    reasons = [
        f"{words.at(name)} {reason}"
        for name, reason in REASONS.items()
        if words.expected.get(name)
    ]
    text = f"The audit could not judge {words.count('hand', 'not_audited')}"
    return f"{text}: {listed(reasons)}." if reasons else f"{text}."


def audit_notes(words: CountWords, book: str) -> Iterator[str]:
    yield no_rule_found("the sites that dealt these hands", book)
    yield (
        f"Of the audited hands, {words.were('agree')} paid as {book} says, and "
        f"{words.at('odd_chips_in_several_splits')} had odd chips from more than one "
        "tie."
    )
    yield f"The hands came from {words.count('file', 'files')}."
    if words.value("not_audited"):
        yield why_not_audited(words)
    if words.expected.get("duplicates"):
        repeats = words.count("duplicate", "duplicates")
        yield f"Each hand counts once, so the audit left out {repeats}."
    if words.value("unread"):
        yield f"The audit could not read {words.count('other passage', 'unread')}."
    yield WHAT_IS_LISTED
    if "left_out" in words.expected:
        left_out = words.count("more hand", "left_out")
        yield f"Of those, it holds only the first, and leaves out {left_out}."


def audit_front(counted: Counted, cases: list[Record], pen: Pen) -> Front:
    words = CountWords(counted.counts, pen)
    profile = counted.counted_with.get("profile")
    book = RULE_BOOKS[profile].name if profile in POT_RULES else "the rule book"
    return Front([*audit_finding(words, cases, book)], [*audit_notes(words, book)])
