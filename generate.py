"""Settle one fixed hand under each button and unit; write the results and hashes.

seat    a place at the table, listed clockwise            "A"
unit    the smallest chip in play                         100
layer   the chips between two neighbouring stakes         from 100 to 200: 300
pot     the layers that the same live seats can win       side: 900
award   what a winner takes from one pot, gross           500
hand    both pots, settled for one button and one unit    "E-100"
"""

import argparse
import hashlib
import json
import os
import sys

if sys.version_info < (3, 10):  # noqa: UP036
    print("error: this needs Python 3.10 or later; install one", file=sys.stderr)
    sys.exit(2)

from contextlib import suppress
from itertools import pairwise, product
from pathlib import Path
from typing import Any

Record = dict[str, Any]
Awards = dict[str, int]  # By seat.

HERE = Path(__file__).resolve().parent
DATA = ["inputs.json", "results.json", "settlements.csv"]
EDITORIAL = ["README.md", "hero.svg", "settlement-sheet.html", "settlement.svg"]
HASHED = [*DATA, *EDITORIAL, "generate.py", "verify.py"]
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
    """A reason to stop before anything is replaced."""


class Unfinished(Exception):
    """A reason why only some of the files were replaced."""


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
    if (
        isinstance(frozen, dict)
        and isinstance(found, dict)
        and frozen.keys() == found.keys()
    ):
        for key in frozen:
            require_same(f"{field}/{key}", frozen[key], found[key])
    elif (
        isinstance(frozen, list)
        and isinstance(found, list)
        and len(frozen) == len(found)
    ):
        for index, item in enumerate(frozen):
            require_same(f"{field}/{index}", item, found[index])
    elif type(found) is not type(frozen) or found != frozen:
        raise ValueError(f"{field} is {found!a:.200}, but it is frozen at {frozen}")


def require_list(field: str, found: Any, kind: type, noun: str) -> None:
    """Refuse anything but a list of different values of one type."""
    types = {type(value) for value in found} if isinstance(found, list) else set()
    if types != {kind} or len(set(found)) < len(found):
        raise ValueError(f"{field} must be a list of different {noun}")


def parse(data: bytes) -> Record:
    """The inputs, provided that they describe the frozen hand."""
    if len(data) > MAX_BYTES:
        raise ValueError("the file is over 5 MB")
    inputs = json.loads(data, object_pairs_hook=unique)
    if not isinstance(inputs, dict):
        raise ValueError("the file is not a JSON object")
    for field, frozen in FROZEN.items():
        require_same(field, frozen, inputs.get(field))
    require_list("buttons", inputs.get("buttons"), str, "seats")
    require_list("units", inputs.get("units"), int, "whole numbers")
    for button in inputs["buttons"]:
        if button not in inputs["seats"]:
            raise ValueError(f"buttons: {button!a} is not a seat")
    for unit, pot in product(inputs["units"], inputs["pots"]):
        if unit <= 0 or pot["amount"] % unit:
            raise ValueError(f"units: {unit} does not divide the {pot['id']} pot")
    return inputs


# The settlement


def layers(inputs: Record) -> list[Record]:
    """One record for each step between stakes: who paid into it and who can win it."""
    stakes = inputs["contributions"]
    result = []
    for low, top in pairwise(sorted({0, *stakes.values()})):
        paid_by = [seat for seat in inputs["seats"] if stakes[seat] >= top]
        layer = {
            "from": low,
            "to": top,
            "amount": (top - low) * len(paid_by),
            "paid_by": paid_by,
            "eligible": [seat for seat in paid_by if seat not in inputs["folded"]],
        }
        result.append(layer)
    return result


def distance(seats: list[str], button: str, seat: str) -> int:
    """How many seats lie between the button and this one. The button is farthest."""
    return (seats.index(seat) - seats.index(button) - 1) % len(seats)


def split(amount: int, unit: int, favoured: str) -> Awards:
    """Half of the units each for A and B, and any odd one for the favoured seat."""
    share, odd = divmod(amount // unit, 2)
    return {seat: (share + odd if seat == favoured else share) * unit for seat in "AB"}


def add(awards: list[Awards]) -> Awards:
    """Each winner's sum over several pots."""
    return {seat: sum(award[seat] for award in awards) for seat in "AB"}


def settle(inputs: Record, button: str, unit: int) -> tuple[Record, list[Record]]:
    """One hand's totals, right and wrong, and its row for each pot."""
    first, second = sorted(
        inputs["winners"], key=lambda seat: distance(inputs["seats"], button, seat)
    )
    main, side = (pot["amount"] for pot in inputs["pots"])
    awards = [split(main, unit, first), split(side, unit, first)]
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


def row(inputs: Record, hand: Record, pot: Record, award: Awards, first: str) -> Record:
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
    hands, rows = [], []
    for button, unit in product(inputs["buttons"], inputs["units"]):
        hand, its_rows = settle(inputs, button, unit)
        hands.append(hand)
        rows += its_rows
    results = {
        "format_version": 1,
        "layers": layers(inputs),
        "pots": FROZEN["pots"],
        "hands": hands,
        "rows": rows,
    }
    table = [list(rows[0]), *(map(str, line.values()) for line in rows)]
    return {
        "results.json": (json.dumps(results, indent=2) + "\n").encode(),
        "settlements.csv": "".join(",".join(cells) + "\n" for cells in table).encode(),
    }


# The files


def read(path: Path) -> bytes:
    """A file's bytes, up to one past the limit."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def manifest(folder: Path, new: dict[str, bytes]) -> bytes:
    """SHA256SUMS for the new files and the study's other files in the folder."""
    kept = [name for name in HASHED if name not in new and (folder / name).exists()]
    absent = [name for name in EDITORIAL if name not in kept]
    if 0 < len(absent) < len(EDITORIAL):
        raise Refused(
            f"{str(folder)!r} has some of the study's editorial files but lacks "
            f"{', '.join(absent)}; restore those, or give an empty folder as --output"
        )
    files = new | {name: read(folder / name) for name in kept}
    lines = [f"{sha256(files[name])}  {name}\n" for name in sorted(files)]
    return "".join(lines).encode()


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def earlier_hashes(folder: Path) -> dict[str, str]:
    """The hash of each file of an earlier output; nothing if the folder holds none."""
    if not (folder / "SHA256SUMS").is_file():
        return {}
    sums = read(folder / "SHA256SUMS")
    hashes = {}
    for line in sums.decode("utf-8-sig", "replace").strip().splitlines():
        digest, _, name = line.partition(" ")
        hashes[name.strip(" *")] = digest.lower()
    if not set(DATA) <= hashes.keys() <= set(HASHED):
        return {}
    return hashes | {"SHA256SUMS": sha256(sums)}


def require_ours(folder: Path, files: dict[str, bytes]) -> None:
    """Refuse to replace a file, unless an earlier run wrote it or nothing changes."""
    earlier = earlier_hashes(folder)
    for name, data in files.items():
        path = folder / name
        if not os.path.lexists(path):
            continue
        plain = path.is_file() and not path.is_symlink()
        if not plain or sha256(read(path)) not in (sha256(data), earlier.get(name)):
            raise Refused(
                f"{str(path)!r} is not an unchanged output of the study, so it stays; "
                "move it, or give another --output"
            )


def explain(error: BaseException, folder: Path) -> str:
    """The cause and remedy of a failure to read or write, or of Ctrl-C."""
    if not isinstance(error, OSError):
        return "interrupted"
    path = str(error.filename2 or error.filename or folder)
    if isinstance(error, PermissionError):
        remedy = "close it in any other program, or check its permissions"
        return f"{path!r}: {error.strerror}; {remedy}"
    return f"{path!r}: {error.strerror}; check the path, its permissions and the space"


def write(folder: Path, files: dict[str, bytes]) -> None:
    """Write every file beside its place, then rename them over in the order given."""
    beside = {name: folder / f".{name}.oddchip-new" for name in files}
    new_folders = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            if (folder / name).is_dir():
                raise Refused(f"{str(folder / name)!r} is a folder; move it")
            beside[name].unlink(missing_ok=True)  # A killed run may have left it.
            beside[name].write_bytes(data)
            if (folder / name).exists():
                beside[name].chmod((folder / name).stat().st_mode)
        try:
            for name in files:
                os.replace(beside[name], folder / name)
        except (OSError, KeyboardInterrupt) as error:
            raise Unfinished(explain(error, folder)) from None
    except BaseException:
        for path in beside.values():
            with suppress(OSError):
                path.unlink()
        for path in new_folders:
            with suppress(OSError):  # It stays if a file has been renamed into it.
                path.rmdir()
        raise


def prepare(folder: Path) -> dict[str, bytes]:
    """The files to write into the folder, with the manifest last."""
    in_place = os.path.realpath(folder) == str(HERE)
    if in_place and (HERE / "__init__.py").exists():
        raise Refused("an installed copy does not write into itself; give --output DIR")
    data = read(HERE / "inputs.json")
    try:
        files = outputs(parse(data))
    except (ValueError, RecursionError) as error:
        raise Refused(
            f"inputs.json: {error}. Restore the published file; "
            "settle a hand of your own with `python -m casebooks settle`"
        ) from None
    if not in_place:
        files["inputs.json"] = data
    files["SHA256SUMS"] = manifest(folder, files)
    if not in_place:
        require_ours(folder, files)
    return files


def main(argv: list[str] | None = None) -> int:
    """Exit status: 0 written, 2 could not run."""
    parser = argparse.ArgumentParser(
        description="Write the odd-chip study's results and hashes."
    )
    parser.add_argument(
        "--output", type=Path, default=HERE, metavar="DIR", help="default: its own"
    )
    parser.add_argument("--version", action="version", version="oddchip 0.6.0")
    folder = parser.parse_args(argv).output
    try:
        files = prepare(folder)
        write(folder, files)
    except Refused as error:
        problem = f"{error}. Nothing was changed."
    except (OSError, KeyboardInterrupt) as error:
        problem = f"{explain(error, folder)}. Nothing was changed."
    except Unfinished as error:
        problem = f"{error}. Each file is whole; run the same command again to finish."
    else:
        try:
            print(f"Wrote {', '.join(sorted(files))} in {str(folder)!a}", flush=True)
        except OSError:  # Nobody is listening, but the files are written.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 0
    print(f"error: {problem}", file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main())
