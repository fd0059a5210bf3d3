"""Files that are too large, and files that are spoiled at random."""

import random
from unittest import mock

from casebooks.common.json_text import dumps
from tests.cases import CasebookTest, example
from tests.read.files.samples import BUSTS, CASH, HANDS, STUD
from tests.support import long_test, rounds

GIVEN = example("button-six")


class Limits(CasebookTest):
    @long_test
    def test_past_a_limit_a_file_is_refused(self):
        head = "id,profile,seat\n"
        self.refused("settle", [{}] * 20_001, "over 20,000 cases")
        self.refused("settle", " " * (64 * 2**20 + 1), "over 64 MB")
        self.refused("settle", "[" + "0," * 8_000_000 + "0]", "8,000,000 values")
        self.refused(
            "settle",
            head + "".join(f"{n},,1\n" for n in range(20_005)),
            "20,000 cases",
            name="a.csv",
        )
        self.refused(
            "settle", head + "a,,1\n" * 25, "row 26", "over 23 seats", name="a.csv"
        )
        self.refused("settle", head + "\n" * 1_100_000, "1,100,000 lines", name="a.csv")

    def test_what_could_not_be_read_back_is_not_written(self):
        path = self.write("in.json", dumps(GIVEN | {"title": "x" * 9000}))
        for limit, size in (
            ("commands.many_cases.MAX_BYTES", 9000),
            ("answer.answers.MAX_BYTES", 18_000),
            ("answer.answers.MAX_VALUES", 99),
        ):
            with mock.patch(f"casebooks.{limit}", size):
                self.expect(
                    self.run_cli("settle", path, "--output", self.folder / "out"),
                    2,
                    "split the cases",
                )
            self.assertFalse((self.folder / "out").exists())

    def test_fuzz_what_is_accepted_verifies_and_the_rest_is_refused(self):
        rng, statuses = random.Random(6), []
        pieces = list(',;\t\n\r"[]{}:.-019 x\0\x1bé')
        pieces += ["null", "true", "1e9", "[]", "{}", "\\ud800", '"",']
        seeds = [
            ("settle", HANDS),
            ("settle", CASH),
            ("settle", STUD),
            ("settle", dumps(GIVEN)),
            ("place", BUSTS),
        ]
        seeds += [
            ("place", dumps(example(name)))
            for name in ("tda-announcement", "tda-three-minute-cap", "tda-all-in-hold")
        ]
        for n in rounds(600):
            command, text = rng.choice(seeds)
            for _ in range(rng.randint(1, 2)):
                at = rng.randrange(len(text))
                text = (
                    text[:at] + rng.choice(pieces) + text[at + rng.choice([0, 1, 4]) :]
                )
            status, output = self.run_cli(
                command, self.write("in", text), "--output", self.folder / str(n)
            )
            statuses.append(status)
            self.assertNotIn("\x1b", output)
            if status == 0:
                self.own_verdict(self.folder / str(n), 0)
        self.assertEqual(set(statuses), {0, 2})
