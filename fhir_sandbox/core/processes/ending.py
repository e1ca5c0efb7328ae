"""Ending an agent's processes, also those that have lost their parent."""

import os
import signal
import subprocess
from contextlib import suppress

import psutil

_ROUNDS = 10  # one process may fork while the others are ended
_REAPING_SECONDS = 0.5


def end_launched(launcher: subprocess.Popen[bytes]) -> None:
    """Ends all that the launcher started. It adopts their orphans, and exits by itself once the last has gone."""
    for _ in range(_ROUNDS):
        if launcher.poll() is not None:
            return
        with suppress(psutil.Error):
            _end_all(psutil.Process(launcher.pid).children(recursive=True))
        with suppress(subprocess.TimeoutExpired):
            launcher.wait(_REAPING_SECONDS)
    launcher.kill()
    launcher.wait()


def end_carrying(name: str, value: str) -> None:
    """Ends each process that has this variable, with its descendants and the process group that it leads."""
    for _ in range(_ROUNDS):
        found = _carrying(name, value)
        if not found:
            return
        _end_all(found)


def _carrying(name: str, value: str) -> list[psutil.Process]:
    found = []
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):
            process = psutil.Process(pid)
            if process.environ().get(name) == value:
                found += [*process.children(recursive=True), process]
    return found


def _end_all(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error, OSError):
            if hasattr(os, "killpg") and process.is_running() and os.getpgid(process.pid) == process.pid:
                os.killpg(process.pid, signal.SIGKILL)
            else:
                process.kill()
