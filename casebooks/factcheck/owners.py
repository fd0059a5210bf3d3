"""Whether the words round a player's amount give it to another player."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ..common.citations import players_of
from ..common.grammar import listed
from .cells import Cited
from .draft import Draft, Finding
from .values import Value

REMEDY = "correct the name or the link, or reword the sentence"
ABBREVIATED = r"(?<!\b(?:vs|Jr|Sr|Mr|Ms|Dr|St|No)\.)(?<!\bMrs\.)"
SENTENCE_END = re.compile(rf"(?<=[.!?]){ABBREVIATED}[^\sA-Za-z0-9]{{,9}} |\n")


def words_of(text: str) -> set[str]:
    """Without accents, so that "Jose" names José. A letter or a number names nobody."""
    letters = unicodedata.normalize("NFKD", text)
    plain = "".join(one for one in letters if not unicodedata.combining(one))
    return {word for word in re.findall(r"\w\w+", plain) if not word.isdigit()}


def named_in(text: str, names: list[str]) -> list[str]:
    """The players of whose names a text has a word that no other player shares.

    A word in small letters does not stand for a capitalised one: "will" is not Will.
    """
    said = words_of(text)
    capitalised = {word.casefold() for word in said if not word.islower()}
    sharers = Counter(word for name in names for word in words_of(name.casefold()))

    def names_one(word: str) -> bool:
        is_said = word in said or word.casefold() in capitalised
        return is_said and sharers[word.casefold()] == 1

    return [name for name in names if any(map(names_one, words_of(name)))]


def others_named(value: Value, words: str, cited: bytearray) -> list[str]:
    """The players whom some words name, unless the value's owner is among them.

    "Ana" beside an Ana Maria has no word of her own, so her whole name will do. A name
    such as "A" must also be a link, as it is on our pages.
    """
    names = [one["name"] for one in players_of(value.case) if "name" in one]
    named = named_in(words, names)
    if not named or value.owner in named:
        return []
    longest_first = sorted([value.owner, *named], key=len, reverse=True)
    whole = rf"(?i)(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)"
    for name in re.finditer(whole, words):
        counts = words_of(name[0]) or cited[name.start()]
        if counts and name[0].lower() == value.owner.lower():
            return []
    return named


def given_to_others(
    draft: Draft, citations: list[Cited], cited: bytearray
) -> Iterator[Finding]:
    """An amount's words run from the cited amount before it to the one after it."""
    borders = pairwise([-1, *sorted(draft.borders), draft.length])
    text = " ".join(draft.text[a + 1 : b] for a, b in borders)  # A row is a sentence.
    amounts = [one for one in citations if one.value and one.value.is_amount]
    amounts.sort(key=lambda one: one.link.start)
    lows = [0, *(one.link.end for one in amounts)]
    highs = [*(one.link.start for one in amounts[1:]), len(text) + 1]
    last_owner = ""
    for amount, low, high in zip(amounts, lows, highs, strict=False):
        link, _, _, value = amount
        if value and value.owner:
            start = link.start - len(SENTENCE_END.split(text[low : link.start])[-1])
            end = link.end + len(SENTENCE_END.split(text[link.end - 1 : high])[0][1:])
            if (start, end, last_owner) == (low, high, value.owner):
                end = link.end  # "Ana is 9th and wins 800, and Ben is 10th"
            if others := others_named(value, text[start:end], cited[start:end]):
                whose = f"belongs to {value.owner}, not to {listed(others)}"
                yield amount.finding(f"{value.text} {whose}; {REMEDY}")
        last_owner = value.owner if value else ""
