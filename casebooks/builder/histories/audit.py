"""A verdict on every hand in some files: agrees, differs, or not-audited."""

from collections.abc import Iterator
from typing import NamedTuple

from ...common import Record
from ...common.amounts import Amount
from ...common.errors import CaseError, FieldError, Notify
from ...common.escaping import visible
from ...common.phrases import listed
from ..pots.answer import answer_hand
from ..pots.explanation import off_in_words
from ..pots.words import HandWords
from ..reading.case_file import ALL, Given
from .cases import chosen_profile, read_case, why_unread
from .files import Place, lines_in, places
from .finding import HandText, Unread, hands_in
from .history import NotAudited, NotUnderstood
from .money import RAKE_INFERRED
from .payout import caveats, payout_of

NO_HAND = "it holds no hand history"
NONE_AT_ALL = (
    "found no hand history; give text in PokerStars' format, "
    'from the line with "Hand #" to the end of the summary'
)


class Verdict(NamedTuple):
    entry: Record  # As the JSON has it.
    place: str  # The file and line at which the hand starts.
    difference: str = ""  # Who was short or over.
    rake_is_inferred: bool = False


def hands_at(place: Place, unread: Notify) -> Iterator[HandText]:
    """A file's hands. Any other part of it, or the whole, is named as unread."""
    notes = []
    has_hands = False
    with open(
        0 if place.path == "-" else place.path, "rb", closefd=place.path != "-"
    ) as file:
        for text in hands_in(lines_in(file)):
            if isinstance(text, Unread):
                notes.append(text)
            else:
                has_hands = True
                yield text
    if not has_hands:
        is_history = bool(notes) and notes[0].is_history
        raise CaseError(why_unread(notes[0]) if is_history else NO_HAND)
    for text in notes:
        unread(f"{place.name()}, line {text.line}: {why_unread(text)}")


def all_hands(paths: list[str], unread: Notify) -> Iterator[tuple[HandText, str]]:
    """Each hand of some files and folders, with the name of its file."""
    without_hands = []
    found = places(paths)
    for place in found:
        cause = place.passed_over
        try:
            if not cause:
                yield from ((hand, place.name()) for hand in hands_at(place, unread))
        except CaseError as error:
            cause = str(error)
        except OSError as error:
            cause = f"cannot read it ({error.strerror}); check the path and its rights"
            if place.path in paths:
                raise CaseError(f"{place.name()}: {cause}") from None
        if cause:
            without_hands.append(f"{place.name()}: {cause}")
    if len(without_hands) == len(found):
        causes = [line for line in without_hands if not line.endswith(NO_HAND)]
        raise CaseError(*causes or [f"{visible(', '.join(paths))}: {NONE_AT_ALL}"])
    for line in without_hands:
        unread(line)


def differing(raw: Record, place: str) -> Verdict:
    case = answer_hand(raw)
    audit = case["expected"]["audit"]
    seats = listed(off_in_words(HandWords(case), seat) for seat in audit["off_by"])
    entry = {
        "id": case["id"],
        "verdict": "differs",
        "off_by": audit["off_by"],
        "explained_by": audit["explained_by"],
    }
    if notes := list(caveats(raw)):
        entry["notes"] = notes
    return Verdict(entry, place, seats)


def not_audited(hand: HandText, place: str, reason: str) -> Verdict:
    return Verdict({"id": hand.id, "verdict": "not-audited", "reason": reason}, place)


def judge(hand: HandText, file: str, profile: str, unit: Amount | None) -> Verdict:
    """Settle one hand, and hold that against what was paid."""
    place = f"{file}, line {hand.line}"
    try:
        raw, doubt = read_case(hand, profile, unit)
        payout = payout_of(raw)
    except NotUnderstood as refusal:
        return not_audited(hand, place, f"{refusal.reason}: {refusal.detail}")
    except NotAudited as refusal:
        return not_audited(hand, place, refusal.reason)
    except FieldError as error:
        cause = error.cause.split(";")[0]
        return not_audited(hand, place, f"its field {error.field} is refused: {cause}")
    if payout.off_by:
        verdict = differing(raw, place)
    elif doubt:
        return not_audited(hand, place, doubt)
    else:
        verdict = Verdict({"id": hand.id, "verdict": "agrees"}, place)
    return verdict._replace(rake_is_inferred=RAKE_INFERRED in raw["note"])


def audit_files(paths: list[str], given: Given, unread: Notify) -> Iterator[Verdict]:
    """A verdict on each hand of some files and folders."""
    profile = chosen_profile(given)
    if profile == ALL:
        raise CaseError("--profile: an audit is under one rule book; name it")
    for hand, file in all_hands(paths, unread):
        yield judge(hand, file, profile, given.unit)
