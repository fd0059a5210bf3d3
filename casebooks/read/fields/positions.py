"""Positions at the table, and the fixed seat number that stands for each."""

import re
from typing import NamedTuple

from ...common import Record
from ...common.errors import FieldError, Member, quoted
from ...common.limits import MAX_SEAT_NUMBER
from ...poker.hand import GAMES
from .choices import squashed
from .numbers import whole


class Position(NamedTuple):
    player: str  # A player there who has no name.
    place: str  # After a name.
    aliases: str = ""


POSITIONS = {  # Clockwise. Addresses hold each one's number, so the order is fixed.
    "SB": Position("the small blind", "in the small blind", "smallblind"),
    "BB": Position("the big blind", "in the big blind", "bigblind"),
    "UTG": Position("the player under the gun", "under the gun"),
    "UTG+1": Position("UTG+1", "at UTG+1", "utgone"),
    "UTG+2": Position("UTG+2", "at UTG+2", "utgtwo"),
    "UTG+3": Position("UTG+3", "at UTG+3", "utgthree"),
    "MP": Position(
        "the player in middle position", "in middle position", "middleposition"
    ),
    "LJ": Position("the lojack", "in the lojack", "lojack lowjack"),
    "HJ": Position("the hijack", "in the hijack", "hijack highjack"),
    "CO": Position("the cutoff", "in the cutoff", "cutoff"),
    "BTN": Position("the button", "on the button", "button bu dealer"),
}
NUMBERS = {position: number for number, position in enumerate(POSITIONS, 1)}
SPELLINGS = {
    spelling: key
    for key, position in POSITIONS.items()
    for spelling in [squashed(key), *position.aliases.split()]
}
seat_number = whole(1, MAX_SEAT_NUMBER)


def position_in(text: str) -> str:
    """CO for "the cut-off", UTG+1 for "under the gun plus one"; or else ""."""
    name = squashed(text[:99]).replace("underthegun", "utg")
    return SPELLINGS.get(re.sub("^(in|on)?(the)?|plus", "", name), "")


def seat_or_position(value: object) -> int | str:
    if not isinstance(value, str) or not any(map(str.isalpha, value[:99])):
        return seat_number(value)
    if position := position_in(value):
        return position
    remedy = f"give a number from 1 to {MAX_SEAT_NUMBER}, or {', '.join(POSITIONS)}"
    raise FieldError(f"{quoted(value)} is no seat number or position", remedy)


def as_number(seat: int | str) -> int:
    return NUMBERS[seat] if isinstance(seat, str) else seat


def position_at(number: int) -> str:
    return list(POSITIONS)[number - 1]


def by_position(case: Record) -> bool:
    """Whether a plain case gives positions, so that its seat numbers are our own."""
    return "position" in case["seats"][0]


def place_of(seat: Record, index: int) -> int | str:
    """A row's seat number or position, whichever field it is in."""
    if "position" in seat and "seat" in seat:
        both = FieldError("the row has a seat too", "keep one of them", "position")
        raise both.within("seats", index)
    place: int | str = seat.pop("position", None) or seat.get("seat", 0)
    if not place:
        remedy = "give the player's seat number or position"
        raise FieldError("it is missing", remedy, "seat").within("seats", index)
    return place


def number_seats(case: Record) -> None:
    """Give each position its seat number, and the case its button."""
    places = [place_of(seat, index) for index, seat in enumerate(case["seats"])]
    has_positions = isinstance(places[0], str)
    mixed = "the hand mixes seat numbers and positions"
    for index, (seat, place) in enumerate(zip(case["seats"], places, strict=True)):
        if isinstance(place, str) != has_positions:
            raise FieldError(mixed, "use one kind", "seat", Member("seats", index))
        if place == "SB" and case.get("players") == 2:
            place = "BTN"  # Heads-up, the button posts the small blind.
        seat["seat"] = as_number(place)
        if has_positions:
            seat["position"] = place
    if has_positions:
        if (game := GAMES[case["game"]]).stud:
            cause = f"{game.name} has no button or blinds, and so no positions"
            raise FieldError(cause, "give seat numbers", "seat", Member("seats", 0))
        if case.get("button", "BTN") != "BTN":
            raise FieldError("the positions show the button", "remove this", "button")
        case["button"] = NUMBERS["BTN"]
    elif isinstance(case.get("button"), str):
        raise FieldError(mixed, "give the button's seat number", "button")
