"""The sentences on a payout that was wrong, and on what each wrong method would pay."""

from collections.abc import Iterator

from ...answer.hand_facts import cashed_out, short_by
from ...answer.hand_record import HandRecord
from ...answer.hand_rows import row_id
from ...common.grammar import listed, plural, sentence
from ...poker.games import GAMES
from ..pens import Pen
from .glossary import FLAGS, WRONG_METHODS, excuse
from .mentions import HandWords


def paid_amiss(hand: HandWords, seat: str) -> str:
    """Ana was paid 1 chip too little"""
    case, off_by = hand.case, hand.value("audit", "off_by", seat)
    if off_by > 0:
        gap = hand.money("audit", "off_by", seat)
    else:
        pots = hand.expected["pots"]
        won = next(index for index, pot in enumerate(pots) if seat in pot["awards"])
        gap = hand.cell("short_by", short_by(case, seat), row_id(case, won, seat))
    if "currency" not in case and case["unit"] == 1:
        gap += f" {plural('chip', abs(off_by))}"
    how = "too much" if off_by > 0 else "too little"
    if int(seat) in cashed_out(case):
        return f"{hand.player(seat)}'s share is {gap} {how}"
    return f"{hand.player(seat)} was paid {gap} {how}"


def what_was_paid(case: HandRecord) -> str:
    return "the site's split" if cashed_out(case) else "what was paid"


def cash_outs(hand: HandWords) -> Iterator[str]:
    if players := list(map(hand.player, cashed_out(hand.case))):
        yield sentence(f"{listed(players)} cashed out")
        yield (
            "A cash-out is a deal with the site, outside the pot: the site pays a "
            "price, which we leave out, and keeps any share that the player is due."
        )


def mispaid(hand: HandWords, seat: str) -> str:
    """Ana was paid 1 chip too little: 1,627, when 1,628 was due"""
    due = received = "nothing"
    if seat in hand.expected["totals"]:
        due = hand.money("totals", seat)
    if hand.seats[int(seat)].get("received"):
        received = hand.of_seat(int(seat), "received")
    return f"{paid_amiss(hand, seat)}: {received}, when {due} was due"


def paid_by_house_rule(hand: HandWords) -> str:
    """the engine pays A 7 and B 7, by a house rule for odd chips that is no fault"""
    paid = [
        f"{hand.player(number)} {hand.of_seat(number, 'received')}"
        for number, seat in hand.seats.items()
        if seat.get("received")
    ]
    return f"the engine pays {listed(paid)}{excuse(hand.case)}"


def only_due(hand: HandWords) -> str:
    """For an engine's hand that has no payout to compare."""
    due = hand.each("is due", "totals")
    if hand.case.get("no_answer"):
        return f"{due}, but the engine gave no answer"
    return due


def mistakes_that_fit(flags: list[str]) -> str:
    if len(flags) == 1:
        return f"{FLAGS[flags[0]].removesuffix('.')} would give exactly this payout."
    ways = "; ".join(WRONG_METHODS[flag] for flag in flags)
    return (
        "Several mistakes would each give exactly this payout, and one hand cannot "
        f"tell them apart: {ways}."
    )


def likely_mistake(case: HandRecord) -> Iterator[str]:
    """No mistake is blamed where there may be no fault."""
    audit = case["expected"].get("audit")
    if audit and audit["explained_by"] and not excuse(case):
        yield mistakes_that_fit(audit["explained_by"])


def mistakes(case: HandRecord, pen: Pen) -> list[list[str]]:
    """Each wrong method that would pay otherwise, and what it would pay."""
    hand = HandWords(case, pen)
    return [
        [FLAGS[flag], sentence(hand.each("gets", "if_wrong", flag))]
        for flag in case["expected"]["flags"]
    ]


def could_apply(case: HandRecord) -> list[str]:
    """The flags that make sense in a hand's game, with its boards and rake."""
    game = GAMES[case["game"]]
    only_if = {
        "odd-to-low": game.high_low,
        "button-first": not game.stud,
        "counter-clockwise": not game.stud,
        "odd-to-last-board": case.get("boards", 1) > 1,
        "ignores-rake": any(pot.get("rake") for pot in case["expected"]["pots"]),
    }
    return [flag for flag in sorted(WRONG_METHODS) if only_if.get(flag, True)]


def wrong_payouts(case: HandRecord) -> Iterator[str]:
    """What each wrong method would have paid."""
    hand, wrong = HandWords(case), case["expected"]["if_wrong"]
    yield f"Wrong methods, against {case['profile']}:"
    for flag in wrong:
        yield f"  {flag:<18} {hand.each('gets', 'if_wrong', flag)}"
        yield f"  {'':<18} {FLAGS[flag]}"
    if harmless := [flag for flag in could_apply(case) if flag not in wrong]:
        yield f"  These happen to pay the right totals here: {', '.join(harmless)}."
