"""Check the odd-chip study, and the numbers that a draft cites, by another method.

seat      a place at the table, listed clockwise              "A"
unit      the smallest chip in play                           100
layer     one slice peeled off every stake that is left       100 from each of A, B, E
pot       neighbouring layers with the same live seats        side: 900
award     the units that a winner is dealt from one pot       500
citation  a visible number bound to a cell                    E-100-side/award_a
fault     one line: where, what was expected, what was found

Nothing here divides: pots are dealt out one unit at a time. Exit status: 0 verified,
1 a check failed, 2 could not run.
"""

from __future__ import annotations

import csv
import hashlib
import io
import json
import os
import re
import sys
from itertools import cycle

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    Record = dict[str, Any]
    Tables = dict[str, dict[str, Record]]  # file name, then row, then column

HERE = os.path.dirname(os.path.realpath(__file__))
OUTPUTS = ["results.json", "settlements.csv"]
REQUIRED = ["inputs.json", *OUTPUTS, "SHA256SUMS"]
EDITORIAL = ["settlement.svg", "hero.svg", "settlement-sheet.html", "README.md"]
HASHED = ["inputs.json", *OUTPUTS, "generate.py", "verify.py", *EDITORIAL]
MAX_BYTES, MAX_TABLE_BYTES, MAX_DIGITS, MAX_OPEN = 5_000_000, 64 << 20, 12, 50
RESTORE = "get the published bytes back with `git checkout -- FILE` or a fresh download"


class Refused(Exception):
    """Input that cannot be checked at all."""


# 1. Pins. inputs.json must hold exactly FIXTURE, and the pots that section 2 rebuilds from it.

TEXT = "any text"
SOURCE = {"evidence": "copy", "read": "2026-12-25", "document": TEXT, "url": TEXT, "says": TEXT}
FIXTURE: Record = {
    "about": dict.fromkeys(["question", "game", "action", "amounts", "variations", "notice"], TEXT),
    "rule_profile": "tda-2024",
    "seats": list("ABCDE"),
    "blinds": {"small": 100, "big": 200},
    "stacks": dict(A=500, B=500, C=100, D=100, E=500),
    "contributions": dict(A=500, B=500, C=100, D=100, E=200),
    "folded": ["E"],
    "winners": ["A", "B"],
    "buttons": list("ABCDE"),
    "units": [100, 50, 25],
    "sources": [
        {"profile": "tda-2024", "rules": "20, 21", **SOURCE},
        {"profile": "wsop-2026", "rules": "73, 74", **SOURCE},
    ],
}
ORACLES = {  # What A and B take in all. The derivation has to arrive at these.
    "A-100": [600, 800], "A-50": [700, 700], "A-25": [700, 700],
    "B-100": [800, 600], "B-50": [700, 700], "B-25": [700, 700],
    "C-100": [800, 600], "C-50": [700, 700], "C-25": [700, 700],
    "D-100": [800, 600], "D-50": [700, 700], "D-25": [700, 700],
    "E-100": [800, 600], "E-50": [700, 700], "E-25": [700, 700],
}  # fmt: skip


# 2. The derivation


def peel(study: Record) -> tuple[list[Record], list[Record]]:
    """The layers, peeled off the stakes from the bottom, and the pots that they make."""
    left, height, names = dict(study["contributions"]), 0, iter(["main", "side"])
    layers: list[Record] = []
    pots: list[Record] = []
    while left:
        thin = min(left.values())
        live = [seat for seat in left if seat not in study["folded"]]
        layer = dict(amount=thin * len(left), paid_by=list(left), eligible=live)
        layers.append({"from": height, "to": height + thin, **layer})
        if not pots or pots[-1]["eligible"] != live:
            pots.append({"id": next(names), "amount": 0, "eligible": live})
        pots[-1]["amount"] += layer["amount"]
        left = {seat: stake - thin for seat, stake in left.items() if stake > thin}
        height += thin
    return layers, pots


def walk(study: Record, button: str) -> Iterator[str]:
    """The winners, over and over, as a dealer meets them going round from the button."""
    table = cycle(study["seats"])
    while next(table) != button:
        pass
    return (seat for seat in table if seat in study["winners"])


def deal(amount: int, unit: int, dealer: Iterator[str]) -> dict[str, int]:
    """What A and B hold once the amount has been handed out unit by unit."""
    held = {"A": 0, "B": 0}
    while amount >= unit:
        held[next(dealer)] += unit
        amount -= unit
    return held


def derive(study: Record) -> Record:
    """All that results.json must hold."""
    layers, pots = peel(study)
    total = sum(study["contributions"].values())
    hands, rows = [], []
    for button in study["buttons"]:
        for unit in study["units"]:
            right = [deal(pot["amount"], unit, walk(study, button)) for pot in pots]
            merged = deal(total, unit, walk(study, button))
            carrying_on = walk(study, button)  # This dealer never goes back to the button.
            in_turn = [deal(pot["amount"], unit, carrying_on) for pot in pots]
            won, alternated = ({s: a[s] + b[s] for s in "AB"} for a, b in (right, in_turn))
            name, setting = f"{button}-{unit}", dict(button=button, unit=unit)
            wrong = dict(if_merged=merged, if_alternated=alternated)
            hands.append(dict(id=name, **setting, total=total, awards=won, **wrong))
            for pot, held in zip(pots, right, strict=True):
                less, more = sorted(held.values())
                row = dict(row_id=f"{name}-{pot['id']}", **setting, pot=pot["id"])
                row.update(amount=pot["amount"], eligible=" ".join(pot["eligible"]))
                row.update(winners=" ".join(held), base_share=less, odd_chip=more - less)
                row.update(odd_chip_to="".join(seat for seat in held if held[seat] > less))
                row.update(award_a=held["A"], award_b=held["B"], hand_total=total)
                for column, pair in dict(hand_award=won, **wrong).items():
                    row.update({f"{column}_a": pair["A"], f"{column}_b": pair["B"]})
                rows.append({**row, "rule_profile": study["rule_profile"]})
    return dict(format_version=1, layers=layers, pots=pots, hands=hands, rows=rows)


# 3. Files and hashes


def read(path: str, limit: int = MAX_BYTES) -> bytes:
    """A file's bytes, unless there are too many."""
    with open(path, "rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise Refused(f"{path}: too large; the limit is 5 MB, or 64 MB for a --table")
    return data


def decode(data: bytes) -> str:
    """Text with LF line ends, however it was saved."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:
        text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def delimiter(text: str) -> str:
    """What stands after row_id in a table's header."""
    return next((mark for mark in ";\t" if text.startswith((f"row_id{mark}", f'"row_id"{mark}'))), ",")


def resaved(data: bytes) -> str:
    """The signs that a program saved this file again, with the remedy; or nothing."""
    text, encoding = decode(data), json.detect_encoding(data)
    signs = {
        "a BOM (byte-order mark)": encoding == "utf-8-sig",
        "UTF-16": encoding.startswith("utf-16"),
        "CRLF or CR line ends": b"\r" in data,
        "semicolons": delimiter(text) == ";",
        "tabs": delimiter(text) == "\t",
        "no final line end": bool(text) and not text.endswith("\n"),
    }
    found = ", ".join(sign for sign in signs if signs[sign])
    return found and f"a spreadsheet, an editor or git re-saved it with {found}; {RESTORE}"


def check_manifest(files: dict[str, bytes]) -> Iterator[str]:
    """Faults in SHA256SUMS and the hashes. A listed name is looked up, never opened."""
    known, listed = {name.lower(): name for name in HASHED}, set()
    for number, line in enumerate(decode(files["SHA256SUMS"]).split("\n"), 1):
        place = f"SHA256SUMS line {number}"
        match = re.fullmatch(r"([0-9a-f]{64}) [ *](?:\./)?(.+)", line.strip().lower())
        if not match:
            if line.strip():
                yield f"{place}: malformed; expected a hash, two spaces and a name, found {line!r:.99}"
        elif not (name := known.get(match[2])):
            yield f"{place}: {match[2]!r:.99} is outside the study's files; not opened"
        elif name in listed:
            yield f"{place}: {name} is listed twice"
        else:
            listed.add(name)
            if name not in files:
                yield f"{name}: missing, though {place} lists it"
            elif (found := hashlib.sha256(files[name]).hexdigest()) != match[1]:
                advice = resaved(files[name]) or RESTORE
                yield f"{name}: changed; expected SHA-256 {match[1]}, found {found}; {advice}"
    for name in HASHED:
        if name in files and name not in listed:
            yield f"{name}: unlisted; SHA256SUMS has no line for it"


# 4. The data


def compare(place: str, want: Any, got: Any) -> Iterator[str]:
    """Every difference in value, type, keys or order of records."""
    if isinstance(want, dict) and isinstance(got, dict):
        for key in {**want, **got}:
            if key not in got:
                yield f"{place}{key}: missing; expected {want[key]!r:.99}"
            elif key not in want:
                yield f"{place}{key}: extra; found {got[key]!r:.99}"
            elif repr(want[key]) != repr(got[key]):  # repr tells 300 from 300.0, and 1 from true.
                yield from compare(f"{place}{key}/", want[key], got[key])
    elif isinstance(want, list) and isinstance(want[0], dict) and isinstance(got, list):
        label = next(iter(want[0]))  # A record goes by its first field.
        wanted, found = {str(record[label]): record for record in want}, {}
        for record in got:
            name = str(record.get(label) if isinstance(record, dict) else record)
            if name in found:
                yield f"{place}{name}: comes twice"
            found[name] = record
        yield from compare(place, wanted, found)
        if wanted.keys() == found.keys() and list(wanted) != list(found):
            yield f"{place} out of order; expected {' '.join(wanted)}"
    elif not (want is TEXT and isinstance(got, str) and got):
        yield f"{place.rstrip('/ :')}: expected {want!r:.99}, found {got!r:.99}"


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
            raise Refused(f"{name}: {digits:.30} has over {MAX_DIGITS} digits; {RESTORE}")
        return int(digits)

    try:
        got = json.loads(decode(data), object_pairs_hook=record, parse_int=integer)
        faults += compare(f"{name}: ", want, got)
    except ValueError as error:
        faults.append(f"{name}: not JSON ({error}); {RESTORE}")
    except RecursionError:
        raise Refused(f"{name}: nested too deeply; {RESTORE}") from None
    return faults


def read_table(name: str, data: bytes) -> list[list[str]]:
    """The cells of a CSV file, line by line."""
    text = decode(data)
    csv.field_size_limit(MAX_TABLE_BYTES)
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter(text), strict=True))
    except csv.Error as error:
        raise Refused(f"{name}: not CSV ({error}); {RESTORE}") from None


def check_csv(data: bytes, rows: list[Record]) -> Iterator[str]:
    """Faults in settlements.csv."""
    try:
        header, *lines = read_table("settlements.csv", data) or [[]]
    except Refused as error:  # In the bundle, that is a fault like any other.
        yield str(error)
        return
    if resaved(data):
        yield f"settlements.csv: expected ASCII, commas and LF; {resaved(data)}"
    if header != list(rows[0]):
        yield f"settlements.csv line 1: expected {','.join(rows[0])}, found {','.join(header):.300}"
    for number, cells in enumerate(lines, 2):
        if len(cells) != len(header):
            yield f"settlements.csv line {number}: expected {len(header)} cells, found {len(cells)}"
    want = [{column: str(value) for column, value in row.items()} for row in rows]
    got = [dict(zip(header, cells, strict=False)) for cells in lines]
    yield from compare("settlements.csv: ", want, got)


# 5. Citations. Markdown is first rewritten as HTML, line for line; one reader does the rest.

TAG = r"""<(/?)([A-Za-z][\w:.-]*)((?:[\s/][^<>"']*(?:(?:"[^"<]*"|'[^'<]*')[^<>"']*)*)?)>"""
TARGET = r"""(?i)[\s:](href|data-cite)\s*=\s*("[^"]*"|'[^']*'|\S+)"""
HIDDEN = r"\shidden(?![^\s=/])|display\W{1,3}none|visibility\W{1,3}hidden"
LOOKS_CITED = (
    r"data-cite\b|data[_ ]?cite *=|(?:settlements\.csv|inputs\.json)#|#[a-e]-\d+-[ms]"
    r"|\.(?:csv|json)(?:\?[^\s#]{0,200})?#[^\s/]{0,200}/"
)
COMMENT = r"<!--.*?(?:-->|\Z)"
CODE = r"(?<!`)(`+)(?!`)((?:(?!\n[ \t]*(?:[\n|#>]|[-*+] |\d+\. )).){1,999}?)(?<!`)\1(?!`)"
TITLE = r"""(?:\s+(?:"[^"]{0,999}"|'[^']{0,999}'|\([^()]*\)))?"""
LINK = r"(!?)\[([^][]*)\](?:\(\s*(<[^<>]*>|(?:[^\s()]|\([^\s()]*\))+)" + TITLE + r"\s*\)|\[([^][]*)\])?"
DEFINITION = r"(?m)^[ >]*\[([^][^]+)\]:\s*(\S+)" + TITLE + r"[ \t]*$"
NUMBER = r"([0-9]{1,3}(?:[, '][0-9]{3})+|[0-9]+)(?:\.00?|(\.[0-9]*[1-9])0?)?(?: chips?)?"
INLINE = {"a", "b", "i", "u", "em", "strong", "span", "tspan", "mark", "small", "code", "wbr"}
DISARM = {ord(c): 0xDC00 + ord(c) for c in "<>[]()#&-.*_"}  # Stand-ins that no decoded text holds.
REARM = {stand_in: code for code, stand_in in DISARM.items()}


def blank(text: str) -> str:
    """Only the line ends, inside a tag that shows nothing: line numbers stay true."""
    return "<wbr" + "\n" * text.count("\n") + ">"


def without_code_blocks(text: str) -> str:
    """Markdown with its fenced and indented code emptied."""
    kept, fence, nested, after_gap = [], "", False, True
    for line in text.split("\n"):
        bare, indented = line.lstrip(" \t>"), line.startswith(("    ", "\t"))
        if fence:
            closed = bare.startswith(fence) and not bare.strip().strip(fence[0])
            fence, line = "" if closed else fence, ""
        elif indented and after_gap and not nested:
            line = ""
        elif bare:
            start = re.match(r"([-*+]\s+|\d+[.)]\s+|\[\^|<|!!!)?(`{3,}(?=[^`]*$)|~{3,})?", bare)
            item, fence = start.groups("") if start else ("", "")
            nested = (
                bool(item) or nested and (line[0] in " \t" or not after_gap)
            )  # Then an indent is no code.
            line = "" if fence else line
        after_gap = not line.strip()
        kept.append(line)
    if fence:
        raise ValueError(f"a code fence {fence} is never closed, so it hides all that follows")
    return "\n".join(kept)


def inert(match: re.Match[str]) -> str:
    """A comment as nothing; inline code or an escape as plain characters."""
    if not match[0].startswith("<!--"):
        return str(match[2] or match[3]).translate(DISARM)
    if not match[0].endswith("-->"):
        raise ValueError("a comment <!-- is never closed, so it hides all that follows")
    return blank(match[0])


def markdown_as_html(text: str) -> str:
    """Markdown with its links as <a> tags. A definition that no link uses stays behind."""

    def link(match: re.Match[str]) -> str:
        image, shown, url, name = match.groups()
        if image or match.end(2) in labels:
            return match[0]
        if not url and (definition := definitions.get(tuple((name or shown).lower().split()))):
            url = definition[2]
            used.add(definition[0])
        if url:
            address = url.strip("<>").replace('"', "&quot;")
            return f'<a href="{address}">{shown}</a>' + blank(text[match.end(2) : match.end()])
        lost = name and name[0] not in "^0123456789" and number(shown.strip("*_"))  # [800][typo], not [1][2]
        return f'<a data-cite="[{name}]">{shown}</a>' if lost else match[0]

    text = re.sub(rf"(?s){COMMENT}|{CODE}|\\([^\sA-Za-z0-9])", inert, without_code_blocks(text))
    found = list(re.finditer(DEFINITION, text)) if "]:" in text else []
    definitions = {tuple(match[1].lower().split()): match for match in reversed(found)}
    labels, used = {match.end(1) for match in found}, set[str]()
    text = re.sub(LINK, link, text)
    return re.sub(DEFINITION, lambda m: blank(m[0]) if m[0] in used else m[0], text) if used else text


def unescape(text: str) -> str:
    """Text with its character references and stand-ins resolved."""
    if "&" in text:
        import html  # Slow to load, and seldom needed.

        text = html.unescape(text)
    return text if text.isascii() else text.translate(REARM)


def number(text: str) -> str | None:
    """The plain form of a number as people write it: 1400 for '$1,400.00'; else None."""
    match = re.fullmatch(NUMBER, text.lstrip("$€£").replace("’", "'"))
    return match and "".join(filter(str.isdigit, match[1])) + (match[2] or "")


def citations(text: str) -> Iterator[tuple[int, str, str | None]]:
    """Line, target and visible text of each link or data-cite. None: it cannot be read."""
    seen, rest, spans, position, line = [" "], [], [], 0, 1  # Visible text; all but the targets.
    depth: dict[str, int] = {}
    stack: list[tuple[str, int, bool, int, int, list[str]]] = []  # The open tags that cite or hide.
    for tag in re.finditer(TAG, text + "<end>"):
        between, name, given = text[position : tag.start()], tag[2].lower(), tag[3]
        muted, targets = bool(stack) and stack[-1][2], []
        if between and not muted:
            seen.append(between)
        if name not in INLINE or " x=" in given or " y=" in given:
            seen.append(" ")
        if "href" in given.lower() or "cite" in given.lower():
            for key, quoted in re.findall(TARGET, given):
                table = "" if key.lower() == "href" or "#" in quoted else "settlements.csv#"
                targets.append(table + quoted.strip("\"'"))
            given = re.sub(TARGET, lambda match: blank(match[0]), given)
        rest += [between, given, " "]
        line += between.count("\n")
        if tag[1]:
            if stack and stack[-1][:2] == (name, depth.get(name)):
                spans.append((len(seen), *stack.pop()[3:]))
            depth[name] = depth.get(name, 0) - 1
        elif given.endswith("/") or name in ("img", "input", "link", "base", "area"):
            spans.append((0, 0, line, targets))
        else:
            depth[name] = depth.get(name, 0) + 1
            aside = name in ("script", "style", "template") or bool(stack) and name in ("title", "desc")
            hides = aside or bool(given and re.search(HIDDEN, given))
            if targets or hides:
                stack.append((name, depth[name], muted or hides, len(seen), line, targets))
            if len(stack) > MAX_OPEN:
                raise Refused(f"line {line}: over {MAX_OPEN} links or hidden tags are open; close them")
        position, line = tag.end(), line + tag[0].count("\n")
    for end, start, line, targets in spans:
        shown, before, after = unescape("".join(seen[start:end])), seen[start - 1][-2:], seen[end][:2]
        if shown[:1].isdigit() and before.rstrip(",.")[-1:].isdigit():  # Digits that touch are read with it.
            shown = before + shown
        if shown[-1:].isdigit() and after.lstrip(",.")[:1].isdigit():
            shown += after
        yield from ((line, target, " ".join(shown.split())) for target in targets)
    yield from ((line, target, None) for *_, line, targets in stack for target in targets)
    for line, left in enumerate("".join(rest).split("\n"), 1):
        if ("#" in left or "cite" in left.lower()) and re.search(LOOKS_CITED, left.lower()):
            yield line, left.strip(), None


def judge(target: str, shown: str | None, tables: Tables) -> str | None:
    """What is wrong with a citation; '' if nothing is; None if this is an ordinary link."""
    address = unescape(target).strip().replace("%2F", "/").replace("%2f", "/").replace("%23", "#")
    path, _, fragment = address.partition("#")
    names = [name for name in re.split(r"[/\\?=&]", path.lower()) if name.endswith((".csv", ".json"))]
    file = names[-1] if names else path
    row, _, column = fragment.partition("/")
    says = (shown or "").replace("*", "").strip("_")
    if not (file in tables and (fragment or number(says)) or re.search(LOOKS_CITED, address.lower())):
        return None
    if shown is None:
        return f"{address!r:.200} looks like a citation, but is no whole link or element round a value"
    if file not in tables:
        return f"says {says!r:.99}, citing the unknown table {file!r}; correct it, or give --table"
    if row not in tables[file]:
        return f"says {says!r:.99}, but {file} has no row {row!r}; cite it as {file}#ROW_ID/COLUMN"
    if column not in tables[file][row]:
        return f"says {says!r:.99}, but {file} has no column {column!r} in row {row}"
    cell = " ".join(str(tables[file][row][column]).split())
    plain = cell.removeprefix("'")  # A casebook puts ' before text that a spreadsheet would run.
    if says == plain or shown in (cell, plain) or number(says) == cell:
        return ""
    return f"says {says!r:.200}, should say {plain!r:.200} ({file}#{fragment})"


def check_citations(name: str, data: bytes, tables: Tables, faults: list[str]) -> int:
    """Add a document's faults; return how many citations it has."""
    if data.startswith((b"PK\3\4", b"%PDF")):
        raise Refused(f"{name}: a Word or PDF file; save the draft as Markdown or HTML")
    text, count = decode(data), 0
    try:
        if not name.lower().endswith((".html", ".htm", ".xhtml", ".svg", ".xml")):
            text = markdown_as_html(text)
        elif "<!--" in text:
            text = re.sub(f"(?s){COMMENT}", inert, text)
        for line, target, shown in sorted(citations(text), key=lambda citation: citation[0]):
            problem = judge(target, shown, tables)
            count += problem is not None
            if problem:
                faults.append(f"{name}:{line}: {problem}")
    except ValueError as error:
        faults.append(f"{name}: {error}")
    except Refused as error:
        raise Refused(f"{name}: {error}") from None
    return count


def other_table(path: str) -> dict[str, Record]:
    """A casebook's rows by row_id."""
    header, *lines = read_table(path, read(path, MAX_TABLE_BYTES)) or [[]]
    rows = {cells[0]: dict(zip(header, cells, strict=False)) for cells in lines if any(cells)}
    if header[:1] != ["row_id"] or len(rows) != sum(map(any, lines)):
        raise Refused(f"{path}: a --table starts with a column of unique row_id; give a bundle's CSV")
    return rows


# 6. The run


def verify(folder: str, drafts: list[str], others: list[str], faults: list[str]) -> list[str]:
    """Add every fault; return the lines to print if there is none."""
    there, files = os.listdir(folder), {}
    for name in [*HASHED, "SHA256SUMS"]:
        path = os.path.join(folder, name)
        if os.path.isfile(path) and not os.path.islink(path):
            files[name] = read(path)
        elif name in there:
            faults.append(f"{name}: a link, folder or device, not a plain file; not opened")
        elif name in REQUIRED or name in EDITORIAL and set(EDITORIAL) & set(there):
            faults.append(f"{name}: missing from {folder}")
    results = derive(FIXTURE)
    inputs = {**FIXTURE, "pots": results["pots"]}
    totals = {hand["id"]: list(hand["awards"].values()) for hand in results["hands"]}
    faults += compare("verify.py against its oracles: ", ORACLES, totals)
    if "SHA256SUMS" in files:
        faults += check_manifest(files)
    for name, want in (("inputs.json", inputs), ("results.json", results)):
        if name in files:
            faults += check_json(name, files[name], want)
    if "settlements.csv" in files:
        faults += check_csv(files["settlements.csv"], results["rows"])

    tables = {"settlements.csv": {row["row_id"]: row for row in results["rows"]}}
    tables["inputs.json"] = {key: FIXTURE[key] for key in ("blinds", "stacks", "contributions")}
    documents, cited = [(name, files[name]) for name in EDITORIAL if name in files], 0
    for path in others:
        if (name := os.path.basename(path).lower()) in tables:
            raise Refused(f"{path}: a table called {name} is in use already; rename this one")
        tables[name] = other_table(path)
    report = [
        f"Rebuilt {len(results['layers'])} layers and {len(results['pots'])} pots, "
        f"and dealt {len(totals)} hands unit by unit.",
        "Checked inputs.json, every value of results.json and every cell of settlements.csv.",
    ]
    for name, data in documents + [(path, read(path)) for path in drafts]:
        count = check_citations(name, data, tables, faults)
        cited += count
        if not count and (name != "README.md" or name in drafts):
            faults.append(f"{name}: no citation found, so nothing in it was checked")
        report.append(f"Checked {count} citations in {name}.")
    if os.path.realpath(folder) != HERE:
        for name in OUTPUTS:
            state = "has no published copy here to compare with"
            if os.path.isfile(path := os.path.join(HERE, name)):
                same = read(path) == files.get(name)
                state = "is byte-identical to" if same else "differs in its bytes from"
                state += " the published file"
            report.append(f"{name} {state}.")
    counts = f"{len(results['rows'])} rows, {len(totals)} hands, {len(files) - 1} hashes"
    return [*report, f"VERIFIED {counts}, {cited} citations"]


def arguments(argv: list[str]) -> tuple[str, list[str], list[str]]:
    """The directory, drafts and tables on the command line."""
    if not argv:
        return HERE, [], []
    import argparse  # Slow to load, as is its search for the terminal's width.

    parser = argparse.ArgumentParser(
        description="Check the odd-chip study, and the numbers that a draft cites.",
        formatter_class=lambda prog: argparse.HelpFormatter(prog, width=80),
    )
    several: Record = dict(nargs="+", action="extend", default=[])
    parser.add_argument("--directory", default=HERE, metavar="DIR", help="default: this file's own")
    parser.add_argument("--article", **several, metavar="DRAFT", help="Markdown, HTML or SVG")
    parser.add_argument("--table", **several, metavar="CSV", help="a casebook that a draft cites")
    options = parser.parse_args(argv)
    if options.table and not options.article:
        parser.error("--table needs --article")
    return options.directory, options.article, options.table


def main(argv: list[str] | None = None) -> int:
    """Print what was checked or every fault, then the verdict; return the exit status."""
    faults: list[str] = []
    try:
        lines, status = verify(*arguments(sys.argv[1:] if argv is None else argv), faults), 0
        if faults:
            lines, status = [*faults, f"FAILED with {len(faults)} fault(s)"], 1
    except SystemExit as stop:
        if not stop.code:
            raise  # --help
        lines, status = ["FAILED to run: see --help"], 2
    except OSError as error:
        lines, status = [f"FAILED to run: {error.filename}: {error.strerror}; check the path"], 2
    except (Refused, KeyboardInterrupt, MemoryError) as error:
        lines, status = [*faults, f"FAILED to run: {str(error) or type(error).__name__}"], 2
    text = "".join(f"{line if line.isprintable() else ascii(line)[1:-1]}\n" for line in lines)
    try:
        print(text.encode("ascii", "backslashreplace").decode(), end="", flush=True)
    except OSError:  # A closed pipe or a full disk: the verdict reached nobody.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 2
    return status


if __name__ == "__main__":
    sys.exit(main())
