"""Builder against verifier on every small case: python -m tests.exhaustive"""

import itertools
import multiprocessing
from fractions import Fraction
from typing import NamedTuple

from casebooks import CaseError, place, settle
from casebooks.poker.games import GAMES
from tests.cases import BUST_PROFILES, POT_PROFILES, verifier

POTS, BUSTS = verifier("odd-chip"), verifier("hand-for-hand")
HELD = ["9h 8c 7d 6s 5c As 2d", "9s 8d 7c 6h 5d Kc 3h", "Ah 7s 4d 3c 2c Kd Qc"]


class Shape(NamedTuple):
    game: str
    seats: int
    most: int  # The largest stake, in units.
    boards: int = 1
    raked: bool = False  # Then also stakes of nothing, and each seat paid a unit short.


TDA, WSOP, LIVE, ROBERTS = "tda-2026", "wsop-2026", "wsop-live-2026", "roberts"
SHAPES = {  # Larger shapes run only under the rule books that differ on them.
    Shape("holdem", 2, 6): POT_PROFILES,
    Shape("holdem", 3, 6): [TDA],
    Shape("holdem", 4, 3): [ROBERTS],
    Shape("omaha8", 2, 6): POT_PROFILES,
    Shape("omaha8", 3, 3): [TDA, WSOP],
    Shape("stud", 3, 4): [TDA, ROBERTS],
    Shape("razz", 3, 4): [TDA, ROBERTS],
    Shape("stud8", 2, 4): POT_PROFILES,
    Shape("stud8", 3, 2): [TDA, WSOP, ROBERTS],
    Shape("draw", 3, 3): [TDA, WSOP],
    Shape("holdem", 3, 3, boards=2): [LIVE, ROBERTS],
    Shape("holdem", 2, 4, boards=3): [LIVE, ROBERTS],
    Shape("omaha8", 2, 2, boards=2): [TDA, LIVE],
    Shape("holdem", 3, 3, raked=True): [LIVE],
    Shape("holdem", 2, 4, boards=2, raked=True): [LIVE],
}


def showdowns(shape):
    """All that a seat can do: fold, muck, or rank 1 or 2 and any low on each board."""
    choices = {}
    for suffix in ["", "_2", "_3"][: shape.boards]:
        choices[f"rank{suffix}"] = [1, 2]
        if GAMES[shape.game].high_low:
            choices[f"low_rank{suffix}"] = [None, 1, 2]
    ranked = [
        dict(zip(choices, ranks, strict=True))
        for ranks in itertools.product(*choices.values())
    ]
    return [
        {"folded": True},
        {"mucked": True},
        *({k: one[k] for k in one if one[k]} for one in ranked),
    ]


def seats(shape, number):
    """Every way to fill one seat."""
    game, cards = GAMES[shape.game], {}
    if game.stud:
        held = HELD[number - 1]
        fives = ["cards", "low_cards"] if game.high_low else ["cards"]
        cards = {"all_cards": held, **dict.fromkeys(fives, held[:14])}
    stakes = range(0 if shape.raked else 1, shape.most + 1)
    return [
        {"seat": number, "contributed": stake, **shown, **cards}
        for stake, shown in itertools.product(stakes, showdowns(shape))
    ]


def raked(case):
    """A hand with every rake of up to two units a pot, and with wrong payouts."""
    try:
        expected = settle(case)["expected"]
    except CaseError:
        return
    for rake in itertools.product(range(3), repeat=len(expected["pots"])):
        if any(rake):
            yield case | {"rake": list(rake)}
    for short in expected["totals"]:
        paid = expected["totals"] | {short: expected["totals"][short] - 1}
        table = [
            seat | {"received": paid.get(str(seat["seat"]), 0)}
            for seat in case["seats"]
        ]
        yield case | {"seats": table}


def hands(shape, profiles):
    """Every hand of a shape, with every showdown and every button."""
    numbers = range(1, shape.seats + 1)
    buttons = [1] if GAMES[shape.game].stud else numbers
    fillings = [seats(shape, number) for number in numbers]
    for profile, button, *table in itertools.product(profiles, buttons, *fillings):
        case = {"id": "x", "profile": profile, "game": shape.game, "unit": 1}
        case |= {"button": button, "boards": shape.boards, "seats": table}
        yield case
        if shape.raked:
            yield from raked(case)


def verifier_refuses(raw):
    """Whether the verifier finds a hand impossible, before it looks at any answer."""
    try:
        POTS.check_inputs(raw)
        table = POTS.Table(raw)
        pots = POTS.join(POTS.peel(table)[0])
        POTS.rake_of(raw, pots)
        for pot in pots:
            POTS.showdown(table, *pot)
    except (POTS.Fault, IndexError):
        return True
    return False


def accepts(case):
    """Whether the shares have the properties of the right award."""
    try:
        POTS.derive(case, omitted=[])
    except POTS.Fault:
        return False
    return True


def check_hand(raw):
    """Counts of hands settled, hands refused and moves caught. Raises on a dispute."""
    try:
        case = settle(raw)
    except CaseError:
        if verifier_refuses(raw):
            return 0, 1, 0
        raise
    if POTS.derive(case, omitted=[]) != case["expected"]:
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


def check_without_stacks(raw, expected):
    """With no stacks, both programs refuse the case, or both still give its places."""
    busts = [{"name": bust["name"], "table": bust["table"]} for bust in raw["busts"]]
    bare = raw | {"busts": busts}
    try:
        case = place(bare)
    except CaseError:
        if BUSTS.lacks_stacks(bare, BUSTS.read_book(bare)):
            return
        raise
    answer = case["expected"]
    if (
        BUSTS.derive(case, omitted=[]) != answer
        or answer["outcome"] != expected["outcome"]
    ):
        raise AssertionError(f"the answer needs the stacks: {case}")


def check_busts(raw):
    """Counts of cases settled and silent. Raises on a dispute, or if money is lost."""
    case = place(raw)
    expected, first = case["expected"], raw["remaining"] - len(raw["busts"]) + 1
    if BUSTS.derive(case, omitted=[]) != expected:
        raise AssertionError(f"the right answer fails: {case}")
    check_without_stacks(raw, expected)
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


def main():
    with multiprocessing.Pool() as pool:
        jobs = [(shape, [profile]) for shape in SHAPES for profile in SHAPES[shape]]
        counts = tally(pool.imap(run_hands, jobs))
        print("hands settled, hands refused by both, moves caught:", counts, flush=True)
        parts = itertools.product(range(1, 5), range(4))
        print("bust cases settled, source-silent:", tally(pool.imap(run_busts, parts)))


if __name__ == "__main__":
    main()
