"""What a page needs to show hand-for-hand cases."""

from ...answer import bust_rows
from ...common.rule_books import BUST_RULES, describe_sources
from ..view import View
from . import explain_case, explain_values, figure, front_entry
from .glossary import ASSUMPTIONS, BOUNDARIES, FINDINGS, INDIVISIBLE

GLOSSARIES = {
    "assumptions": ASSUMPTIONS,
    "findings": {basis: f"{rule}." for basis, rule in FINDINGS.items()},
    "boundaries": {basis: f"{rule}." for basis, rule in BOUNDARIES.items()},
    "indivisible": INDIVISIBLE,
}
BUSTS = View(
    name="hand-for-hand",
    about="Near the money, a tournament plays hand for hand, and several players may "
    "go out at once. Each case here says what a named rule book decides, or that it "
    "is silent.",
    header=describe_sources(BUST_RULES) | GLOSSARIES,
    table=bust_rows.table,
    tell=explain_case.tell,
    summary=explain_case.summary,
    mistakes=lambda case, pen: [],
    topics=list(front_entry.TOPICS.values()),
    topic=front_entry.topic,
    in_a_line=explain_case.in_a_line,
    comparison=front_entry.COMPARISON,
    meaning=explain_values.meaning,
    can_draw=figure.can_draw,
    draw=figure.draw,
)
