"""Whether a token reaches the version `v`, as SQL. Every way to read a version goes through this one test."""

from collections.abc import Iterable
from functools import cache

from fhir_sandbox.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.search.charts import SHARED, whose_chart
from fhir_sandbox.search.extraction import SECURITY_CONTEXT_KEY
from fhir_sandbox.search.scopes import Access, Permission
from fhir_sandbox.store.statement import Statement, either, numbers


def reaches(statement: Statement, access: Access, permission: Permission, type_name: str | None = None) -> str:
    """With `type_name`, where `v` is known to be of that type."""
    possible = frozenset({type_name} if type_name else RESOURCE_TYPES)
    if possible <= (wide := access.everywhere(permission)):
        return "1 = 1"
    own, patient = access.in_chart(permission) & possible, statement.bind(access.patient)
    ways = {
        wide & possible: "1 = 1",
        own & {"Patient"}: f"v.id = {patient}",
        own.intersection(whose_chart()): _in_chart("v", patient),
        own & {"Binary"}: _guarded(patient),
        own & SHARED if permission in "rs" else frozenset(): f"NOT {_refers('v', f'x.target <> {patient}')}",
    }
    return either([f"(v.type IN ({_quoted(types)}) AND {test})" for types, test in ways.items() if types])


def _quoted(type_names: Iterable[str]) -> str:
    return ", ".join(f"'{each}'" for each in sorted(RESOURCE_TYPES.intersection(type_names)))


@cache
def _whose_paths() -> str:
    return numbers({key for parameter in whose_chart().values() for key in parameter.keys})


def _index_of(version: str) -> str:
    """A deletion has no index rows, and lies where the version before it did."""
    row = f"CASE {version}.deleted WHEN 0 THEN {version}.row_id ELSE {version}.supersedes END"
    return f"reference_index x WHERE x.row_id = {row}"


def _refers(version: str, test: str) -> str:
    return f"EXISTS (SELECT 1 FROM {_index_of(version)} AND x.type = 'Patient' AND {test})"


def _in_chart(version: str, patient: str) -> str:
    """And in no other's: a group or an appointment of two patients tells each about the other."""
    own, other = (
        _refers(version, f"+x.path IN ({_whose_paths()}) AND x.target {is_} {patient}") for is_ in ("=", "<>")
    )
    return f"{own} AND NOT {other}"


def _guarded(patient: str) -> str:
    """A Binary is as open as its securityContext (R4 binary.html#security). What links to it proves nothing."""
    guard = f"(SELECT x.type, x.target FROM {_index_of('v')} AND x.path = {SECURITY_CONTEXT_KEY})"
    current = "w.deleted = 0 AND w.row_id NOT IN (SELECT supersedes FROM superseded)"
    rows = (
        f"stack CROSS JOIN version w ON w.layer = stack.layer AND w.row_id <= stack.head AND (w.type, w.id) = {guard}"
    )
    own = f"(w.type = 'Patient' AND w.id = {patient}) OR ({_in_chart('w', patient)})"
    return f"EXISTS (SELECT 1 FROM {rows} WHERE {current} AND ({own}))"
