"""The keys of a hand-for-hand answer. docs/builder.md says what each means."""

from typing import TypedDict

Tiers = list[list[str]]  # Names from best to worst, with ties together.


class Player(TypedDict, total=False):
    places: list[int]
    prize: str


class TableOrder(TypedDict):
    table: int | str
    tiers: Tiers


class Certain(TypedDict, total=False):
    places: list[int]
    prizes_due: str
    order: list[TableOrder]


class Clock(TypedDict):
    level: int
    seconds_left: int


class Expected(TypedDict, total=False):
    status: str
    assumptions: list[str]
    players: dict[str, Player]
    certain: Certain
    would_settle: "Expected"
    field: str  # Only within `would_settle`.
    seconds_per_hand: int
    after_each_hand: list[Clock]
    cards: str
    dealing: str
    basis: str
    reason: str
    missing: str
    rules: list[str]
    outcome: str
