"""The ledger of bets, the pots, the cards, the places and the wrong methods.

Nothing here reads, writes, or makes a sentence.
"""
