"""HTML and SVG as a draft."""

import re
from collections import defaultdict
from contextlib import suppress
from html.parser import HTMLParser
from typing import NamedTuple

from ..common.errors import CaseError
from .addresses import looks_cited
from .draft import Draft, Example, Figure, Page, Place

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
HIDING_STYLE = re.compile(r"(?i)(?<![\w-])(display\s*:\s*none|visibility\s*:\s*hidden)")
SHOWING_STYLE = re.compile(
    r"(?i)(?<![\w-])(display|visibility)\s*:(?!\s*(none|hidden))"
)
NO_TEXT_INPUTS = ["hidden", "checkbox", "radio", "password"]
EMBEDS = {
    "img": "src",
    "embed": "src",
    "iframe": "src",
    "object": "data",
    "image": "href",
    "source": "srcset",
}


class Open(NamedTuple):
    """An element that has begun."""

    place: Place
    start: int
    targets: list[str]
    hides: bool


def is_hidden(attributes: Attributes) -> bool:
    return (
        "hidden" in attributes
        or attributes.get("display") == "none"
        or attributes.get("visibility") == "hidden"
        or bool(HIDING_STYLE.search(attributes.get("style", "")))
    )


def shown_by(attributes: Attributes) -> set[str]:
    """Which of display and visibility an element sets, and not to hide itself."""
    own = [
        f"{key}:{attributes[key]}"
        for key in attributes.keys() & {"display", "visibility"}
    ]
    style = ";".join([attributes.get("style", ""), *own])
    return {match[1].lower() for match in SHOWING_STYLE.finditer(style)}


def targets_of(attributes: Attributes) -> list[str]:
    """What an element links to or cites. A bare `data-cite` means the study's table."""
    targets = [attributes["href"]] if "href" in attributes else []
    if "data-cite" in attributes:
        cell = attributes["data-cite"]
        targets.append(cell if "#" in cell else f"settlements.csv#{cell}")
    return targets


def cites_in_vain(attributes: Attributes) -> bool:
    """Whether an attribute was meant to cite a cell, but does not."""
    is_misspelled = bool({"data_cite", "datacite"} & attributes.keys())
    if is_misspelled or attributes.get("data-cite") == "":
        return True
    return not targets_of(attributes) and any(map(looks_cited, attributes.values()))


class Elements(HTMLParser):
    """Puts elements and their text on a page."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self.page = page
        self.open: dict[str, list[Open | None]] = defaultdict(list)  # By tag.
        self.watched = 0  # How many open elements link or hide.
        self.hiding = 0

    def write(self, text: str) -> None:
        """Text on one line of the source."""
        if not self.hiding:
            self.page.write(text, raised=bool(self.open["sup"]))

    def separate(self, tag: str, attributes: Attributes) -> None:
        """Keep the text on the two sides of a tag apart, if a reader sees it so."""
        moved = "x" in attributes or "y" in attributes
        if not self.hiding and (moved or tag.rpartition(":")[2] not in IN_LINE):
            self.page.write_break()

    def embed(self, tag: str, attributes: Attributes) -> None:
        address = attributes.get(EMBEDS[tag], "")
        if address and not self.hiding:
            self.page.draft.figures.append(Figure(self.page.place, address))
            self.write(attributes.get("alt", ""))
            self.page.write_break()

    def check_shown_again(self, attributes: Attributes) -> None:
        """An element may undo its own hiding, or the visibility of its parent."""
        if is_hidden(attributes):
            is_shown_again = bool(shown_by(attributes))
        else:
            is_shown_again = self.hiding > 0 and "visibility" in shown_by(attributes)
        if is_shown_again:
            self.page.cannot_read("text that is hidden and then shown again")

    def text_in_attributes(self, tag: str, attributes: Attributes) -> None:
        """What a reader sees of a form's field or of a frame."""
        is_text = attributes.get("type", "").lower() not in NO_TEXT_INPUTS
        if tag in ("input", "textarea") and is_text:
            self.write(attributes.get("value") or attributes.get("placeholder", ""))
        if tag == "option":
            self.write(f"{attributes.get('label', '')} ")
        if "srcdoc" in attributes:
            self.page.cannot_read("a frame")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # Of two attributes with one name, a browser takes the first.
        attributes = {k.removeprefix("xlink:"): v or "" for k, v in reversed(attrs)}
        if cites_in_vain(attributes):
            self.page.broken(
                f"<{tag}> names a cell, but is no link; use href or data-cite, "
                "with the value as the element's text"
            )
        in_a_link = tag in ASIDES and self.watched
        hides = bool(in_a_link or tag in NEVER_SHOWN or is_hidden(attributes))
        self.check_shown_again(attributes)
        if not hides:
            self.separate(tag, attributes)
            if tag in EMBEDS:
                self.embed(tag, attributes)
        self.begin(tag, targets_of(attributes), hides)
        self.text_in_attributes(tag, attributes)
        if tag in EMPTY:
            self.end(tag)

    def begin(self, tag: str, targets: list[str], hides: bool) -> None:
        if not targets and not hides:
            self.open[tag].append(None)
            return
        self.open[tag].append(Open(self.page.place, self.page.length, targets, hides))
        self.watched += 1
        self.hiding += hides
        if self.watched > MAX_OPEN:
            cause = f"over {MAX_OPEN} links or hidden elements are open"
            raise CaseError(f"line {self.page.place.order}: {cause}; close them")

    def end(self, tag: str) -> Open | None:
        element = self.open[tag].pop() if self.open[tag] else None
        if element:
            self.watched -= 1
            self.hiding -= element.hides
            for target in element.targets:
                self.page.link(element.place, element.start, target)
        return element

    def handle_endtag(self, tag: str) -> None:
        element = self.end(tag)
        if not (element and element.hides):
            self.separate(tag, {})

    def read_tag(self, tag: str) -> None:
        """One whole tag that stands in Markdown."""
        self.reset()
        self.feed(tag)

    def finish(self) -> Draft:
        """The draft. A citation or hidden element that is still open is a breakage."""
        for tag, elements in self.open.items():
            for element in filter(None, elements):
                if element.hides or any(map(looks_cited, element.targets)):
                    cause = f"<{tag}> is never closed; add </{tag}>"
                    self.page.broken(cause, element.place)
        return self.page.finish()


class Document(Elements):
    """Reads a whole file, and keeps track of its lines."""

    def __init__(self, first_line: int, find_examples: bool) -> None:
        super().__init__(Page())
        self.lines_above = first_line - 1
        self.find_examples = find_examples
        self.reached_end = False
        self.after_label = False  # `data-label` marks a seat's or pot's own number.

    def line(self) -> int:
        return self.lines_above + self.getpos()[0]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.page.go_to_line(self.line())
        self.reached_end = tag == END
        self.after_label = any(key == "data-label" for key, _ in attrs)
        super().handle_starttag(tag, attrs)

    def handle_data(self, data: str) -> None:
        if self.open["script"]:
            self.handle_comment(data)
        aside = self.open["svg"] and any(self.open[tag] for tag in ASIDES)
        label = self.after_label and re.fullmatch(r"\d\d?", data)
        if (aside or label) and not self.watched:
            self.page.write_break()
            return
        for line, text in enumerate(data.split("\n"), self.line()):
            self.page.go_to_line(line)
            self.write(text if line == self.line() else f" {text}")

    def handle_endtag(self, tag: str) -> None:
        self.after_label = False
        super().handle_endtag(tag)

    def handle_comment(self, data: str) -> None:
        if "<" in data and self.find_examples:
            inside = read_markup(data, self.line(), find_examples=False)
            self.page.draft.examples.append(Example(inside, seen=False))

    def unknown_decl(self, data: str) -> None:
        if data.startswith("CDATA["):
            self.handle_data(data.removeprefix("CDATA["))


def read_markup(text: str, first_line: int = 1, find_examples: bool = True) -> Draft:
    """HTML or SVG."""
    document = Document(first_line, find_examples)
    with suppress(AssertionError):  # How html.parser gives up on a broken declaration.
        document.feed(f"{text}<{END}>")
    if not document.reached_end:
        document.page.go_to_line(document.line())
        document.page.broken(
            "a tag or comment is broken or never closed, and hides all that follows; "
            "close it"
        )
    return document.finish()
