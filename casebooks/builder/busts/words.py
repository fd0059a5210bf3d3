"""An answered hand-for-hand case in words."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby

from ...common import Record
from ...common.amounts import grouped
from ...common.citations import Path
from ...common.phrases import listed
from ...common.profiles import RULE_BOOKS
from ..writing.pens import PLAIN, Cited, Pen
from .expected import Expected, Player
from .grounds import ASSUMPTIONS, BOUNDARIES, FINDINGS, INDIVISIBLE

CONDITIONS = {
    "announcement_hand": "If this was the hand on which hand-for-hand play was "
    "announced, set announcement_hand.",
    "big_blind_ante": "If a big blind ante was in play, set big_blind_ante, and give "
    "the ante of any bust who posted it.",
}
FLAGS = {
    "announcement_hand": "It was the hand on which hand-for-hand play was announced.",
    "big_blind_ante": "A big blind ante was in play.",
}
FIXED_OUTCOMES = {  # By basis.
    "all-in": "the cards stay face down and the dealer waits",
    "no-procedure": "the source does not say what follows an all-in and a call",
    "no-clock": "the source does not say how the clock runs",
}


def grouped_prize(prize: str) -> str:
    """15,000 for "15000". A fraction stays as it is."""
    return prize if "/" in prize else grouped(Decimal(prize))


class BustWords(Cited):
    """In plain text these are the words of the CSV, where no number is grouped."""

    expected: Expected

    def __init__(self, case: Record, pen: Pen = PLAIN) -> None:
        super().__init__(case, pen)
        self.positions = {
            bust["name"]: i for i, bust in enumerate(case.get("busts", []))
        }

    def name(self, name: str) -> str:
        return self.given("busts", self.positions[name], "name", show=str)

    def names(self, names: list[str]) -> str:
        return listed(map(self.name, names))

    def prize(self, *path: str | int) -> str:
        return self.at(*path, show=grouped_prize if self.pen.links else str)

    def places(self, *path: str | int) -> str:
        """50 to 51, or just 50."""
        best = self.at(*path, "places", 0, show=str)
        if len(set(self.value(*path, "places"))) == 1:
            return best
        return f"{best} to {self.at(*path, 'places', 1, show=str)}"


def tiers_of(players: dict[str, Player]) -> list[list[str]]:
    """The names from best to worst, with ties together."""
    return [list(names) for _, names in groupby(players, key=players.get)]


def tier_in_words(words: BustWords, players: Path, names: list[str]) -> str:
    """A and B share places 50 to 51 with a prize of 500 each"""
    first = (*players, names[0])
    verb, each = ("takes place", "") if len(names) == 1 else ("share places", " each")
    text = f"{words.names(names)} {verb} {words.places(*first)}"
    if "prize" not in words.value(*first):
        return text
    if words.value(*first, "prize") == "0":
        return f"{text} with no prize"
    return f"{text} with a prize of {words.prize(*first, 'prize')}{each}"


def places_in_words(words: BustWords, *players: str) -> str:
    tiers = tiers_of(words.value(*players))
    return "; ".join(tier_in_words(words, players, names) for names in tiers)


def silence_in_words(words: BustWords) -> str:
    certain = words.expected["certain"]
    text = f"the source does not say who takes places {words.places('certain')}"
    if "prizes_due" in certain:
        text += f", which pay {words.prize('certain', 'prizes_due')} in all"
    for index, known in enumerate(certain["order"]):
        table = words.at("certain", "order", index, "table", show=str)
        order = " above ".join(map(words.names, known["tiers"]))
        text += f"; at table {table} it puts {order}"
    return text


def clock_in_words(words: BustWords) -> str:
    count = len(words.expected["after_each_hand"])
    last = "after_each_hand", count - 1
    minutes, seconds = divmod(words.value(*last, "seconds_left"), 60)
    shows = words.aside(f"hand {count} it shows {minutes} min {seconds} s")
    shows = shows or f"the last hand it shows {words.at(*last, 'seconds_left')} seconds"
    return (
        f"each hand takes {words.at('seconds_per_hand')} seconds off the clock, "
        f"so after {shows} of level {words.at(*last, 'level', show=str)}"
    )


def in_words(words: BustWords) -> str:
    """An answer as a clause that does not name the rule book."""
    if "players" in words.expected:
        return places_in_words(words, "players")
    if "certain" in words.expected:
        return silence_in_words(words)
    if "after_each_hand" in words.expected:
        return clock_in_words(words)
    return FIXED_OUTCOMES[words.expected["basis"]]


def outcome(words: BustWords) -> str:
    """An answer as a sentence."""
    return f"Under {RULE_BOOKS[words.case['profile']].name}, {in_words(words)}."


def outcome_if(words: BustWords) -> str:
    """The answer that a silent placing would have with one more field set."""
    answer = words.expected["would_settle"]
    text = f"{CONDITIONS[answer['field']]} Then {listed(answer['rules'])} settles it: "
    text += places_in_words(words, "would_settle", "players")
    if "prizes" in words.case:
        due = words.at("certain", "prizes_due", show=grouped_prize)
        text += f", out of {due} in all"
    return f"{text}."


def missing(profile: str, basis: str) -> str:
    """What a rule book leaves open, and where the book itself sends such a question."""
    return f"{BOUNDARIES[basis]} {RULE_BOOKS[profile].if_silent}".strip()


def reason(expected: Expected) -> str:
    """Why an answer is settled."""
    finding = FINDINGS[expected["basis"]]
    prizes = [
        player.get("prize", "") for player in expected.get("players", {}).values()
    ]
    has_a_fraction = any("/" in prize for prize in prizes)
    return f"{finding} {INDIVISIBLE}" if has_a_fraction else finding


def clock_steps(expected: Expected) -> Iterator[str]:
    for number, shown in enumerate(expected.get("after_each_hand", ()), 1):
        minutes, seconds = divmod(shown["seconds_left"], 60)
        left = f"{minutes}:{seconds:02} left"
        yield f"  After hand {number}: level {shown['level']}, {left}"


def explain(case: Record, pen: Pen = PLAIN) -> Iterator[str]:
    """The outcome, then its reason or what is missing, with the edition and rule."""
    words = BustWords(case, pen)
    expected = words.expected
    rules = "; ".join(expected["rules"])
    yield outcome(words)
    if not pen.links:  # A page links every number, and minutes are no value to link.
        yield from clock_steps(expected)
    if "missing" in expected:
        yield f"{rules} is source-silent here. {expected['missing']}"
    elif any(map(str.isdigit, expected["reason"])):
        yield f"{rules}: {words.at('reason')}"
    else:
        yield f"{rules}: {expected['reason']}"
    assumed = expected["assumptions"]
    if "would_settle" in expected:
        yield outcome_if(words)
        assumed = expected["would_settle"]["assumptions"]
    for name in assumed:
        yield f"Assumes {name}: {ASSUMPTIONS[name]}"


def bust_in_words(words: BustWords, index: int) -> str:
    """Ana, at table 1, started with 9,000 and posted an ante of 500."""
    bust = words.case["busts"][index]
    table = words.given("busts", index, "table", show=str)
    text = f"{words.name(bust['name'])} was at table {table}"
    if "chips" in bust:
        text += f", with {words.given('busts', index, 'chips')} at the start"
    if bust.get("ante"):
        text += f", and posted an ante of {words.given('busts', index, 'ante')}"
    return f"{text}."


def explain_in_full(case: Record, pen: Pen) -> Iterator[str]:
    """For a reader who has not seen the case: the situation too."""
    words = BustWords(case, pen)
    if case["kind"] == "placing":
        remaining, paid = words.given("remaining"), words.given("paid")
        yield f"The hand began with {remaining} players left, of whom {paid} are paid."
        yield from (FLAGS[field] for field in FLAGS if case.get(field))
        yield "These players went out on it:"
        yield from (f"  {bust_in_words(words, i)}" for i in range(len(case["busts"])))
    elif case["kind"] == "clock":
        left, level = words.given("seconds_left"), words.given("level")
        hands = words.given("hands")
        yield f"Level {level} has {left} seconds left. Hands to be played: {hands}."
    yield from words.note()
    yield from explain(case, pen)


def summary(case: Record, pen: Pen = PLAIN) -> str:
    """The outcome without the book's name, for comparing rule books."""
    words = BustWords(case, pen)
    expected = words.expected
    text = in_words(words)
    if other := expected.get("would_settle"):
        placed = places_in_words(words, "would_settle", "players")
        text += f"; with {other['field']}, {placed}"
    return f"source-silent: {text}" if "missing" in expected else text
