"""Seeded no-limit hands of our own making, written as PokerStars writes them."""

from dataclasses import dataclass, field
from decimal import Decimal

from casebooks import settle
from casebooks.poker import evaluator
from tests.cases import DECK

NAMES = "Ana Ben Cy Dee Eli Fay Gus Hal Ivy".split()
STREETS = {"FLOP": 3, "TURN": 4, "RIVER": 5}
SMALL_BLIND, BIG_BLIND = 25, 50  # In cents, as every amount here is.


def dollars(cents):
    return f"${cents // 100}.{cents % 100:02}"


@dataclass
class Seat:
    number: int
    name: str
    stack: int
    cards: list = field(default_factory=list)
    stake: int = 0
    on_street: int = 0
    folded: bool = False

    def left(self):
        return self.stack - self.stake

    def pay(self, amount):
        """Put in an amount. Return the end of the line that says so."""
        self.stake += amount
        self.on_street += amount
        return "" if self.left() else " and is all-in"


class Deal:
    """One hand. About half reach a showdown, and one in ten has a side pot."""

    def __init__(self, rng, number, names=NAMES):
        self.rng = rng
        deck = rng.sample(DECK, 52)
        self.board = deck[:5]
        self.seats = [
            Seat(n, names[n - 1], rng.randrange(500, 9000), deck[2 * n + 3 : 2 * n + 5])
            for n in range(1, rng.choice([6, 9]) + 1)
        ]
        self.button = rng.randint(1, len(self.seats))
        self.lines = [
            f"PokerStars Hand #{number}:  Hold'em No Limit ($0.25/$0.50 USD)"
            " - 2026/12/01 20:15:00 ET",
            f"Table 'Test' 9-max Seat #{self.button} is the button",
        ]
        for seat in self.seats:
            stack = dollars(seat.stack)
            self.lines.append(f"Seat {seat.number}: {seat.name} ({stack} in chips)")
        self.play()
        self.finish()

    def live(self):
        return [seat for seat in self.seats if not seat.folded]

    def act(self, seat, to_call, may_raise):
        """One decision. Return whether it was a bet or a raise."""
        owed, chance = to_call - seat.on_street, self.rng.random()
        raises = may_raise and seat.left() > owed and chance > 0.85
        if raises:
            more = min(
                seat.left() - owed, max(2 * to_call, self.rng.randrange(50, 900))
            )
            words = f"raises {dollars(more)} to" if to_call else "bets"
            words += f" {dollars(to_call + more)}{seat.pay(owed + more)}"
        elif not owed:
            words = "checks"
        elif chance < 0.62:
            words, seat.folded = "folds", True
        else:
            amount = min(owed, seat.left())
            words = f"calls {dollars(amount)}{seat.pay(amount)}"
        self.lines.append(f"{seat.name}: {words}")
        return raises

    def betting_round(self, order):
        waiting = list(order)
        while waiting and len(self.live()) > 1:
            seat = waiting.pop(0)
            to_call = max(other.on_street for other in order)
            opposed = any(other.left() for other in self.live() if other is not seat)
            has_choice = opposed or seat.on_street < to_call
            may_raise = opposed and all(other.left() for other in self.live())
            if seat.folded or not seat.left() or not has_choice:
                continue
            if self.act(seat, to_call, may_raise):
                place = order.index(seat)
                waiting = order[place + 1 :] + order[:place]
        *_, second, top = sorted(order, key=lambda seat: seat.on_street)
        if excess := top.on_street - second.on_street:
            top.pay(-excess)
            self.lines.append(
                f"Uncalled bet ({dollars(excess)}) returned to {top.name}"
            )
        for seat in order:
            seat.on_street = 0

    def play(self):
        order = self.seats[self.button :] + self.seats[: self.button]
        for seat, size, blind in zip(
            order, ["small", "big"], [SMALL_BLIND, BIG_BLIND], strict=False
        ):
            seat.pay(blind)
            self.lines.append(f"{seat.name}: posts {size} blind {dollars(blind)}")
        self.lines.append("*** HOLE CARDS ***")
        self.betting_round(order[2:] + order[:2])
        for street, count in STREETS.items():
            if len(self.live()) > 1:
                cards = " ".join(self.board[:count])
                if count > 3:
                    cards = f"{cards[:-3]}] [{cards[-2:]}"
                self.lines.append(f"*** {street} *** [{cards}]")
                self.betting_round(order)

    def as_case(self):
        """The hand as it would be typed in, without reading the text."""
        strengths = {
            seat.number: max(
                map(evaluator.high, evaluator.any_five(seat.cards, self.board))
            )
            for seat in self.live()
        }
        seats = []
        for seat in self.seats:
            record = {"seat": seat.number, "contributed": Decimal(seat.stake) / 100}
            if seat.folded:
                record["folded"] = True
            else:
                own = strengths[seat.number]
                record["rank"] = 1 + sum(other > own for other in strengths.values())
            seats.append(record)
        case = {"id": "x", "unit": "0.01", "button": self.button, "seats": seats}
        gross = settle(case, "roberts")["expected"]["pots"]
        case["rake"] = [Decimal(int(pot["amount"] * 5)) / 100 for pot in gross]
        return settle(case, "roberts")

    def finish(self):
        self.expected = self.as_case()["expected"]
        pots = self.expected["pots"]
        labels = ["main pot", *(f"side pot-{n}" for n in range(1, len(pots)))]
        showdown = len(self.live()) > 1
        if showdown:
            self.lines.append("*** SHOW DOWN ***")
            for seat in self.live():
                self.lines.append(
                    f"{seat.name}: shows [{' '.join(seat.cards)}] (a hand)"
                )
        listed = ""
        for pot, label in zip(pots, labels if len(pots) > 1 else ["pot"], strict=True):
            for number, award in pot["awards"].items():
                name = self.seats[int(number) - 1].name
                self.lines.append(f"{name} collected ${award:.2f} from {label}")
            if len(pots) > 1:
                listed += f" {label.capitalize()} ${pot['amount']:.2f}."
        total = dollars(sum(seat.stake for seat in self.seats))
        rake = sum(pot.get("rake", 0) for pot in pots)
        self.lines += [
            "*** SUMMARY ***",
            f"Total pot {total}{listed} | Rake ${rake:.2f}",
        ]
        if showdown:
            self.lines.append(f"Board [{' '.join(self.board)}]")
        for seat in self.seats:
            self.lines.append(f"Seat {seat.number}: {seat.name} {self.result(seat)}")

    def result(self, seat):
        if won := self.expected["totals"].get(str(seat.number)):
            return f"collected (${won:.2f})"
        if seat.stake:
            return "folded on the Flop" if seat.folded else "mucked"
        return "folded before Flop (didn't bet)"

    def text(self):
        return "\n".join(self.lines) + "\n\n\n\n"
