"""A correction in words. The earlier amounts are plain text, as nothing proves them."""

from collections.abc import Iterator

from ..common import Record
from ..common.grammar import listed, ordinal
from .busts.mentions import prize_of
from .explain_case import Telling, book_name
from .pens import Pen, money_of

LABEL = "Correction:"


def player_before(before: Record, player: Record) -> str:
    """Ana took 800, or Ben tied for 50th and won $500"""
    name = player.get("name") or player.get("called", "a player")
    if "places" not in player:
        return f"{name} took {money_of(before, player.get('took', 0))}"
    best, worst = min(player["places"]), max(player["places"])
    place = f"{'finished' if best == worst else 'tied for'} {ordinal(best)}"
    if player.get("prize", "0") == "0":
        return f"{name} {place}"
    return f"{name} {place} with {prize_of(before, player['prize'])}"


def result_before(before: Record) -> str:
    if "outcome" in before:
        return f'the answer was "{before["outcome"].removesuffix(".")}"'
    players = [player_before(before, one) for one in before.get("players", [])]
    return listed(players) if players else "nobody took anything"


def sentence_before(correction: Record, before: Record) -> str:
    return (
        f"Before this correction, under {book_name(before)}, {result_before(before)}. "
        f"That version was cited by SHA-256 {correction['earlier_hash']}."
    )


def notices(corrections: list[Record], cases: Telling, pen: Pen) -> Iterator[str]:
    """The paragraphs for the top of some cases, with the latest correction first."""
    ids = {case["id"] for case in cases}
    for correction in reversed(corrections):
        if own := [before for before in correction["cases"] if before["id"] in ids]:
            yield f"{pen.strong(LABEL)} {pen.text(correction['text'])}"
            yield from (pen.text(sentence_before(correction, one)) for one in own)
