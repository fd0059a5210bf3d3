"""What has two readings is refused, and each remedy leads to the right answer."""

import csv
import warnings
from pathlib import Path

from casebooks import CaseError, place, settle, settle_file
from casebooks.commands.casebook import HAND_FOR_HAND, ODD_CHIP
from casebooks.common.json_text import dumps
from tests.cases import CasebookTest, example, inputs
from tests.factcheck.support import archive
from tests.forging import replaced
from tests.read.files.test_sheets import HANDS
from tests.read.files.test_workbook import parts
from tests.read.hands.test_live import HAND, ben, by

UNSAFE = Path(__file__).parent / "unsafe"


class Remedies(CasebookTest):
    def follow(self, name, advice, *edits, command="settle"):
        """A sheet's case, once it is refused with some advice and edited to match."""
        text = (UNSAFE / name).read_text("utf-8")
        self.refused(command, text, advice, name=name)
        for old, new in edits:
            self.assertIn(old, text)
            text = text.replace(old, new)
        return self.answers(command, text)[0]

    def totals(self, *args):
        return by("name", self.follow(*args), "totals")

    def test_forgotten_cards(self):
        for hole, winner in ("Ah Kh", "Ana"), ("mucked", "Dee"):
            edit = "20000,", f"20000,{hole}"
            totals = self.totals("cards-forgotten.csv", "write mucked", edit)
            self.assertEqual(totals, {winner: 40_500})

    def test_a_forgotten_rank(self):
        for rank, won in ("1", {"Ana": 800, "Ben": 600}), ("mucked", {"Ana": 1400}):
            edit = "Ben,500,,", f"Ben,500,,{rank}"
            self.assertEqual(self.totals("rank-forgotten.csv", "mucked", edit), won)

    def test_a_call_without_its_blind(self):
        for bet, won in ("call", 40_500), ("all in for 19000", 38_500):
            totals = self.totals("call-without-blind.csv", "write call", ("19000", bet))
            self.assertEqual(totals, {"Dee": won})

    def test_a_small_big_blind_ante(self):
        name = "small-big-blind-ante.csv"
        totals = self.totals(name, "`ante`", ("big_blind_ante", "ante"))
        self.assertEqual(totals, {"Dee": 41_300})
        edits = ("1000,100,", "1000,,"), ("rank", "rank,dead"), ("call,1", "call,1,100")
        totals = self.totals(name, "`dead`", *edits, ("20000,2", "20000,2,"))
        self.assertEqual(totals, {"Dee": 40_600})

    def test_a_covering_shove(self):
        case = self.follow("covering-shove.csv", "write call", ("all-in", "call"))
        self.assertEqual(by("name", case, "stacks"), {"B": 2000})

    def test_a_bomb_pot(self):
        totals = self.totals("bomb-pot.csv", "leave the blinds out", (",2,5,", ",,,"))
        self.assertEqual(totals, {"A": 180})

    def test_an_unknown_table(self):
        edits = ("A,?", "A,x"), ("B,?", "B,y")
        case = self.follow("unknown-table.csv", "different", *edits, command="place")
        self.assertEqual(case["expected"]["basis"], "tables-tie")

    def test_a_ragged_row(self):
        for edit, first in (
            (("900,200", '"900,200"'), "Ana"),
            ((",5000", ",5000,"), "Ben"),
        ):
            case = self.follow("ragged-row.csv", "900,200", edit, command="place")
            self.assertEqual(next(iter(case["expected"]["players"])), first)


class Kinds(CasebookTest):
    def ranked(self, *ranks):
        """The study's hand: A and B put in 500, and C and D are all-in for 100."""
        hand = example("two-pots")
        for seat, rank in zip(hand["seats"], ranks, strict=False):
            seat["rank"] = rank
        return hand

    def test_a_case_may_rank_only_its_winners(self):
        for ranks, totals in (
            ((1, None, None, None), {"1": 1400}),
            ((2, None, 1, None), {"1": 900, "3": 500}),
        ):
            self.assertEqual(settle(self.ranked(*ranks))["expected"]["totals"], totals)

    def test_a_missing_hand_that_could_win_is_refused(self):
        cards = example("from-cards")
        for seat in cards["seats"]:
            seat.pop("rank", None)
        del cards["seats"][3]["hole"]
        for case in (
            self.ranked(2, None, None, None),
            self.ranked(3, None, 1, None),
            ben(HAND, stack=4000),
            cards,
        ):
            self.refused("settle", case, "write mucked")

    def test_a_muck_is_kept_as_a_field(self):
        case = settle(self.ranked(1, "Mucks", 2, 3))
        self.assertIs(case["seats"][1]["mucked"], True)
        self.assertEqual(settle(inputs(case)), case)
        self.own_verdict(self.build("settle", case), 0)

    def test_words_for_an_unknown_table(self):
        bubble = example("wsop-different-tables")
        for label in "??", "-", "N/A", "n.a.", "Unknown", "Table ?", "TBD", "not known":
            with self.assertRaisesRegex(CaseError, "is no table"):
                place(replaced(bubble, ("busts", 0, "table"), label))
        for label in "Feature", "X", "Nanook", "🔴":
            case = place(replaced(bubble, ("busts", 0, "table"), label))
            self.assertEqual(case["expected"]["basis"], "tables-tie")

    def test_a_short_row_is_no_fault_where_no_number_could_be_cut(self):
        text = (UNSAFE / "cards-forgotten.csv").read_text("utf-8")
        text = text.replace("20000,", "20000,Ah Kh").replace("call,Qs Qc", ",,")
        sheet = text.replace("hole", "hole,folded").replace("Dee,,,", "Dee,,,yes")
        self.assertEqual(self.answers("settle", sheet)[0]["small_blind"], 500)

    def test_another_code_page(self):
        data = (UNSAFE / "other-code-page.csv").read_bytes()
        self.refused("settle", data, "CSV UTF-8", ".xlsx", name="a.csv")

    def test_a_callers_limit_on_csv_fields_stays(self):
        self.addCleanup(csv.field_size_limit, csv.field_size_limit(5000))
        settle_file(self.write("a.csv", HANDS))
        self.assertEqual(csv.field_size_limit(), 5000)

    def test_a_second_sheet_of_cases_is_refused_and_one_of_notes_is_not(self):
        self.refused("settle", (UNSAFE / "two-sheets.xlsx").read_bytes(), "cases too")
        rows = HANDS.partition("\n")[2]
        for other, status in (HANDS, 2), (rows, 2), ("Notes\nname,seat,stack", 0):
            book = parts(HANDS)
            book["xl/worksheets/first.xml"] = list(parts(other).values())[-1]
            result = self.run_cli("settle", self.write("a.xlsx", archive(book)))
            self.expect(result, status)

    def test_a_board_may_end_where_the_hand_did(self):
        folded = ben(HAND, contributed=1000, folded=True)
        for board in "Kd 9s 4h", "Kd 9s 4h 2c":
            figure = "--figure", self.folder / "bundle/hand.svg"
            self.own_verdict(
                self.build("settle", folded | {"board": board}, *figure), 0
            )
            self.refused("settle", HAND | {"board": board}, "give 5")
        self.refused("settle", folded | {"board": "Kd 9s"}, "2 cards")


class Stored(CasebookTest):
    """A casebook's own `answer` refuses none of these, as earlier releases did not."""

    def setUp(self):
        super().setUp()
        impossible = replaced(example("two-pots"), ("seats", 2, "stack"), 900)
        unknown = replaced(example("wsop-mixed"), ("busts", 0, "table"), "?")
        self.cases = [
            (settle, ODD_CHIP.answer(impossible)),
            (settle, ODD_CHIP.answer(ben(HAND, stack=None, contributed=3000))),
            (place, HAND_FOR_HAND.answer(unknown)),
        ]

    def test_it_opens_with_a_warning_from_the_command_and_from_python(self):
        for answer, stored in self.cases:
            path = self.write("old.json", dumps(stored))
            printed = self.expect(self.run_cli(answer.__name__, path), 0, "warning")
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                self.assertEqual(answer(stored), stored)
            self.assertIn(str(caught[0].message), printed)
            self.own_verdict(self.build(answer.__name__, stored), 0)

    def test_any_other_answer_beside_it_is_no_excuse(self):
        for answer, stored in self.cases:
            for expected in {}, True, settle(example("walk"))["expected"]:
                self.assertRaises(CaseError, answer, stored | {"expected": expected})
        data = (UNSAFE / "impossible-with-expected.json").read_bytes()
        self.refused("settle", data, "4,500 behind")
