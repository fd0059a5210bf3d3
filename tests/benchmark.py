"""Speed and memory, as ratios within one run. It needs a Unix.

Usage: python -m tests.benchmark [PART ...]

The parts are study, hands, told_hands, drafts, histories, pages and engines.
Run it with a Python that has pokerkit and Playwright, which the last three need.
"""

import importlib.util
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from itertools import cycle, islice
from pathlib import Path

from casebooks import settle_file
from casebooks.common.json_text import dumps
from casebooks.poker.positions import Level
from tests.cases import random_hand
from tests.factcheck.support import link, paragraph, run, word_file
from tests.read.histories.dealer import Deal
from tests.read.told.editor import told
from tests.support import ROOT, csv_rows

ROUND_TRIP = """import json, sys
sys.stdout.write(json.dumps(json.load(open(sys.argv[1]))))"""
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""

DOES_NOTHING = """import sys
for line in sys.stdin: print(line, end="", flush=True)"""
POKERKIT = """import sys, time, warnings, pokerkit
warnings.simplefilter("ignore")
text, start = open(sys.argv[1]).read(), time.perf_counter()
count = len(list(pokerkit.HandHistory.from_pokerstars(text, error_status=True)))
print(count / (time.perf_counter() - start))"""


def compare(python, rounds, commands):
    """Run commands in turn, many times. Print each one's median ratio to the first."""
    times = {name: [] for name in commands}
    for _ in range(rounds):
        for name, args in commands.items():
            start = time.perf_counter()
            subprocess.run(
                [python, *args], cwd=ROOT, stdout=subprocess.DEVNULL, check=True
            )
            times[name].append(time.perf_counter() - start)
    first = next(iter(times.values()))
    for name, taken in times.items():
        ratio = statistics.median(a / b for a, b in zip(taken, first, strict=True))
        print(f"{name:<40} {statistics.median(taken) * 1000:7.0f} ms {ratio:6.2f}x")
    print()


def ten_times(python, name, small, large, rounds=5):
    """Print what ten times the input costs in time and in memory."""
    compare(python, rounds, {name: small, "ten times as much": large})
    less, more = (
        int(subprocess.check_output([python, "-c", PEAK, python, *args], cwd=ROOT))
        for args in (small, large)
    )
    print(f"{name}: ten times as much takes {more / less:.2f}x the memory")
    print(f"That is {more // 1024:,} MB\n")


def study(python, work):
    commands = {
        "the five imports": ["-c", "import argparse, csv, hashlib, json, pathlib"],
        "generate.py --output": ["generate.py", "--output", work / "out"],
        "verify.py --directory": ["verify.py", "--directory", work / "out"],
        "-O verify.py": ["-O", "verify.py"],
    }
    compare(python, 100, commands)


def hands(python, work):
    rng = random.Random(1)
    cases = [random_hand(rng, f"hand-{n}") for n in range(10_000)]
    settle, check = {}, {}
    for count in (1_000, 10_000):
        source, bundle = work / f"{count}.json", work / str(count)
        source.write_text(dumps(cases[:count]))
        settle[count] = ["-m", "casebooks", "settle", source, "--json"]
        check[count] = [bundle / "odd-chip-casebook-verifier.py"]
        command = [python, *settle[count], "--output", bundle]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, check=True)
        (work / "answers.json").write_bytes(done.stdout)
    commands = {
        "json round trip, 10,000 hands": ["-c", ROUND_TRIP, work / "answers.json"],
        "settle --json": settle[10_000],
        "verifier": check[10_000],
    }
    compare(python, 9, commands)
    ten_times(python, "settle --json, 1,000 hands", *settle.values())
    ten_times(python, "verifier, 1,000 hands", *check.values())


def as_plain_case(case):
    """A told hand as JSON with only its sums, which is the least work to settle."""
    ours = ["actions", "told", "expected", "players", *Level._fields]
    plain = {key: case[key] for key in case if key not in ours}
    seats = [seat | {"position": None} for seat in case["seats"]]
    for seat in seats:
        if not seat.keys() & {"folded", "rank"}:
            seat["mucked"] = True
    if "pot_before" in case:  # Its own seat is added again.
        seats = [seat for seat in seats if "dead" not in seat]
    return plain | {"seats": seats, "pot_before": case.get("pot_before")}


def told_hands(python, work):
    rng = random.Random(1)
    texts = [told(rng, f"hand-{number}") for number in range(10_000)]
    (work / "few.txt").write_text("".join(texts[:1_000]))
    (work / "told.txt").write_text("".join(texts))
    cases = settle_file(work / "told.txt")
    (work / "plain.json").write_text(dumps(list(map(as_plain_case, cases))))
    (work / "stored.json").write_text(dumps(cases))
    few, many, plain, stored = (
        ["-m", "casebooks", "settle", work / name, "--json"]
        for name in ("few.txt", "told.txt", "plain.json", "stored.json")
    )
    commands = {"10,000 hands as JSON, with sums only": plain, "the same, told": many}
    compare(python, 7, commands | {"the same as stored, with actions": stored})
    ten_times(python, "1,000 told hands", few, many, rounds=3)


def draft_commands(work, count):
    """Commands that check a Word and a Markdown draft with so many citations."""
    rows = csv_rows(ROOT / "settlements.csv")
    award = rows[0].index("award_a")
    word, markdown = [], []
    for row in islice(cycle(rows[1:]), count):
        before = "Under TDA 2024 Rule 20-A, the first seat after the button takes "
        after = " from this pot, and the other winner takes what is left of it."
        cell = f"{row[0]}/award_a"
        word.append(
            paragraph(run(before), link(run(row[award]), anchor=cell), run(after))
        )
        markdown.append(f"{before}[{row[award]}](settlements.csv#{cell}){after}\n\n")
    (work / f"{count}.docx").write_bytes(word_file("".join(word)))
    (work / f"{count}.md").write_text("".join(markdown))
    return [
        ["verify.py", "--article", work / f"{count}.{end}"] for end in ("docx", "md")
    ]


def drafts(python, work):
    word, markdown = draft_commands(work, 1_000)
    large_word, large_markdown = draft_commands(work, 10_000)
    compare(python, 30, {"verify.py": ["verify.py"], "Word, 1,000 citations": word})
    ten_times(python, "Word, 1,000 citations", word, large_word)
    ten_times(python, "Markdown, 1,000 citations", markdown, large_markdown)


def against_pokerkit(audit, count, sample):
    rates = []
    for _ in range(5):
        start = time.perf_counter()
        subprocess.run(audit, cwd=ROOT, capture_output=True, check=True)
        ours = count / (time.perf_counter() - start)
        peer = [sys.executable, "-c", POKERKIT, sample]
        theirs = float(subprocess.check_output(peer))
        rates.append((ours / theirs, ours, theirs))
    ratio, ours, theirs = statistics.median(rates)
    print(f"hands a second: audit {ours:.0f}, pokerkit {theirs:.0f}, {ratio:.1f}x\n")


def renumbered(texts, times):
    """The same hands several times over, with numbers of their own."""
    whole = "".join(texts)
    return "".join(whole.replace("Hand #", f"Hand #{n}-") for n in range(times))


def histories(python, work):
    rng = random.Random(1)
    texts = [Deal(rng, number + 1).text() for number in range(10_000)]
    (work / "few.txt").write_text("".join(texts[:500]))
    (work / "many.txt").write_text("".join(texts))
    (work / "most.txt").write_text(renumbered(texts, 10))
    (work / "season.txt").write_text(renumbered(texts, 3))
    many, season, most = (
        ["-m", "casebooks", "audit", work / name, "--profile", "roberts"]
        for name in ("many.txt", "season.txt", "most.txt")
    )
    if importlib.util.find_spec("pokerkit"):
        against_pokerkit([python, *season], 3 * len(texts), work / "few.txt")
    else:
        print("pokerkit is not installed, so the audit is not compared with it.\n")
    ten_times(python, "audit, 10,000 hands", many, most, rounds=1)


def pages(python, work):
    if not importlib.util.find_spec("playwright"):
        print("Playwright is not installed, so no page is opened.\n")
        return
    released = "2d89ef6:casebooks/odd-chip/odd-chip-casebook.html"
    page = work / "odd-chip-casebook.html"
    page.write_bytes(subprocess.check_output(["git", "show", released], cwd=ROOT))
    subprocess.run([sys.executable, ROOT / ".ci/opening.py", page], check=True)


def engines(python, work):
    if not importlib.util.find_spec("pokerkit"):
        print("pokerkit is not installed, so `engine` is not compared with it.\n")
        return
    engine = [python, "-m", "casebooks", "engine"]
    lines = subprocess.check_output(
        [*engine, "--list", "--groups=holdem,omaha8"], cwd=ROOT
    )
    theirs = [sys.executable, ROOT / "casebooks/engines/adapters/pokerkit_adapter.py"]
    taken = []
    for command in (
        [*engine, "--", python, "-c", DOES_NOTHING],
        theirs,
    ):
        start = time.perf_counter()
        done = subprocess.run(command, cwd=ROOT, input=lines, capture_output=True)
        taken.append(time.perf_counter() - start)
        if done.stderr:
            sys.exit(done.stderr.decode())
    ours, played = taken
    print(f"All groups: {ours:.1f} s, pokerkit {played:.1f} s, {ours / played:.2f}x\n")


def main(work):
    machine = f"{platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}\n")
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"  # Every round compiles, as in a clone.
    # No site packages, whose start-up would flatter every ratio.
    venv.create(work / "env", symlinks=True)
    for part in (study, hands, told_hands, drafts, histories, pages, engines):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part(work / "env/bin/python", work)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
