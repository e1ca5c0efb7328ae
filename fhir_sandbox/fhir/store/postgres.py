"""PostgreSQL: setting up its tables, and its connections. Any number of servers may share one database."""

import hashlib
import math
import re
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.processes.scratch import temporary_folder
from fhir_sandbox.fhir.store.backend import Purpose, Rows, Unavailable, Values, no_room, readable
from fhir_sandbox.fhir.store.dialect import Dialect, PostgresDialect
from fhir_sandbox.fhir.store.sqlite import read_columns, read_table

SCHEMA = "fhir_sandbox"
# A count has connections apart, since it is made while its request holds one.
_CONNECTIONS = 10
_COUNTING_CONNECTIONS = 2
_DEFAULTS = {
    "application_name": "fhir-sandbox",
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "4",
}
# The dialect fixes each plan, so one plan serves all values. The keepalives free the locks of a machine that died.
_SESSION = f"""
    SET search_path = {SCHEMA}; SET client_encoding = UTF8; SET enable_seqscan = off; SET enable_bitmapscan = off;
    SET plan_cache_mode = force_generic_plan; SET jit = off; SET max_parallel_workers_per_gather = 0;
    SET work_mem = '64MB'; SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 4
"""
_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"
_BEGIN: dict[Purpose, str] = {
    "read": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    "write": _WRITE,
    "trace": _WRITE,
    "count": f"{_WRITE}; SET LOCAL synchronous_commit = off",  # the commit of its request's entry syncs it
}
_LONGEST_MILLISECONDS = 2**31 - 1


@lru_cache(512)
def _translated(sql: str) -> str:
    return re.sub(r":(p\d+)", r"%(\1)s", sql).replace("?", "%s")


def _storable(values: Values) -> Values:
    """PostgreSQL has no NUL. FHIR's text has none either, so it comes only in the name of what does not exist."""
    if isinstance(values, Mapping):
        return dict(zip(values, _storable(list(values.values())), strict=True))
    return [value.replace("\0", "\ufffd") if type(value) is str else value for value in values]


class _Connection:
    dialect: Dialect = PostgresDialect()

    def __init__(self, options: dict[str, Any]) -> None:
        self.raw = psycopg.connect(autocommit=True, prepare_threshold=2, **options)
        self.raw.prepared_max = 256
        self.command(_SESSION)

    def command(self, sql: str) -> None:
        """Goes past psycopg, which forgets its prepared statements at each ROLLBACK that it sees."""
        result = self.raw.pgconn.exec_(sql.encode())
        if result.status == psycopg.pq.ExecStatus.FATAL_ERROR:
            if self.raw.broken:
                raise psycopg.OperationalError(result.get_error_message())
            raise psycopg.errors.error_from_result(result)

    @property
    def in_transaction(self) -> bool:
        return self.raw.pgconn.transaction_status == TransactionStatus.INTRANS

    def execute(self, sql: str, values: Values = (), /) -> Rows:
        return self.raw.execute(_translated(sql), _storable(values), binary=True)

    def executemany(self, sql: str, rows: Iterable[Sequence[object]], /) -> None:
        rows = list(rows)
        if len(rows) == 1:
            self.execute(sql, rows[0])
        elif rows:
            self.raw.cursor().executemany(_translated(sql), map(_storable, rows))

    def insert(self, sql: str, row: Sequence[object], key: str) -> int:
        return int(self.execute(f"{sql} RETURNING {key}", row).fetchone()[0])

    def fetch_by(self, deadline: float, sql: str, values: Values) -> list[Any] | None:
        limit = math.ceil(max(1, min((deadline - time.monotonic()) * 1000, _LONGEST_MILLISECONDS)))
        self.command(f"SAVEPOINT search; SET LOCAL statement_timeout = {limit}")
        try:
            rows = self.execute(sql, values).fetchall()
        except psycopg.errors.QueryCanceled:
            rows = None
        undo = "ROLLBACK TO search; RELEASE search"  # which lifts the limit too
        try:
            self.command(undo)
        except psycopg.errors.QueryCanceled:  # the limit struck between the two
            self.command(undo)
        return rows

    def lock(self, name: str) -> None:
        key = int.from_bytes(hashlib.blake2b(f"{SCHEMA}/{name}".encode(), digest_size=8).digest(), signed=True)
        self.command(f"SELECT pg_advisory_xact_lock({key})")


class _Pool:
    """A pool of connections. It is bounded, since PostgreSQL takes 100 by default."""

    def __init__(self, options: dict[str, Any], size: int) -> None:
        self._options = options
        self._turns = threading.Semaphore(size)
        self._idle: list[_Connection] = []

    @contextmanager
    def begun(self, begin: str) -> Iterator[_Connection]:
        with self._turns:
            connection = self._begin(begin)
            try:
                yield connection
            finally:
                if connection.raw.pgconn.transaction_status in (TransactionStatus.INTRANS, TransactionStatus.INERROR):
                    with suppress(psycopg.Error):
                        connection.command("ROLLBACK")
                if connection.raw.pgconn.transaction_status == TransactionStatus.IDLE:
                    self._idle.append(connection)
                else:
                    connection.raw.close()

    def _begin(self, begin: str) -> _Connection:
        """BEGIN is also the test of an idle connection, which a restart may have ended."""
        while True:
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = _Connection(self._options)
                connection.command(begin)
                return connection
            try:
                connection.command(begin)
                return connection
            except psycopg.Error:
                connection.raw.close()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().raw.close()


def _cause(error: psycopg.Error) -> str:
    return " ".join(str(error).partition("\n")[0].split())


class Postgres:
    """If the database has no tables of ours, it gets those of the SQLite file that `populate` makes at a path.

    Raises InputError unless this release can open it.
    """

    has_one_writer = False

    def __init__(self, url: str, populate: Callable[[Path], None]) -> None:
        try:
            options: dict[str, Any] = _DEFAULTS | conninfo_to_dict(re.sub(r"^(\w+)\+\w+:", r"\1:", url))
        except psycopg.Error:  # its message would show the password
            raise InputError("--db must look like postgresql://USER:PASSWORD@HOST/NAME, with % escapes") from None
        self.name = f'the PostgreSQL database "{options.get("dbname", "")}"'
        try:
            connection = _Connection(options)
            with closing(connection.raw):
                self.facts = readable(self.name, self._read_facts(connection, populate))
        except psycopg.Error as error:
            raise InputError(f"{self.name} cannot be used: {_cause(error)}") from None
        self._pool = _Pool(options, _CONNECTIONS)
        self._counting = _Pool(options, _COUNTING_CONNECTIONS)

    def _read_facts(self, connection: _Connection, populate: Callable[[Path], None]) -> dict[str, str]:
        """Sets up in one transaction, so that a setup that is cut short leaves nothing, and other servers wait."""
        encoding = connection.raw.info.parameter_status("server_encoding")
        if encoding != "UTF8":
            raise InputError(f"{self.name} has the encoding {encoding}; create one with ENCODING 'UTF8'")
        connection.command(f"{_WRITE}; SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0")
        connection.lock("tables")
        tables = {
            name for (name,) in connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = ?", [SCHEMA])
        }
        if not tables:
            with temporary_folder() as folder:
                built = Path(folder, "population.db")
                populate(built)
                _copy(built, connection)
        elif "fact" not in tables:
            return {}
        facts = dict(connection.execute("SELECT name, value FROM fact").fetchall())
        connection.command("COMMIT")
        return facts

    def close(self) -> None:
        self._pool.close()
        self._counting.close()

    @contextmanager
    def begin(self, purpose: Purpose) -> Iterator[_Connection]:
        is_in_doubt = False
        pool = self._counting if purpose == "count" else self._pool
        try:
            with pool.begun(_BEGIN[purpose]) as connection:
                yield connection
                if not connection.in_transaction:  # COMMIT would roll back, and report no error
                    raise psycopg.OperationalError("the transaction has failed")
                is_in_doubt = purpose == "write"
                connection.command("COMMIT")
        except psycopg.errors.DiskFull as error:
            raise no_room(error.diag.message_primary) from None
        except (psycopg.OperationalError, psycopg.errors.ReadOnlySqlTransaction) as error:
            raise _out_of_reach(error, is_in_doubt) from None


def _out_of_reach(error: psycopg.Error, is_in_doubt: bool) -> Unavailable:
    """An agent may read this, so it does not say where the database is."""
    if is_in_doubt:
        refusal = Unavailable(503, "the database was lost as it committed; see whether the write was made")
    else:
        refusal = Unavailable(503, "the database is out of reach, so nothing was written; try again")
        refusal.headers["Retry-After"] = "1"
    refusal.add_note(_cause(error))
    return refusal


def _copy(built: Path, connection: _Connection) -> None:
    from fhir_sandbox.fhir.store.schema import NUMBERED, declarations  # slow to import, and needed only here

    tables, indexes = declarations("postgresql")
    if not connection.execute("SELECT to_regnamespace(?)", [SCHEMA]).fetchone()[0]:  # its owner may have made it
        connection.command(f"CREATE SCHEMA {SCHEMA}")
    for table, sql in tables.items():
        connection.command(sql)
        columns = ", ".join(f'"{name}"' for name in read_columns(built, table))
        with connection.raw.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
            for row in read_table(built, table):
                copy.write_row(row)
    for sql in indexes:
        connection.command(sql)
    for table, key in NUMBERED.items():
        connection.command(f"SELECT setval(pg_get_serial_sequence('{table}', '{key}'), max({key})) FROM {table}")
