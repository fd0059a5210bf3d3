"""Answering all the cases of a file, or refusing all the bad ones at once."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import tee

from ..answer.answers import Answers
from ..common import Record
from ..common.errors import CaseError, FieldError, Notify, quoted
from ..common.escaping import row_stem, visible
from ..common.limits import MAX_BYTES, MAX_CASES, TOO_MUCH
from ..read.any_hand import hands_in_text, refuse_hands
from ..read.faults import describe
from ..read.files.bundle_header import Counted, fit
from ..read.files.case_file import Given, OtherReader, read_cases
from ..read.hiding import holds_a_name, name_words, names_a_player
from ..read.raw_case import RawCase
from .casebook import ODD_CHIP, Casebook
from .one_case import Entry, entry_of

FEW_CASES = 2_000  # So many are answered sooner than Windows starts new processes.
Progress = Callable[[Iterator[RawCase], int], Iterator[RawCase]]  # Passes the cases on.


class Ids:
    """The ids so far. No two give the same row ids, and none holds a hidden name."""

    def __init__(self, hides_names: bool) -> None:
        self.hides_names = hides_names
        self.by_stem: dict[str, str] = {}
        self.names: set[str] = set()
        self.refusals: dict[str, str] = {}  # By id: what to say if it holds a name.

    def add(self, entry: Entry, raw: RawCase, position: int) -> Iterator[str]:
        """Take in an entry's ids, and give any clash."""
        stems = {row_stem(case_id): case_id for case_id in entry.lines}
        if other := self.by_stem.get(next(iter(stems), "")):
            other = "another" if self.hides_names else quoted(other)
            cause = f"it comes twice, or gives the same row ids as {other}"
            fault = FieldError(cause, "use another", "id")
            yield describe(raw, position, fault, self.hides_names)
        self.by_stem |= stems
        if entry.names:
            self.names |= name_words(entry.names)
        for case_id in entry.ids_to_check:
            fault = names_a_player("id")
            self.refusals[case_id] = describe(raw, position, fault, hide=True)

    def holding_names(self) -> Iterator[str]:
        for case_id, refusal in self.refusals.items():
            if holds_a_name(case_id, self.names):
                yield refusal


def answer_all(
    casebook: Casebook,
    raws: Iterable[RawCase],
    given: Given,
    notify: Notify,
    mapper: Callable[..., Iterator[Entry]] = map,
) -> Answers:
    """Every case answered, or else every bad case refused at once."""
    lines: dict[str, str] = {}
    problems: list[str] = []
    size, ids = 0, Ids(given.hide_names)
    numbered, to_answer = tee(enumerate(raws, 1))
    entries = mapper(partial(entry_of, casebook.view.name, given), to_answer)
    for (position, raw), entry in zip(numbered, entries, strict=True):
        for note in entry.notes:
            notify(note)
        problems += [*entry.problems, *ids.add(entry, raw, position)]
        lines |= entry.lines
        size += sum(len(line) + len(",\n") for line in entry.lines.values())
        if size > MAX_BYTES:
            raise CaseError(*problems, TOO_MUCH)
        if len(lines) > MAX_CASES:
            cause = f"every rule book makes over {MAX_CASES:,} cases"
            raise CaseError(*problems, f"{cause}, which is the limit; split the file")
    problems += ids.holding_names()
    if problems:
        raise CaseError(*problems)
    return Answers(lines)


def kept_counts(
    counted: Counted, answers: Answers, given: Given, notify: Notify
) -> Counted:
    """A bundle's counts, unless the options or an edit have made them untrue."""
    is_changed = given.case is not None or given.profile or given.unit
    if not counted.counts or (not is_changed and fit(counted.counts, answers.cases)):
        return counted
    if not answers.lines:
        cause = "it holds only counts, which this run would make untrue"
        raise CaseError(f"{cause}; run the audit or the engine again instead")
    notify("its counts are left out, as they may not hold for these answers")
    return Counted()


def said_of(corrections: list[Record]) -> dict[str, str]:
    return {"field corrections": " ".join(one["text"] for one in corrections)}


def answer_file(
    casebook: Casebook,
    path: str,
    given: Given,
    notify: Notify,
    progress: Progress = lambda cases, count: cases,
    mapper: Callable[..., Iterator[Entry]] = map,
) -> Answers:
    """A file's answers, with the file's name on every problem and note."""
    name = "standard input" if path == "-" else visible(path)

    def with_name(note: str) -> None:
        notify(f"{name}: {note}")

    read_other: OtherReader = refuse_hands
    if casebook is ODD_CHIP:
        read_other = partial(hands_in_text, given, with_name)
    try:
        file = read_cases(path, casebook.layout, read_other)
        given = given._replace(
            hide_names=given.hide_names or file.naming.names_hidden,
            labels=file.naming.labels() | said_of(file.corrections) | given.labels,
        )
        raws = progress(file.cases, file.size)
        mapper = mapper if file.size > FEW_CASES else map
        answers = answer_all(casebook, raws, given, with_name, mapper)
        counted = kept_counts(file.counted, answers, given, with_name)
        return Answers(answers.lines, file.naming, counted, file.corrections)
    except CaseError as error:
        raise CaseError(*(f"{name}: {problem}" for problem in error.problems)) from None
