"""An odd-chip case with its `expected`, and the same as rows of the CSV."""

from collections.abc import Iterator

from . import pots
from .amounts import Amount, plain, shifted, total
from .errors import Record
from .hand_input import read_hand
from .mistakes import wrong_totals
from .profiles import GAMES, POT_RULES
from .text import cell, slug

COLUMNS = (
    "row_id case_id title profile game unit button pot amount eligible winners seat name award high_award "
    "low_award odd_chip hand_award hand_total returned returned_to dead assumptions flags rules"
).split()


def pot_name(index: int) -> str:
    """Main pot, Side pot 1, ..."""
    return f"Side pot {index}" if index else "Main pot"


def pot_label(index: int) -> str:
    """main, side1, ..."""
    return f"side{index}" if index else "main"


def first_by(case: Record, half: str) -> str:
    """What puts a tied seat first in line for an odd unit."""
    rules, game = POT_RULES[case["profile"]], GAMES[case["game"]]
    if not game.stud:
        return "first after the button"
    end = rules.low_card if pots.is_low(game, half) else "highest"
    return f"{end} card by suit of {'all held' if rules.stud_cards == 'all' else 'the five'}"


def seats(numbers: list[int] | list[str]) -> str:
    """seat 1, or seats 1, 4"""
    return f"seat{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"


def reason(case: Record, expected: Record) -> str:
    """The whole settlement in one line."""
    parts = [f"Seat {seat} takes back {plain(back)} uncalled." for seat, back in expected["returned"].items()]
    for split in expected["splits"]:
        shares, half = split["shares"], split["half"]
        line = f"{pot_name(split['pot'])}{'' if half == 'whole' else f', {half} half'}: "
        line += f"{plain(split['amount'])} to {seats(list(shares))}"
        if len(shares) > 1:
            line += f", {plain(min(shares.values()))} each"
        if split["odd_to"]:
            line += f", plus {plain(case['unit'])} for {seats(split['odd_to'])} ({first_by(case, half)})"
        parts.append(line + ".")
    return " ".join(parts)


def rules_cited(hand: pots.Hand, settlement: pots.Settlement) -> list[str]:
    """The clauses that decide something in this hand."""
    topics = {"unit", "side_pots"} if len(settlement.pots) > 1 else {"unit"}
    for split in settlement.splits:
        if split.half != "whole":
            topics.add("high_low")
        elif len(split.order) > 1 and settlement.contests[split.pot][2]:
            topics.add("identical")
        if split.odd:
            topics.add("stud" if hand.game.stud else "button")
    return sorted({hand.rules.clauses[topic] for topic in topics})


def answer(raw: Record) -> Record:
    """The case in plain form, with `expected` computed afresh."""
    case, hand = read_hand(raw)
    right, unit, places = pots.settle(hand), hand.unit, hand.places
    totals = pots.pay(right.splits, unit)

    def money(grains: int) -> Amount:
        return shifted(grains, places) if places else grains

    def by_seat(paid: pots.Totals) -> dict[str, Amount]:
        return {str(seat): shifted(x, places) if places else x for seat, x in sorted(paid.items()) if x}

    awards: list[pots.Totals] = [{} for _ in right.pots]
    splits = []
    for index, half, amount, winners, share, odd in right.splits:
        lucky, shares, won = list(winners[:odd]), {}, awards[index]
        for seat in sorted(winners):
            grains = share + unit if seat in lucky else share
            shares[str(seat)], won[seat] = money(grains), won.get(seat, 0) + grains
        splits.append(
            {"pot": index, "half": half, "amount": money(amount), "shares": shares, "odd_to": lucky}
        )
    wrong = {flag: by_seat(paid) for flag, paid in wrong_totals(hand, right, totals).items()}
    expected = case["expected"] = {
        "status": "settled",
        "assumptions": pots.assumptions(hand, right),
        "returned": by_seat(right.returned),
        "pots": [
            {"amount": money(pot.amount), "eligible": pot.eligible[:], "awards": by_seat(won)}
            for pot, won in zip(right.pots, awards, strict=True)
        ],
        "totals": by_seat(totals),
        "splits": splits,
        "rules": rules_cited(hand, right),
        "flags": list(wrong),
        "if_wrong": wrong,
    }
    expected["reason"] = reason(case, expected)
    return case


def row_id(case: Record, pot: int, seat: str) -> str:
    """two-pots-main-seat1, two-pots-side1-seat2"""
    return f"{slug(case['id'])}-{pot_label(pot)}-seat{seat}"


def table(cases: list[Record]) -> Iterator[list[str]]:
    """The header, then a row for each pot and winner. The last columns give each seat's contribution."""
    numbers = sorted({seat["seat"] for case in cases for seat in case["seats"] if "contributed" in seat})
    yield COLUMNS + [f"contributed_{number}" for number in numbers]
    for case in cases:
        expected, at = case["expected"], {seat["seat"]: seat for seat in case["seats"]}
        before = [cell(case["id"]), cell(case.get("title", "")), case["profile"], case["game"]]
        before += [plain(case["unit"]), str(case.get("button", ""))]
        after = [plain(total([pot["amount"] for pot in expected["pots"]]))]
        after += [plain(total(list(expected["returned"].values()))), "".join(expected["returned"])]
        after += [plain(total([seat.get("dead", 0) for seat in case["seats"]]))]
        after += [
            " ".join(expected["assumptions"]),
            " ".join(expected["flags"]),
            "; ".join(expected["rules"]),
        ]
        after += [plain(at[n]["contributed"]) if "contributed" in at.get(n, ()) else "" for n in numbers]
        for index, pot in enumerate(expected["pots"]):
            splits = [split for split in expected["splits"] if split["pot"] == index]
            about = [pot_label(index), plain(pot["amount"])]
            about += [" ".join(map(str, pot["eligible"])), " ".join(pot["awards"])]
            for seat, award in pot["awards"].items():
                halves = [plain(split["shares"].get(seat, 0)) for split in splits] if splits[1:] else ["", ""]
                odd = total([case["unit"] for split in splits if int(seat) in split["odd_to"]])
                won = [seat, cell(at[int(seat)].get("name", "")), plain(award), *halves, plain(odd)]
                yield [
                    row_id(case, index, seat),
                    *before,
                    *about,
                    *won,
                    plain(expected["totals"][seat]),
                    *after,
                ]
