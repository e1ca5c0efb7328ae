"""SQL over a view, put together piece by piece. Values are always bound, never spliced."""

from collections.abc import Iterable, Sequence

from fhir_sandbox.store.dialect import Dialect
from fhir_sandbox.store.view import View


def is_current(row: str) -> str:
    return f"{row}.deleted = 0 AND {row}.row_id NOT IN (SELECT supersedes FROM superseded)"


class Statement:
    def __init__(self, dialect: Dialect, view: View) -> None:
        self.dialect = dialect
        self.values: dict[str, object] = {}
        # The view is a table: ORed layers get slower with each fork, and fail at 500.
        layers = ", ".join([f"({self.bind(each.layer)}, {self.bind(each.head)})" for each in view]) or "(0, 0)"
        superseding = self.in_view("version", "v", "v.supersedes IS NOT NULL")
        self._tables = [
            f"stack(layer, head) AS (VALUES {layers})",
            f"superseded AS (SELECT v.supersedes FROM {superseding})",
        ]

    def bind(self, value: object) -> str:
        name = f"p{len(self.values)}"
        self.values[name] = value
        return ":" + name

    def in_view(self, table: str, row: str, key: str) -> str:
        """Each layer, and then its rows by key. The unary + keeps the primary key from being chosen."""
        layer = f"{row}.layer = stack.layer AND +{row}.row_id <= stack.head"
        return "stack" + self.dialect.join(table, row, f"{layer} AND {key}")

    def exists(self, table: str, test: str, row_id: str = "v.row_id") -> str:
        """Whether one of a version's index rows, as `x`, passes the test."""
        return f"EXISTS (SELECT 1 FROM {self.dialect.rows(table, 'x', f'x.row_id = {row_id}', test)})"

    def compare(self, column: str, operator: str, value: object) -> str:
        return self.dialect.compare(column, operator, [self.bind(value)])

    def one_of(self, column: str, values: Iterable[object]) -> str:
        bound = [self.bind(value) for value in dict.fromkeys(values)]
        return self.dialect.compare(column, "=" if len(bound) == 1 else "IN", bound)

    def table(self, select: str) -> str:
        """Names a subquery. That keeps the statement flat, where SQLite's parser would run out of stack."""
        name = f"t{len(self._tables)}"
        self._tables.append(f"{name} AS ({select})")
        return name

    def union(self, selects: Sequence[str]) -> str:
        if len(selects) > 200:  # SQLite joins 500 at most
            groups = [selects[start : start + 200] for start in range(0, len(selects), 200)]
            selects = [f"SELECT * FROM {self.table(' UNION ALL '.join(group))}" for group in groups]
        return " UNION ALL ".join(selects)

    def sql(self, select: str) -> str:
        return f"WITH {', '.join(self._tables)} {select}"


def numbers(values: Iterable[int]) -> str:
    """Our own integers, as a list for IN."""
    return ", ".join(str(int(value)) for value in values) or "NULL"


def either(tests: Sequence[str]) -> str:
    if len(tests) > 100:  # SQLite nests 1,000 deep at most
        tests = [either(tests[start : start + 100]) for start in range(0, len(tests), 100)]
    return tests[0] if len(tests) == 1 else f"({' OR '.join(tests) or '1 = 0'})"
