"""Word files, put together from the format's parts."""

from tests.factcheck.support import (
    CELL,
    URL,
    DraftTest,
    archive,
    link,
    paragraph,
    run,
    word_file,
    word_parts,
)

GOOD = paragraph(run("In all "), link(run("1400")))
CITED = link(run("NNN"))


def field(*codes, shown="NNN"):
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'
        for kind in ("begin", "separate", "end")
    )
    code = "".join(f"<w:r><w:instrText>{part}</w:instrText></w:r>" for part in codes)
    return begin + code + separate + run(shown) + end


def deleted(content):
    return f"<w:del>{content}</w:del>"


TEXT_BOX = f"<w:txbxContent>{paragraph(CITED)}</w:txbxContent>"
FORMS = {
    "an element": paragraph(CITED),
    "a field": paragraph(field(f' HYPERLINK "{URL}" \\o "A tip" \\h')),
    "a field in parts": paragraph(
        field('HYPERLINK "settlements.csv" ', f'\\l "{CELL}"')
    ),
    "a simple field": paragraph(
        f"<w:fldSimple w:instr='HYPERLINK {URL}'>{run('NNN')}</w:fldSimple>"
    ),
    "a table": f"<w:tbl><w:tr><w:tc>{paragraph(CITED)}</w:tc></w:tr></w:tbl>",
    "a content control": f"<w:sdt>{paragraph(CITED)}</w:sdt>",
    "a text box and its copy": paragraph(
        f"<w:r><mc:AlternateContent><mc:Choice>{TEXT_BOX}</mc:Choice>",
        f"<mc:Fallback>{TEXT_BOX}</mc:Fallback></mc:AlternateContent></w:r>",
    ),
    "a tracked correction": paragraph(
        link(deleted(run("9")), f"<w:ins>{run('NNN')}</w:ins>")
    ),
    "a deleted link": paragraph(link(deleted(run("9"))), run(" "), CITED),
    "moved text": paragraph(
        f"<w:moveFrom>{link(run('9'))}</w:moveFrom><w:moveTo>{CITED}</w:moveTo>"
    ),
    "a deleted row": f"<w:tr><w:trPr><w:del/></w:trPr>{GOOD}</w:tr>" + paragraph(CITED),
    "hidden text": paragraph(link(run("NNN"), run("9", "<w:vanish/>"))),
    "text that is not hidden": paragraph(link(run("NNN", '<w:vanish w:val="0"/>'))),
    "a raised mark": paragraph(CITED, run("2", '<w:vertAlign w:val="superscript"/>')),
    "a page number": paragraph(CITED, run(" on "), field("PAGE", shown="7")),
}


class Word(DraftTest):
    name = "draft.docx"

    def body(self, body, status, *words, **others):
        return self.draft(word_file(body, **others), status, *words, args=["--strict"])

    def test_every_form_is_read_right_or_wrong(self):
        for kind, form in FORMS.items():
            with self.subTest(kind):
                self.body(form.replace("NNN", "1400"), 0, "VERIFIED 1 citation")
                self.body(form.replace("NNN", "1500"), 1, "paragraph 1 ", "says '1500'")

    def test_a_number_split_over_runs_or_links(self):
        self.body(paragraph(link(run("1,4"), run("00", "<w:b/>"))), 0, "1 citation")
        self.body(paragraph(link(run("14")), link(run("00"))), 0, "1 citation")
        self.body(paragraph(link(run("1400")), run("0")), 1, "says '14000'")

    def test_a_deleted_paragraph_mark_joins_and_a_tab_parts(self):
        joined = paragraph("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", run("2"))
        self.body(joined + paragraph(link(run("1400"))), 1, "says '21400'")
        parted = paragraph(run("2"), "<w:r><w:tab/></w:r>", link(run("1400")))
        self.body(parted, 1, "2 is not linked", "under --strict")

    def test_a_hyphen_that_does_not_break_is_a_sign(self):
        minus = "<w:r><w:noBreakHyphen/></w:r>"
        self.body(paragraph(minus, link(run("1400"))), 1, "says '-1400'")

    def test_a_place_is_the_paragraph_and_its_first_words(self):
        wrong = paragraph(run("All of the chips on the table are "), link(run("1500")))
        place = 'draft.docx, paragraph 2 ("All of the chips on the…"): says'
        self.body(GOOD + paragraph() + wrong, 1, place)

    def test_a_place_in_a_table_gives_its_row(self):
        rows = [
            f"<w:tr><w:tc>{paragraph(link(run(n)))}</w:tc></w:tr>" for n in (1400, 15)
        ]
        table = f"<w:tbl><w:tblPr/>{''.join(rows)}</w:tbl>"
        places = 'paragraph 2 in table 1, row 2 ("15")', 'paragraph 3 ("77")'
        self.body(table + paragraph(run("77")), 1, *places)

    def test_notes_headers_and_footers(self):
        wrong = paragraph(link(run("1500")))
        for kind in ("footnote", "endnote"):
            notes = {f"{kind}s": f'<w:{kind} w:id="21">{wrong}</w:{kind}>'}
            mark = f'<w:r><w:{kind}Reference w:id="21"/></w:r>'
            self.body(GOOD + paragraph(mark), 1, f'{kind} 1 ("1500"): says', **notes)
            self.body(GOOD + paragraph(deleted(mark)), 0, **notes)
        for kind in ("header", "footer"):
            self.body(GOOD, 1, f'{kind} ("1500"): says', **{kind: wrong})

    def test_an_svg_inside_is_checked_and_a_picture_is_listed(self):
        picture = paragraph('<w:r><a:blip r:embed="png">SVG</a:blip></w:r>')
        self.body(GOOD + picture, 1, "after paragraph 1: word/media/a.png: ", "by eye")
        drawn = GOOD + picture.replace("SVG", '<asvg:svgBlip r:embed="svg"/>')
        self.body(drawn, 0, "2 citations", svg=f'<text data-cite="{CELL}">1400</text>')
        self.body(drawn, 1, "says '1500'", svg=f'<text data-cite="{CELL}">1500</text>')

    def test_what_cannot_be_read_is_listed_with_its_paragraph(self):
        for content in (
            '<w:r><w:sym w:font="Symbol" w:char="F039"/></w:r>',
            run("\uf039"),
            field("FORMDROPDOWN", shown=""),
            field(r"EQ \f(1,2)", shown=""),
            f"<w:oMath>{run('x')}</w:oMath>",
        ):
            self.body(GOOD + paragraph(run("B "), content), 1, "paragraph 2", "be read")

    def test_text_in_a_style_that_hides_it_is_listed(self):
        styles = """<w:style w:styleId="Heir"><w:basedOn w:val="Hid"/></w:style>
        <w:style w:styleId="Hid"><w:rPr><w:vanish/></w:rPr></w:style>"""
        self.body(GOOD, 0, styles=styles)
        for styled in (
            paragraph(link(run("140"), run("0", '<w:rStyle w:val="Heir"/>'))),
            paragraph('<w:pPr><w:pStyle w:val="Hid"/></w:pPr>', link(run("1400"))),
        ):
            self.body(styled, 1, "paragraph 1", "style", styles=styles)

    def test_a_part_that_is_listed_but_absent_is_not_needed(self):
        parts = word_parts(GOOD, footnotes="")
        del parts["word/footnotes1.xml"]
        self.draft(archive(parts), 0)
