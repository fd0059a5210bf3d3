"""Checks the numbers in a draft. `verify.py --article` calls `check`.

No number that a reader will see is passed over in silence: it is either held against a
verified value, or listed as not checked. A reader for each format turns a file into a
`Draft`, and one judge does the rest.
"""

from .report import check

__all__ = ["check"]
