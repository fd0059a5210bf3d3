"""A hand-for-hand case: its fields, rules, answer, words, row and figure."""

from ...common.profiles import BUST_RULES, describe_sources
from ..writing.casebook import Casebook
from . import answer, fields, figure, grounds, meanings, rows, words

HAND_FOR_HAND = Casebook(
    name="hand-for-hand",
    layout=fields.LAYOUT,
    header=describe_sources(BUST_RULES) | grounds.GLOSSARIES,
    answer=answer.answer_case,
    table=rows.table,
    explain=words.explain,
    explain_in_full=words.explain_in_full,
    summary=words.summary,
    meanings=meanings.MEANINGS,
    can_draw=figure.can_draw,
    draw=figure.draw,
)
