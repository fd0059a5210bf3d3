"""A stored number never changes in silence: a case changes only with a correction."""

from collections.abc import Iterator
from typing import cast

from ...answer.hand_record import HandRecord
from ...common import Record
from ...common.citations import MARKS
from ...common.errors import CaseError, quoted
from ...common.grammar import counted, listed
from ...poker.positions import nameless
from ...read.files.corrections import BEFORE
from ...read.hiding import AUTHORS_WORDS, holds_a_name, name_words, names_in
from ...show.corrections import result_before
from ...show.hands.mentions import has_place
from .earlier import MAX_NAMED, Earlier

FACTS = ("returned", "pots", "totals", "stacks", "status", "players")  # Of an answer.
IN_WORDS = {
    "profile": "rule book",
    "unit": "smallest chip",
    "seats": "players",
    "told": "report",
}
REMEDY = (
    "for another hand, give another --output; if this bundle was published, add "
    '--correction "what was wrong"; if it was not, delete its folder first'
)


def inputs_of(case: Record, with_names: bool) -> Record:
    inputs = {key: case[key] for key in case if key not in ("expected", *MARKS)}
    if "told" in case:  # This only says what we can tell of some positions.
        inputs["told"] = case["told"] | {"out_of_blinds": None}
    if "seats" in case and not with_names:
        inputs["seats"] = [seat | {"name": None} for seat in case["seats"]]
    return inputs


def holds(old: object, new: object) -> bool:
    """Whether some JSON has all that an older one has. It may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(holds(old[key], new.get(key)) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(holds, old, new))
    return old == new


def changed_fields(old: Record, new: Record, is_older: bool) -> list[str]:
    """A newer release may keep more of the same file, so long as the answer stands."""
    with_names = "seats" in old and bool(names_in(old) and names_in(new))
    before, after = inputs_of(old, with_names), inputs_of(new, with_names)
    differing = [key for key in before | after if before.get(key) != after.get(key)]
    answer = old.get("expected", {})
    is_same = all(
        answer[key] == new["expected"].get(key) for key in answer.keys() & FACTS
    )
    if is_older and is_same:
        kept = [key for key in before if holds(before[key], after.get(key))]
        return [key for key in differing if key in before and key not in kept]
    return differing


def players_in(case: Record) -> Iterator[Record]:
    expected = case["expected"]
    for name, player in expected.get("players", {}).items():
        yield {"name": name, "places": player["places"], "prize": player.get("prize")}
    seats = {str(seat["seat"]): seat for seat in case.get("seats", [])}
    for number, took in expected.get("totals", {}).items():
        seat = seats[number]
        called = nameless(seat) if has_place(cast(HandRecord, case), seat) else None
        yield {"name": seat.get("name"), "called": called, "took": took}


def as_it_was(case: Record) -> Record:
    """What a correction keeps of a case."""
    players = list(players_in(case))
    kept = {key: case.get(key) for key in ("id", "profile", "currency", "unit")}
    outcome = None if players else case["expected"].get("outcome")
    return BEFORE.read(kept | {"players": players or None, "outcome": outcome})


def without_names(before: Record) -> Record:
    players = [one | {"name": None} for one in before.get("players", [])]
    return BEFORE.read(before | {"players": players or None})


class Correcting:
    """A run's cases, held against those that its folder has."""

    def __init__(
        self, earlier: Earlier, cases: list[Record], hides_names: bool
    ) -> None:
        self.earlier = earlier
        self.hides_names = hides_names
        self.new = {case["id"]: case for case in cases}
        self.changed = [  # With the fields that differ, which may be only words.
            (old, fields)
            for old in earlier.cases
            if old["id"] in self.new
            and (fields := changed_fields(old, self.new[old["id"]], earlier.is_older))
        ]

    def shown(self, before: Record) -> Record:
        return without_names(before) if self.hides_names else before

    def change(self, old: Record, fields: list[str]) -> str:
        words = listed(IN_WORDS.get(field, field.replace("_", " ")) for field in fields)
        text = f"case {quoted(old['id'])} would change in its {words}"
        was, now = (self.shown(as_it_was(one)) for one in (old, self.new[old["id"]]))
        if result_before(was) == result_before(now):
            return text
        return f"{text} (there {result_before(was)}, and here {result_before(now)})"

    def check_nothing_changes(self) -> None:
        real = [
            (old, inputs)
            for old, fields in self.changed
            if (inputs := [field for field in fields if field not in AUTHORS_WORDS])
        ]
        if changes := [self.change(*one) for one in real[:MAX_NAMED]]:
            if len(real) > MAX_NAMED:
                changes.append(f"so would {counted(len(real) - MAX_NAMED, 'other')}")
            raise CaseError(f"{self.earlier.folder}: {'; '.join(changes)}; {REMEDY}")

    def entry(self, text: str) -> Record:
        cases = [as_it_was(old) for old, _ in self.changed]
        return {"text": text, "earlier_hash": self.earlier.cited_hash, "cases": cases}

    def check_names_nobody(self, corrections: list[Record]) -> None:
        """A correction may be about a name that only the earlier bundle has."""
        befores = [before for one in corrections for before in one["cases"]]
        players = [player for before in befores for player in before.get("players", [])]
        names = [name for case in self.earlier.cases for name in names_in(case)]
        words = name_words([*names, *(player.get("name", "") for player in players)])
        for number, correction in enumerate(corrections, 1):
            if holds_a_name(correction["text"], words):
                cause = f"correction {number} holds a word of a player's name"
                remedy = (
                    "reword it; or if it is stored, build a new bundle from the hand"
                )
                raise CaseError(f"{self.earlier.folder}: {cause}; {remedy}")

    def kept(self, corrections: list[Record]) -> list[Record]:
        """Each correction once, for those of its cases that are still here."""
        if self.hides_names:
            self.check_names_nobody(corrections)
        found: list[Record] = []
        for correction in corrections:
            cases = [
                self.shown(one) for one in correction["cases"] if one["id"] in self.new
            ]
            if cases and (entry := correction | {"cases": cases}) not in found:
                found.append(entry)
        return found
