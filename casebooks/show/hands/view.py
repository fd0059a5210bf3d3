"""What a page needs to show hands."""

from ...answer import hand_rows
from ...common.rule_books import POT_RULES, describe_sources
from ..view import View
from . import explain_case, explain_values, figure, front_entry
from .explain_mistakes import mistakes
from .glossary import ASSUMPTIONS, FLAGS

HANDS = View(
    name="odd-chip",
    about="When a poker pot does not divide evenly, a rule book says who takes the odd "
    "chip. Each case here settles one hand under a named rule book.",
    header=describe_sources(POT_RULES) | {"assumptions": ASSUMPTIONS, "flags": FLAGS},
    table=hand_rows.table,
    tell=explain_case.tell,
    summary=explain_case.summary,
    mistakes=mistakes,
    topics=front_entry.TOPICS,
    topic=front_entry.topic,
    in_a_line=front_entry.in_a_line,
    comparison=front_entry.COMPARISON,
    meaning=explain_values.meaning,
    can_draw=figure.can_draw,
    draw=figure.draw,
)
