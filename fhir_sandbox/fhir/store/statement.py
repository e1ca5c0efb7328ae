"""SQL over a view, put together piece by piece. Values are always bound, never spliced."""

from collections.abc import Iterable, Sequence
from functools import cache

from fhir_sandbox.fhir.store.dialect import Dialect
from fhir_sandbox.fhir.store.view import View


def is_current(row: str) -> str:
    return f"{row}.deleted = 0 AND {row}.row_id NOT IN (SELECT supersedes FROM superseded)"


@cache
def _view_tables(dialect: Dialect, layers: int) -> tuple[str, str]:
    """The view is a table: ORed layers get slower with each fork, and fail at 500."""
    rows = ", ".join(f"(:p{2 * index}, :p{2 * index + 1})" for index in range(layers)) or "(0, 0)"
    superseding = _in_view(dialect, "version", "v", "v.supersedes IS NOT NULL")
    return f"stack(layer, head) AS (VALUES {rows})", f"superseded AS (SELECT v.supersedes FROM {superseding})"


def _in_view(dialect: Dialect, table: str, row: str, key: str) -> str:
    """The unary + keeps the primary key from being chosen."""
    return "stack" + dialect.join(table, row, f"{row}.layer = stack.layer AND +{row}.row_id <= stack.head AND {key}")


@cache
def _value_names(count: int) -> list[str]:
    return [f"p{index}" for index in range(count)]


class Statement:
    def __init__(self, dialect: Dialect, view: View) -> None:
        self.dialect = dialect
        self.values = self.values_of(view)
        self._tables = list(_view_tables(dialect, len(view)))
        self._shared: dict[object, str] = {}

    @staticmethod
    def values_of(view: View, *bound: object) -> dict[str, object]:
        """Returns the values of a statement over the view that binds `bound` next."""
        values = [*[value for part in view for value in part[:2]], *bound]
        return dict(zip(_value_names(len(values)), values, strict=True))

    def bind(self, value: object) -> str:
        name = f"p{len(self.values)}"
        self.values[name] = value
        return ":" + name

    def bind_once(self, value: object) -> str:
        """Is like `bind`, for a long value that the statement may use many times."""
        if value not in self._shared:
            self._shared[value] = self.bind(value)
        return self._shared[value]

    def in_view(self, table: str, row: str, key: str) -> str:
        """Returns what follows FROM: each layer, and then its rows by key."""
        return _in_view(self.dialect, table, row, key)

    def exists(self, table: str, test: str, row_id: str = "v.row_id") -> str:
        """Tests whether one of a version's index rows, as `x`, passes the test."""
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
    """Writes our own integers as a list for IN."""
    return ", ".join(str(int(value)) for value in values) or "NULL"


def either(tests: Sequence[str]) -> str:
    if len(tests) > 100:  # SQLite nests 1,000 deep at most
        tests = [either(tests[start : start + 100]) for start in range(0, len(tests), 100)]
    return tests[0] if len(tests) == 1 else f"({' OR '.join(tests) or '1 = 0'})"
