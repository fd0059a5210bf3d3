"""An SVG file as a draft. It is read as XML, as a browser reads it."""

from xml.parsers import expat

from .draft import Draft, Place
from .markup import Elements

MAX_ENTITY = 200  # Characters. Drawing programs use entities for short addresses.


class Drawing(Elements):
    """Takes its tags and text from an XML parser."""

    def __init__(self) -> None:
        super().__init__()
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.start_element
        self.parser.EndElementHandler = self.end_element
        self.parser.CharacterDataHandler = self.handle_data
        self.parser.CommentHandler = self.handle_comment
        self.parser.EntityDeclHandler = self.check_entity

    def line(self) -> int:
        return self.parser.CurrentLineNumber

    def start_element(self, name: str, attributes: dict[str, str]) -> None:
        self.handle_starttag(name.rpartition(":")[2], list(attributes.items()))

    def end_element(self, name: str) -> None:
        self.handle_endtag(name.rpartition(":")[2])

    def check_entity(self, name: str, _: bool, value: str | None, *ids: object) -> None:
        if value is None or "&" in value or len(value) > MAX_ENTITY:
            raise expat.ExpatError(f"the entity {name:.60} is not a short text")


def read_svg(text: str) -> Draft:
    drawing = Drawing()
    try:
        drawing.parser.Parse(text, True)
    except expat.ExpatError as error:
        cause = f"it is not an SVG that we can read ({error}); save it again"
        drawing.draft.broken(cause, Place.at_line(drawing.line()))
        return drawing.draft.finish()
    return drawing.finish()
