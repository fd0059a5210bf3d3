"""A hand-for-hand case: its fields, rules, answer, words, row and figure."""

from ...common.profiles import BUST_RULES, describe_sources
from ..writing.casebook import Casebook
from . import answer, fields, figure, grounds, meanings, rows, story

HAND_FOR_HAND = Casebook(
    name="hand-for-hand",
    about="Near the money, a tournament plays hand for hand, and several players may "
    "go out at once. Each case here says what a named rule book decides, or that it "
    "is silent.",
    layout=fields.LAYOUT,
    header=describe_sources(BUST_RULES) | grounds.GLOSSARIES,
    answer=answer.answer_case,
    table=rows.table,
    tell=story.tell,
    summary=story.summary,
    mistakes=lambda case, pen: [],
    topics=list(story.TOPICS.values()),
    topic=story.topic,
    question=lambda case: story.QUESTIONS[case["kind"]],
    meaning=meanings.meaning,
    can_draw=figure.can_draw,
    draw=figure.draw,
)
