"""A file's bytes, handed to the reader of its format."""

from ..common.decoding import decode
from ..common.errors import CaseError, check_limit
from .draft import MAX_MARKS, Draft
from .markdown import read_markdown
from .markup import read_markup
from .svg import read_svg
from .word import read_word

MARKS = "lines, tags and brackets"
MARKUP_ENDINGS = (".html", ".htm", ".xhtml", ".xml", ".svg")
SAVE_AGAIN = "save the draft as .docx, Markdown or HTML"
OTHER_FORMATS = {
    b"%PDF": "it is a PDF, which cannot be checked",
    b"{\\rtf": "it is an RTF file, which cannot be checked",
    b"\xd0\xcf\x11\xe0": "it is encrypted with a password, or is an old .doc file",
}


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
