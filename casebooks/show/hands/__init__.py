"""The sentences and the figure of a hand."""
