"""Told hands for the tests."""

from pathlib import Path

from casebooks.commands.casebook import ODD_CHIP
from casebooks.common.errors import CaseError
from casebooks.read.told.text import as_plain_text, told_hands
from casebooks.show.pens import PLAIN
from tests.cases import CasebookTest, exact

SAMPLES = Path(__file__).with_name("samples")
RIGHT = exact((SAMPLES / "right.json").read_bytes())
GOOD = [name for name in RIGHT if "takes" in RIGHT[name]]
SLIPS = SAMPLES.with_name("slips")
START = "Hand: h\nRule book: TDA 2026\n"
BLINDS = "Blinds: 50/100\n"


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


def settled(text):
    (hand,) = told_hands(as_plain_text(text))
    return ODD_CHIP.answer(hand)


def by_name(case, key):
    """A map of the answer, by each player's name or position."""
    names = {
        str(seat["seat"]): seat.get("name") or seat.get("position")
        for seat in case["seats"]
    }
    return {names[seat]: n for seat, n in case["expected"].get(key, {}).items()}


def explanation(case):
    return "\n".join(ODD_CHIP.view.tell([case], PLAIN).lines())


class ToldTest(CasebookTest):
    def takes(self, lines, start=START + BLINDS, **amounts):
        case = settled(start + lines)
        self.assertEqual(by_name(case, "totals"), amounts)
        self.assertEqual(ODD_CHIP.answer(ODD_CHIP.layout.case.named(case)), case)
        return case

    def asks(self, lines, *words, start=START + BLINDS):
        with self.assertRaises(CaseError) as caught:
            settled(start + lines)
        for word in words:
            self.assertIn(word, str(caught.exception))
        return caught.exception.problems
