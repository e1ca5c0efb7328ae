"""What one database transaction can do with layers, sandboxes and logs."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from fhir_sandbox.fhir.store.backend import Connection
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.statement import numbers
from fhir_sandbox.fhir.store.traces import Logged, Traces
from fhir_sandbox.fhir.store.view import ALL, Slice, View
from fhir_sandbox.fhir.store.writing import INDEX_TABLES

POPULATION = 1  # the first layer of every database
SPARE_SETUPS = 256  # kept while no sandbox holds them, since a task's next trial is likely to come
_COLLECTED_AT_ONCE = 500
_COMMON = "common"  # the lock on what sandboxes have in common: the holds on layers, their count, and claims
# A request that was under way during a reset may name a layer that is gone.
_APPEND = "INSERT INTO log (layer, kind, held, recorded, entry) SELECT id, ?, ?, ?, ? FROM layer WHERE id = ?"


class Used(NamedTuple):
    id: str
    used: float
    state: bytes


class Transaction:
    """Locks are taken in one order, so that none can deadlock: a sandbox's, a setup's, and the common one."""

    def __init__(self, connection: Connection, search_seconds: float, writes: bool = True) -> None:
        self._connection = connection
        self._search_seconds = search_seconds
        self.writes = writes
        self.traces = Traces()  # saved when it ends
        self.after_commit: dict[object, Callable[[], None]] = {}  # of one that writes; each key is called once

    def lock_sandbox(self, id: str) -> None:
        self._connection.lock(f"sandbox/{id}")

    def records(self, view: View) -> Records:
        return Records(self._connection, view, self._search_seconds)

    def fact(self, name: str) -> str | None:
        row = self._connection.execute("SELECT value FROM fact WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else None

    def set_fact(self, name: str, value: str) -> None:
        sql = "INSERT INTO fact VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        self._connection.execute(sql, (name, value))

    def new_layer(self, digest: str | None = None, task: bytes | None = None) -> int:
        """Adds an empty layer. Given a task and its digest, the layer is that task's setup."""
        sql = "INSERT INTO layer (holders, is_setup, digest, task) VALUES (0, ?, ?, ?)"
        return self._connection.insert(sql, (int(digest is not None), digest, task), "id")

    def setup(self, digest: str) -> int | None:
        """Returns the layer of the setup with this digest, if there is one.

        Until the transaction ends, one that is found cannot be retired, and one that is not cannot be built by another.
        """
        sql = "SELECT id FROM layer WHERE digest = ?"
        for lock in (f"setup/{digest}", _COMMON):  # so that different setups are built side by side
            self._connection.lock(lock)
            row = self._connection.execute(sql, (digest,)).fetchone()
            if row is None:
                return None
        return int(row[0])

    def task(self, setup: int) -> bytes:
        return bytes(self._connection.execute("SELECT task FROM layer WHERE id = ?", (setup,)).fetchone()[0])

    def hold(self, view: View, instead_of: View = ()) -> None:
        """Holds the layers of `view`, and lets go of those of `instead_of`. A layer that nothing holds is collected."""
        self._connection.lock(_COMMON)
        new = {part.layer for part in view} - {POPULATION}
        old = {part.layer for part in instead_of} - {POPULATION}
        rows = [(1 if layer in new else -1, layer) for layer in new ^ old]
        self._connection.executemany("UPDATE layer SET holders = holders + ? WHERE id = ?", rows)

    def retire_setups(self) -> None:
        """Makes plain layers of the setups beyond the spare ones, so that none is found once it is half collected."""
        self._connection.lock(_COMMON)
        spare = f"SELECT id FROM layer WHERE holders = 0 AND is_setup = 1 ORDER BY id DESC LIMIT {ALL} OFFSET ?"
        retired = self._connection.execute(spare, (SPARE_SETUPS,)).fetchall()
        self._connection.executemany("UPDATE layer SET is_setup = 0, digest = NULL, task = NULL WHERE id = ?", retired)

    def collect(self) -> bool:
        """Removes one small batch of what no sandbox holds, by key. False when nothing is left to remove."""
        self._connection.lock("collection")
        execute = self._connection.execute
        unheld = f"SELECT id FROM layer WHERE holders = 0 AND is_setup = 0 AND id > {POPULATION} ORDER BY id LIMIT 100"
        dead = execute(unheld).fetchall()
        if not dead:
            return False
        layers = numbers(id for (id,) in dead)
        rows = execute(f"SELECT row_id FROM version WHERE layer IN ({layers}) LIMIT {_COLLECTED_AT_ONCE}").fetchall()
        if rows:
            row_ids = numbers(id for (id,) in rows)
            for table in (*INDEX_TABLES, "version"):
                execute(f"DELETE FROM {table} WHERE row_id IN ({row_ids})")
        if len(rows) < _COLLECTED_AT_ONCE:
            for table, column in (("log", "layer"), ("page", "layer"), ("counter", "layer"), ("layer", "id")):
                execute(f"DELETE FROM {table} WHERE {column} IN ({layers})")
        return True

    def population(self, start: int, count: int) -> list[bytes]:
        """Returns a batch of the population's resources. Its versions are the first rows."""
        sql = f"SELECT body FROM version WHERE row_id > ? AND row_id <= ? AND +layer = {POPULATION} ORDER BY row_id"
        return [body for (body,) in self._connection.execute(sql, (start, start + count))]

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
        """Changes and returns the count. It is a fact, since counting the table would slow with each live sandbox."""
        self._connection.lock(_COMMON)
        count = int(self.fact("sandboxes") or 0) + change
        self.set_fact("sandboxes", str(count))
        return count

    def save(self, traces: Traces, lock: bool = False) -> None:
        """A log is appended to under its sandbox's lock, so that its rows are committed in their order."""
        if lock:
            for id in sorted(traces.used):
                self.lock_sandbox(id)
        if traces.used:
            sql = "UPDATE sandbox SET used = ? WHERE id = ? AND +used < ?"
            self._connection.executemany(sql, [(when, id, when) for id, when in traces.used.items()])
        if traces.entries:
            self._connection.executemany(_APPEND, [(*row, layer) for layer, row in traces.entries])
        if traces.pages:
            sql = "INSERT INTO page SELECT id, ?, ? FROM layer WHERE id = ? ON CONFLICT DO NOTHING"
            self._connection.executemany(sql, [(token, state, layer) for (layer, token), state in traces.pages.items()])

    def last_used(self, id: str, others: int = 0) -> list[Used]:
        """Returns this sandbox, and the others that were used last, newest first."""
        latest = "SELECT id FROM sandbox ORDER BY used DESC LIMIT ?"
        chosen = self._connection.dialect.among("id", f"SELECT ? UNION ALL SELECT id FROM ({latest}) latest")
        sql = f"SELECT id, used, state FROM sandbox WHERE {chosen} ORDER BY used DESC"
        return list(map(Used._make, self._connection.execute(sql, (id, others))))

    def sandboxes_holding(self, text: bytes) -> list[tuple[str, bytes]]:
        """Returns the id and the state of each sandbox whose state has this text. It reads them all."""
        rows = self._connection.execute("SELECT id, state FROM sandbox")
        return [(id, bytes(state)) for id, state in rows if text in bytes(state)]

    def idle_sandboxes(self, since: float) -> list[str]:
        sql = "SELECT id FROM sandbox WHERE used < ? LIMIT 100"
        return [id for (id,) in self._connection.execute(sql, (since,))]

    def claim(self, key: str, holder: str, seconds: float) -> bool:
        """Takes the claim, or renews the holder's own. Returns False if another holder has it."""
        self._connection.lock(_COMMON)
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
        self._connection.lock(_COMMON)
        self._connection.execute("DELETE FROM claim WHERE expires < ?", (time.time(),))

    def append_log(self, layer: int, rows: Iterable[Logged]) -> None:
        self._connection.executemany(_APPEND, [(*row, layer) for row in rows])

    def log(self, view: Sequence[Slice], start: int = 0) -> list[Logged]:
        rows: list[Logged] = []
        for part in view:
            rows += self._log_rows([part], "held IS NULL", skip=start)
            start = 0 if rows else start - self._count_log_rows([part], "held IS NULL")
        return rows

    def held(self, view: Sequence[Slice], number: int | None = None) -> list[Logged]:
        """Returns the latest state of each held write, or of this one."""
        rows = self._log_rows(view, "held IS NOT NULL" if number is None else f"held = {int(number)}")
        return list({row.held: row for row in rows}.values())

    def count_requests(self, view: Sequence[Slice]) -> int:
        return self._count_log_rows(view, "kind IN ('request', 'token', 'refusal', 'call')")

    def count_request(self, layer: int) -> int:
        """Adds one to the layer's count of requests, and returns the count."""
        sql = "INSERT INTO counter SELECT id, 1 FROM layer WHERE id = ? "
        self._connection.execute(sql + "ON CONFLICT (layer) DO UPDATE SET requests = counter.requests + 1", (layer,))
        row = self._connection.execute("SELECT requests FROM counter WHERE layer = ?", (layer,)).fetchone()
        return int(row[0]) if row else 1

    def _log_rows(self, view: Sequence[Slice], test: str, skip: int = 0) -> list[Logged]:
        sql = f"SELECT kind, held, recorded, entry FROM log WHERE layer = ? AND id <= ? AND {test} ORDER BY id"
        sql += f" LIMIT {ALL} OFFSET ?"
        rows: list[Logged] = []
        for part in view:
            rows += map(Logged._make, self._connection.execute(sql, (part.layer, part.log_head, skip)))
        return rows

    def _count_log_rows(self, view: Sequence[Slice], test: str) -> int:
        sql = f"SELECT count(*) FROM log WHERE layer = ? AND id <= ? AND {test}"
        return sum(self._connection.execute(sql, (part.layer, part.log_head)).fetchone()[0] for part in view)

    def log_head(self, layer: int) -> int:
        return int(self._connection.execute("SELECT max(id) FROM log WHERE layer = ?", (layer,)).fetchone()[0] or 0)

    def page(self, layer: int, token: str) -> bytes | None:
        row = self._connection.execute(
            "SELECT state FROM page WHERE layer = ? AND token = ?", (layer, token)
        ).fetchone()
        return bytes(row[0]) if row else None
