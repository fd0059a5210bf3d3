"""Cards in words: what each player shows, and the card that places a stud odd chip."""

from collections.abc import Iterator

from ...common.citations import with_signs
from ...common.grammar import ORDINALS, listed, sentence, with_article
from ...common.profiles import POT_RULES
from .evaluator import KINDS, Five, high, low
from .expected import SplitRecord
from .hand import BOARD_FIELDS
from .mentions import HandWords
from .rules import ACE_HIGH, ACE_LOW, card_field, lowest_goes_first
from .showdown import Best, Cards, deal_of

RANKS = "- ace two three four five six seven eight nine ten jack queen king ace".split()
HANDS = {  # By kind. `one` is the rank that counts first, and `others` the next.
    "high card": "{one} high",
    "one pair": "a pair of {ones}",
    "two pair": "two pair, {ones} and {others}",
    "three of a kind": "three {ones}",
    "straight": "{a_one}-high straight",
    "flush": "{a_one}-high flush",
    "full house": "a full house, {ones} full of {others}",
    "four of a kind": "four {ones}",
    "straight flush": "{a_one}-high straight flush",
}
SUITS = "Rank counts first, then suit: spades, hearts, diamonds and, lowest, clubs."


def several(rank: int) -> str:
    return "sixes" if rank == 6 else f"{RANKS[rank]}s"


def hand_name(five: Five, is_low: bool) -> str:
    """a pair of kings, or an eight-six low"""
    kind, (first, second, *_) = low(five) if is_low else high(five)
    if is_low and KINDS[kind] == "high card":
        return with_article(f"{RANKS[first]}-{RANKS[second]} low")
    return HANDS[KINDS[kind]].format(
        one=RANKS[first],
        a_one=with_article(RANKS[first]),
        ones=several(first),
        others=several(second),
    )


def best_in_words(best: Best) -> str:
    """a pair of kings and a seven-five low"""
    names = []
    if best.high:
        names.append(hand_name(best.high, is_low=False))
    if best.low:
        names.append(hand_name(best.low, is_low=True))
    return ", and ".join(names)


def boards_of(hand: HandWords) -> list[str]:
    return [hand.case[field] for field in BOARD_FIELDS if field in hand.case]


def what_hole_makes(hand: HandWords, number: int) -> str:
    held = {number: hand.seats[number]["hole"].split()}
    boards = [board.split() for board in boards_of(hand)] or [[]]
    bests = Cards(hand.game, deal_of(hand.game), held, boards).bests()
    made = [best_in_words(on_board[number]) for on_board in bests]
    if len(made) == 1:
        return made[0]
    each = [f"on the {ORDINALS[n]} board, {it}" for n, it in enumerate(made, 1)]
    return "; ".join(each)


def stud_cards_shown(hand: HandWords, number: int) -> str:
    """What a stud seat was given with no `hole`; or "" if it has no cards."""
    seat, parts = hand.seats[number], []
    if "all_cards" in seat:
        parts.append(f"holds {hand.cards(f'all_cards_{number}')}")
    for field, is_low in ("cards", hand.game.low_only), ("low_cards", True):
        if field in seat:
            name = hand_name(tuple(seat[field].split()), is_low)
            parts.append(f"plays {hand.cards(f'{field}_{number}')}, {name}")
    return ", and ".join(parts)


def cards_shown(hand: HandWords) -> Iterator[str]:
    """A sentence for each board, and for each player whose cards are known."""
    boards = [field for field in BOARD_FIELDS if field in hand.case]
    for count, board in enumerate(boards, 1):
        which = f"{ORDINALS[count]} board" if len(boards) > 1 else "board"
        yield f"The {which} is {hand.cards(board)}."
    live = [number for number, seat in hand.seats.items() if not seat.get("folded")]
    for number, seat in hand.seats.items():
        player = hand.player(number)
        if "hole" in seat and number in live and len(live) > 1:
            made = what_hole_makes(hand, number)
            yield sentence(f"{player} shows {hand.cards(f'hole_{number}')}: {made}")
        elif "hole" in seat:
            yield sentence(f"{player} holds {hand.cards(f'hole_{number}')}")
        elif hand.game.stud and (shown := stud_cards_shown(hand, number)):
            yield sentence(f"{player} {shown}")


def by_which_card(hand: HandWords, split: SplitRecord) -> str:
    """Each tied player's card that counts for a stud odd chip."""
    rules, half = POT_RULES[hand.case["profile"]], split["half"]
    value = ACE_LOW if hand.game.is_low(half) else ACE_HIGH
    is_lowest = lowest_goes_first(rules, hand.game, half)
    cards = []
    for seat in split["shares"]:
        held = hand.seats[int(seat)][card_field(rules, half)].split()
        card = sorted(held, key=lambda card: value[card])[0 if is_lowest else -1]
        cards.append(f"{hand.player(seat)} has the {with_signs(card)}")
    end = "lowest" if is_lowest else "highest"
    among = "all that a player holds"
    if rules.stud_cards != "all":
        among = "the five that play"
    return f"The {end} card among {among} decides: {listed(cards)}. {SUITS}"
