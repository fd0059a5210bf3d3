"""The sentences that explain a hand: the finding, the bets, and the rules."""

from collections.abc import Iterator
from itertools import product

from ...answer.hand_facts import (
    by_position,
    contenders,
    gives_unit,
    has_button,
    is_impossible,
    is_told,
    topics,
)
from ...answer.hand_record import HandRecord
from ...common.citations import INPUTS
from ...common.grammar import sentence
from ...common.rule_books import POT_RULES, RULE_BOOKS, rule_in_words
from ..explain_case import (
    Story,
    assumed,
    book_name,
    books,
    caveats,
    leading_answer,
    no_rule_found,
    notes,
)
from ..pens import PLAIN, Pen
from .explain_actions import actions
from .explain_bets import bets
from .explain_boards import cards_not_ranked, how_many_boards
from .explain_cards import cards_shown
from .explain_payout import (
    cash_outs,
    likely_mistake,
    mispaid,
    only_due,
    paid_by_house_rule,
    what_was_paid,
)
from .explain_pots import one_pot
from .explain_report import reported_figures, supplied
from .glossary import ASSUMPTIONS, RULES, excuse, rule_says
from .mentions import HandWords


def result(hand: HandWords) -> str:
    """Ana takes 525 and Ben takes 500"""
    if hand.expected["pots"]:
        return hand.each(hand.takes(), "totals")
    return (
        f"nobody calls, so there is no pot, and {hand.each('takes back', 'returned')}"
    )


def finding(hand: HandWords, cases: list[HandRecord]) -> Iterator[str]:
    under, audit = books(cases), hand.expected.get("audit")
    if audit and any(map(assumed, cases)):
        under += ", with an assumption of ours"
    if not audit and "replay" in hand.case:
        yield f"Under {under}, {only_due(hand)}."
    elif not audit:
        yield f"Under {under}, {result(hand)}."
    elif hand.case.get("house_rule"):
        yield f"Under {under}, {result(hand)}, but {paid_by_house_rule(hand)}."
    elif audit["agrees"]:
        yield f"The payout agrees with {under}: {result(hand)}."
    else:
        seats = sorted(audit["off_by"], key=lambda seat: audit["off_by"][seat] > 0)
        differences = "; ".join(mispaid(hand, seat) for seat in seats)
        yield f"Under {under}, {differences}{excuse(hand.case)}."
        if hand.case.get("from_history"):
            book = book_name(cases[0]) if len(cases) == 1 else "each rule book"
            yield no_rule_found("this site", book)


def setting(hand: HandWords) -> str:
    game = f"The game is {hand.game.name}"
    if has_button(hand.case) and not by_position(hand.case):
        game += f", and the button is on seat {hand.case['button']}"
    if not gives_unit(hand.case):
        return f"{game}."
    return f"{game}. The smallest chip is {hand.money(INPUTS, 'unit')}."


def hands_not_shown(hand: HandWords) -> Iterator[str]:
    for number in contenders(hand.case):
        seat = hand.seats[number]
        if seat.get("mucked"):
            yield sentence(f"{hand.player(number)} mucks")
        elif "rank" not in seat and not is_told(hand.case):
            shows_low = any(field.startswith("low_rank") for field in seat)
            shown = (
                "only a low hand" if shows_low else "no hand, which counts as mucked"
            )
            yield sentence(f"{hand.player(number)} shows {shown}")


def surprises(hand: HandWords) -> Iterator[str]:
    """What the case gives or leaves out, where its author may not expect the effect."""
    yield from hands_not_shown(hand)
    if is_impossible(hand.case):
        yield "These bets do not fit these stacks, so this hand cannot have happened."
    fields = {field for seat in hand.seats.values() for field in seat}
    if fields & {"cards", "low_cards", "all_cards"} and not hand.game.stud:
        yield "The stud cards that were given are not read, as this is not a stud game."


def stacks_after(hand: HandWords) -> str:
    """Only a payout that agrees shows what the players really have."""
    has = "has" if hand.expected.get("audit", {}).get("agrees") else "should have"
    return f"After the hand, {hand.each(has, 'stacks')}."


def steps(hand: HandWords) -> Iterator[str]:
    yield setting(hand)
    was_told = is_told(hand.case)
    yield from actions(hand) if was_told else bets(hand)
    cards = list(cards_shown(hand))
    if was_told:
        cards = [*how_many_boards(hand), *cards, *cards_not_ranked(hand)]
    if showdown := [*cards, *surprises(hand)]:
        yield " ".join(showdown)
    for index in range(len(hand.expected["pots"])):
        yield from one_pot(hand, index)
    if "stacks" in hand.expected:
        yield stacks_after(hand)
    if was_told and (figures := list(reported_figures(hand))):
        yield " ".join(figures)
    yield from likely_mistake(hand.case)


def deciding_rules(cases: list[HandRecord]) -> Iterator[str]:
    """Each rule once, with every book's clause. An unnumbered one is named once."""
    deciding = topics(cases[0])
    clauses: dict[str, list[str]] = {}  # By what they say.
    named: set[str] = set()
    for topic, case in product(RULES, cases):
        rule = POT_RULES[case["profile"]].clauses.get(topic)
        if rule and topic in deciding:
            is_numbered = RULE_BOOKS[case["profile"]].has_rule_numbers
            cited = (
                rule_in_words(rule)
                if is_numbered or rule not in named
                else book_name(case)
            )
            named.add(rule)
            clauses.setdefault(rule_says(topic, case), []).append(cited)
    for says, rules in clauses.items():
        yield f"{says} ({'; '.join(rules)})."


def what_a_replay_needs(hand: HandWords) -> Iterator[str]:
    if tested := hand.case.get("tested"):
        adapter = hand.pen.link(f"adapters/{tested['adapter']}", "our adapter")
        install = hand.pen.command(tested["install"])
        yield f"That needs a clone of oddchip, for {adapter}, and this: {install}"
    elif "replay" in hand.case:
        yield (
            "Put your adapter's command at its end. If oddchip is installed, write "
            '"oddchip-casebook" for "python -m casebooks".'
        )


def tell(cases: list[HandRecord], pen: Pen) -> Story:
    hand = HandWords(cases[0], pen)
    grounds = [*deciding_rules(cases), *caveats(cases, pen, ASSUMPTIONS)]
    answer = leading_answer(cases[0], pen)
    remarks = notes(cases, pen)[len(answer) :]
    if is_told(hand.case) and (ours := supplied(hand)):
        remarks.insert(0, ours)
    remarks += what_a_replay_needs(hand)
    opening = " ".join([*answer, *finding(hand, cases), *cash_outs(hand)])
    return Story(opening, remarks, list(steps(hand)), grounds)


def summary(case: HandRecord, pen: Pen = PLAIN) -> str:
    """The totals, for comparing rule books."""
    text = result(HandWords(case, pen))
    if audit := case["expected"].get("audit"):
        text += f", which is {'' if audit['agrees'] else 'not '}{what_was_paid(case)}"
        text += excuse(case)
    return sentence(text)
