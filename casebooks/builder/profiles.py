"""What each rule book says, paraphrased, and how sure we are. Data only."""

from typing import NamedTuple

FORMAT_VERSION = 1
READ_ON = "2026-12-25"
NOTICE = (
    "Rule books change: check the sources again before use. A structure sheet, house rule, regulator or "
    "floor decision may override any profile. Rules are paraphrased; no publisher endorses this work."
)
EVIDENCE = {
    "copy": "Read in a third party's full copy, not compared with the official file.",
    "publisher": "Read in a stored copy of the publisher's own page.",
    "reported": "Known only from someone else's account.",
}


class Source(NamedTuple):
    name: str
    document: str
    url: str
    evidence: str
    caveat: str


TDA = "https://www.pokertda.com/view-poker-tda-rules/"
VOLUNTARY = "Binds only an event that adopts it."
SOURCES = {
    "tda-2024": Source("TDA 2024", "Poker TDA Rules 2024, version 1.0", TDA, "copy", VOLUNTARY),
    "tda-2026": Source(
        "TDA 2026",
        "Poker TDA Rules 2026, version 1.1 (21 September)",
        TDA,
        "copy",
        f"{VOLUNTARY} The copy states no version; 1.1 is reported.",
    ),
    "wsop-2026": Source(
        "WSOP 2026",
        "2026 WSOP Tournament Rules",
        "https://assets.wsopcdn.com/wsop/1a72ba28-781c-409d-a9c3-5ca13c4c5718.pdf",
        "copy",
        "The Las Vegas series only. Rule 73 is on page 18, and Rule 126 on pages 27 and 28.",
    ),
    "wsop-live-2026": Source(
        "WSOP Live 2026",
        "2026 WSOP Live Action Rules",
        "https://assets.wsopcdn.com/wsop/853ee602-e1e9-4019-a0cf-381419d805c6.pdf",
        "copy",
        "Cash games at Paris Las Vegas.",
    ),
    "roberts": Source(
        "Robert's Rules",
        "Robert's Rules of Poker, section Ties",
        "https://poker.com/rules-of-poker/ties",
        "copy",
        "There is no official address; this is where we read it. The copy states no version.",
    ),
    "pokerstars": Source(
        "PokerStars",
        "PokerStars online Tournament Rules",
        "https://www.pokerstars.com/poker/tournaments/rules/",
        "publisher",
        "Online only, not its live events. A help page gives the order and the ties; "
        "the rule numbers, and that the order holds across tables, are reported.",
    ),
}


def cite(profile: str, **clauses: str) -> dict[str, str]:
    """Rule numbers with their edition before them."""
    return {topic: f"{SOURCES[profile].name} {rule}" for topic, rule in clauses.items()}


class Game(NamedTuple):
    name: str
    stud: bool
    high_low: bool
    aliases: str


GAMES = {
    "holdem": Game("Hold'em", False, False, "texasholdem nolimitholdem nlh nlhe"),
    "omaha": Game("Omaha", False, False, "potlimitomaha plo"),
    "omaha8": Game("Omaha high-low", False, True, "omahahilo omaha8orbetter plo8 o8"),
    "stud": Game("Stud", True, False, "sevencardstud 7cardstud"),
    "razz": Game("Razz", True, False, ""),
    "stud8": Game("Stud high-low", True, True, "studhilo stud8orbetter"),
}


class PotRules(NamedTuple):
    unit: str
    stud_cards: str  # The cards that place an odd unit: the "five" that win, or "all" of a player's.
    low_card: str  # For a low hand: the "highest" or the "lowest" of those cards.
    clauses: dict[str, str]  # A topic that is absent has no clause.


def pot_clauses(profile: str, rule: str, **others: str) -> dict[str, str]:
    """The clauses of a book that says nearly all in one rule."""
    topics = dict.fromkeys(["unit", "button", "stud", "high_low", "identical", "side_pots"], rule)
    return cite(profile, **topics | others)


def tda_clauses(profile: str, rule: str, side_pots: str) -> dict[str, str]:
    """The TDA's lettered clauses. It has none on identical hands."""
    return cite(
        profile, unit=rule, button=f"{rule}-A", stud=f"{rule}-B", high_low=f"{rule}-C", side_pots=side_pots
    )


IN_PLAY = "the smallest chip in play"
POT_RULES = {
    "tda-2024": PotRules(IN_PLAY, "five", "highest", tda_clauses("tda-2024", "Rule 20", "Rule 21")),
    "tda-2026": PotRules(IN_PLAY, "five", "highest", tda_clauses("tda-2026", "Rule 21", "Rule 23")),
    "wsop-2026": PotRules(
        IN_PLAY, "five", "highest", pot_clauses("wsop-2026", "Rule 73", side_pots="Rule 74")
    ),
    "wsop-live-2026": PotRules(
        "the smallest chip used to make the blinds",
        "five",
        "highest",
        pot_clauses("wsop-live-2026", "Rule 153", unit="Rule 152"),
    ),
    "roberts": PotRules(
        "the smallest chip used in the game",
        "all",
        "lowest",
        pot_clauses("roberts", "section Ties", several="section Ties"),
    ),
}
POT_ASSUMPTIONS = {
    "ace-low": "An ace is the lowest card in razz and in a low half, as it is in those hands.",
    "dead-to-main": "Dead money joins the main pot. That is common practice; we found no rule text.",
    "halves-first": "The pot is halved and then each half is split, as the clauses are written.",
    "one-each": "Several odd units go one each, in the profile's order. Only Robert's Rules says so.",
}


class BustRules(NamedTuple):
    order: str  # Where the larger stack finishes higher: "nowhere", "after-ante", "table" or "field".
    seconds: tuple[int, int] | None  # The least and the most that one hand takes off the clock.
    clauses: dict[str, str]


USUAL_SECONDS = 120
RP_8 = dict(section="RP-8", announcement="RP-8 A", clock="RP-8 B and C", blinds="RP-8 D", all_in="RP-8 F")
BUST_RULES = {
    "tda-2024": BustRules("nowhere", (1, 180), cite("tda-2024", **RP_8)),
    "tda-2026": BustRules("after-ante", (1, 180), cite("tda-2026", **RP_8, order="Rule 22")),
    "wsop-2026": BustRules(
        "table",
        (120, 120),
        cite(
            "wsop-2026",
            section="Rule 126",
            order="Rule 126 b",
            announcement="Rule 126 c",
            clock="Rule 126 c and d",
            blinds="Rule 126 e",
            all_in="Rule 126 g",
        ),
    ),
    "pokerstars": BustRules(
        "field",
        None,
        cite("pokerstars", section="Tournament Rules 2.2-2.3", order="Tournament Rules 2.2-2.3"),
    ),
}
BUST_ASSUMPTIONS = {
    "equal-shares": "Players who tie or share divide the prizes equally; the texts say only tie and share.",
    "order-before-share": "Busts at one table are ordered by stack on the announcement hand too: "
    "Rule 126 b has no exception, and 126 c speaks of eligibility.",
}
FINDINGS = {  # Why an answer is settled.
    "lone": "A lone bust takes the last place.",
    "field": "At any table, the larger starting stack finishes higher; equal stacks tie and share equally.",
    "table": "At one table, the larger starting stack finishes higher.",
    "after-ante": "In the money, with a big blind ante, the larger stack after the ante finishes higher.",
    "tables-tie": "Players who bust on the same hand at different tables tie.",
    "announcement": "The announcement hand's busts reach the money, so they share the places paid.",
    "clock": "Each hand takes 2 minutes off the clock, or as asked up to 3; blinds rise as it runs.",
    "fixed-clock": "Each hand takes 2 minutes off the clock, however long it lasts; blinds rise as it runs.",
    "all-in": "After an all-in and a call, the cards stay face down and the dealer waits to be told.",
}
BOUNDARIES = {  # What is missing where an answer is source-silent.
    "no-ranking": "It gives no order for busts on one hand; its announcement example is no placement system.",
    "ante-rule-only": "It orders busts on one hand only in the money and with a big blind ante.",
    "across-tables": "It does not mention tables, and so does not order busts at different ones.",
    "equal-stacks": "It does not say how equal stacks at one table finish.",
    "mixed": "It orders busts at one table and ties busts at different tables, but does not combine the two.",
    "share-or-order": "It does not say how the announcement hand's share meets the order at one table.",
    "no-clock": "It does not cover the clock or the blinds during hand-for-hand play.",
    "no-procedure": "It does not cover an all-in during hand-for-hand play.",
}
INDIVISIBLE = "A share that does not divide is given exactly: no source says who gets the remainder."


def published(rules: dict[str, PotRules] | dict[str, BustRules]) -> dict[str, object]:
    """The record of its sources that every bundle carries."""
    profiles = {name: SOURCES[name]._asdict() | rules[name]._asdict() for name in rules}
    return {"sources_read": READ_ON, "notice": NOTICE, "evidence": EVIDENCE, "profiles": profiles}
