"""The words that our readers put into a case, where its author typed none."""

THE_HOUSE = "the house's cash drop"  # The name of the seat that holds it.
DOUBTS = {  # What could explain a history's payout with no fault of the site's.
    "rake": "The history does not show each winner's rake. If they were raked at "
    "different rates, that could explain the difference.",
    "unit": "The payout would agree if the smallest chip were {unit}.",
}
FROM_A_HISTORY = (
    "A hand history. The ranks were read from its cards, "
    "and the verifier takes them as given."
)
RAKE_LISTED = "Each pot's rake is its bets, less what was listed in the summary."
RAKE_INFERRED = (
    "The history does not show each pot's rake. It was inferred from the payouts "
    "themselves, so they cannot prove it right."
)
RAKE_ASSUMED = "The history does not show it, so we assume the main pot paid the rake."
SHARE_INFERRED = (
    "The history does not list the share of the player who cashed out. "
    "We inferred it from what nobody collected."
)
UNIT_IS_A_CHIP = "We assume that pots are split to one chip."
UNIT_IS_A_CENT = "We assume that pots are split to the cent."
SHARED_CARD = "The board is {cards}."
CHECK_THIS_HAND = "Check this hand: {doubt}."
