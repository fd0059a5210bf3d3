"""Imports between folders run one way."""

import ast
import unittest
from importlib.util import resolve_name

from tests.support import ROOT

BUILDER = ["reading", "writing", "pots", "busts", "histories", "conformance"]
MAY_IMPORT = {  # Each folder, with the others that it may import.
    "common": [],
    "factcheck": ["common", "builder", "builder.writing", "builder.pots"],
    "builder": ["common", *(f"builder.{name}" for name in BUILDER)],
    **{
        f"builder.{name}": ["common", *(f"builder.{one}" for one in BUILDER[:place])]
        for place, name in enumerate(BUILDER)
    },
}


def folder_of(name):
    """builder.pots for casebooks.builder.pots.rules.settle"""
    name = name.removeprefix("casebooks.")
    return max((one for one in MAY_IMPORT if f"{name}.".startswith(f"{one}.")), key=len)


def folders_imported(path, package):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.level:
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (folder_of(f"{module}.{alias.name}") for alias in node.names)


class Imports(unittest.TestCase):
    def test_each_folder_imports_only_those_before_it(self):
        for folder, allowed in MAY_IMPORT.items():
            for path in ROOT.joinpath("casebooks", *folder.split(".")).glob("*.py"):
                imported = set(folders_imported(path, f"casebooks.{folder}"))
                self.assertEqual(imported - {folder, *allowed}, set(), path)

    def test_every_folder_has_its_place(self):
        packages = ROOT.glob("casebooks/*/**/__init__.py")
        found = [path.parent.relative_to(ROOT / "casebooks") for path in packages]
        self.assertEqual({".".join(path.parts) for path in found}, set(MAY_IMPORT))
