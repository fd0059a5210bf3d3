"""A test with a bundle to forge."""

import json
import shutil

from tests.cases import CasebookTest, verifier
from tests.forging import rehash, replaced
from tests.support import ROOT, call


class BundleTest(CasebookTest):
    """It starts with a copy of the published bundle that `book` names."""

    @classmethod
    def setUpClass(cls):
        cls.verifier = verifier(cls.book)
        cls.json, cls.csv = f"{cls.book}-casebook.json", f"{cls.book}-casebook.csv"

    def setUp(self):
        super().setUp()
        self.use(shutil.copytree(ROOT / "casebooks" / self.book, self.folder / "ours"))

    def use(self, folder):
        self.bundle = folder
        self.document = json.loads((folder / self.json).read_bytes())

    def own(self, *cases):
        """Switch to a user's bundle of these cases."""
        shutil.rmtree(self.folder / "bundle", ignore_errors=True)
        self.use(self.build(self.command, list(cases)))

    def check(self, status, *words):
        result = call(self.verifier.main, "--directory", self.bundle)
        return self.verdict(result, status, *words)

    def forged(self, name, text, status, *words):
        """The verdict on the bundle with one file replaced and rehashed."""
        before = (self.bundle / name).read_bytes()
        (self.bundle / name).write_bytes(
            text if isinstance(text, bytes) else text.encode()
        )
        rehash(self.bundle)
        try:
            return self.check(status, *words)
        finally:
            (self.bundle / name).write_bytes(before)
            rehash(self.bundle)

    def edited(self, path, value, status, *words):
        """The same with one node of the JSON replaced."""
        text = json.dumps(replaced(self.document, path, value))
        return self.forged(self.json, text, status, *words)


class OddChip(BundleTest):
    book, command, sample = "odd-chip", "settle", "two-pots"


class HandForHand(BundleTest):
    book, command, sample = "hand-for-hand", "place", "wsop-mixed"
