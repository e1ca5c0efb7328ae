"""A new database for each of our servers, of the kind that --db names. What --db names is never written to."""

import secrets
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from benchmarks.errors import BenchmarkError


@dataclass(frozen=True)
class Database:
    arguments: list[str]
    size: Callable[[], int]  # in bytes


def kind_of(db: str | None) -> str:
    """Never the URL, which may hold a password."""
    return "temporary SQLite" if db is None else "PostgreSQL" if _is_postgres(db) else "SQLite with --db"


@contextmanager
def new_database(db: str | None, temporary: Path) -> Iterator[Database]:
    """`temporary` is the server's TMPDIR, where it keeps its file if it is given none."""
    if db is None:
        yield Database([], lambda: _size_of(temporary))
    elif _is_postgres(db):
        with _on_postgres(db) as database:
            yield database
    else:
        path = Path(db.removeprefix("sqlite:///")).resolve()
        if not path.parent.is_dir():
            raise BenchmarkError("--db takes a postgresql:// URL, or a file in a folder that exists")
        with tempfile.TemporaryDirectory(dir=path.parent, prefix="benchmark-") as folder:
            yield Database(["--db", str(Path(folder, path.name))], lambda: _size_of(Path(folder)))


def _is_postgres(db: str) -> bool:
    return db.startswith("postgres") and "://" in db


def _size_of(folder: Path) -> int:
    """The database with its WAL."""
    size = 0
    for path in folder.rglob("*"):
        with suppress(FileNotFoundError):
            size += path.stat().st_size if path.is_file() else 0
    return size


@contextmanager
def _on_postgres(url: str) -> Iterator[Database]:
    try:
        psycopg: Any = import_module("psycopg")
    except ImportError:
        raise BenchmarkError("--db with PostgreSQL needs the package psycopg") from None
    scheme, _, rest = url.partition("://")
    address, mark, query = rest.partition("?")
    name = f"benchmark_{secrets.token_hex(6)}"

    def execute(statement: str) -> Any:
        try:
            with psycopg.connect(f"postgresql://{rest}", autocommit=True) as connection:
                cursor = connection.execute(statement)
                return cursor.fetchone()[0] if cursor.description else None
        except psycopg.Error as error:
            raise BenchmarkError(f"--db: {statement} failed: {error}") from None

    execute(f"CREATE DATABASE {name}")
    try:
        own = f"{scheme}://{address.partition('/')[0]}/{name}{mark}{query}"
        yield Database(["--db", own], lambda: int(execute(f"SELECT pg_database_size('{name}')")))
    finally:
        execute(f"DROP DATABASE {name} WITH (FORCE)")
