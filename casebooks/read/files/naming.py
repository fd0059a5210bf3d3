"""A bundle's title, the web address of its folder, and whether it hides names."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from ...common import Record
from ...common.errors import CaseError, FieldError, quoted
from ..fields.text import free_text

FOLDER_ON_THE_WEB = re.compile(r"(?i)https?://[^\s/?#@]+(/[^?#]*)?")
PAGE_IN_IT = re.compile(r"(?i)(?<=/)(index|[a-z-]+-casebook)\.html$")


class Naming(NamedTuple):
    title: str = ""
    address: str = ""  # It ends with "/".
    names_hidden: bool = False

    def with_names_hidden(self) -> "Naming":
        """A title that was given for a bundle with names may hold one."""
        return self if self.names_hidden else Naming("", self.address, True)

    def labels(self) -> dict[str, str]:
        """What must name nobody, by its option."""
        return {"--address": unquote(urlsplit(self.address).path)}


def web_address(value: object) -> str:
    """A folder's address, in a form that is safe in HTML and Markdown."""
    address = PAGE_IN_IT.sub("", free_text(value).strip())
    if not address:
        return ""
    if not FOLDER_ON_THE_WEB.fullmatch(address) or address.endswith((".html", ".htm")):
        cause = f"{quoted(value)} is not the web address of a folder"
        raise FieldError(cause, "write it like https://example.org/hands/final/")
    return quote(address, safe=":/%@+,=").removesuffix("/") + "/"


def read_naming(found: Record, prefix: str) -> Naming:
    """From a bundle's JSON, or from options. `prefix` names a field in a message."""
    texts = {}
    for key, read in ("title", free_text), ("address", web_address):
        try:
            texts[key] = " ".join(read(found.get(key) or "").split())
        except FieldError as error:
            raise CaseError(f"{prefix}{key}: {error}") from None
    return Naming(texts["title"], texts["address"], found.get("names_hidden") is True)
