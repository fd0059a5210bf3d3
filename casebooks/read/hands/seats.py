"""A plain case, checked seat by seat and recorded in a `Hand`."""

from decimal import Decimal
from itertools import chain

from ...common import Record
from ...common.amounts import Amount, plain
from ...common.errors import FieldError
from ...common.rule_books import POT_RULES
from ...poker.hand import GAMES, RANK_FIELDS, Hand, Pot, Ranks, gives_pots
from .fields import POT

ANY_RANK = {field for fields in RANK_FIELDS for field in fields}
ANY_LOW = {"low_cards", *(low for _, low in RANK_FIELDS)}
CARD_COUNTS = {"cards": [5], "low_cards": [5], "all_cards": [5, 6, 7]}


def grains(hand: Hand, value: Amount, field: str) -> int:
    """A field's amount in the hand's grains, provided that it is whole units."""
    top, bottom = value.as_integer_ratio()
    count, rest = divmod(top * 10**hand.decimals, bottom)
    if rest or count % hand.unit:
        unit = plain(hand.amount(hand.unit))
        cause = f"{plain(value)} is not a multiple of the unit, {unit}"
        raise FieldError(cause, "correct one of them", field)
    return int(count)


def add_stake(hand: Hand, seat: Record, case: Record) -> None:
    """Record what a seat put in, and whether it is live."""
    number, pots_given = seat["seat"], gives_pots(case)
    if number in hand.stakes:
        raise FieldError("this seat comes twice", "give each seat once", "seat")
    for field in ("contributed", "dead"):
        if pots_given and field in seat:
            cause = "the case gives its pots outright"
            raise FieldError(cause, "give either pots or contributions", field)
    if seat.get("stack") == 0 and not case.get("pot_before"):
        raise FieldError("it is 0", "give the chips at the start of the hand", "stack")
    staked = grains(hand, seat.get("contributed", 0), "contributed")
    dead = grains(hand, seat["dead"], "dead") if "dead" in seat else 0
    hand.stakes[number] = staked
    hand.dead += dead
    if seat.get("folded"):
        return
    if not (pots_given or staked or dead or case.get("pot_before")):
        cause = "a live seat has put in nothing"
        raise FieldError(cause, "give its amount, or mark it folded", "contributed")
    hand.live.append(number)


def check_ranks(hand: Hand, seat: Record) -> None:
    """Refuse a rank that the seat, the game or the boards cannot have."""
    if seat.get("folded") and (ranked := seat.keys() & ANY_RANK):
        cause = "a folded seat has no place in the showdown"
        raise FieldError(cause, "remove this, or folded", max(ranked))
    if seat.get("mucked") and (shown := seat.keys() & {"rank", "hole"}):
        cause = "a hand that was mucked has no place in the showdown"
        raise FieldError(cause, "remove this, or mucked", min(shown))
    if not hand.game.high_low and (lows := seat.keys() & ANY_LOW):
        field = max(lows)
        remedy = f"use {field.removeprefix('low_')}, or the game omaha8 or stud8"
        raise FieldError(f"{hand.game.name} has no low half", remedy, field)
    for fields in RANK_FIELDS[len(hand.boards) :]:
        for field in fields:
            if field in seat:
                remedy = "remove this, or give the number of boards"
                raise FieldError("the hand has no such board", remedy, field)


def add_ranks(hand: Hand, seat: Record) -> None:
    """Record a seat's places in the showdown on each board."""
    fields = RANK_FIELDS[: len(hand.boards)]
    shows = any(high in seat for high, _ in fields)
    for ranks, (high, low) in zip(hand.boards, fields, strict=True):
        if shows and high not in seat:
            cause = "it is missing, and a seat with a rank needs one for every board"
            raise FieldError(cause, "add it", high)
        if shows:
            ranks.high[seat["seat"]] = seat[high]
        if low in seat:
            ranks.low[seat["seat"]] = seat[low]


def add_cards(hand: Hand, seat: Record) -> None:
    """Record a stud seat's cards."""
    piles = {field: seat[field].split() for field in CARD_COUNTS if field in seat}
    held = set(piles.get("all_cards") or chain(*piles.values()))
    for field, pile in piles.items():
        if len(pile) not in CARD_COUNTS[field]:
            wanted = "five to seven" if field == "all_cards" else "five"
            raise FieldError(f"it has {len(pile)} cards", f"give {wanted}", field)
        if doubled := hand.holders.keys() & pile:
            card = min(doubled)
            cause = f"the card {card} comes twice: seat {hand.holders[card]} has it too"
            raise FieldError(cause, "a deck has one", field)
        if stray := set(pile) - held:
            cause = f"the card {min(stray)} is not among this seat's all_cards"
            raise FieldError(cause, "correct one of them", field)
    hand.holders |= dict.fromkeys(held, seat["seat"])
    hand.cards[seat["seat"]] = piles


def add_seats(hand: Hand, case: Record) -> None:
    """Record the case's seats."""
    for position, seat in enumerate(case["seats"]):
        try:
            add_stake(hand, seat, case)
            check_ranks(hand, seat)
            add_ranks(hand, seat)
            if hand.game.stud:
                add_cards(hand, seat)
        except FieldError as error:
            raise error.within("seats", position) from None
    hand.live.sort()
    if not hand.live:
        cause = "there is no live seat: all have folded"
        raise FieldError(cause, "at least one must stay in", "seats")


def add_one_pot(hand: Hand, case: Record) -> None:
    """Record a `pot` that every live seat can win. Its plain form is `pots`."""
    if "pots" in case:
        raise FieldError("the case has pots too", "keep one of them", "pot")
    hand.given_pots.append(Pot(grains(hand, case["pot"], "pot"), hand.live))
    case["pots"] = [{"amount": case.pop("pot"), "eligible": list(hand.live)}]
    case["seats"] = case.pop("seats")  # The seats are written last.


def given_pot(hand: Hand, pot: Record) -> Pot:
    """One of the case's `pots`."""
    for number in pot["eligible"]:
        if number not in hand.live or pot["eligible"].count(number) > 1:
            cause = f"seat {number} is folded, absent or listed twice"
            raise FieldError(cause, "list live seats once", "eligible")
    return Pot(grains(hand, pot["amount"], "amount"), pot["eligible"])


def add_pots(hand: Hand, case: Record) -> None:
    """Put the case's `pots` in plain form, and record them."""
    case["pots"] = POT.read_each(case, "pots", case["unit"])
    for position, pot in enumerate(case["pots"]):
        try:
            hand.given_pots.append(given_pot(hand, pot))
        except FieldError as error:
            raise error.within("pots", position) from None


def add_rake(hand: Hand, case: Record) -> None:
    """Record the rake. A rake of nothing is no rake, however many pots there are."""
    rake = case.get("rake", 0)
    by_pot = rake if type(rake) is list else [rake]
    taken = [grains(hand, one, "rake") for one in by_pot]
    if not any(taken):
        return
    if gives_pots(case):
        cause = "pots that are given outright are after rake already"
        raise FieldError(cause, "remove this, or give contributions", "rake")
    hand.rake = taken


def empty_hand(case: Record) -> Hand:
    """A hand with the case's rules, game, unit and button, but no seats yet."""
    game, unit = GAMES[case["game"]], case["unit"]
    if case.get("boards", 1) > 1 and not game.has_board:
        raise FieldError(f"{game.name} has no board", "remove this", "boards")
    decimals = 0
    if isinstance(unit, Decimal):
        decimals = max(2, len(plain(unit).partition(".")[2]))
    top, bottom = unit.as_integer_ratio()
    return Hand(
        rules=POT_RULES[case["profile"]],
        game=game,
        unit=top * 10**decimals // bottom,
        decimals=decimals,
        button=0 if game.stud else case.get("button", 0),
        boards=[Ranks({}, {}) for _ in range(case.get("boards", 1))],
    )
