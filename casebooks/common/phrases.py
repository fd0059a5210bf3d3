"""Small pieces of English."""

from collections.abc import Iterable


def listed(items: Iterable[object]) -> str:
    """A, B and C"""
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def plural(noun: str, count: int) -> str:
    """seat, or seats"""
    return noun if count == 1 else f"{noun}s"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {plural(noun, count)}"
