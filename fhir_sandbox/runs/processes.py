"""Finding an agent's processes by their environment, which they keep when they lose their parent."""

import os
import signal
from collections.abc import Iterable
from contextlib import suppress

import psutil


def end_carrying(name: str, value: str, also: Iterable[psutil.Process] = ()) -> None:
    """Each process that has this variable, with its descendants and the process group that it leads."""
    doomed = list(also)
    for _ in range(10):  # one may fork while the others are ended
        doomed += _carrying(name, value)
        if not doomed:
            return
        while doomed:
            with suppress(psutil.Error, OSError):
                _end(doomed.pop())


def _carrying(name: str, value: str) -> list[psutil.Process]:
    found = []
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):
            if (each := psutil.Process(pid)).environ().get(name) == value:
                found += [*each.children(recursive=True), each]
    return found


def _end(process: psutil.Process) -> None:
    if hasattr(os, "killpg") and process.is_running() and os.getpgid(process.pid) == process.pid:
        os.killpg(process.pid, signal.SIGKILL)
    else:
        process.kill()
