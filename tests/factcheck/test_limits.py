"""Files that cannot be checked, and seeded fuzzing of each reader."""

import os
import random

from casebooks import factcheck
from tests.factcheck import test_markdown, test_markup, test_word
from tests.factcheck.support import GOOD, DraftTest, archive, word_file, word_parts
from tests.support import ROOT, rounds

WORD = word_file(test_word.GOOD)
MAIN = "word/main.xml"
STUDY = {"settlements.csv": {"E-100-main": {"hand_total": 1400}}}
DEBRIS = [
    *"[]()<>\"'*_&#!:=/ \né\\|",
    "<a ",
    "</a>",
    "<b>",
    "href=",
    "[x]: ",
    "&#",
    "<![",
]


def with_main(content):
    return archive(word_parts("") | {MAIN: content})


class Refusals(DraftTest):
    def test_files_that_are_not_drafts(self):
        encrypted = bytearray(WORD)
        encrypted[WORD.index(b"PK\1\2") + 8] |= 1
        for data, cause in (
            (b"%PDF-1.7", "a PDF"),
            (b"{\\rtf1", "RTF"),
            (b"\xd0\xcf\x11\xe0", "password"),
            (bytes(encrypted), "encrypted"),
            (WORD[:-30], "broken"),
            (archive({"content.xml": ""}), "not a Word file"),
            (with_main("<workbook/>"), "not a Word file"),
            (with_main("<a><b></a>"), "broken"),
            (b"\x89PNG\0\0", "not Unicode"),
        ):
            self.draft(data, 2, "draft.md: ", cause)
        self.draft(GOOD, 2, "not a Word file", name="draft.docx")

    def test_explosive_archives(self):
        for content, cause in (
            (b" " * (64 * 2**20 + 1), "unpacks to over 64 MB"),
            ("<a/>" * 2_000_001, "over 2,000,000"),
            ('<!DOCTYPE a [<!ENTITY b "bb">]><a>&b;</a>', "has a DOCTYPE"),
            (
                f"<document>{'<a>' * 5000}{'</a>' * 5000}</document>",
                "nested too deeply",
            ),
        ):
            self.draft(with_main(content), 2, cause)

    def test_limits(self):
        self.draft("[" * 2_000_001, 2, "over 2,000,000")
        self.draft("1 a " * 500_001, 2, "over 500,000 numbers")
        self.draft("<i hidden>" * 51, 2, "draft.md: line 1: over 50")
        os.truncate(self.folder / "draft.md", 64 * 2**20 + 1)
        self.check(self.folder / "draft.md", status=2, words=["64 MB"])

    def test_a_large_inline_picture_is_no_text(self):
        picture = "data:image/png;base64," + "A1/+" * 1_500_000
        for text in (
            f"![]({picture})",
            f"![][p]\n\n[p]: <{picture}>",
            f'<img src="{picture}">',
        ):
            self.assertLess(len(self.draft(GOOD + text, 0, "1 item")), 999)


class Fuzz(DraftTest):
    def status(self, name, data):
        """The exit status, which must agree with the verdict."""
        path = str(self.write(name, data))
        status, report = factcheck.check([path], [], STUDY, ROOT, strict=True)
        self.assertEqual(report[-1].startswith("VERIFIED"), status == 0)
        return status

    def test_a_wrong_number_never_passes_among_debris(self):
        rng = random.Random(2)
        forms = (
            list(test_markup.FORMS.values())[:4] + list(test_markdown.LIVE.values())[:5]
        )
        for _ in rounds(1500):
            text = rng.choice(forms).replace("NNN", "1500")
            for _ in range(rng.randrange(1, 5)):
                at = rng.choice(
                    [0, len(text), text.index("1500"), text.index("settlements")]
                )
                text = text[:at] + rng.choice(DEBRIS) + text[at:]
            self.assertEqual(self.status("draft.md", GOOD + text), 1, text)

    def test_spoiled_markup_gives_a_verdict(self):
        rng, statuses = random.Random(3), set()
        for _ in rounds(1000):
            text = rng.choice(list(test_markup.FORMS.values())).replace("NNN", "1400")
            at = rng.randrange(len(text))
            spoiled = text[:at] + rng.choice(DEBRIS) + text[at + rng.randrange(4) :]
            statuses.add(self.status("draft.html", spoiled))
        self.assertEqual(statuses, {0, 1})

    def test_spoiled_word_files_give_a_verdict(self):
        rng, statuses = random.Random(4), set()
        body = "".join(test_word.FORMS.values()).replace("NNN", "1400")
        for _ in rounds(400):
            tags = body.replace("><", ">\0<").split("\0")
            tags.insert(
                rng.randrange(len(tags)),
                rng.choice([*tags[:1], *(t for t in tags if t.endswith("/>"))]),
            )
            statuses.add(self.status("draft.docx", word_file("".join(tags))))
            data = bytearray(WORD)
            data[rng.randrange(len(data))] = rng.randrange(256)
            statuses.add(self.status("draft.docx", bytes(data)))
        self.assertEqual(statuses, {0, 1, 2})
