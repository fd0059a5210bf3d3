"""--hide-names: a hand without its names, and without the words that its author typed.

An id, an address and a file's name cannot be left out, so those must name nobody.
"""

import re
import unicodedata
from collections.abc import Iterable

from ..common import Record
from ..common.errors import FieldError
from ..show.hands.glossary import DOUBTS, THE_HOUSE

AUTHORS_WORDS = ("title", "note", "source")
NAMES_NOBODY = {"the", "player", "seat"}
WORD_BREAK = re.compile(r"[\W\d_]+|(?<=[a-z])(?=[A-Z])")
LONG = range(4, 13)  # So many letters of a name are seen inside a longer word too.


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


def name_words(seats: Iterable[Record]) -> set[str]:
    names = [seat["name"] for seat in seats if is_named(seat)]
    return {word[: max(LONG)] for word in words_of(" ".join(names))} - NAMES_NOBODY


def holds_a_name(text: str, names: set[str]) -> bool:
    for word in words_of(text):
        sizes = (
            LONG if word.isascii() else range(2, LONG.stop)
        )  # It may have no spaces.
        parts = {word[at : at + size] for at in range(len(word)) for size in sizes}
        if word in names or any(len(part) in sizes for part in parts & names):
            return True
    return False


def names_a_player(field: str) -> FieldError:
    cause = "it holds a word of a player's name"
    return FieldError(cause, "reword it, since the names are to be hidden", field)


def is_named(seat: Record) -> bool:
    return bool(seat.get("name", THE_HOUSE) != THE_HOUSE)


def nameless_seats(seats: list[Record], labels: dict[str, str]) -> list[Record]:
    for field, text in labels.items():
        if holds_a_name(text, name_words(seats)):
            raise names_a_player(field)
    hidden = list(map(dict, seats))
    for seat in filter(is_named, hidden):
        del seat["name"]
    return hidden


def without_names(case: Record, labels: dict[str, str]) -> Record:
    """A case's inputs, in which each player goes by a seat or position."""
    if case.get("from_history") and not any(map(is_named, case["seats"])):
        return case  # It was read with the names hidden, and its words are ours.
    hidden = {field: case[field] for field in case if field not in AUTHORS_WORDS}
    doubts = [DOUBTS[doubt].format(unit="larger") for doubt in case.get("doubts", [])]
    seats = nameless_seats(case["seats"], labels)
    return hidden | {"note": "\n".join(doubts), "seats": seats}
