"""A hand: its fields, rules, wrong methods, answer, sentences, rows and figure."""

from ...answer import hand as answer
from ...answer import hand_rows as rows
from ...common.rule_books import POT_RULES, describe_sources
from ...read.fields import stakes as stacks
from ...read.hands import fields
from ...read.hands import slips as unclear
from ..view import Casebook
from . import explain_case, explain_values, figure, front_entry
from .glossary import ASSUMPTIONS, FLAGS

ODD_CHIP = Casebook(
    name="odd-chip",
    about="When a poker pot does not divide evenly, a rule book says who takes the odd "
    "chip. Each case here settles one hand under a named rule book.",
    layout=fields.LAYOUT,
    header=describe_sources(POT_RULES) | {"assumptions": ASSUMPTIONS, "flags": FLAGS},
    answer=answer.answer_hand,
    facts=["returned", "pots", "totals", "stacks"],
    unclear=unclear.likely_slips,
    impossible=stacks.impossible_bets,
    table=rows.table,
    tell=explain_case.tell,
    summary=explain_case.summary,
    mistakes=explain_case.mistakes,
    topics=front_entry.TOPICS,
    topic=front_entry.topic,
    in_a_line=front_entry.in_a_line,
    comparison=front_entry.COMPARISON,
    meaning=explain_values.meaning,
    can_draw=figure.can_draw,
    draw=figure.draw,
)
