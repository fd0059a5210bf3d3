"""What releases before 0.5.0 stored only as a sentence, turned into fields.

The sentences here are theirs, and stay as they are when today's wording changes.
"""

from ..common import Record
from .raw_case import RawCase

VERSIONS = (None, "0.2.0", "0.3.0", "0.4.0")  # The first stated none; nor does --json.
CITED_BY_CSV = (None, "0.2.0")  # Later ones give the hash of their JSON.
OF_A_HISTORY = (
    "A hand history. The ranks were read from its cards, "
    "and the verifier takes them as given."
)
DOUBTS = {  # In such a case's note.
    "rake": "The history does not show each winner's rake.",
    "unit": "The payout would agree ",
}
HOUSE_RULE = "No chip is lost or made, and only odd chips go elsewhere."
NO_ANSWER = "The adapter gave no answer: "
REPLAY = "To replay it: "
STUDYS_HAND = "The study's hand in "
OF_A_USER = b"This is a user's bundle"


def is_earlier(header: Record) -> bool:
    return header.get("oddchip_version") in VERSIONS


def marks_of_a_run(note: str) -> Record:
    """What the note of an engine's hand says of its run."""
    marks: Record = {}
    for line in note.splitlines():
        if line.startswith(NO_ANSWER):
            marks["no_answer"] = True
        if line.startswith(REPLAY):
            marks["replay"] = line.removeprefix(REPLAY)
    return marks


def migrated(case: RawCase, header: Record) -> RawCase:
    """A raw case. The header is that of its bundle, or is empty if it has none."""
    if not isinstance(case, dict) or "expected" not in case or not is_earlier(header):
        return case
    marks: Record = {}
    note = str(case.get("note", ""))
    if case.get("source") == OF_A_HISTORY:
        marks["from_history"] = True
        marks["doubts"] = [name for name in DOUBTS if DOUBTS[name] in note] or None
    if header and HOUSE_RULE in note.splitlines():
        marks["house_rule"] = True
    if "counts" in header:
        marks |= marks_of_a_run(note)
    if "counted_with" in header and str(case.get("title")).startswith(STUDYS_HAND):
        marks["studys_hand"] = True
    return marks | case


def was_ours(header: Record, readme: bytes) -> bool:
    """Whether an earlier release published a bundle. Only its README always says so."""
    return is_earlier(header) and OF_A_USER not in readme
