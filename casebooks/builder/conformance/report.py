"""A run's report, in words or as JSON, and its exit status."""

import json
from collections import Counter
from collections.abc import Iterator

from ...common.amounts import grouped
from ...common.grammar import counted, listed
from ...common.profiles import RULE_BOOKS
from ..pots import ODD_CHIP
from ..pots.glossary import WRONG_METHODS
from ..writing.pens import PLAIN
from .findings import KINDS, Finding, findings, remark
from .methods import explanations
from .playable import PLAYERS
from .run import Outcome, Run
from .verdicts import VERDICTS, due

MAX_SHOWN = 3
ANY_BOOK = "one of our rule books"
MEANINGS = {
    "exact": "paid as {book} says",
    "house-rule": "only odd chips went elsewhere",
    "wrong": "paid in some other way",
    "no-answer": "the adapter crashed, hung or wrote something else",
    "skipped": "the adapter passed",
}
SEATS = "Player A is the small blind: seat 1 in the words below, and 0 in a line."
FIRST_STEPS = (
    "An adapter must write and flush one line for each hand, and send all else to its "
    "error output. If it is slow to start, give a longer --timeout."
)


def error_lines(lines: list[str]) -> Iterator[str]:
    if lines:
        yield "The adapter's last lines of error output:"
        yield from (f"  {line}" for line in lines)


class Report:
    def __init__(self, run: Run, profile: str | None) -> None:
        self.run = run
        self.profile = profile
        found = Counter(outcome.verdict for outcome in run.outcomes)
        self.counts = {verdict: found[verdict] for verdict in VERDICTS}
        self.paid = found["exact"] + found["house-rule"] + found["wrong"]
        self.findings = findings(run.outcomes)
        self.methods = explanations(run.outcomes, profile)
        self.flags = [flag for method in self.methods for flag in method.flags()]

    def exit_status(self) -> int:
        if not self.paid:
            return 2
        failing = ["wrong", "no-answer"] + (["house-rule"] if self.profile else [])
        return int(any(self.counts[verdict] for verdict in failing))

    def as_json(self) -> str:
        record = {
            "counts": self.counts,
            "explained_by": self.flags,
            "smallest": {one.kind: one.smallest.playable.id for one in self.findings},
            "answered_differently": self.run.unsteady,
            "hands": [
                {"id": outcome.playable.id, "verdict": outcome.verdict}
                for outcome in self.run.outcomes
            ],
        }
        return json.dumps(record)

    def stacks_in_words(self, outcome: Outcome) -> Iterator[str]:
        for label, stacks in (
            ("Final stacks that were due:", due(outcome.playable, self.profile)),
            ("Final stacks that it gave: ", outcome.stacks),
        ):
            named = zip(PLAYERS, map(grouped, stacks), strict=False)
            if stacks:
                yield f"{label} {', '.join(map(' '.join, named))}"

    def example(self, finding: Finding) -> Iterator[str]:
        outcome = finding.smallest
        case = ODD_CHIP.answer(outcome.playable.case(self.profile))
        story = ODD_CHIP.tell([case], PLAIN)
        hands = counted(finding.hands, "hand")
        yield f"{KINDS[finding.kind]} in {hands}. The smallest is {case['id']}."
        yield from filter(None, [remark(outcome)])
        yield from (f"  {line}" for line in [story.finding, *story.steps])
        yield from self.stacks_in_words(outcome)
        yield from error_lines(outcome.errors)
        yield "To replay it, give the adapter this line:"
        yield outcome.playable.line()

    def explanation(self) -> Iterator[str]:
        for method in self.methods:
            ways = [f"{WRONG_METHODS[flag]} ({flag})" for flag in method.flags()]
            yield f"Every hand was paid as if by {', and also '.join(ways)}."
        if not self.methods and self.paid > self.counts["exact"]:
            yield "No mistake that we know of explains the whole run."

    def steadiness(self) -> str:
        again = f"We played {counted(self.run.replayed, 'hand')} twice"
        if not self.run.unsteady:
            return f"{again}, and got the same answers."
        such = listed(self.run.unsteady[:MAX_SHOWN])
        count = len(self.run.unsteady)
        return f"{again}, and the engine answered {count} differently, such as {such}."

    def tally(self) -> Iterator[str]:
        book = RULE_BOOKS[self.profile].name if self.profile else ANY_BOOK
        yield f"Of {counted(len(self.run.outcomes), 'hand')}:"
        for verdict, count in self.counts.items():
            yield f"{count:>7,} {verdict:<10}  {MEANINGS[verdict].format(book=book)}"
        skips = Counter(o.reason for o in self.run.outcomes if o.verdict == "skipped")
        for reason, count in skips.most_common(MAX_SHOWN):
            yield f"It skipped {count:,}, saying: {reason}"

    def conclusion(self) -> str:
        if self.run.was_stopped:
            cause = "The adapter failed its first hands, so the run was stopped."
            return f"{cause} {FIRST_STEPS}"
        if not self.paid:
            return f"The adapter paid no hand, so nothing was tested. {FIRST_STEPS}"
        if self.counts["wrong"]:
            return f"The engine paid {counted(self.counts['wrong'], 'hand')} wrongly."
        text = f"Of the {counted(self.paid, 'hand')} it paid, none was paid wrongly"
        if self.counts["no-answer"]:
            return f"{text}, but {self.counts['no-answer']:,} more got no answer."
        if self.counts["house-rule"] and self.profile:
            return f"{text}, but its house rule is not that of the book you asked for."
        return f"{text}."

    def lines(self) -> Iterator[str]:
        if self.findings:
            yield from (SEATS, "")
        for finding in self.findings:
            yield from (*self.example(finding), "")
        yield from self.tally()
        if self.exit_status():
            yield from error_lines(self.run.errors)
        yield from self.explanation()
        if self.run.replayed:
            yield self.steadiness()
        yield self.conclusion()
