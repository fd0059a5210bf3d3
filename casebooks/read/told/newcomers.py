"""Nobody folds in silence while a newcomer takes their place.

In "Lopez raises, Ben raises, Ana calls", Ana may be Lopez. If we took them for two,
the pot would hold Lopez's first raise twice.
"""

from ...common.errors import FieldError
from ..case import Action
from .betting import CHOICES, Betting
from .players import Players
from .turns import last_to_speak, speakers, speaks_before


class Silence:
    """A player who spoke on this street, and then left a raise unanswered."""

    def __init__(
        self, betting: Betting, players: Players, seat: int, is_to_call: bool
    ) -> None:
        self.is_to_call = is_to_call  # Among "the rest"; otherwise the player folds.
        self.betting = betting
        self.players = players
        self.player = players.by_seat[seat]
        self.turns = [
            action
            for action in betting.actions
            if action.street == betting.street and action.do in (*CHOICES, "fold")
        ]
        self.seats = [turn.seat for turn in self.turns]
        self.last = max(n for n, turn in enumerate(self.turns) if turn.seat == seat)
        self.unanswered = next(
            n
            for n, turn in enumerate(self.turns)
            if n > self.last and turn.do in ("raise", "straddle")
        )

    def is_still_the_first_round(self, newcomer: Action) -> bool:
        """Then the player sits before the raiser, and the newcomer after."""
        raiser, by_seat = self.seats[self.unanswered], self.players.by_seat
        if self.betting.street or self.turns[self.last].do == "straddle":
            return False
        if self.seats.index(raiser) < self.unanswered:
            return False
        last = last_to_speak(self.betting.actions, self.players)
        return speaks_before(by_seat[raiser], by_seat[newcomer.seat], last)

    def were_both_in(self, other: Action) -> bool:
        """On an earlier street: each had to call there, or each is said to check."""
        earlier = [one for one in self.betting.actions if one.street < other.street]
        both_spoke = {self.player.seat, other.seat} <= set(speakers(earlier))
        return both_spoke or any(one.do == "call" for one in earlier)

    def is_newcomer(self, turn: Action) -> bool:
        """One who folds matters only if that counts a blind twice, or adds a call."""
        if self.were_both_in(turn) or self.is_still_the_first_round(turn):
            return False
        has_a_blind = bool(turn.street_total and self.player.name)
        return turn.do != "fold" or has_a_blind or self.is_to_call

    def is_misplaced(self, index: int) -> bool:
        """Whether a bare position pays after its turn, and so may be a wrong one."""
        turn, by_seat = self.turns[index], self.players.by_seat
        other, spoken = by_seat[turn.seat], speakers(self.turns[:index])
        if turn.street or turn.do == "fold" or (other.name and self.player.name):
            return False
        if not (other.position and self.player.position):
            return False
        last = last_to_speak(self.betting.actions, self.players)
        is_passed = speaks_before(other, by_seat[self.seats[self.unanswered]], last)
        return is_passed or len(set(spoken)) < len(spoken)

    def missed_a_turn(self, index: int) -> bool:
        """Whether a whole round passed a speaker by, in which the player spoke."""
        before = self.seats[:index][::-1]
        between = before[: before.index(self.seats[index])]
        return self.player.seat in between and len(set(between)) < len(between)

    def raises_in_the_straddle(self) -> bool:
        """Whether a straddler's own first turn may be the raise, under another name."""
        at, by_seat = self.unanswered, self.players.by_seat
        raiser, before = by_seat[self.seats[at]], self.seats[self.last + 1 : at]
        if self.turns[self.last].do != "straddle" or raiser.seat in self.seats[:at]:
            return False
        if not before or set(self.seats[at + 1 :]) - {raiser.seat, *before}:
            return False  # A straddler speaks last.
        is_later = speaks_before(by_seat[before[-1]], raiser, "BB")
        return self.player.may_be(raiser) and (raiser.position == "BTN" or not is_later)

    def may_speak_for_them(self, index: int) -> bool:
        turn = self.turns[index]
        may_be_one = self.player.may_be(self.players.by_seat[turn.seat])
        if self.seats.index(turn.seat) < index:
            return may_be_one and self.missed_a_turn(index)
        return self.is_newcomer(turn) if may_be_one else self.is_misplaced(index)

    def stand_in(self) -> int | None:
        """The seat of a later speaker who may be the same player."""
        if self.raises_in_the_straddle():
            return self.seats[self.unanswered]
        for index in range(self.unanswered + 1, len(self.turns)):
            seat = self.seats[index]
            if not self.players.is_unnamed(seat) and self.may_speak_for_them(index):
                return seat
        return None


def check_nobody_is_replaced(
    betting: Betting, players: Players, is_first: bool
) -> None:
    """Just before those who have not matched a street's bet are taken to fold."""
    for seat in betting.waiting():
        has_a_stake = is_first or betting.accounts[seat].on_street
        if not (has_a_stake and betting.has_chosen(seat, since=betting.street)):
            continue
        if other := Silence(betting, players, seat, is_to_call=False).stand_in():
            gone, new = betting.names[seat], betting.names[other]
            fold = f'"{gone} folds"'
            if players.is_unnamed(seat):
                fold = 'how many fold, as in "2 others fold",'
            cause = f"{gone} does not answer a raise, and {new} may be the same player"
            remedy = f"if so, use one name throughout; if not, add {fold} after it"
            raise FieldError(cause, remedy)


def may_have_answered(betting: Betting, players: Players, seat: int) -> bool:
    """Whether one of "the rest" may have called or folded under another name."""
    if seat not in betting.waiting() or not betting.has_chosen(seat, betting.street):
        return False
    return bool(Silence(betting, players, seat, is_to_call=True).stand_in())
