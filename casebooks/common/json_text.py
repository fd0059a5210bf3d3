"""JSON that writes amounts exactly."""

import json
import re

# The json module cannot write a Decimal as a number. So it writes an object in its
# place, which is then unwrapped. No text can look like that: its quotes are escaped.
ENCODER = json.JSONEncoder(
    default=lambda amount: {"Decimal": f"{amount:f}"}, check_circular=False
)
WRAPPED = re.compile(r'\{\s*"Decimal": "(-?[0-9.]+)"\s*\}')


def dumps(value: object) -> str:
    """One line of ASCII JSON."""
    return "".join(WRAPPED.split(ENCODER.encode(value)))


def indented(value: object) -> str:
    """The same with a value to a line."""
    return "".join(WRAPPED.split(json.dumps(value, indent=1, default=ENCODER.default)))
