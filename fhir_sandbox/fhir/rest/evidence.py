"""What a search asked about, for the log: a goal's `searched` is judged on this."""

from collections.abc import Iterator, Sequence
from urllib.parse import quote, urlencode

from fhir_sandbox.core.events import Codes, CodesBelow, Narrowing, Search
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.dates import FOREVER, instant
from fhir_sandbox.fhir.search.charts import whose_chart
from fhir_sandbox.fhir.search.extraction import date_span, values_at
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, Parameter, parameters, status_parameter
from fhir_sandbox.fhir.search.parsing import Pairs
from fhir_sandbox.fhir.search.query import (
    AnyOf,
    Branch,
    Chain,
    CodePrefix,
    Composite,
    Criterion,
    HasValue,
    Not,
    Phrase,
    Pointer,
    Present,
    Query,
    ReferredToBy,
    Token,
    Value,
)
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Version

# A chain that finds more patients than this, such as patient.gender=female, is not about any one of them.
FEW = 10
ENCOUNTERS = ("encounter", "context")  # the parameters that name one
_LEADS_TO_PATIENT = {
    "encounter": ("Encounter",),
    "context": ("Encounter",),
    "based-on": ("ServiceRequest", "MedicationRequest", "CarePlan"),
}
_NO_CODE = ""  # what an empty value set lets through
# The parameters that say what a resource is about. A type's own are those of the first group that it has.
_CODES = (("code", "combo-code", "component-code", "medication"), ("vaccine-code",), ("type",), ("service-type",))


def searches_for_log(
    records: Records, query: Query, matches: Sequence[Version], is_count: bool = False, has_more: bool = False
) -> list[Search]:
    """Describes the search of each type: the patients it was narrowed to, its parameters, and the codes it let through.

    `is_count` says that the agent saw no more than the number or the ids of the matches, and `has_more` that a next
    page follows.
    """
    searches = []
    unguarded = records.seen_with(None)  # the agent's scopes must not hide whom a search is about
    for branch in query.branches:
        of_type = [version for version in matches if version.type == branch.type]
        search = Search(branch.type, _narrowed_to(unguarded, branch), query_text(query.used))
        search.included = _query_of_included(query) if query.includes else ""
        built_in = _by_built_in_parameters(branch)
        _add_category_filters(search, built_in)
        search.encounter = _encounter_period(unguarded, built_in)
        _add_code_filters(search, unguarded, built_in, of_type)
        if is_count:
            few = records.search([branch], FEW + 1).versions
            search.counted = [version.reference for version in few] if len(few) <= FEW else None
        elif has_more:
            search.more = True
            search.seen = _codes_seen(records, branch, of_type)
            search.back_to = _how_far_back(branch, of_type)
        search.narrowed = narrowing_of(records, search, branch)
        searches.append(search)
        for include in query.includes:
            if include.reverse and branch.type == "Patient" and include.target in (None, "Patient"):
                shown = [version.reference for version in of_type if version.reference in search.patients]
                if shown and (include.parameter is None or names_own_patient(include.source or "", include.parameter)):
                    of_included = Search(include.source or ANY_TYPE, shown, _query_of_included(query))
                    of_included.narrowed = narrowing_of(records, of_included)
                    searches.append(of_included)
    return searches


def _by_built_in_parameters(branch: Branch) -> Branch:
    """A custom parameter can mean anything, even if it is named `category` or `encounter`."""
    kept = []
    for criterion in branch.criteria:
        if not (isinstance(criterion, HasValue | Chain) and criterion.parameter.expression):
            kept.append(criterion)
    return Branch(branch.type, tuple(kept))


def narrowing_of(records: Records, search: Search, branch: Branch | None = None) -> Narrowing | None:
    """Says how the token's scopes narrowed the search. With no `branch`, it was for all in its patients' charts."""
    access = records.access
    if access is None:
        return None
    if not access.has_queries:
        whole = access.everywhere("s")
        if search.patients == [f"Patient/{access.patient}"]:
            whole |= access.in_chart("s")
        if search.type in whole or (search.type == ANY_TYPE and whole.issuperset(whose_chart())):
            return None
        return Narrowing(access.scope, access.patient)

    unqueried = records.seen_with(access.without_queries())
    hidden = {}
    for part in _parts_that_queries_narrow(access, search, branch):
        left_out = set(unqueried.measure([part])).difference(records.measure([part]))
        if left_out:
            keys = {key for parameter in code_parameters(part.type) for key in parameter.keys}
            hidden[part.type] = records.codes(left_out, keys)
    return Narrowing(access.scope, access.patient, hidden)


def _parts_that_queries_narrow(access: Access, search: Search, branch: Branch | None) -> list[Branch]:
    if branch and branch.type != ANY_TYPE:
        # A chain may pass through another type, which has a query.
        may_chain = not all(isinstance(criterion, HasValue) for criterion in branch.criteria)
        is_narrowed = may_chain or access.narrowing(branch.type, "s")
        return [branch] if is_narrowed and access.covers(branch.type, "s") else []
    pointers = tuple(Pointer("Patient", patient.removeprefix("Patient/")) for patient in search.patients)
    parts = []
    for type_name, whose in whose_chart().items():
        if search.type not in (ANY_TYPE, type_name) or not access.narrowing(type_name, "s"):
            continue
        is_of_another = any(pointer.target != access.patient for pointer in pointers)
        if pointers and not (is_of_another and access.is_confined_to_chart(type_name, "s")):
            parts.append(Branch(type_name, (HasValue(whose, pointers),)))
    return parts


def query_text(pairs: Pairs) -> str:
    return urlencode(pairs, safe=":/,$*|", quote_via=quote)


def _query_of_included(query: Query) -> str:
    """Returns the parameters that bear on included resources, of which `_summary` is the only one."""
    return query_text([pair for pair in query.used if pair[0] == "_summary"])


def _how_far_back(branch: Branch, matches: Sequence[Version]) -> str | None:
    """Returns the date of the last match, where a page has the newest first. It is empty past the last date."""
    if not (matches and branch.sort and branch.sort[0].descending and branch.sort[0].parameter.kind == "date"):
        return None
    if branch.sort[0].parameter.expression:
        return None
    resource = matches[-1].resource or {}
    for path in branch.sort[0].parameter.paths:
        for _, value in values_at(resource, path):
            dated = date_span(path.element.type, value, branch.sort[0].zone)
            if dated and dated.low > -FOREVER:
                return instant(dated.low)
    return ""


def _encounter_period(records: Records, branch: Branch) -> Json:
    """A search within one encounter looks only at the time that it lasted."""
    for criterion in branch.criteria:
        if isinstance(criterion, HasValue | Chain) and criterion.parameter.name in ENCOUNTERS:
            targets = _targets(criterion, "Encounter")
            encounters = records.search(targets, 2).versions if targets else []
            if len(encounters) == 1:
                return (encounters[0].resource or {}).get("period", {})
    return None


def names_own_patient(type_name: str, parameter: Parameter) -> bool:
    """`subject` says whose chart it is; `performer`, which can also be a patient, does not."""
    if parameter.expression:
        return False
    by_name = parameters(type_name)
    patient = by_name.get("patient") or by_name.get("subject")
    return patient is None or not set(patient.keys).isdisjoint(parameter.keys)


def _narrowed_to(records: Records, branch: Branch) -> list[str]:
    if branch.type == "Patient":
        few = records.search([branch], FEW) if branch.criteria else None
        return [version.reference for version in few.versions] if few and few.cursor is None else []
    if any(isinstance(test, HasValue) and test.parameter.name == "_id" for test in branch.criteria):
        return []
    narrowings = []
    for criterion in _by_built_in_parameters(branch).criteria:
        patients = _patients_of_criterion(records, branch.type, criterion)
        if patients:
            narrowings.append(set(patients))
    return sorted(set.intersection(*narrowings)) if narrowings else []


def _patients_of_criterion(records: Records, type_name: str, criterion: Criterion) -> list[str]:
    if isinstance(criterion, AnyOf):
        return [
            patient for inner in criterion.criteria for patient in _patients_of_criterion(records, type_name, inner)
        ]
    if not isinstance(criterion, HasValue | Chain) or criterion.parameter.kind != "reference":
        return []
    parameter = criterion.parameter
    if "Patient" in parameter.targets and names_own_patient(type_name, parameter):
        if isinstance(criterion, Chain):
            return [patient for branch in _targets(criterion, "Patient") for patient in _narrowed_to(records, branch)]
        pointers = [value for value in criterion.values if isinstance(value, Pointer)]
        return [f"Patient/{pointer.target}" for pointer in pointers if pointer.type in (None, "Patient")]
    patients = []
    for owner in _LEADS_TO_PATIENT.get(parameter.name, ()):
        for branch in _targets(criterion, owner):
            theirs = ReferredToBy(branch, (parameters(owner)["patient"],))
            patients += _narrowed_to(records, Branch("Patient", (theirs,)))
    return patients


def _targets(criterion: HasValue | Chain, type_name: str) -> list[Branch]:
    """Returns the search, if any, for the resources of this type that a filter on a reference names."""
    if isinstance(criterion, Chain):
        return [branch for branch in criterion.branches if branch.type == type_name]
    pointers = [value for value in criterion.values if isinstance(value, Pointer)]
    ids = tuple(Token(None, pointer.target) for pointer in pointers if pointer.type in (None, type_name))
    return [Branch(type_name, (HasValue(parameters(type_name)["_id"], ids),))] if ids else []


def code_parameters(type_name: str) -> list[Parameter]:
    by_name = parameters(type_name)
    names = next((group for group in _CODES if group[0] in by_name), ())
    return [by_name[name] for name in names if name in by_name]


def _add_code_filters(search: Search, records: Records, branch: Branch, matches: Sequence[Version]) -> None:
    keys = {key for parameter in code_parameters(branch.type) for key in parameter.keys}
    only: list[list[Codes]] = []
    never: list[Codes] = []
    for criterion in branch.criteria:
        negated = isinstance(criterion, Not)
        inner = criterion.criterion if isinstance(criterion, Not) else criterion
        if isinstance(inner, Present):
            if negated and not keys.isdisjoint(inner.parameter.keys):
                only.append([])
        elif any(isinstance(leaf, Phrase) for leaf in _leaves(criterion)):
            only.append([])  # which codes a search by words lets through shows only in what it returned
        else:
            codes = _codes_named(inner, keys)
            if codes is not None and negated:
                never += codes
            elif codes is not None:
                only.append(codes)
    is_by_order = any(
        isinstance(test, HasValue | Chain) and test.parameter.name == "based-on" for test in branch.criteria
    )
    if only or never:
        search.only = only
        search.never = never
    if only or never or is_by_order:
        search.seen = _codes_seen(records, branch, matches)


def _codes_seen(records: Records, branch: Branch, matches: Sequence[Version]) -> list[str]:
    """Returns the codes and the statuses that the matches have."""
    shown = [*code_parameters(branch.type), status_parameter(branch.type)]
    keys = {key for parameter in shown if parameter for key in parameter.keys}
    return records.codes(matches, keys) if keys else []


def _add_category_filters(search: Search, branch: Branch) -> None:
    """Asking for vital signs shuts out a lab's code as surely as asking for another code does."""
    for criterion in branch.criteria:
        inner = criterion.criterion if isinstance(criterion, Not) else criterion
        if not (isinstance(inner, HasValue) and inner.parameter.name == "category"):
            continue
        categories = as_codes(inner.values)
        if categories and isinstance(criterion, Not):
            search.never_categories = (*search.never_categories, *categories)
        elif categories:
            search.categories = (*search.categories, categories)


def _codes_named(criterion: Criterion, keys: set[int]) -> list[Codes] | None:
    """Returns the codes that the criterion names: none if it filters by text, and None if it is not about the code."""
    if isinstance(criterion, Composite) and not keys.isdisjoint(criterion.parameter.components[0][0].keys):
        return as_codes([value[0] for value in criterion.values])
    if not isinstance(criterion, HasValue | Chain) or keys.isdisjoint(criterion.parameter.keys):
        return None
    if isinstance(criterion, HasValue):
        return as_codes(criterion.values)
    inner = criterion.branches[0].criteria[0]
    return as_codes(inner.values) if isinstance(inner, HasValue) and inner.parameter.name == "code" else []


def _leaves(criterion: Criterion) -> Iterator[Criterion]:
    if isinstance(criterion, AnyOf):
        for inner in criterion.criteria:
            yield from _leaves(inner)
    elif isinstance(criterion, Not):
        yield from _leaves(criterion.criterion)
    else:
        yield criterion


def as_codes(values: Sequence[Value]) -> list[Codes]:
    """Returns none for a filter by text."""
    if not values:
        return [_NO_CODE]
    codes: list[Codes] = []
    for value in values:
        if isinstance(value, Token):
            code = value.code or ""
            codes.append(code if value.system is None else f"{value.system}|{code}")
        elif isinstance(value, CodePrefix):
            left_out = as_codes(value.left_out) if value.left_out else ()
            codes.append(CodesBelow(value.system, value.prefix, left_out))
    return codes
