"""Bringing a database of an earlier release to today's format.

Format 2 indexes strings, tokens and quantities differently from format 1, and format 3 has more columns in its index of
dates. Both of those changes touch every version. Format 4 adds US Core's search parameters, and references to ids of
over 64 characters, which touch only some.
"""

import re
from collections.abc import Callable, Iterator
from typing import TypeAlias

import msgspec

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.fhir.search.parameters import US_CORE
from fhir_sandbox.fhir.store.backend import FORMAT, Backend, Connection, Unavailable
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.fhir.store.writing import INDEX_TABLES, IndexBatch

_BATCH = 500

Progress: TypeAlias = Callable[[str, int, int | None], None]


def migrate(backend: Backend, progress: Progress) -> None:
    """Upgrades in one transaction, so that a migration that is cut short changes nothing. Raises InputError."""
    if int(backend.facts["format"]) == FORMAT:
        return
    try:
        with backend.begin("write") as connection:
            connection.lock("migration")
            transaction = Transaction(connection, search_seconds=0)
            stored = int(transaction.fact("format") or 0)  # another server may have upgraded it while this one waited
            if stored < 2:
                _expire_reordered_pages(connection)
            if stored < 3:
                _replace_date_index(connection)
                _reindex_all(connection, progress)
            elif stored < 4:
                _reindex_for_format_4(connection, progress)
            transaction.set_fact("format", str(max(stored, FORMAT)))
    except Unavailable as error:
        raise InputError(f"{backend.name} could not be upgraded to format {FORMAT}: {error}") from None
    backend.facts["format"] = str(FORMAT)


def _replace_date_index(connection: Connection) -> None:
    from fhir_sandbox.fhir.store.schema import declarations  # slow to import, and seldom needed

    tables, indexes = declarations(connection.dialect.name)
    connection.command("DROP TABLE date_index")
    connection.command(tables["date_index"])
    for sql in indexes:
        if " ON date_index " in sql:
            connection.command(sql)


def _reindex_all(connection: Connection, progress: Progress) -> None:
    for table in INDEX_TABLES:
        connection.command(connection.dialect.empty(table))
    for versions in _batches(connection, progress):
        _index(connection, versions)


def _reindex_for_format_4(connection: Connection, progress: Progress) -> None:
    """Tells from a version's bytes whether it, or a resource that it contains, may have new rows."""
    types = "|".join(facts["type"] for facts in US_CORE)
    has_new_parameter = re.compile(f'"resourceType":"(?:{types})"'.encode())
    has_long_id = re.compile(rb'/[^"/ ]{65}')
    dialect = connection.dialect
    for versions in _batches(connection, progress):
        changed = [row for row in versions if has_new_parameter.search(row[2]) or has_long_id.search(row[2])]
        row_ids = str([row_id for row_id, _, _ in changed])
        for table in INDEX_TABLES:
            connection.execute(f"DELETE FROM {table} WHERE {dialect.among('row_id', dialect.listed('?'))}", [row_ids])
        _index(connection, changed)


def _batches(connection: Connection, progress: Progress) -> Iterator[list[tuple[int, int, bytes]]]:
    """Covers every version of every layer, since snapshots, forks and page links still search the older ones."""
    [total] = connection.execute("SELECT count(*) FROM version").fetchone()
    select = f"SELECT row_id, layer, body FROM version WHERE row_id > ? ORDER BY row_id LIMIT {_BATCH}"
    last_row = 0
    for done in range(0, total, _BATCH):
        progress(f"Upgrading the database to format {FORMAT}", done, total)
        versions = connection.execute(select, (last_row,)).fetchall()
        yield [(row_id, layer, body) for row_id, layer, body in versions if body is not None]
        last_row = versions[-1][0]


def _index(connection: Connection, versions: list[tuple[int, int, bytes]]) -> None:
    batch = IndexBatch()
    for row_id, layer, body in versions:
        batch.add(row_id, layer, loads(body))
    batch.insert(connection)


def _expire_reordered_pages(connection: Connection) -> None:
    """Texts and quantities now sort differently, so a link that goes on from one would repeat or skip results."""
    for layer, token, state in connection.execute("SELECT layer, token, state FROM page").fetchall():
        page = msgspec.msgpack.decode(state)
        if not (isinstance(page, dict) and page.get("after")):  # an export, or a first page
            continue
        sorts = [key for name, keys in page["pairs"] if name == "_sort" for key in keys.split(",")]
        last_values = [value for key, value in zip(sorts, page["after"], strict=False) if key.lstrip("-") != "_id"]
        if any(isinstance(value, str | float) for value in last_values):  # a date is an integer
            connection.execute("DELETE FROM page WHERE layer = ? AND token = ?", (layer, token))
