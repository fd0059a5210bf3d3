"""What a hand history says. Amounts are in cents: hundredths of a chip or dollar."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from ...common.amounts import Amount, shifted
from ...common.errors import quoted
from ...poker.ledger import Account, Ledger
from .spellings import CARD, CURRENCY

ONE_CARD = re.compile(CARD)
AMOUNT_OR_CARD = re.compile(r"\d|\b[TJQKA][shdc]\b|[♠♥♦♣]")
DIGITS = re.compile(
    rf"(?:{CURRENCY})?\D*"
    r"([0-9]{1,15}|[0-9]{1,3}(?:,[0-9]{3}){1,4})(?:[.,]([0-9][0-9]?))?"
)
OTHER_BOARD = "its lines disagree about the board"
OTHER_FORMAT = "we do not read its site's format or its language"
USE_A_SHEET = "enter the hand in a sheet, which `example hands` prints"


class Failure(Enum):
    """Why a hand fails an audit, as the report's JSON names it."""

    DIFFERS = "differ"
    CONTRADICTS_ITSELF = "contradictory"
    NOT_UNDERSTOOD = "not_understood"


class NotAudited(Exception):
    """Why a hand makes no case. Many hands share a reason; the detail is this one's."""

    failure: Failure | None = Failure.NOT_UNDERSTOOD
    remedy = "correct it, choose another hand with --case ID, or run `audit`"

    def __init__(self, reason: str, detail: str = "") -> None:
        self.reason = reason
        self.detail = detail


class NoPayout(NotAudited):
    """A hand that left no payout for a rule book to decide."""

    failure = None


class Contradiction(NotAudited):
    """A hand whose own lines cannot all be true."""

    failure = Failure.CONTRADICTS_ITSELF


class NotUnderstood(NotAudited):
    """A line that could change the result, and that we cannot read."""

    remedy = f"join any lines that a mail has wrapped, or {USE_A_SHEET}"

    def __init__(self, line: str) -> None:
        super().__init__("a line is not understood", quoted(line, most=200))


class OtherFormat(NotAudited):
    """A hand that starts as ours do, and goes on in other words."""

    remedy = USE_A_SHEET

    def __init__(self) -> None:
        super().__init__(OTHER_FORMAT)


class KeptShare(Enum):
    """Whether a summary has the share of the pot that a player gave up to cash out."""

    LISTED = auto()
    UNLISTED = auto()


@dataclass(slots=True)
class Player:
    seat: int
    name: str
    chips: Account  # In the history's ledger.
    dealt_in: bool = False
    returned: int = 0  # What an `Uncalled bet` line gives back.
    collections: tuple[int, ...] = ()  # From each line that says it collected.
    collected: int = 0  # Its whole share of the pots, even if it cashed out.
    cashed_out: bool = False  # On a site that then keeps that share.
    kept_share: KeptShare | None = None
    all_in: bool = False
    gave_up: bool = False  # Whether a line says that it mucked or lost.
    cards: Sequence[str] = ()  # Those that were shown.
    mucked: Sequence[str] = ()  # Those that only the summary has.

    def is_all_in(self) -> bool:
        """A converter may leave out the words, but not the stack."""
        return self.all_in or self.chips.put_in() == self.chips.stack

    def is_unpaid(self) -> bool:
        """Whether the site kept whatever it won."""
        return self.cashed_out and not self.collections


class Payment(NamedTuple):
    board: int  # 0 is the first.
    pot: int | None  # 0 is the main pot. None if the line says only "pot".
    amount: int


@dataclass
class History:
    ledger: Ledger
    players: dict[str, Player] = field(default_factory=dict)  # By name.
    currency: str = ""
    has_uncalled_line: bool = False
    button: int | None = None
    cash_drop: int = 0  # What the house adds to the pot.
    splash: int = 0  # What the house pays outside the pot, but counts in its total.
    boards: dict[int, list[str]] = field(default_factory=dict)  # 0 is the first.
    payments: list[Payment] = field(default_factory=list)
    total: int = 0
    pots: list[int] = field(default_factory=list)  # After rake, if they are listed.
    rake: int = 0  # With every other fee that comes out of the pot.
    other_fees: int = 0  # Those that come out of the pot in some hands only.
    share_is_inferred: bool = False  # That of a player who cashed out.
    may_be_cut: bool = False  # The text ends where a fee or payout could follow.
    card_doubt: str = ""  # Why we cannot be sure who won.
    payout_doubt: str = ""  # Why the payout is suspect, though what is due is certain.

    def seat_of_the_house(self) -> int:
        """Dead money needs a seat, so a cash drop has one beyond the table's own."""
        return max([player.seat for player in self.players.values()]) + 1

    def doubt(self) -> str:
        """Why the payout cannot be said to agree, though it may differ."""
        return self.card_doubt or self.payout_doubt


@lru_cache(maxsize=2**14)
def cents(text: str) -> int:
    """$1,234.5 as 123450."""
    match = DIGITS.fullmatch(text)
    if not match:
        raise NotAudited("an amount cannot be read", f"it is {text}")
    whole, part = match.groups("")
    return int(whole.replace(",", "") + part.ljust(2, "0"))


def as_amount(count: int) -> Amount:
    """123450 as 1234.5."""
    return shifted(count, 2)


@cache
def card_of(text: str) -> str:
    return text.replace("10", "T").capitalize()


def cards_in(text: str) -> list[str]:
    """[Ah 10d] [XX] as Ah and Td. A card that is face down is left out."""
    return list(map(card_of, ONE_CARD.findall(text)))


def has_amount_or_card(text: str) -> bool:
    return bool(AMOUNT_OR_CARD.search(text))
