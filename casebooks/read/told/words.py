"""The words of a street's actions, as deeds."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from ...common.amounts import Amount
from ...common.errors import FieldError, quoted
from ...common.limits import MAX_ACTION_TEXT, MAX_ACTIONS
from ..fields.choices import squashed
from .amounts import chips
from .mentions import AND, Mention, mentions_in


class Verb(Enum):
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    BET = auto()
    RAISE = auto()  # It needs "to", and a bet before it.
    STRADDLE = auto()
    ALL_IN = auto()
    CALL_ALL_IN = auto()
    ALREADY_ALL_IN = auto()


# A hyphen is the same as a space. Any bet or call may be followed by "all in".
VERBS = {
    "fold, folds, folded": Verb.FOLD,
    "check fold, check folds, check folded": Verb.FOLD,
    "mucks, mucked, releases, released, gives up, gave up": Verb.FOLD,
    "lays it down, laid it down, gets out of the way, got out of the way": Verb.FOLD,
    "check, checks, checked, knuckles, knuckled": Verb.CHECK,
    "checks his option, checks her option, checks the option": Verb.CHECK,
    "checked his option, checked her option, checked the option": Verb.CHECK,
    "check back, checks back, checked back": Verb.CHECK,
    "check behind, checks behind, checked behind": Verb.CHECK,
    "call, calls, called": Verb.CALL,
    "limp, limps, limped": Verb.CALL,
    "check call, check calls, check called": Verb.CALL,
    "flats, flatted, flat calls, flat called": Verb.CALL,
    "cold calls, cold called, snap calls, snap called": Verb.CALL,
    "tank calls, tank called, makes the call, made the call": Verb.CALL,
    "come along, comes along, came along": Verb.CALL,
    "completes, completed": Verb.CALL,
    "defends, defended": Verb.CALL,
    "bet, bets": Verb.BET,
    "open, opens, opened": Verb.BET,
    "make it, makes it, made it": Verb.BET,
    "leads, led, leads out, led out": Verb.BET,
    "fires, fired": Verb.BET,
    "c bet, c bets, continues, continued": Verb.BET,
    "raise, raises, raised, raises it, raised it": Verb.RAISE,
    "min raises, min raised": Verb.RAISE,
    "re raise, re raises, re raised": Verb.RAISE,
    "check raise, check raises, check raised": Verb.RAISE,
    "three bet, three bets, 3 bet, 3 bets": Verb.RAISE,
    "four bet, four bets, 4 bet, 4 bets": Verb.RAISE,
    "five bet, five bets, 5 bet, 5 bets": Verb.RAISE,
    "straddle, straddles, straddled": Verb.STRADDLE,
    "all in, is all in, are all in, was all in, were all in": Verb.ALL_IN,
    "move all in, moves all in, moved all in": Verb.ALL_IN,
    "go all in, goes all in, went all in": Verb.ALL_IN,
    "shove, shoves, shoved, re shoves, re shoved": Verb.ALL_IN,
    "jam, jams, jammed, re jams, re jammed": Verb.ALL_IN,
    "open shoves, open shoved, open jams, open jammed": Verb.ALL_IN,
    "three bet shoves, three bet shoved, 3 bet shoves, 3 bet shoved": Verb.ALL_IN,
    "three bet jams, three bet jammed, 3 bet jams, 3 bet jammed": Verb.ALL_IN,
    "pushes, pushed": Verb.ALL_IN,
    "calls off, called off": Verb.CALL_ALL_IN,
    "calls all in for less, called all in for less": Verb.CALL_ALL_IN,
    "is already all in, are already all in": Verb.ALREADY_ALL_IN,
    "was already all in, were already all in": Verb.ALREADY_ALL_IN,
}
FORMS = sorted(", ".join(VERBS).split(", "), key=len, reverse=True)
VERB_OF = {squashed(form): VERBS[row] for row in VERBS for form in row.split(", ")}
VERB = re.compile(rf"(?ai) ({'|'.join(FORMS).replace(' ', '[ -]?')})(?= |$)")
NUMBER = r"[$€£¥]? ?[\d.][\d.,' ]*?(?: ?(?:k|m|million))?(?: ?[$€£¥])?"
AFTER_THE_VERB = re.compile(
    rf"""(?ix)
    (?P<all_in> \ (?:and\ (?:is|was)\ )? all[\ -]?in )?
    (?: (?P<link>\ to|\ for)? \ (?P<amount>(?-x:{NUMBER}))
        (?: (?P<more>\ more) | \ to\ go )? )?
    (?P<and_all_in> \ (?:and\ (?:is|was)\ )? all[\ -]?in )?
    (?P<covers> ,?\ and\ cover(?:s|ed)? )?
    (?: ,?\ with\ (?P<behind>(?-x:{NUMBER}))\ behind )?
    (?: \ (?:and|but|then)\ (?P<next>.+) )?
    """
)
# Not the comma of 1,000, the point of 1.5m or J.C. Tran, or ", with 500 behind".
BREAK = re.compile(
    r";|,(?!\d| (?i:with |and cover))|"
    r"\.(?!\S)(?<!\b[A-Z]\.)(?<!\b(?i:Mr|Ms|Dr|Jr|St)\.)"
)
NO_BET = re.compile(r"(?i)check[ -]check|check(s|ed) (around|through|down)")
JOINER = re.compile(r"(?i)^((and|but|then) )+")
LISTED_PLAYER = re.compile(r"(?i)(the )?\S+|[^()]+\([^()]+\)")
WORDS_THAT_DO = (
    "write a player and then folds, checks, calls, bets 100, raises to 300, or is all "
    "in for 900. Cards go before a street's colon, or on a Cards line"
)
WHAT_MAY_FOLLOW = {
    Verb.FOLD: "folds",
    Verb.CHECK: "checks",
    Verb.CALL: "calls, calls 300, calls with 900 behind, or calls all in for 300",
    Verb.BET: "bets 300, or bets 300 with 900 behind",
    Verb.RAISE: "raises to 300, or raises to 300 with 900 behind",
    Verb.STRADDLE: "straddles 10",
    Verb.ALL_IN: "is all in for 900, with the total on this street; or is all in and "
    "covers",
    Verb.CALL_ALL_IN: "calls all in for 900, with the total on this street; or calls "
    "all in for 600 more",
    Verb.ALREADY_ALL_IN: "is already all in",
}
BETS = (Verb.BET, Verb.RAISE, Verb.STRADDLE)
NO_AMOUNT = (Verb.FOLD, Verb.CHECK, Verb.ALREADY_ALL_IN)


class Deed(NamedTuple):
    text: str
    who: tuple[Mention, ...]
    verb: Verb
    amount: Amount | None = None
    is_more: bool = False  # Then the amount is what a call adds.
    covers: bool = False
    behind: Amount | None = None
    form: str = ""  # Its verb as it was typed, squashed: "threebets".


def pieces(text: str) -> list[str]:
    """A line's actions, or the entries of its list."""
    parts = BREAK.split(text, maxsplit=2 * MAX_ACTIONS)
    found = [JOINER.sub("", part) for part in map(str.strip, parts) if part]
    if len(found) > MAX_ACTIONS:
        cause = f"it has over {MAX_ACTIONS:,} actions, which is a hand's limit"
        raise FieldError(cause, 'start each hand with its own "Hand:" line')
    if max(map(len, found), default=0) > MAX_ACTION_TEXT:
        cause = f"a part has over {MAX_ACTION_TEXT} characters, which is the limit"
        raise FieldError(cause, "put a comma and a space after each action")
    return found


@lru_cache(maxsize=2**14)
def verb_in(action: str) -> re.Match[str] | None:
    return VERB.search(action)


def actions_in(text: str) -> Iterator[str]:
    """The same, with "Ana, Ben and Cy call" kept whole."""
    waiting: list[str] = []
    for piece in filterfalse(NO_BET.fullmatch, pieces(text)):
        verb = verb_in(piece)
        if not verb and LISTED_PLAYER.fullmatch(piece) and len(waiting) < 9:
            waiting.append(piece)
            continue
        if verb and AND.search(piece, 0, verb.start()):
            yield " and ".join([*waiting, piece])
        else:
            yield from [*waiting, piece]
        waiting = []
    yield from waiting


def check_amount(verb: Verb, tail: re.Match[str]) -> None:
    """Refuse a bet with no size, or with two readings."""
    size = tail["amount"]
    is_all_in = tail["all_in"] or tail["and_all_in"] and not size
    if verb in BETS and not size and not is_all_in:
        remedy = (
            f"write {WHAT_MAY_FOLLOW[verb]}. If the report has no size, start the hand "
            'at a later street, as in "Turn (pot 900): ...", unless there is a side '
            "pot by then"
        )
        raise FieldError("the size of this bet is missing", remedy)
    if size and not chips(size):
        remedy = (
            "give an amount above zero. If the ante took all that a player had, write "
            'just "is all in", and give those chips on a Stacks line'
        )
        raise FieldError("the amount is 0", remedy)
    check_one_reading(verb, tail)


def check_one_reading(verb: Verb, tail: re.Match[str]) -> None:
    """Refuse a size that may be a total, or what the action adds."""
    size, is_to = tail["amount"], (tail["link"] or "").lower() == " to"
    if verb is Verb.RAISE and size and not is_to and not tail["all_in"]:
        cause = f"this may be a raise to {size}, or by {size}"
        raise FieldError(cause, 'write "raises to", and the total on this street')
    if tail["more"] and verb not in (Verb.CALL, Verb.CALL_ALL_IN):
        cause = f"{size} may be more than the bet, or more than the player had in"
        raise FieldError(cause, 'give the total on this street, without "more"')
    if verb is Verb.CALL and size and tail["and_all_in"]:
        cause = f"{size} may be the player's total, or what the call adds"
        raise FieldError(cause, f"write {WHAT_MAY_FOLLOW[Verb.CALL_ALL_IN]}")


def with_all_in(verb: Verb, tail: re.Match[str]) -> Verb:
    if verb in NO_AMOUNT or not (tail["all_in"] or tail["and_all_in"]):
        return verb
    return Verb.CALL_ALL_IN if verb in (Verb.CALL, Verb.CALL_ALL_IN) else Verb.ALL_IN


def fits(verb: Verb, tail: re.Match[str]) -> bool:
    """Whether each word after a verb can go with it."""
    if verb in NO_AMOUNT:
        return not any(tail.group("all_in", "amount", "and_all_in", "covers", "behind"))
    if verb in (Verb.ALL_IN, Verb.CALL_ALL_IN):
        return not tail["behind"]
    return verb is Verb.CALL or not tail["covers"]


@lru_cache(maxsize=2**14)
def deeds_in(action: str) -> tuple[Deed, ...]:
    """One deed; or several, if only an "and" parts them."""
    found = verb_in(action)
    if not found:
        raise FieldError("we know no verb in it", WORDS_THAT_DO)
    verb, rest = VERB_OF[squashed(found[1])], action[found.end() :]
    who, tail = mentions_in(action[: found.start()]), AFTER_THE_VERB.fullmatch(rest)
    if not tail or not fits(with_all_in(verb, tail), tail):
        cause = f"we cannot read {quoted(rest.strip())} after {quoted(found[1])}"
        remedy = f"write {WHAT_MAY_FOLLOW[verb]}. Any position goes after the name"
        raise FieldError(cause, f'{remedy}, as in "Ana (CO)"')
    check_amount(verb, tail)
    deed = Deed(
        text=action,
        who=who,
        verb=with_all_in(verb, tail),
        amount=chips(tail["amount"]) if tail["amount"] else None,
        is_more=bool(tail["more"]),
        covers=bool(tail["covers"]),
        behind=chips(tail["behind"]) if tail["behind"] else None,
        form=squashed(found[1]),
    )
    return (deed, *deeds_in(JOINER.sub("", tail["next"]))) if tail["next"] else (deed,)
