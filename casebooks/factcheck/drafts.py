"""Read a draft's citations, and judge them. Markdown is first rewritten as HTML."""

import csv
import html
import io
import json
import os
import re
from collections.abc import Iterator
from typing import Any

Record = dict[str, Any]
Tables = dict[str, dict[str, Record]]  # file name, then row, then column

MAX_BYTES, MAX_TABLE_BYTES, MAX_OPEN = 5_000_000, 64 << 20, 50
RESTORE = "get the published bytes back with `git checkout -- FILE` or a fresh download"


class Refused(Exception):
    """Input that cannot be checked at all."""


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
    return next(
        (
            mark
            for mark in ";\t"
            if text.startswith((f"row_id{mark}", f'"row_id"{mark}'))
        ),
        ",",
    )


def read_table(name: str, data: bytes) -> list[list[str]]:
    """The cells of a CSV file, line by line."""
    text = decode(data)
    csv.field_size_limit(MAX_TABLE_BYTES)
    try:
        return list(
            csv.reader(io.StringIO(text), delimiter=delimiter(text), strict=True)
        )
    except csv.Error as error:
        raise Refused(f"{name}: not CSV ({error}); {RESTORE}") from None


TAG = r"""<(/?)([A-Za-z][\w:.-]*)((?:[\s/][^<>"']*(?:(?:"[^"<]*"|'[^'<]*')[^<>"']*)*)?)>"""
TARGET = r"""(?i)[\s:](href|data-cite)\s*=\s*("[^"]*"|'[^']*'|\S+)"""
HIDDEN = r"\shidden(?![^\s=/])|display\W{1,3}none|visibility\W{1,3}hidden"
LOOKS_CITED = (
    r"data-cite\b|data[_ ]?cite *=|(?:settlements\.csv|inputs\.json)#|#[a-e]-\d+-[ms]"
    r"|\.(?:csv|json)(?:\?[^\s#]{0,200})?#[^\s/]{0,200}/"
)
COMMENT = r"<!--.*?(?:-->|\Z)"
CODE = (
    r"(?<!`)(`+)(?!`)((?:(?!\n[ \t]*(?:[\n|#>]|[-*+] |\d+\. )).){1,999}?)(?<!`)\1(?!`)"
)
TITLE = r"""(?:\s+(?:"[^"]{0,999}"|'[^']{0,999}'|\([^()]*\)))?"""
LINK = (
    r"(!?)\[([^][]*)\](?:\(\s*(<[^<>]*>|(?:[^\s()]|\([^\s()]*\))+)"
    + TITLE
    + r"\s*\)|\[([^][]*)\])?"
)
DEFINITION = r"(?m)^[ >]*\[([^][^]+)\]:\s*(\S+)" + TITLE + r"[ \t]*$"
NUMBER = (
    r"([0-9]{1,3}(?:[, '][0-9]{3})+|[0-9]+)(?:\.00?|(\.[0-9]*[1-9])0?)?(?: chips?)?"
)
INLINE = {
    "a",
    "b",
    "i",
    "u",
    "em",
    "strong",
    "span",
    "tspan",
    "mark",
    "small",
    "code",
    "wbr",
}
DISARM = {
    ord(c): 0xDC00 + ord(c) for c in "<>[]()#&-.*_"
}  # Stand-ins that no decoded text holds.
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
            start = re.match(
                r"([-*+]\s+|\d+[.)]\s+|\[\^|<|!!!)?(`{3,}(?=[^`]*$)|~{3,})?", bare
            )
            item, fence = start.groups("") if start else ("", "")
            nested = (
                bool(item) or nested and (line[0] in " \t" or not after_gap)
            )  # Then an indent is no code.
            line = "" if fence else line
        after_gap = not line.strip()
        kept.append(line)
    if fence:
        raise ValueError(
            f"a code fence {fence} is never closed, so it hides all that follows"
        )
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
        if not url and (
            definition := definitions.get(tuple((name or shown).lower().split()))
        ):
            url = definition[2]
            used.add(definition[0])
        if url:
            address = url.strip("<>").replace('"', "&quot;")
            return f'<a href="{address}">{shown}</a>' + blank(
                text[match.end(2) : match.end()]
            )
        lost = (
            name and name[0] not in "^0123456789" and number(shown.strip("*_"))
        )  # [800][typo], not [1][2]
        return f'<a data-cite="[{name}]">{shown}</a>' if lost else match[0]

    text = re.sub(
        rf"(?s){COMMENT}|{CODE}|\\([^\sA-Za-z0-9])", inert, without_code_blocks(text)
    )
    found = list(re.finditer(DEFINITION, text)) if "]:" in text else []
    definitions = {tuple(match[1].lower().split()): match for match in reversed(found)}
    labels, used = {match.end(1) for match in found}, set[str]()
    text = re.sub(LINK, link, text)
    return (
        re.sub(DEFINITION, lambda m: blank(m[0]) if m[0] in used else m[0], text)
        if used
        else text
    )


def unescape(text: str) -> str:
    """Text with its character references and stand-ins resolved."""
    if "&" in text:
        text = html.unescape(text)
    return text if text.isascii() else text.translate(REARM)


def number(text: str) -> str | None:
    """The plain form of a number as people write it: 1400 for '$1,400.00'; else None."""
    match = re.fullmatch(NUMBER, text.lstrip("$€£").replace("’", "'"))
    return match and "".join(filter(str.isdigit, match[1])) + (match[2] or "")


def citations(text: str) -> Iterator[tuple[int, str, str | None]]:
    """Line, target and visible text of each link or data-cite. None: it cannot be read."""
    seen, rest, spans, position, line = (
        [" "],
        [],
        [],
        0,
        1,
    )  # Visible text; all but the targets.
    depth: dict[str, int] = {}
    stack: list[
        tuple[str, int, bool, int, int, list[str]]
    ] = []  # The open tags that cite or hide.
    for tag in re.finditer(TAG, text + "<end>"):
        between, name, given = text[position : tag.start()], tag[2].lower(), tag[3]
        muted, targets = bool(stack) and stack[-1][2], []
        if between and not muted:
            seen.append(between)
        if name not in INLINE or " x=" in given or " y=" in given:
            seen.append(" ")
        if "href" in given.lower() or "cite" in given.lower():
            for key, quoted in re.findall(TARGET, given):
                table = (
                    "" if key.lower() == "href" or "#" in quoted else "settlements.csv#"
                )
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
            aside = (
                name in ("script", "style", "template")
                or bool(stack)
                and name in ("title", "desc")
            )
            hides = aside or bool(given and re.search(HIDDEN, given))
            if targets or hides:
                stack.append(
                    (name, depth[name], muted or hides, len(seen), line, targets)
                )
            if len(stack) > MAX_OPEN:
                raise Refused(
                    f"line {line}: over {MAX_OPEN} links or hidden tags are open; close them"
                )
        position, line = tag.end(), line + tag[0].count("\n")
    for end, start, line, targets in spans:
        shown, before, after = (
            unescape("".join(seen[start:end])),
            seen[start - 1][-2:],
            seen[end][:2],
        )
        if (
            shown[:1].isdigit() and before.rstrip(",.")[-1:].isdigit()
        ):  # Digits that touch are read with it.
            shown = before + shown
        if shown[-1:].isdigit() and after.lstrip(",.")[:1].isdigit():
            shown += after
        yield from ((line, target, " ".join(shown.split())) for target in targets)
    yield from (
        (line, target, None) for *_, line, targets in stack for target in targets
    )
    for line, left in enumerate("".join(rest).split("\n"), 1):
        if ("#" in left or "cite" in left.lower()) and re.search(
            LOOKS_CITED, left.lower()
        ):
            yield line, left.strip(), None


def judge(target: str, shown: str | None, tables: Tables) -> str | None:
    """What is wrong with a citation; '' if nothing is; None if this is an ordinary link."""
    address = (
        unescape(target)
        .strip()
        .replace("%2F", "/")
        .replace("%2f", "/")
        .replace("%23", "#")
    )
    path, _, fragment = address.partition("#")
    names = [
        name
        for name in re.split(r"[/\\?=&]", path.lower())
        if name.endswith((".csv", ".json"))
    ]
    file = names[-1] if names else path
    row, _, column = fragment.partition("/")
    says = (shown or "").replace("*", "").strip("_")
    if not (
        file in tables
        and (fragment or number(says))
        or re.search(LOOKS_CITED, address.lower())
    ):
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
    plain = cell.removeprefix(
        "'"
    )  # A casebook puts ' before text that a spreadsheet would run.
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
        for line, target, shown in sorted(
            citations(text), key=lambda citation: citation[0]
        ):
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
    rows = {
        cells[0]: dict(zip(header, cells, strict=False))
        for cells in lines
        if any(cells)
    }
    if header[:1] != ["row_id"] or len(rows) != sum(map(any, lines)):
        raise Refused(
            f"{path}: a --table starts with a column of unique row_id; give a bundle's CSV"
        )
    return rows


def check_drafts(
    drafts: list[str], others: list[str], study: Tables
) -> tuple[dict[str, int], list[str]]:
    """The count of citations in each draft, and every fault."""
    tables = dict(study)
    for path in others:
        if (name := os.path.basename(path).lower()) in tables:
            raise Refused(
                f"{path}: a table called {name} is in use already; rename this one"
            )
        tables[name] = other_table(path)
    counts = {}
    faults: list[str] = []
    for path in drafts:
        counts[path] = check_citations(path, read(path), tables, faults)
        if not counts[path]:
            faults.append(f"{path}: no citation found, so nothing in it was checked")
    return counts, faults
