"""Seeded hands: through the verifier, and with random damage."""

import random
import re

from casebooks.commands.casebook import ODD_CHIP
from casebooks.common.errors import CaseError, FieldError
from casebooks.common.json_text import dumps
from casebooks.read.told.words import FORMS
from tests.cases import exact, verifier
from tests.forging import forged_json, json_text
from tests.read.told.editor import told
from tests.read.told.support import (
    GOOD,
    ToldTest,
    explanation,
    sample,
    settled,
)
from tests.support import long_test, rounds, sampled

WORDS = [
    *FORMS,
    *"""Ana Ben Cy SB BB (BB) (SB) (CO) the rest all and , ; . : ( ) 0 1 2 100 1,000
    1.5m 999999999999999999 0.000000000000000001 about pot for to more covers with
    behind others mucks Ah 77 $5 €5 Flop: Turn: River: Winner: Stacks: Players:
    Ante: Pot: Boards: Rake: Received: Afterwards: \0 ½ İ ſ""".split(),
    "\n",
]


def damaged(rng, text):
    words = re.findall(r"[^ \n]+|\n", text)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(5, len(words))
        new = rng.choice([[], [rng.choice(WORDS)], [rng.choice(words[5:])]])
        words[at : at + rng.randint(0, 2)] = new
    return " ".join(words)


class Seeded(ToldTest):
    @classmethod
    def setUpClass(cls):
        cls.verifier = verifier("odd-chip")

    def holds_up(self, case, text):
        """It opens again as it is, it verifies, and it can be shown."""
        stored = exact(dumps(case))
        self.assertEqual(
            ODD_CHIP.answer(ODD_CHIP.layout.case.named(stored)), case, text
        )
        with self.verifier.localcontext(self.verifier.Context(prec=80)):
            self.assertEqual(self.verifier.derive(stored, []), case["expected"], text)
        self.assertIn("The game is", explanation(stored))
        self.assertIn("</svg>", ODD_CHIP.view.draw([stored]))

    @long_test
    def test_the_dealers_hands_hold_up(self):
        rng = random.Random(36)
        for number in rounds(3000):
            text = told(rng, f"hand-{number}")
            self.holds_up(settled(text), text)

    @long_test
    def test_damaged_text_is_refused_or_holds_up(self):
        rng, outcomes = random.Random(1), set()
        for number in rounds(20_000):
            whole = sample(rng.choice(GOOD)) if number % 2 else told(rng, "h")
            text = damaged(rng, whole)
            try:
                case = settled(text)
            except CaseError as error:
                self.assertRegex(str(error), r"^line \d+, hand .*: .*; ", text)
                outcomes.add("refused")
            else:
                self.holds_up(case, text)
                outcomes.add("settled")
        self.assertEqual(outcomes, {"refused", "settled"})

    @long_test
    def test_an_edit_of_a_stored_hand_is_refused_or_verifies(self):
        refusals = 0
        for name in GOOD:
            stored = exact(dumps(settled(sample(name))))
            del stored["expected"]
            for _, forged in sampled(forged_json(stored), 3):
                try:
                    case = ODD_CHIP.answer(exact(json_text(forged)))
                except FieldError:
                    refusals += 1
                else:
                    self.holds_up(case, forged)
        self.assertGreater(refusals, 500)
