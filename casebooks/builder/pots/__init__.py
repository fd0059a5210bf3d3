"""A hand: its fields, rules, wrong methods, answer, words, rows and figure."""

from ...common.profiles import POT_RULES, describe_sources
from ..writing.casebook import Casebook
from . import answer, explanation, fields, figure, meanings, rows
from .grounds import ASSUMPTIONS
from .wrong_methods import FLAGS

ODD_CHIP = Casebook(
    name="odd-chip",
    layout=fields.LAYOUT,
    header=describe_sources(POT_RULES) | {"assumptions": ASSUMPTIONS, "flags": FLAGS},
    answer=answer.answer_hand,
    table=rows.table,
    explain=explanation.explain,
    explain_in_full=explanation.explain_in_full,
    summary=explanation.summary,
    meanings=meanings.MEANINGS,
    can_draw=figure.can_draw,
    draw=figure.draw,
)
