"""Writes casebooks. Data flows one way: read and validate, plain records, pure rules, text and files."""
