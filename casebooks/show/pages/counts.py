"""What kind of run a bundle's counts are from, and what each of them means."""

from ...common import Record
from ...common.citations import COUNTS, Path
from ...common.grammar import plural
from ..pens import Cited, Pen

OF_AN_AUDIT = {
    "hands": "How many hands the audit read.",
    "audited": "How many hands were compared with the rule book.",
    "tied": "How many of the audited hands had a tie.",
    "odd_chip": "How many of the audited hands had an odd chip from a tie.",
    "odd_chips_in_several_splits": "How many had odd chips from more than one tie.",
    "unread": "How many files, or parts of files, could not be read as hands.",
    "agree": "How many hands were paid as the rule book says.",
    "differ": "How many hands were not paid as the rule book says. That need not be "
    "the site's fault: the rake or a rule of its own may explain a difference.",
    "not_audited": "How many hands were read, but could not be audited.",
    "files": "How many files had hands in them.",
}
OF_AN_ENGINE = {  # By verdict.
    "exact": "How many {hands} {engine} paid as a rule book says.",
    "house-rule": "How many {hands} {engine} paid with only the odd chips elsewhere.",
    "wrong": "How many {hands} {engine} paid wrongly.",
    "no-answer": "How many {hands} {engine} or its adapter crashed or hung on.",
    "skipped": "How many {hands} the adapter of {engine} skipped.",
}
PLAYED = "played"  # The hands that were not skipped.
OF_A_RUN = OF_AN_ENGINE | {PLAYED: "How many {hands} {engine} was tested on."}
OTHERS = {  # Not every audit has these.
    "no_payout": "How many hands had a cancellation, or a cash-out that we could "
    "not judge.",
    "contradictory": "How many hands have lines that cannot all be true.",
    "not_understood": "How many hands are cut off, or have what we cannot read.",
    "duplicates": "How many further copies of the same hands were not counted.",
    "left_out": "How many hands with a finding did not fit in this bundle.",
}
AN_ENGINE = "the engine"


def is_audit(counts: Record) -> bool:
    return all(type(counts.get(name)) is int for name in OF_AN_AUDIT)


def is_run(counts: object) -> bool:
    """Whether these are one engine's hands by verdict."""
    if not isinstance(counts, dict):
        return False
    return all(type(counts.get(verdict)) is int for verdict in OF_AN_ENGINE)


def with_played(counts: Record) -> Record:
    """Each run with the count of the hands that were not skipped."""
    deeper = {key: with_played(one) for key, one in counts.items() if is_run(one)}
    if not is_run(counts):
        return counts | deeper
    played = sum(counts[verdict] for verdict in OF_AN_ENGINE if verdict != "skipped")
    return counts | {PLAYED: played} | deeper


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
    if name in OF_A_RUN:
        engine = AN_ENGINE if is_run(counts) else path[0]
        is_of_a_group = path[:-1] in groups_in(counts).values()
        hands = "hands" if is_of_a_group or is_run(counts) else "of the seeded hands"
        text = OF_A_RUN[name].format(engine=engine, hands=hands)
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
