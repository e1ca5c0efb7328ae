"""Keeping a folder for one process. The system lets go of the lock when that process ends, however it ends.

The lock is on the folder itself, which filelock cannot take. A lock file would stay among the run's files, and an
agent that deleted it would let a second run in.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_RETRY_SECONDS = 0.01

if sys.platform == "win32":
    import msvcrt

    def _open(folder: Path) -> int:
        """Windows cannot lock a folder, so this opens a file in it that goes when it is closed."""
        return os.open(folder / ".lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)

    def _lock(handle: int) -> None:
        try:
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        except OSError:
            raise BlockingIOError from None

else:
    import fcntl

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(folder: Path, patience: float = 0) -> Iterator[None]:
    """Raises BlockingIOError if another process still has the folder after `patience` seconds."""
    handle = _open(folder)
    try:
        _wait_for_lock(handle, time.monotonic() + patience)
        yield
    finally:
        os.close(handle)


def _wait_for_lock(handle: int, deadline: float) -> None:
    while True:
        try:
            return _lock(handle)
        except BlockingIOError:
            if time.monotonic() >= deadline:
                raise
            time.sleep(_RETRY_SECONDS)
