"""A report's streets, played in turn. A gap that would change a payout is refused."""

from ...common.errors import FieldError
from ...common.grammar import listed
from .betting import Betting
from .deeds import carry_out
from .mentions import TheRest
from .names import AT_THE_SHOWDOWN
from .newcomers import check_nobody_is_replaced
from .players import Players
from .report import HandReport, Street
from .sizes import check_bet, may_be_for_less
from .text import Said
from .unnamed import Unnamed
from .words import Deed, Verb


class StreetPlay:
    def __init__(
        self, report: HandReport, betting: Betting, players: Players, street: Street
    ) -> None:
        self.report = report
        self.betting = betting
        self.players = players
        self.unnamed = Unnamed(betting, players)
        self.street = street
        self.rest_said_to_fold = False
        self.unanswered: Deed | None = None  # The last bet, until it has an answer.
        self.raise_of_nothing: Deed | None = None  # The report left out a bet.
        self.unsized: Deed | None = None  # An all-in with no size.

    def said(self, deed: Deed) -> Said:
        return Said(self.street.said.line, deed.text)

    def check_answer(self, deed: Deed) -> None:
        """An all-in that is not said to cover can only be called all-in."""
        is_safe = deed.verb in (Verb.FOLD, Verb.CHECK, Verb.CALL_ALL_IN)
        if self.unsized and not self.unsized.covers and not is_safe:
            self.betting.check_sized()
        if (
            self.unsized
            and deed.covers
            and deed.verb is Verb.ALL_IN
            and not deed.amount
        ):
            remedy = 'give the smaller all-in its size, as in "is all in for 900"'
            raise FieldError("two players cannot each cover the other", remedy)

    def act(self, seat: int, deed: Deed) -> None:
        betting, count = self.betting, len(self.betting.actions)
        self.check_answer(deed)
        if deed.verb is Verb.RAISE and not betting.to_match():
            self.raise_of_nothing = deed
        carry_out(betting, seat, deed)
        is_bet = len(betting.actions) > count and betting.actions[-1].do == "raise"
        self.unanswered = deed if is_bet else None
        if is_bet:
            self.rest_said_to_fold = False
            self.unsized = deed if betting.unsized else None
        if is_bet and not betting.unsized:
            check_bet(betting, seat, self.report.big_blind())

    def play(self, deed: Deed) -> None:
        for who in deed.who:
            if isinstance(who, TheRest) and deed.verb is Verb.FOLD:
                self.rest_said_to_fold, self.unanswered = True, None
                continue  # They fold as the street ends, unless they are named before.
            for seat in self.unnamed.seats(self.said(deed), who):
                self.act(seat, deed)

    def check_answered(self) -> None:
        if self.unanswered and (waiting := self.betting.waiting()):
            names = listed(dict.fromkeys(self.betting.names[seat] for seat in waiting))
            remedy = (
                'say who calls or folds, or add "the rest fold"; but if a player was '
                "all in by then, say so where it happened"
            )
            cause = f"this bet has no answer from {names}"
            raise self.said(self.unanswered).refused(cause, remedy)

    def check_is_a_raise(self) -> None:
        if self.unsized and not self.unsized.covers:
            has_a_winner = not self.report.entries.keys().isdisjoint(AT_THE_SHOWDOWN)
            if fault := may_be_for_less(self.betting, has_a_winner):
                raise self.said(self.unsized).placed(fault)

    def check_no_bet_is_lost(self) -> None:
        on_street = [a for a in self.betting.actions if a.street == self.street.number]
        if self.raise_of_nothing and any(one.do == "fold" for one in on_street):
            cause = "there is no bet to raise, and a player who folds may have made one"
            remedy = 'add that bet; or if this was the first, write "bets"'
            raise self.said(self.raise_of_nothing).refused(cause, remedy)

    def run(self) -> None:
        for deed in self.street.deeds:
            try:
                self.play(deed)
            except FieldError as fault:
                raise self.said(deed).placed(fault) from None
        self.check_answered()
        self.check_is_a_raise()
        is_first = self.street is self.report.streets[0]
        check_nobody_is_replaced(self.betting, self.players, is_first)
        self.betting.close_street(self.rest_said_to_fold)
        if self.raise_of_nothing:
            self.check_no_bet_is_lost()


def play_streets(betting: Betting, players: Players, report: HandReport) -> None:
    for street in report.streets:
        was_over = street is not report.streets[0] and len(betting.live()) == 1
        betting.go_to(street.number)
        try:
            StreetPlay(report, betting, players, street).run()
        except FieldError as fault:
            raise street.said.placed(fault) from None
        if was_over:
            cause = f"by now only {betting.names[betting.live()[0]]} is in the hand"
            remedy = "name the player who called, checked or was all in, above this"
            raise street.said.refused(cause, remedy)
