"""Check an odd-chip casebook by another method. Stands alone on Python 3.9 or later.

layer   the chips between two neighbouring stakes, with the live seats that paid into it
pot     neighbouring layers with the same live seats
split   a pot, or its high or low half, with the share that the casebook gives each winner
line    tied winners, in the order in which the rule book gives them odd units

The right award is never computed. Only one has all of these properties, so they are checked:
nothing is lost; shares are whole units; halves, and tied shares, are within one unit of each other;
and the larger comes first. Only the wrong methods behind the flags are replayed (section 4).
"""

from __future__ import annotations

import argparse
import csv
import gc
import hashlib
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from decimal import Context, Decimal, localcontext
from functools import lru_cache
from pathlib import Path
from typing import Any

Record = dict[str, Any]
NAME = "odd-chip-casebook"
FILES = [NAME + end for end in (".json", ".csv", "-verifier.py", "-README.md")]
JSON, CSV = FILES[:2]


class Fault(Exception):
    """What is wrong with one case."""


class Refused(Exception):
    """Input that cannot be checked at all."""


# 1. Sentinels: what each source says, whatever the JSON claims.

TOPICS = ["unit", "button", "stud", "high_low", "side_pots", "identical", "several"]
BOOKS = {  # The edition; whose cards and which end place a low's odd unit; the rule for each topic.
    "tda-2024": ("TDA 2024 Rule", "five", "highest", "20 20-A 20-B 20-C 21"),
    "tda-2026": ("TDA 2026 Rule", "five", "highest", "21 21-A 21-B 21-C 23"),
    "wsop-2026": ("WSOP 2026 Rule", "five", "highest", "73 73 73 73 74 73"),
    "wsop-live-2026": ("WSOP Live 2026 Rule", "five", "highest", "152 153 153 153 153 153"),
    "roberts": ("Robert's Rules section", "all", "lowest", "Ties Ties Ties Ties Ties Ties Ties"),
}
PROFILES: dict[str, Record] = {
    name: {
        "evidence": "copy",
        "stud_cards": cards,
        "low_card": end,
        "clauses": {topic: f"{edition} {rule}" for topic, rule in zip(TOPICS, rules.split())},
    }
    for name, (edition, cards, end, rules) in BOOKS.items()
}
WORDING = "62dc7f8944b1"  # The digest of all that the JSON says beside its cases.
SENTINELS = [  # Seats 1 and 2 tie with the cards below. The profile, the game, and who gets the odd unit.
    ("tda-2024", "holdem", 2), ("tda-2026", "stud", 2), ("roberts", "stud", 1),
    ("wsop-2026", "razz", 2), ("wsop-live-2026", "razz", 2), ("roberts", "razz", 1),
]  # fmt: skip
HELD = {1: "9h 8c 7d 6s 5c As 2d", 2: "9s 8d 7c 6h 5d Kc 3h"}

# The published cases: the totals, and a digest of the inputs. A user's bundle has none.
PUBLISHED: dict[str, tuple[str, str]] = {
    "button-six": ("1=525 4=500", "daf7ce57c99e"),
    "button-two": ("1=500 4=525", "9b9b58467d99"),
    "button-wins": ("1=500 4=525", "d18a8d2ceeb1"),
    "no-remainder": ("1=525 4=525", "eb1f48106c56"),
    "two-pots": ("1=800 2=600", "2d06f9b2c0cb"),
    "three-ways": ("2=200 5=300 8=300", "b65b9b5a3e44"),
    "three-ways-roberts": ("2=200 5=300 8=300", "95e3451c87c4"),
    "cash-dollar": ("3=63 7=64", "7d08cec0bfc7"),
    "cash-quarter": ("3=5.25 7=5", "4d40b05b75a2"),
    "high-low": ("1=500 4=525", "11f477db813d"),
    "quartered": ("1=775 4=275", "4b76c28e74ce"),
    "two-wheels-wsop": ("1=525 4=525", "837524670b96"),
    "two-wheels-tda": ("1=550 4=500", "452d92c1cb1e"),
    "two-wheels-and-a-third": ("1=175 4=125 5=50", "9b492d163562"),
    "low-in-main-only": ("1=400 2=1000 3=400", "a4d15603a033"),
    "stud-five-cards": ("2=500 5=525", "1013df8673d9"),
    "stud-all-cards": ("2=525 5=500", "bfdbd089f583"),
    "razz-highest": ("2=525 5=500", "10c2319d9230"),
    "razz-lowest": ("2=500 5=525", "f657a10ba915"),
    "razz-ace": ("2=500 5=525", "b3821f0c9dc2"),
    "stud8-tied-low": ("1=525 2=250 3=275", "6bc528251262"),
    "big-blind-ante": ("1=600 2=1600", "6c9861510414"),
    "fault-folded-stakes": ("1=5050 3=5050 5=5050", "7b10dd4dfb06"),
    "fault-ladder": ("1=120 2=120 3=100", "beba58f1eb0b"),
    "fault-short-tie": ("1=23 2=172", "3084c9159c83"),
    "fault-uncalled": ("1=1930", "3c60d0146de8"),
    "fault-lost-remainder": ("1=15 3=16", "8f98a36dd3ce"),
    "fault-walkover": ("2=100", "2447d7610afb"),
    "fault-short-blind": ("2=60", "de6836ab0130"),
    "button-tda-2024": ("1=525 4=500", "55d33a43c447"),
    "button-wsop-2026": ("1=525 4=500", "a4119aa6d731"),
    "button-wsop-live-2026": ("1=525 4=500", "8d0997e85988"),
    "button-roberts": ("1=525 4=500", "82183b4376bf"),
    "two-pots-tda-2026": ("1=800 2=600", "7b1a9a37811f"),
    "two-pots-wsop-2026": ("1=800 2=600", "d0d4ea3e529a"),
    "two-pots-wsop-live-2026": ("1=800 2=600", "2590ed74b528"),
    "two-pots-roberts": ("1=800 2=600", "dc9e7dacccc1"),
    "three-ways-tda-2024": ("2=200 5=300 8=300", "a910603679df"),
    "three-ways-wsop-2026": ("2=200 5=300 8=300", "247e4dff1058"),
    "three-ways-wsop-live-2026": ("2=200 5=300 8=300", "e1e36e383328"),
    "high-low-tda-2024": ("1=500 4=525", "1d599092de83"),
    "high-low-wsop-2026": ("1=500 4=525", "3866e733ec55"),
    "high-low-wsop-live-2026": ("1=500 4=525", "c5630b01444c"),
    "high-low-roberts": ("1=500 4=525", "c703bc5b5916"),
    "two-wheels-tda-2024": ("1=550 4=500", "fd4a8f756960"),
    "two-wheels-wsop-live-2026": ("1=525 4=525", "e6c9151657b5"),
    "two-wheels-roberts": ("1=525 4=525", "35be7b654d1c"),
    "stud-tda-2024": ("2=500 5=525", "7d71ebf3424c"),
    "stud-wsop-2026": ("2=500 5=525", "a3d3c5cff5ad"),
    "stud-wsop-live-2026": ("2=500 5=525", "2e7be10a3cd7"),
    "razz-tda-2024": ("2=525 5=500", "89efca53fa6f"),
    "razz-tda-2026": ("2=525 5=500", "beb4a59aeacc"),
    "razz-wsop-live-2026": ("2=525 5=500", "71e8cf50b013"),
    "stud8-high-tda-2024": ("2=250 5=275 7=525", "9355c757e259"),
    "stud8-high-tda-2026": ("2=250 5=275 7=525", "4cbd6f3b9166"),
    "stud8-high-wsop-2026": ("2=250 5=275 7=525", "888de49f7ff9"),
    "stud8-high-wsop-live-2026": ("2=250 5=275 7=525", "097dbe419999"),
    "stud8-high-roberts": ("2=275 5=250 7=525", "7a0d220d0df5"),
    "stud8-low-tda-2024": ("1=525 2=250 3=275", "efe14cee9244"),
    "stud8-low-tda-2026": ("1=525 2=250 3=275", "c155840afc36"),
    "stud8-low-wsop-2026": ("1=525 2=250 3=275", "c95ce3236a6b"),
    "stud8-low-wsop-live-2026": ("1=525 2=250 3=275", "9cd0800140b1"),
    "stud8-low-roberts": ("1=525 2=275 3=250", "39a787ad69e3"),
    "passed-over": ("2=500 5=400", "9052c7839976"),
    "mucked": ("1=500 2=400", "dfca35b8d835"),
    "dead-blind": ("2=7 6=6", "651d20e3ade9"),
    "razz-ace-roberts": ("2=525 5=500", "9aabf3018b57"),
    "stud8-two-wheels": ("2=500 5=525", "ca7cd84f52ae"),
    "very-large": ("1=333333333333333 2=333333333333333 3=333333333333334", "2d1c68d77d3b"),
}


def in_short(expected: Record) -> str:
    """An answer as PUBLISHED gives it."""
    return " ".join(f"{seat}={show(won)}" for seat, won in expected["totals"].items())


def check_sentinels() -> Iterator[str]:
    """Faults in this file's own reading of the books."""
    seats = [{"seat": n, "rank": 1, "cards": held[:14], "all_cards": held} for n, held in HELD.items()]
    for profile, game, lucky in SENTINELS:
        case = {"profile": profile, "game": game, "unit": 1, "button": 1, "seats": seats}
        if Table(case).line([1, 2], "whole")[0] != lucky:
            yield f"sentinel: in {game} under {profile}, seat {lucky} must come first"


# 2. The schema

ACE_HIGH = [rank + suit for rank in "AKQJT98765432" for suit in "shdc"]  # The deck, from the top down.
ACE_LOW = ACE_HIGH[4:] + ACE_HIGH[:4]
CARDS = set(ACE_HIGH)
STUD = ("stud", "razz", "stud8")


def is_amount(value: Any) -> bool:
    return type(value) in (int, Decimal) and 0 <= value < 10**18


def is_text(value: Any) -> bool:
    return type(value) is str and value != "" and (value.isascii() or not re.search("[\ud800-\udfff]", value))


def is_seat(value: Any) -> bool:
    return type(value) is int and 0 < value < 100


def is_rank(value: Any) -> bool:
    return type(value) is int and value > 0


def is_list(value: Any) -> bool:
    return type(value) is list and 0 < len(value) < 24


def is_cards(value: Any) -> bool:
    return value == "" or 3 * len(CARDS.intersection(value.split(" "))) == len(value) + 1


Fields = dict[str, Callable[[Any], bool]]
CASE: Fields = dict.fromkeys(["id", "title", "note", "source"], is_text)
CASE.update(profile=PROFILES.__contains__, unit=lambda unit: is_amount(unit) and unit > 0, button=is_seat)
CASE.update(game="holdem omaha omaha8 stud razz stud8".split().__contains__)
CASE.update(pots=is_list, seats=is_list, expected=bool)
SEAT: Fields = dict(
    seat=is_seat, name=is_text, contributed=is_amount, dead=is_amount, rank=is_rank, low_rank=is_rank
)
SEAT.update(folded=lambda value: type(value) is bool, cards=is_cards, low_cards=is_cards, all_cards=is_cards)
POT: Fields = dict(amount=CASE["unit"], eligible=lambda seats: is_list(seats) and all(map(is_seat, seats)))


def check_fields(record: Record, fields: Fields) -> None:
    """Every key is known, and every value of its kind. A missing key fails where it is needed."""
    for key, value in record.items():
        if key not in fields or not fields[key](value):
            raise Fault(f"the field {key} is unknown, or cannot be {value!r:.99}")


def check_inputs(case: Record) -> None:
    """The case describes a hand that can happen."""
    check_fields(case, CASE)
    game, unit = case["game"], case["unit"]
    dealt: list[str] = []
    for seat in case["seats"]:
        check_fields(seat, SEAT)
        stake, dead = seat.get("contributed", 0), seat.get("dead", 0)
        if stake % unit or dead % unit:
            raise Fault(f"seat {seat['seat']} put in an amount that is off the unit")
        if (
            ("contributed" in seat or "dead" in seat)
            if "pots" in case
            else not (stake or dead or seat.get("folded"))
        ):
            raise Fault(f"seat {seat['seat']}: expected either pots or a contribution")
        if seat.get("folded") and ("rank" in seat or "low_rank" in seat):
            raise Fault(f"seat {seat['seat']} folded, but has a rank")
        if game[-1] != "8" and ("low_rank" in seat or "low_cards" in seat):
            raise Fault(f"seat {seat['seat']} has a low in {game}")
        if game in STUD:
            fives = [seat[key].split() for key in ("cards", "low_cards") if key in seat]
            held = set(seat.get("all_cards", "").split()).union(*fives)
            seven = len(seat["all_cards"].split()) if "all_cards" in seat else None
            if (
                any(len(five) != 5 for five in fives)
                or seven is not None
                and not 5 <= seven == len(held) <= 7
            ):
                raise Fault(f"seat {seat['seat']} has too many or too few cards")
            dealt += held
    if len(set(dealt)) < len(dealt) or len({seat["seat"] for seat in case["seats"]}) < len(case["seats"]):
        raise Fault("a card or a seat comes twice")


# 3. The pots, and the properties of the one right award


class Table:
    """A case's seats, and the questions that its rule book answers about them."""

    def __init__(self, case: Record) -> None:
        self.case, self.unit, self.book = case, case["unit"], PROFILES[case["profile"]]
        self.seats = {seat["seat"]: seat for seat in case["seats"]}
        self.live = sorted([number for number, seat in self.seats.items() if not seat.get("folded")])
        self.stud = case["game"] in STUD
        self.button = 0 if self.stud else case["button"]
        self.dead = sum([seat.get("dead", 0) for seat in case["seats"]])

    def layers(self) -> tuple[list[list[Any]], dict[int, Any]]:
        """Each layer as [amount, eligible], or the pots as given; and what comes back uncalled."""
        if "pots" in self.case:
            for pot in self.case["pots"]:
                check_fields(pot, POT)
                if pot["eligible"] != [seat for seat in self.live if seat in pot["eligible"]]:
                    raise Fault(f"a pot's eligible seats {pot['eligible']} are not live seats in order")
            return [[pot["amount"], pot["eligible"]] for pot in self.case["pots"]], {}
        ladder = sorted([(seat.get("contributed", 0), number) for number, seat in self.seats.items()])
        (top, bettor), second = ladder[-1], ladder[-2][0]
        ladder[-1] = second, bettor
        layers: list[list[Any]] = []
        floor, still_in = 0, self.live
        for step, (stake, number) in enumerate(ladder):
            if stake > floor or not layers and number in still_in:
                layers.append([(stake - floor) * (len(ladder) - step), still_in])
            floor, still_in = stake, [seat for seat in still_in if seat != number]
        layers[0][0] += self.dead
        if not layers[-1][1] or not layers[0][0]:
            raise Fault("there are chips that no live seat can win, or no chips")
        return layers, {bettor: top - second} if top > second else {}

    def winners(self, eligible: list[int], key: str) -> list[int]:
        """The eligible seats that no other beats."""
        found, best = [], None
        for number in eligible:
            rank = self.seats[number].get(key)
            if rank and (best is None or rank < best):
                found, best = [number], rank
            elif rank and rank == best:
                found.append(number)
        return found

    def claims(self, eligible: list[int]) -> tuple[list[int], list[int]]:
        """A pot's high winners and its low winners."""
        if len(eligible) == 1:
            return eligible, []
        if not (high := self.winners(eligible, "rank")):
            raise Fault(f"none of the seats {eligible} has a rank")
        return high, self.winners(eligible, "low_rank") if self.case["game"][-1] == "8" else []

    def halves(self, high: list[int], low: list[int]) -> list[tuple[str, list[int]]]:
        """A pot's splits, each with its winners."""
        if not low or high == low and ("identical" in self.book["clauses"] or not high[1:]):
            return [("whole", high)]
        return [("high", high), ("low", low)]

    def by_cards(self, half: str) -> tuple[str, bool, str]:
        """Which cards place an odd unit, whether the hand is a low, and which end of them counts."""
        low = half == "low" or self.case["game"] == "razz"
        five = "low_cards" if half == "low" else "cards"
        return (
            five if self.book["stud_cards"] == "five" else "all_cards",
            low,
            self.book["low_card"] if low else "highest",
        )

    def line(self, tied: list[int], half: str, ace_high: bool = False) -> list[int]:
        """Tied seats, given in rising order, in the rule's order. Without cards, stud keeps that one."""
        if len(tied) == 1:
            return tied
        if not self.stud:
            return [seat for seat in tied if seat > self.button] + [
                seat for seat in tied if seat <= self.button
            ]
        key, low, end = self.by_cards(half)
        if not all(key in self.seats[seat] for seat in tied):
            return tied
        owner = {card: seat for seat in tied for card in self.seats[seat][key].split()}
        deck = ACE_LOW if low and not ace_high else ACE_HIGH
        turned = deck if end == "highest" else deck[::-1]  # Turn the deck over until every seat has shown.
        return list(dict.fromkeys(filter(None, map(owner.get, turned))))

    def check_split(
        self, stated: Record, tied: list[int], half: str
    ) -> tuple[dict[int, Any], list[int], list[int]]:
        """The stated shares, the line, and the seats with an odd unit; provided that they are right."""
        line, unit = self.line(tied, half), self.unit
        shares = {seat: stated["shares"][str(seat)] for seat in tied}
        less = last = min(shares.values())
        for seat in reversed(line):
            share = shares[seat]
            if type(share) not in (int, Decimal) or not 0 <= share < 10**21 or share % unit:
                raise Fault(f"seat {seat}'s share of {share} is not a whole number of units")
            if not last <= share <= less + unit:
                raise Fault(
                    f"shares {stated['shares']} must be within one unit, the larger first in the order {line}"
                )
            last = share
        lucky = [seat for seat in line if shares[seat] > less]
        if lucky and self.stud and not all(self.by_cards(half)[0] in self.seats[seat] for seat in tied):
            raise Fault("an odd unit depends on cards that are not given")
        return shares, line, lucky


def show(amount: Any) -> str:
    """An amount in its plain form."""
    return str(amount) if type(amount) is int else f"{amount.normalize():f}"


def keyed(paid: dict[int, Any]) -> Record:
    """Amounts by seat as the JSON has them: in order, and none that is nothing."""
    return {str(seat): amount for seat, amount in sorted(paid.items()) if amount}


def sentence(table: Table, split: Record) -> str:
    """A checked split as the reason must put it."""
    shares, lucky, half = split["shares"], split["odd_to"], split["half"]
    words = f"Side pot {split['pot']}" if split["pot"] else "Main pot"
    words += f": {show(split['amount'])}" if half == "whole" else f", {half} half: {show(split['amount'])}"
    if len(shares) == 1:
        return f"{words} to seat {next(iter(shares))}."
    words += f" to seats {', '.join(shares)}, {show(min(shares.values()))} each"
    if not lucky:
        return words + "."
    why = "first after the button"
    if table.stud:
        key, _, end = table.by_cards(half)
        why = f"{end} card by suit of {'all held' if key == 'all_cards' else 'the five'}"
    return (
        f"{words}, plus {show(table.unit)} for {'seats' if lucky[1:] else 'seat'} {str(lucky)[1:-1]} ({why})."
    )


def derive(case: Record) -> Record:
    """The `expected` that a case must have, built round its stated shares once they prove right."""
    check_inputs(case)
    table, stated = Table(case), iter(case["expected"]["splits"])
    layers, returned = table.layers()
    pots: list[list[Any]] = []
    for amount, eligible in layers:
        if "pots" in case or not pots or pots[-1][1] != eligible:
            pots.append([0, eligible, *table.claims(eligible)])
        pots[-1][0] += amount
    topics, assumed = {"unit", "side_pots" if pots[1:] else "unit"}, set()
    totals: dict[int, Any] = {}
    awards, splits, uneven = [], [], []
    for index, (amount, eligible, high, low) in enumerate(pots):
        won: dict[int, Any] = {}
        sizes = []
        for half, tied in table.halves(high, low):
            shares, line, lucky = table.check_split(next(stated, {}), tied, half)
            for seat, share in shares.items():
                won[seat], totals[seat] = won.get(seat, 0) + share, totals.get(seat, 0) + share
            sizes.append(sum(shares.values()))
            by_name = {str(seat): share for seat, share in shares.items()}
            splits.append(
                {"pot": index, "half": half, "amount": sizes[-1], "shares": by_name, "odd_to": lucky}
            )
            if lucky:
                uneven.append((line, lucky))
                topics.add("stud" if table.stud else "button")
                if lucky[1:] and "several" not in table.book["clauses"]:
                    assumed.add("one-each")
                if table.stud and set(table.line(tied, half, ace_high=True)[: len(lucky)]) != set(lucky):
                    assumed.add("ace-low")
        if sum(sizes) != amount or not 0 <= sizes[0] - sizes[-1] <= table.unit:
            raise Fault(f"pot {index} holds {amount}, but {sizes} is paid: wrong in sum or in halves")
        if sizes[1:]:
            topics.add("high_low")
            if any(
                won[one] - won[other] > table.unit
                for one in high
                if one in low
                for other in high
                if other in low
            ):
                assumed.add("halves-first")
        elif low[1:]:
            topics.add("identical")
        awards.append({"amount": amount, "eligible": eligible, "awards": keyed(won)})
    if table.dead and pots[1:]:
        assumed.add("dead-to-main")
    wrong = {**wrong_pots(table, pots, layers), **wrong_seats(table, uneven, totals)}
    for seat, back in returned.items():
        wrong["keeps-uncalled"] = {**totals, seat: back + totals.get(seat, 0)}
    caught = {flag: keyed(paid) for flag, paid in sorted(wrong.items()) if paid != totals}
    reason = [f"Seat {seat} takes back {show(back)} uncalled." for seat, back in returned.items()]
    return {
        "status": "settled", "assumptions": sorted(assumed), "returned": keyed(returned), "pots": awards,
        "totals": keyed(totals), "splits": splits, "flags": list(caught), "if_wrong": caught,
        "rules": sorted({table.book["clauses"][topic] for topic in topics}),
        "reason": " ".join(reason + [sentence(table, split) for split in splits]),
    }  # fmt: skip


# 4. The wrong methods. Nothing here bears on the right award.


def replay(table: Table, pots: list[list[Any]], unit: Any, low_first: bool = False) -> dict[int, Any]:
    """What some pots pay when each seat in turn takes its part, rounded up, of what is left."""
    paid: dict[int, Any] = {}
    for amount, _, high, low in pots:
        parts, left = table.halves(high, low), amount // unit
        for to_go, (half, tied) in zip(range(len(parts), 0, -1), parts[::-1] if low_first else parts):
            part = (left + to_go - 1) // to_go
            left, ways = left - part, len(tied)
            for seat in table.line(tied, half):
                taken = (part + ways - 1) // ways
                paid[seat], part, ways = paid.get(seat, 0) + taken * unit, part - taken, ways - 1
    return paid


def wrong_pots(table: Table, pots: list[list[Any]], layers: list[list[Any]]) -> Record:
    """What is paid from wrong pots, halves or units."""
    unit, paid = table.unit, {}
    if pots[1:]:
        paid["ignores-side-pots"] = replay(table, [[sum([pot[0] for pot in pots]), *pots[0][1:]]], unit)
    if any(low for *_, low in pots):
        paid["odd-to-low"] = replay(table, pots, unit, low_first=True)
    elif not any(high[1:] for *_, high, _ in pots):
        return paid  # Where nothing is shared, no other method can go wrong.
    alike: Record = {}
    for amount, *rest in pots:
        alike.setdefault(str(rest[1:]), [0, *rest])[0] += amount
    if len(alike) < len(pots):
        paid["merges-pots"] = replay(table, list(alike.values()), unit)
    if len(layers) > len(pots):
        paid["cuts-every-stake"] = replay(
            table, [[*layer, *table.claims(layer[1])] for layer in layers], unit
        )
    finest = 1 if type(unit) is int else Decimal(1).scaleb(min(-2, unit.as_tuple().exponent))
    if finest != unit:
        paid["ignores-unit"] = replay(table, pots, finest)
    return paid


def wrong_seats(table: Table, uneven: list[tuple[list[int], list[int]]], totals: dict[int, Any]) -> Record:
    """What is paid when the odd units are taken back and given to other seats."""
    if not uneven:
        return {}
    button, right = table.button, []
    takers: dict[str, list[int]] = {
        flag: [] for flag in ("drops-remainder", "all-to-one", "alternates", "seat-order")
    }
    for line, lucky in uneven:
        count, rising = len(lucky), sorted(line)
        right += lucky
        takers["all-to-one"] += line[:1] * count
        takers["alternates"] += sorted(line, key=takers["alternates"].count)[:count]
        takers["seat-order"] += rising[:count]
        if button:
            turned = line[-1:] + line[:-1] if line[-1] == button else line
            takers.setdefault("button-first", []).extend(turned[:count])
            takers.setdefault("counter-clockwise", []).extend(turned[::-1][:count])
    if uneven[1:]:
        ring = sorted({seat for line, _ in uneven for seat in line}, key=lambda seat: (seat <= button, seat))
        takers["pools-remainders"] = (ring * len(right))[: len(right)]
    paid, without = {}, dict(totals)
    for seat in right:
        without[seat] -= table.unit
    for flag, seats in takers.items():
        if seats != right:
            paid[flag] = dict(without)
            for seat in seats:
                paid[flag][seat] += table.unit
    return paid


# 5. The CSV

COLUMNS = """row_id case_id title profile game unit button pot amount eligible winners seat name award
high_award low_award odd_chip hand_award hand_total returned returned_to dead
assumptions flags rules""".split()


def header(cases: list[Record]) -> list[str]:
    """The fixed columns, then one for each seat that contributes in any case."""
    paying = {seat["seat"] for case in cases for seat in case["seats"] if "contributed" in seat}
    return COLUMNS + [f"contributed_{seat}" for seat in sorted(paying)]


def rows(stem: str, case: Record, expected: Record, columns: list[str]) -> Iterator[list[str]]:
    """A row for each pot and each seat that takes some of it."""
    seats, back = case["seats"], expected["returned"]
    stakes = {
        f"contributed_{seat['seat']}": show(seat["contributed"]) for seat in seats if "contributed" in seat
    }
    names = {str(seat["seat"]): seat["name"] for seat in seats if "name" in seat}
    start = [
        as_cell(case["id"]),
        as_cell(case.get("title", "")),
        case["profile"],
        case["game"],
        show(case["unit"]),
    ]
    end = [show(sum(expected["totals"].values())), show(sum(back.values())), "".join(back)]
    end += [show(sum([seat.get("dead", 0) for seat in seats])), " ".join(expected["assumptions"])]
    end += [" ".join(expected["flags"]), "; ".join(expected["rules"])]
    end += [stakes.get(column, "") for column in columns[len(COLUMNS) :]]
    for index, pot in enumerate(expected["pots"]):
        label, own = f"side{index}" if index else "main", [s for s in expected["splits"] if s["pot"] == index]
        middle = [
            str(case.get("button", "")),
            label,
            show(pot["amount"]),
            " ".join(map(str, pot["eligible"])),
        ]
        for seat, award in pot["awards"].items():
            high, low = (show(split["shares"].get(seat, 0)) for split in own) if own[1:] else ("", "")
            odd = case["unit"] * sum([int(seat) in split["odd_to"] for split in own])
            won = [seat, as_cell(names[seat]) if seat in names else "", show(award), high, low, show(odd)]
            last = show(expected["totals"][seat])
            yield [f"{stem}-{label}-seat{seat}", *start, *middle, " ".join(pot["awards"]), *won, last, *end]


# 6. The files


def differences(place: str, want: Any, got: Any) -> Iterator[str]:
    """Where two values differ; true is not 1."""
    if type(want) is dict and type(got) is dict:
        for key in {**want, **got}:
            yield from differences(f"{place}/{key}", want.get(key, ...), got.get(key, ...))
    elif type(want) is list and type(got) is list and len(want) == len(got):
        for index, pair in enumerate(zip(want, got)):
            yield from differences(f"{place}/{index}", *pair)
    elif want != got or type(got) is bool:
        wanted, found = ("nothing" if value is ... else f"{value!r:.300}" for value in (want, got))
        yield f"{place}: expected {wanted}, found {found}"


def digest(value: Any) -> str:
    """A short fingerprint of JSON."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:12]


def as_cell(text: str) -> str:
    """Text as the CSV must hold it: controls spelled out, and ' before a formula or a date."""
    if not text.isprintable():
        hidden = [
            *range(32),
            *range(127, 160),
            *range(0x2028, 0x202F),
            *range(0x2066, 0x206A),
            0xFFFE,
            0xFFFF,
        ]
        text = text.translate({code: ascii(chr(code)).strip("'") for code in hidden})
    return "'" * bool(re.match(r"\s*[=+@-]|[0-9]+[/-][0-9]", text)) + text


def row_stem(name: str) -> str:
    """What a case's row ids start with."""
    stem = "-".join(re.split(r"[^0-9a-zA-Z.-]+", name))
    if stem != name:
        stem = (stem + "-" + hashlib.sha256(name.encode()).hexdigest()[:8]).replace("--", "-").lstrip("-")
    return "case-" * (not stem[:1].isalpha()) + stem


def parse(data: bytes) -> Any:
    """JSON with exact decimals. What is not in plain form comes out as something that no check accepts."""

    def record(pairs: list[tuple[str, Any]]) -> Record:
        found = dict(pairs)
        return found if len(found) == len(pairs) else {**found, "(a key that comes twice)": 1}

    @lru_cache(maxsize=1 << 14)
    def decimal(text: str) -> Any:
        return Decimal(text) if re.fullmatch(r"[0-9]{1,21}\.[0-9]{0,17}[1-9]", text) else text.encode()

    if sum(map(data.count, (b"[", b"{", b","))) > 8_000_000:
        raise Refused(f"{JSON} holds over 8,000,000 values")
    return json.loads(data, object_pairs_hook=record, parse_float=decimal, parse_constant=decimal)


def check_header(book: Record) -> Iterator[str]:
    """Faults in all but the cases."""
    header = {key: value for key, value in book.items() if key != "cases"}
    pinned = {"format": NAME, "format_version": 1, "count": len(book["cases"])}
    yield from differences(JSON, pinned, {key: header.pop(key, ...) for key in pinned})
    for name, facts in PROFILES.items():
        stated = header.get("profiles", {}).get(name, {})
        yield from differences(f"{JSON}/profiles/{name}", facts, {key: stated.get(key, ...) for key in facts})
    if digest(header) != WORDING:
        yield f"{JSON}: the profiles or definitions were edited; expected {WORDING}, found {digest(header)}"


def check_cases(book: Record, table: str) -> Iterator[str]:
    """Faults in each case, in its rows of the CSV, and against the published list."""
    head, *lines = table.removesuffix("\n").split("\n")
    stated = {line.partition(",")[0]: line for line in lines}
    columns, ids, wanted, whole = head.split(","), set(), [], True
    for position, case in enumerate(book["cases"], 1):
        name = case.get("id") if type(case) is dict else None
        try:
            want = derive(case)
            if (stem := row_stem(case["id"])) in ids:
                raise Fault("the id comes twice")
        except (Fault, LookupError, TypeError, AttributeError, ValueError) as fault:
            cause = fault if type(fault) is Fault else f"a field is missing or malformed: {fault!r}"
            yield f"{JSON}: case {name or position}: {cause}"
            whole = False
            continue
        ids.add(stem)
        got = case.pop("expected")
        if want != got or "True" in (shown := repr(got)) or "False" in shown:
            yield from differences(f"{JSON}: case {name}: expected", want, got)
        if PUBLISHED and PUBLISHED.get(case["id"]) != (pin := (in_short(want), digest(case))):
            yield f"{JSON}: case {name}: expected the published {PUBLISHED.get(case['id'])}, found {pin}"
        for row in rows(stem, case, want, columns):
            wanted.append(row[0])
            line = stated.get(row[0], "")
            cells = next(csv.reader([line], strict=True)) if '"' in line else line.split(",")
            if cells != row and len(cells) == len(row):
                yield from differences(f"{CSV}: {row[0]}", *(dict(zip(columns, r)) for r in (row, cells)))
            elif cells != row:
                yield f"{CSV}: {row[0]}: expected a row of {len(row)} cells, found {line!r:.99}"
    if whole:  # Otherwise the faults above would be reported again as extra rows and missing cases.
        yield from (f"{JSON}: the published case {name} is missing" for name in PUBLISHED if name not in ids)
        yield from differences(f"{CSV}: header", header(book["cases"]), columns)
        if wanted != list(stated) or len(wanted) != len(lines):
            extra = sorted(stated.keys() - set(wanted))[:9]
            yield f"{CSV}: expected {len(wanted)} rows in order, found {len(lines)}; extra: {extra}"


def check_hashes(files: dict[str, bytes]) -> Iterator[str]:
    """Faults in SHA256SUMS. A listed name is looked up, never opened."""
    sums, listed = files["SHA256SUMS"], []
    for number, line in enumerate(sums.decode(json.detect_encoding(sums), "replace").lower().splitlines(), 1):
        match = re.fullmatch(r"([0-9a-f]{64}) [ *](?:\./)?(.+)", line.strip())
        name = next((name for name in FILES if match and name.lower() == match[2]), None)
        if not match or not name or name in listed:
            if line.strip():
                yield f"SHA256SUMS line {number}: malformed, doubled, or outside the bundle: {line!r:.150}"
            continue
        listed.append(name)
        if name not in files:
            yield f"{name}: missing, though SHA256SUMS lists it"
        elif hashlib.sha256(files[name]).hexdigest() != match[1]:
            yield f"{name}: changed, by its SHA-256{resaved(files[name])}"
    yield from (f"{name}: unlisted in SHA256SUMS" for name in FILES if name in files and name not in listed)


def resaved(data: bytes) -> str:
    """The signs that a program saved a file again, with the remedy; or nothing."""
    signs = ["a BOM"] * (data[:3] == b"\xef\xbb\xbf") + ["UTF-16"] * (data[:2] in (b"\xff\xfe", b"\xfe\xff"))
    signs += ["CRLF"] * (b"\r" in data) + ["semicolons"] * (b"row_id;" in data[:12])
    return f"; it was re-saved with {', '.join(signs)}: fetch or build it again" if signs else ""


def verify(folder: Path) -> tuple[list[str], str]:
    """Every fault, and what was checked."""
    files, there = {}, {path.name for path in folder.iterdir()}
    for name in sorted(there & {*FILES, "SHA256SUMS"}):
        path = folder.joinpath(name)
        if path.is_symlink() or not path.is_file() or path.stat().st_size > 64 << 20:
            raise Refused(f"{name} is a link, is no plain file, or is over 64 MB")
        files[name] = path.read_bytes()
    faults = [f"{name}: missing" for name in (JSON, CSV) if name not in files] + list(check_sentinels())
    hashes = f"{len(files) - 1} hashes" if "SHA256SUMS" in files else "no hashes (there is no SHA256SUMS)"
    faults += check_hashes(files) if "SHA256SUMS" in files else []
    if JSON not in files or CSV not in files:
        return faults, ""
    try:
        book = parse(files.pop(JSON))
        if not book["cases"] or type(book["cases"]) is not list:
            raise ValueError("it has no list of cases")
        faults += check_header(book)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        return [*faults, f"{JSON}: not a casebook: {error!r}"], ""
    if signs := resaved(files[CSV]):
        return [*faults, f"{CSV}: expected UTF-8, commas and LF{signs}"], ""
    try:
        faults += check_cases(book, files[CSV].decode())
    except (UnicodeError, csv.Error) as error:
        faults.append(f"{CSV}: not CSV in UTF-8: {error}")
    kind = "the published casebook" if PUBLISHED else "a user's own casebook"
    count = files[CSV].count(b"\n") - 1
    return faults, f"{kind}: {len(book['cases'])} cases, {count} rows, {hashes}"


def main(argv: list[str] | None = None) -> int:
    """Print every fault, then the verdict. Exit status: 0 verified, 1 a check failed, 2 could not run."""
    parser = argparse.ArgumentParser(description=f"Check the {NAME} that is beside this file.")
    parser.add_argument(
        "--directory", type=Path, default=Path(__file__).parent, help="check this one instead"
    )
    csv.field_size_limit(64 << 20)
    gc.disable()
    try:
        with localcontext(Context(prec=80)):  # Far more digits than any amount has: nothing is rounded.
            faults, checked = verify(parser.parse_args(argv).directory)
        lines, status = (
            ([*faults, f"FAILED with {len(faults)} fault(s)"], 1) if faults else ([f"VERIFIED {checked}"], 0)
        )
    except SystemExit as stop:
        if not stop.code:
            raise  # --help
        lines, status = ["FAILED to run: see --help"], 2
    except (Refused, OSError, RecursionError, MemoryError, KeyboardInterrupt) as error:
        cause = "the JSON is nested too deeply" if type(error) is RecursionError else str(error)
        lines, status = [f"FAILED to run: {cause or type(error).__name__}"], 2
    gc.enable()
    try:
        print("\n".join(line.encode("unicode_escape").decode() for line in lines), flush=True)
    except OSError:  # A closed pipe or a full disk: the verdict reached nobody.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 2
    return status


if __name__ == "__main__":
    sys.exit(main())
