"""Settle pots and place bust-outs under a named rule book.

Amounts are int or Decimal, never float.
"""

from .builder.api import place, place_file, settle, settle_file, split
from .builder.errors import CaseError

__all__ = ["CaseError", "place", "place_file", "settle", "settle_file", "split"]
