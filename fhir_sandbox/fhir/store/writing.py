"""Appending versions, with their index rows."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Resource, dumps
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.search.extraction import IndexRows, extract
from fhir_sandbox.fhir.store.backend import Connection
from fhir_sandbox.fhir.store.dialect import INDEXED_CHARACTERS
from fhir_sandbox.fhir.store.latest import times_of
from fhir_sandbox.fhir.store.view import Version

INDEX_TABLES = ("token_index", "string_index", "date_index", "quantity_index", "reference_index", "text_index")
_INSERT = (
    "INSERT INTO version (layer, type, id, number, deleted, supersedes, updated, method, author, body) "
    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)
SANDBOX = "sandbox"


class Draft(NamedTuple):
    type: str
    id: str
    resource: Resource | None  # None for a deletion
    updated: int
    previous: Version | None = None
    method: str = "POST"
    author: str = SANDBOX


def stamped(resource: Resource, id: str, number: int, updated: int) -> Resource:
    """Returns the resource with the server's id and meta, which come first."""
    meta = {"versionId": str(number), "lastUpdated": instant(updated)}
    head = {"resourceType": resource["resourceType"], "id": id, "meta": meta | resource.get("meta", {}) | meta}
    return head | resource | head


def append(connection: Connection, layer: int, drafts: Iterable[Draft]) -> list[Version]:
    batch = IndexBatch()
    written = append_versions(connection, layer, drafts, batch)
    batch.insert(connection)
    return written


def append_versions(
    connection: Connection, layer: int, drafts: Iterable[Draft], batch: "IndexBatch | None" = None
) -> list[Version]:
    """Adds their index rows to the batch. With no batch, the caller must have them indexed."""
    written = []
    for type_name, id, resource, updated, previous, method, author in drafts:
        number = previous.number + 1 if previous else 1
        body = None
        if resource is not None:
            resource = stamped(resource, id, number, updated)
            body = dumps(resource)
        supersedes = previous.row_id if previous else None
        columns = (layer, type_name, id, number, int(body is None), supersedes, updated, method, author, body)
        row_id = connection.insert(_INSERT, columns, "row_id")
        written.append(Version(row_id, type_name, id, number, updated, method, author, body))
        if batch and resource is not None:
            batch.add(row_id, layer, resource)
    return written


class IndexBatch:
    """The index rows of some versions, which are inserted together."""

    def __init__(self) -> None:
        self._rows: dict[str, list[tuple[object, ...]]] = {name: [] for name in INDEX_TABLES}

    def add(self, row_id: int, layer: int, resource: Resource) -> None:
        self.add_rows(row_id, layer, resource["resourceType"], extract(resource))

    def add_rows(self, row_id: int, layer: int, type_name: str, index: IndexRows) -> None:
        patient = index.patient[:INDEXED_CHARACTERS]  # only a URL is longer, and no search narrows by one
        times = times_of(type_name, index)
        self._rows["token_index"] += [
            (row_id, row[0], at, layer, *row[1:], patient, times[at]) for at, row in enumerate(index.token)
        ]
        for name, values in (
            ("string_index", index.string),
            ("date_index", index.date),
            ("quantity_index", index.quantity),
            ("reference_index", index.reference),
        ):
            self._rows[name] += [(row_id, row[0], at, layer, *row[1:]) for at, row in enumerate(values)]
        self._rows["text_index"].append((row_id, index.content, index.narrative))

    def insert(self, connection: Connection | sqlite3.Connection) -> None:
        for name, rows in self._rows.items():
            if rows:
                connection.executemany(f"INSERT INTO {name} VALUES (?{', ?' * (len(rows[0]) - 1)})", rows)
