"""How a told hand starts: its blinds and antes or its pot so far, and its stacks."""

from collections.abc import Iterator

from ...common.amounts import Amount, atoms, total
from ...common.errors import FieldError
from ...common.grammar import listed
from ...common.rule_books import POT_RULES, RULE_BOOKS
from ...poker.games import GAMES
from ...poker.ledger import STREETS
from ...poker.positions import NUMBERS, Level
from ...poker.showdown import OMAHA
from ..hands.check_blinds import check_forced_bets
from .betting import Betting
from .lines import IF_A_SIDE_POT
from .mentions import Named, Others
from .players import Player, Players
from .report import HandReport
from .text import Problem, Refusal
from .unnamed import Unnamed
from .words import Verb

HEADS_UP = {NUMBERS["SB"], NUMBERS["BB"], NUMBERS["BTN"]}


def posted_in(report: HandReport) -> Level:
    """What is posted. A pot that the hand starts from holds the blinds and antes."""
    given = Level(**{key: report.fields.get(key, 0) for key in Level._fields})
    if not report.streets:
        return Level(players=given.players)
    first = report.streets[0]
    if not first.number:
        return given
    is_bomb_pot = given.ante and given.players and not given.big_blind
    if first.pot and not (is_bomb_pot and first.number == 1):
        return Level(pot_before=first.pot.amount, players=given.players)
    return given


def missing_start(report: HandReport, level: Level) -> Iterator[Problem]:
    first = report.streets[0]
    if first.number and not level.pot_before and (level.big_blind or not level.ante):
        street = STREETS[first.number]
        cause = f"the hand starts on the {street}, with no pot"
        remedy = f'write "{street.title()} (pot 900): ...", or add a Preflop line'
        yield Problem(first.said, FieldError(cause, remedy))
    elif not first.number and "big_blind" not in report.fields:
        remedy = 'add a line such as "Blinds: 500/1,000", or "Blinds: none"'
        yield Problem(report.start, FieldError("it gives no blinds", remedy))
    elif not level.amounts():
        remedy = 'give the blinds, or add a line such as "Ante: 100"'
        yield Problem(report.start, FieldError("it has no blinds and no ante", remedy))
    elif level.pot_before and "stacks" in report.entries:
        cause = "a stack is counted before the blinds, and this hand starts later"
        remedy = 'remove it, and write "with 900 behind" after a bet or call'
        yield Problem(report.said["stacks"], FieldError(cause, remedy))


def unknown_side_pot(report: HandReport, level: Level) -> Iterator[Problem]:
    """A player who was all in before the hand is joined may not win all of its pot."""
    first = report.streets[0]
    if not level.pot_before or first.is_main_pot:
        return
    if any(deed.verb is Verb.ALREADY_ALL_IN for deed in first.deeds):
        cause = "the pot may hold a side pot, which a player who is all in cannot win"
        remedy = (
            'if there is none so far, write "main pot" for "pot" here; if there is '
            f"one, {IF_A_SIDE_POT}"
        )
        yield Problem(first.said, FieldError(cause, remedy))


def unknown_game(report: HandReport) -> Iterator[Problem]:
    if "game" in report.fields:
        return
    held = [entry for entry in report.entries.get("cards", []) if entry.value]
    if too_many := [one for one in held if len(one.value.each()) >= min(OMAHA.held)]:
        cause = "these are too many cards for Hold'em, and the hand names no game"
        remedy = 'add "Game: Omaha", or "Game: Omaha hi-lo"'
        yield Problem(too_many[0].said, FieldError(cause, remedy))


def missing_fields(report: HandReport, level: Level) -> Iterator[Problem]:
    if "profile" not in report.fields:
        books = ", ".join(RULE_BOOKS[profile].name for profile in POT_RULES)
        remedy = f'add "Rule book:" with one of {books}; or give --profile'
        yield Problem(report.start, FieldError("it names no rule book", remedy))
    game = GAMES[report.fields.get("game", "holdem")]
    if not game.has_board:
        cause = f"{game.name} has no flop, turn or river"
        remedy = "use a sheet, which `example hands` prints"
        yield Problem(report.said["game"], FieldError(cause, remedy))
    yield from unknown_game(report)
    if report.streets:
        yield from missing_start(report, level)
        yield from unknown_side_pot(report, level)
    elif not report.pot:
        remedy = 'add a line such as "Preflop: Ana raises to 300, ...", or "Pot: 900"'
        yield Problem(report.start, FieldError("it has no actions and no pot", remedy))
    try:
        check_forced_bets(level, report.fields.get("small_blind"))
    except FieldError as fault:
        yield report.problem(fault)
    if 0 < level.big_blind_ante < level.small_blind:
        cause = "it is less than the small blind, like an ante that each player pays"
        remedy = 'if each did, write "Ante"; if not, use a sheet, with it under `dead`'
        yield Problem(report.said["big_blind_ante"], FieldError(cause, remedy))


def all_have_a_place(report: HandReport, players: Players) -> bool:
    """Whether each player who puts chips in, or has a name, is in a blind or is not."""
    staying = [deed for deed in report.streets[0].deeds if deed.verb is not Verb.FOLD]
    has_others = any(Others in map(type, deed.who) for deed in staying)
    return not has_others and all(map(Player.has_place, players.by_name.values()))


def may_be_heads_up(report: HandReport, players: Players) -> bool:
    """Whether only the button and the big blind are told of, beside our small blind."""
    has_others = any(Others in map(type, deed.who) for deed in report.streets[0].deeds)
    return not has_others and players.by_seat.keys() == HEADS_UP


def unknown_table(
    report: HandReport, players: Players, level: Level
) -> Iterator[Problem]:
    """Who posted the blinds, and how many were dealt in, if the pot depends on it."""
    first, how_many = report.streets[0].said, 'add a line such as "Players: 9"'
    unspoken = sorted(level.blinds().keys() - players.spoken_of)
    if unspoken and not all_have_a_place(report, players):
        blinds = listed(players.by_position[one].called() for one in unspoken)
        cause = f"it does not say who is {blinds}, and not every player has a position"
        remedy = (
            'name each blind, as in "Ana (BB) calls" or "the small blind folds"; or '
            "give every player a position, and write their name the same way each time"
        )
        yield Problem(first, FieldError(cause, remedy))
    if level.ante and not level.players:
        cause = "we cannot count the antes without the number who were dealt in"
        yield Problem(report.said["ante"], FieldError(cause, how_many))
    elif "SB" in unspoken and not level.players and may_be_heads_up(report, players):
        cause = "it may be heads-up, where the button posts the small blind"
        remedy = f'if so, add "Players: 2"; if not, {how_many}'
        yield Problem(first, FieldError(cause, remedy))
    if level.players == 2 and players.by_position.keys() - {"BTN", "BB"}:
        cause = "heads-up, there are only the button and the big blind"
        yield Problem(report.said["players"], FieldError(cause, "correct one of them"))


def refuse(problems: Iterator[Problem]) -> None:
    if found := sorted(problems, key=lambda problem: problem.said.line):
        raise Refusal(*found)


def short_blind(report: HandReport, players: Players, player: Player) -> Amount | None:
    """The stack of a player who is all in for less than the blind."""
    level = players.level
    for deed in report.streets[0].deeds:
        is_sized = deed.verb in (Verb.ALL_IN, Verb.CALL_ALL_IN) and not deed.is_more
        if is_sized and deed.amount and deed.amount < level.blind_of(player.position):
            named = [players.find(who) for who in deed.who if isinstance(who, Named)]
            if player in named:
                return total([level.ante, deed.amount])
    return None


def check_big_blind_ante(
    report: HandReport, players: Players, betting: Betting
) -> None:
    """A big blind who is all in for just the blind may have paid part of the ante."""
    level = players.level
    if not level.big_blind_ante:
        return
    player = players.by_position["BB"]
    account = betting.accounts[player.seat]
    is_all_in = account.behind() == 0 and account.bets == atoms(level.big_blind)
    if is_all_in and player.seat not in players.values(report, "stacks"):
        cause = (
            f"{player.called()} is all in for just the blind, and may have been short "
            "of this ante"
        )
        remedy = "add a Stacks line, with this player's chips before the blind and ante"
        raise report.said["big_blind_ante"].refused(cause, remedy)


def dealt(report: HandReport, players: Players, level: Level) -> Betting:
    """The betting, once the forced bets or the pot so far are in."""
    betting = Betting(level, report.fields.get("unit"))
    stacks = {seat: one.value for seat, one in players.values(report, "stacks").items()}
    for position in level.blinds():
        blind = players.by_position[position]
        stacks.setdefault(blind.seat, short_blind(report, players, blind))
    for seat, player in players.by_seat.items():
        betting.sit(seat, player.called(), stacks.get(seat))
    if level.pot_before:
        betting.start_from_the_pot(report.streets[0].number)
        return betting
    if level.ante:
        Unnamed(betting, players).new(report.start, players.without_a_seat())
    betting.post_all()
    return betting
