"""Check any hand-for-hand casebook by another method. Stands alone on Python 3.9+.

To trust the places and prizes, read part 2, "The proof": lines 98 to 237.
Part 1 is the table of rule books that it uses. Part 3 derives what a placing rests on,
and part 4 the clock. The rest parses the files and compares them.

Stacks, tables and prizes are taken as given. Rule numbers and columns are only a second
copy of the builder's. Sentences and pictures are only hashed.

bust    a player who is knocked out on this hand
span    the best and worst place that a bust can hold, such as (50, 51)
basis   the finding that settles a case, or the boundary at which its source stops

Nothing is sorted into places. A bust's span comes from counting who must finish above
it, and who below. The busts are placed if the source decides every pair of them and
the spans fit together, with k players on each span of k places. Otherwise the answer
is source-silent. The clock is read off a timeline of level ends, not run down.
"""

from __future__ import annotations

import argparse
import csv
import hashlib
import json
import os
import re
import sys
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from decimal import Context, Decimal, localcontext
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

NAME = "hand-for-hand-casebook"

Record = dict[str, Any]
Span = tuple[int, int]
Fields = dict[str, Callable[[Any], bool]]  # A test for each field's value.


class Fault(Exception):
    """What is wrong with one case."""


# 1. What each rule book says, whatever the JSON claims


class Book(NamedTuple):
    name: str
    numbers: dict[str, str]  # The rule for each topic that the book covers.
    order: str  # Where stacks rank busts: "nowhere", "after-ante", "table" or "field".
    seconds: list[int] | None = None  # The least and most a hand takes off the clock.
    evidence: str = "copy"

    def clause(self, topic: str) -> str:
        return f"{self.name} {self.numbers[topic]}"

    def facts(self, version: int) -> Record:
        """What a bundle's record of this book must say, in any version so far."""
        return {
            "name": self.name,
            "evidence": self.evidence,
            "order": self.order,
            "seconds": self.seconds,
            "clauses": {topic: self.clause(topic) for topic in self.numbers},
        }


USUAL_SECONDS = 120
RP_8 = {
    "section": "RP-8",
    "announcement": "RP-8 A",
    "clock": "RP-8 B and C",
    "blinds": "RP-8 D",
    "all_in": "RP-8 F",
}
RULE_126 = {
    "section": "Rule 126",
    "order": "Rule 126 b",
    "announcement": "Rule 126 c",
    "clock": "Rule 126 c and d",
    "blinds": "Rule 126 e",
    "all_in": "Rule 126 g",
}
RULES_2_2 = dict.fromkeys(["section", "order"], "Tournament Rules 2.2-2.3")
WITH_22 = RP_8 | {"order": "Rule 22"}
BOOKS = {
    "tda-2024": Book("TDA 2024", RP_8, order="nowhere", seconds=[1, 180]),
    "tda-2026": Book("TDA 2026", WITH_22, order="after-ante", seconds=[1, 180]),
    "wsop-2026": Book("WSOP 2026", RULE_126, order="table", seconds=[120, 120]),
    "pokerstars": Book("PokerStars", RULES_2_2, order="field", evidence="publisher"),
}


# 2. The proof: places and prizes


class Reading(NamedTuple):
    """How the source ranks two busts: by "stack", as a "tie", or it is "silent"."""

    same_table: str
    other_table: str
    announced: bool = False  # This is the announcement hand, and it reaches the money.


def whole_span(case: Record) -> Span:
    """The places that the busts take between them."""
    return case["remaining"] - len(case["busts"]) + 1, case["remaining"]


def read_book(case: Record) -> Reading:
    """What the case's rule book says about this hand."""
    order = BOOKS[case["profile"]].order
    best, worst = whole_span(case)
    announced = case.get("announcement_hand", False) and best <= case["paid"] < worst
    if order == "field":
        return Reading("stack", "stack")
    if order == "table":
        return Reading("stack", "tie", announced)
    if announced:
        return Reading("tie", "tie", announced)
    if order == "after-ante" and case.get("big_blind_ante") and worst <= case["paid"]:
        return Reading("stack", "silent")
    return Reading("silent", "silent")


def stack(case: Record, bust: Record) -> int:
    """The chips that count. They may be left out only where they decide nothing."""
    ante = bust.get("ante", 0) if BOOKS[case["profile"]].order == "after-ante" else 0
    return int(bust.get("chips", 0) - ante)


def by_table(case: Record) -> dict[Any, list[Record]]:
    """The busts at each table."""
    tables: dict[Any, list[Record]] = {}
    for bust in case["busts"]:
        tables.setdefault(bust["table"], []).append(bust)
    return tables


def rivals(case: Record, reading: Reading) -> list[list[Record]]:
    """The groups of busts within which stacks may be compared."""
    if reading.other_table == "stack":
        return [case["busts"]]
    return list(by_table(case).values())


def lacks_stacks(case: Record, reading: Reading) -> bool:
    """Whether the answer would use a stack that the case does not give."""
    groups = rivals(case, reading)
    if reading.same_table != "stack" or reading.announced and len(groups) > 1:
        return False
    return any(
        "chips" not in bust for group in groups if len(group) > 1 for bust in group
    )


def decides_every_pair(case: Record, reading: Reading) -> bool:
    """Whether the source ranks or ties each two of the busts."""
    tables = by_table(case).values()
    if reading.other_table == "stack":  # This order covers equal stacks too: they tie.
        return True
    if reading.other_table == "silent" and len(tables) > 1:
        return False
    for busts in tables:
        if reading.same_table == "silent" and len(busts) > 1:
            return False
        different_stacks = {stack(case, bust) for bust in busts}
        if reading.same_table == "stack" and len(different_stacks) < len(busts):
            return False
    return True


def spans(case: Record, reading: Reading) -> dict[str, Span]:
    """Each bust's span, by name: all places, less those that its rivals must take."""
    best, worst = whole_span(case)
    if reading.same_table == "tie":
        return {bust["name"]: (best, worst) for bust in case["busts"]}
    found = {}
    for group in rivals(case, reading):
        stacks = sorted(stack(case, rival) for rival in group)
        for bust in group:
            below = bisect_left(stacks, stack(case, bust))
            above = len(stacks) - bisect_right(stacks, stack(case, bust))
            found[bust["name"]] = (best + above, worst - below)
    return found


def fit_together(found: dict[str, Span]) -> bool:
    """Whether each span of k places is held by exactly k busts."""
    held = Counter(found.values())
    return all(held[best, worst] == worst - best + 1 for best, worst in held)


def prize(case: Record, span: Span, ways: int) -> str:
    """One equal part of a span's prizes: a decimal if it has one, else a fraction."""
    best, worst = span
    due = sum(case["prizes"].get(str(place), 0) for place in range(best, worst + 1))
    part = Fraction(due) / ways
    as_decimal = Decimal(part.numerator) / part.denominator
    return f"{as_decimal.normalize():f}" if Fraction(as_decimal) == part else str(part)


def players(case: Record, found: dict[str, Span]) -> Record:
    """Each bust's places, and its prize if the case gives prizes."""
    result: Record = {name: {"places": list(span)} for name, span in found.items()}
    if "prizes" in case:
        held = Counter(found.values())
        prizes = {span: prize(case, span, ways) for span, ways in held.items()}
        for name, span in found.items():
            result[name]["prize"] = prizes[span]
    return result


def order_at_each_table(case: Record) -> Iterator[Record]:
    """For each table whose busts have different stacks: the names, largest first."""
    tables = by_table(case)
    for table in sorted(tables, key=str):
        names: dict[int, list[str]] = {}
        for bust in tables[table]:
            names.setdefault(stack(case, bust), []).append(bust["name"])
        if len(names) > 1:
            tiers = [sorted(names[chips]) for chips in sorted(names, reverse=True)]
            yield {"table": table, "tiers": tiers}


def certain(case: Record, reading: Reading) -> Record:
    """What holds although the source is silent."""
    known: Record = {"places": list(whole_span(case)), "order": []}
    if "prizes" in case:
        known["prizes_due"] = prize(case, whole_span(case), 1)
    if reading.same_table == "stack" and not reading.announced:
        known["order"] = list(order_at_each_table(case))
    return known


# 3. What a placing rests on


class Answer(NamedTuple):
    status: str
    basis: str
    topics: list[str]  # The clauses to cite.
    fields: Record


def topics_used(case: Record, reading: Reading) -> list[str]:
    """The clauses that speak to these busts, or else the section that does not."""
    if len(case["busts"]) == 1:
        return ["section"]
    if reading.same_table == "tie":
        return ["announcement"]
    if reading.announced:
        return ["order", "announcement"]
    return ["section"] if BOOKS[case["profile"]].order == "nowhere" else ["order"]


def finding(case: Record, reading: Reading) -> str:
    """Why the busts can be placed."""
    if len(case["busts"]) == 1:
        return "lone"
    if reading.same_table == "tie":
        return "announcement"
    if reading.other_table == "tie" and len(by_table(case)) > 1:
        return "tables-tie"
    return BOOKS[case["profile"]].order


def boundary(case: Record, reading: Reading) -> str:
    """Why they cannot."""
    if BOOKS[case["profile"]].order == "nowhere":
        return "no-ranking"
    if reading.same_table == "silent":
        return "ante-rule-only"
    if reading.announced:
        return "share-or-order"
    if len(by_table(case)) == 1:
        return "equal-stacks"
    return "across-tables" if reading.other_table == "silent" else "mixed"


def assumptions(case: Record, reading: Reading, placed: Record) -> list[str]:
    """The named assumptions that a settled placing needs."""
    basis = finding(case, reading)
    sharing = [one for one in placed.values() if len(set(one["places"])) > 1]
    shares_a_prize = any(one.get("prize", "0") != "0" for one in sharing)
    by_table_in_the_money = (
        basis in ("table", "tables-tie") and case["paid"] >= case["remaining"]
    )
    needed = {
        "beyond-the-bubble": by_table_in_the_money,
        "equal-shares": shares_a_prize and basis != "field",  # That book says so.
        "order-before-share": reading.announced and basis == "table",
    }
    return [name for name in needed if needed[name]]


def settled_placing(case: Record) -> Record | None:
    """The players and assumptions, if the source and the case decide every place."""
    reading = read_book(case)
    found = spans(case, reading)
    if lacks_stacks(case, reading) or not decides_every_pair(case, reading):
        return None
    if not fit_together(found):
        return None
    placed = players(case, found)
    return {"players": placed, "assumptions": assumptions(case, reading, placed)}


def would_settle(case: Record, omitted: list[str]) -> Record:
    """For a silent placing: the field that would settle it, if any, and that answer."""
    for field in ("announcement_hand", "big_blind_ante"):
        other = case | {field: True}
        if answer := settled_placing(other):
            answer["assumptions"] = without(answer["assumptions"], omitted)
            answer["field"] = field
            answer["rules"] = cite(case, topics_used(other, read_book(other)))
            stated = case["expected"].get("would_settle", {})
            return {"would_settle": answer | {"outcome": sentence(stated, "outcome")}}
    return {}


def cite(case: Record, topics: list[str]) -> list[str]:
    return [BOOKS[case["profile"]].clause(topic) for topic in topics]


def placing(case: Record) -> Answer:
    """Who finishes where."""
    reading = read_book(case)
    if lacks_stacks(case, reading):
        raise Fault("the answer depends on chips that are not given")
    topics = topics_used(case, reading)
    if fields := settled_placing(case):
        return Answer("settled", finding(case, reading), topics, fields)
    fields = {"certain": certain(case, reading)}
    return Answer("source-silent", boundary(case, reading), topics, fields)


# 4. The clock, the all-in, and the whole answer


def clock(case: Record) -> Answer:
    """The level and its seconds after each hand."""
    seconds = BOOKS[case["profile"]].seconds
    if not seconds:
        return Answer("source-silent", "no-clock", ["section"], {})
    least, most = seconds
    step = max(least, min(most, case.get("seconds_per_hand", USUAL_SECONDS)))
    first, length = case["seconds_left"], case["level_seconds"]
    beyond_the_last_hand = first + (case["hands"] * step + 2) * length
    level_ends = range(first, beyond_the_last_hand, length)  # In seconds from now.
    shown = []
    for hands_played in range(1, case["hands"] + 1):
        elapsed = hands_played * step
        ended = bisect_right(level_ends, elapsed)
        level = case["level"] + ended
        shown.append({"level": level, "seconds_left": level_ends[ended] - elapsed})
    basis = "fixed-clock" if least == most else "clock"
    topics = ["clock"] if level == case["level"] else ["clock", "blinds"]
    fields = {"seconds_per_hand": step, "after_each_hand": shown}
    if "blinds" in topics and step != USUAL_SECONDS:
        fields["assumptions"] = ["blinds-follow-clock"]
    return Answer("settled", basis, topics, fields)


def procedure(case: Record) -> Answer:
    """What follows an all-in and a call."""
    if "all_in" not in BOOKS[case["profile"]].numbers:
        return Answer("source-silent", "no-procedure", ["section"], {})
    fields = {"cards": "face-down", "dealing": "wait"}
    return Answer("settled", "all-in", ["all_in"], fields)


def derive(case: Record, omitted: list[str]) -> Record:
    """The `expected` that a case must have."""
    check_inputs(case)
    solve = {"placing": placing, "clock": clock, "procedure": procedure}[case["kind"]]
    answer = solve(case)
    if "certain" in answer.fields and "would_settle" not in omitted:
        answer.fields.update(would_settle(case, omitted))
    why = "reason" if answer.status == "settled" else "missing"
    return {
        "status": answer.status,
        **answer.fields,
        "assumptions": without(answer.fields.get("assumptions", []), omitted),
        "basis": answer.basis,
        "rules": cite(case, answer.topics),
        why: sentence(case["expected"], why),
        "outcome": sentence(case["expected"], "outcome"),
    }


# 5. The published cases


def pinned_placing(
    profile: str, seated: list[tuple[int, int]], *places: tuple[int, int, str]
) -> Record:
    """Busts A, B and C as (table, chips), each with its (best, worst, prize)."""
    busts = [
        {"name": name, "table": table, "chips": chips}
        for name, (table, chips) in zip("ABC", seated)
    ]
    if not places:
        return {"profile": profile, "busts": busts, "status": "source-silent"}
    placed = {
        name: {"places": [best, worst], "prize": amount}
        for name, (best, worst, amount) in zip("ABC", places)
    }
    return {"profile": profile, "busts": busts, "players": placed}


def pinned_clock(profile: str, *shown: tuple[int, int]) -> Record:
    """The (level, seconds left) after each hand."""
    times = [{"level": level, "seconds_left": left} for level, left in shown]
    return {"profile": profile, "after_each_hand": times}


# A bundle that claims to be the published one must hold these ten core cases. Their
# answers are derived like any other, and must then equal these literals too.
APART = [(1, 9000), (2, 4000)]
TOGETHER = [(1, 9000), (1, 4000)]
EQUAL = [(1, 4000), (1, 4000)]
SENTINELS = {
    "wsop-different-tables": pinned_placing(
        "wsop-2026", APART, (50, 51, "500"), (50, 51, "500")
    ),
    "wsop-same-table": pinned_placing(
        "wsop-2026", TOGETHER, (50, 50, "1000"), (51, 51, "0")
    ),
    "wsop-equal-stacks": pinned_placing("wsop-2026", EQUAL),
    "pokerstars-across-tables": pinned_placing(
        "pokerstars", APART, (50, 50, "1000"), (51, 51, "0")
    ),
    "pokerstars-equal-stacks": pinned_placing(
        "pokerstars", EQUAL, (5, 6, "62.5"), (5, 6, "62.5")
    ),
    "tda-announcement": pinned_placing(
        "tda-2024",
        [*APART, (3, 6000)],
        (50, 52, "1000/3"),
        (50, 52, "1000/3"),
        (50, 52, "1000/3"),
    ),
    "tda-general": pinned_placing("tda-2024", APART),
    "tda-three-minute-cap": pinned_clock("tda-2024", (14, 720), (14, 540)),
    "tda-level-change": pinned_clock(
        "tda-2024", (14, 180), (14, 60), (15, 3540), (15, 3420)
    ),
    "tda-all-in-hold": {"profile": "tda-2024", "cards": "face-down", "dealing": "wait"},
}


# 6. The inputs describe something that can happen

MAX_INPUT = 10**18
MAX_BUSTS = MAX_HANDS = 1000


def is_whole(value: Any) -> bool:
    return type(value) is int and 0 <= value < MAX_INPUT


def is_count(value: Any) -> bool:
    return is_whole(value) and value >= 1


def is_prizes(value: Any) -> bool:
    return all(
        re.fullmatch("[1-9][0-9]{0,17}", place)
        and type(amount) in (int, Decimal)
        and 0 <= amount < MAX_INPUT
        for place, amount in value.items()
    )


def is_flag(value: Any) -> bool:
    return type(value) is bool


def is_text(value: Any) -> bool:
    return (
        type(value) is str and value != "" and not re.search("[\ud800-\udfff]", value)
    )


COMMON: Fields = {
    **dict.fromkeys(["id", "title", "note", "source", "kind", "currency"], is_text),
    "profile": lambda profile: profile in BOOKS,
    "expected": bool,
}
KINDS: dict[str, Fields] = {
    "placing": {
        "remaining": is_count,
        "paid": is_count,
        "prizes": is_prizes,
        "announcement_hand": is_flag,
        "big_blind_ante": is_flag,
        "busts": lambda busts: type(busts) is list and 1 <= len(busts) <= MAX_BUSTS,
    },
    "clock": {
        "level": is_count,
        "seconds_left": is_whole,
        "level_seconds": is_count,
        "hands": lambda hands: is_count(hands) and hands <= MAX_HANDS,
        "seconds_per_hand": is_count,
    },
    "procedure": {"question": lambda question: bool(question == "all-in")},
}
OPTIONAL = ["prizes", "announcement_hand", "big_blind_ante", "seconds_per_hand"]
BUST: Fields = {
    "name": is_text,
    "table": lambda table: is_text(table) or is_whole(table),
    "chips": is_count,
    "ante": is_whole,
}
GLOSSARIES = {  # Beside the cases: the names that each glossary explains.
    "evidence": "copy publisher reported".split(),
    "assumptions": """beyond-the-bubble blinds-follow-clock equal-shares
    order-before-share""".split(),
    "findings": """after-ante all-in announcement clock field fixed-clock lone table
    tables-tie""".split(),
    "boundaries": """across-tables ante-rule-only equal-stacks mixed no-clock
    no-procedure no-ranking share-or-order""".split(),
}
NOT_IN_VERSION_1 = ["beyond-the-bubble", "blinds-follow-clock", "would_settle"]
# Assumptions and columns that came later, in the order in which they came.
ADDITIONS: list[str] = []
NOT_IN_RELEASE: dict[str, list[str]] = {}  # Later keys of an answer.
NOTES = ["sources_read", "notice", "indivisible"]
PROFILE_NOTES = ["document", "url", "caveat"]


def check_busts(case: Record) -> None:
    """The busts of a placing."""
    busts = case["busts"]
    for bust in busts:
        check_fields(bust, BUST, ["name", "table"])
        if "ante" in bust and bust["ante"] > bust.get("chips", MAX_INPUT):
            raise Fault("an ante is above its stack")
    if len({bust["name"] for bust in busts}) < len(busts):
        raise Fault("a name comes twice")
    if len(busts) >= case["remaining"]:
        raise Fault("nobody is left to win the hand")


def check_prizes(case: Record) -> None:
    """The prizes of a placing."""
    best, worst = whole_span(case)
    for place in range(best, min(worst, case["paid"]) + 1):
        if str(place) not in case["prizes"]:
            raise Fault(f"place {place} is paid and in play, but has no prize")
    for place, amount in case["prizes"].items():
        if amount and int(place) > case["paid"]:
            raise Fault(f"place {place} is not paid, but has a prize")


def check_inputs(case: Record) -> None:
    """The whole case."""
    own = KINDS[case["kind"]]
    needed = [key for key in own if key not in OPTIONAL]
    check_fields(case, COMMON | own, ["id", "profile", *needed])
    if "busts" in case:
        check_busts(case)
    if "prizes" in case:
        check_prizes(case)
    if "level" in case and case["seconds_left"] > case["level_seconds"]:
        raise Fault("more seconds are left than a level has")


# 7. The rows of the CSV

COLUMNS = """
row_id case_id title kind profile status remaining paid busts best_place worst_place
prizes_due largest_prize smallest_prize seconds_per_hand end_level end_seconds_left
assumptions rules outcome
""".split()


def columns(cases: list[Record], version: int) -> list[str]:
    """The header, which is the same whatever the cases."""
    return COLUMNS if version == 1 else [*COLUMNS, "would_settle", "outcome_then"]


def rows(stem: str, case: Record, expected: Record) -> Iterator[dict[str, str]]:
    """A case's one row, without empty cells."""
    row = {
        "row_id": stem,
        "case_id": case["id"],
        "title": case.get("title", ""),
        "kind": case["kind"],
        "profile": case["profile"],
        "status": expected["status"],
        "assumptions": " ".join(expected["assumptions"]),
        "rules": "; ".join(expected["rules"]),
        "outcome": expected["outcome"],
    }
    if "busts" in case:
        row["remaining"] = case["remaining"]
        row["paid"] = case["paid"]
        row["busts"] = len(case["busts"])
        row["best_place"], row["worst_place"] = whole_span(case)
    if "prizes" in case:
        row["prizes_due"] = prize(case, whole_span(case), 1)
    if "prizes" in case and "players" in expected:
        prizes = [player["prize"] for player in expected["players"].values()]
        row["largest_prize"] = max(prizes, key=Fraction)
        row["smallest_prize"] = min(prizes, key=Fraction)
    if "would_settle" in expected:
        row["would_settle"] = expected["would_settle"]["field"]
        row["outcome_then"] = expected["would_settle"]["outcome"]
    if "after_each_hand" in expected:
        last = expected["after_each_hand"][-1]
        row["seconds_per_hand"] = expected["seconds_per_hand"]
        row["end_level"] = last["level"]
        row["end_seconds_left"] = last["seconds_left"]
    yield {column: str(value) for column, value in row.items()}


def taken_as_given(cases: list[Record]) -> str:
    return "stacks, tables and prizes"


def recount(cases: list[Record]) -> dict[str, int]:
    """No count can be had from these cases."""
    return {}


# 8. The files. From here to the end, both casebooks' verifiers are the same.

JSON, CSV = f"{NAME}.json", f"{NAME}.csv"
PAGE = f"{NAME}.html"  # It is hashed if it is here, but a bundle can do without it.
FILES = [JSON, CSV, f"{NAME}-verifier.py", f"{NAME}-README.md", PAGE]
VERSION = "oddchip 0.6.0"
FORMAT_VERSIONS = [1, 2]
MAX_BYTES = 64 * 2**20
MAX_VALUES = 8_000_000
SUMS = {  # Of an audit's counts.
    "hands": ["audited", "not_audited"],
    "audited": ["agree", "differ"],
    "not_audited": ["no_payout", "contradictory", "not_understood"],
}
OF_ENGINES = {"exact", "default_hands"}  # Counts of one engine's run, and of several.
CHECKERS = {  # For each kind of bundle, by a file that it has.
    "odd-chip-casebook.json": "odd-chip-casebook-verifier.py",
    "hand-for-hand-casebook.json": "hand-for-hand-casebook-verifier.py",
    "results.json": "verify.py",
}
MALFORMED = (LookupError, TypeError, AttributeError, ValueError)
CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")
FREE_TEXT = re.compile("case_id|title|name.*|outcome.*|.*_prize")  # Such columns.
NEEDS_APOSTROPHE = {  # Before a formula or a date, by format version.
    1: re.compile(r"^(?=\s*[=+@-]|[0-9]+[/-][0-9])"),
    2: re.compile(
        r"^(?=[0-9]+[/-][0-9])|(?<![^;])"
        r"""(?=[\s"]*[=+@\-\uff1d\uff0b\uff20\uff0d\ufe66\ufe62\ufe6b\ufe63])"""
    ),
}


class Refused(Exception):
    """Input that cannot be checked at all."""


def check_fields(record: Record, fields: Fields, needed: list[str]) -> None:
    """Every key is known, every value passes its test, and no needed key is missing."""
    for key, value in record.items():
        if key not in fields or not fields[key](value):
            raise Fault(f"the field {key} is unknown, or cannot be {value!r:.99}")
    for key in needed:
        if key not in record:
            raise Fault(f"the field {key} is missing")


def sentence(record: Record, key: str) -> Any:
    """A sentence must be there, but it is taken as it stands."""
    return record[key] if is_text(record.get(key)) else "(any sentence)"


def without(names: list[str], omitted: list[str]) -> list[str]:
    return [name for name in names if name not in omitted]


def differences(place: str, want: Any, got: Any) -> Iterator[str]:
    """Where a stated value differs from a derived one. True is not 1."""
    if type(want) is dict and type(got) is dict:
        for key in want | got:
            if key not in got:
                yield f"{place}/{key}: missing; expected {want[key]!r:.300}"
            elif key not in want:
                yield f"{place}/{key}: extra; found {got[key]!r:.300}"
            else:
                yield from differences(f"{place}/{key}", want[key], got[key])
    elif type(want) is list and type(got) is list and len(want) == len(got):
        for index, item in enumerate(want):
            yield from differences(f"{place}/{index}", item, got[index])
    elif want != got or isinstance(want, bool) != isinstance(got, bool):
        yield f"{place}: expected {want!r:.300}, found {got!r:.300}"


def as_cell(text: str, version: int) -> str:
    """Text as the CSV must hold it: controls spelled out, and ' before a formula."""
    text = CONTROLS.sub(lambda control: ascii(control[0]).strip("'"), text)
    return NEEDS_APOSTROPHE[version].sub("'", text)


def row_stem(case_id: str) -> str:
    """What a case's row ids start with."""
    stem = "-".join(re.split(r"[^0-9a-zA-Z.-]+", case_id))
    if stem != case_id:
        short_hash = hashlib.sha256(case_id.encode()).hexdigest()[:8]
        stem = f"{stem}-{short_hash}".replace("--", "-").lstrip("-")
    return stem if stem[0].isalpha() else f"case-{stem}"


def unique(pairs: list[tuple[str, Any]]) -> Record:
    """A JSON object, unless a key comes twice."""
    record = {}
    for key, value in pairs:
        if key in record:
            raise Fault(f"the key {key!r:.99} comes twice in one object")
        record[key] = value
    return record


def decimal(numeral: str) -> Decimal:
    """A number with a point, provided that it is written in its one plain form."""
    if not re.fullmatch(r"-?[0-9]{1,21}\.[0-9]{0,17}[1-9]", numeral):
        raise Fault(f"the numeral {numeral:.99} is not in plain form, as 1.5 is")
    return Decimal(numeral)


def parse(data: bytes) -> Any:
    """JSON with exact decimals."""
    if sum(map(data.count, (b"[", b"{", b","))) > MAX_VALUES:
        raise Refused(f"{JSON} holds over {MAX_VALUES:,} values")
    return json.loads(
        data, object_pairs_hook=unique, parse_float=decimal, parse_constant=decimal
    )


def is_tally(value: Any) -> bool:
    """A whole number, or a map of such."""
    if type(value) is dict:
        return value != {} and all(map(is_tally, value.values()))
    return type(value) is int and value >= 0


def check_header(bundle: Record) -> None:
    """The form of all that the JSON holds beside its cases."""
    fields: Fields = {
        "format": lambda name: bool(name == NAME),
        "format_version": lambda number: (
            type(number) is int and number in FORMAT_VERSIONS
        ),
        "cases": lambda cases: (
            type(cases) is list and (cases != [] or "counts" in bundle)
        ),
        "count": lambda number: type(number) is int and number == len(bundle["cases"]),
        "profiles": lambda profiles: type(profiles) is dict,
        **dict.fromkeys(GLOSSARIES, lambda names: all(map(is_text, names.values()))),
        **dict.fromkeys(NOTES, is_text),
    }
    optional: Fields = {
        "published": lambda claim: type(claim) is bool,
        "names_hidden": lambda claim: claim is True,
        "counts": lambda counts: type(counts) is dict and is_tally(counts),
        "corrections": lambda entries: all(is_text(one["text"]) for one in entries),
        "counted_with": lambda words: all(map(is_text, words.values())),
        **dict.fromkeys(["oddchip_version", "title", "address"], is_text),
    }
    check_fields(bundle, fields | optional, list(fields))


def check_glossaries(bundle: Record, omitted: list[str]) -> Iterator[str]:
    """Each name that this verifier does not know, or that version 2 must explain."""
    for glossary, known in GLOSSARIES.items():
        for name in without(list(bundle[glossary]), known):
            yield f"{JSON}: {glossary}/{name}: unknown; a later verifier may know it"
        if bundle["format_version"] > 1:
            for name in without(known, [*bundle[glossary], *omitted]):
                yield f"{JSON}: {glossary}/{name}: missing"


def omissions(bundle: Record, table: bytes) -> list[str]:
    """What came after a bundle was written: all since the last that it names."""
    header = table.partition(b"\n")[0].decode(errors="replace").split(",")
    named = header + [name for glossary in GLOSSARIES for name in bundle[glossary]]
    omitted = list(ADDITIONS)
    while set(omitted) & set(named):
        del omitted[0]
    if bundle["format_version"] == 1 and omitted == ADDITIONS:
        omitted += NOT_IN_VERSION_1
    return omitted + NOT_IN_RELEASE.get(bundle.get("oddchip_version", ""), [])


def check_profiles(stated: Record, version: int) -> Iterator[str]:
    """Faults in the bundle's record of each rule book that this verifier knows."""
    for name, book in BOOKS.items():
        if name in stated:
            facts, got = book.facts(version), stated[name]
            notes = {key: sentence(got, key) for key in PROFILE_NOTES}
            yield from differences(f"{JSON}: profiles/{name}", facts | notes, got)


def recounted(bundle: Record) -> list[str]:
    """The counts that are counted again. If hands were left out, none can be."""
    counts = bundle.get("counts", {})
    return [] if "left_out" in counts else [key for key in recount([]) if key in counts]


def check_counts(bundle: Record, cases: list[Record]) -> Iterator[str]:
    counts, want = bundle.get("counts", {}), recount(cases)
    for name in recounted(bundle):
        yield from differences(f"{JSON}: counts/{name}", want[name], counts[name])
    for whole, parts in SUMS.items():
        if all(type(counts.get(name)) is int for name in [whole, *parts]):
            added = sum(counts[part] for part in parts)
            yield from differences(f"{JSON}: counts/{whole}", added, counts[whole])


def check_sentinels(cases: list[Record]) -> Iterator[str]:
    """Faults against the literals that the published casebook must hold."""
    by_id = {case["id"]: case | case["expected"] for case in cases}
    for name, want in SENTINELS.items():
        if name in by_id:
            got = {key: by_id[name].get(key) for key in want}
            yield from differences(f"{JSON}: the sentinel case {name}", want, got)
        else:
            yield f"{JSON}: it says published, but lacks the sentinel case {name}"


def check_answers(bundle: Record, omitted: list[str]) -> tuple[list[Record], list[str]]:
    """The cases whose answers could be derived, with those answers; and the faults."""
    derived: dict[str, Record] = {}
    faults = []
    for position, case in enumerate(bundle["cases"], 1):
        name = case.get("id", position) if type(case) is dict else position
        place = f"{JSON}: case {name}"
        try:
            want = derive(case, omitted)
            if case["profile"] not in bundle["profiles"]:
                raise Fault("its profile is not among the bundle's profiles")
            if (stem := row_stem(case["id"])) in derived:
                raise Fault("the id comes twice")
        except Fault as fault:
            faults.append(f"{place}: {fault}")
        except MALFORMED as error:
            faults.append(f"{place}: a field is missing or malformed: {error!r}")
        else:
            faults += differences(f"{place}: expected", want, case.pop("expected"))
            derived[stem] = case | {"expected": want}
    return list(derived.values()), faults


def check_rows(
    bundle: Record, cases: list[Record], table: str, omitted: list[str]
) -> Iterator[str]:
    """Faults in these cases' rows; if they are all the cases, in the whole table."""
    head, *lines = table.removesuffix("\n").split("\n")
    header = head.split(",")
    stated = {line.partition(",")[0]: line for line in lines}
    version = bundle["format_version"]
    free_text = [column for column in header if FREE_TEXT.fullmatch(column)]
    wanted = []
    for case in cases:
        for row in rows(row_stem(case["id"]), case, case["expected"]):
            place = f"{CSV}: {row['row_id']}"
            wanted.append(row["row_id"])
            for column in free_text:
                row[column] = as_cell(row.get(column, ""), version)
            want = [row.get(column, "") for column in header]
            got = next(csv.reader([stated.get(row["row_id"], "")], strict=True))
            if len(got) != len(want):
                yield f"{place}: expected a row of {len(want)} cells, found {len(got)}"
            elif got != want:
                named = dict(zip(header, want)), dict(zip(header, got))
                yield from differences(place, *named)
    if len(cases) == bundle["count"]:  # If not, the others are reported already.
        want = without(columns(cases, version), omitted)
        yield from differences(f"{CSV}: header", want, header)
        if wanted != list(stated) or len(wanted) != len(lines):
            extra = sorted(stated.keys() - set(wanted))
            counts = f"expected {len(wanted)} rows in order, found {len(lines)}"
            yield f"{CSV}: {counts}; extra: {extra!r:.300}"


def resaved(data: bytes) -> str:
    """The signs that a program saved a file again, with the remedy; or nothing."""
    signs = {
        "a BOM": data.startswith(b"\xef\xbb\xbf"),
        "UTF-16": data.startswith((b"\xff\xfe", b"\xfe\xff")),
        "CRLF": b"\r" in data,
        "semicolons": data.removeprefix(b"\xef\xbb\xbf").startswith(b"row_id;"),
    }
    found = ", ".join(sign for sign in signs if signs[sign])
    return f"; it was re-saved with {found}: fetch or build it again" if found else ""


def read_manifest(sums: bytes) -> tuple[dict[str, str], list[str]]:
    """The hashes in SHA256SUMS, by file name in lower case; and its faults."""
    hashes: dict[str, str] = {}
    faults = []
    known = "|".join([*map(re.escape, FILES), r"[^/\\]+\.svg"]).lower()
    text = sums.decode(json.detect_encoding(sums), "replace")
    for number, line in enumerate(text.lower().splitlines(), 1):
        match = re.fullmatch(rf"([0-9a-f]{{64}}) [ *](?:\./)?({known})", line.strip())
        if match and match[2] not in hashes:
            hashes[match[2]] = match[1]
        elif line.strip():
            cause = "malformed, doubled, or outside the bundle"
            faults.append(f"SHA256SUMS line {number}: {cause}: {line!r:.300}")
    return hashes, faults


def check_hashes(hashes: dict[str, str], files: dict[str, bytes]) -> Iterator[str]:
    """Each file that is unlisted, changed or missing."""
    for name, data in files.items():
        if name.lower() not in hashes:
            yield f"{name}: unlisted in SHA256SUMS"
        elif hashlib.sha256(data).hexdigest() != hashes[name.lower()]:
            yield f"{name}: changed, by its SHA-256{resaved(data)}"
    spelled = {name.lower(): name for name in FILES}
    for name in sorted(hashes.keys() - map(str.lower, files) - {PAGE}):
        yield f"{spelled.get(name, name)}: missing, though SHA256SUMS lists it"


def check_contents(files: dict[str, bytes]) -> tuple[Record, list[str]]:
    """The JSON, and the faults in it and in the CSV."""
    try:
        bundle = parse(files[JSON])
        check_header(bundle)
        faults = list(check_profiles(bundle["profiles"], bundle["format_version"]))
    except (Fault, *MALFORMED) as error:
        return {}, [f"{JSON}: not a casebook that this verifier knows: {error}"]
    omitted = omissions(bundle, files[CSV])
    faults += check_glossaries(bundle, omitted)
    cases, found = check_answers(bundle, omitted)
    faults += found
    if bundle.get("published") and len(cases) == bundle["count"]:
        faults += check_sentinels(cases)
    if len(cases) == bundle["count"]:
        faults += check_counts(bundle, cases)
    if signs := resaved(files[CSV]):
        return bundle, [*faults, f"{CSV}: expected UTF-8, commas and LF{signs}"]
    try:
        faults += check_rows(bundle, cases, files[CSV].decode(), omitted)
    except (UnicodeError, csv.Error) as error:
        faults.append(f"{CSV}: not CSV in UTF-8: {error}")
    return bundle, faults


def read_files(folder: Path, names: Iterable[str]) -> dict[str, bytes]:
    """Files that are in the folder."""
    files = {}
    for name in sorted(names):
        path = folder / name
        if path.is_symlink() or not path.is_file() or path.stat().st_size > MAX_BYTES:
            raise Refused(f"{name} is a link, is no plain file, or is over 64 MB")
        files[name] = path.read_bytes()
    return files


def counted(count: int, one: str, several: str) -> str:
    return f"{count} {one if count == 1 else several}"


def kind_of(bundle: Record) -> str:
    if bundle.get("published"):
        return "what claims to be the published casebook, with its sentinel cases"
    if bundle["format_version"] == 1:
        return "a casebook of format version 1"
    if bundle.get("counts", {}).keys() & OF_ENGINES:
        return "a casebook of what engines paid"
    return "a user's own casebook"


def verdict(bundle: Record, files: dict[str, bytes], hashes: dict[str, str]) -> str:
    """What a pass has checked, and what it has not."""
    counts = [
        counted(bundle["count"], "case", "cases"),
        counted(len(files[CSV].splitlines()) - 1, "row", "rows"),
        f"{len(files)} hashes" if hashes else "no hashes (there is no SHA256SUMS)",
    ]
    rest = "only hashed" if hashes else "not checked"
    limits = [f"{taken_as_given(bundle['cases'])} are taken as given"]
    limits.append("sentences are not proved")
    limits.append(f"the page and figures are {rest}")
    if "corrections" in bundle:
        limits.append("its corrections are taken as given")
    if PAGE in hashes and PAGE not in files:
        limits.append("the page is not here")
    if unknown := sorted(bundle["profiles"].keys() - BOOKS.keys()):
        limits.append(f"the unused profiles {', '.join(unknown)} are not checked")
    if omitted := omissions(bundle, files[CSV]):
        limits.append(f"it omits what was added later: {', '.join(omitted)}")
    if "left_out" in bundle.get("counts", {}):
        limits.append("it holds only the first of its hands, so nothing is recounted")
    if again := recounted(bundle):
        counts.append(f"and the counts {', '.join(again)}")
    if given := without(list(bundle.get("counts", {})), again):
        limits.append(f"these counts are taken as given: {', '.join(given)}")
    return f"VERIFIED {kind_of(bundle)}: {', '.join(counts)}; {'; '.join(limits)}"


def verify(folder: Path) -> tuple[int, list[str]]:
    """The exit status, and the lines to print."""
    there = set(os.listdir(folder))
    others = [CHECKERS[name] for name in CHECKERS if name in there]
    if others and there.isdisjoint(FILES):
        raise Refused(f"this is another kind of bundle; check it with {others[0]}")
    files = read_files(folder, there & {*FILES, "SHA256SUMS"})
    hashes: dict[str, str] = {}
    faults: list[str] = []
    if "SHA256SUMS" in files:
        hashes, faults = read_manifest(files.pop("SHA256SUMS"))
        figures = [name for name in there if name.lower().endswith(".svg")]
        files |= read_files(folder, [one for one in figures if one.lower() in hashes])
        faults += check_hashes(hashes, files)
    if absent := [f"{name}: missing" for name in (JSON, CSV) if name not in files]:
        faults += absent
    else:
        bundle, found = check_contents(files)
        faults += found
    if faults:
        return 1, [*faults, f"FAILED with {counted(len(faults), 'fault', 'faults')}"]
    return 0, [verdict(bundle, files, hashes)]


def main(argv: list[str] | None = None) -> int:
    """Print every fault, then the verdict. 0: verified, 1: failed, 2: could not run."""
    parser = argparse.ArgumentParser(description=f"Check the {NAME} beside this file.")
    parser.add_argument(
        "--directory", type=Path, default=Path(__file__).parent, help="check this one"
    )
    parser.add_argument("--version", action="version", version=VERSION)
    csv.field_size_limit(MAX_BYTES)
    try:
        with localcontext(Context(prec=80)):  # So many digits that nothing is rounded.
            status, lines = verify(parser.parse_args(argv).directory)
    except SystemExit as stop:
        if not stop.code:
            raise  # --help or --version
        status, lines = 2, ["FAILED to run: see --help"]
    except RecursionError:
        status, lines = 2, [f"FAILED to run: {JSON} is nested too deeply"]
    except (Refused, OSError, MemoryError, KeyboardInterrupt) as error:
        status, lines = 2, [f"FAILED to run: {str(error) or type(error).__name__}"]
    try:
        for line in lines:
            print(line.encode("unicode_escape").decode(), flush=True)
    except OSError:  # A closed pipe or a full disk: the verdict reached nobody.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 2
    return status


if __name__ == "__main__":
    sys.exit(main())
