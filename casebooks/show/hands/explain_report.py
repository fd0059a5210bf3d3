"""The sentences on a told hand's report: what we supplied, and what we checked."""

from collections.abc import Iterator

from ...answer.hand_facts import (
    all_ins,
    contenders,
    hand_total,
    several_stay_in,
    starts_from_about,
)
from ...answer.hand_record import ReportedRecord
from ...common.amounts import atoms, total
from ...common.citations import INPUTS
from ...common.grammar import ON_THE, listed, verb
from .in_turn import FORCED
from .mentions import HandWords

NOTHING_CHECKED = (
    "No pot or stack from the report was checked, so a forgotten caller or a wrong "
    "amount would not show."
)


def supplied_folds(hand: HandWords) -> Iterator[str]:
    folds = [action for action in hand.case["actions"] if "implied" in action]
    for street, when in enumerate(ON_THE):
        if seats := [fold["seat"] for fold in folds if fold["street"] == street]:
            who = hand.several(seats, hand.player)
            yield f"We take it that {who} {verb('fold', len(seats))} {when}."


def supplied_sizes(hand: HandWords) -> Iterator[str]:
    actions = hand.case["actions"]
    for name in [hand.player(one["seat"]) for one in actions if "covers" in one]:
        if several_stay_in(hand.case):
            yield f"We take it that {name} covers the others."
        else:
            yield f"The size of {name}'s all-in changes no payout, as nobody calls it."
    last = [actions[index] for index in sorted(all_ins(hand.case))]
    last = [action for action in last if action["do"] not in FORCED]
    stacks = {*hand.case["told"].get("given_stacks", [])}
    stacks |= {one["seat"] for one in actions if one.get("behind")}
    seats = [one["seat"] for one in last if one["seat"] in stacks]
    if len(seats) == len(last) > 1:
        yield "The sizes of the all-ins follow from the stacks."
    else:
        for name in map(hand.player, seats):
            yield f"The size of {name}'s all-in follows from {name}'s stack."


def supplied_losers(hand: HandWords) -> Iterator[str]:
    seats, shown = contenders(hand.case), {"rank", "low_rank", "mucked"}
    silent = [seat for seat in seats if shown.isdisjoint(hand.seats[seat])]
    if losers := list(filter(hand.is_unnamed, silent)):
        who = hand.players(losers)
        yield f"We take it that {who} {verb('lose', len(losers))} at the showdown."


def is_checked(hand: HandWords, claim: ReportedRecord) -> bool:
    return "seat" not in claim or "stack" in hand.seats[claim["seat"]]


def supplied(hand: HandWords) -> str:
    """What a reader must hold against the report, as nothing else can."""
    if not hand.case["actions"]:
        return ""
    sentences = [*supplied_folds(hand), *supplied_sizes(hand), *supplied_losers(hand)]
    if not any(is_checked(hand, one) for one in hand.case["told"].get("reported", [])):
        sentences.append(NOTHING_CHECKED)
    return " ".join(sentences)


def reported_amount(hand: HandWords, index: int, claim: ReportedRecord) -> str:
    amount = hand.money(INPUTS, "told", "reported", index, "amount")
    is_rough = "within" in claim or starts_from_about(hand.case)
    return f"about {amount}" if is_rough else amount


def reported_figure(hand: HandWords, index: int, claim: ReportedRecord) -> str:
    """the pot of 150 on the flop, or Ana's stack of about 755,000 after the hand"""
    amount = reported_amount(hand, index, claim)
    if claim["of"] == "stack":
        return f"{hand.player(claim['seat'])}'s stack of {amount} after the hand"
    if claim["of"] == "pot":
        return f"the final pot of {amount}"
    return f"the pot of {amount} on the {claim['of']}"


def also_counted(hand: HandWords, claim: ReportedRecord) -> list[str]:
    """What the report's final pot holds beyond what is won."""
    extras = {
        f"{hand.player(seat)}'s uncalled {hand.money('returned', seat)}": back
        for seat, back in hand.expected["returned"].items()
    }
    if rake := total([pot.get("rake", 0) for pot in hand.expected["pots"]]):
        extras[f"the rake of {hand.cell('hand_rake', rake)}"] = rake

    def gap(words: list[str]) -> int:
        ours = total([hand_total(hand.case), *(extras[one] for one in words)])
        return abs(atoms(ours) - atoms(claim["amount"]))

    return min([[], *([one] for one in extras), list(extras)], key=gap)


def reported_figures(hand: HandWords) -> Iterator[str]:
    agreeing, close, unchecked = [], [], []
    for index, claim in enumerate(hand.case["told"].get("reported", [])):
        words = reported_figure(hand, index, claim)
        if claim["of"] == "pot" and (extras := also_counted(hand, claim)):
            won = f"the {hand.cell('hand_total', hand_total(hand.case))} that is won"
            amount = reported_amount(hand, index, claim)
            yield f"The report's final pot of {amount} is {listed([won, *extras])}."
        elif not is_checked(hand, claim):
            unchecked.append(words)
        elif "within" in claim:
            close.append(words)
        else:
            agreeing.append(words)
    if agreeing:
        yield f"The report agrees with us on {listed(agreeing)}."
    if close:
        yield f"The report agrees with us only roughly on {listed(close)}."
    if unchecked:
        yield (
            f"We have not checked {listed(unchecked)}, as the report does not show "
            "what was left behind."
        )
