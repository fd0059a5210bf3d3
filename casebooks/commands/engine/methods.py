"""The wrong methods that would pay every hand of a run as the engine did."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ...poker.pots import divide, pay, pots_of, settle
from ...poker.wrong_methods import wrong_placings, wrong_pots
from .playable import Playable
from .run import Outcome, most_telling
from .verdicts import profiles_for

# Final stacks cannot show keeps-uncalled. These hands have no rake or second board, and
# few have a unit that could be ignored. An empty name is the right way.
WAYS_TO_BUILD = ["", "merges-pots", "cuts-every-stake", "ignores-side-pots"]
WAYS_TO_PLACE = [
    "",
    "odd-to-low",
    "drops-remainder",
    "all-to-one",
    "alternates",
    "pools-remainders",
    "button-first",
    "counter-clockwise",
    "seat-order",
]


class Method(NamedTuple):
    building: str
    placing: str

    def flags(self) -> list[str]:
        return [flag for flag in self if flag]


def stacks_by(method: Method, playable: Playable, profile: str) -> list[int]:
    hand = playable.hand(profile)
    right = settle(hand, pots_of(hand.stakes))
    contests = dict(wrong_pots(hand, right)).get(method.building, right.contests)
    odd_to_low = method.placing == "odd-to-low"
    splits = divide(hand, contests, hand.unit, odd_to_low)
    totals = pay(splits, hand.unit)
    totals = wrong_placings(hand, splits, totals).get(method.placing, totals)
    return playable.stacks_after(totals)


def methods_of(flag_count: int) -> Iterator[Method]:
    methods = (Method(*ways) for ways in product(WAYS_TO_BUILD, WAYS_TO_PLACE))
    return (method for method in methods if len(method.flags()) == flag_count)


def explanations(outcomes: list[Outcome], profile: str | None) -> list[Method]:
    """Each single method that explains a run; or else the first pair that does."""
    paid = most_telling(outcomes)
    if not paid or paid[0].verdict == "exact":
        return []

    def explains(method: Method) -> bool:
        return any(
            all(stacks_by(method, one.playable, book) == one.stacks for one in paid)
            for book in profiles_for(profile)
        )

    singles = list(filter(explains, methods_of(1)))
    return singles or list(filter(explains, methods_of(2)))[:1]
