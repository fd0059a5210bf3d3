"""The parts of a .docx file, read with a limit on what they may unpack to."""

import io
import posixpath
import zipfile
import zlib
from typing import NamedTuple
from xml.etree import ElementTree

from ..builder.limits import MAX_BYTES
from .draft import Refused, require_few_marks

MAX_PARTS = 10_000
PIECE = 2**20
SAVE_AGAIN = "open it in your word processor, and save it again as .docx"
UNREADABLE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    NotImplementedError,
    OverflowError,
)


class Relationship(NamedTuple):
    kind: str  # Such as "hyperlink", "footnotes" or "image".
    target: str  # An address, or the name of a part.
    external: bool


class NoDoctype(ElementTree.TreeBuilder):
    def doctype(self, name: str, pubid: str, system: str) -> None:
        """Word writes none, and one can define text that expands without end."""
        raise Refused(f"it has XML that no word processor writes; {SAVE_AGAIN}")


def broken(cause: object) -> Refused:
    return Refused(f"it is broken, or is not a Word file ({cause!s:.99}); {SAVE_AGAIN}")


class Archive:
    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\1\2") > MAX_PARTS:
            raise Refused(
                f"it has over {MAX_PARTS:,} parts, which is the limit; split it"
            )
        try:
            self.zip = zipfile.ZipFile(io.BytesIO(data))
        except UNREADABLE as error:
            raise broken(error) from None
        self.parts = {info.filename: info for info in self.zip.infolist()}
        self.unpacked = 0
        self.marks = 0

    def read(self, name: str) -> bytes:
        """A part's bytes. No more is unpacked than the archive declares."""
        if name not in self.parts:
            raise broken(f"it has no {name}")
        info = self.parts[name]
        if info.flag_bits & 1:
            raise Refused("it is encrypted; save it again with no password")
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise broken("an unknown compression")
        self.unpacked += info.file_size
        if self.unpacked > MAX_BYTES:
            raise Refused(
                "its text unpacks to over 64 MB, which is the limit; split it"
            )
        try:
            with self.zip.open(info) as part:
                return part.read(info.file_size + 1)
        except UNREADABLE as error:
            raise broken(error) from None

    def xml(self, name: str) -> ElementTree.Element:
        data = self.read(name)
        self.marks += data.count(b"<") + data.count(b"=")
        require_few_marks(self.marks)
        parser = ElementTree.XMLParser(target=NoDoctype())
        try:
            for start in range(
                0, len(data), PIECE
            ):  # In pieces, so a refusal stops it.
                parser.feed(data[start : start + PIECE])
            root: ElementTree.Element = parser.close()
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise broken(f"{name}: {error}") from None
        return root

    def relationships(self, part: str) -> dict[str, Relationship]:
        """What a part refers to, by id. The archive itself is the part ""."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        found = {}
        for element in self.xml(listing) if listing in self.parts else []:
            target = element.get("Target", "")
            kind = element.get("Type", "").rpartition("/")[2]
            external = element.get("TargetMode") == "External" or kind == "hyperlink"
            if not external:
                target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
            found[element.get("Id", "")] = Relationship(kind, target, external)
        return found
