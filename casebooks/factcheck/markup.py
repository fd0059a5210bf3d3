"""HTML as a draft. SVG and Markdown are read by way of it."""

import re
from collections import defaultdict
from contextlib import suppress
from html.parser import HTMLParser
from typing import NamedTuple

from ..common.errors import CaseError
from .addresses import cells_in, looks_cited
from .draft import Draft, Figure, Finding, Place

Attributes = dict[str, str]

MAX_OPEN = 50
END = "end-of-draft"  # Our own last tag. If it is not reached, something hides text.
IN_LINE = """
a abbr b bdi bdo big cite code data dfn em font i ins kbd label mark nobr output q samp
small span strong sub sup time tspan tt u var wbr
""".split()
EMPTY = "area base br col embed hr img input link meta source track wbr".split()
NEVER_SHOWN = ["script", "style", "template"]
ASIDES = ["title", "desc"]  # In an SVG, these are read aloud but not drawn.
SETTING = re.compile(r"(?<![\w-])(display|visibility)\s*:\s*([\w-]+)")
COMMENT = re.compile(r"(?s)<!--(?:-?>|(.*?)--!?>)")
FINDABLE = "until-found"
NO_TEXT_INPUTS = ["hidden", "checkbox", "radio", "password"]
EMBEDS = {"object": "data", "image": "href", "source": "srcset"}  # Where it is linked.
EMBEDS |= dict.fromkeys(["img", "embed", "iframe"], "src")


class Open(NamedTuple):
    """An element that has begun."""

    place: Place
    start: int
    targets: list[str]
    hides: bool


def targets_of(attributes: Attributes) -> list[str]:
    """What an element links to or cites. A bare `data-cite` means the study's table."""
    targets = [attributes["href"]] if "href" in attributes else []
    if "data-cite" in attributes:
        cell = attributes["data-cite"]
        targets.append(cell if "#" in cell else f"settlements.csv#{cell}")
    return targets


def cited_in_vain(attributes: Attributes) -> list[str]:
    """The attributes that were meant to cite a cell, but do not."""
    is_link = bool(targets_of(attributes))
    return [
        f"{key}={value}"
        for key, value in attributes.items()
        if key in ("data_cite", "datacite")
        or (key == "data-cite" and not value)
        or (not is_link and looks_cited(value))
    ]


class Elements(HTMLParser):
    """Puts elements and their text in a draft."""

    def __init__(self) -> None:
        super().__init__()
        self.draft = Draft()
        self.open: dict[str, list[Open | None]] = defaultdict(list)  # By tag.
        self.watched = 0  # How many open elements link or hide.
        self.hiding = 0
        self.reached_end = False
        self.after_label = False  # `data-label` marks a seat's or pot's own number.

    def line(self) -> int:
        return self.getpos()[0]

    def write(self, text: str) -> None:
        """Text on one line of the source."""
        if not self.hiding:
            self.draft.write(text, raised=bool(self.open["sup"]))

    def separate(self, tag: str, attributes: Attributes) -> None:
        """Keep the text on the two sides of a tag apart, if a reader sees it so."""
        moved = "x" in attributes or "y" in attributes
        if not self.hiding and (moved or tag.rpartition(":")[2] not in IN_LINE):
            self.draft.write_break()

    def is_hidden(self, attributes: Attributes) -> bool:
        """An element may undo its own hiding, or the visibility of its parent."""
        own = [f"{key}:{attributes.get(key, '')}" for key in ("display", "visibility")]
        style = ";".join([*own, attributes.get("style", "")])
        settings = SETTING.findall(style.lower())
        shown = [key for key, value in settings if value not in ("none", "hidden")]
        # A link or a search shows what is hidden until found, so it is checked.
        is_marked = attributes.get("hidden", FINDABLE).lower() != FINDABLE
        hidden = is_marked or len(shown) < len(settings)
        if (hidden and shown) or (self.hiding and "visibility" in shown):
            self.draft.cannot_read("text that is hidden and then shown again")
        return hidden

    def read_attributes(self, tag: str, attributes: Attributes) -> None:
        """What a reader sees of a picture, a form's field or a frame."""
        if tag in EMBEDS and attributes.get(EMBEDS[tag]) and not self.hiding:
            figure = Figure(self.draft.place, attributes[EMBEDS[tag]])
            self.draft.figures.append(figure)
            self.write(attributes.get("alt", ""))
            self.draft.write_break()
        is_text = attributes.get("type", "").lower() not in NO_TEXT_INPUTS
        if tag in ("input", "textarea") and is_text:
            self.write(attributes.get("value") or attributes.get("placeholder", ""))
        if tag == "option":
            self.write(f"{attributes.get('label', '')} ")
        if "srcdoc" in attributes:
            self.draft.cannot_read("a frame")
        if tag == "base" and "href" in attributes:
            self.draft.broken("<base> moves every relative link; remove it")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # Of two attributes with one name, a browser takes the first.
        attributes = {k.removeprefix("xlink:"): v or "" for k, v in reversed(attrs)}
        self.draft.go_to_line(self.line())
        self.reached_end = tag == END
        self.after_label = "data-label" in attributes
        for attribute in cited_in_vain(attributes):
            cause = f"<{tag} {attribute:.200}> names a cell, but is no link"
            self.draft.broken(f"{cause}; link the value itself, and not as a picture")
        in_a_link = tag in ASIDES and self.watched
        hides = bool(self.is_hidden(attributes) or in_a_link or tag in NEVER_SHOWN)
        if not hides:
            self.separate(tag, attributes)
        if tag == "table":
            self.draft.next_table()
        elif tag == "tr":
            self.draft.next_row()
        elif tag in ("td", "th"):
            self.draft.next_cell()
        self.begin(tag, targets_of(attributes), hides)
        self.read_attributes(tag, attributes)
        if tag in EMPTY:
            self.handle_endtag(tag)

    def begin(self, tag: str, targets: list[str], hides: bool) -> None:
        if not targets and not hides:
            self.open[tag].append(None)
            return
        self.open[tag].append(Open(self.draft.place, self.draft.length, targets, hides))
        self.watched += 1
        self.hiding += hides
        if self.watched > MAX_OPEN:
            cause = f"over {MAX_OPEN} links or hidden elements are open"
            raise CaseError(f"line {self.line()}: {cause}; close them")

    def handle_endtag(self, tag: str) -> None:
        self.after_label = False
        if tag in ("tr", "table"):
            self.draft.end_row()
        element = self.open[tag].pop() if self.open[tag] else None
        if element:
            self.watched -= 1
            self.hiding -= element.hides
            for target in element.targets:
                self.draft.link(element.place, element.start, target)
        if not (element and element.hides):
            self.separate(tag, {})

    def handle_data(self, data: str) -> None:
        if self.hiding and cells_in(data):
            cause = "a citation is in a script or hidden text; show it, or delete it"
            self.draft.broken(cause, Place.at_line(self.line()))
        aside = self.open["svg"] and any(self.open[tag] for tag in ASIDES)
        label = self.after_label and re.fullmatch(r"\d\d?", data)
        if (aside or label) and not self.watched:
            self.draft.write_break()
            return
        for line, text in enumerate(data.split("\n"), self.line()):
            self.draft.go_to_line(line)
            self.write(text if line == self.line() else f" {text}")

    def handle_comment(self, data: str) -> None:
        if cells_in(data):
            cause = "a citation in code or a comment is taken for an example"
            self.draft.unchecked.append(Finding(Place.at_line(self.line()), cause))

    def unknown_decl(self, data: str) -> None:
        if data.startswith("CDATA["):
            self.handle_data(data.removeprefix("CDATA["))

    # Patch releases of Python differ on these two, and a draft must have one verdict.

    def set_cdata_mode(self, elem: str, **options: bool) -> None:
        if elem in ("script", "style"):
            super().set_cdata_mode(elem)

    def parse_comment(self, i: int, report: bool = True) -> int:
        if comment := COMMENT.match(self.rawdata, i):
            self.handle_comment(comment[1] or "")
        return comment.end() if comment else -1

    def finish(self) -> Draft:
        """The draft. A citation or hidden element that is still open is a breakage."""
        for tag, elements in self.open.items():
            for element in filter(None, elements):
                if element.hides or any(map(looks_cited, element.targets)):
                    cause = f"<{tag}> is never closed; add </{tag}>"
                    self.draft.broken(cause, element.place)
        return self.draft.finish()


def read_markup(text: str) -> Draft:
    elements = Elements()
    with suppress(AssertionError):  # How html.parser gives up on a broken declaration.
        elements.feed(f"{text}<{END}>")
    if not elements.reached_end:
        cause = "a tag or comment is broken or never closed, and hides all that follows"
        elements.draft.broken(f"{cause}; close it", Place.at_line(elements.line()))
    return elements.finish()
