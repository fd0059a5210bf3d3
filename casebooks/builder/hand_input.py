"""A raw odd-chip case, validated into its plain form and a `Hand`."""

from decimal import Decimal

from . import values
from .amounts import Amount, plain
from .errors import MAX_SEAT_NUMBER, MAX_SEATS, Bad, Record
from .fields import Schema, at_most, common
from .pots import Hand, Pot
from .profiles import GAMES, POT_RULES
from .sheets import Layout

seat_number, place, some = values.whole(1, MAX_SEAT_NUMBER), values.whole(1), at_most(MAX_SEATS)


def seat_numbers(value: object) -> list[int]:
    """A list of seats, in rising order."""
    return sorted(map(seat_number, some(value)))


CASE = Schema(
    "id profile unit seats",
    **common(POT_RULES),
    game=values.choice("game", {key: [game.name, *game.aliases.split()] for key, game in GAMES.items()}),
    unit=values.positive,
    button=seat_number,
    pot=values.positive,
    pots=some,
    seats=some,
)
SEAT = Schema(
    "seat",
    seat=seat_number,
    name=values.text,
    contributed=values.amount,
    dead=values.amount,
    folded=values.flag,
    rank=place,
    low_rank=place,
    cards=values.cards,
    low_cards=values.cards,
    all_cards=values.cards,
)
POT = Schema("amount eligible", amount=values.positive, eligible=seat_numbers)
LAYOUT = Layout(CASE, "seats", SEAT, MAX_SEATS)
CARD_COUNTS = {"cards": (5,), "low_cards": (5,), "all_cards": (5, 6, 7)}


def grains(hand: Hand, record: Record, field: str, unit: Amount) -> int:
    """An amount in the hand's grains, provided that it is a whole number of units."""
    if type(value := record[field]) is int and not (hand.places or value % hand.unit):
        return value
    top, bottom = value.as_integer_ratio()
    count, rest = divmod(top * 10**hand.places, bottom)
    if rest or count % hand.unit:
        raise Bad(f"{plain(value)} is not a multiple of the unit, {plain(unit)}; correct one of them", field)
    return int(count)


def add_cards(hand: Hand, seat: Record) -> None:
    """Record a stud seat's cards."""
    held = {field: seat[field].split() for field in CARD_COUNTS if field in seat}
    own = set(held.get("all_cards") or [card for pile in held.values() for card in pile])
    for field, pile in held.items():
        if len(pile) not in CARD_COUNTS[field]:
            wanted = "five to seven" if field == "all_cards" else "five"
            raise Bad(f"it has {len(pile)} cards; give {wanted}", field)
        if twice := hand.dealt.keys() & pile:
            card = min(twice)
            raise Bad(
                f"the card {card} comes twice: seat {hand.dealt[card]} has it too; a deck has one", field
            )
        if stray := set(pile) - own:
            raise Bad(f"the card {min(stray)} is not among this seat's all_cards; correct one of them", field)
    hand.dealt |= dict.fromkeys(own, seat["seat"])
    hand.cards[seat["seat"]] = held


def add_seat(hand: Hand, seat: Record, unit: Amount, outright: bool) -> int:
    """Record a seat in the hand; return its dead money."""
    number, live = seat["seat"], not seat.get("folded")
    if number in hand.stakes:
        raise Bad("this seat comes twice; give each seat once", "seat")
    if outright and (field := next((f for f in ("contributed", "dead") if f in seat), "")):
        raise Bad("the case gives its pots outright; give either pots or contributions", field)
    stake = hand.stakes[number] = grains(hand, seat, "contributed", unit) if "contributed" in seat else 0
    dead = grains(hand, seat, "dead", unit) if "dead" in seat else 0
    if live:
        if not (outright or stake or dead):
            raise Bad("a live seat has put in nothing; give its amount, or mark it folded", "contributed")
        hand.live.append(number)
    for field, ranks in (("rank", hand.ranks), ("low_rank", hand.low_ranks)):
        if field in seat:
            if not live:
                raise Bad("a folded seat has no place in the showdown; remove this, or folded", field)
            ranks[number] = seat[field]
    if not hand.game.high_low and ("low_rank" in seat or "low_cards" in seat):
        field = "low_rank" if "low_rank" in seat else "low_cards"
        raise Bad(f"{hand.game.name} has no low half; use {field[4:]}, or the game omaha8 or stud8", field)
    if hand.game.stud:
        add_cards(hand, seat)
    return dead


def given_pot(hand: Hand, pot: Record, unit: Amount) -> Pot:
    """A pot that the case gives outright."""
    for number in pot["eligible"]:
        if number not in hand.live or pot["eligible"].count(number) > 1:
            raise Bad(f"seat {number} is folded, absent or listed twice; list live seats once", "eligible")
    return Pot(grains(hand, pot, "amount", unit), pot["eligible"])


def read_hand(raw: Record) -> tuple[Record, Hand]:
    """The case in plain form, and the hand that it describes."""
    case = CASE.read(raw if raw.get("game") not in (None, "") else {**raw, "game": "holdem"})
    game, unit, outright = GAMES[case["game"]], case["unit"], "pots" in case or "pot" in case
    if not game.stud and "button" not in case:
        raise Bad(f"it is missing, and {game.name} needs it; give the button's seat number", "button")
    places = max(2, len(plain(unit).partition(".")[2])) if isinstance(unit, Decimal) else 0
    top, bottom = unit.as_integer_ratio()
    button = 0 if game.stud else case["button"]
    hand = Hand(POT_RULES[case["profile"]], game, top * 10**places // bottom, places, button)
    for index, seat in enumerate(SEAT.read_each(case, "seats", unit)):
        try:
            hand.dead += add_seat(hand, seat, unit, outright)
        except Bad as bad:
            raise Bad(bad.cause, bad.field, ("seats", index)) from None
    hand.live.sort()
    if not hand.live:
        raise Bad("there is no live seat: all have folded; at least one must stay in", "seats")
    if "pot" in case:
        if "pots" in case:
            raise Bad("the case has pots too; keep one of them", "pot")
        hand.given.append(Pot(grains(hand, case, "pot", unit), hand.live))
        case |= {"pots": [{"amount": case.pop("pot"), "eligible": hand.live[:]}], "seats": case.pop("seats")}
    elif outright:
        for index, pot in enumerate(POT.read_each(case, "pots", unit)):
            try:
                hand.given.append(given_pot(hand, pot, unit))
            except Bad as bad:
                raise Bad(bad.cause, bad.field, ("pots", index)) from None
    return case, hand
