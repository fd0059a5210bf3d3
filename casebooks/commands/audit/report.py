"""The verdicts of an audit, summed up as they come, in words or JSON."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ...common.amounts import grouped
from ...common.escaping import visible
from ...common.grammar import counted, listed
from ...common.json_text import dumps
from ...common.rule_books import RULE_BOOKS
from ...read.files.case_file import Given
from ...read.hands.parsed import ParsedHand
from ...read.histories.history import Failure
from ...read.histories.to_hand import chosen_profile
from ...show.hands.explain_payout import mistakes_that_fit
from .verdicts import Verdict

IDS_SHOWN = 5
MAX_BUNDLED = 10_000
COUNTS = """
hands audited tied odd_chip odd_chips_in_several_splits unread duplicates
""".split()
FAILURES = {  # What is said of one hand, and of several.
    Failure.DIFFERS: ("differs from the rule book", "differ from the rule book"),
    Failure.CONTRADICTS_ITSELF: ("contradicts itself", "contradict themselves"),
    Failure.NOT_UNDERSTOOD: ("was not understood", "were not understood"),
}


def difference_in_words(verdict: Verdict) -> str:
    """Who was short or over, and every cause that fits."""
    entry = verdict.entry
    causes = list(entry.get("notes", []))
    if flags := entry["explained_by"]:
        causes.append(f"{mistakes_that_fit(flags)} ({', '.join(flags)})")
    cause = " ".join(causes) or "We know of no mistake that would give this payout."
    place = f"{verdict.file}, line {verdict.line}"
    line = f"#{entry['id']} ({place}) differs: {verdict.difference}. {cause}"
    return f"{visible(line)}\n"


def some_of(hands: list[str], count: int) -> str:
    """(7): #1, #2, #3, #4, #5 and 2 more"""
    more = f" and {count - IDS_SHOWN:,} more" if count > IDS_SHOWN else ""
    return f"({count:,}): {', '.join(f'#{hand}' for hand in hands[:IDS_SHOWN])}{more}"


class AuditReport:
    """What is left to say of an audit once each hand has had its own line."""

    def __init__(self, given: Given, as_json: bool) -> None:
        self.given = given
        self.profile = chosen_profile(given)
        self.as_json = as_json
        self.files: set[str] = set()
        self.count: Counter[str] = Counter()  # Of COUNTS, each verdict and each reason.
        self.failures: Counter[Failure | None] = Counter()
        self.by_reason: dict[str, list[str]] = defaultdict(list)  # The first few hands.
        self.remedies: dict[str, str] = {}  # By reason.
        self.rake_inferred: list[str] = []

    def add(self, verdict: Verdict) -> str:
        """Count a hand, and return any text of its own."""
        entry, count = verdict.entry, self.count
        self.files.add(verdict.file)
        if verdict.is_duplicate:
            count["duplicates"] += 1
            return ""
        self.failures[verdict.failure] += 1
        count["hands"] += 1
        count[entry["verdict"]] += 1
        count["audited"] += not verdict.reason
        count["tied"] += verdict.has_tie
        count["odd_chip"] += verdict.odd_splits > 0
        count["odd_chips_in_several_splits"] += verdict.odd_splits > 1
        if verdict.rake_is_inferred:
            self.rake_inferred.append(entry["id"])
        if reason := verdict.reason:
            count[reason] += 1
            self.remedies[reason] = f"; {verdict.remedy}" if verdict.remedy else ""
            if count[reason] <= IDS_SHOWN:
                self.by_reason[reason].append(f"{entry['id']} {verdict.detail}".strip())
        if self.as_json:
            return ('{"hands": [\n' if count["hands"] == 1 else ",\n") + dumps(entry)
        return difference_in_words(verdict) if verdict.difference else ""

    def counts_of_a_bundle(self) -> dict[str, int]:
        contradictory = self.failures[Failure.CONTRADICTS_ITSELF]
        not_understood = self.failures[Failure.NOT_UNDERSTOOD]
        return {name: self.count[name] for name in COUNTS} | {
            "agree": self.count["agrees"],
            "differ": self.count["differs"],
            "not_audited": self.count["not-audited"],
            "no_payout": self.count["not-audited"] - contradictory - not_understood,
            "contradictory": contradictory,
            "not_understood": not_understood,
            "files": len(self.files),
        }

    def findings(self) -> Iterator[str]:
        count = self.count
        for reason, hands in sorted(self.by_reason.items()):
            remedy = self.remedies[reason]
            yield f"Not audited, as {reason} {some_of(hands, count[reason])}{remedy}"
        if inferred := self.rake_inferred:
            hands_named = some_of(inferred, len(inferred))
            yield f"Each pot's rake was inferred from the payouts {hands_named}"
        book = RULE_BOOKS[self.profile].name
        chip = "pots are split to one chip, or to one cent for money"
        if self.given.unit:
            chip = f"the smallest chip is {grouped(self.given.unit)}"
        yield f"The rule book is {book}, and {chip}."

    def totals(self) -> Iterator[str]:
        count = self.count
        judged = f"{count['agrees']:,} agree, {count['differs']:,} differ"
        others = f"{count['not-audited']:,} not audited"
        if count["duplicates"]:
            others += f"; {counted(count['duplicates'], 'duplicate')} left out"
        yield f"{counted(count['hands'], 'hand')}: {judged}, {others}."
        yield (
            f"Of the {count['audited']:,} audited, {count['tied']:,} had a tie, "
            f"{count['odd_chip']:,} had an odd chip, and "
            f"{count['odd_chips_in_several_splits']:,} had odd chips in several splits."
        )

    def faults(self) -> Iterator[str]:
        for failure, (of_one, of_several) in FAILURES.items():
            if count := self.failures[failure]:
                yield f"{counted(count, 'hand')} {of_one if count == 1 else of_several}"
        if unread := self.count["unread"]:
            yield f"{counted(unread, 'place')} that could hold hands went unread"

    def conclusion(self) -> str:
        if faults := list(self.faults()):
            return f"FAILED: {listed(faults)}."
        if not self.count["audited"]:
            return "FAILED: no hand had a payout for a rule book to decide."
        if others := self.count["not-audited"]:
            none = f"{counted(others, 'hand')} had no payout for a rule book to decide"
            return f"PASSED: {none}, and every other agrees."
        return "PASSED: every hand agrees."

    def ending(self) -> str:
        if self.as_json:
            failures = {failure.value: self.failures[failure] for failure in Failure}
            return (
                f'\n],\n"rake_inferred": {dumps(self.rake_inferred)},\n'
                f'"counts": {dumps({name: self.count[name] for name in COUNTS})},\n'
                f'"failures": {dumps(failures)}}}\n'
            )
        lines = [*self.findings(), *self.totals(), self.conclusion()]
        return "".join(f"{visible(line)}\n" for line in lines)

    def exit_status(self) -> int:
        """2 if no hand could be audited, 1 if anything failed, else 0."""
        if not self.count["audited"]:
            return 2
        return 1 if list(self.faults()) else 0


class Evidence:
    """The hands behind an audit's findings, for a bundle."""

    def __init__(self) -> None:
        self.differing: list[ParsedHand] = []
        self.with_odd_chips: list[ParsedHand] = []
        self.count = 0

    def add(self, verdict: Verdict) -> None:
        if verdict.case and not verdict.is_duplicate:
            self.count += 1
            kept = self.differing if verdict.difference else self.with_odd_chips
            if len(kept) < MAX_BUNDLED:
                kept.append(verdict.case)

    def cases(self) -> Iterator[ParsedHand]:
        """Those that differ come first. An id that comes again gets a number."""
        times: Counter[str] = Counter()
        for case in [*self.differing, *self.with_odd_chips][:MAX_BUNDLED]:
            name = case.setting.id
            times[name] += 1
            again = f".{times[name]}" if times[name] > 1 else ""
            yield case.with_setting(id=name + again)
