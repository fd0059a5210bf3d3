"""Cards in words: what each player shows, and the card that places a stud odd chip."""

from collections.abc import Iterable, Iterator
from os.path import commonprefix

from ...answer.hand_record import SplitRecord
from ...common.citations import with_signs
from ...common.grammar import ORDINALS, listed, sentence, with_article
from ...common.rule_books import POT_RULES
from ...poker.evaluator import (
    BY_SUIT_ACE_HIGH,
    BY_SUIT_ACE_LOW,
    KINDS,
    Five,
    Strength,
    high,
    low,
)
from ...poker.hand import FIVE_CARDS
from ...poker.pots import card_field, lowest_goes_first
from ...poker.showdown import OMAHA, Best, Cards, deal_of
from ...read.case import BOARD_FIELDS
from .glossary import cards_that_count
from .mentions import HandWords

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
SUITS = (
    "Between cards of one rank, spades are highest, then hearts, diamonds and clubs."
)


def several(rank: int) -> str:
    return "sixes" if rank == 6 else f"{RANKS[rank]}s"


def plain_name(strength: Strength, is_low: bool) -> tuple[str, int]:
    """A hand's usual name, and how many of its ranks that gives."""
    kind, (first, second, *_) = KINDS[strength.kind], strength.ranks
    if is_low and kind == "high card":
        return with_article(f"{RANKS[first]}-{RANKS[second]} low"), 2
    if kind == "straight flush" and RANKS[first] == "ace":
        return "a royal flush", 1
    name = HANDS[kind].format(
        one=RANKS[first],
        a_one=with_article(RANKS[first]),
        ones=several(first),
        others=several(second),
    )
    return name, 2 if "{others}" in HANDS[kind] else 1


def hand_name(five: Five, is_low: bool, rivals: Iterable[Five]) -> str:
    """a pair of kings; with its kickers, as far as they part it from any such pair"""
    measure = low if is_low else high
    own = measure(five)
    name, named = plain_name(own, is_low)
    alike = [
        other for other in map(measure, rivals) if plain_name(other, is_low)[0] == name
    ]
    shared = [len(commonprefix([own.ranks, one.ranks])) for one in alike if one != own]
    kickers = [RANKS[rank] for rank in own.ranks[named : max(shared, default=0) + 1]]
    if not kickers:
        return name
    if name.endswith((" low", " flush")):
        return f"{name} with the {listed(kickers)}"
    if len(kickers) == 1:
        return f"{name} with {with_article(kickers[0])} kicker"
    return f"{name} with {listed(kickers)} kickers"


def best_in_words(hand: HandWords, number: int, bests: dict[int, Best]) -> str:
    """a pair of kings, and a seven-five low. In Omaha, each names its hole cards."""
    names = []
    for half, five in enumerate(bests[number]):
        if five:
            rivals = filter(None, (best[half] for best in bests.values()))
            names.append(hand_name(five, is_low=bool(half), rivals=rivals))
            if deal_of(hand.game) is OMAHA:
                names[-1] += f" (using {with_signs(' '.join(five[:2]))})"
    return ", and ".join(names)


def what_holes_make(hand: HandWords) -> dict[int, str]:
    """For each player at a showdown whose cards are known."""
    live = {
        number: seat for number, seat in hand.seats.items() if not seat.get("folded")
    }
    held = {
        number: seat["hole"].split() for number, seat in live.items() if "hole" in seat
    }
    if len(live) == 1:
        return {}
    boards = [hand.case[field].split() for field in BOARD_FIELDS if field in hand.case]
    on_boards = Cards(hand.game, deal_of(hand.game), held, boards or [[]]).bests()
    made = {}
    for number in held:
        names = [best_in_words(hand, number, bests) for bests in on_boards]
        each = [
            f"on the {ORDINALS[n]} board, {name}" for n, name in enumerate(names, 1)
        ]
        made[number] = "; ".join(each) if len(names) > 1 else names[0]
    return made


def stud_cards_shown(hand: HandWords, number: int) -> str:
    """What a stud seat was given with no `hole`; or "" if it has no cards."""
    seat, parts = hand.seats[number], []
    if "all_cards" in seat:
        parts.append(f"holds {hand.cards(f'all_cards_{number}')}")
    for field in FIVE_CARDS:
        is_low = hand.game.low_only or field == "low_cards"
        fives = {
            n: tuple(one[field].split())
            for n, one in hand.seats.items()
            if field in one
        }
        if number in fives:
            name = hand_name(fives[number], is_low, fives.values())
            parts.append(f"plays {hand.cards(f'{field}_{number}')}, {name}")
    return ", and ".join(parts)


def cards_shown(hand: HandWords) -> Iterator[str]:
    """A sentence for each board, and for each player whose cards are known."""
    boards = [field for field in BOARD_FIELDS if field in hand.case]
    for count, board in enumerate(boards, 1):
        which = f"{ORDINALS[count]} board" if len(boards) > 1 else "board"
        yield f"The {which} is {hand.cards(board)}."
    made = what_holes_make(hand)
    for number, seat in hand.seats.items():
        player = hand.player(number)
        if number in made:
            yield sentence(
                f"{player} shows {hand.cards(f'hole_{number}')}: {made[number]}"
            )
        elif "hole" in seat:
            yield sentence(f"{player} holds {hand.cards(f'hole_{number}')}")
        elif hand.game.stud and (shown := stud_cards_shown(hand, number)):
            yield sentence(f"{player} {shown}")


def by_which_card(hand: HandWords, split: SplitRecord) -> str:
    """Each tied player's card that counts for a stud odd chip."""
    rules, half = POT_RULES[hand.case["profile"]], split["half"]
    value = BY_SUIT_ACE_LOW if hand.game.is_low(half) else BY_SUIT_ACE_HIGH
    is_lowest = lowest_goes_first(rules, hand.game, half)
    cards = []
    for seat in split["shares"]:
        held = hand.seats[int(seat)][card_field(rules, half)].split()
        card = sorted(held, key=lambda card: value[card])[0 if is_lowest else -1]
        cards.append(f"{hand.player(seat)} has the {with_signs(card)}")
    end = "lowest" if is_lowest else "highest"
    among = cards_that_count(hand.case)
    return f"The {end} card among {among} decides: {listed(cards)}. {SUITS}"
