"""Links that can be checked, but that a reader of the article cannot follow."""

import re
from collections.abc import Iterator

from .addresses import FILE_URL, local_path
from .documents import Document
from .draft import Finding

PLACEHOLDER = re.compile(r"(.*\.)?example\.(org|com|net)(:.*)?")
THIS_COMPUTER = re.compile(r"(localhost|127\.0\.0\.1)(:.*)?")
# A redirect's own "&" is encoded once less than the "#" of the link that it wraps.
WRAPPED_TRACKING = r"%((?:25)*)23[^&]{,999}?%\1(?i:3f|26)[\w-]+[%=]"
TRACKED = re.compile(rf"#[^#]*[?&][\w-]+=|{WRAPPED_TRACKING}")
TRACKING = "tracking after the # stops a link from opening its value; cut it off"
REMEDY = "link to the published page, as docs/publishing.md shows"


def unreachable_links(document: Document) -> Iterator[Finding]:
    for place, _, _, target in document.draft.links:
        address, route = document.leads[target]
        folder, is_relative = route.target.folder, bool(local_path(address.path))
        these = f"links to {folder!s:.200}"
        if FILE_URL.match(address.path) or THIS_COMPUTER.fullmatch(folder.host):
            yield Finding(place, f"{these} lead to files on this computer; {REMEDY}")
        elif is_relative and document.draft.is_word:
            cause = f"links to {address.path:.200} are relative, with no site"
            yield Finding(place, f"{cause}; {REMEDY}")
        elif PLACEHOLDER.fullmatch(folder.host):
            yield Finding(place, f"{these} lead to a placeholder; use the real address")
        if address.could_cite() and TRACKED.search(target[:9999]):
            yield Finding(place, TRACKING)
