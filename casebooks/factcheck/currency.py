"""Whether an amount is shown in another currency or unit than that of its case."""

import re
from unicodedata import category

WORDS = {
    "$": "dollar buck usd us$",
    "€": "euro eur",
    "£": "pound quid gbp",
    "¥": "yen yuan jpy cny",
    "₹": "rupee inr",
    "¢": "cent pence",
}
SIGNS = {word: sign for sign, words in WORDS.items() for word in words.split()}
SIGNS |= {"cad": "C$", "aud": "A$", "brl": "R$", "chf": "₣", "franc": "₣"}
TOKEN = r"[A-Z]{1,2}\$|[^\W\d]+|[^\w\s]"
BEFORE = re.compile(r"(?<!\d)(?<!\d )(?:[A-Z]{,2}[^\w\s]|\b[A-Z]{1,3}) ?\Z")
AFTER = re.compile(rf"[ -]?(?:US )?(?:{TOKEN})(?!\w)")
NO_MONEY = re.compile(r"(?i)\d(?:[cp]| ?chips?| ?units?)\b")


def signs_in(text: str) -> set[str]:
    """{"$"} for "US$5" or "5 dollars"."""
    tokens = re.findall(TOKEN, text)
    signs = {SIGNS.get(token.lower().removesuffix("s"), token) for token in tokens}
    return {sign for sign in signs if category(sign[-1]) == "Sc"}


def in_other_currency(text: str, start: int, end: int, currency: str) -> str:
    """An amount with its neighbours, if they name another currency or unit; or ""."""
    before = BEFORE.search(text, max(start - 4, 0), start)
    after = AFTER.match(text, end)
    shown = text[before.start() if before else start : after.end() if after else end]
    own = signs_in(f"{currency} {currency[-1:]}")  # "$" will do for "C$".
    counts_chips = currency not in shown and NO_MONEY.search(shown)  # Not "a $1 chip".
    return shown if counts_chips or signs_in(shown) - own else ""
