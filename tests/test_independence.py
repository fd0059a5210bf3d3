"""What makes a verifier worth trusting, checked on its source."""

import ast
import re
import sys
import unittest

from tests.support import ROOT, python

VERIFIERS = [ROOT / "verify.py", *sorted(ROOT.glob("casebooks/*/*-verifier.py"))]


class Independence(unittest.TestCase):
    def test_verifiers_have_no_assert_and_import_only_the_standard_library(self):
        for path in VERIFIERS:
            for node in ast.walk(ast.parse(path.read_bytes())):
                self.assertNotIsInstance(node, ast.Assert)
                if isinstance(node, ast.Import | ast.ImportFrom):
                    name = getattr(node, "module", node.names[0].name)
                    self.assertIn(name.split(".")[0], sys.stdlib_module_names)

    def test_the_flagship_verifier_never_divides(self):
        for node in ast.walk(ast.parse((ROOT / "verify.py").read_bytes())):
            self.assertNotIsInstance(
                node, ast.Div | ast.FloorDiv | ast.Mod | ast.RShift
            )
            self.assertNotEqual(getattr(node, "id", ""), "divmod")

    def test_the_fact_check_does_not_load_the_rules(self):
        done = python("-X", "importtime", "verify.py", "--article", "README.md")
        self.assertIn(b"casebooks.factcheck.judge", done.stderr)
        self.assertNotIn(b"casebooks.builder.pots", done.stderr)

    def test_the_casebook_verifiers_handle_files_alike(self):
        one, other = (
            path.read_text().partition("# 7. The files")[2] for path in VERIFIERS[1:]
        )
        self.assertIn("def check_hashes", one)
        self.assertEqual(one, other)

    def test_each_says_truly_which_lines_a_sceptic_must_read(self):
        for path in VERIFIERS:
            text = path.read_text()
            said = re.search(r"parts 1 (?:and|to) (\d), lines (\d+) to (\d+)", text)
            last_part, first, last = map(int, said.groups())
            lines = ["", *text.splitlines()]
            self.assertRegex(lines[first], r"^# 1\. ", path.name)
            self.assertRegex(lines[last + 3], rf"^# {last_part + 1}\. ", path.name)
