"""Bringing a database of an earlier release to today's format.

Format 2 indexes strings, tokens and quantities differently from format 1, and format 3 has more columns in its index of
dates. Either of the earlier ones is upgraded by indexing it again.
"""

from collections.abc import Callable

import msgspec

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.fhir.store.backend import FORMAT, Backend, Connection, Unavailable
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.fhir.store.writing import INDEX_TABLES, IndexBatch

_BATCH = 500


def migrate(backend: Backend, progress: Callable[[str, int, int | None], None]) -> None:
    """Upgrades in one transaction, so that a migration that is cut short changes nothing. Raises InputError."""
    if int(backend.facts["format"]) == FORMAT:
        return
    try:
        with backend.begin("write") as connection:
            connection.lock("migration")
            transaction = Transaction(connection, search_seconds=0)
            if transaction.fact("format") != str(FORMAT):  # another server may have done it while this one waited
                _replace_date_index(connection)
                _reindex(connection, progress)
                _expire_reordered_pages(connection)
                transaction.set_fact("format", str(FORMAT))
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


def _reindex(connection: Connection, progress: Callable[[str, int, int | None], None]) -> None:
    """Covers every version of every layer, since snapshots, forks and page links still search the older ones."""
    for table in INDEX_TABLES:
        connection.command(connection.dialect.empty(table))
    [total] = connection.execute("SELECT count(*) FROM version").fetchone()
    select = f"SELECT row_id, layer, body FROM version WHERE row_id > ? ORDER BY row_id LIMIT {_BATCH}"
    done = 0
    last_row = 0
    while done < total:
        progress(f"Upgrading the database to format {FORMAT}", done, total)
        versions = connection.execute(select, (last_row,)).fetchall()
        batch = IndexBatch()
        for row_id, layer, body in versions:
            if body is not None:
                batch.add(row_id, layer, loads(body))
        batch.insert(connection)
        done += _BATCH
        last_row = versions[-1][0]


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
