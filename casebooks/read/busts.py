"""A raw hand-for-hand case, validated into its plain form."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import category, normalize

from ..common import Record
from ..common.amounts import plain
from ..common.errors import FieldError, Member, quoted
from ..common.limits import MAX_BUSTS, MAX_CLOCK_HANDS
from ..common.rule_books import BUST_RULES
from ..poker.bubble import Bubble, bubble_of
from .fields.cell import Cell
from .fields.choices import choice, yes_or_no
from .fields.numbers import whole
from .fields.prizes import prizes
from .fields.schema import Layout, Schema, common_fields, list_of_at_most
from .fields.text import currency, free_text


class Kind(NamedTuple):
    needed: list[str]
    optional: list[str]


KINDS = {
    "placing": Kind(
        ["busts", "remaining", "paid"],
        ["prizes", "announcement_hand", "big_blind_ante"],
    ),
    "clock": Kind(
        ["level", "seconds_left", "level_seconds", "hands"], ["seconds_per_hand"]
    ),
    "procedure": Kind(["question"], []),
}
TABLE_NUMBER = re.compile(r"(?i)(?:table)?[ #]*([0-9]{1,18})(?:[.,]0+)?")
NO_TABLE = re.compile(
    r"(table)?(na|unk(nown)?|not(known|given|stated|reported)|tb[acd]|none|null|nan|)"
)
count = whole(1)


def table(value: object) -> int | str:
    """A table's number, from 3 or "Table 3" too; or else its name."""
    if isinstance(value, str) and (label := free_text(value).strip()):
        number = TABLE_NUMBER.fullmatch(label)
        return int(number[1]) if number else label
    return whole(0)(value)


CASE = Schema(
    required=["id", "profile"],
    **common_fields(BUST_RULES),
    kind=choice("kind", {kind: [] for kind in KINDS}),
    currency=currency,
    remaining=count,
    paid=count,
    prizes=prizes,
    announcement_hand=yes_or_no,
    big_blind_ante=yes_or_no,
    busts=list_of_at_most(MAX_BUSTS),
    level=count,
    seconds_left=whole(0),
    level_seconds=count,
    hands=whole(1, MAX_CLOCK_HANDS),
    seconds_per_hand=count,
    question=choice("question", {"all-in": []}),
)
BUST = Schema(
    required=["name", "table"],
    name=free_text,
    table=table,
    chips=count,
    ante=whole(0),
)
LAYOUT = Layout(CASE, "busts", BUST, MAX_BUSTS)


def as_it_looks(label: int | str) -> str:
    """A table's label without the differences that nobody can see."""
    return "".join(filter(str.isprintable, normalize("NFKC", str(label))))


def one_spelling(
    label: int | str, seen: dict[str, int | str], in_a_sheet: bool
) -> int | str:
    """A table as it was first spelled. A visibly different spelling is refused.

    A sheet is typed, so "Table Red" and "Red-1" count as "Red" and "Red 1" there.
    """
    text = as_it_looks(label).casefold()
    if in_a_sheet:
        text = re.sub(r"^table\b(?=.)|(?<!\d)[-_#.]|[-_#.](?!\d)", "", text)
    first = seen.setdefault("".join(text.split()), label)
    if as_it_looks(label) != as_it_looks(first):
        cause = f"{quoted(label)} looks like {quoted(first)}"
        raise FieldError(cause, "spell a table one way", "table")
    return first


def check_bust(bust: Record, names: set[str]) -> None:
    """Refuse a bust that cannot be, given the names of those before it."""
    if bust["name"].strip() in names:
        remedy = "give each player once, under a name of their own"
        raise FieldError("this name comes twice", remedy, "name")
    names.add(bust["name"].strip())
    if "chips" in bust and bust.get("ante", 0) > bust["chips"]:
        cause = f"it is above the stack of {bust['chips']}"
        raise FieldError(cause, "give what was really posted", "ante")


def check_busts(case: Record, in_a_sheet: bool) -> None:
    """Refuse busts that no tournament can have."""
    busts, remaining = case["busts"], case["remaining"]
    if len(busts) >= remaining:
        cause = f"{len(busts)} busts among {remaining} players leave nobody to win"
        raise FieldError(cause, "count the players at its start", "remaining")
    names: set[str] = set()
    tables: dict[str, int | str] = {}
    for position, bust in enumerate(busts):
        try:
            check_bust(bust, names)
            bust["table"] = one_spelling(bust["table"], tables, in_a_sheet)
        except FieldError as error:
            raise error.within("busts", position) from None


def unknown_tables(case: Record) -> Iterator[FieldError]:
    """Two players at "?" would count as at one table, and be ordered by stack."""
    for position, bust in enumerate(case.get("busts", [])):
        label = str(bust["table"])
        bare = "".join(c for c in label.casefold() if category(c)[0] not in "PZC")
        if NO_TABLE.fullmatch(bare):
            remedy = (
                "give players who sat together one name for their table, such as A, "
                "and give the others different names"
            )
            cause = f"{quoted(label)} is no table"
            yield FieldError(cause, remedy, "table", Member("busts", position))


def check_prizes(bubble: Bubble) -> None:
    """Refuse prizes that do not fit the places paid."""
    given, paid = bubble.prizes or {}, bubble.paid
    for place, prize in given.items():
        if prize and int(place) > paid:
            cause = f"place {place} has a prize, but only {paid} are paid"
            raise FieldError(cause, "correct one of them", "prizes")
    for in_play in bubble.paid_places():
        if str(in_play) not in given:
            cause = f"place {in_play} is paid and in play, but has no prize"
            raise FieldError(cause, "add it", "prizes")


def place_bare_prize(case: Record, as_typed: object) -> None:
    """Give one bare prize to the one paid place in play, and take its currency."""
    places = bubble_of(case).paid_places()
    if not places:
        raise FieldError("no paid place is in play", "remove this", "prizes")
    if len(places) > 1:
        cause = f"it is one prize, but places {places[0]} to {places[-1]} are paid"
        remedy = (
            f"say which place pays what, as in {places[-1]}={plain(case['prizes'])}"
        )
        raise FieldError(cause, remedy, "prizes")
    case["prizes"] = {str(places[0]): case["prizes"]}
    if sign := re.search("[$€£¥]", str(as_typed)):
        case.setdefault("currency", sign[0])


def guess_kind(case: Record) -> str:
    """The kind that a case's fields show it to be."""
    for name, kind in KINDS.items():
        if case.keys() & kind.needed:
            return name
    return "placing"


def check_kind(case: Record) -> None:
    """Refuse a case that lacks a field of its kind, or has one of another."""
    own = case["kind"]
    for name, kind in KINDS.items():
        for field in kind.needed + kind.optional:
            if name != own and field in case:
                cause = f"it belongs to a {name} case, and this is a {own} case"
                raise FieldError(cause, "remove it", field)
            if name == own and field in kind.needed and field not in case:
                cause = f"it is missing, and a {own} case needs it"
                raise FieldError(cause, "add it", field)


def read_case(raw: Record) -> Record:
    """The case in plain form."""
    case = CASE.read(raw)
    case.setdefault("kind", guess_kind(case))
    check_kind(case)
    if "busts" in case:
        in_a_sheet = isinstance(raw.get("id"), Cell)
        case["busts"] = BUST.read_each(case, "busts")
        check_busts(case, in_a_sheet)
    if "prizes" in case:
        if not isinstance(case["prizes"], dict):
            place_bare_prize(case, CASE.named(raw)["prizes"])
        check_prizes(bubble_of(case))
    if case["kind"] == "clock" and case["seconds_left"] > case["level_seconds"]:
        cause = "it is more than level_seconds, the length of a level"
        raise FieldError(cause, "correct one of them", "seconds_left")
    return CASE.in_order(case)
