"""Seeded hands, with gaps and then with a slip, are paid right or refused."""

import random
import re
from contextlib import suppress

from casebooks.common.errors import CaseError
from tests.read.told.dealer import Deal
from tests.read.told.editor import LINES, corrected, of_each
from tests.read.told.support import ToldTest, settled
from tests.read.told.teller import Teller
from tests.support import long_test, rounds

SECOND_NAME = "Marsh"
NOBODY = "no one else", "nobody", "No other player", "not a soul", "Somebody", "zero"


def with_another_label(rng, teller):
    """One mention of a player, or all from one on, by a second name or a position."""
    if not re.search("call|fold", text := teller.text()):
        return (
            text,
            {},
        )  # Where nobody answers a bet, nothing shows two names to be one.
    mentions = list(enumerate(teller.mentions))
    first, player = rng.choice(mentions)
    later = [index for index, one in mentions[first:] if one is player]
    label = rng.choice([SECOND_NAME, teller.position(player)])
    teller.relabelled = dict.fromkeys(later[: rng.choice([1, None])], label)
    text, teller.relabelled = teller.text(), {}
    return text, {label: player}


def with_nobody(rng, teller):
    lines = teller.text().splitlines()
    streets = [n for n, line in enumerate(lines) if re.search("bets|raises|call", line)]
    if streets:
        lines[rng.choice(streets)] += f", {rng.choice(NOBODY)} calls"
    return "\n".join(lines), {}


def without_a_k(rng, teller):
    text = teller.text()
    places = [k.start() for k in re.finditer(r"(?<=\d)k", text)]
    at = rng.choice(places) if len(places) > 1 else len(text)  # One alone has no scale.
    return text[:at] + text[at + 1 :], {}


def amounts_by_player(case, key, teller, labels):
    players = teller.deal.players
    known = {teller.position(one): one for one in players}
    known |= {one.name: one for one in players} | labels
    seats = {str(seat["seat"]): seat for seat in case["seats"]}
    return {
        known.get(seats[seat].get("name") or seats[seat].get("position")): amount
        for seat, amount in case["expected"].get(key, {}).items()
    }


class AgainstTheDealer(ToldTest):
    def assertPaidRight(self, case, teller, text, labels=None):
        paid = amounts_by_player(case, "totals", teller, labels or {})
        self.assertEqual(paid, teller.deal.winnings(), text)

    @long_test
    def test_with_gaps_each_remedy_leads_to_the_right_payout(self):
        rng, at_once, stacks = random.Random(42), [], 0
        for _ in rounds(6000):
            teller = Teller(rng, deal := Deal(rng))
            case, refusals = corrected(teller)
            text, won = teller.text(), deal.winnings()
            self.assertPaidRight(case, teller, text)
            for player, stack in amounts_by_player(case, "stacks", teller, {}).items():
                self.assertEqual(stack, deal.behind[player] + won.get(player, 0), text)
                stacks += 1
            at_once.append(not refusals)
        self.assertGreater(sum(at_once), 0.2 * len(at_once))
        self.assertGreater(stacks, len(at_once))

    def test_a_report_that_has_the_facts_is_seldom_refused(self):
        """It still leaves out checks, folds, pots and most stacks."""
        rng, at_once = random.Random(44), []
        for _ in rounds(3000):
            teller = Teller(rng, deal := Deal(rng))
            teller.asked = {*LINES.values()} - {"Stacks"}
            teller.asked |= of_each("position size", deal.players)
            at_once.append(not corrected(teller)[1])
        self.assertGreater(sum(at_once), 0.7 * len(at_once))

    def test_with_a_slip_it_is_paid_right_or_refused(self):
        rng, accepted = random.Random(43), []
        for _ in rounds(3000):
            teller = Teller(rng, Deal(rng))
            corrected(teller)
            for slip in (
                with_another_label,
                with_another_label,
                with_nobody,
                without_a_k,
            ):
                text, labels = slip(rng, teller)
                accepted.append(False)
                with suppress(CaseError):
                    self.assertPaidRight(settled(text), teller, text, labels)
                    accepted[-1] = True
        self.assertGreater(sum(accepted), 0.3 * len(accepted))
