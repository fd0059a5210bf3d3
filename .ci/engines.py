"""Install real engines, run each, and compare with what casebooks/engines publishes.

Usage: python .ci/engines.py [--write] [ENGINE ...]

With no name it runs them all. `--write` records the runs, for publishing.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from casebooks.builder.conformance.findings import KINDS, as_case  # noqa: E402
from casebooks.builder.conformance.hands import hands  # noqa: E402
from casebooks.builder.conformance.report import Report  # noqa: E402
from casebooks.builder.conformance.run import Engine, run  # noqa: E402
from casebooks.builder.reading.json_file import parse  # noqa: E402
from casebooks.builder.writing import stored_sentences  # noqa: E402
from casebooks.builder.writing.json_text import dumps  # noqa: E402

ADAPTERS = ROOT / "casebooks/engines/adapters"
RECORD = ROOT / "casebooks/builder/sources/engines.json"
SECONDS = 8
BY_CHANCE = "The engine places odd chips by chance, so this is only one of its answers."

REPORTED = "It is reported in pull request 18 of poker-ts."
FAULTS = {  # Each as we read it in the engine's source, by the id of its case.
    "pokerkit-wrong-seat": "In high-low games alone, pokerkit halves a side pot in "
    "which nobody has a low. We found no fault in its Hold'em.",
    "PyPokerEngine-chips-lost": "PyPokerEngine pays nobody the odd chips of a tie.",
    "rlcard-wrong-seat": "rlcard gives a side pot back to those who paid into it, if "
    "the best hand cannot win it. It fixed this in its repository in 2023, in pull "
    "request 286, and its public environment never makes a side pot.",
    "poker-ts-chips-lost": "poker-ts can leave an all-in winner unpaid when others "
    f"play on. {REPORTED}",
    "poker-ts-wrong-seat": "poker-ts can pay an all-in player's pot to another. "
    f"{REPORTED}",
    "poker-ts-no-answer": "If poker-ts has dropped every tied winner, its search for a "
    "seat to take the odd chip never ends.",
}


class Tested(NamedTuple):
    version: str
    adapter: str


ENGINES = {
    "pokerkit": Tested("0.7.7", "pokerkit_adapter.py"),
    "texasholdem": Tested("0.11.0", "texasholdem_adapter.py"),
    "open_spiel": Tested("2.0.2", "open_spiel_adapter.py"),
    "PyPokerEngine": Tested("1.0.1", "pypokerengine_adapter.py"),
    "rlcard": Tested("1.2.0", "rlcard_adapter.py"),
    "poker-ts": Tested("1.5.0", "poker-ts-adapter.js"),
}


def installed(name, work):
    """The command for an engine's adapter, once the engine is installed."""
    version, adapter = ENGINES[name]
    if adapter.endswith(".js"):
        install = ["npm", "install", "--silent", "--prefix", work, f"{name}@{version}"]
        subprocess.run(install, check=True)
        os.environ["NODE_PATH"] = str(work / "node_modules")
        return ["node", str(ADAPTERS / adapter)]
    python = str(work / "env/bin/python")
    install = [python, "-m", "pip", "install", "--quiet", f"{name}=={version}"]
    subprocess.run(install, check=True)
    return [python, str(ADAPTERS / adapter)]


def cases_of(name, report):
    """The study's hand, and the smallest hand for each fault."""
    engine, study = f"{name} {ENGINES[name].version}", report.run.outcomes[0]
    case = as_case(study, f"{stored_sentences.STUDYS_HAND} in {engine}", None)
    if study.playable.id in report.run.unsteady:
        case["note"] = f"{stored_sentences.HOUSE_RULE} {BY_CHANCE}"
    yield case | {"id": f"{name}-two-pots"}
    for kind, _, smallest in report.findings:
        if kind != "house-rule":
            case = as_case(smallest, f"{KINDS[kind]} with {engine}", None)
            note = "\n".join(filter(None, [FAULTS.get(f"{name}-{kind}"), case["note"]]))
            yield case | {"id": f"{name}-{kind}", "note": note or None}


def record_of(name, command):
    played = run(Engine(command, SECONDS, None), hands(1000, seed=1), lambda done: None)
    report = Report(played, None)
    record = {
        "version": ENGINES[name].version,
        "counts": report.counts,
        "explained_by": report.flags,
        "is_steady": not played.unsteady,
        "cases": list(cases_of(name, report)),
    }
    return parse(dumps(record))


def main(work):
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", default=list(ENGINES))
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.names) - set(ENGINES):
        parser.error(f"no adapter for {unknown}; choose from {', '.join(ENGINES)}")
    venv.create(work / "env", with_pip=True)
    published = parse(RECORD.read_text("utf-8"))
    found = dict(published)
    for name in options.names:
        found[name] = record_of(name, installed(name, work))
        state = "as published" if found[name] == published.get(name) else "CHANGED"
        print(f"{name}: {found[name]['counts']}, {state}", flush=True)
    if options.write:
        lines = [f"{dumps(name)}: {dumps(found[name])}" for name in found]
        RECORD.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
        return 0
    return int(found != published)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
