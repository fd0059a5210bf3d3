"""The bundle that a long run ends with. Its folder is checked before the run starts."""

import argparse
from contextlib import suppress

from ..common import Record
from ..common.errors import CaseError
from .answering import answer_all, answer_file
from .options import chosen_naming
from .pots import ODD_CHIP
from .reading.case_file import Given
from .reading.counts import Counted
from .reading.naming import Naming
from .terminal import note, write_and_tell
from .writing import bundle, folder
from .writing.replace import staged


def check_output(options: argparse.Namespace) -> None:
    """Refuse a title, an address or a folder that would stop the bundle."""
    chosen_naming(options, Naming())
    if not (output := options.output):
        return
    names = bundle.file_names(ODD_CHIP)
    earlier = folder.earlier_hashes(output, names)
    unfinished = {}  # A run that was stopped leaves files that no manifest lists yet.
    if folder.hash_of(output / names.json) not in ("", earlier.get(names.json)):
        with suppress(CaseError):
            answers = answer_file(ODD_CHIP, str(output / names.json), Given())
            unfinished = bundle.hashes(bundle.build(ODD_CHIP, answers))
    for name in *names, bundle.MANIFEST:
        ours = earlier.get(name), unfinished.get(name)
        folder.check_replaceable(ODD_CHIP, output / name, *ours)
    if options.hide_names:
        folder.redrawn(output, figure=b"", replaced=list(names))
    with staged({output / names.json: b""}):
        pass  # It can be written.


def write_bundle(
    cases: list[Record], counted: Counted, options: argparse.Namespace
) -> None:
    answers = answer_all(ODD_CHIP, cases, Given(), note)
    answers = answers._replace(naming=chosen_naming(options, Naming()), counted=counted)
    write_and_tell(folder.for_user(ODD_CHIP, answers, options.output, {}, note))
