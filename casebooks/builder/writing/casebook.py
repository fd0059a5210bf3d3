"""What each kind of casebook supplies. `pots` and `busts` have one such record each."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...common import Record
from ..reading.schema import Layout
from .pens import Pen


class Casebook(NamedTuple):
    name: str
    layout: Layout
    header: Record  # What a bundle's JSON says beside its cases.
    answer: Callable[[Record], Record]
    table: Callable[[list[Record]], Iterator[list[str]]]
    explain: Callable[[Record], Iterator[str]]
    explain_in_full: Callable[[Record, Pen], Iterator[str]]
    summary: Callable[[Record, Pen], str]
    meanings: dict[str, str]  # Of each column, and each path in an answer.
    can_draw: Callable[[list[Record]], bool]
    draw: Callable[[list[Record]], str]  # One situation, under each case's rule book.


class Answers(NamedTuple):
    cases: list[Record]
    lines: list[str]  # Each case as a line of JSON.
