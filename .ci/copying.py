"""In Chromium, with the mouse: any text can be selected from its first letter, and its
copy has its citations and nothing else.

Usage: python .ci/copying.py
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from browser import ROOT, chromium, report
from pages import ENGINES, HANDS, WINDOWS, open_afresh

# A figure, an explanation, the mark's colour, nearly white text, or a dead link.
NOT_WORDS = re.compile(
    r'<svg|<aside|242, 200, 121|[ "]color: rgb\(2\d\d|pointer-events: none'
)
TEXTS = {  # Each with its case, and an element in that.
    "a note": (f"{HANDS}#razz-lowest", ".note"),
    "a title": (f"{HANDS}#razz-lowest", "h2"),
    "a source": (f"{HANDS}#real-two-pots", "p:has-text('Source:')"),
    "a sentence from a name": (f"{HANDS}#from-cards", ".steps p:has-text('Ana and')"),
    "a replay": (f"{ENGINES}#poker-ts-chips-lost", ".command"),
}
ENDS = """element => {
  const range = document.createRange();
  range.selectNodeContents(element);
  const boxes = [...range.getClientRects()], first = boxes[0], last = boxes.at(-1);
  return [
    [first.left + 1, first.top + first.height / 2],
    [last.right - 1, last.top + last.height / 2],
  ];
}"""
COPIED = """async () => {
  const [item] = await navigator.clipboard.read();
  return (await item.getType("text/html")).text();
}"""


def drag(tab, start, end):
    tab.mouse.move(*start)
    tab.mouse.down()
    tab.mouse.move(*end, steps=8)
    tab.mouse.up()


def triple_click(tab, start, end):
    tab.mouse.click(*start, click_count=3)


def select(tab, link, selector, gesture=drag):
    """What a gesture misses of an element's text, or selects beyond it."""
    open_afresh(tab, link)
    element = tab.locator(f"{selector}:visible").last
    element.evaluate("element => element.scrollIntoView({block: 'center'})")
    gesture(tab, *element.evaluate(ENDS))
    selected = tab.evaluate("getSelection().toString()")
    is_whole = selected.split() == element.inner_text().split()
    return "" if is_whole else f"it selects {selected!r}"


def copied(tab):
    tab.keyboard.press("Control+c")
    return tab.evaluate(COPIED)


def selecting(tab):
    for name, (link, selector) in TEXTS.items():
        for gesture in drag, triple_click:
            yield f"{name}, by {gesture.__name__}", select(tab, link, selector, gesture)
    yield "from a number", select(tab, ENGINES, "td:has-text('236')")


def pasting(tab, draft):
    select(tab, f"{HANDS}#from-cards/totals/6", ".finding", triple_click)
    html = copied(tab)
    unwanted = NOT_WORDS.findall(html)
    yield "a finding", unwanted if "#from-cards/totals/6" in html else "it has no link"
    select(tab, f"{HANDS}#real-two-pots", ".note")
    note = copied(tab)
    wrong = note.replace("$0.06", "$0.05")
    for name, html, status in ("a note", note, 0), ("a changed note", wrong, 1):
        draft.write_text(html, "utf-8")
        command = [sys.executable, ROOT / "verify.py", "--article", draft]
        done = subprocess.run(command, capture_output=True, text=True)
        yield f"{name}, checked", "" if done.returncode == status else done.stdout


def main(draft):
    found = {}
    allowed = ["clipboard-read", "clipboard-write"]
    with chromium() as browser:
        tab = browser.new_page(color_scheme="dark", permissions=allowed)
        for window, (width, height) in WINDOWS.items():
            tab.set_viewport_size({"width": width, "height": height})
            found |= {f"{window}: {name}": fault for name, fault in selecting(tab)}
        found |= dict(pasting(tab, draft))
    return report(found)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch, "draft.html")))
