"""A server as a child process, from its start to its first answer, and its end."""

import http.client
import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.client import HOST
from benchmarks.errors import BenchmarkError
from benchmarks.options import ROOT

_START_SECONDS = 3600  # a large population may have to be built
_STOP_SECONDS = 30


@dataclass(frozen=True)
class Memory:
    resident: int
    private: int  # not backed by a file, so the system cannot take it back


@dataclass(frozen=True)
class Started:
    pid: int
    seconds: float  # until its first answer

    def memory(self) -> Memory:
        """With that of its workers."""
        resident = private = 0
        for process in _family(self.pid):
            with suppress(psutil.NoSuchProcess):
                info = process.memory_info()
                resident += info.rss
                private += info.rss - info.shared if hasattr(info, "shared") else process.memory_full_info().uss
        return Memory(resident, private)


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def running(
    name: str,
    command: Sequence[str | Path],
    port: int,
    health: str = "/health",
    environment: Mapping[str, str] | None = None,
    folder: Path = ROOT,
) -> Iterator[Started]:
    with tempfile.TemporaryFile() as log:
        variables, started = {**os.environ, **(environment or {})}, time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=variables, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        try:
            while not _answers(port, health):
                if process.poll() is not None or time.perf_counter() - started > _START_SECONDS:
                    log.seek(0)
                    raise BenchmarkError(f"{name} did not start: {log.read().decode(errors='replace')[-1000:].strip()}")
                time.sleep(0.005)
            yield Started(process.pid, time.perf_counter() - started)
        finally:
            _stop(process)


def _answers(port: int, path: str) -> bool:
    with closing(http.client.HTTPConnection(HOST, port, timeout=_START_SECONDS)) as connection:
        try:
            connection.request("GET", path)
            return connection.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False


def _stop(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is not None:
        return
    family = _family(process.pid)
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(_STOP_SECONDS)
    for each in family:  # whatever is left would disturb the parts that follow
        with suppress(psutil.NoSuchProcess):
            each.kill()
    process.wait()


def _family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]
