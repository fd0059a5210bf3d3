"""Imports between folders run one way."""

import ast
import unittest
from importlib.util import resolve_name

from tests.support import ROOT, python

FOLDERS = ["common", "poker", "read", "answer", "show", "commands", "factcheck"]


def folders_imported(path):
    package = ".".join(path.parent.relative_to(ROOT).parts)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.level:
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module.split(".")[1]


class Imports(unittest.TestCase):
    def test_each_folder_imports_only_those_before_it(self):
        for place, folder in enumerate(FOLDERS):
            for path in ROOT.glob(f"casebooks/{folder}/**/*.py"):
                later = set(FOLDERS[place + 1 :])
                self.assertEqual(later & set(folders_imported(path)), set(), path)

    def test_a_fact_check_loads_no_reader_of_cases_until_it_needs_one(self):
        loaded = python("-c", "import sys, casebooks.factcheck; print(*sys.modules)")
        self.assertIn(b"casebooks.factcheck.judge", loaded.stdout)
        self.assertNotRegex(loaded.stdout, rb"casebooks\.(read|show|commands)")

    def test_every_folder_has_its_place(self):
        packages = ROOT.glob("casebooks/*/__init__.py")
        self.assertEqual({path.parent.name for path in packages}, set(FOLDERS))
