"""An answered hand as a floor manager would explain it."""

from collections.abc import Iterator
from itertools import groupby

from ...common import Record
from ...common.amounts import difference, grouped, in_units, total
from ...common.phrases import listed, plural
from ...common.profiles import POT_RULES, RULE_BOOKS
from ..writing.pens import PLAIN, Pen
from .expected import PotRecord, SplitRecord
from .grounds import ASSUMPTIONS
from .hand import GAMES
from .rows import row_id
from .words import HandWords, first_by, in_units_of, pot_name, setting
from .wrong_methods import FLAGS, could_apply


def off_in_words(hand: HandWords, number: str) -> str:
    """seat 1 (Ana) was 100 short (700 received, 800 due)"""
    off_by = hand.value("audit", "off_by", number)
    if off_by > 0:
        how = f"{hand.at('audit', 'off_by', number)} over"
    else:
        pots = hand.expected["pots"]
        won = next(index for index, pot in enumerate(pots) if number in pot["awards"])
        row = row_id(hand.case, won, number)
        how = f"{hand.cell(row, 'short_by', difference(0, off_by))} short"
    due = received = hand.aside("0") or "nothing"
    if number in hand.expected["totals"]:
        due = hand.at("totals", number)
    if "received" in hand.seat(number):
        received = hand.of_seat(number, "received")
    return f"{hand.who([number])} was {how} ({received} received, {due} due)"


def does(flag: str) -> str:
    """What a wrong method does, to follow "it"."""
    return FLAGS[flag][0].lower() + FLAGS[flag][1:]


def explain_payout(hand: HandWords) -> Iterator[str]:
    """What was paid against the rule book, in sentences that can be printed."""
    expected, audit = hand.expected, hand.expected["audit"]
    book = RULE_BOOKS[hand.case["profile"]].name
    if expected["assumptions"]:
        book += f", assuming {listed(expected['assumptions'])}"
    if audit["agrees"]:
        yield f"The payout agrees with {book}: {hand.paid('totals')}."
        return
    seats = listed(off_in_words(hand, number) for number in audit["off_by"])
    yield f"The payout differs from {book}: {seats}."
    if not audit["explained_by"]:
        yield "No wrong method that we know would pay exactly that."
    for flag in audit["explained_by"]:
        yield f"The wrong method {flag} would pay exactly that: it {does(flag)}"


def explain_inputs(hand: HandWords) -> Iterator[str]:
    """What the case gives or leaves out, where its author may not expect the effect."""
    seats = hand.case["seats"]
    contested = [pot for pot in hand.expected["pots"] if len(pot["eligible"]) > 1]
    contenders = {seat for pot in contested for seat in pot["eligible"]}
    for seat in seats:
        if seat["seat"] in contenders and "rank" not in seat:
            has_low = any(field.startswith("low_rank") for field in seat)
            result = "can win only a low half" if has_low else "counts as mucked"
            player = hand.who([seat["seat"]])
            yield f"In the showdown, {player} has no rank, and {result}."
    has_cards = any(field.endswith("cards") for seat in seats for field in seat)
    if has_cards and not GAMES[hand.case["game"]].stud:
        yield "The cards given are not read: in a button game, only the ranks count."


def sized(hand: HandWords, index: int) -> str:
    """The amount of a split, as in "1,025 (41 units)"."""
    units = in_units_of(hand.case, hand.value("splits", index, "amount"))
    return hand.at("splits", index, "amount") + hand.aside(f" ({units})")


def explain_split(hand: HandWords, index: int) -> Iterator[str]:
    """Who wins a pot or a half, the equal share, and each odd unit with its rule."""
    case, split = hand.case, hand.value("splits", index)
    shares, half, odd_to = split["shares"], split["half"], split["odd_to"]
    lead = ""
    if half != "whole":
        lead = f"{half.title()} half, {sized(hand, index)}. "
    winners = hand.who(list(shares))
    if len(shares) == 1:
        yield f"{lead}Won by {winners}."
    else:
        each = hand.at("splits", index, "shares", min(shares, key=shares.get))
        yield f"{lead}Tied: {winners}, {each} each."
    if odd_to:
        topic = "stud" if GAMES[case["game"]].stud else "button"
        clause = POT_RULES[case["profile"]].clauses[topic]
        unit = hand.given("unit")
        what = f"The last {unit}" if len(odd_to) == 1 else f"One odd {unit} each"
        yield f"{what} goes to {hand.who(odd_to)}: {first_by(case, half)} ({clause})."


def explain_high_low(case: Record, splits: list[SplitRecord]) -> Iterator[str]:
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
    elif lows.isdisjoint(case["expected"]["pots"][splits[0]["pot"]]["eligible"]):
        yield "No eligible seat has a low, so it goes whole to high."
    elif len(splits[0]["shares"]) > 1:
        clause = clauses["identical"]
        yield f"The same hands tie both ways, so it is split whole ({clause})."


def explain_showdown(hand: HandWords, splits: list[int]) -> Iterator[str]:
    """The steps that divide a pot, or its part on one board, into these splits."""
    if GAMES[hand.case["game"]].high_low:
        yield from explain_high_low(
            hand.case, [hand.value("splits", i) for i in splits]
        )
    for index in splits:
        yield from explain_split(hand, index)


def board_heading(hand: HandWords, board: int, splits: list[int]) -> str:
    """Board 2: 1,025 (41 units)."""
    if len(splits) == 1:
        return f"Board {board}: {sized(hand, splits[0])}."
    part = total([hand.value("splits", index, "amount") for index in splits])
    size = hand.aside(f": {grouped(part)} ({in_units_of(hand.case, part)})")
    return f"Board {board}{size}."


def explain_boards(hand: HandWords, pot: PotRecord, splits: list[int]) -> Iterator[str]:
    """The steps that divide a pot among the boards, and then on each."""
    case = hand.case
    text = f"It is divided among {hand.given('boards')} boards"
    if in_units(pot["amount"], case["unit"]) % case["boards"]:
        text += ", with odd units from the first board on"
        if clause := POT_RULES[case["profile"]].clauses.get("boards"):
            text += f" ({clause})"
    yield f"{text}."
    for board, group in groupby(splits, key=lambda i: hand.value("splits", i, "board")):
        its_splits = list(group)
        yield board_heading(hand, board, its_splits)
        for step in explain_showdown(hand, its_splits):
            yield f"  {step}"


def explain_pot(hand: HandWords, index: int) -> Iterator[str]:
    """The steps that divide one pot."""
    pots, all_splits = hand.expected["pots"], hand.expected["splits"]
    pot = pots[index]
    splits = [i for i, split in enumerate(all_splits) if split["pot"] == index]
    if pot.get("rake"):
        gross = grouped(total([pot["amount"], pot["rake"]]))
        lead = hand.aside(f"It held {gross}, and a") or "A"
        yield f"{lead} rake of {hand.at('pots', index, 'rake')} came off first."
    if "board" in all_splits[splits[0]]:
        yield from explain_boards(hand, pot, splits)
    else:
        yield from explain_showdown(hand, splits)
    if len(pots) > 1 and len(pot["awards"]) > 1:
        yield f"It pays {hand.paid('pots', index, 'awards')}."


def pot_heading(hand: HandWords, index: int) -> str:
    """Main pot: 1,025 (41 units). Eligible: seat 1 and seat 4."""
    case, pot = hand.case, hand.value("pots", index)
    row = row_id(case, index, next(iter(pot["awards"])))
    count = in_units(pot["amount"], case["unit"])
    units = f"{hand.cell(row, 'units', count)} {plural('unit', count)}"
    size = f"{hand.at('pots', index, 'amount')} ({units})"
    return f"{pot_name(index)}: {size}. Eligible: {hand.who(pot['eligible'])}."


def explain(case: Record, pen: Pen = PLAIN) -> Iterator[str]:
    """Any payout against the rule book, and then the settlement step by step."""
    hand = HandWords(case, pen)
    expected, rules = hand.expected, POT_RULES[case["profile"]]
    if "audit" in expected:
        yield from explain_payout(hand)
    yield f"{setting(case)}."
    yield f"The unit is {hand.given('unit')}, {rules.unit} ({rules.clauses['unit']})."
    yield from hand.note()
    yield from explain_inputs(hand)
    if expected["returned"]:
        yield f"Uncalled, and returned first: {hand.paid('returned')}."
    if not expected["pots"]:
        yield "Nobody else put anything in, so there is no pot."
    if len(expected["pots"]) > 1:
        yield f"Each pot is split by itself ({rules.clauses['side_pots']})."
    for index in range(len(expected["pots"])):
        yield pot_heading(hand, index)
        for step in explain_pot(hand, index):
            yield f"  {step}"
    yield f"Totals: {hand.paid('totals')}."
    for name in expected["assumptions"]:
        yield f"Assumes {name}: {ASSUMPTIONS[name]}"


def explain_in_full(case: Record, pen: Pen) -> Iterator[str]:
    """For a reader who has not seen the case: the stakes too, and the wrong methods."""
    hand = HandWords(case, pen)
    stakes = [
        f"{hand.who([seat['seat']])} put in {hand.of_seat(seat['seat'], 'contributed')}"
        + (" and folded" if seat.get("folded") else "")
        for seat in case["seats"]
        if seat.get("contributed")
    ]
    if stakes:
        yield f"The stakes: {'; '.join(stakes)}."
    yield from explain(case, pen)
    if hand.expected["flags"]:
        yield "Wrong methods would pay otherwise:"
    for flag in hand.expected["flags"]:
        yield f"  {flag} pays {hand.paid('if_wrong', flag)}: it {does(flag)}"


def summary(case: Record, pen: Pen = PLAIN) -> str:
    """The totals, for comparing rule books."""
    expected = case["expected"]
    totals = HandWords(case, pen).paid("totals")
    if "audit" not in expected:
        return totals
    return f"{totals}, {'as' if expected['audit']['agrees'] else 'not as'} it was paid"


def wrong_payouts(case: Record) -> Iterator[str]:
    """What each wrong method would have paid."""
    hand, wrong = HandWords(case), case["expected"]["if_wrong"]
    yield f"Wrong methods, against {case['profile']}:"
    for flag in wrong:
        yield f"  {flag:<18} {hand.paid('if_wrong', flag)}"
        yield f"  {'':<18} {FLAGS[flag]}"
    if harmless := [flag for flag in could_apply(case) if flag not in wrong]:
        yield f"  These happen to pay the right totals here: {', '.join(harmless)}."
