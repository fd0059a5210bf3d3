"""Drafts, checked through `verify.py --article`."""

import os
import random

from tests.support import Study

CELL = "E-100-main/hand_total"
URL = f"settlements.csv#{CELL}"
GOOD = f"[1400]({URL})\n\n"
ANYWHERE = [  # Each cites CELL as N, on its last line.
    f'<a href="{URL}">N</a>',
    f"<A class=x HREF='https://example.org/a/{URL}'><b><i>N</i></b></A>",
    f"<a href={URL}> N </a>",
    f'<a title="1 > 0" href = "https://example.org/get?a=1&amp;file={URL}">N</a>',
    f'<a href="settlements.csv?raw=true#{CELL}">N chips</a>',
    f'<a href="Settlements.CSV%23{CELL.replace("/", "%2F")}">$N.00</a>',
    f'<p\nclass="x">\n<span DATA-CITE="{CELL}"><span>N</span></span>',
    f'<!--\n<a href="{URL}">1</a>\n--><td>7</td><td data-cite="{URL}">N<!-- 9 --></td><td>7</td>',
    f'<svg:a xlink:href="{URL}"><text>N<title>9</title></text></svg:a>',
    f'<tspan>7</tspan><tspan x="9" data-cite="{CELL}">N</tspan><tspan y="9">7</tspan><sup>1</sup>',
    f'<span data-cite="{CELL}">N<i hidden><a href=x>9</a></i><i style="display: none">9<i>9</i>9</i></span>',
    f'<span data-cite="{CELL}">N<style>9</style><i visibility="hidden">9</i></span>',
    f'<desc><tspan data-cite="{CELL}">N</tspan></desc>',
    f'</span><img hidden><path display="none"/><span aria-hidden="true" data-cite="{CELL}">N</span>',
]
MARKDOWN = [
    f"[N](https://example.org/x_(y)/{URL})",
    f'[**N**]({URL} "The total")',
    f"**[_N_](<my files/{URL}> 'title')**",
    f"[`N`]( {URL} (title) )",
    f"[<b>N</b>]({URL.replace('_', chr(92) + '_')})",
    f"[The  Pot]: {URL} 'title'\n[the pot]: elsewhere\n\n[N][the POT]",
    f"[N]:\n  <{URL}>\n\nThe total, [N]: that is all",
    f"[N]: {URL}\n\n[N][]",
    f"[a\nlink](x\n'title') and [N]({URL})",
    f"- item\n\n    [N]({URL})",
    f"1. item\nlazy\n\n  more\n\n    [N]({URL})",
    f"Text\n    [N]({URL})",
    f"[a](\nx) [N]({URL})",
    f'The data cited, DataCite, `data-cite="x"` and [N]({URL})',
    f"# Title\n\n- item\n\n.\n\n    [1]({URL})\n\n~~~ [2]({URL})\n~~~\n[N]({URL})",
    f"> | a | [N]({URL}) |",
    f"A stray ` tick\n\n[N]({URL}) `",
    f"- a ` tick\n- [N]({URL}) `",
    f"`<!--` \\` [N]({URL}) `",
    f"`a\nb` [N]({URL}) `c`",
    f"````\n```\n````x\n[1]({URL})\n````\n~~~\n[2]({URL})\n~~~\n``[3]({URL})`x`` [N]({URL})",
    f"    [1]({URL})\n\n- item\n\nText\n\n    [1]({URL})\n\t[2]({URL})\n\n[N]({URL})",
    f"See [1][2], [sic][x], [data](settlements.csv), [3](a.csv#row=3), ![4][y] and [N]({URL})",
]


class Article(Study):
    def draft(self, text, status, *words, name="draft.md", tables=()):
        args = [
            "--article",
            self.write(name, text),
            *(arg for t in tables for arg in ("--table", t)),
        ]
        return self.check(status, *words, args=args)

    def test_every_form_is_read_right_or_wrong(self):
        for name, forms in (
            ("draft.HTML", ANYWHERE),
            ("draft.md", ANYWHERE + MARKDOWN),
        ):
            for form in forms:
                with self.subTest(form):
                    self.draft(
                        form.replace("N", "1400"), 0, "Checked 1 citations", name=name
                    )
                    place = f"{name}:{form.count(chr(10)) + 1}: says"
                    self.draft(
                        form.replace("N", "1500"),
                        1,
                        place,
                        "1500",
                        "should say '1400'",
                        name=name,
                    )

    def test_html_has_no_markdown_code(self):
        self.draft(f'    `<a href="{URL}">1500</a>`', 1, "should say", name="draft.svg")

    def test_numbers_as_people_write_them(self):
        for text in (
            "1,400",
            "1 400",
            "1\u202f400",
            "1&nbsp;400",
            "1’400",
            "€1,400.0",
            "1<b>,4</b>00",
            "1\n400",
        ):
            self.draft(f"[{text}]({URL})", 0)
        for text in (
            "1.400",
            "14,00",
            "-1400",
            "1400.5",
            "1400k",
            "1400.000",
            "01400",
            "1400 or 1500",
            "",
            "١٤٠٠",
        ):
            self.draft(f"[{text}]({URL})", 1, "should say '1400'")
        self.draft(f"Of 2<b>[1,400]({URL})</b>", 1, "says '21,400'")
        self.draft(f"[1400.0]({URL})5", 1, "says '1400.05'")
        self.draft(f"[1400]({URL})0 chips", 1, "says '14000'")
        self.draft(f"12,[1400]({URL}).55", 1, "says '2,1400.5'")
        self.draft(f'2<a href="{URL}"> 1400 </a>2, and [1400]({URL}),[1400]({URL}).', 0)
        self.draft(f"Seat 2 [1400]({URL}) 2", 0)

    def test_text_cells_and_inputs(self):
        self.draft(
            "[A  **B**](settlements.csv#E-100-side/eligible) [200](inputs.json#contributions/E)",
            0,
        )
        self.draft("[`tda-2024`](settlements.csv#E-100-side/rule_profile)", 0)
        self.draft(
            "[B](settlements.csv#E-100-side/odd_chip_to)", 1, "says 'B', should say 'A'"
        )

    def test_encodings(self):
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            self.draft(f"Café\r\n\r\n[1\xa0400]({URL})\r\n".encode(encoding), 0)

    def test_what_looks_like_a_citation_is_never_skipped(self):
        for text, cause in (
            ("[800](settlements.csv#E-99-main/award_a)", "no row 'E-99-main'"),
            ("[800](settlements.csv#E-100-main/award_c)", "no column 'award_c'"),
            ("[see](settlements.csv#E-100-main)", "no column ''"),
            ("[800](settlements.csv)", "no row ''"),
            ("[800](settlement.csv#x/award_a)", "unknown table 'settlement.csv'"),
            ("[800](#E-100-main/award_a)", "unknown table"),
            ("[800][typo]", "[typo]"),
            (f"[1400] ({URL})", "looks like a citation"),
            (f"[1400]({URL}", "looks like a citation"),
            (f"![1400]({URL})", "looks like a citation"),
            (f"[unused]: {URL}", "looks like a citation"),
            (f"<https://example.org/{URL}>", "looks like a citation"),
            (f'<a href="x" data_cite="{CELL}">1400</a>', "looks like a citation"),
            ("<span data-cite>1400</span>", "looks like a citation"),
            (f'<span data-cite="{CELL}">1400', "looks like a citation"),
            (f'<tspan data-cite="{CELL}"/>1400', "says ''"),
            (f'<p hidden><span data-cite="{CELL}">1400</span></p>', "says ''"),
        ):
            with self.subTest(text):
                self.draft(GOOD + text, 1, "draft.md:3: ", cause)
        self.draft(f'<a\nhref="x">y</a>\n{URL}', 1, "draft.md:3: ")
        self.draft(GOOD + "```\n", 1, "fence ``` is never closed")
        self.draft(GOOD + "<!-- ", 1, "comment <!-- is never closed")

    def test_faults_come_in_the_order_of_their_lines(self):
        output = self.draft(f"[a]: {URL}\n[b]: A/{URL}\n\n[1][b]", 1)
        self.assertRegex(output, r"draft.md:1: .*\n.*draft.md:4: .*\nFAILED with 2")

    def test_a_draft_that_cites_nothing_fails(self):
        self.draft(f"800 `[1400]({URL})`", 1, "no citation found")

    def test_refusals(self):
        self.draft(b"PK\3\4", 2, "Word or PDF")
        self.draft("<i hidden>" * 51, 2, "draft.md: line 1: over 50")
        self.draft(GOOD + "<i hidden>" * 50, 0)

    def test_the_bundle_and_every_draft_are_checked(self):
        drafts = [
            "--article",
            self.write("a.md", GOOD),
            self.write("b.md", GOOD + GOOD),
        ]
        self.check(0, "hashes, 3 citations", args=drafts)
        self.write("results.json", "{}")
        self.check(1, "results.json", args=drafts)

    def test_another_table(self):
        table = f"row_id,award,name,prize,note\n\nx.1,5.5,'=1+1,1000/3,{'n' * 200_000}\ny,0,*,,\n"
        text = "[$5.50](a/mine.csv#x.1/award) [=1+1](mine.csv#x.1/name) [1000/3](mine.csv#x.1/prize)"
        tables = [self.write("Mine.csv", table)]
        self.draft(text + " [\\*](mine.csv#y/name)", 0, "4 citations", tables=tables)
        self.draft(text.replace("5.50", "5.05"), 1, "should say '5.5'", tables=tables)
        self.draft(text, 1, "give --table")
        self.draft(text, 2, "in use already", tables=tables * 2)
        for bad in ("", "id,award\n", table + "y,1\n"):
            self.draft(text, 2, "unique row_id", tables=[self.write("Mine.csv", bad)])
        self.draft(text, 2, "not CSV", tables=[self.write("Mine.csv", table + '"')])
        self.write("Mine.csv", (table + "z," + "n" * 5_000_000).replace(",", ";"))
        self.draft(text, 0, tables=tables)
        os.truncate(tables[0], 64 * 2**20 + 1)
        self.draft(text, 2, "too large", tables=tables)

    def test_fuzz_a_wrong_number_never_passes_among_debris(self):
        rng = random.Random(2)
        debris = [
            *"[]()<>\"'*_&#!:=/ \n",
            "<a ",
            "</a>",
            "<b>",
            "href=",
            "[x]: ",
            "&#",
            "<i hidden>",
            "\0",
            "é",
        ]
        for _ in range(300):
            text = rng.choice(ANYWHERE[:4] + MARKDOWN[:4]).replace("N", "1500")
            for _ in range(rng.randrange(1, 5)):
                at = rng.choice(
                    [0, len(text), text.index("1500"), max(text.find("settlements"), 0)]
                )
                text = text[:at] + rng.choice(debris) + text[at:]
            self.draft(GOOD + "Then " + text.replace("\n", "\nx"), 1)
