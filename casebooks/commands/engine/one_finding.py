"""One finding in the report: its smallest hand, and how to replay it."""

from collections.abc import Iterator

from ...common import PROGRAM
from ...common.amounts import grouped
from ...common.grammar import counted
from ...show.hands import explain_bets
from ...show.hands.explain_cards import cards_shown
from ...show.hands.explain_payout import likely_mistake
from ...show.hands.explain_pots import one_pot
from ...show.hands.mentions import HandWords
from ..casebook import ODD_CHIP
from .findings import KINDS, Finding, paid_case, remarks, replay
from .playable import PLAYERS, Playable
from .ranking import is_misranked
from .run import Outcome

SEATS = "Player A is seat 0, B is seat 1, and so on."


def error_lines(lines: list[str]) -> Iterator[str]:
    if lines:
        yield "The adapter's last lines of error output:"
        yield from (f"  {line}" for line in lines)


def bets(playable: Playable) -> Iterator[str]:
    betting = playable.betting
    yield f"{PLAYERS[betting.table.button]} has the button."
    for seat, stack in enumerate(betting.table.stacks):
        bet = grouped(playable.stakes.contributed[seat])
        folds = "" if seat in betting.live else ", and folds"
        yield f"{PLAYERS[seat]} puts in {bet} of {grouped(stack)}{folds}."


def steps(outcome: Outcome, profile: str | None) -> Iterator[str]:
    """How the hand should go. A ranking fault needs only the cards."""
    hand = HandWords(ODD_CHIP.answer(paid_case(outcome, profile)))
    cards = " ".join(cards_shown(hand))
    if is_misranked(outcome):
        yield cards
        return
    yield " ".join([*bets(outcome.playable), *explain_bets.outcome(hand)])
    yield cards
    for index in range(len(hand.expected["pots"])):
        yield from one_pot(hand, index)
    yield from likely_mistake(hand.case)


def told(finding: Finding, profile: str | None, adapter: str) -> Iterator[str]:
    outcome = finding.smallest
    playable, hands = outcome.playable, counted(len(finding.outcomes), "hand")
    if playable.named_group:
        hands += f" of the group {playable.group}"
    yield f"{KINDS[finding.kind]} in {hands}. The smallest is {playable.id}."
    yield from remarks(outcome, profile)
    yield from (f"  {step}" for step in steps(outcome, profile))
    yield from error_lines(outcome.errors)
    yield f"To replay it: {PROGRAM} {replay(playable, profile, adapter)}"
    yield "Or give the adapter this line:"
    yield playable.line()
    for other in (one.playable for one in finding.outcomes if one is not outcome):
        if other.tests:
            yield f"Also {other.id}, which tests that {other.tests}."
