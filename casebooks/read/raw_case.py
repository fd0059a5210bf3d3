"""A case as it comes from its file, before any of it has been checked."""

from collections.abc import Mapping
from typing import Any

from ..common.errors import CaseError
from .hands.parsed import ParsedHand
from .told.text import ToldText

RawCase = (
    Mapping[str, Any]  # From JSON, a sheet or the Python API.
    | ParsedHand  # From a history.
    | ToldText
    | CaseError  # Why a history's hand or a sheet's rows make no case.
)
