"""Words in users' bundles and drafts that we must know again. Do not reword them."""

import hashlib

from ...common import VERSION
from ...common.profiles import READ_ON

OF_A_USER = "This is a user's bundle"  # In a README, it tells such a bundle from ours.
FROM_A_HISTORY = "A hand history."  # How the source of such a case starts.
AT_DIFFERENT_RATES = "raked at different rates"  # This and the next are in its note.
WOULD_AGREE = "The payout would agree"
HOUSE_RULE = "No chip is lost or made, and only odd chips go elsewhere."  # A note.
STUDYS_HAND = "The study's hand"  # How the title of such a case starts.
ENGINES_TITLE = "What real poker engines pay"


def reference(work: str, file: str, data: bytes) -> str:
    """An entry for a reference list. The file's hash tells this work from any other."""
    short_hash = hashlib.sha256(data).hexdigest()[:12]
    edition = f"oddchip ({READ_ON[:4]}), version {VERSION}"
    return f"{edition}. {work}. {file}, SHA-256 {short_hash}."
