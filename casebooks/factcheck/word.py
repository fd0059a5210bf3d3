"""A Word file as a draft, with its tracked changes read as accepted."""

import re
from collections import Counter
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ..common.archive import Archive, Relationship, attribute, name_of
from .draft import MAX_MARKS, NOTE_MARK, Draft, Figure, Place
from .word_settings import field_target, hides, hiding_styles, setting, with_anchor

# Deleted text, formatting, and the second copy that is kept for older programs.
UNSEEN = {"del", "moveFrom", "pPr", "rPr", "Fallback"}
UNREADABLE = {"oMath": "an equation", "textpath": "WordArt"}
IN_A_RUN = """
t rPr br cr tab ptab noBreakHyphen softHyphen lastRenderedPageBreak pgNum fldChar
instrText delText delInstrText drawing pict object AlternateContent footnoteReference
endnoteReference commentReference footnoteRef endnoteRef annotationRef separator
continuationSeparator
""".split()  # All that we know how to read there, or to pass over.
SYMBOL_FONT = re.compile("[\ue000-\uf8ff]")  # Its characters mean nothing without it.
SHOWS_ITS_CODE = {"EQ", "SYMBOL", "MACROBUTTON", "FORMDROPDOWN"}  # Kinds of field.
BREAKS = {"br", "cr", "ptab", "num", "den", "sup"}  # The last three are in sums.
EMBEDDED = {"blip", "imagedata", "chart", "relIds", "altChunk"}
OTHER_PARTS = ["footnotes", "endnotes", "header", "footer"]
PAGE_FIELDS = {"PAGE", "NUMPAGES", "PAGEREF", "NOTEREF"}
OPENING_WORDS = 6
MAX_FIELD_CODE = 9_999  # Far longer than any address that Word takes.


def is_unknown(in_a_run: Element) -> bool:
    is_known = name_of(in_a_run) in IN_A_RUN or name_of(in_a_run) in EMBEDDED
    return not is_known or bool(SYMBOL_FONT.search(in_a_run.text or ""))


@dataclass(slots=True)
class Field:
    place: Place
    start: int
    code: str = ""


class Reader:
    """Puts the parts of a Word file in a draft."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.draft = Draft(is_word=True)
        self.related: dict[str, Relationship] = {}
        self.hiding_styles: set[str] = set()
        self.fields: list[Field] = []
        self.text_boxes: list[Element] = []  # Read after the paragraph that holds them.
        self.notes: dict[tuple[str, str], str] = {}  # "footnote 2", by kind and id.
        self.counts: Counter[str] = Counter()
        self.note = ""  # The note, header or footer that is being read.
        self.row = ""  # The row of a table that is being read.

    def part(self, name: str, kind: str = "") -> None:
        self.related = self.archive.relationships(name)
        root = self.archive.root(name)
        if not kind and name_of(root) != "document":
            raise self.archive.broken(f"{name} is no document")
        for child in root:
            self.note = kind
            if kind in ("footnotes", "endnotes"):
                self.note = self.notes.get((name_of(child), attribute(child, "id")), "")
            if self.note or not kind:  # A note that nothing refers to is not shown.
                self.element(child)
        while self.fields:
            self.end_field()

    def children(self, element: Element) -> None:
        for child in element:
            self.element(child)

    def mark_layout(self, name: str) -> None:
        """Where a row, a cell or a line starts."""
        if name == "tr":
            self.draft.next_row()
        elif name == "p" and not self.row:
            self.draft.row_start = self.draft.length
        elif name in ("tc", "tab"):
            self.draft.next_cell()
        if name in BREAKS:
            self.draft.write_break()

    def element(self, element: Element) -> None:
        name = name_of(element)
        is_deleted_row = name == "tr" and setting(element, "trPr", "del") is not None
        if name in UNSEEN or is_deleted_row:
            return
        if name in UNREADABLE:
            self.draft.cannot_read(UNREADABLE[name])
        self.mark_layout(name)
        if name == "p":
            self.paragraph(element)
        elif name == "tbl":
            self.table(element)
        elif name == "r":
            self.run(element)
        elif name in ("hyperlink", "fldSimple"):
            self.link(element)
        elif name == "txbxContent":
            self.text_boxes.append(element)
        elif name in EMBEDDED:
            self.embedded(element)
        else:
            self.children(element)

    def check_style(self, element: Element, *path: str) -> None:
        """Styles hide and show text in turn, so we do not say what is left to see."""
        if self.hiding_styles and (setting(element, *path) or "") in self.hiding_styles:
            self.draft.cannot_read("text in a style that hides it")

    def table(self, table: Element) -> None:
        self.check_style(table, "tblPr", "tblStyle")
        self.counts["table"] += 1
        number, outer_row, rows = self.counts["table"], self.row, 0
        self.draft.next_table()
        for child in table:
            rows += name_of(child) == "tr"
            self.row = f" in table {number}, row {rows}"
            self.element(child)
        self.draft.end_row()
        self.row = outer_row

    def paragraph(self, element: Element) -> None:
        place = self.draft.place = Place(self.draft.place.order + 1, "")
        first_piece = len(self.draft.pieces)
        self.check_style(element, "pPr", "pStyle")
        self.children(element)
        words = "".join(self.draft.pieces[first_piece:])[:200].split()
        if words and not self.note:
            self.counts["paragraph"] += 1
        where = self.note or f"paragraph {self.counts['paragraph']}{self.row}"
        if not words:
            place.label = f", after {where}"
        else:
            more = "…" if len(words) > OPENING_WORDS else ""
            place.label = f', {where} ("{" ".join(words[:OPENING_WORDS])}{more}")'
        if setting(element, "pPr", "rPr", "del") is None:  # Else it joins the next one.
            self.draft.write_break()
        boxes, self.text_boxes = self.text_boxes, []
        for box in boxes:
            self.children(box)

    def run(self, run: Element) -> None:
        self.check_style(run, "rPr", "rStyle")
        hidden = hides(run)
        raised = setting(run, "rPr", "vertAlign") == "superscript"
        for child in run:
            name = name_of(child)
            if name == "fldChar":
                self.field_mark(attribute(child, "fldCharType"))
            elif name == "instrText" and self.fields:
                code = self.fields[-1].code + (child.text or "")
                self.fields[-1].code = code[:MAX_FIELD_CODE]
            elif hidden or self.in_page_number():
                continue
            elif is_unknown(child):
                self.draft.cannot_read("a symbol or the like")
                self.draft.write("�")
                self.children(child)
            elif name in ("t", "noBreakHyphen"):
                self.draft.write((child.text or "") if name == "t" else "-", raised)
            elif name in ("footnoteReference", "endnoteReference"):
                self.note_mark(name.removesuffix("Reference"), attribute(child, "id"))
            else:
                self.element(child)

    def note_mark(self, kind: str, note_id: str) -> None:
        self.counts[kind] += 1
        self.notes[kind, note_id] = f"{kind} {self.counts[kind]}"
        self.draft.write(NOTE_MARK)

    def in_page_number(self) -> bool:
        words = self.fields[-1].code[:99].split() if self.fields else []
        return bool(words) and words[0] in PAGE_FIELDS

    def field_mark(self, kind: str) -> None:
        if kind == "begin":
            self.fields.append(Field(self.draft.place, self.draft.length))
        elif kind == "end" and self.fields:
            self.end_field()

    def end_field(self) -> None:
        field = self.fields.pop()
        if SHOWS_ITS_CODE.intersection(field.code.upper().split()[:1]):
            self.draft.cannot_read("a drop-down list, symbol or equation in a field")
        self.add_link(field.place, field.start, field_target(field.code))

    def link(self, element: Element) -> None:
        """A link as an element, or a field as an element."""
        field = Field(self.draft.place, self.draft.length, attribute(element, "instr"))
        self.fields.append(field)
        self.children(element)
        if self.fields and self.fields[-1] is field:
            self.end_field()
        related = self.related.get(attribute(element, "id"))
        address = related.target if related else ""
        target = with_anchor(address, attribute(element, "anchor"))
        self.add_link(field.place, field.start, target)

    def add_link(self, place: Place, start: int, target: str) -> None:
        if target and start < self.draft.length:  # Deleting its text deletes a link.
            self.draft.link(place, start, target)

    def embedded(self, element: Element) -> None:
        """A picture or chart. Word keeps an SVG inside a picture of it."""
        drawn = [inner for inner in element.iter() if name_of(inner) == "svgBlip"]
        holder = drawn[0] if drawn else element
        ids = [attribute(holder, name) for name in ("embed", "link", "id", "dm")]
        related = next((self.related[one] for one in ids if one in self.related), None)
        if related:
            is_inside = not related.external and self.archive.has(related.target)
            is_svg = is_inside and related.target.lower().endswith(".svg")
            data = self.archive.read(related.target) if is_svg else None
            figure = Figure(self.draft.place, related.target, data)
            self.draft.figures.append(figure)


def read_word(data: bytes) -> Draft:
    """A .docx file: its body, tables, text boxes, notes, headers and footers."""
    archive = Archive(data, "Word file", MAX_MARKS)
    reader = Reader(archive)
    main = archive.main_part("word/document.xml")
    related = archive.relationships(main).values()

    def parts(kind: str) -> list[str]:
        names = {part.target for part in related if part.kind == kind}
        return sorted(filter(archive.has, names or [f"word/{kind}.xml"]))

    for name in parts("styles"):
        reader.hiding_styles |= hiding_styles(archive.root(name))
    reader.part(main)
    for kind in OTHER_PARTS:
        for name in parts(kind):
            reader.part(name, kind)
    return reader.draft.finish()
