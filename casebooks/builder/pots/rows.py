"""Answered hands as rows of the CSV."""

from collections.abc import Iterator

from .. import Record
from ..amounts import plain, total
from ..writing.escaping import csv_cell, row_stem

COLUMNS = """
row_id case_id title profile game unit button pot amount eligible winners seat name
award high_award low_award odd_chip hand_award hand_total returned returned_to dead
assumptions flags rules
""".split()


def pot_label(index: int) -> str:
    """main, side1, ..."""
    return f"side{index}" if index else "main"


def row_id(case: Record, pot: int, seat: str) -> str:
    """two-pots-main-seat1, two-pots-side1-seat2"""
    return f"{row_stem(case['id'])}-{pot_label(pot)}-seat{seat}"


def splits_of(case: Record, pot: int) -> list[Record]:
    """A pot's one split, or its two halves."""
    return [split for split in case["expected"]["splits"] if split["pot"] == pot]


def hand_cells(case: Record) -> dict[str, str]:
    """The cells that are the same on each of a hand's rows."""
    expected = case["expected"]
    cells = {
        "case_id": csv_cell(case["id"]),
        "title": csv_cell(case.get("title", "")),
        "profile": case["profile"],
        "game": case["game"],
        "unit": plain(case["unit"]),
        "button": str(case.get("button", "")),
        "hand_total": plain(total([pot["amount"] for pot in expected["pots"]])),
        "returned": plain(total(list(expected["returned"].values()))),
        "returned_to": "".join(expected["returned"]),
        "dead": plain(total([seat.get("dead", 0) for seat in case["seats"]])),
        "assumptions": " ".join(expected["assumptions"]),
        "flags": " ".join(expected["flags"]),
        "rules": "; ".join(expected["rules"]),
    }
    for seat in case["seats"]:
        if "contributed" in seat:
            cells[f"contributed_{seat['seat']}"] = plain(seat["contributed"])
        if "name" in seat:
            cells[f"name_{seat['seat']}"] = csv_cell(seat["name"])
    return cells


def award_cells(case: Record, index: int, seat: str) -> dict[str, str]:
    """The cells of one pot and one seat that takes some of it."""
    pot, splits = case["expected"]["pots"][index], splits_of(case, index)
    winner = next(one for one in case["seats"] if one["seat"] == int(seat))
    odd_units = [case["unit"] for split in splits if int(seat) in split["odd_to"]]
    cells = {
        "row_id": row_id(case, index, seat),
        "pot": pot_label(index),
        "amount": plain(pot["amount"]),
        "eligible": " ".join(map(str, pot["eligible"])),
        "winners": " ".join(pot["awards"]),
        "seat": seat,
        "name": csv_cell(winner.get("name", "")),
        "award": plain(pot["awards"][seat]),
        "odd_chip": plain(total(odd_units)),
        "hand_award": plain(case["expected"]["totals"][seat]),
    }
    for split in splits:
        if split["half"] != "whole":
            cells[f"{split['half']}_award"] = plain(split["shares"].get(seat, 0))
    return cells


def table(cases: list[Record]) -> Iterator[list[str]]:
    """The header, then a row for each pot and winner."""
    seats = [seat for case in cases for seat in case["seats"]]
    columns = list(COLUMNS)
    for field in ("contributed", "name"):  # A column for each seat that ever has it.
        numbers = sorted({seat["seat"] for seat in seats if field in seat})
        columns += [f"{field}_{number}" for number in numbers]
    yield columns
    for case in cases:
        of_the_hand = hand_cells(case)
        for index, pot in enumerate(case["expected"]["pots"]):
            for seat in pot["awards"]:
                cells = of_the_hand | award_cells(case, index, seat)
                yield [cells.get(column, "") for column in columns]
