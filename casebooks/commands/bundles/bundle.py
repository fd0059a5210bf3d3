"""The files of a bundle, ours or a user's."""

from dataclasses import replace
from typing import NamedTuple

from ...answer.answers import Answers, csv_file
from ...common import HOME, Record
from ...common.citations import only_title
from ...common.errors import Notify
from ...show.pages import counts, readme
from ...show.pages.casebook_page import write_page
from ...show.pages.contents import Edition, reference, side_by_side
from ..casebook import Casebook


class FileNames(NamedTuple):
    json: str
    csv: str
    verifier: str
    readme: str
    page: str


def file_names(casebook: Casebook) -> FileNames:
    """The files that every bundle's manifest lists. It may list figures too."""
    stem = f"{casebook.view.name}-casebook"
    return FileNames(
        f"{stem}.json",
        f"{stem}.csv",
        f"{stem}-verifier.py",
        f"{stem}-README.md",
        f"{stem}.html",
    )


def figure(casebook: Casebook, cases: list[Record]) -> bytes:
    """The figure of one hand, or of one bubble under each book; or nothing."""
    can_draw = len(side_by_side(cases)) == 1 and casebook.view.can_draw(cases)
    return casebook.view.draw(cases).encode() if can_draw else b""


def with_every_count(answers: Answers) -> Answers:
    """A page needs `played`, which a run's own counts and older bundles lack."""
    every = counts.with_played(answers.counted.counts)
    return replace(answers, counted=answers.counted._replace(counts=every))


def edition_of(
    casebook: Casebook, answers: Answers, json_data: bytes, is_ours: bool
) -> Edition:
    names, naming = file_names(casebook), answers.naming
    title = naming.title or counts.title_of(answers.counted.counts)
    title = title or only_title(answers.cases)
    if not title:
        whose = "The" if is_ours else "A user's"
        title = f"{whose} {casebook.view.name} casebook"
    entry = reference(title, names.json, json_data)
    page = naming.address + names.page if naming.address else ""
    entry = f"{entry} {page}".strip()
    return Edition(title, entry, is_ours, page, answers.counted, answers.corrections)


def build(
    casebook: Casebook,
    answers: Answers,
    is_ours: bool = False,
    notify: Notify = lambda note: None,
) -> dict[str, bytes]:
    """A bundle's bytes by file name, without the manifest."""
    names = file_names(casebook)
    answers = with_every_count(answers)
    header = answers.header(casebook.view.name, is_ours) | casebook.view.header
    json_data = answers.as_json(header).encode()
    edition = edition_of(casebook, answers, json_data, is_ours)
    return {
        names.json: json_data,
        names.csv: csv_file(casebook.view.table(answers.cases)),
        names.verifier: (HOME / casebook.view.name / names.verifier).read_bytes(),
        names.readme: readme.for_user(casebook.view, answers.cases, edition).encode(),
        names.page: write_page(casebook.view, answers.cases, edition, notify).encode(),
    }
