"""Hand histories, in the text format of PokerStars and GGPoker, as ordinary cases.

spellings  the words in which related sites differ, and the lines that do no harm
splitting  a file's bytes, as the text of each hand and the stretches that are none
actions    one hand's text, as a `History`: who put in, showed and collected what
summary    the end of that text, where the site sums up
money      the bets held against the summary; the rake of each pot; what was received
showdown   the seats' ranks, from the cards that they showed
played     all that together, checked
payout     that held against what was paid, and what else could explain a difference
to_hand    that as a `ParsedHand`
"""
