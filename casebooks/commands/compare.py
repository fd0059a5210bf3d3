"""One case under every rule book, side by side."""

from collections.abc import Iterator
from typing import cast

from ..answer.hand_record import HandRecord
from ..common import Record
from ..common.errors import FieldError
from ..read.hands.slips import finer_than_the_blinds
from ..show.hands.explain_payout import wrong_payouts
from ..show.pens import PLAIN
from .casebook import ODD_CHIP, Casebook


def outcome_under(casebook: Casebook, case: Record, profile: str) -> str:
    try:
        under = casebook.read(case | {"profile": profile})
        blinds = case.get("small_blind"), case.get("big_blind")
        if casebook is ODD_CHIP and (fault := finer_than_the_blinds(under, *blinds)):
            return fault.cause
        return casebook.view.summary(casebook.record(under), PLAIN)
    except FieldError as error:
        return f"cannot tell without {error.field}"


def compare(casebook: Casebook, case: Record) -> Iterator[str]:
    """Each outcome, marked if it is not the case's own; then a hand's wrong methods."""
    profiles = casebook.view.header["profiles"]
    outcomes = {profile: outcome_under(casebook, case, profile) for profile in profiles}
    own = outcomes[case["profile"]]
    for profile, outcome in outcomes.items():
        mark = " " if outcome == own else "*"
        yield f"{mark} {profile:<18} {outcome}"
    if set(outcomes.values()) == {own}:
        yield "Every rule book agrees."
    else:
        yield f"* differs from {case['profile']}."
    if casebook is ODD_CHIP:
        yield from wrong_payouts(cast(HandRecord, case))
