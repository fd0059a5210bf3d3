"""Replacing files so that none is ever half-written."""

import errno
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from ...common.errors import CaseError

REMEDY = "check the path, its permissions and the free space"
IF_OPEN = "if it is open in another program, such as Excel, close it"
UNFINISHED = "Each file is whole; run the same command again to finish"


def beside(path: Path) -> Path:
    """Where a file waits to be renamed. The next run reuses the name after a kill."""
    return path.with_name(f".{path.name}.oddchip-new")


def cannot_write(path: Path, error: OSError) -> CaseError:
    return CaseError(f"{path}: cannot write it ({error.strerror}); {REMEDY}")


def cannot_replace(path: Path, error: OSError) -> str:
    remedy = REMEDY
    if isinstance(error, PermissionError):
        remedy = f"{IF_OPEN}; otherwise check its permissions"
    return f"{path}: cannot replace it ({error.strerror}); {remedy}"


def check_not_open(path: Path) -> None:
    """Windows replaces no open file, and it is best to know before any is renamed."""
    try:
        if sys.platform == "win32" and path.is_file():
            path.open("r+b").close()
    except OSError as error:
        raise CaseError(cannot_replace(path, error)) from None


def write_beside(path: Path, data: bytes) -> None:
    try:
        if path.is_dir():
            raise OSError(errno.EISDIR, "it is a folder")
        beside(path).unlink(missing_ok=True)
        with beside(path).open("xb") as file:
            if path.exists():
                shutil.copymode(path, beside(path))
            file.write(data)
    except OSError as error:
        raise cannot_write(path, error) from None


def rename(path: Path) -> None:
    try:
        os.replace(beside(path), path)
    except OSError as error:
        raise CaseError(f"{cannot_replace(path, error)}. {UNFINISHED}") from None
    except KeyboardInterrupt:
        raise CaseError(f"interrupted. {UNFINISHED}") from None


def write_all(files: dict[Path, bytes]) -> None:
    """Rename the files into place in order. A failure before that changes nothing.

    If only some are renamed, the last stays waiting. That is a bundle's manifest, which
    tells the next run that the new files are ours.
    """
    to_remove = list(files)
    try:
        for path, data in files.items():
            check_not_open(path)
            write_beside(path, data)
        for path in files:
            rename(path)
            to_remove = list(files)[:-1]
    finally:
        for path in to_remove:
            with suppress(OSError):
                beside(path).unlink()
