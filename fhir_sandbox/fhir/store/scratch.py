"""A database in memory, for index rows that last for one search. The same SQL tests them as tests the real index."""

import sqlite3
from collections.abc import Sequence
from functools import cache
from typing import Any

from fhir_sandbox.fhir.search.extraction import IndexRows
from fhir_sandbox.fhir.search.parameters import ANY_TYPE
from fhir_sandbox.fhir.store.midnights import local_midnight
from fhir_sandbox.fhir.store.sqlite_connection import SqliteConnection
from fhir_sandbox.fhir.store.statement import Statement
from fhir_sandbox.fhir.store.writing import INDEX_TABLES, IndexBatch

_BATCH = 2_000


@cache
def _tables() -> str:
    from fhir_sandbox.fhir.store.schema import declarations  # slow to import, and seldom needed

    tables, _ = declarations("sqlite")
    return ";".join(tables[name] for name in (*INDEX_TABLES, "version"))


class Scratch:
    """Each set of rows that is added stands in for a version, and their row ids count from 0."""

    def __init__(self) -> None:
        self._connection = sqlite3.connect(":memory:", factory=SqliteConnection)
        self._connection.create_function("local_midnight", 2, local_midnight, deterministic=True)
        self._connection.executescript(_tables())
        self._batch = IndexBatch()
        self.size = 0

    def add(self, rows: IndexRows) -> None:
        self._batch.add_rows(self.size, 0, ANY_TYPE, rows)
        self.size += 1
        if self.size % _BATCH == 0:
            self._flush()

    def fetch_by(self, deadline: float, statement: Statement, select: str) -> Sequence[Any] | None:
        """In `select`, the table `text_index` has one row for each set. Returns None once the deadline has passed."""
        self._flush()
        return self._connection.fetch_by(deadline, statement.sql(select), statement.values)

    def close(self) -> None:
        self._connection.close()

    def _flush(self) -> None:
        self._batch.insert(self._connection)
        self._batch = IndexBatch()
