"""A hand that is told action by action, in the language of docs/told-hands.md.

text      a file, as the text of each hand
lines     that text as a `Telling`; `words` reads an action, and `mentions` a player
players   who the players are, each with a seat number of our own
play      each deed as calls on `betting`, which keeps the ledger and the actions
showdown  the cards and the ranks
reader    all of these as a `Case`, which `figures` and `gaps` then check
stored    a told hand that we wrote as JSON, played again
"""
