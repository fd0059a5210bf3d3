"""What each kind of casebook supplies. `pots` and `busts` have one such record each."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..common import Record
from ..common.citations import Citation
from ..common.errors import FieldError
from ..read.fields.schema import Layout
from ..read.files.counts import Counted
from ..read.files.naming import Naming
from .explain_case import Story, Telling
from .pens import Pen

DIFFERING = "Payouts that differ from the rule book"  # A topic.


class Grid(NamedTuple):
    head: list[str]
    rows: list[list[str]]


class Front(NamedTuple):
    """What a page opens with, in a pen's markup."""

    finding: list[str] = []
    rest: list[str | Grid] = []  # Paragraphs and tables.


class Question(NamedTuple):
    text: str
    example: str  # The id of one of our cases. It is there under every rule book.
    topic: str = ""  # Of the clause that answers it, if the case needs several.


class Comparison(NamedTuple):
    """What the front of one of our own casebooks says of the rule books."""

    finding: str
    questions: list[Question]
    ruling: Callable[[Record, Question], tuple[str, str]]  # An answer, and its rule.


class Casebook(NamedTuple):
    name: str
    about: str  # What its cases are, for the front of its page.
    layout: Layout
    header: Record  # What a bundle's JSON says beside its cases.
    answer: Callable[[Record], Record]
    table: Callable[[list[Record]], Iterator[list[str]]]
    tell: Callable[[Telling, Pen], Story]
    summary: Callable[[Record, Pen], str]  # A sentence that names no rule book.
    mistakes: Callable[[Record, Pen], list[list[str]]]  # Each, and what it would pay.
    topics: list[str]  # The headings on the front of its page.
    topic: Callable[[Record], str]
    in_a_line: Callable[[Record, Pen], str]  # Its answer there.
    comparison: Comparison
    meaning: Callable[[Record, Citation], str]  # Of any value of a case.
    can_draw: Callable[[list[Record]], bool]
    draw: Callable[[list[Record]], str]  # One situation, under each case's rule book.
    facts: list[str]  # Keys of an answer that every release has given alike.
    # These refuse a typed case. Earlier releases stored cases that have them.
    unclear: Callable[[Record], Iterable[FieldError]]
    impossible: Callable[[Record], Iterable[FieldError]] = lambda case: []


class Answers(NamedTuple):
    cases: list[Record]
    lines: list[str]  # Each case as a line of JSON.
    naming: Naming = Naming()  # Of their bundle.
    counted: Counted = Counted()
