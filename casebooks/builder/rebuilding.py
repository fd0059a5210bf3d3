"""The page and figure that a bundle's inputs give, for holding its own against them."""

import json
from typing import NamedTuple

from ..common import Record
from ..common.errors import CaseError
from .answering import answer_all
from .busts import HAND_FOR_HAND
from .pots import ODD_CHIP
from .reading.case_file import Given
from .reading.json_file import naming_in, parse
from .writing import bundle
from .writing.casebook import Answers, Casebook
from .writing.casebook_page import write_page
from .writing.study_page import write_study_page

STUDY = bundle.HOME.parent
CASEBOOKS = {f"{book.name}-casebook": book for book in (ODD_CHIP, HAND_FOR_HAND)}


class Rebuilt(NamedTuple):
    casebook: Casebook
    answers: Answers
    is_ours: bool

    def page(self) -> bytes:
        casebook, answers, is_ours = self
        json_data = bundle.json_file(casebook, answers, is_ours)
        edition = bundle.edition_of(casebook, answers.naming, json_data, is_ours)
        return write_page(casebook, answers.cases, edition, lambda note: None).encode()

    def figure(self) -> bytes:
        return bundle.figure(self.casebook, self.answers.cases)


def rebuilt(stored: Record) -> Rebuilt:
    """A bundle's JSON, with each case answered again from its inputs."""
    casebook = CASEBOOKS[stored["format"]]
    answers = answer_all(casebook, stored["cases"], Given(), lambda note: None)
    if list(map(parse, answers.lines)) != stored["cases"]:
        raise CaseError("its JSON has other sentences than its inputs give")
    answers = answers._replace(naming=naming_in(stored))
    return Rebuilt(casebook, answers, stored.get("published", False))


def study_page() -> bytes:
    """What docs/settlements.html must hold."""
    diagram = (STUDY / "settlement.svg").read_text("utf-8")
    inputs = json.loads((STUDY / "inputs.json").read_bytes())
    table = (STUDY / "settlements.csv").read_bytes()
    return write_study_page(inputs, table, diagram).encode()
