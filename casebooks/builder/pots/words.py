"""An answered hand in words: in one line, and as a floor manager would explain it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from .. import Record
from ..amounts import Amount, grouped, plain
from ..profiles import POT_RULES, RULE_BOOKS
from ..writing.phrases import listed, plural
from .grounds import ASSUMPTIONS
from .hand import GAMES
from .rows import splits_of
from .wrong_methods import FLAGS


def pot_name(index: int) -> str:
    """Main pot, Side pot 1, ..."""
    return f"Side pot {index}" if index else "Main pot"


def seat_list(numbers: Sequence[int | str]) -> str:
    """seat 1, or seats 1, 4"""
    return f"{plural('seat', len(numbers))} {', '.join(map(str, numbers))}"


def who(case: Record, numbers: Sequence[int | str]) -> str:
    """seat 1 (Ana) and seat 4"""
    names = {seat["seat"]: seat.get("name") for seat in case["seats"]}
    return listed(
        f"seat {n} ({names[int(n)]})" if names[int(n)] else f"seat {n}" for n in numbers
    )


def paid(case: Record, awards: dict[str, Amount]) -> str:
    """525 to seat 1 and 500 to seat 4"""
    return listed(
        f"{grouped(award)} to {who(case, [seat])}" for seat, award in awards.items()
    )


def sized(case: Record, amount: Amount) -> str:
    """1,025 (41 units)"""
    count = int(Fraction(amount) / Fraction(case["unit"]))
    return f"{grouped(amount)} ({count:,} {plural('unit', count)})"


def setting(case: Record) -> str:
    """The game, the book and the button."""
    game = GAMES[case["game"]]
    text = f"{game.name} under {RULE_BOOKS[case['profile']].name}"
    return text if game.stud else f"{text}, button on seat {case['button']}"


def first_by(case: Record, half: str) -> str:
    """What puts a tied seat first in line for an odd unit."""
    rules, game = POT_RULES[case["profile"]], GAMES[case["game"]]
    if not game.stud:
        return "first after the button"
    end = rules.low_card if game.is_low(half) else "highest"
    cards = "all held" if rules.stud_cards == "all" else "the five"
    return f"{end} card by suit of {cards}"


def split_in_short(case: Record, split: Record) -> str:
    """Main pot: 1025 to seats 1, 4, 500 each, plus 25 for seat 1 (first after ...)."""
    shares, half = split["shares"], split["half"]
    text = pot_name(split["pot"])
    if half != "whole":
        text += f", {half} half"
    text += f": {plain(split['amount'])} to {seat_list(list(shares))}"
    if len(shares) > 1:
        text += f", {plain(min(shares.values()))} each"
    if split["odd_to"]:
        takers = seat_list(split["odd_to"])
        text += f", plus {plain(case['unit'])} for {takers} ({first_by(case, half)})"
    return f"{text}."


def reason(case: Record) -> str:
    """The whole settlement in one line."""
    expected = case["expected"]
    sentences = [
        f"Seat {seat} takes back {plain(back)} uncalled."
        for seat, back in expected["returned"].items()
    ]
    sentences += [split_in_short(case, split) for split in expected["splits"]]
    return " ".join(sentences)


def explain_split(case: Record, split: Record) -> Iterator[str]:
    """Who wins a pot or a half, the equal share, and each odd unit with its rule."""
    shares, half, odd_to = split["shares"], split["half"], split["odd_to"]
    lead = ""
    if half != "whole":
        lead = f"{half.title()} half, {sized(case, split['amount'])}. "
    winners = who(case, list(shares))
    if len(shares) == 1:
        yield f"{lead}Won by {winners}."
    else:
        yield f"{lead}Tied: {winners}, {grouped(min(shares.values()))} each."
    if odd_to:
        topic = "stud" if GAMES[case["game"]].stud else "button"
        clause = POT_RULES[case["profile"]].clauses[topic]
        unit = grouped(case["unit"])
        what = f"The last {unit}" if len(odd_to) == 1 else f"One odd {unit} each"
        yield f"{what} goes to {who(case, odd_to)}: {first_by(case, half)} ({clause})."


def explain_high_low(case: Record, pot: Record, splits: list[Record]) -> Iterator[str]:
    """Why a high-low pot is halved, or is not."""
    clauses = POT_RULES[case["profile"]].clauses
    lows = {seat["seat"] for seat in case["seats"] if "low_rank" in seat}
    if len(splits) > 1:
        high, low = splits
        odd = (
            "" if high["amount"] == low["amount"] else ", and the odd unit goes to high"
        )
        yield f"It is halved between high and low{odd} ({clauses['high_low']})."
    elif lows.isdisjoint(pot["eligible"]):
        yield "No eligible seat has a low, so it goes whole to high."
    elif len(splits[0]["shares"]) > 1:
        clause = clauses["identical"]
        yield f"The same hands tie both ways, so it is split whole ({clause})."


def explain_pot(case: Record, index: int) -> Iterator[str]:
    """The steps that divide one pot."""
    pots, splits = case["expected"]["pots"], splits_of(case, index)
    if GAMES[case["game"]].high_low:
        yield from explain_high_low(case, pots[index], splits)
    for split in splits:
        yield from explain_split(case, split)
    if len(pots) > 1 and len(pots[index]["awards"]) > 1:
        yield f"It pays {paid(case, pots[index]['awards'])}."


def explain(case: Record) -> Iterator[str]:
    """The settlement step by step."""
    expected, rules = case["expected"], POT_RULES[case["profile"]]
    yield f"{setting(case)}."
    unit = grouped(case["unit"])
    yield f"The unit is {unit}, {rules.unit} ({rules.clauses['unit']})."
    if expected["returned"]:
        yield f"Uncalled, and returned first: {paid(case, expected['returned'])}."
    if len(expected["pots"]) > 1:
        yield f"Each pot is split by itself ({rules.clauses['side_pots']})."
    for index, pot in enumerate(expected["pots"]):
        size, eligible = sized(case, pot["amount"]), who(case, pot["eligible"])
        yield f"{pot_name(index)}: {size}. Eligible: {eligible}."
        for step in explain_pot(case, index):
            yield f"  {step}"
    yield f"Totals: {paid(case, expected['totals'])}."
    for name in expected["assumptions"]:
        yield f"Assumes {name}: {ASSUMPTIONS[name]}"


def summary(case: Record) -> str:
    """The totals, for comparing rule books."""
    return paid(case, case["expected"]["totals"])


def wrong_payouts(case: Record) -> Iterator[str]:
    """What each wrong method would have paid."""
    wrong = case["expected"]["if_wrong"]
    yield f"Wrong methods, against {case['profile']}:"
    for flag, totals in wrong.items():
        yield f"  {flag:<18} {paid(case, totals) if totals else 'nothing to anyone'}"
        yield f"  {'':<18} {FLAGS[flag]}"
    if harmless := [flag for flag in sorted(FLAGS) if flag not in wrong]:
        yield f"  These happen to pay the right totals here: {', '.join(harmless)}."
