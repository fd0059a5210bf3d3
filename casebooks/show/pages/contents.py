"""What a bundle's page and README both show."""

from typing import NamedTuple

from ...common import VERSION, YEAR, Record
from ...common.citations import MARKS, Citation, citable, leaves
from ...common.grammar import counted, listed
from ...common.json_text import dumps
from ...common.manifest import short_hash
from ...common.rule_books import NOTICE, READ_ON, RULE_BOOKS
from ...read.files.bundle_header import Counted
from ..pens import PLAIN, Pen
from ..view import DIFFERING, View

Situation = list[Record]  # Cases that differ only in their rule book and their labels.

MAX_WEIGHT = 6_000_000  # About as many bytes as a page's values may take.
MAX_NAMED = 10  # Of those that a page leaves out.
NOT_THE_SITUATION = ("id", "title", "note", "source", "profile", "expected", *MARKS)
LIMITS = (
    "The amounts, places and rule numbers follow from the inputs under our reading of "
    "the rule books. They are model-labelled: a language model did that reading, and "
    "no official has reviewed it. Nothing here shows that the inputs are what "
    "happened, and it is no ruling."
)
SOURCES_READ = f"The sources were read on {READ_ON}. {NOTICE}"
COMPARISON = ["Rule book", "Answer"]  # The head of a table of rule books side by side.


class Edition(NamedTuple):
    """What a bundle's page and README say of the bundle itself."""

    title: str
    reference: str  # Its entry in a reference list.
    is_ours: bool
    page: str  # The web address of its page, if it has one.
    counted: Counted
    corrections: list[Record]


def rows_by_case(view: View, cases: list[Record]) -> dict[str, list[dict[str, str]]]:
    """The CSV's rows for some cases, by id. Each has the columns of them all."""
    empty = dict.fromkeys(next(view.table(cases)), "")
    found = {}
    for case in cases:
        columns, *rows = view.table([case])
        own_cells = [dict(zip(columns, row, strict=True)) for row in rows]
        found[case["id"]] = [empty | cells for cells in own_cells]
    return found


def weight(view: View, case: Record) -> int:
    """Roughly how many bytes a case's values take, each as a link with an id."""
    _, *rows = view.table([case])
    cells = sum(80 + 2 * len(row[0]) + len(cell) for row in rows for cell in row)
    return cells + sum(
        80 + 2 * len(str(Citation(case["id"], path))) + len(str(value))
        for path, value in leaves(citable(case))
    )


def first_situations(
    view: View, whole: list[Situation], most_cases: int
) -> list[Situation]:
    """As many as a browser can show with ease, each whole. Wrong payouts go first."""
    situations = sorted(whole, key=lambda one: DIFFERING not in map(view.topic, one))
    case_count = total_weight = 0
    for count, one in enumerate(situations):
        case_count += len(one)
        total_weight += sum(weight(view, case) for case in one)
        if case_count > most_cases or total_weight > MAX_WEIGHT:
            return situations[:count]
    return situations


def profiles(cases: list[Record], edition: Edition) -> list[str]:
    """The rule books that a bundle rests on."""
    used = [edition.counted.counted_with.get("profile"), *(c["profile"] for c in cases)]
    return sorted(profile for profile in RULE_BOOKS if profile in used)


def how_many(
    view: View, shown: list[Situation], whole: list[Situation], pen: Pen
) -> str:
    """What a page or README holds, if it cannot hold every case."""
    kept = {one[0]["id"] for one in shown}
    others = [one[0] for one in whole if one[0]["id"] not in kept]
    names = [pen.text(case.get("title") or case["id"]) for case in others[:MAX_NAMED]]
    if len(others) > MAX_NAMED:
        names.append(f"the {len(others) - MAX_NAMED:,} that come after those")
    size = counted(len(whole), view.noun)
    first = ", with any wrong payouts first" if DIFFERING in view.topics else ""
    return (
        f"This page holds {len(shown):,} of the bundle's {size}{first}. It leaves out "
        f"{listed(names)}. The CSV and the JSON have them all."
    )


def address_of(case: Record) -> str:
    """Where a link opens a whole case."""
    return f"#{Citation(case['id'], ())}"


def situation(case: Record) -> str:
    """What cases share if they differ only in their rule book and their labels."""
    return dumps({key: case[key] for key in case if key not in NOT_THE_SITUATION})


def side_by_side(cases: list[Record]) -> list[Situation]:
    """The cases in groups, each of which is one situation under different books."""
    groups: list[list[Record]] = []
    latest: dict[str, list[Record]] = {}  # By situation.
    for case in cases:
        key = situation(case)
        group = latest.get(key)
        if group and all(other["profile"] != case["profile"] for other in group):
            group.append(case)
        else:
            groups.append([case])
            latest[key] = groups[-1]
    return groups


def tellings(view: View, cases: Situation) -> list[Situation]:
    """A situation's cases in groups that have the same answer by the same steps."""
    groups: dict[tuple[str, ...], Situation] = {}
    for case in cases:
        steps = view.tell([case], PLAIN).steps
        groups.setdefault((view.summary(case, PLAIN), *steps), []).append(case)
    return list(groups.values())


def reference(work: str, file: str, data: bytes) -> str:
    """An entry for a reference list. The file's hash tells this work from any other."""
    edition = f"oddchip ({YEAR}), version {VERSION}"
    return f"{edition}. {work}. {file}, SHA-256 {short_hash(data)}."
