"""What a `--db` names: a PostgreSQL server, or a SQLite file."""

import re
from pathlib import Path


def is_postgres_url(db: str | Path | None) -> bool:
    return isinstance(db, str) and re.match(r"postgres(ql)?(\+\w+)?://", db) is not None


def sqlite_path(db: str | Path) -> Path:
    return Path(str(db).removeprefix("sqlite:///"))
