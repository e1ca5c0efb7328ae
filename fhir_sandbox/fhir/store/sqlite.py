"""One SQLite file: building it, and its connections."""

import os
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import islice
from pathlib import Path

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.fhir.store.backend import FORMAT, Purpose, Unavailable, no_room, readable
from fhir_sandbox.fhir.store.indexer import Indexer
from fhir_sandbox.fhir.store.midnights import local_midnight
from fhir_sandbox.fhir.store.sqlite_connection import SqliteConnection
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.fhir.store.writing import INDEX_TABLES, Draft, append, append_versions

_BATCH = 200
_SMALL = 20_000  # resources, which are not worth a second process
_IDLE_CONNECTIONS = 16
_WAIT_SECONDS = 300  # for another process's write
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)


def _explained(error: sqlite3.OperationalError) -> Exception:
    if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
        return Unavailable(503, "another process has kept the database locked, so nothing was written")
    return no_room(error) if error.sqlite_errorcode in _NO_ROOM else error


def build(path: Path, population: Iterable[Draft], facts: dict[str, str]) -> None:
    """Makes a new database with the population as its first layer. Indexes come last, which is much faster."""
    from fhir_sandbox.fhir.store.schema import declarations  # slow to import, and needed only here

    tables, indexes = declarations("sqlite")
    try:
        with closing(sqlite3.connect(path, isolation_level=None, factory=SqliteConnection)) as connection:
            connection.executescript(
                "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000; BEGIN"
            )
            for sql in tables.values():
                connection.execute(sql)
            transaction = Transaction(connection, 0)
            layer = transaction.new_layer()
            count = _fill(connection, layer, iter(population), path, tables)
            connection.executescript("PRAGMA threads = 2; BEGIN")
            for sql in indexes:
                connection.execute(sql)
            for name, value in (facts | {"format": str(FORMAT), "resources": str(count)}).items():
                transaction.set_fact(name, value)
            connection.commit()
            connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        raise _explained(error) from None


def _fill(connection: SqliteConnection, layer: int, drafts: Iterator[Draft], path: Path, tables: dict[str, str]) -> int:
    """Stores and indexes the drafts, and returns their number. A second process takes what indexing it can."""
    count = 0
    indexer = None
    with ExitStack() as stack:
        while batch := list(islice(drafts, _BATCH)):
            if indexer is None and count >= _SMALL and (os.cpu_count() or 1) > 1:
                indexer = Indexer(Path(f"{path}-index"), [tables[name] for name in INDEX_TABLES])
                stack.callback(indexer.close)
            if indexer is None or indexer.is_busy:
                append(connection, layer, batch)
            else:
                indexer.add(layer, append_versions(connection, layer, batch))
            count += len(batch)
        connection.commit()
        if indexer:
            indexer.copy_into(connection)
    return count


def place(built: Path, path: Path, durable: bool) -> None:
    """Renames a new database into place, unless another process has just put one there. Raises OSError."""
    if durable:
        with built.open("r+b") as file:
            os.fsync(file.fileno())
    if path.exists() and path.stat().st_size == 0:
        path.unlink(missing_ok=True)
    if not path.exists():  # a deleted database's journal would be played into the new one
        for suffix in ("wal", "shm"):
            Path(f"{path}-{suffix}").unlink(missing_ok=True)
    try:
        path.hardlink_to(built)
    except FileExistsError:
        pass
    except OSError:  # a file system without links
        built.replace(path)


def read_table(path: Path, table: str) -> Iterator[Sequence[object]]:
    with closing(sqlite3.connect(path)) as connection:
        yield from connection.execute(f"SELECT * FROM {table}")


def read_columns(path: Path, table: str) -> list[str]:
    with closing(sqlite3.connect(path)) as connection:
        return [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", (table,))]


def _read_facts(path: Path) -> dict[str, str]:
    """Reads the database's facts without changing the file."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            return readable(path, dict(connection.execute("SELECT name, CAST(value AS TEXT) FROM fact").fetchall()))
    except sqlite3.Error as error:
        raise InputError(f"{path} is not a fhir-sandbox database ({error}); name another file") from None


class Sqlite:
    """Readers never wait, and writers take turns. Raises InputError unless this release can open the file."""

    has_one_writer = True

    def __init__(self, path: Path, durable: bool = False) -> None:
        self.name = str(path)
        self.facts = _read_facts(path)
        self._path = path
        self._durable = durable
        self._writer = threading.Lock()  # SQLite's own wait is a sleep
        self._idle: list[SqliteConnection] = []

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def begin(self, purpose: Purpose) -> Iterator[SqliteConnection]:
        connection = None
        writes = purpose != "read"
        if writes:
            event_loop.acquire(self._writer)
        try:
            connection = self._take()
            # What is not synced outlasts a kill, and the next sync makes it outlast the machine.
            syncs = "FULL" if purpose == "write" else "NORMAL"
            if writes and self._durable and connection.syncs != syncs:
                connection.execute(f"PRAGMA synchronous = {syncs}")
                connection.syncs = syncs
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield connection
            connection.execute("COMMIT")
        except sqlite3.OperationalError as error:
            raise _explained(error) from None
        finally:
            try:
                if connection:
                    self._give_back(connection)
            finally:
                if writes:
                    self._writer.release()

    def _take(self) -> SqliteConnection:
        try:
            return self._idle.pop()
        except IndexError:
            pass
        connection = sqlite3.connect(
            self._path,
            timeout=_WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
            factory=SqliteConnection,
            cached_statements=512,
        )
        connection.create_function("local_midnight", 2, local_midnight, deterministic=True)
        connection.syncs = "FULL" if self._durable else "OFF"
        connection.executescript(
            f"PRAGMA synchronous = {connection.syncs}; PRAGMA temp_store = MEMORY; PRAGMA mmap_size = 2147418112"
        )
        return connection

    def _give_back(self, connection: SqliteConnection) -> None:
        if connection.in_transaction:
            connection.rollback()
        if len(self._idle) < _IDLE_CONNECTIONS:
            self._idle.append(connection)
        else:
            connection.close()
