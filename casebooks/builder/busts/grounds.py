"""What an answer rests on: a finding, a source's boundary, or a named assumption."""

FINDINGS = {  # Why an answer is settled.
    "lone": "A lone bust takes the last place.",
    "field": "At any table, the larger starting stack finishes higher; "
    "equal stacks tie and share equally.",
    "table": "At one table, the larger starting stack finishes higher.",
    "after-ante": "In the money, with a big blind ante, "
    "the larger stack after the ante finishes higher.",
    "tables-tie": "Players who bust on the same hand at different tables tie.",
    "announcement": "The announcement hand's busts reach the money, "
    "so they share the places paid.",
    "clock": "Each hand takes 2 minutes off the clock, or as asked up to 3; "
    "blinds rise as it runs.",
    "fixed-clock": "Each hand takes 2 minutes off the clock, however long it lasts; "
    "blinds rise as it runs.",
    "all-in": "After an all-in and a call, "
    "the cards stay face down and the dealer waits to be told.",
}
BOUNDARIES = {  # What is missing where an answer is source-silent.
    "no-ranking": "It gives no order for busts on one hand; "
    "its announcement example is no placement system.",
    "ante-rule-only": "It orders busts on one hand "
    "only in the money and with a big blind ante.",
    "across-tables": "It does not mention tables, "
    "and so does not order busts at different ones.",
    "equal-stacks": "It does not say how equal stacks at one table finish.",
    "mixed": "It orders busts at one table and ties busts at different tables, "
    "but does not combine the two.",
    "share-or-order": "It does not say how the announcement hand's share "
    "meets the order at one table.",
    "no-clock": "It does not cover the clock or the blinds during hand-for-hand play.",
    "no-procedure": "It does not cover an all-in during hand-for-hand play.",
}
ASSUMPTIONS = {
    "beyond-the-bubble": "Rule 126 b holds in the money too, although hand-for-hand "
    "play has ended by then. We found no other clause for such busts.",
    "blinds-follow-clock": "Blinds rise with the time that is really taken off. RP-8 D "
    "speaks of two minutes a hand, but RP-8 B allows up to three.",
    "equal-shares": "Players who tie or share divide the prizes equally; "
    "the texts say only tie and share.",
    "order-before-share": "Busts at one table are ordered by stack on the announcement "
    "hand too: Rule 126 b has no exception, and Rule 126 c speaks of eligibility.",
}
INDIVISIBLE = (
    "A share that does not divide is given exactly: "
    "no source says who gets the remainder."
)
GLOSSARIES = {  # As a bundle's JSON has them.
    "assumptions": ASSUMPTIONS,
    "findings": FINDINGS,
    "boundaries": BOUNDARIES,
    "indivisible": INDIVISIBLE,
}
