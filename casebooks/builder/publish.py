"""Rebuild the published casebooks from their own cases: python -m casebooks.builder.publish"""

import re
from collections.abc import Iterator

from . import bundle
from .amounts import dumps, grouped
from .api import answer_file
from .books import HAND_FOR_HAND, ODD_CHIP, Book, under_each_profile
from .errors import Record
from .files import write_all
from .text import markdown_table


def in_short(case: Record) -> str:
    """An answer that fits a table cell."""
    expected = case["expected"]
    if "totals" in expected:
        return " / ".join(map(grouped, expected["totals"].values()))
    if "players" not in expected:
        return "silent"
    spans: dict[str, list[str]] = {}
    for name, player in expected["players"].items():
        spans.setdefault("–".join(map(str, sorted(set(player["places"])))), []).append(name)
    return ", ".join(f"{'='.join(names)} {span}" for span, names in spans.items())


def disagreements(book: Book, cases: list[Record]) -> Iterator[list[str]]:
    """A row for each hand or set of busts on which the profiles part."""
    seen = set()
    for case in cases:
        inputs = dumps(
            {k: v for k, v in case.items() if k not in ("id", "title", "note", "profile", "expected")}
        )
        if inputs not in seen and case.get("kind", "placing") == "placing":
            seen.add(inputs)
            answers = list(under_each_profile(book._replace(summary=in_short), case).values())
            if len(set(answers)) > 1 and not any(answer.startswith("cannot") for answer in answers):
                yield [f"`{case['id']}`: {case['title']}", *answers]


def rebuilt(book: Book) -> dict[str, bytes]:
    """A published bundle, with its answers and the marked parts of its README computed afresh."""
    source, _, _, readme = (bundle.HOME / book.name / name for name in bundle.names(book))
    cases, lines = answer_file(book, str(source), None)
    profiles = list(book.header["profiles"])
    parts = {
        "disagreements": markdown_table(["Case", *profiles], disagreements(book, cases)),
        "sources": bundle.sources(profiles),
    }
    for key in book.header.keys() & {"assumptions", "flags", "boundaries"}:
        parts[key] = markdown_table(["Name", "Meaning"], ([f"`{k}`", v] for k, v in book.header[key].items()))
    marked = r"(?s)(<!-- (\w+) -->\n).*?(<!-- end -->)"
    text = re.sub(
        marked, lambda match: f"{match[1]}\n{parts[match[2]]}\n{match[3]}", readme.read_text("utf-8")
    )
    return bundle.files(book, cases, lines, text)


if __name__ == "__main__":
    books = ODD_CHIP, HAND_FOR_HAND
    write_all(
        {bundle.HOME / book.name / name: data for book in books for name, data in rebuilt(book).items()}
    )
