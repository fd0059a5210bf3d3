"""The sentences and tables that open the page of one engine's run, or of several."""

from collections.abc import Iterator

from ...common import Record
from ...common.citations import Path
from ...common.grammar import listed
from ...read.files.bundle_header import Counted
from ..explain_case import MODEL_LABELLED
from ..pens import Cited, Pen
from ..prose import prose
from ..view import Front, Grid, Heading, Listed, Part, View
from .contents import address_of
from .counts import OF_AN_ENGINE, PLAYED, CountWords, groups_in, is_run, runs_in

CAUTIONS = [
    "These counts are not fault rates. The hands are dealt to find faults, and each "
    "result is for the version that was tested.",
    f"What was due is {MODEL_LABELLED}.",
]
METHOD = (
    "A short adapter gave each hand to the engine, or to the part of it that pays the "
    "pots, and we compared the final stacks with the rule books. Under a house rule, "
    "every chip is kept and only odd chips go elsewhere, which is no fault. No answer "
    "means that the engine or its adapter crashed or hung."
)
KEY = (
    "Each cell has the hands that were paid wrongly, out of those that were tested. "
    "✗ marks a fault, and – a group that is not offered by what we tested."
)
GROUPS = (
    "The seeded hands are dealt for ties and side pots. Each of the others tests one "
    "known mistake: under cards, in who has the best hand; under blinds, with a walk, "
    "a short blind or a short all-in; under antes, with antes or a big blind ante; "
    "under heads-up, with two players; and under seats, with up to nine, or the "
    "button elsewhere."
)
# Editors may have linked to these addresses, which two lists of cases had.
FAULTS = Heading("The faults", "topic:payouts-that-differ-from-the-rule-book")
STUDYS_HAND = Heading("The study's hand", "topic:side-pots")


def wrong_of_played(words: CountWords, path: Path) -> str:
    return f"{words.at(*path, 'wrong')} of {words.at(*path, PLAYED)}"


def one_engines_front(words: CountWords, counts: Record) -> Front:
    runs: dict[str, Path] = {"All hands": ()}
    runs |= {f"Of those, {key[1]}": path for key, path in groups_in(counts).items()}
    head = ["Group", *(name.replace("-", " ").capitalize() for name in OF_AN_ENGINE)]
    rows = [
        [name, *(words.at(*path, verdict) for verdict in OF_AN_ENGINE)]
        for name, path in runs.items()
    ]
    finding = (
        f"The engine paid {wrong_of_played(words, ())} test hands wrongly, and "
        f"{words.at('exact')} exactly as a rule book says."
    )
    return Front([finding], [Grid(head, rows), *CAUTIONS, METHOD])


def with_version(counted: Counted, engine: str) -> str:
    return f"{engine} {counted.counted_with.get(engine, '')}".strip()


def part_tested(engine: str, cases: list[Record], pen: Pen) -> str:
    """Any one part of an engine to which its counts are limited, in brackets."""
    for tested in (case["tested"] for case in cases):
        if tested["engine"] == engine and tested.get("part"):
            return f" ({pen.text(tested['part'])})"
    return ""


def caveats(engine: str, cases: list[Record], pen: Pen) -> str:
    """What limits an engine's faults goes with their count."""
    faults = [case["tested"] for case in cases if not case.get("studys_hand")]
    own = [one for one in faults if one["engine"] == engine and "caveat" in one]
    return "".join(f" ({pen.text(one['caveat'])})" for one in own)


def finding(words: CountWords, counted: Counted, cases: list[Record]) -> Iterator[str]:
    engines = sorted(runs_in(counted.counts), key=lambda e: -words.value(e, "wrong"))
    faulty = [
        f"{with_version(counted, engine)} paid {wrong_of_played(words, (engine,))} "
        f"wrongly{caveats(engine, cases, words.pen)}"
        for engine in engines
        if words.value(engine, "wrong")
    ]
    others = [
        with_version(counted, one) + part_tested(one, cases, words.pen)
        for one in engines[len(faulty) :]
    ]
    if faulty:
        yield f"Of test hands that are dealt for ties and side pots, {listed(faulty)}."
    if others:
        yield f"{listed(others)} paid none of those test hands wrongly."


def cell(words: CountWords, path: Path | None) -> str:
    if not path or not words.value(*path, PLAYED):
        return "–"
    wrong, played = words.at(*path, "wrong"), words.at(*path, PLAYED)
    if words.value(*path, "wrong"):
        wrong = words.pen.strong(f"✗\N{NO-BREAK SPACE}{wrong}")
    return f"{wrong} of\N{NO-BREAK SPACE}{played}"


def unanswered(words: CountWords, counts: Record) -> Iterator[str]:
    runs = {(engine, "seeded"): path for engine, path in runs_in(counts).items()}
    for (engine, group), path in (runs | groups_in(counts)).items():
        if words.value(*path, "no-answer"):
            count = words.count("hand", *path, "no-answer")
            yield f"{engine} also gave no answer on {count} of the {group} group."


def grid(words: CountWords, counts: Record, cases: list[Record]) -> Grid:
    paths = groups_in(counts)
    groups = list(dict.fromkeys(group for _, group in paths))
    rows = [
        [
            name + part_tested(name, cases, words.pen),
            cell(words, own),
            *(cell(words, paths.get((name, g))) for g in groups),
        ]
        for name, own in runs_in(counts).items()
    ]
    return Grid(["Engine", "seeded", *groups], rows)


def fault(case: Record, pen: Pen) -> Listed:
    """The note of such a case starts with its cause."""
    tested, cited = case["tested"], Cited(case, pen)
    sentences = [prose(cited, "note", 0) if "note" in case else cited.heading()]
    if "found_in" in tested:
        sentences.insert(0, pen.strong(f"{pen.text(tested['found_in'])}:"))
    links = [pen.link(address_of(case), "See the hand")]
    if "report" in tested:
        links.append(pen.link(tested["report"], "Upstream report"))
    return Listed(" ".join([*sentences, " · ".join(links)]), case["id"])


def by_engine(
    view: View, counted: Counted, cases: list[Record], pen: Pen
) -> Iterator[Part]:
    """Each engine's faults, and then what each pays in the study's hand."""
    yield FAULTS
    for engine in runs_in(counted.counts):
        own = [one for one in cases if one["tested"]["engine"] == engine]
        faults = [fault(case, pen) for case in own if not case.get("studys_hand")]
        yield Heading(with_version(counted, engine), level=3)
        yield from faults
        if not faults:
            yield "We found no fault in its payouts."
    yield STUDYS_HAND
    study = pen.link("../../docs/settlements.html", "the odd-chip study")
    yield f"This is the hand of {study}, counted in its smallest chip."
    for case in filter(lambda case: case.get("studys_hand"), cases):
        engine = pen.link(address_of(case), pen.text(case["tested"]["engine"]))
        caveat = pen.text(case["tested"].get("caveat", ""))
        yield Listed(f"{engine}: {view.in_a_line(case, pen)} {caveat}", case["id"])


def engines_front(view: View, counted: Counted, cases: list[Record], pen: Pen) -> Front:
    words, counts = CountWords(counted.counts, pen), counted.counts
    if is_run(counts):
        return one_engines_front(words, counts)
    tested = [case for case in cases if "tested" in case]
    rest: list[Part] = [grid(words, counts, tested), *CAUTIONS, KEY, GROUPS]
    rest += [*unanswered(words, counts), METHOD]
    if tested:
        rest += by_engine(view, counted, tested, pen)
    return Front([" ".join(finding(words, counted, tested))], rest)
