"""How a sentence mentions a hand's players, amounts and pots."""

from collections.abc import Callable, Iterable, Sequence
from string import ascii_uppercase

from ...answer.hand_facts import (
    by_position,
    cashed_out,
    is_nobodys,
    is_told,
    starts_from_about,
)
from ...answer.hand_record import Expected, HandRecord, SeatRecord, SplitRecord
from ...answer.hand_rows import any_row_id
from ...common.amounts import Amount
from ...common.citations import INPUTS, Citation, Path, with_signs
from ...common.grammar import CARDINALS, ORDINALS, listed, plural
from ...poker.games import GAMES
from ...poker.positions import POSITIONS, nameless
from ..pens import PLAIN, Cited, Pen, money_of


def the_pot(case: HandRecord, index: int) -> str:
    """the pot, the main pot, the side pot, or the second side pot"""
    count = len(case["expected"]["pots"])
    if index == 0:
        return "the main pot" if count > 1 else "the pot"
    return f"the {ORDINALS[index]} side pot" if count > 2 else "the side pot"


def pot_name(case: HandRecord, index: int) -> str:
    """As a label: Pot; or Main pot, Side pot 1, ..."""
    if len(case["expected"]["pots"]) == 1:
        return "Pot"
    return f"Side pot {index}" if index else "Main pot"


def the_part(case: HandRecord, split: SplitRecord) -> str:
    """the main pot, or the low half of the first board's share of the main pot"""
    part = the_pot(case, split["pot"])
    if "board" in split:
        part = f"the {ORDINALS[split['board']]} board's share of {part}"
    return part if split["half"] == "whole" else f"the {split['half']} half of {part}"


def without_name(case: HandRecord, seat: SeatRecord) -> str:
    """the cutoff, or seat 1. A told hand has no seats, so it has player A."""
    if has_place(case, seat):
        return nameless(seat)
    unknown = [one for one in case["seats"] if not one.keys() & {"name", "position"}]
    unknown.sort(key=lambda one: (is_nobodys(case, one), one["seat"]))
    return f"player {ascii_uppercase[unknown.index(seat)]}"


def by_place(case: HandRecord, number: int) -> str:
    """the cutoff. Only a told hand's player may have no position, and go by name."""
    seat = next(seat for seat in case["seats"] if seat["seat"] == number)
    if "name" in seat and "position" not in seat:
        return seat["name"]
    return without_name(case, seat)


def by_name(case: HandRecord, number: int) -> str:
    """Ana. In a figure's plain words, a name with a digit would pass for a claim."""
    names = {seat["seat"]: seat.get("name", "") for seat in case["seats"]}
    name = names.pop(number)
    is_plain = name and name not in names.values() and not any(map(str.isdigit, name))
    return name if is_plain else by_place(case, number)


def seat_list(case: HandRecord, numbers: Sequence[int]) -> str:
    """seat 1; seats 1, 4; or Ana and the cutoff"""
    if by_position(case):
        return listed(by_name(case, number) for number in numbers)
    return f"{plural('seat', len(numbers))} {', '.join(map(str, numbers))}"


def has_place(case: HandRecord, seat: SeatRecord) -> bool:
    return "position" in seat or not is_told(case)


def is_rough(case: HandRecord, path: Path) -> bool:
    """Whether the amount at a path holds a pot that the report gives only roughly."""
    if not starts_from_about(case):
        return False
    expected = case["expected"]
    match path:
        case ["pots", 0, "amount" | "awards", *_] | ["pot_at" | "if_wrong", *_]:
            return True
        case ["splits", int(index), *_]:
            return expected["splits"][index]["pot"] == 0
        case ["totals" | "stacks", str(seat)]:
            return seat in expected["pots"][0]["awards"]
    return path in [(INPUTS, "pot_before"), ("hand_total",)]


def place(seat: SeatRecord) -> str:
    """in the cutoff, or in seat 1"""
    if "position" in seat:
        return POSITIONS[seat["position"]].place
    return f"in seat {seat['seat']}"


class HandWords(Cited):
    case: HandRecord
    expected: Expected

    def __init__(self, case: HandRecord, pen: Pen = PLAIN) -> None:
        super().__init__(case, pen)
        self.game = GAMES[case["game"]]
        in_order = sorted(case["seats"], key=lambda seat: seat["seat"])
        self.seats = {seat["seat"]: seat for seat in in_order}

    def about(self, *path: str | int) -> str:
        return "about " if is_rough(self.case, path) else ""

    def money(self, *path: str | int) -> str:
        return self.about(*path) + super().money(*path)

    def cell(self, column: str, amount: Amount, row: str = "") -> str:
        """An amount in the CSV. Without a row, it is one that every row has."""
        citation = Citation(row or any_row_id(self.case), (column,))
        return self.about(column) + self.pen.cite(citation, money_of(self.case, amount))

    def of_seat(self, number: int, field: str) -> str:
        """An amount that a seat was given, at an address that has the seat's number."""
        return self.money(INPUTS, f"{field}_{number}")

    def name(self, number: int) -> str:
        return self.given(f"name_{number}")

    def cards(self, field: str) -> str:
        """A♥ 10♠, for a field such as board or hole_5."""
        return self.given(field, show=with_signs)

    def seated(self, number: int) -> str:
        """Ana, in seat 1,"""
        seat = self.seats[number]
        if "name" not in seat or not has_place(self.case, seat):
            return self.player(number)
        return f"{self.name(number)}, {place(seat)},"

    def player(self, number: int | str) -> str:
        """Ana; or seat 1, if it has no name."""
        seat = self.seats[int(number)]
        if "name" not in seat:
            return without_name(self.case, seat)
        if [one.get("name") for one in self.seats.values()].count(seat["name"]) > 1:
            return f"{self.name(int(number))} ({nameless(seat)})"
        return self.name(int(number))

    def players(self, seats: Iterable[int | str]) -> str:
        return listed(map(self.player, seats))

    def is_unnamed(self, seat: int) -> bool:
        return not self.seats[seat].keys() & {"name", "position"}

    def several(self, seats: list[int], player: Callable[[int], str]) -> str:
        """Ana, the big blind and two others"""
        unnamed = list(filter(self.is_unnamed, seats))
        is_nobody = [is_nobodys(self.case, self.seats[seat]) for seat in unnamed]
        if is_nobody in ([], [False]):
            return listed(map(player, seats))
        named = [player(seat) for seat in seats if seat not in unnamed]
        others = "others" if len(unnamed) > 1 else "other player"
        return listed([*named, f"{CARDINALS[len(unnamed)]} {others}"])

    def takes(self) -> str:
        """A player who cashed out does not get the share that is due."""
        return "is due" if cashed_out(self.case) else "takes"

    def each(self, does: str, *path: str | int) -> str:
        """The amounts by seat at a path: Ana takes 525 and Ben takes 500"""
        parts = [
            f"{self.player(seat)} {does} {self.money(*path, seat)}"
            for seat in self.value(*path)
        ]
        return listed(parts) if parts else f"nobody {does} anything"
