"""HTML and SVG, in files of their own and inside Markdown."""

from tests.factcheck.support import CELL, URL, DraftTest

CITED = f'<span data-cite="{CELL}">1400</span>'
FORMS = {
    "a link": f'<a href="{URL}">NNN</a>',
    "upper case, and tags inside": f"<A class=x HREF='/a/{URL}'><b><i>NNN</i></b></A>",
    "no quotes": f"<a href={URL}> NNN </a>",
    "a > in an attribute": f'<a title="1 > 0" href = "{URL}">NNN</a>',
    "a tag over two lines": f'<p\nclass="x">\n<span DATA-CITE="{CELL}">NNN</span>',
    "table cells beside it": f'<td>7</td><td data-cite="{URL}">NNN</td><td>7</td>',
    "a comment inside": f'<a href="{URL}">NNN<!-- 9 --></a>',
    "SVG": f'<svg:a xlink:href="{URL}"><text>NNN<title>9</title></text></svg:a>',
    "moved text": f'7<tspan x=9 data-cite="{CELL}">NNN</tspan><tspan y=9>7</tspan>',
    "a raised mark": f'<a href="{URL}">NNN</a><sup><a href="#n">1</a></sup>',
    "hidden text inside": f'<a href="{URL}">NNN<i hidden><i>9</i>9</i></a>',
    "a hiding style inside": f'<a href="{URL}">NNN<i style="display: none">9</i></a>',
    "a description": f'<svg><desc><tspan data-cite="{CELL}">NNN</tspan></desc></svg>',
    "hidden empty elements": f'<img hidden><path display="none"/><a href={URL}>NNN</a>',
    "the word hidden": f'<p title="a hidden cost" aria-hidden><a href={URL}>NNN</a>',
    "a mail program's copy": f'<a href="{URL}" originalsrc="{URL}">NNN</a>',
}
BROKEN = {
    f'<span data-cite="{CELL}">1400': "never closed",
    "<p hidden>999": "never closed",
    f'<tspan data-cite="{CELL}"/>1400': "says ''",
    f"<p hidden>{CITED}</p>": "says ''",
    f'<a href="x" data_cite="{CELL}">1400</a>': "is no link",
    f'<a hraf="{URL}">1400</a>': "is no link",
    "<span data-cite>1400</span>": "is no link",
    f'1<i hidden>x</i><a href="{URL}">1400</a>': "says '11400'",
    f'<font>1</font>&shy;<a href="{URL}">1400</a>': "says '11400'",
}


class Markup(DraftTest):
    name = "draft.HTML"

    def test_every_form_is_read_right_or_wrong(self):
        self.right_and_wrong(FORMS)
        self.right_and_wrong(FORMS, name="draft.md")

    def test_broken_markup_fails_at_its_line(self):
        for name in ("draft.html", "draft.md"):
            for text, cause in BROKEN.items():
                with self.subTest(text):
                    self.draft(f"{CITED}\n\n{text}", 1, f"{name}:3: ", cause, name=name)

    def test_what_hides_the_rest_of_the_file_fails(self):
        for text in ("<!-- 999", "<script>999", '<a href="x>999'):
            self.draft(f"{CITED}\n{text}", 1, "draft.HTML:2: ", "never closed")

    def test_backticks_make_no_code(self):
        self.draft(f'    `<a href="{URL}">1500</a>`', 1, "should say")

    def test_a_citation_in_a_comment_is_listed_but_one_in_a_script_fails(self):
        self.draft(f"{CITED}\n<!--\n{CITED} 77 -->", 0, ":2: a citation in", "1 item")
        self.draft(f"{CITED}\n<script>write('{CITED}')</script>", 1, ":2: a citation")

    def test_every_python_reads_titles_and_odd_comments_alike(self):
        wrong = CITED.replace("1400", "1500")
        for text in (
            f"<svg><title>Pot {wrong}</title></svg>",
            f"<textarea>{wrong}</textarea>",
            f"<iframe>{wrong}</iframe>",
            f"<!-->{wrong}<!-- -->",
            f"<!--->{wrong}<!-- -->",
            f"<!-- --!>{wrong}<!-- -->",
        ):
            self.draft(f"{CITED} {text}", 1, "says '1500'")
        self.draft(f"{CITED} <!-- -- >{wrong} -->", 0, "for an example")

    def test_only_what_is_seen_is_listed(self):
        unseen = (
            "<style>p { top: 77px }</style><svg><desc>77</desc></svg><i hidden>77</i>"
        )
        seen = (
            "<title>11</title>\n<pre>22</pre>\n<svg><text><![CDATA[33]]></text></svg>"
        )
        self.draft(f"{unseen}{seen}{CITED}", 0, ":1: 11", ":2: 22", ":3: 33", "3 items")

    def test_a_label_hides_only_a_short_number(self):
        labels = "<b data-label>4</b> and <b data-label>400</b> and <b data-label></b>5"
        self.draft(f"{CITED} and {labels}", 0, "400 is not", "5 is not", "2 items")

    def test_what_a_form_shows_is_read(self):
        self.draft(f'{CITED} <input value="77"> <input placeholder=88>', 0, "2 items")
        unseen = "<input type=hidden value=77><p hidden><input value=77></p>"
        self.draft(f"{CITED} {unseen}", 0, args=["--strict"])

    def test_text_that_may_be_shown_again_is_listed(self):
        for text in (
            '<p style="visibility:hidden"><b style="visibility: visible">77</b></p>',
            '<g visibility="hidden"><text visibility="visible">77</text></g>',
            '<p hidden style="display: block">77</p>',
            '<iframe srcdoc="77"></iframe>',
        ):
            self.draft(f"{CITED}\n{text}", 0, ":2: ", "cannot be read")


class Svg(DraftTest):
    name = "draft.svg"

    def test_it_is_read_as_xml(self):
        cited = f'<tspan data-cite="{CELL}">NNN</tspan>'
        entity = '<!DOCTYPE svg [<!ENTITY pot "NNN">]>'
        self.right_and_wrong(
            {
                "a title": f"<svg>\n<title>Pot {cited}</title></svg>",
                "a prefix": f'<s:svg><s:a xlink:href="{URL}">NNN</s:a></s:svg>',
                "an empty style": f"<svg><style/><text>{cited}</text></svg>",
                "an entity": f"{entity}<svg>{cited.replace('NNN', '&pot;')}</svg>",
            }
        )

    def test_what_is_not_xml_fails_at_its_line(self):
        for text in "<b>", "&nbsp;", "<!-- -- -->", "<a href=x/>":
            self.draft(
                f"<svg>{CITED}\n{text}</svg>", 1, "draft.svg:2: it is not an SVG"
            )

    def test_an_entity_cannot_multiply_or_fetch(self):
        for entity in '"&a;&a;"', f'"{"x" * 999}"', 'SYSTEM "other.txt"':
            start = f'<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b {entity}>]>'
            self.draft(f"{start}<svg>{CITED}&b;</svg>", 1, "the entity b")
