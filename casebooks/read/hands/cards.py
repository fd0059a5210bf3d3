"""The cards that a case gives, checked and turned into the seats' ranks."""

from itertools import combinations

from ...common import Record
from ...common.errors import FieldError, Member
from ...common.grammar import counted
from ...poker.evaluator import high, low
from ...poker.hand import BOARD_FIELDS, GAMES, RANK_FIELDS, BySeat, Game
from ...poker.showdown import Bests, Cards, deal_of, own_cards, ranks, stud_cards

FLOP, TURN, RIVER = 3, 4, 5  # The cards on the board.


def fault(
    case: Record, seat: Record, field: str, cause: str, remedy: str
) -> FieldError:
    return FieldError(cause, remedy, field, Member("seats", case["seats"].index(seat)))


def board_size(case: Record) -> int:
    """Five cards, unless the hand ended earlier because all but one player folded."""
    dealt = len(case.get("board", "").split())
    live = [seat for seat in case["seats"] if not seat.get("folded")]
    return dealt if len(live) == 1 and dealt in (FLOP, TURN) else RIVER


def read_boards(case: Record, game: Game) -> list[list[str]]:
    """The cards of each board, if the case gives any."""
    if not case.keys() & BOARD_FIELDS:
        return []
    wanted = BOARD_FIELDS[: case.get("boards", 1)]
    size = board_size(case)
    for field in BOARD_FIELDS:
        if field in case and not (game.has_board and field in wanted):
            raise FieldError("the hand has no such board", "remove this", field)
        count = len(case.get(field, "").split())
        if field in wanted and count != size:
            remedy = (
                f"give {size}, or leave it out. Only a hand with no showdown can end "
                "on the flop or the turn"
            )
            raise FieldError(f"it has {counted(count, 'card')}", remedy, field)
    return [case[field].split() for field in wanted]


def check_deck(case: Record, boards: list[list[str]]) -> None:
    """Refuse a card that comes twice. A later board may start as the first does."""
    seen: set[str] = set()
    for field, board in zip(BOARD_FIELDS, boards, strict=False):
        own = own_cards(board, boards[0])
        if doubled := seen.intersection(own):
            raise twice(doubled, field)
        seen.update(board)
    for position, seat in enumerate(case["seats"]):
        held = seat.get("hole", "").split()
        if doubled := seen.intersection(held):
            raise twice(doubled, "hole").within("seats", position)
        seen.update(held)


def twice(cards: set[str], field: str) -> FieldError:
    cause = f"the card {min(cards)} comes twice in this hand"
    return FieldError(cause, "a deck has one", field)


def check_counts(case: Record, game: Game, shown: list[Record]) -> None:
    """Refuse too many cards; and at a showdown too few, or fewer than another has."""
    sizes = deal_of(game).held
    most = max((len(seat["hole"].split()) for seat in shown), default=0)
    wanted = most if most in sizes else min(sizes)
    for seat in case["seats"]:
        count = len(seat.get("hole", "").split())
        if count > max(sizes) or (seat in shown and count != wanted):
            cause = f"it has {count} cards, and this hand of {game.name} needs {wanted}"
            remedy = "correct it, or give each player's rank in place of any cards"
            raise fault(case, seat, "hole", cause, remedy)


def contradicted(typed: BySeat, by_cards: BySeat) -> int | None:
    """A seat whose typed rank the cards do not bear out, if there is one."""
    if strays := typed.keys() - by_cards.keys():
        return min(strays)
    if typed.keys() != by_cards.keys():  # The rest are to be filled in round them.
        levels = sorted(set(by_cards.values()))
        for seat, rank in typed.items():
            if rank not in (by_cards[seat], levels.index(by_cards[seat]) + 1):
                return seat
    for one, other in combinations(sorted(typed, key=lambda seat: typed[seat]), 2):
        if by_cards[one] > by_cards[other]:
            return one
        if (typed[one] == typed[other]) != (by_cards[one] == by_cards[other]):
            return other
    return None


def fill_in(case: Record, shown: dict[int, Record], field: str, found: BySeat) -> None:
    """Give the seats their ranks in one field, unless all of those were typed."""
    typed = {number: seat[field] for number, seat in shown.items() if field in seat}
    if wrong := contradicted(typed, found):
        by_cards = f"rank {found[wrong]}" if wrong in found else "no low"
        cause = f"it is {typed[wrong]}, but the cards give this seat {by_cards}"
        raise fault(case, shown[wrong], field, cause, "remove it, or correct them")
    if typed.keys() == found.keys():
        return
    for seat in case["seats"]:
        if field in seat and seat["seat"] not in shown and not seat.get("folded"):
            cause = "it is missing, so this seat cannot be ranked with the others"
            raise fault(case, seat, "hole", cause, f"add it, or type every {field}")
    for number, rank in found.items():
        shown[number][field] = rank


def fill_in_stud(case: Record, seat: Record, found: Record) -> None:
    """Give a stud seat the cards that may place an odd unit."""
    plays_low = GAMES[case["game"]].low_only
    for field, cards in found.items():
        seat.setdefault(field, cards)
        typed = tuple(seat[field].split())
        if field == "all_cards":
            is_right = set(typed) == set(cards.split())
        else:
            strength = low if plays_low or field == "low_cards" else high
            is_right = len(typed) == 5 and strength(typed) == strength(cards.split())
        if not is_right:
            cause = f"the seat's hole cards give {cards}"
            raise fault(case, seat, field, cause, "remove this, or correct them")


def fill_in_ranks(case: Record, shown: dict[int, Record], bests: Bests) -> None:
    """Give the seats that show their ranks, high and low, on each board."""
    game = GAMES[case["game"]]
    by_seat = ranks(game, bests)
    for high_field, low_field in RANK_FIELDS[: len(bests)]:
        for field in (high_field, low_field) if game.high_low else (high_field,):
            found = {n: own[field] for n, own in by_seat.items() if field in own}
            fill_in(case, shown, field, found)


def at_showdown(case: Record) -> dict[int, Record]:
    """The live seats that give their cards, by number. A lone seat need not show."""
    live = [seat for seat in case["seats"] if not seat.get("folded")]
    if len(live) < 2:
        return {}
    return {seat["seat"]: seat for seat in live if "hole" in seat}


def check_not_under_cards(case: Record) -> None:
    """Refuse a board game's showdown that is given only in the field for stud."""
    live = [seat for seat in case["seats"] if not seat.get("folded")]
    if len(live) > 1 and not any("rank" in seat for seat in live):
        for seat in live:
            if "cards" in seat:
                cause = "it is only for the five cards that play in stud"
                raise fault(case, seat, "cards", cause, "put them under `hole`")


def rank_by_cards(case: Record) -> None:
    """Check a plain case's cards, and add the ranks of the live seats that show."""
    game = GAMES[case["game"]]
    boards = read_boards(case, game)
    check_deck(case, boards)
    shown = at_showdown(case)
    check_counts(case, game, list(shown.values()))
    if not shown:
        return
    if game.has_board and not boards:
        raise FieldError("it is missing, and the cards need it", "add it", "board")
    held = {number: seat["hole"].split() for number, seat in shown.items()}
    bests = Cards(game, deal_of(game), held, boards or [[]]).bests()
    fill_in_ranks(case, shown, bests)
    if game.stud:
        for number, seat in shown.items():
            fill_in_stud(case, seat, stud_cards(held[number], bests[0][number]))
