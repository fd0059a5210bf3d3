"""A hand as a report tells it: positions, blinds, antes, and "all in for"."""

import random
import re
from pathlib import Path

from casebooks import place, settle, settle_file, split
from casebooks.common.json_text import dumps
from tests.cases import CasebookTest, exact, example, inputs, without_page
from tests.factcheck.support import DraftTest
from tests.forging import replaced
from tests.read.hands.table import Table
from tests.show.test_words import figures
from tests.support import csv_rows, rounds

SHEETS = Path(__file__).parent / "live"
RIGHT = exact((SHEETS / "right.json").read_bytes())
HAND = {
    "id": "h",
    "profile": "tda-2026",
    "unit": 100,
    "small_blind": 500,
    "big_blind": 1000,
    "players": 6,
    "seats": [
        {"position": "CO", "name": "Ana", "contributed": "all in for 4k", "rank": 1},
        {"position": "BB", "name": "Ben", "stack": "9k", "contributed": "call"},
    ],
}
WITH_ANTE = HAND | {"ante": 100}
WITH_BB_ANTE = HAND | {"big_blind_ante": 1000}
NO_BLINDS = HAND | {"small_blind": None, "big_blind": None}
ANA, BEN = ("seats", 0), ("seats", 1)


def by(field, case, key):
    """An answer's amounts by the name or position of their seats."""
    labels = {str(seat["seat"]): seat.get(field) for seat in case["seats"]}
    amounts = case["expected"].get(key, {})
    return {labels[seat]: amount for seat, amount in amounts.items()}


def ben(case, **fields):
    return replaced(case, BEN, case["seats"][1] | fields)


class Amounts(CasebookTest):
    def test_each_kind_of_sheet(self):
        for name, right in RIGHT.items():
            with self.subTest(name):
                if word := right.get("refusal_mentions"):
                    self.expect(self.run_cli("settle", SHEETS / name), 2, word)
                    continue
                (case,) = settle_file(SHEETS / name)
                self.assertEqual(by("name", case, "totals"), right["takes"])
                self.assertEqual(by("name", case, "stacks"), right.get("stacks", {}))

    @without_page()
    def test_seeded_hands_come_out_as_a_dealer_pays_them(self):
        rng, cases = random.Random(26), []
        for number in rounds(2000):
            table = Table(rng)
            typed = table.reported(f"h{number}")
            case = settle(typed)
            stacks, right = by("position", case, "stacks"), table.stacks_after()
            told = [seat["position"] for seat in typed["seats"]]
            self.assertEqual(stacks, {one: right[one] for one in told}, typed)
            self.assertEqual(settle(inputs(case)), case)
            cases.append(case)
        self.own_verdict(self.build("settle", cases[:80]), 0)

    def test_all_in_for_gives_the_stack(self):
        for case, bet, stack, assumptions in (
            (WITH_BB_ANTE, "all-in 700", 700, ["blind-first"]),
            (WITH_BB_ANTE, "All in for 1,000", 2000, []),
            (WITH_ANTE, "all-in (2.5k)", 2600, []),
            (WITH_ANTE, "moved all in for 1,000 + 1.5k", 2600, []),
        ):
            answer = settle(ben(case, stack=None, contributed=bet, rank=2))
            self.assertEqual(answer["seats"][1]["stack"], stack)
            self.assertEqual(answer["expected"]["assumptions"], assumptions)

    def test_a_pot_so_far_goes_to_the_main_pot_before_the_rake(self):
        seats = [
            {"seat": 1, "stack": 0, "contributed": "all-in", "rank": 1},
            {"seat": 2, "contributed": 300, "rank": 2},
            {"seat": 3, "contributed": "call", "rank": 3},
        ]
        typed = {"pot_before": 900, "rake": [100, 0], "seats": seats}
        case = settle(NO_BLINDS | typed)
        self.assertEqual(case["expected"]["totals"], {"1": 800, "2": 600})
        self.assertEqual(case["expected"]["assumptions"], [])
        self.own_verdict(self.build("settle", case), 0)

    def test_an_event_that_takes_the_ante_first(self):
        hand = ben(HAND, stack=1000, dead=1000, contributed="all-in", rank=1)
        case = settle(replaced(hand, (*ANA, "rank"), 2))
        self.assertEqual(by("name", case, "totals"), {"Ben": 1000, "Ana": 1000})
        self.own_verdict(self.build("settle", case), 0)

    def test_a_sum_in_a_sheet_keeps_the_sheets_decimal_mark(self):
        header = "id;profile;unit;seat;contributed;rank\n"
        (case,) = self.answers(
            "settle", f"{header}h;roberts;0,5;1;1,5 + 2;1\n;;;2;call"
        )
        self.assertEqual(case["expected"]["totals"], {"1": 7})

    def test_a_walk_with_no_small_blind_needs_only_the_big_blinds_row(self):
        walk = HAND | {"small_blind": 0, "seats": [{"position": "BB"}]}
        self.assertEqual(settle(walk)["expected"]["returned"], {"2": 1000})
        figure = self.folder / "walk.svg"
        self.own_verdict(self.build("settle", walk, "--figure", figure), 0)

    def test_antes_need_no_positions(self):
        seats = [{"seat": n, "contributed": 200, "rank": n} for n in (51, 52)]
        case = settle(NO_BLINDS | {"game": "stud", "ante": 100, "seats": seats})
        self.assertEqual(case["expected"]["totals"], {"51": 1000})

    def test_a_position_keeps_its_seat_number_however_it_is_spelled(self):
        for number, spellings in {
            1: ["sb", "Small Blind", "the small blind"],
            3: ["utg", "under the gun", "Under-the-gun"],
            4: ["UTG+1", "UTG + 1", "under the gun plus one"],
            7: ["MP", "in middle position"],
            10: ["co", "Cut-off", "the cutoff"],
            11: ["BTN", "on the button"],
        }.items():
            for spelling in spellings:
                case = settle(replaced(HAND, (*ANA, "position"), spelling))
                self.assertEqual(case["seats"][0]["seat"], number, spelling)

    def test_heads_up_the_small_blind_is_the_button(self):
        tie = ben(HAND, rank=1) | {"players": 2, "big_blind_ante": 500}
        case = settle(replaced(tie, (*ANA, "position"), "SB"))
        self.assertEqual(by("position", case, "totals"), {"BB": 4300, "BTN": 4200})

    def test_split_takes_positions(self):
        case = split(1025, unit=25, winners=["CO", "big blind"], profile="roberts")
        self.assertEqual(by("position", case, "totals"), {"BB": 525, "CO": 500})
        line = "split 1025 --unit 25 --profile roberts --json --winners"
        output = self.expect(self.run_cli(*line.split(), "CO", "BB"), 0)
        self.assertEqual(exact(output)["cases"], [case])
        self.expect(self.run_cli(*line.split(), 1, 4), 2, "an odd chip depends on it")


class Refusals(CasebookTest):
    def test_what_would_count_chips_twice_or_leave_us_to_guess(self):
        numbered = [{"seat": n, "contributed": 1000, "rank": n} for n in (1, 2)]
        pot_before = NO_BLINDS | {"pot_before": 5000}
        short = replaced(HAND, (*ANA, "contributed"), "all-in 700")
        limper = {"position": "HJ", "stack": 9000, "contributed": 700, "rank": 2}
        limpers = [limper, limper | {"position": "BTN"}]
        short_blind = {"position": "BB", "contributed": "all-in 700"}
        for words, case in {
            "small_blind: pot_before holds": HAND | {"pot_before": 5000},
            "ante: pot_before holds": pot_before | {"ante": 100},
            "dead: with pot_before": ben(pot_before, dead=100),
            "pot_before: a pot that is given": pot_before | {"pot": 5000},
            "ante: with big_blind_ante": WITH_BB_ANTE | {"ante": 100},
            "BB, field dead: with big_blind_ante": ben(WITH_BB_ANTE, dead=1000),
            "move it to `big_blind_ante`": HAND | {"ante": 1000},
            "big_blind: it is missing": WITH_BB_ANTE | {"big_blind": None},
            "small_blind: it is missing": HAND | {"small_blind": None},
            "above the big blind": HAND | {"small_blind": 2000},
            "small_blind: 550 is not a multiple": HAND | {"small_blind": 550},
            "give each player's position": HAND | {"seats": numbered},
            "mixes seat numbers": ben(HAND, position=2),
            "the row has a seat too": ben(HAND, seat=2),
            "no seat number or position": ben(HAND, position="Ben"),
            "positions show the button": HAND | {"button": 4},
            "Razz has no button": HAND | {"game": "razz"},
            "count every player's ante": WITH_ANTE | {"players": None},
            "make 3 players": HAND | {"players": 2},
            "blind of 1,000": ben(HAND, contributed=900),
            "stack: once any ante is paid": ben(WITH_ANTE, contributed="all-in 9k"),
            "above the stack of 9,000": ben(WITH_ANTE, contributed="9k"),
            "35.2 is not a multiple": ben(WITH_ANTE, contributed="all-in 35.2"),
            "write an amount, call": ben(HAND, contributed="shoves"),
            "is a whole level": HAND | {"small_blind": "500/1,000"},
            "18 digits": ben(WITH_ANTE, stack=None, contributed=10**18 - 100),
            "it is empty": ben(HAND, contributed=None, stack=None),
            "stack: it is 0": ben(HAND, stack=0),
            "at least the big blind": HAND | {"seats": [*limpers, short_blind]},
            "the big blind has no row": short | {"seats": short["seats"][:1]},
            "nothing to fold to": ben(HAND, folded=True),
            "all-in cannot fold": ben(HAND, stack=1000, contributed=None, folded=True),
            "leaves 7,000 behind": ben(HAND, contributed=2000),
        }.items():
            with self.subTest(words):
                self.refused("settle", case, words)

    def test_blinds_with_rows_that_may_be_heads_up(self):
        for position in "SB", "BTN":
            case = replaced(HAND, (*ANA, "position"), position) | {"players": None}
            self.refused("settle", case, "players", "heads-up")
        self.assertEqual(
            settle(HAND | {"players": None})["seats"], settle(HAND)["seats"]
        )

    def test_an_edit_to_what_was_worked_out_is_not_lost_in_silence(self):
        stored = settle(WITH_ANTE)
        for path, value in (
            ((*BEN, "contributed"), 5000),
            (("ante",), 200),
            (("seats", 2, "name"), "Cy"),
            (("button",), 2),
        ):
            self.refused("settle", replaced(stored, path, value), "correct the sheet")


class Outputs(DraftTest):
    def test_the_explanation_shows_who_posted_what(self):
        short = ben(WITH_BB_ANTE, stack=1400, rank=2)
        for case, lines in (
            (short, ["500; 1,000; 1,000", "500", "Ben; 1,400; 1,000; 400; 1,000"]),
            (WITH_ANTE, ["Ben; 9,000; 1,000; 4,000", "Ana; 4,000"]),
        ):
            path = self.write("in.json", dumps(case | {"players": 3}))
            output = self.expect(self.run_cli("settle", path), 0)
            found = [figures(one).removeprefix("3; ") for one in output.splitlines()]
            for line in lines:
                self.assertIn(line, found)
            self.says(output, "the small blind", "500", "folds")

    def test_no_word_or_figure_has_a_seat_number_that_we_made_up(self):
        rng, figure = random.Random(3), self.folder / "bundle/hand.svg"
        tables = [Table(rng).reported("h") for _ in rounds(20)]
        for case in WITH_ANTE, NO_BLINDS | {"pot_before": 700}, *tables:
            folder = self.build("settle", case, "--figure", figure, "--hide-names")
            drafts = [*folder.glob("*.html"), *folder.glob("*.md"), figure]
            self.check(*drafts, "--strict", status=0)
            for path in drafts:
                text = path.read_text("utf-8")
                self.assertEqual(re.findall(r"(?i)seats? \d+|\bAna\b", text), [])

    def test_under_every_book_no_ante_is_added_twice(self):
        folder = self.build("settle", settle(WITH_ANTE), "--profile", "all")
        self.own_verdict(folder, 0, "5 cases")
        header, *rows = csv_rows(folder / "odd-chip-casebook.csv")
        paid = {(row[-1], row[header.index("award")]) for row in rows}
        self.assertEqual((header[-1], paid), ("position", {("CO", "9100")}))


class EverydayWords(DraftTest):
    def test_a_games_full_name(self):
        for game, names in {
            "holdem": ["No-Limit Hold'em", "Limit Texas Hold'em", "NL Holdem", "NLH"],
            "omaha": ["Pot-Limit Omaha", "PLO", "Omaha High", "5-Card Pot Limit Omaha"],
            "omaha8": ["Omaha Hi-Lo 8 or Better", "PLO8", "Omaha high-low", "Big O"],
            "stud": ["Seven Card Stud", "Limit 7-Card Stud Hi"],
            "stud8": ["Seven Card Stud Hi/Lo Split Eight or Better", "Stud/8"],
            "draw": ["Limit 2-7 Lowball Triple Draw", "No-Limit 2-7 Single Draw"],
        }.items():
            for name in names:
                case = example("no-remainder") | {"game": name}
                self.assertEqual(settle(case)["game"], game, name)
        for name in "Stud Hi-Lo Regular", "Hold'em Hi-Lo", "No-Limit":
            self.refused("settle", HAND | {"game": name}, "unknown game")
        short_deck = example("from-cards") | {"game": "No-Limit Short Deck Hold'em"}
        self.refused("settle", short_deck, "we do not rank its cards")

    def test_a_suit_as_a_word(self):
        for board in (
            "{k-Diamonds}{10-Spades}{4-Hearts}{2-Clubs}{7-Diamonds}",
            "Diamond K Spade 10 Heart 4 Club 2 Diamond 7",
            "Diamond KSpade 10Heart 4Club 2Diamond 7",
            "K diamonds, T spades, 4 hearts, 2 clubs, 7 diamonds",
            "♦K ♠10 ♥4 ♣2 ♦7",
        ):
            case = settle(example("from-cards") | {"board": board})
            self.assertEqual(case["board"], "Kd Ts 4h 2c 7d")
        for board in "K Diamond Spade 9 4h 2c 7d", "K-9-4-2-7":
            self.refused("settle", example("from-cards") | {"board": board}, "rank")

    def test_one_bare_prize(self):
        sheet = SHEETS / "bubble-one-prize.csv"
        self.expect(self.run_cli("place", sheet, "--output", self.folder), 0)
        page = self.folder / "hand-for-hand-casebook.html"
        self.assertIn(">$833.33, a third of $2,500</a>", page.read_text("utf-8"))
        self.check(page, "--strict", status=0)
        for shown, status in {
            "$833.33": 0,
            "a third of $2,500": 0,
            "$833.34": 1,
            "$833.34, a third of $2,500": 1,
            "$833.33, a third of $2,400": 1,
        }.items():
            self.draft(f"[{shown}]({page.name}#h/players/Moss/prize)", status)

    def test_a_bare_prize_needs_just_one_paid_place_in_play(self):
        bubble = example("wsop-mixed") | {"prizes": 1000}
        self.assertEqual(place(bubble)["prizes"], {"50": 1000})
        self.refused("place", bubble | {"paid": 51}, "places 50 to 51", "51=1000")
        self.refused("place", bubble | {"paid": 49}, "no paid place")
