"""A told hand's cards and ranks. Cards that we cannot rank are kept as typed."""

from collections.abc import Iterator

from ...poker.games import GAMES
from ...poker.hand import RankField
from ...poker.ledger import BySeat
from ...poker.showdown import deal_of
from ..case import BOARD_FIELDS, Seat
from ..hands.parsed import RANKS
from .board import DEALT_BY, check_deck, first_board
from .cards import Shown
from .players import Players
from .report import HandReport


def board_in(report: HandReport) -> list[str]:
    piles = {one.name(): one.cards.each() for one in report.streets if one.cards}
    if "board" in report.boards:
        piles["board"] = report.boards["board"].each()
    board = first_board(piles)
    check_deck(report, board)
    return board


class Showdown:
    def __init__(self, report: HandReport, players: Players, live: list[int]) -> None:
        self.report = report
        self.players = players
        self.live = live
        self.game = GAMES[report.fields.get("game", "holdem")]
        self.held = players.values(report, "cards")
        self.winners = players.values(report, "winner")
        self.ranks = {field: players.values(report, field) for field in RANKS}
        self.board = board_in(report)
        self.boards = dict(report.boards)
        if self.board and all(len(card) == 2 for card in self.board):
            self.boards["board"] = Shown(" ".join(self.board), has_suits=True)
        later = len(report.boards.keys() - {"board"})
        self.board_count: int = report.fields.get("boards", 1 + later)
        self.is_by_cards = self.has_whole_boards() and all(
            map(self.has_whole_hand, self.stated("rank"))
        )

    def stated(self, field: RankField) -> BySeat:
        """The ranks that the report gives. `Winner` gives the first."""
        entries = self.ranks[field] or (self.winners if field == "rank" else {})
        return {seat: entry.value for seat, entry in entries.items()}

    def has_whole_boards(self) -> bool:
        sizes = DEALT_BY[1:] if len(self.live) == 1 else DEALT_BY[-1:]
        boards = [self.boards.get(one) for one in BOARD_FIELDS[: self.board_count]]
        is_whole = all(b and b.has_suits and len(b.each()) in sizes for b in boards)
        return is_whole and not self.report.is_short_deck

    def has_whole_hand(self, seat: int) -> bool:
        cards = self.held[seat].value if seat in self.held else None
        sizes = deal_of(self.game).held
        return bool(cards and cards.has_suits and len(cards.each()) in sizes)

    def is_ranked(self, seat: int) -> bool:
        return self.is_by_cards and self.has_whole_hand(seat)

    def board_fields(self) -> dict[str, str]:
        if not self.is_by_cards:
            return {}
        return {field: cards.text for field, cards in self.boards.items()}

    def as_typed(self) -> Iterator[tuple[str, str]]:
        """The cards of each street, and any others that are not ranked."""
        for street in self.report.streets:
            if street.cards:
                yield street.name(), street.cards.text
        for field in BOARD_FIELDS:
            if field in self.report.boards and not self.is_by_cards:
                yield field, self.report.boards[field].text
        for seat, entry in sorted(self.held.items()):
            if entry.value and not self.is_ranked(seat):
                yield f"hole_{seat}", entry.value.text

    def with_hand(self, seat: Seat) -> Seat:
        number, entry = seat.seat, self.held.get(seat.seat)
        ranks = {
            key: own[number].value for key, own in self.ranks.items() if number in own
        }
        if number in self.winners and not self.ranks["rank"]:
            ranks |= {} if self.is_by_cards else {"rank": 1}
        return seat._replace(
            hole=entry.value.text if entry and self.is_ranked(number) else None,
            mucked=(entry and not entry.value and not seat.folded) or None,
            ranks=ranks,
        )
