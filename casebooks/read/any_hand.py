"""A raw hand as a `Case`, whichever kind of file it came from."""

import json
from typing import NoReturn

from ..common import Record
from ..common.errors import CaseError, Notify
from ..common.input_files import decode
from .case import Case
from .files.case_file import Found, Given
from .hands.parsed import ParsedHand
from .hands.reader import read_hand
from .histories.splitting import HandText
from .histories.to_hand import cases_in_history, texts_in
from .told.reader import read_told
from .told.stored import is_stored_told, read_stored_told
from .told.text import ToldText, as_plain_text, tells_a_hand, told_hands


def read_any_hand(raw: Record | ParsedHand | ToldText) -> Case:
    if isinstance(raw, ToldText):
        return read_told(raw)
    if isinstance(raw, dict) and is_stored_told(raw):
        return read_stored_told(raw)
    return read_hand(raw)


def told_text_in(data: bytes) -> str:
    """A file's plain text, if it tells hands. A history may have a line like theirs."""
    roughly = data.decode(json.detect_encoding(data), "replace")
    if not tells_a_hand(roughly):
        return ""
    if any(isinstance(text, HandText) for text in texts_in(data)):
        return ""
    return as_plain_text(decode(data, "save it as plain text in UTF-8"))


def hands_in_text(
    given: Given, notify: Notify, data: bytes, no_sheet: CaseError
) -> Found:
    """The raw hands in a file that is no sheet: told hands, or histories."""
    if text := told_text_in(data):
        hands = told_hands(text)
        return len(hands), iter(hands)
    return cases_in_history(given, notify, data, no_sheet)


def refuse_hands(data: bytes, no_sheet: CaseError) -> NoReturn:
    """For `place`, which reads neither: say so, if the file is one of them."""
    if told_text_in(data):
        raise CaseError("this is a told hand; run `settle` on it")
    if any(isinstance(text, HandText) for text in texts_in(data)):
        raise CaseError("this is a hand history; run `settle` or `audit` on it")
    raise no_sheet
