"""Whether the words round an amount give it to another player, or another engine."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from ..common.grammar import listed
from .cells import Cited
from .draft import Draft, Finding
from .names import Mention, mentions
from .values import Value

REMEDY = "correct the name or the link, or reword the sentence"
ABBREVIATED = r"(?<!\b(?:vs|Jr|Sr|Mr|Ms|Dr|St|No)\.)(?<!\bMrs\.)"
SENTENCE_END = re.compile(rf"(?<=[.!?]){ABBREVIATED}[^\sA-Za-z0-9]{{,9}} |\n")
BORDER = "\t"  # Between two cells. A row is a sentence.
IN_A_LIST = re.compile(r"(?i)( ?chips)?(, | ?/ ?|,? (and|&) )(about )?[$€£¥]?")
MAX_SENTENCE = 2_000  # Of a longer one, only the words next to an amount are read.


class Owned(NamedTuple):
    """A cited amount, and the words from the amount before it to the one after it."""

    cited: Cited
    value: Value
    words: range


class Sentence:
    def __init__(self, draft: Draft, text: str, span: range, judged: bytearray) -> None:
        self.draft, self.text, self.span, self.judged = draft, text, span, judged
        self.is_short = len(span) <= MAX_SENTENCE
        self.is_a_row = self.is_short and BORDER in text[span.start : span.stop]

    def named(self, value: Value, span: range) -> list[Mention]:
        return mentions(self.text, span, value.rivals, self.judged)

    def others_named(self, value: Value, span: range) -> list[str] | None:
        """Nobody, if the owner is among them; and None, if some words name nobody.

        "Ana" beside an Ana Maria has no word of her own, so her whole name will do.
        """
        named = list(dict.fromkeys(one.name for one in self.named(value, span)))
        if value.owner in named:
            return []
        longest_first = sorted([value.owner, *named], key=len, reverse=True)
        whole = rf"(?i)(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)"
        for name in re.findall(whole, self.text[span.start : span.stop]):
            if name[1:] and name.lower() == value.owner.lower():
                return []
        return named or None

    def others_in_its_column(self, amount: Owned) -> list[str] | None:
        """The head of a column counts for a cell that names nobody itself."""
        cell, head = self.draft.cell_and_head(amount.cited.link.start)
        if not head or self.others_named(amount.value, cell) is not None:
            return None
        return self.others_named(amount.value, head)

    def others_beside(self, amount: Owned) -> list[str] | None:
        others = self.others_in_its_column(amount)
        if others is None:
            others = self.others_named(amount.value, amount.words)
        has_one_subject = self.is_a_row or amount.value.rivals.are_engines
        if others is None and has_one_subject and self.is_short:
            others = self.others_named(amount.value, self.span)
        return others

    def lists(self, items: list[Mention]) -> Iterator[list[Mention]]:
        """Those that stand side by side, as in "Ana, Ben and Cy"."""
        run = items[:1]
        for last, item in pairwise(items):
            if not IN_A_LIST.fullmatch(self.text, last.end, item.start):
                yield run
                run = []
            run.append(item)
        yield run

    def whole_names(self, value: Value) -> list[Mention]:
        """With the words of one name as one mention."""
        found = []
        for name, words in groupby(self.named(value, self.span), lambda one: one.name):
            first, *others = words
            found.append(Mention(name, first.start, (others or [first])[-1].end))
        return found

    def paired(self, amounts: list[Owned]) -> dict[int, str]:
        """In "Ana and Ben took 800 and 600", the name for each amount, by its start."""
        if len(amounts) < 2 or not self.is_short or self.is_a_row:
            return {}
        owners = [
            Mention(one.value.owner, one.cited.link.start, one.cited.link.end)
            for one in amounts
        ]
        names = self.whole_names(amounts[0].value)
        name_lists, amount_lists = list(self.lists(names)), list(self.lists(owners))
        if "respectively" in self.text[self.span.start : self.span.stop].lower():
            name_lists.append(names)
            amount_lists.insert(0, owners)
        pairs: dict[int, str] = {}
        for own in amount_lists:
            right = [one.name for one in own]
            orders = [
                [one.name for one in run] for run in name_lists if len(run) == len(own)
            ]
            if orders and len(set(right)) > 1:
                order = right if right in orders else orders[0]
                pairs |= {one.start: name for one, name in zip(own, order, strict=True)}
        return pairs

    def faults(self, amounts: list[Owned]) -> Iterator[Finding]:
        pairs = self.paired(amounts)
        for amount in amounts:
            cited, value, _ = amount
            if name := pairs.get(cited.link.start):
                others = [] if name == value.owner else [name]
            else:
                others = self.others_beside(amount) or []
            if others:
                whose = f"belongs to {value.owner}, not to {listed(others)}"
                yield cited.finding(f"{value.as_shown()} {whose}; {REMEDY}")


def owned_in(span: range, citations: list[Cited]) -> Iterator[Owned]:
    """A whole row of our CSV says by its id whose each cell is."""
    values = [(one, one.value) for one in citations if one.value]
    rows = {value.row_id for _, value in values if value.name == "row_id"}
    amounts = [(one, value) for one, value in values if value.is_amount]
    lows = [span.start, *(one.link.end for one, _ in amounts)]
    highs = [*(one.link.start for one, _ in amounts[1:]), span.stop]
    for index, (cited, value) in enumerate(amounts):
        high = highs[index]
        if 0 < index < len(amounts) - 1 and amounts[index - 1][1].owner == value.owner:
            high = cited.link.end  # "Ana is 9th and wins 800, and Ben is 10th"
        if value.owner and value.row_id not in rows:
            yield Owned(cited, value, range(lows[index], high))


def given_to_others(
    draft: Draft, citations: list[Cited], judged: bytearray
) -> Iterator[Finding]:
    borders = pairwise([-1, *sorted(draft.borders), draft.length])
    text = BORDER.join(draft.text[a + 1 : b] for a, b in borders)
    ends = [end for end in SENTENCE_END.finditer(text) if not judged[end.start()]]
    starts = [0, *(end.end() for end in ends), len(text) + 1]
    by_sentence: dict[int, list[Cited]] = defaultdict(list)
    for cited in sorted(citations, key=lambda one: one.link.start):
        by_sentence[bisect_right(starts, cited.link.start)].append(cited)
    for number, own in by_sentence.items():
        span = range(starts[number - 1], starts[number] - 1)
        yield from Sentence(draft, text, span, judged).faults(list(owned_in(span, own)))
