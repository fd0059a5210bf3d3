"""The page and figure that a bundle's inputs give, for holding its own against them."""

import json
from collections.abc import Iterator

from ..answer.answers import Answers
from ..common import HOME, Record
from ..common.errors import CaseError
from ..read.files.bundle_header import read_counted, read_naming
from ..read.files.case_file import Given
from ..read.files.corrections import read_corrections
from ..show.corrections import notices
from ..show.pages.casebook_page import write_page
from ..show.pages.study_page import write_study_page
from ..show.pens import PLAIN
from .bundles import bundle
from .casebook import CASEBOOKS
from .many_cases import answer_all

STUDY = HOME.parent


def rebuilt(stored: Record, json_data: bytes) -> dict[str, bytes]:
    """The "html" and "svg" that a bundle's JSON gives, if it is answered again."""
    casebook = CASEBOOKS[stored["format"].removesuffix("-casebook")]
    answers = answer_all(casebook, stored["cases"], Given(), lambda note: None)
    cases = answers.cases
    if cases != stored["cases"]:
        raise CaseError("its JSON has other sentences than its inputs give")
    is_ours = stored.get("published", False)
    naming, counted = read_naming(stored, "field "), read_counted(stored)
    answers = Answers(answers.lines, naming, counted, read_corrections(stored))
    answers = bundle.with_every_count(answers)
    edition = bundle.edition_of(casebook, answers, json_data, is_ours)
    page = write_page(casebook.view, cases, edition, lambda note: None)
    return {"html": page.encode(), "svg": bundle.figure(casebook, cases)}


def correction_notices(stored: Record) -> Iterator[str]:
    return notices(read_corrections(stored), stored["cases"], PLAIN)


def study_page() -> bytes:
    """What docs/settlements.html must hold."""
    diagram = (STUDY / "settlement.svg").read_text("utf-8")
    inputs = json.loads((STUDY / "inputs.json").read_bytes())
    table = (STUDY / "settlements.csv").read_bytes()
    return write_study_page(inputs, table, diagram).encode()
