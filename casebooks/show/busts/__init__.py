"""The sentences and the figure of a hand-for-hand case."""
