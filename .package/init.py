"""Poker-settlement studies: `oddchip.generate`, `oddchip.verify` and `oddchip.casebooks`."""
