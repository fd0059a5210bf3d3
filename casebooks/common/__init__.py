"""Amounts, errors, limits and the rule books. Every other folder may use them."""

from pathlib import Path
from typing import Any

Record = dict[str, Any]  # A JSON object.

VERSION = "0.6.0"  # Of oddchip. Each file that stands alone has a copy of it.
YEAR = 2027  # Of that version, for a reference list.
FORMAT_VERSION = 2  # Of the bundles that we write. Every earlier one still opens.

IN_A_CLONE = __package__ == "casebooks.common"  # Installed, it is under `oddchip`.
PROGRAM = "python -m casebooks" if IN_A_CLONE else "oddchip-casebook"
HOME = Path(__file__).resolve().parents[1]  # The published bundles are folders in it.
