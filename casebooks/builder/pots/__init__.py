"""A hand: its fields, rules, wrong methods, answer, words, rows and figure."""

from ...common.profiles import POT_RULES, describe_sources
from ..writing.casebook import Casebook
from . import answer, fields, figure, meanings, rows, story, topics
from .grounds import ASSUMPTIONS
from .wrong_methods import FLAGS

ODD_CHIP = Casebook(
    name="odd-chip",
    about="When a poker pot does not divide evenly, a rule book says who takes the odd "
    "chip. Each case here settles one hand under a named rule book.",
    layout=fields.LAYOUT,
    header=describe_sources(POT_RULES) | {"assumptions": ASSUMPTIONS, "flags": FLAGS},
    answer=answer.answer_hand,
    table=rows.table,
    tell=story.tell,
    summary=story.summary,
    mistakes=story.mistakes,
    topics=topics.TOPICS,
    topic=topics.topic,
    question=topics.question,
    meaning=meanings.meaning,
    can_draw=figure.can_draw,
    draw=figure.draw,
)
