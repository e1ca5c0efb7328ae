"""A connection to SQLite, as the store uses one."""

import sqlite3
import time
from collections.abc import Sequence
from typing import Any

from fhir_sandbox.fhir.store.backend import Values
from fhir_sandbox.fhir.store.dialect import Dialect


class SqliteConnection(sqlite3.Connection):
    dialect = Dialect()
    syncs = "OFF"
    command = sqlite3.Connection.execute

    def insert(self, sql: str, row: Sequence[object], key: str) -> int:
        return self.execute(sql, row).lastrowid or 0

    def fetch_by(self, deadline: float, sql: str, values: Values) -> list[Any] | None:
        self.set_progress_handler(lambda: time.monotonic() > deadline, 20_000)
        try:
            return self.execute(sql, values).fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            return None
        finally:
            self.set_progress_handler(None, 0)

    def lock(self, name: str) -> None:
        """A writer has the whole file."""
