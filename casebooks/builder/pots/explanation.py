"""An answered hand as a floor manager would explain it."""

from collections.abc import Iterator
from itertools import groupby

from .. import Record
from ..amounts import difference, grouped, in_units, total
from ..profiles import POT_RULES, RULE_BOOKS
from ..writing.phrases import listed
from .grounds import ASSUMPTIONS
from .hand import GAMES
from .rows import splits_of
from .words import first_by, paid, pot_name, setting, sized, who
from .wrong_methods import FLAGS, could_apply


def off_in_words(case: Record, number: str) -> str:
    """seat 1 (Ana) was 100 short (700 received, 800 due)"""
    due = case["expected"]["totals"].get(number, 0)
    off_by = case["expected"]["audit"]["off_by"][number]
    how = (
        f"{grouped(off_by)} over"
        if off_by > 0
        else f"{grouped(difference(0, off_by))} short"
    )
    amounts = f"{grouped(total([due, off_by]))} received, {grouped(due)} due"
    return f"{who(case, [number])} was {how} ({amounts})"


def explain_payout(case: Record) -> Iterator[str]:
    """What was paid against the rule book, in sentences that can be printed."""
    expected, audit = case["expected"], case["expected"]["audit"]
    book = RULE_BOOKS[case["profile"]].name
    if expected["assumptions"]:
        book += f", assuming {listed(expected['assumptions'])}"
    if audit["agrees"]:
        yield f"The payout agrees with {book}: {paid(case, expected['totals'])}."
        return
    seats = listed(off_in_words(case, number) for number in audit["off_by"])
    yield f"The payout differs from {book}: {seats}."
    if not audit["explained_by"]:
        yield "No wrong method that we know would pay exactly that."
    for flag in audit["explained_by"]:
        does = FLAGS[flag][0].lower() + FLAGS[flag][1:]
        yield f"The wrong method {flag} would pay exactly that: it {does}"


def explain_inputs(case: Record) -> Iterator[str]:
    """What the case gives or leaves out, where its author may not expect the effect."""
    contested = [pot for pot in case["expected"]["pots"] if len(pot["eligible"]) > 1]
    contenders = {seat for pot in contested for seat in pot["eligible"]}
    for seat in case["seats"]:
        if seat["seat"] in contenders and "rank" not in seat:
            has_low = any(field.startswith("low_rank") for field in seat)
            result = "can win only a low half" if has_low else "counts as mucked"
            player = who(case, [seat["seat"]])
            yield f"In the showdown, {player} has no rank, and {result}."
    has_cards = any(field.endswith("cards") for seat in case["seats"] for field in seat)
    if has_cards and not GAMES[case["game"]].stud:
        yield "The cards given are not read: in a button game, only the ranks count."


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
    """Why a high-low pot, or its part on one board, is halved or is not."""
    clauses = POT_RULES[case["profile"]].clauses
    board = splits[0].get("board", 1)
    field = "low_rank" if board == 1 else f"low_rank_{board}"
    lows = {seat["seat"] for seat in case["seats"] if field in seat}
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


def explain_showdown(case: Record, pot: Record, splits: list[Record]) -> Iterator[str]:
    """The steps that divide a pot, or its part on one board."""
    if GAMES[case["game"]].high_low:
        yield from explain_high_low(case, pot, splits)
    for split in splits:
        yield from explain_split(case, split)


def explain_boards(case: Record, pot: Record, splits: list[Record]) -> Iterator[str]:
    """The steps that divide a pot among the boards, and then on each."""
    text = f"It is divided among {case['boards']} boards"
    if in_units(pot["amount"], case["unit"]) % case["boards"]:
        text += ", with odd units from the first board on"
        if clause := POT_RULES[case["profile"]].clauses.get("boards"):
            text += f" ({clause})"
    yield f"{text}."
    for board, group in groupby(splits, key=lambda split: split["board"]):
        its_splits = list(group)
        part = total([split["amount"] for split in its_splits])
        yield f"Board {board}: {sized(case, part)}."
        for step in explain_showdown(case, pot, its_splits):
            yield f"  {step}"


def explain_pot(case: Record, index: int) -> Iterator[str]:
    """The steps that divide one pot."""
    pots, splits = case["expected"]["pots"], splits_of(case, index)
    pot = pots[index]
    if pot.get("rake"):
        gross = grouped(total([pot["amount"], pot["rake"]]))
        yield f"It held {gross}, and a rake of {grouped(pot['rake'])} came off first."
    steps = explain_boards if "board" in splits[0] else explain_showdown
    yield from steps(case, pot, splits)
    if len(pots) > 1 and len(pot["awards"]) > 1:
        yield f"It pays {paid(case, pot['awards'])}."


def explain(case: Record) -> Iterator[str]:
    """Any payout against the rule book, and then the settlement step by step."""
    expected, rules = case["expected"], POT_RULES[case["profile"]]
    if "audit" in expected:
        yield from explain_payout(case)
    yield f"{setting(case)}."
    unit = grouped(case["unit"])
    yield f"The unit is {unit}, {rules.unit} ({rules.clauses['unit']})."
    for line in case.get("note", "").splitlines():
        yield f"Note: {line}"
    yield from explain_inputs(case)
    if expected["returned"]:
        yield f"Uncalled, and returned first: {paid(case, expected['returned'])}."
    if not expected["pots"]:
        yield "Nobody else put anything in, so there is no pot."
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
    expected = case["expected"]
    totals = paid(case, expected["totals"])
    if "audit" not in expected:
        return totals
    return f"{totals}, {'as' if expected['audit']['agrees'] else 'not as'} it was paid"


def wrong_payouts(case: Record) -> Iterator[str]:
    """What each wrong method would have paid."""
    wrong = case["expected"]["if_wrong"]
    yield f"Wrong methods, against {case['profile']}:"
    for flag, totals in wrong.items():
        yield f"  {flag:<18} {paid(case, totals)}"
        yield f"  {'':<18} {FLAGS[flag]}"
    if harmless := [flag for flag in could_apply(case) if flag not in wrong]:
        yield f"  These happen to pay the right totals here: {', '.join(harmless)}."
