"""Whether an amount is shown in another currency or unit than that of its case."""

import re
from unicodedata import category

WORDS = {
    "$": "dollar buck usd cad aud",
    "€": "euro eur",
    "£": "pound quid gbp",
    "¥": "yen yuan jpy cny",
    "₹": "rupee inr",
    "¢": "cent pence",
    "R$": "r$ brl",
    "CHF": "franc chf",
    "kr": "kr sek nok dkk",
}
SIGNS = {word: sign for sign, words in WORDS.items() for word in words.split()}
TOKEN = r"R\$|[^\W\d]+|[^\w\s]"
BEFORE = re.compile(r"(?<!\d)(?<!\d )(?:R\$|[^\w\s]|\b[A-Z]{3}|\bkr) ?\Z")
AFTER = re.compile(rf"[ -]?(?:US )?(?:{TOKEN})(?!\w)")
NO_MONEY = re.compile(r"(?i)\d(?:[cp]| ?chips?| ?units?)\b")


def signs_in(text: str) -> set[str]:
    """{"$"} for "US$5" or "5 dollars"."""
    tokens = re.findall(TOKEN, text)
    words = [token.lower().removesuffix("s") for token in tokens]
    signs = {token for token in tokens if category(token[0]) == "Sc"}
    return signs | {SIGNS[word] for word in words if word in SIGNS}


def in_other_currency(text: str, start: int, end: int, currency: str) -> str:
    """An amount with its neighbours, if they name another currency or unit; or ""."""
    if not currency:
        return ""
    before = BEFORE.search(text, max(start - 4, 0), start)
    after = AFTER.match(text, end)
    shown = text[before.start() if before else start : after.end() if after else end]
    counts_chips = currency not in shown and NO_MONEY.search(shown)  # Not "a $1 chip".
    return shown if counts_chips or signs_in(shown) - signs_in(currency) else ""
