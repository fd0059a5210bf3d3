"""An engine that posts, ranks and pays by itself, with any one fault planted in it."""

import json
import sys
from array import array
from collections import Counter
from functools import cache
from itertools import combinations, pairwise

RANKS = "23456789TJQKA"
SHAPES = {
    (1, 1, 1, 1, 1): 0,
    (2, 1, 1, 1): 1,
    (2, 2, 1): 2,
    (3, 1, 1): 3,
    (3, 2): 6,
    (4, 1): 7,
}
KINDS = """
high-card pair two-pair trips straight flush full-house quads straight-flush
""".split()
DECIDING = [5, 4, 3, 3, 1, 5, 2, 2, 1]  # How many ranks of each kind can decide.
RANKING_FAULTS = [
    *(
        f"{KINDS[kind]}-ignores-rank-{n}"
        for kind in range(9)
        for n in range(DECIDING[kind])
    ),
    *(f"{kind}-ranks-too-low" for kind in KINDS[1:]),
    *(f"only-in-omaha-{kind}-ranks-too-low" for kind in KINDS[1:]),
    "only-in-omaha-flush-ignores-rank-3",
    *(f"{kind}-is-decided-by-all-seven" for kind in KINDS[:8]),
    *(f"{KINDS[kind]}-adds-its-ranks" for kind in range(9) if DECIDING[kind] > 1),
    *(f"{KINDS[kind]}-adds-its-kickers" for kind in range(9) if DECIDING[kind] > 2),
    *(f"{KINDS[kind]}-starts-at-the-end" for kind in range(9) if DECIDING[kind] > 1),
    *(
        f"{kind}-as-sorted-cards"
        for kind in "pair two-pair trips full-house quads".split()
    ),
    "quads-kicker-may-be-one-of-the-four",
    "no-wheel",
    "wheel-is-ace-high",
    "no-suited-wheel",
    "straight-round-the-ace",
    "no-ace-high-straight",
    "no-full-house-from-two-trips",
    "any-flush-and-straight",
    "ranks-as-text",
    "suits-break-ties",
    "folded-can-win",
    "omaha-any-five",
    "low-any-five",
    "nine-is-low",
    "eight-is-not-low",
    "low-from-the-bottom",
    "low-may-pair",
    "straight-spoils-low",
    "flush-spoils-low",
]
MULTIWAY_FAULTS = [  # No showdown of two players can show these.
    "beaten-kickers-count",
    "stops-at-the-first-loser",
    "compares-with-the-neighbour",
    "losers-return-in-the-order-they-fell",
    "skips-a-seat-after-each-loser",
    "drops-one-loser-for-each-kicker",
]


def straight_top(ranks, fault):
    if ranks == [12, 3, 2, 1, 0]:
        return {"no-wheel": None, "wheel-is-ace-high": 12}.get(fault, 3)
    if fault == "straight-round-the-ace" and ranks == [12, 11, 2, 1, 0]:
        return 2
    if fault == "no-ace-high-straight" and ranks[0] == 12:
        return None
    return ranks[0] if len(ranks) == 5 and ranks[0] - ranks[4] == 4 else None


def five_high(five, fault):
    count = Counter(RANKS.index(card[0]) for card in five)
    ranks = sorted(count, key=lambda rank: (count[rank], rank), reverse=True)
    kind, top = SHAPES[tuple(count[rank] for rank in ranks)], straight_top(ranks, fault)
    if len({card[1] for card in five}) == 1:
        is_missed = top is None or (top == 3 and fault == "no-suited-wheel")
        return (5, ranks) if is_missed else (8, [top])
    return (kind, ranks) if top is None else (4, [top])


def omaha_fives(hole, board):
    return [a + b for a in combinations(hole, 2) for b in combinations(board, 3)]


def sorted_cards(kind, ranks):
    shape = next((shape for shape in SHAPES if SHAPES[shape] == kind), [1] * 5)
    cards = Counter(dict(zip(ranks, shape, strict=False)))
    return sorted(cards.elements(), reverse=True)


def high(hole, board, fault):
    if len(hole) == 4:
        fault = fault.removeprefix("only-in-omaha-")
    is_omaha = len(hole) == 4 and fault != "omaha-any-five"
    fives = omaha_fives(hole, board) if is_omaha else combinations(hole + board, 5)
    made = sorted(five_high(five, fault) for five in fives)
    kind, ranks = made[-1]
    every_rank = sorted(RANKS.index(card[0]) for card in hole + board)[::-1]
    if (
        fault == "no-full-house-from-two-trips"
        and list(Counter(every_rank).values()).count(3) == 2
    ):
        kind = 3
    if fault == "any-flush-and-straight" and {4, 5} <= {one[0] for one in made}:
        kind = 8
    if fault == f"{KINDS[kind]}-ranks-too-low":
        return [kind - 1.5, *ranks]
    ranks = [
        0 if fault == f"{KINDS[kind]}-ignores-rank-{n}" else r
        for n, r in enumerate(ranks)
    ]
    if fault == f"{KINDS[kind]}-is-decided-by-all-seven":
        ranks += every_rank
    if fault == "quads-kicker-may-be-one-of-the-four" and KINDS[kind] == "quads":
        ranks = [ranks[0], max(ranks)]
    spoiled = {
        f"{KINDS[kind]}-adds-its-ranks": [sum(ranks)],
        f"{KINDS[kind]}-adds-its-kickers": [ranks[0], sum(ranks[1:])],
        f"{KINDS[kind]}-starts-at-the-end": ranks[::-1],
        f"{KINDS[kind]}-as-sorted-cards": sorted_cards(kind, ranks),
        "ranks-as-text": [RANKS[rank] for rank in ranks],
        "suits-break-ties": ranks + sorted(hole),
    }
    return [kind, *spoiled.get(fault, ranks)]


def low(hole, board, fault):
    """Greater is better, as for a high hand. None is no low."""
    most = {"nine-is-low": 9, "eight-is-not-low": 7}.get(fault, 8)
    spoiling = {"straight-spoils-low": 4, "flush-spoils-low": 5}.get(fault)
    any_five = combinations(hole + board, 5)
    lows = []
    for five in any_five if fault == "low-any-five" else omaha_fives(hole, board):
        ranks = sorted("-A23456789TJQK".index(card[0]) for card in five)
        is_unpaired = len(set(ranks)) == 5 or fault == "low-may-pair"
        if is_unpaired and ranks[-1] <= most and five_high(five, "")[0] != spoiling:
            in_order = ranks if fault == "low-from-the-bottom" else ranks[::-1]
            lows.append([-rank for rank in in_order])
    return max(lows, default=None)


def forced_bets(hand, fault):
    """What each seat has put in before any action, and the dead money of each."""
    stacks, count = hand["stacks"], len(hand["stacks"])
    button = count - 1 if fault == "button-is-last" else hand.get("button", count - 1)
    is_heads_up = count == 2 and fault != "heads-up-as-usual"
    small = (button + (not is_heads_up)) % count
    big = (small + 1) % count
    blinds = [1, 2] if fault == "fixed-blinds" else hand["blinds"]
    put = [0 if fault == "no-antes" else hand.get("ante", 0)] * count
    put[small] += blinds[0]
    put[big] += blinds[1]
    if fault != "posts-more-than-the-stack":
        put = list(map(min, put, stacks))
    dead = [0] * count
    owner = button if fault == "button-pays-the-ante" else big
    dead[owner] = hand.get("big_blind_ante", 0)
    if fault == "short-big-blind-pays-the-ante-first":
        put[owner] = min(put[owner], stacks[owner] - dead[owner])
    elif fault != "short-big-blind-pays-the-whole-ante":
        dead[owner] = min(dead[owner], stacks[owner] - put[owner])
    if fault == "big-blind-ante-is-a-bet":
        return [a + b for a, b in zip(put, dead, strict=True)], [0] * count
    if fault == "antes-are-dead":
        dead = [
            one + min(hand.get("ante", 0), s)
            for one, s in zip(dead, stacks, strict=True)
        ]
        put = [max(one - hand.get("ante", 0), 0) for one in put]
    return put, dead


def best(strengths, seats):
    ranked = [seat for seat in seats if strengths[seat]]
    top = max((strengths[seat] for seat in ranked), default=None)
    return [seat for seat in ranked if strengths[seat] == top]


def best_by_neighbours(strengths, seats):
    winners = seats[:1]
    for before, seat in pairwise(seats):
        if strengths[seat] > strengths[before]:
            winners = [seat]
        elif strengths[seat] == strengths[before]:
            winners.append(seat)
    return winners


def best_by_kickers(strengths, seats, fault):
    """Among the hands of the best kind, drop the losers at each rank in turn."""
    kind = max(strengths[seat][0] for seat in seats)
    rivals = [seat for seat in seats if strengths[seat][0] == kind]
    left = list(rivals)
    for place in range(len(strengths[rivals[0]])):
        among = rivals if fault == "beaten-kickers-count" else left
        top = max(strengths[seat][place] for seat in among)
        losers = [seat for seat in left if strengths[seat][place] < top]
        if fault == "skips-a-seat-after-each-loser":
            losers = losers[::2]
        if fault == "drops-one-loser-for-each-kicker":
            losers = losers[:1]
        left = [seat for seat in left if seat not in losers] or left
        if losers and fault == "stops-at-the-first-loser":
            break
    return left


def best_by_marks(strengths, seats):
    """Mark who is best at each rank. Earlier losers get their places back unsorted."""
    kind = max(strengths[seat][0] for seat in seats)
    rivals = [seat for seat in seats if strengths[seat][0] == kind]
    fallen = []
    for place in range(len(strengths[rivals[0]])):
        left = [index for index in range(len(rivals)) if index not in fallen]
        ranks = [strengths[rivals[index]][place] for index in left]
        marks = [rank == max(ranks) for rank in ranks]
        for index in fallen:
            marks.insert(index, False)
        if any(marks[index] for index in left):
            fallen += [index for index in left if not marks[index]]
    return [seat for index, seat in enumerate(rivals) if index not in fallen]


def best_high(strengths, seats, fault):
    if fault == "losers-return-in-the-order-they-fell":
        return best_by_marks(strengths, seats)
    if fault == "compares-with-the-neighbour":
        return best_by_neighbours(strengths, seats)
    if fault in MULTIWAY_FAULTS:
        return best_by_kickers(strengths, seats, fault)
    return best(strengths, seats)


def play(hand, fault=""):
    """The final stacks."""
    put, dead = forced_bets(hand, fault)
    count = len(put)
    first = 0 if fault == "odd-chip-to-lowest-seat" else hand.get("button", -1) + 1
    live = [(first + turn) % count for turn in range(count)]
    for action in hand["actions"]:
        put[action["seat"]] += action["adds"]
        if action["do"] == "fold" and fault != "folded-can-win":
            live.remove(action["seat"])
    if fault == "six-seats-at-most":
        live = [seat for seat in live if seat < 6]
    stacks = [s - p - d for s, p, d in zip(hand["stacks"], put, dead, strict=True)]
    if fault == "all-in-blind-is-out":
        acted = {action["seat"] for action in hand["actions"]}
        live = [seat for seat in live if stacks[seat] or seat in acted] or live
    highs = [high(hole, hand["board"], fault) for hole in hand["holes"]]
    lows = [
        len(hole) == 4 and low(hole, hand["board"], fault) for hole in hand["holes"]
    ]
    below, extra = 0, 0 if fault == "big-blind-ante-is-lost" else sum(dead)
    for level in sorted({put[seat] for seat in live} | {max(put)}):
        pot = extra + sum(min(one, level) - min(one, below) for one in put)
        able = [seat for seat in live if put[seat] >= level]
        if not able:  # A folded blind was above every live player.
            able = [put.index(level)]
        top, unit = best_high(highs, able, fault), hand["unit"]
        units = pot // unit
        halves = [(units, top)]
        if best(lows, able):
            halves = [(units - units // 2, top), (units // 2, best(lows, able))]
        for amount, winners in halves:
            for turn, seat in enumerate(winners):
                share = (amount + len(winners) - 1 - turn) // len(winners)
                stacks[seat] += share * unit
        below, extra = level, 0
    if fault == "single-precision":
        return [int(stack) for stack in array("f", stacks)]
    return stacks


def reply(hand, words):
    """A word is a fault, `skip=TEXT` or `error=TEXT`: for a line with that text."""
    line = json.dumps(hand)
    for word in words:
        kind, _, text = word.partition("=")
        if text and text in line:
            return {"skipped" if kind == "skip" else "error": f"not {text}"}
    faults = [word for word in words if "=" not in word]
    return {"stacks": play(hand, *faults)}


@cache
def answer(line, words):
    hand = json.loads(line)
    return json.dumps({"id": hand["id"], **reply(hand, words)})


if __name__ == "__main__":
    for line in sys.stdin:
        print(answer(line, tuple(sys.argv[1:])), flush=True)
