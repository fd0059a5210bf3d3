"""Forged casebooks, each rehashed and checked by a verifier compiled as by -O.

Every node and cell is forged in a user's bundle of varied cases. With FULL=1, the user's bundle holds
every published case in turn.
"""

import json
import os
import shutil
from unittest import mock

from casebooks.builder import mistakes, pots

from .casebook import Casebook, inputs, published, verifier
from .support import (
    ROOT,
    call,
    csv_rows,
    csv_text,
    forged_cells,
    forged_json,
    forged_lines,
    load,
    nodes,
    rehash,
    replaced,
)


class Forgery:
    def setUp(self):
        super().setUp()
        self.cases = published(self.book)
        self.json, self.csv = f"{self.book}-casebook.json", f"{self.book}-casebook.csv"
        self.bundle = shutil.copytree(ROOT / "casebooks" / self.book, self.folder / "ours")
        self.verifier = verifier(self.book)
        self.document = json.loads((self.bundle / self.json).read_bytes())

    def own(self, *names):
        """Switch to a user's bundle of some published cases."""
        shutil.rmtree(self.folder / "bundle", ignore_errors=True)
        self.bundle = self.build(self.command, [inputs(self.cases[name]) for name in names])
        self.verifier = load(next(self.bundle.glob("*.py")))
        self.document = json.loads((self.bundle / self.json).read_bytes())

    def check(self, status, *words):
        return self.verdict(call(self.verifier.main, "--directory", self.bundle), status, *words)

    def caught(self, name, text, *words, status=1):
        before = (self.bundle / name).read_bytes()
        (self.bundle / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        rehash(self.bundle)
        self.check(status, *words)
        (self.bundle / name).write_bytes(before)

    def test_a_forgers_tools_alone_change_nothing(self):
        self.caught(self.json, json.dumps(self.document, sort_keys=True), status=0)
        self.caught(self.csv, csv_text(csv_rows(self.bundle / self.csv)), status=0)

    def test_every_node_of_an_answer_and_every_cell(self):
        for name in self.cases if os.environ.get("FULL") else self.varied:
            self.own(name)
            for path, text in forged_json(self.document, ("cases", 0, "expected")):
                with self.subTest(name, path=path):
                    self.caught(self.json, text, f"case {name}")
            rows = csv_rows(self.bundle / self.csv)
            for forged in [*(rows for *_, rows in forged_cells(rows)), *forged_lines(rows)]:
                if forged != rows:
                    self.caught(self.csv, csv_text(forged), self.csv)

    def test_every_node_beside_the_cases(self):
        self.own(self.varied[0])
        for path, text in forged_json(self.document):
            if path[:1] != ("cases",) or len(path) == 1:
                self.caught(self.json, text, self.json)

    def test_every_input_of_a_published_case(self):
        name = self.varied[0]
        pins = {name: self.verifier.PUBLISHED[name]}
        self.own(name)
        self.verifier.PUBLISHED = pins
        self.check(0, "the published casebook")
        for path, text in forged_json(self.document, ("cases", 0)):
            if "expected" not in path:
                self.caught(self.json, text, self.json)

    def test_a_published_case_dropped_or_added(self):
        self.own(*list(self.cases)[1:])
        self.verifier = verifier(self.book)
        self.check(1, f"the published case {next(iter(self.cases))} is missing")
        self.cases["new"] = self.cases[self.varied[0]] | {"id": "new"}
        self.own(*self.cases)
        self.verifier = verifier(self.book)
        self.check(1, "case new: expected the published None")

    def test_a_case_doubled_and_inputs_of_the_wrong_type(self):
        self.own(self.varied[0])
        case = self.document["cases"][0]
        self.caught(self.json, json.dumps(self.document | {"count": 2, "cases": [case, case]}), "comes twice")
        for path, _ in nodes(inputs(case), ("cases", 0)):
            for wrong in (None, -1, [], {"x": 1}, "\ud800"):
                self.caught(self.json, json.dumps(replaced(self.document, path, wrong)), self.json)

    def test_the_sentinels_notice_a_changed_verifier(self):
        source = (self.bundle / f"{self.book}-casebook-verifier.py").read_text()
        self.verifier = load(self.bundle / "verifier.py", source.replace(*self.misreading))
        self.check(1, "sentinel")

    def test_empty_huge_and_resaved_files(self):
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
            self.caught(name, data, name, words)
        self.caught(self.json, "[" * 200_000, "nested too deeply", status=2)
        self.caught(self.json, "," * 8_000_001, "8,000,000", status=2)
        os.truncate(self.bundle / self.csv, 64 * 2**20 + 1)
        self.check(2, "64 MB")

    def test_the_manifest(self):
        sums = (self.bundle / "SHA256SUMS").read_text()
        first = sums.splitlines(keepends=True)[0]
        for text, status, words in (
            (sums.upper().replace("  ", " *").replace("\n", "\r\n"), 0, "4 hashes"),
            ("", 1, "unlisted"),
            (sums + first, 1, "line 5"),
            (sums + first[1:], 1, "line 5"),
            (sums + first.replace("  ", "  ../"), 1, "line 5"),
            ("0" * 64 + sums[64:], 1, "README.md: changed"),
        ):
            (self.bundle / "SHA256SUMS").write_bytes(text.encode())
            self.check(status, words)
        for name in (f"{self.book}-casebook-README.md", self.csv):
            (self.bundle / name).unlink()
            self.check(1, f"{name}: missing")
        self.verdict(call(self.verifier.main, "--directory", self.folder / "absent"), 2)
        self.verdict(call(self.verifier.main, "--nonsense"), 2)


class OddChip(Forgery, Casebook):
    book, command = "odd-chip", "settle"
    varied = ["two-pots", "cash-quarter", "two-wheels-and-a-third", "razz-ace", "fault-ladder"]
    misreading = '"all", "lowest"', '"five", "lowest"'

    def test_whole_bundles_from_wrong_builders(self):
        right = pots.divide
        for name, target, wrong in (
            (
                "two-pots",
                "order",
                lambda hand, seats, *_, **__: sorted(seats, key=hand.clockwise, reverse=True),
            ),
            ("button-wins", "order", lambda hand, seats, *_, **__: sorted(seats)),
            ("two-pots", "divide", lambda *args: [split._replace(odd=0) for split in right(*args)]),
            ("two-pots", "divide", lambda hand, contests, unit: right(hand, contests, 1)),
            ("high-low", "divide", lambda *args: right(*args, odd_to_low=True)),
            ("two-pots", "cut", lambda hand, stakes, _: mistakes.cut(hand, stakes, stakes.values())),
            ("two-pots", "cut", lambda hand, stakes, _: mistakes.cut(hand, stakes, [500])),
            ("three-ways", "assumptions", lambda *_: []),
        ):
            with mock.patch.object(pots, target, wrong):
                self.own(name)
            self.check(1, f"case {name}")


class HandForHand(Forgery, Casebook):
    book, command = "hand-for-hand", "place"
    varied = [
        "wsop-mixed",
        "tda-announcement",
        "pokerstars-equal-stacks",
        "tda-level-change",
        "tda-all-in-hold",
    ]
    misreading = '"stack", "tie", announced', '"stack", "stack", announced'

    def test_an_invented_answer_in_place_of_each_silent_one(self):
        silent = [name for name, case in self.cases.items() if "missing" in case["expected"]]
        self.assertGreater(len(silent), 9)
        for name in silent:
            profile = self.cases[name]["profile"]
            self.cases[name]["profile"] = "tda-2024" if profile == "pokerstars" else "pokerstars"
            self.own(name)
            self.assertEqual(self.document["cases"][0]["expected"]["status"], "settled")
            forged = json.dumps(replaced(self.document, ("cases", 0, "profile"), profile))
            self.caught(self.json, forged, "expected 'source-silent', found 'settled'")
