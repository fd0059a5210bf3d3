"""In Chromium: a citation opens its own case, on a value that is marked, in view and
explained; Back and Forward keep that, and the keyboard's place; a front shows its
finding at once, even on a page that is cut short; and a case shows and prints alone.

Usage: python .ci/pages.py
"""

import sys

from browser import ROOT, chromium, printed_pages, report

STUDY = "docs/settlements.html"
HANDS = "casebooks/odd-chip/odd-chip-casebook.html"
BUSTS = "casebooks/hand-for-hand/hand-for-hand-casebook.html"
ENGINES = "casebooks/engines/odd-chip-casebook.html"
WINDOWS = {"phone": (360, 640), "desk": (1280, 800)}
CITATIONS = {  # The value, and then words that its explanation must have.
    f"{STUDY}#E-100-main/hand_award_a": ["800", "What A is due"],
    f"{STUDY}#B-50-side/if_merged_b": ["700", "wrongly added", "button is on B"],
    f"{HANDS}#two-pots/if_wrong/merges-pots/1": ["700", "wrongly", "seat 1"],
    f"{HANDS}#two-pots-main-seat1/contributed_5": ["200", "seat 5"],
    f"{HANDS}#two-pots-main-seat1/name": ["", "The name of the player in seat 1."],
    f"{HANDS}#two-pots-roberts-side1-seat2/award": ["400", "seat 2", "side pot"],
    f"{HANDS}#from-cards/totals/6": ["295,000", "Ben, in seat 6"],
    f"{STUDY}#contributions/E": ["200", "E put in"],
    f"{ENGINES}#counts/poker-ts/wrong": ["236", "poker-ts paid wrongly"],
    f"{ENGINES}#counts/pokerkit/cards/wrong": ["0", "pokerkit paid wrongly", "cards"],
    f"{ENGINES}#counts/rlcard/seats/exact": ["10", "rlcard paid as a rule book says"],
    f"{BUSTS}#wsop-different-tables/players/B/prize": ["500", "B"],
}
WHOLE_CASES = ["two-pots", "two-pots-roberts", "two-pots-side1-seat2"]
LOOK = """() => {
  const value = document.querySelector(":target");
  if (!value) return null;
  const box = value.getClientRects()[0];
  const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const shown = selector => [...document.querySelectorAll(selector)]
    .filter(element => element.offsetHeight
      && element.checkVisibility({visibilityProperty: true}));
  const after = getComputedStyle(value, "::after");  // In a list, it has the meaning.
  const listed = after.content == "none" ? [] : [after.content];
  const bottom = listed.length ? box.bottom + parseFloat(after.height)
    : shown("aside")[0]?.getBoundingClientRect().bottom;
  return {
    text: value.textContent,
    in_view: top == value,
    marked: getComputedStyle(value).outlineStyle != "none",
    explained: [...listed, ...shown("aside").map(aside => aside.textContent)],
    explanation_in_view: bottom <= innerHeight,
    cases: shown(".case").length + (shown(".front").length > 0),
    too_wide: document.documentElement.scrollWidth > innerWidth,
  };
}"""
UNSEEN = """async selector => {
  const values = [...document.querySelectorAll(selector)], unseen = [];
  for (const value of values) {
    location.hash = value.id;
    await new Promise(requestAnimationFrame);
    const top = value.getBoundingClientRect().top;
    const shows = value.checkVisibility({visibilityProperty: true});
    if (!shows || top < 0 || top > innerHeight) unseen.push(value.id);
  }
  return values.length ? unseen : ["there is none"];
}"""
TOO_WIDE = """[...document.querySelectorAll("html, .front table")]
  .some(element => element.scrollWidth > element.clientWidth)"""


def address(link):
    page, _, fragment = link.partition("#")
    return f"{(ROOT / page).as_uri()}#{fragment}"


def mark_faults(tab, text, *words):
    """What is wrong with the way that a tab shows its cited value."""
    tab.wait_for_timeout(150)  # For the scrolling and the mark.
    return faults_in(tab.evaluate(LOOK), text, *words)


def faults_in(seen, text, *words):
    if seen is None:
        return "no target"
    faults = {
        f"shows {seen['text']}": seen["text"] != text,
        "out of view, or covered": not seen["in_view"],
        "not marked": not seen["marked"],
        "not explained once": len(seen["explained"]) != 1,
        "explained out of view": not seen["explanation_in_view"],
        f"does not say {words}": not all(w in str(seen["explained"]) for w in words),
        "shows other cases": seen["cases"] > 1,
        "too wide": seen["too_wide"],
    }
    return "; ".join(fault for fault in faults if faults[fault])


def open_afresh(tab, link):
    tab.goto("about:blank")
    tab.goto(address(link))


def following(tab):
    open_afresh(tab, f"{STUDY}#no/such")
    yield "a broken link is noticed", "" if mark_faults(tab, "800") else "no"
    for link, want in CITATIONS.items():
        open_afresh(tab, link)
        yield link, mark_faults(tab, *want)
    for name in WHOLE_CASES:
        tab.goto(address(f"{HANDS}#{name}"))
        shown = headings(tab)
        yield f"#{name}", "" if shown == ["A main pot and a side pot"] else shown


def fronts(tab):
    for page in STUDY, HANDS, BUSTS, ENGINES:
        open_afresh(tab, page)
        box = tab.locator(".finding:visible").first.bounding_box()
        is_in_view = box["y"] + box["height"] <= tab.viewport_size["height"]
        is_wide = tab.evaluate(TOO_WIDE)
        yield (
            f"the front of {page}",
            "" if is_in_view and not is_wide else "does not fit",
        )


def back_and_forward(tab):
    first = f"{HANDS}#two-pots-roberts-side1-seat2/award"
    open_afresh(tab, first)
    tab.locator(".case:visible .finding a").first.click()
    yield "a click in the finding", mark_faults(tab, "800", "seat 1")
    tab.go_back()
    yield "Back", mark_faults(tab, *CITATIONS[first])
    tab.go_forward()
    yield "Forward", mark_faults(tab, "800", "seat 1")
    tab.click("nav >> text=All cases")
    yield "the front", "" if tab.is_visible(".front") else "it does not show"
    tab.go_back()
    yield "Back from the front", mark_faults(tab, "800", "seat 1")


def headings(tab):
    tab.wait_for_timeout(150)
    return tab.locator(".case h2:visible").all_inner_texts()


def one_case_at_a_time(tab):
    open_afresh(tab, f"{HANDS}#from-cards")
    first = headings(tab)
    tab.click("nav >> text=How to cite")
    yield "How to cite keeps the case", "" if headings(tab) == first else "it shuts"
    tab.click("nav >> text=All cases")
    yield "an earlier case shuts", headings(tab)
    open_afresh(tab, f"{HANDS}#:~:text=We%20audited")
    yield "a search opens its case", "" if len(headings(tab)) == 1 else "it does not"


def cut_short(tab):
    """Only the start of the page arrives."""
    tab.set_content((ROOT / HANDS).read_text("utf-8")[:150_000])
    is_shown = tab.locator(".finding").first.is_visible()
    yield "a page that is cut short", "" if is_shown else "it shows no finding"


def every_address(tab):
    """Each value of a case is in view when it is the target."""
    open_afresh(tab, ENGINES)
    unseen = tab.evaluate(UNSEEN, '[id^="rlcard-wrong-seat/"]')
    yield "every address of a case", unseen


def keyboard(tab):
    """Open a case from the front, go into it, go Back, and press Tab."""
    open_afresh(tab, HANDS)
    titles = tab.locator(".entry > a:first-child")
    titles.nth(20).focus()
    for key in "Enter", "Tab":
        tab.keyboard.press(key)
        tab.wait_for_timeout(150)
    tab.go_back()
    tab.wait_for_timeout(150)
    tab.keyboard.press("Tab")
    goes_on = titles.nth(21).evaluate("title => title == document.activeElement")
    yield "Tab after Back", "" if goes_on else "it does not go on to the next case"


def finding_things(tab):
    open_afresh(tab, f"{HANDS}#from-cards")
    steps, picture = (tab.locator(f"{part}:visible") for part in (".steps", "svg"))
    is_first = steps.bounding_box()["y"] < picture.bounding_box()["y"]
    yield "who won comes before the figure", "" if is_first else "it does not"
    tab.click("nav >> text=Wrong methods")
    top = tab.locator("#wrong-methods").bounding_box()["y"]
    yield "the wrong methods", "" if abs(top) < 99 else "they are out of view"
    open_afresh(tab, STUDY)
    before = tab.locator(".fold:visible").count()
    tab.click("#rows a")
    rows = before, tab.locator(".fold:visible").count()
    yield "the study's rows are folded", "" if rows == (0, 30) else rows


def every_count(tab):
    tab.goto(address(ENGINES))
    faults = []
    for count in tab.locator('[id^="counts/"]').all():
        name = count.get_attribute("id")
        tab.evaluate("name => location.hash = name", name)
        if not tab.evaluate(LOOK)["explanation_in_view"]:
            faults.append(name)
    yield "each count's meaning is in view", faults


def printing(tab):
    open_afresh(tab, f"{HANDS}#two-pots/totals/1")
    pages = printed_pages(tab, "A4")
    tab.emulate_media(media="print")
    text = tab.inner_text("main")
    missing = [w for w in ("is due from the whole hand", "SHA-256") if w not in text]
    yield "one case in print", f"{pages} pages" if pages > 2 else missing


CHECKS = [
    following,
    fronts,
    back_and_forward,
    one_case_at_a_time,
    cut_short,
    every_address,
    keyboard,
    finding_things,
    every_count,
]


def main():
    found = {}
    with chromium() as browser:
        for window, (width, height) in WINDOWS.items():
            tab = browser.new_page(viewport={"width": width, "height": height})
            for check in CHECKS:
                found |= {f"{window}: {name}": fault for name, fault in check(tab)}
        found |= dict(printing(tab))
    return report(found)


if __name__ == "__main__":
    sys.exit(main())
