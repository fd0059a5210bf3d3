"""One case under every rule book, side by side."""

from collections.abc import Callable, Iterator

from ..common import Record
from ..common.errors import FieldError
from .pots import ODD_CHIP
from .pots.explanation import wrong_payouts
from .writing.casebook import Casebook
from .writing.pens import PLAIN

CANNOT_TELL = "cannot tell without"


def under_each_profile(
    casebook: Casebook, case: Record, summary: Callable[[Record], str]
) -> dict[str, str]:
    """A case's outcome in a few words, by profile."""
    outcomes = {}
    for profile in casebook.header["profiles"]:
        try:
            outcomes[profile] = summary(casebook.answer({**case, "profile": profile}))
        except FieldError as error:
            outcomes[profile] = f"{CANNOT_TELL} {error.field}"
    return outcomes


def compare(casebook: Casebook, case: Record) -> Iterator[str]:
    """Each outcome, marked if it is not the case's own; then a hand's wrong methods."""
    outcomes = under_each_profile(
        casebook, case, lambda one: casebook.summary(one, PLAIN)
    )
    own = outcomes[case["profile"]]
    for profile, outcome in outcomes.items():
        mark = " " if outcome == own else "*"
        yield f"{mark} {profile:<18} {outcome}"
    if set(outcomes.values()) == {own}:
        yield "Every profile agrees."
    else:
        yield f"* differs from {case['profile']}."
    if casebook is ODD_CHIP:
        yield from wrong_payouts(case)
