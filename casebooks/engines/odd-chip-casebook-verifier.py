"""Check any odd-chip casebook by another method. Stands alone on Python 3.9+.

To trust the pots and awards, read part 2, "The proof": lines 125 to 366.
It uses the rule books of part 1, on inputs whose form part 6 has checked. Parts 3 and 4
derive the rule numbers, assumptions and wrong methods, and part 5 the whole answer that
the JSON must then hold. Part 7 adds up a told hand's bets from its actions. The rest
parses the files exactly, and compares them.

Ranks are taken as given, and so are other hands' bets. Rule numbers and columns are
only a second copy of the builder's. Sentences and pictures are only hashed.

layer   one slice peeled off every stake that is left, with the live seats in it
pot     neighbouring layers with the same live seats
split   a pot, its part on one board, or half of either, with each winner's share
line    tied winners, in the order in which the rule book gives them odd units

The right award is never computed. Only one award has all of these properties, so they
are checked: nothing is lost; shares are whole units; the parts on the boards, the
halves, and tied shares are each within one unit; and the larger comes first.
"""

from __future__ import annotations

import argparse
import csv
import hashlib
import json
import os
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from decimal import Context, Decimal, localcontext
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

NAME = "odd-chip-casebook"

Record = dict[str, Any]
Amount = Any  # An int or a Decimal, never a float.
Paid = dict[int, Amount]  # By seat.
Fields = dict[str, Callable[[Any], bool]]  # A test for each field's value.


class Fault(Exception):
    """What is wrong with one case."""


# 1. What each rule book says, whatever the JSON claims


class Book(NamedTuple):
    name: str
    rules: dict[str, str]  # The rule for each topic that the book covers.
    button_games: str = "all"  # The button rule is for "all", or only "board" games.
    word: str = "Rule"  # What the book calls them.
    stud_cards: str = "five"  # The cards that place an odd unit: "five" or "all".
    low_card: str = "highest"  # Which end of them counts in a low hand.
    evidence: str = "copy"

    def clause(self, topic: str) -> str:
        return f"{self.name} {self.word} {self.rules[topic]}"

    def facts(self, version: int) -> Record:
        """What a bundle's record of this book must say."""
        clauses = {topic: self.clause(topic) for topic in self.rules}
        facts = {
            "name": self.name,
            "evidence": self.evidence,
            "stud_cards": self.stud_cards,
            "low_card": self.low_card,
            "clauses": clauses,
        }
        if version == 1:  # It had neither several boards nor draw games.
            clauses.pop("boards", None)
            return facts
        return facts | {"button_games": self.button_games}


def one_rule(rule: str, **others: str) -> dict[str, str]:
    """The same rule for each usual topic, except for those that are named."""
    topics = ["unit", "button", "stud", "high_low", "side_pots", "identical"]
    return dict.fromkeys(topics, rule) | others


TDA_2024 = dict(unit="20", button="20-A", stud="20-B", high_low="20-C", side_pots="21")
TDA_2026 = dict(unit="21", button="21-A", stud="21-B", high_low="21-C", side_pots="23")
BOOKS = {
    "tda-2024": Book("TDA 2024", TDA_2024, button_games="board"),
    "tda-2026": Book("TDA 2026", TDA_2026, button_games="board"),
    "wsop-2026": Book("WSOP 2026", one_rule("73", side_pots="74")),
    "wsop-live-2026": Book("WSOP Live 2026", one_rule("153", unit="152", boards="217")),
    "roberts": Book(
        "Robert's Rules",
        one_rule("Ties", several="Ties"),
        word="section",
        stud_cards="all",
        low_card="lowest",
    ),
}


class Game(NamedTuple):
    has_board: bool = False
    stud: bool = False  # Cards place an odd unit, not the button.
    high_low: bool = False
    low_only: bool = False


GAMES = {
    "holdem": Game(has_board=True),
    "omaha": Game(has_board=True),
    "omaha8": Game(has_board=True, high_low=True),
    "draw": Game(),
    "stud": Game(stud=True),
    "razz": Game(stud=True, low_only=True),
    "stud8": Game(stud=True, high_low=True),
}
RANK_KEYS = [("rank", "low_rank"), ("rank_2", "low_rank_2"), ("rank_3", "low_rank_3")]
ACE_HIGH = [rank + suit for rank in "AKQJT98765432" for suit in "shdc"]  # Top down.
ACE_LOW = ACE_HIGH[4:] + ACE_HIGH[:4]


# 2. The proof: the pots, their winners, and the properties of the one right award


class Table:
    """A case's seats, by number, under its rule book."""

    def __init__(self, case: Record) -> None:
        self.unit = case["unit"]
        self.book = BOOKS[case["profile"]]
        self.game = GAMES[case["game"]]
        self.button = 0 if self.game.stud else case.get("button", 0)
        self.rank_keys = RANK_KEYS[: case.get("boards", 1)]
        self.seats = {seat["seat"]: seat for seat in case["seats"]}
        self.live = [n for n in sorted(self.seats) if not self.seats[n].get("folded")]
        self.dead = sum(seat.get("dead", 0) for seat in case["seats"])


class Layer(NamedTuple):
    amount: Amount
    eligible: list[int]


class Winners(NamedTuple):
    high: list[int]
    low: list[int]


class Pot(NamedTuple):
    amount: Amount
    eligible: list[int]
    boards: list[Winners]


def peel(table: Table) -> tuple[list[Layer], Paid]:
    """The layers from the bottom up, and the uncalled bet that comes back first."""
    stakes = {n: seat.get("contributed", 0) for n, seat in table.seats.items()}
    *_, caller, bettor = sorted(stakes, key=lambda seat: stakes[seat])
    uncalled = stakes[bettor] - stakes[caller]
    returned = {bettor: uncalled} if uncalled else {}
    stakes[bettor] = stakes[caller]

    left = {n: stake for n, stake in stakes.items() if stake or n in table.live}
    layers: list[Layer] = []
    while left:
        thinnest = min(left.values())
        amount = thinnest * len(left) + (0 if layers else table.dead)
        layers.append(Layer(amount, [seat for seat in table.live if seat in left]))
        left = {n: stake - thinnest for n, stake in left.items() if stake > thinnest}
    if not layers[-1].eligible:
        raise Fault("there are chips that no live seat can win")
    return [layer for layer in layers if layer.amount], returned


def join(layers: list[Layer]) -> list[Layer]:
    """The layers with neighbours added up wherever the same seats can win them."""
    joined: list[Layer] = []
    for amount, eligible in layers:
        if joined and joined[-1].eligible == eligible:
            amount += joined.pop().amount
        joined.append(Layer(amount, eligible))
    return joined


def rake_of(case: Record, gross: list[Layer]) -> list[Amount]:
    """What is taken from each pot before the split."""
    given = case.get("rake", 0)
    rake = given if type(given) is list else [given]
    if not any(rake):
        return [0] * len(gross)
    if "pots" in case or len(rake) != len(gross):
        raise Fault("a rake needs contributions, and one amount for each pot")
    if any(
        taken % case["unit"] or taken >= pot.amount for taken, pot in zip(rake, gross)
    ):
        raise Fault("a rake must be whole units, and less than its pot")
    return rake


def unbeaten(table: Table, eligible: list[int], key: str) -> list[int]:
    """The eligible seats with a rank that no other beats."""
    found: list[int] = []
    for seat in eligible:
        if key in table.seats[seat]:
            rank = table.seats[seat][key]
            if not found or rank < table.seats[found[0]][key]:
                found = [seat]
            elif rank == table.seats[found[0]][key]:
                found.append(seat)
    return found


def showdown(table: Table, amount: Amount, eligible: list[int]) -> Pot:
    """A pot with its winners on each board. A seat alone in it needs no rank."""
    if len(eligible) == 1:
        return Pot(amount, eligible, [Winners(high=eligible, low=[])])
    boards = [
        Winners(unbeaten(table, eligible, high), unbeaten(table, eligible, low))
        for high, low in table.rank_keys
    ]
    if not all(winners.high for winners in boards):
        raise Fault(f"none of the seats {eligible} has a rank")
    return Pot(amount, eligible, boards)


def halves(table: Table, winners: Winners) -> dict[str, list[int]]:
    """The tied seats of each split on one board."""
    high, low = winners
    if not low:
        return {"whole": high}
    if high == low and (len(low) == 1 or "identical" in table.book.rules):
        return {"whole": high}
    return {"high": high, "low": low}


def owners(table: Table, tied: list[int], half: str) -> dict[str, int]:
    """Who holds each card that may place an odd unit. Empty if a seat shows none."""
    key = "low_cards" if half == "low" else "cards"
    if table.book.stud_cards == "all":
        key = "all_cards"
    if any(key not in table.seats[seat] for seat in tied):
        return {}
    return {card: seat for seat in tied for card in table.seats[seat][key].split()}


def line_up(
    table: Table, tied: list[int], half: str, deck: list[str] | None = None
) -> list[int]:
    """Tied seats, given in rising order, in the order in which they get odd units.

    Without the stud cards they stay as given, and `check_split` allows no odd unit.
    """
    if not table.game.stud:
        after_button = [seat for seat in tied if seat > table.button]
        return after_button + [seat for seat in tied if seat not in after_button]
    low = half == "low" or table.game.low_only
    deck = deck or (ACE_LOW if low else ACE_HIGH)
    if low and table.book.low_card == "lowest":
        deck = deck[::-1]
    owner = owners(table, tied, half)
    turned_up = [owner[card] for card in deck if card in owner]
    return list(dict.fromkeys(turned_up)) or tied


class Split(NamedTuple):
    half: str
    line: list[int]
    shares: Paid
    odd_to: list[int]


class Part(NamedTuple):
    """A pot's part on one board. With one board, that is the whole pot."""

    pot: int  # 0 is the main pot.
    board: int  # 1 is the first.
    winners: Winners
    splits: list[Split]
    paid: Paid


def check_even(amounts: list[Amount], unit: Amount, what: str) -> None:
    """The amounts are within one unit of each other, and the larger come first."""
    if amounts != sorted(amounts, reverse=True) or amounts[0] - amounts[-1] > unit:
        raise Fault(f"{what} must be within one unit, the larger first")


def check_split(table: Table, half: str, tied: list[int], stated: Record) -> Split:
    """A split with the shares that the casebook states, if they can be right."""
    shares = {seat: stated["shares"][str(seat)] for seat in tied}
    for seat, share in shares.items():
        if not is_amount(share, below=MAX_AWARD) or share % table.unit:
            raise Fault(
                f"seat {seat}'s share of {share} is not a whole number of units"
            )
    line = line_up(table, tied, half)
    check_even([shares[seat] for seat in line], table.unit, f"the shares of {line}")
    odd_to = [seat for seat in line if shares[seat] > shares[line[-1]]]
    if odd_to and table.game.stud and not owners(table, tied, half):
        raise Fault("an odd unit depends on cards that are not given")
    if odd_to and not table.game.stud and not table.button:
        raise Fault("an odd unit depends on a button that is not given")
    return Split(half, line, shares, odd_to)


def check_pot(
    table: Table, index: int, pot: Pot, stated: Iterator[Record]
) -> list[Part]:
    """A pot's parts, if nothing is lost and the boards and halves are even."""
    parts = []
    for board, winners in enumerate(pot.boards, 1):
        splits = [
            check_split(table, half, tied, next(stated, {}))
            for half, tied in halves(table, winners).items()
        ]
        sizes = [sum(split.shares.values()) for split in splits]
        check_even(sizes, table.unit, "the high and low halves")
        paid = add_up([split.shares for split in splits])
        parts.append(Part(index, board, winners, splits, paid))
    sizes = [sum(part.paid.values()) for part in parts]
    check_even(sizes, table.unit, "the parts on the boards")
    if sum(sizes) != pot.amount:
        raise Fault(f"pot {index} holds {pot.amount}, but {sum(sizes)} is paid")
    return parts


def add_up(payments: list[Paid]) -> Paid:
    """What each seat takes in all."""
    total: Paid = {}
    for paid in payments:
        for seat, amount in paid.items():
            total[seat] = total.get(seat, 0) + amount
    return total


class Proof(NamedTuple):
    layers: list[Layer]
    returned: Paid
    rake: list[Amount]
    pots: list[Pot]  # After the rake.
    parts: list[Part]
    totals: Paid


def prove(case: Record, table: Table) -> Proof:
    """The pots from the stakes, with the stated shares of each once they hold."""
    if "pots" in case:
        layers = gross = [Layer(**pot) for pot in case["pots"]]
        returned: Paid = {}
    else:
        layers, returned = peel(table)
        gross = join(layers)
    rake = rake_of(case, gross)
    pots = [
        showdown(table, pot.amount - taken, pot.eligible)
        for pot, taken in zip(gross, rake)
    ]
    stated = iter(case["expected"]["splits"])
    parts = []
    for index, pot in enumerate(pots):
        parts += check_pot(table, index, pot, stated)
    totals = add_up([part.paid for part in parts])
    return Proof(layers, returned, rake, pots, parts, totals)


# 3. The rules and the assumptions that an answer names


def odd_among_boards(table: Table, pots: list[Pot]) -> Amount:
    """The most units that any pot leaves over among its boards."""
    return max([0, *(pot.amount // table.unit % len(pot.boards) for pot in pots)])


def rules_used(table: Table, pots: list[Pot], parts: list[Part]) -> list[str]:
    """The clauses that decide something in this hand."""
    topics = {"unit"}
    if len(pots) > 1:
        topics.add("side_pots")
    if "boards" in table.book.rules and odd_among_boards(table, pots):
        topics.add("boards")
    for part in parts:
        if any(split.odd_to for split in part.splits):
            topics.add("stud" if table.game.stud else "button")
        if len(part.splits) > 1:
            topics.add("high_low")
        elif len(part.winners.low) > 1:
            topics.add("identical")
    return sorted({table.book.clause(topic) for topic in topics})


def without_wheel_aces(table: Table) -> list[str]:
    """The deck from the top down, less the ace of each five-high straight."""
    deck = list(ACE_HIGH)
    for seat in table.seats.values():
        played = seat.get("cards", seat.get("all_cards", ""))
        if all(rank in played for rank in "A2345") and "6" not in played:
            deck.remove(next(card for card in ACE_HIGH if card in played))
    return deck


def aces_that_decide(table: Table, uneven: list[Split]) -> Iterator[str]:
    """In stud: the way that an ace counts, where the other way moves an odd unit."""
    for split in uneven:
        low = split.half == "low" or table.game.low_only
        deck = ACE_HIGH if low else without_wheel_aces(table)
        otherwise = line_up(table, sorted(split.line), split.half, deck)
        if set(otherwise[: len(split.odd_to)]) != set(split.odd_to):
            yield "low" if low else "high"


def parts_equals(table: Table, part: Part) -> bool:
    """Whether two seats that share both halves end more than one unit apart."""
    both = [part.paid[seat] for seat in part.winners.high if seat in part.winners.low]
    return bool(both and max(both) - min(both) > table.unit)


def has_short_big_blind(case: Record) -> bool:
    """Whether the big blind's stack is less than the blind and its ante together."""
    ante = case.get("big_blind_ante", 0)
    for seat in case["seats"]:
        if ante and seat.get("position") == "BB" and "stack" in seat:
            return bool(seat["stack"] < case["big_blind"] + ante)
    return False


def assumptions(
    case: Record, table: Table, pots: list[Pot], parts: list[Part]
) -> list[str]:
    """The named assumptions that this answer needs."""
    uneven = [split for part in parts for split in part.splits if split.odd_to]
    takers = [seat for split in uneven for seat in split.odd_to]
    one_at_most = "several" in table.book.rules  # The book says so itself.
    placed_among_boards = 1 if "boards" in table.book.rules else 0
    is_draw = not table.game.has_board and not table.game.stud
    aces = list(aces_that_decide(table, uneven)) if table.game.stud else []
    needed = {
        "ace-high": "high" in aces,
        "ace-low": "low" in aces,
        "blind-first": has_short_big_blind(case),
        "dead-to-main": table.dead and len(pots) > 1 and not case.get("pot_before"),
        "draw-like-board": is_draw and uneven and table.book.button_games == "board",
        "first-board": odd_among_boards(table, pots) > placed_among_boards,
        "halves-first": any(parts_equals(table, part) for part in parts),
        "one-each": not one_at_most and len(takers) > len(uneven),
        "one-per-split": one_at_most and len(takers) > len(set(takers)),
        "rough-pot": case.get("told", {}).get("pot_is_about"),
    }
    return [name for name in needed if needed[name]]


# 4. The wrong methods. Nothing here bears on the right award.


def portions(units: Amount, takers: list[Any]) -> Iterator[tuple[Any, Amount]]:
    """What each taker gets by taking, in turn, their part of the rest, rounded up."""
    takers_left = len(takers)
    for taker in takers:
        taken = (units + takers_left - 1) // takers_left
        yield taker, taken
        units -= taken
        takers_left -= 1


def replay(
    table: Table, pots: Iterable[Pot], unit: Amount, low_first: bool = False
) -> Paid:
    """What some pots pay when they are divided down to this unit."""
    paid: Paid = {}
    for pot in pots:
        for winners, on_board in portions(pot.amount // unit, pot.boards):
            splits = list(halves(table, winners).items())
            if low_first:
                splits.reverse()
            for (half, tied), units in portions(on_board, splits):
                for seat, won in portions(units, line_up(table, tied, half)):
                    paid[seat] = paid.get(seat, 0) + won * unit
    return paid


def merged(pots: list[Pot], alike: Callable[[Pot], str]) -> Iterator[Pot]:
    """Pots that are alike as one, which goes to the winners of the first."""
    groups: dict[str, list[Pot]] = defaultdict(list)
    for pot in pots:
        groups[alike(pot)].append(pot)
    for group in groups.values():
        yield group[0]._replace(amount=sum(pot.amount for pot in group))


def layers_as_pots(pots: list[Pot], layers: list[Layer]) -> Iterator[Pot]:
    """Each layer as a pot. The rake comes out of a pot's lowest layers."""
    for pot in pots:
        left = pot.amount
        for layer in reversed(layers):
            if layer.eligible == pot.eligible:
                yield pot._replace(amount=min(left, layer.amount))
                left -= min(left, layer.amount)


def wrong_pots(table: Table, pots: list[Pot], rake: list[Amount]) -> dict[str, Paid]:
    """What is paid by the methods that build or divide the pots wrongly."""
    unit = table.unit
    finest: Amount = 1
    if type(unit) is Decimal:
        finest = min(Decimal("0.01"), Decimal(1).scaleb(int(unit.as_tuple().exponent)))
    gross = [pot._replace(amount=pot.amount + taken) for pot, taken in zip(pots, rake)]
    backwards = [pot._replace(boards=pot.boards[::-1]) for pot in pots]
    return {
        "ignores-rake": replay(table, gross, unit),
        "ignores-side-pots": replay(table, merged(pots, lambda pot: "all"), unit),
        "ignores-unit": replay(table, pots, finest),
        "merges-pots": replay(table, merged(pots, lambda pot: str(pot.boards)), unit),
        "odd-to-last-board": replay(table, backwards, unit),
        "odd-to-low": replay(table, pots, unit, low_first=True),
    }


def wrong_takers(table: Table, uneven: list[Split]) -> dict[str, list[int]]:
    """Who gets the odd units under each method that errs only in that."""
    takers: dict[str, list[int]] = defaultdict(list, {"drops-remainder": []})
    for split in uneven:
        line, count = split.line, len(split.odd_to)
        takers["all-to-one"] += [line[0]] * count
        takers["alternates"] += sorted(line, key=takers["alternates"].count)[:count]
        takers["seat-order"] += sorted(line)[:count]
        if table.button:
            from_button = sorted(line, key=lambda seat: seat != table.button)
            takers["button-first"] += from_button[:count]
            takers["counter-clockwise"] += from_button[::-1][:count]
    if len(uneven) > 1:  # One split has nothing to pool with.
        tied = sorted({seat for split in uneven for seat in split.line})
        ring = line_up(table, tied, "whole") if table.button else tied
        pooled = sum(len(split.odd_to) for split in uneven)
        takers["pools-remainders"] = list(islice(cycle(ring), pooled))
    return takers


def wrong_seats(table: Table, parts: list[Part], totals: Paid) -> dict[str, Paid]:
    """What is paid when the odd units are taken back and given to other seats."""
    uneven = [split for part in parts for split in part.splits if split.odd_to]
    evenly = dict(totals)
    for split in uneven:
        for seat in split.odd_to:
            evenly[seat] -= table.unit
    paid = {}
    for flag, seats in wrong_takers(table, uneven).items():
        paid[flag] = dict(evenly)
        for seat in seats:
            paid[flag][seat] += table.unit
    return paid


def wrong_payouts(case: Record, table: Table, proof: Proof) -> dict[str, Paid]:
    """What each wrong method pays, by its flag."""
    paid = wrong_pots(table, proof.pots, proof.rake)
    paid |= wrong_seats(table, proof.parts, proof.totals)
    paid["keeps-uncalled"] = add_up([proof.totals, proof.returned])
    if "pots" not in case:  # Pots that are given outright have no stakes to cut at.
        every_layer = layers_as_pots(proof.pots, proof.layers)
        paid["cuts-every-stake"] = replay(table, every_layer, table.unit)
    return paid


# 5. The answer as the JSON must have it


def by_seat(paid: Paid) -> Record:
    """Amounts as the JSON has them: in seat order, and no seat with nothing."""
    return {str(seat): paid[seat] for seat in sorted(paid) if paid[seat]}


def pot_records(
    pots: list[Pot], parts: list[Part], rake: list[Amount]
) -> Iterator[Record]:
    """The pots as the JSON must have them."""
    for index, pot in enumerate(pots):
        awards = by_seat(add_up([part.paid for part in parts if part.pot == index]))
        record = {"amount": pot.amount, "eligible": pot.eligible, "awards": awards}
        yield record | {"rake": rake[index]} if any(rake) else record


def split_records(pots: list[Pot], parts: list[Part]) -> Iterator[Record]:
    """The splits as the JSON must have them."""
    for part in parts:
        board = {"board": part.board} if len(pots[part.pot].boards) > 1 else {}
        for split in part.splits:
            yield {
                "pot": part.pot,
                "half": split.half,
                "amount": sum(split.shares.values()),
                "shares": {str(seat): share for seat, share in split.shares.items()},
                "odd_to": split.odd_to,
                **board,
            }


def audit(table: Table, totals: Paid, if_wrong: Record) -> Record:
    """What was received, held against what was due and against each wrong method."""
    received = {n: seat.get("received", 0) for n, seat in table.seats.items()}
    off_by = by_seat({n: received[n] - totals.get(n, 0) for n in received})
    explained_by = [flag for flag in if_wrong if if_wrong[flag] == by_seat(received)]
    return {"agrees": not off_by, "off_by": off_by, "explained_by": explained_by}


def stacks_after(table: Table, taken: Paid) -> Record:
    """Each stack that is given, less what its seat put in, plus what it took."""
    after = {}
    for number, seat in table.seats.items():
        if "stack" in seat:
            spent = seat.get("contributed", 0) + seat.get("dead", 0)
            after[str(number)] = seat["stack"] - spent + taken.get(number, 0)
    return after


def derive(case: Record, omitted: list[str]) -> Record:
    """The `expected` that a case must have."""
    check_inputs(case)
    check_omits_nothing_earlier(case, omitted)
    table = Table(case)
    proof = prove(case, table)
    pots, parts, totals = proof.pots, proof.parts, proof.totals
    wrong = wrong_payouts(case, table, proof)
    caught = [flag for flag in without(sorted(wrong), omitted) if wrong[flag] != totals]
    if_wrong = {flag: by_seat(wrong[flag]) for flag in caught}
    expected = {
        "status": "settled",
        "assumptions": without(assumptions(case, table, pots, parts), omitted),
        "returned": by_seat(proof.returned),
        "pots": list(pot_records(pots, parts, proof.rake)),
        "totals": by_seat(totals),
        "splits": list(split_records(pots, parts)),
        "rules": rules_used(table, pots, parts),
        "flags": caught,
        "if_wrong": if_wrong,
        "reason": sentence(case["expected"], "reason"),
    }
    if any("received" in seat for seat in case["seats"]):
        expected["audit"] = audit(table, totals, if_wrong)
    if stacks := stacks_after(table, add_up([totals, proof.returned])):
        expected["stacks"] = stacks
    if "actions" in case:
        if pot_at := added_up(case, table):
            expected["pot_at"] = pot_at
        if "bets" not in omitted and (bets := bets_in(case["actions"], table)):
            expected["bets"] = bets
        check_report(case, table, proof, expected)
        check_told_cards(case)
    return expected


def taken_as_given(cases: list[Record]) -> str:
    told = ["actions" in case for case in cases]
    if not any(told):
        return "ranks and bets"
    return "ranks and actions" if all(told) else "ranks, actions and other hands' bets"


def pinned(profile: str, game: str, totals: Record) -> Record:
    return {"profile": profile, "game": game, "totals": totals}


# A bundle that claims to be the published one must hold these cases. Their answers
# are derived like any other, and must then equal these literals too.
SENTINELS = {
    "button-six": pinned("tda-2026", "holdem", {"1": 525, "4": 500}),
    "two-pots": pinned("tda-2024", "holdem", {"1": 800, "2": 600}),
    "three-ways-roberts": pinned("roberts", "holdem", {"2": 200, "5": 300, "8": 300}),
    "high-low": pinned("tda-2026", "omaha8", {"1": 500, "4": 525}),
    "two-wheels-tda": pinned("tda-2026", "omaha8", {"1": 550, "4": 500}),
    "two-wheels-wsop": pinned("wsop-2026", "omaha8", {"1": 525, "4": 525}),
    "stud-five-cards": pinned("tda-2026", "stud", {"2": 500, "5": 525}),
    "stud-all-cards": pinned("roberts", "stud", {"2": 525, "5": 500}),
    "razz-highest": pinned("wsop-2026", "razz", {"2": 525, "5": 500}),
    "razz-wsop-live-2026": pinned("wsop-live-2026", "razz", {"2": 525, "5": 500}),
    "razz-lowest": pinned("roberts", "razz", {"2": 500, "5": 525}),
}


# 6. The inputs have the form that the proof needs

MAX_INPUT = 10**18
MAX_AWARD = 10**21
DECK = set(ACE_HIGH)
LEVEL = ["small_blind", "big_blind", "big_blind_ante", "ante", "pot_before"]
POSITIONS = "SB BB UTG UTG+1 UTG+2 UTG+3 MP LJ HJ CO BTN".split()  # From seat 1 on.
ALL_RANK_KEYS = {key for keys in RANK_KEYS for key in keys}
LOW_KEYS = {"low_cards", *(low for _, low in RANK_KEYS)}


def is_amount(value: Any, below: int = MAX_INPUT) -> bool:
    return type(value) in (int, Decimal) and 0 <= value < below


def is_positive(value: Any) -> bool:
    return is_amount(value) and value > 0


def is_seat(value: Any) -> bool:
    return type(value) is int and 1 <= value <= 99


def is_rank(value: Any) -> bool:
    return type(value) is int and value >= 1


def is_list(value: Any) -> bool:
    return type(value) is list and 1 <= len(value) <= 23


def is_seats(value: Any) -> bool:
    return is_list(value) and all(map(is_seat, value))


def is_yes_or_no(value: Any) -> bool:
    return type(value) is bool


def is_cards(value: Any) -> bool:
    cards = value.split(" ") if value != "" else []
    return len(DECK.intersection(cards)) == len(cards)


def is_text(value: Any) -> bool:
    return (
        type(value) is str and value != "" and not re.search("[\ud800-\udfff]", value)
    )


def is_as_typed(typed: Any) -> bool:
    """What a user typed for a seat. The sums that came of it are taken as given."""
    is_known = typed.keys() <= {"stack", "contributed", "dead"}
    return is_known and all(is_amount(one) or is_text(one) for one in typed.values())


CASE: Fields = {
    **dict.fromkeys(["id", "title", "note", "source", "currency", "replay"], is_text),
    "profile": lambda profile: profile in BOOKS,
    "game": lambda game: game in GAMES,
    "unit": is_positive,
    "button": is_seat,
    **dict.fromkeys(LEVEL, is_amount),
    "players": is_seat,
    "boards": lambda boards: type(boards) is int and 1 <= boards <= len(RANK_KEYS),
    **dict.fromkeys(["board", "board_2", "board_3"], is_cards),
    "rake": lambda rake: is_amount(rake) or is_list(rake) and all(map(is_amount, rake)),
    **dict.fromkeys(["from_history", "studys_hand"], is_yes_or_no),
    **dict.fromkeys(["house_rule", "no_answer"], is_yes_or_no),
    "tested": lambda tested: all(map(is_text, tested.values())),
    "doubts": lambda doubts: is_list(doubts) and set(doubts) <= {"rake", "unit"},
    "pots": is_list,
    "seats": is_list,
    "actions": lambda actions: type(actions) is list and len(actions) <= 1000,
    "told": lambda told: type(told) is dict,
    "expected": bool,
}
SEAT: Fields = {
    "seat": is_seat,
    "name": is_text,
    "position": lambda position: position in POSITIONS,
    "typed": is_as_typed,
    "bet": is_amount,
    "stack": is_amount,
    "contributed": is_amount,
    "dead": is_amount,
    **dict.fromkeys(["folded", "mucked", "cashed_out"], is_yes_or_no),
    "received": is_amount,
    **dict.fromkeys(ALL_RANK_KEYS, is_rank),
    **dict.fromkeys(["hole", "cards", "low_cards", "all_cards"], is_cards),
}
POT: Fields = {
    "amount": is_positive,
    "eligible": is_seats,
}
GLOSSARIES = {  # Beside the cases: the names that each glossary explains.
    "evidence": "copy publisher reported".split(),
    "assumptions": """ace-high ace-low blind-first dead-to-main draw-like-board
    first-board halves-first one-each one-per-split rough-pot""".split(),
    "flags": """all-to-one alternates button-first counter-clockwise cuts-every-stake
    drops-remainder ignores-rake ignores-side-pots ignores-unit keeps-uncalled
    merges-pots odd-to-last-board odd-to-low pools-remainders seat-order""".split(),
}
NOT_IN_VERSION_1 = ["one-per-split"]
# Assumptions, flags and columns that came later, in the order in which they came.
ADDITIONS = ["ace-high", "blind-first", "rough-pot"]
CAME_WITH = {"big_blind_ante": "blind-first", "actions": "rough-pot"}  # By field.
NOT_IN_RELEASE = {"0.5.0": ["bets"]}  # Later keys of an answer.
NOTES = ["sources_read", "notice"]
PROFILE_NOTES = ["document", "url", "caveat", "unit"]


def check_omits_nothing_earlier(case: Record, omitted: list[str]) -> None:
    """A case cannot be older than one of its own fields."""
    for key in case.keys() & CAME_WITH.keys():
        later = ADDITIONS[ADDITIONS.index(CAME_WITH[key]) + 1 :]
        if missing := without(omitted, [*later, "bets"]):
            raise Fault(f"a case with {key} needs {missing[0]}, which the bundle omits")


def check_stack(case: Record, seat: Record, spent: Amount) -> None:
    """Only with a pot so far can a seat have nothing behind."""
    if not seat["stack"] and not case.get("pot_before"):
        raise Fault(f"seat {seat['seat']} starts the hand with no chips")
    if "pots" in case or spent > seat["stack"]:
        raise Fault(f"seat {seat['seat']}'s stack needs a stake that it covers")


def check_position(case: Record, seat: Record) -> None:
    """Each position has a fixed seat number, and so has the button."""
    if POSITIONS.index(seat["position"]) + 1 != seat["seat"]:
        raise Fault(f"seat {seat['seat']} does not stand for {seat['position']}")
    if case.get("button") != len(POSITIONS):
        raise Fault("with positions, the button must be on the seat of BTN")


def check_seat(case: Record, seat: Record) -> None:
    """One seat's stake."""
    check_fields(seat, SEAT, ["seat"])
    number, folded = seat["seat"], seat.get("folded")
    stake, dead = seat.get("contributed", 0), seat.get("dead", 0)
    if stake % case["unit"] or dead % case["unit"]:
        raise Fault(f"seat {number} put in an amount that is off the unit")
    if "pots" in case and ("contributed" in seat or "dead" in seat):
        raise Fault(f"seat {number} contributes, but the pots are given outright")
    if "pots" not in case and not (stake or dead or folded or case.get("pot_before")):
        raise Fault(f"seat {number} is live, but put in nothing")
    if "position" in seat:
        check_position(case, seat)
    if "stack" in seat:
        check_stack(case, seat, stake + dead)


def check_ranks(case: Record, seat: Record) -> None:
    """One seat's places in the showdown."""
    number, boards = seat["seat"], case.get("boards", 1)
    given = seat.keys() & ALL_RANK_KEYS
    if given and seat.get("folded"):
        raise Fault(f"seat {number} folded, but has a rank")
    if "rank" in seat and seat.get("mucked"):
        raise Fault(f"seat {number} mucked, but has a rank")
    if not GAMES[case["game"]].high_low and seat.keys() & LOW_KEYS:
        raise Fault(f"seat {number} has a low in {case['game']}")
    if given.difference(*RANK_KEYS[:boards]):
        raise Fault(f"seat {number} has a rank on a board that the hand lacks")
    if len(given - LOW_KEYS) not in (0, boards):
        raise Fault(f"seat {number} needs a rank on every board, or on none")


def cards_held(seat: Record) -> set[str]:
    """The stud cards that may place an odd unit, if a seat has the right number."""
    held = set()
    for key in ("cards", "low_cards"):
        if key in seat:
            five = seat[key].split()
            if len(five) != 5:
                raise Fault(f"seat {seat['seat']}'s {key} must be five cards")
            held.update(five)
    if "all_cards" in seat:
        dealt = set(seat["all_cards"].split())
        if not 5 <= len(dealt) <= 7 or held - dealt:
            raise Fault(f"seat {seat['seat']} must hold five to seven cards in all")
        return dealt
    return held


def check_inputs(case: Record) -> None:
    """The whole case."""
    check_fields(case, CASE, ["id", "profile", "game", "unit", "seats"])
    seats = case["seats"]
    for seat in seats:
        check_seat(case, seat)
        check_ranks(case, seat)
    if ("actions" in case) != ("told" in case):
        raise Fault("a told hand needs both `actions` and `told`")
    if case.get("boards", 1) > 1 and not GAMES[case["game"]].has_board:
        raise Fault(f"{case['game']} has no board")
    if len({seat["seat"] for seat in seats}) < len(seats):
        raise Fault("a seat comes twice")
    if GAMES[case["game"]].stud:
        dealt = [card for seat in seats for card in cards_held(seat)]
        if len(set(dealt)) < len(dealt):
            raise Fault("a card comes twice")
    live = {seat["seat"] for seat in seats if not seat.get("folded")}
    for pot in case.get("pots", []):
        check_fields(pot, POT, ["amount", "eligible"])
        if pot["eligible"] != sorted(live.intersection(pot["eligible"])):
            raise Fault(f"the seats {pot['eligible']} are not live and in order")


# 7. A told hand's bets and pots, added up again from its actions

STREETS = ["preflop", "flop", "turn", "river"]
FORCED = ["ante", "blind", "dead"]  # In the order in which a short stack pays them.
CARDS_ON = {"flop": [3], "turn": [1, 4], "river": [1, 5]}  # New ones, or all so far.
FINER = 1000  # So many times smaller a chip must give the same payout.
SEAT_OF_THE_POT = 51  # It puts in the pot that a hand starts from.


def is_street(value: Any) -> bool:
    return type(value) is int and 0 <= value < len(STREETS)


def is_true(value: Any) -> bool:
    return value is True


ACTION: Fields = {
    "seat": is_seat,
    "street": is_street,
    "do": lambda do: do in [*FORCED, "straddle", "fold", "check", "call", "raise"],
    **dict.fromkeys(["adds", "street_total", "behind"], is_amount),
    **dict.fromkeys(["covers", "implied"], is_true),
}
TOLD: Fields = {
    "last_street": is_street,
    "cards": lambda cards: all(map(is_text, cards.values())),
    **dict.fromkeys(["given_stacks", "out_of_blinds"], is_seats),
    "inferred_unit": is_positive,
    "pot_is_about": is_true,
    "reported": lambda figures: type(figures) is list,
}
REPORTED: Fields = {
    "of": lambda of: of in [*STREETS[1:], "pot", "stack"],
    "seat": is_seat,
    **dict.fromkeys(["amount", "within"], is_amount),
}


def gives_unit(case: Record) -> bool:
    return "inferred_unit" not in case.get("told", {})


def put_in(actions: list[Record], seat: int, *kinds: str) -> Amount:
    """The sum of a seat's actions; or of those of some kinds."""
    own = [one for one in actions if one["seat"] == seat]
    return sum(one["adds"] for one in own if not kinds or one["do"] in kinds)


def owed(case: Record, seat: Record) -> Iterator[Amount]:
    """A seat's ante, blind and dead money, before its stack limits them."""
    position = seat.get("position")
    small = "BTN" if case.get("players") == 2 else "SB"
    blinds = {small: case.get("small_blind", 0), "BB": case.get("big_blind", 0)}
    yield case.get("ante", 0)
    yield blinds.get(position, 0) if position else 0
    if seat["seat"] == SEAT_OF_THE_POT:
        yield case.get("pot_before", 0)
    else:
        yield case.get("big_blind_ante", 0) if position == "BB" else 0


def check_forced_bets(case: Record) -> None:
    """Each is posted on the first street, by whoever owes it, as far as chips go."""
    actions, seats = case["actions"], case["seats"]
    first = [one for one in actions if one["street"] == actions[0]["street"]]
    for seat in seats:
        left = seat.get("stack", MAX_AWARD)
        for kind, amount in zip(FORCED, owed(case, seat)):
            posted = {put_in(some, seat["seat"], kind) for some in (first, actions)}
            if posted != {min(amount, left)}:
                raise Fault(
                    f"seat {seat['seat']} must post {min(amount, left)}: {kind}"
                )
            left -= min(amount, left)
    level = [case.get(key, 0) for key in LEVEL if key != "ante"]
    due = sum(level) + case.get("ante", 0) * case.get("players", 0)
    if due != sum(sum(owed(case, seat)) for seat in seats):
        raise Fault("a blind, an ante or the pot so far has no seat to post it")


def is_possible(action: Record, others: Amount, least: Amount, all_in: bool) -> bool:
    """Whether an action fits the largest bet of the others, and the least call."""
    do, adds, total = action["do"], action["adds"], action["street_total"]
    if "implied" in action and do != "fold":
        return False
    if "covers" in action and do != "raise":
        return False
    if do == "fold":
        return not adds
    if do == "check":
        return not adds and total >= others
    bet = max(others, least)
    if do == "call":
        return bool(adds and (total == bet or all_in and total < bet))
    return bool(do in FORCED or "covers" in action or adds and total > bet)


def check_street(
    table: Table, actions: list[Record], least: Amount, left: Paid
) -> None:
    """`left` has the chips of each seat that is still in, and is brought up to date."""
    bets = dict.fromkeys(table.seats, 0)
    for action in actions:
        seat, adds = action["seat"], action["adds"]
        if not left.get(seat) or adds > left[seat] or adds % table.unit:
            raise Fault(f"the seat is out, or has no such chips, in {action}")
        left[seat] -= adds
        bets[seat] += 0 if action["do"] in ("ante", "dead") else adds
        sums = action["street_total"], action.get("behind", left[seat])
        others = max(bets[other] for other in bets if other != seat)
        if sums != (bets[seat], left[seat]):
            raise Fault(f"the seat's actions do not add up to {action}")
        if not is_possible(action, others, least, all_in=not left[seat]):
            raise Fault(f"after a bet of {others}, there cannot be {action}")
        if action["do"] == "fold":
            del left[seat]
    *_, called, largest = sorted(bets.values())
    if any(left[seat] and bets[seat] < largest for seat in left):
        raise Fault(f"a seat with chips neither matches a bet of {largest} nor folds")
    if called < largest and any("covers" in one and one["adds"] for one in actions):
        raise Fault("an all-in that covers counts only as what the others match")


def in_the_middle(table: Table, actions: list[Record]) -> Amount:
    """All that some actions put in, less any bet that nobody called."""
    stakes = dict.fromkeys(table.seats, 0)
    for action in actions:
        stakes[action["seat"]] += 0 if action["do"] == "dead" else action["adds"]
    *_, called, largest = sorted(stakes.values())
    return sum(action["adds"] for action in actions) - (largest - called)


def added_up(case: Record, table: Table) -> Record:
    """The pot as each later street starts, if the actions give each seat's stake."""
    actions, told = case["actions"], case["told"]
    check_fields(told, TOLD, ["last_street"] if actions else [])
    if bool(actions) == ("pots" in case):
        raise Fault("a told hand has either actions or its pot outright")
    if not actions:
        return {}
    for action in actions:
        check_fields(action, ACTION, ["seat", "street", "do", "adds", "street_total"])
    check_forced_bets(case)
    left = {n: seat.get("stack", MAX_AWARD) for n, seat in table.seats.items()}
    pot_at: Record = {}
    so_far: list[Record] = []
    for street in range(actions[0]["street"], told["last_street"] + 1):
        if so_far:
            pot_at[STREETS[street]] = in_the_middle(table, so_far)
        on_street = [action for action in actions if action["street"] == street]
        check_street(table, on_street, 0 if street else case.get("big_blind", 0), left)
        so_far += on_street
    if so_far != actions or sorted(left) != table.live:
        raise Fault("the actions are out of order, or leave other seats in the hand")
    for number, seat in table.seats.items():
        dead = put_in(actions, number, "dead")
        stake = put_in(actions, number) - dead
        if (stake, dead) != (seat.get("contributed", 0), seat.get("dead", 0)):
            raise Fault(
                f"seat {number}'s actions give {stake}, and {dead} that is dead"
            )
    return pot_at


def bets_in(actions: list[Record], table: Table) -> Record:
    """By street and seat: the totals of straddles, raises and all-in calls."""
    left = {n: seat.get("stack", MAX_AWARD) for n, seat in table.seats.items()}
    bets: Record = {}
    for action in actions:
        seat, do = action["seat"], action["do"]
        left[seat] -= action["adds"]
        if do in ("straddle", "raise") or (do == "call" and not left[seat]):
            by_seat_number = bets.setdefault(STREETS[action["street"]], {})
            by_seat_number.setdefault(str(seat), []).append(action["street_total"])
    return bets


def as_dealt(typed: str) -> list[str]:
    """Cards in order: whole, if every one has its suit, and else only their ranks."""
    if is_cards(typed):
        return typed.split()
    return re.findall(
        "[2-9TJQKA]", typed.upper().replace("10", "T").replace("SUIT", "")
    )


def check_told_cards(case: Record) -> None:
    """The streets' cards are the board's, and no cards are kept in two places."""
    typed, streets = case["told"].get("cards", {}), case["expected"].get("pot_at", {})
    unranked = [f"hole_{seat['seat']}" for seat in case["seats"] if "hole" not in seat]
    unranked += without(["board", "board_2", "board_3"], list(case))
    if stray := without(list(typed), [*streets, *unranked]):
        raise Fault(f"told/cards cannot have {stray[0]!r:.99}")
    board = as_dealt(case.get("board") or typed.get("board", ""))
    at_place = [[card] for card in board] + [[] for _ in range(len(board), 5)]
    for street, sizes in CARDS_ON.items():
        cards = as_dealt(typed.get(street, ""))
        if street in typed and len(cards) not in sizes:
            raise Fault(f"the {street} cannot be {cards}")
        for place, card in enumerate(cards, max(sizes) - len(cards)):
            at_place[place].append(card)
    for told in at_place:
        if not all(max(told, key=len).startswith(card) for card in told):
            raise Fault(f"one card of the board is told as each of {told}")


def is_slack(within: Amount, amount: Amount) -> bool:
    """Whether it is 5% of a figure, or half of a last digit of a million or less."""
    digit = 2 * within
    is_a_digit = (
        show(digit).strip("0.") == "1" and digit <= 10**6 and not amount % digit
    )
    return bool(is_a_digit or 20 * within == amount)


def could_be(figure: Record, proof: Proof, expected: Record) -> list[Amount]:
    """Our amounts for one of the report's figures. An unknown stack has none."""
    if figure["of"] == "stack":
        stack = expected.get("stacks", {}).get(str(figure["seat"]))
        return [] if stack is None else [stack]
    if figure["of"] != "pot":
        return [expected["pot_at"][figure["of"]]]
    paid, back = sum(proof.totals.values()), sum(proof.returned.values())
    return [paid + more + raked for more in (0, back) for raked in (0, sum(proof.rake))]


def check_report(case: Record, table: Table, proof: Proof, expected: Record) -> None:
    """Its own figures agree, and a smallest chip that it lacks decides nothing."""
    for figure in case["told"].get("reported", []):
        check_fields(figure, REPORTED, ["of", "amount"])
        if "within" in figure and not is_slack(figure["within"], figure["amount"]):
            raise Fault(f"the report's {figure} is given too much or too little room")
        ours = could_be(figure, proof, expected)
        gap = min([abs(one - figure["amount"]) for one in ours], default=0)
        if gap > figure.get("within", 0):
            raise Fault(f"the report's {figure} is not our {ours[0]}")
    if not gives_unit(case):
        finer = replay(table, proof.pots, Decimal(table.unit) / FINER)
        if case["told"]["inferred_unit"] != table.unit or finer != proof.totals:
            raise Fault("the payout depends on a smallest chip that is not given")


# 8. The rows of the CSV

COLUMNS = """
row_id case_id title profile game unit button pot amount eligible winners seat name
award high_award low_award odd_chip hand_award hand_total returned returned_to dead
assumptions flags rules
""".split()
VERSION_2_COLUMNS = """
units base_share rake hand_rake boards board_1_award board_2_award board_3_award
received short_by over_by payout explained_by
""".split()


def show(amount: Amount) -> str:
    """An amount in its plain form."""
    return str(amount) if type(amount) is int else f"{amount.normalize():f}"


def columns(cases: list[Record], version: int) -> list[str]:
    """The header. Some columns are there once for each seat that ever has the field."""
    seats = [seat for case in cases for seat in case["seats"]]

    def for_each_seat(key: str) -> list[str]:
        numbers = sorted({seat["seat"] for seat in seats if key in seat})
        return [f"{key}_{number}" for number in numbers]

    header = COLUMNS + for_each_seat("contributed")
    if version > 1:
        header += VERSION_2_COLUMNS + for_each_seat("name") + for_each_seat("received")
    return header + ["position"] if for_each_seat("position") else header


def hand_cells(case: Record, expected: Record) -> dict[str, str]:
    """The cells that are the same on each of a hand's rows."""
    cells = {
        "case_id": case["id"],
        "title": case.get("title", ""),
        "profile": case["profile"],
        "game": case["game"],
        "unit": show(case["unit"]) if gives_unit(case) else "",
        "button": str(case.get("button", "")),
        "boards": str(case.get("boards", 1)) if GAMES[case["game"]].has_board else "",
        "hand_total": show(sum(expected["totals"].values())),
        "hand_rake": show(sum(pot.get("rake", 0) for pot in expected["pots"])),
        "returned": show(sum(expected["returned"].values())),
        "returned_to": "".join(expected["returned"]),
        "dead": show(sum(seat.get("dead", 0) for seat in case["seats"])),
        "assumptions": " ".join(expected["assumptions"]),
        "flags": " ".join(expected["flags"]),
        "rules": "; ".join(expected["rules"]),
    }
    for seat in case["seats"]:
        cells[f"name_{seat['seat']}"] = seat.get("name", "")
        cells[f"position_{seat['seat']}"] = seat.get("position", "")
        for key in seat.keys() & {"contributed", "received"}:
            cells[f"{key}_{seat['seat']}"] = show(seat[key])
    if "audit" in expected:
        cells["payout"] = "agrees" if expected["audit"]["agrees"] else "differs"
        cells["explained_by"] = " ".join(expected["audit"]["explained_by"])
    return cells


def seat_cells(hand: dict[str, str], expected: Record, seat: str) -> dict[str, str]:
    """The cells of one seat in the whole hand."""
    cells = {
        "seat": seat,
        "name": hand[f"name_{seat}"],
        "position": hand[f"position_{seat}"],
        "hand_award": show(expected["totals"].get(seat, 0)),
    }
    if "audit" in expected:
        off_by = expected["audit"]["off_by"].get(seat, 0)
        cells["received"] = hand.get(f"received_{seat}", "0")
        cells["short_by"] = show(max(-off_by, 0))
        cells["over_by"] = show(max(off_by, 0))
    return cells


def award_cells(
    unit: Amount, pot: Record, splits: list[Record], seat: str
) -> dict[str, str]:
    """The cells of what one seat takes from one pot."""
    award = pot["awards"][seat]
    odd_chip = unit * sum(int(seat) in split["odd_to"] for split in splits)
    amounts: Record = defaultdict(int)
    for split in splits:
        if split["half"] == "low":
            amounts["low_award"] += split["shares"].get(seat, 0)
            amounts["high_award"] = award - amounts["low_award"]
        if "board" in split:
            amounts[f"board_{split['board']}_award"] += split["shares"].get(seat, 0)
    amounts |= {
        "amount": pot["amount"],
        "units": pot["amount"] // unit,
        "rake": pot.get("rake", 0),
        "award": award,
        "odd_chip": odd_chip,
        "base_share": award - odd_chip,
    }
    return {column: show(amount) for column, amount in amounts.items()}


def rows(stem: str, case: Record, expected: Record) -> Iterator[dict[str, str]]:
    """A row for each pot and each seat that takes some of it, without empty cells."""
    hand = hand_cells(case, expected)
    if not expected["pots"]:
        seat = hand["returned_to"]
        no_pot = {"row_id": f"{stem}-none-seat{seat}", "pot": "none"}
        yield hand | seat_cells(hand, expected, seat) | no_pot
    for index, pot in enumerate(expected["pots"]):
        label = f"side{index}" if index else "main"
        splits = [split for split in expected["splits"] if split["pot"] == index]
        for seat in pot["awards"]:
            yield hand | {
                "row_id": f"{stem}-{label}-seat{seat}",
                "pot": label,
                "eligible": " ".join(map(str, pot["eligible"])),
                "winners": " ".join(pot["awards"]),
                **seat_cells(hand, expected, seat),
                **award_cells(case["unit"], pot, splits, seat),
                **({} if gives_unit(case) else {"units": ""}),
            }


def recount(cases: list[Record]) -> dict[str, int]:
    """The counts of an audit that its bundle's cases show."""
    answers = [case["expected"] for case in cases]
    uneven = [[one for one in answer["splits"] if one["odd_to"]] for answer in answers]
    audits = [answer["audit"] for answer in answers if "audit" in answer]
    return {
        "differ": len([one for one in audits if not one["agrees"]]),
        "odd_chip": len([splits for splits in uneven if splits]),
        "odd_chips_in_several_splits": len([splits for splits in uneven if splits[1:]]),
    }


# 9. The files. From here to the end, both casebooks' verifiers are the same.

JSON, CSV = f"{NAME}.json", f"{NAME}.csv"
PAGE = f"{NAME}.html"  # It is hashed if it is here, but a bundle can do without it.
FILES = [JSON, CSV, f"{NAME}-verifier.py", f"{NAME}-README.md", PAGE]
VERSION = "oddchip 0.6.0"
FORMAT_VERSIONS = [1, 2]
MAX_BYTES = 64 * 2**20
MAX_VALUES = 8_000_000
SUMS = {  # Of an audit's counts.
    "hands": ["audited", "not_audited"],
    "audited": ["agree", "differ"],
    "not_audited": ["no_payout", "contradictory", "not_understood"],
}
OF_ENGINES = {"exact", "default_hands"}  # Counts of one engine's run, and of several.
CHECKERS = {  # For each kind of bundle, by a file that it has.
    "odd-chip-casebook.json": "odd-chip-casebook-verifier.py",
    "hand-for-hand-casebook.json": "hand-for-hand-casebook-verifier.py",
    "results.json": "verify.py",
}
MALFORMED = (LookupError, TypeError, AttributeError, ValueError)
CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")
FREE_TEXT = re.compile("case_id|title|name.*|outcome.*|.*_prize")  # Such columns.
NEEDS_APOSTROPHE = {  # Before a formula or a date, by format version.
    1: re.compile(r"^(?=\s*[=+@-]|[0-9]+[/-][0-9])"),
    2: re.compile(
        r"^(?=[0-9]+[/-][0-9])|(?<![^;])"
        r"""(?=[\s"]*[=+@\-\uff1d\uff0b\uff20\uff0d\ufe66\ufe62\ufe6b\ufe63])"""
    ),
}


class Refused(Exception):
    """Input that cannot be checked at all."""


def check_fields(record: Record, fields: Fields, needed: list[str]) -> None:
    """Every key is known, every value passes its test, and no needed key is missing."""
    for key, value in record.items():
        if key not in fields or not fields[key](value):
            raise Fault(f"the field {key} is unknown, or cannot be {value!r:.99}")
    for key in needed:
        if key not in record:
            raise Fault(f"the field {key} is missing")


def sentence(record: Record, key: str) -> Any:
    """A sentence must be there, but it is taken as it stands."""
    return record[key] if is_text(record.get(key)) else "(any sentence)"


def without(names: list[str], omitted: list[str]) -> list[str]:
    return [name for name in names if name not in omitted]


def differences(place: str, want: Any, got: Any) -> Iterator[str]:
    """Where a stated value differs from a derived one. True is not 1."""
    if type(want) is dict and type(got) is dict:
        for key in want | got:
            if key not in got:
                yield f"{place}/{key}: missing; expected {want[key]!r:.300}"
            elif key not in want:
                yield f"{place}/{key}: extra; found {got[key]!r:.300}"
            else:
                yield from differences(f"{place}/{key}", want[key], got[key])
    elif type(want) is list and type(got) is list and len(want) == len(got):
        for index, item in enumerate(want):
            yield from differences(f"{place}/{index}", item, got[index])
    elif want != got or isinstance(want, bool) != isinstance(got, bool):
        yield f"{place}: expected {want!r:.300}, found {got!r:.300}"


def as_cell(text: str, version: int) -> str:
    """Text as the CSV must hold it: controls spelled out, and ' before a formula."""
    text = CONTROLS.sub(lambda control: ascii(control[0]).strip("'"), text)
    return NEEDS_APOSTROPHE[version].sub("'", text)


def row_stem(case_id: str) -> str:
    """What a case's row ids start with."""
    stem = "-".join(re.split(r"[^0-9a-zA-Z.-]+", case_id))
    if stem != case_id:
        short_hash = hashlib.sha256(case_id.encode()).hexdigest()[:8]
        stem = f"{stem}-{short_hash}".replace("--", "-").lstrip("-")
    return stem if stem[0].isalpha() else f"case-{stem}"


def unique(pairs: list[tuple[str, Any]]) -> Record:
    """A JSON object, unless a key comes twice."""
    record = {}
    for key, value in pairs:
        if key in record:
            raise Fault(f"the key {key!r:.99} comes twice in one object")
        record[key] = value
    return record


def decimal(numeral: str) -> Decimal:
    """A number with a point, provided that it is written in its one plain form."""
    if not re.fullmatch(r"-?[0-9]{1,21}\.[0-9]{0,17}[1-9]", numeral):
        raise Fault(f"the numeral {numeral:.99} is not in plain form, as 1.5 is")
    return Decimal(numeral)


def parse(data: bytes) -> Any:
    """JSON with exact decimals."""
    if sum(map(data.count, (b"[", b"{", b","))) > MAX_VALUES:
        raise Refused(f"{JSON} holds over {MAX_VALUES:,} values")
    return json.loads(
        data, object_pairs_hook=unique, parse_float=decimal, parse_constant=decimal
    )


def is_tally(value: Any) -> bool:
    """A whole number, or a map of such."""
    if type(value) is dict:
        return value != {} and all(map(is_tally, value.values()))
    return type(value) is int and value >= 0


def check_header(bundle: Record) -> None:
    """The form of all that the JSON holds beside its cases."""
    fields: Fields = {
        "format": lambda name: bool(name == NAME),
        "format_version": lambda number: (
            type(number) is int and number in FORMAT_VERSIONS
        ),
        "cases": lambda cases: (
            type(cases) is list and (cases != [] or "counts" in bundle)
        ),
        "count": lambda number: type(number) is int and number == len(bundle["cases"]),
        "profiles": lambda profiles: type(profiles) is dict,
        **dict.fromkeys(GLOSSARIES, lambda names: all(map(is_text, names.values()))),
        **dict.fromkeys(NOTES, is_text),
    }
    optional: Fields = {
        "published": lambda claim: type(claim) is bool,
        "names_hidden": lambda claim: claim is True,
        "counts": lambda counts: type(counts) is dict and is_tally(counts),
        "corrections": lambda entries: all(is_text(one["text"]) for one in entries),
        "counted_with": lambda words: all(map(is_text, words.values())),
        **dict.fromkeys(["oddchip_version", "title", "address"], is_text),
    }
    check_fields(bundle, fields | optional, list(fields))


def check_glossaries(bundle: Record, omitted: list[str]) -> Iterator[str]:
    """Each name that this verifier does not know, or that version 2 must explain."""
    for glossary, known in GLOSSARIES.items():
        for name in without(list(bundle[glossary]), known):
            yield f"{JSON}: {glossary}/{name}: unknown; a later verifier may know it"
        if bundle["format_version"] > 1:
            for name in without(known, [*bundle[glossary], *omitted]):
                yield f"{JSON}: {glossary}/{name}: missing"


def omissions(bundle: Record, table: bytes) -> list[str]:
    """What came after a bundle was written: all since the last that it names."""
    header = table.partition(b"\n")[0].decode(errors="replace").split(",")
    named = header + [name for glossary in GLOSSARIES for name in bundle[glossary]]
    omitted = list(ADDITIONS)
    while set(omitted) & set(named):
        del omitted[0]
    if bundle["format_version"] == 1 and omitted == ADDITIONS:
        omitted += NOT_IN_VERSION_1
    return omitted + NOT_IN_RELEASE.get(bundle.get("oddchip_version", ""), [])


def check_profiles(stated: Record, version: int) -> Iterator[str]:
    """Faults in the bundle's record of each rule book that this verifier knows."""
    for name, book in BOOKS.items():
        if name in stated:
            facts, got = book.facts(version), stated[name]
            notes = {key: sentence(got, key) for key in PROFILE_NOTES}
            yield from differences(f"{JSON}: profiles/{name}", facts | notes, got)


def recounted(bundle: Record) -> list[str]:
    """The counts that are counted again. If hands were left out, none can be."""
    counts = bundle.get("counts", {})
    return [] if "left_out" in counts else [key for key in recount([]) if key in counts]


def check_counts(bundle: Record, cases: list[Record]) -> Iterator[str]:
    counts, want = bundle.get("counts", {}), recount(cases)
    for name in recounted(bundle):
        yield from differences(f"{JSON}: counts/{name}", want[name], counts[name])
    for whole, parts in SUMS.items():
        if all(type(counts.get(name)) is int for name in [whole, *parts]):
            added = sum(counts[part] for part in parts)
            yield from differences(f"{JSON}: counts/{whole}", added, counts[whole])


def check_sentinels(cases: list[Record]) -> Iterator[str]:
    """Faults against the literals that the published casebook must hold."""
    by_id = {case["id"]: case | case["expected"] for case in cases}
    for name, want in SENTINELS.items():
        if name in by_id:
            got = {key: by_id[name].get(key) for key in want}
            yield from differences(f"{JSON}: the sentinel case {name}", want, got)
        else:
            yield f"{JSON}: it says published, but lacks the sentinel case {name}"


def check_answers(bundle: Record, omitted: list[str]) -> tuple[list[Record], list[str]]:
    """The cases whose answers could be derived, with those answers; and the faults."""
    derived: dict[str, Record] = {}
    faults = []
    for position, case in enumerate(bundle["cases"], 1):
        name = case.get("id", position) if type(case) is dict else position
        place = f"{JSON}: case {name}"
        try:
            want = derive(case, omitted)
            if case["profile"] not in bundle["profiles"]:
                raise Fault("its profile is not among the bundle's profiles")
            if (stem := row_stem(case["id"])) in derived:
                raise Fault("the id comes twice")
        except Fault as fault:
            faults.append(f"{place}: {fault}")
        except MALFORMED as error:
            faults.append(f"{place}: a field is missing or malformed: {error!r}")
        else:
            faults += differences(f"{place}: expected", want, case.pop("expected"))
            derived[stem] = case | {"expected": want}
    return list(derived.values()), faults


def check_rows(
    bundle: Record, cases: list[Record], table: str, omitted: list[str]
) -> Iterator[str]:
    """Faults in these cases' rows; if they are all the cases, in the whole table."""
    head, *lines = table.removesuffix("\n").split("\n")
    header = head.split(",")
    stated = {line.partition(",")[0]: line for line in lines}
    version = bundle["format_version"]
    free_text = [column for column in header if FREE_TEXT.fullmatch(column)]
    wanted = []
    for case in cases:
        for row in rows(row_stem(case["id"]), case, case["expected"]):
            place = f"{CSV}: {row['row_id']}"
            wanted.append(row["row_id"])
            for column in free_text:
                row[column] = as_cell(row.get(column, ""), version)
            want = [row.get(column, "") for column in header]
            got = next(csv.reader([stated.get(row["row_id"], "")], strict=True))
            if len(got) != len(want):
                yield f"{place}: expected a row of {len(want)} cells, found {len(got)}"
            elif got != want:
                named = dict(zip(header, want)), dict(zip(header, got))
                yield from differences(place, *named)
    if len(cases) == bundle["count"]:  # If not, the others are reported already.
        want = without(columns(cases, version), omitted)
        yield from differences(f"{CSV}: header", want, header)
        if wanted != list(stated) or len(wanted) != len(lines):
            extra = sorted(stated.keys() - set(wanted))
            counts = f"expected {len(wanted)} rows in order, found {len(lines)}"
            yield f"{CSV}: {counts}; extra: {extra!r:.300}"


def resaved(data: bytes) -> str:
    """The signs that a program saved a file again, with the remedy; or nothing."""
    signs = {
        "a BOM": data.startswith(b"\xef\xbb\xbf"),
        "UTF-16": data.startswith((b"\xff\xfe", b"\xfe\xff")),
        "CRLF": b"\r" in data,
        "semicolons": data.removeprefix(b"\xef\xbb\xbf").startswith(b"row_id;"),
    }
    found = ", ".join(sign for sign in signs if signs[sign])
    return f"; it was re-saved with {found}: fetch or build it again" if found else ""


def read_manifest(sums: bytes) -> tuple[dict[str, str], list[str]]:
    """The hashes in SHA256SUMS, by file name in lower case; and its faults."""
    hashes: dict[str, str] = {}
    faults = []
    known = "|".join([*map(re.escape, FILES), r"[^/\\]+\.svg"]).lower()
    text = sums.decode(json.detect_encoding(sums), "replace")
    for number, line in enumerate(text.lower().splitlines(), 1):
        match = re.fullmatch(rf"([0-9a-f]{{64}}) [ *](?:\./)?({known})", line.strip())
        if match and match[2] not in hashes:
            hashes[match[2]] = match[1]
        elif line.strip():
            cause = "malformed, doubled, or outside the bundle"
            faults.append(f"SHA256SUMS line {number}: {cause}: {line!r:.300}")
    return hashes, faults


def check_hashes(hashes: dict[str, str], files: dict[str, bytes]) -> Iterator[str]:
    """Each file that is unlisted, changed or missing."""
    for name, data in files.items():
        if name.lower() not in hashes:
            yield f"{name}: unlisted in SHA256SUMS"
        elif hashlib.sha256(data).hexdigest() != hashes[name.lower()]:
            yield f"{name}: changed, by its SHA-256{resaved(data)}"
    spelled = {name.lower(): name for name in FILES}
    for name in sorted(hashes.keys() - map(str.lower, files) - {PAGE}):
        yield f"{spelled.get(name, name)}: missing, though SHA256SUMS lists it"


def check_contents(files: dict[str, bytes]) -> tuple[Record, list[str]]:
    """The JSON, and the faults in it and in the CSV."""
    try:
        bundle = parse(files[JSON])
        check_header(bundle)
        faults = list(check_profiles(bundle["profiles"], bundle["format_version"]))
    except (Fault, *MALFORMED) as error:
        return {}, [f"{JSON}: not a casebook that this verifier knows: {error}"]
    omitted = omissions(bundle, files[CSV])
    faults += check_glossaries(bundle, omitted)
    cases, found = check_answers(bundle, omitted)
    faults += found
    if bundle.get("published") and len(cases) == bundle["count"]:
        faults += check_sentinels(cases)
    if len(cases) == bundle["count"]:
        faults += check_counts(bundle, cases)
    if signs := resaved(files[CSV]):
        return bundle, [*faults, f"{CSV}: expected UTF-8, commas and LF{signs}"]
    try:
        faults += check_rows(bundle, cases, files[CSV].decode(), omitted)
    except (UnicodeError, csv.Error) as error:
        faults.append(f"{CSV}: not CSV in UTF-8: {error}")
    return bundle, faults


def read_files(folder: Path, names: Iterable[str]) -> dict[str, bytes]:
    """Files that are in the folder."""
    files = {}
    for name in sorted(names):
        path = folder / name
        if path.is_symlink() or not path.is_file() or path.stat().st_size > MAX_BYTES:
            raise Refused(f"{name} is a link, is no plain file, or is over 64 MB")
        files[name] = path.read_bytes()
    return files


def counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


def kind_of(bundle: Record) -> str:
    if bundle.get("published"):
        return "what claims to be the published casebook, with its sentinel cases"
    if bundle["format_version"] == 1:
        return "a casebook of format version 1"
    if bundle.get("counts", {}).keys() & OF_ENGINES:
        return "a casebook of what engines paid"
    return "a user's own casebook"


def verdict(bundle: Record, files: dict[str, bytes], hashes: dict[str, str]) -> str:
    """What a pass has checked, and what it has not."""
    counts = [
        counted(bundle["count"], "case", "cases"),
        counted(len(files[CSV].splitlines()) - 1, "row", "rows"),
        f"{len(files)} hashes" if hashes else "no hashes (there is no SHA256SUMS)",
    ]
    rest = "only hashed" if hashes else "not checked"
    limits = [f"{taken_as_given(bundle['cases'])} are taken as given"]
    limits.append("sentences are not proved")
    limits.append(f"the page and figures are {rest}")
    if "corrections" in bundle:
        limits.append("its corrections are taken as given")
    if PAGE in hashes and PAGE not in files:
        limits.append("the page is not here")
    if unknown := sorted(bundle["profiles"].keys() - BOOKS.keys()):
        limits.append(f"the unused profiles {', '.join(unknown)} are not checked")
    if omitted := omissions(bundle, files[CSV]):
        limits.append(f"it omits what was added later: {', '.join(omitted)}")
    if "left_out" in bundle.get("counts", {}):
        limits.append("it holds only the first of its hands, so nothing is recounted")
    if again := recounted(bundle):
        counts.append(f"and the counts {', '.join(again)}")
    if given := without(list(bundle.get("counts", {})), again):
        limits.append(f"these counts are taken as given: {', '.join(given)}")
    return f"VERIFIED {kind_of(bundle)}: {', '.join(counts)}; {'; '.join(limits)}"


def verify(folder: Path) -> tuple[int, list[str]]:
    """The exit status, and the lines to print."""
    there = set(os.listdir(folder))
    others = [CHECKERS[name] for name in CHECKERS if name in there]
    if others and there.isdisjoint(FILES):
        raise Refused(f"this is another kind of bundle; check it with {others[0]}")
    files = read_files(folder, there & {*FILES, "SHA256SUMS"})
    hashes: dict[str, str] = {}
    faults: list[str] = []
    if "SHA256SUMS" in files:
        hashes, faults = read_manifest(files.pop("SHA256SUMS"))
        figures = [name for name in there if name.lower().endswith(".svg")]
        files |= read_files(folder, [one for one in figures if one.lower() in hashes])
        faults += check_hashes(hashes, files)
    if absent := [f"{name}: missing" for name in (JSON, CSV) if name not in files]:
        faults += absent
    else:
        bundle, found = check_contents(files)
        faults += found
    if faults:
        return 1, [*faults, f"FAILED with {counted(len(faults), 'fault', 'faults')}"]
    return 0, [verdict(bundle, files, hashes)]


def main(argv: list[str] | None = None) -> int:
    """Print every fault, then the verdict. 0: verified, 1: failed, 2: could not run."""
    parser = argparse.ArgumentParser(description=f"Check the {NAME} beside this file.")
    parser.add_argument(
        "--directory", type=Path, default=Path(__file__).parent, help="check this one"
    )
    parser.add_argument("--version", action="version", version=VERSION)
    csv.field_size_limit(MAX_BYTES)
    try:
        with localcontext(Context(prec=80)):  # So many digits that nothing is rounded.
            status, lines = verify(parser.parse_args(argv).directory)
    except SystemExit as stop:
        if not stop.code:
            raise  # --help or --version
        status, lines = 2, ["FAILED to run: see --help"]
    except RecursionError:
        status, lines = 2, [f"FAILED to run: {JSON} is nested too deeply"]
    except (Refused, OSError, MemoryError, KeyboardInterrupt) as error:
        status, lines = 2, [f"FAILED to run: {str(error) or type(error).__name__}"]
    try:
        for line in lines:
            print(line.encode("unicode_escape").decode(), flush=True)
    except OSError:  # A closed pipe or a full disk: the verdict reached nobody.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 2
    return status


if __name__ == "__main__":
    sys.exit(main())
