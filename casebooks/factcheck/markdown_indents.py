"""Whether a line of Markdown is indented so far that it is code."""

import re

CODE_INDENT = 4
FOOTNOTE = re.compile(r"\[\^[^]]*\]:")  # Its later paragraphs are indented.
HOLDS_INDENTED = re.compile(r"===|!!!|\?\?\?|:|\[\^")  # Also tabs and boxes.
AFTER_A_MARK = re.compile(r"\S {5}")  # Of a quote or a list.


class Indents:
    """It is told of each line that starts a block."""

    def __init__(self) -> None:
        self.items: list[int] = []  # Where the text of each open item of a list starts.
        self.outer_line = ""  # The last that was not indented.

    def makes_code(self, prefix: str, rest: str) -> bool:
        prefix = prefix.expandtabs(CODE_INDENT)
        lead = len(prefix) - len(prefix.lstrip(" "))
        self.items = [indent for indent in self.items if indent <= lead]
        if not lead:
            self.outer_line = prefix + rest
        in_a_footnote = CODE_INDENT if FOOTNOTE.match(self.outer_line) else 0
        if lead - max(self.items, default=in_a_footnote) >= CODE_INDENT:
            return True
        if prefix.strip(" >"):
            self.items.append(len(prefix))
        return bool(AFTER_A_MARK.search(prefix))

    def is_inside_something(self) -> bool:
        """Then readers of Markdown differ on what is code."""
        return bool(self.items or HOLDS_INDENTED.match(self.outer_line))
