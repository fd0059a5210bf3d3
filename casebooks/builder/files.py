"""Writing several files as one step."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from .errors import CaseError


def write_all(files: dict[Path, bytes]) -> None:
    """Write every file; on any failure or interruption, leave everything as it was."""
    new, old = (
        {path: path.with_name(f".{path.name}.{os.getpid()}.{end}") for path in files}
        for end in ("new", "old")
    )
    path = Path()

    def quietly(action: Callable[..., object], *paths: Path) -> None:
        with suppress(OSError):  # The step to undo may not have happened.
            action(*paths)

    try:
        with ExitStack() as undo:  # Each undo is noted before its step, so that Ctrl-C finds no gap.
            for path, data in files.items():
                for folder in reversed(path.parents):
                    if not folder.exists():
                        undo.callback(quietly, os.rmdir, folder)
                        folder.mkdir()
                undo.callback(quietly, os.remove, new[path])
                new[path].write_bytes(data)
            for path in files:
                if path.is_file():
                    undo.callback(quietly, os.replace, old[path], path)
                    os.replace(path, old[path])
                else:
                    undo.callback(quietly, os.remove, path)
                os.replace(new[path], path)
            undo.pop_all()
    except OSError as error:
        remedy = "check the path, its permissions and the free space"
        raise CaseError(f"{path}: cannot write it ({error.strerror}); {remedy}") from None
    for kept in old.values():
        quietly(os.remove, kept)
