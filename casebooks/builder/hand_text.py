"""An answered hand in words: as a floor manager would explain it, and side by side."""

from collections.abc import Iterator
from fractions import Fraction

from .amounts import Amount, grouped
from .errors import Record
from .hand_answer import first_by, pot_name
from .mistakes import FLAGS
from .profiles import GAMES, POT_ASSUMPTIONS, POT_RULES, SOURCES
from .text import listed


def who(case: Record, numbers: list[int] | list[str]) -> str:
    """seat 1 (A) and seat 4"""
    names = {seat["seat"]: seat.get("name") for seat in case["seats"]}
    return listed(f"seat {n} ({names[int(n)]})" if names[int(n)] else f"seat {n}" for n in numbers)


def paid(case: Record, awards: dict[str, Amount]) -> str:
    """525 to seat 1 and 500 to seat 4"""
    return listed(f"{grouped(award)} to {who(case, [seat])}" for seat, award in awards.items())


def sized(case: Record, amount: Amount) -> str:
    """1,025 (41 units)"""
    count = int(Fraction(amount) / Fraction(case["unit"]))
    return f"{grouped(amount)} ({count:,} unit{'s' * (count != 1)})"


def setting(case: Record) -> str:
    """The game, the book and the button."""
    game = GAMES[case["game"]]
    return f"{game.name} under {SOURCES[case['profile']].name}" + (
        "" if game.stud else f", button on seat {case['button']}"
    )


def explain_split(case: Record, split: Record) -> Iterator[str]:
    """Who wins a pot or a half, the equal share, and each odd unit with its rule."""
    shares, half = split["shares"], split["half"]
    lead = "  " if half == "whole" else f"  {half.title()} half, {sized(case, split['amount'])}. "
    if len(shares) == 1:
        yield f"{lead}Won by {who(case, list(shares))}."
        return
    yield f"{lead}Tied: {who(case, list(shares))}, {grouped(min(shares.values()))} each."
    if lucky := split["odd_to"]:
        clause = POT_RULES[case["profile"]].clauses["stud" if GAMES[case["game"]].stud else "button"]
        gets = (
            f"The last {grouped(case['unit'])} goes"
            if len(lucky) == 1
            else f"One odd {grouped(case['unit'])} each goes"
        )
        yield f"  {gets} to {who(case, lucky)}: {first_by(case, half)} ({clause})."


def explain(case: Record) -> Iterator[str]:
    """The settlement step by step."""
    expected, rules = case["expected"], POT_RULES[case["profile"]]
    lows = {seat["seat"] for seat in case["seats"] if "low_rank" in seat}
    yield f"{setting(case)}."
    yield f"The unit is {grouped(case['unit'])}, {rules.unit} ({rules.clauses['unit']})."
    if expected["returned"]:
        yield f"Uncalled, and returned first: {paid(case, expected['returned'])}."
    if len(expected["pots"]) > 1:
        yield f"Each pot is split by itself ({rules.clauses['side_pots']})."
    for index, pot in enumerate(expected["pots"]):
        splits = [split for split in expected["splits"] if split["pot"] == index]
        yield f"{pot_name(index)}: {sized(case, pot['amount'])}. Eligible: {who(case, pot['eligible'])}."
        if len(splits) > 1:
            odd = ", and the odd unit goes to high" * (splits[0]["amount"] != splits[1]["amount"])
            yield f"  It is halved between high and low{odd} ({rules.clauses['high_low']})."
        elif len(splits[0]["shares"]) > 1 and lows & set(pot["eligible"]):
            yield f"  The same hands tie both ways, so it is split whole ({rules.clauses['identical']})."
        elif GAMES[case["game"]].high_low and not lows & set(pot["eligible"]):
            yield "  No eligible seat has a low, so it goes whole to high."
        for split in splits:
            yield from explain_split(case, split)
        if len(expected["pots"]) > 1 and len(pot["awards"]) > 1:
            yield f"  It pays {paid(case, pot['awards'])}."
    yield f"Totals: {paid(case, expected['totals'])}."
    yield from (f"Assumes {name}: {POT_ASSUMPTIONS[name]}" for name in expected["assumptions"])


def summary(case: Record) -> str:
    """The totals, for comparing rule books."""
    return paid(case, case["expected"]["totals"])


def mistakes(case: Record) -> Iterator[str]:
    """What each wrong method would have paid."""
    wrong = case["expected"]["if_wrong"]
    yield f"Wrong methods, against {case['profile']}:"
    for flag, totals in wrong.items():
        yield f"  {flag:<18} {paid(case, totals) if totals else 'nothing to anyone'}"
        yield f"  {'':<18} {FLAGS[flag]}"
    if harmless := [flag for flag in sorted(FLAGS) if flag not in wrong]:
        yield f"  These happen to pay the right totals here: {', '.join(harmless)}."
