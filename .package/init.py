"""Poker-settlement studies. The modules are `generate`, `verify` and `casebooks`."""
