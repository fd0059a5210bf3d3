"""A hand-for-hand case: its fields, rules, answer, sentences, row and figure."""

from ...answer import bust_rows as rows
from ...answer import busts as answer
from ...common.rule_books import BUST_RULES, describe_sources
from ...read import busts as fields
from ..view import Casebook
from . import explain_case, explain_values, figure, front_entry
from .glossary import ASSUMPTIONS, BOUNDARIES, FINDINGS, INDIVISIBLE

GLOSSARIES = {
    "assumptions": ASSUMPTIONS,
    "findings": {basis: f"{rule}." for basis, rule in FINDINGS.items()},
    "boundaries": {basis: f"{rule}." for basis, rule in BOUNDARIES.items()},
    "indivisible": INDIVISIBLE,
}
HAND_FOR_HAND = Casebook(
    name="hand-for-hand",
    about="Near the money, a tournament plays hand for hand, and several players may "
    "go out at once. Each case here says what a named rule book decides, or that it "
    "is silent.",
    layout=fields.LAYOUT,
    header=describe_sources(BUST_RULES) | GLOSSARIES,
    answer=answer.answer_case,
    facts=["status", "players", "certain"],
    unclear=fields.unknown_tables,
    table=rows.table,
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
