"""One run at a time for a bundle or a figure. A lock ends with its process."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ...common.errors import CaseError
from .replace import cannot_write

if sys.platform == "win32":
    import msvcrt

    OPENING = os.O_CREAT | os.O_RDWR | os.O_TEMPORARY
    HELD = (BlockingIOError,)

    def lock(file: int) -> None:
        try:
            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        except OSError:  # Its errno for a lock that is held depends on the C runtime,
            os.lseek(file, 1 + os.getpid(), os.SEEK_SET)  # so try a byte of our own.
            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
            raise BlockingIOError from None

else:
    import fcntl

    OPENING = os.O_CREAT | os.O_RDWR | os.O_NOFOLLOW
    HELD = (BlockingIOError, PermissionError)

    def lock(file: int) -> None:
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def lock_file_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.oddchip-lock")


def is_taken(file: int, path: Path) -> bool:
    """Whether we got the lock, and the run before us has not just removed its file."""
    try:
        lock(file)
    except HELD:
        return False
    except OSError as error:
        cause = f"the folder cannot be locked against a second run ({error.strerror})"
        remedy = "write to a folder on this computer's own disk, and then copy that"
        raise CaseError(f"{path.parent}: {cause}; {remedy}") from None
    # A network drive may give a file no count, or no fixed number.
    own = os.fstat(file)
    return path.exists() and (own.st_nlink > 0 or os.path.samestat(own, path.stat()))


def remove(path: Path) -> None:
    """A file, or a folder that has stayed empty."""
    with suppress(OSError):
        if path.is_dir():
            path.rmdir()
        else:
            path.unlink()


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Keep other runs from a file, and make its folder."""
    lock_file = lock_file_of(path)
    with ExitStack() as undo:
        try:
            for folder in reversed(path.parents):
                if not folder.exists():
                    folder.mkdir(exist_ok=True)
                    undo.callback(remove, folder)
            file = os.open(lock_file, OPENING, 0o666)
            undo.callback(os.close, file)
            is_ours = is_taken(file, lock_file)
        except OSError as error:
            raise cannot_write(path, error) from None
        if not is_ours:
            cause = "another run is writing there, so this one wrote nothing"
            raise CaseError(f"{path.parent}: {cause}; wait for it, and run this again")
        undo.callback(remove, lock_file)
        yield
