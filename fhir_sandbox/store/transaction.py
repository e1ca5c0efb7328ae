"""What one database transaction can do with layers, sandboxes and logs."""

import sqlite3
import time
from collections.abc import Iterable, Sequence

from fhir_sandbox.store.records import Records
from fhir_sandbox.store.schema import INDEX_TABLES
from fhir_sandbox.store.statement import numbers
from fhir_sandbox.store.view import Slice, View

POPULATION = 1  # the first layer of every database
SPARE_SETUPS = 256  # kept while no sandbox holds them, since a task's next trial is likely to come
_COLLECTED_AT_ONCE = 500


class Transaction:
    def __init__(self, connection: sqlite3.Connection, search_seconds: float) -> None:
        self._connection, self._search_seconds = connection, search_seconds

    def records(self, view: View) -> Records:
        return Records(self._connection, view, self._search_seconds)

    def fact(self, name: str) -> str | None:
        row = self._connection.execute("SELECT value FROM fact WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else None

    def set_fact(self, name: str, value: str) -> None:
        sql = "INSERT INTO fact VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        self._connection.execute(sql, (name, value))

    def new_layer(self, digest: str | None = None, task: bytes | None = None) -> int:
        """With a task, a setup."""
        sql = "INSERT INTO layer (holders, is_setup, digest, task) VALUES (0, ?, ?, ?)"
        return self._connection.execute(sql, (digest is not None, digest, task)).lastrowid or 0

    def setup(self, digest: str) -> int | None:
        row = self._connection.execute("SELECT id FROM layer WHERE digest = ?", (digest,)).fetchone()
        return int(row[0]) if row else None

    def task(self, setup: int) -> bytes:
        return bytes(self._connection.execute("SELECT task FROM layer WHERE id = ?", (setup,)).fetchone()[0])

    def hold(self, view: View, change: int = 1) -> None:
        """A layer that nothing holds is collected."""
        layers = numbers(each.layer for each in view if each.layer != POPULATION)
        self._connection.execute(f"UPDATE layer SET holders = holders + ? WHERE id IN ({layers})", (change,))

    def collect(self) -> bool:
        """Removes one small batch of what no sandbox holds, by key. False when nothing is left to remove."""
        execute = self._connection.execute
        unheld = (
            "SELECT id FROM layer WHERE holders = 0 AND is_setup = ? AND id <> ? ORDER BY id DESC LIMIT 100 OFFSET ?"
        )
        dead = [id for kind, kept in ((0, 0), (1, SPARE_SETUPS)) for (id,) in execute(unheld, (kind, POPULATION, kept))]
        if not dead:
            return False
        layers = numbers(dead)
        # A setup that is half removed must never be found again.
        execute(f"UPDATE layer SET is_setup = 0, digest = NULL, task = NULL WHERE id IN ({layers}) AND is_setup = 1")
        rows = [
            id for (id,) in execute(f"SELECT row_id FROM version WHERE layer IN ({layers}) LIMIT {_COLLECTED_AT_ONCE}")
        ]
        for table in (*INDEX_TABLES, "version"):
            execute(f"DELETE FROM {table} WHERE row_id IN ({numbers(rows)})")
        if len(rows) < _COLLECTED_AT_ONCE:
            for table, column in (("log", "layer"), ("page", "layer"), ("layer", "id")):
                execute(f"DELETE FROM {table} WHERE {column} IN ({layers})")
        return True

    def sandbox(self, id: str) -> bytes | None:
        row = self._connection.execute("SELECT state FROM sandbox WHERE id = ?", (id,)).fetchone()
        return bytes(row[0]) if row else None

    def save_sandbox(self, id: str, state: bytes) -> None:
        sql = "INSERT INTO sandbox VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE "
        sql += "SET used = excluded.used, state = excluded.state"
        self._connection.execute(sql, (id, time.time(), state))

    def delete_sandbox(self, id: str) -> None:
        self._connection.execute("DELETE FROM sandbox WHERE id = ?", (id,))

    def count_sandboxes(self, change: int = 0) -> int:
        """Kept as a fact, since counting the table would make opening slower with each live sandbox."""
        count = int(self.fact("sandboxes") or 0) + change
        self.set_fact("sandboxes", str(count))
        return count

    def touch(self, ids: Iterable[str]) -> None:
        self._connection.executemany("UPDATE sandbox SET used = ? WHERE id = ?", [(time.time(), id) for id in ids])

    def idle_sandboxes(self, seconds: float) -> list[str]:
        sql = "SELECT id FROM sandbox WHERE used < ? LIMIT 100"
        return [id for (id,) in self._connection.execute(sql, (time.time() - seconds,))]

    def append_log(self, entries: Iterable[tuple[int, bytes]]) -> None:
        """A request that was under way during a reset may name a layer that is gone."""
        sql = "INSERT INTO log (layer, entry) SELECT id, ? FROM layer WHERE id = ?"
        self._connection.executemany(sql, [(entry, layer) for layer, entry in entries])

    def log(self, view: Sequence[Slice]) -> list[bytes]:
        sql = "SELECT entry FROM log WHERE layer = ? AND id <= ? ORDER BY id"
        return [entry for each in view for (entry,) in self._connection.execute(sql, (each.layer, each.log_head))]

    def log_length(self, view: Sequence[Slice]) -> int:
        sql = "SELECT count(*) FROM log WHERE layer = ? AND id <= ?"
        return sum(self._connection.execute(sql, (each.layer, each.log_head)).fetchone()[0] for each in view)

    def log_head(self, layer: int) -> int:
        return int(self._connection.execute("SELECT max(id) FROM log WHERE layer = ?", (layer,)).fetchone()[0] or 0)

    def save_pages(self, pages: Iterable[tuple[tuple[int, str], bytes]]) -> None:
        sql = "INSERT INTO page SELECT id, ?, ? FROM layer WHERE id = ? ON CONFLICT DO NOTHING"
        self._connection.executemany(sql, [(token, state, layer) for (layer, token), state in pages])

    def page(self, layer: int, token: str) -> bytes | None:
        row = self._connection.execute(
            "SELECT state FROM page WHERE layer = ? AND token = ?", (layer, token)
        ).fetchone()
        return bytes(row[0]) if row else None
