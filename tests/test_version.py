"""Every command and every new bundle gives the version of the package."""

import json
import re

from casebooks.commands import cli, publish
from tests.cases import CasebookTest, example, verifier
from tests.support import ROOT, call, load

VERSION = re.search(r'(?m)^version = "(.*)"', (ROOT / "pyproject.toml").read_text())[1]


class Version(CasebookTest):
    def test_every_command(self):
        scripts = [load(ROOT / "generate.py"), load(ROOT / "verify.py"), cli, publish]
        scripts += [verifier("odd-chip"), verifier("hand-for-hand")]
        results = [call(script.main, "--version") for script in scripts]
        for command in "split", "settle", "place", "audit", "example":
            results.append(self.run_cli(command, "--version"))
        self.assertEqual(set(results), {(0, f"oddchip {VERSION}\n")})

    def test_a_bundle_records_it(self):
        path = self.build("settle", example("two-pots")) / "odd-chip-casebook.json"
        self.assertEqual(json.loads(path.read_bytes())["oddchip_version"], VERSION)

    def test_the_guide_quotes_the_reference_of_the_studys_page(self):
        entry = re.search(
            "> (oddchip .*)", (ROOT / "docs/citing.md").read_text("utf-8")
        )
        self.assertIn(entry[1], (ROOT / "docs/settlements.html").read_text("utf-8"))

    def test_the_docs_give_it_in_their_references(self):
        for name in "README.md", "docs/citing.md":
            text = (ROOT / name).read_text("utf-8")
            self.assertEqual(re.findall(r"version (\d+\.\d+\.\d+)", text), [VERSION])
