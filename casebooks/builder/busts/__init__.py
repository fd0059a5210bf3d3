"""A hand-for-hand case: its fields, rules, answer, words and row."""

from ..profiles import BUST_RULES, describe_sources
from .answer import answer_case
from .fields import LAYOUT
from .figure import can_draw, draw
from .grounds import ASSUMPTIONS, BOUNDARIES, FINDINGS, INDIVISIBLE
from .meanings import MEANINGS
from .rows import table
from .words import explain, explain_in_full, summary

HEADER = describe_sources(BUST_RULES) | {
    "assumptions": ASSUMPTIONS,
    "findings": FINDINGS,
    "boundaries": BOUNDARIES,
    "indivisible": INDIVISIBLE,
}

__all__ = [
    "HEADER",
    "LAYOUT",
    "MEANINGS",
    "answer_case",
    "can_draw",
    "draw",
    "explain",
    "explain_in_full",
    "summary",
    "table",
]
