"""A run's report, in words or as JSON, and its exit status."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ...common import VERSION, Record
from ...common.grammar import counted, listed
from ...common.json_text import dumps
from ...common.rule_books import RULE_BOOKS
from ...show.hands.glossary import WRONG_METHODS
from .failing import Demands, Judgement, unread_keys
from .findings import findings
from .hands import NAMED_GROUPS
from .methods import explanations
from .one_finding import SEATS, error_lines, told
from .run import Outcome, Run
from .verdicts import VERDICTS, due

MAX_SHOWN = 3
ANY_BOOK = "one of our rule books"
MEANINGS = {
    "exact": "paid as {book} says",
    "house-rule": "only odd chips went elsewhere",
    "wrong": "paid in some other way",
    "no-answer": "the adapter failed, hung or wrote something else",
    "skipped": "the adapter did not play it",
}
FAILURES = {
    "wrong": "paid wrongly",
    "no-answer": "with no answer",
    "house-rule": "paid by a house rule, and not by the book that you asked for",
    "skipped": "skipped",
}
ON_SKIPS = (
    "An adapter may skip only a whole game or a whole named group. To accept these "
    "skips, give this run's --json to later runs as --baseline."
)
FIRST_STEPS = (
    "An adapter must write and flush one line for each hand, and send all else to its "
    "error output. If it is slow to start, give a longer --timeout."
)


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


class RunReport(Tally):
    def __init__(self, run: Run, demands: Demands) -> None:
        self.profile = profile = demands.profile
        super().__init__(run.outcomes, profile)
        self.run = run
        self.demands = demands
        self.judgement = Judgement(run, demands)
        self.findings = findings(run.outcomes)
        by_group: dict[str, list[Outcome]] = defaultdict(list)
        for outcome in run.outcomes:
            by_group[outcome.playable.group].append(outcome)
        self.groups = {name: Tally(by_group[name], profile) for name in by_group}

    def exit_status(self) -> int:
        if not self.paid:
            return 2
        return 1 if self.judgement.failed or self.judgement.is_unsteady else 0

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
            "profile": self.profile,
            "version": VERSION,
            "failed": [outcome.playable.id for outcome in self.judgement.failed],
            "skipped_whole": self.judgement.whole_games + self.judgement.whole_groups,
            "smallest": smallest,
            "answered_differently": self.run.unsteady,
            "hands": list(map(self.entry, self.run.outcomes)),
        }
        return dumps(record)

    def explanations(self) -> Iterator[str]:
        """One for the whole run; or else one for each group that has any."""
        if self.methods:
            yield from self.explanation("hand")
        else:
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

    def failures(self) -> Iterator[str]:
        found = Counter(outcome.verdict for outcome in self.judgement.failed)
        for verdict, words in FAILURES.items():
            if found[verdict]:
                yield f"{counted(found[verdict], 'hand')} {words}"
        if self.judgement.is_unsteady:
            yield f"{counted(len(self.run.unsteady), 'hand')} answered in two ways"

    def verdict(self) -> Iterator[str]:
        if failures := list(self.failures()):
            yield f"FAILED: {listed(failures)}."
        elif self.demands.baseline.verdicts:
            yield "PASSED: no hand is worse than in the baseline."
        else:
            yield f"PASSED: the engine paid {counted(self.paid, 'hand')}, none wrongly."
        if excused := len(self.judgement.excused):
            yield f"The baseline excuses {counted(excused, 'hand')} that would fail."
        untested = [f"the game {game}" for game in self.judgement.whole_games]
        untested += [f"the group {group}" for group in self.judgement.whole_groups]
        if untested:
            yield f"The adapter skipped all of {listed(untested)}."

    def conclusion(self) -> str:
        if self.run.was_stopped:
            cause = "the adapter gave no answer to its first hands, so we stopped"
            return f"FAILED: {cause}. {FIRST_STEPS}"
        if self.counts["skipped"] == len(self.run.outcomes):
            return "FAILED: the adapter skipped every hand, so nothing was tested."
        if not self.paid:
            cause = "the adapter paid no hand, so nothing was tested"
            return f"FAILED: {cause}. {FIRST_STEPS}"
        return " ".join(self.verdict())

    def on_skips(self) -> Iterator[str]:
        failed = self.judgement.failed
        skips = [one.playable.id for one in failed if one.verdict == "skipped"]
        if skips and self.paid:
            yield f"The skips that fail include {listed(skips[:MAX_SHOWN])}."
            yield "--strict allows no skip." if self.demands.strict else ON_SKIPS

    def lines(self, adapter: str) -> Iterator[str]:
        shown = self.findings
        if self.demands.baseline.verdicts:
            shown = findings(self.judgement.failed)
        if keys := unread_keys(self.judgement.failed, self.run.outcomes):
            yield (
                f"The adapter may not read {listed(f'`{key}`' for key in keys)}: only "
                "hands with an ante, another button or other blinds went wrong."
            )
        if shown:
            yield from (SEATS, "")
        for finding in shown:
            yield from (*told(finding, self.profile, adapter), "")
        yield from self.tally()
        yield from self.on_skips()
        if self.exit_status():
            yield from error_lines(self.run.errors)
        yield from self.explanations()
        if self.run.replayed:
            yield self.steadiness()
        yield self.conclusion()
