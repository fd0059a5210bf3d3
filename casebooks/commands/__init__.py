"""Writes casebooks. Data flows one way: read, plain records, pure rules, then words.

case       one hand, or one hand-for-hand question; "raw" until it has been validated
rule book  a source of rules, such as TDA 2026
profile    the name under which we hold a rule book, such as "tda-2026"
casebook   one of the two kinds of collection: odd-chip or hand-for-hand
bundle     a casebook's files: JSON, CSV, page, README, verifier and hashes
"""
