"""Nothing changes a case once it has been read, and its records lose none of it."""

import random
import unittest
from copy import deepcopy

from casebooks.answer.bust_record import BustCaseRecord
from casebooks.answer.hand_record import HandRecord, SeatRecord
from casebooks.commands.casebook import HAND_FOR_HAND, ODD_CHIP
from tests.cases import inputs, published
from tests.read.hands.table import Table


class Frozen(unittest.TestCase):
    def test_neither_the_raw_case_nor_the_frozen_one_is_changed(self):
        rng = random.Random(1)
        raws = [(ODD_CHIP, Table(rng).reported("live")) for _ in range(50)]
        for casebook in ODD_CHIP, HAND_FOR_HAND:
            raws += [
                (casebook, inputs(one))
                for one in published(casebook.view.name).values()
            ]
        for casebook, raw in raws:
            as_typed = deepcopy(raw)
            case = casebook.read(raw)
            as_read = deepcopy(case)
            casebook.record(case)
            self.assertEqual((raw, case), (as_typed, as_read))

    def test_each_field_that_is_read_has_its_place_in_the_json(self):
        for schema, record, unwritten in (
            (ODD_CHIP.layout.case, HandRecord, {"pot"}),
            (ODD_CHIP.layout.member, SeatRecord, set()),
            (HAND_FOR_HAND.layout.case, BustCaseRecord, set()),
        ):
            self.assertEqual(schema.readers.keys() - record.__annotations__, unwritten)
