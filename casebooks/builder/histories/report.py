"""The verdicts of an audit, as words or JSON, and its exit status."""

from collections import Counter
from collections.abc import Iterator

from ...common.amounts import grouped
from ...common.phrases import counted
from ...common.profiles import RULE_BOOKS
from ..reading.case_file import Given
from ..writing.json_text import dumps
from .audit import Verdict
from .cases import OTHER_FORMAT, USE_A_SHEET, chosen_profile

IDS_SHOWN = 5


def as_json(verdicts: list[Verdict], unread: int) -> str:
    """One hand to a line."""
    lines = ",\n".join(dumps(verdict.entry) for verdict in verdicts)
    audited = sum("reason" not in verdict.entry for verdict in verdicts)
    counts = {"hands": len(verdicts), "audited": audited, "unread": unread}
    inferred = [one.entry["id"] for one in verdicts if one.rake_is_inferred]
    rest = f'"rake_inferred": {dumps(inferred)},\n"counts": {dumps(counts)}'
    return f'{{"hands": [\n{lines}\n],\n{rest}}}\n'


def difference_in_words(verdict: Verdict) -> str:
    """A wrong method is blamed only if nothing else would explain the hand."""
    entry = verdict.entry
    cause = "No wrong method that we know would pay that."
    if "notes" in entry:
        cause = " ".join(entry["notes"])
    elif entry["explained_by"]:
        cause = f"Likely wrong method: {' or '.join(entry['explained_by'])}."
    return f"#{entry['id']} ({verdict.place}) differs: {verdict.difference}. {cause}"


def some_of(hands: list[str]) -> str:
    """(7): #1, #2, #3, #4, #5 and 2 more"""
    more = f" and {len(hands) - IDS_SHOWN:,} more" if len(hands) > IDS_SHOWN else ""
    return f"({len(hands):,}): {', '.join(hands[:IDS_SHOWN])}{more}"


def reasons_in_words(verdicts: list[Verdict]) -> Iterator[str]:
    """The hands that were not audited. What follows a reason's colon is one hand's."""
    by_reason: dict[str, list[str]] = {}
    for verdict in verdicts:
        if "reason" in verdict.entry:
            reason, _, detail = verdict.entry["reason"].partition(": ")
            hand = f"#{verdict.entry['id']} {detail}".strip()
            by_reason.setdefault(reason, []).append(hand)
    for reason, hands in sorted(by_reason.items()):
        remedy = f"; {USE_A_SHEET}" if reason == OTHER_FORMAT else ""
        yield f"Not audited, as {reason} {some_of(hands)}{remedy}"


def in_words(verdicts: list[Verdict], unread: int, given: Given) -> Iterator[str]:
    """The hands that differ; those that were not audited, by reason; the counts."""
    yield from (difference_in_words(one) for one in verdicts if one.difference)
    yield from reasons_in_words(verdicts)
    if inferred := [f"#{one.entry['id']}" for one in verdicts if one.rake_is_inferred]:
        yield f"Each pot's rake was inferred from the payouts {some_of(inferred)}"
    book = RULE_BOOKS[chosen_profile(given)].name
    unit = grouped(given.unit) if given.unit else "one chip, or one cent for money"
    yield f"Settled under {book}, with a unit of {unit}."
    count = Counter(verdict.entry["verdict"] for verdict in verdicts)
    judged = f"{count['agrees']:,} agree, {count['differs']:,} differ"
    others = f"{count['not-audited']:,} not audited"
    if unread:
        others += f"; {counted(unread, 'place')} unread"
    yield f"{counted(len(verdicts), 'hand')}: {judged}, {others}."


def exit_status(verdicts: list[Verdict]) -> int:
    """1 if any hand differs, 2 if none could be audited, else 0."""
    found = {verdict.entry["verdict"] for verdict in verdicts}
    if "differs" in found:
        return 1
    return 0 if "agrees" in found else 2
