"""A hand: its fields, rules, wrong methods, answer, words, rows and figure."""

from ..profiles import POT_RULES, describe_sources
from .answer import answer_hand
from .explanation import explain, summary
from .fields import LAYOUT
from .grounds import ASSUMPTIONS
from .rows import table
from .wrong_methods import FLAGS

HEADER = describe_sources(POT_RULES) | {"assumptions": ASSUMPTIONS, "flags": FLAGS}

__all__ = ["HEADER", "LAYOUT", "answer_hand", "explain", "summary", "table"]
