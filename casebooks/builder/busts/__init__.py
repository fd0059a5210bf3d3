"""A hand-for-hand case: its fields, rules, answer, words and row."""

from ..profiles import BUST_RULES, describe_sources
from .answer import answer_case
from .fields import LAYOUT
from .grounds import ASSUMPTIONS, BOUNDARIES, FINDINGS, INDIVISIBLE
from .rows import table
from .words import explain, summary

HEADER = describe_sources(BUST_RULES) | {
    "assumptions": ASSUMPTIONS,
    "findings": FINDINGS,
    "boundaries": BOUNDARIES,
    "indivisible": INDIVISIBLE,
}

__all__ = ["HEADER", "LAYOUT", "answer_case", "explain", "summary", "table"]
