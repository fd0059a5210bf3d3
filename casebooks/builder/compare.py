"""One case under every rule book, side by side."""

from collections.abc import Callable, Iterator

from ..common import Record
from ..common.errors import FieldError
from .pots import ODD_CHIP
from .pots.phrases import HandWords
from .pots.wrong_methods import FLAGS, could_apply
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


def wrong_payouts(case: Record) -> Iterator[str]:
    """What each wrong method would have paid."""
    hand, wrong = HandWords(case), case["expected"]["if_wrong"]
    yield f"Wrong methods, against {case['profile']}:"
    for flag in wrong:
        yield f"  {flag:<18} {hand.each('gets', 'if_wrong', flag)}"
        yield f"  {'':<18} {FLAGS[flag]}"
    if harmless := [flag for flag in could_apply(case) if flag not in wrong]:
        yield f"  These happen to pay the right totals here: {', '.join(harmless)}."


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
