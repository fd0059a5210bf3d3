"""A raw hand-for-hand case, validated into its plain form."""

import re
from collections.abc import Mapping

from . import values
from .amounts import Amount
from .busts import best_place
from .errors import MAX_BUSTS, MAX_HANDS, Bad, Record
from .fields import TWICE, Schema, at_most, common
from .profiles import BUST_RULES
from .sheets import Layout
from .text import quoted

KINDS = {  # The fields that each kind of case needs, and those that it may have.
    "placing": (["busts", "remaining", "paid"], ["prizes", "announcement_hand", "big_blind_ante"]),
    "clock": (["level", "seconds_left", "level_seconds", "hands"], ["seconds_per_hand"]),
    "procedure": (["question"], []),
}
count = values.whole(1)


def prizes(value: object) -> dict[str, Amount]:
    """Prizes by place, from an object or from "49=1100 50=1000"."""
    if isinstance(value, Mapping):
        pairs = list(value.items())
    elif isinstance(value, str):
        before, *parts = re.split(r"(?:^|[\s;,])([0-9]+)(?:st|nd|rd|th)? *[=:]", values.text(value).lower())
        if before.strip() or not parts:
            raise Bad(f"{quoted(value)} is not a list of prizes; write pairs like 49=1100 50=1000")
        mark = getattr(value, "delimiter", ",")
        amounts = [values.Cell(prize.strip().rstrip(";,"), 0, mark) for prize in parts[1::2]]
        pairs = list(zip(parts[::2], amounts, strict=True))
    else:
        raise Bad('it must give a prize for each place, like {"50": 1000}')
    found = {}
    for place, prize in pairs:
        if (number := count(place)) in found or prize is TWICE:
            raise Bad(f"place {number} comes twice; keep one")
        found[number] = values.amount(prize)
    return {str(place): found[place] for place in sorted(found)}


def table(value: object) -> int | str:
    """A table's number, from 3 or "Table 3" too; or else its name."""
    if isinstance(value, str) and (label := values.text(value).strip()):
        number = re.fullmatch(r"(?i)(?:table)?[ #]*([0-9]{1,18})(?:[.,]0+)?", label)
        return int(number[1]) if number else label
    return values.whole(0)(value)


CASE = Schema(
    "id profile",
    **common(BUST_RULES),
    kind=values.choice("kind", {kind: [] for kind in KINDS}),
    remaining=count,
    paid=count,
    prizes=prizes,
    announcement_hand=values.flag,
    big_blind_ante=values.flag,
    busts=at_most(MAX_BUSTS),
    level=count,
    seconds_left=values.whole(0),
    level_seconds=count,
    hands=values.whole(1, MAX_HANDS),
    seconds_per_hand=count,
    question=values.choice("question", {"all-in": []}),
)
BUST = Schema("name table chips", name=values.text, table=table, chips=count, ante=values.whole(0))
LAYOUT = Layout(CASE, "busts", BUST, MAX_BUSTS)


def check_placing(case: Record) -> None:
    """Refuse busts and prizes that no tournament can have."""
    busts, remaining, paid = BUST.read_each(case, "busts"), case["remaining"], case["paid"]
    if len(busts) >= remaining:
        cause = f"{len(busts)} busts among {remaining} players leave nobody to win the hand"
        raise Bad(f"{cause}; count the players at its start", "remaining")
    names: set[str] = set()
    tables: dict[str, int | str] = {}
    for index, bust in enumerate(busts):
        member = "busts", index
        if bust["name"].strip() in names:
            raise Bad(
                "this name comes twice; give each player once, under a name of their own", "name", member
            )
        names.add(bust["name"].strip())
        if bust.get("ante", 0) > bust["chips"]:
            raise Bad(
                f"it is above the stack of {bust['chips']}; give what was really posted", "ante", member
            )
        first = tables.setdefault("".join(str(bust["table"]).casefold().split()), bust["table"])
        if first != bust["table"]:
            raise Bad(
                f"{quoted(bust['table'])} looks like {quoted(first)}; spell a table one way", "table", member
            )
    if "prizes" in case:
        for place, prize in case["prizes"].items():
            if prize and int(place) > paid:
                raise Bad(
                    f"place {place} has a prize, but only {paid} are paid; correct one of them", "prizes"
                )
        for place in range(best_place(case), min(remaining, paid) + 1):
            if str(place) not in case["prizes"]:
                raise Bad(f"place {place} is paid and in play, but has no prize; add it", "prizes")


def read_case(raw: Record) -> Record:
    """The case in plain form. Without a `kind`, its fields tell which it is."""
    case = CASE.read(raw)
    kind = case.get("kind") or next((k for k in KINDS if case.keys() & KINDS[k][0]), "placing")
    for other, (needed, optional) in KINDS.items():
        for field in needed + optional:
            if other != kind and field in case:
                raise Bad(f"it belongs to a {other} case, and this is a {kind} case; remove it", field)
            if other == kind and field in needed and field not in case:
                raise Bad(f"it is missing, and a {kind} case needs it; add it", field)
    if kind == "placing":
        check_placing(case)
    if kind == "clock" and case["seconds_left"] > case["level_seconds"]:
        raise Bad("it is more than level_seconds, the length of a level; correct one of them", "seconds_left")
    case["kind"] = kind
    return {field: case[field] for field in CASE.readers if field in case}
