"""Builder against verifier on every small case: python -m tests.exhaustive"""

import itertools
import multiprocessing
from fractions import Fraction

from casebooks import CaseError, place, settle
from tests.cases import BUST_PROFILES, POT_PROFILES, verifier

POTS, BUSTS = verifier("odd-chip"), verifier("hand-for-hand")
FOLDED = {"folded": True}
HIGH = [FOLDED, {}, {"rank": 1}, {"rank": 2}]
HIGH_LOW = [
    FOLDED,
    *(
        {"rank": high, **low}
        for high in (1, 2)
        for low in ({}, {"low_rank": 1}, {"low_rank": 2})
    ),
]
HELD = ["9h 8c 7d 6s 5c As 2d", "9s 8d 7c 6h 5d Kc 3h", "Ah 7s 4d 3c 2c Kd Qc"]


def hands(game, seats, most, profiles):
    """Every hand with stakes of 1 to `most` units, every showdown, and every button."""
    stud = game in ("stud", "razz", "stud8")
    shows = HIGH_LOW if game.endswith("8") else HIGH
    keys = ["cards", "low_cards"] if game == "stud8" else ["cards"]
    cards = (
        [{"all_cards": held, **dict.fromkeys(keys, held[:14])} for held in HELD]
        if stud
        else [{}] * seats
    )
    choices = [
        [
            {"seat": n + 1, "contributed": stake, **shown, **cards[n]}
            for stake in range(1, most + 1)
            for shown in shows
        ]
        for n in range(seats)
    ]
    for profile, button, *table in itertools.product(
        profiles, [1] if stud else range(1, seats + 1), *choices
    ):
        yield {
            "id": "x",
            "profile": profile,
            "game": game,
            "unit": 1,
            "button": button,
            "seats": table,
        }


def accepts(case):
    """Whether the shares have the properties of the right award."""
    try:
        POTS.derive(case)
    except POTS.Fault:
        return False
    return True


def check_hand(raw):
    """Counts of hands settled, hands refused and moves caught. Raises on a dispute."""
    try:
        case = settle(raw)
    except CaseError:
        try:
            table = POTS.Table(raw)
            layers, _ = POTS.peel(table)
            for layer in layers:
                POTS.showdown(table, layer)
        except POTS.Fault:
            return 0, 1, 0
        raise
    if POTS.derive(case) != case["expected"]:
        raise AssertionError(f"the right answer fails: {case}")
    slots = [
        (split["shares"], seat)
        for split in case["expected"]["splits"]
        for seat in split["shares"]
    ]
    moves = 0
    for (giver, one), (taker, other) in itertools.permutations(slots, 2):
        if giver[one]:
            giver[one] -= 1
            taker[other] += 1
            if accepts(case):
                raise AssertionError(f"a moved unit passes: {case}")
            giver[one] += 1
            taker[other] -= 1
            moves += 1
    for shares, seat in slots:  # To a seat that did not tie for this split.
        if shares[seat]:
            shares[seat] -= 1
            shares["99"] = 1
            if accepts(case):
                raise AssertionError(f"a unit given to a loser passes: {case}")
            shares[seat] += shares.pop("99")
            moves += 1
    return 1, 0, moves


def groupings(count):
    """Every way to seat some busts at tables, up to the tables' names."""
    every = itertools.product(range(count), repeat=count)
    return [
        t
        for t in every
        if all(t[i] <= max(t[:i], default=-1) + 1 for i in range(count))
    ]


def bust_cases(count):
    """Every seating, order of stacks, profile and flag, on each side of the bubble."""
    orders = [
        o
        for o in itertools.product(range(count), repeat=count)
        if set(o) == set(range(max(o) + 1))
    ]
    flags = [False, True]
    for tables, order, profile, remaining, announced, ante in itertools.product(
        groupings(count), orders, BUST_PROFILES, range(50, 51 + count), flags, flags
    ):
        busts = [
            {"name": name, "table": tables[i], "chips": 2 + order[i]}
            for i, name in enumerate("ABCDE"[:count])
        ]
        busts[0]["ante"] = 1
        prizes = {str(place): 1000 + 7 * (50 - place) ** 2 for place in range(45, 51)}
        case = {
            "id": "x",
            "profile": profile,
            "remaining": remaining,
            "paid": 50,
            "prizes": prizes,
        }
        yield case | {
            "announcement_hand": announced,
            "big_blind_ante": ante,
            "busts": busts,
        }


def check_busts(raw):
    """Counts of cases settled and silent. Raises on a dispute, or if money is lost."""
    case = place(raw)
    expected, first = case["expected"], raw["remaining"] - len(raw["busts"]) + 1
    if BUSTS.derive(case) != expected:
        raise AssertionError(f"the right answer fails: {case}")
    if repr(place({**raw, "busts": raw["busts"][::-1]})["expected"]) != repr(expected):
        raise AssertionError(f"the order of the input matters: {case}")
    shares = [player["prize"] for player in expected.get("players", {}).values()]
    due = sum(
        prize
        for place, prize in raw["prizes"].items()
        if first <= int(place) <= raw["remaining"]
    )
    if sum(map(Fraction, shares or [expected["certain"]["prizes_due"]])) != due:
        raise AssertionError(f"the prizes do not add up: {case}")
    return bool(shares), not shares


def tally(results):
    return [sum(column) for column in zip(*results, strict=True)]


def run_hands(bounds):
    return tally(map(check_hand, hands(*bounds)))


def run_busts(part):
    return tally(
        map(check_busts, itertools.islice(bust_cases(part[0]), part[1], None, 4))
    )


if __name__ == "__main__":
    SHAPES = [
        ("holdem", 2, 6),
        ("holdem", 3, 6),
        ("holdem", 4, 3),
        ("omaha8", 2, 6),
        ("omaha8", 3, 5),
    ]
    SHAPES += [
        (game, seats, 4) for game in ("stud", "razz", "stud8") for seats in (2, 3)
    ]
    with multiprocessing.Pool() as pool:
        jobs = [(*shape, [profile]) for shape in SHAPES for profile in POT_PROFILES]
        print(
            "hands settled, hands refused by both, moves caught:",
            tally(pool.imap(run_hands, jobs)),
            flush=True,
        )
        parts = itertools.product(range(1, 6), range(4))
        print("bust cases settled, source-silent:", tally(pool.imap(run_busts, parts)))
