"""A run's report, in words or as JSON, and its exit status."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ...common import PROGRAM, VERSION, Record
from ...common.grammar import counted, listed
from ...common.profiles import RULE_BOOKS
from ..pots import ODD_CHIP
from ..pots.glossary import WRONG_METHODS
from ..writing.json_text import dumps
from ..writing.pens import PLAIN
from .findings import KINDS, Finding, findings, paid_case, remarks, replay
from .hands import NAMED_GROUPS
from .methods import explanations
from .run import Outcome, Run
from .verdicts import VERDICTS, due

MAX_SHOWN = 3
ANY_BOOK = "one of our rule books"
MEANINGS = {
    "exact": "paid as {book} says",
    "house-rule": "only odd chips went elsewhere",
    "wrong": "paid in some other way",
    "no-answer": "the adapter crashed, hung or wrote something else",
    "skipped": "the adapter did not play it",
}
SEATS = "Player A is seat 1 in the words below, and seat 0 in a line."
FIRST_STEPS = (
    "An adapter must write and flush one line for each hand, and send all else to its "
    "error output. If it is slow to start, give a longer --timeout."
)


def error_lines(lines: list[str]) -> Iterator[str]:
    if lines:
        yield "The adapter's last lines of error output:"
        yield from (f"  {line}" for line in lines)


class Tally:
    """What some outcomes come to: those of a run, or of one group."""

    def __init__(self, outcomes: list[Outcome], profile: str | None) -> None:
        found = Counter(outcome.verdict for outcome in outcomes)
        self.counts = {verdict: found[verdict] for verdict in VERDICTS}
        self.paid = found["exact"] + found["house-rule"] + found["wrong"]
        self.methods = explanations(outcomes, profile)

    def record(self) -> Record:
        flags = [flag for method in self.methods for flag in method.flags()]
        return {"counts": self.counts, "explained_by": flags}

    def explanation(self, hands: str) -> Iterator[str]:
        for method in self.methods:
            ways = [f"{WRONG_METHODS[flag]} ({flag})" for flag in method.flags()]
            yield f"Every {hands} was paid as if by {', and also '.join(ways)}."


class Report(Tally):
    def __init__(self, run: Run, profile: str | None, strict: bool = False) -> None:
        super().__init__(run.outcomes, profile)
        self.run = run
        self.profile = profile
        self.strict = strict
        self.findings = findings(run.outcomes)
        by_group: dict[str, list[Outcome]] = defaultdict(list)
        for outcome in run.outcomes:
            by_group[outcome.playable.group].append(outcome)
        self.groups = {name: Tally(by_group[name], profile) for name in by_group}

    def exit_status(self) -> int:
        if not self.paid:
            return 2
        failing = ["wrong", "no-answer"]
        if self.profile:
            failing.append("house-rule")
        if self.strict:
            failing.append("skipped")
        return int(any(self.counts[verdict] for verdict in failing))

    def named_counts(self) -> Record:
        """The counts of each named group that was played."""
        names = [name for name in NAMED_GROUPS if name in self.groups]
        return {name: self.groups[name].counts for name in names}

    def entry(self, outcome: Outcome) -> Record:
        entry: Record = {"id": outcome.playable.id, "verdict": outcome.verdict}
        if outcome.verdict != "exact":
            entry["due"] = due(outcome.playable, self.profile)
            entry["paid"] = outcome.stacks or None
        return entry

    def as_json(self, seed: int) -> str:
        smallest: dict[str, str] = {}
        for finding in self.findings:
            smallest.setdefault(finding.kind, finding.smallest.playable.id)
        record = self.record() | {
            "groups": {name: tally.record() for name, tally in self.groups.items()},
            "seed": seed,
            "version": VERSION,
            "smallest": smallest,
            "answered_differently": self.run.unsteady,
            "hands": list(map(self.entry, self.run.outcomes)),
        }
        return dumps(record)

    def example(self, finding: Finding, adapter: str) -> Iterator[str]:
        outcome = finding.smallest
        playable, hands = outcome.playable, counted(len(finding.outcomes), "hand")
        case = ODD_CHIP.answer(paid_case(outcome, self.profile))
        story = ODD_CHIP.tell([case], PLAIN)
        if playable.named_group:
            hands += f" of the group {playable.group}"
        yield f"{KINDS[finding.kind]} in {hands}. The smallest is {playable.id}."
        yield from remarks(outcome, self.profile)
        yield from (f"  {line}" for line in [story.finding, *story.steps])
        yield from error_lines(outcome.errors)
        yield f"To replay it: {PROGRAM} {replay(playable, self.profile, adapter)}"
        yield "Or give the adapter this line:"
        yield playable.line()
        for other in (one.playable for one in finding.outcomes if one is not outcome):
            if other.tests:
                yield f"Also {other.id}, which tests that {other.tests}."

    def explanations(self) -> Iterator[str]:
        """One for the whole run; or else one for each group that has any."""
        if self.methods:
            yield from self.explanation("hand")
        elif self.paid > self.counts["exact"]:
            yield "No wrong way of dividing pots that we know explains the whole run."
            for name, tally in self.groups.items():
                yield from tally.explanation(f"hand of the group {name}")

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
        for name, tally in self.groups.items():
            found = [f"{n:,} {verdict}" for verdict, n in tally.counts.items() if n]
            yield f"In the group {name}: {', '.join(found)}."
        skips = Counter(o.reason for o in self.run.outcomes if o.verdict == "skipped")
        for reason, count in skips.most_common(MAX_SHOWN):
            yield f"It skipped {count:,}, saying: {reason}"

    def conclusion(self) -> str:
        if self.run.was_stopped:
            cause = "The adapter failed its first hands, so the run was stopped."
            return f"{cause} {FIRST_STEPS}"
        if self.counts["skipped"] == len(self.run.outcomes):
            return "The adapter skipped every hand, so nothing was tested."
        if not self.paid:
            return f"The adapter paid no hand, so nothing was tested. {FIRST_STEPS}"
        if self.counts["wrong"]:
            return f"The engine paid {counted(self.counts['wrong'], 'hand')} wrongly."
        text = f"Of the {counted(self.paid, 'hand')} it paid, none was paid wrongly"
        if self.counts["no-answer"]:
            return f"{text}, but {self.counts['no-answer']:,} more got no answer."
        if self.counts["skipped"] and self.strict:
            return f"{text}, but --strict allows no skipped hand."
        if self.counts["house-rule"] and self.profile:
            return f"{text}, but its house rule is not that of the book you asked for."
        return f"{text}."

    def lines(self, adapter: str) -> Iterator[str]:
        if self.findings:
            yield from (SEATS, "")
        for finding in self.findings:
            yield from (*self.example(finding, adapter), "")
        yield from self.tally()
        if self.exit_status():
            yield from error_lines(self.run.errors)
        yield from self.explanations()
        if self.run.replayed:
            yield self.steadiness()
        if unplayed := [name for name in NAMED_GROUPS if name not in self.groups]:
            yield f"To play more groups ({', '.join(unplayed)}), give --groups all."
        yield self.conclusion()
