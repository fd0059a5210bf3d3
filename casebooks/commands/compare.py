"""One case under every rule book, side by side."""

from collections.abc import Iterator

from ..common import Record
from ..common.errors import FieldError
from ..poker.wrong_methods import could_apply
from ..show.hands.glossary import FLAGS
from ..show.hands.mentions import HandWords
from ..show.hands.view import ODD_CHIP
from ..show.pens import PLAIN
from ..show.view import Casebook


def outcome_under(casebook: Casebook, case: Record, profile: str) -> str:
    try:
        return casebook.summary(casebook.answer(case | {"profile": profile}), PLAIN)
    except FieldError as error:
        return f"cannot tell without {error.field}"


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
    profiles = casebook.header["profiles"]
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
        yield from wrong_payouts(case)
