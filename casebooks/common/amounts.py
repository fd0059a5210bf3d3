"""Exact amounts, and how they are written."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import gcd

from .limits import MAX_DIGITS

Amount = int | Decimal

ABOUT_IS_ONE_IN = 20  # After "about", a number may be 5% off.


@lru_cache(maxsize=2**14)
def shifted(digits: int, places: int) -> Amount:
    """525 and 2 as 5.25: an int if it is whole, or a Decimal with no trailing zero."""
    whole, part = divmod(abs(digits), 10**places)
    sign = "-" if digits < 0 else ""
    if not part:
        return int(f"{sign}{whole}")
    return Decimal(f"{sign}{whole}.{part:0{places}}".rstrip("0"))


def atoms(amount: Amount) -> int:
    """An amount as a whole number of the finest decimal place that any may have."""
    top, bottom = amount.as_integer_ratio()
    return int(top * 10**MAX_DIGITS // bottom)


def from_atoms(count: int) -> Amount:
    return shifted(count, MAX_DIGITS)


def total(amounts: list[Amount]) -> Amount:
    """A sum that no Decimal context rounds."""
    return from_atoms(sum(map(atoms, amounts)))


def difference(amount: Amount, less: Amount) -> Amount:
    """A difference that no Decimal context rounds."""
    return from_atoms(atoms(amount) - atoms(less))


def divided(amount: Amount, parts: int) -> Amount:
    return from_atoms(atoms(amount) // parts)


def largest_chip(amounts: list[Amount]) -> Amount:
    """The largest amount of which each of these is a multiple."""
    return from_atoms(gcd(*map(atoms, set(amounts))))


def in_units(amount: Amount, unit: Amount) -> int:
    return atoms(amount) // atoms(unit)


def plain(amount: Amount) -> str:
    """1025.5, never with an exponent."""
    return str(amount) if isinstance(amount, int) else f"{amount:f}"


def grouped(amount: Amount) -> str:
    """1,025.5"""
    return f"{amount:,}" if isinstance(amount, int) else f"{amount:,f}"


def as_money(amount: Amount, currency: str = "", cents: bool = False) -> str:
    """$1,025.50. With `cents`, a whole amount has them too."""
    whole, _, decimals = grouped(amount).partition(".")
    digits = f"{whole}.{decimals:0<2}" if decimals or cents else whole
    gap = " " if currency[-1:].isalpha() else ""
    return f"{currency}{gap}{digits}"


def as_clock(seconds: int) -> str:
    """9:00, or 17:26:00"""
    minutes, rest = divmod(seconds, 60)
    hours, past = divmod(minutes, 60)
    return f"{hours}:{past:02}:{rest:02}" if minutes > 99 else f"{minutes}:{rest:02}"


def to_the_cent(share: Fraction) -> Amount:
    """833.33 for 2500/3"""
    return shifted(round(share * 100), 2)


def exact(share: Fraction) -> str:
    """A share as a decimal if it has one (12.5), else as a fraction (1000/3)."""
    places = share.denominator.bit_length()  # No decimal needs more than this.
    digits = share * 10**places
    if digits.denominator != 1:
        return str(share)
    return plain(shifted(digits.numerator, places))
