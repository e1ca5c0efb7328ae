"""What one database transaction can do with layers, sandboxes and logs."""

import sqlite3
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from fhir_sandbox.r4.lossless import Json, dumps
from fhir_sandbox.store.records import Records
from fhir_sandbox.store.schema import INDEX_TABLES
from fhir_sandbox.store.statement import numbers
from fhir_sandbox.store.view import ALL, Slice, View

POPULATION = 1  # the first layer of every database
SPARE_SETUPS = 256  # kept while no sandbox holds them, since a task's next trial is likely to come
_COLLECTED_AT_ONCE = 500


class Logged(NamedTuple):
    kind: str
    held: int | None
    recorded: float
    entry: bytes

    @classmethod
    def of(cls, entry: dict[str, Json]) -> Self:
        return cls(entry["kind"], None, time.time(), dumps(entry))


class Used(NamedTuple):
    id: str
    used: float
    state: bytes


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

    def touch(self, used: Mapping[str, float]) -> None:
        sql = "UPDATE sandbox SET used = ?1 WHERE id = ?2 AND used < ?1"
        self._connection.executemany(sql, [(when, id) for id, when in used.items()])

    def last_used(self, id: str, others: int = 0) -> list[Used]:
        """This sandbox, and the others that were used last, newest first."""
        latest = "SELECT id FROM sandbox ORDER BY used DESC LIMIT ?"
        sql = f"SELECT id, used, state FROM sandbox WHERE id = ? OR id IN ({latest}) ORDER BY used DESC"
        return list(map(Used._make, self._connection.execute(sql, (id, others))))

    def idle_sandboxes(self, seconds: float) -> list[str]:
        sql = "SELECT id FROM sandbox WHERE used < ? LIMIT 100"
        return [id for (id,) in self._connection.execute(sql, (time.time() - seconds,))]

    def claim(self, key: str, holder: str, seconds: float) -> bool:
        """False if another holder has it. Its own holder renews it."""
        if self.holder(key) not in (None, holder):
            return False
        sql = "INSERT INTO claim VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE "
        sql += "SET holder = excluded.holder, expires = excluded.expires"
        self._connection.execute(sql, (key, holder, time.time() + seconds))
        return True

    def holder(self, key: str) -> str | None:
        sql = "SELECT holder FROM claim WHERE key = ? AND expires > ?"
        row = self._connection.execute(sql, (key, time.time())).fetchone()
        return str(row[0]) if row else None

    def drop_expired_claims(self) -> None:
        self._connection.execute("DELETE FROM claim WHERE expires < ?", (time.time(),))

    def append_log(self, layer: int, rows: Iterable[Logged]) -> None:
        """A request that was under way during a reset may name a layer that is gone."""
        sql = "INSERT INTO log (layer, kind, held, recorded, entry) SELECT id, ?, ?, ?, ? FROM layer WHERE id = ?"
        self._connection.executemany(sql, [(*row, layer) for row in rows])

    def log(self, view: Sequence[Slice], start: int = 0) -> list[Logged]:
        rows: list[Logged] = []
        for each in view:
            rows += self._rows([each], "held IS NULL", skip=start)
            start = 0 if rows else start - self._count([each], "held IS NULL")
        return rows

    def held(self, view: Sequence[Slice], number: int | None = None) -> list[Logged]:
        """The latest state of each held write, or of this one."""
        rows = self._rows(view, "held IS NOT NULL" if number is None else f"held = {int(number)}")
        return list({row.held: row for row in rows}.values())

    def count_requests(self, view: Sequence[Slice]) -> int:
        return self._count(view, "kind IN ('request', 'token', 'refusal')")

    def _rows(self, view: Sequence[Slice], test: str, skip: int = 0) -> list[Logged]:
        sql = f"SELECT kind, held, recorded, entry FROM log WHERE layer = ? AND id <= ? AND {test} ORDER BY id"
        found = (self._connection.execute(f"{sql} LIMIT {ALL} OFFSET ?", (e.layer, e.log_head, skip)) for e in view)
        return [Logged(*row) for rows in found for row in rows]

    def _count(self, view: Sequence[Slice], test: str) -> int:
        sql = f"SELECT count(*) FROM log WHERE layer = ? AND id <= ? AND {test}"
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
