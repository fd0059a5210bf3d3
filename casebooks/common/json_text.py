"""JSON that writes amounts exactly."""

import json
import re

# The json module cannot write a Decimal as a number. So it writes an object in its
# place, which is then unwrapped. No text can look like that: its quotes are escaped.
ENCODER = json.JSONEncoder(
    default=lambda amount: {"Decimal": f"{amount:f}"}, check_circular=False
)
WRAPPED = re.compile(r'\{"Decimal": "(-?[0-9.]+)"\}')


def dumps(value: object) -> str:
    """One line of ASCII JSON."""
    return "".join(WRAPPED.split(ENCODER.encode(value)))
