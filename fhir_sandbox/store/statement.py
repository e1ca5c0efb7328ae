"""SQL over a view, put together piece by piece. Values are always bound, never spliced."""

from collections.abc import Iterable, Sequence

from fhir_sandbox.store.view import View

# CROSS JOIN fixes the order in SQLite: each layer, then its rows by key.
VERSIONS = "stack CROSS JOIN version v ON v.layer = stack.layer AND v.row_id <= stack.head"
_SUPERSEDED = f"superseded AS (SELECT v.supersedes FROM {VERSIONS} WHERE v.supersedes IS NOT NULL)"
CURRENT = "v.deleted = 0 AND v.row_id NOT IN (SELECT supersedes FROM superseded)"


class Statement:
    def __init__(self, view: View) -> None:
        self.values: dict[str, object] = {}
        # The view is a table: ORed layers get slower with each fork, and fail at 500.
        layers = ", ".join(f"({self.bind(each.layer)}, {self.bind(each.head)})" for each in view) or "(0, 0)"
        self._tables = [f"stack(layer, head) AS (VALUES {layers})", _SUPERSEDED]

    def bind(self, value: object) -> str:
        name = f"p{len(self.values)}"
        self.values[name] = value
        return ":" + name

    def one_of(self, column: str, values: Iterable[object]) -> str:
        bound = [self.bind(value) for value in dict.fromkeys(values)]
        return f"{column} = {bound[0]}" if len(bound) == 1 else f"{column} IN ({', '.join(bound)})"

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
