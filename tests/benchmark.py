"""Speed and memory, as ratios within one run on a Unix: python -m tests.benchmark"""

import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

from casebooks.builder.writing.json_text import dumps
from tests.cases import random_hand
from tests.support import ROOT

ROUND_TRIP = """import json, sys
sys.stdout.write(json.dumps(json.load(open(sys.argv[1]))))"""
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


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


def main(work):
    machine = f"{platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}\n")
    # No site packages, whose start-up would flatter every ratio.
    venv.create(work / "env", symlinks=True)
    python, out = work / "env/bin/python", work / "out"
    commands = {
        "the five imports": ["-c", "import argparse, csv, hashlib, json, pathlib"],
        "generate.py --output": ["generate.py", "--output", out],
        "verify.py --directory": ["verify.py", "--directory", out],
        "-O verify.py": ["-O", "verify.py"],
    }
    compare(python, 100, commands)
    rng, runs = random.Random(1), {}
    hands = [random_hand(rng, f"hand-{n}") for n in range(10_000)]
    for count in (1_000, 10_000):
        source, bundle = work / f"{count}.json", work / str(count)
        source.write_text(dumps(hands[:count]))
        settle = ["-m", "casebooks", "settle", source, "--json"]
        done = subprocess.run(
            [python, *settle, "--output", bundle],
            cwd=ROOT,
            capture_output=True,
            check=True,
        )
        (work / "answers.json").write_bytes(done.stdout)
        runs[count] = {
            "settle --json": settle,
            "verifier": [bundle / "odd-chip-casebook-verifier.py"],
        }
    compare(
        python,
        9,
        {
            "json load and dump, 10,000 hands": [
                "-c",
                ROUND_TRIP,
                work / "answers.json",
            ],
            **runs[10_000],
        },
    )
    for name in runs[1_000]:
        compare(
            python, 5, {f"{name}, {count:,} hands": runs[count][name] for count in runs}
        )
        small, large = (
            int(
                subprocess.check_output(
                    [python, "-c", PEAK, python, *runs[n][name]], cwd=ROOT
                )
            )
            for n in runs
        )
        print(f"{name}: ten times the hands take {large / small:.2f}x the memory\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
