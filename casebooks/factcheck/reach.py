"""Links that can be checked, but that a reader of the article cannot follow."""

import re

from .addresses import FILE_URL, folder_and_name, local_path

PLACEHOLDER = re.compile(r"([^/]*\.)?example\.(org|com|net)[:/]")
THIS_COMPUTER = re.compile(r"(localhost|127\.0\.0\.1)[:/]")
REMEDY = "link to the published page, as docs/publishing.md shows"


def why_unreachable(path: str, is_in_word: bool) -> str:
    """Why a link leads nowhere for a reader; or "" if it may lead somewhere."""
    folder, _ = folder_and_name(path)
    is_relative = bool(local_path(path))
    if FILE_URL.match(path) or THIS_COMPUTER.match(folder):
        return f"links to {folder:.200} lead to files on this computer; {REMEDY}"
    if is_relative and is_in_word:
        return f"links to {path:.200} are relative, with no site; {REMEDY}"
    if not is_relative and PLACEHOLDER.match(folder):
        return f"links to {folder:.200} lead to a placeholder; put in the real address"
    return ""
