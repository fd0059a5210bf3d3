"""The sentences and tables that open the page of one engine's run, or of several."""

from collections.abc import Iterator

from ...common import Record
from ...common.citations import Path
from ...common.grammar import capitalised, listed
from ...read.files.bundle_header import Counted
from ..explain_case import MODEL_LABELLED
from ..pens import Cited, Pen
from ..view import Front, Grid, View
from .counts import DEFAULT_HANDS, OF_AN_ENGINE, CountWords, groups_in, is_run, runs_in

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
    results, names = [], runs_in(counted.counts)
    for name in sorted(names, key=lambda name: -words.value(name, "wrong")):
        version = counted.counted_with.get(name)
        engine = f"{name} (version {version})" if version else name
        results.append(f"{words.at(name, 'wrong')} for {engine}")
    is_counted = DEFAULT_HANDS in counted.counts
    given = words.count("hand", DEFAULT_HANDS) if is_counted else "hands"
    return (
        "In a test that deals many ties and side pots, the hands that were paid "
        f"wrongly numbered {listed(results)}. Each engine was given the same {given}, "
        "and skipped any that it cannot play."
    )


def groups_finding(words: CountWords, counts: Record) -> Iterator[str]:
    """So that no engine looks clean for the seeded hands alone."""
    wrong = [
        f"{engine} paid {words.at(*path, 'wrong')} wrongly in the group {group}"
        for (engine, group), path in groups_in(counts).items()
        if words.value(*path, "wrong")
    ]
    if wrong:
        yield f"Of the hands that each test one known mistake, {listed(wrong)}."


def faults(view: View, cases: list[Record], pen: Pen, ours: bool) -> Iterator[str]:
    """A line for each fault. The note of one of our own cases starts with its cause."""
    for case in cases:
        if case.get("house_rule") or case.get("studys_hand"):
            continue
        cited = Cited(case, pen)
        has_cause = "note" in case and (ours or "audit" not in case["expected"])
        line = cited.given("note", 0) if has_cause else view.in_a_line(case, pen)
        yield f"{cited.heading()}. {line}"


def engines_front(view: View, counted: Counted, cases: list[Record], pen: Pen) -> Front:
    words, counts = CountWords(counted.counts, pen), counted.counts
    rest: list[str | Grid] = [by_verdict(words, runs_in(counts)), VERDICTS_IN_WORDS]
    rest += [
        *groups_finding(words, counts),
        *faults(view, cases, pen, not is_run(counts)),
    ]
    if groups := groups_in(counts):
        rest.append(by_verdict(words, {", ".join(key): groups[key] for key in groups}))
    return Front([engines_finding(words, counted)], [*rest, LIMITS])
