"""Answers as files: a bundle with its page and README, and safe replacement."""
