"""The sentences on a told hand's boards, and on cards that are kept as typed."""

from collections.abc import Iterator

from ...answer.hand_facts import contenders
from ...common.citations import as_shown, with_signs
from ...common.grammar import CARDINALS, ORDINALS, sentence
from ...poker.ledger import STREETS
from ...read.case import BOARD_FIELDS
from ...read.told.board import DEALT_BY, first_board, not_on
from ...read.told.cards import shown
from .mentions import HandWords

TIMES = {2: "twice", 3: "three times"}


def typed_cards(hand: HandWords, key: str) -> str:
    """A♥ 10♠; or if a suit is missing, as they were typed."""
    has_suits = shown(hand.case["told"]["cards"][key]).has_suits
    return hand.given("told", "cards", key, show=with_signs if has_suits else as_shown)


def cards_shared(hand: HandWords) -> int:
    """How many cards all the boards are known to start with."""
    case = hand.case
    texts = case["told"].get("cards", {}) | {
        field: case[field] for field in BOARD_FIELDS if field in case
    }
    ranks = {key: [card[0] for card in shown(texts[key]).each()] for key in texts}
    first = first_board(
        {key: ranks[key] for key in ranks if key in [*STREETS, "board"]}
    )
    if "board" in texts:
        first[: len(ranks["board"])] = shown(texts["board"]).each()
    later = [texts.get(field) for field in BOARD_FIELDS[1 : case.get("boards", 1)]]
    own = [len(not_on(first, shown(one).each())) if one else 5 for one in later]
    return DEALT_BY[-1] - max(own, default=0)


def cards_of_street(hand: HandWords, street: str) -> str:
    """The turn is 2♣; or "" if its cards are not given."""
    typed = hand.case["told"].get("cards", {}).get(street)
    if not typed:
        return ""
    cards, dealt = typed_cards(hand, street), DEALT_BY[STREETS.index(street)]
    is_of_all = "boards" not in hand.case or cards_shared(hand) >= dealt
    if street != "flop" and len(shown(typed).each()) == dealt:
        return f"On the {street}, the {'' if is_of_all else 'first '}board is {cards}"
    return f"The {'' if is_of_all else 'first '}{street} is {cards}"


def how_many_boards(hand: HandWords) -> Iterator[str]:
    """Boards with no flop in common may be a double board, or be run twice."""
    if (count := hand.case.get("boards", 1)) == 1:
        return
    if cards_shared(hand) >= DEALT_BY[1]:
        yield f"They run it {TIMES[count]}."
    else:
        yield f"There are {CARDINALS[count]} boards."


def cards_not_ranked(hand: HandWords) -> Iterator[str]:
    cards = hand.case["told"].get("cards", {})
    for count, board in enumerate(BOARD_FIELDS, 1):
        which = f"{ORDINALS[count]} board" if "boards" in hand.case else "board"
        if board in cards:
            yield f"The {which} is {typed_cards(hand, board)}."
    holders = [seat for seat in hand.seats if f"hole_{seat}" in cards]
    for seat in holders:
        yield sentence(f"{hand.player(seat)} holds {typed_cards(hand, f'hole_{seat}')}")
    if holders and contenders(hand.case):
        yield "We did not rank the cards, as the report says who has the best hand."
