"""Case files as people really save them."""

import random
from unittest import mock

from casebooks.builder.amounts import dumps

from .casebook import Casebook, inputs, published
from .support import python

HANDS = """\
id,profile,game,unit,button,seat,name,contributed,folded,rank
tie,tda-2026,holdem,25,6,1,Zoë,1500,,1
tie,,,,,4,B,1500,,1
tie,,,,,5,C,25,yes,
"""
CASH = "id;profile;unit;button;pot;seat;rank\ncash;wsop-live-2026;0.25;9;5.25;3;1\ncash;;;;;7;1\n"
STUD = """\
id,profile,game,unit,pot,seat,rank,cards
s,tda-2026,stud,1,3,1,1,Th 9c 8c 7c 6c
,,,,,2,1,Td 9d 8d 7d 6s
"""
BUSTS = """\
id,profile,remaining,paid,prizes,name,table,chips
bubble,wsop-2026,51,50,49=1100 50=1000,A,1,9000
bubble,,,,,B,2,4000
"""
GIVEN = inputs(published("odd-chip")["button-six"])


class Sheets(Casebook):
    def same(self, command, clean, variants):
        want = self.answers(command, clean)
        for variant in variants:
            with self.subTest(variant):
                self.assertEqual(self.answers(command, variant), want)
        return want[0]["expected"]

    def test_hands(self):
        head, *rows = HANDS.splitlines(keepends=True)
        got = self.same(
            "settle",
            HANDS,
            [
                *(HANDS.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
                *(HANDS.replace(",", mark) for mark in (";", "\t", " , ")),
                *(HANDS.replace("\n", end) for end in ("\r\n", "\r", "\n\n", ",,\n", "\n,,,,,,,,,\n")),
                *(
                    HANDS.replace("1500", text)
                    for text in ('"1,500"', "1 500", "1\xa0500", "$1500.00", "1500 €")
                ),
                *(HANDS.replace(",", ";").replace("1500", text) for text in ("1.500", "1,500", "1.500,00")),
                *(HANDS.replace("yes", text) for text in ("x", "TRUE", "Y", "1")),
                HANDS.replace(",,1\n", ",no,1\n"),
                HANDS.replace("holdem", "Hold'em").replace("tda-2026", "TDA 2026"),
                HANDS.replace("tie,,,,,", "tie,TDA 2026,Texas Hold’em,25.0,6,"),
                HANDS.replace("tie,,", ",,"),
                HANDS.replace("tie,,", "Tie,,"),
                HANDS.replace(",", ";").replace(";4;", ";4,000;"),
                "".join([head.upper(), *rows]),
                "".join(['sep=,\n[draft] Last night, "table" 4\n\n', head.title(), rows[0], head, *rows[1:]]),
                "".join(f",{line}" for line in [head, *rows]),
            ],
        )
        self.assertEqual(got["totals"], {"1": 1525, "4": 1500})

    def test_decimals_cards_and_prizes(self):
        got = self.same("settle", CASH, [CASH.replace(".", ","), CASH.replace(";5.25", ";$5.25")])
        self.assertEqual(dumps(got["totals"]), '{"3": 2.75, "7": 2.5}')
        got = self.same(
            "settle", STUD, [STUD.replace("Th ", text) for text in ("10h ", "TH", "T♥ ", "10♥\ufe0f ")]
        )
        self.assertEqual(got["totals"], {"1": 2, "2": 1})
        variants = [
            BUSTS.replace("49=1100 50=1000", text)
            for text in ('"50=$1,000, 49=1,100"', "49 = 1 100; 50=1 000")
        ]
        variants += [
            BUSTS.replace("B,2", "B,Table #2"),
            BUSTS.replace("9000", '"9,000"'),
            BUSTS.replace(",", ";").replace("9000", "9.000"),
        ]
        self.assertEqual(self.same("place", BUSTS, variants)["players"]["B"]["prize"], "500")

    def test_clock_and_procedure_rows_need_no_kind(self):
        text = "id,profile,level,Seconds left,level_seconds,hands,question\n"
        text += "c,tda-2024,1,60,600,1,\np,wsop-2026,,,,,All In\n"
        self.assertEqual([case["kind"] for case in self.answers("place", text)], ["clock", "procedure"])

    def test_the_message_names_the_row_the_column_and_the_cause(self):
        for command, text, words in (
            ("settle", CASH.replace("5.25", "1,500"), ["row 2", "column pot", "1500 or 1.5"]),
            ("settle", CASH.replace("0.25", "1.000"), ["row 2", "column unit", "1000 or 1"]),
            ("settle", HANDS.replace("C,25", 'C,"2,50"'), ["row 4", "seat 5", "250 or 2.5"]),
            ("place", BUSTS.replace("4000", "4.000"), ["row 3", "column chips", "4000 or 4"]),
            (
                "settle",
                "Title\n\n" + HANDS.replace("B,1500", "B,1510"),
                ["row 5", "seat 4, column contributed"],
            ),
            ("settle", HANDS.replace("B,1500", "B,1.5E+03"), ["row 3", "scientific notation"]),
            ("settle", HANDS.replace("B,1500", "B,(1500)"), ["row 3", "negative"]),
            ("settle", HANDS.replace("C,25", "C,1,025"), ["row 4", "11 cells", "put quotes"]),
            (
                "settle",
                HANDS.replace("tie,,,,,4", "tie,,,50,,4"),
                ["column unit", "row 2 differs", "in row 3"],
            ),
            ("settle", HANDS.replace("folded", "foled"), ["row 1", "did you mean folded?"]),
            ("settle", HANDS.replace("name", "Seat"), ["seat comes twice"]),
            ("settle", HANDS.replace("name", ""), ["row 2, column 7", "no header"]),
            ("settle", HANDS.replace("id,", "title,"), ["no id column"]),
            ("settle", HANDS.replace("tie,t", ",t"), ["row 2, column id"]),
            ("settle", HANDS.replace("B,", '"B,'), ["row 3", "quote"]),
            ("settle", HANDS.splitlines()[0], ["no case"]),
            ("settle", "one,two\n1,2\n", ["no header row"]),
            ("settle", b"PK\3\4", ["workbook"]),
            ("settle", b"\x81\x8d", ["not plain text"]),
            ("settle", " \n", ["empty"]),
        ):
            with self.subTest(words):
                self.refused(command, text, *words, name="cases.csv")

    def test_the_examples_run_from_standard_input(self):
        for command, kind, words in (
            ("settle", "hands", b"3,000 to seat 1 (Ana)"),
            ("place", "busts", b"700 each"),
        ):
            example = self.expect(self.run_cli("example", kind), 0)
            self.assertIn(words, python("-m", "casebooks", command, "-", input=example.encode()).stdout)


class Json(Casebook):
    def test_forms_of_one_case(self):
        text = dumps(GIVEN)
        want = self.answers("settle", text, name="a.json")
        for variant in (
            f"[{text}]",
            f'{{"Cases": [{text}], "note": 1}}',
            text.encode("utf-16"),
            text.encode("utf-8-sig"),
            text.replace("1025", '"1,025"').replace("25,", "2.5e1,").replace("tda-2026", "TDA 2026"),
            text.replace('"seat"', '"Seat"')
            .replace('"rank"', '"name": null, "RANK"')
            .replace(": 6", ": 6.0"),
            dumps(dict(reversed(GIVEN.items())) | {"Expected": {"totals": "stale"}}),
        ):
            self.assertEqual(dumps(self.answers("settle", variant, name="a.txt")), dumps(want))

    def test_profile_on_the_command_line_replaces_the_cases_own(self):
        for own in (None, "nonsense", "tda-2024"):
            got = self.answers("settle", dumps(GIVEN | {"profile": own}), "--profile", "Robert's")
            self.assertEqual(got[0]["profile"], "roberts")

    def test_broken_files(self):
        text = dumps(GIVEN)
        for data, words in (
            (text[:-1] + ",}", "line 1, column"),
            (text.replace('"unit"', '"unit": 5, "unit"'), "field unit: it comes twice"),
            (text.replace('"unit"', '"Unit": 5, "unit"'), "field unit: it comes twice"),
            (text.replace("1025", "1e999999999"), "18 digits"),
            (text.replace("1025", "1e-999999999"), "18 digits"),
            (text.replace("1025", "9" * 5000), "18 digits"),
            ("[" * 200_000, "nested too deeply"),
            ('{"cases": 1}', "be a list"),
            ('{"cases": [], "format_version": 2}', "upgrade"),
            ("[]", "no case"),
        ):
            self.refused("settle", data, words)
        self.expect(self.run_cli("settle", self.folder / "absent.json"), 2, "absent.json: cannot read")


class Limits(Casebook):
    def test_past_a_limit_a_file_is_refused(self):
        head = "id,profile,seat\n"
        self.refused("settle", [{}] * 20_001, "over 20,000 cases")
        self.refused("settle", " " * (64 * 2**20 + 1), "over 64 MB")
        self.refused("settle", "[" + "0," * 8_000_000 + "0]", "8,000,000 values")
        self.refused(
            "settle", head + "".join(f"{n},,1\n" for n in range(20_005)), "20,000 cases", name="a.csv"
        )
        self.refused("settle", head + "a,,1\n" * 25, "row 26", "over 23 seats", name="a.csv")
        self.refused("settle", head + "\n" * 1_100_000, "1,100,000 lines", name="a.csv")

    def test_what_could_not_be_read_back_is_not_written(self):
        path = self.write("in.json", dumps(GIVEN | {"title": "x" * 9000}))
        for limit, size in (
            ("books.MAX_BYTES", 9000),
            ("bundle.MAX_BYTES", 18_000),
            ("bundle.MAX_VALUES", 99),
        ):
            with mock.patch(f"casebooks.builder.{limit}", size):
                self.expect(
                    self.run_cli("settle", path, "--output", self.folder / "out"), 2, "split the cases"
                )
            self.assertFalse((self.folder / "out").exists())

    def test_fuzz_what_is_accepted_verifies_and_the_rest_is_refused(self):
        rng, statuses = random.Random(6), []
        pieces = [
            *',;\t\n"[]{}:.-019 x\0\x1b',
            "null",
            "true",
            "1e9",
            "[]",
            "{}",
            "é",
            "\\ud800",
            '"",',
            "\r",
        ]
        seeds = [
            ("settle", HANDS),
            ("settle", CASH),
            ("settle", STUD),
            ("settle", dumps(GIVEN)),
            ("place", BUSTS),
        ]
        seeds += [
            ("place", dumps(inputs(case))) for case in list(published("hand-for-hand").values())[5:10:2]
        ]
        for n in range(600):
            command, text = rng.choice(seeds)
            for _ in range(rng.randint(1, 2)):
                at = rng.randrange(len(text))
                text = text[:at] + rng.choice(pieces) + text[at + rng.choice([0, 1, 4]) :]
            status, output = self.run_cli(command, self.write("in", text), "--output", self.folder / str(n))
            statuses.append(status)
            self.assertNotIn("\x1b", output)
            if status == 0:
                self.own_verdict(self.folder / str(n), 0)
        self.assertEqual(set(statuses), {0, 2})
