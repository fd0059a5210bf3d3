"""The address of every value of a case.

two-pots-main-seat1/award          a cell of the CSV: its row id and its column
two-pots/if_wrong/merges-pots/1    a value of an answer, by its path under `expected`
two-pots/inputs/seats/0/name       a value that the case was given
from-cards/inputs/stack_5          the same by its seat, which outlasts a correction
last-night/bets/flop/10/0          a bet, by its street and its player's seat
counts/differ                      a count of the whole bundle
"""

import re
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import quote

from . import Record
from .amounts import Amount, grouped, total
from .escaping import visible

Path = tuple[str | int, ...]

INPUTS = "inputs"
COUNTS = "counts"
AS_PAID = ("audit", "stacks")  # Only an engine's hand has these.
# The counts of several engines have this. As "hands", it would answer for an audit.
DEFAULT_HANDS = "default_hands"
OF_AN_ENGINES_HAND = ("house_rule", "studys_hand", "no_answer", "replay", "tested")
MARKS = ("from_history", "doubts", *OF_AN_ENGINES_HAND)  # The builder's own fields.
NOT_CITED = ("expected", *MARKS)
CARDS = ("hole", "all_cards", "cards", "low_cards")
BY_SEAT = ("name", "stack", "contributed", "dead", "bet", "received", *CARDS)
POT_AND_SEAT = re.compile(r"-(main|none|side\d+)-seat\d+$")  # The end of a row id.
ENDS_IN_A_SEAT = re.compile(
    r"((totals|stacks|returned|awards|shares|off_by|if_wrong/[^/]+)/"
    r"|bets/\w+/|(stack|contributed|dead|bet|received|behind)_)(?P<seat>\d+)(/\d+)?$"
)
OF_THE_ROWS_SEAT = re.compile(r"\w*award|odd_chip|base_share|received|(short|over)_by")
SIGNS = str.maketrans({"s": "♠", "h": "♥", "d": "♦", "c": "♣", "T": "10"})


@lru_cache(maxsize=4096)  # A page repeats a few hundred names very many times.
def percent_encoded(part: str | int) -> str:
    return quote(str(part), safe="")


class Citation(NamedTuple):
    start: str  # A row id, or a case's id.
    path: Path

    def __str__(self) -> str:
        """The text after the "#"."""
        return "/".join(map(percent_encoded, (self.start, *self.path)))


def citable(case: Mapping[str, Any]) -> Record:
    """All that a path can lead to. A note is cited line by line."""
    inputs = {key: case[key] for key in case if key not in NOT_CITED}
    if "note" in inputs:
        inputs["note"] = [line for line in case["note"].splitlines() if line.strip()]
    for seat in case.get("seats", []):
        inputs |= {f"{key}_{seat['seat']}": seat[key] for key in BY_SEAT if key in seat}
    for action in case.get("actions", []):
        if "behind" in action:
            inputs.setdefault(f"behind_{action['seat']}", []).append(action["behind"])
    if "prizes" in case:
        inputs["prizes"] = prizes_in_play(case)
    values = {**case["expected"], INPUTS: inputs}
    if "replay" in case and values.keys() >= {"audit", "stacks"}:
        values["audit"] = values["audit"] | {"stacks": stacks_as_paid(values)}
    return values


def stacks_as_paid(answer: Record) -> Record:
    """The final stacks that an engine gave."""
    due, off_by = answer["stacks"], answer["audit"]["off_by"]
    return {seat: total([due[seat], off_by.get(seat, 0)]) for seat in due}


def prizes_in_play(case: Mapping[str, Any]) -> list[Record]:
    """Those of the places that a case's busts take, from the best."""
    places = range(case["remaining"] - len(case["busts"]) + 1, case["remaining"] + 1)
    return [
        {"place": place, "prize": case["prizes"][str(place)]}
        for place in places
        if str(place) in case["prizes"]
    ]


def only_title(cases: list[Record]) -> str:
    """The title of a bundle's one case, under however many rule books; or ""."""
    titles = {str(case.get("title", "")) for case in cases}
    return titles.pop() if len(titles) == 1 else ""


def players_of(case: Record) -> list[Record]:
    return list(case.get("seats") or case.get("busts") or [])


def owner_of(case: Record, path: Path, row: Record) -> Record | None:
    """The player whose amount is at a path of a case, or in a column of a CSV's row."""
    if path[:2] in ((INPUTS, "seats"), (INPUTS, "busts")):
        return players_of(case)[int(path[2])]
    if path[:2] == (INPUTS, "actions") or path[:3] == (INPUTS, "told", "reported"):
        entries = case["actions"] if path[1] == "actions" else case["told"]["reported"]
        number = entries[int(path[-2])].get("seat")
        return {one["seat"]: one for one in case["seats"]}.get(number)
    if "players" in path[:-2]:
        return {"name": path[path.index("players") + 1]}
    address = "/".join(map(str, path))
    if ending := ENDS_IN_A_SEAT.search(address):
        seat = ending["seat"]
    elif OF_THE_ROWS_SEAT.fullmatch(address):
        seat = row.get("seat")
    else:
        seat = row.get("returned_to") if address == "returned" else None
    seats = case.get("seats", [])
    if row and ending:  # A row tells other seats apart only by their names.
        seats = [one for one in seats if "name" in one]
    return {str(one["seat"]): one for one in seats}.get(seat)


def leaves(value: object, path: Path = ()) -> Iterator[tuple[Path, object]]:
    """Each single value in some JSON, with its path."""
    if isinstance(value, dict):
        for key in value:
            yield from leaves(value[key], (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from leaves(item, (*path, index))
    else:
        yield path, value


def with_signs(cards: str) -> str:
    """A♥ 10♠"""
    return cards.translate(SIGNS)


def as_shown(value: object, show_number: Callable[[Amount], str] = grouped) -> str:
    """A single value as a reader sees it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | Decimal):
        return show_number(value)
    return visible(str(value))
