"""The two casebooks: how each one's cases are read, answered and shown."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..answer.busts import bust_case_record
from ..answer.hand import hand_record
from ..common.errors import FieldError
from ..read import busts
from ..read.any_hand import read_any_hand
from ..read.fields.schema import Layout
from ..read.hands import fields
from ..read.hands.slips import impossible_bets, likely_slips
from ..read.raw_case import RawCase
from ..show.busts.explain_case import WORDING
from ..show.busts.view import BUSTS
from ..show.hands.explain_case import summary
from ..show.hands.view import HANDS
from ..show.view import View


class Casebook(NamedTuple):
    layout: Layout
    read: Callable[[Any], Any]  # From a raw case to a frozen one.
    record: Callable[[Any], Any]  # From that to the JSON's.
    view: View
    facts: list[str]  # Keys of an answer that every release has given alike.
    # These refuse a typed case. Earlier releases stored cases that have them.
    unclear: Callable[[Any], Iterable[FieldError]]
    impossible: Callable[[Any], Iterable[FieldError]] = lambda case: []

    def answer(self, raw: RawCase) -> Any:
        return self.record(self.read(raw))


ODD_CHIP = Casebook(
    layout=fields.LAYOUT,
    read=read_any_hand,
    record=lambda case: hand_record(case, in_words=summary),
    view=HANDS,
    facts=["returned", "pots", "totals", "stacks"],
    unclear=likely_slips,
    impossible=impossible_bets,
)
HAND_FOR_HAND = Casebook(
    layout=busts.LAYOUT,
    read=busts.read_bust_case,
    record=lambda case: bust_case_record(case, WORDING),
    view=BUSTS,
    facts=["status", "players", "certain"],
    unclear=busts.unknown_tables,
)


CASEBOOKS = {casebook.view.name: casebook for casebook in (ODD_CHIP, HAND_FOR_HAND)}
