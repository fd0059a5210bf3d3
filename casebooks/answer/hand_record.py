"""The keys of a hand in the JSON, in written order. The docs say what each means."""

from typing import TypedDict

from ..common.amounts import Amount

Amounts = dict[str, Amount]  # By seat.


class PotRecord(TypedDict, total=False):
    amount: Amount
    eligible: list[int]
    awards: Amounts
    rake: Amount


class SplitRecord(TypedDict, total=False):
    pot: int
    half: str
    amount: Amount
    shares: Amounts
    odd_to: list[int]
    board: int


class Audit(TypedDict):
    agrees: bool
    off_by: Amounts
    explained_by: list[str]


class Expected(TypedDict, total=False):
    status: str
    assumptions: list[str]
    returned: Amounts
    pots: list[PotRecord]
    totals: Amounts
    splits: list[SplitRecord]
    rules: list[str]
    flags: list[str]
    if_wrong: dict[str, Amounts]
    reason: str
    audit: Audit
    stacks: Amounts
    pot_at: dict[str, Amount]
    bets: dict[str, dict[str, list[Amount]]]  # By street, and then by seat.


class SeatRecord(TypedDict, total=False):
    seat: int
    position: str
    name: str
    stack: Amount
    contributed: Amount
    dead: Amount
    folded: bool
    mucked: bool
    hole: str
    rank: int
    low_rank: int
    rank_2: int
    low_rank_2: int
    rank_3: int
    low_rank_3: int
    cards: str
    low_cards: str
    all_cards: str
    received: Amount
    cashed_out: bool
    typed: dict[str, Amount | str]
    bet: Amount


class ActionRecord(TypedDict, total=False):
    seat: int
    street: int
    do: str
    adds: Amount
    street_total: Amount
    behind: Amount
    covers: bool
    implied: bool


class ReportedRecord(TypedDict, total=False):
    of: str
    amount: Amount
    seat: int
    within: Amount


class ToldRecord(TypedDict, total=False):
    last_street: int
    cards: dict[str, str]
    given_stacks: list[int]
    out_of_blinds: list[int]
    inferred_unit: Amount
    pot_is_about: bool
    reported: list[ReportedRecord]


class HandRecord(TypedDict, total=False):
    id: str
    title: str
    note: str
    source: str
    profile: str
    from_history: bool
    doubts: list[str]
    house_rule: bool
    studys_hand: bool
    no_answer: bool
    replay: str
    tested: dict[str, str]
    game: str
    currency: str
    unit: Amount
    button: int
    small_blind: Amount
    big_blind: Amount
    big_blind_ante: Amount
    ante: Amount
    players: int
    pot_before: Amount
    boards: int
    board: str
    board_2: str
    board_3: str
    rake: Amount | list[Amount]
    pots: list[PotRecord]
    seats: list[SeatRecord]
    actions: list[ActionRecord]
    told: ToldRecord
    expected: Expected
