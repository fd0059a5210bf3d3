"""A test that checks drafts, and the Word files that it needs."""

import io
import os
import shutil
import zipfile
from functools import cache
from unittest import mock

from casebooks.commands import expected_page
from casebooks.common.json_text import dumps
from casebooks.factcheck import tables
from tests.cases import CasebookTest, example
from tests.support import ROOT, call, study_verifier

STUDY = ROOT / "tests/stored/version-1/study"  # It has only the data files.
CELL = "E-100-main/hand_total"  # It holds 1400.
URL = f"settlements.csv#{CELL}"
GOOD = f"[1400]({URL})\n\n"
PAGE = "odd-chip-casebook.html"
SITE = "https://news.test"
FAULT_ONCE = cache(tables.verifier_fault)
PAGES_BY_JSON = {}
NAMESPACES = " ".join(f'xmlns:{name}="urn:{name}"' for name in "w r mc a asvg".split())


def rebuilt_once(stored, json_data, rebuilt=expected_page.rebuilt):
    """Many drafts cite the same page, which the fact check builds again each time."""
    if json_data not in PAGES_BY_JSON:
        PAGES_BY_JSON[json_data] = rebuilt(stored, json_data)
    return PAGES_BY_JSON[json_data]


def run(text, style=""):
    return f"<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*content):
    return f"<w:p>{''.join(content)}</w:p>"


def link(*content, anchor=CELL):
    return (
        f'<w:hyperlink r:id="csv" w:anchor="{anchor}">{"".join(content)}</w:hyperlink>'
    )


def relationships(**targets):
    """A part that lists each (kind, target) under its id."""
    listed = [
        f'<Relationship Id="{name}" Type="urn:x/{kind}" Target="{target}"/>'
        for name, (kind, target) in targets.items()
    ]
    return f"<Relationships>{''.join(listed)}</Relationships>"


def archive(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in parts.items():
            file.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def word_parts(body, svg="", **others):
    """The parts of a Word file. `others` are such as footnotes="<w:footnote .../>"."""
    body = f"<w:body>{body}</w:body>"
    table = ("hyperlink", "https://example.org/settlements.csv")
    related = {kind: (kind, f"{kind}1.xml") for kind in others}
    pictures = {"png": ("image", "media/a.png"), "svg": ("image", "media/a.svg")}
    parts = {
        "_rels/.rels": relationships(main=("officeDocument", "/word/main.xml")),
        "word/main.xml": f"<w:document {NAMESPACES}>{body}</w:document>",
        "word/_rels/main.xml.rels": relationships(csv=table, **pictures, **related),
        "word/media/a.svg": svg,
    }
    for kind, content in others.items():
        parts[f"word/{kind}1.xml"] = f"<w:{kind} {NAMESPACES}>{content}</w:{kind}>"
        parts[f"word/_rels/{kind}1.xml.rels"] = relationships(csv=table)
    return parts


def word_file(body, **others):
    return archive(word_parts(body, **others))


def verifier_fault(table):
    """The bundles in the checkout do not change, so each is verified only once."""
    check = FAULT_ONCE if table.is_relative_to(ROOT) else FAULT_ONCE.__wrapped__
    return check(table)


class DraftTest(CasebookTest):
    name = "draft.md"

    @classmethod
    def setUpClass(cls):
        cls.verifier = study_verifier()
        for patch in (
            mock.patch.object(tables, "verifier_fault", verifier_fault),
            mock.patch.object(expected_page, "rebuilt", rebuilt_once),
        ):
            patch.start()
            cls.addClassCleanup(patch.stop)

    def check(self, *args, status, words=()):
        """The report, without this test's folder in its file names."""
        code, output = call(
            self.verifier.main, "--directory", STUDY, "--article", *args
        )
        return self.verdict(
            (code, output.replace(f"{self.folder}{os.sep}", "")), status, *words
        )

    def draft(self, text, status, *words, name=None, args=()):
        path = self.write(name or self.name, text)
        return self.check(path, *args, status=status, words=words)

    def right_and_wrong(self, forms, name=None):
        """Each form cites CELL once, as NNN, on its last line."""
        for kind, form in forms.items():
            with self.subTest(kind):
                self.draft(
                    form.replace("NNN", "1400"), 0, "VERIFIED 1 citation", name=name
                )
                place = f":{form.count(chr(10)) + 1}: says"
                words = place, "1500", "should say '1,400'"
                self.draft(form.replace("NNN", "1500"), 1, *words, name=name)


def cite(number, place, case="mine"):
    return f"[{number}]({place}#{case}/totals/1)\n\n"


class TwoBundles(DraftTest):
    """In `a`, seat 1 of the case `mine` takes 800. In `b` it takes 700."""

    def make(self, name, *args, **changes):
        hand = example("two-pots") | {"id": "mine"} | changes
        folder, source = self.folder / name, self.write("in.json", dumps(hand))
        shutil.rmtree(folder, ignore_errors=True)
        self.expect(self.run_cli("settle", source, "--output", folder, *args), 0)
        return folder

    def setUp(self):
        super().setUp()
        self.a, self.b = self.make("a"), self.make("b", unit=50)
        self.both = ["--strict", "--table", self.a, self.b]
