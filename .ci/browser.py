"""In Chromium: no text is clipped, too small or overlapping; the sheet fits its pages;
and a citation leads to its value, which is marked, in view and explained.

Usage: python .ci/browser.py [MORE.svg ...]
"""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FIGURE = """
const svg = document.querySelector("svg"), frame = svg.getBoundingClientRect();
const texts = [...svg.querySelectorAll("text")], faults = [];
if (!texts.length) faults.push("no text");
texts.forEach((text, i) => {
  const a = text.getBoundingClientRect();
  if (a.left < frame.left || a.right > frame.right
      || a.top < frame.top || a.bottom > frame.bottom)
    faults.push("clipped: " + text.textContent);
  if (parseFloat(getComputedStyle(text).fontSize) * 0.75 < 11)
    faults.push("small: " + text.textContent);
  for (const other of texts.slice(i + 1)) {
    const b = other.getBoundingClientRect();
    if (a.left < b.right && b.left < a.right
        && a.top + 2 < b.bottom && b.top + 2 < a.bottom)
      faults.push("overlap: " + text.textContent + " / " + other.textContent);
  }
});
document.body.textContent = "faults:" + faults.join("; ");
"""
PHONE = """
onload = () => {
  const all = [...frames[0].document.querySelectorAll("html, th, td, p")];
  const wide = all.filter(e => e.scrollWidth > e.clientWidth + 1);
  const faults = all.length > 9 ? wide.map(e => e.textContent) : ["no sheet"];
  document.body.textContent = "faults:" + faults.join("; ");
};
"""
# The page is in a frame of the width to be tried, and this looks into it.
FOLLOW = """
onload = () => {
  const view = frames[0], page = view.document, value = page.querySelector(":target");
  const style = element => view.getComputedStyle(element), faults = [];
  if (!value) faults.push("no target");
  else {
    const box = value.getClientRects()[0];
    const top = page.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (value.textContent != TEXT) faults.push("shows " + value.textContent);
    if (top != value) faults.push("out of view, or covered");
    if (style(value).outlineStyle == "none") faults.push("not marked");
  }
  const panel = page.querySelector("aside");
  if (style(panel).display == "none") faults.push("no panel");
  for (const words of WORDS)
    if (!panel.innerText.includes(words)) faults.push("does not say " + words);
  if (page.documentElement.scrollWidth > view.innerWidth) faults.push("too wide");
  document.body.textContent = "faults:" + faults.join("; ");
};
"""
FOLDED = """
const key = document.querySelectorAll("section")[1], faults = [];
if (key.checkVisibility()) faults.push("the key shows at once");
document.querySelector("summary").click();
if (!key.checkVisibility()) faults.push("the key does not open");
document.body.textContent = "faults:" + faults.join("; ");
"""
STUDY = "docs/settlements.html"
HANDS = "casebooks/odd-chip/odd-chip-casebook.html"
BUSTS = "casebooks/hand-for-hand/hand-for-hand-casebook.html"
CITATIONS = {  # The value, and then words that the panel must have.
    f"{STUDY}#E-100-main/hand_award_a": ["800", "What A is due", "2024 Rule 20-A"],
    f"{STUDY}#B-50-side/if_merged_b": ["700", "wrongly added", "button on B"],
    f"{HANDS}#two-pots/if_wrong/merges-pots/1": ["700", "wrong method", "Rule 21"],
    f"{HANDS}#three-ways-main-seat5/base_share": ["200", "equal share", "one-each"],
    f"{BUSTS}#wsop-different-tables/players/B/prize": ["500", "126 b", "equal-shares"],
}


def chromium(folder: Path, page: str, *flags: str) -> str:
    """What Chromium prints for a page."""
    (folder / "page.html").write_text(page, "utf-8")
    quiet = "headless disable-gpu disable-quic no-first-run disable-sync"
    options = [
        *quiet.split(),
        "disable-background-networking",
        "disable-component-update",
        "allow-file-access-from-files",  # So that a check can look into its frame.
        f"user-data-dir={folder / 'profile'}",
        *flags,
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("no-sandbox")
    program = (
        os.environ.get("CHROMIUM") or shutil.which("chromium") or "chromium-browser"
    )
    command = [
        program,
        *(f"--{option}" for option in options),
        (folder / "page.html").as_uri(),
    ]
    return subprocess.run(
        command, capture_output=True, check=True, timeout=120
    ).stdout.decode()


def faults(folder: Path, body: str, script: str) -> str:
    """What a script finds wrong with a page."""
    page = f"<!DOCTYPE html><meta charset=utf-8><body>{body}<script>{script}</script>"
    found = re.search(
        r"<body>faults:(.*)</body>", chromium(folder, page, "dump-dom"), re.S
    )
    return found[1] if found else "the check did not run"


def figure_faults(folder: Path, svg: str) -> str:
    """Faults in a figure, shown at three quarters of its width."""
    return faults(folder, svg, FIGURE)


def citation_faults(folder: Path, link: str, width: int, want: list[str]) -> str:
    """Faults on following a link in a window of some width."""
    page, _, fragment = link.partition("#")
    source = f"{(ROOT / page).as_uri()}#{fragment}"
    frame = f'<iframe width="{width}" height="560" src="{source}"></iframe>'
    script = f"const [TEXT, ...WORDS] = {json.dumps(want)};{FOLLOW}"
    return faults(folder, frame, script)


def page_faults(folder: Path) -> dict[str, str]:
    """Faults on following each citation, on a phone and at a desk."""
    noticed = citation_faults(folder, f"{STUDY}#no/such", 360, ["800"])
    found = {"a broken link is noticed": "" if "no target" in noticed else "no"}
    for link, want in CITATIONS.items():
        for width in (360, 1280):
            found[f"{link} at {width}"] = citation_faults(folder, link, width, want)
    return found


def main() -> int:
    sheet = (ROOT / "settlement-sheet.html").read_text("utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        folder, found = Path(scratch), {}
        broken = (
            '<svg width="30"><text y="50">too long</text><text y="50">x</text></svg>'
        )
        noticed = figure_faults(folder, broken)
        found["a broken figure is noticed"] = (
            "" if "clipped:" in noticed and "overlap:" in noticed else "no"
        )
        for path in [
            ROOT / "settlement.svg",
            ROOT / "hero.svg",
            *map(Path, sys.argv[1:]),
        ]:
            found[path.name] = figure_faults(folder, path.read_text("utf-8"))
        frame = (
            f'<iframe width="320" height="9000" srcdoc="{html.escape(sheet)}"></iframe>'
        )
        found["sheet on a phone"] = faults(folder, frame, PHONE)
        found["sheet's key is folded"] = faults(folder, sheet, FOLDED)
        found |= page_faults(folder)
        for paper in ("A4", "Letter"):
            page = sheet.replace("</style>", f"@page {{ size: {paper} }}</style>")
            chromium(
                folder,
                page,
                f"print-to-pdf={folder / paper}.pdf",
                "no-pdf-header-footer",
            )
            pages = len(
                re.findall(rb"/Type\s*/Page\b", (folder / f"{paper}.pdf").read_bytes())
            )
            found[f"sheet on {paper}"] = "" if pages == 2 else f"{pages} pages, not 2"
    for name, fault in found.items():
        print(f"{name}: {fault or 'ok'}")
    return int(any(found.values()))


if __name__ == "__main__":
    sys.exit(main())
