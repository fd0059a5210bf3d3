"""How long Chromium takes to open our casebook on a citation, against a past page.

Usage: python .ci/opening.py PAST_PAGE.html
"""

import statistics
import sys
import time
from pathlib import Path

from browser import ROOT, chromium

PAGE = ROOT / "casebooks/odd-chip/odd-chip-casebook.html"
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def seconds_to_open(browser, page):
    tab = browser.new_page(viewport={"width": 360, "height": 640})
    start = time.perf_counter()
    tab.goto(f"{page.resolve().as_uri()}#two-pots/totals/1")
    tab.evaluate(PAINTED)
    taken = time.perf_counter() - start
    tab.close()
    return taken


with chromium() as browser:
    pages = PAGE, Path(sys.argv[1])
    rounds = [[seconds_to_open(browser, page) for page in pages] for _ in range(61)]
ratio, now, then = statistics.median((now / then, now, then) for now, then in rounds)
print(f"a citation opens in {now:.2f} s, against {then:.2f} s: {ratio:.2f}x\n")
