"""What follows from a hand's record, for the CSV and the sentences alike."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from ..common.amounts import Amount, difference, in_units, total
from ..poker.games import GAMES
from ..poker.hand import RANK_FIELDS
from ..poker.positions import Level
from .hand_record import HandRecord, SeatRecord, SplitRecord


def cashed_out(case: HandRecord) -> list[int]:
    """The seats whose share of the pot the site kept."""
    return sorted(seat["seat"] for seat in case["seats"] if seat.get("cashed_out"))


def is_told(case: HandRecord) -> bool:
    return "actions" in case


def by_position(case: HandRecord) -> bool:
    """Whether a hand has positions or is told, so that its seat numbers are our own."""
    return "position" in case["seats"][0] or is_told(case)


def gives_unit(case: HandRecord) -> bool:
    return "inferred_unit" not in case.get("told", {})


def starts_from_about(case: HandRecord) -> bool:
    """Whether the main pot holds a pot that the report gives only roughly."""
    return "pot_is_about" in case.get("told", {})


def has_button(case: HandRecord) -> bool:
    return "button" in case and not GAMES[case["game"]].stud


def level_of(case: Mapping[str, Any]) -> Level:
    return Level._make(case.get(field, 0) for field in Level._fields)


def has_no_row(case: HandRecord, seat: SeatRecord) -> bool:
    """Whether we added a seat to a report, for a blind, an ante or the pot so far."""
    return "typed" in case["seats"][0] and "typed" not in seat


def is_nobodys(case: HandRecord, seat: SeatRecord) -> bool:
    """Whether a seat only pays an ante or holds the pot so far, and has no name."""
    if is_told(case):
        did = {one["do"] for one in case["actions"] if one["seat"] == seat["seat"]}
        is_unknown = not seat.keys() & {"name", "position", "stack", "hole", "received"}
        return is_unknown and "folded" in seat and did <= {"ante", "dead", "fold"}
    return has_no_row(case, seat) and "position" not in seat


def gives_stack(seat: SeatRecord) -> bool:
    """Whether its stack was given, and does not just follow from an all-in."""
    return "stack" in seat.get("typed", seat)


def bet_of(case: HandRecord, seat: SeatRecord) -> Amount:
    """What a seat put in beyond its ante."""
    return max(difference(seat.get("contributed", 0), case.get("ante", 0)), 0)


def is_all_in(case: HandRecord, seat: SeatRecord) -> bool:
    """Without its stack, a seat is known to be all-in only if it is live and short."""
    if "stack" in seat:
        return seat["stack"] == total([seat.get("contributed", 0), seat.get("dead", 0)])
    return is_short(case, seat) and bool(seat.get("contributed"))


def all_ins(case: HandRecord) -> set[int]:
    """The place in a told hand's actions of each that takes a player's last chip."""
    last = {one["seat"]: index for index, one in enumerate(case["actions"])}
    with_stacks = [seat for seat in case["seats"] if seat.get("stack")]
    return {last[seat["seat"]] for seat in with_stacks if is_all_in(case, seat)}


def contenders(case: HandRecord) -> list[int]:
    """The seats that have a rival for some pot."""
    contested = [pot for pot in case["expected"]["pots"] if len(pot["eligible"]) > 1]
    return sorted({seat for pot in contested for seat in pot["eligible"]})


def several_stay_in(case: HandRecord) -> bool:
    return sum("folded" not in seat for seat in case["seats"]) > 1


def is_short(case: HandRecord, seat: SeatRecord) -> bool:
    largest = max(other.get("contributed", 0) for other in case["seats"])
    return not seat.get("folded") and seat.get("contributed", 0) < largest


def is_impossible(case: HandRecord) -> bool:
    """Whether a seat folded though all-in, or stayed short with chips behind."""
    return any(
        seat.get("folded") if is_all_in(case, seat) else is_short(case, seat)
        for seat in case["seats"]
        if "stack" in seat
    )


def hand_total(case: HandRecord) -> Amount:
    return total([pot["amount"] for pot in case["expected"]["pots"]])


def dead_total(case: HandRecord) -> Amount:
    return total([seat.get("dead", 0) for seat in case["seats"]])


def short_by(case: HandRecord, seat: str) -> Amount:
    return max(difference(0, case["expected"]["audit"]["off_by"].get(seat, 0)), 0)


def splits_of(case: HandRecord, pot: int) -> list[SplitRecord]:
    """A pot's splits: one for each board and half."""
    return [split for split in case["expected"]["splits"] if split["pot"] == pot]


def award_parts(splits: list[SplitRecord], seat: str) -> dict[str, Amount]:
    """A seat's award from a pot by half and by board, where the pot is so divided."""
    halved = any(split["half"] == "low" for split in splits)
    shares: dict[str, list[Amount]] = defaultdict(list)
    for split in splits:
        share = split["shares"].get(seat, 0)
        if halved:
            half = "low" if split["half"] == "low" else "high"
            shares[f"{half}_award"].append(share)
        if "board" in split:
            shares[f"board_{split['board']}_award"].append(share)
    return {column: total(amounts) for column, amounts in shares.items()}


def has_low(case: HandRecord, split: SplitRecord) -> bool:
    """Whether a player who can win a split's pot has a low on its board."""
    _, field = RANK_FIELDS[split.get("board", 1) - 1]
    eligible = case["expected"]["pots"][split["pot"]]["eligible"]
    return any(field in seat and seat["seat"] in eligible for seat in case["seats"])


def ties_both_ways(case: HandRecord, split: SplitRecord) -> bool:
    is_tied = split["half"] == "whole" and len(split["shares"]) > 1
    return is_tied and has_low(case, split)


def is_uneven_among_boards(case: HandRecord, split: SplitRecord) -> bool:
    """Whether a split's pot leaves units over when it is divided among the boards."""
    if "board" not in split:
        return False
    amount = case["expected"]["pots"][split["pot"]]["amount"]
    return bool(in_units(amount, case["unit"]) % case["boards"])


def topics(case: HandRecord) -> set[str]:
    """The topics that decide something in an answered hand."""
    found = {"unit", "side_pots"} if len(case["expected"]["pots"]) > 1 else {"unit"}
    for split in case["expected"]["splits"]:
        if is_uneven_among_boards(case, split):
            found.add("boards")
        if split["half"] != "whole":
            found.add("high_low")
        if ties_both_ways(case, split):
            found.add("identical")
        if split["odd_to"]:
            found.add("stud" if GAMES[case["game"]].stud else "button")
    return found
