"""What a bundle's counts mean, and the front of an audit or of engines' runs."""

from collections.abc import Iterator

from ...common import Record
from ...common.citations import COUNTS, Path
from ...common.grammar import capitalised, listed, plural
from ...common.profiles import POT_RULES, RULE_BOOKS
from ..reading.counts import Counted
from .casebook import Casebook, Front, Grid
from .explain_case import MODEL_LABELLED, has_note, no_rule_found
from .pens import Cited, Pen
from .stored_sentences import AT_DIFFERENT_RATES, HOUSE_RULE, STUDYS_HAND

OF_AN_AUDIT = {
    "hands": "How many hands the audit read.",
    "audited": "How many hands were held against the rule book.",
    "tied": "How many of the audited hands had a tie.",
    "odd_chip": "How many of the audited hands had an odd chip from a tie.",
    "odd_chips_in_several_splits": "How many had odd chips from more than one tie.",
    "unread": "How many files, or parts of files, could not be read as hands.",
    "agree": "How many hands were paid as the rule book says.",
    "differ": "How many hands were not paid as the rule book says.",
    "not_audited": "How many hands were read, but could not be audited.",
    "files": "How many files had hands in them.",
}
OF_AN_ENGINE = {  # By verdict.
    "exact": "How many hands {engine} paid as a rule book says.",
    "house-rule": "How many hands {engine} paid with only the odd chips elsewhere.",
    "wrong": "How many hands {engine} paid wrongly.",
    "no-answer": "How many hands {engine} or its adapter crashed or hung on.",
    "skipped": "How many hands the adapter of {engine} skipped.",
}
OTHERS = {"left_out": "How many hands with a finding did not fit in this bundle."}
AN_ENGINE = "the engine"
VERDICTS_IN_WORDS = (
    "Each hand of Hold'em or Omaha high-low was played through the engine, and its "
    "final stacks were compared with the rule books. "
    "An exact hand was paid as a rule book says. Under a house rule, every chip was "
    "kept and only odd chips went elsewhere, which is no fault. No answer means that "
    "the engine or its adapter crashed or hung."
)
LIMITS = (
    "The hands are dealt to find faults, so the counts do not say how often a "
    "fault shows in play. Each result is for the version that was tested, "
    f"driven by a short adapter. What was due is {MODEL_LABELLED}."
)


def is_audit(counts: Record) -> bool:
    return all(type(counts.get(name)) is int for name in OF_AN_AUDIT)


def is_run(counts: object) -> bool:
    """Whether these are one engine's hands by verdict."""
    return type(counts) is dict and all(
        type(counts.get(v)) is int for v in OF_AN_ENGINE
    )


def runs_in(counts: Record) -> dict[str, Path]:
    """The path to each engine's counts, by its name."""
    if is_run(counts):
        return {AN_ENGINE: ()}
    return {name: (name,) for name in counts if is_run(counts[name])}


def title_of(counts: Record) -> str:
    """What a bundle with these counts is called, unless it is given a title."""
    if is_audit(counts):
        return "An audit of hand histories"
    return "What a poker engine pays" if is_run(counts) else ""


def groups_in(counts: Record) -> dict[tuple[str, str], Path]:
    """The path to the counts of each engine and named group."""
    found: dict[tuple[str, str], Path] = {}
    for engine, path in runs_in(counts).items():
        own = counts[engine] if path else counts
        found |= {(engine, name): (*path, name) for name in own if is_run(own[name])}
    return found


def meaning(counts: Record, path: Path) -> str:
    name = str(path[-1])
    if name in OF_AN_ENGINE:
        engine = AN_ENGINE if is_run(counts) else path[0]
        text = OF_AN_ENGINE[name].format(engine=engine)
        is_of_a_group = path[:-1] in groups_in(counts).values()
        return f"{text} This is for the group {path[-2]}." if is_of_a_group else text
    if runs_in(counts):
        return "How many hands each engine was given, apart from the named groups."
    return (OF_AN_AUDIT | OTHERS).get(name, "A count that the bundle was given.")


class CountWords(Cited):
    def __init__(self, counts: Record, pen: Pen) -> None:
        super().__init__({"id": COUNTS, "expected": counts}, pen)

    def count(self, noun: str, *path: str | int) -> str:
        """3,000 hands"""
        return f"{self.at(*path)} {plural(noun, self.value(*path))}"

    def were(self, name: str) -> str:
        return f"{self.at(name)} {'was' if self.value(name) == 1 else 'were'}"


def audit_finding(words: CountWords, cases: list[Record], book: str) -> Iterator[str]:
    text = (
        f"Of {words.count('hand', 'hands')} read, {words.were('audited')} audited, and "
        f"{words.were('differ')} not paid as {book} says"
    )
    if raked := sum(has_note(case, AT_DIFFERENT_RATES) for case in cases):
        is_all = raked == words.value("differ")
        which = "every difference" if is_all else "some of the differences"
        text += f", though winners who were {AT_DIFFERENT_RATES} could explain {which}"
    yield f"{text}."
    yield (
        f"Of {words.count('audited hand', 'audited')}, {words.at('tied')} had a tie, "
        f"and {words.at('odd_chip')} had an odd chip."
    )


def audit_notes(words: CountWords, book: str) -> Iterator[str]:
    yield no_rule_found("the sites that dealt these hands", book)
    yield (
        f"Of the audited hands, {words.were('agree')} paid as {book} says, and "
        f"{words.at('odd_chips_in_several_splits')} had odd chips from more than one "
        "tie."
    )
    yield (
        f"The hands came from {words.count('file', 'files')}, and "
        f"{words.at('not_audited')} of the hands could not be audited."
    )
    if words.value("unread"):
        yield f"The audit could not read {words.count('other passage', 'unread')}."
    if "left_out" in words.expected:
        left_out = words.count("more hand", "left_out")
        yield f"This bundle holds only the first hands, and leaves out {left_out}."


def audit_front(counted: Counted, cases: list[Record], pen: Pen) -> Front:
    words, profile = (
        CountWords(counted.counts, pen),
        counted.counted_with.get("profile"),
    )
    book = RULE_BOOKS[profile].name if profile in POT_RULES else "the rule book"
    return Front([*audit_finding(words, cases, book)], [*audit_notes(words, book)])


def by_verdict(words: CountWords, runs: dict[str, Path]) -> Grid:
    head = ["Engine", *(name.replace("-", " ").capitalize() for name in OF_AN_ENGINE)]
    rows = [
        [capitalised(name), *(words.at(*path, verdict) for verdict in OF_AN_ENGINE)]
        for name, path in runs.items()
    ]
    return Grid(head, rows)


def engines_finding(words: CountWords, counted: Counted) -> str:
    if is_run(counted.counts):
        wrong, exact = words.count("test hand", "wrong"), words.at("exact")
        return (
            f"The engine paid {wrong} wrongly, and {exact} exactly as a rule book says."
        )
    results = []
    for name in sorted(
        runs_in(counted.counts), key=lambda one: -words.value(one, "wrong")
    ):
        version = counted.counted_with.get(name)
        engine = f"{name} (version {version})" if version else name
        results.append(f"{words.at(name, 'wrong')} for {engine}")
    given = words.count("hand", "hands") if "hands" in counted.counts else "hands"
    return (
        "In a test that deals many ties and side pots, the hands that were paid "
        f"wrongly numbered {listed(results)}. Each engine was given the same {given}, "
        "and skipped any that it cannot play."
    )


def groups_finding(words: CountWords, counts: Record) -> Iterator[str]:
    """So that no engine looks clean for the default hands alone."""
    wrong = [
        f"{engine} paid {words.at(*path, 'wrong')} wrongly in the group {group}"
        for (engine, group), path in groups_in(counts).items()
        if words.value(*path, "wrong")
    ]
    if wrong:
        yield f"Of the hands that each test one known mistake, {listed(wrong)}."


def faults(
    casebook: Casebook, cases: list[Record], pen: Pen, ours: bool
) -> Iterator[str]:
    """A line for each fault. The note of one of our own cases starts with its cause."""
    for case in cases:
        if has_note(case, HOUSE_RULE) or case.get("title", "").startswith(STUDYS_HAND):
            continue
        cited = Cited(case, pen)
        has_cause = "note" in case and (ours or "audit" not in case["expected"])
        line = cited.given("note", 0) if has_cause else casebook.in_a_line(case, pen)
        yield f"{cited.heading()}. {line}"


def engines_front(
    casebook: Casebook, counted: Counted, cases: list[Record], pen: Pen
) -> Front:
    words, counts = CountWords(counted.counts, pen), counted.counts
    rest: list[str | Grid] = [by_verdict(words, runs_in(counts)), VERDICTS_IN_WORDS]
    rest += [
        *groups_finding(words, counts),
        *faults(casebook, cases, pen, not is_run(counts)),
    ]
    if groups := groups_in(counts):
        rest.append(by_verdict(words, {", ".join(key): groups[key] for key in groups}))
    return Front([engines_finding(words, counted)], [*rest, LIMITS])


def front_of(
    casebook: Casebook, counted: Counted, cases: list[Record], pen: Pen
) -> Front:
    if is_audit(counted.counts):
        return audit_front(counted, cases, pen)
    if runs_in(counted.counts):
        return engines_front(casebook, counted, cases, pen)
    return Front()
