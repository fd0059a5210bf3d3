"""The five files of a bundle, ours or a user's."""

import csv
import hashlib
import io
import json
import re
from pathlib import Path

from .books import TOO_MUCH, Book
from .errors import MAX_BYTES, MAX_VALUES, CaseError, Record
from .profiles import EVIDENCE, FORMAT_VERSION, NOTICE, READ_ON, SOURCES
from .reading import count_values
from .text import markdown, markdown_table, slug

HOME = Path(__file__).resolve().parent.parent
PUBLISHED_LIST = re.compile(rb"(?ms)^(PUBLISHED: [^\n]* = \{)\n.*?^\}")
SHOWN = 50
README = """\
# Your own {book} casebook

{count} answered by oddchip. This is a user's bundle, not the one that oddchip publishes.

Check the answers, the CSV and the hashes by another method, with Python 3.9 or later:

    python {book}-casebook-verifier.py

A pass shows that the answers follow from these inputs under the encoded profiles. It does not show that the
inputs are what happened, and it is no ruling. Hashes are no signature.

To cite a value, link it to its cell as `{book}-casebook.csv#ROW_ID/COLUMN`. Check the draft with
`oddchip-verify --article DRAFT --table {book}-casebook.csv`.

## Cases

{cases}
## Sources

{sources}"""


def names(book: Book) -> list[str]:
    """The JSON, the CSV, the verifier and the README."""
    return [f"{book.name}-casebook{end}" for end in (".json", ".csv", "-verifier.py", "-README.md")]


def verifier(book: Book) -> bytes:
    """The published verifier."""
    return (HOME / book.name / names(book)[2]).read_bytes()


def document(lines: list[str], header: Record) -> str:
    """A case file: any header, then one case to a line. It is refused if it could not be read back."""
    head = json.dumps(header, indent=1)[:-2] + ",\n " if header else "{"
    text = "".join([head, '"cases": [\n', ",\n".join(lines), "\n]}\n"])
    if len(text) > MAX_BYTES or count_values(text) > MAX_VALUES:
        raise CaseError(TOO_MUCH)
    return text


def sources(profiles: list[str]) -> str:
    """Markdown on the sources of some profiles."""
    rows = [
        [f"`{p}`", f"[{s.document}]({s.url})", s.evidence, s.caveat] for p in profiles for s in [SOURCES[p]]
    ]
    levels = " ".join(f"**{level}**: {meaning}" for level, meaning in EVIDENCE.items())
    table = markdown_table(["Profile", "Document", "Evidence", "Note"], rows)
    return f"{table}\n{levels}\n\nThe sources were read on {READ_ON}. {NOTICE}\n"


def own_readme(book: Book, cases: list[Record]) -> str:
    """The README of a user's bundle."""
    rows = [
        [f"`{slug(case['id'])}`", markdown(case.get("title", "")), markdown(book.summary(case))]
        + ["; ".join(case["expected"]["rules"]), ", ".join(case["expected"]["assumptions"])]
        for case in cases[:SHOWN]
    ]
    table = markdown_table(["Row ids start with", "Title", "Answer", "Rules", "Assumes"], rows)
    assumed = sorted({name for case in cases for name in case["expected"]["assumptions"]})
    table += f"\nThese are the first {SHOWN}; the CSV has them all.\n" * (len(cases) > SHOWN)
    table += "".join(f"\n`{name}`: {book.header['assumptions'][name]}\n" for name in assumed)
    count = f"{len(cases):,} case{'s' * (len(cases) > 1)}"
    used = sorted({case["profile"] for case in cases})
    return README.format(book=book.name, count=count, cases=table, sources=sources(used))


def files(book: Book, cases: list[Record], lines: list[str], readme: str | None = None) -> dict[str, bytes]:
    """A bundle by file name: the published one if its README is given, else a user's."""
    header = {"format": f"{book.name}-casebook", "format_version": FORMAT_VERSION, "count": len(cases)}
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    for row in book.table(cases):
        writer.writerow(row)
        if out.tell() > MAX_BYTES:
            break
    if len(table := out.getvalue().encode()) > MAX_BYTES:
        raise CaseError(TOO_MUCH)
    program = verifier(book) if readme else PUBLISHED_LIST.sub(rb"\1}", verifier(book))
    contents = [document(lines, header | book.header).encode(), table, program]
    bundle = dict(zip(names(book), [*contents, (readme or own_readme(book, cases)).encode()], strict=True))
    sums = "".join(f"{hashlib.sha256(bundle[name]).hexdigest()}  {name}\n" for name in sorted(bundle))
    return bundle | {"SHA256SUMS": sums.encode()}


def check_replaceable(book: Book, folder: Path) -> None:
    """Refuse unless every file that a bundle would replace is an unchanged part of a user's bundle."""
    there = [
        name
        for name in [*names(book), "SHA256SUMS"]
        if (folder / name).exists() or (folder / name).is_symlink()
    ]
    listed = {}
    if (folder / "SHA256SUMS").is_file():
        pairs = re.findall(rb"(?m)^(\S+) +\*?(.*?)\r?$", (folder / "SHA256SUMS").read_bytes())
        listed = {
            name.decode(errors="replace"): digest.decode(errors="replace").lower() for digest, name in pairs
        }
    for name in there:
        path = folder / name
        ours = listed.keys() == set(names(book)) and path.is_file() and not path.is_symlink()
        if ours and name in listed:
            data = path.read_bytes()
            ours = hashlib.sha256(data).hexdigest() == listed[name]
            ours = ours and not (name.endswith(".py") and PUBLISHED_LIST.search(data))
        if not ours:
            cause = f"it is not an unchanged file of your own {book.name} bundle, so it stays"
            raise CaseError(f"{path}: {cause}; move it, or give another --output")
