"""The game that a name means, with or without its betting limit."""

import re

from .choices import squashed, unknown

SHORT_DECK = ["shortdeck", "shortdeckholdem", "6plus", "6plusholdem", "6holdem"]
ALIASES = {
    "holdem": ["nlh", "nlhe", "lhe", *SHORT_DECK],
    "omaha": """plo plo4 plo5 plo6 courchevel
    fivecardomaha 5cardomaha sixcardomaha 6cardomaha""".split(),
    "omaha8": "o8 bigo bigo8 plo8 courchevel8 fivecardomaha8 5cardomaha8".split(),
    "draw": """fivecarddraw 5carddraw singledraw tripledraw lowball badugi
    27 27lowball deucetoseven""".split(),
    "stud": ["sevencardstud", "7cardstud"],
    "razz": [],
    "stud8": ["sevencardstud8", "7cardstud8"],
}
NO_DIFFERENCE = re.compile(
    r"(no|pot|fixed|spread)?limit|texas|poker|^(nl|pl|fl)(?=.{4})|hi(gh)?$"
    r"|(27|deucetoseven|lowball)(?=.*draw)|(?<=draw)lowball"
)
EIGHT_OR_BETTER = re.compile(r"(hi(gh)?low?(split)?|8|eight)+(orbetter)?$")
KEYS = {name: key for key, aliases in ALIASES.items() for name in [key, *aliases]}


def short_name(name: str) -> str:
    """omaha8 for "Pot-Limit Omaha Hi-Lo 8 or Better"."""
    return EIGHT_OR_BETTER.sub("8", NO_DIFFERENCE.sub("", squashed(name[:99])))


def game(value: object) -> str:
    if isinstance(value, str):
        name = value if value in KEYS else short_name(value)
        if name in KEYS:
            return KEYS[name]
    raise unknown("game", value, list(ALIASES))


def is_short_deck(name: str) -> bool:
    """It settles as Hold'em, but ranks hands in its own way."""
    return name not in ALIASES and short_name(name) in SHORT_DECK
