"""One of a few names, or yes or no, however it is spelled."""

import difflib
import re
from collections.abc import Callable

from ...common.errors import FieldError, quoted

YES = ["yes", "y", "x", "true", "1", "✓", "wahr", "vrai", "verdadero"]
NO = ["no", "n", "false", "0", "falsch", "faux", "falso"]
LEFT_OUT = "we leave out bounties, cash-out prices, and split games other than high-low"
OR_TELL_IT = "or tell the hand action by action, as `example told` does"
OF_A_TOLD_HAND = re.compile(r"straddle.*|preflop|flop|turn|river|actions?|winner")
NOT_MODELLED = re.compile(r"bount|cashout|badeuc|badac|dra(w|)maha|archie")
OF_A_FOURTH_BOARD = re.compile(r"(board|(low)?rank)[4-9]")
TOO_MANY_BOARDS = FieldError(
    "we cannot settle a hand with more than three boards",
    "leave this hand out, as fewer boards would pay other shares",
)
TELLS_OF = {  # Fields that show a file to be meant for the other command.
    "place": "kind remaining paid prizes busts level secondsleft question table chips",
    "settle": "game unit button pot pots seats seat position contributed bigblind",
}


def squashed(text: str) -> str:
    """A name without its letter case, spacing and punctuation."""
    return "".join(filter(str.isalnum, text.casefold()))


def unknown(kind: str, value: object, names: list[str]) -> FieldError:
    """The fault in a name that is none of ours."""
    key = squashed(value[:99]) if isinstance(value, str) else ""
    if NOT_MODELLED.search(key):
        return FieldError(f"{quoted(value)} is not modelled", LEFT_OUT)
    if OF_A_FOURTH_BOARD.fullmatch(key):
        return TOO_MANY_BOARDS.at("")
    if kind in ("field", "column") and OF_A_TOLD_HAND.fullmatch(key):
        remedy = f"put each player's total under `contributed`, {OR_TELL_IT}"
        return FieldError(f"unknown {kind} {quoted(value)}", remedy)
    by_key = {squashed(name): name for name in names}
    nearest = difflib.get_close_matches(key, by_key, n=1, cutoff=0.7)
    guess = f"did you mean {by_key[nearest[0]]}? If not, " if nearest else ""
    for command, fields in TELLS_OF.items():
        if kind in ("field", "column") and key in fields.split() and key not in by_key:
            guess = f"if this file is for `{command}`, run that. If not, "
    remedy = f"{guess}the choices are {', '.join(names)}"
    return FieldError(f"unknown {kind} {quoted(value)}", remedy)


def choice(kind: str, aliases: dict[str, list[str]]) -> Callable[[object], str]:
    """A reader of one of several names, however it is spelled."""
    spellings = {squashed(name): name for name in aliases}
    spellings |= {squashed(alias): name for name in aliases for alias in aliases[name]}

    def read(value: object) -> str:
        if type(value) is str and value in aliases:
            return value
        if isinstance(value, str) and (name := spellings.get(squashed(value[:99]))):
            return name
        raise unknown(kind, value, list(aliases))

    return read


def yes_or_no(value: object) -> bool:
    """True or False, from any word that a spreadsheet writes for them."""
    if isinstance(value, bool):
        return value
    word = str(value).strip().lower() if isinstance(value, str | int) else ""
    if word not in YES + NO:
        cause = f"{quoted(value)} is neither yes nor no"
        raise FieldError(cause, "write yes, no, true or false")
    return word in YES
