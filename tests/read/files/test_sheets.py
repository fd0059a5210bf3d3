"""Sheets as people really save them."""

from casebooks.common.json_text import dumps
from tests.cases import CasebookTest
from tests.read.files.samples import BUSTS, CASH, HANDS, STUD
from tests.support import python


class Sheets(CasebookTest):
    def same(self, command, clean, variants):
        want = self.answers(command, clean)
        for variant in variants:
            with self.subTest(variant):
                self.assertEqual(self.answers(command, variant), want)
        return want[0]["expected"]

    def same_hand(self, *variants):
        totals = self.same("settle", HANDS, variants)["totals"]
        self.assertEqual(totals, {"1": 1525, "4": 1500})

    def test_encodings(self):
        names = ["utf-8-sig", "utf-16", "utf-16-be"]
        self.same_hand(*map(HANDS.encode, names))

    def test_delimiters(self):
        self.same_hand(*(HANDS.replace(",", mark) for mark in (";", "\t", " , ")))

    def test_line_ends_and_empty_rows_and_columns(self):
        ends = ["\r\n", "\r", "\n\n", ",,\n", "\n,,,,,,,,,\n"]
        self.same_hand(*(HANDS.replace("\n", end) for end in ends))
        self.same_hand("".join(f",{line}" for line in HANDS.splitlines(keepends=True)))

    def test_grouped_amounts(self):
        for text in ('"1,500"', "1 500", "1\xa0500", "$1500.00", "1500 €"):
            self.same_hand(HANDS.replace("1500", text))
        for text in ("1.500", "1,500", "1.500,00"):
            self.same_hand(HANDS.replace(",", ";").replace("1500", text))

    def test_a_seat_with_decimals(self):
        self.same_hand(HANDS.replace(",", ";").replace(";4;", ";4,000;"))

    def test_yes_and_no(self):
        self.same_hand(
            *(HANDS.replace("yes", text) for text in ("x", "TRUE", "Y", "1"))
        )
        self.same_hand(HANDS.replace(",,1\n", ",no,1\n"))

    def test_names_of_games_and_books(self):
        self.same_hand(
            HANDS.replace("holdem", "Hold'em").replace("tda-2026", "TDA 2026")
        )

    def test_a_cases_fields_repeated_in_other_spellings(self):
        self.same_hand(HANDS.replace("tie,,,,,", "tie,TDA 2026,Texas Hold’em,25.0,6,"))

    def test_an_id_left_out_or_in_another_letter_case(self):
        self.same_hand(HANDS.replace("tie,,", ",,"), HANDS.replace("tie,,", "Tie,,"))

    def test_title_rows_and_headers(self):
        head, first, *others = HANDS.splitlines(keepends=True)
        titles = 'sep=,\n[draft] Last night, "table" 4\n\n'
        self.same_hand("".join([head.upper(), first, *others]))
        self.same_hand("".join([titles, head.title(), first, head, *others]))

    def test_decimals_cards_and_prizes(self):
        got = self.same(
            "settle", CASH, [CASH.replace(".", ","), CASH.replace(";5.25", ";$5.25")]
        )
        self.assertEqual(dumps(got["totals"]), '{"3": 2.75, "7": 2.5}')
        got = self.same(
            "settle",
            STUD,
            [STUD.replace("Th ", text) for text in ("10h ", "TH", "T♥ ", "10♥\ufe0f ")],
        )
        self.assertEqual(got["totals"], {"1": 2, "2": 1})
        variants = [
            BUSTS.replace("49=1100 50=1000", text)
            for text in ('"50=1,000, 49=1,100"', "49 = 1 100; 50=1 000")
        ]
        variants += [
            BUSTS.replace("B,2", "B,Table #2"),
            BUSTS.replace("9000", '"9,000"'),
            BUSTS.replace(",", ";").replace("9000", "9.000"),
        ]
        self.assertEqual(
            self.same("place", BUSTS, variants)["players"]["B"]["prize"], "500"
        )

    def test_a_sign_on_a_prize_gives_the_currency(self):
        (case,) = self.answers("place", BUSTS.replace("50=1000", "50=€1000"))
        self.assertEqual(case["currency"], "€")
        mixed = BUSTS.replace("50=", "50=€").replace("49=", "49=$")
        self.refused("place", mixed, "both $ and €", name="b.csv")

    def test_clock_and_procedure_rows_need_no_kind(self):
        text = "id,profile,level,Seconds left,level_seconds,hands,question\n"
        text += "c,tda-2024,1,60,600,1,\np,wsop-2026,,,,,All In\n"
        self.assertEqual(
            [case["kind"] for case in self.answers("place", text)],
            ["clock", "procedure"],
        )

    def test_the_message_names_the_row_the_column_and_the_cause(self):
        for command, text, words in (
            (
                "settle",
                CASH.replace("5.25", "1,500"),
                ["row 2", "column pot", "1500 or 1.5"],
            ),
            (
                "settle",
                CASH.replace("0.25", "1.000"),
                ["row 2", "column unit", "1000 or 1"],
            ),
            (
                "settle",
                HANDS.replace("C,25", 'C,"2,50"'),
                ["row 4", "seat 5", "250 or 2.5"],
            ),
            (
                "place",
                BUSTS.replace("4000", "4.000"),
                ["row 3", "column chips", "4000 or 4"],
            ),
            (
                "settle",
                "Title\n\n" + HANDS.replace("B,1500", "B,1510"),
                ["row 5", "seat 4, column contributed"],
            ),
            (
                "settle",
                HANDS.replace("B,1500", "B,1.5E+03"),
                ["row 3", "scientific notation"],
            ),
            ("settle", HANDS.replace("B,1500", "B,(1500)"), ["row 3", "negative"]),
            (
                "settle",
                HANDS.replace("C,25", "C,1,025"),
                ["row 4", "11 cells", "put quotes"],
            ),
            (
                "settle",
                HANDS.replace("tie,,,,,4", "tie,,,50,,4"),
                ["column unit", "row 2 differs", "in row 3"],
            ),
            (
                "settle",
                HANDS.replace("folded", "foled"),
                ["row 1", "did you mean folded?"],
            ),
            ("settle", HANDS.replace("name", "Seat"), ["seat comes twice"]),
            ("settle", HANDS.replace("name", ""), ["row 2, column 7", "no header"]),
            ("settle", HANDS.replace("id,", "title,"), ["no id column"]),
            ("settle", HANDS.replace("tie,t", ",t"), ["row 2, column id"]),
            ("settle", HANDS.replace("B,", '"B,'), ["row 3", "quote"]),
            ("settle", HANDS.splitlines()[0], ["no case"]),
            ("settle", "one,two\n1,2\n", ["no header row"]),
            ("settle", b"PK\3\4", ["not a workbook"]),
            ("settle", b"\x81\x8d", ["not Unicode"]),
            ("settle", " \n", ["empty"]),
        ):
            with self.subTest(words):
                self.refused(command, text, *words, name="cases.csv")

    def test_the_examples_run_from_standard_input(self):
        for command, kind, words in (
            ("settle", "hands", b"755,000"),
            ("place", "busts", b"700"),
        ):
            sheet = self.expect(self.run_cli("example", kind), 0)
            self.assertIn(
                words,
                python("-m", "casebooks", command, "-", input=sheet.encode()).stdout,
            )
