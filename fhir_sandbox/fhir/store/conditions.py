"""Search values, as SQL tests on one index row (R4 search.html#ptypes and #prefix)."""

from collections.abc import Sequence
from datetime import UTC, tzinfo

from fhir_sandbox.fhir.r4.dates import DAY
from fhir_sandbox.fhir.search.base_units import BASE_UNITS
from fhir_sandbox.fhir.search.extraction import BEFORE_SPELLING, SHORT
from fhir_sandbox.fhir.search.parameters import Parameter
from fhir_sandbox.fhir.search.query import Bounds, CodePrefix, HasValue, Pointer, Text, Token, Value
from fhir_sandbox.fhir.search.text import is_only_punctuation, spellings
from fhir_sandbox.fhir.store.statement import Statement, either, numbers

TABLE_OF = {
    "token": "token_index",
    "uri": "token_index",
    "string": "string_index",
    "date": "date_index",
    "number": "quantity_index",
    "quantity": "quantity_index",
    "reference": "reference_index",
}
_LAST_CHARACTER = "\U0010ffff"
_NEVER = 2**63 - 1  # beyond every date, and a whole number as they are

# A stored date runs from `start` up to but not including `end`.
_DATE = {
    "eq": "({start} >= {low} AND {end} <= {high})",
    "ne": "({start} < {low} OR {end} > {high})",
    "gt": "{end} > {high}",
    "lt": "{start} < {low}",
    "ge": "{end} > {low}",
    "le": "{start} < {high}",
    "sa": "{start} >= {high}",
    "eb": "{end} <= {low}",
    "ap": "({start} < {high} AND {end} > {low})",
}
# A stored number includes both its bounds, which differ only in a Range or with a comparator.
_NUMBER = {
    "eq": "({r}.low >= {low} AND {r}.low < {high} AND {r}.high < {high})",
    "ne": "({r}.low < {low} OR {r}.high >= {high})",
    "gt": "{r}.high > {exact}",
    "lt": "{r}.low < {exact}",
    "ge": "{r}.high >= {exact}",
    "le": "{r}.low <= {exact}",
    "sa": "{r}.low > {exact}",
    "eb": "{r}.high < {exact}",
    "ap": "({r}.low <= {high} AND {r}.high >= {low})",
}


def of_parameter(statement: Statement, row: str, parameter: Parameter) -> str:
    test = f"{row}.path IN ({numbers(parameter.keys)})"
    return f"{test} AND {row}.type = {statement.bind(parameter.only)}" if parameter.only else test


def table_and_test(statement: Statement, criterion: HasValue) -> tuple[str, str]:
    """Returns the index table that holds the criterion's values, and the test on its row `x`."""
    parameter = criterion.parameter
    test = has_value(statement, "x", parameter, criterion.values)
    if criterion.second:
        if parameter.only:
            test += f" AND x.display IN ('', {statement.bind(parameter.only)})"
        return "token_index", f"x.path IN ({numbers({path.second_key for path in parameter.paths})}) AND {test}"
    return TABLE_OF[parameter.kind], f"{of_parameter(statement, 'x', parameter)} AND {test}"


def ids_among(values: Sequence[Value]) -> list[str]:
    return [value.code or "" for value in values if isinstance(value, Token) and not value.system] or [""]


def has_value(statement: Statement, row: str, parameter: Parameter, values: Sequence[Value]) -> str:
    """Tests that the row holds one of the values. Lists of codes and ids become IN, so that an index serves them."""
    tests = []
    codes: dict[str | None, list[str]] = {}
    targets: dict[str | None, list[str]] = {}
    for value in values:
        if isinstance(value, Token) and value.code is not None:
            codes.setdefault(value.system, []).append(value.code)
        elif isinstance(value, Pointer) and _is_plain_pointer(parameter, value):
            targets.setdefault(value.type, []).append(value.target)
        else:
            tests.append(_has_one_value(statement, row, parameter, value))
    only_lists = not tests
    for groups, column, qualifier in ((codes, "code", "system"), (targets, "target", "type")):
        for name, members in groups.items():
            test = statement.one_of(f"{row}.{column}", members)
            tests.append(test if name is None else f"({test} AND {row}.{qualifier} = {statement.bind(name)})")
        if only_lists and len(groups) > 1:
            everything = [member for members in groups.values() for member in members]
            return f"{statement.one_of(f'{row}.{column}', everything)} AND {either(tests)}"
    return either(tests)


def _is_plain_pointer(parameter: Parameter, value: Pointer) -> bool:
    return not value.version and not (parameter.canonical and ":" in value.target)


def listed(parameter: Parameter, values: Sequence[Value]) -> dict[str, Sequence[object]]:
    """Returns the column that must equal one of the values, if there is one, with those values."""
    codes = [value.code for value in values if isinstance(value, Token) and value.code is not None]
    targets = [value.target for value in values if isinstance(value, Pointer) and _is_plain_pointer(parameter, value)]
    columns = (("code", codes), ("target", targets))
    return {column: members for column, members in columns if len(members) == len(values)}


def _has_one_value(statement: Statement, row: str, parameter: Parameter, value: Value) -> str:
    bind = statement.bind
    if isinstance(value, Token):
        return f"{row}.system = {bind(value.system)}"
    if isinstance(value, CodePrefix):
        test = f"{row}.system = {bind(value.system)} AND {_starts_with(statement, f'{row}.code', value.prefix)}"
        return f"({test} AND NOT ({has_value(statement, row, parameter, value.left_out)}))"
    if isinstance(value, Pointer):
        test = statement.compare(f"{row}.target", "=", value.target)
        if value.version:
            return f"({test} AND {row}.type = {bind(value.type)} AND {row}.version = {bind(value.version)})"
        any_version = _starts_with(statement, f"{row}.target", value.target + "|")  # of a canonical
        return f"({test} OR {any_version})"
    if isinstance(value, Text):
        return _has_text(statement, row, parameter, value)
    template = (_DATE if parameter.kind == "date" else _NUMBER)[value.prefix]
    used = {name: bind(getattr(value, name)) for name in ("low", "high", "exact") if f"{{{name}}}" in template}
    if parameter.kind == "date":
        start, end = date_bounds(statement, row, parameter, value.zone)
        return f"({template.format(start=start, end=end, **used)})"
    tests = [template.format(r=row, **used)]
    if value.system:
        tests.append(f"{row}.system = {bind(value.system)}")
    elif parameter.kind == "quantity":
        tests.append(f"{row}.system <> {bind(BASE_UNITS)}")
    if value.code:
        code = bind(value.code)
        tests.append(f"{row}.code = {code}" if value.system else f"({row}.code = {code} OR {row}.unit = {code})")
    return f"({' AND '.join(tests)})"


def date_bounds(statement: Statement, row: str, parameter: Parameter, zone: tzinfo) -> tuple[str, str]:
    """Returns the start and the end of a stored date, as they are in the zone."""
    if zone is UTC or parameter.types == {"instant"}:
        return f"{row}.low", f"{row}.high"

    def local(bound: str, outwards: str) -> str:
        midnight = statement.dialect.local_midnight(f"{bound}_day", zone, statement.bind_once)
        of_a_time = f"WHEN {bound}_time IS NOT NULL AND {bound}_time {outwards} {midnight} THEN {bound}_time"
        return f"(CASE WHEN {bound}_day IS NULL THEN {bound} {of_a_time} ELSE {midnight} END)"

    return local(f"{row}.low", "<"), local(f"{row}.high", ">")


def _has_text(statement: Statement, row: str, parameter: Parameter, value: Text) -> str:
    def contains(column: str, text: str) -> str:
        return statement.dialect.contains(f"{row}.{column}", statement.bind(text))

    if parameter.kind == "uri":
        return _starts_with(statement, f"{row}.code", value.text)
    if parameter.kind == "token":
        return either([contains("display", BEFORE_SPELLING + spelling) for spelling in spellings(value.text)])
    if value.how == "starts":
        return either([_starts_with(statement, f"{row}.folded", spelling) for spelling in spellings(value.text)])
    if value.how == "contains":
        tests = [contains("exact", value.text)]  # a mark can count in the part, and not in the whole: .5 in No.5
        if not is_only_punctuation(value.text):
            tests += [contains("folded", spelling) for spelling in spellings(value.text)]
        return either(tests)
    return statement.compare(f"{row}.exact" if value.how == "exact" else f"{row}.folded", "=", value.text)


def _starts_with(statement: Statement, column: str, text: str) -> str:
    from_text = statement.compare(column, ">=", text)
    to_last = statement.compare(column, "<", text + _LAST_CHARACTER)
    return f"({from_text} AND {to_last})"


def short_date_window(values: Sequence[Value]) -> tuple[float, float]:
    """Returns the window in which the start of a short date must lie, if it is to match one of the values."""
    windows = []
    for value in values:
        assert isinstance(value, Bounds)
        margin = 0 if value.zone is UTC else 2 * DAY  # the index has each bound as it is in UTC
        earliest = value.low - SHORT - margin if value.prefix in ("eq", "gt", "ge", "sa", "ap") else -_NEVER
        latest = value.high + margin if value.prefix in ("eq", "lt", "le", "eb", "ap") else _NEVER
        windows.append((earliest, latest))
    return min(earliest for earliest, _ in windows), max(latest for _, latest in windows)
