"""What the casebook tests share: published and random cases, and the commands."""

import json
import shutil
from decimal import Decimal
from functools import cache
from unittest import mock

from casebooks import settle
from casebooks.commands import cli
from casebooks.commands.bundles import bundle
from casebooks.common.json_text import dumps
from casebooks.common.rule_books import BUST_RULES, POT_RULES
from casebooks.poker.games import GAMES
from tests.support import ROOT, Scratch, call, load

POT_PROFILES = list(POT_RULES)
BUST_PROFILES = list(BUST_RULES)
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "shdc"]


def exact(text):
    return json.loads(text, parse_float=Decimal)


@cache
def published(book):
    """A published casebook's cases by id."""
    text = (ROOT / "casebooks" / book / f"{book}-casebook.json").read_bytes()
    return {case["id"]: case for case in exact(text)["cases"]}


def verifier(book):
    return load(ROOT / "casebooks" / book / f"{book}-casebook-verifier.py")


def without_page():
    """Spare a bundle its page, which takes most of the time to build."""
    return mock.patch.object(bundle, "write_page", lambda *args: "page")


def inputs(case):
    """A fresh copy of a case without its answer."""
    return exact(
        dumps({key: value for key, value in case.items() if key != "expected"})
    )


def example(name):
    """A fresh copy of the inputs of a published case of either casebook."""
    return inputs((published("odd-chip") | published("hand-for-hand"))[name])


def random_ranks(rng, game, boards):
    ranks = {}
    for suffix in ["", "_2", "_3"][:boards]:
        ranks[f"rank{suffix}"] = rng.randint(1, 3)
        if game.high_low and rng.random() < 0.6:
            ranks[f"low_rank{suffix}"] = rng.randint(1, 2)
    return ranks


def random_cards(game, held):
    cards = {"cards": " ".join(held[:5]), "all_cards": " ".join(held)}
    return cards | {"low_cards": " ".join(held[2:])} if game.high_low else cards


def with_rake_and_payout(rng, case):
    """The case, at times raked, and at times paid rightly, wrongly or at random."""
    unit = case["unit"]
    if rng.random() < 0.3:
        sizes = [int(pot["amount"] / unit) for pot in settle(case)["expected"]["pots"]]
        case["rake"] = [rng.randrange(min(size, 9)) * unit for size in sizes]
    if rng.random() < 0.3:
        expected = settle(case)["expected"]
        strange = {str(case["seats"][0]["seat"]): Decimal("7.125")}
        paid = rng.choice([expected["totals"], strange, *expected["if_wrong"].values()])
        for seat in case["seats"]:
            seat["received"] = paid.get(str(seat["seat"]), 0)
    return case


def random_hand(rng, name="hand"):
    """A possible hand of any game, rich in ties, folds and side pots."""
    key, game = rng.choice(list(GAMES.items()))
    unit = rng.choice([1, 25, 100, Decimal("0.25")])
    boards = rng.choice([1, 1, 1, 2, 3]) if game.has_board else 1
    deck, top = rng.sample(DECK, 52), rng.randint(1, 40)
    seats = []
    for position, number in enumerate(rng.sample(range(1, 11), rng.randint(2, 7))):
        stake = top if position == 0 else rng.choice([top, rng.randint(1, top)])
        seat = {"seat": number, "contributed": stake * unit}
        if position and rng.random() < 0.3:
            seat["folded"] = True
        else:
            seat |= random_ranks(rng, game, boards)
        if rng.random() < 0.1:
            seat["dead"] = rng.randint(1, 3) * unit
        if game.stud:
            seat |= random_cards(game, deck[7 * position : 7 * position + 7])
        seats.append(seat)
    case = {"id": name, "profile": rng.choice(POT_PROFILES), "game": key, "unit": unit}
    case |= {"button": rng.randint(1, 10), "boards": boards, "seats": seats}
    return with_rake_and_payout(rng, case)


class CasebookTest(Scratch):
    """A test of the command line."""

    def run_cli(self, *args):
        return call(cli.main, *args)

    def answers(self, command, data, *args, name="cases.csv"):
        """The answered cases in a file's content."""
        output = self.expect(
            self.run_cli(command, self.write(name, data), "--json", *args), 0
        )
        return exact(output[output.index('{"cases"') :])["cases"]  # After any note.

    def refused(self, command, data, *words, name="cases.json"):
        """Check that content is refused with these words, and nothing is written."""
        path = self.write(name, data if isinstance(data, str | bytes) else dumps(data))
        output = self.expect(
            self.run_cli(command, path, "--output", self.folder / "never"),
            2,
            name,
            *words,
        )
        self.assertFalse((self.folder / "never").exists())
        return output

    def build(self, command, cases, *args):
        """The folder of a new bundle of these cases."""
        folder = self.folder / "bundle"
        shutil.rmtree(folder, ignore_errors=True)
        self.expect(
            self.run_cli(
                command, self.write("in.json", dumps(cases)), "--output", folder, *args
            ),
            0,
        )
        return folder

    def own_verdict(self, folder, status, *words):
        """Run the verifier that is in a bundle."""
        return self.verdict(
            call(load(next(folder.glob("*-verifier.py"))).main), status, *words
        )

    def assertHolds(self, want, got):
        """`got` has all that `want` has, and may have more named fields."""
        if isinstance(want, dict) and want and not next(iter(want)).isdigit():
            for key in want:
                self.assertHolds(want[key], got[key])
        elif isinstance(want, list) and want and isinstance(want[0], dict):
            for item, its_twin in zip(want, got, strict=True):
                self.assertHolds(item, its_twin)
        else:
            self.assertEqual(want, got)

    def worked(self, name):
        """Cases that are kept beside the checkout. Without them the test is skipped."""
        path = ROOT.parent / "shared" / "cases" / name
        if not path.is_file():
            self.skipTest(f"{name} is not here")
        return exact(path.read_bytes())["cases"]
