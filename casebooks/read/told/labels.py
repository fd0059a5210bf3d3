"""The labels that may start a line, each with its key."""

import re
from collections.abc import Callable

from ...common.errors import FieldError, quoted
from ...poker.ledger import STREETS
from ..case import BOARD_FIELDS
from ..fields.choices import squashed, unknown
from ..fields.numbers import whole
from ..hands.fields import is_mucked
from ..hands.parsed import RANKS
from .amounts import chips, figure
from .cards import shown

FREE_TEXT = ["id", "title", "note", "source"]
AS_IN_A_SHEET = """
profile game currency unit small_blind big_blind big_blind_ante ante players boards rake
""".split()
BY_PLAYER: dict[str, Callable[[str], object]] = {  # With the reader of each value.
    "stacks": chips,
    "cards": lambda text: None if is_mucked(text) else shown(text),
    **dict.fromkeys(RANKS, whole(1)),
    "received": chips,
    "afterwards": figure,
}
KEYS = [
    *FREE_TEXT,
    *AS_IN_A_SHEET,
    "blinds",
    *BOARD_FIELDS,
    *BY_PLAYER,
    "winner",
    "pot",
]
RENAMED = {"id": "Hand", "profile": "Rule book", "unit": "Smallest chip"}
LABELS = {key: RENAMED.get(key, key.replace("_", " ").capitalize()) for key in KEYS}
KEY_OF = {squashed(name): key for key in KEYS for name in (key, LABELS[key])}
KEY_OF |= {label: key for key, label in LABELS.items()}
KEY_OF |= {"winners": "winner", "stack": "stacks", "antes": "ante", "board1": "board"}
NO_LINE = {
    "button": 'give it after the name, as in "Ana (BTN)"',
    "potbefore": 'give it on the first street, as in "Flop (pot 900): ..."',
    "straddle": 'tell it before the flop, as in "Preflop: Ana straddles 10"',
}
STREET = re.compile(r"(?ai)(pre[ -]?flop|flop|turn|river)\b")


def key_of(line: str) -> str:
    """What a line's label stands for; or "" for a street."""
    if STREET.match(line):
        return ""
    label, colon, _ = line[:99].partition(":")
    if not colon:
        cause = "the line has no label and colon"
        remedy = 'join it to the line above, or start it with one, such as "Note:"'
        raise FieldError(cause, remedy)
    if key := KEY_OF.get(label) or KEY_OF.get(squashed(label)):
        return key
    if remedy := NO_LINE.get(squashed(label), ""):
        raise FieldError(f"{quoted(label)} has no line of its own", remedy)
    raise unknown("line", label, [*map(str.title, STREETS), *LABELS.values()])
