"""How a reference list names a bundle or the study."""

import hashlib

from ...common import VERSION
from ...common.rule_books import READ_ON


def reference(work: str, file: str, data: bytes) -> str:
    """An entry for a reference list. The file's hash tells this work from any other."""
    short_hash = hashlib.sha256(data).hexdigest()[:12]
    edition = f"oddchip ({READ_ON[:4]}), version {VERSION}"
    return f"{edition}. {work}. {file}, SHA-256 {short_hash}."
