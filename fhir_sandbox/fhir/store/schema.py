"""The tables. A change here, or to what is indexed, needs a new FORMAT and a migration from each released one."""

import re
from typing import Any, Literal

from sqlalchemy import BigInteger, Double, Index, Table, Text, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import registry
from sqlalchemy.schema import CreateIndex, CreateTable
from sqlalchemy.types import TypeEngine
from sqlmodel import Field, SQLModel

from fhir_sandbox.fhir.store.dialect import UNBOUNDED, indexed

NUMBERED = {"layer": "id", "version": "row_id", "log": "id"}
_NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
_CLUSTERED = {"sqlite_with_rowid": False}


def _partial(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    return Index(name, *columns, unique=unique, sqlite_where=text(where), postgresql_where=text(where))


class _Model(SQLModel, registry=registry()):
    """A base with metadata of its own, apart from the models of a program that embeds the server."""


class Fact(_Model, table=True):
    """What is true of the whole database, such as its format."""

    name: str = Field(primary_key=True)
    value: str


class Layer(_Model, table=True):
    __table_args__ = (
        _partial("layer_by_digest", "digest", unique=True, where="digest IS NOT NULL"),
        _partial("layer_unheld", "is_setup", "id", where="holders = 0"),
        _NEVER_REUSE_IDS,
    )
    id: int | None = Field(default=None, primary_key=True)
    holders: int  # the sandboxes that read through it
    is_setup: int = 0
    digest: str | None = None  # of the task, in a setup
    task: bytes | None = None


class Version(_Model, table=True):
    __table_args__ = (
        Index("version_by_id", "layer", "type", "id", "deleted"),
        _partial("version_superseding", "layer", "row_id", "supersedes", where="supersedes IS NOT NULL"),
        _NEVER_REUSE_IDS,
    )
    row_id: int | None = Field(default=None, primary_key=True)
    layer: int
    type: str
    id: str
    number: int
    deleted: int
    supersedes: int | None = None
    updated: int
    method: str
    author: str
    body: bytes | None = None


class _IndexRow(_Model):
    """The primary key serves tests of one version. Each table's own index, led by the layer, finds versions."""

    row_id: int = Field(primary_key=True)
    path: int = Field(primary_key=True)
    position: int = Field(primary_key=True)
    layer: int
    item: int


class TokenIndex(_IndexRow, table=True):
    """Tokens and URIs."""

    __tablename__ = "token_index"
    __table_args__ = (Index("token_by_code", "layer", "path", "code", "patient", "time", "system"), _CLUSTERED)
    system: str
    code: str
    display: str
    patient: str
    time: int  # see latest.py


class StringIndex(_IndexRow, table=True):
    __tablename__ = "string_index"
    __table_args__ = (Index("string_by_text", "layer", "path", "folded"), _CLUSTERED)
    folded: str
    exact: str


class DateIndex(_IndexRow, table=True):
    """`low` and `high` are the bounds in UTC. In another zone, a bound that is a date with no time lies elsewhere.

    Where such a date could be the bound, `_day` has its midnight in UTC, and `_time` has the outermost of the
    value's other dates, if a Timing has both kinds.
    """

    __tablename__ = "date_index"
    __table_args__ = (Index("date_by_start", "layer", "path", "is_long", "low", "high"), _CLUSTERED)
    low: int
    high: int
    is_long: int
    low_day: int | None = None
    low_time: int | None = None
    high_day: int | None = None
    high_time: int | None = None


class QuantityIndex(_IndexRow, table=True):
    """Quantities and numbers."""

    __tablename__ = "quantity_index"
    __table_args__ = (Index("quantity_by_value", "layer", "path", "low", "high"), _CLUSTERED)
    low: float
    high: float
    system: str
    code: str
    unit: str


class ReferenceIndex(_IndexRow, table=True):
    __tablename__ = "reference_index"
    __table_args__ = (Index("reference_by_target", "layer", "path", "target", "type"), _CLUSTERED)
    type: str
    target: str
    version: str


class TextIndex(_Model, table=True):
    __tablename__ = "text_index"
    row_id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    content: str
    narrative: str


class Sandbox(_Model, table=True):
    __table_args__ = (Index("sandbox_by_use", "used"),)
    id: str = Field(primary_key=True)
    used: float  # by the real clock, for expiry
    state: bytes


class Log(_Model, table=True):
    """The log, and between its entries each state of a write that met the approval gate."""

    __table_args__ = (
        Index("log_by_layer", "layer", "id"),
        _partial("log_of_held", "layer", "held", "id", where="held IS NOT NULL"),
        _NEVER_REUSE_IDS,
    )
    id: int | None = Field(default=None, primary_key=True)
    layer: int
    kind: str
    held: int | None = None  # its number
    recorded: float  # by the real clock, for the audit trail
    entry: bytes


class Counter(_Model, table=True):
    """The requests that a layer has had, in a shared database. They are counted before they are logged."""

    layer: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    requests: int


class Claim(_Model, table=True):
    """What only one can have until it expires: a sandbox's lease, or the use of a one-time code."""

    __table_args__ = (Index("claim_by_expiry", "expires"),)
    key: str = Field(primary_key=True)
    holder: str
    expires: float


class Page(_Model, table=True):
    """What a page link stands for. It goes when its layer does, so a reset ends every link."""

    layer: int = Field(primary_key=True)
    token: str = Field(primary_key=True)
    state: bytes


_TABLES: dict[str, Table] = dict(_Model.metadata.tables)
# As SQLite's are: 64 bits wide, and text in the order of its bytes.
_ON_POSTGRES: dict[type, TypeEngine[Any]] = {int: BigInteger(), float: Double(), str: Text(collation="C")}
for _table in _TABLES.values():
    for _column in _table.columns:
        _kind = getattr(_column.type, "impl", _column.type).python_type
        if _kind in _ON_POSTGRES:
            _column.type = _column.type.with_variant(_ON_POSTGRES[_kind], "postgresql")


def declarations(database: Literal["sqlite", "postgresql"]) -> tuple[dict[str, str], list[str]]:
    """Returns the SQL that creates each table, and the SQL that creates the indexes."""
    dialect = sqlite.dialect() if database == "sqlite" else postgresql.dialect()  # type: ignore[no-untyped-call]
    tables = {}
    indexes = []
    for name, table in _TABLES.items():
        tables[name] = str(CreateTable(table).compile(dialect=dialect))
        table_indexes = sorted(table.indexes, key=lambda index: str(index.name))
        if database == "postgresql" and "position" in table.columns:
            tables[name] = re.sub(r",\s*PRIMARY KEY \(.*\)", "", tables[name])
            indexes += [f"CREATE INDEX {name}_by_row ON {name} (row_id)", *map(_postgres_value_index, table_indexes)]
        else:
            indexes += [str(CreateIndex(index).compile(dialect=dialect)) for index in table_indexes]
    return tables, indexes


def _postgres_value_index(index: Index) -> str:
    """Declares an index of values. It shares no column with the one by row, so neither can stand in."""
    assert index.table is not None
    columns = [column.name for column in index.columns if column.name not in ("system", "type")]
    keys = ", ".join(indexed(name) if name in UNBOUNDED else name for name in columns)
    return f"CREATE INDEX {index.name} ON {index.table.name} ({keys})"
