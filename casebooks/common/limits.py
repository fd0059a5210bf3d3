"""The limits past which input is refused."""

MAX_BYTES = 64 * 2**20
MAX_CASES = 20_000
MAX_VALUES = 8_000_000  # Brackets and commas in JSON. This keeps parsing under 1 GB.
MAX_LINES = 1_100_000  # A little more than a spreadsheet can hold.
MAX_SEATS = 23
MAX_SEAT_NUMBER = 99
MAX_BOARDS = 3
MAX_BUSTS = 1_000
MAX_PLACES = 20_000  # In a payout table that has ranges.
MAX_CLOCK_HANDS = 1_000
MAX_HAND_LINES = 2_000  # In one hand of a history, or a told hand.
MAX_ACTIONS = 1_000  # In a told hand, with each forced bet and fold.
MAX_ACTION_TEXT = 200  # Characters in one of them.
MAX_TOLD_LINE = 20_000  # Characters in one line of a told hand.
MAX_LINE = 10_000  # Characters in one line of a history.
MAX_DIGITS = 18
MAX_TEXT = 10_000

TOO_MUCH = "the answers would be over 64 MB, which is the limit; split the cases"
TO_CITE_ANOTHER = (
    "to cite another, link to the CSV, or give it its own bundle with --case ID"
)


def count_values(text: str) -> int:
    """An upper bound on the values in JSON text."""
    return sum(map(text.count, "[{,"))
