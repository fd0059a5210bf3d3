"""The README of a user's bundle, and the parts that ours share with it."""

from collections.abc import Iterable

from .. import Record
from ..casebook import Casebook
from ..profiles import EVIDENCE, NOTICE, READ_ON, RULE_BOOKS
from .escaping import markdown, row_stem
from .phrases import plural

MAX_CASES_SHOWN = 50
OPENING = "# Your own "  # Since version 1, this has told a user's bundle from ours.
TEMPLATE = """\
{opening}{name} casebook

{count} answered by oddchip. This is a user's bundle, not the one that oddchip
publishes.

Check the answers, the CSV and the hashes by another method, with Python 3.9 or later:

    python {name}-casebook-verifier.py

If this bundle came from a stranger, do not run its script. Run oddchip's own copy of
that file instead, and give it this folder with `--directory`.

A pass shows that the amounts, places and rule numbers follow from these inputs under
our reading of the rule books. It does not prove the sentences, or that the inputs are
what happened, and it is no ruling. Hashes are no signature.

To cite a value, link it to its cell as `{name}-casebook.csv#ROW_ID/COLUMN`. Check the
draft with `oddchip-verify --article DRAFT --table {name}-casebook.csv`.

## Cases

{cases}
## Sources

{sources}"""


def table(head: list[str], rows: Iterable[list[str]]) -> str:
    """A Markdown table of cells that are Markdown already."""
    lines = [head, ["---"] * len(head), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def sources(profiles: list[str]) -> str:
    """Markdown on the sources of some profiles."""
    rows = []
    for profile in profiles:
        book = RULE_BOOKS[profile]
        link = f"[{book.document}]({book.url})"
        rows.append([f"`{profile}`", link, book.evidence, book.caveat])
    documents = table(["Profile", "Document", "Evidence", "Note"], rows)
    levels = " ".join(f"**{level}**: {meaning}" for level, meaning in EVIDENCE.items())
    return f"{documents}\n{levels}\n\nThe sources were read on {READ_ON}. {NOTICE}\n"


def case_list(casebook: Casebook, cases: list[Record]) -> str:
    """Markdown on the first cases, and on every assumption that any case uses."""
    rows = [
        [
            f"`{row_stem(case['id'])}`",
            markdown(case.get("title", "")),
            markdown(casebook.summary(case)),
            "; ".join(case["expected"]["rules"]),
            ", ".join(case["expected"]["assumptions"]),
        ]
        for case in cases[:MAX_CASES_SHOWN]
    ]
    text = table(["Row ids start with", "Title", "Answer", "Rules", "Assumes"], rows)
    if len(cases) > MAX_CASES_SHOWN:
        text += f"\nThese are the first {MAX_CASES_SHOWN}; the CSV has them all.\n"
    assumed = {name for case in cases for name in case["expected"]["assumptions"]}
    for name in sorted(assumed):
        text += f"\n`{name}`: {casebook.header['assumptions'][name]}\n"
    return text


def for_user(casebook: Casebook, cases: list[Record]) -> str:
    """The README of a user's bundle."""
    return TEMPLATE.format(
        opening=OPENING,
        name=casebook.name,
        count=f"{len(cases):,} {plural('case', len(cases))}",
        cases=case_list(casebook, cases),
        sources=sources(sorted({case["profile"] for case in cases})),
    )
