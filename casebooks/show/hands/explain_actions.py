"""The sentences that read a told hand back, street by street."""

from collections.abc import Iterator
from itertools import groupby

from ...answer.hand_facts import all_ins, level_of, several_stay_in
from ...answer.hand_record import ActionRecord
from ...common.citations import INPUTS
from ...common.grammar import CARDINALS, listed, sentence, verb
from ...poker.ledger import STREETS
from .explain_bets import in_all, the_level
from .explain_boards import cards_of_street
from .in_turn import FORCED, Numbered, in_turn
from .mentions import HandWords, place

SHARED = ("fold", "check", "call")  # Several players may do these in one sentence.
FORCED_BETS = {"ante": "the ante", "blind": "the blind", "dead": "the big blind ante"}
WE_TAKE_IT = "we take it that"


def as_sentence(words: str) -> str:
    is_ours = words.startswith(WE_TAKE_IT) or words.split()[0] in CARDINALS.values()
    return sentence(words[0].upper() + words[1:] if is_ours else words)


class ReadBack:
    def __init__(self, hand: HandWords) -> None:
        self.hand = hand
        self.actions = hand.case["actions"]
        self.all_ins = all_ins(hand.case)
        self.introduced: set[int] = set()

    def total(self, index: int) -> str:
        """Cited as one of its player's bets on that street."""
        seat, street = self.actions[index]["seat"], self.actions[index]["street"]
        earlier = [
            one
            for one in self.actions[:index]
            if (one["seat"], one["street"]) == (seat, street)
            and one["do"] in ("straddle", "raise")
        ]
        return self.hand.money("bets", STREETS[street], str(seat), len(earlier))

    def behind(self, index: int) -> str:
        seat = self.actions[index]["seat"]
        own = [one for one in self.actions[:index] if one["seat"] == seat]
        count = sum("behind" in one for one in own)
        return self.hand.money(INPUTS, f"behind_{seat}", count)

    def player(self, seat: int) -> str:
        """With any position, the first time."""
        is_new = seat not in self.introduced
        self.introduced.add(seat)
        return self.hand.seated(seat) if is_new else self.hand.player(seat)

    def players(self, seats: list[int]) -> str:
        """Ana, the big blind and two others; or at first, three players"""
        is_first = not self.introduced
        words = self.hand.several(seats, self.player)
        self.introduced.update(seats)
        if is_first and all(map(self.hand.is_unnamed, seats)):
            return words.replace(" others", " players")
        return words

    def posting(self, seat: int) -> str:
        """For a player whose forced bets took the whole stack."""
        kinds = [one["do"] for one in self.actions if one["seat"] == seat]
        posts = listed(FORCED_BETS[kind] for kind in kinds)
        stack = self.hand.of_seat(seat, "stack")
        return f"{self.player(seat)} starts with {stack}, and is all-in on {posts}"

    def start(self) -> Iterator[str]:
        """The stacks that were given, and who is all-in before any action."""
        last = [self.actions[index] for index in sorted(self.all_ins)]
        by_posting = [action["seat"] for action in last if action["do"] in FORCED]
        for seat in self.hand.case["told"].get("given_stacks", []):
            if seat not in by_posting:
                stack = self.hand.of_seat(seat, "stack")
                yield f"{self.player(seat)} starts with {stack}"
        has_side_pot = len(self.hand.expected["pots"]) > 1
        limit = ", and can win only the main pot" if has_side_pot else ""
        for seat, record in self.hand.seats.items():
            if record.get("stack") == 0:
                yield f"{self.player(seat)} is already all-in{limit}"
        yield from map(self.posting, by_posting)

    def verb(self, index: int, count: int) -> str:
        """folds, check, or limps"""
        action = self.actions[index]
        is_unraised = (
            action["street_total"] == action["adds"] == self.hand.case.get("big_blind")
        )
        is_a_limp = action["do"] == "call" and not action["street"] and is_unraised
        return verb("limp" if is_a_limp else action["do"], count)

    def deed(self, index: int, action: ActionRecord, is_first_bet: bool) -> str:
        if index in self.all_ins and action["adds"]:
            how = "calls all-in" if action["do"] == "call" else "is all-in"
            return f"{how} for {self.total(index)}"
        if action["do"] == "raise":
            text = f"{'bets' if is_first_bet else 'raises to'} {self.total(index)}"
        elif action["do"] == "straddle":
            text = f"straddles for {self.total(index)}"
        else:
            text = self.verb(index, 1)
        if "behind" in action:
            text += f", with {self.behind(index)} behind"
        return text

    def covering(self, index: int, seat: int) -> Iterator[str]:
        yield f"{self.player(seat)} moves all-in"
        if several_stay_in(self.hand.case):
            name, total = self.hand.player(seat), self.total(index)
            yield f"{name}'s all-in counts as the {total} that is matched"

    def kind(self, numbered: Numbered) -> tuple[object, ...]:
        """Neighbours of one kind share a sentence."""
        index, action = numbered
        is_bare = index not in self.all_ins and "behind" not in action
        if "implied" in action:
            return ("implied",)
        if action["do"] in SHARED and is_bare and self.hand.is_unnamed(action["seat"]):
            return (action["do"],)
        return (index,)

    def betting(self, street: int) -> Iterator[str]:
        chosen = in_turn(self.hand.case, street)
        bets = [index for index, action in chosen if action["do"] == "raise"]
        has_blinds = street == 0 and "big_blind" in self.hand.case
        for _, group in groupby(chosen, self.kind):
            (index, action), *alike = group
            seats = [action["seat"], *(other["seat"] for _, other in alike)]
            if "implied" in action:
                yield f"{WE_TAKE_IT} {self.players(seats)} {verb('fold', len(seats))}"
            elif alike:
                yield f"{self.players(seats)} {self.verb(index, len(seats))}"
            elif "covers" in action:
                yield from self.covering(index, action["seat"])
            else:
                is_first_bet = bets[:1] == [index] and not has_blinds
                deed = self.deed(index, action, is_first_bet)
                yield f"{self.player(action['seat'])} {deed}"

    def comes_back(self, street: int) -> Iterator[str]:
        """An uncalled bet, on the street on which it was made."""
        if not self.hand.expected["pots"]:
            return
        for seat in self.hand.expected["returned"]:
            own = [one for one in self.actions if one["seat"] == int(seat)]
            *_, last = (action for action in own if action["adds"])
            if last["street"] != street:
                continue
            back, bettor = self.hand.money("returned", seat), self.hand.player(seat)
            if last["do"] != "raise":
                what = f"matches the last {back} that {bettor} put in"
            elif last["street_total"] == self.hand.value("returned", seat):
                what = f"calls {bettor}'s bet of {back}"
            else:
                what = f"calls the last {back} of {bettor}'s bet"
            yield f"Nobody {what}, so {bettor} takes it back."

    def opening(self, street: str) -> str:
        """The flop is 2♣ 10♦ 2♠, and the pot is 150."""
        pot = f"the pot is {self.hand.money('pot_at', street)}."
        if cards := cards_of_street(self.hand, street):
            return f"{cards}, and {pot}"
        return f"On the {street}, {pot}"

    def streets(self) -> Iterator[str]:
        if "pot_before" not in self.hand.case:
            first, *later = list(self.betting(0)) or [""]
            lead = [f"Before the flop, {first}."] if first else []
            yield " ".join([*lead, *map(as_sentence, later), *self.comes_back(0)])
        for name in self.hand.expected.get("pot_at", {}):
            street = STREETS.index(name)
            deeds = map(as_sentence, self.betting(street))
            yield " ".join([self.opening(name), *deeds, *self.comes_back(street)])

    def without_actions(self) -> Iterator[str]:
        """The positions that no action has brought up."""
        for number, seat in self.hand.seats.items():
            if seat.keys() >= {"name", "position"} and number not in self.introduced:
                yield f"{self.hand.name(number)} is {place(seat)}."


def actions(hand: HandWords) -> list[str]:
    """The level and the stacks, and a line for each street."""
    back = ReadBack(hand)
    opening = [*the_level(hand, level_of(hand.case)), *map(sentence, back.start())]
    streets = [f"  {street}" for street in back.streets() if street]
    closing = [*back.without_actions(), *in_all(hand)]
    return list(filter(None, [" ".join(opening), *streets, " ".join(closing)]))
