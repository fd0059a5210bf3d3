"""Hand histories, in the text format of PokerStars and GGPoker, as ordinary cases.

files      the files in some folders, and the lines of each
spellings  the words in which related sites differ, and the lines that do no harm
finding    a file's lines, as the text of each hand and the stretches that are none
actions    one hand's text, as a `History`: who put in, showed and collected what
summary    the end of that text, where the site sums up
money      the bets held against the summary; the rake of each pot; what was received
showdown   the seats' ranks, from the cards that they showed
played     all that together, checked
payout     that held against what was paid, and what else could explain a difference
cases      that as a raw case
audit      a verdict on each hand of some files; `cores` shares the work out
report     the verdicts in words or JSON
"""
