"""Answers as files: a bundle, its README, escaping, and safe replacement."""
