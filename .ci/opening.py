"""How long Chromium takes to open our casebook on a citation, against a past page; and
to show its first words over a slow line.

Usage: python .ci/opening.py PAST_PAGE.html
"""

import contextlib
import statistics
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from browser import ROOT, chromium

PAGE = ROOT / "casebooks/odd-chip/odd-chip-casebook.html"
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
BYTES_A_SECOND, PIECE = 200_000, 10_000


class SlowLine(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response_only(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        data = PAGE.read_bytes()
        with contextlib.suppress(ConnectionError):  # The tab has seen enough.
            for start in range(0, len(data), PIECE):
                time.sleep(PIECE / BYTES_A_SECOND)
                self.wfile.write(data[start : start + PIECE])


def seconds_to_open(browser, page):
    tab = browser.new_page(viewport={"width": 360, "height": 640})
    start = time.perf_counter()
    tab.goto(f"{page.resolve().as_uri()}#two-pots/totals/1")
    tab.evaluate(PAINTED)
    taken = time.perf_counter() - start
    tab.close()
    return taken


def seconds_to_paint(browser, port):
    with browser.new_page() as tab:
        tab.goto(f"http://127.0.0.1:{port}/", wait_until="commit")
        return tab.wait_for_function(FIRST_PAINT).json_value() / 1000


with chromium() as browser, ThreadingHTTPServer(("127.0.0.1", 0), SlowLine) as server:
    pages = PAGE, Path(sys.argv[1])
    rounds = [[seconds_to_open(browser, page) for page in pages] for _ in range(61)]
    threading.Thread(target=server.serve_forever, daemon=True).start()
    paints = [seconds_to_paint(browser, server.server_port) for _ in range(9)]
ratio, now, then = statistics.median((now / then, now, then) for now, then in rounds)
print(f"a citation opens in {now:.2f} s, against {then:.2f} s: {ratio:.2f}x")
print(f"at 200 kB/s, the first paint takes {statistics.median(paints):.2f} s\n")
