"""What the store asks of SQLite and of PostgreSQL."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Literal, Protocol

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.store.dialect import Dialect

FORMAT = 4  # see migration.py

Values = Sequence[object] | Mapping[str, object]  # for `?` and for `:name`
# "read" is one snapshot. "trace" writes what a read left behind. "count" is a write made in the midst of a read.
Purpose = Literal["read", "write", "trace", "count"]


class Unavailable(FhirError):
    """The database is full, or out of reach. It is never the request's fault."""


def no_room(cause: object) -> Unavailable:
    return Unavailable(507, f"the database has no room ({cause}), so nothing was written; free some disk")


def readable(name: object, facts: dict[str, str]) -> dict[str, str]:
    """Raises InputError unless this release can open the database that has these facts."""
    stored = facts.get("format", "")
    if not stored.isdecimal():
        raise InputError(f"{name} is not a fhir-sandbox database (it states no format); name another")
    if int(stored) > FORMAT:
        raise InputError(f"{name} has format {stored}, and this release reads up to {FORMAT}; upgrade fhir-sandbox")
    return facts


class Rows(Protocol):
    def __iter__(self) -> Iterator[Any]: ...

    def fetchone(self) -> Any: ...

    def fetchall(self) -> list[Any]: ...


class Connection(Protocol):
    """A connection within a transaction."""

    dialect: Dialect

    @property
    def in_transaction(self) -> bool:
        """Is False once a failure has ended the transaction."""

    def execute(self, sql: str, values: Values = (), /) -> Rows: ...

    def executemany(self, sql: str, rows: Iterable[Sequence[object]], /) -> object: ...

    def command(self, sql: str, /) -> object:
        """Runs a statement that takes no values and gives no rows."""

    def insert(self, sql: str, row: Sequence[object], key: str) -> int:
        """Inserts the row, and returns the rising number that it was given in the column `key`."""

    def fetch_by(self, deadline: float, sql: str, values: Values) -> list[Any] | None:
        """Returns the rows, or None if the monotonic clock passed the deadline first. The transaction goes on."""

    def lock(self, name: str) -> None:
        """Keeps out other writers that ask for this name, until the transaction ends."""


class Backend(Protocol):
    name: str  # for messages, and so with no password
    facts: dict[str, str]
    has_one_writer: bool  # at a time

    def begin(self, purpose: Purpose) -> AbstractContextManager[Connection]:
        """Commits unless there is an exception. Raises Unavailable."""

    def close(self) -> None: ...
