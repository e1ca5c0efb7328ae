"""The tables. A change here needs a new FORMAT, and a migration from the last released one."""

from sqlalchemy import BigInteger, Index, Table, text
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

FORMAT = 1
_NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
_CLUSTERED = {"sqlite_with_rowid": False}


class _Model(SQLModel, registry=registry()):
    """With metadata of its own, apart from the models of a program that embeds the server."""


class Fact(_Model, table=True):
    """What is true of the whole database, such as its format."""

    name: str = Field(primary_key=True)
    value: str


class Layer(_Model, table=True):
    __table_args__ = (
        Index("layer_by_digest", "digest", unique=True, sqlite_where=text("digest IS NOT NULL")),
        Index("layer_unheld", "is_setup", "id", sqlite_where=text("holders = 0")),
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
        Index("version_superseding", "layer", "row_id", "supersedes", sqlite_where=text("supersedes IS NOT NULL")),
        _NEVER_REUSE_IDS,
    )
    row_id: int | None = Field(default=None, primary_key=True)
    layer: int
    type: str
    id: str
    number: int
    deleted: int
    supersedes: int | None = None
    updated: int = Field(sa_type=BigInteger)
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
    __table_args__ = (Index("token_by_code", "layer", "path", "code", "patient", "system"), _CLUSTERED)
    system: str
    code: str
    display: str
    patient: str


class StringIndex(_IndexRow, table=True):
    __tablename__ = "string_index"
    __table_args__ = (Index("string_by_text", "layer", "path", "folded"), _CLUSTERED)
    folded: str
    exact: str


class DateIndex(_IndexRow, table=True):
    __tablename__ = "date_index"
    __table_args__ = (Index("date_by_start", "layer", "path", "is_long", "low", "high"), _CLUSTERED)
    low: int = Field(sa_type=BigInteger)
    high: int = Field(sa_type=BigInteger)
    is_long: int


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
    row_id: int = Field(primary_key=True)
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
        Index("log_of_held", "layer", "held", "id", sqlite_where=text("held IS NOT NULL")),
        _NEVER_REUSE_IDS,
    )
    id: int | None = Field(default=None, primary_key=True)
    layer: int
    kind: str
    held: int | None = None  # its number
    recorded: float  # by the real clock, for the audit trail
    entry: bytes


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


TABLES: dict[str, Table] = dict(_Model.metadata.tables)
INDEX_TABLES = ("token_index", "string_index", "date_index", "quantity_index", "reference_index", "text_index")
