"""A hand: its fields, rules, wrong methods, answer, words, rows and figure."""

from ..profiles import POT_RULES, describe_sources
from .answer import answer_hand
from .explanation import explain, explain_in_full, summary
from .fields import LAYOUT
from .figure import can_draw, draw
from .grounds import ASSUMPTIONS
from .meanings import MEANINGS
from .rows import table
from .wrong_methods import FLAGS

HEADER = describe_sources(POT_RULES) | {"assumptions": ASSUMPTIONS, "flags": FLAGS}

__all__ = [
    "HEADER",
    "LAYOUT",
    "MEANINGS",
    "answer_hand",
    "can_draw",
    "draw",
    "explain",
    "explain_in_full",
    "summary",
    "table",
]
