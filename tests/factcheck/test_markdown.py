"""Markdown: its links, and what is plainly an example."""

from tests.factcheck.support import GOOD, URL, DraftTest

LINK = f"[NNN]({URL})"
WRONG = f"[1500]({URL})"
LIVE = {
    "brackets in the address": f"[NNN](https://example.org/x_(y)/{URL})",
    "bold, and a title": f'[**NNN**]({URL} "The total")',
    "an address in angle brackets": f"**[_NNN_](<my files/{URL}> 'title')**",
    "code as the text": f"[`NNN`]( {URL} (title) )",
    "brackets in the text": f"[NNN [chips]]({URL})",
    "an escaped address": "[<b>NNN</b>]({})".format(URL.replace("_", "\\_")),
    "a reference": f"[The  Pot]: {URL} 'title'\n[the pot]: elsewhere\n\n[NNN][the POT]",
    "a shortcut": f"[NNN]:\n  <{URL}>\n\nThe total, [NNN]: that is all",
    "a collapsed reference": f"> [NNN]: {URL}\n\n[NNN][]",
    "after a wrapped link": f"[a\nlink](x\n'title') and {LINK}",
    "after a footnote's mark": f"Text[^1]{LINK}",
    "after a bracket": f"[sic][x] [sic]{LINK}",
    "indented in a list": f"- item\n\n    {LINK}",
    "indented in a footnote": f"[^1]: Text\n\n    {LINK}",
    "indented under a tab": f'=== "Tab"\n\n    {LINK}',
    "in a table's last cell": f"a | b\n--|--\nc | {LINK}",
    "in a quoted table": f"> | a | {LINK} |",
    "in a heading": f"# {LINK}",
    "between apostrophes": f"it`s {LINK} it`s",
    "between backticks in two cells": f"| `a | {LINK} | b` |",
    "between backticks in two items": f"- a ` tick\n- {LINK} `",
    "after code over two lines": f"`a\nb` {LINK} `c`",
    "after an escaped backtick": f"`<!--` \\` {LINK} `",
    "between backticks in raw HTML": f'<div>\n`<a href="{URL}">NNN</a>`',
    "after an arrow": f"A <!-- left\n\n{LINK} right --> B",
    "after a comment in its line": f"A <!-- note --> {LINK}",
    "after a tag that starts a paragraph": f"<b>Ana</b> takes\n{LINK}",
    "after a lone tag in a paragraph": f"Text\n<br>\n{LINK}",
    "after a block of HTML and a blank line": f"<div>\n\n{LINK}",
    "nested brackets in the address": f"[NNN](https://example.org/((a)\\))/{URL})",
    "a quotation in the title": f'[NNN]({URL} "the \\"whole\\" (pot)")',
    "in a fence that never closes": f"```\n{LINK}",
    "after a fence that its list ends": f"- ```\n{LINK}",
    "after fences": f"````\n```\n````x\n````\n~~~\ncode\n~~~\n{LINK}",
}
EXAMPLES = {
    "inline code": f"`{WRONG}`",
    "double backticks": f"(``{WRONG}`x``)",
    "a fence": f"```markdown\n{WRONG}\n```",
    "a fence in a list": f"- ~~~\n  {WRONG}\n  ~~~",
    "a fence in a quote": f"> ```\n>\n> {WRONG}\n> ```",
    "a fence deep in a list": f"-   a\n\n    ```\n    {WRONG}\n    ```",
    "an inline comment": f"Text <!-- {WRONG} --> text",
    "a block comment": f"<!--\n\n{WRONG}\n-->",
}
COME_APART = {
    f"[1400] ({URL})": "shows as text",
    f"[1400]({URL}": "shows as text",
    f"<https://example.org/{URL}>": "shows as text",
    f"![1400]({URL})": "not as a picture",
    f'<div align="center">[1400]({URL})\n</div>': "shows as text",
    f"<!-- note --> [1400]({URL})": "shows as text",
    f"<p>[all 1400][pot]\n\n[1400][pot]\n\n[pot]: {URL}": "shows as text",
    f"[unused]: {URL}": "no link uses",
    "[800][typo]": "[800][typo] has no definition",
}


class Markdown(DraftTest):
    def test_every_live_form_is_read_right_or_wrong(self):
        self.right_and_wrong(LIVE)

    def test_an_example_is_listed_and_fails_only_under_strict(self):
        for kind, text in EXAMPLES.items():
            with self.subTest(kind):
                self.draft(GOOD + text, 0, "for an example", "1 citation", "1 item")
                self.draft(GOOD + text, 1, args=["--strict"])

    def test_what_is_indented_is_code(self):
        link = GOOD.strip()
        for text in f"    {link}", f"\t{link}", f"# A\n    {link}", f"    [a]: {URL}":
            self.draft(GOOD + text, 0, "for an example", "1 citation")
            self.draft(GOOD + text, 1, args=["--strict"])
        for text in f"- a\n\n      {link}", f">     {link}", f"-     {link}":
            self.draft(GOOD + text, 1, "indented as code is", args=["--strict"])
        for text in f"Text\n    {link}", f"1. a\n   - b\n\n     {link}\n\n    {link}":
            self.draft(GOOD + text, 0, args=["--strict"])

    def test_a_link_in_any_block_of_html_has_come_apart(self):
        for start in "<table><tr><td>", "</center>", "<img src=a>", "<pre>\n", "> <p>":
            self.draft(f"{GOOD}{start}\n{GOOD}", 1, "shows as text")

    def test_an_example_alone_is_no_citation(self):
        self.draft(f"`[1400]({URL})`", 1, "no citation found")

    def test_a_number_in_code_is_seen(self):
        text = "`77` and `see a.csv, 88`\n```\nx\n99\n```\n<!-- 55 -->"
        self.draft(GOOD + text, 0, ":3: 77", ":3: 88", ":6: 99", "3 items")

    def test_a_citation_that_has_come_apart_fails(self):
        for text, cause in COME_APART.items():
            with self.subTest(text):
                self.draft(GOOD + text, 1, "draft.md:3: ", cause)

    def test_list_markers_are_no_claims_but_a_wrapped_number_is(self):
        self.draft(GOOD + "1. a\n2. b\n\n100) c\n\n## 3. Title", 0, args=["--strict"])
        self.draft(GOOD + "A takes\n25. Then", 0, "draft.md:4: 25 is not linked")

    def test_marks_that_are_seen_keep_digits_apart(self):
        self.draft(f"2 * [1400]({URL}), ~~700~~[1400]({URL})", 0, "2 items")
        self.draft(f"2*[1400]({URL})", 0)

    def test_encodings_and_line_ends(self):
        text = f"Café\r\n\r\n[1\xa0500]({URL})\r\n"
        for encoding in ("utf-8-sig", "utf-16"):
            self.draft(text.encode(encoding), 1, "draft.md:3: says '1 500'")
        self.draft(text.encode("cp1252"), 2, "save it as UTF-8")
