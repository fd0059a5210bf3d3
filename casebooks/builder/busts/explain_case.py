"""The sentences that explain a hand-for-hand case: finding, steps and rules."""

from collections.abc import Iterator

from ...common import Record
from ...common.citations import Path
from ...common.grammar import listed, plural, sentence, verb
from ..writing.explain_case import Story, Telling, books, caveats, notes
from ..writing.pens import PLAIN, Pen
from .glossary import ASSUMPTIONS, CIRCUMSTANCES, HAD
from .mentions import BustWords
from .stored_sentences import tiers_of

LEFT_OPEN = {  # By basis.
    "no-procedure": "what follows an all-in and a call",
    "no-clock": "how the clock runs",
}


def finish(words: BustWords, players: Path, name: str, tier: list[str]) -> str:
    """A ties for 50th and takes $500. Each player's own place and prize are cited."""

    def does(stem: str) -> str:
        return f"would {stem}" if players[0] == "would_settle" else verb(stem, 1)

    how = f"{does('tie')} for" if len(tier) > 1 else does("finish")
    text = f"{words.name(name)} {how} {words.place(*players, name, 'places', 0)}"
    prize = words.value(*players, name).get("prize")
    if prize is None:
        return text
    if prize == "0":
        return f"{text}, with no prize"
    ways = len(tier) if name == tier[0] else 0
    return (
        f"{text} and {does('take')} {words.prize(*players, name, 'prize', ways=ways)}"
    )


def placing(words: BustWords, *players: str) -> str:
    tiers = tiers_of(words.value(*players))
    return "; ".join(finish(words, players, name, one) for one in tiers for name in one)


def left_open(words: BustWords) -> str:
    """What a silent rule book does not say."""
    if "certain" not in words.expected:
        return LEFT_OPEN[words.expected["basis"]]
    text = f"who finishes where from {words.places('certain')}"
    if "prizes_due" in words.expected["certain"]:
        text += f", which pay {words.prize('certain', 'prizes_due')} in all"
    return text


def time_left(words: BustWords, *path: str | int) -> str:
    """level 12 has 330 seconds left. A page links every number, so it has no 5:30."""
    seconds = (*path, "seconds_left")
    text = f"level {words.at(*path, 'level')} has {words.at(*seconds)} seconds left"
    if words.pen.links:
        return text
    minutes, rest = divmod(words.value(*seconds), 60)
    return f"{text} ({minutes}:{rest:02})"


def answer(words: BustWords) -> str:
    """An answer as a clause that does not name the rule book."""
    expected = words.expected
    if "missing" in expected:
        return f"the rule book does not say {left_open(words)}"
    if "players" in expected:
        return placing(words, "players")
    if "after_each_hand" in expected:
        last = time_left(words, "after_each_hand", len(expected["after_each_hand"]) - 1)
        step = f"each hand takes {words.at('seconds_per_hand')} seconds off the clock"
        return f"{step}, so after the last hand {last}"
    return "the cards stay face down and the dealer waits"


def if_known(words: BustWords) -> Iterator[str]:
    """What one more fact would settle, if any would."""
    if other := words.expected.get("would_settle"):
        yield f"{HAD[other['field']]}, {placing(words, 'would_settle', 'players')}."


def finding(words: BustWords, cases: Telling) -> str:
    if "missing" not in words.expected:
        return f"Under {books(cases)}, {answer(words)}."
    do = "does" if len(cases) == 1 else "do"
    silence = f"{books(cases)} {do} not say {left_open(words)}."
    return " ".join([silence, *if_known(words)])


def bust(words: BustWords, index: int) -> str:
    """Ana, at table 1, started the hand with 9,000 chips."""
    given = words.case["busts"][index]
    name, table = words.name(given["name"]), words.given("busts", index, "table")
    if "chips" not in given:
        return f"{name} was at table {table}."
    chips = f"{words.given('busts', index, 'chips')} {plural('chip', given['chips'])}"
    text = f"{name}, at table {table}, started the hand with {chips}"
    if given.get("ante"):
        text += f", and posted an ante of {words.given('busts', index, 'ante')}"
    return f"{text}."


def known_order(words: BustWords, *path: str | int) -> str:
    """Each name is cited at its own rank, so a copy fails if the order changes."""
    tiers = [
        listed(words.at(*path, "tiers", rank, index) for index in range(len(tier)))
        for rank, tier in enumerate(words.value(*path, "tiers"))
    ]
    order = " above ".join(tiers)
    return f"At table {words.at(*path, 'table')}, the rule book does put {order}."


def placing_steps(words: BustWords) -> Iterator[str]:
    remaining, paid = words.given("remaining"), words.given("paid")
    yield f"The hand began with {remaining} players left, and the top {paid} are paid."
    yield from (text for field, text in CIRCUMSTANCES.items() if words.case.get(field))
    yield "These players went out on it:"
    yield from (f"  {bust(words, i)}" for i in range(len(words.case["busts"])))
    for index in range(len(words.expected.get("certain", {}).get("order", []))):
        yield known_order(words, "certain", "order", index)


def clock_steps(words: BustWords) -> Iterator[str]:
    hands = f"{words.given('hands')} {plural('hand', words.case['hands'])}"
    yield f"At the start, {time_left(words, 'inputs')}. The tables play {hands}."
    if "seconds_per_hand" in words.case:
        asked = words.given("seconds_per_hand")
        yield f"The director asks for {asked} seconds off the clock for each hand."
    for index in range(len(words.expected.get("after_each_hand", []))):
        which = "next" if index else "first"
        yield f"  After the {which} hand, {time_left(words, 'after_each_hand', index)}."


def steps(words: BustWords) -> Iterator[str]:
    if words.case["kind"] == "placing":
        return placing_steps(words)
    if words.case["kind"] == "clock":
        return clock_steps(words)
    return iter(["During hand-for-hand play, a player is all-in and is called."])


def rules_in_words(cases: Telling, pen: Pen) -> Iterator[str]:
    """Each reason, or what is missing, once, with the rule of each book that has it."""
    by_reason: dict[str, Telling] = {}
    for case in cases:
        text = case["expected"].get("missing") or case["expected"]["reason"]
        by_reason.setdefault(text, []).append(case)
    for text, alike in by_reason.items():
        rules = "; ".join(rule for case in alike for rule in case["expected"]["rules"])
        if "missing" in alike[0]["expected"]:
            yield f"The nearest text is {rules}. {text}"
        elif any(map(str.isdigit, text)):
            yield f"This follows {rules}. {BustWords(alike[0], pen).at('reason')}"
        else:
            yield f"This follows {rules}. {text}"
    others = [case["expected"].get("would_settle", {}) for case in cases]
    if rules_then := [rule for other in others for rule in other.get("rules", [])]:
        yield f"With that one fact more, {listed(rules_then)} would decide it."


def tell(cases: Telling, pen: Pen) -> Story:
    words = BustWords(cases[0], pen)
    grounds = [*rules_in_words(cases, pen), *caveats(cases, pen, ASSUMPTIONS)]
    return Story(finding(words, cases), notes(cases, pen), list(steps(words)), grounds)


def summary(case: Record, pen: Pen = PLAIN) -> str:
    """The outcome without the book's name, for comparing rule books."""
    words = BustWords(case, pen)
    return " ".join([sentence(answer(words)), *if_known(words)])
