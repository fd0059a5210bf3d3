"""The keys of a hand-for-hand case in the JSON. The docs say what each means."""

from typing import TypedDict

from ..common.amounts import Amount
from ..poker.places import Tiers


class PlayerRecord(TypedDict, total=False):
    places: list[int]
    prize: str


class TableOrder(TypedDict):
    table: int | str
    tiers: Tiers


class Certain(TypedDict, total=False):
    places: list[int]
    prizes_due: str
    order: list[TableOrder]


class ClockRecord(TypedDict):
    level: int
    seconds_left: int


class BustExpected(TypedDict, total=False):
    status: str
    assumptions: list[str]
    players: dict[str, PlayerRecord]
    certain: Certain
    would_settle: "BustExpected"
    field: str  # Only within `would_settle`.
    seconds_per_hand: int
    after_each_hand: list[ClockRecord]
    cards: str
    dealing: str
    basis: str
    reason: str
    missing: str
    rules: list[str]
    outcome: str


class BustRecord(TypedDict, total=False):
    name: str
    table: int | str
    chips: int
    ante: int


class BustCaseRecord(TypedDict, total=False):
    id: str
    title: str
    note: str
    source: str
    profile: str
    kind: str
    currency: str
    remaining: int
    paid: int
    prizes: dict[str, Amount]
    announcement_hand: bool
    big_blind_ante: bool
    busts: list[BustRecord]
    level: int
    seconds_left: int
    level_seconds: int
    hands: int
    seconds_per_hand: int
    question: str
    expected: BustExpected
