"""A hand from its cards and stacks, against one with ranks and stakes typed out."""

import random
from decimal import Decimal

from casebooks import place, settle, settle_file
from casebooks.poker import evaluator
from casebooks.poker.games import GAMES
from tests.cases import DECK, CasebookTest, example, without_page
from tests.forging import replaced
from tests.support import ROOT, rounds

LIVE = {
    "id": "live",
    "profile": "tda-2026",
    "unit": "1k",
    "button": 6,
    "board": "Kd 9s 4h 2c 7d",
    "seats": [
        {"seat": 5, "stack": "415k", "contributed": "all-in", "hole": "Ah Kh"},
        {"seat": 6, "stack": "187k", "contributed": "call", "hole": "As Kc"},
        {"seat": 7, "stack": "300k", "contributed": "10k", "folded": True},
        {
            "seat": 8,
            "stack": "1.2m",
            "dead": "20k",
            "contributed": "call",
            "hole": "Qs Qc",
        },
    ],
}
HELD = {"holdem": 2, "omaha": 4, "omaha8": 5, "stud": 7, "razz": 7, "stud8": 7}


def typed_ranks(game, holes, board):
    """Each seat's rank fields, by counting the hands that beat it."""
    make = evaluator.two_and_three if "maha" in game.name else evaluator.any_five
    hands = [list(make(hole, board)) for hole in holes]
    highs = [max(map(evaluator.high, own)) for own in hands]
    lows = [min(map(evaluator.low, own)) for own in hands]
    seats = []
    for own, high, low in zip(hands, highs, lows, strict=True):
        low_rank = 1 + sum(other < low for other in lows)
        seat = {"rank": low_rank if game.low_only else 1 + sum(o > high for o in highs)}
        if game.high_low and any(map(evaluator.is_eight_or_better, own)):
            seat["low_rank"] = low_rank
        seats.append(seat | {"all_cards": " ".join(holes[len(seats)])})
    return seats


def two_forms(rng, name):
    """One seeded hand as a reporter has it, and with all that worked out."""
    key = rng.choice(list(HELD))
    game, size = GAMES[key], HELD[key]
    deck = rng.sample([card for card in DECK if card[0] in "A23456K"], 3 * size + 5)
    holes = [deck[n * size : (n + 1) * size] for n in range(3)]
    board = deck[-5:] if game.has_board else []
    stacks = [rng.randint(2, 40) for _ in holes]
    dead = [0, 0, rng.randint(0, 1)]
    case = {"id": name, "profile": "roberts", "game": key, "unit": 1, "button": 2}
    live, typed = [], []
    for index, ranks in enumerate(typed_ranks(game, holes, board)):
        seat = {"seat": index + 1, "dead": dead[index]}
        stake = min(stacks[0], stacks[index] - dead[index])
        word = "call" if index else "all-in"
        cards = {"stack": stacks[index], "contributed": word, "hole": holes[index]}
        live.append(seat | cards)
        typed.append(seat | {"contributed": stake} | ranks)
    return case | {"board": " ".join(board), "seats": live}, case | {"seats": typed}


class Live(CasebookTest):
    @without_page()
    def test_seeded_hands_come_out_as_when_they_are_typed_out(self):
        rng, cases = random.Random(19), []
        for number in rounds(1000):
            live, typed = two_forms(rng, f"h{number}")
            case = settle(live)
            got, want = case["expected"], settle(typed)["expected"]
            for key in "pots", "totals", "returned":
                self.assertEqual(got[key], want[key], live)
            before = sum(seat["stack"] for seat in live["seats"])
            self.assertEqual(sum(got["stacks"].values()), before)
            self.assertEqual(settle(case), case)
            cases.append(case)
        self.own_verdict(self.build("settle", cases[:60]), 0)

    def test_the_stored_case_has_numbers_and_ranks(self):
        seats = settle(LIVE)["seats"]
        stakes = [seat["contributed"] for seat in seats]
        self.assertEqual(stakes, [415_000, 187_000, 10_000, 415_000])
        self.assertEqual([seat.get("rank") for seat in seats], [1, 1, None, 3])

    def test_the_worked_hands(self):
        path = ROOT.parent / "shared/cases/live-hands.csv"
        if not path.is_file():
            self.skipTest("they are not here")
        after = [list(c["expected"]["stacks"].values()) for c in settle_file(path)]
        self.assertEqual(after[0], [752_000, 295_000, 290_000, 765_000])
        self.assertEqual(after[1], [65_500, 109_500, 0])

    def test_cards_as_people_type_them(self):
        for hole in "AhKh", "A♥ K♥", "[ah kh]", "AH-KH", "Ah, Kh":
            typed = replaced(LIVE, ("seats", 0, "hole"), hole)
            self.assertEqual(settle(typed), settle(LIVE))

    def test_typed_ranks_may_stand_beside_the_cards(self):
        some = replaced(LIVE, ("seats", 3, "rank"), 2)
        self.assertEqual(settle(some), settle(LIVE))

    def test_a_second_board_shares_its_first_cards(self):
        case = settle(LIVE | {"board_2": "Kd 9s 4h Qd 3c"})
        self.assertEqual(
            [seat.get("rank_2") for seat in case["seats"]], [2, 2, None, 1]
        )
        self.own_verdict(self.build("settle", case), 0)

    def test_what_cannot_be_is_refused(self):
        seat = {"seat": 6, "contributed": "call", "rank": 1}
        for words, (path, value) in {
            "Kd comes twice": (("seats", 0, "hole"), "Kd Ah"),
            "Qs comes twice": (("seats", 2, "hole"), "Qs"),
            "board_2: the card 9s": (("board_2",), "9s 2d 3d 4d 5d"),
            "hole: it has 1 cards": (("seats", 1, "hole"), "As"),
            "hole: it has 3 cards": (("seats", 2, "hole"), "3s 3d 3c"),
            "board: it has 4 cards": (("board",), "Kd 9s 4h 2c"),
            "board: it is missing": (("board",), None),
            "board_2: it has 0": (("boards",), 2),
            "cards give this seat rank 3": (("seats", 3, "rank"), 1),
            "cannot be ranked with the others": (("seats", 1), seat),
            "game: we do not rank": (("game",), "Short deck"),
            "above the stack of 300,000": (("seats", 2, "contributed"), "301k"),
            "above the stack of 1,200,000": (("seats", 3, "dead"), "2m"),
            "all-in needs it": (("seats", 0, "stack"), None),
            "cannot fold": (("seats", 2, "contributed"), "All in"),
        }.items():
            with self.subTest(words):
                self.refused("settle", replaced(LIVE, path, value), words)

    def test_all_ranks_typed_in_the_wrong_order(self):
        case = settle(LIVE)
        self.refused("settle", replaced(case, ("seats", 0, "rank"), 2), "cards give")
        self.refused("settle", replaced(case, ("seats", 3, "rank"), 1), "cards give")


class AsReportersWrite(CasebookTest):
    def test_thousands_and_millions_stay_exact(self):
        for text, amount in {
            "415k": 415_000,
            "60.5K": 60_500,
            "$1.125m": 1_125_000,
            "1,250k": 1_250_000,
            "4.1 million": 4_100_000,
            "0.0015k": Decimal("1.5"),
        }.items():
            case = settle(
                example("button-six") | {"unit": "0.5", "pots": None, "pot": text}
            )
            self.assertEqual(case["pots"][0]["amount"], amount)

    def test_a_payout_tables_ranges(self):
        bubble = example("wsop-mixed") | {"remaining": 128, "paid": 135}
        for prizes in (
            "118-126=$3.5k 127-135=$3,001",
            "118th–126th: 3500, 127 to 135: 3001",
            {"118-126": 3500, "127-135": "3,001"},
        ):
            table = place(bubble | {"prizes": prizes})["prizes"]
            self.assertEqual((len(table), table["126"], table["127"]), (18, 3500, 3001))
        self.refused(
            "place", bubble | {"prizes": "1-127=2 127-135=1"}, "127 comes twice"
        )
        self.refused("place", bubble | {"prizes": "1-999999999=2"}, "20,000 places")
