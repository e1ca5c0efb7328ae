"""Whether a token reaches the version `v`, as SQL. Every way to read a version goes through this one test."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.search.charts import SHARED, patients_required, whose_chart
from fhir_sandbox.fhir.search.extraction import SECURITY_CONTEXT_KEY
from fhir_sandbox.fhir.search.parameters import ANY_TYPE
from fhir_sandbox.fhir.search.query import Branch, Criterion, HasValue, Pointer, Token
from fhir_sandbox.fhir.search.scopes import Access, Permission
from fhir_sandbox.fhir.store.statement import Statement, either, is_current, numbers


def reaches(statement: Statement, access: Access, permission: Permission, type_name: str | None = None) -> str:
    """With `type_name`, where `v` is known to be of that type."""
    possible = frozenset({type_name} if type_name else RESOURCE_TYPES)
    if possible <= (wide := access.everywhere(permission)):
        return "1 = 1"
    own, patient = access.in_chart(permission) & possible, statement.bind(access.patient)
    ways: dict[frozenset[str], Callable[[], str]] = {
        wide & possible: lambda: "1 = 1",
        own & {"Patient"}: lambda: f"v.id = {patient}",
        own.intersection(whose_chart()): lambda: _in_chart(statement, "v", patient),
        own & {"Binary"}: lambda: _guarded(statement, patient),
        own & SHARED if permission in "rs" else frozenset(): lambda: (
            f"NOT {_refers(statement, 'v', f'x.target <> {patient}')}"
        ),
    }
    return either([f"(v.type IN ({_quoted(types)}) AND {test()})" for types, test in ways.items() if types])


def confined(access: Access, branches: Sequence[Branch]) -> list[Branch]:
    """A search that can only be about what is out of reach is refused, since "there is none" would be false."""
    allowed = [each for each in branches if each.type == ANY_TYPE or access.covers(each.type, "s")]
    if not allowed:
        access.require(branches[0].type, "s")
    for position, branch in enumerate(allowed):
        if access.patient and branch.type in access.in_chart("s"):
            named = {patient for each in branch.criteria for patient in patients_required(each)}
            if others := sorted(
                named.union(*(_about(branch.type, each) for each in branch.criteria)) - {access.patient}
            ):
                raise access.beyond_chart(f"the search is about Patient/{others[0]}")
            # So that the cost follows the chart.
            if not named and branch.type not in SHARED and (whose := whose_chart().get(branch.type)):
                own = HasValue(whose, (Pointer("Patient", access.patient),))
                allowed[position] = replace(branch, criteria=(*branch.criteria, own))
    return allowed


def _about(type_name: str, criterion: Criterion) -> list[str]:
    """The bare ids that can only be those of the chart's patient."""
    if not isinstance(criterion, HasValue):
        return []
    if criterion.parameter.name == "subject" and "Patient" in criterion.parameter.targets:
        return [each.target for each in criterion.values if isinstance(each, Pointer) and each.type is None]
    is_own = type_name == "Patient" and criterion.parameter.name == "_id"
    return [each.code for each in criterion.values if is_own and isinstance(each, Token) and each.code]


def _quoted(type_names: Iterable[str]) -> str:
    return ", ".join(f"'{each}'" for each in sorted(RESOURCE_TYPES.intersection(type_names)))


@cache
def _whose_paths() -> str:
    return numbers({key for parameter in whose_chart().values() for key in parameter.keys})


def _indexed_as(version: str) -> str:
    """A deletion has no index rows, and lies where the version before it did."""
    return f"CASE {version}.deleted WHEN 0 THEN {version}.row_id ELSE {version}.supersedes END"


def _refers(statement: Statement, version: str, test: str) -> str:
    return statement.exists("reference_index", f"x.type = 'Patient' AND {test}", _indexed_as(version))


def _in_chart(statement: Statement, version: str, patient: str) -> str:
    """And in no other's: a group or an appointment of two patients tells each about the other."""
    own, other = (
        _refers(statement, version, f"+x.path IN ({_whose_paths()}) AND x.target {is_} {patient}")
        for is_ in ("=", "<>")
    )
    return f"{own} AND NOT {other}"


def _guarded(statement: Statement, patient: str) -> str:
    """A Binary is as open as its securityContext (R4 binary.html#security). What links to it proves nothing."""
    guards = statement.in_view("version", "w", "w.type = g.type AND w.id = g.target")
    own = f"(w.type = 'Patient' AND w.id = {patient}) OR ({_in_chart(statement, 'w', patient)})"
    test = f"g.path = {SECURITY_CONTEXT_KEY} AND {is_current('w')} AND ({own})"
    rows = statement.dialect.rows(
        "reference_index", "g", f"g.row_id = {_indexed_as('v')}", test, f" CROSS JOIN {guards}"
    )
    return f"EXISTS (SELECT 1 FROM {rows})"
