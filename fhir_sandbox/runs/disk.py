"""Noticing a full temporary disk, which holds an agent's output and scratch files."""

import errno
import os
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_POLL_SECONDS = 0.1
_PROBE_BYTES = 16_384
_LITTLE_ROOM_BYTES = 50_000_000
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


@contextmanager
def watching_disk() -> Iterator[threading.Event]:
    """Yields an event that is set if the disk is full at any time. It may have room again by the end."""
    was_full = threading.Event()
    done = threading.Event()

    def watch() -> None:
        while not done.wait(_POLL_SECONDS):
            if _is_full():
                was_full.set()

    threading.Thread(target=watch, name="fhir-sandbox-disk", daemon=True).start()
    try:
        yield was_full
    finally:
        done.set()
        if _is_full():
            was_full.set()


def tells_of_no_room(text: str) -> bool:
    """Whether a program's output has the system's words for a full disk, and a disk bears them out.

    An agent could print those words to make an error of its miss, so they are not enough.
    """
    if not any(os.strerror(number).lower() in text.lower() for number in _NO_ROOM):
        return False
    usual_folders = (tempfile.gettempdir(), "/tmp", ".", "~")
    return _is_full() or any(map(_has_little_room, usual_folders))


def _has_little_room(folder: str) -> bool:
    """A program that met a full disk may have removed what it wrote. A disk that is read-only has no room to lack."""
    try:
        path = Path(folder).expanduser()
        return os.access(path, os.W_OK) and shutil.disk_usage(path).free < _LITTLE_ROOM_BYTES
    except (OSError, RuntimeError):  # there is no such folder, or no home
        return False


def _is_full() -> bool:
    """Free space would not show a quota, a lack of inodes, or the blocks that root may still use."""
    try:
        with tempfile.TemporaryFile(buffering=0) as probe:
            return probe.write(bytes(_PROBE_BYTES)) < _PROBE_BYTES
    except OSError as error:
        return error.errno in _NO_ROOM
