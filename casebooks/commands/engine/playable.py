"""A hand that an engine can play: as a line for its adapter, and as a case of ours.

Seats count from 0, except in the case. The players are A to I.
"""

import json
from math import gcd
from typing import NamedTuple

from ...common import Record
from ...common.rule_books import POT_RULES, RULE_BOOKS
from ...poker import showdown
from ...poker.games import GAMES
from ...poker.hand import Hand, Ranks, by_board
from ...poker.ledger import BySeat, Stakes
from .betting import Betting, Table
from .dealing import Dealt

PLAYERS = "ABCDEFGHI"
USUAL_PROFILE = "tda-2026"  # What is shown as due when no rule book is given.


class Playable(NamedTuple):
    id: str
    game: str
    betting: Betting
    stakes: Stakes
    dealt: Dealt
    ranks: Ranks
    named_group: str = ""  # The seeded groups' lines have no group.
    tests: str = ""  # What a hand of a named group is there to test.
    seed: int | None = None  # If it is seeded.
    unit: int = 1  # The smallest chip.

    @property
    def group(self) -> str:
        return self.named_group or self.game

    @property
    def seats(self) -> range:
        return range(len(self.betting.table.stacks))

    def size(self) -> tuple[int, int, int]:
        """A smaller hand is easier to follow."""
        put_in = sum(self.stakes.contributed.values())
        return len(self.seats), put_in, len(self.betting.actions)

    def under(self, profile: str | None) -> "Playable":
        """The same hand, with the smallest chip that a rule book gives it."""
        if profile and RULE_BOOKS[profile].blinds_set_unit:
            return self._replace(unit=gcd(*self.betting.table.blinds))
        return self

    def is_in_whole_chips(self) -> bool:
        table = self.betting.table
        return gcd(*table.stacks, *self.stakes.amounts(), table.ante) % self.unit == 0

    def unusual_keys(self) -> list[str]:
        """The keys in which its line differs from a seeded one, the rarest first."""
        table = self.betting.table
        seeded = Table(table.stacks, button=len(table.stacks) - 1)
        differs = {
            "ante": table.ante != seeded.ante,
            "big_blind_ante": table.big_blind_ante != seeded.big_blind_ante,
            "button": table.button != seeded.button,
            "blinds": list(table.blinds) != list(seeded.blinds),
        }
        return [key for key in differs if differs[key]]

    def line(self, **more: object) -> str:
        table = self.betting.table
        record: Record = {
            "id": self.id,
            "game": self.game,
            "blinds": table.blinds,
            "unit": self.unit,
            "stacks": table.stacks,
            "holes": self.dealt.holes,
            "board": self.dealt.board,
            "actions": [action._asdict() for action in self.betting.actions],
            "contributed": list(self.stakes.contributed.values()),
            "ranks": [self.ranks.high.get(seat) for seat in self.seats],
            "low_ranks": [self.ranks.low.get(seat) for seat in self.seats],
        }
        if self.named_group:
            record |= {"group": self.group, "button": table.button}
            antes = {"ante": table.ante, "big_blind_ante": table.big_blind_ante}
            record |= {key: amount for key, amount in antes.items() if amount}
        return json.dumps(record | more)

    def hand(self, profile: str | None = None) -> Hand:
        return Hand(
            rules=POT_RULES[profile or USUAL_PROFILE],
            game=GAMES[self.game],
            unit=self.unit,
            decimals=0,
            button=self.betting.table.button,
            boards=[self.ranks],
            stakes=self.stakes,
        )

    def stacks_after(self, awards: BySeat) -> list[int]:
        """With these awards, and with any uncalled bet back."""
        back = self.stakes.uncalled()
        return [
            self.betting.behind(seat) + back.get(seat, 0) + awards.get(seat, 0)
            for seat in self.seats
        ]

    def seat_record(self, seat: int) -> Record:
        record: Record = {
            "seat": seat + 1,
            "name": PLAYERS[seat],
            "stack": self.betting.table.stacks[seat],
            "contributed": self.stakes.contributed[seat],
        }
        if dead := self.stakes.dead[seat]:
            record["dead"] = dead
        if seat not in self.stakes.live:
            return record | {"folded": True}
        return record | {"hole": " ".join(self.dealt.holes[seat])}

    def case(self, profile: str | None) -> Record:
        return {
            "id": self.id,
            "profile": profile or USUAL_PROFILE,
            "game": self.game,
            "unit": self.unit,
            "button": self.betting.table.button + 1,
            "board": " ".join(self.dealt.board),
            "seats": list(map(self.seat_record, self.seats)),
        }


def without_gaps(ranks: BySeat) -> BySeat:
    """Ranks such as 1, 1, 3 as 1, 1, 2."""
    in_order = sorted(set(ranks.values()))
    return {seat: in_order.index(rank) + 1 for seat, rank in ranks.items()}


def best_hands(game: str, betting: Betting, dealt: Dealt) -> dict[int, showdown.Best]:
    """Those of the players who have not folded."""
    held = {seat: dealt.holes[seat] for seat in betting.live}
    deal = showdown.deal_of(GAMES[game])
    return showdown.Cards(GAMES[game], deal, held, [dealt.board]).bests()[0]


def playable(name: str, game: str, betting: Betting, dealt: Dealt) -> Playable:
    """A hand, with the ranks that its cards give."""
    by_seat = showdown.ranks(GAMES[game], [best_hands(game, betting, dealt)])
    (found,) = by_board(by_seat, boards=1)
    ranks = Ranks(without_gaps(found.high), without_gaps(found.low))
    return Playable(name, game, betting, betting.ledger.stakes(), dealt, ranks)
