"""Settle pots, audit hand histories and place bust-outs under a named rule book.

Amounts are int or Decimal, never float.
"""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    print("error: oddchip needs Python 3.10 or later; install one", file=sys.stderr)
    sys.exit(2)

from .builder.api import audit, place, place_file, settle, settle_file, split
from .common.errors import CaseError

__all__ = [
    "CaseError",
    "audit",
    "place",
    "place_file",
    "settle",
    "settle_file",
    "split",
]
