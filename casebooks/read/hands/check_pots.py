"""Settling a hand, provided that it gives all that its pots turn out to need."""

from collections.abc import Sequence

from ...common.amounts import plain
from ...common.errors import FieldError, Member
from ...common.grammar import counted, listed
from ...poker.hand import Hand, Pot
from ...poker.ledger import Stakes
from ...poker.pots import Settlement, Split, card_field, pots_of, settle


def fault(stakes: Stakes, seat: int, field: str, cause: str, remedy: str) -> FieldError:
    position = list(stakes.contributed).index(seat)
    return FieldError(cause, remedy, field, Member("seats", position))


def checked_pots(stakes: Stakes) -> list[Pot]:
    put_in = stakes.contributed
    if len(put_in) < 2:
        cause = "one seat's contribution makes no pot"
        raise FieldError(cause, "list the others, folded ones too", "seats")
    if stakes.called > max([put_in[seat] for seat in stakes.live]):
        top = sorted(put_in, key=lambda seat: put_in[seat])[-1]
        cause = "it and another folded seat matched each other above every live seat"
        raise fault(stakes, top, "contributed", cause, "one of them must be live")
    return pots_of(stakes)


def check_rake(hand: Hand, pots: Sequence[Pot]) -> None:
    """No source says which pot pays the rake, so the case must."""
    if not pots:
        raise FieldError("there is no pot to rake", "remove it", "rake")
    if len(hand.rake) != len(pots):
        remedy = "give one amount for each, main pot first, and 0 where none was taken"
    elif any(rake >= pot.amount for pot, rake in zip(pots, hand.rake, strict=True)):
        remedy = "the rake must leave something in each"
    else:
        return
    sizes = listed(plain(hand.amount(pot.amount)) for pot in pots)
    cause = f"the hand has {counted(len(pots), 'pot')}, of {sizes} before rake"
    raise FieldError(cause, remedy, "rake")


def check_ranked(hand: Hand, pot: Pot) -> None:
    if len(pot.eligible) > 1 and hand.boards[0].high.keys().isdisjoint(pot.eligible):
        cause = "this seat contests a pot in which no seat has a rank"
        remedy = "give the cards under hole, or rank all the hands: 1 is best of all"
        raise fault(hand.stakes, pot.eligible[0], "rank", cause, remedy)


def check_odd_units(hand: Hand, split: Split) -> None:
    """They go by the button; or in stud, by cards that each tied seat must show."""
    if hand.game.stud:
        field = card_field(hand.rules, split.half)
        for seat in split.winners:
            if field not in hand.cards[seat]:
                cause = f"an odd unit goes by suit here, so the {field} are needed"
                raise fault(hand.stakes, seat, field, cause, "add them")
    elif not hand.button:
        cause = "it is missing, and an odd chip depends on it"
        remedy = "give the button's seat number, or positions in place of seats"
        raise FieldError(cause, remedy, "button")


def checked_settlement(hand: Hand) -> Settlement:
    pots = hand.given_pots or checked_pots(hand.stakes)
    if hand.rake:
        check_rake(hand, pots)
    for pot in pots:
        check_ranked(hand, pot)
    settlement = settle(hand, pots)
    for split in settlement.splits:
        if split.odd_to:
            check_odd_units(hand, split)
    return settlement
