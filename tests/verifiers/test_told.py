"""A told hand's bets and pots are proved, so a forged action is caught."""

import json

from casebooks.commands.casebook import ODD_CHIP
from casebooks.common.errors import FieldError
from tests.forging import forged_json, json_text, replaced
from tests.read.told.support import GOOD, sample, settled
from tests.support import sampled
from tests.verifiers import support


def facts(case):
    """Not the checks, nor when a fold is told, nor what the report left unsaid."""
    found = [case["expected"]]
    for action in case["actions"]:
        do = action.get("do") if isinstance(action, dict) else None
        keys = ["seat", "do", "adds", "street_total"]
        if do not in ("fold", "check"):
            keys.append("street")
        if do != "check":
            found.append(do and [action.get(key) for key in keys])
    return repr(found)


def without(record, *keys):
    return {key: record[key] for key in record if key not in keys}


def forged_action(case, index, **fields):
    return replaced(case, ("actions", index), case["actions"][index] | fields)


class Told(support.OddChip):
    def fault(self, case, cause):
        self.caught(self.json, json.dumps(self.document | {"cases": [case]}), cause)

    def bundle_of(self, name):
        self.own(settled(sample(name)))
        self.check(0)
        return self.document["cases"][0]

    def test_every_node_of_the_actions_and_the_pots(self):
        for name in GOOD:
            case = self.bundle_of(name)
            for within in ("actions",), ("expected", "pot_at"), ("expected", "bets"):
                for path, forged in sampled(forged_json(case, within), 7):
                    if facts(forged) == facts(case):
                        continue
                    text = json_text(self.document | {"cases": [forged]})
                    with self.subTest(name=name, path=path):
                        self.caught(self.json, text, "case |comes twice|plain form")

    def test_chips_moved_between_two_calls_of_one_player(self):
        case = self.bundle_of("family-pot.txt")
        calls = [n for n, one in enumerate(case["actions"]) if one["seat"] == 3]
        forged = forged_action(case, calls[1], adds=90, street_total=90)
        self.fault(
            forged_action(forged, calls[2], adds=250, street_total=340), "cannot be"
        )

    def test_other_bets_with_their_right_answer(self):
        honest = self.bundle_of("straddle.txt")
        other = settled(sample("straddle.txt").replace("for 210", "for 220"))
        self.own(other)
        self.fault(other | {"actions": honest["actions"]}, "actions give")

    def test_the_level_the_folds_and_the_reports_figures(self):
        case = self.bundle_of("family-pot.txt")
        self.fault(case | {"big_blind": 20}, "must post 20")
        self.fault(case | {"ante": 5, "players": 9}, "must post 5")
        without_fold = [one for one in case["actions"] if "implied" not in one]
        self.fault(case | {"actions": without_fold}, "neither matches")
        self.fault(
            replaced(case, ("told", "reported", 0, "amount"), 155), "not our 150"
        )

    def test_an_all_in_that_covers_counts_as_what_is_matched(self):
        case = self.bundle_of("covers.txt")
        self.fault(forged_action(case, 3, adds=720_000, street_total=740_000), "covers")

    def refused_by_both(self, case, cause):
        self.fault(case, cause)
        with self.assertRaises(FieldError):
            ODD_CHIP.answer(ODD_CHIP.layout.case.named(case))

    def test_cards_that_are_not_the_boards(self):
        case = self.bundle_of("family-pot.txt")
        for key, cards, cause in (
            ("turn", "7h", "is told as each of"),
            ("flop", "2 T 3", "is told as each of"),
            ("flop", "2s", "the flop cannot be"),
            ("river", "Ah", "cannot have"),
            ("board", "2c Td 2s 7d", "cannot have"),
        ):
            self.refused_by_both(replaced(case, ("told", "cards", key), cards), cause)

    def test_a_figure_with_more_room_than_we_give(self):
        case = self.bundle_of("family-pot.txt")
        for within in 500, 30, 4:
            figure = {"of": "flop", "amount": 153, "within": within}
            self.refused_by_both(
                replaced(case, ("told", "reported", 0), figure), "room"
            )

    def test_it_omits_no_addition(self):
        self.bundle_of("joined-late.txt")
        case = self.document["cases"][0]
        self.fault(
            replaced(case, ("expected",), without(case["expected"], "bets")), "bets"
        )
        case["expected"]["assumptions"] = []
        for names in ["rough-pot"], ["blind-first"], ["rough-pot", "ace-high"]:
            glossary = without(self.document["assumptions"], *names)
            text = json.dumps(self.document | {"assumptions": glossary})
            self.caught(self.json, text, f"needs {names[0]}|{names[-1]}: missing")

    def test_a_smallest_chip_that_decides_must_be_given(self):
        case = self.bundle_of("three-way.txt")
        forged = replaced(case, ("told",), case["told"] | {"inferred_unit": 5000})
        self.fault(forged, "smallest chip")
