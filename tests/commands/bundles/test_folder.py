"""What --output and --figure may replace, and what they keep."""

import os
import re
import sys
from subprocess import PIPE, Popen
from unittest import skipIf

from casebooks.common.json_text import dumps
from tests.cases import CasebookTest, exact, example
from tests.commands.engine import dealer
from tests.read.histories.support import EXAMPLE, RIGHTLY_PAID
from tests.support import ROOT, contents

TWO_POTS = example("two-pots")
CHANGED = TWO_POTS | {"unit": 50}
WHY = "--correction=The chip was 50."


class Figures(CasebookTest):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "bundle"
        self.inside, self.beside = self.out / "hand.svg", self.folder / "hand.svg"

    def settle(self, case, *args):
        return self.run_cli("settle", self.write("in.json", dumps(case)), *args)

    def test_a_figure_in_a_bundle_is_hashed_and_redrawn_with_it(self):
        self.build("settle", TWO_POTS, "--figure", self.inside)
        self.expect(self.settle(CHANGED, "--output", self.out, WHY), 0)
        self.own_verdict(self.out, 0, "6 hashes")
        self.assertIn("takes 700", self.inside.read_text("utf-8"))
        self.inside.write_bytes(self.inside.read_bytes() + b" ")
        self.own_verdict(self.out, 1, "hand.svg: changed")
        self.expect(self.settle(CHANGED, "--output", self.out), 2, "hand.svg", "move")
        self.inside.rename(self.beside)
        self.expect(self.settle(CHANGED, "--output", self.out), 0)
        self.own_verdict(self.out, 0, "5 hashes")

    def test_an_edited_figure_stays(self):
        for figure in self.beside, self.inside:
            self.build("settle", TWO_POTS, "--figure", figure)
            figure.write_bytes(figure.read_bytes().replace(b"#1f5f6b", b"#800000"))
            before = contents(self.out), figure.read_bytes()
            result = self.settle(CHANGED, "--output", self.out, "--figure", figure)
            self.expect(result, 2, "it was edited")
            self.assertEqual((contents(self.out), figure.read_bytes()), before)

    def test_only_a_figure_of_the_same_hand_is_replaced(self):
        for release in "version-2", "release-0.4.0":
            self.copy(["hand.svg"], ROOT / "tests/stored" / release / "history")
            before = self.beside.read_bytes()
            self.expect(self.settle(TWO_POTS, "--figure", self.beside), 2, "1001")
            self.assertEqual(self.beside.read_bytes(), before)
            self.expect(
                self.settle(TWO_POTS | {"id": 1001}, "--figure", self.beside), 0
            )

    def test_a_figure_alone_never_breaks_a_bundle(self):
        self.build("settle", TWO_POTS, "--figure", self.inside)
        self.expect(self.settle(CHANGED, "--figure", self.inside), 2, "--output too")
        other = self.out / "other.svg"
        self.expect(self.settle(CHANGED, "--figure", other), 0, "is not hashed")
        self.own_verdict(self.out, 0)

    def test_two_figures_share_no_id(self):
        ids = []
        for case in TWO_POTS, CHANGED:
            self.expect(self.settle(case, "--figure", self.beside), 0)
            ids += re.findall(r' id="(.*?)"', self.beside.read_text("utf-8"))
        self.assertEqual(len(set(ids)), 4)


class Replacing(CasebookTest):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "bundle"
        self.json = self.out / "odd-chip-casebook.json"
        history = self.write("hand.txt", EXAMPLE)
        self.audit = "audit", history, "--profile", "roberts"
        self.engine = "engine", "--only=walk", "--", sys.executable, dealer.__file__

    def settle(self, *cases):
        return "settle", self.write("in.json", dumps(list(cases)))

    def wrote(self, status, command, *args):
        result = self.run_cli(command, "--output", self.out, *args)
        self.expect(result, status)
        self.own_verdict(self.out, 0)
        return exact(self.json.read_bytes())

    def stays(self, lost, command, *args):
        before = contents(self.out)
        self.expect(self.run_cli(command, "--output", self.out, *args), 2, lost)
        self.assertEqual(contents(self.out), before)

    def test_every_case_must_still_be_there(self):
        other = TWO_POTS | {"id": "other"}
        self.wrote(0, *self.settle(TWO_POTS))
        self.stays('"two-pots"', *self.settle(other))
        self.stays('"two-pots"', *self.settle(TWO_POTS), "--profile", "all")
        self.stays('"two-pots"', *self.audit)
        self.stays('"two-pots"', *self.engine)
        self.wrote(0, *self.settle(other, TWO_POTS))
        self.stays('"two-pots"', "settle", self.json, "--case", "other")
        self.wrote(0, "settle", self.json, "--unit", "50", WHY)

    def test_an_audits_counts_go_only_to_another_audit(self):
        self.wrote(1, *self.audit)
        self.stays("audit's counts", "settle", *self.audit[1:])
        self.stays("audit's counts", "settle", self.json, "--profile", "tda-2026")
        self.stays("audit's counts", *self.engine)
        self.assertEqual(self.wrote(0, "settle", self.json)["counts"]["differ"], 1)
        self.write("hand.txt", RIGHTLY_PAID.replace("1001", "1002"))
        self.assertEqual(self.wrote(0, *self.audit)["counts"]["differ"], 0)

    def test_an_engines_run_goes_only_to_another(self):
        self.wrote(1, *self.engine, "fixed-blinds")
        self.stays("counts", *self.audit)
        self.assertEqual(self.wrote(0, *self.engine)["cases"], [])

    def test_the_title_and_the_address_stay_unless_others_are_given(self):
        names = "--title", "Friday", "--address", "https://a.test/fri/"
        self.wrote(0, *self.settle(TWO_POTS), *names)
        for args, title, address in (
            ((), "Friday", "https://a.test/fri/"),
            (("--title", "Late"), "Late", "https://a.test/fri/"),
            (("--address", ""), "Late", None),
        ):
            header = self.wrote(0, *self.settle(TWO_POTS), *args)
            self.assertEqual((header["title"], header.get("address")), (title, address))

    @skipIf(os.name == "nt", "Windows has no such permissions")
    def test_a_file_keeps_its_permissions(self):
        self.wrote(0, *self.settle(TWO_POTS))
        for mode in 0o600, 0o444:
            self.json.chmod(mode)
            self.wrote(0, *self.settle(CHANGED), WHY)
            self.assertEqual(self.json.stat().st_mode & 0o777, mode)

    def test_one_run_has_the_folder_and_a_kill_frees_it(self):
        code = (
            "import sys, pathlib; from casebooks.commands.bundles.lock import claimed\n"
            "with claimed(pathlib.Path(sys.argv[1])): print(flush=True); input()"
        )
        command = [sys.executable, "-c", code, self.out / "SHA256SUMS"]
        with Popen(command, cwd=ROOT, stdin=PIPE, stdout=PIPE) as first:
            first.stdout.readline()
            result = self.run_cli(*self.settle(TWO_POTS), "--output", self.out)
            first.kill()
        self.expect(result, 2, "another run")
        self.wrote(0, *self.settle(TWO_POTS))
        self.assertEqual(len(contents(self.out)), 6)
