"""Settle pots, audit hand histories and place bust-outs under a named rule book.

Amounts are int or Decimal, never float. docs/development.md is the map of the source.

case       one hand, or one hand-for-hand question; "raw" until it has been read
rule book  a source of rules, such as TDA 2026
profile    the name under which we hold a rule book, such as "tda-2026"
casebook   one of the two kinds of collection: odd-chip or hand-for-hand
bundle     a casebook's files: JSON, CSV, page, README, verifier and hashes
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

if sys.version_info < (3, 10):  # noqa: UP036
    print("error: oddchip needs Python 3.10 or later; install one", file=sys.stderr)
    sys.exit(2)

from .common.errors import CaseError

if TYPE_CHECKING:
    from .commands.api import audit, place, place_file, settle, settle_file, split

__all__ = [
    "CaseError",
    "audit",
    "place",
    "place_file",
    "settle",
    "settle_file",
    "split",
]


def __getattr__(name: str) -> object:
    """Load the builder on first use. That would be a third of a fact check's time."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(".commands.api", __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
