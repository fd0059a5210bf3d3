"""--hide-names: a hand without its names, and without the words that its author typed.

An id, an address and a file's name cannot be left out, so those must name nobody.
"""

import re
import unicodedata
from collections.abc import Iterable

from ..common import Record
from ..common.errors import FieldError
from .notes import DOUBTS, THE_HOUSE

AUTHORS_WORDS = ("title", "note", "source")
NAMES_NOBODY = {"the", "player", "seat"}
WORD_BREAK = re.compile(r"[\W\d_]+|(?<=[a-z])(?=[A-Z])")
LONG = range(4, 13)  # So many letters of a name are seen inside a longer word too.
SHORT = range(2, 13)  # The same in a script that may have no spaces.


def plain_letter(character: str) -> str:
    """e for é, and L for Ł. An accent that stands by itself goes."""
    name = unicodedata.name(character, "").replace("DOTLESS ", "")
    if name.startswith("LATIN ") and (
        letter := re.search(r"LETTER (.)( WITH|$)", name)
    ):
        return letter[1] if character.isupper() else letter[1].lower()
    return "" if unicodedata.combining(character) else character


def words_of(text: str) -> set[str]:
    """jose, vale, big, al and bigal for "José Vale_99 BigAl"."""
    plain = "".join(map(plain_letter, unicodedata.normalize("NFKD", text)))
    joined = [WORD_BREAK.sub("", word) for word in plain.split()]
    return {word.casefold() for word in [*WORD_BREAK.split(plain), *joined] if word[1:]}


def name_words(names: Iterable[str]) -> set[str]:
    return {word[: max(LONG)] for word in words_of(" ".join(names))} - NAMES_NOBODY


def holds_a_name(text: str, names: set[str]) -> bool:
    for word in words_of(text):
        sizes = LONG if word.isascii() else SHORT
        parts = {word[at : at + size] for at in range(len(word)) for size in sizes}
        if word in names or any(len(part) in sizes for part in parts & names):
            return True
    return False


def names_a_player(field: str) -> FieldError:
    cause = "it holds a word of a player's name"
    return FieldError(cause, "reword it, since the names are to be hidden", field)


def check_labels(labels: dict[str, str], names: list[str]) -> None:
    for field, text in labels.items():
        if holds_a_name(text, name_words(names)):
            raise names_a_player(field)


def names_in(stored: Record) -> list[str]:
    names = [seat["name"] for seat in stored["seats"] if "name" in seat]
    return [name for name in names if name != THE_HOUSE]


def without_names(stored: Record, labels: dict[str, str]) -> Record:
    """A stored case as a raw one, in which each player goes by a seat or position."""
    names = names_in(stored)
    if stored.get("from_history") and not names:
        return stored  # It was read with the names hidden, and its words are ours.
    check_labels(labels, names)
    doubts = [DOUBTS[doubt].format(unit="larger") for doubt in stored.get("doubts", [])]
    seats = [
        seat | {"name": None} if seat.get("name") in names else seat
        for seat in stored["seats"]
    ]
    left_out = dict.fromkeys(AUTHORS_WORDS)
    return stored | left_out | {"note": "\n".join(doubts), "seats": seats}
