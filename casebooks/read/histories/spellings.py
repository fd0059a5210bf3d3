"""How the sites that share PokerStars' format spell things. All of it is data."""

SITES = "PokerStars|Poker|GGPoker|CoinPoker|PPPoker|PokerNow"  # Others need a time.
SIGNS_AS_BYTES = {r"\x80": "€", r"\xa3": "£"}  # In a file that is not Unicode.
CURRENCY = r"(?:[$€£₹¥￥₮]|Rs\.|\\x80|\\xa3)"
AMOUNT = rf"(?:{CURRENCY}[ ]?)?[0-9][0-9,.]{{0,24}}(?<![,.])"
NAME = r".{1,100}?"
CARD = r"(?:10|[2-9TJQKAtjqka])[shdcSHDC]"
CARDS = rf"\[(?:{CARD}|[Xx?_]{{1,2}}(?![Xx?_])|[ ,]){{0,30}}\]"  # XX is face down.
HIGH_LOW = r"hi(?:gh)?[-/ ]?low?|h/l|(?:8|eight)[- ]or[- ]better|8b?\b(?![-/.,]|\ ?max)"
FEES_FROM_THE_POT = ["Rake", "Jackpot", "Bingo", "Fortune"]  # A Tax may be, or not.
INSURANCE = rf", AII [A-Za-z]+ \({AMOUNT}\)"  # In a seat's summary. It is a side bet.
# In a seat's summary too. Players pay each other for these, and the pot has no part.
TIME_BANK = rf" (?:time bank card \({AMOUNT}\)|\({AMOUNT}\) from time bank card)"
TABLE = r"(?:Table |Tournament ').*"  # The line before the seats.
POSTED = (  # What may follow "posts".
    r"(?:a |the )?(?:auto |missed |dead )?"
    r"(?:(?:small |big |button )?blind|small & big blinds|(?:big blind )?ante|straddle)"
)

IN_OUR_WORDS = {  # A whole line, and how PokerStars would write it.
    # CoinPoker
    rf"({NAME}: posts .*) ALLIN": r"\1 and is all-in",
    rf"({NAME}): STRADDLE ({AMOUNT})": r"\1: bets \2",
    rf"({NAME}): ALLIN ({AMOUNT})": r"\1: bets \2 and is all-in",
    rf"({NAME}): RETURN ({AMOUNT})": r"Uncalled bet (\2) returned to \1",
    # GGPoker
    rf"({NAME}): Bet & Muck folds": r"\1: folds",
    rf"({NAME}): Bet & Muck ({AMOUNT} to .*)": r"\1: raises \2",
    rf"({NAME}): Bet & Muck ({AMOUNT}.*)": r"\1: bets \2",
    # The converters of PokerNow, PPPoker and others
    rf"({NAME}): raises (to .*)": r"\1: raises 0 \2",
    rf"({NAME}): folds & shows ({CARDS})": r"\1: folds \2",
    rf"(\*\*\* .{{1,99}}) \{{Rake: {AMOUNT}\}}": r"\1",
    # PokerStars itself, in Courchevel
    rf"\*\*\* HOLE CARDS \*\*\* {CARDS}\*\*\* HOLE CARDS(PRE-FLOP .*)": r"*** \1",
}
# CoinPoker's newcomer posts a live blind, which the total of a later raise leaves out.
AUTO_BLIND = rf"(?P<name>{NAME}): AUTOBB (?P<amount>{AMOUNT})"
SPLASH = rf"(?:MEGA )?SPLASH dropped (?P<amount>{AMOUNT})"

# GGPoker pays the pot as usual after a cash-out. PokerStars keeps that player's share
# and lists it in the summary. CoinPoker keeps it, and does not list it.
CASH_OUT_PRICE = rf"{AMOUNT}(?: \| Cash Out Fee {AMOUNT})?"
CASH_OUT = rf"(?P<name>{NAME}) cashed out the hand for {CASH_OUT_PRICE}"
SHARE_LISTED = r"\((?:pot not awarded as player )?cashed out\)"
SHARE_UNLISTED = rf" cashed out for {CASH_OUT_PRICE}"
EV_CASH_OUT = rf", (?:EV Cashout|Cashout Risk) \({AMOUNT}\)"

HARMLESS = [  # Whole lines that move no chips of the pot, and rank no hand.
    rf"Dealt to {NAME}",
    rf'{NAME} said, ".*"',
    rf"{NAME}:? (?:sits out|is sitting out|has returned|is (?:dis)?connected)",
    rf"{NAME} has timed out(?: while (?:being )?disconnected)?",
    rf"{NAME} (?:joins the table at seat #\d+|leaves the table)",
    rf"{NAME} (?:will be allowed to play after|was removed from) the [a-z ]+",
    rf"{NAME} (?:finished|wins) the tournament.*",
    rf"{NAME} wins an? (?:entry|seat|(?:.{{1,80}} )?ticket)(?: (?:to|for|in) .*)?",
    rf"{NAME} (?:re-buys|takes the add-on) and receives .*",
    rf"{NAME} (?:wins|split) .{{1,40}} for (?:splitting the )?eliminat.*",
    rf"(?:{NAME}: )?Table deposit {AMOUNT}",
    rf"{NAME}: Chooses to EV Cashout",
    rf"{NAME}: (?:Receives Cashout|Pays Cashout Risk) \({AMOUNT}\)",
    rf"{NAME}: (?:get an|pay premium of|get compensation [a-z]+) all-in insurance .*",
    r"Game (?:started|ended): .*",
]
# What a mail may wrap off the first line with no harm: the level, blinds and time.
END_OF_FIRST_LINE = (
    r"(?:(?:-|Level|[IVX]{1,6}|[A-Z]{1,3}T|UTC|[\[(]?[$€£]?\d+[/:][\d/:.,$€£]+)"
    r"[\])]?(?: |$)){1,20}"
)
# A tournament's summary, which a site saves beside its hands: its first line, and more.
RESULTS = r"(?:[A-Za-z ]{1,30} )?Tournament #\d+, .*"
OF_RESULTS = (
    r"(?:Buy-In:|\d+ (?:players|tickets?)|Total Prize Pool:|(?:Target )?Tournament"
    r"|\d+(?:st|nd|rd|th)? ?: |You |(?:Super )?Satellite|Freeroll).*"
)
ANY_SITE = r"(?i)(?:small|big)[ _]blind|\bSeat \d+ ?:|hand history|gamecode="
