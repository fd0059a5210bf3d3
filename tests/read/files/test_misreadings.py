"""Sheets that could be read in a wrong way without a word."""

import unicodedata

from casebooks import place, split
from casebooks.common.json_text import dumps
from tests.cases import CasebookTest, example
from tests.read.files.samples import BUSTS, CASH, HANDS

HEAD = "id,profile,unit,button,seat,contributed,rank\n"
FIRST = "a,tda-2026,25,6,1,500,1\n,,,,2,500,2\n"
SECOND = "b,tda-2026,25,6,3,100,1\n,,,,4,100,2\n"
WITH_COMMAS = CASH.replace(";", ",")
TWO_READINGS = {
    "prizes": ("place", BUSTS.replace("=1100", "=€1.100"), "1100 or 1.1"),
    "a cash pot": ("settle", WITH_COMMAS.replace("5.25", "1.500"), "1500 or 1.5"),
    "three decimals": ("place", BUSTS.replace("=1100", "=12.125"), "12125 or 12.1250"),
}


class Misreadings(CasebookTest):
    def refuses(self, command, text, *words):
        self.refused(command, text, *words, name="cases.csv")

    def seats(self, text):
        return [
            [seat["seat"] for seat in case["seats"]]
            for case in self.answers("settle", text)
        ]

    def test_a_value_with_two_readings(self):
        for command, text, readings in TWO_READINGS.values():
            self.refuses(command, text, "row 2", readings)
        self.refused(
            "place", example("wsop-mixed") | {"prizes": {"50": "€1.000"}}, "1000 or 1"
        )

    def test_three_decimals_are_plain_with_a_fine_unit_or_from_a_program(self):
        fine = WITH_COMMAS.replace("0.25", "0.005").replace("5.25", "1.125")
        self.assertEqual(
            dumps(self.answers("settle", fine)[0]["pots"][0]["amount"]), "1.125"
        )
        case = split("2.000", unit="1", button=1, winners=[1, 2], profile="roberts")
        self.assertEqual(case["expected"]["totals"], {"1": 1, "2": 1})

    def test_a_number_cut_by_the_delimiter(self):
        busts = "id,profile,remaining,paid,name,table,chips,ante\n"
        busts += "b,pokerstars,51,50,A,1,12,000\n"
        self.refuses("place", busts, "row 2, column chips", '"12,000"')
        self.refuses(
            "settle", f"{HEAD}a,roberts,1,6,1,1,500\n", "column contributed", '"1,500"'
        )
        ante = self.answers("place", busts.replace("12,000", "900,200"))[0]["busts"][0][
            "ante"
        ]
        self.assertEqual(ante, 200)

    def test_two_hands_run_together(self):
        self.refuses(
            "settle", f"{HEAD}{FIRST}\n{SECOND[1:]}", "row 5, column id", "a new case"
        )
        for again in "Aa":
            third = again + SECOND[1:].replace(",3,", ",5,").replace(",4,", ",7,")
            self.refuses("settle", HEAD + FIRST + SECOND + third, "row 6", "of row 2")

    def test_empty_rows_repeated_fields_and_sorted_rows_read_as_before(self):
        repeated = FIRST.replace(",,,,2", ",tda-2026,25,6,2")
        for text in (
            HEAD + FIRST.replace("\n", "\n\n"),
            HEAD + repeated,
            (HEAD + repeated).replace("\n", "\n\n"),
        ):
            self.assertEqual(self.seats(text), [[1, 2]])
        by_seat = [
            f"{name},roberts,25,6,{seat},500,1\n" for seat in (1, 2) for name in "ab"
        ]
        self.assertEqual(self.seats(HEAD + "".join(by_seat)), [[1, 2], [1, 2]])

    def test_a_case_above_the_header(self):
        self.refuses("settle", SECOND + HEAD + FIRST, "row 1", "header in row 3")
        self.assertEqual(
            self.seats(f"Report,Table 4,2026,12,25\n{HEAD}{FIRST}"), [[1, 2]]
        )

    def test_a_spreadsheets_error_value(self):
        for error in (
            "#N/A",
            "#REF!",
            "#DIV/0!",
            "#NAME?",
            "#WERT!",
            "Err:502",
            "#####",
        ):
            self.refuses(
                "place", BUSTS.replace("B,2", f"B,{error}"), "row 3, column table"
            )
            self.refuses("settle", HANDS.replace("Zoë", error), "row 2, column name")
        self.answers("settle", HANDS.replace("Zoë", "#1 fan!"))

    def test_two_spellings_of_one_table(self):
        def tables(one, other):
            return BUSTS.replace("A,1", f"A,{one}").replace("B,2", f"B,{other}")

        for one, other in (
            ("Télé", unicodedata.normalize("NFD", "Télé")),
            ("1", "１"),
            ("Red", "Red\u200b"),
        ):
            players = self.answers("place", tables(one, other))[0]["expected"][
                "players"
            ]
            self.assertEqual([players[name]["prize"] for name in "AB"], ["1000", "0"])
        for one, other in (("Red", "Table Red"), ("Red 1", "red-1")):
            self.refuses("place", tables(one, other), "row 3", "spell a table one way")
        self.answers("place", tables("A1-1", "A11"))

    def test_a_field_beside_the_cases(self):
        cases = {"cases": [example("tda-general")]}
        self.refused(
            "place", cases | {"Announcement hand": True}, "field announcement_hand"
        )
        self.answers(
            "place", dumps(cases | {"title": "x", "note": "y", "profile": "z"})
        )

    def test_a_thousand_that_is_out_of_range_is_not_taken_for_one(self):
        clock = example("tda-level-change")
        for hands in "2,000", "2.000":
            self.refused("place", clock | {"hands": hands}, "field hands", "2000")
        self.assertEqual(place(clock | {"hands": "1,000"})["hands"], 1000)
        line = "split 50 --unit 25 --winners 1 4 --profile roberts --button 4,000"
        self.expect(self.run_cli(*line.split()), 2, "button", "out of range")

    def test_a_row_that_cannot_be_read_hides_no_other_bad_case(self):
        for spoiled in "#N/A,1", "1,500,1", "500,1,stray":
            text = HEAD + FIRST.replace("500,1", spoiled) + SECOND.replace("25", "0")
            output = self.refused("settle", text, "row 2", "row 4", name="cases.csv")
            self.assertEqual(len(output.splitlines()), 2)
