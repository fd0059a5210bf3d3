"""Checks the numbers that a draft cites. `verify.py --article` calls it."""

from .drafts import Refused, check_drafts

__all__ = ["Refused", "check_drafts"]
