"""In Firefox: a citation opens on its value; print and reader view have only that case;
and a search opens a closed one. It needs marionette_driver and pdftotext.

Usage: python .ci/firefox.py
"""

import base64
import contextlib
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from browser import report
from marionette_driver.marionette import Marionette
from marionette_driver.wait import Wait
from pages import CITATIONS, ENGINES, HANDS, LOOK, STUDY, address, faults_in

EARLIER, LATER = "A main pot and a side pot", "starts with 1,200,000"
ON_THE_FRONT = "The cases that catch it"
MOST_IN_READER_VIEW = 40_000  # Characters. The whole casebook has ten times as many.


@contextlib.contextmanager
def firefox(work):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    tab = Marionette(bin=program, headless=True, gecko_log=str(work / "log"))
    tab.start_session()
    try:
        yield tab
    finally:
        tab.quit(in_app=False, clean=True)


def go(tab, *links):
    """Open a page afresh, and follow some links within it."""
    for target in "about:blank", *map(address, links):
        tab.navigate(target)
        time.sleep(0.3)


def text_faults(text, wanted, unwanted):
    words = " ".join(text.split())
    missing = [f"lacks {one!r}" for one in wanted if one not in words]
    return missing + [f"has {one!r}" for one in unwanted if one in words]


def text_once_it_has(tab, words):
    script = "return document.body?.innerText ?? ''"
    Wait(tab, timeout=30).until(lambda tab: words in tab.execute_script(script))
    return tab.execute_script(script)


def following(tab):
    for link, want in CITATIONS.items():
        go(tab, link)
        yield link, faults_in(tab.execute_script(f"return ({LOOK})()"), *want)


def printed(tab):
    pdf = base64.b64decode(tab._send_message("WebDriver:Print", {}, key="value"))
    return subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode()


def printing(tab):
    earlier, later = f"{HANDS}#two-pots", f"{HANDS}#from-cards/totals/6"
    go(tab, earlier, later)
    text = printed(tab)
    wanted = LATER, "SHA-256"
    yield "the last case prints", text_faults(text, wanted, [EARLIER, ON_THE_FRONT])
    go(tab, later, f"{HANDS}#cases")
    yield "the front prints", text_faults(printed(tab), [ON_THE_FRONT], [LATER])


def reading(tab):
    for link, words in {
        f"{HANDS}#from-cards": LATER,
        ENGINES: "poker-ts",
        STUDY: "tie for both pots",
    }.items():
        go(tab, link)
        with tab.using_context("chrome"):
            tab.execute_script("document.getElementById('View:ReaderView').doCommand()")
        Wait(tab, timeout=30).until(
            lambda tab: tab.get_url().startswith("about:reader")
        )
        text = text_once_it_has(tab, words)
        faults = text_faults(text, [words, "model-labelled"], [])
        is_long = len(text) > MOST_IN_READER_VIEW
        yield f"{link} in reader view", f"{len(text)} characters" if is_long else faults


def searching(tab):
    go(tab, HANDS)
    with tab.using_context("chrome"):
        find = "gBrowser.selectedBrowser.finder.fastFind(arguments[0], false, false)"
        tab.execute_script(find, ["We audited"])
    text = text_once_it_has(tab, "We audited")
    yield "a search opens its case", text_faults(text, ["We audited"], [LATER])


def main(work):
    with firefox(work) as tab:
        checks = following, printing, reading, searching
        return report({name: fault for check in checks for name, fault in check(tab)})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
