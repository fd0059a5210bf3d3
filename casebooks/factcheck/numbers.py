"""Numbers as a reader sees them, and those that are plainly no claim."""

import re
from fractions import Fraction

from ..common.amounts import exact
from ..common.rule_books import rule_numbers

CURRENCY = "[$€£¥₹]"
SIGN = rf"(?:(?<![\w)%-])[-–+]|(?<!\d)[−±]|\b(?:minus|negative)\ ){CURRENCY}?"
DIGITS = (
    r"(?:\d{1,3}(?:\ \d{3}){1,9}(?!\d)|\d+)"  # 1 400, or 1400
    r"(?:[.,'’]\d+|\ 0\d\d(?!\d)){0,9}"
)
LARGE = "hundred|thousand|million|billion|trillion"
SCALE = (
    rf"(?:\ ?(?:{CURRENCY}|chips?\b))??"
    rf"(?:(?:[kmb]|mm|mn|e\d+)\b|\ ?[%½¼¾]"
    r"|[ -]?(?:bbs?\b(?!\ ante)|big[ -]blinds\b)"
    rf"|[ -]?(?:{LARGE}|grand(?! total)|mil|mio|bn|k)s?\b)"
)
NUMBER = re.compile(
    r"(?i)(?=[-–+−±.\d]|\b[mnhtb])"  # How one can start. This only saves time.
    rf"(?:(?:{SIGN})?(?:(?<![\w.)])\.)?{DIGITS}(?:{SCALE})?|\b(?:{LARGE})\b)"
)

# Only these are read as a value. "1.400" has two readings, so it has none here.
SIGNED = re.compile(rf"(?:(?P<minus>[-–−])|\+){CURRENCY}?")
SCALED = re.compile(r"(?ai)(.*\d) ?(k|m|thousand|million)")
SCALES = {"k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6}
WITH_POINT = re.compile(
    r"([0-9]{1,3}(?:[, '’][0-9]{3})+|[0-9]+)(?:\.(00?|[0-9]*[1-9]0?))?"
)
WITH_COMMA = re.compile(r"([0-9]{1,3}(?:[. '’][0-9]{3})+|[0-9]+),([0-9]{1,2})")
PLAIN = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]*[1-9]|/[1-9][0-9]*)?")  # As we write.

MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b"
)
DAY = r"(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?"
YEAR = r"(?:19|20)\d\d"
NO_ROUND_YEAR = r"(?:19|20)(?!00|50|75)\d\d"  # "A put in 2000" is a claim.
RULE = r"\d{1,3}(?:\.\d{1,2}){0,2}(?:-?[A-Z]\b)?"
OUR_RULE = rf"(?:{'|'.join(map(re.escape, rule_numbers()))})(?!\d)(?:-?[A-Z]\b)?"
CARD = r"(?:10|[2-9TJQKA])[shdc]"
NO_CLAIMS = {
    "a date in figures": rf"{YEAR}-\d\d-\d\d(?:T[\d:]+Z?)?|\d\d?[./]\d\d?[./]{YEAR}",
    "a date in words": rf"{DAY} (?:of )?{MONTH}(?:,? {YEAR})?"
    rf"|{MONTH}\.? (?:{DAY}(?:,? {YEAR})?|{YEAR})",
    "a time of day": r"\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b",
    "a year": rf"(?<!put )(?<!-)(?:[Ii]n|[Ss]ince|[Uu]ntil|©) {NO_ROUND_YEAR}"
    rf"|\({NO_ROUND_YEAR}\)",
    "an edition": rf"(?i:TDA|WSOP|Live|Rules)(?:['’]s)?[ -]{NO_ROUND_YEAR}"
    rf"|{YEAR}(?= (?:TDA|WSOP|[Rr]ules?|edition|Main Event|World Series)\b)",
    "the rules of our books": rf"(?i:rules?|sections?|§) ?{OUR_RULE}"
    rf"(?:(?:, |,? and |,? or | to |[-–]){OUR_RULE}){{0,9}}|{OUR_RULE}(?<=-[A-Z])",
    "any one rule": rf"Rule {RULE}|(?:RP-|Procedure )8",
    "a page or version": rf"(?i:pages) {RULE}(?: and | to |[-–]){RULE}"
    rf"|(?i:page|pp?\.|version|Python) ?{RULE}|v\d\d?\.\d\d?",
    "a program's version": r"\d\d?\.\d\d?\.\d\d?",
    "a stage": r"(?i:day \d[a-f]?|level \d\d?|event #\d{1,3})(?![.,/]?\d|\w)",
    "a label": r"(?i:seat|table|board|figure|fig\.|step|chapter|part|note) #?\d\d?"
    r"|(?i:seats) \d\d?(?:(?:, | and |[-–])\d\d?){0,22}"
    r"|Side pot \d\d?(?=:)|Side \d\d?(?=\n)|(?i:side pot) \d",
    "a list marker": r"(?<![^\n])\d\d?(?:\.\d\d?)?[.)](?= \S)",
    "a position": r"UTG\+[1-3]",
    "a game": r"\d-card|\d-or-better",
    "cards": rf"(?:{CARD} ?){{1,6}}{CARD}|(?:10|[2-9])[♠♥♦♣]",
    "a row id": r"[A-E]-\d+-(?:main|side)|(?:side|seat)\d\d?",
    "a hash": r"SHA-256(?: [0-9a-f]{12,64}\b)?",
    "an address": r"(?:https?://|www\.)\S+",
}
IS_AN_AMOUNT = rf"\d|[.,]\d| ?{CURRENCY}(?!\d)| (?:chips?|units?|each)\b|{SCALE}"
JOINED_TO_A_WORD = {
    "a footnote's mark": r"\[(?<=[^\s\d]\[)\d\d?\](?!\[)",
    "a column such as name_1": r"\d(?<=[a-z]_\d)\d?",
    "a name such as PLO8": r"\d(?<=[A-Za-z]{2}\d)|/(?<=[A-Za-z]/)8",
}
NO_CLAIM = re.compile(
    rf"(?:{'|'.join(JOINED_TO_A_WORD.values())}"
    rf"|(?<![\w$€£¥₹])(?:{'|'.join(NO_CLAIMS.values())}))(?!{IS_AN_AMOUNT})"
)


def plain_value(number: str) -> str | None:
    """1400.5 for "1,400.50", and 415000 for "415k". 600 BB is no value of a cell."""
    if sign := SIGNED.match(number):
        value = plain_value(number[sign.end() :])
        return f"-{value}" if value and sign["minus"] else value
    if scaled := SCALED.fullmatch(number[:99]):
        value = plain_value(scaled[1])
        return value and exact(Fraction(value) * SCALES[scaled[2].lower()])
    match = WITH_POINT.fullmatch(number) or WITH_COMMA.fullmatch(number)
    if not match:
        return None
    whole = re.sub(r"\D", "", match[1])
    decimals = (match[2] or "").rstrip("0")
    return f"{whole}.{decimals}" if decimals else whole


def last_place(number: str) -> Fraction:
    """The worth of the last digit that counts: 100 for "1,600" and for "1.6k"."""
    if scaled := SCALED.fullmatch(number):
        return last_place(scaled[1]) * SCALES[scaled[2].lower()]
    if decimals := re.search(r"(\.\d+|,\d\d?)$", number):
        return Fraction(1, 10 ** len(decimals[0][1:]))
    digits = re.sub(r"\D", "", number).lstrip("0")
    return Fraction(10 ** (len(digits) - len(digits.rstrip("0"))))


def is_bare_number(text: str) -> bool:
    """Whether text is a number, with no more than a currency, a unit or punctuation."""
    rest = NUMBER.sub("", text, count=1)
    extras = rf"(?i)(?:\W|{CURRENCY}|chips?|units?)*"
    return rest != text and bool(re.fullmatch(extras, rest))
