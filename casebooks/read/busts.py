"""From a raw hand-for-hand case to a `BustCase`."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple
from unicodedata import category, normalize

from ..common import Record
from ..common.amounts import Amount, plain
from ..common.errors import FieldError, Member, for_each, quoted
from ..common.grammar import listed
from ..common.limits import MAX_BUSTS, MAX_CLOCK_HANDS
from ..common.rule_books import BUST_RULES
from ..poker.places import Bubble, Bust, Clock
from .case import BustCase, BustSetting, Procedure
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


def read_busts(raws: list[object], remaining: int, in_a_sheet: bool) -> list[Bust]:
    """The busts, provided that a tournament can have them."""
    names: set[str] = set()
    tables: dict[str, int | str] = {}

    def checked(bust: Bust) -> Bust:
        if bust.name.strip() in names:
            remedy = "give each player once, under a name of their own"
            raise FieldError("this name comes twice", remedy, "name")
        names.add(bust.name.strip())
        if bust.chips and (bust.ante or 0) > bust.chips:
            cause = f"it is above the stack of {bust.chips}"
            raise FieldError(cause, "give what was really posted", "ante")
        return bust._replace(table=one_spelling(bust.table, tables, in_a_sheet))

    busts = for_each(raws, "busts", lambda raw: Bust(**BUST.read(raw)))
    if len(busts) >= remaining:
        cause = f"{len(busts)} busts among {remaining} players leave nobody to win"
        raise FieldError(cause, "count the players at its start", "remaining")
    return for_each(busts, "busts", checked)


def unknown_tables(case: BustCase) -> Iterator[FieldError]:
    """Two players at "?" would count as at one table, and be ordered by stack."""
    busts = case.situation.busts if isinstance(case.situation, Bubble) else []
    for position, bust in enumerate(busts):
        label = str(bust.table)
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


def with_bare_prize(bubble: Bubble, prize: Amount) -> Bubble:
    """One bare prize is that of the one paid place in play."""
    places = bubble.paid_places()
    if not places:
        raise FieldError("no paid place is in play", "remove this", "prizes")
    if len(places) > 1:
        cause = f"it is one prize, but places {places[0]} to {places[-1]} are paid"
        remedy = f"say which place pays what, as in {places[-1]}={plain(prize)}"
        raise FieldError(cause, remedy, "prizes")
    return bubble._replace(prizes={str(places[0]): prize})


def read_bubble(fields: Record, in_a_sheet: bool) -> Bubble:
    busts = read_busts(fields["busts"], fields["remaining"], in_a_sheet)
    bubble = Bubble._make(map(fields.get, Bubble._fields))._replace(busts=busts)
    if isinstance(fields.get("prizes"), int | Decimal):
        bubble = with_bare_prize(bubble, fields["prizes"])
    if bubble.prizes is not None:
        check_prizes(bubble)
    return bubble


def read_clock(fields: Record) -> Clock:
    clock = Clock._make(map(fields.get, Clock._fields))
    if clock.seconds_left > clock.level_seconds:
        cause = "it is more than level_seconds, the length of a level"
        raise FieldError(cause, "correct one of them", "seconds_left")
    return clock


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


def sign_on(prizes: object, currency: str) -> str:
    """The one currency sign of some raw prizes and of their case; or ""."""
    signs = sorted(set(re.findall("[$€£¥]", f"{prizes}{currency}")))
    if len(signs) > 1:
        raise FieldError(f"the case has both {listed(signs)}", "use one", "prizes")
    return "".join(signs)


def read_bust_case(raw: Record) -> BustCase:
    fields = CASE.read(raw)
    fields.setdefault("kind", guess_kind(fields))
    check_kind(fields)
    if sign := sign_on(raw.get("prizes"), fields.get("currency", "")):
        fields.setdefault("currency", sign)
    setting = BustSetting._make(map(fields.get, BustSetting._fields))
    if setting.kind == "placing":
        return BustCase(setting, read_bubble(fields, isinstance(raw["id"], Cell)))
    if setting.kind == "clock":
        return BustCase(setting, read_clock(fields))
    return BustCase(setting, Procedure(fields["question"]))
