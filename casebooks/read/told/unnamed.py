"""Whom "2 others" and "the rest" stand for, at some point of the betting.

Before the flop, a report passes over in silence those who fold. So these words are
refused wherever they could mean more players or fewer.
"""

from itertools import takewhile

from ...common.errors import FieldError
from ...common.grammar import counted
from ...poker.positions import NUMBERS
from .betting import Betting
from .mentions import Mention, Named, Others
from .newcomers import may_have_answered
from .players import Players
from .text import Said
from .turns import last_to_speak, speakers, straddlers

LAST_TO_SPEAK = [NUMBERS["BTN"], NUMBERS["SB"], NUMBERS["BB"]]  # Before the flop.
USUALLY_LAST = ("BB", "UTG", "UTG+1", "UTG+2", "UTG+3")  # A blind, or a straddle.
FIRST_TO_SPEAK = {"BB": ["UTG"], "BTN": ["SB", "BB", "UTG"]}  # By who speaks last.


def uncounted() -> FieldError:
    remedy = 'name them or count them, as in "Ana and 3 others call"'
    return FieldError("these words do not say how many players that is", remedy)


class Unnamed:
    def __init__(self, betting: Betting, players: Players) -> None:
        self.betting = betting
        self.players = players

    def have_spoken(self) -> list[int]:
        return speakers(self.betting.actions)

    def yet_to_speak(self) -> list[int] | None:
        """Who is still to have a first turn before the flop; or None, if anyone may."""
        spoken = self.have_spoken()
        if len(set(spoken)) < len(spoken):
            return []
        if last_to_speak(self.betting.actions, self.players) not in USUALLY_LAST:
            return [] if straddlers(self.betting.actions)[-1] in spoken else None
        late = [index for index, seat in enumerate(LAST_TO_SPEAK) if seat in spoken]
        return LAST_TO_SPEAK[max(late) + 1 :] if late else None

    def nobody_is_passed_over(self) -> bool:
        """Whether those who have spoken are the first of their round."""
        last = last_to_speak(self.betting.actions, self.players)
        first = [NUMBERS[position] for position in FIRST_TO_SPEAK.get(last, [])]
        spoken = self.have_spoken()
        return spoken == first[: len(spoken)]

    def yet_to_answer(self) -> list[int]:
        return [seat for seat in self.betting.able() if seat not in self.betting.acted]

    def new(self, said: Said, count: int) -> list[int]:
        seats = list(self.players.add_unnamed(said, count))
        for seat in seats:
            self.betting.sit(seat, self.players.by_seat[seat].called())
        return seats

    def the_rest(self, said: Said, how_many: int | None) -> list[int]:
        if self.betting.street:
            if self.may_be_new() and self.betting.to_match() and not how_many:
                raise uncounted()
            return self.yet_to_answer()
        if (to_speak := self.yet_to_speak()) is not None:
            still_in = {
                *self.have_spoken(),
                *to_speak,
                *straddlers(self.betting.actions),
            }
            return [seat for seat in self.yet_to_answer() if seat in still_in]
        if not (self.betting.level.players and self.nobody_is_passed_over()):
            raise uncounted()
        self.new(said, self.players.without_a_seat())
        return self.yet_to_answer()

    def was_passed_over(self, seat: int) -> bool:
        """Whether another has bet or called twice on this street since it spoke."""
        betting = self.betting
        turns = [one for one in betting.actions if one.street == betting.street]
        since = takewhile(lambda one: one.seat != seat, reversed(turns))
        paying = [one.seat for one in since if one.do in ("call", "raise")]
        return len(set(paying)) < len(paying)

    def may_be_new(self) -> bool:
        """Whether a player could be in the hand, and not have been told of so far."""
        betting = self.betting
        if betting.street:
            earlier = [one.do for one in betting.actions if one.street < betting.street]
            return bool(betting.level.pot_before) and "raise" not in earlier
        is_first_round = self.yet_to_speak() is None
        return is_first_round or set(betting.waiting()).isdisjoint(self.have_spoken())

    def others(self, said: Said, count: int) -> list[int]:
        """Unnamed players who are in already, and then new ones."""
        waiting = list(filter(self.players.is_unnamed, self.yet_to_answer()))
        may_be_new = self.may_be_new()
        if not self.betting.street:
            back = sorted(set(waiting).intersection(self.have_spoken()))
            if may_be_new and back:
                cause = "these may be new players, or those who were counted before"
                raise FieldError(cause, 'give each a name, such as "Limper 1"')
            waiting = waiting if may_be_new else back
        if len(waiting) < count and not may_be_new:
            cause = f"here {counted(len(waiting), 'unnamed player')} can act"
            raise FieldError(cause, 'name them, as "others" are those with no name')
        return waiting[:count] + self.new(said, count - len(waiting))

    def seats(self, said: Said, who: Mention) -> list[int]:
        if isinstance(who, Named):
            return [self.players.find(who).seat]
        if isinstance(who, Others):
            return self.others(said, who.how_many)
        seats = self.the_rest(said, who.how_many)
        for seat in [] if who.how_many else seats:
            is_doubled = may_have_answered(self.betting, self.players, seat)
            if is_doubled or self.was_passed_over(seat):
                raise uncounted()
        if not seats or who.how_many not in (None, len(seats)):
            cause = f"here {counted(len(seats), 'player')} can act"
            raise FieldError(cause, "name the players")
        return seats
