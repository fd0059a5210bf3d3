"""JSON that writes amounts exactly."""

import json
import re

# The json module cannot write a Decimal as a number, and has no hook for it. So a
# Decimal travels as a string behind a mark, and loses mark and quotes afterwards. The
# mark is half of a character, which no text of a case may hold.
ENCODER = json.JSONEncoder(
    default=lambda amount: f"\udc00{amount:f}", check_circular=False
)
MARKED_DECIMAL = re.compile(r'"\\udc00(-?[0-9.]+)"')


def dumps(value: object) -> str:
    """One line of ASCII JSON."""
    return MARKED_DECIMAL.sub(lambda marked: marked[1], ENCODER.encode(value))
