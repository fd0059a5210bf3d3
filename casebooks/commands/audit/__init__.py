"""The command `audit`: a verdict on every hand of some histories."""
