"""What each rule book says, paraphrased, and how sure we are. One record to a book."""

import re
from typing import NamedTuple

from . import Record

READ_ON = "2026-12-25"
NOTICE = (
    "Rule books change: check the sources again before use. A structure sheet, house "
    "rule, regulator or floor decision may override any of them. Rules are "
    "paraphrased; no publisher endorses this work."
)
EVIDENCE = {
    "copy": "Read in a third party's full copy, not compared with the official file.",
    "publisher": "Read in a stored copy of the publisher's own page.",
    "reported": "Known only from someone else's account.",
}
SOURCE_FIELDS = ["name", "document", "url", "evidence", "caveat"]


class PotRules(NamedTuple):
    """How a book places odd units."""

    clauses: dict[str, str]  # The rule for each topic. A topic that is absent has none.
    unit: str = "the smallest chip in play"
    stud_cards: str = "five"  # The cards that count: the "five" that win, or "all".
    low_card: str = "highest"  # In a low hand, the "highest" or "lowest" of those.
    button_games: str = "all"  # The button rule is for "all", or only "board" games.


class BustRules(NamedTuple):
    """How a book runs hand-for-hand play."""

    clauses: dict[str, str]
    order: str  # Where stacks rank busts: "nowhere", "after-ante", "table" or "field".
    seconds: tuple[int, int] | None  # The least and most a hand takes off the clock.


class RuleBook(NamedTuple):
    name: str
    document: str
    url: str
    evidence: str
    caveat: str
    pots: PotRules | None = None
    busts: BustRules | None = None
    other_rules: tuple[str, ...] = ()  # Those that only our sentences mention.
    blinds_set_unit: bool = False  # The smallest chip is one that the blinds need.
    has_rule_numbers: bool = True
    in_a_sentence: str = ""  # What to call it there, if not by its name.


def one_rule(rule: str) -> dict[str, str]:
    """The clauses of a book that says nearly all about odd units in one rule."""
    topics = ["unit", "button", "stud", "high_low", "identical", "side_pots"]
    return dict.fromkeys(topics, rule)


def lettered(rule: str, side_pots: str) -> dict[str, str]:
    """The TDA's clauses on odd units. It has none on identical hands."""
    return {
        "unit": rule,
        "button": f"{rule}-A",
        "stud": f"{rule}-B",
        "high_low": f"{rule}-C",
        "side_pots": side_pots,
    }


RP_8 = {
    "section": "RP-8",
    "announcement": "RP-8 A",
    "clock": "RP-8 B and C",
    "blinds": "RP-8 D",
    "all_in": "RP-8 F",
}
RULE_BOOKS = {
    "tda-2024": RuleBook(
        name="TDA 2024",
        document="Poker TDA Rules 2024, version 1.0",
        url="https://www.pokertda.com/view-poker-tda-rules/",
        evidence="copy",
        caveat="Binds only an event that adopts it.",
        pots=PotRules(lettered("Rule 20", side_pots="Rule 21"), button_games="board"),
        busts=BustRules(RP_8, order="nowhere", seconds=(1, 180)),
    ),
    "tda-2026": RuleBook(
        name="TDA 2026",
        document="Poker TDA Rules 2026, version 1.1 (21 September)",
        url="https://www.pokertda.com/view-poker-tda-rules/",
        evidence="copy",
        caveat="Binds only an event that adopts it. "
        "The copy states no version; version 1.1 is reported.",
        pots=PotRules(lettered("Rule 21", side_pots="Rule 23"), button_games="board"),
        busts=BustRules(
            RP_8 | {"order": "Rule 22"}, order="after-ante", seconds=(1, 180)
        ),
    ),
    "wsop-2026": RuleBook(
        name="WSOP 2026",
        document="2026 WSOP Tournament Rules",
        url="https://assets.wsopcdn.com/wsop/1a72ba28-781c-409d-a9c3-5ca13c4c5718.pdf",
        evidence="copy",
        caveat="The Las Vegas series only. "
        "Rule 73 is on page 18, and Rule 126 on pages 27 and 28.",
        pots=PotRules(one_rule("Rule 73") | {"side_pots": "Rule 74"}),
        busts=BustRules(
            {
                "section": "Rule 126",
                "order": "Rule 126 b",
                "announcement": "Rule 126 c",
                "clock": "Rule 126 c and d",
                "blinds": "Rule 126 e",
                "all_in": "Rule 126 g",
            },
            order="table",
            seconds=(120, 120),
        ),
        other_rules=("Rule 51", "Rule 129"),
    ),
    "wsop-live-2026": RuleBook(
        name="WSOP Live 2026",
        document="2026 WSOP Live Action Rules",
        url="https://assets.wsopcdn.com/wsop/853ee602-e1e9-4019-a0cf-381419d805c6.pdf",
        evidence="copy",
        caveat="Cash games at Paris Las Vegas. Not for that room's mixed games: there "
        "Rule 153 gives every button game's odd unit to the worst position. We do "
        "not model Rule 214, under which side pots may be run twice and the main pot "
        "follows only if its short stack loses; nor Ultimate Big O, where one high and "
        "one low win across both boards.",
        pots=PotRules(
            one_rule("Rule 153") | {"unit": "Rule 152", "boards": "Rule 217"},
            unit="the smallest chip used to make the blinds",
        ),
        other_rules=("Rule 214",),
        blinds_set_unit=True,
    ),
    "roberts": RuleBook(
        name="Robert's Rules",
        document="Robert's Rules of Poker, section Ties",
        url="https://poker.com/rules-of-poker/ties",
        evidence="copy",
        caveat="There is no official address; this is where we read it. "
        "The copy states no version.",
        pots=PotRules(
            one_rule("section Ties") | {"several": "section Ties"},
            unit="the smallest chip used in the game",
            stud_cards="all",
            low_card="lowest",
        ),
        has_rule_numbers=False,
    ),
    "pokerstars": RuleBook(
        name="PokerStars",
        document="PokerStars online Tournament Rules",
        url="https://www.pokerstars.com/poker/tournaments/rules/",
        evidence="publisher",
        caveat="Online only, not its live events. A help page gives the order, the "
        "ties, and that the order holds across tables; the rule numbers are reported.",
        busts=BustRules(
            dict.fromkeys(["section", "order"], "Tournament Rules 2.2-2.3"),
            order="field",
            seconds=None,
        ),
        in_a_sentence="PokerStars' online rule book",  # We cannot speak for the site.
    ),
}


def cited(book: RuleBook, clauses: dict[str, str]) -> dict[str, str]:
    """Each rule with its edition before it: TDA 2026 Rule 21-A."""
    return {topic: f"{book.name} {rule}" for topic, rule in clauses.items()}


POT_RULES = {
    profile: book.pots._replace(clauses=cited(book, book.pots.clauses))
    for profile, book in RULE_BOOKS.items()
    if book.pots
}
BUST_RULES = {
    profile: book.busts._replace(clauses=cited(book, book.busts.clauses))
    for profile, book in RULE_BOOKS.items()
    if book.busts
}


def rule_in_words(*rules: str) -> str:
    """One book's stored rules for a reader, with the book's name only once."""
    first, *others = rules
    later = [re.sub(r"^.* \d{4} ", "", rule) for rule in others]
    text = ", ".join([first, *later]).replace("RP-8", "Recommended Procedure 8")
    return text.replace(" section Ties", ', "Ties"')


def rule_numbers() -> list[str]:
    """The number of each rule that we cite anywhere, such as "20" or "2.2"."""
    texts = [rule for book in RULE_BOOKS.values() for rule in book.other_rules]
    texts += [rule for one in POT_RULES.values() for rule in one.clauses.values()]
    texts += [rule for one in BUST_RULES.values() for rule in one.clauses.values()]
    numbers = re.findall(r"(?:Rules? |(?<=\d)-)(\d+(?:\.\d)?)", " ".join(texts))
    return sorted(set(numbers))


def describe_sources(rules: dict[str, PotRules] | dict[str, BustRules]) -> Record:
    """The record of its rule books that every bundle carries."""
    profiles = {}
    for profile in rules:
        book = RULE_BOOKS[profile]._asdict()
        source = {field: book[field] for field in SOURCE_FIELDS}
        profiles[profile] = source | rules[profile]._asdict()
    return {
        "sources_read": READ_ON,
        "notice": NOTICE,
        "evidence": EVIDENCE,
        "profiles": profiles,
    }
