"""Whether a token reaches the version `v`, as SQL. Every way to read a version goes through this one test."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.search.charts import SHARED, patients_required, whose_chart
from fhir_sandbox.fhir.search.extraction import ATTACHMENT_KEY, SECURITY_CONTEXT_KEY
from fhir_sandbox.fhir.search.parameters import ANY_TYPE
from fhir_sandbox.fhir.search.query import Branch, Criterion, HasValue, Not, Pointer, Present, Token
from fhir_sandbox.fhir.search.scope_queries import read_filter
from fhir_sandbox.fhir.search.scopes import Access, Permission
from fhir_sandbox.fhir.store.conditions import TABLE_OF, ids_among, of_parameter, table_and_test
from fhir_sandbox.fhir.store.statement import Statement, either, is_current, numbers

_ALWAYS = "1 = 1"
_READING: tuple[Permission, ...] = ("r", "s")


def reaches(statement: Statement, access: Access, permission: Permission, type_name: str | None = None) -> str:
    """Tests whether the token reaches `v`. Give `type_name` where `v` is known to be of that type."""
    possible = frozenset({type_name} if type_name else RESOURCE_TYPES)
    test = _granted(statement, "v", access, permission, possible)
    if "Binary" in possible and (access.has_queries or access.drawn_from):
        test = f"({test} AND (v.type <> 'Binary' OR NOT {_binary_is_shut_out(statement, access, permission)}))"
    return test


def _granted(statement: Statement, version: str, access: Access, permission: Permission, types: frozenset[str]) -> str:
    """Tests whether any one scope opens a version that is of one of these types."""
    everywhere = access.everywhere(permission) & types
    if everywhere == types:
        return _ALWAYS
    ways = []
    if everywhere:
        ways.append(f"{version}.type IN ({_quoted(everywhere)})")
    ways += _within_chart(statement, version, access, permission, access.in_chart(permission) & types)
    for scope in access.queried(permission):
        own_types = (scope.types & types) - everywhere
        places = [f"{version}.type IN ({_quoted(own_types)})"]
        if scope.level == "patient":
            places = _within_chart(statement, version, access, permission, own_types)
        if own_types and places:
            criteria = [read_filter(scope.type, text, access.zone) for text in scope.query]
            tests = [_meets(statement, version, criterion) for criterion in criteria]
            ways.append(f"({' AND '.join([either(places), *tests])})")
    if access.user and permission == "r":
        type_name, _, id = access.user.partition("/")
        ways.append(f"({version}.type = {statement.bind(type_name)} AND {version}.id = {statement.bind(id)})")
    return either(ways)


def _within_chart(
    statement: Statement, version: str, access: Access, permission: Permission, types: frozenset[str]
) -> list[str]:
    """Returns the ways in which a version of one of these types is within a patient/ scope."""
    if not types:
        return []
    charted = types.intersection(whose_chart())
    shared = types & SHARED
    patient = statement.bind(access.patient)

    tests: dict[frozenset[str], str] = {}  # by the types that each is for
    if "Patient" in types:
        tests[frozenset({"Patient"})] = f"{version}.id = {patient}"
    if charted:
        tests[charted] = _in_chart(statement, version, patient)
    if "Binary" in types:
        tests[frozenset({"Binary"})] = _context_is_in_chart(statement, patient)
    if shared and permission in "rs":
        tests[shared] = f"NOT {_refers_to_patient(statement, version, f'x.target <> {patient}')}"
    return [f"({version}.type IN ({_quoted(names)}) AND {test})" for names, test in tests.items()]


def _meets(statement: Statement, version: str, criterion: Criterion) -> str:
    """Tests a version against one filter of a scope's query."""
    if isinstance(criterion, Not):
        return f"(NOT {_meets(statement, version, criterion.criterion)})"
    assert isinstance(criterion, HasValue | Present)
    parameter = criterion.parameter
    if isinstance(criterion, HasValue):
        if parameter.name == "_id":
            return f"({statement.one_of(f'{version}.id', ids_among(criterion.values))})"
        return statement.exists(*table_and_test(statement, criterion), _indexed_as(version))
    if parameter.name == "_id":
        return f"({_ALWAYS})"
    return statement.exists(TABLE_OF[parameter.kind], of_parameter(statement, "x", parameter), _indexed_as(version))


def confined(access: Access, branches: Sequence[Branch]) -> list[Branch]:
    """A search that can only be about what is out of reach is refused, since "there is none" would be false."""
    allowed = [branch for branch in branches if branch.type == ANY_TYPE or access.covers(branch.type, "s")]
    if not allowed:
        access.require(branches[0].type, "s")
    for position, branch in enumerate(allowed):
        if access.patient and access.is_confined_to_chart(branch.type, "s"):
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
    in_chart = f"(w.type = 'Patient' AND w.id = {patient}) OR ({_in_chart(statement, 'w', patient)})"
    return _has_context(statement, _passes(statement, "g.target", in_chart))


def _binary_is_shut_out(statement: Statement, access: Access, permission: Permission) -> str:
    """Tests whether a query keeps the token from the securityContext of the Binary `v`, or from what attaches it.

    A note's Binary often has only the patient as its securityContext, and would give away the note's text.
    """
    groups = dict.fromkeys([_READING, _READING if permission in _READING else (permission,)])
    ways = []
    for scope in (access.scope, *access.drawn_from):
        limit = replace(access, scope=scope)
        for needs in groups:
            types = frozenset(name for need in needs for part in limit.queried(need) for name in part.types)
            types -= {"Binary"}
            if types:
                is_open = either([_granted(statement, "w", limit, need, types) for need in needs])
                is_shut = f"g.type IN ({_quoted(types)}) AND NOT "
                ways.append(_has_context(statement, is_shut + _passes(statement, "g.target", is_open)))
                ways.append(_is_attached(statement, is_shut + _passes(statement, "g.id", is_open)))
    return either(ways)


def _has_context(statement: Statement, test: str) -> str:
    """Tests whether `v` has a securityContext, as the reference `g`, that passes the test."""
    key = f"g.row_id = {_indexed_as('v')}"
    rows = statement.dialect.rows("reference_index", "g", key, f"g.path = {SECURITY_CONTEXT_KEY} AND {test}")
    return f"EXISTS (SELECT 1 FROM {rows})"


def _is_attached(statement: Statement, test: str) -> str:
    """Tests whether any version, as `g`, has the Binary `v` as an attachment and passes the test."""
    target = statement.dialect.compare("a.target", "=", ["v.id"])
    links = statement.in_view("reference_index", "a", f"a.path = {ATTACHMENT_KEY} AND {target}")
    holders = statement.dialect.rows("version", "g", "g.row_id = a.row_id", test)
    return f"EXISTS (SELECT 1 FROM {links} WHERE EXISTS (SELECT 1 FROM {holders}))"


def _passes(statement: Statement, id_column: str, test: str) -> str:
    """Tests the current version, as `w`, of the resource with the type of `g` and the id in this column."""
    versions = statement.in_view("version", "w", f"w.type = g.type AND w.id = {id_column}")
    return f"EXISTS (SELECT 1 FROM {versions} WHERE {is_current('w')} AND ({test}))"
