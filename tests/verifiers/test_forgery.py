"""Forged answers, each checked by a verifier compiled as by -O.

With FULL=1, every node and cell of every published case is forged; else a sample.
"""

import json
from unittest import mock

from casebooks.answer import hand as answer
from casebooks.poker import pots
from tests.cases import example, inputs, published
from tests.forging import forged_cells, forged_json, forged_lines, json_text, replaced
from tests.support import FULL, csv_rows, csv_text, sampled
from tests.verifiers import support

SENTENCES = {"reason", "missing", "outcome"}


class Forgery:
    def test_a_forgers_tools_alone_change_nothing(self):
        self.copy_of("casebooks")
        self.forged(self.json, json.dumps(self.document, sort_keys=True), 0)
        self.forged(self.csv, csv_text(csv_rows(self.bundle / self.csv)), 0)

    def test_a_bundle_as_it_was_published_passes(self):
        self.copy_of("casebooks")
        self.check(0, "claims to be the published casebook", "5 hashes")

    def test_every_node_of_an_answer_and_every_cell(self):
        for name in published(self.book) if FULL else self.varied:
            self.own(example(name))
            self.assertEqual(self.verifier.check_contents(self.data)[1], [])
            answers = forged_json(self.document, ("cases", 0, "expected"))
            for path, forged in sampled(answers, 37):
                if path[-1] not in SENTENCES:
                    named = f"case {name}|comes twice|not in plain form"
                    self.caught(self.json, json_text(forged), named)
            rows = csv_rows(self.bundle / self.csv)
            cells = [forged for _, _, forged in forged_cells(rows)]
            for forged in sampled([*cells, *forged_lines(rows)], 37):
                if forged != rows:
                    self.caught(self.csv, csv_text(forged), self.csv)

    def test_a_sentence_may_be_reworded_but_must_be_text(self):
        self.own(example(self.varied[1]))
        path = ("cases", 0, "expected", "reason")
        self.edited(path, "In other words.", 0, "sentences are not proved")
        for wrong in ("", 5, None):
            self.edited(path, wrong, 1, "reason: expected '(any sentence)'")

    def test_a_published_bundle_must_hold_each_sentinel_case(self):
        names = list(self.verifier.SENTINELS)
        self.own(*map(example, names))
        self.edited(("published",), True, 0, "claims to be the published")
        self.own(example("mucked" if self.book == "odd-chip" else "tda-lone-bust"))
        self.edited(("published",), False, 0, "a user's own")
        self.edited(
            ("published",), True, 1, *(f"lacks the sentinel case {n}" for n in names)
        )

    def test_a_sentinel_case_cannot_be_swapped_for_another_honest_one(self):
        name, change = self.swap
        self.own(
            *(
                example(n) | (change if n == name else {})
                for n in self.verifier.SENTINELS
            )
        )
        self.check(0)
        self.edited(("published",), True, 1, f"the sentinel case {name}/")

    def test_what_version_1_wrote_passes_only_as_version_1(self):
        self.copy_of("tests/stored/version-1")
        self.check(0, "format version 1")
        self.edited(("format_version",), 2, 1, "header")

    def test_a_case_doubled(self):
        self.own(example(self.sample))
        doubled = self.document | {"count": 2, "cases": self.document["cases"] * 2}
        self.forged(self.json, json.dumps(doubled), 1, "the id comes twice")

    def test_one_run_names_each_fault_once_with_its_place(self):
        self.copy_of("casebooks")
        self.document = replaced(self.document, ("cases", 0, "profile"), "none")
        self.document = replaced(self.document, ("cases", 1), 7)
        self.edited(
            ("cases", 2, "expected", "rules", 0),
            "Rule 1",
            1,
            f"case {self.document['cases'][0]['id']}: the field profile",
            "case 2: a field is missing or malformed",
            "expected/rules/0: expected '",
            "FAILED with 3 fault",
        )

    def test_a_value_in_place_of_an_object_or_a_list(self):
        self.own(example(self.sample))
        for key, value in self.document["cases"][0]["expected"].items():
            if key != "splits" and isinstance(value, dict | list):
                path = ("cases", 0, "expected", key)
                self.edited(path, 7, 1, f"expected/{key}: expected ", "found 7")

    def test_a_wrong_cell_is_named(self):
        self.copy_of("casebooks")
        rows = csv_rows(self.bundle / self.csv)
        place = f"{rows[1][0]}/title: expected {rows[1][2]!r}, found 'x'"
        self.forged(self.csv, csv_text(replaced(rows, (1, 2), "x")), 1, place)
        self.forged(self.csv, csv_text(rows[:1] + rows[2:]), 1, "cells, found 0")
        self.forged(self.csv, csv_text(rows).replace(",tda", ',"a"b'), 1, "not CSV")


class OddChip(Forgery, support.OddChip):
    varied = [
        "two-pots",
        "cash-quarter",
        "two-wheels-and-a-third",
        "razz-ace",
        "fault-ladder",
        "rake-both-pots",
        "twice-high-low",
        "paid-600-each",
        "paid-rightly",
        "walk",
        "from-cards",
        "short-big-blind",
    ]
    swap = "two-pots", {"unit": 50}

    def test_whole_bundles_from_wrong_builders(self):
        divide, cut = pots.divide, pots.cut

        def backwards(hand, seats, half):
            return sorted(seats, key=hand.clockwise, reverse=True)

        def by_seat_number(hand, seats, half):
            return sorted(seats)

        def dropping_odd_units(*args):
            return [split._replace(odd_to=[]) for split in divide(*args)]

        def ignoring_the_unit(hand, contests, unit):
            return divide(hand, contests, 1)

        def odd_unit_to_low(*args):
            return divide(*args, odd_to_low=True)

        def at_every_stake(stakes, levels):
            return cut(stakes, set(stakes.contributed.values()))

        def into_one_pot(stakes, levels):
            return cut(stakes, {max(levels)})

        def assuming_nothing(hand, settlement):
            return []

        for name, module, function, wrong in (
            ("two-pots", pots, "order", backwards),
            ("button-wins", pots, "order", by_seat_number),
            ("two-pots", pots, "divide", dropping_odd_units),
            ("two-pots", pots, "divide", ignoring_the_unit),
            ("high-low", pots, "divide", odd_unit_to_low),
            ("two-pots", pots, "cut", at_every_stake),
            ("two-pots", pots, "cut", into_one_pot),
            ("three-ways", answer, "assumptions", assuming_nothing),
        ):
            with mock.patch.object(module, function, wrong):
                self.own(example(name), afresh=True)
            self.check(1, f"case {name}")

    def test_version_1_did_not_list_one_per_split(self):
        case = published(self.book)["roberts-two-pots"]
        answer = self.verifier.derive(case, self.verifier.NOT_IN_VERSION_1)
        self.assertEqual(answer["assumptions"], [])

    def test_names_in_the_csv(self):
        self.own(replaced(example("two-pots"), ("seats", 4, "name"), "Eli"))
        text = (self.bundle / self.csv).read_text()
        self.forged(self.csv, text.replace("Eli", "Al"), 1, "name_5: expected 'Eli'")

    def test_each_property_alone_rejects_some_shares(self):
        for name, shares, cause in (
            ("button-six", [{"1": 513, "4": 512}], "not a whole number of units"),
            ("button-six", [{"1": 500, "4": 525}], "the larger first"),
            ("no-remainder", [{"1": 550, "4": 500}], "within one unit"),
            ("button-six", [{"1": 500, "4": 500}], "holds 1025, but 1000 is paid"),
            ("twice-one-each", [{"5": 50}, {"2": 51}], "the parts on the boards"),
            (
                "high-low",
                [{"4": 500}, {"1": 525}],
                "halves must be within one unit, the larger first",
            ),
            (
                "quartered",
                [{"1": 550}, {"1": 250, "4": 250}],
                "halves must be within one",
            ),
        ):
            self.own(example(name))
            splits = [{"shares": of_one_split} for of_one_split in shares]
            self.edited(("cases", 0, "expected", "splits"), splits, 1, cause)


class HandForHand(Forgery, support.HandForHand):
    varied = [
        "wsop-mixed",
        "tda-announcement",
        "pokerstars-equal-stacks",
        "tda-level-change",
        "tda-all-in-hold",
        "announcement-unsaid",
        "in-the-money",
        "three-minute-hands",
    ]
    swap = "wsop-same-table", {"profile": "pokerstars"}

    def test_the_sentinels_are_the_ten_core_cases(self):
        self.assertEqual(list(self.verifier.SENTINELS), list(published(self.book))[:10])

    def test_a_sentence_must_agree_between_json_and_csv(self):
        self.own(example(self.sample))
        path = ("cases", 0, "expected", "outcome")
        self.edited(path, "In other words.", 1, "outcome: expected 'In other words.'")

    def test_an_invented_answer_in_place_of_each_silent_one(self):
        cases = published(self.book).values()
        silent = [case for case in cases if "missing" in case["expected"]]
        silent.remove(published(self.book)["announcement-unsaid"])  # It has no stacks.
        self.assertGreater(len(silent), 9)
        for case in silent:
            other = "tda-2024" if case["profile"] == "pokerstars" else "pokerstars"
            self.own(inputs(case) | {"profile": other})
            cause = "expected 'source-silent', found 'settled'"
            self.edited(("cases", 0, "profile"), case["profile"], 1, cause)
