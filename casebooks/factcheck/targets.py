"""Where a link leads, without what makes no difference, such as `www.` or `http`."""

import os
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from .addresses import TABLE_NAME


class Folder(NamedTuple):
    """A folder on the web, in lower case. That of a bare link is all empty."""

    host: str = ""  # Without one, it is on any host.
    path: str = ""  # "/hands/monday/"; or "monday/", for any path that ends so.
    page: str = ""  # "story" for story.html. Two such pages may be of two bundles.

    def __str__(self) -> str:
        return f"{self.host}{self.path}{self.page}"

    def has_name_of(self, table: Path) -> bool:
        """Whether it is called as the folder of a table on this disk is."""
        name = Path(os.path.abspath(table)).parent.name.lower()
        return self.page == name or f"/{self.path}".endswith(f"/{name}/")

    def may_be(self, other: "Folder") -> bool:
        """Whether the two can be spellings of one place."""
        if self.host and other.host and self.host != other.host:
            return False
        own, others = (f"{one.path}{one.page}".rstrip("/") for one in (self, other))
        if end_alike(f"{own}/", f"{others}/"):
            return True
        return not (self.page and other.page) and end_alike(self.path, other.path)


BARE = Folder()


class Target(NamedTuple):
    """What some links share, so that one bundle answers for them all."""

    folder: Folder
    file: str  # The name of its table; or "" for a page that has a name of its own.
    beside: Path  # The folder of the draft.
    on_disk: Path | None  # The file that a relative or file: link leads to.
    case: str  # A bare link goes by its own case,
    figure: bytes  # and by the figure that it is in.


def real_path(path: Path | str) -> str:
    """One spelling for each file, also on Windows, where letter case does not count."""
    return os.path.normcase(os.path.realpath(path))


def end_alike(one: str, other: str) -> bool:
    return one == other or one.endswith(f"/{other}") or other.endswith(f"/{one}")


@lru_cache
def folder_and_name(path: str) -> tuple[Folder, str]:
    """The folder of a link, behind any redirect; and the name of its file, if any."""
    path = path.lower().replace("\\", "/")
    if names := list(TABLE_NAME.finditer(path)):
        path = path[: names[-1].end()]
    *schemes, path = re.split(r"(?:https?:|^)//(?:www\.)?", path)
    if not names:
        path = path.partition("?")[0]
    host = ""
    if schemes:
        host, _, rest = path.partition("/")
        path = f"/{rest}"
    folder, slash, name = re.sub(r"^(\.\.?/)+", "", path).rpartition("/")
    if names or name in ("", "index", "index.html"):
        return Folder(host, folder + slash), name
    if "." not in name:
        return Folder(host, f"{folder}{slash}{name}/"), ""
    return Folder(host, folder + slash, name.rpartition(".")[0]), name
