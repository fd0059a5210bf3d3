"""The fields of an odd-chip case, each with its reader."""

from collections.abc import Sequence
from contextlib import suppress

from ...common import Record
from ...common.amounts import Amount
from ...common.errors import FieldError, quoted
from ...common.limits import MAX_ACTIONS, MAX_BOARDS, MAX_SEATS
from ...common.rule_books import POT_RULES
from ..fields.choices import OR_TELL_IT, TOO_MANY_BOARDS, choice, squashed, yes_or_no
from ..fields.games import game
from ..fields.numbers import amount, amounts, positive, whole
from ..fields.positions import as_number, seat_or_position
from ..fields.schema import Layout, Schema, common_fields, list_of_at_most
from ..fields.stakes import stake
from ..fields.text import cards, currency, free_text, matching
from ..notes import DOUBTS

FOLDED = ["folded", "folds", "fold"]
MUCKED = ["mucked", "mucks", "muck"]
SHOWN = ["hole", "rank"]
short_list = list_of_at_most(MAX_SEATS)


def seat_numbers(value: object) -> list[int]:
    """A list of seats, in rising order."""
    return sorted(as_number(seat_or_position(seat)) for seat in short_list(value))


def blind(value: object) -> Amount:
    if isinstance(value, str) and "/" in value:
        remedy = "put one amount each in small_blind, big_blind and big_blind_ante"
        if value.count("/") > 1:
            remedy += f"; for a straddle, {OR_TELL_IT.removeprefix('or ')}"
        raise FieldError(f"{quoted(value)} is a whole level", remedy)
    return amount(value)


def boards(value: object) -> int:
    with suppress(FieldError):
        return whole(1, MAX_BOARDS)(value)
    whole(1)(value)
    raise TOO_MANY_BOARDS.at("")


def folded(value: object) -> bool:
    is_the_word = isinstance(value, str) and squashed(value[:99]) in FOLDED
    return is_the_word or yes_or_no(value)


def doubts(value: object) -> list[str]:
    return list(map(choice("doubt", {name: [] for name in DOUBTS}), short_list(value)))


def actions(value: object) -> Sequence[object]:
    """A told hand that gives only its pot has none."""
    return [] if value == [] else list_of_at_most(MAX_ACTIONS)(value)


def is_mucked(value: object) -> bool:
    return isinstance(value, str) and squashed(value[:99]) in MUCKED


def read_seat(raw: object, unit: Amount) -> Record:
    """A seat's fields, with `mucked` for that word under `hole` or `rank`."""
    seat = SEAT.named(raw)
    if is_mucked(seat.get("hole")) or is_mucked(seat.get("rank")):
        words = [field for field in SHOWN if is_mucked(seat.get(field))]
        seat = {field: seat[field] for field in seat if field not in words}
        if not any(map(seat.get, SHOWN)):
            seat["mucked"] = True
    return SEAT.read(seat, unit)


TESTED = Schema(  # What we know of a real engine that played a hand.
    required=["engine", "adapter", "install"],
    engine=free_text,
    adapter=matching(r"[\w.-]+", "the name of a file"),
    install=free_text,
    part=free_text,
    found_in=free_text,
    caveat=free_text,
    report=matching(r"https://[\w./-]+", "a web address"),
)
CASE = Schema(
    required=["id", "profile", "unit", "seats"],
    **common_fields(POT_RULES),
    from_history=yes_or_no,
    doubts=doubts,
    house_rule=yes_or_no,
    studys_hand=yes_or_no,
    no_answer=yes_or_no,
    replay=free_text,
    tested=TESTED.read,
    game=game,
    currency=currency,
    unit=positive,
    button=seat_or_position,
    small_blind=blind,
    big_blind=blind,
    big_blind_ante=amount,
    ante=amount,
    players=whole(2, MAX_SEATS),
    pot_before=amount,
    boards=boards,
    board=cards,
    board_2=cards,
    board_3=cards,
    rake=amounts,
    pot=positive,
    pots=short_list,
    seats=short_list,
    actions=actions,
    told=lambda value: value,  # `told/stored.py` reads it.
)
SEAT = Schema(
    required=[],
    seat=seat_or_position,
    position=seat_or_position,
    name=free_text,
    stack=amount,
    contributed=stake,
    dead=amount,
    folded=folded,
    mucked=yes_or_no,
    hole=cards,
    rank=whole(1),
    low_rank=whole(1),
    rank_2=whole(1),
    low_rank_2=whole(1),
    rank_3=whole(1),
    low_rank_3=whole(1),
    cards=cards,
    low_cards=cards,
    all_cards=cards,
    received=amount,
    cashed_out=yes_or_no,
)
POT = Schema(required=["amount", "eligible"], amount=positive, eligible=seat_numbers)
LAYOUT = Layout(CASE, "seats", SEAT, MAX_SEATS)
