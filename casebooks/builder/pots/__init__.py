"""A hand: its fields, rules, wrong methods, answer, sentences, rows and figure."""

from ...common.profiles import POT_RULES, describe_sources
from ..writing.casebook import Casebook
from . import (
    answer,
    explain_case,
    explain_values,
    fields,
    figure,
    front_entry,
    rows,
    stacks,
    unclear,
)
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
