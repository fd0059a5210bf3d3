"""An editor who knows the whole hand, and does just what each refusal says."""

import re

from casebooks.common.errors import CaseError
from tests.read.told.dealer import Deal
from tests.read.told.support import settled
from tests.read.told.teller import Teller

LINES = {  # The fact that each of these words of a remedy asks for.
    '"Smallest chip:"': "Smallest chip",
    '"Players:': "Players",
    '"Blinds:': "Blinds",
    "a Stacks line": "Stacks",
    '"Low rank': "low",
    '"Rank': "Rank",
    "count both positions in one way": "count alike",
}
WITHOUT_THE_REST = {("the rest", street) for street in range(4)}
MOST_REFUSALS = 12


def of_each(kinds, players):
    return {(kind, player) for kind in kinds.split() for player in players}


def facts_asked(teller, message):
    """What a refusal asks for. Of its alternatives, the editor takes the true ones."""
    deal = teller.deal
    named = [one for one in deal.players if re.search(rf"\b{one.name}\b", message)]
    facts = {fact for words, fact in LINES.items() if words in message}
    if '"main pot"' in message:
        has_side_pot = deal.starts[teller.start()].has_side_pot
        facts.add("early streets" if has_side_pot else "main pot")
    if "name each blind" in message:
        is_stuck = of_each("fold", deal.blinds) <= teller.asked
        facts |= of_each("position", deal.players if is_stuck else named)
        facts |= of_each("position fold check", deal.blinds) | {("the rest", 0)}
    if "a position" in message or "the position in brackets" in message:
        facts |= of_each("position", named)
    if "all in for" in message:
        facts |= of_each("size", named)
    if "name the player who called" in message:
        facts |= of_each("fold check", deal.players)
        facts |= WITHOUT_THE_REST
    if "say who calls or folds" in message or "how many fold" in message:
        facts |= of_each("fold size", deal.players) | WITHOUT_THE_REST
    if re.search(r'add ".*folds"|add that this player folds', message):
        facts |= of_each("fold", named or deal.blinds)
        facts |= WITHOUT_THE_REST
    if re.search('name them|name the players|give each a name|add ".* calls"', message):
        facts |= of_each("name", deal.players)
        facts |= WITHOUT_THE_REST
    return facts


def corrected(teller):
    """The case once each remedy has been followed, and how many refusals that took."""
    for refusals in range(MOST_REFUSALS):
        text = teller.text()
        try:
            return settled(text), refusals
        except CaseError as error:
            asked = facts_asked(teller, str(error))
            if asked <= teller.asked:
                raise AssertionError(f"no remedy helps:\n{text}\n{error}") from None
            teller.asked |= asked
    raise AssertionError(f"the refusals do not end:\n{text}")


def told(rng, name):
    """The text of a seeded hand that is accepted."""
    teller = Teller(rng, Deal(rng), name)
    corrected(teller)
    return teller.text()
