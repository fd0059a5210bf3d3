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

from casebooks.commands.engine.failing import Demands  # noqa: E402
from casebooks.commands.engine.findings import KINDS, as_case, kind_of  # noqa: E402
from casebooks.commands.engine.hands import NAMED_GROUPS, hands, hands_of  # noqa: E402
from casebooks.commands.engine.report import RunReport  # noqa: E402
from casebooks.commands.engine.run import Engine, run  # noqa: E402
from casebooks.common.json_text import dumps  # noqa: E402
from casebooks.read.files.json_file import parse  # noqa: E402

ADAPTERS = ROOT / "casebooks/engines/adapters"
RECORD = ROOT / "casebooks/commands/sources/engines.json"
SECONDS = 8
BY_CHANCE = "The engine places odd chips by chance, so this is only one of its answers."

POKER_TS_REPORT = "https://github.com/claudijo/poker-ts/pull/18"
PYPOKERENGINE_ISSUES = "https://github.com/ishikota/PyPokerEngine/issues"


class Fault(NamedTuple):
    cause: str
    found_in: str
    report: str | None = None
    caveat: str | None = None  # It goes with the engine's count.


FAULTS = {  # Each as we read it in the engine's source, by the id of its case.
    "pokerkit-wrong-seat": Fault(
        "In high-low games alone, pokerkit halves a side pot in which nobody has a "
        "low. We found no fault in its Hold'em, and no report of this one.",
        "State._begin_chips_pushing",
        caveat="all in high-low, which the others do not offer",
    ),
    "PyPokerEngine-chips-lost": Fault(
        "PyPokerEngine pays nobody the odd chips of a tie.", "GameEvaluator"
    ),
    "PyPokerEngine-board-plays-a-straight": Fault(
        "PyPokerEngine breaks a tie by the hole cards, even if they do not play.",
        "HandEvaluator.eval_hand",
        f"{PYPOKERENGINE_ISSUES}/68",
    ),
    "PyPokerEngine-flush-fifth-card": Fault(
        "PyPokerEngine compares only the top card of a flush.",
        "HandEvaluator",
        f"{PYPOKERENGINE_ISSUES}/78",
    ),
    "PyPokerEngine-wheel-is-a-straight": Fault(
        "PyPokerEngine does not see that ace to five is a straight.",
        "HandEvaluator",
        f"{PYPOKERENGINE_ISSUES}/69",
    ),
    "rlcard-wrong-seat": Fault(
        "rlcard gives a side pot back to those who paid into it, if the best hand "
        "cannot win it. We call only its judger, and its public environment never "
        "makes a side pot. This one fault gives its counts under blinds and seats too, "
        "as a short blind or an all-in makes a side pot there. Its repository has had "
        "a fix since 2023, which is in no release.",
        "judge_game",
        "https://github.com/datamllab/rlcard/pull/286",
        caveat="in its judger alone, with side pots that its own games never make",
    ),
    "poker-ts-chips-lost": Fault(
        "poker-ts can leave an all-in winner unpaid when others play on.",
        "Dealer.endBettingRound",
        POKER_TS_REPORT,
    ),
    "poker-ts-wrong-seat": Fault(
        "poker-ts can pay an all-in player's pot to another.",
        "Pot.collectBetsFrom",
        POKER_TS_REPORT,
    ),
    "poker-ts-no-answer": Fault(
        "poker-ts hangs if it has dropped every tied winner, as its search for a seat "
        "to take the odd chip never ends.",
        "Dealer.showdown",
    ),
    "poker-ts-two-trips-are-a-full-house": Fault(
        "poker-ts does not see a full house in two sets of three of a kind. We found "
        "no report of it.",
        "Hand._highLowHandEval",
    ),
    "poker-ts-quads-kicker": Fault(
        "poker-ts passes over a card when it picks the kicker for four of a kind. We "
        "found no report of it.",
        "Hand._highLowHandEval",
    ),
    "poker-ts-short-of-the-ante": Fault(
        "poker-ts leaves a player who is all-in for the ante out of every pot. We "
        "found no report of it.",
        "Dealer.collectAnte",
    ),
}


class Tested(NamedTuple):
    version: str
    adapter: str
    part: str | None = None  # If we test only that. It goes with the engine's name.


ENGINES = {
    "pokerkit": Tested("0.7.7", "pokerkit_adapter.py"),
    "texasholdem": Tested("0.11.0", "texasholdem_adapter.py"),
    "open_spiel": Tested("2.0.2", "open_spiel_adapter.py", "universal_poker"),
    "PyPokerEngine": Tested("1.0.1", "pypokerengine_adapter.py"),
    "rlcard": Tested("1.2.0", "rlcard_adapter.py", "its judger alone"),
    "poker-ts": Tested("1.5.0", "poker-ts-adapter.js"),
}


def installed(name, work):
    """The command for an engine's adapter, once the engine is installed."""
    version, adapter, _ = ENGINES[name]
    if adapter.endswith(".js"):
        install = ["npm", "install", "--silent", "--prefix", work, f"{name}@{version}"]
        subprocess.run(install, check=True)
        os.environ["NODE_PATH"] = str(work / "node_modules")
        return ["node", str(ADAPTERS / adapter)]
    python = str(work / "env/bin/python")
    install = [python, "-m", "pip", "install", "--quiet", f"{name}=={version}"]
    subprocess.run(install, check=True)
    return [python, str(ADAPTERS / adapter)]


def published_case(name, outcome, label, title):
    """A hand with its engine's payout. Its note starts with any known cause."""
    version, adapter, part = ENGINES[name]
    program, install = "python", f"pip install {name}=={version}"
    if adapter.endswith(".js"):
        program, install = "node", f"npm install {name}@{version}"
    command = f"{program} casebooks/engines/adapters/{adapter}"
    case = as_case(outcome, f"{title} {name} {version}", None, command)
    tested = {"engine": name, "adapter": adapter, "install": install, "part": part}
    if fault := FAULTS.get(f"{name}-{label}"):
        case["note"] = f"{fault.cause}\n{case['note']}"
        tested |= {
            "found_in": fault.found_in,
            "report": fault.report,
            "caveat": fault.caveat,
        }
    return case | {"id": f"{name}-{label}", "tested": tested}


def cases_of(name, seeded, named):
    """The study's hand, the smallest for each fault, and one for each further cause."""
    study = seeded.run.outcomes[0]
    case = published_case(name, study, "two-pots", "The study's hand in")
    if study.playable.id in seeded.run.unsteady:
        case["note"] = f"{BY_CHANCE}\n{case['note']}"
        case["tested"]["caveat"] = BY_CHANCE
    yield case | {"studys_hand": True}
    for finding in seeded.findings:
        if (kind := finding.kind) != "house-rule":
            yield published_case(name, finding.smallest, kind, f"{KINDS[kind]} with")
    for outcome in named.run.outcomes:
        if f"{name}-{outcome.playable.id}" in FAULTS:
            title = f"{KINDS[kind_of(outcome)]} with"
            yield published_case(name, outcome, outcome.playable.id, title)


def record_of(name, command):
    seeded, named = (
        RunReport(
            run(Engine(command, SECONDS, None), to_play, lambda done: None), Demands()
        )
        for to_play in (hands(1000, seed=1), hands_of(NAMED_GROUPS, 0, seed=1))
    )
    record = {
        "version": ENGINES[name].version,
        **seeded.record(),
        "groups": named.named_counts(),
        "is_steady": not seeded.run.unsteady,
        "cases": list(cases_of(name, seeded, named)),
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
