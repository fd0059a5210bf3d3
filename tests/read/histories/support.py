"""Short hand histories, and what the commands make of them."""

import warnings

import casebooks
from tests.cases import CasebookTest
from tests.support import ROOT

EXAMPLE = (ROOT / "casebooks/commands/examples/history.txt").read_text("utf-8")
RIGHTLY_PAID = (
    EXAMPLE.replace("Ana collected 937", "Ana collected 938")
    .replace("Ben collected 938", "Ben collected 937")
    .replace("Kh] and won (1627)", "Kh] and won (1628)")
    .replace("Kc] and won (1628)", "Kc] and won (1627)")
)


def history(actions, total, game="Hold'em No Limit", stacks=(900, 900, 900), rest=""):
    """A hand of Ana, Ben, Cy and Dee in seats 1 to 4, with the button on the last.

    Semicolons part the lines of `actions`.
    """
    names = ["Ana", "Ben", "Cy", "Dee"]
    lines = [
        f"PokerStars Hand #7: {game} (5/10) - 2026/12/01 20:15:00 ET",
        f"Table 'Test' 6-max Seat #{len(stacks)} is the button",
        *(f"Seat {n + 1}: {names[n]} ({x} in chips)" for n, x in enumerate(stacks)),
        *actions.split(";"),
        "*** SUMMARY ***",
        f"Total pot {total}",
        *rest.split(";"),
    ]
    return "\n".join(line.strip() for line in lines) + "\n"


def heads_up(game, board, ana, ben, paid, rest=""):
    """A showdown of Ana and Ben for a pot of 21. Cy has folded an ante of 1."""
    actions = "Cy: posts the ante 1; Cy: folds; Ana: bets 10; Ben: calls 10;"
    if board:
        actions += f"*** RIVER *** [{board}];"
    actions += f"*** SHOW DOWN ***; Ana: shows [{ana}];"
    actions += f"Ben: shows [{ben}];" if ben else "Ben: mucks hand;"
    for name, amount in zip(["Ana", "Ben"], paid, strict=True):
        if amount:
            actions += f"{name} collected {amount} from pot;"
    return history(actions, "21 | Rake 0", game, rest=rest)


class HistoryTest(CasebookTest):
    def verdicts(self, text, profile="roberts", unit=None):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of unread places, which have own tests.
            return casebooks.audit(self.write("hands.txt", text), profile, unit)

    def agrees(self, text, **options):
        (entry,) = self.verdicts(text, **options)
        self.assertEqual(entry, {"id": entry["id"], "verdict": "agrees"})

    def not_audited(self, text, reason, **options):
        (entry,) = self.verdicts(text, **options)
        self.assertEqual(entry["verdict"], "not-audited")
        self.assertIn(reason, entry["reason"])

    def case(self, text, profile="roberts"):
        (case,) = casebooks.settle_file(self.write("hand.txt", text), profile)
        return case

    def column(self, case, field):
        """One field of each seat that has it, by name."""
        return {seat["name"]: seat[field] for seat in case["seats"] if field in seat}
