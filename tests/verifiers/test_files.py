"""The file handling that both casebook verifiers share."""

import json
import os

from tests.cases import example
from tests.forging import forged_json, json_text, nodes, rehash, replaced
from tests.support import ROOT, call, csv_rows, into_closed_pipe, python, study_verifier
from tests.verifiers import support

SENTENCES = {"sources_read", "notice", "indivisible", "document", "url", "caveat"}
SENTENCES |= {"oddchip_version"}
GLOSSARIES = {"evidence", "assumptions", "flags", "findings", "boundaries"}


def is_wording(path):
    """Whether a node beside the cases holds sentences, not facts."""
    in_a_profile = path[:1] == ("profiles",) and path[2:] == ("unit",)
    return in_a_profile or bool(SENTENCES & set(path) or GLOSSARIES & set(path[:1]))


class Files:
    def setUp(self):
        super().setUp()
        self.own(example(self.sample))

    def test_every_fact_beside_the_cases(self):
        for path, forged in forged_json(self.document):
            if (
                path[:1] != ("cases",)
                and path != ("profiles",)
                and not is_wording(path)
                and "oddchip_version" in forged  # It is optional.
            ):
                self.caught(self.json, json_text(forged), self.json)

    def test_all_wording_beside_the_cases_may_change_but_must_be_text(self):
        for path, value in nodes(self.document):
            if path[:1] != ("cases",) and is_wording(path) and isinstance(value, str):
                self.edited(path, "Reworded, or read on another day.", 0)
                self.edited(path, 5, 1, self.json)

    def test_another_kind_of_bundle_is_named_and_nothing_else_is_said(self):
        (other,) = {"odd-chip", "hand-for-hand"} - {self.book}
        its_folder, its_verifier = (
            ROOT / "casebooks" / other,
            f"{other}-casebook-verifier.py",
        )
        for verifier, folder, checker in (
            (self.verifier, its_folder, its_verifier),
            (self.verifier, ROOT, "verify.py"),
            (study_verifier(), its_folder, its_verifier),
        ):
            output = self.verdict(
                call(verifier.main, "--directory", folder), 2, checker
            )
            self.assertEqual(len(output.splitlines()), 1)

    def test_the_format(self):
        for key, value in (
            ("format_version", 0),
            ("published", 1),
            ("published", "true"),
            ("profiles", list(self.document["profiles"])),
            ("cases", "x"),
        ):
            self.edited((key,), value, 1, f"the field {key}")
        self.forged(
            self.json,
            json.dumps(self.document | {"count": 0, "cases": []}),
            1,
            "the field cases",
        )

    def test_a_bundle_may_know_fewer_or_more_rule_books_than_the_verifier(self):
        profiles, used = self.document["profiles"], self.document["cases"][0]["profile"]
        self.assertNotIn(
            "unused", self.edited(("profiles",), {used: profiles[used]}, 0)
        )
        self.edited(("profiles", "new"), {}, 0, "unused profiles new")
        self.edited(("profiles",), {}, 1, "not among the bundle's profiles")

    def test_numerals_that_are_not_plain(self):
        text = json.dumps(replaced(self.document, ("cases", 0, "title"), "HERE"))
        for numeral in ("1.50", "1e3", "NaN"):
            self.forged(
                self.json, text.replace('"HERE"', numeral), 1, f"numeral {numeral}"
            )

    def test_a_doubled_key_is_named(self):
        text = json.dumps(self.document).replace('"id"', '"title": "x", "id"', 1)
        self.forged(self.json, text, 1, "'title' comes twice")

    def test_empty_and_resaved_files(self):
        text = (self.bundle / self.csv).read_text("utf-8")
        for name, data, words in (
            (self.json, "", "not a casebook"),
            (self.csv, "", "header"),
            (self.csv, text.replace("\n", "\r\n"), "re-saved with CRLF"),
            (self.csv, text.encode("utf-8-sig"), "a BOM"),
            (self.csv, text.encode("utf-16"), "UTF-16"),
            (self.csv, text.replace(",", ";"), "semicolons"),
            (self.csv, text.encode() + b"\xff", "not CSV"),
        ):
            self.forged(name, data, 1, name, words)

    def test_limits(self):
        self.forged(self.json, "[" * 200_000, 2, "nested too deeply")
        self.forged(self.json, "," * 8_000_000, 1, "not a casebook")
        self.forged(self.json, "," * 8_000_001, 2, "over 8,000,000 values")
        readme = self.bundle / f"{self.book}-casebook-README.md"
        os.truncate(readme, 64 * 2**20)
        self.check(1, "changed")
        os.truncate(readme, 64 * 2**20 + 1)
        self.check(2, "64 MB")

    def test_a_link_or_folder_is_not_opened(self):
        (self.bundle / self.json).unlink()
        (self.bundle / self.json).mkdir()
        self.check(2, "no plain file")
        (self.bundle / self.json).rmdir()
        self.link(self.bundle / self.json, self.bundle / self.csv)
        self.check(2, "is a link")

    def test_the_manifest(self):
        sums = (self.bundle / "SHA256SUMS").read_text()
        first = sums.splitlines(keepends=True)[0]
        for text, status, words in (
            (sums.upper().replace("  ", " *").replace("\n", "\r\n\n"), 0, "5 hashes"),
            ("", 1, "unlisted"),
            (sums + first, 1, "line 6"),
            (sums + first[1:], 1, "line 6"),
            (sums + first.replace("  ", "  ../"), 1, "line 6"),
            ("0" * 64 + sums[64:], 1, "README.md: changed, by its SHA-256\n"),
        ):
            (self.bundle / "SHA256SUMS").write_bytes(text.encode())
            self.check(status, words)

    def test_missing_files(self):
        (self.bundle / f"{self.book}-casebook-README.md").unlink()
        self.check(1, "README.md: missing")
        rehash(self.bundle)
        rows = len(csv_rows(self.bundle / self.csv)) - 1
        self.check(0, f"1 case, {rows} row", "4 hashes", "only hashed")
        (self.bundle / "SHA256SUMS").unlink()
        self.assertNotIn("only hashed", self.check(0, "no hashes"))
        (self.bundle / self.csv).unlink()
        self.check(1, f"{self.csv}: missing")

    def test_the_page_may_be_left_out_but_not_changed_or_unlisted(self):
        page = self.bundle / f"{self.book}-casebook.html"
        self.assertNotIn("not here", self.check(0))
        data = page.read_bytes()
        page.write_bytes(data + b" ")
        self.check(1, f"{page.name}: changed")
        page.unlink()
        self.check(0, "4 hashes", "the page is not here")
        rehash(self.bundle)
        page.write_bytes(data)
        self.check(1, f"{page.name}: unlisted")

    def test_a_figure_is_checked_once_it_is_listed(self):
        figure = self.bundle / "My figure.svg"
        figure.write_text("<svg/>")
        self.check(0, "5 hashes")
        rehash(self.bundle)
        self.check(0, "6 hashes")
        figure.write_text("<svg />")
        self.check(1, "My figure.svg: changed")
        figure.unlink()
        self.check(1, "figure.svg: missing")

    def test_the_command_line(self):
        self.verdict(
            call(self.verifier.main, "--directory", self.folder / "absent"), 2, "absent"
        )
        self.verdict(call(self.verifier.main, "--nonsense"), 2)
        self.assertNotIn("FAILED", self.expect(call(self.verifier.main, "--help"), 0))

    def test_four_files_work_alone(self):
        (self.bundle / "SHA256SUMS").unlink()
        done = python("-I", "-O", self.bundle / f"{self.book}-casebook-verifier.py")
        self.verdict((done.returncode, done.stdout.decode()), 0, "no hashes")

    def test_a_closed_pipe_leaves_no_traceback(self):
        done = into_closed_pipe(self.verifier.__file__)
        self.assertEqual((done.returncode, done.stderr), (2, b""))

    def test_ids_and_text_of_any_kind(self):
        texts = [
            "a b",
            "12",
            "-x",
            "a-",
            "李",
            "=1+1",
            "3-4",
            "\x1b[2J\n",
            '"a",b',
            "x;=1",
            "＝1",
        ]
        self.own(
            *(example(self.sample) | {"id": text, "title": text} for text in texts)
        )
        self.check(0)
        self.edited(("cases", 7, "profile"), "none", 1, "case \\x1b[2J\\n: ")


class OddChip(Files, support.OddChip):
    pass


class HandForHand(Files, support.HandForHand):
    pass
