"""Settle one fixed hand under each button and unit; write the results and their hashes.

seat    a place at the table, listed clockwise            "A"
unit    the smallest chip in play                         100
layer   the chips between two neighbouring stakes         from 100 to 200: 300
pot     the layers that the same live seats can win       side: 900
award   what a winner takes from one pot, gross           500
hand    both pots, settled for one button and one unit    "E-100"
"""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import sys

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any

    Record = dict[str, Any]

HERE = os.path.dirname(os.path.realpath(__file__))
EDITORIAL = ["README.md", "hero.svg", "settlement-sheet.html", "settlement.svg"]
HASHED = ["generate.py", "inputs.json", "results.json", "settlements.csv", "verify.py", *EDITORIAL]
FROZEN = {
    "rule_profile": "tda-2024",
    "seats": ["A", "B", "C", "D", "E"],
    "contributions": {"A": 500, "B": 500, "C": 100, "D": 100, "E": 200},
    "folded": ["E"],
    "winners": ["A", "B"],
    "pots": [
        {"id": "main", "amount": 500, "eligible": ["A", "B", "C", "D"]},
        {"id": "side", "amount": 900, "eligible": ["A", "B"]},
    ],
}
MAX_BYTES = 5_000_000


class Refused(Exception):
    """A reason to stop before anything is written."""


# The inputs


def unique(pairs: list[tuple[str, Any]]) -> Record:
    """The pairs of a JSON object as a dict, unless a key comes twice."""
    record = {}
    for key, value in pairs:
        if key in record:
            raise ValueError(f"the key {key!a} comes twice")
        record[key] = value
    return record


def require_same(field: str, frozen: Any, found: Any) -> None:
    """Refuse, naming the innermost field, unless value and type are the frozen ones."""
    if isinstance(frozen, dict) and isinstance(found, dict) and frozen.keys() == found.keys():
        for key in frozen:
            require_same(f"{field}/{key}", frozen[key], found[key])
    elif isinstance(frozen, list) and isinstance(found, list) and len(frozen) == len(found):
        for index, item in enumerate(frozen):
            require_same(f"{field}/{index}", item, found[index])
    elif type(found) is not type(frozen) or found != frozen:
        raise ValueError(f"{field} is {found!a:.200}, but this study is frozen at {frozen}")


def parse(data: bytes) -> Record:
    """The inputs, from UTF-8 or UTF-16, provided that they describe the frozen hand."""
    if len(data) > MAX_BYTES:
        raise ValueError("the file is over 5 MB")
    inputs = json.loads(data, object_pairs_hook=unique)
    if not isinstance(inputs, dict):
        raise ValueError("the file is not a JSON object")
    for field, frozen in FROZEN.items():
        require_same(field, frozen, inputs.get(field))
    for field, kind, noun in (("buttons", str, "seats"), ("units", int, "whole numbers")):
        values = inputs.get(field)
        typed = isinstance(values, list) and {type(value) for value in values} == {kind}
        if not typed or len(set(inputs[field])) < len(inputs[field]):
            raise ValueError(f"{field} must be a list of different {noun}")
    for button in inputs["buttons"]:
        if button not in inputs["seats"]:
            raise ValueError(f"buttons: {button!a} is not a seat")
    for unit in inputs["units"]:
        for pot in inputs["pots"]:
            if unit <= 0 or pot["amount"] % unit:
                raise ValueError(f"units: {unit} does not divide the {pot['id']} pot")
    return inputs


# The settlement


def layers(inputs: Record) -> list[Record]:
    """One record for each step between stakes: who paid into it and who can win it."""
    stakes = inputs["contributions"]
    tops = sorted(set(stakes.values()))
    result = []
    for low, top in zip([0, *tops], tops, strict=False):
        paid = [seat for seat in inputs["seats"] if stakes[seat] >= top]
        live = [seat for seat in paid if seat not in inputs["folded"]]
        amount = (top - low) * len(paid)
        result.append({"from": low, "to": top, "amount": amount, "paid_by": paid, "eligible": live})
    return result


def distance(seats: list[str], button: str, seat: str) -> int:
    """How many seats lie between the button and this one, clockwise; the button is farthest."""
    return (seats.index(seat) - seats.index(button) - 1) % len(seats)


def split(amount: int, unit: int, favoured: str) -> dict[str, int]:
    """The awards of A and B: half of the units each, and any odd one to the favoured seat."""
    share, odd = divmod(amount // unit, 2)
    return {seat: (share + odd * (seat == favoured)) * unit for seat in "AB"}


def add(awards: list[dict[str, int]]) -> dict[str, int]:
    """Each winner's sum over several pots."""
    return {seat: sum(award[seat] for award in awards) for seat in "AB"}


def settle(inputs: Record, button: str, unit: int) -> tuple[Record, list[Record]]:
    """One hand's totals, right and wrong, and its row for each pot."""
    first, second = sorted(inputs["winners"], key=lambda s: distance(inputs["seats"], button, s))
    main, side = amounts = [pot["amount"] for pot in inputs["pots"]]
    awards = [split(amount, unit, first) for amount in amounts]
    next_in_turn = second if main // unit % 2 else first
    hand: Record = {
        "id": f"{button}-{unit}",
        "button": button,
        "unit": unit,
        "total": main + side,
        "awards": add(awards),
        "if_merged": split(main + side, unit, first),
        "if_alternated": add([awards[0], split(side, unit, next_in_turn)]),
    }
    pots = zip(inputs["pots"], awards, strict=True)
    return hand, [row(inputs, hand, pot, award, first) for pot, award in pots]


def row(inputs: Record, hand: Record, pot: Record, award: dict[str, int], first: str) -> Record:
    """One line of settlements.csv."""
    odd_chip = pot["amount"] % (2 * hand["unit"])
    return {
        "row_id": f"{hand['id']}-{pot['id']}",
        "button": hand["button"],
        "unit": hand["unit"],
        "pot": pot["id"],
        "amount": pot["amount"],
        "eligible": " ".join(pot["eligible"]),
        "winners": " ".join(inputs["winners"]),
        "base_share": (pot["amount"] - odd_chip) // 2,
        "odd_chip": odd_chip,
        "odd_chip_to": first if odd_chip else "",
        "award_a": award["A"],
        "award_b": award["B"],
        "hand_total": hand["total"],
        "hand_award_a": hand["awards"]["A"],
        "hand_award_b": hand["awards"]["B"],
        "if_merged_a": hand["if_merged"]["A"],
        "if_merged_b": hand["if_merged"]["B"],
        "if_alternated_a": hand["if_alternated"]["A"],
        "if_alternated_b": hand["if_alternated"]["B"],
        "rule_profile": inputs["rule_profile"],
    }


def outputs(inputs: Record) -> dict[str, bytes]:
    """The bytes of results.json and settlements.csv."""
    settled = [settle(inputs, b, unit) for b in inputs["buttons"] for unit in inputs["units"]]
    rows = [line for _, lines in settled for line in lines]
    results = {
        "format_version": 1,
        "layers": layers(inputs),
        "pots": [{k: pot[k] for k in ("id", "amount", "eligible")} for pot in inputs["pots"]],
        "hands": [hand for hand, _ in settled],
        "rows": rows,
    }
    table = [list(rows[0]), *(map(str, line.values()) for line in rows)]
    return {
        "results.json": (json.dumps(results, indent=2) + "\n").encode(),
        "settlements.csv": "".join(",".join(cells) + "\n" for cells in table).encode(),
    }


# The files


def read(folder: str, name: str) -> bytes:
    """A file's bytes, up to one past the limit."""
    with open(os.path.join(folder, name), "rb") as file:
        return file.read(MAX_BYTES + 1)


def manifest(folder: str, new: dict[str, bytes]) -> bytes:
    """SHA256SUMS for the new files and the study's other files in the folder."""
    kept = [n for n in HASHED if n not in new and os.path.exists(os.path.join(folder, n))]
    absent = [name for name in EDITORIAL if name not in kept]
    if 0 < len(absent) < len(EDITORIAL):
        raise Refused(
            f"{folder!r} has some of the study's editorial files but lacks {', '.join(absent)}; "
            "restore those, or give an empty folder as --output"
        )
    files = new | {name: read(folder, name) for name in kept}
    return "".join(f"{hashlib.sha256(files[n]).hexdigest()}  {n}\n" for n in sorted(files)).encode()


def write(folder: str, files: dict[str, bytes]) -> None:
    """Replace all of the files, or on any failure none."""
    os.makedirs(folder, exist_ok=True)
    paths = {os.path.join(folder, name): data for name, data in files.items()}
    new, old = f".{os.getpid()}.new", f".{os.getpid()}.old"
    existing = [path for path in paths if os.path.isfile(path)]
    moves = [(path, path + old) for path in existing] + [(path + new, path) for path in paths]
    done = []
    try:
        for path, data in paths.items():
            with open(path + new, "wb") as file:
                file.write(data)
        for source, target in moves:
            os.replace(source, target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            os.replace(target, source)
        for path in paths:
            if os.path.exists(path + new):
                os.remove(path + new)
        raise
    for path in existing:
        os.remove(path + old)


def generate(folder: str) -> list[str]:
    """Write the study's files into the folder; return their names."""
    in_place = os.path.realpath(folder) == HERE
    if in_place and os.path.exists(os.path.join(HERE, "__init__.py")):
        raise Refused("an installed copy does not write into its own package; give --output DIR")
    data = read(HERE, "inputs.json")
    try:
        files = outputs(parse(data))
    except (ValueError, RecursionError) as error:
        raise Refused(
            f"inputs.json: {error}. Restore the published file; "
            "settle a hand of your own with `python -m casebooks settle`"
        ) from None
    if not in_place:
        there = os.listdir(folder) if os.path.isdir(folder) else []
        if "inputs.json" in there and "SHA256SUMS" not in there:
            raise Refused(f"{folder!r} has an inputs.json of its own; give another --output")
        files["inputs.json"] = data
    files["SHA256SUMS"] = manifest(folder, files)
    write(folder, files)
    return sorted(files)


def main(argv: list[str] | None = None) -> int:
    """Exit status: 0 written, 2 nothing written."""
    parser = argparse.ArgumentParser(
        description="Write the odd-chip study's results and hashes.",
        formatter_class=lambda prog: argparse.HelpFormatter(prog, width=80),  # A set width starts faster.
    )
    parser.add_argument("--output", default=HERE, metavar="DIR", help="default: beside this file")
    folder = parser.parse_args(argv).output
    try:
        names = generate(folder)
    except Refused as error:
        problem = str(error)
    except OSError as error:
        path = error.filename2 or error.filename or folder
        problem = f"{path!r}: {error.strerror}; check the path, its permissions and the free space"
    except KeyboardInterrupt:
        problem = "interrupted"
    else:
        try:
            print(f"Wrote {', '.join(names)} in {folder!a}", flush=True)
        except OSError:  # Nobody is listening, but the files are written.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 0
    print(f"error: {problem}. Nothing was changed.", file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main())
