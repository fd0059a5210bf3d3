"""Reads every draft with the figures that it embeds. Only an SVG has text to read."""

import base64
import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote, unquote_to_bytes

from ..common.errors import CaseError, check_limit
from ..common.input_files import decode, read_bytes
from .addresses import Address, local_path, read_address
from .draft import MAX_MARKS, Draft, Figure, Finding
from .markdown import read_markdown
from .markup import read_markup
from .routes import Route, Router
from .svg import read_svg
from .targets import BARE, Target, folder_and_name, real_path
from .word import read_word

MARKS = "lines, tags and brackets"
MARKUP_ENDINGS = (".html", ".htm", ".xhtml", ".xml", ".svg")
SAVE_AGAIN = "save the draft as .docx, Markdown or HTML"
OTHER_FORMATS = {
    b"%PDF": "it is a PDF, which cannot be checked",
    b"{\\rtf": "it is an RTF file, which cannot be checked",
    b"\xd0\xcf\x11\xe0": "it is encrypted with a password, or is an old .doc file",
}
OUR_PAGE = b'<footer>\n<h2 id="reference">'  # Our pages have this, under any name.


def read_draft(name: str, data: bytes) -> Draft:
    """A draft in any of the formats. What is not Word or markup is Markdown."""
    for opening, cause in OTHER_FORMATS.items():
        if data.startswith(opening):
            raise CaseError(f"{cause}; {SAVE_AGAIN}, with no password")
    if data.startswith(b"PK\3\4") or name.lower().endswith(".docx"):
        return read_word(data)
    text = decode(data, "save it as UTF-8, or as .docx")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if name.lower().endswith(MARKUP_ENDINGS):
        check_limit(text.count("\n") + text.count("<"), MAX_MARKS, MARKS)
        return read_svg(text) if name.lower().endswith(".svg") else read_markup(text)
    check_limit(sum(map(text.count, "\n<[]`*_~\\")), MAX_MARKS, MARKS)
    return read_markdown(text)


@dataclass(eq=False)
class Document:
    """A draft or a figure."""

    name: str
    draft: Draft
    folder: Path
    own_page: str = ""  # Its file's name, if it is one of our pages.
    svg: bytes = b""  # Its bytes, if it is a figure.
    is_inline: bool = False  # It lies in another draft, and so in no folder.
    figures: list["Document"] = field(default_factory=list)
    leads: dict[str, tuple[Address, Route]] = field(default_factory=dict)

    def on_disk(self, path: str) -> Path | None:
        """The file on this computer that a link leads to, if it is not on the web."""
        relative = local_path(path).replace("\\", "/")
        if not relative or self.is_inline:
            return None
        file = self.folder / relative
        return file / "index.html" if os.path.isdir(file) else file

    def tell(self, router: Router) -> None:
        """Give the router each link that could be a citation."""
        for link in self.draft.links:
            if link.target in self.leads:
                continue
            is_to_own_value = link.target.startswith("#") and "/" in link.target
            page = self.own_page if is_to_own_value else ""
            address = read_address(page + link.target)
            folder = folder_and_name(address.path)[0]
            case, svg = (address.stem(), self.svg) if folder == BARE else ("", b"")
            on_disk = self.on_disk(address.path)
            target = Target(folder, address.file, self.folder, on_disk, case, svg)
            route = Route(target, [])
            if address.could_cite():
                route = router.routes.setdefault(route.target, route)
                route.addresses.append(address)
            self.leads[link.target] = address, route


class NotForUs(CaseError):
    """A figure that we do not check. Any other that we cannot read is a fault."""


def load(figure: Figure, folder: Path) -> Path | bytes:
    """A figure's file, or its bytes. CaseError, with the reason, if it has neither."""
    kind, _, content = figure.address.partition(",")
    if figure.data is not None:
        return figure.data
    if kind.startswith("data:image/svg"):
        data = unquote_to_bytes(content)
        try:
            return base64.b64decode(data) if kind.endswith(";base64") else data
        except ValueError:
            raise CaseError("its data is broken; embed it again") from None
    if kind.startswith("data:") or ".svg" not in figure.address.lower():
        raise NotForUs("any numbers in a picture must be checked by eye")
    relative = unquote(local_path(figure.address))
    if not relative:
        raise NotForUs("nothing is fetched; check a draft that embeds your copy")
    if not os.path.isfile(folder / relative):
        raise CaseError("there is no such file; correct its address")
    return Path(os.path.normpath(folder / relative))


class Reader:
    def __init__(self, router: Router) -> None:
        self.router = router
        self.files: dict[str, Document] = {}  # By real path.

    def file(self, path: Path) -> Document:
        """A file is read once, however often it is named."""
        real = real_path(path)
        if real not in self.files:
            data = read_bytes(path)
            document = Document(str(path), read_draft(path.name, data), path.parent)
            is_page = OUR_PAGE in data or path.name.endswith("-casebook.html")
            document.own_page = quote(path.name) if is_page else ""
            document.svg = data if path.suffix.lower() == ".svg" else b""
            self.files[real] = document
            self.follow(document)
        return self.files[real]

    def figure(self, figure: Figure, outer: Document) -> Document:
        svg = load(figure, outer.folder)
        if isinstance(svg, Path):
            return self.file(svg)
        name = f"{outer.name}{figure.place.label}, in its SVG"
        draft = read_draft(".svg", svg)
        document = Document(name, draft, outer.folder, svg=svg, is_inline=True)
        self.follow(document)
        return document

    def follow(self, document: Document) -> None:
        """Take note of a document's links, and read its figures."""
        document.tell(self.router)
        for figure in document.draft.figures:
            try:
                document.figures.append(self.figure(figure, document))
            except CaseError as error:
                is_inline = figure.address.startswith("data:")
                label = "an inline picture" if is_inline else figure.address[:99]
                finding = Finding(figure.place, f"{label}: {error}")
                if isinstance(error, NotForUs):
                    document.draft.unchecked.append(finding)
                else:
                    document.draft.faults.append(finding)

    def article(self, path: Path) -> Document:
        try:
            return self.file(path)
        except CaseError as error:
            raise CaseError(f"{path}: {error}") from None
        except (MemoryError, RecursionError):
            raise CaseError(f"{path}: it is too large or too deep; split it") from None
