"""Workbooks, put together from the format's parts."""

import random
from html import escape

from casebooks.common.json_text import dumps
from tests.cases import CasebookTest
from tests.factcheck.support import archive, relationships
from tests.read.files.samples import BUSTS, HANDS
from tests.support import long_test, rounds

SHEET = "xl/worksheets/second.xml"
BY_SIZE = '[>=1000000]0.0,,"M";[>=1000]0.0,"K";0'


def cell(place, text):
    """A cell. Text that starts with < is its XML, and digits are a stored number."""
    if text.startswith("<"):
        return text.replace("<c", f'<c r="{place}"', 1)
    if text.replace(".", "").isdigit():
        return f'<c r="{place}"><v>{text}</v></c>'
    return f'<c r="{place}" t="inlineStr"><is><t>{escape(text)}</t></is></c>'


def parts(table, strings=""):
    """A workbook whose first visible sheet has these comma-separated rows."""
    rows = []
    for number, line in enumerate(table.splitlines(), 1):
        filled = [(index, text) for index, text in enumerate(line.split(",")) if text]
        cells = [cell(f"{chr(65 + index)}{number}", text) for index, text in filled]
        rows.append(f'<row r="{number}">{"".join(cells)}</row>')
    sheets = '<sheet state="hidden" r:id="a"/><sheet r:id="b"/><sheet r:id="a"/>'
    return {
        "xl/workbook.xml": f'<workbook xmlns:r="urn:r">{sheets}</workbook>',
        "xl/_rels/workbook.xml.rels": relationships(
            a=("worksheet", "worksheets/first.xml"),
            b=("worksheet", f"/{SHEET}"),
            s=("sharedStrings", "strings.xml"),
            f=("styles", "styles.xml"),
        ),
        "xl/strings.xml": f"<sst>{strings}</sst>",
        SHEET: f"<worksheet>{''.join(rows)}</worksheet>",
    }


class Workbooks(CasebookTest):
    def read(self, command, table, strings=""):
        return self.answers(command, archive(parts(table, strings)), name="a.xlsx")

    def test_it_reads_as_the_same_sheet_in_csv_does(self):
        for command, table in (("settle", HANDS), ("place", BUSTS)):
            self.assertEqual(
                self.read(command, f"A title\n\n{table}"), self.answers(command, table)
            )

    def test_each_kind_of_cell(self):
        strings = "<si><t>x</t></si><si><r><t>Zo</t></r><r><t>_x00EB_</t></r>"
        strings += "<rPh><t>?</t></rPh></si>"
        table = HANDS.replace("Zoë", '<c t="s"><v>1</v></c>').replace(
            "yes", '<c t="b"><v>1</v></c>'
        )
        table = table.replace(
            "B,1500", '<c t="str"><f>X</f><v>B</v></c>,<c><f>3*500</f><v>1.5E3</v></c>'
        )
        self.assertEqual(
            self.read("settle", table, strings), self.answers("settle", HANDS)
        )

    def test_a_stored_number_has_fifteen_digits_and_one_reading(self):
        head = "id,profile,unit,button,pot,seat,rank\n"
        for unit, pot, want in (
            ("0.01", "0.32999999999999996", "0.33"),
            ("0.125", "1.125", "1.125"),
        ):
            case = self.read("settle", f"{head}a,roberts,{unit},1,{pot},1,1")[0]
            self.assertEqual(dumps(case["expected"]["totals"]["1"]), want)
        self.refused(
            "place",
            archive(parts(BUSTS.replace("4000", "4.125"))),
            'chips: "4.125" is out of range',
        )

    def test_a_cell_with_no_value_is_refused(self):
        for xml, cause in {
            '<c t="e"><v>#N/A</v></c>': "row 3, cell H3",
            "<c><f>1+1</f></c>": "no stored value",
            '<c t="s"><v>7</v></c>': "broken",
            "<c><v>1E+999999</v></c>": "scientific notation",
        }.items():
            self.refused(
                "settle", archive(parts(HANDS.replace("B,1500", f"B,{xml}"))), cause
            )

    @long_test
    def test_a_broken_or_oversized_workbook(self):
        for sheet, cause in (
            ("<worksheet>", "broken"),
            ("<!DOCTYPE a><a/>", "DOCTYPE"),
            (" " * (64 * 2**20), "over 64 MB"),
            ("<a/>" * 4_000_001, "over 4,000,000"),
            ('<a><row><c r="XFD1"><v>1</v></c></row></a>', "over 100 columns"),
            ("<a>" * 3_000_000, "nested too deeply"),
            ("<a " + 'b="" ' * 500_000, "an endless tag"),
            ("<worksheet/>", "no header row"),
        ):
            self.refused("settle", archive(parts("") | {SHEET: sheet}), cause)
        self.refused("settle", archive({"word/document.xml": ""}), "not a workbook")
        self.refused("settle", b"\xd0\xcf\x11\xe0", "with no password")

    def test_fuzz_a_spoiled_workbook_is_read_or_refused(self):
        rng, statuses, clean = random.Random(8), set(), parts(HANDS)
        for _ in rounds(300):
            name = rng.choice(list(clean))
            at = rng.randrange(len(clean[name]))
            spoiled = (
                clean[name][:at] + rng.choice('09AZe-."<x ') + clean[name][at + 1 :]
            )
            path = self.write("a.xlsx", archive(clean | {name: spoiled}))
            statuses.add(self.run_cli("settle", path)[0])
        self.assertEqual(statuses, {0, 2})

    def test_a_cell_with_no_value_hides_no_other_bad_case(self):
        table = HANDS.replace("B,1500", 'B,<c t="e"><v>#N/A</v></c>')
        table += "next,roberts,,0,6,1,A,5,,1"
        self.refused("settle", archive(parts(table)), "row 3", "row 5")


class AsShown(CasebookTest):
    """A workbook may show something else than it stores."""

    def edited(self, old, new, part=SHEET, table=HANDS):
        clean = parts(table)
        self.assertIn(old, clean[part])
        return archive(clean | {part: clean[part].replace(old, new)})

    def reads_as_clean(self, data):
        self.assertEqual(self.answers("settle", data), self.answers("settle", HANDS))

    def formatted(self, number, code, value="1500"):
        styles = f"""<styleSheet>
        <numFmts><numFmt numFmtId="164" formatCode="{escape(code)}"/></numFmts>
        <cellXfs><xf numFmtId="0"/><xf numFmtId="{number}"/></cellXfs></styleSheet>"""
        table = HANDS.replace("B,1500", f'B,<c s="1"><v>{value}</v></c>')
        return archive(parts(table) | {"xl/styles.xml": styles})

    def test_a_percentage_or_a_date_is_refused(self):
        for number, code, kind in [
            (9, "", "percentage"),
            (164, "0.0%", "percentage"),
            (14, "", "date"),
            (164, "[$-409]D-MMM", "date"),
            (164, "[h]", "date"),
        ]:
            self.refused("settle", self.formatted(number, code), "cell H3", kind)

    def test_a_format_that_shows_another_amount_is_refused(self):
        for name, (value, number, code) in {
            "thousands in quotes": ("35", 164, '0"k"'),
            "an escaped letter": ("35", 164, r"0\K"),
            "after General": ("35", 164, 'General" million"'),
            "zeros as text": ("35", 164, '0",000"'),
            "big blinds": ("35", 164, '0 "BB"'),
            "a sign of percent as text": ("35", 164, '0"%"'),
            "thousands dropped": ("35000", 164, "#,##0,"),
            "rounded to millions": ("1250000", 164, '0.0,,"M"'),
            "the section whose test passes": ("1525", 164, BY_SIZE),
            "rounded by a built-in format": ("12.5", 3, ""),
            "no digit at all": ("35", 164, ";;;"),
        }.items():
            with self.subTest(name):
                data = self.formatted(number, code, value)
                self.refused("settle", data, f"cell H3: it holds {value},", "amount")

    def test_a_format_that_shows_the_same_amount_is_read(self):
        codes = ["General", '#,##0 "chips"', "[Red]0.00_);[$USD]0", r"0\s", '0 "kr"']
        codes += [
            '0.0,"k"',
            BY_SIZE,
            "0.00E+00",
            '#,##0;0"k"',
            '"pot; chips "0',
            "@",
            "",
        ]
        codes.append(r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)')
        for code in codes:
            with self.subTest(code):
                self.reads_as_clean(self.formatted(164, code))

    def test_a_formula_that_was_never_calculated(self):
        table = HANDS.replace("C,25", "C,<c><f>5*5</f><v>0</v></c>")
        flag = '<calcPr fullCalcOnLoad="1"/></workbook>'
        data = self.edited("</workbook>", flag, "xl/workbook.xml", table)
        self.refused("settle", data, "cell H4", "save it again")
        self.answers("settle", archive(parts(table)))

    def test_a_hidden_row_or_column(self):
        self.refused("settle", self.edited('r="4"', 'r="4" hidden="1"'), "row 4")
        column = '<worksheet><cols><col min="9" max="9" hidden="true"/></cols>'
        self.refused("settle", self.edited("<worksheet>", column), "hidden")
        self.reads_as_clean(self.edited("<worksheet>", column.replace("9", "11")))

    def test_merged_cells(self):
        def merged(cells, table=HANDS):
            end = f'<mergeCell ref="{cells}"/></worksheet>'
            return self.edited("</worksheet>", end, table=table)

        for cells in "J2:J3", "G2:H2":
            self.refused("settle", merged(cells), cells)
        for cells in "B2:B4", "I2:I3", "J2:L2":
            self.reads_as_clean(merged(cells))
        two = (
            HANDS.replace("holdem", "omaha")
            + "next,roberts,,1,1,1,A,5,,1\n,,,,,2,B,5,,2"
        )
        self.assertEqual(
            self.answers("settle", merged("C2:C6", two))[1]["game"], "omaha"
        )

    def test_a_chart_is_no_first_sheet(self):
        clean, listing = parts(HANDS), "xl/_rels/workbook.xml.rels"
        clean[listing] = clean[listing].replace("x/worksheet", "x/chartsheet", 1)
        book = clean["xl/workbook.xml"].replace('state="hidden" ', "")
        self.reads_as_clean(archive(clean | {"xl/workbook.xml": book}))

    def test_parts_with_other_spellings_and_an_unused_one_absent(self):
        clean = parts(HANDS)
        del clean["xl/strings.xml"]
        respelled = {name.upper().replace("/", "\\"): clean[name] for name in clean}
        self.reads_as_clean(archive(respelled))
