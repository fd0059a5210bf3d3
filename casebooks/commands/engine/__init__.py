"""Hands that any engine can play, the run against one, and the verdicts on it."""
