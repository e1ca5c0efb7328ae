"""One SQLite file: building it, opening it, and its transactions."""

import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import cast

from sqlalchemy import QueuePool, create_engine
from sqlalchemy.schema import CreateIndex, CreateTable

from fhir_sandbox.errors import InputError
from fhir_sandbox.limits import DEFAULT_LIMITS, Limits
from fhir_sandbox.r4.outcome import FhirError
from fhir_sandbox.store.schema import FORMAT, TABLES
from fhir_sandbox.store.transaction import Logged, Transaction
from fhir_sandbox.store.writing import Draft, append

_BATCH = 2_000
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)


@contextmanager
def _needing_room() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode not in _NO_ROOM:
            raise
        raise FhirError(507, f"the database has no room ({error}), so nothing was written; free some disk") from None


def build(path: Path, population: Iterable[Draft], facts: dict[str, str]) -> None:
    """A new database with the population as its first layer. Indexes come last, which is much faster."""
    engine = create_engine("sqlite://")
    with _needing_room(), closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000; BEGIN"
        )
        for table in TABLES.values():
            connection.execute(str(CreateTable(table).compile(engine)))
        transaction = Transaction(connection, 0)
        layer, drafts, count = transaction.new_layer(), iter(population), 0
        while written := append(connection, layer, islice(drafts, _BATCH)):
            count += len(written)
        for table in TABLES.values():
            for index in sorted(table.indexes, key=lambda each: str(each.name)):
                connection.execute(str(CreateIndex(index).compile(engine)))
        for name, value in (facts | {"format": str(FORMAT), "resources": str(count)}).items():
            transaction.set_fact(name, value)
        connection.execute("COMMIT")


def read_facts(path: Path) -> dict[str, str]:
    """Without changing the file. Raises InputError unless this release can open it."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            facts = dict(connection.execute("SELECT name, value FROM fact").fetchall())
        stored = int(facts["format"])
    except (sqlite3.Error, KeyError, ValueError) as error:
        raise InputError(f"{path} is not a fhir-sandbox database ({error}); name another file") from None
    if stored > FORMAT:
        raise InputError(f"{path} has format {stored}, and this release reads up to {FORMAT}; upgrade fhir-sandbox")
    return facts


class Database:
    """Safe to share between threads. Readers never wait; writers take turns."""

    def __init__(self, path: Path, durable: bool = False, limits: Limits = DEFAULT_LIMITS) -> None:
        self.facts = read_facts(path)
        self._limits = limits
        self._writer = threading.Lock()
        # What reads leave behind waits here for the next write, so that a read never needs the writer's turn.
        self._buffer = threading.Lock()
        self._entries: list[tuple[int, Logged]] = []
        self._used: dict[str, float] = {}
        self._pages: dict[tuple[int, str], bytes] = {}

        def connect() -> sqlite3.Connection:
            connection = sqlite3.connect(path, 60, isolation_level=None, check_same_thread=False, cached_statements=512)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'OFF'}")
            connection.executescript("PRAGMA temp_store = MEMORY; PRAGMA mmap_size = 2147418112")
            return connection

        self._engine = create_engine(
            "sqlite://", creator=connect, poolclass=QueuePool, pool_size=16, max_overflow=-1, pool_use_lifo=True
        )

    def close(self) -> None:
        try:
            self.flush()
        finally:
            self._engine.dispose()

    @contextmanager
    def _begin(self, begin: str) -> Iterator[Transaction]:
        pooled = self._engine.raw_connection()
        try:
            connection = cast(sqlite3.Connection, pooled.driver_connection)
            connection.execute(begin)
            yield Transaction(connection, self._limits.search_seconds)
            connection.commit()
        finally:
            pooled.close()  # rolls back what was not committed

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        """One snapshot, which neither a reset nor collection can disturb."""
        with self._begin("BEGIN") as transaction:
            yield transaction

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """All or nothing. The buffered log goes in first, so that the log stays in order."""
        with self._writer, _needing_room():
            with self._buffer:
                entries, used, pages = list(self._entries), dict(self._used), dict(self._pages)
            with self._begin("BEGIN IMMEDIATE") as transaction:
                for layer, rows in groupby(entries, key=itemgetter(0)):
                    transaction.append_log(layer, (row for _, row in rows))
                if used:
                    transaction.touch(used)
                if pages:
                    transaction.save_pages(pages.items())
                yield transaction
            with self._buffer:
                del self._entries[: len(entries)]
                self._used = {id: when for id, when in self._used.items() if used.get(id) != when}
                for key in pages:
                    del self._pages[key]

    def log_later(self, layer: int, row: Logged) -> None:
        with self._buffer:
            self._entries.append((layer, row))

    def touch_later(self, sandbox: str) -> None:
        with self._buffer:
            self._used[sandbox] = time.time()

    def save_page(self, layer: int, token: str, state: bytes) -> None:
        with self._buffer:
            self._pages[layer, token] = state

    def page(self, layer: int, token: str) -> bytes | None:
        if state := self._pages.get((layer, token)):
            return state
        with self.reading() as transaction:  # a new snapshot, in case the page has just left the buffer
            return transaction.page(layer, token)

    def flush(self) -> None:
        if self._entries or self._used or self._pages:
            with self.writing():
                pass

    def collect(self) -> None:
        """In many short transactions, so that writers get their turns in between."""
        more = True
        while more:
            with self.writing() as transaction:
                more = transaction.collect()
