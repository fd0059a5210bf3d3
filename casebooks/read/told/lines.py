"""The lines of a told hand as a `HandReport`. One that cannot be read is refused."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from ...common.errors import FieldError
from ...common.limits import MAX_ACTION_TEXT, MAX_HAND_LINES, MAX_SEATS
from ...poker.ledger import STREETS
from ..case import BOARD_FIELDS
from ..fields.cell import Cell
from ..fields.choices import squashed
from ..fields.games import is_short_deck
from ..hands.fields import CASE
from .amounts import blinds, currency_of, figure, is_none
from .cards import shown
from .labels import BY_PLAYER, FREE_TEXT, LABELS, STREET, key_of
from .mentions import AND, Named, one_player
from .report import Entry, HandReport, Street
from .text import Problem, Refusal, Said, ToldText
from .words import Deed, actions_in, deeds_in, pieces

POT_IN_BRACKETS = re.compile(r"(?i)\( ?(?P<main>main )?pot\b:? ?(?P<size>[^()]{,99})\)")
SIDE_POT = re.compile(r"(?i)\([^()]*\bside\b")
IF_A_SIDE_POT = (
    "start the hand before the first all-in, or give its `pots` in a case file"
)
AFTER_A_NAME = re.compile(r":? (?!\(?[^()]*\):? )")  # Not before or in its position.
BETWEEN = re.compile(r"(?i)^(?:has|had|shows|showed|with) ")  # "Ana has 500"
MAX_FAULTS = 3  # So many are reported for one line.


def deeds_of(said: Said, text: str) -> list[Deed]:
    deeds: list[Deed] = []
    problems: list[Problem] = []
    for action in actions_in(text):
        try:
            deeds += deeds_in(action)
        except FieldError as fault:
            problems.append(Problem(Said(said.line, action), fault))
    if problems:
        raise Refusal(*problems[:MAX_FAULTS])
    return deeds


def street_in(said: Said, name: str) -> tuple[Street, str]:
    """Flop 2c Td 2s (pot 150): and the actions, which are also given as text."""
    rest = said.text[len(name) :]
    if SIDE_POT.search(rest, 0, MAX_ACTION_TEXT):
        remedy = f"if the hand starts here, {IF_A_SIDE_POT}; if not, add the pots up"
        raise FieldError("a street takes no side pot", remedy)
    pot = POT_IN_BRACKETS.search(rest, 0, MAX_ACTION_TEXT)
    if pot and ":" in rest[: pot.start()]:
        cause = "the pot stands after the colon"
        raise FieldError(cause, f'write it before, as in "{name} (pot 900): ..."')
    cards, _, actions = rest.replace(pot[0] if pot else "", "", 1).partition(":")
    street = Street(
        said=Said(said.line, said.text[: -len(actions) - 1] if actions else said.text),
        number=STREETS.index(squashed(name)),
        cards=shown(cards.strip()) if cards.strip() else None,
        pot=figure(pot["size"].strip()) if pot else None,
        deeds=deeds_of(said, actions),
        is_main_pot=bool(pot and pot["main"]),
    )
    return street, actions


def read_street(report: HandReport, said: Said, name: str) -> None:
    """An empty street says nothing."""
    street, actions = street_in(said, name)
    has_a_head = street.cards or street.pot
    if has_a_head and not street.number:
        cause = "before the flop there is no board, and the blinds make the pot"
        raise FieldError(cause, 'write just "Preflop:", and the actions')
    if report.streets and street.number <= report.streets[-1].number:
        cause = f"it comes after the {report.streets[-1].name()}"
        raise FieldError(cause, "give each street once, on one line, and in order")
    if has_a_head or street.deeds or pieces(actions):
        report.add_street(street)


def entry_in(said: Said, read: Callable[[str], object], names: set[str]) -> Entry:
    """Lan Moor 415k. A name that the hand has used is known, even "Player 1"."""
    gaps = [gap.span() for gap in AFTER_A_NAME.finditer(said.text)]
    cuts = [(said.text[:start], said.text[end:]) for start, end in gaps]
    for name, value in reversed(cuts):
        if name.casefold() in names:
            return Entry(said, Named(name), read(BETWEEN.sub("", value)))
    for name, value in cuts:
        with suppress(FieldError):
            return Entry(said, one_player(name), read(BETWEEN.sub("", value)))
    remedy = 'write a name and its value, as in "Ana 415k" or "Ana Ah Kh"'
    raise said.refused("we find no player and value in it", remedy)


def read_list(report: HandReport, said: Said, key: str, text: str) -> None:
    parts = [Said(said.line, one) for piece in pieces(text) for one in AND.split(piece)]
    entries = report.entries.setdefault(key, [])
    if len(entries) + len(parts) > MAX_SEATS:
        cause = f"it lists over {MAX_SEATS} players, which is the limit"
        raise FieldError(cause, "give each player once")
    for part in parts:
        try:
            if key == "winner":
                entries.append(Entry(part, one_player(part.text), 1))
            else:
                entries.append(entry_in(part, BY_PLAYER[key], report.names))
            report.add_name(entries[-1].who)
        except FieldError as fault:
            raise part.placed(fault) from None


def give(report: HandReport, said: Said, key: str, value: object) -> None:
    if key == "note" and key in report.fields:
        value = CASE.readers[key](f"{report.fields[key]}\n{value}")
    elif key in report.fields:
        raise FieldError(f"the hand has its {LABELS[key]} already", "keep one")
    report.fields[key] = value
    report.said[key] = said


@lru_cache(maxsize=4096)
def as_in_a_sheet(key: str, text: str) -> object:
    return CASE.readers[key](Cell(text, 0, ","))


def read_single(report: HandReport, said: Said, key: str, text: str) -> None:
    if key == "blinds":
        small, big = blinds(text)
        give(report, said, "small_blind", small)
        give(report, said, "big_blind", big)
    elif key in CASE.readers and key not in ("pot", *BOARD_FIELDS):
        give(report, said, key, as_in_a_sheet(key, text))
        report.is_short_deck |= key == "game" and is_short_deck(text)
    elif key in report.said:
        remedy = 'keep one, or for a second board write "Board 2:"'
        cause = f"the hand has its {LABELS[key]} already"
        raise FieldError(cause, remedy if key == "board" else "keep one")
    elif key == "pot":
        report.pot = figure(text)
    else:
        report.boards[key] = shown(text)


def read_line(report: HandReport, said: Said) -> None:
    key, text = key_of(said.text), said.text.partition(":")[2].strip()
    if key not in FREE_TEXT:
        report.sign = currency_of(said.text, so_far=report.sign)
    if not key and (street := STREET.match(said.text)):
        read_street(report, said, street[1])
    elif key.startswith("low_rank") and is_none(text):
        report.without_low.add(key)
        report.said[key] = said
    elif key == "winner" and report.entries.get(key):
        remedy = (
            'for a tie, write one line such as "Winner: Ana and Ben"; for side pots, '
            'write "Rank: Ana 1, Ben 2"; for two boards, add "Rank 2"'
        )
        raise FieldError("the hand has its Winner already", remedy)
    elif key in BY_PLAYER or key == "winner":
        read_list(report, said, key, text)
        report.said[key] = said
    elif text:
        read_single(report, said, key, text if key in FREE_TEXT else text.rstrip("."))
        report.said[key] = said


def turn_of(said: Said) -> int:
    """The streets are read first and then the winner, to learn the players' names."""
    if STREET.match(said.text):
        return 0
    return 1 if said.text[:6].lower() == "winner" else 2


def read_report(text: ToldText) -> HandReport:
    lines = list(islice(text.lines(), MAX_HAND_LINES + 1))
    report, problems = HandReport(start=lines[0]), []
    if len(lines) > MAX_HAND_LINES:
        cause = f"it has over {MAX_HAND_LINES:,} lines, which is the limit"
        raise report.start.refused(cause, 'start each hand with its own "Hand:" line')
    for said in sorted(lines, key=turn_of):
        try:
            read_line(report, said)
        except FieldError as fault:
            problems.append(Problem(said, fault))
        except Refusal as refusal:
            problems += refusal.problems
        if len(report.names) > MAX_SEATS:
            break
    if problems:
        raise Refusal(*sorted(problems, key=lambda problem: problem.said.line))
    return report
