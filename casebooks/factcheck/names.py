"""Whose a value is, and where a draft names that player or engine, or another."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..common import Record
from ..common.citations import COUNTS, DEFAULT_HANDS, Citation, owner_of, players_of
from ..poker.positions import nameless

OF_THE_STUDY = re.compile(r"(?:_|^)(?P<player>[abA-E])$")  # award_a, or stacks/A
WORD = re.compile(r"\w[\w\u0300-\u036f]*")
IN_A_LABEL = re.compile(r"(?<=\w[-+.])|(?<=\d )|.(?:[-+.]\w|[♠♥♦♣$])")  # 20-A, 8 A, A♠
AFTER_THE_BUTTON = re.compile(r"(?i)button (is |was )?((on|at|with) )?\Z")
STARTS_A_SENTENCE = re.compile(r"""(?:^|[\n\t]|[.!?:]\W{,3} )[^\w\n]{,3}\Z""")
AS_A_NAME = re.compile(  # After an A or an I that is no other word.
    r"(?! )| [$€£¥]?[\d,.]*\d(?:[,;.]?[\t\n]|[,;.] | and |\.?$)"
    r"|(?i: (and|takes|took|wins|won|gets|got|beats?|ties|tied|splits|split the"
    r"|shares|shared|chops|chopped|scoops|scooped|collects|collected|receives|received"
    r"|puts|put|bets|raises|calls|folds|posts|shows|holds|starts|finishes|loses|lost"
    r"|keeps|kept|is|was|has|had|should|would)\b)"
)


class Rivals(NamedTuple):
    """The names to which a value could be put down."""

    names: tuple[str, ...] = ()
    are_engines: bool = False


class Mention(NamedTuple):
    name: str
    start: int
    end: int


def owner_among(case: Record, at: Citation, row: Record) -> tuple[str, Rivals]:
    """The owner is "" if there is none. The study's values have no case."""
    if not case:
        player = OF_THE_STUDY.search(str(at.path[-1]))
        return player["player"].upper() if player else "", Rivals(tuple("ABCDE"))
    counts = case["expected"]
    if at.start == COUNTS and DEFAULT_HANDS in counts and at.path[1:]:
        engines = tuple(name for name in counts if name != DEFAULT_HANDS)
        return str(at.path[0]), Rivals(engines, are_engines=True)
    if not (owner := owner_of(case, at.path, row)):
        return "", Rivals()
    names = tuple(one["name"] for one in players_of(case) if "name" in one)
    return owner.get("name") or nameless(owner), Rivals(names)


@lru_cache(maxsize=2**14)
def unaccented(word: str) -> str:
    """So that "Jose" names José."""
    letters = unicodedata.normalize("NFKD", word)
    return "".join(one for one in letters if not unicodedata.combining(one))


def words_of(name: str) -> set[str]:
    """A number names nobody, and a letter only if it is the whole name."""
    words = {word for word in WORD.findall(unaccented(name)) if not word.isdigit()}
    return {word for word in words if word[1:] or word == name.upper()}


@lru_cache(maxsize=256)
def by_word(names: tuple[str, ...]) -> dict[str, tuple[str, str]]:
    """Each word that only one of the names has: its spelling, and that name."""
    sharers = Counter(word.casefold() for name in names for word in words_of(name))
    return {
        word.casefold(): (word, name)
        for name in names
        for word in words_of(name)
        if sharers[word.casefold()] == 1
    }


def is_a_name(text: str, at: int) -> bool:
    """Whether a capital letter stands for a player, as it does not in "A tie"."""
    before = text[max(at - 20, 0) : at]
    if IN_A_LABEL.match(text, at) or AFTER_THE_BUTTON.search(before):
        return False
    may_be_a_word = (
        text[at] == "I" or text[at] == "A" and STARTS_A_SENTENCE.search(before)
    )
    return not may_be_a_word or bool(AS_A_NAME.match(text, at + 1))


def players_named(
    text: str, span: range, names: tuple[str, ...], cited: bytearray
) -> Iterator[Mention]:
    """A word in small letters does not stand for a capitalised one: "will" for Will."""
    known = by_word(names)
    for found in WORD.finditer(text, span.start, span.stop):
        word = unaccented(found[0])
        spelling, name = known.get(word.casefold(), ("", ""))
        if not name or (word != spelling and word.islower()):
            continue
        if word[1:] or cited[found.start()] or is_a_name(text, found.start()):
            yield Mention(name, *found.span())


def engines_named(text: str, span: range, names: tuple[str, ...]) -> Iterator[Mention]:
    """By the whole name, since "poker" does not name poker-ts."""
    forms = ["[-_ ]?".join(map(re.escape, re.split("[-_]", name))) for name in names]
    pattern = re.compile(rf"(?i)(?<!\w)(?:({')|('.join(forms)}))(?!\w)")
    for found in pattern.finditer(text, span.start, span.stop):
        yield Mention(names[(found.lastindex or 1) - 1], *found.span())


def mentions(text: str, span: range, rivals: Rivals, cited: bytearray) -> list[Mention]:
    if rivals.are_engines:
        return list(engines_named(text, span, rivals.names))
    return list(players_named(text, span, rivals.names, cited))
