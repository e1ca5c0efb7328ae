"""The resources in one view, within one database transaction."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import Any, NamedTuple

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.limits import DEFAULT_LIMITS, MEGABYTE
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.parameters import Parameter
from fhir_sandbox.fhir.search.query import Branch, Chain, Link, has_custom
from fhir_sandbox.fhir.search.scopes import Access, Permission
from fhir_sandbox.fhir.store.backend import Connection
from fhir_sandbox.fhir.store.custom_search import CustomSearch
from fhir_sandbox.fhir.store.dialect import Dialect
from fhir_sandbox.fhir.store.latest import Latest
from fhir_sandbox.fhir.store.matching import Matching
from fhir_sandbox.fhir.store.reach import reaches
from fhir_sandbox.fhir.store.room import Room
from fhir_sandbox.fhir.store.statement import Statement, either, numbers
from fhir_sandbox.fhir.store.view import COLUMNS, Slice, Version, View
from fhir_sandbox.fhir.store.writing import Draft, append

Cursor = Sequence[Any]  # the sort keys of the last result of a page
_MANY_RESULTS = 200
_SCANNED_BYTES = 4 * MEGABYTE  # at a time
_WITHOUT_BODY = COLUMNS.removesuffix(", v.body")


class Found(NamedTuple):
    versions: list[Version]
    cursor: Cursor | None  # None on the last page
    total: int | None = None  # where it was counted


class Row(NamedTuple):
    """A version that has been measured, but not read."""

    row_id: int
    size: int

    @classmethod
    def of(cls, version: Version) -> "Row":
        return cls(version.row_id, len(version.body or b""))


class Records:
    """With `access`, searches and histories leave out what it does not reach, and reading that raises FhirError."""

    def __init__(
        self,
        connection: Connection,
        view: View,
        seconds: float = DEFAULT_LIMITS.search_seconds,
        access: Access | None = None,
    ) -> None:
        self._connection = connection
        self.view = view
        self._seconds = seconds
        self.access = access
        self._deadline: float | None = None
        self._resolutions: list[tuple[Branch, Branch]] = []

    def at(self, view: View) -> "Records":
        return Records(self._connection, view, self._seconds, self.access)

    def seen_with(self, access: Access | None) -> "Records":
        return self if access == self.access else Records(self._connection, self.view, self._seconds, access)

    def permits(self, version: Version, permission: Permission) -> bool:
        if self.access is None:
            return True
        statement = Statement(self._connection.dialect, self.view)
        test = reaches(statement, self.access, permission, version.type)
        select = "SELECT 1 FROM " + statement.dialect.rows(
            "version", "v", f"v.row_id = {statement.bind(version.row_id)}", test
        )
        return bool(self._connection.execute(statement.sql(select), statement.values).fetchall())

    def read(self, type_name: str, id: str, number: int | None = None, need: Permission = "r") -> Version | None:
        """Returns the latest version, which may be a deletion, or the one with this number."""
        version = self.peek(type_name, id, number)
        if self.access:
            self.access.require(type_name, need)
            if version and not self.permits(version, need):
                raise self.access.beyond_reach(type_name, need, f"{version.reference} is not in it")
        return version

    def peek(self, type_name: str, id: str, number: int | None = None) -> Version | None:
        """Is like `read`, whatever the access. What it returns is for the server's own use, never to be shown."""
        sql = _peek_sql(self._connection.dialect, len(self.view), number is not None)
        values = Statement.values_of(self.view, type_name, id, number)
        row = self._connection.execute(sql, values).fetchone()
        return Version(*row) if row else None

    def exists(self, type_name: str, id: str, number: int | None = None) -> bool:
        version = self.peek(type_name, id, number)
        return version is not None and version.body is not None

    def search(
        self,
        branches: Sequence[Branch],
        limit: int | None = None,
        after: Cursor | None = None,
        skip: int = 0,
        counted: bool = False,
        room: Room | None = None,
    ) -> Found:
        """Returns a page in the order of the sort keys, with missing values last, and then by id.

        `counted` is for a first page.
        """
        event_loop.may_be_slow((limit or 0) > _MANY_RESULTS)
        branches = self._resolved(branches)
        statement = Matching(self._connection.dialect, self.view, self.access)
        latest = Latest.of(statement, branches) if limit and not (self.access or after or skip) else None
        since = latest.start_of(limit + 1) if latest and limit else None
        select = statement.matches(branches, since)
        total = "NULL"
        if counted:  # in one statement, so that the matches are found once
            select = f"SELECT * FROM {statement.table(select)}"
            total = f"(SELECT count(*) FROM ({select}) m)"
            if latest and since:
                total += f" + ({latest.count(since)})"
        keys = [(f"k{position}", sort.descending) for position, sort in enumerate(branches[0].sort)]
        keys += [("id", False), ("type", False)]
        return self._page(statement, select, keys, limit, after, room, skip, total)

    def measure(self, branches: Sequence[Branch]) -> list[Row]:
        """Returns the row and size of every match, in no order."""
        statement = Matching(self._connection.dialect, self.view, self.access)
        found = self._fetch(
            statement, f"SELECT v.row_id, length(v.body) FROM {_versions_of(statement, self._resolved(branches))}"
        )
        event_loop.may_be_slow(len(found) > _MANY_RESULTS)
        return list(map(Row._make, found))

    def count_and_largest(self, branches: Sequence[Branch]) -> tuple[int, int]:
        """Returns the number of matches, and the bytes of the largest."""
        statement = Matching(self._connection.dialect, self.view, self.access)
        select = f"SELECT count(*), max(length(v.body)) FROM {_versions_of(statement, self._resolved(branches))}"
        [(count, largest)] = self._fetch(statement, select)
        return count, largest or 0

    def load(self, rows: Sequence[Row], room: Room | None = None) -> list[Version]:
        """Reads the rows in order, whatever the access. Raises FhirError, before reading any, if they do not fit."""
        if room:
            room.take(sum(row.size for row in rows))
        if not rows:
            return []
        dialect = self._connection.dialect
        select = f"SELECT {COLUMNS} FROM version v WHERE {dialect.among('v.row_id', dialect.listed('?'))}"
        found = self._connection.execute(select, [str([row.row_id for row in rows])])
        versions = {version.row_id: version for version in map(Version._make, found)}
        return [versions[row.row_id] for row in rows]

    def scan(self, branches: Sequence[Branch]) -> Iterator[Version]:
        """Yields every match, in no order. They are read a few at a time, so that they need not fit in memory."""
        waiting: list[Row] = []
        waiting_bytes = 0
        for row in self.measure(branches):
            waiting.append(row)
            waiting_bytes += row.size
            if waiting_bytes >= _SCANNED_BYTES:
                yield from self.load(waiting)
                waiting = []
                waiting_bytes = 0
        yield from self.load(waiting)

    def count(self, branches: Sequence[Branch]) -> int:
        statement = Matching(self._connection.dialect, self.view, self.access)
        matches = statement.matches(self._resolved(branches))
        return int(self._fetch(statement, f"SELECT count(*) FROM ({matches}) m")[0][0])

    def links(self, chain: Chain) -> list[Link]:
        """Returns what a reference must be, for the chain to hold."""
        statement = Matching(self._connection.dialect, self.view, self.access)
        return self._fetch(statement, f"SELECT type, target FROM {statement.link_table(chain)}")

    def search_parameters(self) -> list[Resource]:
        """Returns every SearchParameter, whatever the access. Most records have none, which is found out quickly."""
        sql = _any_of_type_sql(self._connection.dialect, len(self.view))
        if not self._connection.execute(sql, Statement.values_of(self.view, "SearchParameter")).fetchall():
            return []
        versions = self.seen_with(None).search([Branch("SearchParameter")]).versions
        return [version.resource or {} for version in versions]

    def history(
        self, type_name: str | None, id: str | None, since: int | None, limit: int, after: Cursor | None, room: Room
    ) -> tuple[Found, int]:
        """Returns a page, newest first, and the total. Ties go by id, so the order does not show what was planted."""
        statement = Statement(self._connection.dialect, self.view)
        filters = (("v.type =", type_name), ("v.id =", id), ("v.updated >=", since))
        tests = " AND ".join(f"{test} {statement.bind(value)}" for test, value in filters if value is not None)
        rows = statement.in_view("version", "v", tests or "1 = 1")
        select = f"SELECT v.row_id, v.type, v.id, v.number, v.updated FROM {rows}"
        if self.access:
            need: Permission = "r" if id else "s"
            if type_name:
                self.access.require(type_name, need)
            select += f" WHERE {reaches(statement, self.access, need, type_name)}"
        total = self._fetch(statement, f"SELECT count(*) FROM ({select}) m")[0][0]
        keys = [("updated", True), ("id", False), ("type", False), ("number", True)]
        return self._page(statement, select, keys[3:] if id else keys, limit, after, room), total

    def versions(self, after: int = 0) -> Iterator[Version]:
        """Yields every version in view past this row, in the order written, whatever the access."""
        statement = Statement(self._connection.dialect, self.view)
        rows = "SELECT v.row_id FROM " + statement.in_view("version", "v", f"+v.row_id > {statement.bind(after)}")
        select = f"SELECT {COLUMNS} FROM version v WHERE {statement.dialect.among('v.row_id', rows)} ORDER BY v.row_id"
        return map(Version._make, self._connection.execute(statement.sql(select), statement.values))

    def codes(self, versions: Iterable[Version | Row], keys: Iterable[int]) -> list[str]:
        """Returns each `system|code` that the versions have at these index paths."""
        dialect = self._connection.dialect
        test = f"x.path IN ({numbers(keys)}) AND x.code <> ''"
        rows = dialect.rows("token_index", "x", dialect.among("x.row_id", dialect.listed("?")), test)
        select = f"SELECT DISTINCT x.system || '|' || x.code FROM {rows} ORDER BY 1"
        row_ids = [version.row_id for version in versions]
        return [code for (code,) in self._connection.execute(select, [str(row_ids)])]

    def named_versions(self, sources: Iterable[Version], through: Sequence[Parameter]) -> list[tuple[Any, ...]]:
        """Returns the path, type, id and version of each reference of these parameters that names a version."""
        if through[0].expression:
            with self._custom_search() as custom:
                return [(row[0], *row[2:]) for row in custom.references(iter(sources), through[0]) if row[4]]
        keys = {key for parameter in through for key in parameter.keys}
        dialect = self._connection.dialect
        test = f"x.path IN ({numbers(keys)}) AND x.version <> ''"
        rows = dialect.rows("reference_index", "x", dialect.among("x.row_id", dialect.listed("?")), test)
        select = f"SELECT DISTINCT x.path, x.type, x.target, x.version FROM {rows}"
        return self._connection.execute(select, [str([source.row_id for source in sources])]).fetchall()

    def append(self, drafts: Iterable[Draft]) -> list[Version]:
        """Adds versions to the top layer, and moves this view past them."""
        top = self.view[-1]
        written = append(self._connection, top.layer, drafts)
        if written:
            self.view = (*self.view[:-1], top._replace(head=written[-1].row_id))
        return written

    @contextmanager
    def savepoint(self, keep: bool = True) -> Iterator[None]:
        """What is appended within is undone after an exception, or always unless `keep`."""
        view = self.view
        kept = False
        self._connection.command("SAVEPOINT part")
        try:
            yield
            kept = keep
        finally:
            if not kept:
                self.view = view
            if self._connection.in_transaction:  # a full disk ends the whole transaction
                if not kept:
                    self._connection.command("ROLLBACK TO part")
                self._connection.command("RELEASE part")

    @contextmanager
    def one_search(self) -> Iterator[None]:
        """The statements within share one time limit."""
        self._deadline = time.monotonic() + self._seconds
        try:
            yield
        finally:
            self._deadline = None
            self._resolutions = []

    def too_slow(self) -> FhirError:
        cause = f"the search took over {self._seconds:g} s (--max-search-seconds); narrow it"
        return FhirError(400, cause, "too-costly")

    def _resolved(self, branches: Sequence[Branch]) -> Sequence[Branch]:
        """Replaces custom parameters by what they find, which is worked out once within one search."""
        if not any(map(has_custom, branches)):
            return branches
        with self._custom_search() as custom:
            resolved = []
            for branch in branches:
                if not any(asked is branch for asked, _ in self._resolutions):
                    self._resolutions.append((branch, custom.resolve(branch)))
                resolved.append(next(answer for asked, answer in self._resolutions if asked is branch))
            return resolved

    @contextmanager
    def _custom_search(self) -> Iterator[CustomSearch]:
        event_loop.may_be_slow()
        with nullcontext() if self._deadline else self.one_search():
            assert self._deadline
            yield CustomSearch(self, self._deadline)

    def _page(
        self,
        statement: Statement,
        select: str,
        keys: list[tuple[str, bool]],
        limit: int | None,
        after: Cursor | None,
        room: Room | None,
        skip: int = 0,
        total: str = "NULL",
    ) -> Found:
        order = ", ".join(
            f"m.{key}{' DESC' if descending else ''}{' NULLS LAST' if key[0] == 'k' else ''}"
            for key, descending in keys
        )
        beyond = f" WHERE {_after_cursor(statement, keys, after)}" if after else ""
        bounded = "" if limit is None else f" LIMIT {statement.bind(limit + 1)} OFFSET {statement.bind(skip)}"
        # Bodies are joined last, so that they never pass through the sorter with rows that miss the page.
        page = statement.table(f"SELECT m.* FROM ({select}) m{beyond} ORDER BY {order}{bounded}")
        columns = ", ".join(f"m.{key}" for key, _ in keys)
        bodies = statement.dialect.join("version", "v", "v.row_id = m.row_id")
        body = "v.body"
        if room and limit is not None:  # one that is over its share is read later, once the whole is known to fit
            body = f"CASE WHEN length(v.body) <= {statement.bind(room.left // (limit + 1))} THEN v.body END"
        shown = f"{_WITHOUT_BODY}, {body}, length(v.body), {columns}, {total}"
        joined = f"SELECT {shown} FROM {page} m{bodies} ORDER BY {order}"
        rows = self._fetch(statement, joined)
        width = len(Version._fields)
        event_loop.may_be_slow(len(rows) > _MANY_RESULTS)
        cursor = rows[limit - 1][width + 1 : -1] if limit and len(rows) > limit else None
        versions = [Version._make(row[:width]) for row in rows[:limit]]
        if room:
            versions = self._with_bodies(versions, [row[width] or 0 for row in rows[:limit]], room)
        return Found(versions, cursor, rows[0][-1] if rows else 0)

    def _with_bodies(self, versions: list[Version], sizes: list[int], room: Room) -> list[Version]:
        room.take(sum(sizes))
        pairs = zip(versions, sizes, strict=True)
        unread = [Row(version.row_id, size) for version, size in pairs if size and version.body is None]
        if not unread:
            return versions
        whole = {version.row_id: version for version in self.load(unread)}
        return [whole.get(version.row_id, version) for version in versions]

    def _fetch(self, statement: Statement, select: str) -> list[Any]:
        deadline = self._deadline or time.monotonic() + self._seconds
        deadline = min(deadline, event_loop.deadline())
        if time.monotonic() <= deadline:
            rows = self._connection.fetch_by(deadline, statement.sql(select), statement.values)
            if rows is not None:
                return rows
        event_loop.may_be_slow()
        raise self.too_slow()


def _versions_of(statement: Matching, branches: Sequence[Branch]) -> str:
    """Returns what follows FROM, for the matches as `v`."""
    matches = statement.table(statement.matches(branches))
    return f"{matches} m{statement.dialect.join('version', 'v', 'v.row_id = m.row_id')}"


@cache
def _peek_sql(dialect: Dialect, layers: int, is_numbered: bool) -> str:
    """Returns the SQL of `peek`. It is written once, since every read and every reference needs it."""
    statement = Statement(dialect, (Slice(0),) * layers)
    test = f"v.type = {statement.bind(None)} AND v.id = {statement.bind(None)}"
    if is_numbered:
        test += f" AND v.number = {statement.bind(None)}"
    newest = f"SELECT max(v.row_id) FROM {statement.in_view('version', 'v', test)}"
    return statement.sql(f"SELECT {COLUMNS} FROM version v WHERE v.row_id = ({newest})")


@cache
def _any_of_type_sql(dialect: Dialect, layers: int) -> str:
    statement = Statement(dialect, (Slice(0),) * layers)
    return statement.sql(
        f"SELECT 1 FROM {statement.in_view('version', 'v', f'v.type = {statement.bind(None)}')} LIMIT 1"
    )


def _after_cursor(statement: Statement, keys: list[tuple[str, bool]], cursor: Cursor) -> str:
    """Tests that the row `m` sorts after the cursor."""
    equal: list[str] = []
    ways = []
    for (key, descending), value in zip(keys, cursor, strict=True):
        if value is None:
            equal.append(f"m.{key} IS NULL")
            continue
        bound = statement.bind(value)
        later = f"m.{key} {'<' if descending else '>'} {bound}"
        ways.append(" AND ".join([*equal, f"({later} OR m.{key} IS NULL)" if key[0] == "k" else later]))
        equal.append(f"m.{key} = {bound}")
    # The plain bound lets an index start at the cursor.
    start = f"m.id >= {statement.bind(cursor[0])} AND " if keys[0][0] == "id" else ""
    return start + either([f"({way})" for way in ways])
