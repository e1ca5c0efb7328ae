"""A second process that indexes part of a large population, in a file of its own."""

import os
import pickle
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.core.processes.children import python_command
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.fhir.store.writing import INDEX_TABLES, IndexBatch

_DONE = b"done\n"
_MOST_WAITING = 4  # batches, so that it is seldom idle, and has little left at the end


class Indexer:
    """`tables` is the SQL that creates the index's tables. Its methods raise Unavailable if the process fails."""

    def __init__(self, path: Path, tables: Iterable[str]) -> None:
        self._path = path
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(";".join(["PRAGMA synchronous = OFF", *tables]))
        command = python_command(__name__, path, with_libraries=True)
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._sender = ThreadPoolExecutor(1)
        self._waiting: list[Future[None]] = []

    @property
    def is_busy(self) -> bool:
        while self._waiting and self._waiting[0].done():
            self._waiting.pop(0).result()
        return len(self._waiting) >= _MOST_WAITING

    def add(self, layer: int, versions: Sequence[Version]) -> None:
        rows = [(version.row_id, layer, version.body) for version in versions if version.body]
        self._waiting.append(self._sender.submit(self._send, pickle.dumps(rows)))

    def copy_into(self, connection: sqlite3.Connection) -> None:
        """Waits for the last batch, and adds all its rows to the connection's own tables."""
        while self._waiting:
            self._waiting.pop(0).result()
        connection.execute("ATTACH ? AS indexed", (str(self._path),))
        for table in INDEX_TABLES:
            connection.execute(f"INSERT INTO main.{table} SELECT * FROM indexed.{table}")
        connection.commit()
        connection.execute("DETACH indexed")

    def close(self) -> None:
        self._process.kill()
        self._sender.shutdown(cancel_futures=True)
        with suppress(OSError), self._process:
            pass
        self._path.unlink()

    def _send(self, batch: bytes) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError):  # its reply says why it has ended
            self._process.stdin.write(batch)
            self._process.stdin.flush()
        reply = self._process.stdout.readline()
        if reply != _DONE:
            cause = reply.decode().strip() or "it was ended"
            raise Unavailable(500, f"the process that indexes the population failed: {cause}")


def main(path: str) -> None:
    """Indexes each batch that arrives. It ends when its input does, so it never outlives the first process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal sends it to both, and the first process ends this one
    connection = sqlite3.connect(path)
    connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
    with os.fdopen(sys.stdout.fileno(), "wb", buffering=0) as replies, suppress(EOFError, pickle.PickleError, OSError):
        while True:
            batch = IndexBatch()
            for row_id, layer, body in pickle.load(sys.stdin.buffer):
                batch.add(row_id, layer, loads(body))
            try:
                batch.insert(connection)
                connection.commit()
            except sqlite3.Error as error:
                replies.write(f"{error}\n".encode())
                return
            replies.write(_DONE)
