"""Check the odd-chip study by another method than the one that wrote it.

The poker is in two parts, "The hand" and "The poker", and neither of them divides. A
verdict rests on the other parts too, which parse the files and compare them with that.
Pots and awards are reached by another method. The columns are only a second copy.

seat      a place at the table, listed clockwise              "A"
unit      the smallest chip in play                           100
layer     one slice peeled off every stake that is left       100 from each of A, B, E
pot       neighbouring layers with the same live seats        side: 900
award     the units that a winner is dealt from one pot       500
citation  a visible number that is bound to a cell            E-100-side/award_a
fault     one line: where, what was expected, what was found

Exit status: 0 verified, 1 a check failed, 2 could not run.
"""

import argparse
import csv
import hashlib
import importlib
import io
import json
import os
import re
import sys

if sys.version_info < (3, 10):  # noqa: UP036
    print("FAILED to run: this needs Python 3.10 or later; install one")
    sys.exit(2)

from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import cycle, pairwise, product
from pathlib import Path
from typing import Any, NamedTuple

Record = dict[str, Any]
Awards = dict[str, int]  # By seat.
Tables = dict[str, dict[str, Record]]  # By file name, then row, then column.


# 1. The hand. inputs.json must hold this, and the pots that part 2 rebuilds from it.

TEXT = "any text"  # Prose and dates are hashed, but not proved.
SOURCE = {"evidence": "copy", "read": TEXT, "document": TEXT, "url": TEXT, "says": TEXT}
ABOUT = ["question", "game", "action", "amounts", "variations", "notice"]
FIXTURE: Record = {
    "about": dict.fromkeys(ABOUT, TEXT),
    "rule_profile": "tda-2024",
    "seats": ["A", "B", "C", "D", "E"],
    "blinds": {"small": 100, "big": 200},
    "stacks": {"A": 500, "B": 500, "C": 100, "D": 100, "E": 500},
    "contributions": {"A": 500, "B": 500, "C": 100, "D": 100, "E": 200},
    "folded": ["E"],
    "winners": ["A", "B"],
    "buttons": ["A", "B", "C", "D", "E"],
    "units": [100, 50, 25],
    "sources": [
        {"profile": "tda-2024", "rules": "20, 21", **SOURCE},
        {"profile": "wsop-2026", "rules": "73, 74", **SOURCE},
    ],
}
ORACLES = {  # What A and B take in all. Part 2 has to arrive at these by itself.
    "A-100": [600, 800], "A-50": [700, 700], "A-25": [700, 700],
    "B-100": [800, 600], "B-50": [700, 700], "B-25": [700, 700],
    "C-100": [800, 600], "C-50": [700, 700], "C-25": [700, 700],
    "D-100": [800, 600], "D-50": [700, 700], "D-25": [700, 700],
    "E-100": [800, 600], "E-50": [700, 700], "E-25": [700, 700],
}  # fmt: skip


# 2. The poker: rebuild the layers, and deal the units


def peel_layers() -> list[Record]:
    """The layers, peeled off the stakes from the bottom up."""
    left = dict(FIXTURE["contributions"])
    layers = []
    height = 0
    while left:
        thinnest = min(left.values())
        layer = {
            "from": height,
            "to": height + thinnest,
            "amount": thinnest * len(left),
            "paid_by": list(left),
            "eligible": [seat for seat in left if seat not in FIXTURE["folded"]],
        }
        layers.append(layer)
        left = {seat: left[seat] - thinnest for seat in left if left[seat] > thinnest}
        height += thinnest
    return layers


def join_layers(layers: list[Record]) -> list[Record]:
    """The pots. A new one starts only where the eligible seats change."""
    names = iter(["main", "side"])
    pots: list[Record] = []
    for layer in layers:
        if not pots or pots[-1]["eligible"] != layer["eligible"]:
            pots.append({"id": next(names), "amount": 0, "eligible": layer["eligible"]})
        pots[-1]["amount"] += layer["amount"]
    return pots


def walk(button: str) -> Iterator[str]:
    """The winners, over and over, as a dealer meets them clockwise after the button."""
    table = cycle(FIXTURE["seats"])
    while next(table) != button:
        pass
    return (seat for seat in table if seat in FIXTURE["winners"])


def deal(amount: int, unit: int, dealer: Iterator[str]) -> Awards:
    """What A and B hold once the amount has been handed out one unit at a time."""
    held = {"A": 0, "B": 0}
    while amount >= unit:
        held[next(dealer)] += unit
        amount -= unit
    return held


def add_up(awards: list[Awards]) -> Awards:
    """What A and B take from several pots."""
    return {seat: sum(award[seat] for award in awards) for seat in ("A", "B")}


def play(pots: list[Record], button: str, unit: int) -> tuple[Record, list[Record]]:
    """One hand's totals, right and wrong, and its row for each pot."""
    right = [deal(pot["amount"], unit, walk(button)) for pot in pots]
    never_restarts = walk(button)  # Wrong: this dealer does not go back to the button.
    in_turn = [deal(pot["amount"], unit, never_restarts) for pot in pots]
    total = sum(FIXTURE["contributions"].values())
    hand = {
        "id": f"{button}-{unit}",
        "button": button,
        "unit": unit,
        "total": total,
        "awards": add_up(right),
        "if_merged": deal(total, unit, walk(button)),
        "if_alternated": add_up(in_turn),
    }
    return hand, [
        row_of(hand, pot, held) for pot, held in zip(pots, right, strict=True)
    ]


def row_of(hand: Record, pot: Record, held: Awards) -> Record:
    """One pot of one hand, as settlements.csv must have it."""
    less, more = sorted(held.values())
    return {
        "row_id": f"{hand['id']}-{pot['id']}",
        "button": hand["button"],
        "unit": hand["unit"],
        "pot": pot["id"],
        "amount": pot["amount"],
        "eligible": " ".join(pot["eligible"]),
        "winners": " ".join(held),
        "base_share": less,
        "odd_chip": more - less,
        "odd_chip_to": "".join(seat for seat in held if held[seat] > less),
        "award_a": held["A"],
        "award_b": held["B"],
        "hand_total": hand["total"],
        "hand_award_a": hand["awards"]["A"],
        "hand_award_b": hand["awards"]["B"],
        "if_merged_a": hand["if_merged"]["A"],
        "if_merged_b": hand["if_merged"]["B"],
        "if_alternated_a": hand["if_alternated"]["A"],
        "if_alternated_b": hand["if_alternated"]["B"],
        "rule_profile": FIXTURE["rule_profile"],
    }


def derive() -> Record:
    """All that results.json must hold."""
    layers = peel_layers()
    pots = join_layers(layers)
    hands, rows = [], []
    for button, unit in product(FIXTURE["buttons"], FIXTURE["units"]):
        hand, its_rows = play(pots, button, unit)
        hands.append(hand)
        rows += its_rows
    return {
        "format_version": 1,
        "layers": layers,
        "pots": pots,
        "hands": hands,
        "rows": rows,
    }


# 3. Every value and every row

MAX_DIGITS = 12
RESTORE = "get the published bytes back with `git checkout -- FILE` or a fresh download"


class Refused(Exception):
    """Input that cannot be checked at all."""


def compare(place: str, want: Any, got: Any) -> Iterator[str]:
    """Every difference in value or type: 300 is not 300.0, and 1 is not true."""
    if isinstance(want, dict) and isinstance(got, dict):
        for key in want | got:
            if key not in got:
                yield f"{place}{key}: missing; expected {want[key]!r:.99}"
            elif key not in want:
                yield f"{place}{key}: extra; found {got[key]!r:.99}"
            else:
                yield from compare(f"{place}{key}/", want[key], got[key])
    elif isinstance(want, list) and isinstance(want[0], dict) and isinstance(got, list):
        yield from compare_records(place, want, got)
    elif want is TEXT and isinstance(got, str) and got:
        return
    elif repr(want) != repr(got):
        yield f"{place.rstrip('/ :')}: expected {want!r:.99}, found {got!r:.99}"


def compare_records(place: str, want: list[Record], got: list[Any]) -> Iterator[str]:
    """The same for lists of records, each of which goes by its first field."""
    label = next(iter(want[0]))
    wanted = {str(record[label]): record for record in want}
    found = {}
    for record in got:
        name = str(record.get(label) if isinstance(record, dict) else record)
        if name in found:
            yield f"{place}{name}: comes twice"
        found[name] = record
    yield from compare(place, wanted, found)
    if wanted.keys() == found.keys() and list(wanted) != list(found):
        yield f"{place} out of order; expected {' '.join(wanted)}"


def decode(data: bytes) -> str:
    """A file's text. What cannot be decoded shows as a mark that equals no value."""
    return data.decode(json.detect_encoding(data), "replace")


def check_json(name: str, data: bytes, want: Record) -> list[str]:
    """Faults in a JSON file."""
    faults = []

    def record(pairs: list[tuple[str, Any]]) -> Record:
        result = {}
        for key, value in pairs:
            if key in result:
                faults.append(f"{name}: the key {key!r} comes twice in one object")
            result[key] = value
        return result

    def integer(digits: str) -> int:
        if len(digits) > MAX_DIGITS:
            raise Refused(f"{name}: a number has over {MAX_DIGITS} digits; {RESTORE}")
        return int(digits)

    try:
        got = json.loads(decode(data), object_pairs_hook=record, parse_int=integer)
        faults += compare(f"{name}: ", want, got)
    except ValueError as error:
        faults.append(f"{name}: not JSON ({error}); {RESTORE}")
    except RecursionError:
        raise Refused(f"{name}: nested too deeply; {RESTORE}") from None
    return faults


def check_csv(data: bytes, rows: list[Record]) -> Iterator[str]:
    """Faults in settlements.csv."""
    name = "settlements.csv"
    if advice := resaved(data):
        yield f"{name}: expected ASCII, commas and LF; {advice}"
        return
    try:
        header, *lines = csv.reader(io.StringIO(decode(data)), strict=True)
    except (csv.Error, ValueError) as error:
        yield f"{name}: not CSV ({error}); {RESTORE}"
        return
    if header != list(rows[0]):
        wanted, found = ",".join(rows[0]), ",".join(header)
        yield f"{name} line 1: expected {wanted}, found {found:.300}"
    for line, cells in enumerate(lines, 2):
        if len(cells) != len(header):
            counts = f"expected {len(header)} cells, found {len(cells)}"
            yield f"{name} line {line}: {counts}"
    want = [{column: str(row[column]) for column in row} for row in rows]
    got = [dict(zip(header, cells, strict=False)) for cells in lines]
    yield from compare(f"{name}: ", want, got)


# 4. Every hash

HERE = Path(__file__).resolve().parent
OUTPUTS = ["results.json", "settlements.csv"]
REQUIRED = ["inputs.json", *OUTPUTS, "SHA256SUMS"]
EDITORIAL = ["settlement.svg", "hero.svg", "settlement-sheet.html", "README.md"]
HASHED = ["inputs.json", *OUTPUTS, "generate.py", "verify.py", *EDITORIAL]
MAX_BYTES = 5_000_000


def read_folder(folder: Path) -> tuple[dict[str, bytes], list[str]]:
    """The study's files that are there, and a fault for each that should be."""
    there = set(os.listdir(folder))
    casebooks = sorted(name for name in there if name.endswith("-casebook.json"))
    if casebooks and there.isdisjoint(OUTPUTS):
        checker = casebooks[0].replace(".json", "-verifier.py")
        raise Refused(f"this is another kind of bundle; check it with {checker}")
    needed = REQUIRED + EDITORIAL if there.intersection(EDITORIAL) else REQUIRED
    files, faults = {}, []
    for name in [*HASHED, "SHA256SUMS"]:
        path = Path(folder, name)
        if name not in there:
            if name in needed:
                faults.append(f"{name}: missing from {folder}")
        elif path.is_symlink() or not path.is_file():
            faults.append(f"{name}: a link, folder or device, not a file; not opened")
        elif path.stat().st_size > MAX_BYTES:
            raise Refused(f"{path}: too large; the limit is 5 MB")
        else:
            files[name] = path.read_bytes()
    return files, faults


def resaved(data: bytes) -> str:
    """The signs that a program saved this file again, with the remedy; or nothing."""
    text, encoding = decode(data), json.detect_encoding(data)
    signs = {
        "a BOM (byte-order mark)": encoding == "utf-8-sig",
        "UTF-16 or UTF-32": not encoding.startswith("utf-8"),
        "CRLF or CR line ends": "\r" in text,
        "semicolons": text.startswith(("row_id;", '"row_id";')),
        "tabs": text.startswith(("row_id\t", '"row_id"\t')),
        "no final line end": text != "" and not text.endswith(("\n", "\r")),
    }
    found = ", ".join(sign for sign in signs if signs[sign])
    if not found:
        return ""
    return f"a spreadsheet, an editor or git re-saved it with {found}; {RESTORE}"


def read_manifest(sums: bytes) -> tuple[dict[str, str], list[str]]:
    """The hashes in SHA256SUMS by file name, and its faults. No name is opened."""
    known = {name.lower(): name for name in HASHED}
    listed, faults = {}, []
    for number, line in enumerate(decode(sums).splitlines(), 1):
        if not line.strip():
            continue
        match = re.fullmatch(r"([0-9a-f]{64}) [ *](?:\./)?(.+)", line.strip().lower())
        if not match:
            cause = f"malformed; expected a hash and a name, found {line!r:.99}"
        elif match[2] not in known:
            cause = f"{match[2]!r:.99} is outside the study's files; not opened"
        elif known[match[2]] in listed:
            cause = f"{known[match[2]]} is listed twice"
        else:
            listed[known[match[2]]] = match[1]
            continue
        faults.append(f"SHA256SUMS line {number}: {cause}")
    return listed, faults


def check_hashes(files: dict[str, bytes]) -> Iterator[str]:
    """Faults in SHA256SUMS, and each file that is missing, changed or unlisted."""
    listed, faults = read_manifest(files["SHA256SUMS"])
    yield from faults
    for name, want in listed.items():
        if name not in files:
            yield f"{name}: missing, though SHA256SUMS lists it"
        elif (found := hashlib.sha256(files[name]).hexdigest()) != want:
            advice = resaved(files[name]) or RESTORE
            yield f"{name}: changed; expected SHA-256 {want}, found {found}; {advice}"
    for name in HASHED:
        if name in files and name not in listed:
            yield f"{name}: unlisted; SHA256SUMS has no line for it"


# 5. The numbers cited in the study's own four editorial files. Since those are ours,
# this reader knows only the forms that we write, and any other form is a fault.

NAMES_A_CELL = re.compile(r"(?i)\.(csv|json)#|[A-E]-\d+-(main|side)/|data-cite")
HIDES = re.compile(r"(?i)\shidden\b|display\W+none|visibility\W+hidden|<template")
FENCED_CODE = re.compile(r"(?ms)^```.*?^```$")
INLINE_LINK = re.compile(r'(?<![!\\])\[([^][]*)\]\(([^\s()"]+)\)')
NUMBER = re.compile(r"\s*[\d,]+\s*")
INLINE_TAGS = {"a", "b", "i", "em", "strong", "span", "tspan"}


class Tag(NamedTuple):
    line: int
    name: str  # Such as "span" or "/span".
    target: str  # What it cites or links to, if anything.
    at: int  # How much of the document's text comes before it.


class Document(HTMLParser):
    """The text and tags of HTML or SVG, and the lines that could not be read."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.text = io.StringIO()
        self.tags: list[Tag] = []
        self.unread: list[int] = []
        try:
            self.feed(f"<start>{markup}")
            self.close()
        except AssertionError:  # How html.parser gives up on a broken declaration.
            self.unread.append(self.getpos()[0])
        self.add_tag("end")

    def add_tag(self, name: str, target: str = "") -> None:
        gap = "" if name.strip("/") in INLINE_TAGS else " "
        self.text.write(gap)
        self.tags.append(Tag(self.getpos()[0], name, target, self.text.tell()))
        self.text.write(gap)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        targets = [str(value) for key, value in attrs if key in ("data-cite", "href")]
        others = [pair for pair in attrs if pair[0] not in ("data-cite", "href")]
        hides = HIDES.search(str(self.get_starttag_text()))
        if hides or len(targets) > 1 or NAMES_A_CELL.search(str(others)):
            self.unread.append(self.getpos()[0])
        self.add_tag(tag, "".join(targets))

    def handle_endtag(self, tag: str) -> None:
        self.add_tag(f"/{tag}")

    def handle_data(self, data: str) -> None:
        if stray := NAMES_A_CELL.search(data):
            self.unread.append(self.getpos()[0] + data[: stray.start()].count("\n"))
        self.text.write(data)

    def handle_comment(self, data: str) -> None:
        if NAMES_A_CELL.search(data):  # Pythons differ on where an odd comment ends.
            self.unread.append(self.getpos()[0])

    def citations(self) -> Iterator[tuple[Tag, str]]:
        """Each tag that cites a cell or links a number, and the value that it shows."""
        text = self.text.getvalue()
        for tag, closing in pairwise(self.tags):
            shown = text[tag.at : closing.at]
            links_a_number = tag.target and NUMBER.fullmatch(shown)
            if links_a_number or NAMES_A_CELL.search(tag.target):
                # Digits that touch it are read with it.
                before = re.findall(r"\d[,.]?\Z", text[tag.at - 2 : tag.at])
                after = re.findall(r"\A[,.]?\d", text[closing.at : closing.at + 2])
                if closing.name != f"/{tag.name}":
                    after = [f"<{closing.name}>"]
                yield tag, "".join([*before, shown, *after]).strip()


def readme_as_html(text: str) -> str:
    """Markdown with its inline links as elements, and its examples as empty lines."""
    text = FENCED_CODE.sub(lambda code: "\n" * code[0].count("\n"), text)
    return INLINE_LINK.sub(r'<a href="\2">\1</a>', text)


def check_citations(name: str, data: bytes, tables: Tables) -> tuple[int, list[str]]:
    """How many citations an editorial file has, and its faults."""
    text = decode(data).replace("\r\n", "\n")
    document = Document(readme_as_html(text) if name == "README.md" else text)
    cited = list(document.citations())
    faults = [
        f"{name}:{line}: hidden text, or markup in a form that the study never uses"
        for line in document.unread
    ]
    for tag, shown in cited:
        address, _, cell = tag.target.rpartition("#")
        file = address.split("/")[-1].replace("settlements.html", "settlements.csv")
        table = tables.get(file or "settlements.csv", {})
        row_id, _, column = cell.partition("/")
        value = table.get(row_id, {}).get(column)
        says = f"{name}:{tag.line}: says {shown!r:.99}"
        if value is None:
            faults.append(f"{says}, but {tag.target!r:.99} is no cell of the study")
        elif shown not in (str(value), f"{value:,}" if type(value) is int else value):
            faults.append(f"{says}, should say '{value}'")
    if not cited:
        faults.append(f"{name}: no citation found, so nothing in it was checked")
    return len(cited), faults


# 6. The run


def check_data(files: dict[str, bytes], results: Record) -> Iterator[str]:
    """Faults in the derivation itself, the hashes and the three data files."""
    totals = {hand["id"]: list(hand["awards"].values()) for hand in results["hands"]}
    yield from compare("verify.py against its oracles: ", ORACLES, totals)
    if "SHA256SUMS" in files:
        yield from check_hashes(files)
    inputs = FIXTURE | {"pots": results["pots"]}
    for name, want in (("inputs.json", inputs), ("results.json", results)):
        if name in files:
            yield from check_json(name, files[name], want)
    if "settlements.csv" in files:
        yield from check_csv(files["settlements.csv"], results["rows"])


def beside_published(files: dict[str, bytes]) -> Iterator[str]:
    """Whether each output has the same bytes as the copy beside this file."""
    for name in OUTPUTS:
        if not Path(HERE, name).is_file():
            yield f"{name} has no published copy here to compare with."
        elif Path(HERE, name).read_bytes() == files[name]:
            yield f"{name} is byte-identical to the published file."
        else:
            yield f"{name} differs in its bytes from the published file."


def check_drafts(options: argparse.Namespace, tables: Tables) -> tuple[int, list[str]]:
    """Hand drafts to casebooks/factcheck, which the study itself never uses."""
    if not Path(HERE, "casebooks", "factcheck").is_dir():
        raise Refused(
            "--article needs the casebooks package beside verify.py; "
            "run it in a clone of oddchip, or install oddchip and run oddchip-verify"
        )
    if __package__:
        factcheck = importlib.import_module(".casebooks.factcheck", __package__)
    else:
        sys.path.insert(0, str(HERE))
        factcheck = importlib.import_module("casebooks.factcheck")
    status, report = factcheck.check(
        options.article, options.table, tables, options.directory, options.strict
    )
    return status, report


def verify(options: argparse.Namespace) -> tuple[int, list[str]]:
    """The exit status, and the lines to print."""
    results = derive()
    files, faults = read_folder(options.directory)
    faults += check_data(files, results)
    tables = {
        "settlements.csv": {row["row_id"]: row for row in results["rows"]},
        "inputs.json": {k: FIXTURE[k] for k in ("blinds", "stacks", "contributions")},
    }
    cited = {}
    for name in EDITORIAL:
        if name in files:
            cited[name], found = check_citations(name, files[name], tables)
            faults += found
    if faults:
        return 1, [*faults, f"FAILED with {len(faults)} fault(s)"]
    if options.article:
        return check_drafts(options, tables)

    layers, pots, hands, rows = (
        len(results[key]) for key in ("layers", "pots", "hands", "rows")
    )
    report = [
        f"Rebuilt {layers} layers and {pots} pots; dealt {hands} hands unit by unit.",
        "Checked inputs.json, and every value of results.json and settlements.csv.",
        *(f"Citations checked in {name}: {count}." for name, count in cited.items()),
    ]
    if not options.directory.samefile(HERE):
        report += beside_published(files)
    checked = f"{rows} rows, {hands} hands, {len(files) - 1} hashes"
    return 0, [*report, f"VERIFIED {checked}, {sum(cited.values())} citations"]


def read_options(argv: list[str] | None) -> argparse.Namespace:
    """The command line."""
    parser = argparse.ArgumentParser(
        description="Check the odd-chip study, and the numbers that a draft cites."
    )
    several: Record = {"nargs": "+", "action": "extend", "default": []}
    add = parser.add_argument
    add("--directory", type=Path, default=HERE, metavar="DIR", help="default: its own")
    add("--article", **several, metavar="DRAFT", help="Word, Markdown, HTML or SVG")
    add("--table", **several, metavar="BUNDLE", help="a folder or CSV that is cited")
    add("--strict", action="store_true", help="fail on anything that is not checked")
    add("--version", action="version", version="oddchip 0.6.0")
    options = parser.parse_args(argv)
    if options.table and not options.article:
        parser.error("--table needs --article")
    if options.strict and not options.article:
        parser.error("--strict needs --article")
    return options


def printable(line: str) -> str:
    """A line with its control characters spelled out, as \\x1b."""
    return "".join(one if one.isprintable() else ascii(one)[1:-1] for one in line)


def main(argv: list[str] | None = None) -> int:
    """Print what was checked or every fault, then the verdict. Return the status."""
    try:
        status, lines = verify(read_options(argv))
    except SystemExit as stop:
        if not stop.code:
            raise  # --help or --version
        status, lines = 2, ["FAILED to run: see --help"]
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}"
        status, lines = 2, [f"FAILED to run: {cause}; check the path"]
    except (Refused, KeyboardInterrupt, MemoryError) as error:
        status, lines = 2, [f"FAILED to run: {str(error) or type(error).__name__}"]
    try:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        for line in lines:
            print(printable(line), flush=True)
    except OSError:  # A closed pipe or a full disk: the verdict reached nobody.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 2
    return status


if __name__ == "__main__":
    sys.exit(main())
