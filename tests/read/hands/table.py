"""Seeded live hands, played chip by chip by a dealer that shares no code with ours."""

CLOCKWISE = "SB BB UTG UTG+1 UTG+2 UTG+3 MP LJ HJ CO BTN".split()
FOLDED = {"folded": True}


class Player:
    def __init__(self, position, stack):
        self.position = position
        self.stack = self.behind = stack
        self.ante = self.bet = 0
        self.rank = None  # Until the showdown, and for good after a fold.

    def pay(self, amount):
        paid = min(amount, self.behind)
        self.behind -= paid
        return paid


class Table:
    def __init__(self, rng):
        self.rng = rng
        others = rng.sample(CLOCKWISE[2:-1], rng.randint(0, 5))
        dealt_in = rng.choice([["BB", "BTN"], ["SB", "BB", "BTN", *others]])
        self.players = [
            Player(position, rng.choice([rng.randint(1, 22), rng.randint(23, 200)]))
            for position in CLOCKWISE
            if position in dealt_in
        ]
        ante = rng.choice([{}, {"ante": 3}, {"big_blind_ante": 10}])
        small = rng.choice([5, 5, 5, 0]) if len(dealt_in) > 2 else 5
        self.level = {"small_blind": small, "big_blind": 10} | ante
        self.dead = 0
        self.post()
        self.bet()

    def post(self):
        by_position = {player.position: player for player in self.players}
        small, big = by_position.get("SB", by_position["BTN"]), by_position["BB"]
        for player in self.players:
            player.ante = player.pay(self.level.get("ante", 0))
        small.bet = small.pay(self.level["small_blind"])
        big.bet = big.pay(self.level["big_blind"])
        self.dead = big.pay(self.level.get("big_blind_ante", 0))

    def bet(self):
        """The largest stack sets the price, and each other player pays it or folds."""
        raiser = max(self.players, key=lambda player: player.behind + player.bet)
        price = self.rng.choice([10, self.rng.randint(20, 150)])
        self.price = max(10, min(price, raiser.behind + raiser.bet))
        self.raiser = raiser
        for player in self.players:
            must_stay = player is raiser or not player.behind
            if must_stay or player.bet == self.price or self.rng.random() < 0.5:
                player.bet += player.pay(self.price - player.bet)
                player.rank = self.rng.randint(1, 2)

    def stacks_after(self):
        """By position. Each chip goes to the best hand that put in as much."""
        put_in = {player: player.ante + player.bet for player in self.players}
        live = [player for player in self.players if player.rank]
        pots = {tuple(live): self.dead}
        for chip in range(1, max(put_in.values()) + 1):
            payers = [player for player in self.players if put_in[player] >= chip]
            able = tuple(player for player in payers if player.rank)
            pots[able] = pots.get(able, 0) + len(payers)
        after = {player.position: player.behind for player in self.players}
        for able, amount in pots.items():
            best = min(player.rank for player in able)
            winners = [player for player in able if player.rank == best]
            for chip in range(amount):
                after[winners[chip % len(winners)].position] += 1
        return after

    def row(self, player):
        """One of the ways in which a report may tell a player's part."""
        row = {"position": player.position, "stack": player.stack}
        if not player.rank:
            return row | self.rng.choice([{}, {"contributed": player.bet}]) | FOLDED
        ways = [player.bet]
        if not player.behind:
            ways.append("all-in")
            if player.bet:
                ways.append(f"all in for {player.bet}")
        if player is not self.raiser:
            ways.append("call")
        return row | {"contributed": self.rng.choice(ways), "rank": player.rank}

    def reported(self, name):
        """The case. Most players who folded have no row."""
        told = [one for one in self.players if one.rank or self.rng.random() < 0.3]
        rows = self.rng.sample(list(map(self.row, told)), len(told))
        case = {"id": name, "profile": "wsop-2026", "unit": 1, "seats": rows}
        return case | self.level | {"players": len(self.players)}
