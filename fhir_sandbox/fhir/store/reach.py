"""Whether a token reaches the version `v`, as SQL. Every way to read a version goes through this one test."""

from collections.abc import Iterable, Sequence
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
    """Tests whether the token reaches `v`. Give `type_name` where `v` is known to be of that type."""
    possible = frozenset({type_name} if type_name else RESOURCE_TYPES)
    everywhere = access.everywhere(permission) & possible
    if everywhere == possible:
        return "1 = 1"
    in_chart = access.in_chart(permission) & possible
    charted = in_chart.intersection(whose_chart())
    shared = in_chart & SHARED
    patient = statement.bind(access.patient)

    tests: dict[frozenset[str], str] = {}  # by the types that each is for
    if everywhere:
        tests[everywhere] = "1 = 1"
    if "Patient" in in_chart:
        tests[frozenset({"Patient"})] = f"v.id = {patient}"
    if charted:
        tests[charted] = _in_chart(statement, "v", patient)
    if "Binary" in in_chart:
        tests[frozenset({"Binary"})] = _context_is_in_chart(statement, patient)
    if shared and permission in "rs":
        tests[shared] = f"NOT {_refers_to_patient(statement, 'v', f'x.target <> {patient}')}"
    return either([f"(v.type IN ({_quoted(types)}) AND {test})" for types, test in tests.items()])


def confined(access: Access, branches: Sequence[Branch]) -> list[Branch]:
    """A search that can only be about what is out of reach is refused, since "there is none" would be false."""
    allowed = [branch for branch in branches if branch.type == ANY_TYPE or access.covers(branch.type, "s")]
    if not allowed:
        access.require(branches[0].type, "s")
    for position, branch in enumerate(allowed):
        if access.patient and branch.type in access.in_chart("s"):
            named = {patient for criterion in branch.criteria for patient in patients_required(criterion)}
            implied = {id for criterion in branch.criteria for id in _bare_patient_ids(branch.type, criterion)}
            others = (named | implied) - {access.patient}
            if others:
                raise access.beyond_chart(f"the search is about Patient/{min(others)}")
            # So that the cost follows the chart.
            if not named and branch.type not in SHARED and branch.type in whose_chart():
                of_patient = HasValue(whose_chart()[branch.type], (Pointer("Patient", access.patient),))
                allowed[position] = replace(branch, criteria=(*branch.criteria, of_patient))
    return allowed


def _bare_patient_ids(type_name: str, criterion: Criterion) -> list[str]:
    """Returns the criterion's bare ids that can only be those of patients."""
    if not isinstance(criterion, HasValue):
        return []
    if criterion.parameter.name == "subject" and "Patient" in criterion.parameter.targets:
        return [value.target for value in criterion.values if isinstance(value, Pointer) and value.type is None]
    if type_name == "Patient" and criterion.parameter.name == "_id":
        return [value.code for value in criterion.values if isinstance(value, Token) and value.code]
    return []


def _quoted(type_names: Iterable[str]) -> str:
    return ", ".join(f"'{name}'" for name in sorted(RESOURCE_TYPES.intersection(type_names)))


@cache
def _whose_paths() -> str:
    return numbers({key for parameter in whose_chart().values() for key in parameter.keys})


def _indexed_as(version: str) -> str:
    """A deletion has no index rows, and lies where the version before it did."""
    return f"CASE {version}.deleted WHEN 0 THEN {version}.row_id ELSE {version}.supersedes END"


def _refers_to_patient(statement: Statement, version: str, test: str) -> str:
    return statement.exists("reference_index", f"x.type = 'Patient' AND {test}", _indexed_as(version))


def _in_chart(statement: Statement, version: str, patient: str) -> str:
    """Tests that it is in this chart and no other: an appointment of two patients tells each about the other."""
    says_whose = f"+x.path IN ({_whose_paths()})"
    in_this = _refers_to_patient(statement, version, f"{says_whose} AND x.target = {patient}")
    in_another = _refers_to_patient(statement, version, f"{says_whose} AND x.target <> {patient}")
    return f"{in_this} AND NOT {in_another}"


def _context_is_in_chart(statement: Statement, patient: str) -> str:
    """A Binary is as open as its securityContext (R4 binary.html#security). What links to it proves nothing."""
    guards = statement.in_view("version", "w", "w.type = g.type AND w.id = g.target")
    in_chart = f"(w.type = 'Patient' AND w.id = {patient}) OR ({_in_chart(statement, 'w', patient)})"
    test = f"g.path = {SECURITY_CONTEXT_KEY} AND {is_current('w')} AND ({in_chart})"
    rows = statement.dialect.rows(
        "reference_index", "g", f"g.row_id = {_indexed_as('v')}", test, f" CROSS JOIN {guards}"
    )
    return f"EXISTS (SELECT 1 FROM {rows})"
