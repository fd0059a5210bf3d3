"""The verdicts of an audit, as words or JSON, and its exit status."""

from collections import Counter
from collections.abc import Iterator

from ...common.amounts import grouped
from ...common.phrases import plural
from ...common.profiles import RULE_BOOKS
from ..reading.case_file import Given
from ..writing.json_text import dumps
from .audit import Verdict
from .cases import chosen_profile


def as_json(verdicts: list[Verdict]) -> str:
    """One hand to a line."""
    lines = ",\n".join(dumps(verdict.entry) for verdict in verdicts)
    return f'{{"hands": [\n{lines}\n]}}\n'


def difference_in_words(verdict: Verdict) -> str:
    method = "No wrong method that we know would pay that."
    if flags := verdict.entry["explained_by"]:
        method = f"Likely wrong method: {' or '.join(flags)}."
    hand = f"#{verdict.entry['id']} ({verdict.place})"
    return f"{hand} differs: {verdict.difference}. {method}"


def in_words(verdicts: list[Verdict], given: Given) -> Iterator[str]:
    """The hands that differ; those that were not audited, by reason; the counts."""
    by_reason: dict[str, list[str]] = {}
    for verdict in verdicts:
        if verdict.difference:
            yield difference_in_words(verdict)
        elif "reason" in verdict.entry:
            hands = by_reason.setdefault(verdict.entry["reason"], [])
            hands.append(f"#{verdict.entry['id']}")
    for reason, hands in sorted(by_reason.items()):
        yield f"Not audited, as {reason} ({len(hands):,}): {' '.join(hands)}"
    book = RULE_BOOKS[chosen_profile(given)].name
    unit = grouped(given.unit) if given.unit else "one chip, or one cent for money"
    yield f"Settled under {book}, with a unit of {unit}."
    count = Counter(verdict.entry["verdict"] for verdict in verdicts)
    total = f"{len(verdicts):,} {plural('hand', len(verdicts))}"
    judged = f"{count['agrees']:,} agree, {count['differs']:,} differ"
    yield f"{total}: {judged}, {count['not-audited']:,} not audited."


def exit_status(verdicts: list[Verdict]) -> int:
    """1 if any hand differs, 2 if none could be audited, else 0."""
    found = {verdict.entry["verdict"] for verdict in verdicts}
    if "differs" in found:
        return 1
    return 0 if "agrees" in found else 2
