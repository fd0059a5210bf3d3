"""What makes two texts the same hand, whoever exported each of them."""

import hashlib
import marshal
from typing import Any

from ...read.histories.actions import HARMLESS
from ...read.histories.played import Played
from ...read.histories.splitting import SUMMARY, HandText

ANONYMOUS = "Hero"  # A site that calls the exporter this has made up the other names.
EQUAL_IF_EQUAL = 2  # The last version of marshal that gives equal values equal bytes.


def digest(*facts: Any) -> bytes:
    return hashlib.blake2b(
        marshal.dumps(facts, EQUAL_IF_EQUAL), digest_size=16
    ).digest()


def of_played(hand: HandText, played: Played, verdict: object) -> bytes:
    """Its number, seats, bets, board and payouts.

    Copies with other verdicts both count, so that one cannot hide the other's fault.
    """
    history = played.history
    names = [] if ANONYMOUS in history.players else [p.name for p in played.players]
    stacks = [player.chips.stack for player in played.players]
    chips = stacks, *played.stakes, played.received
    return digest(hand.id, names, chips, history.boards, str(verdict))


def of_text(hand: HandText, reason: str) -> bytes:
    """The same of a hand that is not audited: its lines, but for chat and cards."""
    every_line = hand.text.split("\n")
    end = every_line.index(SUMMARY) + 2 if SUMMARY in every_line else None
    lines = [
        line
        for line in every_line[1:end]
        if not HARMLESS.fullmatch(line) and ("[" not in line or line.startswith("***"))
    ]
    return digest(hand.id, lines, reason)
