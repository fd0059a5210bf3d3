"""The cards that a hand gives, checked and turned into the seats' ranks."""

from collections.abc import Sequence
from itertools import combinations

from ...common.errors import FieldError, Member, for_each
from ...common.grammar import counted
from ...poker.evaluator import high, low
from ...poker.games import Game
from ...poker.hand import RANK_FIELDS, RankField, SeatRanks, StudCards
from ...poker.ledger import BySeat
from ...poker.showdown import Best, Bests, Cards, deal_of, own_cards, ranks, stud_cards
from ..case import BOARD_FIELDS, Seat
from .parsed import ParsedHand

FLOP, TURN, RIVER = 3, 4, 5  # The cards on the board.


def fault(
    hand: ParsedHand, row: Seat, field: str, cause: str, remedy: str
) -> FieldError:
    return FieldError(cause, remedy, field, Member("seats", hand.rows.index(row)))


def hole_of(row: Seat) -> list[str]:
    return (row.hole or "").split()


def live_rows(hand: ParsedHand) -> list[Seat]:
    return [row for row in hand.rows if not row.folded]


def read_boards(hand: ParsedHand, game: Game) -> list[list[str]]:
    """Each board has five cards, unless all but one player folded earlier."""
    given = hand.setting.board_cards()
    wanted = BOARD_FIELDS[: hand.setting.boards or 1] if given else ()
    dealt = len(given.get("board", []))
    size = dealt if len(live_rows(hand)) == 1 and dealt in (FLOP, TURN) else RIVER
    for field in BOARD_FIELDS:
        if field in given and not (game.has_board and field in wanted):
            raise FieldError("the hand has no such board", "remove this", field)
        count = len(given.get(field, []))
        if field in wanted and count != size:
            remedy = (
                f"give {size}, or leave it out. Only a hand with no showdown can end "
                "on the flop or the turn"
            )
            raise FieldError(f"it has {counted(count, 'card')}", remedy, field)
    return list(given.values())


def check_deck(rows: Sequence[Seat], boards: list[list[str]]) -> None:
    """Refuse a card that comes twice. A later board may start as the first does."""
    seen = set(boards[0] if boards else [])

    def deal(cards: list[str], field: str) -> None:
        if doubled := seen.intersection(cards):
            cause = f"the card {min(doubled)} comes twice in this hand"
            raise FieldError(cause, "a deck has one", field)
        seen.update(cards)

    for field, board in zip(BOARD_FIELDS, boards, strict=False):
        deal(own_cards(board, boards[0]), field)
    for_each(rows, "seats", lambda row: deal(hole_of(row), "hole"))


def check_counts(hand: ParsedHand, game: Game, shown: list[Seat]) -> None:
    """Refuse too many cards; and at a showdown too few, or fewer than another has."""
    sizes = deal_of(game).held
    most = max((len(hole_of(row)) for row in shown), default=0)
    wanted = most if most in sizes else min(sizes)
    for row in hand.rows:
        count = len(hole_of(row))
        if count > max(sizes) or (row in shown and count != wanted):
            cause = f"it has {count} cards, and this hand of {game.name} needs {wanted}"
            remedy = "correct it, or give each player's rank in place of any cards"
            raise fault(hand, row, "hole", cause, remedy)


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


def ranks_in(
    hand: ParsedHand, shown: dict[int, Seat], field: RankField, found: BySeat
) -> BySeat:
    """One field's ranks: as they were typed if all were, and else as the cards give."""
    typed = {
        seat: row.ranks[field] for seat, row in shown.items() if field in row.ranks
    }
    if wrong := contradicted(typed, found):
        by_cards = f"rank {found[wrong]}" if wrong in found else "no low"
        cause = f"it is {typed[wrong]}, but the cards give this seat {by_cards}"
        raise fault(hand, shown[wrong], field, cause, "remove it, or correct them")
    if typed.keys() == found.keys():
        return typed
    for row in live_rows(hand):
        if field in row.ranks and row.seat not in shown:
            cause = "it is missing, so this seat cannot be ranked with the others"
            raise fault(hand, row, "hole", cause, f"add it, or type every {field}")
    return found


def all_ranks(
    hand: ParsedHand, game: Game, shown: dict[int, Seat], bests: Bests
) -> dict[int, SeatRanks]:
    """The ranks of the seats that show, high and low, on each board."""
    by_cards = ranks(game, bests)
    merged = {seat: dict(row.ranks) for seat, row in shown.items()}
    for high_field, low_field in RANK_FIELDS[: len(bests)]:
        for field in (high_field, low_field) if game.high_low else (high_field,):
            found = {seat: own[field] for seat, own in by_cards.items() if field in own}
            for seat, rank in ranks_in(hand, shown, field, found).items():
                merged[seat][field] = rank
    return dict(merged)


def all_stud_cards(hand: ParsedHand, game: Game, row: Seat, best: Best) -> StudCards:
    """The cards that may place an odd unit. Any that were typed must be as good."""
    found = stud_cards(hole_of(row), best)
    for field, cards in found.items():
        typed = tuple(row.stud_cards.get(field, cards).split())
        if field == "all_cards":
            is_right = set(typed) == set(cards.split())
        else:
            strength = low if game.low_only or field == "low_cards" else high
            is_right = len(typed) == 5 and strength(typed) == strength(
                tuple(cards.split())
            )
        if not is_right:
            cause = f"the seat's hole cards give {cards}"
            raise fault(hand, row, field, cause, "remove this, or correct them")
    return {**found, **row.stud_cards}


def check_not_under_cards(hand: ParsedHand) -> None:
    """Refuse a board game's showdown that is given only in the field for stud."""
    live = live_rows(hand)
    if len(live) > 1 and not any("rank" in row.ranks for row in live):
        for row in live:
            if "cards" in row.stud_cards:
                cause = "it is only for the five cards that play in stud"
                raise fault(hand, row, "cards", cause, "put them under `hole`")


def ranked_by_cards(hand: ParsedHand, game: Game) -> Sequence[Seat]:
    """The rows, with the ranks of the live seats that show. A lone seat need not."""
    boards, live = read_boards(hand, game), live_rows(hand)
    check_deck(hand.rows, boards)
    shown = {row.seat: row for row in live if row.hole is not None and len(live) > 1}
    check_counts(hand, game, list(shown.values()))
    if not shown:
        return hand.rows
    if game.has_board and not boards:
        raise FieldError("it is missing, and the cards need it", "add it", "board")
    held = {seat: hole_of(row) for seat, row in shown.items()}
    bests = Cards(game, deal_of(game), held, boards or [[]]).bests()
    ranked = {}
    for seat, own in all_ranks(hand, game, shown, bests).items():
        ranked[seat] = shown[seat]._replace(ranks=own)
        if game.stud:
            cards = all_stud_cards(hand, game, shown[seat], bests[0][seat])
            ranked[seat] = ranked[seat]._replace(stud_cards=cards)
    return [ranked.get(row.seat, row) for row in hand.rows]


def with_ranks(hand: ParsedHand, game: Game) -> ParsedHand:
    """The hand, with the ranks that any cards give."""
    has_hole = any(row.hole is not None for row in hand.rows)
    if has_hole and (hand.is_short_deck or hand.setting.game == "draw"):
        cause = "we do not rank its cards"
        raise FieldError(cause, "give each seat's rank, and no hole", "game")
    if game.has_board and not has_hole:
        check_not_under_cards(hand)
    if has_hole or hand.setting.board_cards():
        return hand._replace(rows=ranked_by_cards(hand, game))
    return hand
