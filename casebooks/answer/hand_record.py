"""The keys of a hand's answer. docs/builder.md says what each means."""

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
