"""Rebuild the published bundles from `sources`, and the study's page from its CSV.

Usage: python -m casebooks.commands.publish
"""

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..answer.answers import Answers
from ..common import HOME, Record
from ..common.amounts import grouped
from ..common.citations import DEFAULT_HANDS
from ..common.errors import CaseError, FieldError
from ..common.json_text import dumps
from ..common.manifest import MANIFEST, manifest
from ..read.files.bundle_header import Counted, Naming
from ..read.files.case_file import Given
from ..read.files.json_file import cases_in_json, parse
from ..show.pages import readme
from ..show.pages.contents import situation
from ..show.pages.engines_front import part_tested
from ..show.pens import PLAIN
from .bundles import bundle
from .bundles.replace import write_all
from .casebook import HAND_FOR_HAND, ODD_CHIP, Casebook
from .engine.hands import NAMED_GROUPS
from .engine.verdicts import VERDICTS
from .expected_page import STUDY, study_page
from .many_cases import answer_all, answer_file
from .options import add_version

ENGINES_TITLE = "What real poker engines pay"
SOURCES = Path(__file__).parent / "sources"
MARKED_PART = re.compile(r"(?s)<!-- (\w+) -->\n.*?<!-- end -->")


def departures(worked: object, built: Record) -> Iterator[str]:
    """Where the builder's answer parts from the one worked from the rule book."""
    if not isinstance(worked, dict) or not worked:
        yield "it has no worked answer; add `expected`, from the rule book"
        return
    for key, want in worked.items():
        if built.get(key) != want:
            got = dumps(built.get(key))
            yield f"{key} was worked out as {dumps(want)}, but the builder gives {got}"


def answer_source(casebook: Casebook) -> Answers:
    """The published cases, provided that each comes out as it was worked."""
    path = SOURCES / f"{casebook.view.name}.json"
    answers = answer_file(casebook, str(path), Given(), print)
    raws = cases_in_json(parse(path.read_text("utf-8")), casebook.layout)
    worked = {raw.get("id"): raw.get("expected") for raw in raws}
    if casebook is ODD_CHIP:  # A told hand has no place for its worked answer.
        told = answer_file(casebook, str(SOURCES / "odd-chip-told.txt"), Given(), print)
        answers = Answers(answers.lines | told.lines)
        worked |= parse((SOURCES / "odd-chip-told.json").read_text("utf-8"))
    problems = [
        f"the {casebook.view.name} sources: case {case['id']}: {departure}"
        for case in answers.cases
        for departure in departures(worked.get(case["id"]), case["expected"])
    ]
    if problems:
        raise CaseError(*problems)
    return answers


def in_short(case: Record) -> str:
    """An answer that fits a table cell: "525 / 500", "A=B 50–51" or "silent"."""
    expected = case["expected"]
    if "totals" in expected:
        return " / ".join(map(grouped, expected["totals"].values())) or "no pot"
    if "players" not in expected:
        return "silent"
    names: dict[str, list[str]] = {}
    for name, player in expected["players"].items():
        best, worst = player["places"]
        places = str(best) if best == worst else f"{best}–{worst}"
        names.setdefault(places, []).append(name)
    return ", ".join(f"{'='.join(names[places])} {places}" for places in names)


def disagreements(casebook: Casebook, cases: list[Record]) -> Iterator[list[str]]:
    """A row for each hand, or set of busts, on which the profiles part."""
    seen = set()
    for case in cases:
        if situation(case) in seen or case.get("kind") in ("clock", "procedure"):
            continue
        seen.add(situation(case))
        each = [
            case | {"profile": profile} for profile in casebook.view.header["profiles"]
        ]
        try:
            outcomes = [in_short(casebook.answer(one)) for one in each]
        except FieldError:  # Some rule book needs more than the case gives.
            continue
        if len(set(outcomes)) > 1:
            yield [f"`{case['id']}`: {case.get('title', '')}", *outcomes]


def marked(name: str, body: str) -> str:
    return f"<!-- {name} -->\n\n{body}\n<!-- end -->"


def refreshed(casebook: Casebook, cases: list[Record], text: str) -> str:
    """A published README, with each part between markers computed afresh."""
    profiles = list(casebook.view.header["profiles"])

    def part(match: re.Match[str]) -> str:
        name = match[1]
        if name == "disagreements":
            body = readme.table(["Case", *profiles], disagreements(casebook, cases))
        elif name == "sources":
            body = readme.sources(profiles)
        else:
            rows = [
                [f"`{key}`", text] for key, text in casebook.view.header[name].items()
            ]
            body = readme.table(["Name", "Meaning"], rows)
        return marked(name, body)

    return MARKED_PART.sub(part, text)


def with_manifest(folder: Path, files: dict[str, bytes]) -> dict[Path, bytes]:
    files = files | {MANIFEST: manifest(files)}
    return {folder / name: data for name, data in files.items()}


def rebuilt(casebook: Casebook) -> dict[Path, bytes]:
    """A published casebook's files."""
    answers = answer_source(casebook)
    folder = HOME / casebook.view.name
    its_readme = bundle.file_names(casebook).readme
    text = (folder / its_readme).read_text("utf-8")
    files = bundle.build(casebook, answers, is_ours=True)
    files[its_readme] = refreshed(casebook, answers.cases, text).encode()
    return with_manifest(folder, files)


def count_link(counts: Record, verdict: str, path: str) -> str:
    return f"[{counts[verdict]:,}](odd-chip-casebook.html#counts/{path}/{verdict})"


def groups_row(name: str, run: Record) -> list[str]:
    cells = [name + part_tested(name, run["cases"], PLAIN)]
    for group, counts in run["groups"].items():
        played = sum(counts.values()) - counts["skipped"]
        wrong = count_link(counts, "wrong", f"{name}/{group}")
        cells.append(f"{wrong} of {played}" if played else "skipped")
    return cells


def engine_row(name: str, run: Record) -> list[str]:
    """What an engine pays A and B in the study's hand, and its counts."""
    study = run["cases"][0]
    paid = " and ".join(grouped(seat["received"]) for seat in study["seats"][:2])
    shown = paid if run["is_steady"] else "By chance"
    counts = [count_link(run["counts"], verdict, name) for verdict in VERDICTS]
    link = f"[{shown}](odd-chip-casebook.html#{study['id']})"
    part = part_tested(name, run["cases"], PLAIN)
    return [f"{name} {run['version']}{part}", link, *counts]


def counts_of(runs: Record) -> Counted:
    (hands,) = {sum(run["counts"].values()) for run in runs.values()}
    counts = {DEFAULT_HANDS: hands} | {
        name: run["counts"] | run["groups"] for name, run in runs.items()
    }
    return Counted(counts, {name: runs[name]["version"] for name in runs})


def engines_bundle() -> dict[Path, bytes]:
    """The bundle of what real engines paid, from the record of their runs."""
    runs = parse((SOURCES / "engines.json").read_text("utf-8"))
    cases = [case for run in runs.values() for case in run["cases"]]
    answers = answer_all(ODD_CHIP, cases, Given(), print)
    answers = replace(answers, naming=Naming(ENGINES_TITLE), counted=counts_of(runs))
    files = bundle.build(ODD_CHIP, answers)
    folder, its_readme = HOME / "engines", bundle.file_names(ODD_CHIP).readme
    head = ["Engine", "The study's hand", *(f"`{verdict}`" for verdict in VERDICTS)]
    tables = {
        "engines": readme.table(head, map(engine_row, runs, runs.values())),
        "groups": readme.table(
            ["Engine", *NAMED_GROUPS], map(groups_row, runs, runs.values())
        ),
    }
    text = (folder / its_readme).read_text("utf-8")
    text = MARKED_PART.sub(lambda part: marked(part[1], tables[part[1]]), text)
    return with_manifest(folder, files | {its_readme: text.encode()})


def main(argv: list[str] | None = None) -> int:
    """Exit status: 0 written, 2 could not run."""
    parser = argparse.ArgumentParser(description="Rebuild the published files.")
    add_version(parser)
    parser.parse_args(argv)
    try:
        page = {STUDY / "docs" / "settlements.html": study_page()}
        write_all(rebuilt(ODD_CHIP) | rebuilt(HAND_FOR_HAND) | engines_bundle() | page)
    except CaseError as error:
        sys.stderr.writelines(f"error: {problem}\n" for problem in error.problems)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
