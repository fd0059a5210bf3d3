"""A street's actions in the order of play. We store a supplied fold at its end."""

from ...answer.hand_record import ActionRecord, HandRecord
from ...poker.positions import NUMBERS

FORCED = ("ante", "blind", "dead")
Numbered = tuple[int, ActionRecord]  # With its place in the hand's `actions`.
Place = tuple[int, int]  # A position's number, and how far after that a seat is.


def places_of(case: HandRecord) -> dict[int, Place]:
    """A player with no position sits just after the one who spoke before them."""
    places = {
        one["seat"]: (one["seat"], 0) for one in case["seats"] if "position" in one
    }
    previous = NUMBERS["BB"] if "big_blind" in case else 0
    for index, action in enumerate(case["actions"], 1):
        if action["do"] not in FORCED:
            after = NUMBERS["BTN"] if "implied" in action else previous
            previous, _ = places.setdefault(action["seat"], (after, index))
    return places


def is_between(place: Place, start: Place, end: Place) -> bool:
    """Clockwise. From a place to itself is once round the table."""
    return start < place < end if start < end else not end <= place <= start


def clockwise(
    folds: list[Numbered], places: dict[int, Place], last: Place
) -> list[Numbered]:
    def turn(fold: Numbered) -> tuple[bool, Place]:
        place = places[fold[1]["seat"]]
        return place <= last, place

    return sorted(folds, key=turn)


def parted(chosen: list[Numbered]) -> tuple[list[Numbered], list[Numbered]]:
    """A street's actions, and the folds at its end, which may have come earlier."""
    end = len(chosen)
    while end and chosen[end - 1][1]["do"] == "fold":
        end -= 1
    return chosen[:end], chosen[end:]


def in_turn(case: HandRecord, street: int) -> list[Numbered]:
    chosen = [
        (index, action)
        for index, action in enumerate(case["actions"])
        if action["street"] == street and action["do"] not in FORCED
    ]
    told, folds = parted(chosen)
    bet = 0 if street else case.get("big_blind", 0)
    if bet and all(action["do"] != "raise" for _, action in told):
        told.sort(key=lambda one: one[1]["do"] == "check")  # It ends the round.
    places, ordered = places_of(case), []
    previous = (NUMBERS["BB"], 0) if bet else (0, 0)
    for at, (index, action) in enumerate(told):
        yet_to_speak = {later["seat"] for _, later in told[at:]}
        passed = [
            (number, fold)
            for number, fold in folds
            if fold["seat"] not in yet_to_speak
            and fold["street_total"] < bet
            and action["do"] != "straddle"
            and is_between(places[fold["seat"]], previous, places[action["seat"]])
        ]
        folds = [one for one in folds if one not in passed]
        ordered += [*clockwise(passed, places, previous), (index, action)]
        previous, bet = places[action["seat"]], max(bet, action["street_total"])
    return ordered + clockwise(folds, places, previous)
