"""The dealer's hands, told as a report would: with gaps, and perhaps with a slip."""

from collections import defaultdict

from tests.read.told.dealer import BIG_BLIND, CHIP, FROM_THE_BUTTON, SMALL_BLIND

STREETS = "Preflop", "Flop", "Turn", "River"
CARDS = [slice(0), slice(3), slice(3, 4), slice(4, 5)]
OTHER = "1 other"


class Teller:
    """It tells a hand alike each time, but for the facts that it has been `asked`."""

    def __init__(self, rng, deal, name="h"):
        self.deal, self.name = deal, name
        self.luck = defaultdict(rng.random)  # For each choice that it has made.
        self.asked = set()
        self.mentions = []  # The players, each time that the text names one.
        self.relabelled = {}  # Another label, by the place in those mentions.

    def omits(self, fact, chance):
        return self.luck[fact] < chance and fact not in self.asked

    def pick(self, key, choices):
        return choices[int(self.luck["pick", key] * len(choices))]

    def chips(self, amount):
        if self.luck["k"] < 0.7 and amount >= 1000:
            return f"{amount // 1000}{'.5' if amount % 1000 else ''}k"
        return f"{amount:,}"

    def start(self):
        with_moves = {move.street for move in self.deal.moves} - {0}
        if with_moves and self.omits("early streets", 0.35):
            return self.pick("start", sorted(with_moves))
        return 0

    def moves_of(self, player):
        return [move for move in self.deal.moves if move.player is player]

    def is_other(self, player):
        """A player who calls once before the flop, and then only gives up."""
        deeds = [move.do for move in self.moves_of(player) if move.do != "check"]
        is_minor = deeds == ["call", "fold"] and not self.moves_of(player)[0].street
        is_free = not self.start() and player not in self.deal.blinds
        return is_minor and is_free and self.omits(("name", player), 0.4)

    def position(self, player):
        after_blinds = self.deal.players.index(player) - 2
        to_button = len(self.deal.players) - 3 - after_blinds
        if "count alike" not in self.asked or after_blinds < 0:
            return player.position
        if to_button < len(FROM_THE_BUTTON):
            return FROM_THE_BUTTON[to_button]
        return f"UTG+{after_blinds}".removesuffix("+0")

    def who(self, player):
        self.mentions.append(player)
        if label := self.relabelled.get(len(self.mentions) - 1):
            return label
        if self.omits(("position", player), self.pick("positions", [0, 0, 0.3, 0.9])):
            return player.name
        if self.mentions.count(player) > 1 and self.luck["position once"] < 0.7:
            return player.name
        return f"{player.name} ({self.position(player)})"

    def all_in(self, move):
        total, is_call = self.chips(move.total), move.do == "call"
        if self.omits(("size", move.player), 0.3):
            if is_call and self.has_stack(move.player):
                return "calls"
            return self.pick(move, ["is all in", "calls all in" if is_call else "jams"])
        forms = [f"is all in for {total}", f"shoved for {total}"]
        if is_call:
            more = self.chips(move.adds)
            forms += [f"calls all in for {total}", f"called all-in for {more} more"]
        return self.pick(move, forms)

    def deed(self, move, is_first_bet):
        total = self.chips(move.total)
        if move.do in ("fold", "check"):
            return move.do + self.pick(move, ["s", "ed"])
        if move.is_all_in:
            return self.all_in(move)
        if move.do == "call":
            sized = [f"calls {self.chips(move.adds)}", f"calls {total}"]
            return self.pick(move, ["calls", "calls", "called", *sized])
        if move.do == "straddle":
            return f"straddles {total}"
        verb = "bets" if is_first_bet else self.pick(move, ["raises to", "makes it"])
        return f"{verb} {total}"

    def the_rest(self, moves):
        """The folds or the calls that end a street, if they are summed up."""
        for do in "fold", "call":
            rest = []
            for move in reversed(moves):
                if move.do != do or move.is_all_in:
                    break
                rest.append(move)
            before = moves[: len(moves) - len(rest)]
            if rest and before and self.omits(("the rest", moves[0].street), 0.25):
                return rest, f"the rest {do}"
        return [], ""

    def words(self, street):
        moves = [move for move in self.deal.moves if move.street == street]
        rest, summed_up = self.the_rest(moves)
        is_first_bet = bool(street)
        for move in moves[: len(moves) - len(rest)]:
            is_silent = (
                move.do == "check" or move.do == "fold" and "call" not in summed_up
            )
            if is_silent and self.omits((move.do, move.player), 0.6):
                continue
            if self.is_other(move.player):
                if move.do != "check":
                    yield f"{OTHER} {move.do}s"
            else:
                yield f"{self.who(move.player)} {self.deed(move, is_first_bet)}"
            is_first_bet = is_first_bet and move.do != "raise"
        if summed_up:
            yield summed_up

    def street(self, street):
        head, deeds = [STREETS[street], *self.deal.board[CARDS[street]]], []
        if street and street == self.start():
            pot, all_in, _ = self.deal.starts[street]
            main = "main " if "main pot" in self.asked else ""
            head.append(f"({main}pot {self.chips(pot)})")
            deeds = [f"{self.who(player)} is already all in" for player in all_in]
        elif not street:
            posted = self.deal.all_in_by_posting
            told = [one for one in posted if not self.omits(("fold", one), 0.6)]
            deeds = [f"{self.who(player)} is all in" for player in told]
        elif not self.omits(("pot", street), 0.8):
            head.append(f"(pot {self.chips(self.deal.starts[street].pot)})")
        mark = self.pick(("mark", street), [", ", "; ", ". "])
        return f"{' '.join(head)}: {mark.join([*deeds, *self.words(street)])}"

    def listing(self, label, players, value):
        entries = [f"{self.who(player)} {value(player)}" for player in players]
        return f"{label}: {', '.join(entries) or 'none'}"

    def showdown(self):
        live = self.deal.live()
        if len(live) > 1 and not self.omits("cards", 0.6):
            yield f"Board: {' '.join(self.deal.board)}"
            yield self.listing("Cards", live, lambda one: " ".join(one.hole))
            return
        if self.omits("Rank", 0.6) or len(live) == 1:
            best = [player for player in live if player.rank == 1]
            yield f"Winner: {' and '.join(map(self.who, best))}"
        else:
            yield self.listing("Rank", live, lambda one: one.rank)
        if self.deal.game == "omaha8" and len(live) > 1 and not self.omits("low", 0.3):
            lows = [player for player in live if player.low]
            yield self.listing("Low rank", lows, lambda one: one.low)

    def has_stack(self, player):
        """Nothing else can show that a blind or an ante took all of it."""
        if self.start() or self.is_other(player):
            return False
        return player in self.deal.all_in_by_posting or not self.omits("Stacks", 0.7)

    def setting(self):
        deal = self.deal
        if deal.game != "holdem":
            yield f"Game: {deal.game}"
        if not self.omits("Blinds", 0.5 if self.start() else 0.02):
            yield f"Blinds: {self.chips(SMALL_BLIND)}/{self.chips(BIG_BLIND)}"
        if deal.ante and not self.start():
            yield f"Ante: {deal.ante}"
        if deal.big_blind_ante and not self.start():
            yield f"Big blind ante: {self.chips(deal.big_blind_ante)}"
        if not self.omits("Players", 0.4):
            yield f"Players: {len(deal.players)}"
        if not self.omits("Smallest chip", 0.4):
            yield f"Smallest chip: {CHIP}"
        if given := list(filter(self.has_stack, deal.players)):
            yield self.listing("Stacks", given, lambda one: self.chips(one.stack))

    def text(self):
        self.mentions = []
        last = max([self.start(), *(move.street for move in self.deal.moves)])
        streets = [self.street(street) for street in range(self.start(), last + 1)]
        if streets[0] == "Preflop: ":
            streets[0] += "the rest fold"
        lines = [*self.setting(), *streets, *self.showdown()]
        return "\n".join([f"Hand: {self.name}", "Rule book: TDA 2026", *lines, ""])
