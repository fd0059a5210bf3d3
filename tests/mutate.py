"""Mutation run: python -m tests.mutate [FILE[:FUNCTION] ...]. Prints the mutants that the tests miss."""

import ast
import concurrent.futures
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from .support import ROOT, STUDY, python, rehash

TESTS = ["tests.test_verify", "tests.test_article", "tests.test_generate", "tests.test_forgery"]
PAIRS = [
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv),
    (ast.Eq, ast.NotEq),
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
    (ast.And, ast.Or),
    (ast.BitAnd, ast.BitOr),
]
SWAPS = {**dict(PAIRS), **{b: a for a, b in PAIRS}, ast.Mod: ast.FloorDiv, ast.LShift: ast.RShift}


def changes(node):
    """(description, field, new value) for each way to break one node."""
    if type(getattr(node, "op", None)) in SWAPS:
        yield f"swap {type(node.op).__name__}", "op", SWAPS[type(node.op)]()
    if isinstance(node, ast.Compare):
        for i, op in enumerate(node.ops):
            yield f"swap {type(op).__name__}", "ops", [*node.ops[:i], SWAPS[type(op)](), *node.ops[i + 1 :]]
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield f"change {node.value}", "value", not node.value if type(node.value) is bool else node.value + 1
    if isinstance(node, ast.If | ast.IfExp):
        yield "drop check", "test", ast.Constant(False)
        yield "force check", "test", ast.Constant(True)
    if isinstance(node, ast.AugAssign) and ast.unparse(node.target) == "faults":
        yield "drop faults", "value", ast.List([], ast.Load())


def mutants(target):
    """(file, description, source) of each mutant. Type hints never run, so they are left alone."""
    name, _, function = target.partition(":")
    tree = ast.parse((ROOT / name).read_bytes())
    hints = [getattr(node, field, None) for node in ast.walk(tree) for field in ("annotation", "returns")]
    skip = {node for hint in hints if hint for node in ast.walk(hint)}
    for top in tree.body:
        scope = getattr(top, "name", "module")
        if function not in ("", scope) or "TYPE_CHECKING" in ast.unparse(top):
            continue
        for node in (node for node in ast.walk(top) if node not in skip):
            for what, field, value in list(changes(node)):
                label = f"{name}:{scope}:{node.lineno}:{node.col_offset} {what}: {ast.unparse(node)!r:.70}"
                old = getattr(node, field)
                setattr(node, field, value)
                yield name, label, ast.unparse(tree)
                setattr(node, field, old)


def survives(name, source):
    """Whether the tests pass. The copy is hashed again, so that no hash gives the mutant away."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(ROOT / "tests", folder / "tests")
        for file in STUDY:
            shutil.copy(ROOT / file, folder)
        (folder / name).write_text(source, "utf-8")
        rehash(folder)
        tests = ["tests.test_generate"] if name == "generate.py" else TESTS
        try:
            return python("-m", "unittest", "-f", *tests, cwd=folder, timeout=120).returncode == 0
        except subprocess.TimeoutExpired:
            return False


def main():
    for name in ("generate.py", "verify.py"):
        if not survives(name, ast.unparse(ast.parse((ROOT / name).read_bytes()))):
            sys.exit(f"the tests fail on {name} with no mutation")
    todo = [mutant for target in sys.argv[1:] or ["generate.py", "verify.py"] for mutant in mutants(target)]
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda mutant: survives(mutant[0], mutant[2]), todo)
        left = 0
        for (_, label, _), alive in zip(todo, results, strict=True):
            if alive:
                left += 1
                print(label, flush=True)
    print(f"{len(todo)} mutants, {len(todo) - left} killed, {left} survived")


if __name__ == "__main__":
    main()
