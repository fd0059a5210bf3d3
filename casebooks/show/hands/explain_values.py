"""What each value of a hand means, for a reader who has followed a link to it."""

import re

from ...answer.hand_facts import (
    by_position,
    cashed_out,
    gives_unit,
    is_nobodys,
    is_told,
)
from ...answer.hand_record import HandRecord
from ...common.citations import BY_SEAT, CARDS, INPUTS, Citation, Path
from ...common.grammar import ON_THE
from ...poker.ledger import STREETS
from ..explain_case import book_name
from ..explain_values import ABOUT_A_PLAYER, SHARED, explain
from .glossary import WRONG_METHODS, excuse
from .mentions import by_place, has_place, place, the_part, the_pot

ROW = re.compile(r"-(?:main|none|side(?P<pot>\d+))-seat(?P<seat>\d+)$")
FOR_ONE_SEAT = re.compile(rf"(?:{'|'.join(BY_SEAT)})_(\d+)")
INFERRED_UNIT = (
    "The report gives no smallest chip, and no payout depends on it. We count in the "
    "largest amount that makes every bet."
)
OUR_NUMBER = " Seat numbers are our own, as the report gives none."
OF_SEATS = {"seat", "button", "eligible", "winners", "odd_to", "returned_to"}
MEANINGS = SHARED | {
    # The columns of the CSV.
    "row_id": "The name of the row for {who} and {pot}.",
    "game": "The game that was played.",
    "pot": "The pot that this row is about, which is {pot}.",
    "amount": "The size of {pot}, after any rake.",
    "eligible": "The seats that could win {pot}.",
    "winners": "The seats that take some of {pot}.",
    "seat": "The seat of the player whom this row is about.",
    "name": "The name of {who}.",
    "award": "What {who} is due from {pot}.",
    "high_award": "What {who} is due from the high half of {pot}.",
    "low_award": "What {who} is due from the low half of {pot}.",
    "odd_chip": "What {who} is due in odd chips, left over from a tie for {pot}.",
    "hand_award": "What {who} is due from the whole hand. It is not profit.",
    "hand_total": "All the pots together, after any rake.",
    "returned": "What nobody called. It goes back to {who} and does not count as won.",
    "returned_to": "The seat whose bet nobody called.",
    "dead": "Money in the pot that counts towards no bet, such as a big blind ante.",
    "flags": "A mistake that would change this hand's payout.",
    "contributed_N": "All that {who} put in{since}, before any uncalled bet came back.",
    "units": "The size of {pot}, counted in the smallest chip.",
    "base_share": "The equal share of {pot} for {who} before any odd chip.",
    "rake": "The rake that came out of {pot}.",
    "hand_rake": "The rake that came out of all the pots.",
    "boards": "How many boards were dealt.",
    "board_N_award": "What {who} is due from {pot} on {board}.",
    "received": "What {who} was really paid.",
    "short_by": "How much less {who} was paid than {book} gives{excuse}.",
    "over_by": "How much more {who} was paid than {book} gives{excuse}.",
    "payout": "Whether what was really paid agrees with {book}{excuse}.",
    "explained_by": "The wrong methods that would pay exactly what was paid.",
    "position": "The position of the player whom this row is about.",
    # The paths of an answer, without their numbers and names.
    "pots/eligible": "The seat of {who} who could win {pot}.",
    "splits/pot": "The number of {pot}. The main pot is number zero.",
    "splits/board": "The board on which this part of {pot} is won.",
    "splits/half": "Whether {pot} is split whole here, or by its high or low half.",
    "splits/amount": "The size of {split}.",
    "splits/shares": "What {who} is due from {split}, with any odd chip.",
    "splits/odd_to": "The seat of {who} who takes an odd chip from {split}.",
    "if_wrong": "What {who} would get, wrongly, from {method}.",
    "stacks": "What {who} has after the hand, if it is paid correctly.",
    "pot_at": "The chips in the middle as the {street} is dealt.",
    "bets": "All that {who} has in {when}, after a bet, a raise or an all-in.",
    "reason": "The settlement in one line.",
    "audit/off_by": "What {who} was paid, less what {book} gives{excuse}.",
    "audit/stacks": "The final stack that the engine gave {who}.",
    "audit/explained_by": "A wrong method that would pay exactly what was paid.",
    "inputs/stack_N": "What {who} had before the bets that the case gives.",
    "inputs/behind_N": "What {who} has left after an action, as the report gives it.",
    "inputs/dead_N": "What {who} posted towards no bet, such as a big blind ante.",
    "inputs/bet_N": "All that {who} bet, with any blind and without the ante.",
    "inputs/small_blind": "The small blind.",
    "inputs/big_blind": "The big blind.",
    "inputs/big_blind_ante": "The ante that the big blind pays for the whole table.",
    "inputs/ante": "The ante that each player pays.",
    "inputs/players": "How many players were dealt in.",
    "inputs/pot_before": "What the pot held before the bets that the case gives.",
    "inputs/actions": "Part of an action by {who}.",
    "inputs/actions/adds": "What {who} puts in with one action {when}.",
    "inputs/actions/street_total": "All that {who} has bet {when} so far.",
    "inputs/actions/behind": "What {who} has left after an action {when}.",
    "inputs/told/cards": "Cards, as the report gives them.",
    "inputs/told/reported/amount": "One of the report's own figures.",
    "inputs/told/reported/within": "How far our figure may lie from the report's.",
    "inputs/told/inferred_unit": INFERRED_UNIT,
    "inputs/seats/contributed": "All that {who} put in{since}, as the case gives it.",
    "inputs/seats": ABOUT_A_PLAYER,
}
SAME_AS_COLUMN = {
    "name_N": "name",
    "received_N": "received",
    "pots/amount": "amount",
    "pots/awards": "award",
    "pots/rake": "rake",
    "totals": "hand_award",
    "audit/agrees": "payout",
    "inputs/unit": "unit",
    "inputs/name_N": "name",
    "inputs/contributed_N": "contributed_N",
    "inputs/received_N": "received",
    "inputs/seats/received": "received",
}
MEANINGS |= {f"inputs/{field}_N": "Cards that {who} holds." for field in CARDS}
AFTER_A_CASH_OUT = MEANINGS | {  # The site kept a share, so not all of it was paid.
    "received": "The site's figure for the share of {who}. It keeps the share of a "
    "player who cashed out.",
    "short_by": "How much less the site gave as the share of {who} than {book} gives"
    "{excuse}.",
    "over_by": "How much more the site gave as the share of {who} than {book} gives"
    "{excuse}.",
    "payout": "Whether the site's split agrees with {book}{excuse}.",
    "explained_by": "The wrong methods that would give exactly the site's split.",
    "audit/off_by": "The site's figure for {who} less what {book} gives{excuse}.",
    "audit/explained_by": "A wrong method that would give exactly the site's split.",
}
for meanings in MEANINGS, AFTER_A_CASH_OUT:
    meanings |= {key: meanings[column] for key, column in SAME_AS_COLUMN.items()}


def seat_on_path(case: HandRecord, path: Path) -> int:
    """The seat that a value of an answer is about; or 0 if there is none."""
    expected = case["expected"]
    match path:
        case [str(part), "seats", int(position), *_] if part == INPUTS:
            return case["seats"][position]["seat"]
        case [str(part), "actions", int(position), _] if part == INPUTS:
            return case["actions"][position]["seat"]
        case ["bets", _, str(seat), _]:
            return int(seat)
        case [_, str(key), _] if key.startswith("behind_"):
            return int(key.removeprefix("behind_"))
        case ["pots", int(index), "eligible", int(position)]:
            return expected["pots"][index]["eligible"][position]
        case ["splits", int(index), "odd_to", int(position)]:
            return expected["splits"][index]["odd_to"][position]
        case [*_, str(seat)] if seat.isdigit():
            return int(seat)
    return 0


def seat_of(case: HandRecord, citation: Citation) -> int:
    """The same for any value. A column for one seat is not about its row's seat."""
    if own := FOR_ONE_SEAT.fullmatch(str(citation.path[-1])):
        return int(own[1])
    if citation.path == ("returned",):
        return int(next(iter(case["expected"]["returned"]), 0))
    if citation.start != case["id"] and (row := ROW.search(citation.start)):
        return int(row["seat"])
    return seat_on_path(case, citation.path)


def who(case: HandRecord, number: int) -> str:
    """Ben, in seat 2,"""
    for seat in case["seats"]:
        if seat["seat"] != number:
            continue
        if "name" in seat and has_place(case, seat):
            return f"{seat['name']}, {place(seat)},"
        if is_nobodys(case, seat):
            return "the earlier betting" if case.get("pot_before") else "another player"
        if not has_place(case, seat):
            return by_place(case, number)
        return f"the player {place(seat)}"
    if number and not by_position(case):  # Another hand of the bundle has this seat.
        return f"the player in seat {number}"
    return "a player who is not in this hand" if number else "its owner"


def places(case: HandRecord, citation: Citation) -> dict[str, str]:
    """The pot, split, board and method that a value is about, where it has one."""
    match citation.path:
        case ["pots", int(index), *_]:
            return {"pot": the_pot(case, index)}
        case ["pot_at", str(street)]:
            return {"street": street}
        case [str(part), "actions", int(index), _] if part == INPUTS:
            return {"when": ON_THE[case["actions"][index]["street"]]}
        case ["bets", str(street), *_]:
            return {"when": ON_THE[STREETS.index(street)]}
        case ["if_wrong", str(flag), _]:
            return {"method": WRONG_METHODS[flag]}
        case ["splits", int(index), *_]:
            split = case["expected"]["splits"][index]
            return {"pot": the_pot(case, split["pot"]), "split": the_part(case, split)}
        case [str(column)] if citation.start != case["id"]:
            pot_number, _ = ROW.findall(citation.start)[0]
            board = column.replace("_", " ").removesuffix(" award")
            return {"pot": the_pot(case, int(pot_number or 0)), "board": board}
    return {}


def meaning(case: HandRecord, citation: Citation) -> str:
    words = places(case, citation) | {"who": who(case, seat_of(case, citation))}
    words |= {"book": book_name(case), "excuse": excuse(case)}
    words["since"] = " on top of the earlier pot" if case.get("pot_before") else ""
    if citation.path[-1] in ("unit", "units") and not gives_unit(case):
        return INFERRED_UNIT
    meanings = AFTER_A_CASH_OUT if cashed_out(case) else MEANINGS
    text = explain(citation.path, meanings, words)
    if is_told(case) and OF_SEATS.intersection(map(str, citation.path)):
        return text + OUR_NUMBER
    return text
