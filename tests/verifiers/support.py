"""A test with a bundle to forge."""

import json
import shutil

from casebooks.common.json_text import dumps
from tests.cases import CasebookTest, verifier, without_page
from tests.forging import rehash, replace_file, replaced
from tests.support import ROOT, call, contents

BUILT = {}  # The files of each bundle, by its cases.


class BundleTest(CasebookTest):
    """Its bundle is of the casebook that `book` names."""

    @classmethod
    def setUpClass(cls):
        cls.verifier = verifier(cls.book)
        cls.json, cls.csv = f"{cls.book}-casebook.json", f"{cls.book}-casebook.csv"

    def copy_of(self, parent):
        """Switch to a copy of a published or stored bundle."""
        self.use(shutil.copytree(ROOT / parent / self.book, self.folder / "copy"))

    def use(self, folder):
        self.bundle = folder
        self.data = {
            name: (folder / name).read_bytes() for name in (self.json, self.csv)
        }
        self.document = json.loads(self.data[self.json])

    def own(self, *cases, afresh=False):
        """Switch to a user's bundle of these cases. Each is built only once."""
        folder, key = self.folder / "bundle", dumps(cases)
        shutil.rmtree(folder, ignore_errors=True)
        if key in BUILT and not afresh:
            folder.mkdir()
            for name, data in BUILT[key].items():
                (folder / name).write_bytes(data)
        else:
            with without_page():
                self.build(self.command, list(cases))
            if not afresh:
                BUILT[key] = contents(folder)
        self.use(folder)

    def expected(self):
        return self.document["cases"][0]["expected"]

    def check(self, status, *words):
        result = call(self.verifier.main, "--directory", self.bundle)
        return self.verdict(result, status, *words)

    def forged(self, name, text, status, *words):
        """The verdict on the bundle with one file replaced and rehashed."""
        paths = self.bundle / name, self.bundle / "SHA256SUMS"
        before = {path: path.read_bytes() for path in paths}
        replace_file(self.bundle / name, text)
        rehash(self.bundle)
        try:
            return self.check(status, *words)
        finally:
            for path, data in before.items():
                replace_file(path, data)

    def caught(self, name, text, fault):
        """Check that a forged JSON or CSV file has a fault that matches a pattern.

        This is for long sweeps, which need not hash the same folder for each forgery.
        """
        _, faults = self.verifier.check_contents(self.data | {name: text.encode()})
        self.assertRegex("\n".join(faults), fault)

    def edited(self, path, value, status, *words):
        """The same with one node of the JSON replaced."""
        text = json.dumps(replaced(self.document, path, value))
        return self.forged(self.json, text, status, *words)


class OddChip(BundleTest):
    book, command, sample = "odd-chip", "settle", "two-pots"


class HandForHand(BundleTest):
    book, command, sample = "hand-for-hand", "place", "wsop-mixed"
