"""Hold the Markdown reader against a real renderer: python .ci/markdown.py [COUNT]

Wrong citations are planted in seeded Markdown, each to a row of its own. Whatever
cmarkgfm shows as a live link must be a fault, and not an example or ordinary text.
"""

import random
import re
import sys
import tempfile
from html.parser import HTMLParser
from pathlib import Path

import cmarkgfm
from cmarkgfm.cmark import Options

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from casebooks import factcheck  # noqa: E402

STUDY = {"settlements.csv": {f"R{n}": {"amount": 800} for n in range(99)}}
CITATIONS = [
    "[999](URL)",
    "[999](URL)",
    '[**999**](<URL> "title")',
    "[`999`](URL)",
    "[999 [chips]](URL)",
    "[999\nchips](\nURL)",
    "[999][LABEL]",
    "[LABEL]",
    "[LABEL][]",
    '<a href="URL">999</a>',
    "<URL>",
    "URL",
    "**1**[800](URL)",
]
PREFIXES = [
    "",
    " ",
    "  ",
    "   ",
    "    ",
    "\t",
    "> ",
    ">",
    "- ",
    "  - ",
    "1. ",
    "2) ",
    "# ",
]
PREFIXES += ["> > ", "> - ", "- > ", "      ", "| ", "[^1]: "]
INLINE = ["`", "`", "``", "it`s", "`x`", "\\`", "\\", "<!--", "-->", "<!-- x -->", "|"]
INLINE += ["[", "]", "(", ")", "!", "*", "_", '"', "<b>", "</b>", "<", "a", "[^1]"]
INLINE += [
    '<i title="`">',
    "http://a.b/`",
    "```",
    "~~~",
    "[a](b '`')",
    "&#96;",
    "<!-->",
]
LINES = [
    "",
    "",
    "",
    "```",
    "```",
    "~~~",
    "````",
    "```py",
    "<!--",
    "-->",
    "<div>",
    "</div>",
]
LINES += [
    "<pre>",
    "</pre>",
    "|-|-|",
    "| a | b |\n|-|-|",
    "---",
    "===",
    "text",
    "<?",
    "?>",
]


class LiveLinks(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self.rows: set[str] = set()
        self.feed(page.replace("<![", "<!-["))  # A browser reads the two alike.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a":
            self.rows.update(
                re.findall(r"#(R\d+)/amount$", dict(attrs).get("href") or "")
            )


def planted(rng: random.Random) -> str:
    """A few lines of awkward Markdown with citations in them."""
    lines, definitions = [], []
    usual_prefix = rng.choice(["", "", *PREFIXES])
    for row in range(rng.randint(2, 9)):
        text = rng.choice(LINES)
        if rng.random() < 0.45:
            url = f"https://example.org/settlements.csv#R{row}/amount"
            form = rng.choice(CITATIONS)
            if "LABEL" in form:
                definitions.append(f"{rng.choice(['', '> ', '- '])}[99{row}]: {url}\n")
            words = rng.choices(INLINE, k=rng.randrange(4))
            citation = form.replace("URL", url).replace("LABEL", f"99{row}")
            words.insert(rng.randint(0, len(words)), citation)
            text = rng.choice([" ", " ", ""]).join(words)
        prefix = rng.choice([usual_prefix, usual_prefix, "", rng.choice(PREFIXES)])
        lines.append(prefix + text)
    return "\n".join([*definitions, *lines]) + "\n"


def faults(path: Path) -> str:
    """The part of a draft's report that lists its faults."""
    _, report = factcheck.check([str(path)], [], STUDY, ROOT, strict=False)
    return "\n".join(report).partition("These were not checked")[0]


def main(count: int) -> int:
    rng = random.Random(10)
    options = Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_FOOTNOTES
    live = missed = 0
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "draft.md")
        for _ in range(count):
            text = planted(rng)
            path.write_text(text, "utf-8")
            page = cmarkgfm.github_flavored_markdown_to_html(text, options)
            reported = faults(path)
            for row in sorted(LiveLinks(page).rows):
                live += 1
                if f"#{row}/" not in reported:
                    missed += 1
                    print(f"{row} is live, but was not judged in {text!r}")
    print(f"{count} drafts, {live} live links, {missed} not judged")
    return int(missed > 0 or live < count // 2)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 20_000))
