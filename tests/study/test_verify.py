"""verify.py: its verdict, its limits and the manifest."""

import hashlib
import random
import re
import shutil
from itertools import cycle
from pathlib import Path
from unittest import mock

from tests.forging import rehash
from tests.support import (
    DATA,
    EDITORIAL,
    ROOT,
    STUDY,
    Study,
    call,
    into_closed_pipe,
    load,
    python,
)


class Verdict(Study):
    def test_the_published_study(self):
        output = self.verdict(
            call(self.verifier.main), 0, "VERIFIED 30 rows, 15 hands, 9 hashes"
        )
        self.assertNotIn("published", output)

    def test_it_says_whether_bytes_are_the_published_ones(self):
        self.check(
            0,
            "results.json is byte-identical to the published",
            "settlements.csv is byte-identical",
        )
        self.write(
            "results.json", (ROOT / "results.json").read_text().replace("  ", " ")
        )
        rehash(self.folder)
        self.check(0, "results.json differs", "settlements.csv is byte-identical")

    def test_the_oracles_catch_a_wrong_derivation(self):
        verifier = load(ROOT / "verify.py")
        verifier.cycle = lambda seats: cycle(reversed(seats))
        self.verdict(call(verifier.main), 1, "oracles: E-100: expected [800, 600]")

    def test_a_reading_date_is_not_pinned(self):
        text = (ROOT / "inputs.json").read_text()
        self.write("inputs.json", re.sub(r"\d{4}-\d\d-\d\d", "2031-01-02", text))
        rehash(self.folder)
        self.check(0)

    def test_the_study_imports_nothing_from_the_casebooks(self):
        for script in (["generate.py", "--output", self.folder], ["verify.py"]):
            done = python("-X", "importtime", *script)
            self.assertIn(b"hashlib", done.stderr)
            self.assertNotIn(b"casebooks", done.stderr)

    def test_a_draft_is_checked_only_after_the_study_has_verified(self):
        right = self.write("right.md", "[800](settlements.csv#E-100-main/hand_award_a)")
        wrong = self.write("wrong.md", right.read_text().replace("800", "700"))
        self.check(0, "1 citation", args=["--article", right])
        self.check(1, "wrong.md:1", args=["--article", wrong])
        self.assertEqual(python("-I", "verify.py", "--article", right).returncode, 0)
        self.write("results.json", "{}")
        self.assertNotIn("wrong.md", self.check(1, args=["--article", wrong]))

    def test_as_part_of_a_package_it_uses_that_packages_fact_check(self):
        package = self.folder / "packaged"
        shutil.copytree(ROOT / "casebooks", package / "casebooks")
        shutil.copy(ROOT / "verify.py", package)
        self.write("a.md", "[800](settlements.csv#E-100-main/hand_award_a)")
        command = ["-m", "packaged.verify", "--directory", ".", "--article", "a.md"]
        done = python("-X", "importtime", *command, cwd=self.folder)
        self.assertEqual(done.returncode, 0)
        self.assertIn(b"packaged.casebooks.factcheck.judge", done.stderr)
        self.assertNotIn(b"rebuilding", done.stderr)  # No page has to be built again.

    def test_a_lone_copy_says_what_a_draft_needs(self):
        lone = load(self.folder / "verify.py", (ROOT / "verify.py").read_bytes())
        self.verdict(call(lone.main), 0)
        self.verdict(
            call(lone.main, "--article", "a.md"), 2, "needs the casebooks package"
        )

    def test_it_cannot_run(self):
        self.check(2, "unrecognized", args=["--nonsense"])
        self.check(2, "--strict needs --article", args=["--strict"])
        self.check(2, "--table needs --article", args=["--table", "x.csv"])
        self.check(2, "drafts\\absent.md", args=["--article", "drafts\\absent.md"])
        self.check(2, "absent", args=["--directory", self.folder / "absent"])
        self.expect(call(self.verifier.main, "--help"), 0, "--article")

    def test_a_closed_pipe_leaves_no_traceback(self):
        done = into_closed_pipe("verify.py")
        self.assertEqual((done.returncode, done.stderr), (2, b""))

    def test_the_command_line_is_read(self):
        self.assertIn(
            b"3 hashes", python("verify.py", "--directory", self.folder).stdout
        )

    def test_limits(self):
        text = (ROOT / "inputs.json").read_text()
        for data, status, cause in (
            (text.ljust(5_000_000), 0, "3 hashes"),
            (text.ljust(5_000_001), 2, "inputs.json: too large"),
            ("[" * 200_000, 2, "inputs.json: nested too deeply"),
            (text.replace("900", str(10**12)), 2, "over 12 digits"),
            (text.replace("900", "9" * 12), 1, "pots/side/amount: expected 900"),
        ):
            self.write("inputs.json", data)
            rehash(self.folder)
            self.check(status, cause)

    def test_one_run_reports_every_fault_with_its_place(self):
        self.write(
            "settlements.csv",
            (ROOT / "settlements.csv").read_text().replace(",300,", ",301,", 2),
        )
        self.write(
            "results.json",
            (ROOT / "results.json").read_text().replace("1400", "1500", 1),
        )
        self.write(
            "inputs.json",
            '{"\\u001b[2J\\u00e9": 1, ' + (ROOT / "inputs.json").read_text()[1:],
        )
        rehash(self.folder)
        self.check(
            1,
            "settlements.csv: A-100-main/award_b: expected '300', found '301'",
            "settlements.csv: B-100-main/award_a: expected '300', found '301'",
            "results.json: hands/A-100/total: expected 1400, found 1500",
            "inputs.json: \\x1b[2Jé: extra; found 1\n",
            "FAILED with 4 fault",
        )

    def test_a_broken_csv_is_placed(self):
        text = (ROOT / "settlements.csv").read_text()
        self.write("settlements.csv", text.replace(",tda-2024", "", 1))
        self.check(1, "line 2: expected 20 cells, found 19")
        self.write("settlements.csv", text.replace("row_id,button", "button,row_id"))
        self.check(1, "line 1: expected row_id,button,", "found button,row_id,")
        self.write("settlements.csv", text + '"open\n')
        self.check(1, "settlements.csv: not CSV")


class Manifest(Study):
    def setUp(self):
        super().setUp()
        self.sums = (self.folder / "SHA256SUMS").read_text()
        self.first = self.sums.splitlines(keepends=True)[0]

    def test_ordinary_forms_read_as_the_clean_one(self):
        for data in (
            self.sums.upper(),
            self.sums.replace("  ", " *"),
            self.sums.replace("  ", "  ./"),
            self.sums.replace("\n", "\r\n"),
            "\n" + self.sums.rstrip(),
            self.sums.encode("utf-8-sig"),
            self.sums.encode("utf-16"),
        ):
            self.write("SHA256SUMS", data)
            self.check(0)

    def test_faults_are_named(self):
        for text, cause in (
            ("", "inputs.json: unlisted"),
            (self.sums.replace(self.first, ""), "inputs.json: unlisted"),
            (self.sums + self.first, "line 4: inputs.json is listed twice"),
            (self.sums + self.first[1:], "line 4: malformed"),
            (
                self.sums + self.first.replace("inputs.json", "verify.py"),
                "verify.py: missing",
            ),
        ):
            self.write("SHA256SUMS", text)
            self.check(1, cause)

    def test_a_name_outside_is_never_opened(self):
        secret = self.write("secret", "")
        for name in ("../secret", secret, "secret", "..\\secret", "a/../secret"):
            self.write("SHA256SUMS", f"{self.sums}{'0' * 64}  {name}\n")
            with mock.patch.object(
                Path, "open", autospec=True, side_effect=Path.open
            ) as opened:
                self.check(1, "line 4: ", "outside")
            self.assertIn("results.json", str(opened.mock_calls))
            self.assertNotIn("secret", str(opened.mock_calls))

    def test_a_link_is_not_followed(self):
        (self.folder / "results.json").unlink()
        (self.folder / "results.json").mkdir()
        self.check(1, "results.json: a link, folder")
        (self.folder / "results.json").rmdir()
        self.link(self.folder / "results.json", ROOT / "results.json")
        self.check(1, "results.json: a link")

    def test_each_file_changed_missing_or_unlisted(self):
        for name in STUDY:
            self.copy([*STUDY, "SHA256SUMS"])
            data = (ROOT / name).read_bytes()
            self.write(name, data + b"\n")
            output = self.check(
                1,
                f"{name}: changed; expected SHA-256 {hashlib.sha256(data).hexdigest()}",
            )
            self.assertNotIn("re-saved", output)
            (self.folder / name).unlink()
            self.check(1, f"{name}: missing")
            rehash(self.folder)
            self.check(1 if name in DATA + EDITORIAL else 0)
            self.copy([name])
            self.check(1, f"{name}: unlisted")
        (self.folder / "SHA256SUMS").unlink()
        self.check(1, "SHA256SUMS: missing")

    def test_a_resaved_file_fails_with_its_cause_and_remedy(self):
        text = (ROOT / "settlements.csv").read_text()
        for data, cause in (
            (text.replace("\n", "\r\n"), "with CRLF"),
            (text.replace("\n", "\r"), "CR line ends"),
            (text.encode("utf-8-sig"), "with a BOM"),
            (text.replace(",", ";"), "with semicolons;"),
            (text.replace(",", "\t").encode("utf-16"), "with UTF-16 or UTF-32, tabs;"),
            (text.rstrip(), "with no final line end"),
        ):
            rehash(self.folder)
            self.write("settlements.csv", data)
            self.assertIn(
                cause,
                self.check(1, "git checkout", "FAILED with 2 fault").splitlines()[0],
            )
            rehash(self.folder)
            self.check(1, cause, "FAILED with 1 fault")
        self.write("settlements.csv", "")
        self.assertNotIn("re-saved", self.check(1))

    def test_fuzz_passes_only_while_every_hash_is_listed(self):
        rng, passed = random.Random(1), 0
        for _ in range(200):
            data = bytearray(self.sums.encode())
            at = rng.randrange(len(data))
            data[at : at + rng.randrange(3)] = rng.choice(
                [rng.randbytes(2), b"\n", b" ", b"*", b"\0", b""]
            )
            self.write("SHA256SUMS", bytes(data))
            status, _ = result = call(self.verifier.main, "--directory", self.folder)
            self.verdict(result, status)
            if status == 0:
                passed += 1
                self.assertEqual(
                    data.decode().replace("*", "").lower().split(), self.sums.split()
                )
        self.assertLess(passed, 100)
