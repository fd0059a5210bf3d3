"""An answered hand-for-hand case in words."""

from collections.abc import Iterator

from .errors import Record
from .profiles import BUST_ASSUMPTIONS


def explain(case: Record) -> Iterator[str]:
    """The outcome, then its reason or what is missing, with the edition and rule."""
    expected, rules = case["expected"], "; ".join(case["expected"]["rules"])
    yield expected["outcome"]
    for number, shown in enumerate(expected.get("after_each_hand", ()), 1):
        minutes, seconds = divmod(shown["seconds_left"], 60)
        yield f"  After hand {number}: level {shown['level']}, {minutes}:{seconds:02} left"
    if "missing" in expected:
        yield f"{rules} is source-silent here. {expected['missing']}"
    else:
        yield f"{rules}: {expected['reason']}"
    yield from (f"Assumes {name}: {BUST_ASSUMPTIONS[name]}" for name in expected["assumptions"])


def summary(case: Record) -> str:
    """The outcome without the book's name, for comparing rule books."""
    expected = case["expected"]
    return "source-silent: " * ("missing" in expected) + str(expected["outcome"]).partition(", ")[2][:-1]
