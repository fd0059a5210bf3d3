"""Check a hand-for-hand casebook by another method. Stands alone on Python 3.9 or later.

span    the best and worst place that a bust can hold: count who must be above it, and who below
basis   the finding that settles a case, or the boundary at which its source stops

Nothing is sorted into places. Busts are placed when the source decides every pair of them and their
spans fit together, with k players on each span of k places. Otherwise the answer is source-silent.
The clock is read off a timeline of level ends, not run down hand by hand.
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
from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Callable, Iterator
from decimal import Context, Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any

Record = dict[str, Any]
NAME = "hand-for-hand-casebook"
FILES = [NAME + end for end in (".json", ".csv", "-verifier.py", "-README.md")]
JSON, CSV = FILES[:2]


class Fault(Exception):
    """What is wrong with one case."""


class Refused(Exception):
    """Input that cannot be checked at all."""


# 1. Sentinels: what each source says, whatever the JSON claims.

RP_8 = {
    "section": "RP-8",
    "announcement": "RP-8 A",
    "clock": "RP-8 B and C",
    "blinds": "RP-8 D",
    "all_in": "RP-8 F",
}
LETTERS = {
    "section": "",
    "order": " b",
    "announcement": " c",
    "clock": " c and d",
    "blinds": " e",
    "all_in": " g",
}
BOOKS = {  # The name, the evidence, where stacks give an order, the seconds a hand may take, and the rules.
    "tda-2024": ("TDA 2024", "copy", "nowhere", [1, 180], RP_8),
    "tda-2026": ("TDA 2026", "copy", "after-ante", [1, 180], {**RP_8, "order": "Rule 22"}),
    "wsop-2026": ("WSOP 2026", "copy", "table", [120, 120], {t: f"Rule 126{x}" for t, x in LETTERS.items()}),
    "pokerstars": (
        "PokerStars",
        "publisher",
        "field",
        None,
        dict.fromkeys(["section", "order"], "Tournament Rules 2.2-2.3"),
    ),
}
PROFILES: dict[str, Record] = {
    key: dict(
        name=name,
        evidence=level,
        order=order,
        seconds=seconds,
        clauses={t: f"{name} {rules[t]}" for t in rules},
    )
    for key, (name, level, order, seconds, rules) in BOOKS.items()
}
WORDING = "ad76c78cf074"  # The digest of all that the JSON says beside its cases.
SENTINELS = [  # 52 left, 50 paid. The profile, announced?, each bust's table and chips, and their places.
    ("wsop-2026", False, [(1, 9), (2, 4)], [(51, 52), (51, 52)]),
    ("wsop-2026", False, [(1, 9), (1, 4)], [(51, 51), (52, 52)]),
    ("wsop-2026", False, [(1, 4), (1, 4)], None),
    ("wsop-2026", False, [(1, 9), (1, 4), (2, 6)], None),
    ("pokerstars", False, [(1, 4), (2, 9), (3, 4)], [(51, 52), (50, 50), (51, 52)]),
    ("tda-2024", True, [(1, 9), (2, 4), (3, 6)], [(50, 52), (50, 52), (50, 52)]),
    ("tda-2024", False, [(1, 9), (1, 4)], None),
    ("tda-2026", False, [(1, 9), (1, 4)], None),
]

# The published cases: the answer, and a digest of the inputs. A user's bundle has none.
PUBLISHED: dict[str, tuple[str, str]] = {
    "wsop-different-tables": ("A=50-51:500 B=50-51:500", "253c9567627e"),
    "wsop-same-table": ("A=50-50:1000 B=51-51:0", "e96f32aab38c"),
    "wsop-equal-stacks": ("source-silent", "82000ae782a3"),
    "pokerstars-across-tables": ("A=50-50:1000 B=51-51:0", "53f01b276025"),
    "pokerstars-equal-stacks": ("A=5-6:62.5 B=5-6:62.5", "6243ffb5d42b"),
    "tda-announcement": ("A=50-52:1000/3 B=50-52:1000/3 C=50-52:1000/3", "f30a3c4deb5c"),
    "tda-general": ("source-silent", "055624587cc0"),
    "tda-three-minute-cap": ("14:720 14:540", "6ccf22b0e922"),
    "tda-level-change": ("14:180 14:60 15:3540 15:3420", "ae580e9620ac"),
    "tda-all-in-hold": ("face-down", "c91fdf8492dd"),
    "wsop-mixed": ("source-silent", "34118ffdaf41"),
    "wsop-printed-example": ("1:62880 1:62760", "e28bc9906d81"),
    "tda-2026-after-ante": ("B=8-8: A=9-9:", "2290ebdf4361"),
    "tda-2024-no-ante-rule": ("source-silent", "d8a1b9a1eab9"),
    "wsop-announcement-one-table": ("A=50-50:1000 B=51-51:0", "987c841a119d"),
    "wsop-prize-does-not-divide": ("A=28-30:18400/3 B=28-30:18400/3 C=28-30:18400/3", "21e9bda28887"),
    "pokerstars-clock": ("source-silent", "a197e24b5771"),
    "pokerstars-all-in": ("source-silent", "9d2cd7458b16"),
    "wsop-all-in-hold": ("face-down", "9267c20c7ff0"),
    "tda-2026-all-in-hold": ("face-down", "85441bbd619b"),
    "tda-2026-level-change": ("14:180 14:60 15:3540 15:3420", "63ce258f5929"),
    "wsop-always-two-minutes": ("14:120 15:3600", "e134265720fa"),
    "tda-2026-announcement": ("A=50-52:1000/3 B=50-52:1000/3 C=50-52:1000/3", "2f509c252e22"),
    "wsop-announcement": ("A=50-52:1000/3 B=50-52:1000/3 C=50-52:1000/3", "39fa31fbef95"),
    "pokerstars-announcement": ("A=50-50:1000 C=51-51:0 B=52-52:0", "3a6a42611da1"),
    "pokerstars-mixed": ("A=50-50:1000 C=51-51:0 B=52-52:0", "42bc7bc1cbab"),
    "wsop-announcement-mixed": ("source-silent", "52db35b5542e"),
    "tda-2026-before-the-money": ("source-silent", "7c95f9530e3a"),
    "tda-2026-across-tables": ("source-silent", "fb5bb7c874f2"),
    "tda-2026-equal-after-ante": ("source-silent", "f0d029da5d66"),
    "tda-lone-bust": ("A=51-51:0", "cd01c9529815"),
}


def in_short(expected: Record) -> str:
    """An answer as PUBLISHED gives it."""
    words = [
        f"{name}={p['places'][0]}-{p['places'][1]}:{p.get('prize', '')}"
        for name, p in expected.get("players", {}).items()
    ]
    words += [f"{hand['level']}:{hand['seconds_left']}" for hand in expected.get("after_each_hand", [])]
    return " ".join(words) or str(expected.get("cards", expected["status"]))


def check_sentinels() -> Iterator[str]:
    """Faults in this file's own reading of the books."""
    for profile, announced, seated, want in SENTINELS:
        busts = [{"name": str(n), "table": table, "chips": chips} for n, (table, chips) in enumerate(seated)]
        case = {
            "profile": profile,
            "remaining": 52,
            "paid": 50,
            "announcement_hand": announced,
            "busts": busts,
        }
        if (found := spans(case, *reading(case)[:2])) != want:
            yield f"sentinel: {seated} under {profile}: expected {want}, found {found}"


# 2. The schema


def is_text(value: Any) -> bool:
    return type(value) is str and value != "" and not re.search("[\ud800-\udfff]", value)


def from_(least: int, most: int = 10**18 - 1) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and least <= value <= most


def is_prizes(value: Any) -> bool:
    amounts = all(type(prize) in (int, Decimal) and 0 <= prize < 10**18 for prize in value.values())
    return amounts and all(re.fullmatch("[1-9][0-9]{0,17}", place) for place in value)


def is_flag(value: Any) -> bool:
    return type(value) is bool


Fields = dict[str, Callable[[Any], bool]]
COMMON: Fields = {**dict.fromkeys(["id", "title", "note", "source", "kind"], is_text), "expected": bool}
COMMON["profile"] = PROFILES.__contains__
KINDS: dict[str, Fields] = {
    "placing": dict(
        remaining=from_(1), paid=from_(1), prizes=is_prizes, announcement_hand=is_flag, big_blind_ante=is_flag
    ),
    "clock": dict(level=from_(1), seconds_left=from_(0), level_seconds=from_(1), hands=from_(1, 1000)),
    "procedure": dict(question=lambda question: bool(question == "all-in")),
}
KINDS["placing"]["busts"] = lambda busts: type(busts) is list and 0 < len(busts) <= 1000
KINDS["clock"]["seconds_per_hand"] = from_(1)
BUST: Fields = dict(name=is_text, table=lambda t: is_text(t) or from_(0)(t), chips=from_(1), ante=from_(0))
OPTIONAL = {
    "title",
    "note",
    "source",
    "prizes",
    "announcement_hand",
    "big_blind_ante",
    "seconds_per_hand",
    "ante",
}


def check_fields(record: Record, fields: Fields) -> None:
    """Every key is known, every value is of its kind, and nothing that is needed is missing."""
    for key in sorted(record.keys() | fields.keys() - OPTIONAL):
        if key not in record or key not in fields or not fields[key](record[key]):
            raise Fault(f"the field {key} is missing, unknown, or cannot be {record.get(key)!r:.99}")


def check_busts(case: Record) -> None:
    """The busts and prizes can happen."""
    busts, last = case["busts"], case["remaining"]
    for bust in busts:
        check_fields(bust, BUST)
    if not len({bust["name"] for bust in busts}) == len(busts) < last:
        raise Fault("a name comes twice, or nobody is left")
    if any(bust.get("ante", 0) > bust["chips"] for bust in busts):
        raise Fault("an ante is above its stack")
    if "prizes" in case:
        in_play = {str(last - n) for n in range(len(busts)) if last - n <= case["paid"]}
        if in_play - case["prizes"].keys() or any(
            x and int(n) > case["paid"] for n, x in case["prizes"].items()
        ):
            raise Fault("a paid place in play has no prize, or an unpaid one has")


# 3. Places


def reading(case: Record) -> tuple[str, str, bool]:
    """How the source ranks two busts at one table, and at different ones; and if a share is announced."""
    profile, first = case["profile"], case["remaining"] - len(case["busts"]) + 1
    announced = bool(case.get("announcement_hand")) and first <= case["paid"] < case["remaining"]
    if profile == "pokerstars":
        return "stack", "stack", False
    if profile == "wsop-2026":
        return "stack", "tie", announced
    if announced:
        return "tie", "tie", True
    by_rule_22 = profile == "tda-2026" and case.get("big_blind_ante") and case["paid"] >= case["remaining"]
    return "stack" if by_rule_22 else "silent", "silent", False


def stack(case: Record, bust: Record) -> int:
    """The chips that count."""
    return int(bust["chips"] - (bust.get("ante", 0) if case["profile"] == "tda-2026" else 0))


def spans(case: Record, near: str, far: str) -> list[tuple[int, int]] | None:
    """Each bust's span, if the source decides every pair and the spans fit together."""
    busts, last, found = case["busts"], case["remaining"], []
    rivals: dict[Any, list[int]] = {}
    for bust in busts:
        insort(rivals.setdefault(bust["table"] if far != "stack" else None, []), stack(case, bust))
    for bust in busts:
        stacks, own = rivals[bust["table"] if far != "stack" else None], stack(case, bust)
        below, above = bisect_left(stacks, own), len(stacks) - bisect_right(stacks, own)
        level_with = len(stacks) - below - above - 1
        if near == "silent" and stacks[1:] or far == "silent" and len(stacks) < len(busts):
            return None
        if near == "stack" and level_with and far != "stack":  # Only PokerStars rules on equal stacks.
            return None
        if near == "tie":
            below = above = 0
        found.append((last - len(busts) + 1 + above, last - below))
    return found if all(held == worst - best + 1 for (best, worst), held in Counter(found).items()) else None


def money(case: Record, best: int, worst: int, ways: int = 1) -> str:
    """One equal part of the prizes for a span: a decimal if it has one, else a fraction."""
    part = Fraction(sum(case["prizes"].get(str(place), 0) for place in range(best, worst + 1))) / ways
    decimal = Decimal(part.numerator) / part.denominator
    return f"{decimal.normalize():f}" if Fraction(decimal) == part else f"{part.numerator}/{part.denominator}"


def joined(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def settled(case: Record, found: list[tuple[int, int]]) -> tuple[Record, list[str], bool]:
    """The players, a phrase for each span, and whether a prize is shared."""
    holders: dict[tuple[int, int], list[str]] = {}
    for span, name in sorted(zip(found, (bust["name"] for bust in case["busts"]))):
        holders.setdefault(span, []).append(name)
    players: Record = {}
    phrases, shared = [], False
    for (best, worst), names in holders.items():
        words = joined(names) + (
            f" takes place {best}" if best == worst else f" share places {best} to {worst}"
        )
        prize = {"prize": money(case, best, worst, len(names))} if "prizes" in case else {}
        if prize.get("prize") == "0":
            words += " with no prize"
        elif prize:
            words += f" with a prize of {prize['prize']}" + ("" if best == worst else " each")
            shared = shared or best < worst
        players.update(dict.fromkeys(names, {"places": [best, worst], **prize}))
        phrases.append(words)
    return players, phrases, shared


def certain(case: Record, ordered: bool) -> tuple[Record, str]:
    """What holds although the source is silent, as data and in words."""
    span = [case["remaining"] - len(case["busts"]) + 1, case["remaining"]]
    known: Record = {"places": span, "order": []}
    words = "the source does not say who takes places {} to {}".format(*span)
    if "prizes" in case:
        known["prizes_due"] = money(case, *span)
        words += f", which pay {known['prizes_due']} in all"
    tables: dict[Any, dict[int, list[str]]] = {}
    for bust in sorted(
        case["busts"], key=lambda bust: (str(bust["table"]), -stack(case, bust), bust["name"])
    ):
        tables.setdefault(bust["table"], {}).setdefault(stack(case, bust), []).append(bust["name"])
    for table, levels in tables.items():
        if ordered and len(levels) > 1:
            known["order"].append({"table": table, "tiers": list(levels.values())})
            words += f"; at table {table} it puts " + " above ".join(
                joined(names) for names in levels.values()
            )
    return known, words


def placing(case: Record) -> tuple[str, list[str], Record, str]:
    """The basis, the topics cited, the answer's own fields, and its words."""
    check_busts(case)
    near, far, announced = reading(case)
    order, found = PROFILES[case["profile"]]["order"], spans(case, near, far)
    one_table = len({bust["table"] for bust in case["busts"]}) == 1
    topics = ["order"] * (near != "tie") + ["announcement"] * announced
    if len(case["busts"]) == 1 or order == "nowhere" and not announced:
        topics = ["section"]
    if not found:
        known, words = certain(case, near == "stack" and not announced)
        gaps = {
            "no-ranking": order == "nowhere", "ante-rule-only": near == "silent", "share-or-order": announced,
            "equal-stacks": one_table, "across-tables": far == "silent", "mixed": True,
        }  # fmt: skip
        return next(gap for gap in gaps if gaps[gap]), topics, {"certain": known}, words
    players, phrases, shared = settled(case, found)
    findings = {"lone": not found[1:], "announcement": near == "tie", order: far == "stack" or one_table}
    basis = next((finding for finding in findings if findings[finding]), "tables-tie")
    assumed = ["equal-shares"] * (shared and far != "stack") + ["order-before-share"] * (
        announced and basis == "table"
    )
    return basis, topics, {"assumptions": assumed, "players": players}, "; ".join(phrases)


# 4. The clock, the procedure, and the whole answer


def clock(case: Record) -> tuple[str, list[str], Record, str]:
    """As `placing`, for the clock."""
    left, length, hands = case["seconds_left"], case["level_seconds"], case["hands"]
    if left > length:
        raise Fault("more seconds are left than a level has")
    if case["profile"] == "pokerstars":
        return "no-clock", ["section"], {}, "the source does not say how the clock runs"
    fixed = case["profile"] == "wsop-2026"
    step = 120 if fixed else min(180, case.get("seconds_per_hand", 120))
    ends = range(
        left, left + (hands * step + 2) * length, length
    )  # When each level ends, in seconds from now.
    shown = []
    for elapsed in range(step, (hands + 1) * step, step):
        over = bisect_right(ends, elapsed)
        shown.append({"level": case["level"] + over, "seconds_left": ends[over] - elapsed})
    level, rest = shown[-1].values()
    words = f"each hand takes {step} seconds off the clock, so after hand {hands} it shows "
    words += f"{rest // 60} min {rest % 60} s of level {level}"
    topics = ["clock"] + ["blinds"] * (level != case["level"])
    return "fixed-" * fixed + "clock", topics, {"seconds_per_hand": step, "after_each_hand": shown}, words


def procedure(case: Record) -> tuple[str, list[str], Record, str]:
    """As `placing`, for the all-in hold."""
    if case["profile"] == "pokerstars":
        return "no-procedure", ["section"], {}, "the source does not say what follows an all-in and a call"
    return (
        "all-in",
        ["all_in"],
        dict(cards="face-down", dealing="wait"),
        "the cards stay face down and the dealer waits",
    )


def derive(case: Record, book: Record) -> Record:
    """The `expected` that a case must have. Its stock sentences are the book's, which WORDING pins."""
    check_fields(case, {**COMMON, **KINDS[case["kind"]]})
    basis, topics, fields, words = dict(placing=placing, clock=clock, procedure=procedure)[case["kind"]](case)
    profile = PROFILES[case["profile"]]
    want = {"assumptions": [], **fields, "basis": basis, "outcome": f"Under {profile['name']}, {words}."}
    want["rules"] = [profile["clauses"][topic] for topic in topics]
    if "certain" in fields or not fields:
        return {**want, "status": "source-silent", "missing": book["boundaries"][basis]}
    prizes = "".join(player.get("prize", "") for player in fields.get("players", {}).values())
    return {
        **want,
        "status": "settled",
        "reason": book["findings"][basis] + f" {book['indivisible']}" * ("/" in prizes),
    }


# 5. The CSV

COLUMNS = """row_id case_id title kind profile status remaining paid busts best_place worst_place prizes_due
largest_prize smallest_prize seconds_per_hand end_level end_seconds_left assumptions rules outcome""".split()


def rows(stem: str, case: Record, expected: Record) -> Iterator[list[str]]:
    """A case's one row."""
    cells = [
        stem,
        case["id"],
        case.get("title", ""),
        case["kind"],
        case["profile"],
        expected["status"],
    ]
    if case["kind"] == "placing":
        last, count = case["remaining"], len(case["busts"])
        prizes = [player["prize"] for player in expected.get("players", {}).values() if "prize" in player]
        cells += [last, case["paid"], count, last - count + 1, last]
        cells += [money(case, last - count + 1, last) if "prizes" in case else ""]
        cells += [max(prizes, key=Fraction, default=""), min(prizes, key=Fraction, default="")]
    else:
        cells += [""] * 8
    hands = expected.get("after_each_hand")
    cells += [expected["seconds_per_hand"], *hands[-1].values()] if hands else [""] * 3
    cells += [" ".join(expected["assumptions"]), "; ".join(expected["rules"]), expected["outcome"]]
    yield [as_cell(str(value)) for value in cells]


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
            want = derive(case, book)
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
        for row in rows(stem, case, want):
            wanted.append(row[0])
            line = stated.get(row[0], "")
            cells = next(csv.reader([line], strict=True)) if '"' in line else line.split(",")
            if cells != row and len(cells) == len(row):
                yield from differences(f"{CSV}: {row[0]}", *(dict(zip(columns, r)) for r in (row, cells)))
            elif cells != row:
                yield f"{CSV}: {row[0]}: expected a row of {len(row)} cells, found {line!r:.99}"
    if whole:  # Otherwise the faults above would be reported again as extra rows and missing cases.
        yield from (f"{JSON}: the published case {name} is missing" for name in PUBLISHED if name not in ids)
        yield from differences(f"{CSV}: header", COLUMNS, columns)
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
