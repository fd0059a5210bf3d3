"""Seeded no-limit hands, played and paid with none of our betting or pots."""

from typing import NamedTuple

from casebooks.commands.engine import dealing
from casebooks.poker import showdown
from casebooks.poker.games import GAMES

CHIP, SMALL_BLIND, BIG_BLIND, STRADDLE = 500, 1_000, 2_000, 4_000
NAMES = "Ana", "Ben", "Cy", "Dee Dee Lan", "Eli", "Flo", "Gus", "Hal", "Ida"
FROM_THE_BUTTON = "BTN", "CO", "HJ", "LJ"


class Player:
    def __init__(self, name, position, stack):
        self.name, self.position = name, position
        self.stack = self.behind = stack
        self.stake = self.dead = self.bet = 0
        self.has_folded = False
        self.hole = self.rank = self.low = None

    def pay(self, amount):
        paid = min(amount, self.behind)
        self.behind -= paid
        return paid

    def bet_to(self, total):
        adds = self.pay(total - self.bet)
        self.bet += adds
        self.stake += adds
        return adds


class Move(NamedTuple):
    player: Player
    street: int
    do: str
    adds: int
    total: int
    is_all_in: bool


class Start(NamedTuple):
    """How a street starts."""

    pot: int
    all_in: list
    has_side_pot: bool


def positions(rng, count):
    """From the left of the button, each called as some reporter would call it."""
    if count == 2:
        return ["BB", "BTN"]
    found = ["SB", "BB"]
    for after_blinds in range(count - 2):
        to_button = count - 3 - after_blinds
        names = list(FROM_THE_BUTTON[to_button : to_button + 1])
        if to_button > 1 and after_blinds < 4:
            names.append(f"UTG+{after_blinds}".removesuffix("+0"))
        if to_button > 1 and after_blinds and "MP" not in found:
            names.append("MP")
        found.append(rng.choice(names))
    return found


def share_out(amount, winners, won):
    for chip in range(amount // CHIP):
        won[winners[chip % len(winners)]] += CHIP


class Deal:
    def __init__(self, rng):
        self.rng = rng
        count, deepest = rng.choice([2, 3, 4, 5, 6, 6, 9]), rng.choice([12, 60, 400])
        self.players = [
            Player(name, position, CHIP * rng.randint(1, rng.choice([deepest, 400])))
            for name, position in zip(NAMES, positions(rng, count), strict=False)
        ]
        self.ante, self.big_blind_ante = rng.choice([(0, 0), (CHIP, 0), (0, BIG_BLIND)])
        self.game = rng.choice(["holdem", "holdem", "omaha8"])
        self.moves, self.starts = [], {}
        self.play(0, last=self.post())
        self.all_in_by_posting = [
            one
            for one in self.players
            if not one.behind and all(move.player is not one for move in self.moves)
        ]
        for street in 1, 2, 3:
            if len(self.live()) > 1:
                self.next_street(street)
                self.play(street, last=self.players[-1])
        self.give_back()
        self.show_down()

    def live(self):
        return [one for one in self.players if not one.has_folded]

    def post(self):
        """The forced bets and any straddle. It gives the player who speaks last."""
        small, big = self.players[:2] if len(self.players) > 2 else self.players[::-1]
        self.blinds = [small, big]
        for player in self.players:
            player.stake = player.pay(self.ante)
        small.bet_to(SMALL_BLIND)
        big.bet_to(BIG_BLIND)
        big.dead = big.pay(self.big_blind_ante)
        if len(self.players) > 3 and self.rng.random() < 0.25:
            straddler = self.rng.choice([self.players[2], self.players[-1]])
            if straddler.behind > STRADDLE:
                self.move(straddler, 0, "straddle", STRADDLE)
                return straddler
        return big

    def move(self, player, street, do, total):
        adds = player.bet_to(total)
        player.has_folded = do == "fold"
        self.moves.append(Move(player, street, do, adds, player.bet, not player.behind))

    def able_after(self, last):
        at = self.players.index(last) + 1
        ring = self.players[at:] + self.players[:at]
        return [one for one in ring if one.behind and not one.has_folded]

    def choose(self, player, price):
        luck, reach = self.rng.random(), player.bet + player.behind
        can_raise = reach > price and len(self.able_after(player)) > 1
        if can_raise and luck < 0.27:
            total = 2 * price + BIG_BLIND + CHIP * self.rng.randint(0, 9)
            return "raise", reach if luck < 0.04 else total
        if player.bet == price:
            return "check", price
        return ("fold", player.bet) if luck > 0.65 else ("call", price)

    def play(self, street, last):
        price = 0 if street else max(BIG_BLIND, last.bet)
        waiting = self.able_after(last)
        while waiting and len(self.live()) > 1:
            player = waiting.pop(0)
            is_alone = self.able_after(player) == [player]
            if is_alone and player.bet >= max(one.bet for one in self.players):
                break
            do, total = self.choose(player, price)
            self.move(player, street, do, total)
            if do == "raise":
                price = player.bet
                waiting = [one for one in self.able_after(player) if one is not player]

    def next_street(self, street):
        *_, called, largest = sorted(one.stake for one in self.players)
        pot = sum(min(one.stake, called) + one.dead for one in self.players)
        all_in = [one for one in self.live() if not one.behind]
        has_side_pot = any(one.stake < called for one in all_in)
        self.starts[street] = Start(pot, all_in, has_side_pot)
        for player in self.players:
            player.bet = 0

    def give_back(self):
        *_, caller, bettor = sorted(self.players, key=lambda one: one.stake)
        self.behind = {one: one.behind for one in self.players}
        self.behind[bettor] += bettor.stake - caller.stake
        bettor.stake = caller.stake

    def show_down(self):
        game, live = GAMES[self.game], self.live()
        holes, self.board = getattr(dealing, self.game)(self.rng, len(live))
        held = dict(enumerate(holes))
        cards = showdown.Cards(game, showdown.deal_of(game), held, [self.board])
        for number, ranks in showdown.ranks(game, cards.bests()).items():
            live[number].hole, live[number].rank = holes[number], ranks["rank"]
            live[number].low = ranks.get("low_rank")

    def pots(self):
        """Each chip goes to those who put in as much, and dead money to everyone."""
        pots = {tuple(self.live()): sum(one.dead for one in self.players)}
        for chips in range(CHIP, max(one.stake for one in self.players) + 1, CHIP):
            payers = [one for one in self.players if one.stake >= chips]
            able = tuple(one for one in payers if not one.has_folded)
            pots[able] = pots.get(able, 0) + CHIP * len(payers)
        return pots

    def winnings(self):
        """By player, under the TDA's rules."""
        won = dict.fromkeys(self.players, 0)
        for able, amount in self.pots().items():
            best = min(one.rank for one in able)
            best_low = min([one.low for one in able if one.low], default=0)
            lows = [one for one in able if one.low == best_low]
            to_low = amount // CHIP // 2 * CHIP if lows else 0
            share_out(amount - to_low, [one for one in able if one.rank == best], won)
            share_out(to_low, lows, won)
        return {player: amount for player, amount in won.items() if amount}
