"""A verdict on every hand in some files: agrees, differs, or not-audited."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from ...common import Record
from ...common.errors import CaseError, FieldError, Notify
from ...common.escaping import visible
from ...common.input_files import open_bytes
from ...read.files.case_file import ALL, Given
from ...read.hands.parsed import ParsedHand
from ...read.histories.history import (
    Contradiction,
    Failure,
    NotAudited,
    NotUnderstood,
    OtherFormat,
)
from ...read.histories.money import RakeByPot
from ...read.histories.payout import caveats, payout_of
from ...read.histories.played import read_played
from ...read.histories.splitting import HandText, Unread, hands_in
from ...read.histories.to_hand import as_case, chosen_profile, why_unread
from ...show.hands.explain_payout import mispaid
from ...show.hands.mentions import HandWords
from ..casebook import ODD_CHIP
from . import identity
from .files import Place, places

NO_HAND = "we found no hand in it; move it away, or name only your histories"
NONE_AT_ALL = (
    "found no hand history; give text in PokerStars' format, "
    'from the line with "Hand #" to the end of the summary'
)


class Verdict(NamedTuple):
    entry: Record  # As the JSON has it.
    file: str
    line: int  # Where the hand starts.
    identity: bytes  # The same for each copy of a hand.
    failure: Failure | None
    difference: str = ""  # Who was short or over.
    rake_is_inferred: bool = False
    has_tie: bool = False
    odd_splits: int = 0  # How many splits leave an odd unit.
    case: ParsedHand | None = None  # Only of a hand that differs, or has an odd unit.
    reason: str = ""  # Why it is not audited. Many hands share one.
    detail: str = ""  # What this hand adds to that.
    remedy: str = ""
    is_duplicate: bool = False


class NoHand(CaseError):
    """A file in which nothing looks like a hand history."""


def hands_at(place: Place, unread: Notify) -> Iterator[HandText]:
    """A file's hands. Any other part of it, or the whole, is named as unread."""
    if place.passed_over:
        raise CaseError(place.passed_over)
    notes = []
    is_known = False  # Whether any of it is text that we know.
    with open_bytes(place.path) as file:
        if not file.peek(1):
            return  # Such as the file into which this report is being written.
        for text in hands_in(file):
            if isinstance(text, Unread):
                notes.append(text)
            else:
                is_known = True
            if isinstance(text, HandText):
                yield text
    if not is_known:
        is_history = bool(notes) and notes[0].is_history
        raise CaseError(why_unread(notes[0])) if is_history else NoHand(NO_HAND)
    for text in notes:
        unread(f"{place.name()}, line {text.line}: {why_unread(text)}")


def places_to_audit(paths: list[str], given: Given) -> list[Place]:
    found = places(paths)
    if given.hide_names:  # A site may name a folder or file after its player.
        return [one._replace(alias=f"file {n}") for n, one in enumerate(found, 1)]
    return found


def no_hands(paths: list[str], causes: list[tuple[str, CaseError]]) -> CaseError:
    """Each place that looked like a history; or if none did, what one looks like."""
    faults = [f"{name}: {why}" for name, why in causes if not isinstance(why, NoHand)]
    return CaseError(*faults or [f"{visible(', '.join(paths))}: {NONE_AT_ALL}"])


def all_hands(
    paths: list[str], given: Given, unread: Notify
) -> Iterator[tuple[HandText, str]]:
    """Each hand of some files and folders, with the name of its file."""
    without_hands, has_hands = [], False
    for place in places_to_audit(paths, given):
        name = place.name()
        try:
            for hand in hands_at(place, unread):
                has_hands = True
                yield hand, name
        except CaseError as error:
            without_hands.append((name, error))
        except OSError as error:
            cause = f"cannot read it ({error.strerror}); check the path and its rights"
            if place.path in paths:
                raise CaseError(f"{name}: {cause}") from None
            without_hands.append((name, CaseError(cause)))
    if not has_hands:
        raise no_hands(paths, without_hands)
    for name, why in without_hands:
        unread(f"{name}: {why}")


def differences(parsed: ParsedHand, notes: list[str]) -> tuple[Record, str]:
    """What the JSON adds for a hand that differs, and who was short or over."""
    case = ODD_CHIP.answer(parsed)
    audit = case["expected"]["audit"]
    fields = {"off_by": audit["off_by"], "explained_by": audit["explained_by"]}
    if notes:
        fields["notes"] = notes
    return fields, "; ".join(mispaid(HandWords(case), seat) for seat in audit["off_by"])


def verdict_on(hand: HandText, file: str, given: Given) -> Verdict:
    """Settle one hand, and hold that against what was paid."""
    played, profile = read_played(hand, given.unit), chosen_profile(given)
    splits, off_by = payout_of(played, profile)
    if played.history.doubt() and not off_by:
        raise Contradiction(played.history.doubt())
    odd_splits = len([split for split in splits if split.odd_to])
    case = as_case(hand.id, played, given) if off_by or odd_splits else None
    fields: Record = {}
    difference = ""
    if case and off_by:
        doubts = [caveat.text for caveat in caveats(played, profile)]
        fields, difference = differences(case, doubts)
    return Verdict(
        entry={"id": hand.id, "verdict": "differs" if off_by else "agrees", **fields},
        file=file,
        line=hand.line,
        identity=identity.of_played(hand, played, off_by),
        failure=Failure.DIFFERS if off_by else None,
        difference=difference,
        rake_is_inferred=played.rake_by_pot is RakeByPot.INFERRED,
        has_tie=any(len(split.winners) > 1 for split in splits),
        odd_splits=odd_splits,
        case=case,
    )


def judge(given: Given, found: tuple[HandText, str]) -> Verdict:
    """The verdict on a hand of a file, or the reason why there is none."""
    hand, file = found
    remedy = ""
    try:
        return verdict_on(hand, file, given)
    except NotAudited as refusal:
        is_quoted = isinstance(refusal, NotUnderstood) and not given.hide_names
        reason, detail = refusal.reason, refusal.detail if is_quoted else ""
        failure = refusal.failure
        if isinstance(refusal, OtherFormat):
            remedy = refusal.remedy
    except FieldError as error:
        if error.field in given.labels:
            raise CaseError(
                f"{file}, line {hand.line}: {error.field}: {error}"
            ) from None
        reason, detail = f"its field {error.field} is refused", error.cause
        failure = Failure.NOT_UNDERSTOOD
    entry = {"id": hand.id, "verdict": "not-audited"}
    entry["reason"] = f"{reason}: {detail}" if detail else reason
    same = identity.of_text(hand, reason)
    return Verdict(
        entry,
        file,
        hand.line,
        same,
        failure,
        reason=reason,
        detail=detail,
        remedy=remedy,
    )


def audit_files(
    paths: list[str],
    given: Given,
    unread: Notify,
    mapper: Callable[..., Iterator[Verdict]] = map,
) -> Iterator[Verdict]:
    """A verdict on each hand of some files and folders, in their order."""
    if chosen_profile(given) == ALL:
        raise CaseError("--profile: an audit is under one rule book; name it")
    seen = set()
    for verdict in mapper(partial(judge, given), all_hands(paths, given, unread)):
        if verdict.identity in seen:
            verdict = verdict._replace(is_duplicate=True)
        seen.add(verdict.identity)
        yield verdict
