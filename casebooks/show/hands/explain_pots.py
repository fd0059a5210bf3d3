"""The sentences that divide each pot: who wins it, and who takes any odd chip.

Each cites its winners' own shares, so that a copy of it fails once it is false.
"""

from collections.abc import Iterator

from ...answer.hand_facts import (
    has_low,
    is_nobodys,
    is_told,
    is_uneven_among_boards,
    splits_of,
    ties_both_ways,
)
from ...answer.hand_record import SplitRecord
from ...answer.hand_rows import row_id
from ...common.grammar import listed, sentence, verb
from .explain_cards import by_which_card
from .mentions import HandWords, the_part, the_pot

BOARDS = {2: "between the two boards", 3: "among the three boards"}
BEST = {"high": "the best high hand", "low": "the best low"}


def at_stake(hand: HandWords, index: int, amount: str) -> str:
    """the main pot of 1,025; or 525, the high half of the main pot"""
    split = hand.expected["splits"][index]
    part = the_part(hand.case, split)
    if split["half"] != "whole" or "board" in split:
        return f"{amount}, {part}"
    return f"{part} of {amount}"


def how_won(hand: HandWords, index: int) -> str:
    """beats Cy, tie, or has the best low"""
    split = hand.expected["splits"][index]
    count, eligible = len(split["shares"]), hand.value("pots", split["pot"], "eligible")
    losers = [seat for seat in eligible if str(seat) not in split["shares"]]
    if split["half"] != "whole":
        return f"{'has' if count == 1 else 'tie for'} {BEST[split['half']]}"
    return f"{verb('beat', count)} {hand.players(losers)}" if losers else "tie"


def who_wins(hand: HandWords, index: int) -> str:
    """Ana and Ben beat Cy and split the pot of 900: Ana takes 500 and Ben takes 400."""
    split, shares = hand.expected["splits"][index], ("splits", index, "shares")
    winners, how = hand.players(split["shares"]), how_won(hand, index)
    if len(split["shares"]) > 1:
        pot = at_stake(hand, index, hand.money("splits", index, "amount"))
        return sentence(
            f"{winners} {how} and split {pot}: {hand.each('takes', *shares)}"
        )
    (seat,) = split["shares"]
    pot = at_stake(hand, index, hand.money(*shares, seat))
    if len(hand.value("pots", split["pot"], "eligible")) > 1:
        return sentence(f"{winners} {how} and wins {pot}")
    others = [one for one in hand.seats.values() if not is_nobodys(hand.case, one)][1:]
    has_folds = "pots" not in hand.case and (others or "pot_before" not in hand.case)
    if has_folds and len(hand.expected["pots"]) == 1:
        return f"Everyone else folds, and {winners} wins {pot}."
    if is_told(hand.case) and len(hand.expected["pots"]) == 1:
        return sentence(f"{winners} wins {pot}")  # The report names nobody else.
    return sentence(f"{winners} wins {pot} uncontested")


def gets_the_odd_chip(hand: HandWords, index: int) -> str:
    """The CSV has only the sum of a seat's odd chips from a pot."""
    split = hand.expected["splits"][index]
    (seat,), part = split["odd_to"], the_part(hand.case, split)
    if sum(seat in one["odd_to"] for one in splits_of(hand.case, split["pot"])) > 1:
        share = hand.money("splits", index, "shares", str(seat))
        return f"gets the odd chip, and so {hand.takes()} {share} from {part}"
    row = row_id(hand.case, split["pot"], str(seat))
    chip = f"gets the odd chip of {hand.cell('odd_chip', hand.case['unit'], row)}"
    return f"{chip} from {part}" if len(hand.expected["splits"]) > 1 else chip


def odd_chips(hand: HandWords, index: int) -> str:
    """Ana, the first winner to the left of the button, gets the odd chip of 25."""
    split = hand.expected["splits"][index]
    takers, shares = split["odd_to"], ("splits", index, "shares")
    who, winner = hand.players(takers), "winners" if len(takers) > 1 else "winner"
    if not hand.game.stud:
        who += f", the first {winner} to the left of the button,"
    if len(takers) > 1:
        each = [
            f"{hand.player(n)} {hand.takes()} {hand.money(*shares, str(n))}"
            for n in takers
        ]
        part = the_part(hand.case, split)
        text = f"{who} get one odd chip each from {part}, so {listed(each)}"
    else:
        text = f"{who} {gets_the_odd_chip(hand, index)}"
    if hand.game.stud:
        return f"{sentence(text)} {by_which_card(hand, split)}"
    return sentence(text)


def one_split(hand: HandWords, index: int) -> Iterator[str]:
    split = hand.expected["splits"][index]
    is_contested = len(hand.value("pots", split["pot"], "eligible")) > 1
    part = the_part(hand.case, split)
    if ties_both_ways(hand.case, split):
        yield f"Hands that tie for both high and low share {part} without halving it."
    elif hand.game.high_low and is_contested and not has_low(hand.case, split):
        yield f"Nobody has a low for {part}, so it all goes to the best high hand."
    yield who_wins(hand, index)
    if split["odd_to"]:
        yield odd_chips(hand, index)


def how_divided(hand: HandWords, index: int, splits: list[SplitRecord]) -> str:
    """How a pot is cut into its parts."""
    pot = f"{the_pot(hand.case, index)} of {hand.money('pots', index, 'amount')}"
    if "board" not in splits[0]:
        text = f"{pot} is halved between high and low"
    else:
        text = f"{pot} is divided equally {BOARDS[hand.case['boards']]}"
        if is_uneven_among_boards(hand.case, splits[0]):
            text += ", except for any odd chip, which goes to an earlier board"
    halves = [split["amount"] for split in splits if split["half"] != "whole"]
    if halves[::2] != halves[1::2]:
        return (
            f"{sentence(text)} An odd chip between high and low goes to the high half."
        )
    return sentence(text)


def one_pot(hand: HandWords, index: int) -> Iterator[str]:
    """The paragraphs that divide a pot."""
    pot, splits = the_pot(hand.case, index), hand.expected["splits"]
    own = {i: split for i, split in enumerate(splits) if split["pot"] == index}
    told = [" ".join(one_split(hand, split)) for split in own]
    if hand.expected["pots"][index].get("rake"):
        yield f"A rake of {hand.money('pots', index, 'rake')} comes out of {pot} first."
    if len(own) == 1:
        yield told[0]
    else:
        yield how_divided(hand, index, list(own.values()))
        yield from (f"  {paragraph}" for paragraph in told)
        yield f"  In all, {hand.each('takes', 'pots', index, 'awards')} from {pot}."
