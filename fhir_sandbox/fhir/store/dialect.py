"""Where the SQL of SQLite and of PostgreSQL differs. Each fixes the plan, so that none rests on statistics."""

from collections.abc import Callable, Sequence
from datetime import tzinfo
from typing import Literal

from fhir_sandbox.fhir.store.midnights import CYCLE, CYCLE_START, offset_arrays

INDEXED_CHARACTERS = 200  # an entry of a PostgreSQL index holds about 2,700 bytes
UNBOUNDED = ("code", "folded", "target")  # the indexed columns whose text can be longer


class Dialect:
    """The SQL of SQLite, which PostgresDialect overrides."""

    name: Literal["sqlite", "postgresql"] = "sqlite"
    seeks_lists = True  # whether an index is sure to be entered once for each value of IN

    def rows(self, table: str, row: str, key: str, test: str, joins: str = "") -> str:
        """Returns what follows FROM: the rows that an index finds by `key`, and that pass `test`."""
        return f"{table} {row}{joins} WHERE {key} AND {test}"

    def join(self, table: str, row: str, key: str) -> str:
        """Joins to each row so far those that an index finds by `key`. CROSS JOIN fixes the order."""
        return f" CROSS JOIN {table} {row} ON {key}"

    def among(self, column: str, select: str) -> str:
        """Tests that the column is among the selected values, in a form that an index can take as its key."""
        return f"{column} IN ({select})"

    def listed(self, array: str) -> str:
        """Selects the whole numbers of a JSON array, so that one statement serves lists of any length."""
        return f"SELECT value FROM json_each({array})"

    def unpacked(self, array: str, types: Sequence[str]) -> str:
        """Selects the columns c0, c1... from a JSON array of rows. `types` has the type of each in PostgreSQL."""
        columns = ", ".join(f"json_extract(value, '$[{at}]') AS c{at}" for at in range(len(types)))
        return f"SELECT {columns} FROM json_each({array})"

    def compare(self, column: str, operator: str, values: Sequence[str]) -> str:
        """`operator` is =, >=, < or IN."""
        return f"{column} {operator} ({', '.join(values)})"

    def contains(self, text: str, part: str) -> str:
        return f"instr({text}, {part}) > 0"

    def empty(self, table: str) -> str:
        """Removes every row, within the transaction."""
        return f"DELETE FROM {table}"

    def local_midnight(self, midnight: str, zone: tzinfo, bind: Callable[[object], str]) -> str:
        """Returns the time at which a day starts in the zone, from the time at which it starts in UTC."""
        return f"local_midnight({midnight}, {bind(str(zone))})"


class PostgresDialect(Dialect):
    """OFFSET 0 keeps the planner from merging a subquery with what surrounds it."""

    name = "postgresql"
    seeks_lists = False

    def rows(self, table: str, row: str, key: str, test: str, joins: str = "") -> str:
        return f"(SELECT * FROM {table} {row} WHERE {key} OFFSET 0) {row}{joins} WHERE {test}"

    def join(self, table: str, row: str, key: str) -> str:
        return f" CROSS JOIN LATERAL (SELECT * FROM {table} {row} WHERE {key} OFFSET 0) {row}"

    def among(self, column: str, select: str) -> str:
        return f"{column} = ANY (ARRAY({select}))"

    def listed(self, array: str) -> str:
        return f"SELECT CAST(json_array_elements_text(CAST({array} AS json)) AS bigint)"

    def unpacked(self, array: str, types: Sequence[str]) -> str:
        columns = []
        for at, type_name in enumerate(types):
            collation = ' COLLATE "C"' if type_name == "text" else ""
            columns.append(f"CAST(value ->> {at} AS {type_name}){collation} AS c{at}")
        return f"SELECT {', '.join(columns)} FROM json_array_elements(CAST({array} AS json))"

    def compare(self, column: str, operator: str, values: Sequence[str]) -> str:
        """The index holds the start of a text. That finds candidates, and the whole text decides."""
        whole = super().compare(column, operator, values)
        if column.partition(".")[2] not in UNBOUNDED:
            return whole
        start_operator = "<=" if operator == "<" else operator
        start = super().compare(indexed(column), start_operator, list(map(indexed, values)))
        return f"({start} AND {whole})"

    def contains(self, text: str, part: str) -> str:
        return f"strpos({text}, {part}) > 0"

    def empty(self, table: str) -> str:
        return f"TRUNCATE {table}"

    def local_midnight(self, midnight: str, zone: tzinfo, bind: Callable[[object], str]) -> str:
        """AT TIME ZONE would go by the database's own rules and names, which can differ from Python's."""
        changes, offsets = (f"(SELECT CAST({bind(array)} AS bigint[]))" for array in offset_arrays(zone))
        in_first_cycle = f"least({midnight}, {CYCLE_START} + mod({midnight} - {CYCLE_START}, {CYCLE}))"
        return f"({midnight} - ({offsets})[width_bucket({in_first_cycle}, {changes}) + 1])"


def indexed(text: str) -> str:
    return f"left({text}, {INDEXED_CHARACTERS})"
