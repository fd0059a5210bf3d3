"""What goes wrong with input, and the limits past which it is refused."""

from typing import Any

Record = dict[str, Any]

MAX_BYTES = 64 << 20
MAX_CASES = 20_000
MAX_VALUES = 8_000_000  # Brackets and commas in a JSON file: what keeps parsing under 1 GB.
MAX_LINES = 1_100_000  # A little more than a spreadsheet can hold.
MAX_SEATS = 23
MAX_SEAT_NUMBER = 99
MAX_BUSTS = MAX_HANDS = 1_000
MAX_DIGITS = 18
MAX_TEXT = 10_000


class CaseError(ValueError):
    """Input or output that is refused. `problems` has one line for each: place, cause and remedy."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class Bad(Exception):
    """A fault inside one case: in a field, perhaps of a member such as ("seats", 2)."""

    def __init__(self, cause: str, field: str = "", member: tuple[str, int] | None = None) -> None:
        self.cause, self.field, self.member = cause, field, member
