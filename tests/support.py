"""What the tests share: scratch folders, commands run in process, and ways to forge a file."""

import contextlib
import copy
import csv
import hashlib
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import types
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DATA = ["inputs.json", "results.json", "settlements.csv"]
EDITORIAL = ["settlement.svg", "hero.svg", "settlement-sheet.html", "README.md"]
STUDY = [*DATA, *EDITORIAL, "generate.py", "verify.py"]


def load(path, source=None):
    """A script as a module, compiled as `python -O` would compile it."""
    module = types.ModuleType("script")
    module.__file__ = str(path)
    exec(compile(source or path.read_bytes(), path, "exec", optimize=1), vars(module))
    return module


def call(main, *args):
    """Exit status and all output of a main function."""
    out = io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(out):
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
    return status, out.getvalue()


def python(*args, **options):
    """A finished Python process."""
    options = {"cwd": ROOT, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run([sys.executable, *map(str, args)], **options)


def into_closed_pipe(*args):
    """A finished Python process whose output nobody read."""
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        return python(*args, stdout=pipe, env={**os.environ, "PYTHONUNBUFFERED": ""})


def rehash(folder):
    """Make SHA256SUMS agree with the files, as a forger would."""
    names = [path.name for path in folder.iterdir() if path.is_file() and path.name != "SHA256SUMS"]
    lines = [f"{hashlib.sha256((folder / n).read_bytes()).hexdigest()}  {n}\n" for n in sorted(names)]
    (folder / "SHA256SUMS").write_bytes("".join(lines).encode())


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def csv_rows(path):
    return list(csv.reader(io.StringIO(path.read_bytes().decode(), newline="")))


def csv_text(rows):
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(rows)
    return out.getvalue()


def nodes(value, path=()):
    """Every (path, value) in a JSON document, containers too."""
    yield path, value
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from nodes(value[key], (*path, key))


def replaced(document, path, value):
    """The document with one node replaced; the original is untouched."""
    if not path:
        return value
    document = copy.copy(document)
    document[path[0]] = replaced(document[path[0]], path[1:], value) if path[1:] else value
    return document


def forged_values(value):
    """Wrong stand-ins for a node: other values and types, and members missing, extra or doubled."""
    if isinstance(value, dict):
        yield from ({k: v for k, v in value.items() if k != gone} for gone in value)
        yield {**value, "extra": 1}
        yield from ({**value, f"TWICE{key}": value[key]} for key in list(value)[:1])
    elif isinstance(value, list):
        yield from (value[:i] + value[i + 1 :] for i in range(len(value)))
        yield value + (value[-1:] or [1])
    elif isinstance(value, bool):
        yield from (not value, int(value))
    elif isinstance(value, int):
        yield from (value + 1, float(value), bool(value), str(value))
    elif isinstance(value, float):
        yield value + 1
    else:
        yield f"{value}x"


def forged_json(document, within=()):
    """(path, text) for every forgery of every node at or under a path."""
    for path, value in nodes(document):
        if path[: len(within)] == within:
            for wrong in forged_values(value):
                yield path, json.dumps(replaced(document, path, wrong)).replace('"TWICE', '"')


def forged_cells(rows):
    """(line, column, rows) with each cell changed in turn."""
    for (line, column), cell in (node for node in nodes(rows) if len(node[0]) == 2):
        yield (
            line,
            column,
            replaced(rows, (line, column), str(int(cell) + 1) if cell.isdigit() else cell + "x"),
        )


def forged_lines(rows):
    """Tables with a row dropped, doubled, added, cut short, made longer or moved."""
    for i, row in enumerate(rows):
        yield rows[:i] + rows[i + 1 :]
        yield rows[:i] + [row] + rows[i:]
        yield replaced(rows, (i,), row[:-1])
        yield replaced(rows, (i,), [*row, "1"])
    yield [*rows, ["new", *rows[-1][1:]]]
    yield [rows[0], *rows[:0:-1]]


class Scratch(unittest.TestCase):
    """A test with an empty folder of its own."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.folder)

    def copy(self, names, source=ROOT):
        for name in names:
            shutil.copy(source / name, self.folder)

    def write(self, name, data):
        path = self.folder / name
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    def expect(self, result, status, *words):
        """Check an exit status and words in the output; return the output."""
        self.assertEqual(result[0], status, result[1][:2000])
        for word in words:
            self.assertIn(word, result[1])
        return result[1]

    def verdict(self, result, status, *words):
        """The same for a verifier, whose last line must agree with its status."""
        output = self.expect(result, status, *words)
        self.assertRegex(output.splitlines()[-1], "^FAILED" if status else "^VERIFIED")
        return output


class Study(Scratch):
    """A test with a copy of the study's data files."""

    @classmethod
    def setUpClass(cls):
        cls.verifier = load(ROOT / "verify.py")

    def setUp(self):
        super().setUp()
        self.copy(DATA)
        rehash(self.folder)

    def check(self, status, *words, args=()):
        return self.verdict(call(self.verifier.main, "--directory", self.folder, *args), status, *words)
