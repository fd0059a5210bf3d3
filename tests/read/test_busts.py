"""Hand-for-hand cases that cannot happen."""

from tests.cases import CasebookTest, example
from tests.forging import replaced

MIXED = example("wsop-mixed")
CLOCK = example("tda-level-change")
HOLD = example("tda-all-in-hold")


class Refusals(CasebookTest):
    def test_impossible_input(self):
        for base, path, value, words in (
            (MIXED, ("remaining",), 3, "field remaining: 3 busts among 3"),
            (MIXED, ("busts", 1, "name"), "A", "bust A, field name"),
            (MIXED, ("busts", 1, "chips"), None, "bust B, field chips: it is missing"),
            (MIXED, ("busts", 1, "chips"), 0, "bust B, field chips"),
            (MIXED, ("busts", 1, "chips"), -5, "bust B, field chips"),
            (MIXED, ("busts", 1, "ante"), 4001, "bust B, field ante: it is above"),
            (MIXED, ("busts", 1, "table"), None, "bust B, field table"),
            (
                MIXED,
                ("busts",),
                [{"name": t, "table": t, "chips": 1} for t in ("Red 1", "red1")],
                "one way",
            ),
            (MIXED, ("busts",), [], "at least one"),
            (MIXED, ("busts",), [{}] * 1001, "limit is 1,000"),
            (MIXED, ("remaining",), 51, "place 49 is paid and in play"),
            (MIXED, ("prizes", "51"), 5, "only 50 are paid"),
            (MIXED, ("prizes",), "50=1 50=2", "twice"),
            (MIXED, ("prizes",), "1000 and 900", "pairs like"),
            (MIXED, ("prizes",), [1000], "for each place"),
            (MIXED, ("announcement_hand",), "maybe", "neither yes nor no"),
            (MIXED, ("hands",), 2, "belongs to a clock case"),
            (CLOCK, ("level_seconds",), 0, "field level_seconds"),
            (CLOCK, ("level",), None, "field level: it is missing"),
            (CLOCK, ("seconds_left",), 3601, "field seconds_left"),
            (CLOCK, ("hands",), 1001, "from 1 to 1,000"),
            (HOLD, ("question",), "all in?!x", "did you mean all-in?"),
        ):
            with self.subTest(words):
                self.refused(
                    "place", replaced(base, path, value), f'case "{base["id"]}"', words
                )
